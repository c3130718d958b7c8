"""The server's routes."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import Any
from urllib.parse import quote

import segno
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from cardrules_dsl.diagnostics import CardRulesError
from cardrules_dsl.words import Language

from ..table.refusal import Refusal, told
from ..text.languages import language, languages
from . import catalogue, limits, paper
from .assets import asset
from .game_art import kit
from .guard import Guard, is_host, is_key, key_of
from .settings import Settings
from .sockets import attend
from .tables import Tables


def _json(data: object, status: int = 200) -> Response:
    return Response(json.dumps(data, separators=(",", ":")), status, media_type="application/json")


@lru_cache(maxsize=limits.TABLES)
def _invitation(link: str) -> dict[str, str]:
    return {"link": link, "qr": segno.make_qr(link).svg_data_uri(border=3, light="#fff", omitsize=True)}


class _Routes:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.tables = Tables(settings)

    async def front_page(self, request: Request) -> Response:
        return asset(request, "index.html")

    async def table_page(self, request: Request) -> Response:
        return asset(request, "table.html")

    async def static(self, request: Request) -> Response:
        return asset(request, request.path_params["name"])

    async def words(self, request: Request) -> Response:
        return _json({"language": self._language(request).for_page(), "languages": languages()})

    async def welcome(self, request: Request) -> Response:
        settings, key = self.settings, key_of(request)
        may_host = is_host(request, settings, key)
        # On a home or school network, the link of one table leads to the others. Behind a proxy they may be strangers'.
        is_guest = not settings.public_url and self.tables.is_listed(request.headers.get("x-cardrules-table", ""))
        is_invited = may_host or is_guest or is_key(key, settings.guest_key)
        preset = {key: getattr(settings, key) for key in ("game", "overlays", "options", "players")}
        preset["bots"] = [*map(catalogue.as_level, settings.bots)]
        waiting = self.tables.listed(_code(request), may_host) if is_invited else None
        found = {"preset": preset if may_host else None, "waiting": waiting, "bots": catalogue.bot_kinds()}
        invitation = _invitation(f"{settings.address}/#{settings.guest_key}") if may_host and settings.address else None
        return _json(found | {"expired": bool(key) and not is_invited, "invitation": invitation})

    async def games(self, request: Request) -> Response:
        asked = await self._from_host(request)
        return _json(await asyncio.to_thread(catalogue.offer, self.settings, asked, _code(request)))

    async def choices(self, request: Request) -> Response:
        rules = await asyncio.to_thread(catalogue.chosen_rules, self.settings, await self._from_host(request))
        return _json(catalogue.choices(self.settings.theme(rules, _code(request))))

    async def open_table(self, request: Request) -> Response:
        table, token = await self.tables.open(await self._from_host(request))
        return _json({"table": table, "token": token}, 201)

    async def go_back(self, request: Request) -> Response:
        await self._from_host(request)
        await self.tables.go_back(request.path_params["table"])
        return _json({})

    async def unlist(self, request: Request) -> Response:
        await self._from_host(request)
        (await self.tables.find(request.path_params["table"])).unlist()
        return _json({})

    async def kit(self, request: Request) -> Response:
        runner, settings = await self.tables.find(request.path_params["table"]), self.settings
        rules = runner.room.referee.game.rules
        link = f"{settings.address or str(request.base_url).rstrip('/')}/t/{runner.name}"

        def gather() -> Response:
            invitation = {**_invitation(link), "shared": settings.address is not None}
            theme = settings.theme(rules, _code(request))
            words = {"language": theme.language.for_page(), "languages": rules.theme.languages}
            return _json({**kit(rules, theme.language.code), **words, "invitation": invitation})

        return await asyncio.to_thread(gather)

    async def paper(self, request: Request) -> Response:
        try:
            runner = await self.tables.find(request.path_params["table"])
        except Refusal:  # the table's page says why
            return RedirectResponse(f"../{quote(request.path_params['table'], safe='')}")
        rules = runner.room.referee.game.rules
        code = self.settings.theme(rules, _code(request)).language.code
        page = await asyncio.to_thread(paper.deck_page, rules, language=code)
        return HTMLResponse(page, headers={"content-security-policy": f"{paper.POLICY}; frame-ancestors 'none'"})

    async def socket(self, socket: WebSocket) -> None:
        await attend(socket, self.tables)

    async def refused(self, request: Request, error: Exception) -> Response:
        status = error.status if isinstance(error, Refusal) else 400
        return _json({"error": told(error, self._language(request))}, status)

    def _language(self, request: Request) -> Language:
        return language(next((code for code in (_code(request), self.settings.language) if code in languages()), None))

    async def _from_host(self, request: Request) -> dict[str, Any]:
        if not is_host(request, self.settings, key_of(request)):
            raise Refusal("lobby-hosts-open-tables", 403)
        body = bytearray()
        try:
            async for piece in request.stream():
                body += piece
                if len(body) > limits.REQUEST_BYTES:
                    raise Refusal("lobby-too-large", 413, most=limits.REQUEST_BYTES)
            asked = await asyncio.to_thread(json.loads, body)
        except (ValueError, RecursionError, ClientDisconnect):
            asked = None
        if not isinstance(asked, dict):
            raise Refusal("lobby-bad-request", part="JSON")
        return asked


def _code(request: Request) -> str:
    return request.query_params.get("language", "")


def create_app(settings: Settings) -> Starlette:
    routes = _Routes(settings)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield
        await routes.tables.close()

    app = Starlette(
        routes=[
            Route("/", routes.front_page),
            Route("/t/{table}", routes.table_page),
            Route("/t/{table}/print", routes.paper),
            Route("/api/words", routes.words),
            Route("/api/welcome", routes.welcome),
            Route("/api/games", routes.games, methods=["POST"]),
            Route("/api/choices", routes.choices, methods=["POST"]),
            Route("/api/tables", routes.open_table, methods=["POST"]),
            Route("/api/tables/{table}", routes.kit),
            Route("/api/tables/{table}/back", routes.go_back, methods=["POST"]),
            Route("/api/tables/{table}/unlist", routes.unlist, methods=["POST"]),
            WebSocketRoute("/api/tables/{table}/socket", routes.socket),
            Route("/static/{name:path}", routes.static),
        ],
        middleware=[Middleware(Guard, settings), Middleware(GZipMiddleware, compresslevel=4)],
        exception_handlers={Refusal: routes.refused, CardRulesError: routes.refused},
        lifespan=lifespan,
    )
    app.state.tables = routes.tables
    return app
