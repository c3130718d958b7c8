"""The words of a value, and what the grammar makes of them so far."""

import re
from collections.abc import Iterator

from ..syntax.lexer import Word, words
from ..syntax.parser import SentenceParser, keywords
from .outline import is_sentence, leaf_of
from .pieces import Piece

_GAP = re.compile(r"\{([^{}\n]*)\}?")
# Lines are read one by one, so one that starts with such a word is given a line to follow.
_GOES_ON_FROM = {"else": ("if", "NAME", ":", "NAME", "_NEWLINE"), "or": ("either", ":", "NAME", "_NEWLINE")}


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


def read(
    text: str, kind: str, start: int, end: int, goes_on: bool = False
) -> tuple[list[tuple[Word, bool]], SentenceParser | None]:
    """Each word with whether it is a keyword there, and the reading after them, unless one did not fit."""
    sentence = words(text, start, end)
    reading, is_lost, marked = SentenceParser(kind), False, []
    whole = [*sentence, *[Word("NAME", "x", end + 1, end + 2)] * goes_on, Word("_NEWLINE", "", end, end)]
    for terminal in _GOES_ON_FROM.get(whole[0].text, ()) if kind == "effects" else ():
        reading.feed(keywords().get(terminal, terminal), whole[0])
    for index, word in enumerate(sentence):
        taken = None if is_lost else reading.take(whole, index)
        is_lost = taken is None
        marked.append((word, word.kind == "NAME" and word.text in keywords() and taken != "NAME"))
    return marked, None if is_lost else reading


def keywords_next(reading: SentenceParser) -> list[str]:
    return [text for text, name in keywords().items() if text.isalpha() and reading.accepts(name)]
