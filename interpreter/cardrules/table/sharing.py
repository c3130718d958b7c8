"""Whose cards a page shows. A device with several seats is covered between them, and then gets no hand at all."""

from . import limits
from .referee import Referee
from .visitor import Visitor


def follow_the_game(visitor: Visitor, referee: Referee) -> None:
    mine = referee.seating.seats_of(visitor.person)
    is_shared = len(referee.seating.seats_seen(visitor.person)) > 1
    if not (mine and is_shared and referee.is_live):  # at the end, all who share a device look at it together
        visitor.seat = mine[0] if mine and not is_shared else None
        visitor.pass_to = visitor.cover_at = visitor.kept_for = None
        return
    if visitor.seat not in mine:
        visitor.seat = None
    if visitor.pass_to not in mine:
        visitor.pass_to = None
    if len(mine) > 1 and referee.race_seconds and set(mine) & set(referee.game.to_move) - {visitor.seat}:
        is_open = visitor.seat is not None and _knows_no_secret(visitor.seat, referee)  # others race on this screen
        visitor.seat, visitor.pass_to = visitor.seat if is_open else None, None
    needed = waited_for(mine, referee) if len(mine) > 1 else mine
    if not needed or visitor.seat in needed or visitor.kept_for == referee.game.opening:
        visitor.cover_at = None
    elif visitor.seat is None:
        if visitor.pass_to not in needed:
            pass_on(visitor, needed[0], referee)
    elif visitor.cover_at is None:
        # With no pauses the glance still ends after any hold, which is the time to make a call.
        glance = referee.time + limits.GLANCE_SECONDS * referee.pause_scale
        visitor.cover_at = max(glance, referee.table.held_until or glance)
    if visitor.cover_at is not None and referee.clock.when(visitor.cover_at) <= referee.now:
        pass_on(visitor, min(needed, key=lambda seat: (seat < (visitor.seat or 0), seat)), referee)


def waited_for(seats: list[int], referee: Referee) -> list[int]:
    """A race has no time for passing: each person has a button of their own."""
    game = referee.game
    movers = [] if referee.race_seconds else game.must_move or game.to_move
    return [seat for seat in seats if seat in movers and not referee.seating.seats[seat]]


def pass_on(visitor: Visitor, seat: int, referee: Referee) -> None:
    """There is no cover for a seat that knows no more than an onlooker."""
    visitor.seat, visitor.pass_to = (seat, None) if _knows_no_secret(seat, referee) else (None, seat)
    visitor.cover_at = None


def _knows_no_secret(seat: int, referee: Referee) -> bool:
    game = referee.game
    own, public = game.table_view(seat), game.table_view(None)
    return all(own[part] == public[part] for part in ("zones", "variables")) and game.events(seat) == game.events(None)
