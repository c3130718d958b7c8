"""One game at one terminal: who sits where, its save, and the help that a learner gets."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

from cardrules_dsl.diagnostics import usage_error

from ..bots import make_bot
from ..bots.kinds import DEFAULT_KIND, is_plug_in
from ..compile.actions import Move
from ..engine.game import Game
from ..engine.saves import SaveError
from ..table.table import ask
from .keeper import Keeper
from .news import News

Seats = list[str | None]  # each seat's kind of bot, or None for a person
SLOWNESS = (0.01, 20.0)
_OPINIONS = 15


def new_seats(game: Game, people: Sequence[int], kinds: Sequence[str]) -> Seats:
    free = [seat for seat in range(game.players) if seat not in people]
    if not kinds or len(kinds) > max(1, len(free)):
        raise usage_error("unknown-bot", f"There are {len(free)} seats for bots, but {len(kinds)} bots were named.")
    chosen = {seat: kinds[min(at, len(kinds) - 1)] for at, seat in enumerate(free)}
    return [chosen.get(seat) for seat in range(game.players)]


def saved_seats(game: Game, table: Mapping[str, Any], path: Path) -> Seats:
    """A game that was saved from Python has no seats, and gets one person."""
    seats = table.get("seats", [None, *[DEFAULT_KIND] * (game.players - 1)])
    fits = isinstance(seats, list) and len(seats) == game.players
    if not fits or not all(kind is None or isinstance(kind, str) for kind in seats):
        raise SaveError(f"{path}:1: the list of seats in this saved game is damaged.")
    return list(seats)


def check_built_in(seats: Seats) -> None:
    """A save may come from anyone, so it cannot name code to run."""
    for kind in filter(is_plug_in, filter(None, seats)):
        message = f"This game was played with the bot '{kind[:80]}', and a saved game may not start Python code."
        raise usage_error("unknown-bot", message, "To go on, name the bots again with --bots.")


def saved_slowness(table: Mapping[str, Any]) -> float:
    slowness = table.get("slowness")
    return slowness if isinstance(slowness, int | float) and SLOWNESS[0] <= slowness <= SLOWNESS[1] else 1.0


class Sitting:
    """`stored` is what an earlier table, perhaps a browser's, left in the save. It is kept."""

    def __init__(
        self,
        game: Game,
        seats: Seats,
        path: Path,
        slowness: float = 1.0,
        traced: bool = False,
        stored: Mapping[str, Any] = {},
    ) -> None:
        self.game = game
        self.people = [seat for seat, kind in enumerate(seats) if kind is None]
        self.bots = {at: make_bot(kind, game.rules, plug_ins=True) for at, kind in enumerate(seats) if kind is not None}
        self.slowness = slowness
        self.traced = traced
        # The one person at the table. With several, what is on show is only what an onlooker sees.
        self.alone = self.people[0] if len(self.people) == 1 else None
        model = game.rules.model
        sights = [zone.visible for zone in model.zones.values()] + [each.visible for each in model.variables.values()]
        self.hides_hands = len(self.people) > 1 and ("owner" in sights or "others" in sights)
        self.keeper = Keeper(path, game, {**stored, "seats": seats, "slowness": slowness}, sync=bool(self.people))
        self.news = News(game, self.people, traced)

    def record(self, seat: int, move: Move) -> None:
        self.keeper.keep(self.game, (seat, move))
        self.news.catch_up()

    def suggestion(self, seat: int) -> Move | None:
        """The default bot's usual choice: asked once, it would make its odd mistake."""
        bot, random = make_bot(DEFAULT_KIND, self.game.rules), Random(0)
        return Counter(ask(bot, self.game, seat, random) for _ in range(_OPINIONS)).most_common(1)[0][0]

    def take_back(self, seat: int) -> bool:
        """Goes back to just before the seat's last move. Keeping still in a race is no move to take back."""
        silences = {question.silence for question in self.game.rules.model.questions.values()}
        own = [at for at, (mover, move) in enumerate(self.game.history) if mover == seat and move.rule not in silences]
        if own:
            self.game = self.game.rewound(own[-1])
            self.keeper.keep(self.game)
            self.news = News(self.game, self.people, self.traced)
        return bool(own)
