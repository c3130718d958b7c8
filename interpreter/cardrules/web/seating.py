"""Who sits where. Only the hashes of tokens are kept, so a save that is passed around opens no seat."""

import hashlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from cardrules_dsl.names import normalise, printable

from ..engine.rules import DEFAULT_NAMES
from . import limits
from .limits import Refusal


def person_of(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


@dataclass
class Seating:
    """Lists are by seat. `seats` holds the kind of bot that plays a seat now, or None for a person."""

    host: str
    people: list[str | None]
    names: list[str | None]
    seats: list[str | None]
    bots: list[str]
    slowness: float = 1.0
    started: bool = False
    games_played: int = 0

    @classmethod
    def empty(cls, host: str, players: int, bots: list[str], slowness: float) -> "Seating":
        return cls(host, [None] * players, [None] * players, [None] * players, bots, slowness)

    @classmethod
    def from_save(cls, table: Mapping[str, Any]) -> "Seating":
        return cls(**table["web"], seats=table["seats"])

    def to_save(self) -> dict[str, Any]:
        kept = asdict(self)
        return {"seats": kept.pop("seats"), "web": kept}

    def seat_of(self, person: str | None) -> int | None:
        return self.people.index(person) if person and person in self.people else None

    def sit(self, person: str, name: str, seat: int | None = None) -> None:
        """Takes a free seat, or moves to it."""
        if self.started:
            raise Refusal("The game has begun. You can watch it.")
        name, old = " ".join(printable(normalise(name)).split()), self.seat_of(person)
        if not 0 < len(name) <= limits.NAME_LENGTH or name.isdecimal():
            raise Refusal(f"A name has 1 to {limits.NAME_LENGTH} characters, and is not a number.")
        if any(other and other.casefold() == name.casefold() for at, other in enumerate(self.names) if at != old):
            raise Refusal("Somebody here has that name. Choose another.")
        free = [at for at, other in enumerate(self.people) if other in (None, person)]
        if not free or (seat is not None and seat not in free):
            raise Refusal("That seat is taken." if free else "Every seat is taken. You can watch.")
        if old is not None:
            self.vacate(old)
        seat = free[0] if seat is None else seat
        self.people[seat], self.names[seat] = person, name

    def vacate(self, seat: int) -> None:
        self.people[seat] = self.names[seat] = None

    def bot_for(self, seat: int) -> str:
        """The empty seats take the kinds in order, and the last kind takes the rest."""
        place = self.people[:seat].count(None)
        return self.bots[min(place, len(self.bots) - 1)]

    def names_with_bots(self) -> list[str]:
        taken = {name.casefold() for name in self.names if name}
        spare = (name for name in DEFAULT_NAMES[1:] + DEFAULT_NAMES[:1] if name.casefold() not in taken)
        return [name or next(spare) for name in self.names]

    def begin(self) -> None:
        self.started = True
        self.seats = [None if person else self.bot_for(seat) for seat, person in enumerate(self.people)]
