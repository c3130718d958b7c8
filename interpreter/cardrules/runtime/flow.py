"""A game from its start to its end. Each step runs until somebody has to move, and gives the offers."""

from collections.abc import Sequence
from typing import Any

from cardrules_dsl.limits import WORK_PER_MOVE

from .entries import GAME_END, ROUND_END, ROUND_START
from .faults import ROUND_ALREADY_OVER
from .host import noise, trap
from .lists import backwards, sort
from .questions import turn_to_questions
from .seats import seated
from .state import (
    BLANK,
    CHANGE_TURN,
    ENDED,
    FACING,
    FIND_OFFERS,
    FRAMES,
    FUEL,
    GAME_OVER,
    HOMES,
    IDS,
    LOG,
    LUCK,
    MATCH_ZONES,
    MEMORY,
    MOVES_MADE,
    OPENING,
    OTHER_FACES,
    OVER,
    PENDING,
    PLAYERS,
    PLAYS,
    QUESTION,
    QUEUE,
    ROUND,
    ROUND_OVER,
    ROUND_SLOTS,
    ROUND_ZONES,
    RULES,
    SCORE_ROUND,
    SEED,
    SET_UP,
    STANDING,
    STOP,
    STOP_SITE,
    SUSPENDED,
    WAITED,
    WAITING,
    WINNERS,
    ZONES,
    Action,
    Offers,
    State,
)
from .waiting import NEW_ROUND, go_on, keep_frames


def decimal(number: int) -> Sequence[int]:
    """As a seed is kept."""
    digits, left = [48 + abs(number) % 10], abs(number) // 10
    while left:
        digits.append(48 + left % 10)
        left //= 10
    return backwards([*digits, 45] if number < 0 else digits)


def reseed(s: State, seed: Sequence[int]) -> None:
    s[SEED], s[LUCK] = seed, noise(seed, -1, 1)[0]


def new_state(rules: Sequence[Any], seed: Sequence[int]) -> State:
    """With the cards of the first round gathered."""
    s = [*rules[BLANK]]
    s[RULES] = rules
    reseed(s, seed)
    for zone in rules[MATCH_ZONES]:
        s[zone] = []
    clear_table(s)
    return s


def copy_state(s: State) -> State:
    twin = s.copy()
    twin[MEMORY] = 0
    for zone in s[RULES][ZONES]:
        twin[zone] = s[zone].copy()
    return twin


def clear_table(s: State) -> None:
    """Starts a round. Cards outside the zones that last the match go home, under any that stayed there."""
    rules = s[RULES]
    blank = rules[BLANK]
    for slot in rules[ROUND_SLOTS]:
        s[slot] = blank[slot]
    for zone in rules[ROUND_ZONES]:
        s[zone] = []
    stays = [False] * (len(rules[IDS]) if rules[MATCH_ZONES] else 0)
    for zone in rules[MATCH_ZONES]:
        for card in s[zone]:
            stays[card] = True
            if rules[OTHER_FACES]:
                stays[rules[OTHER_FACES][card]] = True
    for home, starting in rules[HOMES]:
        cards = [card for card in starting if not stays[card]] if stays else starting
        for card in cards if s[FACING] else ():
            s[s[FACING] + card] = False
        s[home] = [*cards, *s[home]]
    s[ROUND] += 1
    s[LOG] = (s[LOG], ROUND_START, 0, s[ROUND])


def start_game(s: State) -> Offers:
    """For a state from `new_state`."""
    s[RULES][SET_UP](s)
    return advance(s)


def make_move(s: State, seat: int, action: Action) -> Offers:
    s[FUEL] = WORK_PER_MOVE
    s[MOVES_MADE + seat] += 1
    rules = s[RULES]
    rules[PLAYS][action[0]](s, seat, action)
    if s[PENDING] and not (s[STOP] or s[QUESTION] or s[QUEUE]):  # the usual case of `advance`, to save a call
        rules[CHANGE_TURN](s)
    return advance(s) if s[PENDING] or s[QUESTION] or s[QUEUE] else rules[FIND_OFFERS](s)


def advance(s: State) -> Offers:
    """Effects that wait come before open questions, and those before a change of turn."""
    while s[PENDING] or s[QUESTION] or s[QUEUE] or s[FRAMES]:
        if s[STOP] == SUSPENDED:
            keep_frames(s)
        elif s[STOP] == ROUND_OVER:
            _end_round(s)
        elif s[STOP]:
            return _close(s)
        elif s[FRAMES] and s[FRAMES][0][0] == NEW_ROUND:
            _begin_round(s)
        elif s[FRAMES] and not s[QUESTION]:
            go_on(s)
        elif not (s[QUESTION] or s[QUEUE]):
            s[RULES][CHANGE_TURN](s)
        elif turn_to_questions(s):
            break
    offers: Offers = s[RULES][FIND_OFFERS](s)
    return offers


def stop(s: State, how: int, winners: Sequence[int], site: int) -> None:
    """`end round` or `end game`."""
    s[WINNERS] = sort(seated(winners)) if how == GAME_OVER else seated(winners)
    s[STOP], s[STOP_SITE], s[PENDING] = how, site, ENDED


def _end_round(s: State) -> None:
    """Scoring may wait for answers, so a frame stands for the round to come."""
    if s[FRAMES] and s[FRAMES][-1][0] == NEW_ROUND:
        trap(ROUND_ALREADY_OVER, s[STOP_SITE])
    s[LOG] = (s[LOG], ROUND_END, s[STOP_SITE], s[WINNERS])
    s[STOP], s[FRAMES] = 0, ((NEW_ROUND,),)
    s[RULES][SCORE_ROUND](s)


def _begin_round(s: State) -> None:
    s[FRAMES], s[WAITED] = (), 0
    clear_table(s)
    s[RULES][SET_UP](s)


def _close(s: State) -> Offers:
    s[OVER], s[QUESTION], s[WAITING], s[QUEUE], s[FRAMES] = True, 0, (), (), ()
    s[OPENING] += 1
    s[LOG] = (s[LOG], GAME_END, s[STOP_SITE], s[WINNERS])
    return [0] * s[RULES][PLAYERS], [], []


def standing(s: State, seat: int) -> int:
    s[FUEL] = WORK_PER_MOVE
    worth: int = s[RULES][STANDING](s, seat)
    return worth
