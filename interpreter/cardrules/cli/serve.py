"""`cardrules serve`."""

from contextlib import suppress

import click

from cardrules_dsl.diagnostics import usage_error

from . import options

_EXTRA = ("starlette", "uvicorn", "websockets", "segno", "ifaddr")


@click.command("serve")
@click.argument("reference", metavar="[RULES]", required=False)
@click.option(
    "--host", default="127.0.0.1", metavar="H", help="Where to listen. 0.0.0.0 lets in phones on your network."
)
@click.option(
    "--port", default=8000, type=click.IntRange(0, 65535), metavar="N", help="8000 if left out; 0 takes any free port."
)
@options.players
@options.seed
@options.settings
@options.overlays
@options.bots
def serve(
    reference: str | None,
    host: str,
    port: int,
    players: int | None,
    seed: int | None,
    settings: dict[str, str],
    overlays: list[str],
    bots: list[str],
) -> None:
    """Open a table in the browser, with a phone for each player.

    RULES and the flags fill in the host's page, where they can still be changed.
    """
    from importlib.util import find_spec

    if missing := [name for name in _EXTRA if not find_spec(name)]:
        advice = 'In a clone of cardrules, run: pip install ".[web]"'
        raise usage_error("missing-extra", f"The browser table needs {', '.join(missing)}.", advice)
    from ..bots import make_bot
    from ..engine.rules import load
    from ..web import server
    from ..web.catalogue import check_bots
    from ..web.settings import Settings

    if not bots:
        raise click.BadParameter("Name a kind of bot.", param_hint="--bots")
    if reference:
        rules = load(reference, settings, overlays)
        rules.new_game(players, seed)
        for kind in bots:
            make_bot(kind, rules, plug_ins=True)
    elif settings or overlays:
        raise click.UsageError("--set and --with need a game, as in: cardrules serve RULES --with OVERLAY")
    else:
        check_bots(bots)
    chosen = Settings(game=reference, overlays=overlays, options=settings, players=players, bots=bots, seed=seed)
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
