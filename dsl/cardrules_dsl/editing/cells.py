"""The outline of a card list: its headings are keys, and each cell is a value whose shape its column gives."""

import re
from collections.abc import Iterator

from ..diagnostics import RuleError, Source
from ..read.card_list import as_name
from ..read.shapes import Leaf, Record
from ..read.spreadsheet import headings_and_rows
from .pieces import Piece

_COLOUR = Leaf("colour", "The card's colour: a name such as green, or hex such as #3f7d3a.")
_COLUMNS = {
    "name": Leaf("text", "What the card is called. Rules write it in small letters, with hyphens for spaces."),
    "id": Leaf("name", "What rules call the card, if not by its name."),
    "copies": Leaf("expression", "How many of the card the deck holds."),
    "text": Leaf("text", "What is printed on the card."),
    "picture": Leaf("text", "An emoji, or a PNG, JPEG, WebP or SVG file in or below this list's folder."),
    "colour": _COLOUR,
    "color": _COLOUR,
}
_EFFECTS = Leaf("effects", "What happens when this move is made with the card. Put ; between effects.")
_OTHER = Leaf("value", "A number or an attribute of your own. Rules ask for it by its heading, as in card's cost.")
_ONE_EFFECT = re.compile(r'(?:[^;\n"]|""[^"\n]*""|")+')

CARD_LIST = Record({**_COLUMNS})


def cells(text: str) -> Iterator[Piece]:
    """As far as the rows can be told apart."""
    if not (found := headings_and_rows(Source("", text), "name")):
        return
    top, rows = found
    names = [None if cell.text.startswith("#") else as_name(cell.text) for cell in top.cells]
    shapes = [_COLUMNS.get(name, _EFFECTS if name.startswith("on-") else _OTHER) if name else None for name in names]
    for cell, shape in zip(top.cells, shapes, strict=True):
        start, end = cell.span.start, cell.span.end
        yield Piece("key", start, end, (), Record({cell.text: shape})) if shape else Piece("comment", start, end)
    try:
        for row in rows:
            for cell, heading, shape in zip(row.cells, top.cells, shapes, strict=False):
                whole = cell.span.start, cell.span.end
                for start, end in (
                    map(re.Match.span, _ONE_EFFECT.finditer(text, *whole)) if shape is _EFFECTS else [whole]
                ):
                    yield Piece("value" if shape else "comment", start, end, ("cards", heading.text), shape)
    except RuleError:
        return
