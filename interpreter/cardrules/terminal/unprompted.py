"""Moves that a shared screen cannot offer, since the offer would show what a player holds."""

from cardrules_dsl.model import Model, Move


def is_call(move: Move) -> bool:
    """A move that nobody waits for and that needs no choice, so that one key can make it."""
    return bool(move.optional or move.out_of_turn) and not move.choices


def is_unprompted(move: Move) -> bool:
    return bool(move.out_of_turn) or (move.optional and bool(move.choices))


def has_unprompted_moves(model: Model) -> bool:
    return any(map(is_unprompted, model.moves.values()))
