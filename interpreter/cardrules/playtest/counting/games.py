"""The loop over games and moves."""

from collections.abc import Sequence
from typing import Any, Final

from ...runtime.bots import forget_log
from ...runtime.flow import decimal, make_move, new_state, start_game
from ...runtime.host import heap_keep, heap_mark, heap_release
from ...runtime.races import next_move
from ...runtime.state import BREADTH, LOG, OVER, QUESTION, State
from .moves import count_choice, count_rivals, look_at_table, read_log
from .results import begin_game, end_game
from .sheet import CUT_OFF, FINISHED, FIRST_GAME, MAX_MOVES, NOW, PLAYED_SO_FAR, Counts, Notes, Plan

GAMES_FOR_RIVALS: Final = 30  # looking at every offer is slow, and a dilemma that matters soon shows


def play_games(rules: Sequence[Any], counts: Counts, plan: Plan, seatings: Sequence[Any], seeds: Sequence[int]) -> int:
    """Those of the batch that are left. After a fault, call `end_game` and then this again."""
    now, players = counts[NOW], len(seatings)
    while now[PLAYED_SO_FAR] < len(seeds):
        mark = heap_mark()
        number = plan[FIRST_GAME] + now[PLAYED_SO_FAR]
        begin_game(counts, players)
        _play(
            new_state(rules, decimal(seeds[now[PLAYED_SO_FAR]])), counts, plan, seatings[number % players], number, mark
        )
        heap_release(mark)
    return 0


def _play(s: State, counts: Counts, plan: Plan, bots: Sequence[Any], number: int, mark: int) -> None:
    offers = start_game(s)
    notes: Notes = ([], [])
    read_log(s[LOG], counts, plan, notes, -1, 0)
    attempt = 0
    for _ in range(plan[MAX_MOVES]):
        if s[OVER]:
            break
        forget_log(s, bots)
        s, offers, notes = heap_keep(mark, (s, offers, notes))
        seat, action = next_move(s, offers, bots, attempt)
        if seat < 0:
            attempt += 1
            continue
        breadth, question, attempt = s[BREADTH], s[QUESTION], 0
        if number < GAMES_FOR_RIVALS:
            count_rivals(offers, counts, seat)
        following = make_move(s, seat, action)
        read_log(s[LOG], counts, plan, notes, seat, action)
        if count_choice(offers, counts, plan, seat, breadth, question):
            look_at_table(s, counts, notes)
        offers = following
    end_game(s, counts, plan, notes, FINISHED if s[OVER] else CUT_OFF)
