"""How a game stands for each seat. A seat counts its side's result. This is portable."""

from collections.abc import Sequence
from typing import Final

from ..runtime.flow import standing
from ..runtime.state import PLAYERS, RULES, WINNERS, State

WHOLE: Final = 1024  # a win; one point of standing
_MOST_STANDING: Final = 1 << 30


def standings(s: State) -> list[int]:
    return [max(-_MOST_STANDING, min(_MOST_STANDING, standing(s, seat))) * WHOLE for seat in range(s[RULES][PLAYERS])]


def leads(numbers: Sequence[int], leaders: Sequence[int]) -> list[int]:
    """How far each seat's side is ahead of the other seats."""
    seats, total = len(numbers), sum(numbers)
    sizes, sums = [0] * seats, [0] * seats
    for seat in range(seats):
        sizes[leaders[seat]] += 1
        sums[leaders[seat]] += numbers[seat]
    return [sums[side] // sizes[side] - (total - sums[side]) // max(1, seats - sizes[side]) for side in leaders[:seats]]


def shares_of_win(s: State, leaders: Sequence[int]) -> list[int]:
    """Of a game that is over."""
    seats = s[RULES][PLAYERS]
    sizes, won = [0] * seats, [0] * seats
    for seat in range(seats):
        sizes[leaders[seat]] += 1
        if seat in s[WINNERS]:
            won[leaders[seat]] += 1
    return [WHOLE * won[side] // (sizes[side] * max(1, seats - won.count(0))) for side in leaders[:seats]]
