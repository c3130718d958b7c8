"""One table with its pages. A single task does all its work in order, so that nothing here needs a lock."""

import asyncio
import logging
import shutil
import time
from contextlib import suppress
from typing import Any

from cardrules_dsl.diagnostics import CardRulesError

from ..engine.game import Game
from ..engine.saves import SaveFile
from . import limits
from .frames import Feed
from .limits import Refusal
from .referee import Referee
from .seating import Seating, person_of
from .settings import Settings, new_secret
from .visitor import Visitor

_ARRIVES, _LEAVES = object(), object()
_LOG = logging.getLogger(__name__)


class Room:
    def __init__(self, name: str, game: Game, seating: Seating, save: SaveFile, settings: Settings) -> None:
        self.name = name
        self.seating = seating
        self.settings = settings
        self.referee = Referee(game, seating, save, settings)
        self.visitors: list[Visitor] = []
        self.used_at = time.monotonic()
        self._feeds: dict[int | None, Feed] = {}
        self._inbox: asyncio.Queue[tuple[Visitor, object, float]] = asyncio.Queue()

    def arrive(self, visitor: Visitor) -> None:
        self.hear(visitor, _ARRIVES)

    def leave(self, visitor: Visitor) -> None:
        self.hear(visitor, _LEAVES)

    def hear(self, visitor: Visitor, message: object) -> None:
        """A press counts from now, however long a bot thinks before it is read."""
        self.used_at = time.monotonic()
        self._inbox.put_nowait((visitor, message, self.referee.clock.now()))

    async def run(self) -> None:
        while True:
            try:
                await self._next_piece_of_work()
                self._tell()
                await asyncio.sleep(0)  # bots that need no time must not keep the other tables waiting
            except Exception:  # one table's trouble must not stop the others, nor spin
                _LOG.exception("Table %s has stopped.", self.name)
                self.referee.fault = "The server met a fault of its own. The game is saved."
                with suppress(Exception):
                    self._tell()

    async def _next_piece_of_work(self) -> None:
        wait = self.referee.wait() if self.visitors and self.seating.started else None
        if wait is not None and wait <= 0 and self._inbox.empty():
            await self._step()
            return
        try:
            async with asyncio.timeout(wait if self._inbox.empty() else None):
                visitor, message, now = await self._inbox.get()
        except TimeoutError:
            return
        try:
            await self._obey(visitor, message, now)
        except (Refusal, CardRulesError) as refusal:
            visitor.send({"type": "refused", "text": str(refusal)})
        except Exception:  # no message may stop a table
            _LOG.exception("Table %s could not answer a message.", self.name)
            visitor.send({"type": "refused", "text": "The server could not do that."})

    async def _step(self) -> None:
        if self.referee.is_slow:
            await asyncio.to_thread(self.referee.step)
        else:
            self.referee.step()

    async def _obey(self, visitor: Visitor, message: Any, now: float) -> None:
        seating, seat = self.seating, self.seating.seat_of(visitor.person)
        if message is _ARRIVES:
            return await self._admit(visitor, seat)
        if visitor not in self.visitors:
            return None
        if message is _LEAVES:
            return self.visitors.remove(visitor)
        match message:
            case {"type": "move", "move": str(text), "opening": int(opening)}:
                await self._press(visitor, text, opening, message.get("reaction"), now)
            case {"type": "why", "card": str(card)}:
                if reason := self.referee.why_not(self._playing(visitor), card):
                    raise Refusal(reason)
            case {"type": "sit", "name": str(name)} if isinstance(message.get("seat"), int | None):
                await self._sit(visitor, name, message.get("seat"))
            case {"type": "return"} if seat is not None:
                await self._hand_over(seat, None)
            case {"type": "start" | "bot" | "again"} if visitor.person != seating.host:
                raise Refusal("Only the host can do that.")
            case {"type": "start"}:
                await self._start()
            case {"type": "again"}:
                await self._back_to_lobby()
            case {"type": "bot", "seat": int(other)} if other in range(len(seating.people)):
                await self._hand_over(other, seating.bot_for(other))
            case _:
                raise Refusal("The server did not understand that.")

    async def _admit(self, visitor: Visitor, seat: int | None) -> None:
        if seat is not None or visitor.person == self.seating.host:
            screens = [other for other in self.visitors if other.person == visitor.person]
            if len(screens) >= limits.SCREENS:  # dropped links linger, so the oldest makes way
                self.visitors.remove(screens[0])
                screens[0].turn_away("Your seat is open on another screen.")
        elif sum(self.seating.seat_of(other.person) is None for other in self.visitors) >= limits.ONLOOKERS:
            return visitor.turn_away("Too many people are watching this table.")
        if not self.visitors:
            self.referee.wake()
        self.visitors.append(visitor)
        if seat is not None:
            await self._hand_over(seat, None)

    def _playing(self, visitor: Visitor) -> int:
        seat = self.seating.seat_of(visitor.person)
        if seat is None or not self.seating.started or self.seating.seats[seat] or self.referee.fault:
            raise Refusal("You are not playing now.")
        return seat

    async def _press(self, visitor: Visitor, text: str, opening: int, reaction: object, now: float) -> None:
        measured = float(reaction) if isinstance(reaction, int | float) and 0 <= reaction < 3600 else None
        seat = self._playing(visitor)
        if not self.referee.press(seat, text, opening, measured, now):
            visitor.send({"type": "late"})
        # Made before the next message is read, which could be the same person's next move.
        while self.referee.is_due(seat):
            await self._step()
            if self.referee.is_due(seat):  # another's move came first, and gets a frame of its own
                self._tell()

    async def _sit(self, visitor: Visitor, name: str, seat: int | None) -> None:
        token = new_secret()
        is_known = visitor.person == self.seating.host or self.seating.seat_of(visitor.person) is not None
        person = visitor.person if visitor.person and is_known else person_of(token)
        self.seating.sit(person, name, seat)
        await asyncio.to_thread(self.referee.write)
        if not is_known:
            visitor.person = person
            visitor.send({"type": "token", "token": token})

    async def _hand_over(self, seat: int, kind: str | None) -> None:
        seating = self.seating
        if seating.started and seating.people[seat] and seating.seats[seat] != kind:
            self.referee.hand_over(seat, kind)
        elif kind and not seating.started:
            seating.vacate(seat)
        else:
            return
        await asyncio.to_thread(self.referee.write)

    async def _start(self) -> None:
        seating, old = self.seating, self.referee
        if seating.started:
            raise Refusal("The game has begun.")
        seed = None if self.settings.seed is None else self.settings.seed + seating.games_played
        game = await asyncio.to_thread(old.game.rules.new_game, None, seed, seating.names_with_bots())
        seating.games_played += 1
        seating.begin()
        self.referee, self._feeds = Referee(game, seating, old.save, self.settings), {}
        self.referee.clock.pause(2 * self.referee.pause_scale)
        await asyncio.to_thread(self.referee.write)

    async def _back_to_lobby(self) -> None:
        if not (self.seating.started and (self.referee.game.over or self.referee.fault)):
            raise Refusal("The game is not over.")
        path = self.referee.save.path
        with suppress(OSError):  # the pages are told when saving fails
            shutil.copy(path, path.with_stem(f"{path.stem}-{self.seating.games_played}"))
        self.seating.started = False
        await asyncio.to_thread(self.referee.write)

    def _tell(self) -> None:
        seats = [self.seating.seat_of(visitor.person) for visitor in self.visitors]
        changes: dict[int | None, dict[str, Any] | None] = {}
        for visitor, seat in zip(self.visitors, seats, strict=True):
            if (roster := self._roster(visitor, seat, seats)) != visitor.roster:
                visitor.roster = roster
                visitor.send(roster)
            if not self.seating.started:
                continue
            feed = self._feeds.get(seat) or self._feeds.setdefault(seat, Feed(self.referee, seat))
            if seat not in changes:
                changes[seat] = feed.change()
            if visitor.feed is not feed:
                visitor.feed = feed
                visitor.send(feed.whole())
            elif change := changes[seat]:
                visitor.send(change)

    def _roster(self, visitor: Visitor, seat: int | None, present: list[int | None]) -> dict[str, Any]:
        seating = self.seating
        seats = [
            {"name": name, "bot": seating.started and seating.seats[at] is not None, "here": at in present}
            for at, name in enumerate(seating.names)
        ]
        you = {"seat": seat, "host": visitor.person == seating.host}
        return {
            "type": "table",
            **you,
            "started": seating.started,
            "seats": seats,
            "unsaved": bool(self.referee.unsaved),
        }
