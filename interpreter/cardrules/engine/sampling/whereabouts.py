"""Where the unseen cards can be. Each place in a hidden zone has a mask: a bit for each card that may lie there.

A card is in one place only, so counting does the rest: when twenty discards are shuffled into an empty bank,
twenty places share those twenty bits.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

from ...compile.state import State
from .sight import Sight, Sighting

OUT_OF_PLAY = 0  # stands for a zone


def _union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


class Whereabouts:
    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.gather()

    def gather(self) -> None:
        """A round starts with the whole deck in one zone, in the order of the file."""
        layout, count = self.sight.program.layout, len(self.sight.program.deck)
        self.sizes = dict.fromkeys(layout.zones, 0) | {layout.home: count}
        self.masks: dict[int, list[int]] = {slot: [] for slot in self.sight.hidden_zones}
        self.in_view = 0
        if layout.home in self.masks:
            self.masks[layout.home] = [1 << card for card in range(1, count + 1)]
        else:
            self.in_view = _union(self.sight.copies.values())

    def look(self, glimpse: State) -> None:
        """Takes in what is in view. If that is not what was expected, all else is forgotten."""
        sight = self.sight
        sizes = {slot: len(glimpse[slot]) for slot in self.sizes}
        shown = [card for slot in sizes if slot not in self.masks for card in glimpse[slot]]
        expected = [card for card in range(self.in_view.bit_length()) if self.in_view >> card & 1]
        if sizes != self.sizes or tuple(sorted(sight.faces_of(shown))) != sight.faces_of(expected):
            self.forget(glimpse)
        for slot in sight.hidden_zones:
            if glimpse[slot] and glimpse[slot][-1]:
                self.reveal(slot, sight.faces[glimpse[slot][-1]], [sizes[slot] - 1])

    def forget(self, glimpse: State) -> None:
        sight = self.sight
        self.sizes = {slot: len(glimpse[slot]) for slot in self.sizes}
        self.in_view = _union(
            1 << card for slot in self.sizes if slot not in sight.hidden_zones for card in glimpse[slot]
        )
        unseen = _union(sight.copies.values()) & ~self.in_view
        self.masks = {slot: [unseen] * self.sizes[slot] for slot in sight.hidden_zones}
        self.masks[OUT_OF_PLAY] = [unseen] * (len(sight.program.deck) - sum(self.sizes.values()))

    def possible(self, slot: int) -> int:
        return _union(self.masks[slot])

    def shuffle(self, slot: int) -> None:
        if slot in self.masks:
            self.masks[slot] = [self.possible(slot)] * self.sizes[slot]

    def exclude(self, slot: int, cards: int, but: Sequence[int] = ()) -> None:
        """None of these cards is in the zone, unless at the places in `but`. What cannot be so is ignored."""
        masks = [mask if at in but else mask & ~cards for at, mask in enumerate(self.masks[slot])]
        if all(masks):
            self.masks[slot] = masks

    def require(self, slot: int, cards: int, among: Iterable[int]) -> int | None:
        """One of these cards is at one of these places. Gives the place that now stands for it."""
        masks = self.masks[slot]
        able = [at for at in among if masks[at] & cards]
        if not able:
            return None
        chosen = min(able, key=lambda at: (masks[at] & ~cards != 0, masks[at].bit_count(), -at))
        if masks[chosen] & ~cards:
            # Had the card been at another of them, that one would hold what lay at the chosen place.
            displaced, found = masks[chosen], _union(masks[at] for at in able) & cards
            for at in able:
                masks[at] |= displaced
            masks[chosen] = found
        return chosen

    def reveal(self, slot: int, face: int, among: Sequence[int]) -> int:
        """A card with this face is at one of these places. Gives the place, whose mask is now one bit."""
        masks, copies = self.masks[slot], self.sight.copies[face]
        chosen = self.require(slot, copies, among)
        if chosen is None:  # something was guessed wrongly, so the card changes places with what lay here
            chosen, found = among[-1], copies & ~self.in_view or copies
            displaced = masks[chosen]
            for others in self.masks.values():
                others[:] = [mask | displaced if mask & found else mask for mask in others]
            masks[chosen] = found
        card = masks[chosen] & -masks[chosen]
        rest = masks[chosen] ^ card  # copies are alike, so these take over the other places that it could have had
        for others in self.masks.values():
            others[:] = [(mask ^ card | rest) if mask & card else mask for mask in others]
        masks[chosen] = card
        return chosen

    def reveal_all(self, slot: int, faces: Iterable[int], among: Iterable[int]) -> list[int]:
        left, places = list(among), []
        for face in faces:
            if left:
                places.append(self.reveal(slot, face, left))
                left.remove(places[-1])
        return places

    def move(self, transfers: Sequence[Sighting]) -> None:
        """The transfers happen at once."""
        for transfer, masks in [(transfer, self._lift(transfer)) for transfer in transfers]:
            self.sizes[transfer.target] += transfer.size
            if transfer.target not in self.masks:
                self.in_view |= _union(masks)
            elif transfer.under:
                self.masks[transfer.target][:0] = masks
            else:
                self.masks[transfer.target] += masks

    def _lift(self, transfer: Sighting) -> list[int]:
        slot, count, sight = transfer.source, transfer.size, self.sight
        self.sizes[slot] -= count
        if slot not in self.masks:
            return [self._out_of_view(face) for face in transfer.faces]
        masks, stacked = self.masks[slot], sight.is_stacked(slot)
        if transfer.faces:
            places = range(len(masks))
            if stacked and all(_union(masks[-count:]) & sight.copies[face] for face in transfer.faces):
                places = places[-count:]
            taken = self.reveal_all(slot, transfer.faces, places)
            lifted = [masks[at] for at in taken]
            for at in sorted(taken, reverse=True):
                del masks[at]
            return lifted
        if not stacked and (count < len(masks) or sight.is_stacked(transfer.target)):
            masks[:] = [_union(masks)] * len(masks)
        lifted = masks[-count:]
        del masks[-count:]
        # Cards that move one at a time end up in the opposite order to those that move together.
        return [*map(or_, lifted, reversed(lifted))] if stacked else lifted

    def _out_of_view(self, face: int) -> int:
        copies = self.sight.copies[face] & self.in_view
        self.in_view ^= copies & -copies
        return copies & -copies

    def at_once(self, sightings: Sequence[Sighting]) -> Sequence[Sighting]:
        """The first transfer, with those after it if together they swap or rotate whole zones."""
        sources, targets = set[int](), set[int]()
        for at, each in enumerate(sightings):
            is_whole = each.target and not each.under and each.size == self.sizes[each.source]
            if not is_whole or each.source in sources or each.target in targets:
                break
            sources.add(each.source)
            targets.add(each.target)
            if all(target in sources or not self.sizes[target] for target in targets):
                return sightings[: at + 1]
        return sightings[:1]
