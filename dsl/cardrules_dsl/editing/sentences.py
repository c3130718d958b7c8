"""The words of a value, and what the grammar makes of them so far."""

import re
from collections.abc import Iterator

from ..syntax.lexer import Word, words
from ..syntax.parser import SentenceParser, keywords
from .outline import is_sentence, leaf_of
from .pieces import Piece

_GAP = re.compile(r"\{([^{}\n]*)\}?")


def stretches(text: str, piece: Piece) -> Iterator[tuple[str, int, int]]:
    """The parts of a value that are in the rule language, each with where the grammar starts to read it."""
    leaf, start, end = leaf_of(piece.shape), piece.start, piece.end
    if leaf and is_sentence(leaf):
        written = text[start:end].rstrip()
        if len(written) > 1 and written[0] == written[-1] in "\"'" and written.count(written[0]) == 2:
            start, end = start + 1, start + len(written) - 1
        yield leaf.kind, start, end
    elif leaf and leaf.kind == "template":
        yield from (("expression", *gap.span(1)) for gap in _GAP.finditer(text, start, end))


def read(text: str, kind: str, start: int, end: int) -> tuple[list[tuple[Word, bool]], SentenceParser | None]:
    """Each word with whether it is a keyword there, and the reading after them, unless one did not fit."""
    reading, is_lost, marked = SentenceParser(kind), False, []
    for word in words(text, start, end):
        keyword = keywords().get(word.text) if word.kind in ("NAME", "SIGN") else None
        is_name = word.kind == "NAME" and text[word.end : word.end + 1] in ("(", "'", "’") and word.text != "not"
        if keyword and not is_lost and word.kind == "NAME" and reading.accepts("NAME"):
            keyword = keyword if reading.accepts(keyword) and not is_name else None
        is_lost = is_lost or not reading.feed(keyword or word.kind, word)
        marked.append((word, bool(keyword) and word.kind == "NAME"))
    return marked, None if is_lost else reading


def keywords_next(reading: SentenceParser) -> list[str]:
    return [text for text, name in keywords().items() if text.isalpha() and reading.accepts(name)]
