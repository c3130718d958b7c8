"""`cardrules validate`."""

import io
import json
import sys

import click

from . import options


@click.command("validate")
@click.argument("arguments", metavar="RULES...", nargs=-1, required=True)
@options.overlays
@options.settings
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--quick", is_flag=True, help="Only read the rules; do not play them.")
@options.as_json
def validate_command(
    arguments: tuple[str, ...], overlays: list[str], settings: dict[str, str], strict: bool, quick: bool, as_json: bool
) -> None:
    """Find the faults in rule files, by reading and by playing them.

    RULES may also be an overlay, a part, a scenario file, or a folder of them.
    """
    from ..author.validate import references_in, validate

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    verdicts = []
    shown: set[str] = set()  # a fault in a parent belongs to all its variants, but is shown once
    for reference in references_in(arguments):
        verdicts.append(validate(reference, settings, overlays, quick))
        for finding in () if as_json else verdicts[-1].findings:
            if str(finding.diagnostic) not in shown:
                shown.add(str(finding.diagnostic))
                click.echo(f"{finding}\n")
        if not as_json:
            click.echo(verdicts[-1].summary())
    passed = all(verdict.passes(strict) for verdict in verdicts)
    if as_json:
        click.echo(json.dumps({"ok": passed, "files": [verdict.data(strict) for verdict in verdicts]}, indent=2))
    sys.exit(0 if passed else 1)
