"""Deals the unseen cards at random, each to a place whose mask allows it."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations

_STIRS = 2  # swaps tried for each place
_MOST_COMPARED = 40


class Matching:
    def __init__(self, masks: Mapping[int, Sequence[int]], unseen: int) -> None:
        self._sizes = {slot: len(each) for slot, each in masks.items()}
        self._masks = [mask & unseen or unseen for each in masks.values() for mask in each]
        self._unseen = _bits(unseen)
        places: dict[int, list[int]] = {}
        for place, mask in enumerate(self._masks):
            places.setdefault(mask, []).append(place)
        self._allowed = {mask: _bits(mask) for mask in places}
        self._lots = sorted(places.items(), key=lambda lot: lot[0].bit_count())
        wide = [mask for mask, _ in self._lots if mask.bit_count() > 1]
        # Narrowest first is uniform when masks are nested or apart. Where they cross, swaps even it out.
        self._crossed = len(wide) > _MOST_COMPARED or any(a & b not in (0, a) for a, b in combinations(wide, 2))

    def deal(self, random: Callable[[], float]) -> dict[int, list[int]]:
        cards, holders = [0] * len(self._masks), dict[int, int]()
        unmatched = []
        for mask, places in self._lots:
            free = [card for card in self._allowed[mask] if card not in holders]
            for place in places:
                if free:
                    at = int(random() * len(free))
                    card, free[at] = free[at], free[-1]
                    free.pop()
                    cards[place], holders[card] = card, place
                else:
                    unmatched.append(place)
        impossible = [place for place in unmatched if not self._make_room(place, cards, holders)]
        if impossible:  # only after a wrong inference
            for place, card in zip(impossible, (card for card in self._unseen if card not in holders), strict=False):
                cards[place] = card
        if self._crossed:
            self._stir(cards, random)
        dealt, start = {}, 0
        for slot, size in self._sizes.items():
            dealt[slot], start = cards[start : start + size], start + size
        return dealt

    def _make_room(self, needy: int, cards: list[int], holders: dict[int, int]) -> bool:
        """Finds a chain of places that each hand a card on, the last of which takes a free one."""
        wanted_by: dict[int, int] = {}
        places, tried = [needy], set[int]()
        for place in places:
            if self._masks[place] in tried:
                continue
            tried.add(self._masks[place])
            for card in self._allowed[self._masks[place]]:
                if card in wanted_by:
                    continue
                wanted_by[card] = place
                if card in holders:
                    places.append(holders[card])
                    continue
                while card:
                    taker = holders[card] = wanted_by[card]
                    cards[taker], card = card, cards[taker]
                return True
        return False

    def _stir(self, cards: list[int], random: Callable[[], float]) -> None:
        masks, count = self._masks, len(cards)
        for one in [*range(count)] * _STIRS:
            other = int(random() * count)
            if masks[one] >> cards[other] & masks[other] >> cards[one] & 1:
                cards[one], cards[other] = cards[other], cards[one]


def _bits(mask: int) -> list[int]:
    found = []
    while mask:
        found.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return found
