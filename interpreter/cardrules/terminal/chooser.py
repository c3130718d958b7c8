"""One person's way through the menus to a move: onward by numbers or words, and back."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from cardrules_dsl.names import whole_number

from ..engine.game import Game
from ..engine.moves import Move
from ..engine.refusals import IllegalMove
from ..text.spellings import loose
from . import typed
from .menus import Menu, Menus, Outcome, Step, refused
from .reading import Reading

_MOST_RANGES = 12


def refusal_text(reading: Reading, refusal: IllegalMove) -> str:
    return (
        str(refusal) if refusal.rule == "unknown-move" else reading.word("refusal", reason=refusal, rule=refusal.rule)
    )


class Chooser:
    """`take` and `read` give the moves to make, in order, or none while a further choice is due."""

    def __init__(self, reading: Reading, game: Game, seat: int, rules: Sequence[str]) -> None:
        self.reading = reading
        self.seat = seat
        self.rules = list(rules)
        self.menus = Menus(reading, game, seat)
        self.cursor = 0
        self.hinted: Move | None = None
        self.menu = self.menus.first(rules)
        self._trail: list[tuple[Menu, int]] = []
        self._taken: list[Step] = []

    @property
    def steps(self) -> list[Step]:
        return self.menu.steps

    @property
    def has_begun(self) -> bool:
        return bool(self._trail)

    def move_with(self, step: Step) -> str:
        """The move as far as this step would take it: "play wild, red"."""
        menu = self.menu
        comma = self.reading.theme.word("comma") if menu.so_far and menu.chosen else ""
        return f"{menu.so_far}{comma} {step.label}".strip()

    def follow(self, old: "Chooser") -> None:
        """Someone else has moved meanwhile. What was chosen stands, as far as it still can."""
        with suppress(IllegalMove, ValueError):
            for step in old._taken:
                if self.take(self.steps.index(step)):
                    break
            self.cursor = self.steps.index(old.steps[old.cursor])

    def take(self, at: int) -> list[Move]:
        self.cursor = at
        step = self.steps[at]
        return self._arrive(step.then(), step)

    def _arrive(self, outcome: Outcome, step: Step | None) -> list[Move]:
        if not isinstance(outcome, Menu):
            return outcome
        self._trail.append((self.menu, self.cursor))
        self._taken.append(step or Step("", list))
        self.menu = outcome
        cards = range(len(outcome.steps) - 1)
        if not outcome.several:
            self.cursor = 0
        elif all(at in outcome.picked or at in outcome.barred for at in cards):
            self.cursor = len(cards)
        elif outcome.steps != self._trail[-1][0].steps:
            self.cursor = outcome.picked[-1] if outcome.picked else 0
        self._point_at_hint()
        return []

    def back(self) -> bool:
        if not self._trail:
            return False
        self.menu, self.cursor = self._trail.pop()
        self._taken.pop()
        return True

    def hint(self, move: Move) -> Move:
        """From now on the cursor leads to this move. If its card is picked already, the next best is given instead."""
        while not self.menu.several and self.back():
            pass
        self.hinted = move
        self._point_at_hint()
        return self.hinted

    def _is_picked_together(self, move: Move) -> bool:
        return bool(self.menu.several and self.reading.theme.look("moves", move.rule).pick)

    def _next_to_pick(self, move: Move) -> Move:
        """Where the theme has several one-card moves picked together, a bot names only the first."""
        menu, game = self.menu, self.menus.game
        if not self._is_picked_together(move):
            return move
        free = [
            Move(move.name, (step.option.arg,), move.rule)
            for at, step in enumerate(menu.steps)
            if step.option and move.rule in step.rules and at not in menu.picked + menu.barred
        ]
        if not free or move in free or len(menu.steps) - 1 not in menu.barred:
            return move
        return max(free, key=lambda each: game.advice(self.seat, each)[0])

    def _point_at_hint(self) -> None:
        if self.hinted is None:
            return
        menu, move = self.menu, self._next_to_pick(self.hinted)
        self.hinted = move
        done = [option.arg for option in menu.chosen] + [
            each.arg for at in menu.picked if (each := menu.steps[at].option)
        ]
        due = list(move.args)
        for arg in done:
            if arg in due:
                due.remove(arg)
            elif not self._is_picked_together(move):
                return
        fitting = [at for at, step in enumerate(self.steps) if move.rule in step.rules and at not in menu.picked]
        on_options = (at for at in fitting if (option := self.steps[at].option) and option.arg in due[:1])
        plain = (at for at in fitting if not self.steps[at].option and at not in menu.barred)
        self.cursor = next(on_options, next(plain, self.cursor))

    def numbered(self, text: str) -> int | None:
        """The step that a number stands for. Where an amount is asked, that is the amount itself."""
        number = whole_number(text) if text.removeprefix("-").isdecimal() else None
        if self.menu.is_amount:
            return next((at for at, step in enumerate(self.steps) if step.option and step.option.arg == number), None)
        return next((at for at in range(len(self.steps)) if self.menu.number(at) == number), None)

    @property
    def amounts(self) -> str:
        """In ranges: "2 to 40, 55"."""
        numbers = [int(step.option.arg) for step in self.steps if step.option and self.menu.is_amount]
        numbers = numbers or sorted(self.menu.own_numbers)
        runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
        word, number = self.reading.word, self.reading.number
        said = [word("range", least=run[0], most=run[-1]) if len(run) > 1 else number(run[0]) for run in runs]
        return self.reading.joined(said if len(said) <= _MOST_RANGES else [*said[: _MOST_RANGES - 1], "…", said[-1]])

    def read(self, text: str) -> list[Move]:
        """Numbers of steps, or words. After IllegalMove all is as it was."""
        words = loose(text)
        if not (self.steps and words and all(word.removeprefix("-").isdecimal() for word in words)):
            return self._arrive(typed.read(self.menus, self.menu, text), None)
        places = [self.numbered(word) for word in words]
        if None in places and (self.menu.is_amount or self.menu.own_numbers):
            raise refused(self.reading.word("bad-amount", numbers=self.amounts))
        if None in places or (len(places) > 1 and self.menu.is_amount):
            raise refused(self.reading.word("bad-number", count=len(self.steps)))
        if len(places) == 1:
            return self.take(places[0] or 0)
        return self._arrive(self._set_of([self.steps[at or 0] for at in places]), None)

    def _set_of(self, steps: list[Step]) -> Outcome:
        """Several numbers on one line are the whole of a set of cards."""
        outcome: Outcome = self.menu
        for step in steps:
            if outcome is self.menu and not self.menu.several:
                outcome = _into_set(step)
            elif isinstance(outcome, Menu) and outcome.several:
                same = [at for at, each in enumerate(outcome.steps) if each.option == step.option]
                if not same:
                    raise refused(self.reading.word("cannot-pick"))
                if free := [at for at in same if at not in outcome.picked]:
                    outcome = outcome.steps[free[0]].then()
            else:
                raise refused(self.reading.word("bad-number", count=len(self.steps)))
        if isinstance(outcome, Menu) and outcome.several and len(outcome.steps) - 1 not in outcome.barred:
            return outcome.steps[-1].then()
        return outcome


def _into_set(step: Step) -> Outcome:
    """A card may have several uses. If only one of them takes further cards, that one is meant."""
    outcome = step.then()
    if isinstance(outcome, Menu) and len(step.rules) > 1:
        sets = [each for verb in outcome.steps if isinstance(each := verb.then(), Menu) and each.several]
        return sets[0] if len(sets) == 1 else outcome
    return outcome
