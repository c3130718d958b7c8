"""`cardrules print`."""

from pathlib import Path

import click

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import printable

from . import options


@click.command("print")
@options.rules
@options.overlays
@options.settings
@click.option("--out", type=click.Path(path_type=Path), metavar="FILE.html", help="NAME-deck.html if left out.")
def print_deck(reference: str, overlays: list[str], settings: dict[str, str], out: Path | None) -> None:
    """Write the deck as a page to print and cut out.

    It fits A4 and Letter, and comes with the rules.
    """
    from ..engine.rules import load
    from ..web.paper import OPENING, deck_page

    rules = load(reference, settings, overlays)
    page, path = deck_page(rules), out or Path(f"{rules.name}-deck.html")
    try:
        if path.is_file():
            with path.open(encoding="utf-8", errors="replace") as old:
                if old.read(len(OPENING)) not in ("", OPENING):
                    raise usage_error("file-exists", f"{path} holds something else.", "Choose another name with --out.")
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        raise usage_error("unwritable", f"{path} cannot be written: {error.strerror}.") from None
    click.echo(f"Wrote {len(rules.deck)} cards to {printable(str(path))}. Open it in a browser and print it.")
