"""Opens the port, says where the server is, and runs it."""

import errno
import gc
import io
import socket
import sys
import threading
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
import segno
import uvicorn

from cardrules_dsl.diagnostics import usage_error

from . import limits
from .app import create_app
from .catalogue import offer
from .guard import is_loopback
from .settings import Settings

_WINDOWS_IN_USE = 10048


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0] if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, backlog=1024, dualstack_ipv6=both)
    except (OSError, TypeError, ValueError) as error:
        message = f"Cannot listen on {host} port {port}: {_cause(error)}."
        raise usage_error("cannot-listen", message, "Try another --port or --host.") from None
    # Connections inherit this. Without it a frame that follows another waits some 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _cause(error: Exception) -> str:
    """Windows has numbers of its own for a socket's errors, which `os.strerror` calls unknown."""
    number = getattr(error, "errno", None)
    if number in (errno.EADDRINUSE, _WINDOWS_IN_USE):
        return "another program is using that port"
    return str(getattr(error, "strerror", None) or error).partition(" (while attempting")[0].rstrip(".")


def allow_many_files() -> None:
    """Each phone holds several connections, and macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.CONNECTIONS if most == resource.RLIM_INFINITY else min(most, 2 * limits.CONNECTIONS)
        if 0 <= allowed < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def network_addresses() -> list[str]:
    """This machine's addresses, with those that look most like a home or school network first."""
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    usable = [ip for ip in found if not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def introduce(settings: Settings, host: str, port: int) -> str:
    """Tells `settings` the server's address, and gives what to print."""
    everywhere = host in ("0.0.0.0", "::", "")
    first, *others = [
        f"http://{f'[{name}]' if ':' in name else name}:{port}"
        for name in ((network_addresses() or ["localhost"]) if everywhere else [host])
    ]
    settings.host_names = [host, socket.gethostname(), f"{socket.gethostname()}.local"]
    if settings.public_url:
        first, others = settings.public_url, []
    elif is_loopback(host):
        return f"Open {first}/ in a browser.\nOnly this machine can reach it. For phones, add --host 0.0.0.0."
    settings.address = first
    invitation = f"{first}/#{settings.guest_key}"
    code = io.StringIO()
    segno.make_qr(invitation).terminal(code, compact=True, border=2)
    lines = [code.getvalue(), f"Friends scan the code, or open  {invitation}"]
    lines.append(f"You open tables at              {first}/#{settings.host_key}")
    if settings.public_url:
        lines.append(f"The proxy passes requests on to {host} port {port}.")
    if others:
        lines.append(f"If phones cannot reach it, give --host another address of this machine: {', '.join(others)}")
    return "\n".join(lines)


def run(settings: Settings, listener: socket.socket) -> None:
    """Serves until interrupted, as the process's only work."""
    server = web_server(settings)
    allow_many_files()
    # Checking every game takes seconds, which pass while the host opens a browser.
    threading.Thread(target=offer, args=(settings, {}, ""), daemon=True).start()
    sys.setswitchinterval(0.0005)  # how long the event loop waits, after each frame, for a table that is thinking
    # A full collection walks every table's history and stops all tables meanwhile, so it is made rare.
    # The others are made frequent, or each would walk the latest frames of every table.
    gc.freeze()
    gc.set_threshold(100, 2, 7000)
    server.run([listener])


def web_server(settings: Settings) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(settings),
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        loop="asyncio:SelectorEventLoop",  # Windows' usual loop stops listening for good after one reset connection
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_ping_interval=limits.PING_SECONDS,
        ws_ping_timeout=2 * limits.PING_SECONDS,
        ws_per_message_deflate=False,
        limit_concurrency=limits.CONNECTIONS,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
