"""A seat's moves as short menus, one choice at a time. A menu never changes: taking a step gives the next one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from itertools import count
from typing import TypeGuard

from cardrules_dsl.names import printable

from ..engine.choosing import Option
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.refusals import IllegalMove
from ..table.picking import Draft, begin, moves_of
from ..table.prompts import asking, prompt, so_far
from .reading import Reading, Where, where

_FEW = 6  # up to so many options of one move stand beside the other moves
_MOST_DIGITS = 3


@dataclass(frozen=True)
class Step:
    """One entry of a menu. With no `option` it is a move's name, or closes a set of cards.

    `among` names the set of values that the option comes from, and `twin` tells equal cards apart.
    """

    label: str
    then: Callable[[], Outcome] = field(compare=False, repr=False)
    rules: tuple[str, ...] = ()
    option: Option | None = None
    among: str = ""
    twin: int = 0

    @property
    def card(self) -> str:
        return self.option.card if self.option else ""

    @property
    def value(self) -> str:
        return str(self.option.arg) if self.option and self.among else ""

    @property
    def where(self) -> Where | None:
        return where(self.option.zone) if self.option and self.option.zone else None


@dataclass(frozen=True)
class Menu:
    """`chosen` are the options that led here. In a menu of `several` cards, the last step closes the set."""

    prompt: str
    steps: list[Step]
    so_far: str = ""
    chosen: tuple[Option, ...] = ()
    is_amount: bool = False
    several: bool = False
    picked: tuple[int, ...] = ()
    barred: tuple[int, ...] = ()  # steps that cannot be taken just now
    own_numbers: tuple[int, ...] = ()  # by step, where they are not 1, 2, 3...

    def number(self, at: int) -> int:
        return self.own_numbers[at] if self.own_numbers else at + 1


Outcome = Menu | list[Move]
Uses = list[tuple[Draft, Option]]  # of one card, by several moves


def refused(reason: str) -> IllegalMove:
    return IllegalMove("unknown-move", reason)


class Menus:
    """Builds the menus of one seat in one position. The seat's own cards come first, in the order shown."""

    def __init__(self, reading: Reading, game: Game, seat: int) -> None:
        self.reading = reading
        self.game = game
        self.seat = seat
        self.view = game.table_view(seat, reading.language)
        self._hands = {where(hand): hand for hand in reading.hands(self.view)}
        held = [(place, spot) for place, hand in self._hands.items() for spot in reading.sorted_spots(hand)]
        self.held = [spot.card for _, spot in held if spot.card]
        self._order: dict[object, int] = {
            spot.card or (place, spot.position): at for at, (place, spot) in enumerate(held)
        }

    def first(self, rules: Sequence[str]) -> Menu:
        drafts = [begin(self.game, self.seat, rule, self.reading.language) for rule in rules]
        words = printable(prompt(self.game, self.seat, self.reading.language))
        if len(drafts) == 1 and not moves_of(drafts[0]) and (drafts[0].several or drafts[0].kind == "number"):
            return replace(self._menu(drafts[0]), prompt=words)
        on_cards: dict[object, Uses] = {}
        steps = []
        for draft in drafts:
            if not moves_of(draft) and draft.kind == "card":
                for option in draft.options:
                    on_cards.setdefault(_identity(option), []).append((draft, option))
            steps += self._openings(draft, is_alone=len(drafts) == 1)
        steps = self._in_order([*map(self._card_step, _by_card(on_cards.values())), *steps])
        if len(steps) == 1 and steps[0].card and not drafts[0].several and _asks_where(onward := steps[0].then()):
            return onward  # the only card there is needs no tap before its place
        return self._numbered(Menu(words, steps))

    def is_held(self, step: Step) -> bool:
        return step.where in self._hands if step.where else step.card in self.held

    def _verb(self, draft: Draft) -> str:
        return printable(self.reading.theme.move_name(draft.rule))

    def _openings(self, draft: Draft, is_alone: bool) -> list[Step]:
        """The ways to begin a move, but for those that begin with a card."""
        verb, rules = self._verb(draft), (draft.rule,)
        if moves_of(draft):
            return [Step(verb, partial(moves_of, draft), rules)]
        if draft.kind == "card":
            return [Step(verb, partial(self._closed, draft), rules)] if draft.several and draft.can_finish else []
        if draft.kind == "number" or (len(draft.options) > _FEW and not is_alone):
            return [Step(verb, partial(self._menu, draft), rules)]
        lead = f"{verb}:" if " " in verb else verb  # "ask Ben", but "tell a colour: Ben"
        return [replace(step, label=f"{lead} {step.label}") for step in self._steps(draft)]

    def _card_step(self, uses: Uses) -> Step:
        option, rules = uses[0][1], tuple(draft.rule for draft, _ in uses)
        name = printable(option.label)
        if len(uses) == 1:
            words = self.reading.word("pick", card=name) if uses[0][0].several else f"{self._verb(uses[0][0])} {name}"
            return Step(words, partial(self._take, *uses[0]), rules, option)
        verbs = [Step(self._verb(draft), partial(self._take, draft, each), (draft.rule,)) for draft, each in uses]
        menu = Menu(self.reading.word("what-with", card=name[:1].upper() + name[1:]), verbs, chosen=(option,))
        return Step(name, lambda: menu, rules, option)

    def _steps(self, draft: Draft) -> list[Step]:
        choice = next(each for each in self.reading.model.moves[draft.rule].choices if each.name == draft.name)
        among = choice.local.type.name if draft.kind == "value" else ""
        return [
            Step(printable(option.label), partial(self._take, draft, option), (draft.rule,), option, among)
            for option in draft.options
        ]

    def _in_order(self, steps: Iterable[Step]) -> list[Step]:
        def place(step: Step) -> int:
            key = step.card or (step.where, step.option and step.option.position)
            return self._order.get(key, len(self._order)) if self.is_held(step) else len(self._order)

        return sorted(steps, key=place)

    def _numbered(self, menu: Menu) -> Menu:
        """A place keeps its own number while others come and go, and so does a rank such as 8. The rest follow."""
        own = [self._own_number(step) for step in menu.steps]
        given = [number for number in own if number > 0]
        if not given or len(set(given)) < len(given) or any(map(self.is_held, menu.steps)):
            return menu
        values = (value for step in menu.steps for value in self.reading.model.values.get(step.among, ()))
        spare = count(max(*given, *map(self._value_number, values), 0) + 1)
        return replace(menu, own_numbers=tuple(number if number > 0 else next(spare) for number in own))

    def _value_number(self, value: str) -> int:
        name = self.reading.theme.name("values", value)
        return int(name) if name.isdecimal() and len(name) <= _MOST_DIGITS else 0

    def _own_number(self, step: Step) -> int:
        if step.value:
            return self._value_number(step.value)
        if not (step.option and step.option.zone):
            return 0
        position, index = step.option.position, step.option.zone.get("index")
        is_grid = self.reading.layout(step.option.zone) == "grid"
        if isinstance(index, int):
            return index if is_grid or (position is None and not step.card) else 0
        return position + 1 if is_grid and index is None and position is not None else 0

    def _take(self, draft: Draft, option: Option) -> Outcome:
        if not draft.several:
            return self._after(draft.pick(option))
        return next(step for step in self._menu(draft).steps if step.option == option).then()

    def _closed(self, draft: Draft) -> Outcome:
        if not draft.can_finish:
            raise refused(self.reading.word("pick-more"))
        return self._after(draft.finish())

    def _after(self, draft: Draft) -> Outcome:
        """What leaves no choice is not asked."""
        while not moves_of(draft) and not draft.several and len(draft.options) == 1:
            draft = draft.pick(draft.options[0])
        return moves_of(draft) or self._menu(draft)

    def _menu(self, draft: Draft) -> Menu:
        language, is_amount = self.reading.language, draft.kind == "number"
        steps = self._in_order(self._steps(draft))
        if is_amount:
            steps.sort(key=lambda step: int(step.option.arg) if step.option else 0)
        words = printable(asking(draft, language)), printable(so_far(draft, language))
        menu = Menu(words[0], steps, words[1], draft.picked, is_amount, draft.several)
        if not draft.several:
            return self._numbered(menu)
        cards = [replace(step, twin=twin) for step in steps for twin in range(self._copies(step, steps))]
        return self._picking(replace(menu, steps=cards), draft, ())

    def _copies(self, step: Step, steps: list[Step]) -> int:
        """How many equal cards the step stands for. Those that marks tell apart have steps of their own."""
        zones = [zone for zone in self.view["zones"] if where(zone) in ([step.where] if step.where else self._hands)]
        seen = sum(zone["cards"].count(step.card) for zone in zones)
        return max(1, seen + 1 - sum((other.card, other.where) == (step.card, step.where) for other in steps))

    def _picking(self, start: Menu, before: Draft, picked: tuple[int, ...]) -> Menu:
        """Every card keeps its number while others are picked and put back."""
        draft = reduce(_pick_again, (start.steps[at] for at in picked), before)
        free = {at for at, step in enumerate(start.steps) if at in picked or _still_offered(draft, step)}

        def toggle(at: int) -> Menu:
            if at not in free:
                raise refused(self.reading.word("cannot-pick"))
            return self._picking(
                start, before, tuple(each for each in picked if each != at) + (at,) * (at not in picked)
            )

        steps = [replace(step, then=partial(toggle, at)) for at, step in enumerate(start.steps)]
        barred = [at for at in range(len(steps)) if at not in free] + [len(steps)] * (not draft.can_finish)
        steps.append(Step(self.reading.word("done"), partial(self._closed, draft), (before.rule,)))
        words = printable(so_far(draft, self.reading.language))
        return replace(start, steps=steps, so_far=words, picked=picked, barred=tuple(barred))


def _by_card(groups: Iterable[Uses]) -> list[Uses]:
    """A card that one move takes from a zone, and another only names, is offered once."""
    placed: list[Uses] = []
    for uses in sorted(groups, key=lambda uses: not uses[0][1].zone):
        option = uses[0][1]
        same = (each for each in placed if option.card and not option.zone and each[0][1].card == option.card)
        if found := next(same, None):
            found += uses
        else:
            placed.append(uses)
    return placed


def _asks_where(outcome: Outcome) -> TypeGuard[Menu]:
    return isinstance(outcome, Menu) and not outcome.several and all(step.where for step in outcome.steps)


def _identity(option: Option) -> object:
    """The same for one card under every move, though its `arg` may be its id in one and its place in another."""
    return option.card or option.arg, option.zone and where(option.zone), option.position


def _still_offered(draft: Draft, step: Step) -> Option | None:
    """Once a card is picked its twin stands for it, and one that lay elsewhere needs no place in its `arg`."""
    options = draft.options
    same = (option for option in options if step.option and option.arg == step.option.arg)
    alike = (option for option in options if step.option and _identity(option) == _identity(step.option))
    return next(same, None) or next(alike, None)


def _pick_again(draft: Draft, step: Step) -> Draft:
    option = _still_offered(draft, step)
    assert option
    return draft.pick(option)
