"""The bots that do not look ahead. How they play is in `runtime/bots.py`, which every engine runs."""

from collections.abc import Sequence
from typing import Any

from ..engine.moves import Move
from ..runtime import bots
from .seat import Seat

USUAL_REACTION = 0.8
_SLIPS_IN_100 = 40


class SimpleBot:
    reaction = USUAL_REACTION

    def __init__(self, kind: int, moves: Sequence[int] = ()) -> None:
        self._kind, self._moves = kind, tuple(moves)

    @property
    def lowered(self) -> tuple[Any, ...]:
        return self._kind, round(1000 * self.reaction), self._moves

    def choose(self, seat: Seat) -> Move | None:
        return seat.as_simple_bot(self.lowered)


class RandomBot(SimpleBot):
    def __init__(self) -> None:
        super().__init__(bots.RANDOM)


class HintedBot(SimpleBot):
    def __init__(self) -> None:
        super().__init__(bots.HINTED)


class EasyBot(SimpleBot):
    """Slow in a race. It makes the kind of move that the hints advise, but often with any card."""

    reaction = 1.3

    def __init__(self) -> None:
        super().__init__(bots.CARELESS, [_SLIPS_IN_100])


class StubbornBot(SimpleBot):
    """Makes some moves whenever it can, or only when nothing else is legal. Otherwise it follows the hints."""

    def __init__(self, moves: Sequence[int], always: bool) -> None:
        super().__init__(bots.ALWAYS if always else bots.NEVER, moves)
