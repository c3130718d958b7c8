"""`cardrules studio`."""

import os
from contextlib import suppress
from pathlib import Path

import click

from cardrules_dsl.diagnostics import UsageError, usage_error
from cardrules_dsl.names import printable

from .publish import runtime_option
from .serve import need_web_extra

_USUAL_PORT = 8100


@click.command("studio")
@click.argument("reference", metavar="[FILE]", required=False)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help=f"{_USUAL_PORT}, or a free one, if left out.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@runtime_option
def studio(reference: str | None, port: int | None, no_browser: bool, runtime: Path | None) -> None:
    """Write a game in the browser, with the running game beside it.

    FILE is a rule file, a folder or a bundled name. The studio works in FILE's folder, or else in this one.
    """
    need_web_extra("The studio")
    from ..publish.page import game_page
    from ..publish.runtime import CDN, read_runtime
    from ..studio.folder import Folder
    from ..studio.server import studio_server
    from ..web.server import listen

    copied = read_runtime(runtime) if runtime else None
    root, path = _where(reference)
    first = Folder(root).name_of(path) if path else None
    if first:
        Folder(root).readable(first)
    try:
        listener = listen("127.0.0.1", _USUAL_PORT if port is None else port)
    except UsageError as error:
        if port is not None:
            raise usage_error("cannot-listen", error.diagnostics[0].message, "Try another --port.") from None
        listener = listen("127.0.0.1", 0)
    with listener, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        click.echo(f"Open {address} in a browser.")
        click.echo(f"What you type there is saved in {printable(str(root))}. Ctrl-C stops the studio.")
        if not no_browser:
            _open_browser(address)
        studio_server(root, first, lambda rules: game_page(str(rules), copied=copied), CDN).run([listener])


def _where(reference: str | None) -> tuple[Path, Path | None]:
    from cardrules_dsl.read.bundled import BundledFiles, spellings

    from ..engine.rules import BUNDLED_FOLDERS, load

    shelf = BundledFiles(BUNDLED_FOLDERS)
    if reference is None or Path(reference).is_dir():
        return Path(reference or "").resolve(), None
    if shelf.is_meant_by(reference):
        return Path.cwd(), shelf.files[reference]
    if found := next(filter(os.path.isfile, spellings(reference, bare_too=True)), None):
        return Path(found).resolve().parent, Path(found).resolve()
    try:
        load(reference)
    except UsageError as error:
        (missing,) = error.diagnostics
        advice = f"{missing.suggestion} To start a new game, leave FILE out."
        raise usage_error(missing.code, missing.message, advice) from None
    return Path.cwd(), None


def _open_browser(address: str) -> None:
    """Not a browser that would take over the terminal, nor when another program runs the studio."""
    import sys
    import threading
    import webbrowser

    has_screen = sys.platform in ("win32", "darwin") or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if has_screen and sys.stdout.isatty():
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
