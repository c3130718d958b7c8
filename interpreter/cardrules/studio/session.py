"""One page's calls and their answers, as JSON texts. It has no threads or sockets."""

import json
import logging
import time
from collections.abc import Callable
from typing import Any, Protocol

from cardrules_dsl.diagnostics import CardRulesError

_LOG = logging.getLogger(__name__)
_NOT_UNDERSTOOD = "That was not understood."

Push = Callable[[dict[str, Any]], None]


class Timed(Protocol):
    def due(self) -> float | None: ...

    def tick(self, now: float) -> None: ...


class Session:
    """A call is `{id, call, args}`, and its answer `{id, result}` or `{id, error}`. What is pushed has no `id`."""

    def __init__(self, send: Callable[[str], None]) -> None:
        self.send = send
        self.calls: dict[str, Callable[..., Any]] = {}
        self.timed: list[Timed] = []

    def offer(self, area: str, *calls: Callable[..., Any]) -> None:
        self.calls |= {f"{area}.{call.__name__}": call for call in calls}

    def push(self, message: dict[str, Any]) -> None:
        self.send(json.dumps(message, separators=(",", ":")))

    def hear(self, text: str) -> None:
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            message = None
        match message:
            case {"id": int(number), "call": str(name), "args": dict(args)} if name in self.calls:
                self.push({"id": number, **self._answer(self.calls[name], args)})
            case _:
                self.push({"id": message.get("id") if isinstance(message, dict) else None, "error": _NOT_UNDERSTOOD})

    def wait(self) -> float | None:
        """Seconds until `tick` has work, or None if only a call can give it any."""
        dues = [due for each in self.timed if (due := each.due()) is not None]
        return max(0.0, min(dues) - time.monotonic()) if dues else None

    def tick(self) -> None:
        now = time.monotonic()
        for each in self.timed:
            if (due := each.due()) is not None and due <= now:
                each.tick(now)

    def _answer(self, call: Callable[..., Any], args: dict[str, Any]) -> dict[str, Any]:
        try:
            return {"result": call(**args)}
        except CardRulesError as error:
            return {"error": str(error)}
        except Exception:  # no call may take the page's work down with it
            _LOG.exception("A call could not be answered.")
            return {"error": "cardrules met a fault of its own. Your files are as they were."}
