"""What is counted once in a game. A side is a team, or else a seat, and goes by its first seat."""

from collections.abc import Sequence
from typing import Any, Final

from ...runtime.state import OPENING, OVER, RULES, SCORES, WINNERS
from ..tally import BLOCKS as MOST_BLOCKS
from ..tally import DEAL_SECONDS, STAGES, WIN
from .sheet import (
    ALL_CHOICES,
    ALL_GAMES,
    ALL_MOVES,
    BEST_SCORE,
    BLOCKS,
    BOT_KINDS,
    CHOICES,
    FINISHED,
    FIRST_GAME,
    HALFWAY_LEADS,
    HALFWAY_WINS,
    LEAD_CHANGES,
    LEAD_HELD,
    LEADERS,
    LEADS,
    LED,
    MOVES,
    NO_WINNER,
    NOW,
    OUTCOME,
    PLAYED_SO_FAR,
    QUICKEST_AHEAD,
    QUICKEST_WINS,
    RACE,
    RACES,
    ROUNDS,
    ROW,
    ROWS,
    RUNNERS,
    RUNS,
    SEAT_WINS,
    SECOND_AHEAD,
    SECOND_WINS,
    SECONDS,
    SHARED_WINS,
    SQUARES,
    SUM_LEAD_CHANGES,
    SUM_LENGTH,
    SUM_ROUNDS,
    SUM_SCORE,
    SUM_SECONDS,
    SUM_TURNS,
    TEAMS,
    TURNS,
    UNTIL_LOOK,
    USES,
    WINNING_SEATS,
    Counts,
    Notes,
    Plan,
)

_TIED: Final = -1


def begin_game(counts: Counts, players: int) -> None:
    now = counts[NOW]
    for at in range(ROW):
        now[at] = 0
    now[UNTIL_LOOK] = players


def end_game(s: Any, counts: Counts, plan: Plan, notes: Notes, outcome: int) -> None:
    """After a fault there is neither a state nor notes."""
    now, uses, sums, players = counts[NOW], counts[USES], counts[BLOCKS], len(plan[BOT_KINDS])
    first_rule = SEAT_WINS + 2 * players
    block = now[PLAYED_SO_FAR] % MOST_BLOCKS * (first_rule + 2 * len(uses))
    row = now[PLAYED_SO_FAR] * (ROW + players)
    now[OUTCOME] = outcome
    sums[block + outcome] += 1
    sums[block + ALL_GAMES] += 1
    sums[block + ALL_MOVES] += now[MOVES]
    sums[block + ALL_CHOICES] += now[CHOICES]
    for rule, times in enumerate(uses):
        if times:
            sums[block + first_rule + 2 * rule] += times
            sums[block + first_rule + 2 * rule + 1] += 1
            counts[SQUARES][rule] += times * times
            uses[rule] = 0
    if s:
        scores = s[s[RULES][SCORES] : s[RULES][SCORES] + players]
        for seat, score in enumerate(scores):
            counts[ROWS][row + ROW + seat] = score
        now[BEST_SCORE] = max(scores)
        now[TURNS] += s[OPENING] - s[OVER]
        now[SECONDS] += DEAL_SECONDS * now[ROUNDS]
        _count_result(s[WINNERS] if s[OVER] else (), counts, plan, notes, block)
    for at in range(ROW):
        counts[ROWS][row + at] = now[at]
    now[PLAYED_SO_FAR] += 1


def _count_result(winners: Sequence[int], counts: Counts, plan: Plan, notes: Notes, block: int) -> None:
    now, sums, players = counts[NOW], counts[BLOCKS], len(plan[BOT_KINDS])
    for seat in winners:
        now[WINNING_SEATS] |= 1 << seat
    sides = plan[TEAMS] or _partnerships(now[WINNING_SEATS], notes[LEADERS], players)
    leaders = [_leader(seats, sides) for seats in notes[LEADERS]]
    wins = [0] * sides
    for seat in winners:
        wins[seat % sides] += WIN // len(winners)
    now[LEAD_CHANGES] = _changes(leaders, wins)
    if now[OUTCOME] != FINISHED:
        return
    turn = (plan[FIRST_GAME] + now[PLAYED_SO_FAR]) % players
    for seat in winners:
        sums[block + SEAT_WINS + seat] += WIN // len(winners)
        sums[block + SEAT_WINS + players + plan[BOT_KINDS][(seat + players - turn) % players]] += WIN // len(winners)
    sums[block + SUM_LENGTH] += now[MOVES]
    sums[block + SUM_ROUNDS] += now[ROUNDS]
    sums[block + SUM_TURNS] += now[TURNS]
    sums[block + SUM_SECONDS] += now[SECONDS]
    sums[block + SUM_LEAD_CHANGES] += now[LEAD_CHANGES]
    sums[block + SUM_SCORE] += now[BEST_SCORE]
    sums[block + SHARED_WINS] += (sides - wins.count(0) if plan[TEAMS] else len(winners)) > 1
    sums[block + NO_WINNER] += not winners
    _count_leads(leaders, wins, counts, block)
    _count_races(notes[RUNNERS], wins, counts[RACES])


def _partnerships(winners: int, looks: Sequence[int], players: int) -> int:
    """How many sides there are. Seats that sit alternately, are never apart in the standing and win together are
    partners, although the rules declare no teams."""
    if winners & (winners - 1) and looks:
        for sides in range(2, players // 2 + 1):
            alike = [seats for seats in [winners, *looks] if seats >> sides == seats & ((1 << (players - sides)) - 1)]
            if players % sides == 0 and len(alike) > len(looks):
                return sides
    return players


def _leader(seats: int, sides: int) -> int:
    leader, seat = _TIED, 0
    while seats:
        if seats & 1:
            if leader != _TIED and leader != seat % sides:
                return _TIED
            leader = seat % sides
        seats, seat = seats >> 1, seat + 1
    return leader


def _changes(leaders: Sequence[int], wins: Sequence[int]) -> int:
    changes, latest = 0, _TIED
    for leader in leaders:
        if leader != _TIED:
            changes += latest != _TIED and leader != latest
            latest = leader
    # Coming from behind to win is a change too.
    return changes + (latest != _TIED and wins[latest] == 0 and max(wins) > 0)


def _count_leads(leaders: Sequence[int], wins: Sequence[int], counts: Counts, block: int) -> None:
    if not leaders:
        return
    now, leads = counts[NOW], counts[LEADS]
    now[LED] += max(leaders) != _TIED
    now[LEAD_HELD] += now[LEAD_CHANGES] == 0 and max(leaders[: (len(leaders) + 1) // 2]) != _TIED
    for stage in range(1, STAGES):
        leader = leaders[len(leaders) * stage // STAGES]
        if leader != _TIED:
            leads[2 * stage] += 1
            leads[2 * stage + 1] += wins[leader]
            if stage == STAGES // 2:
                counts[BLOCKS][block + HALFWAY_LEADS] += 1
                counts[BLOCKS][block + HALFWAY_WINS] += wins[leader]


def _count_races(runners: Sequence[Any], wins: Sequence[int], races: list[int]) -> None:
    """Between equal bots chance picks the quickest, so this is an experiment on what being quickest is worth."""
    for race in runners:
        at, quickest, second = race[0] * RACE, wins[race[1] % len(wins)], wins[race[2] % len(wins)]
        races[at + RUNS] += 1
        races[at + QUICKEST_WINS] += quickest
        races[at + SECOND_WINS] += second
        races[at + QUICKEST_AHEAD] += quickest > second
        races[at + SECOND_AHEAD] += second > quickest
