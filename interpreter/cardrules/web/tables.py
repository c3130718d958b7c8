"""All the tables of one server. A saved table is opened again when somebody asks for it."""

import asyncio
import re
import secrets
import time
from collections.abc import Mapping
from typing import Any

from ..bots.kinds import KINDS
from ..engine.saves import SaveError, SaveFile
from ..table.keeper import Keeper
from ..table.refusal import Refusal
from ..table.room import Room
from ..table.seating import Seating, new_secret, person_of
from . import limits
from .catalogue import chosen_rules, is_bundled
from .runner import Runner, Workers
from .settings import Settings

_SLOWNESS = {"usual": 1.0, "gentle": 2.0, "slow": 4.0}
_NAME = re.compile(r"[0-9a-f]{20}")


class Hall:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.runners: dict[str, Runner] = {}
        self._workers = Workers()
        self._album = settings.folder / "pictures"
        self._resuming: dict[str, asyncio.Task[None]] = {}

    async def open(self, request: Mapping[str, Any]) -> tuple[str, str]:
        """A new table's name, and its host's token. With `after`, the people of that table come along."""
        self._make_space()
        name, token, earlier = secrets.token_hex(10), new_secret(), None
        match request.get("after"):
            case {"table": str(table), "token": str(token)}:  # the host stays the same person
                earlier = await self.find(table)
                if person_of(token) not in (earlier.room.seating.host, earlier.room.company.host(time.monotonic())):
                    raise Refusal("lobby-host-only", 403)
            case None:
                pass
            case _:
                raise Refusal("lobby-bad-request", part="after")
        party = earlier.room.seating.party() if earlier else []
        room = await asyncio.to_thread(self._new_room, name, request, person_of(token), party)
        self._add(name, room, is_bundled(request))
        if earlier:
            earlier.move_on(name)
        return name, token

    async def find(self, name: str) -> Runner:
        if name not in self.runners:
            if not self.has(name):
                raise Refusal("lobby-no-such-table", 404)
            if name not in self._resuming:
                self._resuming[name] = asyncio.create_task(self._resume(name))
            await asyncio.shield(self._resuming[name])
        self.runners[name].used_at = time.monotonic()
        return self.runners[name]

    def has(self, name: str) -> bool:
        return name in self.runners or bool(_NAME.fullmatch(name) and self._keeper(name).path.is_file())

    def attended(self, code: str) -> list[dict[str, Any]]:
        """The tables at which somebody is."""
        rooms = ((name, runner.room) for name, runner in self.runners.items())
        return [
            {
                "table": name,
                "title": self.settings.theme(room.referee.game.rules, code).title,
                "names": list(filter(None, room.seating.names)),
                "started": room.seating.started,
                "free": room.seating.people.count(None),
            }
            for name, room in rooms
            if room.visitors and not room.seating.moved_to
        ]

    async def close(self) -> None:
        tasks = [runner.task for runner in self.runners.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._workers.threads.shutdown(wait=False, cancel_futures=True)

    def _keeper(self, name: str) -> Keeper:
        return Keeper(self.settings.folder / f"{name}.cardsave", album=self._album)

    def _add(self, name: str, room: Room, is_proven: bool) -> None:
        self._make_space()
        self.runners[name] = Runner(name, room, is_proven, self._workers)

    def _make_space(self) -> None:
        if len(self.runners) < limits.TABLES:
            return
        long_ago = time.monotonic() - limits.IDLE_SECONDS
        idle = next(
            (each for each in self.runners.values() if not each.room.visitors and each.used_at < long_ago), None
        )
        if idle is None:
            raise Refusal("lobby-too-many-tables", 503, most=limits.TABLES)
        self.runners.pop(idle.name).task.cancel()

    def _new_room(self, table: str, request: Mapping[str, Any], host: str, party: list[tuple[str, str]]) -> Room:
        players, name, kind, speed = (request.get(key) for key in ("players", "name", "bots", "speed"))
        if not (isinstance(players, int | None) and isinstance(name, str | None)):
            raise Refusal("lobby-bad-request", part="players, name")
        if kind not in (None, *KINDS) or speed not in (None, *_SLOWNESS):
            raise Refusal("lobby-bad-request", part="bots, speed")
        game = chosen_rules(self.settings, request).new_game(players)
        bots = [kind] if kind else list(self.settings.bots)
        for each in bots:
            self.settings.bot(each, game.rules)
        seating = Seating.empty(host, game.players, bots, _SLOWNESS[speed or "usual"])
        for person, called in (party or ([(host, name)] if name else []))[: game.players]:
            seating.sit(person, called)
        room = Room(game, seating, self.settings, self._keeper(table))
        room.referee.write()
        return room

    async def _resume(self, name: str) -> None:
        """One that opens slowly keeps no other waiting."""
        try:
            self._make_space()
            self._add(name, await asyncio.to_thread(self._saved_room, name), is_proven=False)
        finally:
            del self._resuming[name]

    def _saved_room(self, name: str) -> Room:
        keeper = self._keeper(name)
        try:
            game, table = SaveFile(keeper.path).read(album=self._album)
            room = Room(game, Seating.from_save(table), self.settings, keeper)
        except (SaveError, LookupError, TypeError):
            raise Refusal("lobby-damaged-table", 410) from None
        room.referee.write()
        return room
