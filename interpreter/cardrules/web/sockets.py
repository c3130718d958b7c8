"""Carries messages between one page and its table."""

import asyncio
import json
import time
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from . import limits
from .hall import Hall
from .limits import Rate, Refusal
from .seating import person_of
from .visitor import Visitor

_GONE = (WebSocketDisconnect, RuntimeError, OSError)  # Starlette raises RuntimeError on a closed socket


async def attend(socket: WebSocket, hall: Hall) -> None:
    visitor = Visitor(None)
    await socket.accept()
    sending = asyncio.create_task(_send(socket, visitor))
    try:
        await _listen(socket, hall, visitor)
    except Refusal as refusal:
        visitor.turn_away(str(refusal))
        await asyncio.wait([sending], timeout=limits.HELLO_SECONDS)
    except (*_GONE, TimeoutError):
        pass
    finally:
        sending.cancel()


async def _listen(socket: WebSocket, hall: Hall, visitor: Visitor) -> None:
    match await asyncio.wait_for(_receive(socket), limits.HELLO_SECONDS):
        case {"type": "hello", "token": str(token)}:  # never in the address, which proxies log
            visitor.person = person_of(token)
        case {"type": "hello"}:
            pass
        case _:
            raise Refusal("The first message is a hello.")
    room = await hall.find(socket.path_params["table"])
    rate = Rate(limits.MESSAGES_A_SECOND, time.monotonic())
    room.arrive(visitor)
    try:
        while True:
            message = await _receive(socket)
            if not rate.allows(time.monotonic()):
                raise Refusal("This page sent too many messages. Reload it to go on.")
            if message == {"type": "ping"}:
                visitor.send({"type": "pong"})
            else:
                room.hear(visitor, message)
    finally:
        room.leave(visitor)


async def _receive(socket: WebSocket) -> Any:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return json.loads(message.get("text") or "")
    except (ValueError, RecursionError):
        return None


async def _send(socket: WebSocket, visitor: Visitor) -> None:
    with suppress(*_GONE):
        while (frame := await visitor.outbox.get()) is not None:
            await socket.send_text(frame)
        await socket.close()
