"""Says which rules ran and why. It is the referee's look, so it gives away hidden cards."""

from pathlib import Path
from typing import Any

from cardrules_dsl.model import Condition, Definition, Moment, Move, Rule, Trigger
from cardrules_dsl.names import printable
from cardrules_dsl.tree import Local

from ..compile.state import LOG, TRACE
from ..engine.game import Game
from .values import as_written, spelt

_MOMENTS = {
    "before": "before {}",
    "after": "after {}",
    "starts": "{} starts",
    "ends": "{} ends",
    "phase": "{} starts",
    "settled": "{} is settled",
    "runs-out": "{} runs out",
    "enter": "cards enter {}",
    "event": "{}",
}


class Tracer:
    """Follows a game that was started with `traced=True`."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._read_to: Any = None
        self._told = 0
        choices = (choice for move in game.rules.model.moves.values() for choice in move.choices)
        self._seldom_asked = {choice.name for choice in choices if choice.asked_if}

    def new_lines(self) -> list[str]:
        """One line for each rule that has run since the last call."""
        entries, entry = [], self.game.state[LOG]
        while entry is not None and entry is not self._read_to:
            if entry[1] == TRACE and entry[2].path:
                entries.append(entry)
            entry = entry[0]
        entries.reverse()
        if entry is not self._read_to:  # after a fault the game is played again, and its log is a new one
            entries = entries[self._told :]
        self._read_to, self._told = self.game.state[LOG], self._told + len(entries)
        return [printable(self._line(entry[2], entry[3])) for entry in entries]

    def _line(self, rule: Rule, values: tuple[Any, ...]) -> str:
        given = zip(self._params(rule), values, strict=False)
        names = {local.name: spelt(self.game, value, local.type) for local, value in given}
        names = {name: value for name, value in names.items() if value != "nothing" or name not in self._seldom_asked}
        why = _reasons(rule, names)
        if names:
            why.append(f"with {', '.join(f'{name} = {value}' for name, value in names.items())}")
        place = f"{Path(rule.span.source.path).name}:{rule.span.line}"
        return f"{place}: {rule.path}{': ' if why else ''}{'; '.join(why)}"

    def _params(self, rule: Rule) -> tuple[Local, ...]:
        return rule.params if isinstance(rule, Move | Trigger | Definition) else (self.game.rules.model.player,)


def _reasons(rule: Rule, names: dict[str, str]) -> list[str]:
    """Takes `move` out of `names`, since the moment says which it was."""
    if isinstance(rule, Condition):
        return [f"as {as_written(rule.test.span)}"]
    if not isinstance(rule, Trigger):
        return []
    moments = rule.moments
    if move := names.pop("move", None):
        moments = tuple(moment for moment in moments if moment.name == move)
    reasons = [f"when {' or '.join(dict.fromkeys(_moment(moment, moments) for moment in moments))}"]
    tests = [as_written(condition.test.span) for condition in rule.conditions]
    return reasons + ([f"as {', and '.join(tests)}"] if tests else [])


def _moment(moment: Moment, among: tuple[Moment, ...]) -> str:
    is_one_of_many = moment.kind in ("before", "after") and sum(each.kind == moment.kind for each in among) > 2
    return _MOMENTS[moment.kind].format("a move" if is_one_of_many else moment.name)
