"""Who may reach the server, and what its pages may do."""

import time
from collections.abc import Sequence
from hmac import compare_digest
from ipaddress import ip_address
from urllib.parse import unquote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse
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


def is_local(connection: HTTPConnection, settings: Settings) -> bool:
    """Whether it comes from the server's own machine, and not by way of a proxy there.

    A proxy need not say that it is one, so where there is one nothing counts as local.
    """
    is_relayed = settings.public_url or any(header in connection.headers for header in _PROXY_HEADERS)
    from_here = connection.client and is_loopback(connection.client.host)
    return bool(from_here and is_loopback(_host_name(connection)) and not is_relayed)


def key_of(connection: HTTPConnection) -> str:
    return connection.headers.get("x-cardrules-key", "")


def is_key(given: str, key: str) -> bool:
    return compare_digest(given.encode("utf-8", "replace"), key.encode())


def is_host(connection: HTTPConnection, settings: Settings, key: str) -> bool:
    return is_local(connection, settings) or is_key(key, settings.host_key)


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
        self.settings = settings
        self.names = [name.lower() for name in settings.host_names]
        public = urlsplit(settings.public_url or "")
        self._public_origins = [f"{public.scheme}://{public.netloc}"] if public.hostname else []
        self._prefix = unquote(public.path)
        if public.hostname:
            self.names.append(public.hostname)
        self._rates: dict[str, Rate] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        scope = self._without_prefix(scope)
        objection = None if scope["type"] == "lifespan" else self._objection(HTTPConnection(scope))
        if objection is None and self._prefix and scope["type"] == "http" and scope["path"] == self._prefix:
            await RedirectResponse(f"{self.settings.public_url}/")(scope, receive, send)  # links are relative to it
        elif objection is None:
            await self.app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse(*objection)(scope, receive, send_with_headers)

    def _without_prefix(self, scope: Scope) -> Scope:
        """Some proxies take a sub-path off, and some pass it on."""
        if self._prefix and scope.get("path", "").startswith(f"{self._prefix}/"):
            return {**scope, "path": scope["path"].removeprefix(self._prefix)}
        return scope

    def _sender(self, connection: HTTPConnection, peer: str) -> str:
        """A proxy adds the last entry. Those before it are the sender's own word."""
        relayed = (
            connection.headers.get("x-forwarded-for", "") if self.settings.public_url and is_loopback(peer) else ""
        )
        return relayed.rpartition(",")[2].strip() or peer

    def _objection(self, connection: HTTPConnection) -> tuple[str, int] | None:
        host, origin = connection.headers.get("host"), connection.headers.get("origin")
        if not _is_ours(_host_name(connection), self.names):
            return (
                "This server does not go by that name. Use the address that it printed, or give it --public-url.",
                403,
            )
        if origin not in (None, f"http://{host}", f"https://{host}", *self._public_origins):
            return "Pages of other sites cannot use this server. Behind a proxy, give it --public-url.", 403
        # A page has dozens of files, and a whole school may come from one address.
        if connection.client and not (
            is_local(connection, self.settings) or connection.scope["path"].startswith("/static/")
        ):
            if len(self._rates) > _MOST_ADDRESSES:
                self._rates.clear()
            now, sender = time.monotonic(), self._sender(connection, connection.client.host)
            if not self._rates.setdefault(sender, Rate(limits.REQUESTS_A_SECOND, now)).allows(now):
                return "Too many requests. Wait a moment.", 429
        return None
