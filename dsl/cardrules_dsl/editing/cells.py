"""The outline of a card list: its headings are keys, and each cell is a value whose shape its column gives."""

import re
from collections.abc import Iterator

from ..diagnostics import RuleError, Source
from ..names import as_name
from ..read.headings import open_sheet, usual_kind
from ..read.shapes import Leaf, Record
from .pieces import Piece

_COLUMNS = {
    "name": Leaf("text", "What the card is called. Rules write it in small letters, with hyphens for spaces."),
    "id": Leaf("name", "What rules call the card, if not by its name."),
    "copies": Leaf("expression", "How many of the card the deck holds."),
    "text": Leaf("text", "What is printed on the card. It may hold the card's numbers, as in {damage}."),
    "flavour": Leaf("text", "A text in italics, which is no rule."),
    "picture": Leaf("text", "An emoji, or a picture file in or below this list's folder."),
    "colour": Leaf("colour", "The card's colour: a name such as green, or hex such as #3f7d3a."),
    "on": Leaf("effects", "What happens when this move is made with the card. Put ; between effects."),
    "when": Leaf("moment", "The moment at which the effects under 'do' happen."),
    "if": Leaf("expression", "The effects under 'do' happen only if this holds."),
    "do": Leaf("effects", "What happens at that moment. Put ; between effects."),
    "gives": Leaf("expression", "What the card gives while it lies, as in: attack 1 to your field"),
    "require": Leaf("expression", "What must be true for the card to be played."),
    "term": Leaf("expression", "What this term stands for with this card."),
}
_OTHER = Leaf("value", "A number or an attribute of your own. Rules ask for it by its heading, as in card's cost.")
_ONE_EFFECT = re.compile(r'(?:[^;\n"]|""[^"\n]*""|")+')

CARD_LIST = Record({**_COLUMNS})


def _shape(heading: str) -> Leaf | None:
    word, _, rest = as_name(heading).partition("-")
    kind = usual_kind(heading) or (
        "do" if word == "when" and rest else word.removesuffix("s") if word != "gives" else word
    )
    return None if kind == "left-out" or not heading else _COLUMNS.get(kind, _OTHER)


def cells(text: str) -> Iterator[Piece]:
    """Nothing, while the rows cannot be told apart."""
    try:
        sheet = open_sheet("cards.csv", Source("", text))
    except RuleError:
        return
    headings = [sheet.typed(sheet.top, at) for row in sheet.rows[sheet.top :][:1] for at in range(len(row))]
    shapes = [*map(_shape, headings)]
    for row in range(sheet.top, len(sheet.rows)):
        for at, heading in enumerate(headings[: len(sheet.rows[row])]):
            _, start, end = sheet.cell(row, at).span
            if not (shape := shapes[at]):
                yield Piece("comment", start, end)
            elif row == sheet.top:
                yield Piece("key", start, end, (), Record({heading: shape}))
            else:
                found = [*map(re.Match.span, _ONE_EFFECT.finditer(text, start, end))] if shape.kind == "effects" else []
                yield from (Piece("value", *each, ("cards", heading), shape) for each in found or [(start, end)])
