"""A round's sheet, for whose readers the table's clock stands still."""

import math

from . import limits
from .presence import Presence
from .referee import Referee

_DEAL_SECONDS = 1.0
_RELOAD_SECONDS = 10


class Sheet:
    def __init__(self, referee: Referee, presence: Presence) -> None:
        self.referee = referee
        self.presence = presence
        self.readers: set[str] = set()
        self.ends_at = math.inf
        self._is_up = False

    def go_on(self, person: str | None) -> None:
        if person and person in self.readers:
            self.readers.remove(person)
            referee = self.referee
            self.ends_at = min(self.ends_at, referee.now + limits.SHEET_SECONDS * referee.seating.slowness)

    def put_away(self) -> None:
        self.readers, self.ends_at, self._is_up = set(), math.inf, False

    def settle(self) -> None:
        referee, seating = self.referee, self.referee.seating
        if not (self._is_up or referee.has_new_round):
            return
        playing = {person for person, bot in zip(seating.people, seating.seats, strict=True) if person and not bot}
        here = playing & self.presence.here
        if referee.has_new_round and referee.pause_scale and here:
            self.readers, self.ends_at, self._is_up = here, math.inf, True
            referee.clock.stop(referee.now)
        referee.has_new_round = False
        self.readers &= playing
        if here and not self.readers & here:  # a page that is reloaded gets its sheet again
            self.ends_at = min(self.ends_at, referee.now + _RELOAD_SECONDS)
        if self._is_up and not (self.readers and referee.is_live and referee.now < self.ends_at):
            self.put_away()
            referee.clock.stop(referee.now, referee.now + _DEAL_SECONDS * referee.pause_scale)
