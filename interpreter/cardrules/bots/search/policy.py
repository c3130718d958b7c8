"""How everyone plays in a play-out: by the rule file's hints, much as the hinted bot does."""

from collections.abc import Sequence

from ...engine.game import Game
from ...engine.moves import Move

_EVEN = 50  # the chance in 100 of an optional move that has none
_NO_SLIP = 49.9
_TIER = 1 << 50  # far above any worth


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
    advice, highest = game.advice, -_TIER // 2 if must else _TIER // 2
    unhinted = _TIER if must or roll < _EVEN else 0
    for move in moves:
        rank, chance = advice(seat, move)
        rank += unhinted if chance is None else 2 * _TIER * (roll < chance)
        if rank > highest:
            best, highest = [move], rank
        elif rank == highest:
            best.append(move)
    return best
