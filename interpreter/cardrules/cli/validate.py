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
    from ..author.validate import Finding, references_in, validate

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    verdicts = []
    shown: list[Finding] = []  # a fault in a parent belongs to all its variants, but is shown once
    for reference in references_in(arguments):
        verdicts.append(verdict := validate(reference, settings, overlays, quick))
        if not as_json:
            fresh = [finding for finding in verdict.findings if not any(map(finding.is_like, shown))]
            click.echo("".join(f"{finding}\n\n" for finding in fresh), nl=False)
            click.echo("\n".join([*verdict.lists, verdict.summary()]))
            shown += fresh
    passed = all(verdict.passes(strict) for verdict in verdicts)
    if as_json:
        click.echo(json.dumps({"ok": passed, "files": [verdict.data(strict) for verdict in verdicts]}, indent=2))
    sys.exit(0 if passed else 1)
