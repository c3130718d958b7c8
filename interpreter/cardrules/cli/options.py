"""The flags that several commands share."""

from collections.abc import Iterable

import click

from cardrules_dsl.names import printable


def parse_settings(settings: Iterable[str]) -> dict[str, str]:
    pairs = [setting.partition("=") for setting in settings]
    for name, equals, _ in pairs:
        if not equals:
            raise click.BadParameter(f"'{printable(name)}' should be OPTION=VALUE, as in target=0.", param_hint="--set")
    return {name.strip(): value for name, _, value in pairs}


def _split(values: Iterable[str]) -> list[str]:
    return [part.strip() for value in values for part in value.split(",") if part.strip()]


rules = click.argument("reference", metavar="RULES")
players = click.option("--players", type=int, metavar="N", help="How many play. Each game has its usual number.")
seed = click.option("--seed", type=int, metavar="N", help="The same seed gives the same shuffles.")
settings = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="OPTION=VALUE",
    callback=lambda _context, _option, values: parse_settings(values),
    help="Set one of the game's options. May be repeated.",
)
overlays = click.option(
    "--with",
    "overlays",
    multiple=True,
    metavar="OVERLAY",
    callback=lambda _context, _option, values: _split(values),
    help="Add a house rule: a bundled overlay or a file. May be repeated.",
)
bots = click.option(
    "--bots",
    default="hinted",
    metavar="KIND[,KIND...]",
    callback=lambda _context, _option, value: _split([value]),
    help="easy, normal, hard, hinted (the default), learned, random, search, search:N, always-MOVE, never-MOVE or"
    " FILE.py:CLASS; the last one fills the remaining seats. "
    "Add @SECONDS for a reaction time.",
)
language = click.option("--language", metavar="CODE", help="In this language, such as fa or gd.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for other programs.")
