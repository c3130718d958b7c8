"""Serves the studio to this machine. Each open page has a session, whose calls are made in order in a thread."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from cardrules_dsl.diagnostics import UsageError

from ..web.assets import asset
from ..web.guard import Guard, is_local
from ..web.settings import Settings
from .folder import BUNDLED, UPLOAD_BYTES, Folder
from .opening import open_studio
from .pages import STATIC, framed_table
from .session import Session

MOST_GAMES = 100_000
_OWN = "default-src 'none'; script-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
# The playtest's report and the deck on paper bring their own styles.
_STUDIO = f"{_OWN}style-src 'self' 'unsafe-inline'; frame-src 'self'; frame-ancestors 'none'; connect-src 'self'"
_TABLE = f"{_OWN}style-src 'self'; frame-ancestors 'self'"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}


class _Routes:
    """`first` is the file to open. `publish` gives the one-file page of a rule file. `cdn` has Pyodide."""

    def __init__(self, root: Path, first: str | None, publish: Callable[[Path], str], cdn: str) -> None:
        self.root, self.first, self.publish, self.cdn = root, first, publish, cdn

    async def front(self, request: Request) -> Response:
        return RedirectResponse("studio/index.html")

    async def own(self, request: Request) -> Response:
        name = request.path_params["name"]
        if name == "table.html":
            return HTMLResponse(framed_table(), headers={"content-security-policy": _TABLE})
        if not (path := next((each for each in STATIC.iterdir() if each.name == name), None)):
            return PlainTextResponse("Not Found", 404)
        return Response(
            path.read_bytes(), 200, {"content-security-policy": f"{_STUDIO} {self.cdn}"}, _TYPES[path.suffix]
        )

    async def tables(self, request: Request) -> Response:
        return asset(request, request.path_params["name"])

    async def socket(self, link: WebSocket) -> None:
        await link.accept()
        outbox: list[str] = []
        session, folder = Session(outbox.append), Folder(self.root)
        tabs = open_studio(session, folder)

        def welcome() -> dict[str, Any]:
            return {"folder": str(folder.root), "first": self.first}

        def published() -> str:
            return self.publish(tabs.main)

        session.offer("studio", welcome, published)
        heard = asyncio.ensure_future(link.receive())
        try:
            while True:
                if not (await asyncio.wait([heard], timeout=session.wait()))[0]:
                    await asyncio.to_thread(session.tick)
                elif heard.result()["type"] == "websocket.disconnect":
                    return
                else:
                    await asyncio.to_thread(session.hear, heard.result().get("text") or "")
                    heard = asyncio.ensure_future(link.receive())
                while outbox:
                    await link.send_text(outbox.pop(0))
        except (WebSocketDisconnect, asyncio.CancelledError):  # the second is Ctrl-C during a long call
            return
        finally:
            heard.cancel()

    async def playtest(self, request: Request) -> Response:
        asked = request.query_params
        try:
            name, games, players = asked["name"], int(asked["games"]), int(asked["players"])
            path = Folder(self.root).readable(name)
        except (KeyError, ValueError, UsageError):
            return PlainTextResponse("That was not understood.", 400)
        job = {"reference": str(path) if name.startswith(BUNDLED) else name, "thorough": "thorough" in asked}
        job |= {"games": max(1, min(games, MOST_GAMES)), "players": players or None}
        return StreamingResponse(self._lines(json.dumps(job)), media_type="text/plain")

    async def _lines(self, job: str) -> AsyncIterator[bytes]:
        """-P: a Python file that lies in the author's folder is never imported."""
        command = [sys.executable, "-P", "-m", f"{__package__}.playtesting", job]
        process = await asyncio.create_subprocess_exec(*command, cwd=self.root, stdout=asyncio.subprocess.PIPE)
        try:
            while process.stdout and (piece := await process.stdout.read(2**16)):
                yield piece
            await process.wait()
        finally:
            with suppress(ProcessLookupError):
                process.kill()


class _OnlyLocal:
    """A proxy on this machine could otherwise bring others in."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app, self.settings = app, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or is_local(HTTPConnection(scope), self.settings):
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse("The studio answers only its own machine.", 403)(scope, receive, send)


def studio_server(root: Path, first: str | None, publish: Callable[[Path], str], cdn: str) -> uvicorn.Server:
    routes, settings = _Routes(root, first, publish, cdn), Settings()
    app = Starlette(
        routes=[
            Route("/", routes.front),
            Route("/studio/{name}", routes.own),
            Route("/static/{name:path}", routes.tables),
            Route("/api/playtest", routes.playtest, methods=["POST"]),
            WebSocketRoute("/api/socket", routes.socket),
        ],
        middleware=[Middleware(Guard, settings), Middleware(_OnlyLocal, settings)],
    )
    config = uvicorn.Config(
        app,
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=2 * UPLOAD_BYTES,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
