"""One game at one terminal: who sits where, its save, and the help that a learner gets."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import printable

from ..bots import make_bot
from ..bots.kinds import DEFAULT_KIND, is_plug_in
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.saves import SaveError
from ..table import learner
from ..table.picking import is_legal
from ..table.storage import start_keeping
from .news import News
from .reading import Reading, View

Seats = list[str | None]  # each seat's kind of bot, or None for a person
SLOWNESS = (0.01, 20.0)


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


def saved_language(game: Game, table: Mapping[str, Any]) -> str | None:
    code = table.get("language")
    return code if isinstance(code, str) and code in game.rules.theme.languages else None


class Sitting:
    """`stored` is what an earlier table, perhaps a browser's, left in the save that is resumed. It is kept.

    `in_line` holds the rest of the moves that a person made in one go, by picking several cards.
    """

    def __init__(
        self,
        game: Game,
        seats: Seats,
        path: Path,
        slowness: float = 1.0,
        traced: bool = False,
        stored: Mapping[str, Any] | None = None,
        language: str | None = None,
    ) -> None:
        self.game = game
        self.reading = Reading(game.rules, language)
        self.people = [seat for seat, kind in enumerate(seats) if kind is None]
        self.bots = {at: make_bot(kind, game.rules, plug_ins=True) for at, kind in enumerate(seats) if kind is not None}
        self.slowness = slowness
        self.traced = traced
        # The one person at the table. With several, what is on show is only what an onlooker sees.
        self.alone = self.people[0] if len(self.people) == 1 else None
        self.hides_hands = len(self.people) > 1 and self.reading.has_private_places
        self.in_line: dict[int, list[Move]] = {}
        table = {**(stored or {}), "seats": seats, "slowness": slowness, "language": language}
        self.keeper = start_keeping(path, game, table, sync=bool(self.people), may_copy=stored is not None)
        self.news = News(self.reading, game, self.people, traced)

    def view(self, seat: int | None) -> View:
        return self.reading.without_needless_marks(self.game.table_view(seat, self.reading.language))

    def label(self, seat: int, move: Move) -> str:
        return printable(self.game.label(move, self.reading.language, seat))

    def listed(self, seats: Iterable[int]) -> str:
        return self.reading.theme.language.listed(self.game.names[seat] for seat in seats)

    def record(self, seat: int, move: Move) -> None:
        self.keeper.add(self.game, seat, move)
        self.news.catch_up()

    def next_in_line(self, seat: int) -> Move | None:
        """Once one of them cannot be made, the rest are dropped."""
        moves = self.in_line.pop(seat, [])
        if not moves or not is_legal(self.game, seat, moves[0]):
            return None
        self.in_line[seat] = moves[1:]
        return moves[0]

    def suggestion(self, seat: int) -> Move | None:
        return learner.suggestion(self.game, seat) if seat in self.game.to_move else None

    def take_back(self, seat: int) -> bool:
        if earlier := learner.taken_back(self.game, seat):
            self.game, self.in_line = earlier, {}
            self.keeper.keep(self.game)
            self.news = News(self.reading, self.game, self.people, self.traced)
        return earlier is not None
