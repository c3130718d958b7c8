"""Runs one room on the server: gives it the time, makes its calls in order, and takes slow ones off the event loop."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from ..bots import is_plug_in, looks_ahead
from ..table.room import Room
from ..table.visitor import Visitor
from . import limits

Outbox = asyncio.Queue[str | None]  # frames as text, and then None when the table has done with the page

_QUICK_MESSAGES = ("move", "choose", "why", "ready", "show")  # the others may write the whole save, or replay it
_QUICK_SECONDS = 0.02
_CALLS_ON_TRIAL = 20  # made in a thread after one that was slow


class Workers:
    """Every table can have a thread. Few may think at once, since each takes the interpreter from the event loop."""

    def __init__(self) -> None:
        self.threads = ThreadPoolExecutor(limits.TABLES, "table")
        self.thinkers = asyncio.Semaphore(limits.THINKERS)


class Runner:
    """`is_proven`: the rules are known to be light."""

    def __init__(self, name: str, room: Room, is_proven: bool, workers: Workers) -> None:
        self.name = name
        self.room = room
        self.used_at = time.monotonic()
        self._is_proven = is_proven
        self._workers = workers
        self._on_trial = 0
        self._outboxes: dict[Visitor, Outbox] = {}
        self._inbox: asyncio.Queue[tuple[Callable[[], None], bool]] = asyncio.Queue()
        self.task = asyncio.create_task(self._run())

    def arrive(self, visitor: Visitor, outbox: Outbox) -> None:
        self._outboxes[visitor] = outbox
        self._post(partial(self.room.arrive, visitor), is_quick=False)

    def leave(self, visitor: Visitor) -> None:
        self._outboxes.pop(visitor, None)
        self._post(partial(self.room.leave, visitor), is_quick=True)

    def hear(self, visitor: Visitor, message: object) -> None:
        is_quick = isinstance(message, dict) and message.get("type") in _QUICK_MESSAGES
        self._post(partial(self.room.hear, visitor, message), is_quick)

    def move_on(self, table: str | None) -> None:
        self._post(partial(self.room.move_on, table), is_quick=False)

    def unlist(self) -> None:
        def unlist(now: float) -> None:
            self.room.seating.number = 0
            self.room.referee.write()

        self._post(unlist, is_quick=False)

    def _post(self, call: Callable[[float], None], is_quick: bool) -> None:
        """A press counts from now, however long a bot thinks before it is read."""
        self.used_at = time.monotonic()
        self._inbox.put_nowait((partial(call, self.used_at), is_quick))

    @property
    def _is_heavy(self) -> bool:
        kinds = filter(None, self.room.seating.seats)
        return self._on_trial > 0 or not self._is_proven or any(looks_ahead(kind) or is_plug_in(kind) for kind in kinds)

    async def _run(self) -> None:
        while True:
            due = self.room.due() if self._inbox.empty() else None
            wait = None if due is None else due - time.monotonic()
            if wait is not None and wait <= 0:
                await self._tick()
            else:
                try:
                    async with asyncio.timeout(wait):
                        call, is_quick = await self._inbox.get()
                except TimeoutError:
                    continue
                await self._make(call, is_quick and not self._is_heavy)
            self._send()
            await asyncio.sleep(0)  # bots that need no time must not keep the other tables waiting

    async def _tick(self) -> None:
        def tick() -> None:
            self.room.tick(time.monotonic())

        if not self._is_heavy:
            return await self._make(tick, is_inline=True)
        async with self._workers.thinkers:
            if self._inbox.empty():  # a press that came meanwhile goes first
                await self._make(tick, is_inline=False)

    async def _make(self, call: Callable[[], None], is_inline: bool) -> None:
        if is_inline:
            self._timed(call)
        else:
            await asyncio.get_running_loop().run_in_executor(self._workers.threads, self._timed, call)

    def _timed(self, call: Callable[[], None]) -> None:
        began, worked = time.monotonic(), time.thread_time()
        call()
        self._on_trial = max(0, self._on_trial - 1)
        if time.thread_time() - worked > _QUICK_SECONDS:
            self._on_trial = _CALLS_ON_TRIAL
            self.room.was_busy(time.monotonic() - began)

    def _send(self) -> None:
        for visitor, outbox in self._outboxes.items():
            send_on(visitor, outbox)


def send_on(visitor: Visitor, outbox: Outbox) -> None:
    """A page that has fallen far behind is dropped, and starts afresh when it links again."""
    frames = visitor.take()
    for frame in frames if outbox.qsize() < limits.UNSENT_FRAMES else []:
        outbox.put_nowait(frame)
    if frames and (visitor.is_dismissed or outbox.qsize() >= limits.UNSENT_FRAMES):
        outbox.put_nowait(None)
