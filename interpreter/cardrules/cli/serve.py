"""`cardrules serve`."""

import re
from contextlib import suppress

import click

from cardrules_dsl.diagnostics import usage_error

from . import options

_EXTRA = ["starlette", "uvicorn", "websockets", "segno", "ifaddr"]
_URL = re.compile(
    r"(https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\]))(:[0-9]{1,5})?((?:/[\w.~%-]+)*)/?", re.ASCII | re.IGNORECASE
)


def _public_url(context: click.Context, parameter: click.Parameter, typed: str | None) -> str | None:
    """As a browser writes it in `Origin`: in small letters, and without a usual port."""
    if typed is None:
        return None
    if not (found := _URL.fullmatch(typed)):
        raise click.BadParameter("Give the address that people open, as in https://example.org/cards.")
    site, port, path = found.groups("")
    usual = ":443" if site.lower().startswith("https:") else ":80"
    return f"{site.lower()}{'' if port == usual else port}{path}"


def need_extra(who: str, extra: str, modules: list[str]) -> None:
    from importlib.util import find_spec

    if missing := [name for name in modules if not find_spec(name)]:
        advice = f'In a clone of cardrules, run: pip install ".[{extra}]"'
        raise usage_error("missing-extra", f"{who} needs {', '.join(missing)}.", advice)


def need_web_extra(who: str) -> None:
    need_extra(who, "web", _EXTRA)


@click.command("serve")
@click.argument("reference", metavar="[RULES]", required=False)
@click.option(
    "--host", default="127.0.0.1", metavar="H", help="Where to listen. 0.0.0.0 lets in phones on your network."
)
@click.option(
    "--port", default=8000, type=click.IntRange(0, 65535), metavar="N", help="8000 if left out; 0 takes any free port."
)
@click.option("--public-url", callback=_public_url, metavar="URL", help="Its address behind a reverse proxy.")
@click.option("--language", default="", metavar="CODE", help="For devices that have chosen none, as in fa or gd.")
@options.players
@options.seed
@options.settings
@options.overlays
@options.bots
def serve(
    reference: str | None,
    host: str,
    port: int,
    public_url: str | None,
    language: str,
    players: int | None,
    seed: int | None,
    settings: dict[str, str],
    overlays: list[str],
    bots: list[str],
) -> None:
    """Open a table in the browser, with a phone for each player.

    RULES and the flags fill in the host's page, where they can still be changed.
    """
    need_web_extra("The browser table")
    from cardrules_dsl.read.bundled import BundledFiles

    from ..bots import make_bot
    from ..engine.rules import BUNDLED_FOLDERS, load
    from ..text import languages
    from ..web import server
    from ..web.catalogue import check_bots
    from ..web.settings import Settings

    if not bots:
        raise click.BadParameter("Name a kind of bot.", param_hint="--bots")
    if reference:
        rules = load(reference, settings, overlays)
        rules.new_game(players, seed)
        rules.theme.translated(language)
        for kind in bots:
            make_bot(kind, rules, plug_ins=True)
    elif settings or overlays:
        raise click.UsageError("--set and --with need a game, as in: cardrules serve RULES --with OVERLAY")
    else:
        check_bots(bots)
        languages.language(language)
    bundled = BundledFiles(BUNDLED_FOLDERS)  # to the server, a bundled name always means the bundled file
    reference, overlays = reference and bundled.spelt_out(reference), [*map(bundled.spelt_out, overlays)]
    chosen = Settings(game=reference, overlays=overlays, options=settings, players=players, bots=bots, seed=seed)
    chosen.public_url, chosen.language = public_url, language
    with server.listen(host, port) as listener:
        introduction = server.introduce(chosen, host, listener.getsockname()[1])
        try:
            click.echo(introduction)
        except UnicodeEncodeError:  # this terminal cannot draw the QR code
            click.echo("\n".join(line for line in introduction.splitlines() if line.isascii()))
        if seed is not None:
            click.echo("Whoever knows or guesses the seed knows every card. Leave out --seed for a real game.")
        click.echo(f"Games are saved in {chosen.folder}. Ctrl-C stops the server.")
        with suppress(KeyboardInterrupt):
            server.run(chosen, listener)
