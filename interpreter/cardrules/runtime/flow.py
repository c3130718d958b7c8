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
    DECK,
    ENDED,
    FACING,
    FIND_OFFERS,
    FUEL,
    GAME_OVER,
    HOME,
    LOG,
    LUCK,
    MATCH_ZONES,
    MOVES_MADE,
    OPENING,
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
    WAITING,
    WINNERS,
    ZONES,
    Action,
    Offers,
    State,
)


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
    for zone in s[RULES][ZONES]:
        twin[zone] = s[zone].copy()
    return twin


def clear_table(s: State) -> None:
    """Starts a round. Cards outside the zones that last the match go home, under any that stayed there."""
    rules = s[RULES]
    blank, cards = rules[BLANK], rules[DECK]
    for slot in rules[ROUND_SLOTS]:
        s[slot] = blank[slot]
    for zone in rules[ROUND_ZONES]:
        s[zone] = []
    if rules[MATCH_ZONES]:
        stays = [False] * (len(cards) + 1)
        for zone in rules[MATCH_ZONES]:
            for card in s[zone]:
                stays[card] = True
        cards = [card for card in cards if not stays[card]]
    for card in cards if s[FACING] else ():
        s[s[FACING] + card] = False
    s[rules[HOME]] = [*cards, *s[rules[HOME]]]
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
    """Open questions come before a change of turn."""
    while s[PENDING] or s[QUESTION] or s[QUEUE]:
        if s[STOP] == ROUND_OVER:
            _next_round(s)
        elif s[STOP]:
            return _close(s)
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


def _next_round(s: State) -> None:
    s[LOG] = (s[LOG], ROUND_END, s[STOP_SITE], s[WINNERS])
    s[STOP] = 0
    s[RULES][SCORE_ROUND](s)
    if s[STOP] == ROUND_OVER:
        trap(ROUND_ALREADY_OVER, s[STOP_SITE])
    if not s[STOP]:
        clear_table(s)
        s[RULES][SET_UP](s)


def _close(s: State) -> Offers:
    s[OVER], s[QUESTION], s[WAITING], s[QUEUE] = True, 0, (), ()
    s[OPENING] += 1
    s[LOG] = (s[LOG], GAME_END, s[STOP_SITE], s[WINNERS])
    return [0] * s[RULES][PLAYERS], [], []


def standing(s: State, seat: int) -> int:
    s[FUEL] = WORK_PER_MOVE
    worth: int = s[RULES][STANDING](s, seat)
    return worth
