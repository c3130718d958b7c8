"""What each person at the terminal has been told so far."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, islice
from typing import Any, NamedTuple

from cardrules_dsl.names import printable

from ..engine.game import Game

Event = dict[str, Any]


class Item(NamedTuple):
    """`kind` is an event's type, or `trace`. `batch` counts the moves that have been reported."""

    text: str
    kind: str
    batch: int
    private: bool = False


def _by_move(past: list[Item]) -> list[Item]:
    """A past that was read in one go, in batches as it happened. Its trace can no longer be put in its place."""
    told = [item for item in past if item.kind != "trace"]
    batches = accumulate((item.kind == "move" for item in told), initial=-len(told))
    return [item._replace(batch=batch) for item, batch in zip(told, islice(batches, 1, None), strict=True)]


class News:
    """Lists by seat, and under None for an onlooker. `latest` holds the events of the last move, minor ones too."""

    def __init__(self, game: Game, people: Sequence[int], traced: bool = False) -> None:
        self.game = game
        self.items: dict[int | None, list[Item]] = {viewer: [] for viewer in (None, *people)}
        self.latest: dict[int | None, list[Event]] = {}
        self.batch = 0
        self._read = dict.fromkeys(self.items, 0)
        self._tracer = None
        if traced:
            from ..author.trace import Tracer

            self._tracer = Tracer(game)
        self.catch_up()
        if game.history:
            self.items = {viewer: _by_move(items) for viewer, items in self.items.items()}

    def catch_up(self) -> None:
        self.latest = {viewer: self.game.events(viewer, read) for viewer, read in self._read.items()}
        trace = self._tracer.new_lines() if self._tracer else []
        self.batch += bool(trace) or any(not event["minor"] for events in self.latest.values() for event in events)
        public = Counter(event["text"] for event in self.latest[None])
        unseen = {event["seat"] for event in self.latest[None] if event["type"] == "move" and event["args"] is None}
        for viewer, events in self.latest.items():
            self._read[viewer] += len(events)
            # A secret move is no news to whoever made it.
            told = (event["text"] for event in events if event["type"] != "move" or event["seat"] not in unseen)
            own = Counter(told) - public
            self.items[viewer] += [
                Item(printable(event["text"]), event["type"], self.batch, event["text"] in own)
                for event in events
                if not event["minor"]
            ]
            self.items[viewer] += [Item(printable(line), "trace", self.batch) for line in trace]

    def secrets(self, seat: int, start: int) -> list[Item]:
        """What only this seat was told, from its item number `start` on."""
        return [item for item in self.items[seat][start:] if item.private]
