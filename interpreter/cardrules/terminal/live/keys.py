"""One key for each slap or call, and keys that were not meant. A terminal never says that a key came up."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardrules_dsl.diagnostics import usage_error

from ...table.protocol import QuickMove

# Left hand, right hand, left hand..., so that neighbours do not collide.
_SPARE = "zmqpxnalwoskvjeicudhbtfyrg,./;'[]\\`"
_FIRST_REPEAT = 0.7  # keyboards wait up to about this long before they start to repeat
_LATER_REPEATS = 0.15
_UNSEEN = 0.35  # nobody answers a new screen sooner
_STILL_TYPING = 1.5


class Hotkey(NamedTuple):
    key: str
    seat: int
    move: QuickMove


def assign(moves: Sequence[QuickMove], people: Sequence[int], words: set[str]) -> list[Hotkey]:
    """Several people each get keys of their own. No spare key begins one of the `words`."""
    wished = [move["key"].casefold() * (len(people) == 1) for move in moves]
    spare = [key for key in _SPARE if not any(word.startswith(key) for word in words)]
    spare = [key for key in ["space"] * (len(people) == 1) + spare if key not in wished]
    if len(spare) < len(people) * wished.count(""):
        raise usage_error("too-few-keys", "The keyboard has too few keys for so many people.", "Play with --plain.")
    return [Hotkey(key or spare.pop(0), seat, move) for key, move in zip(wished, moves, strict=True) for seat in people]


class KeyGuard:
    """A key held down is one press. Enter takes what the screen offers, so one for the screen before must not count."""

    def __init__(self, slowness: float) -> None:
        self._last: dict[str, float] = {}
        self._unseen = _UNSEEN * min(1.0, slowness)
        self._unseen_until = self._doubled_until = -math.inf

    def is_repeat(self, key: str, now: float) -> bool:
        last, self._last[key] = self._last.get(key, -math.inf), now
        return now - last < _FIRST_REPEAT

    def screen_changed(self, now: float, was_typing: bool) -> None:
        """By itself, not by a key."""
        self._unseen_until = now + self._unseen
        if was_typing:
            self._doubled_until = now + _STILL_TYPING

    def admits(self, key: str, now: float, has_words: bool) -> bool:
        """Typed words say for themselves what they are meant for."""
        if key != "enter":
            self._doubled_until = -math.inf
            return True
        is_meant = has_words or now >= max(self._doubled_until, self._unseen_until)
        self._doubled_until = now + _FIRST_REPEAT if is_meant else max(self._doubled_until, now + _LATER_REPEATS)
        return is_meant
