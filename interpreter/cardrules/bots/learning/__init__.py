"""A bot that teaches itself any rule file, by playing against itself."""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from threading import Lock

from ...engine.machines import has_native, usable_cores
from ...engine.program import Program
from ...engine.rules import Rules
from ...runtime.host import BeyondEngine
from . import cache
from .cache import FULL
from .learned import Learned
from .plan import Planner

__all__ = ["FULL", "Learned", "adopt", "carried", "carry", "is_preparing", "known", "learn", "prepare"]

Progress = Callable[[float], None]
_LEAST_ALIKE = 0.8  # of an earlier bot's rows must be of use in a warm start
_SEPARATOR = b"\0next bot\0"
_learners: dict[tuple[str, int], "subprocess.Popen[bytes]"] = {}  # each is tried once, in case nothing can be kept
_lock = Lock()


def _scaled(effort: int) -> int:
    percent = os.environ.get("CARDRULES_EFFORT", "")
    return max(1, effort * int(percent) // 100) if percent.isdecimal() else effort


def learn(
    rules: Rules,
    players: int,
    effort: int = FULL,
    jobs: int = 1,
    on_progress: Progress | None = None,
    start: Learned | None = None,
    seed: int = 0,
) -> Learned | None:
    """From the cache if it is there. With no native engine, it is what is `known`, which may be nothing."""
    program, effort = rules.program(players), _scaled(effort)
    if learned := cache.find(rules, players, effort, seed):
        return learned
    if has_native():
        from .training import Training

        start = start or (None if seed else known(rules, players))
        with suppress(BeyondEngine):
            learned = Training(
                rules, players, effort, jobs, seed, start if start and _fits(start, program) else None
            ).run(on_progress or (lambda _: None))
            cache.keep(rules, learned, seed)
    return learned or start or known(rules, players)


def _fits(learned: Learned, program: Program) -> bool:
    return len({*Planner(program, ()).rows} & {*learned.rows}) >= _LEAST_ALIKE * len(learned.rows)


def adopt(rules: Rules, learned: Learned) -> bool:
    """Keeps a bot that was learnt elsewhere as the one for these rules, if it is for this game."""
    is_seated = rules.min_players <= learned.players <= rules.max_players
    if fits := is_seated and _fits(learned, rules.program(learned.players)):
        cache.keep(rules, learned, 0)
    return fits


def known(rules: Rules, players: int) -> Learned | None:
    """The best that is at hand without waiting: for these rules, or else for another version of the game."""
    return cache.find(rules, players, FULL, 0) or cache.nearest(rules, players)


def prepare(rules: Rules, players: int, kinds: Iterable[str] = ()) -> None:
    """Starts to learn in another process, one game at a time, if bots of these kinds would be the better for it."""
    is_wanted = not rules.model.hints or any(kind.startswith(("learned", "search", "hard")) for kind in kinds)
    if not is_wanted or _scaled(FULL) < FULL or not has_native():
        return
    code = f"import pickle, sys, {__name__} as learning; learning.learn(*pickle.load(sys.stdin.buffer))"
    key, quiet = (cache.digest(rules.bundle), players), subprocess.DEVNULL
    with _lock, suppress(OSError):
        if not (key in _learners or is_preparing() or cache.find(rules, players, FULL, 0)):
            with tempfile.TemporaryFile() as task:
                pickle.dump((rules, players), task)
                task.seek(0)
                command = [sys.executable, "-P", "-c", code]
                _learners[key] = subprocess.Popen(command, stdin=task, stdout=quiet, stderr=quiet)


def is_preparing() -> bool:
    return any(each.poll() is None for each in [*_learners.values()])


def carried(rules: Rules, on_progress: Progress | None = None) -> bytes:
    """For a published game with no hints: a bot for the usual number of players, and any other that is known."""
    if rules.model.hints:
        return b""
    usual, others = rules.model.usual_players, range(rules.min_players, rules.max_players + 1)
    bots = [learn(rules, usual, FULL, usable_cores(), on_progress)]
    bots += (known(rules, players) for players in others if players != usual)
    return _SEPARATOR.join(replace(each, weaker=None).to_bytes() for each in bots if each)


def carry(data: bytes) -> None:
    """Takes in what `carried` gave, in place of any earlier game's."""
    cache.carried.clear()
    cache.carried.update((each.players, each) for each in map(Learned.from_bytes, data.split(_SEPARATOR)) if each)
