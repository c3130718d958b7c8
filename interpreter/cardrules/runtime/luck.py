"""The generator of the bots and of races. It keeps no state, so undoing a move or resuming a game changes nothing.

`mix` is a bijection of 32-bit numbers: two rounds of xor-shift and multiply. A seat's luck mixes the first 32 bits of
SHAKE-128 of "seed/-1" with the game's opening, the seat, the number of moves that it has made and its attempt.
"""

from typing import Final

from .state import LUCK, MOVES_MADE, OPENING, State

_WORD: Final = 0xFFFFFFFF
_GOLDEN: Final = 0x9E3779B9
_KEY: Final = (1 << 60) - 1


def mix(number: int) -> int:
    number &= _WORD
    number = (number ^ number >> 16) * 0x21F0AAAD & _WORD
    number = (number ^ number >> 15) * 0x735A2D97 & _WORD
    return number ^ number >> 15


def luck_of(s: State, seat: int, attempt: int) -> int:
    """`attempt` counts the times that everyone has let this position go by."""
    return mix(mix(s[LUCK] + s[OPENING] * _GOLDEN + seat) + s[MOVES_MADE + seat] * _GOLDEN + attempt)


def roll(luck: int, number: int) -> int:
    """One of the endless numbers that follow from a luck."""
    return mix(luck + (number + 1) * _GOLDEN)


def below(luck: int, count: int) -> int:
    if count < 1 << 16:
        return luck * count >> 32
    return (luck << 28 | mix(luck) >> 4) % count


def folded(key: int, number: int) -> int:
    """A 60-bit key that has taken in one more number."""
    key = (key + number + 1) * 0x0BF58476D1CE4E5B & _KEY
    return (key ^ key >> 29) * 0x094D049BB133111F & _KEY
