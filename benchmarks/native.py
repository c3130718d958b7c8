"""The native engine beside its peers, in one run on one core. Needs the `dev` extra.

    python benchmarks/native.py [peers] [profile] [games] [start]

Ours is what `simulate --jobs 1` runs for its main games, with all its counting. Dealing is timed on both sides, but
is not counted as moves. `profile` needs Linux's `perf`.
"""

import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from itertools import count

import pyspiel
import wasmtime
from speed import Work, compare, rlcard_uno

import cardrules
from cardrules.engine import native
from cardrules.engine.rules import BUNDLED_FOLDERS
from cardrules.playtest.running.runner import Runner
from cardrules.playtest.series import Series
from cardrules_dsl.read.bundled import bundled_files

MAX_MOVES = 20_000
HEARTS_MOVES = 52 + 12
STARTS = 11
# By the names of the compiled functions; the first that fits decides. What is written in line counts for its caller.
PARTS = {
    "the shuffle": r"permute|noise|drawn_by|digits",
    "lists and memory": r"[a-z_]+",
    "reading the log": r"f\d+_(read_log|is_purchase|with_purchase)",
    "counting": r"f\d+__?(count_\w+|end_game|begin_game|look_at_table|leader|changes|partnerships|note_race)",
    "the bots": r"f\d+__?(choose|by_lot|luck_of|mix|roll|below|next_move|holds|reaction|released)",
    "the loop over moves": r"f\d+_(play_games|_play|make_move|start_game|new_state)",
    "the rules, and writing the log": r".*",
}


def playtests(series: Series) -> Work:
    seeds = count()
    return lambda: Runner().play(replace(series, seed=next(seeds))).tally.moves


def one_deal_at_random(name: str, games: int) -> Work:
    return playtests(
        Series(cardrules.load(name, options={"target": 0}), ("random",) * 4, 0, games, MAX_MOVES, "native")
    )


def openspiel_hearts() -> Work:
    """The pass is to the left, as in our first deal."""
    start, seeds = pyspiel.load_game("hearts").new_initial_state(), count()
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    start.apply_action(1)

    def play() -> int:
        for _ in range(100):
            pyspiel.evaluate_bots(start.clone(), bots, next(seeds))
        return 100 * HEARTS_MOVES

    return play


def peers() -> None:
    compare("Uno beside RLCard", one_deal_at_random("uno", 10_000), rlcard_uno())
    compare("Hearts beside OpenSpiel's C++ loop", one_deal_at_random("hearts", 10_000), openspiel_hearts())


def parts_of(work: Work) -> Counter[str]:
    """Samples of this process, by what it was doing."""
    with tempfile.TemporaryDirectory() as folder:
        record = ["perf", "record", "-q", "-e", "cpu-clock", "-o", f"{folder}/data", "-p", str(os.getpid())]
        with subprocess.Popen(record) as perf:
            started = time.process_time()
            while time.process_time() - started < 3:
                work()
            perf.terminate()
        samples = subprocess.check_output(["perf", "script", "-i", f"{folder}/data", "-F", "ip,sym,dso"], text=True)
    parts = Counter[str]()
    for line in samples.splitlines():
        name = line.split()[1]
        part = next(part for part, names in PARTS.items() if re.fullmatch(names, name))
        parts[part if line.endswith(".map)") else "Python: seeds, batches and sums"] += 1
    return parts


def profile() -> None:
    config = wasmtime.Config()
    config.profiler = "perfmap"
    engine = wasmtime.Engine(config)
    native._engine = lambda: engine
    for name in ("uno", "hearts"):
        (work := one_deal_at_random(name, 10_000))()
        parts = parts_of(work)
        print(f"{name}:", "; ".join(f"{part} {n / parts.total():.0%}" for part, n in parts.most_common()), flush=True)


def moves_a_second(series: Series) -> float:
    """Of a run that takes about half a second, after one that compiles the rules."""
    playtests(series)()
    while True:
        started = time.process_time()
        moves = playtests(series)()
        if (spent := time.process_time() - started) > 0.4:
            return moves / spent
        series = replace(series, games=max(2 * series.games, int(0.5 * series.games / spent)))


def games() -> None:
    ratios = {}
    for name in sorted(bundled_files(BUNDLED_FOLDERS[:1])):
        rules = cardrules.load(name)
        series = Series(rules, ("hinted",) * rules.model.usual_players, 0, 1, MAX_MOVES)
        python, native = moves_a_second(series), moves_a_second(replace(series, engine="native"))
        ratios[name] = native / python
        print(f"{name}: {native:,.0f}/s against {python:,.0f}/s: {ratios[name]:.1f} times", flush=True)
    median, least = statistics.median(ratios.values()), min(ratios, key=ratios.get)
    print(f"Median {median:.1f} times; least {ratios[least]:.1f} ({least})")


def command_seconds(name: str, engine: str) -> float:
    only_one = ["--games", "1", "--jobs", "1", "--stubborn-games", "0", "--skill-games", "0", "--card-games", "0"]
    flags = ["--seed", "1", "--bots", "hinted", "--engine", engine, *only_one]
    command = [sys.executable, "-m", "cardrules", "simulate", name, *flags]
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def start() -> None:
    for name in ("uno", "hearts", "gin-rummy", "holdem"):
        runs = [(command_seconds(name, "native"), command_seconds(name, "python")) for _ in range(STARTS)]
        native, python = (statistics.median(side) for side in zip(*runs, strict=True))
        print(f"One game of {name}: {native:.2f} s against {python:.2f} s: {native - python:.2f} s more")


if __name__ == "__main__":
    for part in (peers, games, start, profile):
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part()
