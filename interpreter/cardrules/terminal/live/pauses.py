"""One move can play a card, sweep the trick and deal again. A pause shows the table from before the sweep."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Literal, NamedTuple

from cardrules_dsl.model import Model

from ...engine.view import sees_all
from ..news import Event
from ..reading import Place, View

_GLANCE = 1.6
_PER_SHOWN_CARD = 0.25
_LONGEST = 5.0


class Pause(NamedTuple):
    """After a `glance` play goes on by itself; the others wait for Enter if there is a person to press it."""

    kind: Literal["glance", "round", "secret", "end"]
    view: View
    shown: tuple[str, ...] = ()

    @property
    def seconds(self) -> float:
        return min(_LONGEST, _GLANCE + _PER_SHOWN_CARD * len(self.shown)) if self.kind == "glance" else _LONGEST


def shown_in(events: Sequence[Event]) -> tuple[str, ...]:
    return tuple(card for event in events if event["type"] == "show" for card in event["cards"])


def pause_for(model: Model, before: View, events: Sequence[Event], after: View, race_settled: bool) -> Pause | None:
    def sweeps(event: Event) -> bool:
        return event["type"] == "cards" and model.zones[event["from"]["name"]].visible == "everyone"

    kinds = [event["type"] for event in events]
    this_round = events[: kinds.index("round-ends")] if "round-ends" in kinds else events
    swept = sum(event["count"] for event in this_round if sweeps(event)) > 1
    shown = shown_in(this_round)
    stop = next((at for at, event in enumerate(this_round) if swept and sweeps(event)), len(this_round))
    if "round-ends" in kinds and not after["over"]:
        view = _after(model, before, events[:stop]) | {"scores": after["scores"], "turn": None}
        return Pause("round", view | {"waiting_for": [], "variables": []}, shown)
    if swept:
        return Pause("glance", _after(model, before, events[:stop]) | {"waiting_for": []}, shown)
    if shown or (race_settled and not after["over"] and any(not event["minor"] for event in events)):
        return Pause("glance", after, shown)
    return None


def _after(model: Model, before: View, events: Sequence[Event]) -> View:
    """The view with only these cards moved, worked out from what the viewer saw."""
    view = deepcopy(before)
    zones = {(zone["name"], zone["owner"]): zone for zone in view["zones"]}
    for event in events:
        if event["type"] == "cards":
            source, target = (zones[event[end]["name"], event[end]["owner"]] for end in ("from", "to"))
            _take(source, event)
            target["count"] += event["count"]
            zone = model.zones[target["name"]]
            if zone.visible == "top" or sees_all(zone, target["owner"], view["seat"]):
                parts = (event["cards"], target["cards"]) if event["under"] else (target["cards"], event["cards"])
                target["cards"] = parts[0] + parts[1]
    return view


def _take(zone: Place, event: Event) -> None:
    zone["count"] -= event["count"]
    newest_first = zone["cards"][::-1]
    for card in event["cards"]:
        if card in newest_first:
            newest_first.remove(card)
    zone["cards"] = newest_first[::-1] if zone["count"] and event["cards"] else []
