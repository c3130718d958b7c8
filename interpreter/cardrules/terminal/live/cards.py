"""Draws cards from the theme, in sizes from a named picture down to one line."""

from collections import Counter
from enum import IntEnum

from rich.cells import cell_len
from rich.text import Text

from ...engine.theme import Face, Theme
from .blocks import Block, fitted, in_the_middle
from .pages import wrapped

# Numbers in the 256-colour palette, which terminals' own themes leave alone: paper, then ink.
_PAINT = {
    "red": (160, 231),
    "orange": (208, 16),
    "yellow": (220, 16),
    "green": (28, 231),
    "teal": (30, 231),
    "blue": (26, 231),
    "purple": (91, 231),
    "pink": (211, 16),
    "brown": (94, 231),
    "grey": (243, 231),
    "black": (235, 231),
    "white": (231, 16),
}
_BACK = "color(146) on color(60)"
_BUTTON = "color(16) on color(252)"
_LIGHT, _DOUBLE, _DOTTED = "╭─╮│╰╯", "╔═╗║╚╝", "╭┄╮┆╰╯"
_WIDEST_SIGN = 10
_NAME_WIDTH = 9  # seven such cards fit a screen of 80


class Size(IntEnum):
    CHIP = 0
    SMALL = 1
    NARROW = 2
    LARGE = 3
    NAMED = 4

    @property
    def height(self) -> int:
        return (1, 3, 5, 5, 5)[self]


class Cards:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        faces = theme.faces.values()
        # A deck with no colours but these is printed in ink on white, like the usual one.
        self._is_inked = {face.colour for face in faces} <= {"red", "black", ""}
        self.has_pictures = any(face.picture for face in faces)
        self._sign = min(_WIDEST_SIGN, max([3, *(cell_len(sign) for f in faces for sign in (f.symbol, f.badge))]))
        # Cards that their signs alone would not tell apart are drawn with their names.
        alike = Counter((face.symbol, face.badge, face.picture) for face in faces)
        too_long = any(cell_len(face.symbol) > _WIDEST_SIGN for face in faces)
        self._needs_names = too_long or max(alike.values(), default=1) > 1
        self.largest = Size.NAMED if self.has_pictures or self._needs_names else Size.LARGE
        self._drawn: dict[tuple[str, Size, bool], Block] = {}

    def allows(self, size: Size) -> bool:
        return size in (Size.NAMED, Size.CHIP) if self._needs_names else size <= self.largest

    def at_most(self, size: Size) -> Size:
        return max(each for each in Size if each <= size and self.allows(each))

    def paint(self, colour: str) -> str:
        if self._is_inked or colour not in _PAINT:
            return f"color({160 if colour == 'red' else 16}) on color(231)"
        paper, ink = _PAINT[colour]
        return f"color({ink}) on color({paper})"

    def width(self, size: Size) -> int:
        return 2 + {Size.NAMED: max(_NAME_WIDTH, self._sign), Size.LARGE: max(5, self._sign)}.get(size, self._sign)

    def face(self, card: str, size: Size, chosen: bool = False) -> Block:
        if (card, size, chosen) not in self._drawn:
            self._drawn[card, size, chosen] = self._face(self.theme.faces[card], size, _DOUBLE if chosen else _LIGHT)
        return self._drawn[card, size, chosen]

    def _face(self, face: Face, size: Size, edge: str) -> Block:
        paint, inner = self.paint(face.colour), self.width(size) - 2
        if size == Size.CHIP:
            signs = face.name if self._needs_names else " ".join(filter(None, [face.badge, face.symbol]))
            return [Text(f"[{signs}]", f"bold {paint}")]
        if size == Size.SMALL:
            both = face.picture + face.symbol
            return _framed(
                [fitted(both if cell_len(both) <= inner else face.symbol, inner, "centre")],
                inner,
                edge,
                paint,
                face.badge,
            )
        if size == Size.NAMED:
            name = _name_lines(face.name, inner)
            lines = [face.picture, *name] if face.picture and len(name) < 3 else name
            corner = "" if self._needs_names and cell_len(face.symbol) > 3 else face.symbol
            rows = [
                fitted(row, max(inner, row.cell_len), "centre") for row in in_the_middle([*map(Text, lines[:3])], 3)
            ]
            return _framed(rows, inner, edge, paint, " ".join(filter(None, [face.badge, corner])))
        if face.picture:
            rows = [
                fitted(face.badge, inner),
                fitted(face.picture, inner, "centre"),
                fitted(face.symbol, inner, "right"),
            ]
        else:
            rows = [fitted(face.badge, inner), fitted(face.symbol, inner, "centre"), fitted(face.badge, inner, "right")]
        return _framed(rows, inner, edge, paint)

    def back(self, size: Size) -> Block:
        return self._faceless(size, "░", _LIGHT, _BACK)

    def gap(self, size: Size) -> Block:
        """Where a card could lie."""
        return self._faceless(size, " ", _DOTTED, "dim")

    def _faceless(self, size: Size, fill: str, edge: str, paint: str) -> Block:
        if size == Size.CHIP:
            return [Text(f"[{fill * 3}]", paint)]
        inner = self.width(size) - 2
        return _framed([Text(fill * inner)] * (size.height - 2), inner, edge, paint)

    def value(self, value: str, words: str) -> Text:
        """A colour or a suit, with its sign."""
        look = self.theme.look("values", value)
        if not look.colour:
            return Text(words, "bold")
        return Text(f" {look.symbol} {words} " if look.symbol else f" {words} ", f"bold {self.paint(look.colour)}")

    def button(self, value: str, words: str) -> Text:
        look = self.theme.look("values", value)
        sign = f"{look.symbol} " if look.colour and look.symbol else ""
        return Text(f"[{sign}{words}]", f"bold {self.paint(look.colour) if look.colour else _BUTTON}")


def _name_lines(name: str, inner: int) -> list[str]:
    """Rather than be cut in two, a word may run over the card's edges."""
    longest = max(map(cell_len, name.split()), default=0)
    return wrapped(name, longest if inner < longest <= inner + 2 else inner)


def _framed(rows: Block, inner: int, edge: str, paint: str, corner: str = "") -> Block:
    sides = [(edge[3] * (row.cell_len <= inner + 1), edge[3] * (row.cell_len <= inner)) for row in rows]
    lines = [
        Text.assemble(edge[0], fitted(Text(corner, "bold"), inner, fill=edge[1]), edge[2]),
        *(Text.assemble(left, (row.plain, "bold"), right) for row, (left, right) in zip(rows, sides, strict=True)),
        Text(edge[4] + edge[1] * inner + edge[5]),
    ]
    for line in lines:
        line.style = paint
    return lines
