"""Who is at the table just now, and who has been gone for how long."""

from . import limits
from .refusal import Refusal
from .seating import Seating
from .visitor import Visitor


class Presence:
    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self.visitors: list[Visitor] = []
        self._left_at: dict[str | None, float] = {}
        self._woken_at = 0.0

    def admit(self, visitor: Visitor, now: float) -> None:
        if not self.visitors:  # nobody was kept waiting while the table was empty
            self._left_at, self._woken_at = {}, now
        if self.seating.knows(visitor.person):
            screens = [other for other in self.visitors if other.person == visitor.person]
            if len(screens) >= limits.SCREENS:  # dropped links linger, so the oldest makes way
                self.visitors.remove(screens[0])
                screens[0].turn_away(Refusal("lobby-other-screen"))
        elif sum(not self.seating.seats_of(other.person) for other in self.visitors) >= limits.ONLOOKERS:
            raise Refusal("lobby-crowded")
        self.visitors.append(visitor)

    def part(self, visitor: Visitor, now: float) -> None:
        self.visitors.remove(visitor)
        if self.seating.knows(visitor.person):
            self._left_at[visitor.person] = now

    @property
    def here(self) -> set[str]:
        return {visitor.person for visitor in self.visitors if visitor.person}

    @property
    def sitters(self) -> list[str]:
        """The people who are here and have a seat, in the order of the seats."""
        here = self.here
        return [person for person in self.seating.people if person and person in here]

    def gone_at(self) -> dict[str, float]:
        """For each who is away, the time from which the table goes on without them."""
        away = {self.seating.host, *filter(None, self.seating.people)} - self.here
        return {person: self._left_at.get(person, self._woken_at) + limits.AWAY_SECONDS for person in away}

    def host(self, now: float) -> str:
        """While the host is gone, the first guest who is here does the host's work."""
        host = self.seating.host
        return next(iter(self.sitters), host) if self.gone_at().get(host, now + 1) <= now else host
