"""What a seat can do, one choice at a time, so that no scene lists every move."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, cast

from ..engine.choosing import Option
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.refusals import IllegalMove
from ..text.second_person import speaks_english
from ..text.spellings import Words, could_mean, loose, spellings
from ..text.theme import Theme
from .picking import Draft, begin, moves_of
from .prompts import asking, ends_the_game, offered, prompt, so_far
from .protocol import Offer, OfferFrame, OptionView, Pick, QuickMove, Scene
from .views import card_view, zone_key
from .zone_roles import lands_in, races, takes_from

_MOST_WORDS, _MOST_NAMED = 40, 4


def quick_moves(theme: Theme) -> list[QuickMove]:
    """Those that the rules give a key, the answers to a race, and the calls that nobody waits for."""
    racing = {answer for race in races(theme.model) for answer in race.answers if answer != race.silence}
    timed = {name for name, question in theme.model.questions.items() if question.silence}
    unused = timed - {race.name for race in races(theme.model)}
    return [
        {
            "rule": name,
            "word": move.word,
            "label": theme.move_name(name),
            "key": move.key or "",
            "racing": name in racing,
            "call": move.optional and not move.out_of_turn,
            "plain": not move.choices,
            "live": False,
            "down": False,
        }
        for name, move in theme.model.moves.items()
        if move.key or (not move.choices and (name in racing or (move.optional and not move.out_of_turn)))
        if not (move.questions and unused.issuperset(move.questions))
    ]


class Offering:
    """For one seat, in the position in which the game now stands."""

    def __init__(self, game: Game, seat: int, language: str) -> None:
        self.game, self.seat, self.language = game, seat, language
        self.theme, self.model = game.rules.theme.translated(language), game.rules.model
        self.rules = offered(game, seat)
        self._quick = {move["rule"] for move in quick_moves(self.theme)}

    def add_to(self, scene: Scene) -> None:
        game, theme, zones = self.game, self.theme, scene["zones"]
        scene["offers"] = [self._described(self.follow(rule, ())[0]) for rule in self.rules]
        for offer in (offer for offer in scene["offers"] if offer["kind"] == "none" and not offer.get("quick")):
            name = takes_from(self.model, self.model.moves[offer["rule"]])
            if pile := next((z for z in zones if z["name"] == name and z["seat"] in (None, self.seat)), None):
                offer["pile"] = pile["key"]
        quick = [self.model.moves[rule] for rule in self.rules if rule in self._quick]
        is_awaited = any(seat == self.seat for _, seat in game.holds())
        if self.seat in game.must_move or len(quick) < len(self.rules) or is_awaited:
            scene["prompt"], scene["mood"] = prompt(game, self.seat, self.language), "turn"
        # A call that is always open would be urged all the time.
        unexplained = game.question.answers if game.question and not game.question.prompt else ()
        due = [move for move in quick if move.hold or move.name in unexplained]
        waiting = [game.question] if game.question and game.question.implicit and self.rules else []
        scene["reminder"] = " ".join(filter(None, map(theme.says, [*due, *waiting])))

    def answer(self, rule: str, picks: Sequence[Pick], typed: str = "") -> tuple[OfferFrame, list[Move]]:
        """The choice that is due after the picks and the words, and the moves that they make if that is all."""
        reply: OfferFrame = {"type": "offer", "id": 0, "offer": None, "picks": [], "rule": rule}
        if typed:
            read = self._read(rule, picks, typed)
            if isinstance(read, Move):
                reply["move"] = read
                return reply, [read]
            reply["rule"], picks = read
        if reply["rule"] not in self.game.open_moves(self.seat):
            return reply, []
        draft, taken = self.follow(reply["rule"], picks)
        reply["picks"], moves = [*picks[:taken]], moves_of(draft)
        reply["offer"] = offer = self._described(draft)
        if moves := moves or (moves_of(_past_the_forced(draft)) if picks else []):
            offer["sure"] = True
        return reply, moves if taken == len(picks) else []

    def follow(self, rule: str, picks: Sequence[Pick]) -> tuple[Draft, int]:
        """The draft after the picks, up to the first that is not on offer, and how many were taken."""
        draft = self._past_the_obvious(begin(self.game, self.seat, rule, self.language))
        for taken, pick in enumerate(picks):
            if moves_of(draft):
                return draft, taken
            if pick is None and draft.several and draft.can_finish:
                draft = self._past_the_obvious(draft.finish())
            elif option := next((option for option in draft.options if option.arg == pick), None):
                draft = self._past_the_obvious(draft.pick(option))
            else:
                return draft, taken
        return draft, len(picks)

    def _past_the_obvious(self, draft: Draft) -> Draft:
        """Nobody is asked to name the only player there is, or the only card before its place, if more is to choose."""
        while not moves_of(draft) and not draft.several and len(draft.options) == 1:
            further = draft.pick(draft.options[0])
            if moves_of(_past_the_forced(further)) or draft.kind == "zone":
                break
            if draft.kind == "card" and (len(self.rules) > 1 or not all(each.zone for each in further.options)):
                break
            draft = further
        return draft

    def _described(self, draft: Draft) -> Offer:
        move, question = self.model.moves[draft.rule], self.game.question
        label = self.theme.move_name(move.name)
        offer: Offer = {"rule": move.name, "label": label, "kind": "none", "prompt": "", "so_far": label, "options": []}
        if move.name in self._quick:
            offer["quick"] = True
        if question and question.silence == move.name:
            offer["silence"] = True
        if self.rules[1:] and ends_the_game(self.model, move):
            offer["confirm"], offer["warning"] = True, self.theme.word("ends-game", move=label[:1].upper() + label[1:])
        if moves_of(draft):
            return offer
        offer["kind"], offer["prompt"] = cast(Any, draft.kind), asking(draft, self.language)
        offer["so_far"] = self.to_reader(so_far(draft, self.language))
        if draft.kind == "number":
            offer["numbers"] = runs(int(option.arg) for option in draft.options)
            return offer
        offer["options"] = [_option(each) | {"label": self.to_reader(each.label)} for each in draft.options]
        if draft.kind == "card":
            offer["lands"] = lands_in(self.model, move)
        if draft.kind == "value":
            offer["among"] = _among(draft)
        if draft.several:
            offer["several"], offer["can_finish"] = True, draft.can_finish
        elif any(not each.card and each.zone and self._is_blind(each.zone) for each in draft.options):
            offer["confirm"] = True
        return offer

    def to_reader(self, label: str) -> str:
        """Such as: card 2 of your hand."""
        own = re.escape(self.game.names[self.seat])
        return re.sub(rf"(?<!\w){own}'s ", "your ", label) if speaks_english(self.theme) else label

    def _is_blind(self, zone: dict[str, Any]) -> bool:
        """Others see these cards, and their owner is only told about them."""
        visible = self.model.zones[zone["name"]].visible
        return visible.rivals and not visible.owner and zone["owner"] == self.seat

    def _read(self, rule: str, picks: Sequence[Pick], text: str) -> Move | tuple[str, list[Pick]]:
        """The engine reads a whole move, whose name may be left out. Other words can only name options on offer."""
        typed, moves = loose(text), self.model.moves
        named = [
            (name, typed[len(verb) :]) for name in moves for verb in self._verbs(name) if typed[: len(verb)] == verb
        ]
        begun = self.follow(rule, picks)[0] if rule in self.rules else None
        meant, chosen = ([rule], begun.picked) if begun else (self.rules, ())
        starts = [" ".join([moves[name].word, *(str(option.arg) for option in chosen)]) for name in meant]
        starts += [moves[rule].word] if chosen else []  # all its choices may be typed afresh
        refusals = []
        for start in ["", *(starts if not (begun and begun.several) else ())]:
            try:
                return self.game.legal(self.seat, f"{start} {text}", self.language)
            except IllegalMove as refusal:
                refusals.append(refusal)
        tries = [(name, [*picks] if name == rule else [], rest) for name, rest in named if name in self.rules]
        for name, before, words in [*tries, *((name, [*picks], typed) for name in meant)]:
            if len(words) <= _MOST_WORDS and (found := self._named(name, before, words)) is not None:
                return name, found
        if cards := could_mean(self.theme, named[0][1] if named else typed):
            self._check_card(cards)
        if cards and begun and (begun.several or begun.picked):
            raise IllegalMove("unknown-move", self.theme.word("not-a-choice", choice=self.theme.faces[cards[0]].name))
        furthest = max(refusals, key=lambda refusal: refusal.progress)
        raise furthest if furthest.progress > 1 or cards else refusals[0]

    def _verbs(self, rule: str) -> set[Words]:
        return {loose(self.model.moves[rule].word), loose(self.theme.move_name(rule))} - {()}

    def _named(self, rule: str, picks: list[Pick], words: Words) -> list[Pick] | None:
        """Several cards on one line close their set."""
        count = 0
        while words:
            draft = self.follow(rule, picks)[0]
            forms = [(form, option) for option in draft.options for form in self._forms(draft, option)]
            if not (fitting := [(form, option) for form, option in forms if form and words[: len(form)] == form]):
                return None
            form, option = max(fitting, key=lambda each: len(each[0]))
            picks, words, count = [*picks, option.arg], words[len(form) :], count + draft.several
        return [*picks, None] if count > 1 and self.follow(rule, picks)[0].can_finish else picks

    def _forms(self, draft: Draft, option: Option) -> list[Words]:
        forms = [loose(option.label), loose(str(option.arg))]
        if option.card:
            return forms + spellings(self.theme, option.card)
        return forms + (spellings(self.theme, str(option.arg), _among(draft)) if draft.kind == "value" else [])

    def _check_card(self, cards: list[str]) -> None:
        theme, names = self.theme, [self.theme.faces[card].name for card in cards]
        if cards[1:]:
            listed = theme.language.listed(names[:_MOST_NAMED] + ["…"] * (len(names) > _MOST_NAMED), "or")
            raise IllegalMove("unknown-move", theme.word("which-card", cards=listed))
        if not any(cards[0] in zone["cards"] for zone in self.game.table_view(self.seat)["zones"]):
            raise IllegalMove("unknown-move", theme.word("not-held", card=names[0]))


def obvious_answer(game: Game, seat: int) -> Move | None:
    """Nobody is made to give their only answer to a race or to an effect that waits, or to pass for want of a card."""
    question, moves = game.question, game.rules.model.moves
    rules = [rule for rule in game.open_moves(seat) if rule in question.answers] if question else []
    if not question or len(rules) != 1:
        return None
    is_passing = not moves[rules[0]].choices and any(moves[other].choices for other in question.answers)
    if rules[0] == question.silence if question.silence else question.implicit or is_passing:
        return next(iter(moves_of(_past_the_forced(begin(game, seat, rules[0])))), None)
    return None


def _past_the_forced(draft: Draft) -> Draft:
    while not moves_of(draft) and not draft.several and len(draft.options) == 1:
        draft = draft.pick(draft.options[0])
    return draft


def _among(draft: Draft) -> str:
    choices = draft.game.rules.model.moves[draft.rule].choices
    return next(choice.local.type.name for choice in choices if choice.name == draft.name)


def _option(option: Option) -> OptionView:
    view: OptionView = {"arg": option.arg, "label": option.label}
    if option.card:
        view["card"] = card_view(option.card)
    if option.zone:
        view["zone"] = zone_key(option.zone)
    if option.position is not None:
        view["position"] = option.position
    return view


def runs(numbers: Iterable[int]) -> list[tuple[int, int]]:
    """The first and the last of each unbroken run."""
    runs: list[tuple[int, int]] = []
    for number in sorted(numbers):
        first = runs.pop()[0] if runs and runs[-1][1] == number - 1 else number
        runs.append((first, number))
    return runs
