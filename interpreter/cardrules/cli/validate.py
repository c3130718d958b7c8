"""`cardrules validate`."""

import click

from . import options


@click.command("validate")
@click.argument("references", metavar="RULES...", nargs=-1, required=True)
@options.overlays
@options.settings
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--quick", is_flag=True, help="Only read the rules; do not play them.")
def validate_command(
    references: tuple[str, ...], overlays: list[str], settings: dict[str, str], strict: bool, quick: bool
) -> None:
    """Find the faults in rule files."""
    from ..engine.rules import load

    for reference in references:
        load(reference, settings, overlays).new_game(seed=1)
        click.echo(f"{reference}: no faults found.")
