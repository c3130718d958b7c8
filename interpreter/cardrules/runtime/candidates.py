"""The moves among which a bot picks: all that are legal or, where there are too many, some drawn by lot."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules_dsl.limits import COMBINATIONS, WORK_PER_MOVE

from .card_sets import sets_by_size, some_set
from .choices import (
    COUNT,
    IS_READ,
    IS_WEIGHED,
    NOTHING,
    SOURCE,
    Chosen,
    all_actions,
    as_actions,
    completions,
    is_asked,
    set_options,
)
from .combinations import COUNTLESS
from .faults import PASSED
from .host import actions_in
from .luck import below, roll
from .state import CHOICES, FUEL, MOVES, RULES, STUB, TESTS, Action, State

_WORTH_LISTING: Final = 300  # when no condition or hint tells the moves apart
_DRAWS: Final = 300
_BLIND_DRAWS: Final = 4


def candidates(s: State, menu: Any, seat: int, luck: int, shares: list[int]) -> list[Action]:
    """`shares` gets, by move, how many legal moves each of its candidates stands for."""
    found: list[Action] = []
    for action in actions_in(menu):
        if action[1] == STUB:
            s[FUEL] = WORK_PER_MOVE
            found.extend(_of_stub(s, action, seat, roll(luck, -2 - action[0]), shares))
        else:
            found.append(action)
    return found


def _of_stub(s: State, stub: Action, seat: int, luck: int, shares: list[int]) -> list[Action]:
    rule, given = stub[0], stub[2:]
    move = s[RULES][MOVES][rule]
    first = completions(s, rule, seat, given, 1)
    breadth, matters = 1, False
    for at in range(len(given), len(move[CHOICES])):
        choice = move[CHOICES][at]
        options = max(1, _count_options(s, choice, seat, first[0][:at]))
        breadth = breadth * options if options < COUNTLESS // breadth else COUNTLESS
        matters = matters or choice[IS_READ] or choice[IS_WEIGHED]
    if breadth <= (COMBINATIONS if matters else _WORTH_LISTING):
        return all_actions(s, stub, seat)
    draws = _DRAWS if matters else _BLIND_DRAWS
    drawn: list[Any] = []
    for draw in range(draws):
        s[FUEL] = WORK_PER_MOVE
        _draw(s, move, seat, given, roll(luck, draw), drawn)
    shares[rule] = max(1, breadth // draws)
    return as_actions(s, rule, drawn or first)


def _count_options(s: State, choice: Any, seat: int, chosen: Chosen) -> int:
    if not is_asked(s, choice, seat, chosen):
        return 1
    if not choice[COUNT]:
        return len(choice[SOURCE](s, seat, chosen))
    _, likes, fewest, most = set_options(s, choice, seat, chosen)
    return sum(sets_by_size(likes, most)[fewest:])


def _draw(s: State, move: Any, seat: int, chosen: Sequence[Any], luck: int, drawn: list[Any]) -> None:
    """Picks each choice by lot, and keeps the move if it is legal."""
    for at in range(len(chosen), len(move[CHOICES])):
        choice, lot = move[CHOICES][at], roll(luck, at)
        if not is_asked(s, choice, seat, chosen):
            options = [choice[NOTHING]]
        elif choice[COUNT]:
            cards, likes, fewest, most = set_options(s, choice, seat, chosen)
            options = [some_set(cards, sets_by_size(likes, most), fewest, lot)] if fewest <= most else []
        else:
            options = choice[SOURCE](s, seat, chosen)
        if not options:
            return
        chosen = (*chosen, options[below(lot, len(options))])
        if move[TESTS][at + 1](s, seat, chosen) != PASSED:
            return
    drawn.append(chosen)
