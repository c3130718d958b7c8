"""What a page may ask about seats: taking one, leaving it, moving it to another device, handing it to a bot."""

from typing import Any

from . import limits
from .presence import Company
from .referee import Referee
from .refusal import Refusal
from .sharing import pass_on
from .visitor import Visitor


class Ushering:
    def __init__(self, referee: Referee, company: Company) -> None:
        self.referee = referee
        self.seating = referee.seating
        self.company = company

    def obey(self, visitor: Visitor, message: Any) -> bool:
        """Says whether the message was one of these."""
        if not isinstance(message, dict):
            return False
        seating, seat = self.seating, message.get("seat")
        if seat is not None and not (type(seat) is int and 0 <= seat < len(seating.people)):
            return False
        mine, before = seating.seats_of(visitor.person), seating.to_save()
        match message:
            case {"type": "sit" | "add" as how, "name": str(name)}:
                self._sit(visitor, name, seat, mine[0] if mine and how == "sit" else None)
            case {"type": "rename" | "leave" | "pass" | "show"} if seat not in mine:
                raise Refusal("lobby-not-yours")
            case {"type": "rename", "name": str(name), "seat": int(seat)}:
                seating.names[seat] = seating.good_name(name, seat)
            case {"type": "leave", "seat": int(seat)}:
                self._vacate(seat)
            case {"type": "pass", "seat": int(seat)}:
                pass_on(visitor, seat, self.referee)
                visitor.kept_for = self.referee.game.opening if seat not in self.referee.game.must_move else None
            case {"type": "show", "seat": int(seat)}:
                if seat == visitor.pass_to:
                    visitor.seat, visitor.pass_to = seat, None
            case {"type": "return"} if mine:
                self.give_back(visitor)
            case {"type": "bot", "seat": int(seat)}:
                self._to_bot(visitor, seat)
            case {"type": "claim"}:
                self._claim(visitor, seat)
            case {"type": "allow", "seat": int(seat), "yes": bool(yes)}:
                self._allow(visitor, seat, yes)
            case _:
                return False
        if seating.to_save() != before:
            if seating.started:
                self.referee.call_by_names()
            self.referee.write()
        return True

    def give_back(self, visitor: Visitor) -> bool:
        """Sends away the bots that stand in for it, and says whether there were any."""
        taken = [seat for seat in self.seating.seats_of(visitor.person) if self.seating.seats[seat]]
        for seat in taken:
            self.referee.hand_over(seat, None)
        return bool(taken)

    def settle(self) -> None:
        """A bot stands in only once another player has been kept waiting. A phone may sleep through others' turns."""
        seating, now = self.seating, self.referee.now
        for visitor in self.company.visitors:
            if visitor.claim is not None and not seating.people[visitor.claim]:
                visitor.claim = None
        gone = [person for person, at in self.company.gone_at().items() if at <= now]
        if gone and self.referee.is_live and self.company.sitters and self.waiting_ends <= now:
            for seat in self.referee.game.must_move or self.referee.game.to_move:
                if seating.people[seat] in gone and not seating.seats[seat]:
                    self.referee.hand_over(seat, seating.bot_for(seat))

    @property
    def waiting_ends(self) -> float:
        """For somebody who is away."""
        return self.referee.clock.when(self.referee.moved_at + limits.AWAY_SECONDS)

    @property
    def patience_ends(self) -> float:
        return self.referee.clock.when(self.referee.moved_at + limits.DAWDLE_SECONDS * self.seating.slowness)

    def holding_up(self) -> list[int]:
        """The seats that anyone who plays may hand to a bot: of those who are away or have long been waited for."""
        if not self.referee.is_live:
            return []
        here, seating = self.company.here, self.seating
        slow = self.referee.game.must_move if self.patience_ends <= self.referee.now else []
        people = ((seat, person) for seat, person in enumerate(seating.people) if not seating.seats[seat])
        return [seat for seat, person in people if person not in here or seat in slow]

    def _person(self, visitor: Visitor) -> str:
        return visitor.person if visitor.person and self.seating.knows(visitor.person) else visitor.give_token()

    def _sit(self, visitor: Visitor, name: str, wanted: int | None, old: int | None) -> None:
        seating = self.seating
        if seating.started and old is not None:
            raise Refusal("lobby-seated-already")
        name, seat = seating.good_name(name, old), seating.free_seat(wanted, old)
        person, visitor.claim = self._person(visitor), None
        if old is not None:
            seating.vacate(old)
        seating.sit(person, name, seat)
        if seating.started:
            self.referee.hand_over(seat, None)

    def _vacate(self, seat: int) -> None:
        self.seating.vacate(seat)
        if self.seating.started:
            self.referee.hand_over(seat, self.seating.bot_for(seat))

    def _to_bot(self, visitor: Visitor, seat: int) -> None:
        seating, sitter = self.seating, self.seating.people[seat]
        may = seating.knows(visitor.person) and (visitor.person == sitter or seat in self.holding_up())
        if not (may or visitor.person == self.company.host(self.referee.now)):
            raise Refusal("lobby-host-only")
        if sitter and not seating.started:
            seating.vacate(seat)
            seating.removed = [*seating.removed[-limits.ONLOOKERS :], sitter]
        elif sitter and not seating.seats[seat]:
            self.referee.hand_over(seat, seating.bot_for(seat))

    def _claim(self, visitor: Visitor, seat: int | None) -> None:
        """With no seat, it takes its request back."""
        visitor.claim = None
        if seat is None or self.seating.people[seat] in (None, visitor.person):
            return
        visitor.claim = seat
        if not any(self.seating.knows(other) for other in self.company.here - {visitor.person}):
            self._allow(visitor, seat, True, asker=visitor)  # there is nobody else to ask

    def _allow(self, visitor: Visitor, seat: int, yes: bool, asker: Visitor | None = None) -> None:
        askers = [other for other in self.company.visitors if other.claim == seat and other is not visitor]
        asker, old = asker or next(iter(askers), None), self.seating.people[seat]
        if not (asker and old and self.company.may_let_in(visitor, seat)):
            return
        # With two askers, a yes could not tell which of them was meant.
        for other in askers:
            other.claim = None
            if not yes or len(askers) > 1:
                other.refuse(Refusal("lobby-claim-refused"))
        if yes and len(askers) <= 1:
            asker.claim, person = None, self._person(asker)
            self.seating.people[seat] = person
            if old == self.seating.host and old not in self.seating.people:
                self.seating.host = person
            self.give_back(asker)
