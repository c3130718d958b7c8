"""`cardrules publish`."""

from pathlib import Path

import click

from cardrules_dsl.names import printable

from ..files import write_file
from . import options

runtime_option = click.option(
    "--runtime",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The npm package of Pyodide, to copy in. The page then needs no network.",
)


@click.command("publish")
@click.argument("reference", metavar="[RULES]", required=False)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="FILE.html|FOLDER",
    help="NAME.html, or cardrules-site, if left out.",
)
@runtime_option
@options.overlays
@options.settings
@options.language
def publish(
    reference: str | None,
    out: Path | None,
    runtime: Path | None,
    overlays: list[str],
    settings: dict[str, str],
    language: str | None,
) -> None:
    """Write one HTML file in which anyone can play the game.

    With no RULES, write the whole studio and all the bundled games as a static site.
    """
    from ..playtest.reporting.progress import progress_bar
    from ..publish import page
    from ..publish.contents import game_contents, site_contents
    from ..publish.runtime import read_runtime

    if not reference and (overlays or settings or language):
        raise click.UsageError(
            "--set, --with and --language need a game, as in: cardrules publish RULES --with OVERLAY"
        )
    path = page.destination(out, reference)
    copied = read_runtime(runtime) if runtime else None
    with progress_bar() as show:
        games = game_contents(reference, overlays, settings, language or "", show) if reference else site_contents(show)
    text = page.page_with(games, copied)
    write_file(path, text, page.PAGE)
    click.echo(
        f"Wrote {printable(str(path))} ({len(text.encode()) / 1e6:.1f} MB). Open it, send it, or put it on the web."
    )
    click.echo("It needs no network." if copied else "When it is opened, it fetches Python from cdn.jsdelivr.net.")
