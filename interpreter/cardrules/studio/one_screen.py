"""A room with one page in it, which is its host."""

import json
import time
from collections.abc import Callable
from typing import Any

from ..engine.rules import Rules
from ..table.host import House
from ..table.room import Room
from ..table.seating import person_of
from ..table.visitor import Visitor
from .session import Push

_TOKEN = "this screen"
PERSON = person_of(_TOKEN)


class _Page(Visitor):
    def __init__(self, code: str, on_refusal: Callable[[Exception], None]) -> None:
        super().__init__(_TOKEN, code=code)
        self.on_refusal = on_refusal

    def refuse(self, reason: Exception) -> None:
        super().refuse(reason)
        self.on_refusal(reason)


class OneScreen:
    """Frames are pushed with the number that the page joined under, so that a page that has gone gets none."""

    def __init__(self, push: Push) -> None:
        self.push = push
        self.room: Room | None = None
        self.page: Visitor | None = None
        self._joined: tuple[int, str] | None = None

    def take_up(self, room: Room) -> None:
        self.room, self.page = room, None
        if self._joined:
            self.join(*self._joined)

    def kit(self, code: str) -> dict[str, Any]:
        assert self.room
        return page_kit(self.room.referee.game.rules, code or self.room.referee.house.language)

    def join(self, number: int, code: str) -> None:
        self.leave()
        self._joined = number, code
        if self.room:
            self.page = _Page(code, self.refused)
            self.room.arrive(self.page, self.now())
            self.settle()

    def leave(self) -> None:
        if self.room and self.page:
            self.room.leave(self.page, self.now())
        self.page = self._joined = None

    def send(self, message: Any) -> None:
        if self.room and self.page:
            self.room.hear(self.page, message, self.now())
            self.settle()

    def due(self) -> float | None:
        return self.room.due() if self.room else None

    def tick(self, now: float) -> None:
        if self.room:
            began = self.now()
            self.room.tick(began)
            self.room.was_busy(self.now() - began)
            self.settle()

    def now(self) -> float:
        return time.monotonic()

    def refused(self, reason: Exception) -> None:
        """The page has been told already."""

    def settle(self) -> None:
        if self.page and self._joined and (frames := self.page.take()):
            self.push({"push": "frames", "page": self._joined[0], "frames": [*map(json.loads, frames)]})


def page_kit(rules: Rules, code: str = "") -> dict[str, Any]:
    from ..web.game_art import kit  # a published game brings its kit along, and starts sooner without this

    theme = House().theme(rules, code)
    return {
        **kit(rules, theme.language.code),
        "language": theme.language.for_page(),
        "languages": rules.theme.languages,
    }
