"""Dice and random picks. They draw on the same noise as shuffles, so saved games depend on every detail."""

from collections.abc import Sequence

from .entries import ROLL
from .faults import CANNOT_FIX
from .host import noise, trap
from .state import FIXED, LOG, SEED, SEERS, SHUFFLES, State


def by_lot(s: State, items: Sequence[int], blank: int, words: Sequence[int], site: int) -> int:
    """`words` has the number of each item's word, unless items stand for themselves."""
    if not items:
        return blank
    s[SHUFFLES] += 1
    if not s[FIXED]:
        return items[noise(s[SEED], s[SHUFFLES] - 1, 1)[0] % len(items)]
    wanted, s[FIXED] = s[FIXED][0], s[FIXED][1:]
    for item in items:
        if (words[item] if words else item) == wanted:
            return item
    trap(CANNOT_FIX, site)


def roll(s: State, die: int, faces: Sequence[int], words: Sequence[int], site: int) -> None:
    s[die] = by_lot(s, faces, 0, words, site)
    s[LOG] = (s[LOG], ROLL, site, s[SEERS][die], die, s[die])
