"""One open page, as its table knows it."""

import asyncio
import json
from collections.abc import Mapping
from typing import Any

from . import limits


class Visitor:
    """`outbox` holds frames as text, and then None when the table has done with this page."""

    def __init__(self, person: str | None) -> None:
        self.person = person
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self.feed: object = None
        self.roster: Mapping[str, Any] | None = None

    def send(self, frame: Mapping[str, Any]) -> None:
        if self.outbox.qsize() < limits.UNSENT_FRAMES:
            self.outbox.put_nowait(json.dumps(frame, separators=(",", ":")))
        else:
            self.outbox.put_nowait(None)

    def turn_away(self, reason: str) -> None:
        self.send({"type": "closed", "text": reason})
        self.outbox.put_nowait(None)
