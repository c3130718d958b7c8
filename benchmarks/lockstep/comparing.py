"""What the lock steps share."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import click


class Disagreement(Exception):
    pass


def agree(what: str, ours: object, theirs: object, state: Any) -> None:
    if ours != theirs:
        raise Disagreement(f"{what}: we have {ours}, OpenSpiel has {theirs}.\n{state}")


def command(about: str | None, compare: Callable[[int, int], Counter[str]]) -> click.Command:
    """`compare(deals, seed)` counts what it compared, or raises Disagreement."""

    @click.command(help=about)
    @click.option("--deals", default=2000, type=click.IntRange(1), show_default=True)
    @click.option("--seed", default=1, show_default=True)
    def main(deals: int, seed: int) -> None:
        try:
            seen = compare(deals, seed)
        except Disagreement as difference:
            raise click.ClickException(str(difference)) from None
        print("No difference but those that are meant:")
        for name, count in sorted(seen.items()):
            print(f"{count:8,}  {name}")

    return main
