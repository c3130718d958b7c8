"""Draws cards from the theme, in sizes from a named picture down to one line."""

from collections import Counter
from enum import IntEnum
from functools import cache

from rich.cells import cell_len
from rich.text import Text

from cardrules_dsl.colours import needs_dark_ink, rgb

from ...table.protocol import CardView, Scene, ValueView
from ..describe import Describer
from .blocks import Block, fitted, in_the_middle, wrapped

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
_CLOSE_UP = 22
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
    def __init__(self, describer: Describer) -> None:
        self.describer = describer
        self.theme = theme = describer.theme
        faces = theme.faces.values()
        # A deck with no colours but these is printed in ink on white, like the usual one.
        self._is_inked = {face.colour for face in faces} <= {"red", "black", ""}
        has_pictures = any(face.picture for face in faces)
        self._sign = min(_WIDEST_SIGN, max([3, *(cell_len(sign) for f in faces for sign in (f.symbol, f.badge))]))
        # Cards with pictures or text, and those that their signs would not tell apart, are drawn with their names.
        alike = Counter((face.symbol, face.badge, face.picture) for face in faces)
        too_long = any(cell_len(face.symbol) > _WIDEST_SIGN for face in faces)
        self._signs_fail = too_long or max(alike.values(), default=1) > 1
        self._needs_names = self._signs_fail or has_pictures or any(face.is_detailed for face in faces)
        self._names_fit_a_line = not has_pictures and all(cell_len(face.name) <= _NAME_WIDTH + 2 for face in faces)
        self.largest = Size.NAMED if self._needs_names else Size.LARGE
        self._back, self._face, self.gap = cache(self._draw_back), cache(self._draw_face), cache(self._draw_gap)

    def allows(self, size: Size) -> bool:
        if not self._needs_names:
            return size <= self.largest
        return size in (Size.NAMED, Size.CHIP) or (size == Size.SMALL and self._names_fit_a_line)

    def at_most(self, size: Size) -> Size:
        return max(each for each in Size if self.allows(each) and self._rank(each) <= self._rank(size))

    def _rank(self, size: Size) -> int:
        """Cards that need their names have only one tall size."""
        return size.height if self._needs_names else size

    def paint(self, colour: str) -> str:
        if own := rgb(colour):
            return f"color({16 if needs_dark_ink(own) else 231}) on #{bytes(own).hex()}"
        if self._is_inked or colour not in _PAINT:
            return f"color({160 if colour == 'red' else 16}) on color(231)"
        paper, ink = _PAINT[colour]
        return f"color({ink}) on color({paper})"

    def width(self, size: Size) -> int:
        is_named = size == Size.NAMED or (size == Size.SMALL and self._needs_names and self._names_fit_a_line)
        return 2 + max(self._sign, _NAME_WIDTH if is_named else 5 if size == Size.LARGE else 0)

    def draw(self, card: CardView, size: Size, chosen: bool = False) -> Block:
        """A card's other side is drawn with a dotted edge."""
        if not card["face"]:
            return self._back(size, card.get("back", ""))
        foot = "/".join(number for _, number in self.describer.numbers(card))
        return self._face(card["face"], size, _DOUBLE if chosen else _LIGHT if card["id"] else _DOTTED, foot)

    def _draw_face(self, card: str, size: Size, edge: str, foot: str) -> Block:
        face = self.theme.faces[card]
        paint, inner = self.paint(face.colour), self.width(size) - 2
        if size == Size.CHIP:
            signs = [] if self._signs_fail else [face.badge, face.symbol]
            name = [face.name] * (self._needs_names and face.name not in signs)
            words = " ".join(filter(None, [*signs, *name, foot and f"({foot})"]))
            return [Text(f"‹{words}›" if edge == _DOTTED else f"[{words}]", f"bold {paint}")]
        if size == Size.SMALL and not (self._needs_names and self._names_fit_a_line):
            return _framed([fitted(face.symbol, inner, "centre")], inner, edge, paint, face.badge)
        if size in (Size.SMALL, Size.NAMED):
            name, high = [face.name] if size == Size.SMALL else _name_lines(face.name, inner), size.height - 2
            lines = [face.picture, *name] if face.picture and len(name) < 3 else name
            is_needless = face.symbol.casefold() == face.name.casefold() and not face.has_short_symbol
            corner = "" if is_needless or (self._signs_fail and cell_len(face.symbol) > 3) else face.symbol
            shown = in_the_middle([*map(Text, lines[:high])], high)
            rows = [fitted(row, max(inner, row.cell_len), "centre") for row in shown]
            return _framed(rows, inner, edge, paint, " ".join(filter(None, [face.badge, corner])), foot)
        rows = [fitted(face.badge, inner), fitted(face.symbol, inner, "centre"), fitted(face.badge, inner, "right")]
        return _framed(rows, inner, edge, paint)

    def key(self, scene: Scene) -> str:
        """What the numbers on the cards in sight stand for, by the card that has the most, and what their signs do."""
        cards, word = [card for zone in scene["zones"] for card in zone["cards"]], self.describer.word
        labels = "/".join(label for label, _ in max(map(self.describer.numbers, cards), key=len, default=()))
        parts = [f"({labels})"] * bool(labels) + [f"* {word('changed')}"] * any("changed" in card for card in cards)
        parts += [word("back-shows", card="‹…›")] * any(card["face"] and not card["id"] for card in cards)
        return "".join(f" {part} ──" for part in parts)

    def close_up(self, card: CardView) -> Block:
        """With all that the card has to say."""
        face, describer = self.theme.faces[card["face"] or ""], self.describer
        parts = [face.picture, describer.name(card), *describer.details(card), face.flavour, *describer.marks(card)]
        lines = [line for part in parts if part for line in ("", *wrapped(part, _CLOSE_UP - 2))]
        rows = [fitted(line, _CLOSE_UP, "centre") for line in (*lines, "")]
        corner = "" if self._signs_fail else f"{face.badge} {face.symbol}".strip()
        return _framed(rows, _CLOSE_UP, _LIGHT, self.paint(face.colour), corner, corner)

    def marks(self, card: CardView) -> list[str]:
        """Each as short as it can be: values by their signs."""
        return [*map(self._mark, card.get("marks", ()))]

    def _mark(self, mark: ValueView) -> str:
        if not isinstance(mark["value"], list):
            return mark["label"] if mark["value"] is True else mark["text"]
        signs = [self.value_sign(str(value)) for value in mark["value"]]
        return ("" if all(len(sign) == 1 for sign in signs) else ",").join(signs)

    def value_sign(self, value: str) -> str:
        """Its symbol, or as many letters as tell it from the others of its set."""
        name = self.theme.name("values", value)
        if symbol := self.theme.look("values", value).symbol:
            return self.theme.text(symbol)
        among = next((values for values in self.theme.model.values.values() if value in values), ())
        others = [self.theme.name("values", other) for other in among if other != value]
        unique = (
            name[:end] for end in range(1, len(name)) if not any(other.startswith(name[:end]) for other in others)
        )
        return next(unique, name) if among and not name.isdecimal() else name

    def _draw_back(self, size: Size, back: str) -> Block:
        """A back of a card's own has its colour and its sign."""
        look, inner = self.theme.model.groups[back].back if back else None, self.width(size) - 2
        paint, sign = self.paint(look.colour) if look and look.colour else _BACK, self.describer.back_sign(back)
        if size == Size.CHIP:
            return [Text(f"[{sign:░^3}]", paint)]
        rows = in_the_middle([Text(sign)], size.height - 2)
        return _framed([fitted(row, inner, "centre", "░") for row in rows], inner, _LIGHT, paint)

    def _draw_gap(self, size: Size, sign: str = "") -> Block:
        """Where a card could lie. `sign` says what belongs there."""
        if size == Size.CHIP:
            return [Text(f"[{sign:^3}]", "dim")]
        inner = self.width(size) - 2
        return _framed(
            [fitted(row, inner, "centre") for row in in_the_middle([Text(sign)], size.height - 2)],
            inner,
            _DOTTED,
            "dim",
        )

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


def _framed(rows: Block, inner: int, edge: str, paint: str, corner: str = "", foot: str = "") -> Block:
    sides = [(edge[3] * (row.cell_len <= inner + 1), edge[3] * (row.cell_len <= inner)) for row in rows]
    lines = [
        Text.assemble(edge[0], fitted(Text(corner, "bold"), inner, fill=edge[1]), edge[2]),
        *(Text.assemble(left, (row.plain, "bold"), right) for row, (left, right) in zip(rows, sides, strict=True)),
        Text.assemble(edge[4], fitted(Text(foot, "bold"), inner, "right", edge[1]), edge[5]),
    ]
    for line in lines:
        line.style = paint
    return lines
