"""Rounds, turns, questions and triggers, in the order that docs/language.md gives."""

from cardrules_dsl.model import Moment
from cardrules_dsl.tree import CARD, CARDS, NOBODY, NUMBER

from .choices import UNASKED, Choices, Play
from .effects import GameOver, RoundOver
from .table import At, Fault


class Oracle(Choices):
    """`offers` holds each seat's legal moves by their texts. After a Fault it is of no more use."""

    def __init__(self, model, players, seed, order=None):
        """`order` gives the cards, by their numbers, as they lie before the first set-up."""
        super().__init__(model, players, seed)
        self.over = False
        self.make_deck()
        self.zones = {at: [] for zone in model.zones.values() for at in self.members(zone)}
        self.reset("match")
        self.gather_cards()
        if order:
            self.zones[self.home] = list(order)
        self.go_on(self.set_up)

    def make_deck(self):
        values = self.model.values
        for kind in self.model.kinds:
            group = self.model.groups[kind.group]
            named = {"id": kind.id, "group": kind.group, **kind.values}
            card = {name: values[name].index(value) + 1 for name, value in named.items()}
            names = {p: int(kind.values[p.name]) if p.type == NUMBER else card[p.name] for p in group.params}
            card |= {name: self.value(node, names) for name, node in group.has.items()}
            self.cards += [card] * self.value(group.copies, names)

    def start_of(self, variable):
        return self.value(variable.start, {}) if variable.start else variable.type.blank

    def reset(self, *lives):
        for variable in (each for each in self.model.variables.values() if each.lasts in lives):
            self.variables |= dict.fromkeys(self.members(variable), self.start_of(variable))

    def gather_cards(self):
        model = self.model
        self.home = next(At(zone.name) for zone in model.zones.values() if zone.holds_deck)
        for zone in (zone for zone in self.zones if model.zones[zone.name].lasts != "match"):
            self.zones[zone] = []
        loose = [card for card in range(1, len(self.cards)) if not self.zone_of(card)]
        self.zones[self.home][:0] = loose
        self.face_up -= set(loose)
        count = self.value(model.teams, {}) if model.teams else len(self.seats)
        self.teams = [self.seats[first::count] for first in range(min(count, len(self.seats)))]
        self.reset("round", "turn")
        self.turn, self.begun, self.turn_change, self.clockwise = 0, NOBODY, "given", model.clockwise
        self.question, self.asked, self.waiting, self.answers, self.queue = None, {}, [], [], []
        self.phase, self.winners = 0, ()
        self.round += 1
        self.tell("round-starts", self.round)

    def set_up(self):
        for step in self.model.setup:
            self.run(step.body, {})
        self.happen(Moment("starts", "round"), {})
        if self.model.phases and not self.phase:
            self.begin(1)

    def happen(self, moment, given):
        """The triggers' conditions are all read first. Scoring rules and endings are read in their turn."""

        def waiting(rules):
            rules = [rule for rule in rules if moment in rule.moments]
            return [(rule, {**self.asked, **{param: given[param.name] for param in rule.params}}) for rule in rules]

        def holds(rule, names):
            return all(self.value(condition.test, names) for condition in rule.conditions)

        for rule, names in [each for each in waiting(self.model.triggers) if holds(*each)]:
            self.run(rule.body, names)
        for rule, names in waiting([*self.model.scoring, *self.model.endings]):
            if holds(rule, names):
                self.run(rule.body, names)

    def play(self, play):
        self.go_on(lambda: self.make(play))

    def make(self, play, is_made=False):
        seat, move, chosen = play
        is_answer = not is_made and self.is_answer(move, seat)
        if is_answer:
            self.waiting.remove(seat)
            self.answers.append(play)
        if not (is_answer and self.question.secret):
            self.report(play)
        names = self.names_of(seat, move, chosen)
        given = {param.name: names[param] for param in move.params}
        given["move"] = self.model.values["move"].index(move.name) + 1
        self.happen(Moment("before", move.name), given)
        self.run(move.body, names)
        self.happen(Moment("after", move.name), given)

    def report(self, play):
        seat, move, chosen = play
        cards = [
            card
            for choice, value in zip(move.choices, chosen, strict=True)
            if choice.local.type in (CARD, CARDS) and value and not choice.unseen
            for card in (value if choice.local.type == CARDS else [value])
        ]
        for watcher in self.watchers:
            is_hidden = move.secret and watcher != seat
            self.news[watcher].append(("move", seat, move.word, is_hidden))
            self.seen[watcher].update(() if is_hidden else cards)

    def compel(self, move, seat, given):
        """`make`: an illegal move does nothing, and the player is asked for the choices that are missing."""
        for chosen in [*self.ways(move, seat, given)][:1] if self.is_in_phase(move, seat) else ():
            if all(value is UNASKED for value in chosen[len(given) :]):
                self.make(Play(seat, move, chosen), is_made=True)
            else:
                self.queue.append((self.model.compulsions[move.name, len(given)], (seat,), chosen[: len(given)]))

    def go_on(self, action):
        """Does the action, and all that follows until somebody has to move."""
        while action:
            try:
                action()
                while self.step():
                    pass
                action = None
            except RoundOver:
                action = self.next_round
            except GameOver:
                action, self.over, self.question = None, True, None
                self.tell("game-ends", [*self.winners])
        self.find_offers()
        for watcher in self.watchers:
            lying = ((card, zone) for zone, cards in self.zones.items() for card in cards)
            self.seen[watcher].update(card for card, zone in lying if self.sees(watcher, card, zone))

    def next_round(self):
        self.tell("round-ends", [*self.winners])
        try:
            self.happen(Moment("ends", "round"), {})
        except RoundOver:
            raise Fault("round-already-over") from None
        self.gather_cards()
        self.set_up()

    def step(self):
        """False if the game must wait for a player."""
        if self.question:
            self.pass_over_the_unable()
            if self.waiting:
                return False
            self.settle()
        elif self.queue:
            self.question, seats, values = self.queue.pop(0)
            self.asked = self.asked | dict(zip(self.question.params, values, strict=True))
            self.waiting, self.answers = list(seats), []
            self.pass_over_the_unable()
            self.tell("question", self.question.name, [*self.waiting])
        elif not self.turn_change:
            return False
        elif self.begun != NOBODY:
            ended, self.begun = self.begun, NOBODY
            self.happen(Moment("ends", "turn"), {"player": ended})
        else:
            self.start_turn()
        return True

    def pass_over_the_unable(self):
        if self.question.if_able:
            answers = [self.model.moves[name] for name in self.question.answers]
            self.waiting = [seat for seat in self.waiting if any(self.is_able(move, seat) for move in answers)]

    def is_answer(self, move, seat):
        return bool(move.questions) or self.compelled(move, seat) is not None

    def is_offered(self, move, seat):
        return self.compelled(move, seat) is not None or self.may(move, seat)

    def is_able(self, move, seat):
        return self.is_offered(move, seat) and bool(self.legal(seat, move))

    def settle(self):
        question, self.question = self.question, None
        for play in self.answers if question.secret else ():
            self.report(play)
        if question is self.model.questions.get(question.name):
            self.happen(Moment("settled", question.name), {})

    def start_turn(self):
        if self.turn_change == "ended":
            coming = (self.after(self.turn, steps + 1) for steps in self.seats)
            self.turn = next((seat for seat in coming if not self.is_skipped(seat)), NOBODY)
        self.begun, self.turn_change = self.turn, None
        self.reset("turn")
        if self.turn != NOBODY:
            self.happen(Moment("starts", "turn"), {"player": self.turn})

    def find_offers(self):
        """Moves that share a word may share a text, so each text has its plays by the names of their moves."""
        self.offers, self.must_move = {seat: {} for seat in self.seats}, set()
        for seat in () if self.over else self.seats:
            for move in (move for move in self.model.moves.values() if self.is_offered(move, seat)):
                for text, plays in self.legal(seat, move).items():
                    self.offers[seat].setdefault(text, {})[move.name] = plays
                    if self.is_answer(move, seat) or (self.is_due(move, seat) and not move.optional):
                        self.must_move.add(seat)
        if not (self.over or any(self.offers.values())):
            raise Fault("stuck")

    def play_for(self, seat, rule, text):
        """What the text of a move means. A twin may be told by its place, after an @."""
        words = text.split()
        plays = self.offers[seat][" ".join(word.partition("@")[0] for word in words)][rule]
        placed = {word for word in words if "@" in word}
        return [play for play in plays if placed <= set(self.words(play.move, play.chosen, placed=True))][-1]

    def advice(self, play):
        worth, chance, names = 0, None, self.names_of(*play)
        for hint in (hint for hint in self.model.hints if hint.move == play.move.name):
            if hint.applies is None or self.value(hint.applies, names):
                worth += self.value(hint.worth, names) if hint.worth else 0
                chance = self.value(hint.chance, names) if hint.chance else chance
        return worth, chance

    def standing(self, seat):
        model = self.model
        return self.value(model.standing, {model.player: seat}) if model.standing else self.variables[At("score", seat)]
