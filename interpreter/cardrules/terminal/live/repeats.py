"""Keys that were not meant. A terminal never says that a key came up, so they are told by their timing."""

import math

_FIRST_REPEAT = 0.7  # keyboards wait up to about this long before they start to repeat
_LATER_REPEATS = 0.15
_UNSEEN = 0.35  # nobody answers a new screen sooner
_STILL_TYPING = 1.5


class Repeats:
    """A key held down is one press."""

    def __init__(self) -> None:
        self._last: dict[str, float] = {}

    def is_repeat(self, key: str, now: float) -> bool:
        last, self._last[key] = self._last.get(key), now
        return last is not None and now - last < _FIRST_REPEAT


class EnterGuard:
    """Enter takes whatever the screen offers, so one that was meant for the screen before must not count."""

    def __init__(self, slowness: float) -> None:
        self._unseen = _UNSEEN * min(1.0, slowness)
        self._unseen_until = self._doubled_until = -math.inf

    def screen_changed(self, now: float, was_typing: bool) -> None:
        """By itself, not by a key."""
        self._unseen_until = now + self._unseen
        if was_typing:
            self._doubled_until = now + _STILL_TYPING

    def other_key(self) -> None:
        self._doubled_until = -math.inf

    def admits(self, now: float, has_words: bool) -> bool:
        """Typed words say for themselves what they are meant for."""
        is_meant = has_words or now >= max(self._doubled_until, self._unseen_until)
        self._doubled_until = now + _FIRST_REPEAT if is_meant else max(self._doubled_until, now + _LATER_REPEATS)
        return is_meant
