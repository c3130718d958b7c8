"""How rules fail, and the limits on their work."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules_dsl.limits import CHAIN_DEPTH, LIST_LENGTH, NUMBER

from .host import deep_calls, in_python, trap
from .state import DEPTH, DOUBT, FUEL, State

ENDLESS: Final = 1
CHAIN_TOO_LONG: Final = 2
NUMBER_TOO_LARGE: Final = 3
LIST_TOO_LONG: Final = 4
TOO_MANY_COMBINATIONS: Final = 5
DIVISION_BY_ZERO: Final = 6
NEEDS_PLAYER: Final = 7
NEEDS_ZONE: Final = 8
NEEDS_MEMBER: Final = 9
CARD_NOT_THERE: Final = 10
CANNOT_RIG: Final = 11
NOTHING_TO_CUT: Final = 12
ROUND_ALREADY_OVER: Final = 13
STUCK: Final = 14
CANNOT_FIX: Final = 15
WAITS_WITHOUT_END: Final = 16
CANNOT_WAIT: Final = 17
_CODES: Final = 32

# The verdict of a move's conditions. Any larger one is a fault, which counts only if no other condition refuses.
REFUSED: Final = 0
PASSED: Final = 1
LENIENT: Final = -1

BULK: Final = 12  # how many items can be copied or looked through in one step
_SHALLOW: Final = 4


def fail(s: State, code: int, site: int) -> int:
    """A fault in working out a value. While `s[DOUBT]` is not 0, the first is noted there and the value is 0."""
    if not s[DOUBT]:
        trap(code, site)
    if s[DOUBT] == LENIENT:
        s[DOUBT] = (site + 1) * _CODES + code
    return 0


def uphold(s: State, verdict: int) -> None:
    if verdict > PASSED:
        fail(s, verdict % _CODES, verdict // _CODES - 1)


def charge(s: State, cost: int, site: int) -> None:
    s[FUEL] -= cost
    if s[FUEL] < 0:
        trap(ENDLESS, site)


def spend(s: State, items: Sequence[Any], each: int, site: int) -> Sequence[Any]:
    s[FUEL] -= len(items) * each
    if s[FUEL] < 0:
        trap(ENDLESS, site)
    return items


def sweep(s: State, items: Sequence[Any], site: int) -> Sequence[Any]:
    s[FUEL] -= len(items) // BULK
    if s[FUEL] < 0:
        trap(ENDLESS, site)
    return items


def go_deeper(s: State, site: int) -> None:
    s[DEPTH] += 1
    if s[DEPTH] == _SHALLOW:
        deep_calls(True)
    elif s[DEPTH] > CHAIN_DEPTH:
        trap(CHAIN_TOO_LONG, site)


def come_back(s: State) -> None:
    if s[DEPTH] == _SHALLOW:
        deep_calls(False)
    s[DEPTH] -= 1


def bounded(s: State, number: int, site: int) -> int:
    return number if -NUMBER <= number <= NUMBER else fail(s, NUMBER_TOO_LARGE, site)


@in_python(lambda s, left, right, site: n if -NUMBER <= (n := left * right) <= NUMBER else bounded(s, n, site))
def times(s: State, left: int, right: int, site: int) -> int:
    if left and right and (abs(left) > NUMBER or abs(right) > NUMBER):
        return fail(s, NUMBER_TOO_LARGE, site)
    return bounded(s, left * right, site)


def divisor(s: State, number: int, site: int) -> int:
    return number or fail(s, DIVISION_BY_ZERO, site) + 1


def short(s: State, items: Sequence[Any], site: int) -> Sequence[Any]:
    if len(items) > LIST_LENGTH:
        fail(s, LIST_TOO_LONG, site)
        return ()
    return items
