"""Finds the keys, values and comments of a text, each with its shape. Unlike the YAML reader it never gives up."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..read.rule_file import GAME
from ..read.shapes import Later, Leaf, Many, Named, Record, Shape, name_in_key
from .cells import CARD_LIST, cells
from .pieces import Piece

_QUOTED = r""""(?:[^"\\\n]|\\.)*"?|'(?:[^'\n]|'')*'?"""
_LEAD = re.compile(r" *(?:- +)*")
_KEY = re.compile(r"""("[^"\n]*"|'[^'\n]*'|[^\s\[{"'#](?:[^:#\n]|(?<! )#|:(?=\S))*):(?= |$)""")
_ANCHOR = re.compile(r" *(?:&\S+ *)?")
_BLOCK = re.compile(r"[|>][-+\d]* *(?=#|$)")
_STRING = re.compile(_QUOTED)
_IN_BRACKETS = re.compile(rf"{_QUOTED}|[\[\]{{}},]|:(?= |$)|#.*|[^\s\[\]{{}},](?:[^\[\]{{}},:#\n]|:(?=\S)|(?<! )#)*")
_COMMENT = re.compile(r"(?:^|(?<= ))#")
_SENTENCES = ("expression", "effects", "moment")


def under(shape: Shape | None, key: str) -> Shape | None:
    """The shape of what stands under this key."""
    match shape:
        case Record():
            return shape.fields.get(key)
        case Named(item=Later()):  # `add` and `replace`, whose keys are dotted names
            return shape_of(key.split("."))
        case Named():
            return shape.item
        case Many():
            return shape.item if shape.pairs else under(shape.item, key)
    return None


def shape_of(path: list[str]) -> Shape | None:
    shape: Shape | None = GAME
    for key in path:
        shape = under(shape, key)
    return shape


def leaf_of(shape: Shape | None) -> Leaf | None:
    """What a lone value means here."""
    match shape:
        case Leaf():
            return shape
        case Many():
            return leaf_of(shape.item)
        case Record() | Named() if shape.short:
            return leaf_of(under(shape, shape.short))
    return None


def is_sentence(shape: Shape | None) -> bool:
    return (leaf := leaf_of(shape)) is not None and leaf.kind in _SENTENCES


class _Level(NamedTuple):
    indent: int
    path: tuple[str, ...]
    shape: Shape | None
    has_value: bool = False  # so that deeper lines go on with it

    def below(self, key: str, indent: int) -> "_Level":
        name = name_in_key(key.strip("\"'"))
        return _Level(indent, (*self.path, name), under(self.shape, name))


def outline(text: str, root: Shape) -> list[Piece]:
    if root is CARD_LIST:
        return list(cells(text))
    pieces: list[Piece] = []
    levels, start = [_Level(-1, (), root)], 0
    while start < len(text):
        end = _line_end(text, start)
        indent = len(line := text[start:end]) - len(line.lstrip(" "))
        if line.strip().startswith("#"):
            pieces.append(Piece("comment", start + indent, end))
        elif line.strip():
            # The items of a list may stand level with its key.
            while levels[-1].indent >= indent + line.startswith("- ", indent):
                levels.pop()
            if levels[-1].has_value:
                pieces += _plain(text, start + indent, end, levels[-1])
            else:
                end = _entry(text, start, end, levels, pieces)
        start = end + 1
    return pieces


def _line_end(text: str, at: int) -> int:
    return end if (end := text.find("\n", at)) >= 0 else len(text)


def _after(pattern: re.Pattern[str], text: str, at: int, end: int) -> int:
    return found.end() if (found := pattern.match(text, at, end)) else at


def _entry(text: str, start: int, end: int, levels: list[_Level], pieces: list[Piece]) -> int:
    """Reads one line, or more while a bracket is open. Gives the end of the last."""
    at, level = _after(_LEAD, text, start, end), levels[-1]
    if key := _KEY.match(text, at, end):
        pieces.append(Piece("key", at, key.end(1), level.path, level.shape))
        level = level.below(key[1], at - start)
        at = _after(_ANCHOR, text, key.end(), end)
        levels.append(level._replace(has_value=at < end and text[at] != "#"))
    if at == end:
        return end
    if text[at] == "{" or (text[at] == "[" and not (is_sentence(level.shape) and not isinstance(level.shape, Many))):
        return _bracketed(text, at, level, pieces)
    pieces += _plain(text, _after(_BLOCK, text, at, end), end, level)
    return end


def _plain(text: str, at: int, end: int, level: _Level) -> Iterator[Piece]:
    comment = _COMMENT.search(text, _after(_STRING, text, at, end), end)
    stop = comment.start() if comment else end
    if stop > at:
        yield Piece("value", at, stop, level.path, level.shape)
    if comment:
        yield Piece("comment", stop, end)


def _bracketed(text: str, at: int, level: _Level, pieces: list[Piece]) -> int:
    opened: list[tuple[str, _Level]] = []
    here, end = level, _line_end(text, at)
    while True:
        for found in _IN_BRACKETS.finditer(text, at, end):
            word = found[0]
            if word in ("{", "["):
                opened.append((word, here))
            elif word in ("}", "]", ","):
                here = opened[-1][1] if opened else here
                del opened[len(opened) - (word != ",") :]
            elif word.startswith("#"):
                pieces.append(Piece("comment", *found.span()))
            elif word != ":":
                is_key = bool(opened) and opened[-1] == ("{", here)
                pieces.append(Piece("key" if is_key else "value", *found.span(), here.path, here.shape))
                here = here.below(word, here.indent) if is_key else here
        following = text[end + 1 : _line_end(text, end + 1)]
        if not opened or len(following) - len(following.lstrip(" ")) <= max(level.indent, 0):
            return end
        at, end = end + 1, end + 1 + len(following)
