"""`cardrules print`."""

from pathlib import Path

import click

from cardrules_dsl.names import printable

from ..files import FileKind, write_file
from ..web.sheets import SIZES, sheet_for
from . import options

_SIZES = ", ".join(f"{name} ({wide}x{high})" for name, (wide, high) in SIZES.items())


@click.command("print")
@options.rules
@options.overlays
@options.settings
@click.option("--out", type=click.Path(path_type=Path), metavar="FILE.html", help="NAME-deck.html if left out.")
@click.option("--size", default="plain", metavar="SIZE", help=f"In mm: {_SIZES}; or your own, such as 65x100.")
@click.option("--bleed", type=float, default=0, metavar="MM", help="Colour past the cut, with crop marks. 3 is usual.")
def print_deck(
    reference: str, overlays: list[str], settings: dict[str, str], out: Path | None, size: str, bleed: float
) -> None:
    """Write the deck as a page to print and cut out.

    It fits A4 and Letter, and comes with the rules.
    """
    from ..engine.rules import load
    from ..web.paper import OPENING, deck_page

    sheet, rules = sheet_for(size, bleed), load(reference, settings, overlays)
    for warning in (each for each in rules.model.warnings if each.code == "picture"):
        click.echo(warning, err=True)
    page, path = deck_page(rules, sheet), out or Path(f"{rules.name}-deck.html")
    write_file(path, page, FileKind("a page of cards to print", (".html", ".htm"), OPENING))
    click.echo(f"Wrote {len(rules.deck)} cards to {printable(str(path))}. Open it in a browser and print it.")
