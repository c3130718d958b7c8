"""`cardrules tune`."""

from itertools import pairwise
from pathlib import Path
from typing import Any

import click

from . import options
from .playtest import REPORT, playing_flags

_TAKE_SEVERAL = ("--vary", "--want")


class _Tune(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`--want a b` is `--want a --want b`, unless `b` is RULES."""
        valued = [flag for it in self.params if isinstance(it, click.Option) and not it.is_flag for flag in it.opts]
        spelled, has_rules = list[str](), False
        for before, word in pairwise(["", *args]):
            if not word.startswith("-") and before not in valued:
                is_more = has_rules or "=" in word or word in ("fair-seats", "fair-decks", "even-cards")
                if is_more and len(spelled) > 1 and spelled[-2] in _TAKE_SEVERAL:
                    spelled.append(spelled[-2])
                else:
                    has_rules = True
            spelled.append(word)
        return super().parse_args(ctx, spelled)


@click.command(cls=_Tune)
@options.rules
@click.option(
    "--vary",
    "varied",
    multiple=True,
    required=True,
    metavar="NAME=VALUES...",
    help="An option, players, or a number such as cards.goose.has.cost, with the values to try: 2,3,5 or 2..6.",
)
@click.option(
    "--want",
    "wanted",
    multiple=True,
    required=True,
    metavar="GOAL...",
    help="fair-seats, fair-decks, even-cards, fair-card=CARD, or a range of turns, moves, rounds, minutes, choices, "
    "lead-changes, success or score, as in turns=20..30.",
)
@click.option("--out", type=click.Path(path_type=Path), metavar="FILE.yaml", help="Write the best as a variant.")
@REPORT
@options.as_json
@playing_flags("The size of the search: the best setting is confirmed on at least so many games.")
def tune(
    reference: str,
    overlays: list[str],
    settings: dict[str, str],
    players: int | None,
    varied: list[str],
    wanted: list[str],
    out: Path | None,
    report: Path | None,
    as_json: bool,
    **flags: Any,
) -> None:
    """Search a game's numbers for what you want of it.

    Promising settings get the most games, and the best is confirmed on fresh ones. For example:

    \b
        cardrules tune uno --vary target=100..500 --want minutes=15..20 --out short.yaml
    """
    from ..playtest import command, variants
    from ..playtest.tuning import command as tuning

    variant = variants.read_variant(reference, overlays, settings, players)
    code = tuning.tune(variant, command.Playing(**flags), varied, wanted, out, report, as_json)
    click.get_current_context().exit(code)
