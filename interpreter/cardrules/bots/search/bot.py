"""Chooses the first move. Every candidate is tried on the same samples, so that luck cancels out between them."""

from contextlib import suppress
from math import fsum, sqrt
from random import Random

from cardrules_dsl.diagnostics import RuleError

from ...engine.moves import Move
from ..seat import Seat
from ..simple import USUAL_REACTION, HintedBot
from .playout import Outcome, PlayOut
from .policy import usual_moves
from .tree import Branch

DEFAULT_BUDGET = 600
_WORK_PER_UNIT = 100  # moves: about one play-out
_HURRY = 8  # in a race, or out of turn, the budget is divided by this
_LEAD_WEIGHT = 0.15  # one standard deviation of lead, against 1 for a win
_FEWEST_TRIALS = 12  # before any move is given up
_HOPELESS = 2.5  # standard errors behind the best
_DOUBT = 8  # a move must beat the hinted one by this many times the variance of the estimate
_DOUBT_OF_REFLEXES = 40  # where the hints give a chance: calls, slaps and challenges
_TRIALS_TO_CALL_EQUAL = 60


class SearchBot:
    reaction = USUAL_REACTION

    def __init__(self, budget: int = DEFAULT_BUDGET) -> None:
        self.budget = budget

    def choose(self, seat: Seat) -> Move | None:
        if seat.must_move and len(seat.moves) == 1:
            return seat.moves[0]
        by_chance = any(seat.hint(move).chance is not None for move in seat.moves)
        if by_chance and seat.sampler.follows_a_secret_choice:  # samples would make every claim look like a bluff
            return HintedBot().choose(seat)
        try:
            search = _Search(seat, self.budget * _WORK_PER_UNIT, _DOUBT_OF_REFLEXES if by_chance else _DOUBT)
        except RuleError:  # no sample can be played
            return HintedBot().choose(seat)
        return search.best_move()


class _Candidate:
    def __init__(self, move: Move | None) -> None:
        self.move = move
        self.tree = Branch()
        self.values: list[float] = []  # one for each trial


class _Scale:
    """Turns outcomes into values with a mean near 0 and a spread near 1, whatever the game counts in."""

    def __init__(self, outcomes: list[Outcome], seat: int) -> None:
        seats = range(len(outcomes[0].wins))
        self.wins = [_mean([outcome.wins[each] for outcome in outcomes]) for each in seats]
        self.leads = [_mean([outcome.leads[each] for outcome in outcomes]) for each in seats]
        self.per_lead = _LEAD_WEIGHT / (_spread([outcome.leads[seat] for outcome in outcomes]) or 1.0)
        self.spread = 1.0
        self.spread = max(_LEAD_WEIGHT, _spread([self.values(outcome)[seat] for outcome in outcomes]))

    def values(self, outcome: Outcome) -> list[float]:
        return [
            (win - usual_win + max(-0.6, min(0.6, (lead - usual_lead) * self.per_lead))) / self.spread
            for win, usual_win, lead, usual_lead in zip(outcome.wins, self.wins, outcome.leads, self.leads, strict=True)
        ]


class _Search:
    def __init__(self, seat: Seat, allowance: int, doubt: int) -> None:
        self.seat = seat
        game = seat.sample()
        usual = self.usual = usual_moves(game, seat.number, seat.must_move)
        options: list[Move | None] = [*seat.moves] if seat.must_move else [*seat.moves, None]
        seat_order = {move: (move not in usual, seat.random.random()) for move in options}
        self.candidates = [_Candidate(move) for move in sorted(options, key=seat_order.__getitem__)]
        hurried = not seat.must_move or (game.question and game.question.silence)
        self.allowance = allowance / _HURRY if hurried else allowance
        self.doubt = doubt
        self.work = 0.0
        self.scale: _Scale | None = None
        self._unscaled: list[list[Outcome]] = []

    def best_move(self) -> Move | None:
        alive, trials, next_review = self.candidates, 0, _FEWEST_TRIALS
        while len(alive) > 1 and self._spent() < 1:
            with suppress(RuleError):  # a fault that lies ahead in a sample is for the real game to report
                trials += self._trial(alive)
            if trials >= next_review:
                alive, next_review = self._survivors(alive, trials), trials + max(4, trials // 5)
        self._fix_scale()
        if not trials:
            return alive[0].move
        hinted = _leader([each for each in alive if each.move in self.usual] or alive)

        def sure_gain(candidate: _Candidate) -> float:
            gain, error = _difference(candidate, hinted)
            return 0 if candidate is hinted else gain - self.doubt * (error * error + 1 / (trials * trials))

        return max(alive, key=sure_gain).move

    def _spent(self) -> float:
        return (self.work + self.seat.sampler.work) / self.allowance

    def _trial(self, alive: list[_Candidate]) -> bool:
        """One play-out for each candidate, all from one sample and with the same luck."""
        seat, outcomes, walks = self.seat, [], []
        sample, luck = seat.sample(), int(seat.random.random() * 2**53)
        for candidate in alive:
            if self._spent() >= 1:
                return False
            play_out = PlayOut(sample.copy(), seat.number, Random(luck).random, candidate.tree if self.scale else None)
            try:
                outcomes.append(play_out.run(candidate.move))
            finally:
                self.work += play_out.work + 8
            walks.append(play_out.walk)
        if self.scale is None:
            self._unscaled.append(outcomes)
            return True
        for candidate, outcome, walk in zip(alive, outcomes, walks, strict=True):
            values = self.scale.values(outcome)
            walk.learn(values)
            candidate.values.append(values[seat.number])
        return True

    def _fix_scale(self) -> None:
        if self.scale is None and self._unscaled:
            self.scale = _Scale([outcome for trial in self._unscaled for outcome in trial], self.seat.number)
            for trial in self._unscaled:
                for candidate, outcome in zip(self.candidates, trial, strict=True):
                    candidate.values.append(self.scale.values(outcome)[self.seat.number])

    def _survivors(self, alive: list[_Candidate], trials: int) -> list[_Candidate]:
        """Drops the moves that are clearly worse, and those that never differ from one that is kept."""
        self._fix_scale()
        best = _leader(alive)
        margin = _HOPELESS * (1 - self._spent() / 2)
        kept: list[_Candidate] = []
        for candidate in alive:
            behind, error = _difference(best, candidate)
            is_twin = trials >= _TRIALS_TO_CALL_EQUAL and any(candidate.values == other.values for other in kept)
            if behind <= margin * error + 2 / trials and not is_twin:
                kept.append(candidate)
        return kept


def _leader(candidates: list[_Candidate]) -> _Candidate:
    return max(candidates, key=lambda candidate: _mean(candidate.values))


def _mean(values: list[float]) -> float:
    return fsum(values) / len(values)


def _spread(values: list[float]) -> float:
    mean = _mean(values)
    return sqrt(fsum((value - mean) * (value - mean) for value in values) / max(1, len(values) - 1))


def _difference(one: _Candidate, other: _Candidate) -> tuple[float, float]:
    """How far one is ahead on average, and the standard error of that."""
    gaps = [mine - theirs for mine, theirs in zip(one.values, other.values, strict=True)]
    return _mean(gaps), _spread(gaps) / sqrt(len(gaps))
