"""Runs the practice on all cores, and decides when to stop. It counts work and not time, so a seed gives one bot."""

import struct
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from math import isqrt, sqrt
from operator import add
from random import Random
from typing import Any

from ...engine.machines import NativeMachine, machine_for
from ...engine.program import Program
from ...lower.readings import readings
from ...runtime.host import Trap
from ...runtime.network import ONE, ROW_BYTES, UNITS
from ...runtime.state import BLANK, LEADERS
from ..outcome import WHOLE
from . import practice as p
from .learned import Learned
from .plan import OUTPUT, Planner

_WORK = 170_000_000  # for each 1 of effort
_STAGES = 8
_STEP = 20_000_000  # the work between two changes of the weights
_FEWEST_EPISODES = 4  # in a step
_RATE, _LAST_RATE = 48, 12
_FLOOR = 300
_CURIOSITY = 30
_TO_COMPARE = 10  # a stage's work is divided by this
_TO_FACE_RANDOM = 40  # and all the work by this
_SMALL_GAIN = ONE / 40
_SURVEYED = 40  # games
_MOST_READING = 20_000  # steps of fuel for all the readings of one decision
_LONG_GAME, _LONG_EPISODE = 10_000, 1_000  # moves
_FUNCTIONS = (p.practise, p.improve, p.compare, p.face_random, p.survey)
_ROW = struct.Struct(f"<{UNITS}h")


class Training:
    def __init__(self, program: Program, effort: int, jobs: int, seed: int, start: Learned | None) -> None:
        machine = machine_for(program, "native", _FUNCTIONS)
        assert isinstance(machine, NativeMachine)
        self._call, self._program, self._start = machine.code.call, program, start
        self._effort, self._jobs, self._pool = effort, jobs, ThreadPoolExecutor(jobs)
        self._readings = [each.name for each in readings(program.model)]
        self._lesson = [seed % (1 << 32), 1, _LONG_GAME, _LONG_GAME, False, 0, ONE, 0, 800]
        self._next = self._games = self._work = 0
        self._episode = _STEP  # the work of one
        self._sign = 1  # of the standing, as it bears on winning

    def run(self, on_progress: Callable[[float], None]) -> Learned:
        """It stops early once doubling the practice has gained next to nothing; after a warm start, nothing sure."""
        with self._pool:
            self._survey()
            self._lay_out(self._start.left_out if self._start else ())
            self._calibrate()
            stage, snapshots, gain, error = self._effort * _WORK // _STAGES, [bytes(self._weights)], 0.0, 0.0
            for number in range(1, _STAGES):
                self._practise(stage, _RATE, _RATE, on_progress)
                snapshots.append(bytes(self._weights))
                if number > 1 or self._start:
                    gain, error = self._gain_over(snapshots[number // 2], stage // _TO_COMPARE)
                    if gain + (-2 if self._start else 2) * error < _SMALL_GAIN:
                        break
            self._practise(stage, _RATE, _LAST_RATE, on_progress)
            weaker = self._learned(snapshots[1])
            if self._start and self._start.weaker:
                weaker = self._start.weaker
            share, even = self._against_random()
        learned = self._learned(self._weights)
        is_settled = gain - 2 * error < 2 * _SMALL_GAIN
        return replace(learned, is_settled=is_settled, against_random=share, even_share=even, weaker=weaker)

    def _tally(self, first: int, end: int) -> list[int]:
        return [first, end] + [0] * (p.SPENT - 2 + len(self._readings))

    def _share(self, function: Callable[..., Any], tally: list[int], *args: Any) -> list[int]:
        while tally[p.NEXT] < tally[p.END]:
            try:
                self._call(function, tally, tuple(self._lesson), self._planner.plan, *args)
            except Trap:  # a fault in the rules is for a playtest to report
                tally[p.NEXT] += 1
                tally[p.WORK] += _STEP // 20
        return tally

    def _run(self, function: Callable[..., Any], count: int, arguments: Callable[[], tuple[Any, ...]]) -> list[int]:
        """The next episodes, in shares whose sum does not depend on how many there are."""
        shares = min(self._jobs, count)
        ends = [self._next + count * at // shares for at in range(shares + 1)]
        tasks: list[Any] = [(function, self._tally(*ends[at : at + 2]), *arguments()) for at in range(shares)]
        others = [self._pool.submit(self._share, *task) for task in tasks[1:]]
        total = self._share(*tasks[0])
        for other in others:
            total = [*map(add, total, other.result())]
        self._next += count
        return total

    def _survey(self) -> None:
        """Finds out how long a game is, whether all win together, and whether a high score is good."""
        model, games, tally = self._program.model, list[list[int]](), self._tally(0, 0)
        while tally[p.NEXT] < _SURVEYED and tally[p.WORK] < self._effort * _WORK // _TO_FACE_RANDOM:
            try:
                games.append(self._call(p.survey, tally, tuple(self._lesson)))
            except Trap:
                tally[p.WORK] += _STEP // 20
            tally[p.NEXT] += 1
        counts = {won for _, won, _ in games if won >= 0}
        self._lesson[p.TOGETHER] = len(games) > 3 and bool(counts) and counts <= {0, self._program.players}
        ahead, behind = sum(lead > 0 for *_, lead in games), sum(lead < 0 for *_, lead in games)
        if not model.standing and behind:
            self._sign = 1 if ahead > 2 * behind else -1 if behind > 2 * ahead else 0
        places = (*model.zones.values(), *model.variables.values())
        carries_on = any(each.lasts == "match" and each.owner and each.name != "score" for each in places)
        if self._sign and (model.standing or model.has_scores) and not carries_on:  # each round is a game of its own
            self._lesson[p.SKIPPED], self._lesson[p.ROUNDS] = (
                max(1, sum(each[0] for each in games) // max(1, len(games))),
                1,
            )
        self._lesson[p.MOST_MOVES] = _LONG_EPISODE

    def _lay_out(self, left_out: tuple[str, ...]) -> None:
        self._left_out, self._planner = left_out, Planner(self._program, left_out)
        known, draw = self._start.rows if self._start else {}, Random(self._lesson[p.SEED]).random

        def row(name: str) -> bytes:
            is_output = name.endswith(f": {OUTPUT}")
            if name in known:  # with gentler odds, so that it tries what has changed
                is_halved = is_output and not name.startswith("judging")
                return _ROW.pack(*(each // 2 for each in _ROW.unpack(known[name]))) if is_halved else known[name]
            spread = 200 if is_output else 600 if name.endswith(": bias") else 0
            least = 0 if name.endswith(": bias") else -spread // 2
            return _ROW.pack(*(least + int(spread * draw()) for _ in range(UNITS))) if spread else bytes(ROW_BYTES)

        self._weights = bytearray(b"".join(map(row, self._planner.rows)))
        self._sizes = bytearray(8 * len(self._planner.rows))

    def _episodes(self, count: int) -> tuple[list[int], list[bytearray]]:
        weights, gradients = bytes(self._weights), list[bytearray]()

        def arguments() -> tuple[Any, ...]:
            gradients.append(bytearray(2 * len(weights)))
            return weights, gradients[-1]

        tally = self._run(p.practise, count, arguments)
        self._episode = (self._episode * 3 + tally[p.WORK] // count) // 4 + 1
        return tally, gradients

    def _calibrate(self) -> None:
        """Leaves out the dearest readings, and finds the usual size of a lead."""
        tally, _ = self._episodes(_FEWEST_EPISODES)
        spent = sorted(zip(tally[p.SPENT :], self._readings, strict=True))
        dear = [
            name
            for at, (_, name) in enumerate(spent)
            if sum(cost for cost, _ in spent[: at + 1]) > _MOST_READING * max(1, tally[p.DECISIONS])
        ]
        if dear:
            self._lay_out((*self._left_out, *dear))
            tally, _ = self._episodes(_FEWEST_EPISODES)
        self._episode, self._lead_squares = (
            tally[p.WORK] // _FEWEST_EPISODES + 1,
            tally[p.SQUARES] // max(1, tally[p.COUNT]),
        )

    def _practise(self, work: int, rate: int, last_rate: int, on_progress: Callable[[float], None]) -> None:
        done = 0
        while done < work:
            now = rate + (last_rate - rate) * done // work
            self._lesson[p.LEAD_UNIT] = self._sign * max(WHOLE, isqrt(self._lead_squares) * 15 // 10)
            self._lesson[p.CURIOSITY] = _CURIOSITY * now // _RATE
            count = max(_FEWEST_EPISODES, min(_STEP, work // 4) // self._episode)
            tally, gradients = self._episodes(count)
            how = len(gradients), len(self._planner.rows), now, _FLOOR
            self._call(p.improve, self._weights, self._sizes, b"".join(gradients), how)
            self._lead_squares = (self._lead_squares * 15 + tally[p.SQUARES] // max(1, tally[p.COUNT])) // 16
            done, self._work, self._games = done + tally[p.WORK] + 1, self._work + tally[p.WORK], self._games + count
            on_progress(min(1, self._work / (self._effort * _WORK)))

    def _measure(self, function: Callable[..., Any], work: int, *weights: bytes) -> tuple[float, float]:
        """A mean and its standard error."""
        total, count = self._tally(0, 0), _FEWEST_EPISODES
        while count > 0:
            total = [*map(add, total, self._run(function, count, lambda: weights))]
            count = min(4 * count, (work - total[p.WORK]) * total[p.COUNT] // (total[p.WORK] + 1))
        count = max(1, total[p.COUNT])
        mean = total[p.SUM] / count
        return mean, sqrt(max(0, total[p.SQUARES] / count - mean * mean) / count) + ONE / count

    def _gain_over(self, older: bytes, work: int) -> tuple[float, float]:
        return self._measure(p.compare, work, bytes(self._weights), older)

    def _against_random(self) -> tuple[float | None, float]:
        sides = 1 if self._lesson[p.TOGETHER] else len(set(self._program.rules[BLANK][LEADERS][:-1]))
        if sides == 1:
            return None, 1.0
        self._lesson[p.SKIPPED : p.MOST_MOVES + 1] = 1, _LONG_GAME, _LONG_GAME
        share, _ = self._measure(p.face_random, self._effort * _WORK // _TO_FACE_RANDOM, bytes(self._weights))
        return share / WHOLE, 1 / sides

    def _learned(self, weights: bytes | bytearray) -> Learned:
        rows = (bytes(weights[at : at + ROW_BYTES]) for at in range(0, len(weights), ROW_BYTES))
        named = {name: row for name, row in zip(self._planner.rows, rows, strict=True) if any(row)}
        games = self._games + (self._start.games if self._start else 0)
        return Learned(named, self._left_out, self._program.players, self._effort, games)
