"""The state of a game, who sees what, and what each seat has seen happen."""

import struct
from hashlib import shake_128
from typing import NamedTuple

from cardrules_dsl.tree import NOBODY


class Fault(Exception):
    """Its argument is the code of the diagnostic that the engine should give."""


class At(NamedTuple):
    """One zone or variable. The owner of a mark is its card."""

    name: str
    owner: int = NOBODY
    index: int | None = None


class Table:
    def __init__(self, model, players, seed):
        self.model, self.seats, self.seed = model, tuple(range(players)), seed
        self.watchers = (*self.seats, None)
        self.cards = [{}]  # by number, what each has
        self.other_face, self.homes = {}, {}
        self.zones, self.variables, self.face_up = {}, {}, set()
        self.teams = [(seat,) for seat in self.seats]
        self.shuffles = self.round = 0
        self.news = {watcher: [] for watcher in self.watchers}
        self.seen = {watcher: set() for watcher in self.watchers}  # every card whose face was ever in sight

    def has(self, card, attribute):
        return self.cards[card].get(attribute, 0)

    def id_of(self, card):
        return self.model.values["id"][self.has(card, "id") - 1]

    def team(self, seat):
        return next((team for team in self.teams if seat in team), ())

    def members(self, place):
        owners = {"": [NOBODY], "card": range(1, len(self.cards))}.get(place.owner, self.seats)
        indexes = place.family.indexes if place.family else [None]
        return [At(place.name, owner, index) for owner in owners for index in indexes]

    def in_use(self, place):
        """A team keeps its things with its first seat."""
        return [at for at in self.members(place) if place.owner != "team" or self.team(at.owner)[0] == at.owner]

    def zone_of(self, card):
        return next((zone for zone, cards in self.zones.items() if card in cards), 0)

    def lying(self, card):
        """The face of the card that is up."""
        return card if self.zone_of(card) else self.other_face.get(card, card)

    def sees_all(self, watcher, at):
        place = self.model.zones.get(at.name) or self.model.variables[at.name]
        match place.visible.word:
            case "everyone":
                return True
            case "owner":
                return watcher == at.owner
            case "team":
                return watcher in self.team(at.owner)
            case "others":
                return watcher not in (None, *(self.team(at.owner) if place.owner == "team" else [at.owner]))
            case "top" | "nobody":
                return False
        raise NotImplementedError(place.visible)

    def sees(self, watcher, card, zone):
        is_top = self.model.zones[zone.name].visible.word == "top" and self.zones[zone][-1] == card
        return is_top or card in self.face_up or self.sees_all(watcher, zone)

    def hearers(self, players):
        return self.watchers if set(self.seats) <= set(players) else {*players} - {NOBODY}

    def tell(self, *news, to=None, cards=()):
        for watcher in self.watchers if to is None else self.hearers(to):
            self.news[watcher].append(news)
            self.seen[watcher].update(cards)

    def transfer(self, routes, under=False, face_up=False, depth=0):
        """Each route is (card, source, target), and all the cards are lifted before any is laid."""
        seen_leaving = {
            (watcher, card): card in self.face_up or self.sees_all(watcher, source)
            for watcher in self.watchers
            for card, source, _ in routes
        }
        for card, source, _ in routes:
            self.zones[source].remove(card)
            self.face_up = self.face_up | {card} if face_up else self.face_up - {card}
        for card, _, target in reversed(routes) if under else routes:
            self.zones[target].insert(0 if under else len(self.zones[target]) - depth, card)
        for watcher in self.watchers:
            for card, source, target in routes:
                is_seen = seen_leaving[watcher, card] or face_up or self.sees_all(watcher, target)
                is_seen = is_seen or (not under and self.sees(watcher, card, target))
                self.news[watcher].append(("cards", source, target, self.id_of(card) if is_seen else None))
                self.seen[watcher].update([card] * is_seen)

    def by_lot(self, items, blank):
        if not items:
            return blank
        self.shuffles += 1
        return items[
            struct.unpack("<I", shake_128(f"{self.seed}/{self.shuffles - 1}".encode()).digest(4))[0] % len(items)
        ]

    def shuffled(self, cards):
        """As saved games have it: each number from SHAKE-128 picks one of the cards that are left."""
        noise = shake_128(f"{self.seed}/{self.shuffles}".encode()).digest(4 * len(cards))
        self.shuffles += 1
        left = list(cards)
        return [left.pop(number % len(left)) for (number,) in struct.iter_unpack("<I", noise)]
