"""Where the cards can be. Each place in a zone has a mask: a bit for each card that may lie there.

A card is in one place only, so counting does the rest: when twenty discards are shuffled into an empty bank,
twenty places share those twenty bits. In a zone that is not `ordered`, the masks stand in no particular order.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_

from ...runtime.state import FACING, HOMES
from .observation import Glimpse
from .sight import Sight, Sighting

OUT_OF_PLAY = 0  # stands for a zone


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def bits(mask: int) -> list[int]:
    found = []
    while mask:
        found.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return found


class Whereabouts:
    """At first nothing is known but how many cards each zone holds."""

    def __init__(self, sight: Sight, sizes: Mapping[int, int]) -> None:
        self.sight = sight
        self._forget(sizes)

    def _forget(self, sizes: Mapping[int, int]) -> None:
        count, anything = len(self.sight.program.deck), union(self.sight.copies.values())
        self.masks = {zone: [anything] * size for zone, size in sizes.items()}
        self.masks[OUT_OF_PLAY] = [anything] * (count - sum(sizes.values()))
        self.in_view = self._face_up = 0

    def gather(self) -> None:
        """A round starts with each deck in its zone, in the order of the file."""
        program = self.sight.program
        self._forget(dict.fromkeys(program.layout.zones, 0))
        self.masks |= {home: [1 << card for card in cards] for home, cards in program.rules[HOMES]}
        self.masks[OUT_OF_PLAY] = self.masks[OUT_OF_PLAY][sum(len(cards) for _, cards in program.rules[HOMES]) :]

    def look(self, glimpse: Glimpse) -> None:
        """Takes in what is in view. If the zones are not as large as expected, all else is forgotten."""
        if any(len(self.masks[zone]) != len(seen) for zone, seen in glimpse.seen.items()):
            self._forget({zone: len(seen) for zone, seen in glimpse.seen.items()})
        s, copies = glimpse.state, self.sight.copies
        self.in_view = self._face_up = 0
        for zone, seen in glimpse.seen.items():
            masks, is_loose = self.masks[zone], zone not in self.sight.ordered
            for at, face in enumerate(seen):
                if not face:
                    continue
                if masks[at] & ~copies[face] or masks[at].bit_count() != 1:
                    among = [each for each in range(len(seen)) if each >= at or not seen[each]] if is_loose else [at]
                    found = self.reveal(zone, face, among)
                    masks[at], masks[found] = masks[found], masks[at]
                self.in_view |= masks[at]
                if s[FACING] and s[s[FACING] + s[zone][at]]:
                    self._face_up |= masks[at]

    def possible(self, zone: int) -> int:
        return union(self.masks[zone])

    def shuffle(self, zone: int) -> None:
        self._face_up &= ~self.possible(zone)
        self.masks[zone] = [self.possible(zone)] * len(self.masks[zone])

    def turn_over(self, zone: int, count: int) -> None:
        """So many of its cards now show their other faces."""
        other, masks = self.sight.program.deck.other, self.masks[zone]
        turned = {mask: union(1 << (other[card] or card) for card in bits(self.alike(mask))) for mask in set(masks)}
        masks[:] = [turned[mask] | (0 if count == len(masks) else mask) for mask in masks]
        self.masks[OUT_OF_PLAY] = [union(self.sight.copies.values())] * len(self.masks[OUT_OF_PLAY])

    def alike(self, mask: int) -> int:
        """With every copy of its cards."""
        return union(self.sight.copies[self.sight.faces[card]] for card in bits(mask))

    def turn(self, flip: Sighting) -> None:
        masks, (position,) = self.masks[flip.source], flip.places
        if position < len(masks):
            among = [position] if flip.source in self.sight.ordered else range(len(masks))
            self._face_up ^= masks[self.reveal(flip.source, flip.faces[0], among)]

    def exclude(self, zone: int, cards: int) -> None:
        """None of these cards is in the zone. What cannot be so is ignored."""
        masks = [mask & ~cards for mask in self.masks[zone]]
        if all(masks):
            self.masks[zone] = masks

    def require(self, zone: int, cards: int, among: Iterable[int]) -> int | None:
        """One of these cards is at one of these places. Gives the place that now stands for it."""
        masks = self.masks[zone]
        able = [at for at in among if masks[at] & cards]
        if not able:
            return None
        chosen = min(
            able, key=lambda at: (masks[at] & ~cards != 0, masks[at].bit_count(), not masks[at] & self._face_up, -at)
        )
        if masks[chosen] & ~cards:
            # Had the card been at another of them, that one would hold what lay at the chosen place.
            displaced, found = masks[chosen], union(masks[at] for at in able) & cards
            for at in able:
                masks[at] |= displaced
            masks[chosen] = found
        return chosen

    def reveal(self, zone: int, face: int, among: Sequence[int]) -> int:
        """A card with this face is at one of these places. Gives the place, whose mask is now one bit."""
        masks, copies = self.masks[zone], self.sight.copies[face]
        chosen = self.require(zone, copies, among)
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

    def reveal_all(self, zone: int, faces: Iterable[int], among: Iterable[int]) -> list[int]:
        left, places = list(among), []
        for face in faces:
            if left:
                places.append(self.reveal(zone, face, left))
                left.remove(places[-1])
        return places

    def move(self, transfers: Sequence[Sighting]) -> None:
        """The transfers happen at once."""
        for transfer, masks in [(transfer, self._lift(transfer)) for transfer in transfers]:
            self._face_up &= ~union(masks)
            at = 0 if transfer.under else len(self.masks[transfer.target])
            self.masks[transfer.target][at:at] = masks
            if transfer.inside:
                self.shuffle(transfer.target)

    def _lift(self, transfer: Sighting) -> list[int]:
        zone, faces, is_ordered = transfer.source, transfer.faces, transfer.source in self.sight.ordered
        masks = self.masks[zone]
        if len(faces) > len(masks):  # the next look starts afresh
            return []
        places: Sequence[int] = ()
        if is_ordered:
            places = range(len(masks))[::-1][: len(faces)] if transfer.from_top else transfer.places
            if len(faces) == len(masks) and not (places or any(faces)):
                places = range(len(masks))
        if places:
            for at, face in zip(places, faces, strict=True):
                if face:
                    self.reveal(zone, face, [at])
        else:
            places = self._somewhere(transfer)
        lifted = [masks[at] for at in places]
        for at in sorted(places, reverse=True):
            del masks[at]
        return lifted

    def _somewhere(self, transfer: Sighting) -> list[int]:
        """Places for cards that may have come from any."""
        masks = self.masks[transfer.source]
        found = self.reveal_all(transfer.source, filter(None, transfer.faces), range(len(masks)))
        if len(found) == len(transfer.faces):
            return found
        left = [at for at in range(len(masks)) if at not in found]
        face_down = [at for at in left if not masks[at] & self._face_up]
        left = face_down if len(found) + len(face_down) >= len(transfer.faces) else left
        if len(transfer.faces) < len(masks) or transfer.target in self.sight.ordered:
            blurred = union(masks[at] for at in left)
            for at in left:
                masks[at] = blurred
        return [found.pop(0) if face else left.pop() for face in transfer.faces]

    def at_once(self, sightings: Sequence[Sighting]) -> Sequence[Sighting]:
        """The first transfer, with those after it if together they swap or rotate whole zones."""
        sources, targets = set[int](), set[int]()
        for at, each in enumerate(sightings):
            is_whole = each.target and not each.under and len(each.faces) == len(self.masks[each.source])
            if not is_whole or each.source in sources or each.target in targets:
                break
            sources.add(each.source)
            targets.add(each.target)
            if all(target in sources or not self.masks[target] for target in targets):
                return sightings[: at + 1]
        return sightings[:1]
