"""Every key under `theme`."""

from ..colours import COLOURS
from ..words import DIRECTIONS, FORMS, WORDS, Wording, gaps_in
from ..words.retired import RETIRED
from .shapes import Leaf, Many, Named, Record, Shape

LAYOUTS = ("row", "stack", "hidden", "grid", "fan")

_NAME = Leaf("text", "What people see, and may type.")
_SYMBOL = Leaf("text", "A short sign for it.")
_COLOUR = Leaf("colour", "The colour in which it is drawn: a name, or a code in quotes such as '#e8a33d'.", COLOURS)
_PICTURE = Leaf("text", "An emoji, or a PNG, JPEG, WebP or SVG file in or below this file's folder.")
_FACE: dict[str, Shape] = {
    "name": Leaf("template", 'What people see, and may type. It may hold attributes: "{rank} of {suit}".'),
    "symbol": _SYMBOL,
    "picture": _PICTURE,
    "colour": _COLOUR,
    "texts": Named(Leaf("text"), "Further texts on the card, below its 'says'.", keys="text"),
    "flavour": Leaf("text", "A text in italics, which is no rule."),
    "shows": Named(Leaf("text"), "What stands on the card under each label, such as 'cost: X'.", keys="text"),
    "details": Leaf("flag", "Draw its 'says' and numbers. Cards known by a suit and a rank leave them out."),
}
BACK = Record({"picture": _PICTURE, "colour": _COLOUR, "symbol": _SYMBOL}, "The back of the cards.", short="picture")
_VARIABLE_LOOK = Record(
    {"name": _NAME, "track": Leaf("value", "Draw it as pegs on a track so long: a number or an option.")}, short="name"
)
_ZONE_LOOK = Record(
    {
        "name": _NAME,
        "layout": Leaf("name", "Spread out, in a pile, not drawn, in a grid, or in fanned columns.", LAYOUTS),
        "columns": Leaf("number", "How many places lie side by side in a grid."),
        "hide-empty": Leaf("flag", "Draw it only while it holds cards."),
        "groups": Leaf("name", "Lay a hand out by this attribute, or in the melds of which this term is true."),
    },
    short="name",
)
_MOVE_LOOK = Record(
    {
        "name": _NAME,
        "pick": Leaf("value", "Screens let a player pick so many cards (3, or 1..4), then make this move with each."),
        "then": Leaf("name", "The move that screens make after the cards of 'pick'."),
    },
    short="name",
)
_FORMS: dict[str, Shape] = {form: Leaf("template", f"For the numbers that count as '{form}'.") for form in FORMS}


def _word(english: Wording) -> Shape:
    doc = english if isinstance(english, str) else english["other"]
    return Record(_FORMS, doc, ("other",), "other") if gaps_in(english) else Leaf("template", doc)


_WORDS = Record(
    {name: Record(_FORMS, "No longer used.", ("other",), "other") for name in RETIRED}
    | {name: _word(english) for name, english in WORDS.items()},
    "Words that all games share.",
)
_LANGUAGE = Record(
    {
        "name": Leaf("text", "What the language calls itself."),
        "direction": Leaf("name", "Which way it is written.", tuple(DIRECTIONS)),
        "digits": Leaf("text", "Its digits from zero to nine, if not 0123456789."),
        "plurals": Record(
            {form: Many(Leaf("text"), "Numbers such as '1', '3..10' or 'ends in 2..4'.") for form in FORMS[:-1]},
            "Which numbers take which form. The first that fits counts, and the rest are 'other'.",
        ),
        "words": _WORDS,
        "texts": Named(
            Record(_FORMS, required=("other",), short="other"),
            "The game's names and sentences, each under what the rule file says.",
            keys="text",
        ),
    }
)
THEME = Record(
    {
        "values": Named(
            Record({"name": _NAME, "symbol": _SYMBOL, "colour": _COLOUR}, short="name"),
            "The look of attribute values, phases and other named values.",
            keys="value",
        ),
        "groups": Named(Record(_FACE, short="name"), "The look of every card in a group."),
        "cards": Named(Record(_FACE, short="name"), "The look of single cards.", keys="value"),
        "attributes": Named(
            Record(
                {
                    "name": _NAME,
                    "layout": Leaf("name", "Kept off the cards, or a word on those with 1.", ("hidden", "tick")),
                },
                short="name",
            ),
            "The look of the cards' numbers and attributes.",
        ),
        "back": BACK,
        "zones": Named(_ZONE_LOOK, "The look of zones."),
        "variables": Named(_VARIABLE_LOOK, "The variables and terms that screens show, each with its label."),
        "moves": Named(_MOVE_LOOK, "What moves are called, and how their cards are picked."),
        "words": _WORDS,
        "language": Leaf("name", "The code of the language in which this game is written; 'en' if left out."),
        "languages": Named(_LANGUAGE, "Translations, each under its language's code, such as 'de'."),
    },
    "Names, symbols and colours. A theme changes no rule.",
)
