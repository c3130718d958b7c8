"""Whom to ask next when several seats may move and there is no clock."""

from collections.abc import Callable
from typing import Any

from ..engine.game import Game


def next_polled(game: Game, declined: dict[int, list[Any]], random: Callable[[], float]) -> int:
    """As at an untimed table: races go by lot, and those who may cut in are asked before a lone player on turn.

    `declined` holds the chances that seats let go by. They are not offered the same again, unless all have declined.
    """
    must = game.must_move
    seats = [seat for seat in game.to_move if seat in must or declined.get(seat) != game.chances(seat)]
    if not seats:
        declined.clear()
    is_race = len(must) > 1 or (game.question is not None and game.question.silence is not None)
    return min(sorted(seats or game.to_move), key=lambda seat: (seat in must and not is_race, random()))
