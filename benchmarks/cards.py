"""Measures whether default runs of `simulate` name a planted card first, and leave a deck of equal cards alone.

The game is planted-card.yaml. What the card is truly worth is measured apart, by giving one seat its points outright.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import mean
from typing import Any

import click

GAME = Path(__file__).with_name("planted-card.yaml")
PLANTED = "c7"
NAMED_FIRST, FALSE_ALARMS = 18 / 20, 1 / 20


def simulate(players: int, seed: int, *flags: str, **options: object) -> Any:
    settings = [f"--set={name.replace('_', '-')}={value}" for name, value in options.items()]
    command = ["cardrules", "simulate", str(GAME), "--players", str(players), "--seed", str(seed), "--json"]
    return json.loads(subprocess.check_output([sys.executable, "-m", *command, *settings, *flags]))


def card_findings(figures: Any) -> list[Any]:
    return [finding for finding in figures["findings"] if "card" in finding]


def true_worth(players: int, bought: bool, bonus: int) -> float:
    flags = ["--games", "50000", "--stubborn-games", "0", "--card-games", "0"]
    without, given = (simulate(players, 0, *flags, bought=bought, head_start=n)["win_rate"][0] for n in (0, bonus))
    return float(given - without)


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


@click.command(help=__doc__)
@click.option("--runs", default=20, type=click.IntRange(1), show_default=True)
@click.option("--players", default=4, type=click.IntRange(2, 4), show_default=True)
@click.option("--bonus", default=10, type=click.IntRange(1), show_default=True, help="The planted card's extra points.")
def main(runs: int, players: int, bonus: int) -> None:
    seeds = range(1, runs + 1)
    for bought in (False, True):
        print(f"{'Bought' if bought else 'Dealt'}: the card adds {true_worth(players, bought, bonus) * 100:.1f} points")
        planted = [simulate(players, seed, bought=bought, bonus=bonus) for seed in seeds]
        first = sum(
            [(it["code"], it["card"]) for it in card_findings(run)[:1]] == [("strong-card", PLANTED)] for run in planted
        )
        estimate = mean(run["cards"][PLANTED]["win_change"]["value"] for run in planted)
        games = mean(run["games"] + run["card_games"] for run in planted)
        print(f"  named first in {first} of {runs} runs ({verdict(first >= NAMED_FIRST * runs)})")
        print(f"  mean estimate {estimate * 100:.1f} points, from {games:,.0f} games a run")
        alarms = sum(bool(card_findings(simulate(players, seed, bought=bought))) for seed in seeds)
        print(
            f"  equal cards: a finding in {alarms} of {runs} runs ({verdict(alarms <= FALSE_ALARMS * runs)})",
            flush=True,
        )


if __name__ == "__main__":
    main()
