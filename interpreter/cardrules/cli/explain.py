"""`cardrules explain`."""

import json
import shutil
from dataclasses import asdict

import click

from ..engine.rules import load
from . import options

_WIDEST = 100


def _documented(fields: list[tuple[str, object]]) -> dict[str, object]:
    return {key: value for key, value in fields if key != "worded"}


@click.command("explain")
@options.rules
@options.overlays
@options.settings
@click.option("--players", type=int, metavar="N", help="Leave out what does not apply to this many players.")
@click.option("--source", is_flag=True, help="Show each rule's dotted name, file, line and text, for 'replace:'.")
@click.option("--language", metavar="CODE", help="In this language, such as fa or gd.")
@click.option("--markdown", is_flag=True, help="Print Markdown.")
@options.as_json
def explain(
    reference: str,
    overlays: list[str],
    settings: dict[str, str],
    players: int | None,
    source: bool,
    language: str | None,
    markdown: bool,
    as_json: bool,
) -> None:
    """Print the rule book of a game or variant.

    Options and overlays are applied, and what differs from the parent is marked.
    """
    from ..author.explain import as_markdown, as_text, rule_book

    if markdown and as_json:
        raise click.UsageError("Choose one of --markdown and --json.")
    book = rule_book(load(reference, settings, overlays), players, source, language)
    if as_json:
        click.echo(json.dumps(asdict(book, dict_factory=_documented), indent=2))
    else:
        width = min(shutil.get_terminal_size().columns, _WIDEST)
        click.echo(as_markdown(book) if markdown else as_text(book, width), nl=False)
