"""Plays a game with no clock: races go by seeded reaction times, never by seat."""

from collections.abc import Callable, Sequence
from typing import Any

from ..bots import Bot, make_bots
from ..bots.kinds import DEFAULT_KIND
from ..bots.simple import USUAL_REACTION, SimpleBot
from ..engine.game import Game
from ..engine.moves import Move
from ..runtime.bots import GUEST
from .table import ask

MAX_MOVES = 100_000


def run(
    game: Game,
    bots: Bot | str | Sequence[Bot | str] = DEFAULT_KIND,
    max_moves: int = MAX_MOVES,
    on_move: Callable[[int, Move], object] | None = None,
) -> int:
    """Plays on until the game is over or `max_moves` more have been made, and gives the number made.

    `bots` is one bot or kind for all seats, or a list by seat.
    """
    seated = [lowered(bot, game) for bot in make_bots(bots, game.rules, game.players, plug_ins=True)]
    made = idle = attempt = 0
    while not game.over and made + idle < max_moves:
        if played := game.play_next(seated, attempt):
            made, attempt = made + 1, 0
            if on_move:
                on_move(*played)
        else:  # all may let their chance go by for ever
            idle, attempt = idle + 1, attempt + 1
    return made


def lowered(bot: Bot, game: Game) -> tuple[Any, ...]:
    """The bot as `runtime/bots.py` takes it."""
    if isinstance(bot, SimpleBot) and type(bot).choose is SimpleBot.choose:
        return bot.lowered_for(game.program)

    def choose(_state: Any, _menu: Any, seat: int, _must: bool, attempt: int) -> Any:
        move = ask(bot, game, seat, attempt=attempt)
        return game.action(seat, move) if move else 0

    return GUEST, round(1000 * getattr(bot, "reaction", USUAL_REACTION)), choose
