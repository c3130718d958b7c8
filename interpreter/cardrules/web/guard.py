"""Who may reach the server, and what its pages may do."""

import time
from collections.abc import Sequence
from hmac import compare_digest
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from . import limits
from .limits import Rate
from .settings import Settings

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",
}
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")
_MOST_ADDRESSES = 10_000


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_local(connection: HTTPConnection) -> bool:
    """Whether it comes from the server's own machine, and not by way of a proxy there."""
    is_relayed = any(header in connection.headers for header in _PROXY_HEADERS)
    from_here = connection.client and is_loopback(connection.client.host)
    return bool(from_here and is_loopback(_host_name(connection)) and not is_relayed)


def has_key(connection: HTTPConnection, key: str) -> bool:
    return compare_digest(connection.headers.get("authorization", "").encode(), f"Bearer {key}".encode())


def _host_name(connection: HTTPConnection) -> str:
    try:
        return urlsplit("//" + connection.headers.get("host", "")).hostname or ""
    except ValueError:
        return ""


def _is_ours(name: str, names: Sequence[str]) -> bool:
    """Another site can point a name of its own at this machine, but it cannot pose as a bare address."""
    try:
        return bool(ip_address(name))
    except ValueError:
        return name in ("localhost", *names)


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self.names = [name.lower() for name in settings.host_names]
        self._rates: dict[str, Rate] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        objection = None if scope["type"] == "lifespan" else self._objection(HTTPConnection(scope))
        if objection is None:
            await self.app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse(*objection)(scope, receive, send_with_headers)

    def _objection(self, connection: HTTPConnection) -> tuple[str, int] | None:
        host, origin = connection.headers.get("host"), connection.headers.get("origin")
        if not _is_ours(_host_name(connection), self.names):
            return "This server does not go by that name. Use the address that it printed.", 403
        if origin not in (None, f"http://{host}", f"https://{host}"):
            return "Pages of other sites cannot use this server.", 403
        if connection.client and not is_local(connection):
            if len(self._rates) > _MOST_ADDRESSES:
                self._rates.clear()
            now = time.monotonic()
            if not self._rates.setdefault(connection.client.host, Rate(limits.REQUESTS_A_SECOND, now)).allows(now):
                return "Too many requests. Wait a moment.", 429
        return None
