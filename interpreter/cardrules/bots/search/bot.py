"""Chooses the first move. Every candidate is tried on the same samples, so that luck cancels out between them."""

from contextlib import suppress
from math import isqrt, sqrt
from operator import add, mul, sub
from typing import NamedTuple

from cardrules_dsl.diagnostics import RuleError

from ...engine.game import Game
from ...engine.machines import Engine, Machine, has_native, machine_for
from ...engine.moves import Move
from ...runtime.bots import HINTED
from ...runtime.host import Trap
from ...runtime.state import Record
from ..outcome import WHOLE
from ..seat import Seat
from ..simple import SimpleBot
from .planning import First, first_moves, plan_for, portable_first
from .playout import ALLOWANCE, DONE, MOVE, WORK, run_trials

NATIVE_BUDGET = 20_000
PYTHON_BUDGET = 600
_MOVES_PER_UNIT = 100
_HURRY = 8  # in a race, or out of turn, the budget is divided by this
_FEWEST_TRIALS = 12  # before any move is given up
_HOPELESS = 2.5  # standard errors behind the best
_TRIALS_TO_CALL_EQUAL = 60
_MOST_FAULTS = 50
_LEAD_WEIGHT = 154  # of one standard deviation of lead, where a win is WHOLE
_MOST_FOR_LEAD = 4 * _LEAD_WEIGHT


class SearchBot:
    """`usual` ranks the moves and plays the samples on. The `engine` changes only how long it takes."""

    def __init__(self, budget: int | None = None) -> None:
        self.budget = budget or (NATIVE_BUDGET if has_native() else PYTHON_BUDGET)
        self.usual = SimpleBot(HINTED)
        self.reaction = self.usual.reaction
        self.engine: Engine = "native"

    def choose(self, seat: Seat) -> Move | None:
        bot = self.usual.lowered_for(seat.program)
        with suppress(RuleError):  # no sample can be played
            if not (seat.is_forced or seat.sampler.answers_a_secret_choice):
                sample = seat.sample()
                if firsts := first_moves(seat, sample, bot, self.budget):
                    action = (self._best(seat, sample, bot, firsts) if firsts[1:] else firsts[0]).action
                    move = sample.move_from(seat.number, action[0], action[2:]) if action else None
                    if move is None or seat.may(move):
                        return move
        return seat.as_simple_bot(bot)

    def _best(self, seat: Seat, sample: Game, bot: Record, firsts: list[First]) -> First:
        is_hurried = not seat.must_move or (sample.question and sample.question.silence)
        allowance = self.budget * _MOVES_PER_UNIT // (_HURRY if is_hurried else 1)
        plan, machine = plan_for(seat, sample, bot, allowance), machine_for(sample.program, self.engine, [run_trials])
        candidates = [_Candidate(first, portable_first(sample, first.action), []) for first in firsts]
        return _Search(machine, plan, candidates, seat.sampler.work, allowance).best()


class _Candidate(NamedTuple):
    first: First
    portable: Record
    values: list[int]  # one for each trial, with a spread near WHOLE


class _Search:
    def __init__(self, machine: Machine, plan: Record, alive: list[_Candidate], spent: int, allowance: int) -> None:
        self.machine, self.plan, self.alive = machine, plan, alive
        self.progress = [spent * MOVE, allowance * MOVE, 0, 0]
        self.trials = self.faults = self.usual_lead = self.lead_spread = self.spread = 0

    def best(self) -> First:
        while len(self.alive) > 1 and self._spent() < 1 and self.faults < _MOST_FAULTS:
            self._try(max(_FEWEST_TRIALS, self.trials * 3 // 4))
            if self.trials >= _FEWEST_TRIALS:
                self._narrow()
        if not self.trials:
            return self.alive[0].first
        least = min(each.first.doubt for each in self.alive)
        usual = _leader([each for each in self.alive if each.first.doubt == least])

        def sure_gain(candidate: _Candidate) -> float:
            gain, error = _difference(candidate, usual)
            return gain - (candidate.first.doubt - least) * (error * error + 1 / (self.trials * self.trials))

        return max(self.alive, key=sure_gain).first

    def _spent(self) -> float:
        return self.progress[WORK] / self.progress[ALLOWANCE]

    def _try(self, count: int) -> None:
        width, firsts = 2 * len(self.alive), tuple(each.portable for each in self.alive)
        results, self.progress[DONE] = [0] * (count * width), 0
        while self.faults < _MOST_FAULTS:
            try:
                self.machine.call(run_trials, self.plan, firsts, self.progress, results)
                break
            except Trap:  # a fault that lies ahead in a sample is for the real game to report
                self.faults += 1
                self.progress[WORK] += self.progress[ALLOWANCE] // _MOST_FAULTS
        if end := self.progress[DONE] * width:
            values = self._values(results[:end:2], results[1:end:2])
            self.trials += self.progress[DONE]
            for at, candidate in enumerate(self.alive):
                candidate.values.extend(values[at :: len(self.alive)])

    def _values(self, wins: list[int], leads: list[int]) -> list[int]:
        """The first batch sets the scale, whatever the game counts in."""
        if not self.spread:
            self.usual_lead, self.lead_spread = sum(leads) // len(leads), isqrt(_variance(leads)) or WHOLE
        aheads = ((lead - self.usual_lead) * _LEAD_WEIGHT // self.lead_spread for lead in leads)
        values = [*map(add, wins, (max(-_MOST_FOR_LEAD, min(_MOST_FOR_LEAD, ahead)) for ahead in aheads))]
        self.spread = self.spread or max(_LEAD_WEIGHT, isqrt(_variance(values)))
        return [value * WHOLE // self.spread for value in values]

    def _narrow(self) -> None:
        """Drops the moves that are clearly worse, and those that never differ from one that is kept."""
        best, margin = _leader(self.alive), _HOPELESS * (1 - self._spent() / 2)
        kept: list[_Candidate] = []
        for candidate in self.alive:
            behind, error = _difference(best, candidate)
            is_twin = self.trials >= _TRIALS_TO_CALL_EQUAL and any(candidate.values == other.values for other in kept)
            if behind <= max(0, margin) * error + 2 / self.trials and not is_twin:
                kept.append(candidate)
        self.alive = kept


def _leader(candidates: list[_Candidate]) -> _Candidate:
    return max(candidates, key=lambda candidate: sum(candidate.values))


def _variance(values: list[int]) -> int:
    count = len(values)
    spread: int = count * sum(map(mul, values, values)) - sum(values) ** 2
    return spread // (count * max(1, count - 1))


def _difference(one: _Candidate, other: _Candidate) -> tuple[float, float]:
    """How far one is ahead on average, and the standard error of that, in standard deviations of the values."""
    gaps = [*map(sub, one.values, other.values)]
    return sum(gaps) / (len(gaps) * WHOLE), sqrt(_variance(gaps) / len(gaps)) / WHOLE
