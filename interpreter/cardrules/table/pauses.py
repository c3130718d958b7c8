"""Time to take in what happened. Pages stop at each pause, and the table's clock stops for as long."""

from collections.abc import Sequence
from typing import Any

from cardrules_dsl.model import Model

from .telling import race_settled

_CLEARED_AT_ONCE = 1.5
_AFTER = {"show": 2.0}
_BEFORE = {"round-ends": 1.2, "round-starts": 5.0, "game-ends": 1.0}
_DEAL = 1.0
_RACE_HELD = 1.5


def mark_pauses(events: Sequence[dict[str, Any]], model: Model, scale: float) -> float:
    """Gives `pause`, in seconds, to each of one move's events that should wait, and returns their sum."""
    just_shown: list[str] = []
    turned_up: list[tuple[object, str]] = []
    owed = total = 0.0
    is_counting = False
    # Cards that a rule shows get a pause of their own.
    holds_race = race_settled(model, events) and not any(event["type"] == "show" for event in events)
    for event in events:
        pause = max(owed, _BEFORE.get(event["type"], 0.0))
        if holds_race and event["type"] != "move":
            pause, holds_race = max(pause, _RACE_HELD), False
        is_counting |= event["type"] == "round-ends"
        owed = 0.0 if is_counting else _AFTER.get(event["type"], 0.0)  # the sheet shows the cards that count
        if event["type"] == "round-starts":
            is_counting = False
            just_shown, total = [], total + _DEAL
        elif event["type"] == "turn" and event["face_up"]:
            turned_up.append((event["zone"], event["card"]))
        elif event["type"] == "turn" and turned_up:
            pause, turned_up = max(pause, _AFTER["show"]), []
        elif event["type"] == "cards":
            if any(zone == event["from"] and card in event["cards"] for zone, card in turned_up):
                pause, turned_up = max(pause, _CLEARED_AT_ONCE), []
            if event["from"]["name"] in just_shown:  # as when the last card of a trick is played
                pause, just_shown = max(pause, _CLEARED_AT_ONCE), []
            elif model.zones[event["to"]["name"]].visible.top:
                just_shown.append(event["to"]["name"])
        if pause:
            event["pause"] = pause * scale
            total += pause
    return total * scale
