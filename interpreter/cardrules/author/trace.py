"""Says which rules ran and why. It is the referee's look, so it gives away hidden cards."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardrules_dsl.model import Condition, Moment, Move, Procedure, Rule, Trigger
from cardrules_dsl.names import printable
from cardrules_dsl.tree import Local

from ..engine.game import Game
from ..engine.log import Traced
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
    "arrives": "a card enters {}",
    "leaves": "a card leaves {}",
    "event": "{}",
}


class Tracer:
    """Follows a game that was started with `traced=True`."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._read_to: object = 0
        self._read = 0
        choices = (choice for move in game.rules.model.moves.values() for choice in move.choices)
        self._seldom_asked = {choice.name for choice in choices if choice.asked_if}

    def new_lines(self) -> list[str]:
        """One line for each rule that has run since the last call."""
        game = self.game
        entries = game.log(since=self._read_to)
        if len(entries) >= self._read and len(entries) == len(game.log()):  # a fault makes the log anew
            entries = entries[self._read :]
        self._read_to, self._read = game.log_mark, self._read + len(entries)
        ran = (entry for entry in entries if isinstance(entry, Traced) and entry.site.rule.path)
        return [printable(self._line(entry.site.rule, entry.values)) for entry in ran]

    def _line(self, rule: Rule, values: Sequence[Any]) -> str:
        given = zip(self._params(rule), values, strict=False)
        names = {local.name: spelt(self.game, value, local.type) for local, value in given}
        names = {name: value for name, value in names.items() if value != "nothing" or name not in self._seldom_asked}
        why = _reasons(rule, names)
        if names:
            why.append(f"with {', '.join(f'{name} = {value}' for name, value in names.items())}")
        place = f"{Path(rule.span.source.path).name}:{rule.span.line}"
        return f"{place}: {rule.path}{': ' if why else ''}{'; '.join(why)}"

    def _params(self, rule: Rule) -> tuple[Local, ...]:
        return rule.params if isinstance(rule, Move | Trigger | Procedure) else (self.game.rules.model.player,)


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
    tests = [as_written(each.test.span) for each in rule.conditions if each.path != rule.path]
    return reasons + ([f"as {', and '.join(tests)}"] if tests else [])


def _moment(moment: Moment, among: tuple[Moment, ...]) -> str:
    is_one_of_many = moment.kind in ("before", "after") and sum(each.kind == moment.kind for each in among) > 2
    return _MOMENTS[moment.kind].format("a move" if is_one_of_many else moment.name)
