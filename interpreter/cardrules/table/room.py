"""One table with its pages. Each call is told the time, in seconds, and leaves frames with the visitors."""

import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from cardrules_dsl.diagnostics import CardRulesError, RuleError, UsageError

from ..engine.game import Game
from .feed import Feeds
from .host import House
from .keeper import Keeper
from .playing import Playing
from .presence import Presence
from .referee import Referee
from .refusal import Refusal
from .roster import roster
from .seat_requests import SeatRequests
from .seating import Seating
from .sharing import follow_the_game
from .sheet import Sheet
from .visitor import Visitor

_LOG = logging.getLogger(__name__)
_FIRST_DEAL_SECONDS = 2


class Room:
    """Until the host starts, `game` only stands for the rules and the number of seats."""

    def __init__(self, game: Game, seating: Seating, house: House, keeper: Keeper | None = None) -> None:
        self.seating = seating
        self.referee = Referee(game, seating, house, keeper)
        self.presence = Presence(seating)
        self._sheet = Sheet(self.referee, self.presence)
        self._seat_requests = SeatRequests(self.referee, self.presence)
        self._scenes = Feeds(self.referee, self._sheet)
        self._playing = Playing(self.referee, self._sheet, self._scenes, self._settle)

    @property
    def visitors(self) -> list[Visitor]:
        return self.presence.visitors

    def arrive(self, visitor: Visitor, now: float) -> None:
        with self._working(now):
            visitor.language = self.referee.house.theme(self.referee.game.rules, visitor.code).language
            if not self.visitors:
                self.referee.wake()
            try:
                self.presence.admit(visitor, now)
            except Refusal as refusal:
                return visitor.turn_away(refusal)
            if self._seat_requests.give_back(visitor):
                self.referee.write()

    def leave(self, visitor: Visitor, now: float) -> None:
        if visitor in self.visitors:
            with self._working(now):
                self.presence.part(visitor, now)

    def hear(self, visitor: Visitor, message: Any, now: float) -> None:
        """`now` is when the message came, however long it then had to wait."""
        if visitor not in self.visitors:
            return
        with self._working(now):
            try:
                if not any(
                    obey(visitor, message) for obey in (self._playing.obey, self._seat_requests.obey, self._obey)
                ):
                    raise Refusal("lobby-not-understood")
            except UsageError as refusal:  # a kind of RuleError, but the request is at fault, not the rules
                visitor.refuse(refusal)
            except RuleError as fault:
                self.referee.fault = fault
            except (Refusal, CardRulesError) as refusal:
                visitor.refuse(refusal)
            except Exception:  # no message may stop a table
                _LOG.exception("A table could not answer a message.")
                visitor.refuse(Refusal("lobby-failed"))
        while visitor.replies:
            visitor.send(visitor.replies.pop(0))

    def due(self) -> float | None:
        """When to call `tick`, which may be in the past. None if only a page can change anything."""
        if not self.visitors:
            return None
        referee = self.referee
        waits = [self._sheet.ends_at, self._seat_requests.patience_ends, *self._scenes.pause_ends]
        if gone_at := self.presence.gone_at():
            waits += [self._seat_requests.waiting_ends, *gone_at.values()]
        waits += [referee.clock.when(each.cover_at) for each in self.visitors if each.cover_at is not None]
        move = referee.due()
        first = min([math.inf if move is None else move, *(wait for wait in waits if wait > referee.now)])
        return None if first == math.inf else max(first, referee.now)

    def tick(self, now: float) -> None:
        """Makes at most one move."""
        with self._working(now):
            if self.visitors and self.referee.is_live:
                self.referee.step()

    def was_busy(self, seconds: float) -> None:
        """The last call took so long. Nobody could act meanwhile, so a race that it opened has not been running."""
        self.referee.clock.pause(self.referee.now, seconds)

    def move_on(self, table: str | None, now: float) -> None:
        """Sends the pages after the host, to another table. With None they are back, and the game goes on."""
        with self._working(now):
            self.seating.moved_to, self.seating.is_paused = table, bool(table) and self.referee.is_live
            self.referee.write()

    @contextmanager
    def _working(self, now: float) -> Iterator[None]:
        self.referee.now = max(now, self.referee.now)
        try:
            yield
            self._settle()
        except Exception as error:  # the pages must hear of it, and the table must not spin
            if not isinstance(error, RuleError):
                _LOG.exception("A table has stopped.")
            self.referee.fault = error if isinstance(error, RuleError) else Refusal("lobby-own-fault")
            with suppress(Exception):
                self._settle()

    def _obey(self, visitor: Visitor, message: Any) -> bool:
        """The host's messages."""
        seating, referee = self.seating, self.referee
        match message:
            case {"type": "start" | "again" | "end" | "seats"} if visitor.person != self.presence.host(referee.now):
                raise Refusal("lobby-host-only")
            case {"type": "start" | "seats"} if seating.started:
                raise Refusal("lobby-begun")
            case {"type": "again"} if referee.is_live:
                raise Refusal("lobby-not-over")
            case {"type": "start"}:
                seed = None if referee.house.seed is None else referee.house.seed + seating.games_played
                game = referee.game.rules.new_game(None, seed, seating.names_with_bots(), seating.decks)
                seating.begin()
                referee.take_up(game)
                referee.clock.pause(referee.now, _FIRST_DEAL_SECONDS * referee.pause_scale)
            case {"type": "seats", "count": int(count)}:
                game = referee.game.rules.new_game(count)
                seating.resize(count)
                referee.take_up(game)
            case {"type": "again" | "end"}:
                if seating.started and referee.keeper:
                    referee.keeper.put_aside(referee.game)
                seating.started = False
            case _:
                return False
        self._seat_requests.start_afresh()
        self._sheet.put_away()
        referee.write()
        return True

    def _settle(self) -> None:
        self._seat_requests.settle()
        self._sheet.settle()
        for visitor in self.visitors:
            follow_the_game(visitor, self.referee)
            if (frame := roster(self._seat_requests, self._sheet.readers, visitor)) != visitor.roster:
                visitor.roster = frame
                visitor.send(frame)
        self._scenes.send(self.visitors)
