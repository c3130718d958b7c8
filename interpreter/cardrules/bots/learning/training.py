"""Runs the practice on all cores, and decides when to stop. It counts work and not time, so a seed gives one bot."""

import struct
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import accumulate, cycle
from math import isqrt, sqrt
from operator import add
from random import Random
from typing import Any

from ...engine.machines import machine_for
from ...engine.program import Program
from ...engine.rules import Rules
from ...lower.readings import readings
from ...runtime.bots import RANDOM
from ...runtime.host import Trap
from ...runtime.network import ONE, ROW_BYTES, UNITS
from ...runtime.state import BLANK, LEADERS
from ..outcome import WHOLE
from . import practice as p
from .learned import Learned
from .plan import OUTPUT, Planner

_WORK = 110_000_000  # for each 1 of effort
_STAGES, _COMPARED_AFTER = 8, (2, 4, 7)
_STEP = 10_000_000  # the work between two changes of the weights
_FEWEST_EPISODES = 4  # in a step
_RATE, _LAST_RATE, _FLOOR = 80, 12, 300  # see `network.apply_gradients`
_CURIOSITY, _TRUST = 30, 650
_LEAD_SPREAD = 15  # in tenths: so many usual leads are worth a win
_PACES = (6, 8, 3)  # eighths of the rate, for the rows of positions, of moves and of the critic
_SPREADS = {OUTPUT: 400, "bias": 300, "": 60}  # of the first weights
_FIRST_ROWS = 256  # that are drawn, for all others to pick from
_TO_COMPARE = 4  # a stage's work is divided by this
_TO_SURVEY = 40  # and all the work by this
_SMALL_GAIN = ONE / 40
_SURVEYED = 40  # games
_MOST_READING = 20_000  # steps of fuel for all the readings of one decision
_LONG_GAME, _LONG_EPISODE = 10_000, 1_000  # moves
_MOST_PAIRINGS = 12  # of decks; each has to be compiled
_FUNCTIONS = (p.practise, p.improve, p.compare, p.face, p.survey)
_ROW = struct.Struct(f"<{UNITS}h")


def _pairings(rules: Rules, players: int, effort: int) -> list[Program]:
    """Each deck in each seat, against its neighbours in the list first."""
    decks, count = rules.decks, len(rules.decks)
    seatings = (
        [decks[(first + seat * gap) % count] for seat in range(players)]
        for gap in range(1, count + 1)
        for first in range(count)
    )
    distinct = [*dict.fromkeys(map(tuple, seatings))][: max(count, min(_MOST_PAIRINGS, effort // 8))]
    return [rules.program(players, decks=each) for each in distinct or [()]]


class Training:
    def __init__(self, rules: Rules, players: int, effort: int, jobs: int, seed: int, start: Learned | None) -> None:
        self._programs, self._start = _pairings(rules, players, effort), start
        self._program, self._in_turn = self._programs[0], cycle(self._programs)
        self._effort, self._jobs, self._pool = effort, jobs, ThreadPoolExecutor(jobs)
        self._readings = [each.name for each in readings(rules.model)]
        self._lesson = [seed % (1 << 32), 1, _LONG_GAME, _LONG_GAME, False, 0, ONE, 0, _TRUST, 0]
        self._next = self._games = self._work = 0
        self._sign = 1  # of the standing, as it bears on winning

    def run(self, on_progress: Callable[[float], None]) -> Learned:
        """It stops early once doubling the practice has gained next to nothing; after a warm start, nothing sure."""
        with self._pool:
            self._survey()
            self._lay_out(self._start.left_out if self._start else ())
            stage, snapshots, gain, error = self._effort * _WORK // _STAGES, [bytes(self._weights)], 0.0, 0.0
            for number in range(1, _STAGES):
                self._practise(stage, _RATE, on_progress)
                snapshots.append(bytes(self._weights))
                if number in _COMPARED_AFTER or (self._start and number == 1):
                    gain, error = self._measure(p.compare, stage // _TO_COMPARE, snapshots[-1], snapshots[number // 2])
                    if (gain - error if self._start else max(0, gain) + error) < _SMALL_GAIN:
                        break
            self._practise(stage, _LAST_RATE, on_progress)
            share, even = self._against_random()
        weaker = (self._start and self._start.weaker) or self._learned(snapshots[1])
        learned, is_settled = self._learned(bytes(self._weights)), gain - 2 * error < 2 * _SMALL_GAIN
        return replace(learned, is_settled=is_settled, against_random=share, even_share=even, weaker=weaker)

    def _tally(self, first: int, end: int) -> list[int]:
        return [first, end] + [0] * (p.SPENT - 2 + len(self._readings))

    def _share(self, program: Program, function: Callable[..., Any], tally: list[int], *args: Any) -> list[int]:
        while tally[p.NEXT] < tally[p.END]:
            try:
                machine_for(program, "native", _FUNCTIONS).call(function, tally, tuple(self._lesson), *args)
            except Trap:  # a fault in the rules is for a playtest to report
                tally[p.NEXT] += 1
                tally[p.WORK] += _STEP // 20
        return tally

    def _run(self, function: Callable[..., Any], count: int, arguments: Callable[[], tuple[Any, ...]]) -> list[int]:
        """The next episodes, in shares whose sum does not depend on how many there are."""
        shares, program = min(self._jobs, count), next(self._in_turn)
        ends, plan = [self._next + count * at // shares for at in range(shares + 1)], self._plans[program]
        tasks: list[Any] = [
            (program, function, self._tally(*ends[at : at + 2]), plan, *arguments()) for at in range(shares)
        ]
        others = [self._pool.submit(self._share, *task) for task in tasks[1:]]
        total = self._share(*tasks[0])
        for other in others:
            total = [*map(add, total, other.result())]
        self._next += count
        return total

    def _survey(self) -> None:
        """Finds out how long a game is, whether all win together, and whether a high score is good."""
        model, games, work = self._program.model, list[list[int]](), 0
        while len(games) < _SURVEYED and work < self._effort * _WORK // _TO_SURVEY:
            games.append([0, -1, 0])
            work += self._share(self._program, p.survey, self._tally(len(games), len(games) + 1), games[-1])[p.WORK]
        if not any(rounds for rounds, *_ in games):  # each stopped at a fault, which may take long to reach
            self._effort = 0
        counts = {won for _, won, _ in games if won >= 0}
        self._lesson[p.TOGETHER] = len(games) > 3 and bool(counts) and counts <= {0, self._program.players}
        ahead, behind = sum(lead > 0 for *_, lead in games), sum(lead < 0 for *_, lead in games)
        if not model.standing and behind:
            self._sign = 1 if ahead > 2 * behind else -1 if behind > 2 * ahead else 0
        places = (*model.zones.values(), *model.variables.values())
        carries_on = any(each.lasts == "match" and each.owner and each.name != "score" for each in places)
        if self._sign and (model.standing or model.has_scores) and not carries_on:  # each round is a game of its own
            self._lesson[p.SKIPPED], self._lesson[p.ROUNDS] = sum(each[0] or 1 for each in games) // len(games), 1
        self._lesson[p.MOST_MOVES] = _LONG_EPISODE

    def _lay_out(self, left_out: tuple[str, ...]) -> None:
        """The first episodes show which readings are too dear, and the usual size of a lead."""
        planners = {program: Planner(program, left_out) for program in self._programs}
        self._left_out, self._rows = left_out, planners[self._program].rows
        self._parts = 0, planners[self._program].of_position, planners[self._program].of_actor, len(self._rows)
        self._lesson[p.CRITIC] = self._parts[2] * ROW_BYTES
        self._plans = {program: planner.plan for program, planner in planners.items()}
        known, draw = self._start.rows if self._start else {}, Random(self._lesson[p.SEED]).random

        def drawn(most: int) -> bytes:
            return _ROW.pack(*(int(most * (2 * draw() - 1)) for _ in range(UNITS)))

        plain = [drawn(_SPREADS[""]) for _ in range(_FIRST_ROWS)]

        def row(name: str) -> bytes:
            block, _, key = name.partition(" itself: ")
            if name in known:  # with gentler odds, so that it tries what has changed
                is_halved = key == OUTPUT and block != "critic judging"
                return _ROW.pack(*(each // 2 for each in _ROW.unpack(known[name]))) if is_halved else known[name]
            return drawn(_SPREADS[key] // (3 if "critic" in block else 1)) if key else plain[int(draw() * _FIRST_ROWS)]

        self._weights, self._sizes = bytearray(b"".join(map(row, self._rows))), bytearray(8 * len(self._rows))
        tally, _ = self._episodes(_FEWEST_EPISODES)
        self._episode, self._lead_squares = (
            tally[p.WORK] // _FEWEST_EPISODES,
            tally[p.SQUARES] // max(1, tally[p.COUNT]),
        )
        spent = sorted(zip(tally[p.SPENT :], self._readings, strict=True))
        totals = zip(accumulate(cost for cost, _ in spent), spent, strict=True)
        if dear := [name for total, (_, name) in totals if total > _MOST_READING * max(1, tally[p.DECISIONS])]:
            self._lay_out((*left_out, *dear))

    def _episodes(self, count: int) -> tuple[list[int], list[bytearray]]:
        weights, gradients = bytes(self._weights), list[bytearray]()

        def arguments() -> tuple[Any, ...]:
            gradients.append(bytearray(2 * len(weights)))
            return weights, gradients[-1]

        return self._run(p.practise, count, arguments), gradients

    def _practise(self, work: int, last_rate: int, on_progress: Callable[[float], None]) -> None:
        end = self._work + work
        while self._work < end:
            rate = last_rate + (_RATE - last_rate) * (end - self._work) // work
            self._lesson[p.LEAD_UNIT] = self._sign * max(WHOLE, isqrt(self._lead_squares) * _LEAD_SPREAD // 10)
            self._lesson[p.CURIOSITY] = _CURIOSITY * rate // _RATE
            count = max(_FEWEST_EPISODES, min(_STEP, work // 4) // (self._episode + 1))
            tally, gradients = self._episodes(count)
            parts = tuple((*self._parts[at : at + 2], rate * pace // 8, _FLOOR) for at, pace in enumerate(_PACES))
            step = self._weights, self._sizes, b"".join(gradients), len(gradients), len(self._rows), parts
            machine_for(self._program, "native", _FUNCTIONS).call(p.improve, *step)
            self._episode = (self._episode * 3 + tally[p.WORK] // count) // 4
            self._lead_squares = (self._lead_squares * 15 + tally[p.SQUARES] // max(1, tally[p.COUNT])) // 16
            self._work, self._games = self._work + tally[p.WORK], self._games + count
            on_progress(min(1, self._work / (self._effort * _WORK)))

    def _measure(self, function: Callable[..., Any], work: int, *args: Any) -> tuple[float, float]:
        """A mean and its standard error. Every pairing gets as many episodes."""
        total, count, pairings = self._tally(0, 0), -(-_FEWEST_EPISODES // len(self._programs)), len(self._programs)
        while count > 0:
            for _ in range(pairings):
                total = [*map(add, total, self._run(function, count, lambda: args))]
            count = min(4 * count, (work - total[p.WORK]) * total[p.COUNT] // (total[p.WORK] * pairings))
        count = max(1, total[p.COUNT])
        mean = total[p.SUM] / count
        return mean, sqrt(max(0, total[p.SQUARES] / count - mean * mean) / count) + ONE / count

    def _against_random(self) -> tuple[float | None, float]:
        sides = 1 if self._lesson[p.TOGETHER] else len(set(self._program.rules[BLANK][LEADERS][:-1]))
        if sides == 1:
            return None, 1.0
        self._lesson[p.SKIPPED : p.MOST_MOVES + 1] = 1, _LONG_GAME, _LONG_GAME
        share, _ = self._measure(p.face, self._effort * _WORK // _TO_SURVEY, bytes(self._weights), RANDOM)
        return share / WHOLE, 1 / sides

    def _learned(self, weights: bytes) -> Learned:
        """Rows that never came up are left out."""
        known, sizes = self._start.rows if self._start else {}, memoryview(self._sizes).cast("f")
        used = ((at, name) for at, name in enumerate(self._rows) if sizes[at] or name in known or " itself: " in name)
        named = {name: weights[at * ROW_BYTES : (at + 1) * ROW_BYTES] for at, name in used}
        games = self._games + (self._start.games if self._start else 0)
        return Learned(named, self._left_out, self._program.players, self._effort, games)
