"""The sizes of printed cards, and how many go on a sheet. All lengths are in millimetres."""

import re
from dataclasses import dataclass

from cardrules_dsl.diagnostics import usage_error

SIZES = {
    "plain": (60, 84),
    "poker": (63, 88),
    "bridge": (57, 89),
    "euro": (59, 92),
    "mini": (44, 63),
    "tarot": (70, 120),
    "large": (89, 127),
    "square": (70, 70),
}
MOST_BLEED = 6
_ROOM = (198, 267)  # what both A4 and Letter leave inside a margin of 6 mm
ROOM_IN_OWN_MARGINS = (184, 254)  # and inside half an inch, for a browser that keeps to its own margins
_NARROWEST, _WIDEST = 30, 130
_LENGTH = r"(\d{1,3}(?:[.,]\d{1,2})?)"


@dataclass(frozen=True)
class Sheet:
    wide: float = SIZES["plain"][0]
    high: float = SIZES["plain"][1]
    bleed: float = 0
    room: tuple[int, int] = _ROOM

    @property
    def is_sideways(self) -> bool:
        """Cards lie on their sides where more fit so."""
        return self._count(sideways=True) > self._count(sideways=False)

    @property
    def cell(self) -> tuple[float, float]:
        """The room that one card takes across and down."""
        return self._cell(self.is_sideways)

    @property
    def across(self) -> int:
        return int(self.room[0] // self.cell[0])

    @property
    def cards(self) -> int:
        return max(1, self._count(self.is_sideways))

    def _cell(self, sideways: bool) -> tuple[float, float]:
        wide, high = self.wide + 2 * self.bleed, self.high + 2 * self.bleed
        return (high, wide) if sideways else (wide, high)

    def _count(self, sideways: bool) -> int:
        wide, high = self._cell(sideways)
        return int(self.room[0] // wide) * int(self.room[1] // high)


def sheet_for(size: str, bleed: float = 0) -> Sheet:
    """`size` is a name, or such as `63x88`."""
    own = re.fullmatch(rf"{_LENGTH} ?[x×] ?{_LENGTH} ?(?:mm)?", size.strip().lower())
    lengths = [float(each.replace(",", ".")) for each in own.groups()] if own else SIZES.get(size.strip().lower())
    if not lengths:
        advice = f"Choose from: {', '.join(SIZES)}, or give millimetres such as 63x88."
        raise usage_error("bad-size", f"There is no card size called '{size}'.", advice)
    wide, high = lengths
    if not (_NARROWEST <= wide <= _WIDEST and wide <= high <= min(2 * wide, 250)):
        allowed = f"{_NARROWEST} to {_WIDEST} mm wide, and as high or up to twice as high (250 mm at most)"
        raise usage_error("bad-size", f"A card is {allowed}.")
    if not 0 <= bleed <= MOST_BLEED:
        raise usage_error("bad-size", f"A bleed is 0 to {MOST_BLEED} mm. Print shops usually ask for 3.")
    return Sheet(wide, high, bleed)
