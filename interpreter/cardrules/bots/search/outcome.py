"""How a play-out came out for each seat. A seat counts its side's result. This is portable."""

from collections.abc import Sequence
from typing import Final

from ...runtime.flow import standing
from ...runtime.state import OVER, WINNERS, State

WHOLE: Final = 1024  # a win; one point of lead; one standard deviation of value
_MOST_STANDING: Final = 1 << 30
_MOST_FOR_LEAD: Final = 614
LEAD_WEIGHT: Final = 154  # one standard deviation of lead

# The entries of a scale.
LEAD_SPREAD: Final = 0
SPREAD: Final = 1
USUAL: Final = 2  # an outcome


def outcome_of(s: State, leaders: Sequence[int]) -> list[int]:
    """For each seat in turn: its side's share of the win, and how far its side stands ahead of the other seats."""
    seats = [*range(len(leaders) - 1)]
    standings = [max(-_MOST_STANDING, min(_MOST_STANDING, standing(s, seat))) * WHOLE for seat in seats]
    sizes, totals, won = [0] * len(seats), [0] * len(seats), [0] * len(seats)
    for seat in seats:
        sizes[leaders[seat]] += 1
        totals[leaders[seat]] += standings[seat]
        if s[OVER] and seat in s[WINNERS]:
            won[leaders[seat]] += 1
    sides, winning = len(seats) - sizes.count(0), len(seats) - won.count(0)
    outcome = []
    for seat in seats:
        side = leaders[seat]
        if not s[OVER]:
            outcome.append(WHOLE // max(2, sides))
        else:
            outcome.append(WHOLE * won[side] // (sizes[side] * max(1, winning)))
        outcome.append(totals[side] // sizes[side] - (sum(totals) - totals[side]) // max(1, len(seats) - sizes[side]))
    return outcome


def value_of(win: int, lead: int, seat: int, scale: Sequence[int]) -> int:
    """With a mean near 0 and a spread near WHOLE, whatever the game counts in."""
    ahead = (lead - scale[USUAL + 2 * seat + 1]) * LEAD_WEIGHT // scale[LEAD_SPREAD]
    return (win - scale[USUAL + 2 * seat] + max(-_MOST_FOR_LEAD, min(_MOST_FOR_LEAD, ahead))) * WHOLE // scale[SPREAD]
