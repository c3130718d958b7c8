"""Explains the word at a place in a text."""

from ..read.shapes import Later, Named, Record, Shape, name_in_key
from ..syntax.lexer import words
from .glossary import Glossary, Meaning
from .outline import leaf_of, outline, under
from .phrases import KEYWORDS
from .pieces import Piece, piece_at
from .sentences import read, stretches

NAMES_FILES = ("extends", "include", "with", "for", "scenarios-for")


def meaning_at(text: str, offset: int, root: Shape, glossary: Glossary) -> Meaning | None:
    piece = piece_at(outline(text, root), offset)
    if piece is None or piece.role == "comment":
        return None
    written = text[piece.start : piece.end].strip("\"' ")
    if piece.role == "key":
        return _key(written, piece, glossary)
    if piece.path[-1:] == ("remove",):
        return _dotted(written, glossary)
    if len(piece.path) == 1 and piece.path[0] in NAMES_FILES:
        return next((file for file in glossary.files if file.word == written), None)
    for kind, start, end in stretches(text, piece):
        for word, is_keyword in read(text, kind, start, end)[0]:
            if word.kind == "NAME" and word.start <= offset <= word.end:
                return keyword(word.text) if is_keyword else _name(word.text, glossary)
    leaf = leaf_of(piece.shape)
    if leaf and leaf.kind in ("name", "value") and not leaf.one_of:
        for word in words(text, piece.start, piece.end):
            if word.start <= offset <= word.end and (meaning := _name(word.text, glossary)):
                return meaning
    doc = piece.shape and (piece.shape.doc or (leaf.doc if leaf else ""))
    return Meaning(piece.path[-1], "key", doc) if doc and piece.path else None


def keyword(word: str) -> Meaning:
    return Meaning(word, "word", *KEYWORDS.get(word, ("", "")))


def key_meaning(name: str, shape: Shape) -> Meaning:
    leaf = leaf_of(shape)
    return Meaning(name, "key", shape.doc or (leaf.doc if leaf else ""), ", ".join(leaf.one_of) if leaf else "")


def _key(written: str, piece: Piece, glossary: Glossary) -> Meaning | None:
    name = name_in_key(written)
    if isinstance(piece.shape, Record):
        return key_meaning(name, shape) if (shape := under(piece.shape, name)) else None
    if isinstance(piece.shape, Named) and isinstance(piece.shape.item, Later):
        return _dotted(name, glossary)
    return _dotted(".".join((*piece.path, name)), glossary) or _name(name, glossary)


def _dotted(path: str, glossary: Glossary) -> Meaning | None:
    return rule._replace(word=path) if (rule := glossary.rule(path)) else None


def _name(word: str, glossary: Glossary) -> Meaning | None:
    """A built-in function may have several forms."""
    first, *others = glossary.names.get(word, [None])
    forms = [each.example for each in (first, *others) if each and first and each.kind == first.kind]
    return first and first._replace(example="   ".join(dict.fromkeys(filter(None, forms))))
