"""What may be typed at a place in a text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..diagnostics import Diagnostic
from ..names import Meant, is_letter
from ..read.shapes import Later, Named, Record, Shape
from .glossary import Glossary, Meaning
from .meanings import NAMES_FILES, key_meaning, keyword
from .outline import leaf_of, outline
from .pieces import Piece, piece_at
from .sentences import keywords_next, read, stretches

MOST = 40
_STAND_IN = "x"  # so that there is something to find where nothing has been typed yet
_VALUES = (
    *("choice", "zone", "variable", "die", "term", "option", "built in"),
    *("value", "group", "attribute", "phase", "deck", "card"),
)
_AFTER = {
    **dict.fromkeys(("'s", "your"), ("zone", "variable", "die", "attribute", "term")),
    **dict.fromkeys(("say", "because"), ("text",)),
    "begin": ("phase",),
    "announce": ("event",),
    "roll": ("die",),
    **dict.fromkeys(("enter", "enters", "leaves"), ("zone",)),
    **dict.fromkeys(("before", "after", "except", "can", "cannot"), ("move",)),
}
_UNDER_KEY = {"answers": "move", "silence": "move", "move": "move", "then": "move", "during": "phase"}
_UNDER_KEY |= {"works-in": "zone", "groups": "term", "track": "option"}
_NAMED_UNDER = {"options": "option", "zones": "zone", "variables": "variable", "moves": "move", "values": "value"}
_NAMED_UNDER |= {"groups": "group", "cards": "card"}
_MOMENTS = [f"{part} {verb}" for part in ("turn", "round") for verb in ("starts", "ends")]
_MOMENTS += [f"{which} {verb}" for which in ("a card", "this") for verb in ("enters", "leaves")]
_NAMED_HERE = re.compile(r"\b(?:let|pick|for each|chooses?(?: [\d.]+)?) ([^\W\d][\w-]*) (?:be|at|in|from)\b")


class Completions(NamedTuple):
    """Each would take the place of the text from `start` to the cursor."""

    start: int
    options: list[Meaning]


def completions(text: str, offset: int, root: Shape, glossary: Glossary) -> Completions:
    start = offset
    while start and (is_letter(text[start - 1]) or text[start - 1] == "-"):
        start -= 1
    marked = text[:offset] + _STAND_IN + text[offset:]
    pieces = outline(marked, root)
    piece = piece_at(pieces, offset + 1)
    if piece is None or piece.role == "comment":
        return Completions(offset, [])
    typed = text[start:offset].casefold()
    options = {each.word: each for each in reversed(list(_options(marked, start, piece, pieces, glossary)))}
    fitting = [each for each in reversed(options.values()) if typed in each.word.casefold()]
    fitting = [each for each in fitting if f"-{each.word.casefold()}".find(f"-{typed}") >= 0]
    return Completions(start, sorted(fitting, key=lambda each: not each.word.casefold().startswith(typed))[:MOST])


def fix_of(fault: Diagnostic) -> str | None:
    """The word to write over the fault's span."""
    written = fault.span.text
    is_one_word = bool(written) and all(is_letter(char) or char == "-" for char in written)
    return fault.suggestion.word if is_one_word and isinstance(fault.suggestion, Meant) else None


def _options(text: str, start: int, piece: Piece, pieces: list[Piece], glossary: Glossary) -> Iterable[Meaning]:
    shape, before = piece.shape, text[piece.start : start]
    starts_line = not text[text.rfind("\n", 0, piece.start) + 1 : piece.start].strip()
    if piece.path[-1:] == ("remove",) or (isinstance(shape, Named) and isinstance(shape.item, Later)):
        return glossary.rules_under(before)
    if (piece.role == "key" or starts_line) and not before and isinstance(shape, Record):
        given = {text[each.start : each.end] for each in pieces if each.role == "key" and each.path == piece.path}
        fields = (key_meaning(name, field) for name, field in shape.fields.items() if name not in given)
        return fields
    if piece.path[:1] == ("faces",) or (piece.path[:1] == ("decks",) and len(piece.path) == 2):
        return glossary.of_kinds("card", "group")
    if piece.role == "key" and piece.path[-1:] == ("gives",):
        return glossary.of_kinds("attribute", "term")
    if (piece.role == "key" or starts_line) and isinstance(shape, Named) and not shape.short:
        is_known = piece.path == ("options",) or piece.path[0] == "theme"
        return glossary.of_kinds(_NAMED_UNDER.get(piece.path[-1], "")) if is_known and not before else []
    if piece.role == "key":
        return []
    if len(piece.path) == 1 and piece.path[0] in NAMES_FILES:
        kinds = {"with": ["house rule"], "include": ["part", "card list"]}.get(piece.path[0], ["game"])
        return [file for file in glossary.files if file.kind in kinds]
    for kind, begin, end in stretches(text, piece):
        if begin <= start < end:
            first = next(each.start for each in pieces if each.role == "value" and each.path == piece.path)
            named = [Meaning(name, "name", "Named above.") for name in _NAMED_HERE.findall(text, first, start)]
            named += _parameters(piece, glossary)
            return _in_sentence(text, kind, begin, start, glossary, named)
    leaf = leaf_of(shape)
    if leaf and (fixed := leaf.one_of or ("true", "false") * (leaf.kind == "flag")):
        return [Meaning(word, "value", leaf.doc) for word in fixed]
    return glossary.of_kinds(_UNDER_KEY.get(piece.path[-1], "")) if piece.path else []


def _parameters(piece: Piece, glossary: Glossary) -> list[Meaning]:
    rules = glossary.of_kinds("step", "term") if piece.path[:1] in (("steps",), ("terms",)) else []
    names = (
        name for rule in rules if (rule.word,) == piece.path[1:2] for name in re.findall(r"[\w-]+", rule.example)[1:]
    )
    return [Meaning(name, "name", "What this rule is given.") for name in names]


def _in_sentence(
    text: str, kind: str, begin: int, start: int, glossary: Glossary, named: list[Meaning]
) -> list[Meaning]:
    marked, reading = read(text, kind, begin, start, goes_on=True)
    said = [word.text for word, _ in marked]
    if sum(word.count('"') for word in said) % 2:
        return []
    keywords = [keyword(word) for word in keywords_next(reading)] if reading else []
    if kind == "effects" and said and not any(is_keyword for _, is_keyword in marked):  # it may name a player
        keywords += map(keyword, ("chooses", "may"))
    if reading and not reading.accepts("NAME"):
        return keywords
    last = said[-1] if said else ":"
    if last == ":" and kind == "effects":
        return [*keywords, *glossary.of_kinds("step"), *named, *glossary.names["player"]]
    if not said and kind == "moment":
        moments = [Meaning(moment, "moment", keyword(moment.split()[-1]).text) for moment in _MOMENTS]
        return [*keywords, *moments, *glossary.of_kinds("event", "phase", "question", "zone")]
    kinds = ("question",) if last == "to" and "ask" in said else _AFTER.get(last, _VALUES)
    names = [meaning for kind in kinds for meaning in glossary.of_kinds(kind)]
    built_in = [*glossary.names["score"], *glossary.names["deck"]] * (last in ("'s", "your"))
    return [*named * (kinds is _VALUES), *names, *built_in, *keywords]
