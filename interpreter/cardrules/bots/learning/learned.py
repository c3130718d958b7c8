"""What a bot has learnt, and its form as bytes."""

import json
import zlib
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from ...engine.program import Program
from ...runtime.host import Lasting
from ...runtime.network import ROW_BYTES, Weights
from .plan import Planner

OPENING = "cardrules bot 2\n"  # a new number whenever a row's name gets a new meaning
_MOST_BYTES = 1 << 26


@dataclass(frozen=True)
class Learned:
    """Rows go by name, so it plays changed rules too, as far as they still have the same things."""

    rows: dict[str, bytes] = field(repr=False)
    left_out: tuple[str, ...]  # the readings that took too long
    players: int
    effort: int
    games: int  # or rounds, where each is a game of its own
    is_settled: bool = True  # it was not clearly gaining at the end
    against_random: float | None = None  # one side's share of the wins, if there are rivals
    even_share: float = 1.0
    weaker: "Learned | None" = None  # from early in the practice

    def __post_init__(self) -> None:
        vars(self)["_brains"] = WeakKeyDictionary()

    def brain(self, program: Program) -> Lasting:
        """For `runtime/policy.py`."""
        brains: WeakKeyDictionary[Program, Lasting] = vars(self)["_brains"]
        if program not in brains:
            planner, blank = Planner(program, self.left_out), bytes(ROW_BYTES)
            weights = Weights(b"".join(self.rows.get(name, blank) for name in planner.rows))
            brains[program] = Lasting((planner.plan, weights))
        return brains[program]

    def __reduce__(self) -> tuple[Any, ...]:
        return Learned, tuple(value for name, value in vars(self).items() if name != "_brains")

    def to_bytes(self) -> bytes:
        both = [self, self.weaker] if self.weaker else [self]
        facts = [[[*each.rows], *each.__reduce__()[1][1:-1]] for each in both]
        weights = b"".join(row for each in both for row in each.rows.values())
        return OPENING.encode() + zlib.compress(json.dumps(facts).encode() + b"\0" + weights)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Learned | None":
        """None if they are damaged, or of another version."""
        try:
            unpacker = zlib.decompressobj()
            head, _, weights = unpacker.decompress(data.removeprefix(OPENING.encode()), _MOST_BYTES).partition(b"\0")
            learned, start = None, 0
            for names, left_out, *facts in reversed(json.loads(head)):
                start = len(weights) - ROW_BYTES * len(names)
                places = zip(names, range(start, len(weights), ROW_BYTES), strict=True)
                rows = {name: weights[at : at + ROW_BYTES] for name, at in places}
                learned, weights = cls(rows, tuple(left_out), *facts, learned), weights[:start]  # type: ignore[call-arg]
        except (zlib.error, ValueError, TypeError):
            return None
        return learned if unpacker.eof and not weights and start == 0 else None
