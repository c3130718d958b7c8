"""The help that someone gets who plays alone against bots."""

from collections import Counter
from random import Random

from ..bots import make_bot
from ..bots.kinds import DEFAULT_KIND
from ..engine.game import Game
from ..engine.moves import Move
from .table import ask

_OPINIONS = 15


def suggestion(game: Game, seat: int) -> Move | None:
    """The default bot's usual choice: asked once, it would make its odd mistake."""
    bot, random = make_bot(DEFAULT_KIND, game.rules), Random(0)
    return Counter(ask(bot, game, seat, random) for _ in range(_OPINIONS)).most_common(1)[0][0]


def taken_back(game: Game, seat: int) -> Game | None:
    """The game just before the seat's last move, if it has made one.

    Keeping still in a race is no move, and cards that a screen lets one pick together are one move.
    """
    silences = {question.silence for question in game.rules.model.questions.values()}
    own = [(at, move.rule) for at, (mover, move) in enumerate(game.history) if mover == seat]
    own = [(at, rule) for at, rule in own if rule not in silences]
    if not own:
        return None
    start, last = own.pop()
    if own and (look := game.rules.theme.look("moves", picked := own[-1][1])).pick and last in (picked, look.then):
        for at, rule in own[::-1][: look.pick[1] - (last == picked)]:
            if rule != picked:
                break
            start = at
    return game.rewound(start)
