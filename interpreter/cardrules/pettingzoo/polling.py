"""Whom to ask next when several seats may move and there is no clock."""

from collections.abc import Callable, Sequence

from ...engine.game import Game
from ...engine.moves import Move


def by_lot(seats: Sequence[int], random: Callable[[], float]) -> list[int]:
    lots = {seat: random() for seat in sorted(seats)}
    return sorted(lots, key=lots.__getitem__)


def polling_order(game: Game, declined: dict[int, list[Move]], random: Callable[[], float]) -> list[int]:
    """As at an untimed table: races go by lot, and those who may cut in are asked before a lone player on turn.

    `declined` holds the moves that seats let go by. They are not offered the same again, unless all have declined.
    """
    must = game.must_move
    seats = [seat for seat in game.to_move if seat in must or declined.get(seat) != game.moves(seat)]
    if not seats:
        declined.clear()
    order = by_lot(seats or game.to_move, random)
    is_race = len(must) > 1 or (game.question is not None and game.question.silence is not None)
    return order if is_race else sorted(order, key=must.__contains__)
