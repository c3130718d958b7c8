"""Measures how `cardrules simulate` scales: `--jobs 2` against `--jobs 1`, and peak memory as the games grow.

Run it on a quiet machine with two cores or more, on Linux or macOS. It takes under a minute.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from statistics import median
from typing import Any, NamedTuple

SPEED_RUN = ["uno", "--set", "target=0", "--bots", "hinted"]
NO_TRIALS = ["--stubborn-games", "0", "--skill-games", "0", "--card-games", "0"]
MEMORY_RUN = ["crazy-eights", "--bots", "random"]


class Run(NamedTuple):
    figures: dict[str, Any]
    playing: float
    whole: float
    megabytes: float


def simulate(arguments: list[str], games: int, jobs: int) -> Run:
    flags = ["--games", str(games), "--jobs", str(jobs), "--seed", "1", "--json", *NO_TRIALS]
    started = time.perf_counter()
    command = [sys.executable, "-m", "cardrules", "simulate", *arguments, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        assert process.stdout
        printed = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)  # its peak is that of the largest process, workers included
    if status:
        sys.exit(printed)
    figures, _ = json.JSONDecoder().raw_decode(printed)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(figures, figures.pop("seconds"), time.perf_counter() - started, megabytes)


def measure_speed(games: int, repeats: int) -> None:
    pairs = [[simulate(SPEED_RUN, games, jobs) for jobs in (1, 2)] for _ in range(repeats)]
    if any(run.figures != pairs[0][0].figures for pair in pairs for run in pair):
        sys.exit("The figures depend on --jobs.")
    print(f"simulate {' '.join(SPEED_RUN)} --games {games}: medians of {repeats}; the figures were identical")
    playing, whole = (
        [median(getattr(pair[at], key) for pair in pairs) for at in (0, 1)] for key in ("playing", "whole")
    )
    for at in (0, 1):
        rate = pairs[0][0].figures["moves"] / playing[at]
        print(f"  --jobs {at + 1}: {playing[at]:.2f} s playing, {rate:,.0f} moves a second, {whole[at]:.2f} s in all")
    print(f"  {playing[0] / playing[1]:.2f} times the speed; {whole[0] / whole[1]:.2f} with start-up")


def measure_memory(games: int) -> None:
    print(f"simulate {' '.join(MEMORY_RUN)} --jobs 2: peak memory of the largest process")
    for count in (games // 10, games):
        print(f"  {count:>7,} games: {simulate(MEMORY_RUN, count, 2).megabytes:.1f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speed-games", type=int, default=150_000)
    parser.add_argument("--memory-games", type=int, default=100_000)
    parser.add_argument("--repeats", type=int, default=3)
    chosen = parser.parse_args()
    measure_speed(chosen.speed_games, chosen.repeats)
    measure_memory(chosen.memory_games)
