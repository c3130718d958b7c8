"""A key, a value or a comment, at its place in a text."""

from typing import Literal, NamedTuple

from ..read.shapes import Shape


class Piece(NamedTuple):
    """`shape` is a key's surroundings, or what a value should be; None where nothing is known."""

    role: Literal["key", "value", "comment"]
    start: int
    end: int
    path: tuple[str, ...] = ()  # the keys above it
    shape: Shape | None = None


def piece_at(pieces: list[Piece], offset: int) -> Piece | None:
    return next((piece for piece in pieces if piece.start <= offset <= piece.end), None)
