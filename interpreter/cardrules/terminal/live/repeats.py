"""A key held down is one press. A terminal never says that a key came up, so repeats are told by their timing."""

_FIRST_REPEAT = 0.7  # keyboards wait up to about this long before they start to repeat
_LATER_REPEATS = 0.1


class Repeats:
    def __init__(self) -> None:
        self._last: dict[str, float] = {}

    def is_repeat(self, key: str, now: float) -> bool:
        last, self._last[key] = self._last.get(key), now
        return last is not None and now - last < _FIRST_REPEAT


class QuickTaps:
    """For a key that people also tap quickly on purpose: a second tap waits a moment, and is dropped if more follow."""

    def __init__(self) -> None:
        self._last: float | None = None
        self._waiting = False

    def tap(self, now: float) -> bool:
        last, self._last = self._last, now
        self._waiting = last is not None and _LATER_REPEATS <= now - last < _FIRST_REPEAT
        return last is None or now - last >= _FIRST_REPEAT

    def is_due(self, now: float) -> bool:
        due = self._waiting and self._last is not None and now - self._last >= _LATER_REPEATS
        self._waiting &= not due
        return due

    def interrupt(self) -> bool:
        """Another key came, so this one is not held down. Says whether a tap was waiting."""
        waiting, self._waiting, self._last = self._waiting, False, None
        return waiting
