"""Plays a game with no clock: races go by seeded reaction times, never by seat."""

from collections.abc import Callable, Sequence

from ..bots import Bot, make_bots
from ..bots.kinds import DEFAULT_KIND
from ..compile.actions import Move
from ..engine.game import Game
from .table import UNTIMED, Table, ask

MAX_MOVES = 100_000


def run(
    game: Game,
    bots: Bot | str | Sequence[Bot | str] = DEFAULT_KIND,
    max_moves: int = MAX_MOVES,
    on_move: Callable[[int, Move], None] | None = None,
) -> int:
    """Plays on until the game is over or `max_moves` more have been made, and gives the number made.

    `bots` is one bot or kind for all seats, or a list by seat.
    """
    seated = make_bots(bots, game.rules, game.players, plug_ins=True)
    table = Table(game, dict(enumerate(seated)), UNTIMED, on_move=on_move)
    made = idle = 0
    now, stale = 0.0, False
    while not game.over and made + idle < max_moves:
        if len(game.to_move) == 1 and game.must_move:  # nothing to order
            seat = game.to_move[0]
            move = ask(seated[seat], game, seat, table.random)
            assert move
            game.play(seat, move)
            if on_move:
                on_move(seat, move)
            made, stale = made + 1, True
            continue
        if stale:
            table.restart(now)
            stale = False
        now = table.deadline() or now
        if table.advance(now):
            made += 1
        elif not game.must_move:  # all may let their chance go by for ever
            idle += 1
    return made
