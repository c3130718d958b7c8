"""The tree below a first move. A branch is a series of moves as the searching seat sees them, whatever the sample."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt

from cardrules_dsl.model import Model

from ...engine.moves import Move

_RIPE = 40  # visits before a branch tries anything but the hints
_EXPLORATION = 1.2
_FAITH_IN_HINTS = 8.0

_Key = tuple[int, str | None]


class Branch:
    """`total` adds up the values for whoever made the move; `offered` counts the visits in which it was legal."""

    __slots__ = ("children", "offered", "total", "visits")

    def __init__(self) -> None:
        self.children: dict[_Key, Branch] = {}
        self.visits = self.offered = 0
        self.total = 0.0


class Walk:
    """One play-out's way down the tree. It adds at most one branch, and then `branch` is None."""

    def __init__(self, root: Branch | None, model: Model, seat: int) -> None:
        self.branch = root
        self._model, self._seat = model, seat
        self._path = [(seat, root)] if root else []

    def step(self, seat: int, moves: Sequence[Move], must: bool, hinted: Move | None) -> Move | None:
        assert self.branch
        branch, move = self.branch, hinted
        options: Sequence[Move | None] = moves if must else [*moves, None]
        if seat != self._seat and self._is_secret(moves):
            return hinted  # the searcher's later choices must not depend on it
        if len(options) > 1 and branch.visits >= _RIPE:
            move = max(options, key=lambda option: _promise(branch, (seat, option), len(options), option == hinted))
        child = branch.children.setdefault((seat, move), Branch())
        self._path.append((seat, child))
        self.branch = child if child.visits else None
        return move

    def _is_secret(self, moves: Sequence[Move]) -> bool:
        rules = [self._model.moves[name] for name in {move.rule for move in moves}]
        return any(rule.secret or any(self._model.questions[name].secret for name in rule.questions) for rule in rules)

    def learn(self, values: Sequence[float]) -> None:
        for seat, branch in self._path:
            branch.visits += 1
            branch.total += values[seat]


def _promise(parent: Branch, key: _Key, options: int, is_hinted: bool) -> float:
    """Values are in standard deviations. Square roots, unlike logarithms, round the same on every machine."""
    child = parent.children.setdefault(key, Branch())
    child.offered += 1
    curiosity = _EXPLORATION * sqrt(child.offered) / options
    return (child.total + curiosity) / (child.visits + 1) + is_hinted * _FAITH_IN_HINTS / sqrt(parent.visits)
