"""What a page may ask about seats: taking one, leaving it, moving it to another device, handing it to a bot.

Whoever gets a seat sees its secrets, so every seat changes hands by one rule, which is `SeatRequests.judges`.
"""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from . import limits
from .presence import Presence
from .referee import Referee
from .refusal import Refusal
from .sharing import pass_on
from .visitor import Visitor

_CHANGES_KEPT = 8


@dataclass
class Request:
    """For a seat that a bot plays, under `name`, or for that of `holder`, whose name stays."""

    asker: Visitor
    seat: int
    holder: str | None
    name: str = ""
    agreed: set[str | None] = field(default_factory=set)


class SeatRequests:
    """`changes` tell who has come and gone during the game: each has a number, a word and its gaps."""

    def __init__(self, referee: Referee, presence: Presence) -> None:
        self.referee = referee
        self.seating = referee.seating
        self.presence = presence
        self.waiting: dict[Visitor, Request] = {}
        self.changes: deque[tuple[int, str, dict[str, str]]] = deque(maxlen=_CHANGES_KEPT)

    def judges(self, request: Request) -> list[Visitor] | None:
        """Who must agree. None if nobody need; with an empty list, the request waits until somebody comes.

        A seat is free to one who knows no other seat's secrets, if a bot plays it or it was taken from them.
        Otherwise its holder must agree, or if they are away every other player who is here. That no other player is
        here is not agreement: a host who only watches then decides, if the game has other players at all.
        """
        seating, asker, holder = self.seating, request.asker, request.holder
        lost = seating.seats_lost(asker.person)
        is_innocent = seating.seats_seen(asker.person) <= {request.seat, *(lost if request.seat in lost else ())}
        if (not holder and (is_innocent or not seating.started)) or (is_innocent and request.seat in lost):
            return None
        others = [
            each for each in self.presence.visitors if each is not asker and (each.person or each) != asker.person
        ]
        if holder in self.presence.here:
            return [each for each in others if each.person == holder]
        if players := [each for each in others if seating.seats_of(each.person)]:
            return players
        earlier = [who for who, seat in seating.left if seating.started and seat != request.seat]
        has_rivals = bool({*seating.people, *earlier} - {None, holder, asker.person})
        if (is_innocent and asker.is_owner) or (not has_rivals and (is_innocent or not holder)):
            return None
        hosts = (each for each in others if each.is_owner or each.person == seating.host)
        return [each for each in hosts if not seating.seats_seen(each.person)][:1]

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
                self._rename()
            case {"type": "leave", "seat": int(seat)}:
                self._leave(seat)
            case {"type": "pass", "seat": int(seat)}:
                pass_on(visitor, seat, self.referee)
                visitor.kept_for = self.referee.game.opening if seat not in self.referee.game.must_move else None
            case {"type": "show", "seat": int(seat)}:
                if seat == visitor.pass_to:
                    visitor.seat, visitor.pass_to = seat, None
            case {"type": "deck", "name": str(name), "seat": int(seat)}:
                self._take_deck(visitor, seat, name)
            case {"type": "return"} if mine:
                self.give_back(visitor)
            case {"type": "bot", "seat": int(seat)}:
                self._to_bot(visitor, seat)
            case {"type": "claim"}:  # with no seat, it takes a request back
                self.waiting.pop(visitor, None)
                if seat is not None and seating.people[seat] not in (None, visitor.person):
                    self.waiting[visitor] = Request(visitor, seat, seating.people[seat])
            case {"type": "allow", "seat": int(seat), "yes": bool(yes)}:
                self._answer(visitor, seat, yes)
            case {"type": "host"} if self.may_become_host(visitor):
                seating.host = self._person(visitor)
            case _:
                return False
        if seating.to_save() != before:
            self.referee.write()
        return True

    def may_become_host(self, visitor: Visitor) -> bool:
        """Whoever runs the server may have opened the table in another browser."""
        return visitor.is_owner and self.seating.host not in self.presence.here

    def give_back(self, visitor: Visitor) -> bool:
        """Sends away the bots that stand in for it, and says whether there were any."""
        taken = [seat for seat in self.seating.seats_of(visitor.person) if self.seating.seats[seat]]
        for seat in taken:
            self.referee.hand_over(seat, None)
        return bool(taken)

    def settle(self) -> None:
        """A bot stands in only once another player has been kept waiting. A phone may sleep through others' turns."""
        seating, now = self.seating, self.referee.now
        for request in [*self.waiting.values()]:
            self._decide(request)
        gone = [person for person, at in self.presence.gone_at().items() if at <= now]
        if gone and self.referee.is_live and self.presence.sitters and self.waiting_ends <= now:
            for seat in self.referee.game.must_move or self.referee.game.to_move:
                if seating.people[seat] in gone and not seating.seats[seat]:
                    self.referee.hand_over(seat, seating.bot_for(seat))

    def start_afresh(self) -> None:
        """Nobody has agreed to anything about another deal."""
        self.waiting.clear()
        self.changes.clear()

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
        here, seating = self.presence.here, self.seating
        slow = self.referee.game.must_move if self.patience_ends <= self.referee.now else []
        people = ((seat, person) for seat, person in enumerate(seating.people) if not seating.seats[seat])
        return [seat for seat, person in people if person not in here or seat in slow]

    def _person(self, visitor: Visitor) -> str:
        """One who has left a seat stays the same person, and so is remembered."""
        seating, person = self.seating, visitor.person
        is_known = seating.knows(person) or seating.seats_seen(person) or seating.seats_lost(person)
        return person if person and is_known else visitor.give_token()

    def _sit(self, visitor: Visitor, name: str, wanted: int | None, old: int | None) -> None:
        seating = self.seating
        if seating.started and old is not None:
            raise Refusal("lobby-seated-already")
        if wanted is None:  # back to their own cards, which needs nobody's word
            wanted = next((seat for seat in seating.seats_seen(visitor.person) if not seating.people[seat]), None)
        name, seat = seating.good_name(name, old), seating.free_seat(wanted, old)
        if old is None:
            self.waiting[visitor] = Request(visitor, seat, None, name)
        else:
            deck = seating.decks[old]
            seating.vacate(old)
            seating.decks[seat] = deck
            seating.sit(self._person(visitor), name, seat)

    def _take_deck(self, visitor: Visitor, seat: int, name: str) -> None:
        """The host chooses for the bots. No name means by lot."""
        if self.seating.started:
            raise Refusal("lobby-begun")
        if visitor.person != (self.seating.people[seat] or self.presence.host(self.referee.now)):
            raise Refusal("lobby-not-yours")
        if name and name not in self.referee.game.rules.decks:
            raise Refusal("lobby-not-understood")
        self.seating.decks[seat] = name or None

    def _leave(self, seat: int) -> None:
        name = self.seating.names[seat] or ""
        self.seating.vacate(seat)
        if self.referee.is_live:
            self._rename()
            self._tell("lobby-has-left", player=name, bot=self.referee.game.names[seat])
        if self.seating.started:
            self.referee.hand_over(seat, self.seating.bot_for(seat))

    def _to_bot(self, visitor: Visitor, seat: int) -> None:
        seating, sitter = self.seating, self.seating.people[seat]
        may = seating.knows(visitor.person) and (visitor.person == sitter or seat in self.holding_up())
        if not (may or visitor.person == self.presence.host(self.referee.now)):
            raise Refusal("lobby-host-only")
        if sitter and not seating.started:
            seating.vacate(seat)
            seating.removed = [*seating.removed[-limits.ONLOOKERS :], sitter]
        elif sitter and not seating.seats[seat]:
            self.referee.hand_over(seat, seating.bot_for(seat))

    def _answer(self, judge: Visitor, seat: int, yes: bool) -> None:
        requests = [each for each in self.waiting.values() if each.seat == seat and judge in (self.judges(each) or ())]
        for request in requests:
            if yes and len(requests) == 1:  # with two askers, a yes could not tell which of them was meant
                request.agreed.add(judge.person)
            else:
                del self.waiting[request.asker]
                request.asker.refuse(Refusal("lobby-claim-refused"))

    def _decide(self, request: Request) -> None:
        asker = request.asker
        if asker not in self.presence.visitors or self.seating.people[request.seat] != request.holder:
            del self.waiting[asker]
            return asker.refuse(Refusal("lobby-seat-taken"))
        judges = self.judges(request)
        if judges is None or (judges and all(each.person in request.agreed for each in judges)):
            del self.waiting[asker]
            try:
                self._grant(request)
            except Refusal as refusal:  # somebody has taken the name meanwhile
                asker.refuse(refusal)

    def _grant(self, request: Request) -> None:
        seating, seat, holder = self.seating, request.seat, request.holder
        person, bot = self._person(request.asker), self.referee.game.names[seat]
        neighbour = next((seating.names[each] for each in seating.seats_of(person)), None)
        if holder:
            seating.pass_seat(seat, person, holder in request.agreed or seat in seating.seats_lost(person))
            if holder == seating.host and holder not in seating.people and not neighbour:
                seating.host = person
        else:
            seating.sit(person, request.name, seat)
            self._rename()
        name = seating.names[seat] or ""
        if not holder:
            self._tell("lobby-has-come", player=name, bot=bot)
        if neighbour or holder:
            self._tell("lobby-now-shares" if neighbour else "lobby-has-moved", player=name, other=neighbour or "")
        if seating.seats[seat]:
            self.referee.hand_over(seat, None)
        self.referee.write()

    def _rename(self) -> None:
        if self.seating.started:
            self.referee.call_by_names()

    def _tell(self, word: str, **gaps: str) -> None:
        if self.seating.started:
            self.changes.append((self.changes[-1][0] + 1 if self.changes else 1, word, gaps))
