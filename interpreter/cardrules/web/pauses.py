"""Time to take in what happened. Pages stop at each pause, and the table's clock stops for as long."""

import time
from collections.abc import Sequence
from typing import Any

from cardrules_dsl.model import Model

_CLEARED_AT_ONCE = 1.5
_AFTER = {"show": 2.0}
_BEFORE = {"round-ends": 1.2, "round-starts": 5.0, "game-ends": 1.0}
_DEAL = 1.0


def mark_pauses(events: Sequence[dict[str, Any]], model: Model, scale: float) -> float:
    """Gives `pause`, in seconds, to each of one move's events that should wait, and returns their sum."""
    just_shown: list[str] = []
    owed = total = 0.0
    for event in events:
        pause = max(owed, _BEFORE.get(event["type"], 0.0))
        owed = _AFTER.get(event["type"], 0.0)
        if event["type"] == "round-starts":
            just_shown, total = [], total + _DEAL
        elif event["type"] == "cards":
            if event["from"]["name"] in just_shown:  # as when the last card of a trick is played
                pause, just_shown = max(pause, _CLEARED_AT_ONCE), []
            elif model.zones[event["to"]["name"]].visible in ("everyone", "top"):
                just_shown.append(event["to"]["name"])
        if pause:
            event["pause"] = pause * scale
            total += pause
    return total * scale


class Clock:
    """Seconds that stand still during a pause."""

    def __init__(self) -> None:
        self._lost = 0.0
        self._goes_on_at = 0.0

    def now(self) -> float:
        return max(time.monotonic(), self._goes_on_at) - self._lost

    def pause(self, seconds: float) -> None:
        real = time.monotonic()
        longer = real + seconds - max(real, self._goes_on_at)
        if longer > 0:
            self._lost += longer
            self._goes_on_at = real + seconds

    def until(self, moment: float) -> float:
        """In real seconds."""
        return 0.0 if moment <= self.now() else moment + self._lost - time.monotonic()
