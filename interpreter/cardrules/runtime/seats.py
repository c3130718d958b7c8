"""Players: their order, their teams and their scores."""

from collections.abc import Sequence

from .entries import CHANGE, REVERSE, SCORE, TEAM_UP
from .faults import charge
from .lists import distinct, sort
from .sight import all_seers
from .state import CLOCKWISE, LEADERS, LOG, NEXT, PLAYERS, PREVIOUS, RULES, SEERS, SIGHTS, TEAM_ZONES, State
from .zones import move_all


def seated(players: Sequence[int]) -> Sequence[int]:
    """Without repeats, and without nobody."""
    return [seat for seat in distinct(players) if seat >= 0]


def next_seat(s: State, seat: int, steps: int, players: int) -> int:
    return seat if seat < 0 else (seat + (steps if s[CLOCKWISE] else -steps)) % players


def others(s: State, seat: int, players: int) -> Sequence[int]:
    if seat < 0:
        return [*range(players)]
    step = 1 if s[CLOCKWISE] else -1
    return [(seat + step * away) % players for away in range(1, players)]


def reverse(s: State, site: int) -> None:
    s[NEXT], s[PREVIOUS], s[CLOCKWISE] = s[PREVIOUS], s[NEXT], not s[CLOCKWISE]
    s[LOG] = (s[LOG], REVERSE, site)


def set_score(s: State, first_slot: int, seat: int, total: int, site: int) -> None:
    points = total - s[first_slot + seat]
    if points:
        s[first_slot + seat] = total
        s[LOG] = (s[LOG], SCORE, site, seat, points, total)


def set_and_tell(s: State, slot: int, number: int, audience: int, site: int) -> None:
    if number != s[slot]:
        s[LOG] = (s[LOG], CHANGE, site, audience, slot, number - s[slot])
        s[slot] = number


def team_of(s: State, player: int) -> Sequence[int]:
    leaders = s[LEADERS]
    return [seat for seat in range(len(leaders) - 1) if leaders[seat] == leaders[player]]


def one_of_each_team(s: State, players: Sequence[int]) -> Sequence[int]:
    return seated([s[LEADERS][seat] for seat in players])


def team_up(s: State, players: Sequence[int], site: int) -> None:
    """They leave their teams for a new one. A team's places are those of its first seat, which its cards join."""
    rules, team, before = s[RULES], sort(seated(players)), s[LEADERS]
    if not team:
        return
    charge(s, len(rules[SIGHTS]) * rules[PLAYERS] // 2, site)
    leaders = [*before]
    for seat in range(rules[PLAYERS]):
        mates = team if seat in team else [mate for mate in team_of(s, seat) if mate not in team]
        leaders[seat] = mates[0]
    s[LEADERS], s[SEERS] = leaders, all_seers(rules[SIGHTS], leaders)
    s[LOG] = (s[LOG], TEAM_UP, site, team)
    for zone, owner, stride in rules[TEAM_ZONES]:
        move_all(s, (zone,), zone + (leaders[owner] - owner) * stride, 0, site)
