"""All the tables of one server. A saved table is opened again when somebody asks for it."""

import asyncio
import json
import re
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from ..bots.kinds import KINDS
from ..bots.learning import prepare
from ..engine.saves import SaveError, SaveFile
from ..table.keeper import Keeper
from ..table.limits import NAME_LENGTH
from ..table.refusal import Refusal
from ..table.room import Room
from ..table.seating import Seating, new_secret, person_of, tidy
from . import limits
from .catalogue import chosen_rules, is_bundled
from .runner import Runner, Workers
from .settings import Settings

_SLOWNESS = {"usual": 1.0, "gentle": 2.0, "slow": 4.0}
_NAME = re.compile(r"[0-9a-f]{20}")


class Tables:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.runners: dict[str, Runner] = {}
        self._workers = Workers()
        self._album = settings.folder / "pictures"
        self._today = _saved_lately(settings.folder)
        self._numbers = count(1 + max((seating.number for seating, _ in self._today.values()), default=0))
        self._resuming: dict[str, asyncio.Task[None]] = {}

    async def open(self, request: Mapping[str, Any]) -> tuple[str, str]:
        """A new table's name, and its host's token. With `after`, the people of that table come along."""
        self._make_space()
        name, token, earlier = secrets.token_hex(10), new_secret(), None
        match request.get("after"):
            case {"table": str(table), "token": str(token)}:  # the host stays the same person
                earlier = await self.find(table)
                if person_of(token) not in (earlier.room.seating.host, earlier.room.presence.host(time.monotonic())):
                    raise Refusal("lobby-host-only", 403)
            case None:
                pass
            case _:
                raise Refusal("lobby-bad-request", part="after")
        room = await asyncio.to_thread(
            self._new_room, name, request, person_of(token), earlier.room.seating if earlier else None
        )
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

    def is_listed(self, name: str) -> bool:
        return name in self._today

    def listed(self, code: str, for_host: bool) -> list[dict[str, Any]]:
        """The tables that have been used lately. Only a host sees a game that its people have left unfinished."""
        long_ago = time.monotonic() - limits.LISTED_SECONDS
        found = []
        for name, (seating, used_at) in sorted(self._today.items(), key=lambda each: each[1][0].number):
            runner = self.runners.get(name)
            is_recent = (runner.used_at if runner else used_at) > long_ago or (runner and runner.room.visitors)
            if seating.number and is_recent and (not seating.moved_to or (seating.is_paused and for_host)):
                title = self.settings.theme(runner.room.referee.game.rules, code).title if runner else seating.title
                found.append(
                    {"table": name, "name": seating.name, "number": seating.number, "title": title}
                    | {"names": [called for _, called in seating.party()], "free": seating.people.count(None)}
                    | {"paused": seating.is_paused}
                )
        return found

    async def go_back(self, name: str) -> None:
        """Brings the people of a table back to it, from whichever game they have come to since."""
        passed = [first := await self.find(name)]
        with suppress(Refusal):  # a later table's save may be gone
            while (onward := passed[-1].room.seating.moved_to) and all(each.name != onward for each in passed):
                passed.append(await self.find(onward))
        first.move_on(None)
        if passed[1:]:
            passed[-1].move_on(name)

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
        self._today[name] = room.seating, time.monotonic()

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
        self._today[idle.name] = idle.room.seating, idle.used_at

    def _new_room(self, table: str, request: Mapping[str, Any], host: str, earlier: Seating | None) -> Room:
        players, name, kind, speed = (request.get(key) for key in ("players", "name", "bots", "speed"))
        called = earlier.name if earlier else request.get("called") or ""
        if not (isinstance(players, int | None) and isinstance(name, str | None) and isinstance(called, str)):
            raise Refusal("lobby-bad-request", part="players, name, called")
        if kind not in (None, *KINDS) or speed not in (None, *_SLOWNESS):
            raise Refusal("lobby-bad-request", part="bots, speed")
        game = chosen_rules(self.settings, request).new_game(players)
        bots = [kind] if kind else list(self.settings.bots)
        for each in bots:
            self.settings.bot(each, game.rules)
        seating = Seating.empty(host, game.players, bots, _SLOWNESS[speed or "usual"])
        for person, own_name in (earlier.party() if earlier else [(host, name)] if name else [])[: game.players]:
            seating.sit(person, own_name)
        seating.name, seating.title = tidy(called)[:NAME_LENGTH], self.settings.theme(game.rules, "").title
        seating.number = (earlier and earlier.number) or next(self._numbers)
        prepare(game.rules, game.players, bots)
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


def _saved_lately(folder: Path) -> dict[str, tuple[Seating, float]]:
    """So that a class finds its tables again after a restart."""
    found = {}
    for path in folder.glob("*.cardsave"):
        with suppress(OSError, ValueError, LookupError, TypeError):
            if _NAME.fullmatch(path.stem) and (age := time.time() - path.stat().st_mtime) < limits.LISTED_SECONDS:
                with path.open("rb") as file:
                    found[path.stem] = Seating.from_save(json.loads(file.readline())["table"]), time.monotonic() - age
    return found
