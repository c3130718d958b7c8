"""Measures whether a plain `simulate` names a planted card first, and leaves a deck of equal cards alone.

The games have no hints. What the card is truly worth is measured apart, by giving one seat its points outright.
The bots learn in the first run of each game, in an empty cache, and the other seeds use what they learnt.
"""

import json
import os
import tempfile
import time
from pathlib import Path
from statistics import mean
from typing import Any

import click
from click.testing import CliRunner

from cardrules.cli import main as cardrules

PLANTED = "c7"
WAYS = {
    "dealt": ["planted-card.yaml", "--players=4"],
    "bought": ["planted-card.yaml", "--players=4", "--set=bought=true"],
    "drafted": ["planted-draft.yaml", "--players=4"],
    "own-deck": ["planted-deck.yaml", "--players=2"],
}


def simulate(way: str, seed: int, *flags: str) -> Any:
    """Its JSON, and the CPU seconds that it took."""
    name, *settings = WAYS[way]
    command = ["simulate", str(Path(__file__).with_name(name)), f"--seed={seed}", "--jobs=1", "--json"]
    started = time.process_time()
    result = CliRunner().invoke(cardrules, [*command, *settings, *flags], catch_exceptions=False)
    if result.exit_code:
        raise click.ClickException(result.output)
    return json.loads(result.stdout) | {"cpu": time.process_time() - started}


def card_findings(figures: Any) -> list[tuple[str, str]]:
    return [(finding["code"], finding["card"]) for finding in figures["findings"] if "card" in finding]


def true_worth(way: str, bonus: int) -> float:
    flags = ["--games=50000", "--bots=random", "--stubborn-games=0", "--card-games=0"]
    without, given = (simulate(way, 0, *flags, f"--set=head-start={n}")["win_rate"][0] for n in (0, bonus))
    return float(given - without)


def measure(way: str, seeds: range, bonus: int) -> None:
    print(f"{way}: the card adds {true_worth(way, bonus) * 100:.1f} points")
    planted = [simulate(way, seed, f"--set=bonus={bonus}") for seed in seeds]
    first = sum(card_findings(run)[:1] == [("strong-card", PLANTED)] for run in planted)
    estimate = mean(run["cards"][PLANTED]["win_change"]["value"] for run in planted)
    games = mean(run["games"] + run["card_games"] for run in planted)
    print(f"  named first in {first} of {len(seeds)} runs, at a mean of {estimate * 100:.1f} points")
    print(f"  {games:,.0f} games a run; the first run, with learning, took {planted[0]['cpu']:.0f} s of CPU")
    alarms = sum(bool(card_findings(simulate(way, seed))) for seed in seeds)
    print(f"  equal cards: a finding about one in {alarms} of {len(seeds)} runs", flush=True)


@click.command(help=__doc__)
@click.argument("ways", nargs=-1, type=click.Choice(list(WAYS)))
@click.option("--runs", default=20, type=click.IntRange(1), show_default=True)
@click.option("--bonus", default=10, type=click.IntRange(1), show_default=True, help="The planted card's extra points.")
def main(ways: tuple[str, ...], runs: int, bonus: int) -> None:
    for way in ways or WAYS:
        with tempfile.TemporaryDirectory() as cache:
            os.environ["CARDRULES_CACHE"] = cache
            measure(way, range(1, runs + 1), bonus)


if __name__ == "__main__":
    main()
