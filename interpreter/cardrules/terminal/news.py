"""What each person at the terminal has been told so far."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardrules_dsl.names import printable

from ..engine.game import Game
from ..table.telling import Deed, Event, Teller
from .reading import Reading


class Item(NamedTuple):
    """`kind` is an event's type, `trace`, or `why` for the rule behind the points that follow."""

    text: str
    kind: str
    private: bool = False


class News:
    """By seat, and under None for an onlooker. `items` are the whole story, and `latest` the last move's events.

    `closing` holds the deeds that led to the end of the latest round, which a teller forgets at the next deal.
    """

    def __init__(self, reading: Reading, game: Game, people: Sequence[int], traced: bool = False) -> None:
        self.reading = reading
        self.game = game
        self.items: dict[int | None, list[Item]] = {viewer: [] for viewer in (None, *people)}
        self.tellers = {viewer: Teller(reading.model, game.names, viewer) for viewer in self.items}
        self.latest: dict[int | None, list[Event]] = {}
        self.closing: dict[int | None, list[Deed]] = {}
        self._read = dict.fromkeys(self.items, 0)
        self._tracer = None
        if traced:
            from ..author.trace import Tracer

            self._tracer = Tracer(game)
            if game.history:  # the trace of a past that is read in one go cannot be put in its place
                self._tracer.new_lines()
        self.catch_up()

    def catch_up(self) -> None:
        language = self.reading.language
        self.latest = {viewer: self.game.story(viewer, read, language) for viewer, read in self._read.items()}
        trace = self._tracer.new_lines() if self._tracer else []
        public = Counter(event["text"] for event in self.latest[None])
        unseen = {event["seat"] for event in self.latest[None] if event["type"] == "move" and event["args"] is None}
        for viewer, events in self.latest.items():
            self._read[viewer] += len(events)
            # A secret move is no news to whoever made it.
            told = (event["text"] for event in events if event["type"] != "move" or event["seat"] not in unseen)
            own = Counter(told) - public
            for event, before in zip(events, [{}, *events], strict=False):
                is_by_move = (event.get("rule") or "").startswith("moves.")  # then the move has said it all
                if event.get("why") and event["why"] != before.get("why") and not is_by_move:
                    self.items[viewer].append(Item(printable(event["why"]), "why"))
                if not event["minor"]:
                    self.items[viewer].append(Item(printable(event["text"]), event["type"], event["text"] in own))
            self.items[viewer] += [Item(printable(line), "trace") for line in trace]
            self._tell(viewer, events)

    def _tell(self, viewer: int | None, events: list[Event]) -> None:
        teller = self.tellers[viewer]
        deal = next((at for at, event in enumerate(events) if event["type"] == "round-starts"), len(events))
        teller.read(events[:deal])
        self.closing[viewer] = teller.deeds
        if events[deal:]:
            teller.read(events[deal:])

    def secrets(self, seat: int, start: int) -> list[Item]:
        """What only this seat was told, from its item number `start` on."""
        return [item for item in self.items[seat][start:] if item.private]
