"""Chooses the first move. Every candidate is tried on the same samples, so that luck cancels out between them."""

from contextlib import suppress
from math import isqrt, sqrt
from operator import mul, sub

from cardrules_dsl.diagnostics import RuleError

from ...engine.game import Game
from ...engine.machines import Engine, has_native, machine_for
from ...engine.moves import Move
from ...runtime.host import Trap
from ..seat import Seat
from ..simple import USUAL_REACTION, HintedBot
from .outcome import LEAD_WEIGHT, SPREAD, WHOLE, value_of
from .planning import First, first_moves, plan_for, portable_first
from .playout import ALLOWANCE, DONE, MOVE, SUMS, WORK, run_trials
from .tree import BRANCH

NATIVE_BUDGET = 20_000
PYTHON_BUDGET = 600
_MOVES_PER_UNIT = 100  # about one play-out
_HURRY = 8  # in a race, or out of turn, the budget is divided by this
_FEWEST_TRIALS = 12  # before any move is given up
_HOPELESS = 2.5  # standard errors behind the best
_DOUBT = 8  # a move must beat the hinted one by this many times the variance of the estimate
_DOUBT_OF_REFLEXES = 40  # where the hints give a chance: calls, slaps and challenges
_TRIALS_TO_CALL_EQUAL = 60
_MOST_BRANCHES = 1024
_MOST_FAULTS = 50


class SearchBot:
    """Its `engine` changes only how long it takes; where there is no WebAssembly, Python plays in any case."""

    reaction = USUAL_REACTION

    def __init__(self, budget: int | None = None) -> None:
        self.budget = budget or (NATIVE_BUDGET if has_native() else PYTHON_BUDGET)
        self.engine: Engine = "native"

    def choose(self, seat: Seat) -> Move | None:
        if not seat.is_forced:
            with suppress(RuleError):  # no sample can be played
                sample = seat.sample()
                firsts = first_moves(seat, sample)
                by_chance = any(first.has_chance for first in firsts)
                # After a secret choice, samples would make every claim look like a bluff.
                if firsts and not (by_chance and seat.sampler.follows_a_secret_choice):
                    action = self._best(seat, sample, firsts, _DOUBT_OF_REFLEXES if by_chance else _DOUBT).action
                    move = sample.move_from(seat.number, action[0], action[2:]) if action else None
                    if move is None or seat.may(move):
                        return move
        return HintedBot().choose(seat)

    def _best(self, seat: Seat, sample: Game, firsts: list[First], doubt: int) -> First:
        is_hurried = not seat.must_move or (sample.question and sample.question.silence)
        allowance = self.budget * _MOVES_PER_UNIT // (_HURRY if is_hurried else 1)
        return _Search(seat, sample, firsts, allowance, self.engine).best(doubt) if firsts[1:] else firsts[0]


class _Candidate:
    def __init__(self, sample: Game, number: int, first: First) -> None:
        self.first, self.portable = first, portable_first(sample, number, first.action)
        self.values: list[int] = []  # one for each trial


class _Search:
    def __init__(self, seat: Seat, sample: Game, firsts: list[First], allowance: int, engine: Engine) -> None:
        self.seat, self.plan = seat.number, plan_for(seat, sample, allowance)
        self.machine = machine_for(sample.program, engine, [run_trials])
        self.alive = [_Candidate(sample, number, first) for number, first in enumerate(firsts)]
        self.progress = [0] * (SUMS + 2 * sample.players)
        self.progress[WORK], self.progress[ALLOWANCE] = seat.sampler.work * MOVE, allowance * MOVE
        self.tree = [0] * (BRANCH * min(_MOST_BRANCHES, 64 + allowance // 20))
        self.scale: tuple[int, ...] = ()
        self.trials = self.faults = 0

    def best(self, doubt: int) -> First:
        while len(self.alive) > 1 and self._spent() < 1 and self.faults < _MOST_FAULTS:
            self._try(max(_FEWEST_TRIALS, self.trials * 3 // 4))
            if self.trials >= _FEWEST_TRIALS:
                self._narrow()
        if not self.trials:
            return self.alive[0].first
        hinted = _leader([each for each in self.alive if each.first.is_usual] or self.alive)

        def sure_gain(candidate: _Candidate) -> float:
            gain, error = _difference(candidate, hinted)
            return 0 if candidate is hinted else gain - doubt * (error * error + 1 / (self.trials * self.trials))

        return max(self.alive, key=sure_gain).first

    def _spent(self) -> float:
        return self.progress[WORK] / self.progress[ALLOWANCE]

    def _try(self, count: int) -> None:
        width, firsts = len(self.alive) * (1 if self.scale else 2), tuple(each.portable for each in self.alive)
        results, self.progress[DONE] = [0] * (count * width), 0
        while self.faults < _MOST_FAULTS:
            try:
                self.machine.call(run_trials, self.plan, firsts, self.scale, self.tree, self.progress, results)
                break
            except Trap:  # a fault that lies ahead in a sample is for the real game to report
                self.faults += 1
                self.progress[WORK] += self.progress[ALLOWANCE] // _MOST_FAULTS
        del results[self.progress[DONE] * width :]
        if results and not self.scale:
            wins, leads = results[::2], results[1::2]
            self.scale = self._scale_of(wins, leads)
            results = [value_of(win, lead, self.seat, self.scale) for win, lead in zip(wins, leads, strict=True)]
        self.trials += self.progress[DONE]
        for at, candidate in enumerate(self.alive):
            candidate.values += results[at :: len(self.alive)]

    def _scale_of(self, wins: list[int], leads: list[int]) -> tuple[int, ...]:
        scale = [isqrt(_variance(leads)) or WHOLE, WHOLE, *(total // len(wins) for total in self.progress[SUMS:])]
        values = [value_of(win, lead, self.seat, scale) for win, lead in zip(wins, leads, strict=True)]
        scale[SPREAD] = max(LEAD_WEIGHT, isqrt(_variance(values)))
        return tuple(scale)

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
