"""Which slot of the state holds what, for one number of players.

What each player has takes a block for each seat, after a block for nobody, and a family's block starts with a slot
for an index that it lacks. Those slots stay blank, so reading `nobody's hand` or `row(nothing)` needs no test.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from cardrules_dsl.model import Model, Place, Variable, Zone
from cardrules_dsl.tree import NOBODY, Local

from ..runtime import sight
from ..runtime.state import MOVES_MADE


class Spot(NamedTuple):
    """One zone or variable of a game. `member` is its index in a family. A team's owner is its first seat."""

    place: Place
    owner: int
    member: int | None


def stride(place: Place) -> int:
    return len(place.family.indexes) + 1 if place.family else 1


class Layout:
    def __init__(self, model: Model, players: int, cards: int) -> None:
        self.players, self._cards, self._variables = (
            players,
            cards,
            [*model.variables.values(), *model.changed.values()],
        )
        self.size = MOVES_MADE + players
        questions = (*model.questions.values(), *model.compulsions.values())
        self.parameters: dict[Local, int] = {}
        for param in dict.fromkeys(param for question in questions for param in question.params):
            self.parameters[param] = self._reserve(1)
        variables = [variable for variable in model.variables.values() if variable.owner != "card"]
        self.first = {place.name: self._reserve_place(place) for place in (*variables, *model.zones.values())}
        self.places_end = self.size
        self.facing = self._reserve(cards + 1) if model.has_facing else 0
        self.marks: dict[Variable, int] = {mark: self._reserve(cards + 1) for mark in model.marks}
        self.first |= {mark.name: slot for mark, slot in self.marks.items()}
        self.variables = {slot: spot for variable in variables for slot, spot in self.spots(variable).items()}
        self.zones = {slot: spot for zone in model.zones.values() for slot, spot in self.spots(zone).items()}
        homes = [zone for zone in model.zones.values() if zone.holds_deck or zone.holds_own_deck]
        # By the owner of the deck that starts there, which for the shared one is nobody.
        self.homes = {spot.owner: slot for zone in homes for slot, spot in self.spots(zone).items()}

    def _reserve(self, count: int) -> int:
        self.size += count
        return self.size - count

    def _reserve_place(self, place: Place) -> int:
        block = stride(place)
        return self._reserve(block * (self.players + 1)) + block if place.each_player else self._reserve(block)

    def slot(self, place: Place, owner: int = NOBODY, index: int | None = None) -> int:
        offset = place.family.indexes.index(index) + 1 if place.family and index is not None else 0
        return self.first[place.name] + (owner * stride(place) if place.each_player else 0) + offset

    def spots(self, place: Place) -> dict[int, Spot]:
        owners = range(self.players) if place.each_player else [NOBODY]
        indexes = place.family.indexes if place.family else [None]
        return {self.slot(place, owner, index): Spot(place, owner, index) for owner in owners for index in indexes}

    def all_slots(self, place: Zone | Variable) -> range:
        """With those that stay blank."""
        first, block = self.first[place.name], stride(place)
        if place.owner == "card":
            return range(first, first + self._cards + 1)
        return range(first - block, first + block * self.players) if place.each_player else range(first, first + block)

    def slots(self, variable: Variable) -> Iterable[int]:
        return self.all_slots(variable)[1:] if variable.owner == "card" else self.spots(variable)

    def lasting(self, *spans: str) -> tuple[int, ...]:
        """The slots of the variables that start afresh so often."""
        return tuple(slot for each in self._variables if each.lasts in spans for slot in self.slots(each))

    def _by_zone(self, values: dict[int, int], otherwise: int) -> tuple[int, ...]:
        return tuple(values.get(slot, otherwise) for slot in range(self.places_end))

    @cached_property
    def real_zones(self) -> tuple[int, ...]:
        """By slot: itself if it is a zone, and otherwise 0."""
        return self._by_zone({slot: slot for slot in self.zones}, 0)

    @cached_property
    def owners(self) -> tuple[int, ...]:
        return self._by_zone({slot: spot.owner for slot, spot in self.zones.items()}, NOBODY)

    @cached_property
    def names(self) -> tuple[int, ...]:
        """By slot: a number that zones of one name share."""
        return self._by_zone({slot: self.first[spot.place.name] for slot, spot in self.zones.items()}, 0)

    @cached_property
    def indexes(self) -> tuple[int, ...]:
        return self._by_zone({slot: spot.member or 0 for slot, spot in self.zones.items()}, 0)

    @cached_property
    def sights(self) -> tuple[tuple[int, int], ...]:
        spots = self.variables | self.zones
        return tuple(_sight(spots[slot]) if slot in spots else (NOBODY, 0) for slot in range(self.places_end))


def _sight(spot: Spot) -> tuple[int, int]:
    seen = spot.place.visible
    flags = sight.BY_OWNER * seen.owner | sight.BY_RIVALS * seen.rivals | sight.BY_ONLOOKERS * seen.onlookers
    partners = seen.owner if spot.place.owner == "team" else seen.partners  # all of a team own what is the team's
    return spot.owner, flags | sight.BY_PARTNERS * partners | sight.BY_TOP * seen.top
