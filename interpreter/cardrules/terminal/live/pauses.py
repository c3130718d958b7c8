"""One move can play a card, sweep the trick and deal again. A pause shows the table from before the sweep."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Literal

from ...table.telling import Deed, Event, Sheet
from ..news import News
from ..reading import Place, Reading, View, spots, where

_GLANCE = 1.6
_PER_SHOWN_CARD = 0.25
_LONGEST = 5.0


@dataclass(eq=False)
class Pause:
    """After a `glance` play goes on by itself; the others wait for Enter if there is a person to press it.

    `top` is the first line of the sheet that is on the screen.
    """

    kind: Literal["glance", "round", "secret", "end"]
    view: View
    deeds: list[Deed]
    shown: tuple[str, ...] = ()
    sheet: Sheet | None = None
    top: int = 0

    @property
    def seconds(self) -> float:
        return min(_LONGEST, _GLANCE + _PER_SHOWN_CARD * len(self.shown)) if self.kind == "glance" else _LONGEST


def shown_in(events: Sequence[Event]) -> tuple[str, ...]:
    return tuple(card for event in events if event["type"] == "show" for card in event["cards"])


def pauses_for(reading: Reading, news: News, before: View, after: View, race_settled: bool) -> list[Pause]:
    """For the latest move, as the viewer of `before` saw it."""
    viewer = before["seat"]
    events, deeds = news.latest[viewer], news.closing[viewer]
    end = next((at for at, event in enumerate(events) if event["type"] in ("round-ends", "game-ends")), len(events))
    played, shown = events[:end], shown_in(events[:end])
    sweep = _first_sweep(reading, played)
    is_settled = race_settled and any(not event["minor"] for event in played)
    pauses = []
    if is_settled or sweep is not None or end < len(events):
        held: View = _after(reading, before, [] if is_settled else played[:sweep]) | {"waiting_for": [], "turn": None}
        pauses.append(Pause("glance", held, deeds, shown))
    elif shown:
        pauses.append(Pause("glance", after, deeds, shown))
    if end < len(events) and not after["over"]:
        view: View = pauses[0].view | {"scores": after["scores"], "variables": []}
        pauses.append(Pause("round", view, deeds, sheet=news.tellers[viewer].sheet))
    return pauses


def _first_sweep(reading: Reading, events: Sequence[Event]) -> int | None:
    """Where several open cards begin to leave the table, or a card that was just turned up goes again."""
    leaving = [
        at for at, event in enumerate(events) if event["type"] == "cards" and reading.sight(event["from"]).onlookers
    ]
    sweeps = leaving[:1] if sum(events[at]["count"] for at in leaving) > 1 else []
    turned_up = set()
    for at, event in enumerate(events):
        if event["type"] == "turn" and event["face_up"]:
            turned_up.add(event["card"])
        elif turned_up and (event["type"] == "turn" or (event["type"] == "cards" and turned_up & {*event["cards"]})):
            sweeps.append(at)
    return min(sweeps, default=None)


def _after(reading: Reading, before: View, events: Sequence[Event]) -> View:
    """The view with only these cards moved and turned, worked out from what the viewer saw."""
    view = deepcopy(before)
    zones = {where(zone): zone for zone in view["zones"]}
    has_facing = any("places" in zone for zone in before["zones"])
    hands = [where(hand) for hand in reading.hands(view)]
    for event in events:
        if event["type"] == "turn":
            zone = zones[where(event["zone"])]
            places = _places(zone)
            for place in places[event["position"] :][:1]:
                place["card"] = event["card"] if event["face_up"] else None
            _lay(zone, places)
        elif event["type"] == "cards":
            _take(zones[where(event["from"])], event)
            target = zones[where(event["to"])]
            # A card that was seen to arrive in a hidden zone may lie face up there, but only in a game with facing.
            is_open = has_facing or where(target) in hands
            seen = event["cards"] if is_open or reading.sight(target).rivals or reading.sight(target).top else []
            arrived = [{"card": card} for card in [None] * (event["count"] - len(seen)) + seen]
            _lay(target, arrived + _places(target) if event["under"] else _places(target) + arrived)
    return view


def _places(zone: Place) -> list[dict[str, Any]]:
    return [{"card": spot.card, "marks": spot.marks} for spot in spots(zone)]


def _lay(zone: Place, places: list[dict[str, Any]]) -> None:
    zone.update(places=places, count=len(places), cards=[place["card"] for place in places if place["card"]])


def _take(zone: Place, event: Event) -> None:
    top_first = _places(zone)[::-1]
    for card in event["cards"] + [""] * (event["count"] - len(event["cards"])):
        same = [at for at, place in enumerate(top_first) if place["card"] == card]
        unknown = [at for at, place in enumerate(top_first) if not place["card"]]
        for at in [*same, *unknown, *range(len(top_first))][:1]:
            del top_first[at]
    _lay(zone, top_first[::-1])
