"""Says what each stretch of a text is, so that an editor can colour it."""

from collections.abc import Iterator

from ..read.shapes import Record, Shape
from .glossary import Glossary
from .outline import is_sentence, leaf_of, outline
from .pieces import Piece
from .sentences import read, stretches

_BY_KIND = {"built in": "function", "value": "value", "card": "value", "group": "value", "deck": "value", "choice": ""}


def colours(text: str, root: Shape, glossary: Glossary) -> Iterator[tuple[int, int, str]]:
    """In order: comment, key, title (a name that the author gives), prose, keyword, function, name or value."""
    for piece in outline(text, root):
        if piece.role == "comment":
            yield piece.start, piece.end, "comment"
        elif piece.role == "key":
            yield piece.start, piece.end, "key" if isinstance(piece.shape, Record) else "title"
        elif leaf := leaf_of(piece.shape):
            yield from _value(text, piece, glossary, "prose" if leaf.kind in ("text", "template") else "value")


def _value(text: str, piece: Piece, glossary: Glossary, between: str) -> Iterator[tuple[int, int, str]]:
    at, is_code = piece.start, is_sentence(piece.shape)
    for kind, start, end in stretches(text, piece):
        if not is_code:
            yield at, start, between
        at = end
        for word, is_keyword in read(text, kind, start, end)[0]:
            meanings = glossary.names.get(word.text) if word.kind == "NAME" else None
            named = _BY_KIND.get(meanings[0].kind, "name") if meanings and word.text != "player" else ""
            if colour := "keyword" if is_keyword else {"NUMBER": "value", "STRING": "prose"}.get(word.kind, named):
                yield word.start, word.end, colour
    if not is_code:
        yield at, piece.end, between
