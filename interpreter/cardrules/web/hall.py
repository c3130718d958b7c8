"""All the tables of one server. A saved table is opened again when somebody asks for it."""

import asyncio
import re
import secrets
import time
from collections.abc import Mapping
from typing import Any

from ..engine.saves import SaveError, SaveFile
from . import limits
from .catalogue import chosen_rules
from .limits import Refusal
from .room import Room
from .seating import Seating, person_of
from .settings import Settings, new_secret

BOT_KINDS = ("hinted", "random", "search")
_SLOWNESS = {"usual": 1.0, "gentle": 2.0, "slow": 4.0}
_NAME = re.compile(r"[0-9a-f]{20}")


class Hall:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.rooms: dict[str, Room] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._resuming = asyncio.Lock()

    async def open(self, request: Mapping[str, Any]) -> tuple[str, str]:
        """A new table's name, and its host's token."""
        self._make_space()
        token = new_secret()
        room = await asyncio.to_thread(self._new_room, request, person_of(token))
        self._add(room)
        return room.name, token

    async def find(self, name: str) -> Room:
        if name not in self.rooms:
            if not (_NAME.fullmatch(name) and self._save(name).path.is_file()):
                raise Refusal("There is no such table. Ask the host for the link.", 404)
            async with self._resuming:
                if name not in self.rooms:
                    self._make_space()
                    self._add(await asyncio.to_thread(self._saved_room, name))
        self.rooms[name].used_at = time.monotonic()
        return self.rooms[name]

    def waiting(self) -> list[dict[str, Any]]:
        """The tables at which somebody waits and a seat is free."""
        return [
            {"table": name, "title": room.referee.game.rules.title, "names": list(filter(None, room.seating.names))}
            for name, room in self.rooms.items()
            if room.visitors and not room.seating.started and None in room.seating.people
        ]

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _save(self, name: str) -> SaveFile:
        return SaveFile(self.settings.folder / f"{name}.cardsave")

    def _add(self, room: Room) -> None:
        self._make_space()
        self.rooms[room.name] = room
        self._tasks[room.name] = asyncio.create_task(room.run())

    def _make_space(self) -> None:
        if len(self.rooms) < limits.TABLES:
            return
        long_ago = time.monotonic() - limits.IDLE_SECONDS
        idle = next((room for room in self.rooms.values() if not room.visitors and room.used_at < long_ago), None)
        if idle is None:
            raise Refusal(f"This server has {limits.TABLES} tables open, which is its limit. Try again later.", 503)
        del self.rooms[idle.name]
        self._tasks.pop(idle.name).cancel()

    def _new_room(self, request: Mapping[str, Any], host: str) -> Room:
        players, name, kind, speed = (request.get(key) for key in ("players", "name", "bots", "speed"))
        if not (isinstance(players, int | None) and isinstance(name, str | None)):
            raise Refusal("'players' is a whole number, and 'name' is a text.")
        if kind not in (None, *BOT_KINDS) or speed not in (None, *_SLOWNESS):
            raise Refusal(f"Bots are {', '.join(BOT_KINDS)}; speeds are {', '.join(_SLOWNESS)}.")
        game = chosen_rules(self.settings, request).new_game(players)
        bots = [kind] if kind else list(self.settings.bots)
        for each in bots:
            self.settings.bot(each, game.rules)
        seating = Seating.empty(host, game.players, bots, _SLOWNESS[speed or "usual"])
        if name:
            seating.sit(host, name)
        table = secrets.token_hex(10)
        room = Room(table, game, seating, self._save(table), self.settings)
        room.referee.write()
        return room

    def _saved_room(self, name: str) -> Room:
        save = self._save(name)
        try:
            game, table = save.read()
            room = Room(name, game, Seating.from_save(table), save, self.settings)
        except (SaveError, LookupError, TypeError):
            raise Refusal("This table's save cannot be opened here. 'cardrules replay' on it says more.", 410) from None
        room.referee.write()
        return room
