"""The server's routes."""

import asyncio
import json
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import segno
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from cardrules_dsl.diagnostics import CardRulesError

from . import catalogue, limits, paper
from .guard import Guard, has_key, is_local
from .hall import Hall
from .kit import kit
from .limits import Refusal
from .settings import Settings
from .sockets import attend

_STATIC = Path(__file__).parent / "static"


def _json(data: object, status: int = 200) -> Response:
    return Response(json.dumps(data, separators=(",", ":")), status, media_type="application/json")


class _Routes:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.hall = Hall(settings)

    async def front_page(self, request: Request) -> Response:
        return FileResponse(_STATIC / "index.html")

    async def table_page(self, request: Request) -> Response:
        return FileResponse(_STATIC / "table.html")

    async def welcome(self, request: Request) -> Response:
        settings, is_host = self.settings, self._is_host(request)
        is_invited = is_host or has_key(request, settings.guest_key)
        preset = {key: getattr(settings, key) for key in ("game", "overlays", "options", "players", "bots")}
        return _json({"preset": preset if is_host else None, "waiting": self.hall.waiting() if is_invited else None})

    async def games(self, request: Request) -> Response:
        return _json(await asyncio.to_thread(catalogue.offer, self.settings, await self._from_host(request)))

    async def choices(self, request: Request) -> Response:
        rules = await asyncio.to_thread(catalogue.chosen_rules, self.settings, await self._from_host(request))
        return _json(catalogue.choices(rules))

    async def open_table(self, request: Request) -> Response:
        table, token = await self.hall.open(await self._from_host(request))
        return _json({"table": table, "token": token}, 201)

    async def kit(self, request: Request) -> Response:
        room = await self.hall.find(request.path_params["table"])
        rules = room.referee.game.rules
        link = f"{self.settings.address or str(request.base_url).rstrip('/')}/t/{room.name}"

        def gather() -> Response:
            code = segno.make_qr(link).svg_data_uri(border=3, light="#fff", omitsize=True)
            invitation = {"link": link, "qr": code, "shared": self.settings.address is not None}
            return _json({**kit(rules), "invitation": invitation})

        return await asyncio.to_thread(gather)

    async def paper(self, request: Request) -> Response:
        room = await self.hall.find(request.path_params["table"])
        page = await asyncio.to_thread(paper.deck_page, room.referee.game.rules)
        return HTMLResponse(page, headers={"content-security-policy": f"{paper.POLICY}; frame-ancestors 'none'"})

    async def socket(self, socket: WebSocket) -> None:
        await attend(socket, self.hall)

    def _is_host(self, request: Request) -> bool:
        return is_local(request) or has_key(request, self.settings.host_key)

    async def _from_host(self, request: Request) -> dict[str, Any]:
        if not self._is_host(request):
            raise Refusal("Only a host can open a table. The server printed the host's link when it started.", 403)
        body = b""
        try:
            async for piece in request.stream():
                body += piece
                if len(body) > limits.REQUEST_BYTES:
                    raise Refusal(f"A request holds at most {limits.REQUEST_BYTES:,} bytes.", 413)
            asked = json.loads(body)
        except (ValueError, RecursionError, ClientDisconnect):
            asked = None
        if not isinstance(asked, dict):
            raise Refusal("The request should be a JSON object.")
        return asked


async def _refused(request: Request, error: Exception) -> Response:
    return _json({"error": str(error)}, error.status if isinstance(error, Refusal) else 400)


def create_app(settings: Settings) -> Starlette:
    routes = _Routes(settings)
    mimetypes.add_type("text/javascript", ".js")  # some Windows machines say text/plain, which browsers refuse

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield
        await routes.hall.close()

    app = Starlette(
        routes=[
            Route("/", routes.front_page),
            Route("/t/{table}", routes.table_page),
            Route("/t/{table}/print", routes.paper),
            Route("/api/welcome", routes.welcome),
            Route("/api/games", routes.games, methods=["POST"]),
            Route("/api/choices", routes.choices, methods=["POST"]),
            Route("/api/tables", routes.open_table, methods=["POST"]),
            Route("/api/tables/{table}", routes.kit),
            WebSocketRoute("/api/tables/{table}/socket", routes.socket),
            Mount("/static", StaticFiles(directory=_STATIC)),
        ],
        middleware=[Middleware(Guard, settings), Middleware(GZipMiddleware, compresslevel=4)],
        exception_handlers={Refusal: _refused, CardRulesError: _refused},
        lifespan=lifespan,
    )
    app.state.hall = routes.hall
    return app
