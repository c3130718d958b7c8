"""Sets each seat's luck in each card against how the game ended for it. `playtest/cards.py` says why.

`gains` are by seat: its share of the win less an even share, in units of UNIT.
"""

from collections.abc import Sequence
from typing import Any, Final

from ...runtime.state import Numbers, Record
from ..tally import UNIT
from .sheet import CARD, CARDS, DEALT, KINDS, LIFT, LIFT_SQUARES, LUCK, PICKED, SHUFFLED, TAKEN, TRIES, Counts, Plan

_FINE: Final = 20  # bits after the point, in a chance
_ONE: Final = 1 << _FINE

# Of a pool: the cards of one shuffle that nobody has seen since. Any of them is as likely to come next as any other.
_LEFT: Final = 0
_OWED: Final = 1  # the gain that each of them could so far expect to meet
_EXPECTED: Final = 2  # by seat: the chance that each has so far had of going there


def count_draws(draws: Sequence[Any], counts: Counts, plan: Plan, gains: Sequence[int]) -> None:
    table, kinds = counts[CARDS], plan[KINDS]
    lifts: Numbers = [0] * (len(table) // CARD)
    width = _EXPECTED + len(gains)
    pools = [0] * width  # the first stands for none, and stays as it is
    pool_of: Numbers = [0] * len(kinds)
    for at, draw in enumerate(draws):
        taker, cards = draw
        if taker >= 0:
            _deal(cards, taker, gains[taker], pools, pool_of, lifts, table, kinds)
            continue
        if taker == SHUFFLED and at + 1 < len(draws) and _is_shuffled_again(cards, draws[at + 1]):
            continue
        pool = 0
        if taker == SHUFFLED:
            pool = len(pools)
            pools.extend([0] * width)
            pools[pool + _LEFT] = len(cards)
        for card in cards:
            old = pool_of[card]
            if old:
                lifts[kinds[card]] -= pools[old + _OWED]
                pools[old + _LEFT] -= 1
            pool_of[card] = pool
    for card, pool in enumerate(pool_of):
        if pool:
            lifts[kinds[card]] -= pools[pool + _OWED]
    _add_lifts(lifts, table, DEALT)


def _is_shuffled_again(cards: Sequence[int], following: Any) -> bool:
    return following[0] == SHUFFLED and len(cards) > 0 and cards[0] in following[1]


def _deal(
    cards: Sequence[int],
    seat: int,
    gain: int,
    pools: list[int],
    pool_of: Numbers,
    lifts: Numbers,
    table: Numbers,
    kinds: Record,
) -> None:
    """Cards that come together from one pool are one draw."""
    first = 0
    while first < len(cards):
        pool, end = pool_of[cards[first]], first + 1
        while end < len(cards) and pool_of[cards[end]] == pool:
            end += 1
        if pool:
            chance = (end - first) * _ONE // pools[pool + _LEFT]
            pools[pool + _LEFT] -= end - first
            pools[pool + _OWED] += gain * chance
            pools[pool + _EXPECTED + seat] += chance
            lift, luck = gain * _ONE - pools[pool + _OWED], (_ONE - pools[pool + _EXPECTED + seat]) * UNIT >> _FINE
            for at in range(first, end):
                kind = kinds[cards[at]]
                pool_of[cards[at]] = 0
                lifts[kind] += lift
                table[kind * CARD + DEALT + TRIES] += 1
                table[kind * CARD + DEALT + LUCK] += luck
        first = end


def count_picks(picks: Sequence[Any], counts: Counts, gains: Sequence[int]) -> None:
    table = counts[CARDS]
    for column in (PICKED, TAKEN):
        lifts = [0] * (len(table) // CARD)
        for pick in picks:
            seat, offered, got = pick
            if (len(offered) > 1) == (column == PICKED):
                chance = _ONE // max(2, len(offered))
                for kind in offered:
                    lifts[kind] += gains[seat] * ((_ONE if kind == got else 0) - chance)
                if got >= 0:
                    table[got * CARD + column + TRIES] += 1
                    table[got * CARD + column + LUCK] += (_ONE - chance) * UNIT >> _FINE
        _add_lifts(lifts, table, column)


def _add_lifts(lifts: Sequence[int], table: Numbers, column: int) -> None:
    at = column
    for fine in lifts:
        lift = (fine + _ONE // 2) >> _FINE
        table[at + LIFT] += lift
        table[at + LIFT_SQUARES] += lift * lift
        at += CARD
