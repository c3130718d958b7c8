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
@click.option("--only", multiple=True, metavar="CARD,…", help="Only these cards, values or decks. wild=2 gives two.")
@options.language
def print_deck(
    reference: str,
    overlays: list[str],
    settings: dict[str, str],
    out: Path | None,
    size: str,
    bleed: float,
    only: tuple[str, ...],
    language: str | None,
) -> None:
    """Write the deck as a page to print and cut out.

    It fits A4 and Letter, and comes with the rules.
    """
    from ..engine.rules import load
    from ..web.paper import OPENING, deck_page, printed_cards

    sheet, rules = sheet_for(size, bleed), load(reference, settings, overlays)
    for warning in (each for each in rules.model.warnings if each.code == "picture"):
        click.echo(warning, err=True)
    names = {face.name for face in rules.theme.faces.values()}
    some = [name for each in only for name in ([each] if each in names else each.split(",")) if name.strip()]
    page, path = deck_page(rules, sheet, language or "", some), out or Path(f"{rules.name}-deck.html")
    write_file(path, page, FileKind("a page of cards to print", (".html", ".htm"), OPENING))
    for line in rules.lists_as_taken([file for file in rules.merged.files if not file.bundled]):
        click.echo(line)
    counts = {deck: len(pack) for deck, pack in printed_cards(rules, some).items()}
    for deck in filter(None, counts):
        click.echo(f"The deck {deck} has {counts[deck]} cards.")
    count = sum(counts.values())
    click.echo(f"Wrote {count} card{'s' * (count != 1)} to {printable(str(path))}. Open it in a browser and print it.")
