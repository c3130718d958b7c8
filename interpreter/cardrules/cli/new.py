"""`cardrules new`."""

import click

from cardrules_dsl.names import printable

from ..files import shell_word


@click.command("new")
@click.argument("name")
@click.option("--from", "parent", metavar="RULES", help="The game to change: a bundled name or a rule file.")
@click.option("--overlay", is_flag=True, help="Write a house rule for --with, which can be mixed with others.")
@click.option("--blank", is_flag=True, help="Write a tiny whole game that builds on no other.")
def new(name: str, parent: str | None, overlay: bool, blank: bool) -> None:
    """Write NAME.yaml, a commented variant that already works.

    A bundled game with a card list is copied, with its list and pictures.
    A first scenario and a schema for editors go beside it. No file is ever overwritten.
    """
    from ..author.new import start_file

    if blank == (parent is not None) or (blank and overlay):
        raise click.UsageError("Give the game to change, as in '--from uno', or else '--blank' alone for a new one.")
    started = start_file(name, parent, overlay)
    file = shell_word(f"./{started.rules}" if str(started.rules).startswith("-") else str(started.rules))
    rules = f"{shell_word(parent)} --with {file}" if parent and overlay else file
    lines = [
        f"Wrote {started.rules}. Open it in any text editor.",
        *(f"Wrote {each}, a row for each card. Open it in any spreadsheet." for each in started.lists),
        *([f"Wrote {started.scenarios}, a first test."] if started.scenarios else []),
        *([f"Wrote {started.schema}, which lets editors complete keys."] if started.schema else []),
        *([f"In its folder, '{started.rules.stem}' now means this file, not the bundled one."] * started.takes_name),
        "",
        "Then try:",
        f"  cardrules explain {rules}",
        f"  cardrules play {rules}",
        f"  cardrules validate {file}",
        *([f"  cardrules test {file}"] if started.scenarios else []),
    ]
    click.echo("\n".join(map(printable, lines)))
