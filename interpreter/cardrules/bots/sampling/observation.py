"""A position as one seat sees it.

A card's *face* is the number of its first copy, so it says nothing of which copy it is.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from cardrules_dsl.tree import CARD, Type

from ...runtime.state import State
from .dealing import Place, laid


class Glimpse(NamedTuple):
    """A whole state, in which the cards that are not in view stand in at the `unseen` places, in the deck's order.

    `seen` has each zone's faces, with 0 at those places. Hidden variables have their first values. `backs` has the
    cards that could lie at each place whose back is in sight.
    """

    state: State
    unseen: Sequence[Place]
    seen: Mapping[int, Sequence[int]]
    hidden_variables: Sequence[int]
    backs: Mapping[tuple[int, int], int]

    def filled(self, zones: Mapping[int, Sequence[int]], faces: Sequence[int]) -> State:
        """A new state whose zones hold these faces, as far as that fits what is in view."""
        spare: dict[int, list[int]] = {}
        for _, _, card in reversed(self.unseen):
            spare.setdefault(faces[card], []).append(card)
        wanted = {zone: iter(_unseen_of(zones[zone], seen)) for zone, seen in self.seen.items() if 0 in seen}
        copies = (spare.get(next(wanted[zone], 0)) if zone else None for zone, _, _ in self.unseen)
        cards = [left.pop() if left else 0 for left in copies]
        rest = (card for left in spare.values() for card in left)
        return laid(self.state, self.unseen, [card or next(rest) for card in cards])


def _unseen_of(faces: Sequence[int], seen: Sequence[int]) -> list[int]:
    left = [*faces]
    for at in reversed(range(len(seen))):
        if left[at : at + 1] == [seen[at]]:
            del left[at]
        elif seen[at] and seen[at] in left:
            left.remove(seen[at])
    return left


def with_cards(value: Any, kind: Type, change: Callable[[int], int]) -> Any:
    if kind.item:
        return tuple(with_cards(item, kind.item, change) for item in value)
    return change(value) if kind == CARD else value
