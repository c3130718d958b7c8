"""The learned bot's network. Each fact has a row of `UNITS` 16-bit weights.

The rows of a position and of a move are summed, and shrunk where below 0. The move's first row then weights the units
into its score. It is all whole numbers, so both engines agree; `emit/wasm/vectors.py` has the native code.
"""

import struct
from collections.abc import Sequence
from functools import cached_property
from operator import mul
from typing import Final

from .host import BeyondEngine

UNITS: Final = 32
POINT: Final = 10  # the bits after the point, in weights, scores and errors
ONE: Final = 1 << POINT
LEAK: Final = 3  # the bits by which a unit under 0 is shifted
ROW_BYTES: Final = 2 * UNITS
_ROW, _WIDE = struct.Struct(f"<{UNITS}h"), struct.Struct("<" + "h2x" * UNITS)


class Weights(bytes):
    @cached_property
    def wide(self) -> list[int]:
        """Each row as one number with room between its weights, so that Python adds rows at a stroke."""
        return [int.from_bytes(_WIDE.pack(*row), "little") for row in _ROW.iter_unpack(self)]


def weigh(weights: Weights, position: Sequence[int], moves: Sequence[Sequence[int]]) -> list[int]:
    """The score of each move."""
    row, scores = weights.wide.__getitem__, []
    shared = sum(map(row, position))
    for move in moves:
        units = _WIDE.unpack(sum(map(row, move[1:]), shared).to_bytes(_WIDE.size, "little"))
        total = sum(
            map(mul, [max(unit, unit >> LEAK) for unit in units], _ROW.unpack_from(weights, move[0] * ROW_BYTES))
        )
        scores.append((total + (1 << 31)) % (1 << 32) - (1 << 31) >> POINT)
    return scores


def add_gradients(
    weights: Weights, gradients: bytearray, position: Sequence[int], moves: Sequence[Sequence[int]], errors: list[int]
) -> int:
    """`errors` say by how much each score should rise. A gradient has 32 bits. Only the native engine learns."""
    raise BeyondEngine


def apply_gradients(
    weights: bytearray,
    sizes: bytearray,
    gradients: bytearray,
    shares: int,
    rows: int,
    first: int,
    stop: int,
    rate: int,
    floor: int,
) -> int:
    """One step of RMSProp on the sum of `shares` tables of gradients. `sizes` has each row's mean square, as a float.

    Each row from `first` to before `stop` moves by about `rate` sixteenths of its last bit, and by less while its
    gradients are under `floor`.
    """
    raise BeyondEngine
