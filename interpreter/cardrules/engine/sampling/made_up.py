"""A game that starts from a made-up state, and so has no past."""

from __future__ import annotations

from os import PathLike
from typing import Any, NoReturn

from cardrules_dsl.diagnostics import usage_error

from ...compile.state import LOG, SEED, State
from ..game import Game, Origin


class _Start(Origin):
    __slots__ = ("state",)

    state: State


class MadeUpGame(Game):
    """After a fault in a rule it goes back by replaying from its first state, as other games do from their seed."""

    __slots__ = ()

    def _start(self) -> None:
        assert isinstance(self._origin, _Start)
        self._chronicles = None
        self.state = self._program.copy_state(self._origin.state)
        self.refresh()

    def copy(self) -> Game:
        twin = super().copy()
        twin.__class__ = MadeUpGame
        return twin

    __copy__ = copy

    def rewound(self, moves: int) -> Game:
        game = MadeUpGame(self._origin)
        for seat, move in self.history[:moves]:
            game.play(seat, move)
        return game

    def save(self, path: str | PathLike[str]) -> NoReturn:
        raise usage_error("cannot-save", "A sampled game cannot be saved: no seed and moves lead to it.")

    def __reduce__(self) -> tuple[Any, ...]:
        self.save("")


class Stage:
    """Makes games with the rules and names of a real one, and nothing else of it."""

    def __init__(self, game: Game) -> None:
        self._rules, self._program, self._names = game.rules, game.program, tuple(game.names)
        self.wording = game.wording

    def game(self, state: State, seed: int = 0) -> MadeUpGame:
        """Raises RuleError if nobody can move there."""
        origin = _Start(self._rules, self._program, seed, self._names, None)
        origin.state = state
        state[SEED], state[LOG] = b"%d" % seed, None
        return MadeUpGame(origin)

    def blank(self, state: State) -> MadeUpGame:
        """For trying out states. It has no legal moves until `refresh`, and cannot be played."""
        game = object.__new__(MadeUpGame)
        game._origin = Origin(self._rules, self._program, 0, self._names, None)
        game._program, game.state = self._program, state
        return game
