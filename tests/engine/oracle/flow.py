"""Rounds, turns, questions and triggers, in the order that docs/language.md gives."""

from greenlet import greenlet

from cardrules_dsl.model import Moment
from cardrules_dsl.tree import CARD, CARDS, NOBODY, NUMBER

from .choices import UNASKED, Choices, Play
from .effects import GameOver, RoundOver
from .table import At, Fault
from .values import distinct


class Oracle(Choices):
    """`offers` holds each seat's legal moves by their texts. After a Fault it is of no more use."""

    def __init__(self, model, players, seed, order=None, decks=()):
        """`order` gives the cards, by their numbers, as they lie before the first set-up."""
        super().__init__(model, players, seed)
        self.over = False
        self.make_deck(decks)
        self.zones = {at: [] for zone in model.zones.values() for at in self.members(zone)}
        self.reset("match")
        self.variables |= {At("deck", seat): model.values["deck"].index(name) + 1 for seat, name in enumerate(decks)}
        self.gather_cards()
        if order:
            self.zones[self.homes[1]] = list(order)
        self._rules = greenlet(self.run_game)  # a stack of its own, so that an effect can simply wait
        self._rules.switch()

    def make_deck(self, decks):
        model, values, made = self.model, self.model.values, {}
        starts = {
            zone.holds_own_deck: zone.name for zone in model.zones.values() if zone.holds_deck or zone.holds_own_deck
        }
        for kind in self.model.kinds:
            group = self.model.groups[kind.group]
            named = {"id": kind.id, "group": kind.group, **kind.values}
            card = {name: values[name].index(value) + 1 for name, value in named.items()}
            names = {p: int(kind.values[p.name]) if p.type == NUMBER else card[p.name] for p in group.params}
            card |= {name: self.value(node, names) for name, node in group.has.items()}
            is_shared = group.says_copies or not any(kind.id in deck.counts for deck in model.decks.values())
            homes = [At(starts.get(False))] * self.value(group.copies, names) * is_shared
            homes += [
                At(starts[True], seat)
                for seat, name in enumerate(decks)
                for _ in range(model.decks[name].counts.get(kind.id, 0))
            ]
            made[kind.id] = card, homes
        pairs = [
            (kind, at, others[at % len(others)])
            for kind, others in model.other_faces.items()
            for at in range(len(made[kind][1]))
        ]
        numbers = {}
        for kind, (card, homes) in made.items():
            is_reverse = any(kind in others for others in model.other_faces.values())
            for key in [pair for pair in pairs if pair[2] == kind] if is_reverse else range(len(homes)):
                numbers[key if is_reverse else (kind, key)] = len(self.cards)
                self.homes |= {} if is_reverse else {len(self.cards): homes[key]}
                self.cards.append(card)
        for pair in pairs:
            self.other_face |= {numbers[pair]: numbers[pair[:2]], numbers[pair[:2]]: numbers[pair]}

    def start_of(self, variable):
        return self.value(variable.start, {}) if variable.start else variable.type.blank

    def reset(self, *lives):
        for variable in (
            each for each in (*self.model.variables.values(), *self.model.changed.values()) if each.lasts in lives
        ):
            self.variables |= dict.fromkeys(self.members(variable), self.start_of(variable))

    def gather_cards(self):
        model = self.model
        for zone in (zone for zone in self.zones if model.zones[zone.name].lasts != "match"):
            self.zones[zone] = []
        loose = [card for card in self.homes if not self.zone_of(self.lying(card))]
        for card in reversed(loose):
            self.zones[self.homes[card]].insert(0, card)
        self.face_up -= set(loose)
        count = self.value(model.teams, {}) if model.teams else len(self.seats)
        self.teams = [self.seats[first::count] for first in range(min(count, len(self.seats)))]
        self.reset("round", "turn", "zone")
        self.turn, self.begun, self.turn_change, self.clockwise = 0, NOBODY, "given", model.clockwise
        self.question, self.asked, self.waiting, self.answers, self.queue = None, {}, [], [], []
        self.phase, self.winners, self.own_answers = 0, (), []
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
            for rule in (rule for rule in rules if moment in rule.moments):
                names = {**self.asked, **{param: given[param.name] for param in rule.params}}
                if not rule.listeners:
                    yield rule, names
                    continue
                cards, this, you, owner = rule.listeners
                for card in self.value(cards, names):
                    yield rule, {**names, this: card, you: self.value(owner, {**names, this: card})}

        def holds(rule, names):
            return all(self.value(condition.test, names) for condition in rule.conditions)

        for rule, names in [each for each in waiting(self.model.triggers) if holds(*each)]:
            self.run(rule.body, names)
        for rule, names in [*waiting([*self.model.scoring, *self.model.endings])]:
            if holds(rule, names):
                self.run(rule.body, names)

    def play(self, play):
        self._rules.switch(play)

    def let_someone_move(self):
        self.find_offers()
        for watcher in self.watchers:
            lying = ((card, zone) for zone, cards in self.zones.items() for card in cards)
            self.seen[watcher].update(card for card, zone in lying if self.sees(watcher, card, zone))
        self.make(self._rules.parent.switch())
        if self.question:
            self.answers = self.own_answers

    def wait(self, asking):
        """Puts any open question aside until this one is settled."""
        question, outer = asking[0], (self.question, self.waiting, self.own_answers)
        before = {param: self.asked.get(param, param.type.blank) for param in question.params}
        self.open(*asking)
        while self.pass_over_the_unable() or self.waiting:
            self.let_someone_move()
        self.settle()
        self.asked = self.asked | before
        self.question, self.waiting, self.own_answers = outer

    def choose(self, node, names):
        question, seat = self.model.questions[node.name], self.value(node.chooser, names)
        values, has_secret_options = self.values(node.asks.gaps if node.asks else (), names), False
        for branch in (branch for branch in node.branches if branch.selection):
            (local, source, _), (options, *bounds) = branch.selection, self.values(branch.selection.reads, names)
            kind = source.type.item
            options = tuple(item for item in options if kind.kind in ("number", "flag", "list") or item != kind.blank)
            if bounds and len(node.branches) == 1 and not node.optional:
                bounds[0] = min(bounds[0], len(options))
            values += [options, *bounds]
            if branch.secret and local.type in (CARD, CARDS) and seat != NOBODY:
                cards = distinct(sum(options, ()) if kind.item else options)
                if unseen := [card for card in cards if not self.sees(seat, card, self.zone_of(card))]:
                    self.show(unseen, [seat])
                has_secret_options |= len(options) > [*bounds, 1][0]
        outer, self.asked = self.asked, self.asked | dict(zip(question.params, [*values, False], strict=True))
        moves = [self.model.moves[branch.move] for branch in node.branches if seat != NOBODY]
        plays = [play for move in moves for alike in self.legal(seat, move).values() for play in alike]
        self.asked = outer
        if seat != NOBODY and (node.always_asks or len(plays) > (0 if node.optional or has_secret_options else 1)):
            answers = self.answers
            self.wait((question, (seat,), [*values, node.optional or not plays]))
            plays, self.answers = self.answers, answers
        taken = {play.move.name: play.chosen for play in plays}
        for branch in (branch for branch in node.branches if branch.selection):
            names[branch.selection.local] = taken.get(branch.move, [branch.selection.local.type.blank])[0]
        for branch in (branch for branch in node.branches if branch.move in taken):
            self.run(branch.body, names)

    def make(self, play, is_made=False):
        seat, move, chosen = play
        is_answer = not is_made and self.is_answer(move, seat)
        if is_answer:
            self.waiting.remove(seat)
            self.answers = self.own_answers = [*self.own_answers, play]
        if not (is_answer and self.question.secret):
            self.report(play)
        names = self.names_of(seat, move, chosen)
        given = {param.name: names[param] for param in move.params}
        given["move"] = [*self.model.moves].index(move.name) + 1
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

    def run_game(self):
        action = self.set_up
        while not self.over:
            try:
                action()
                while self.step():
                    pass
                action = self.let_someone_move
            except RoundOver:
                action = self.next_round
            except GameOver:
                self.over, self.question = True, None
                self.tell("game-ends", [*self.winners])
        self.let_someone_move()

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
            self.open(*self.queue.pop(0))
        elif not self.turn_change:
            return False
        elif self.begun != NOBODY:
            ended, self.begun = self.begun, NOBODY
            self.happen(Moment("ends", "turn"), {"player": ended})
        else:
            self.start_turn()
        return True

    def open(self, question, seats, values):
        self.question, self.asked = question, self.asked | dict(zip(question.params, values, strict=True))
        self.waiting, self.answers, self.own_answers = list(seats), [], []
        self.pass_over_the_unable()
        self.tell("question", question.name, [*self.waiting])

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
