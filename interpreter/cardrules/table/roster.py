"""The frame that tells a page who is at the table and where it stands itself, and what a page may say about seats."""

from typing import Literal, NotRequired, TypedDict

from ..text.theme import Theme, spaced
from .seat_requests import Request, SeatRequests
from .sharing import waited_for
from .visitor import Visitor


class RosterSeat(TypedDict):
    name: str | None
    bot: bool
    here: bool
    free: bool
    deck: str  # empty if it is yet to be drawn by lot, or the game has none


class DeckChoice(TypedDict):
    name: str
    label: str
    about: str


class SeatQuestion(TypedDict):
    seat: int
    text: str


class Roster(TypedDict):
    type: Literal["table"]
    name: str  # of the table, if its server may have several
    started: bool
    live: bool
    seats: list[RosterSeat]
    seat_range: tuple[int, int]
    decks: list[DeckChoice]
    host_seat: int | None
    host_here: bool
    holding_up: list[int]  # the seats that any player may hand to a bot
    reading: list[int]  # the seats that still read a round's sheet
    changes: list[tuple[int, str]]  # who has come and gone in this game, each with its number
    moved_to: str | None
    unsaved: bool
    seat: int | None  # whose cards this page shows
    mine: list[int]
    lost: list[int]  # its seats that went to another device while it was away
    host: bool
    owner: bool  # of the server
    may_host: bool
    alone: bool
    removed: bool
    pass_to: int | None  # for whom a shared device is covered
    next_up: int | None  # on a shared device
    stamps: list[int]  # of `mine`, on a shared device
    claim: SeatQuestion | None  # its own request for a seat
    asked: list[SeatQuestion]  # the requests that it must answer


class SeatMessage(TypedDict):
    type: Literal["sit", "add", "rename", "leave", "pass", "show", "return", "bot", "claim", "allow", "host", "deck"]
    seat: NotRequired[int]
    name: NotRequired[str]
    yes: NotRequired[bool]


class HostMessage(TypedDict):
    type: Literal["start", "again", "end", "seats"]
    count: NotRequired[int]


def roster(requests: SeatRequests, readers: set[str], visitor: Visitor) -> Roster:
    referee, seating, here = requests.referee, requests.seating, requests.presence.here
    word, model, host = visitor.language.word, referee.game.rules.model, requests.presence.host(referee.now)
    names, mine = referee.game.names if seating.started else seating.names, seating.seats_of(visitor.person)
    decks = referee.game.decks if seating.started and model.decks else seating.decks
    is_shared = len(mine) > 1 and referee.is_live
    own = requests.waiting.get(visitor)
    asked = (each for each in requests.waiting.values() if visitor in _awaited(requests, each))
    return {
        "type": "table",
        "name": seating.name or (word("lobby-table-number", count=seating.number) if seating.number else ""),
        "started": seating.started,
        "live": referee.is_live,
        "seats": [
            {
                "name": name,
                "bot": seating.started and bool(bot),
                "here": person in here,
                "free": not person,
                "deck": deck or "",
            }
            for name, bot, person, deck in zip(names, seating.seats, seating.people, decks, strict=True)
        ],
        "seat_range": (model.min_players, model.max_players),
        "decks": _decks(referee.house.theme(referee.game.rules, visitor.code)) if model.decks else [],
        "host_seat": next(iter(seating.seats_of(host)), None),
        "host_here": host in here,
        "holding_up": requests.holding_up(),
        "reading": [seat for seat, person in enumerate(seating.people) if person in readers],
        "changes": [(number, word(name, **gaps)) for number, name, gaps in requests.changes],
        "moved_to": seating.moved_to,
        "unsaved": bool(referee.keeper and referee.keeper.trouble),
        "seat": visitor.seat,
        "mine": mine,
        "lost": seating.seats_lost(visitor.person),
        "host": visitor.person == host,
        "owner": visitor.is_owner,
        "may_host": requests.may_become_host(visitor) and visitor.person != host,
        "alone": len(mine) == 1 and seating.people.count(None) == len(seating.people) - 1,
        "removed": not mine and visitor.person in seating.removed,
        "pass_to": visitor.pass_to,
        "next_up": next(iter(waited_for(mine, referee)), None) if is_shared else None,
        "stamps": [referee.presses.stamp(seat) for seat in mine] if is_shared else [],
        "claim": _progress(requests, own) if own else None,
        "asked": [_question(requests, each, visitor) for each in asked],
    }


def _decks(theme: Theme) -> list[DeckChoice]:
    decks = theme.model.decks.items()
    return [{"name": name, "label": theme.text(spaced(name)), "about": theme.says(deck)} for name, deck in decks]


def _awaited(requests: SeatRequests, request: Request) -> list[Visitor]:
    return [each for each in requests.judges(request) or () if each.person not in request.agreed]


def _name(requests: SeatRequests, seat: int) -> str:
    return requests.seating.names[seat] or requests.referee.game.names[seat]


def _progress(requests: SeatRequests, request: Request) -> SeatQuestion:
    language, awaited = request.asker.language, {each.person for each in _awaited(requests, request)}
    firsts = sorted(seats[0] for seats in map(requests.seating.seats_of, awaited) if seats)
    others = language.listed(_name(requests, seat) for seat in firsts) if firsts else ""
    text = language.word(
        "lobby-claiming-of" if others else "lobby-claiming", player=_name(requests, request.seat), others=others
    )
    return {"seat": request.seat, "text": text}


def _question(requests: SeatRequests, request: Request, judge: Visitor) -> SeatQuestion:
    """Whoever answers is told if the asker knows other cards."""
    seen = sorted(requests.seating.seats_seen(request.asker.person) - {request.seat})
    other = judge.language.listed(_name(requests, seat) for seat in seen) if seen else ""
    name = "lobby-claimed-by" if seen else "lobby-claimed"
    return {"seat": request.seat, "text": judge.language.word(name, player=_name(requests, request.seat), other=other)}
