"""How everyone plays in a play-out: by the rule file's hints, much as the hinted bot does."""

from collections.abc import Sequence

from ...compile.actions import Move
from ...engine.game import Game

_EVEN = 50  # the chance in 100 of an optional move that has none
_NO_SLIP = 49.9


def hinted_move(game: Game, seat: int, moves: Sequence[Move], must: bool, roll: float) -> Move | None:
    """One roll from 0 to 1 decides everything, so that the play-outs of different moves stay in step."""
    best = _best(game, seat, moves, must, roll * 1024 % 1 * 100)
    return best[int(roll * len(best))] if best else None


def usual_moves(game: Game, seat: int, must: bool) -> list[Move | None]:
    """What the hints mostly do: the equally best moves, or None to let the chance go by."""
    return [*_best(game, seat, game.moves(seat), must, _NO_SLIP)] or [None]


def _best(game: Game, seat: int, moves: Sequence[Move], must: bool, roll: float) -> list[Move]:
    """A move whose chance came up beats one with no chance, which beats one whose chance did not."""
    best: list[Move] = []
    highest = (0 if must else 1, -(1 << 62))
    for move in moves:
        worth, chance = game.advice(seat, move)
        rank = (int(must or roll < _EVEN) if chance is None else 2 * (roll < chance), worth)
        if rank > highest:
            best, highest = [move], rank
        elif rank == highest:
            best.append(move)
    return best
