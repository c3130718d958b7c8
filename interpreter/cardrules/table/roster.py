"""The frame that tells a page who is at the table, and where it stands itself."""

from typing import Any

from .seat_requests import Ushering
from .sharing import waited_for
from .sheet import Sheet
from .visitor import Visitor


class Roster:
    """The part that all pages share is worked out once."""

    def __init__(self, ushering: Ushering, sheet: Sheet) -> None:
        self.referee, self.company, self.seating = ushering.referee, ushering.company, ushering.seating
        seating, here, model = self.seating, self.company.here, self.referee.game.rules.model
        names = self.referee.game.names if seating.started else seating.names
        self._host = self.company.host(self.referee.now)
        self._claims = {visitor.claim for visitor in self.company.visitors if visitor.claim is not None}
        self._shared = {
            "type": "table",
            "started": seating.started,
            "seats": [
                {"name": name, "bot": seating.started and bool(bot), "here": person in here, "free": not person}
                for name, bot, person in zip(names, seating.seats, seating.people, strict=True)
            ],
            "seat_range": [model.min_players, model.max_players],
            "host_seat": next(iter(seating.seats_of(self._host)), None),
            "host_here": self._host in here,
            "reading": [seat for seat, person in enumerate(seating.people) if person in sheet.readers],
            "holding_up": ushering.holding_up(),
            "moved_to": seating.moved_to,
            "unsaved": bool(self.referee.keeper and self.referee.keeper.trouble),
        }

    def frame(self, visitor: Visitor) -> dict[str, Any]:
        seating, mine = self.seating, self.seating.seats_of(visitor.person)
        is_shared = len(mine) > 1 and self.referee.is_live
        asked = [seat for seat in self._claims if seat != visitor.claim and self.company.may_let_in(visitor, seat)]
        return self._shared | {
            "seat": visitor.seat,
            "mine": mine,
            "host": visitor.person == self._host,
            "owner": visitor.is_owner,
            "alone": len(mine) == 1 and seating.people.count(None) == len(seating.people) - 1,
            "removed": not mine and visitor.person in seating.removed,
            "pass_to": visitor.pass_to,
            "next_up": next(iter(waited_for(mine, self.referee)), None) if is_shared else None,
            "stamps": [self.referee.presses.stamp(seat) for seat in mine] if is_shared else [],
            "claim": visitor.claim,
            "asked": sorted(asked),
        }
