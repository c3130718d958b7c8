"""Carries messages between one page and its table."""

import asyncio
import json
import time
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from ..table.refusal import Refusal
from ..table.visitor import Visitor
from . import limits
from .guard import is_host
from .limits import Rate
from .runner import Outbox, send_on
from .tables import Tables

_GONE = (WebSocketDisconnect, RuntimeError, OSError)  # Starlette raises RuntimeError on a closed socket
_PONG = json.dumps({"type": "pong"})


async def attend(socket: WebSocket, tables: Tables) -> None:
    outbox, visitor = Outbox(), Visitor()
    await socket.accept()
    sending = asyncio.create_task(_send(socket, outbox))
    try:
        visitor = await _greet(socket, tables)
        await _listen(socket, tables, visitor, outbox)
    except Refusal as refusal:
        visitor.turn_away(refusal)
        send_on(visitor, outbox)
        await asyncio.wait([sending], timeout=limits.HELLO_SECONDS)
    except (*_GONE, TimeoutError):
        pass
    finally:
        sending.cancel()


async def _greet(socket: WebSocket, tables: Tables) -> Visitor:
    """Secrets come in the hello and never in the address, which proxies log."""
    hello = await asyncio.wait_for(_receive(socket), limits.HELLO_SECONDS)
    if not (isinstance(hello, dict) and hello.get("type") == "hello"):
        raise Refusal("lobby-bad-request", part="hello")
    token, key, code = (
        said if isinstance(said := hello.get(name), str) else "" for name in ("token", "key", "language")
    )
    return Visitor(token or None, is_host(socket, tables.settings, key), code)


async def _listen(socket: WebSocket, tables: Tables, visitor: Visitor, outbox: Outbox) -> None:
    runner = await tables.find(socket.path_params["table"])
    rate = Rate(limits.MESSAGES_A_SECOND, time.monotonic())
    runner.arrive(visitor, outbox)
    try:
        while True:
            message = await _receive(socket)
            if not rate.allows(time.monotonic()):
                raise Refusal("lobby-too-many-messages")
            if message == {"type": "ping"}:
                outbox.put_nowait(_PONG)
            else:
                runner.hear(visitor, message)
    finally:
        runner.leave(visitor)


async def _receive(socket: WebSocket) -> Any:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return json.loads(message.get("text") or "")
    except (ValueError, RecursionError):
        return None


async def _send(socket: WebSocket, outbox: Outbox) -> None:
    with suppress(*_GONE):
        while (frame := await outbox.get()) is not None:
            await socket.send_text(frame)
        await socket.close()
