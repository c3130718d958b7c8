"""`cardrules test`."""

import json

import click

from . import options


@click.command("test")
@click.argument("references", metavar="RULES...", nargs=-1, required=True)
@click.option(
    "--parent",
    "parents",
    is_flag=True,
    help="Run the scenarios of the game that a variant or an overlay changes, to see what it changed.",
)
@click.option("--trace", is_flag=True, help="Under each failure, show which rules ran and why.")
@options.overlays
@options.settings
@options.as_json
def test_command(
    references: tuple[str, ...],
    parents: bool,
    trace: bool,
    overlays: list[str],
    settings: dict[str, str],
    as_json: bool,
) -> None:
    """Run the scenarios that go with some rules.

    Each of RULES is a bundled name, a rule file, a scenario file or a folder. The scenarios of game.yaml are in
    game.scenarios.yaml, beside it. Rules that no scenario reached are listed.
    """
    from ..author.scenarios import reports, run_suites

    suites = []
    for suite in run_suites(references, overlays, settings, parents):
        suites.append(suite)
        if not as_json:
            click.echo("\n".join(reports.suite_lines(suite, parents, trace)))
    if as_json:
        click.echo(json.dumps(reports.as_data(suites), indent=2))
    elif len(suites) > 1 and not parents:
        click.echo(reports.total_line(suites))
    if any(suite.errors if parents else not suite.passed for suite in suites):
        raise SystemExit(1)
