"""Who moves next when there is no clock: it goes by seeded reaction times, never by seat. Times are milliseconds."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules_dsl.limits import WORK_PER_MOVE

from .bots import choose
from .host import actions_in
from .lists import ranking
from .luck import luck_of, roll
from .state import BREADTH, FUEL, HELD_MOVES, HOLD, HOLD_WHILE, MOVES, QUESTION, QUESTIONS, RULES, Offers, Record, State

_THINKING: Final = 1 << 40  # whoever may move out of turn gets the chance before the player whose turn it is
FINE: Final = 1024  # parts of a millisecond, so that ties are rare


def reaction(s: State, seat: int, usual: int, attempt: int) -> int:
    """In FINE parts. The sum of three dice spreads it by a quarter of the usual time, from 0.39 to 1.89 times that."""
    dice = roll(luck_of(s, seat, attempt), -1)
    spread = (dice & 2047) + (dice >> 11 & 2047) + (dice >> 21) - 3070  # its deviation is 1,024
    return usual * (4096 + spread + spread * spread // 16384) * FINE // 4096


def is_race(s: State, offers: Offers) -> bool:
    return len(offers[1]) > 1 or s[RULES][QUESTIONS][s[QUESTION]][3] > 0


def holds(s: State, offers: Offers) -> list[Sequence[int]]:
    """Each (move, seat) for which other moves wait."""
    found: list[Sequence[int]] = []
    for rule in s[RULES][HELD_MOVES]:
        lasts = s[RULES][MOVES][rule][HOLD_WHILE]
        for seat in offers[2]:
            s[FUEL] = WORK_PER_MOVE
            if rule in [action[0] for action in actions_in(offers[0][seat])] and (not lasts or lasts(s, seat)):
                found.append((rule, seat))
    return found


def next_move(s: State, offers: Offers, bots: Record, attempt: int) -> Sequence[Any]:
    """The seat and its action; or -1 and 0 if all let their chance go by. `s[BREADTH]` is then that seat's."""
    menus, must, may = offers
    if len(may) == 1:
        seat = may[0]
        action = choose(s, menus[seat], seat, len(must) > 0, bots[seat], attempt)
        return (seat if action else -1), action
    held, racing = holds(s, offers), is_race(s, offers)
    holders = [hold[1] for hold in held]
    times = [
        reaction(s, seat, bots[seat][1], attempt) if racing or seat in holders or seat not in must else _THINKING
        for seat in may
    ]
    first, first_action, first_time, breadth = -1, 0, 0, 0
    for at in ranking(times):
        if first >= 0 and times[at] >= first_time:
            break
        seat = may[at]
        action = choose(s, menus[seat], seat, seat in must, bots[seat], attempt)
        if action:
            time = max(times[at], _released(s, action[0], held))
            if first < 0 or time < first_time:
                first, first_action, first_time, breadth = seat, action, time, s[BREADTH]
    s[BREADTH] = breadth
    return first, first_action


def _released(s: State, rule: int, held: Sequence[Sequence[int]]) -> int:
    """A move with a hold of its own waits only for shorter ones."""
    moves, time = s[RULES][MOVES], 0
    for hold in held:
        if not moves[rule][HOLD] or moves[hold[0]][HOLD] < moves[rule][HOLD]:
            time = max(time, moves[hold[0]][HOLD] * FINE)
    return time
