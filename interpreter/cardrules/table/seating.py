"""Who sits where. Only the hashes of tokens are kept, so a save that is passed around opens no seat."""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from cardrules_dsl.names import normalise, printable

from ..engine.rules import DEFAULT_NAMES
from . import limits
from .refusal import Refusal


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def person_of(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def tidy(name: str) -> str:
    return " ".join(printable(normalise(name)).split())


@dataclass
class Seating:
    """Lists are by seat. `seats` holds the kind of bot that plays a seat now, or None for a person.

    A "person" is a browser, and has several seats if its device is passed round. `left` holds each person and seat
    that have parted during this game, and `displaced` those that were parted without the person's word.
    """

    host: str
    people: list[str | None]
    names: list[str | None]
    seats: list[str | None]
    bots: list[str]
    slowness: float = 1.0
    started: bool = False
    games_played: int = 0
    removed: list[str] = field(default_factory=list)  # the last people whom the host took off their seats
    moved_to: str | None = None  # the table at which the host has opened another game
    is_paused: bool = False  # they went in the middle of a game
    left: list[tuple[str, int]] = field(default_factory=list)
    displaced: list[tuple[str, int]] = field(default_factory=list)
    last_to_leave: str = ""  # the name under which no bot plays on
    number: int = 0  # among the server's tables; with 0 the front page does not list it
    name: str = ""  # if the host gave it one
    title: str = ""  # of its game
    decks: list[str | None] = field(default_factory=list)  # as chosen for the next deal; None is by lot

    def __post_init__(self) -> None:
        self.decks = self.decks or [None] * len(self.people)

    @classmethod
    def empty(cls, host: str, players: int, bots: list[str], slowness: float = 1.0) -> "Seating":
        return cls(host, [None] * players, [None] * players, [None] * players, bots, slowness)

    @classmethod
    def from_save(cls, table: Mapping[str, Any]) -> "Seating":
        return cls(**table["web"], seats=table["seats"])

    def to_save(self) -> dict[str, Any]:
        kept = asdict(self)
        return {"seats": kept.pop("seats"), "web": kept}

    def seats_of(self, person: str | None) -> list[int]:
        return [seat for seat, sitter in enumerate(self.people) if person and sitter == person]

    def seats_seen(self, person: str | None) -> set[int]:
        """Those whose secrets the person may know."""
        return {*self.seats_of(person), *(seat for who, seat in self.left if self.started and who == person)}

    def seats_lost(self, person: str | None) -> list[int]:
        return [seat for who, seat in self.displaced if who == person]

    def party(self) -> list[tuple[str, str]]:
        """Each seated person with their name, the host first."""
        seated = [(person, name) for person, name in zip(self.people, self.names, strict=True) if person and name]
        return sorted(seated, key=lambda each: each[0] != self.host)

    def knows(self, person: str | None) -> bool:
        return bool(person) and (person == self.host or person in self.people)

    def free_seat(self, wanted: int | None, own: int | None = None) -> int:
        free = [seat for seat, person in enumerate(self.people) if person is None or seat == own]
        if not free or (wanted is not None and wanted not in free):
            raise Refusal("lobby-seat-taken" if free else "lobby-seats-taken")
        return free[0] if wanted is None else wanted

    def good_name(self, name: str, own: int | None = None) -> str:
        if not 0 < len(name := tidy(name)) <= limits.NAME_LENGTH or name.isdecimal():
            raise Refusal("lobby-bad-name", most=limits.NAME_LENGTH)
        if any(other and other.casefold() == name.casefold() for at, other in enumerate(self.names) if at != own):
            raise Refusal("lobby-name-taken")
        return name

    def sit(self, person: str, name: str, seat: int | None = None) -> None:
        seat, name = self.free_seat(seat), self.good_name(name)
        self.people[seat], self.names[seat] = person, name
        self.removed = [other for other in self.removed if other != person]

    def vacate(self, seat: int) -> None:
        self.pass_seat(seat, None, by_their_word=True)
        self.last_to_leave, self.names[seat] = self.names[seat] or "", None
        self.decks[seat] = None

    def pass_seat(self, seat: int, person: str | None, by_their_word: bool) -> None:
        old, self.people[seat] = self.people[seat], person
        self.displaced = [(who, at) for who, at in self.displaced if at != seat or not by_their_word]
        if old:
            self.left = [*self.left, (old, seat)][-limits.PARTINGS :]
            self.displaced = [*self.displaced, *[(old, seat)] * (not by_their_word)][-limits.PARTINGS :]

    def resize(self, players: int) -> None:
        """Free seats go from the end, and the people keep their order."""
        if len(self.people) - self.people.count(None) > players:
            raise Refusal("lobby-too-few-seats")
        while len(self.people) > players:
            last = max(seat for seat, person in enumerate(self.people) if person is None)
            del self.people[last], self.names[last], self.decks[last]
        self.displaced = []
        more = [None] * (players - len(self.people))
        self.decks += more
        self.people, self.names, self.seats = [*self.people, *more], [*self.names, *more], [None] * players

    def bot_for(self, seat: int) -> str:
        """The empty seats take the kinds in order, and the last kind takes the rest."""
        place = self.people[:seat].count(None)
        return self.bots[min(place, len(self.bots) - 1)]

    def names_with_bots(self, had: list[str] | None = None) -> list[str]:
        """A bot keeps the name that it `had`, unless a person goes by it or has just left."""
        gone = self.last_to_leave if had else ""
        taken = {name.casefold() for name in (*self.names, gone) if name}
        kept = [old if old.casefold() not in taken else None for old in had or []] or [None] * len(self.names)
        names = [name or old for name, old in zip(self.names, kept, strict=True)]
        taken.update(name.casefold() for name in names if name)
        spare = (name for name in DEFAULT_NAMES[1:] + DEFAULT_NAMES[:1] if name.casefold() not in taken)
        return [name or next(spare, gone) for name in names]

    def begin(self) -> None:
        self.started, self.moved_to, self.left = True, None, []
        self.games_played += 1
        self.seats = [None if person else self.bot_for(seat) for seat, person in enumerate(self.people)]
