"""Deals the unseen cards at random, each to a place that allows it. It is portable, so that `search` deals natively.

Places that allow the same cards form a lot. They stand together, and the narrowest lots come first.
"""

from collections.abc import Sequence
from typing import Any, Final

from ...runtime.luck import below, roll
from ...runtime.state import MARKS, RULES, ZONES, State

Place = Sequence[int]  # the zone (0 is out of play), the position in it, and the card that stands in there
Deal = Sequence[Any]

# The entries of a deal.
PLACES: Final = 0
LOT_OF: Final = 1  # by place
ALLOWED: Final = 2  # by lot, its cards
FITS: Final = 3  # by lot and card
STIRS: Final = 4  # swaps to try for each place


def draw(deal: Deal, luck: int) -> list[int]:
    """A card for each place, or 0 where none could be found."""
    lots = deal[LOT_OF]
    cards = [0] * len(lots)
    if not lots:
        return cards
    holders = [-1] * len(deal[FITS][0])
    free: list[int] = []
    for place, lot in enumerate(lots):
        if place == 0 or lot != lots[place - 1]:
            free = [card for card in deal[ALLOWED][lot] if holders[card] < 0]
        if free:
            at = below(roll(luck, place), len(free))
            cards[place] = free[at]
            holders[free[at]] = place
            free[at] = free[-1]
            free.pop()
    for place in range(len(lots)):
        if not cards[place]:
            _make_room(deal, place, cards, holders)
    _stir(deal, cards, luck)
    return cards


def _make_room(deal: Deal, needy: int, cards: list[int], holders: list[int]) -> None:
    """Finds a chain of places that each hand a card on, the last of which takes a free one."""
    wanted_by, tried, places, at = [-1] * len(holders), [False] * len(deal[ALLOWED]), [needy], 0
    while at < len(places):
        place, lot = places[at], deal[LOT_OF][places[at]]
        at += 1
        if tried[lot]:
            continue
        tried[lot] = True
        for card in deal[ALLOWED][lot]:
            if wanted_by[card] < 0:
                wanted_by[card] = place
                if holders[card] < 0:
                    _hand_on(card, wanted_by, cards, holders)
                    return
                places.append(holders[card])


def _hand_on(card: int, wanted_by: list[int], cards: list[int], holders: list[int]) -> None:
    while card:
        taker = wanted_by[card]
        given_up = cards[taker]
        holders[card] = taker
        cards[taker] = card
        card = given_up


def _stir(deal: Deal, cards: list[int], luck: int) -> None:
    lots, fits, count = deal[LOT_OF], deal[FITS], len(cards)
    for swap in range(count * deal[STIRS]):
        one, other = swap % count, below(roll(luck, count + swap), count)
        mine, theirs = cards[one], cards[other]
        if fits[lots[one]][theirs] and fits[lots[other]][mine]:
            cards[one] = theirs
            cards[other] = mine


def laid(model: Sequence[Any], places: Sequence[Place], cards: Sequence[int]) -> State:
    """A copy of the state with these cards for its stand-ins. The marks stay where they lie."""
    s = [*model]
    for zone in s[RULES][ZONES]:
        s[zone] = [*model[zone]]
    for at, place in enumerate(places):
        if place[0]:
            s[place[0]][place[1]] = cards[at]
        for first in s[RULES][MARKS]:
            s[first + cards[at]] = model[first + place[2]]
    return s
