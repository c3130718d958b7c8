"""Sorts a seat's events into each move's point, which is told, and its bookkeeping, which the cards show."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardrules_dsl.model import Model, Move

Event = dict[str, Any]

_DEEDS_KEPT = 20
_POINTS = ("move", "say", "reverse", "teams", "round-ends", "game-ends")
_ROUND_CLOSERS = ("round-starts", "game-ends")


@dataclass(eq=False)
class Deed:
    """One move, one race or one deal, with all that came of it. `seats` are those who moved."""

    seats: list[int] = field(default_factory=list)
    is_race: bool = False
    events: list[Event] = field(default_factory=list)
    point: list[str] = field(default_factory=list)
    weight: int = 0

    @property
    def cards(self) -> list[str]:
        """Those that a rule showed."""
        return [card for event in self.events if event["type"] == "show" for card in event["cards"]]


@dataclass
class Entry:
    """A line of a round's sheet: something said, cards that were shown, or one rule's points by seat."""

    text: str = ""
    cards: list[str] = field(default_factory=list)
    zone: dict[str, Any] | None = None  # where the cards lay, if that is known
    points: dict[int, int] = field(default_factory=dict)
    rule: str | None = None
    lies_there: bool = False  # no card has left the zone since


@dataclass
class Sheet:
    """`gains` are the points of the whole round, and `totals` the scores after it, by seat."""

    headline: str
    entries: list[Entry]
    gains: list[int]
    totals: list[int]


def race_answers(model: Model) -> dict[str, Move]:
    """The moves that answer a race, by the word that names them in an event."""
    races = (question for question in model.questions.values() if question.silence)
    return {model.moves[rule].word: model.moves[rule] for race in races for rule in race.answers}


def race_settled(model: Model, events: Iterable[Event]) -> bool:
    """Whether somebody did more in these events than let a race go by."""
    answers = race_answers(model)
    return any(event["type"] == "move" and event["name"] in answers and not event["minor"] for event in events)


def by_weight(deeds: Sequence[Deed]) -> list[Deed]:
    """In the order in which to keep them when there is no room for all: the latest, then the weightiest."""
    return [*deeds[-1:], *sorted(deeds[-2::-1], key=lambda deed: -deed.weight)]


class Teller:
    """Give it all of a seat's events in order, in batches of whole moves. None is an onlooker.

    `sheet` is that of the latest round to end, and stays until the next one does.
    """

    def __init__(self, model: Model, names: Sequence[str], seat: int | None) -> None:
        self.names = names
        self.seat = seat
        self.sheet: Sheet | None = None
        self._answers = race_answers(model)
        # A screen makes these several at a time, and nobody else learns more from each than the cards show.
        self._parts = {model.moves[rule].word for rule, look in model.looks["moves"].items() if look.pick}
        self._parts &= {move.word for move in model.moves.values() if move.secret}
        self._deeds = [Deed()]
        self._scored: list[Event] = []  # in this round, before the latest deed
        self._totals = [0] * len(names)

    @property
    def deeds(self) -> list[Deed]:
        """Oldest first, from the seat's own last move on."""
        return [deed for deed in self._deeds if deed.point or deed.cards]

    def read(self, events: Iterable[Event]) -> None:
        for event in events:
            if event["type"] == "move" and not event.get("made"):
                self._begin(event)
            elif event["type"] == "score":
                self._totals[event["seat"]] = event["score"]
            if event["type"] in _ROUND_CLOSERS:
                self._close_round(event)
            self._deeds[-1].events.append(event)
        self._sum_up(self._deeds[-1])

    def _begin(self, move: Event) -> None:
        latest, is_answer = self._deeds[-1], move["name"] in self._answers
        if not (is_answer and latest.is_race and all(event["type"] == "move" for event in latest.events)):
            self._sum_up(latest)
            self._scored += [event for event in latest.events if event["type"] == "score"]
            self._deeds = [*self.deeds[-_DEEDS_KEPT:], Deed(is_race=is_answer)]
        if not move["minor"]:
            self._deeds[-1].seats.append(move["seat"])
            if move["seat"] == self.seat and move["name"] not in self._parts:
                del self._deeds[:-1]

    def _close_round(self, closer: Event) -> None:
        last = self._deeds[-1]
        if closer["type"] == "game-ends" or any(event["type"] == "round-ends" for event in last.events):
            self.sheet = self._sheet(last, closer)
        if closer["type"] == "round-starts":
            self._deeds, self._scored = [Deed()], []

    def _sum_up(self, deed: Deed) -> None:
        said = [event["text"] for event in deed.events if event["type"] == "say"]
        points = [event for event in deed.events if self._is_point(event, explained=bool(said))]
        told = [event["text"] for event in points if not self._repeats_my_score(event, points)]
        if deed.is_race:  # the verdict first, and the seat's own before the others'
            verdict = sorted(said, key=self._named_at) if len(deed.seats) > 1 else said
            told = [*verdict, *(line for line in told if line not in said), *([] if said else self._grounds(deed))]
        deed.point = list(dict.fromkeys(told))
        is_mine = any(map(self._is_named, said)) or (self.seat not in deed.seats and self._touches_me(deed))
        deed.weight = bool(said) + bool(deed.cards) + 2 * is_mine

    def _is_point(self, event: Event, explained: bool) -> bool:
        if event["type"] == "move":
            return not event["minor"] and event["name"] not in self._parts
        return event["type"] in _POINTS or (event["type"] == "score" and not explained)

    def _repeats_my_score(self, event: Event, events: Sequence[Event]) -> bool:
        """Where everyone gains alike, as in a co-operative game, one line says it."""
        if event["type"] != "score" or event["seat"] == (self.seat or 0):
            return False
        alike = {each["seat"] for each in events if each["type"] == "score" and each["score"] == event["score"]}
        return len(alike) == len(self.names)

    def _grounds(self, race: Deed) -> list[str]:
        """Where the rules give no verdict of their own, what they say of the answer must do."""
        made = (event["name"] for event in race.events if event["type"] == "move" and not event["minor"])
        says = (self._answers[word].says for word in made if word in self._answers)
        return [text for text in says if text] if any(event["type"] != "move" for event in race.events) else []

    def _is_named(self, line: str) -> bool:
        return self.seat is not None and self.names[self.seat] in line

    def _named_at(self, line: str) -> float:
        return line.index(self.names[self.seat or 0]) if self._is_named(line) else math.inf

    def _touches_me(self, deed: Deed) -> bool:
        zones = (event[end] for event in deed.events if event["type"] == "cards" for end in ("from", "to"))
        return self.seat is not None and any(zone["owner"] == self.seat for zone in zones)

    def _sheet(self, last: Deed, closer: Event) -> Sheet:
        earlier: dict[str | None, Entry] = {}
        for event in self._scored:
            _add(earlier.setdefault(event.get("rule"), _points_entry(event)), event)
        entries = [*earlier.values(), *_entries(last.events)]
        endings = [event for event in (*last.events, closer) if event["type"] in ("round-ends", "game-ends")]
        gains = [sum(entry.points.get(seat, 0) for entry in entries) for seat in range(len(self.names))]
        return Sheet(endings[-1]["text"], entries, gains, list(self._totals))


def _entries(events: Iterable[Event]) -> list[Entry]:
    entries: list[Entry] = []
    for event in events:
        if event["type"] == "say":
            entries.append(Entry(event["text"]))
        elif event["type"] == "show" and event["cards"]:
            zone = event.get("from")
            entries.append(Entry(cards=event["cards"], zone=zone, lies_there=zone is not None))
        elif event["type"] == "cards":
            for entry in entries:
                entry.lies_there &= entry.zone != event["from"]
        elif event["type"] == "score":
            if not (entries and entries[-1].points and entries[-1].rule == event.get("rule")):
                entries.append(_points_entry(event))
            _add(entries[-1], event)
    return entries


def _points_entry(score: Event) -> Entry:
    return Entry(score.get("why") or "", rule=score.get("rule"))


def _add(entry: Entry, score: Event) -> None:
    entry.points[score["seat"]] = entry.points.get(score["seat"], 0) + score["points"]
