"""Whether the others follow the hints, and what that says about their hands. Only `search` uses this.

One who follows them holds no card that the hints would have preferred to the one played. If such a card turns up
after all, that player is not trusted again in the round.
"""

from collections.abc import Sequence
from typing import Any

from cardrules_dsl.diagnostics import RuleError
from cardrules_dsl.model import Move
from cardrules_dsl.tree import CARD

from ...runtime.choices import first_with
from ...runtime.state import CHANCE, MOVES, RULES, WORTH
from .card_constraints import Whereabouts, union
from .inference import MOST_FACES, places_read, telling_zone
from .observation import Glimpse

_FIRST_DOUBT = 0.5  # the odds against a player following the hints


class Habits:
    def __init__(self, known: Whereabouts) -> None:
        self._known = known
        self._doubts: list[float | None] = [_FIRST_DOUBT] * known.sight.program.players  # None after a slip
        self.unlikely: dict[int, tuple[int, int]] = {}  # by zone: who plays from it, and the cards

    def trust(self, seat: int) -> float:
        """The chance that the seat follows the hints."""
        doubt = self._doubts[seat]
        return 0.0 if doubt is None else 1 / (1 + doubt)

    def cards_enter(self, zone: int) -> None:
        self.unlikely.pop(zone, None)

    def notice(self, before: Glimpse, mover: int, move: Move, chosen: Sequence[Any]) -> None:
        known, sight, program = self._known, self._known.sight, self._known.sight.program
        places = [at for at, choice in enumerate(move.choices) if choice.local.type == CARD]
        number, doubt = program.folded.numbers[move.name], self._doubts[mover]
        entry, hand = before.state[RULES][MOVES][number], telling_zone(known, before, mover, move)
        if doubt is None or len(places) != 1 or not (hand and entry[WORTH]) or entry[CHANCE]:
            return
        at, possible = places[0], known.possible(hand)
        faces = [face for face, copies in sight.copies.items() if copies & possible]
        if sight.faces[chosen[at]] not in faces or len(faces) > MOST_FACES or self._hints_read_secrets(before, move):
            return
        probe = before.state.copy()

        def worth(card: int) -> int:
            probe[hand], values = [card, chosen[at]], (*chosen[:at], card, *chosen[at + 1 :])
            return int(program.call(entry[WORTH], probe, mover, (number, 0, *values)))

        def is_better(card: int) -> bool:
            values = (*chosen[:at], card, *chosen[at + 1 :])
            return worth(card) > played and bool(program.call(first_with, probe, number, mover, values))

        try:
            played = worth(chosen[at])
            better = union(sight.copies[face] for face in faces if is_better(face))
        except RuleError:
            return
        earlier = self.unlikely.get(hand, (mover, 0))[1]
        if earlier >> chosen[at] & 1 or not all(mask & ~(earlier | better) for mask in known.masks[hand]):
            self._doubts[mover] = None
        else:  # anyone else would have been caught out so often
            self._doubts[mover] = doubt * (possible & ~earlier).bit_count() / possible.bit_count()
            self.unlikely[hand] = mover, earlier | better

    def _hints_read_secrets(self, before: Glimpse, move: Move) -> bool:
        """Then no card is better or worse by itself."""
        program = self._known.sight.program
        hidden = {program.layout.zones[zone].place.name for zone, seen in before.seen.items() if 0 in seen}
        hidden |= {spot.place.name for at, spot in program.layout.variables.items() if at in before.hidden_variables}
        return not hidden.isdisjoint(places_read(program.model, move, by_hints=True))
