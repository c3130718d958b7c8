"""Plays one seeded game between bots, and notes what happened in it."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import Diagnostic, RuleError
from cardrules_dsl.model import Rule

from ...bots import Bot, Seat, make_bots
from ...bots.seat import Hint
from ...bots.simple import USUAL_REACTION
from ...compile import state
from ...engine.game import Game
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.rules import Rules
from ...table import run
from .attempts import Attempts, Namesakes
from .deals import Deals
from .idle_cards import IdleCards

STALL = 1_000  # moves in which no card moves and nothing is scored
_COST_OF_A_START = 20
_WORK_OF_A_MOVE = 5_000  # rules that work harder than this use up the budget sooner
_ENTRIES_OF_A_MOVE = 20  # and so do rules that make more than this happen
_OPTIONS_OF_A_MOVE = 25  # and so does a wider choice than this
_ASK_WHY_EVERY = 7
_LOOK_EVERY = 50
_WATCHED_MOVES = 300  # at the start of each game, to learn which moves are a matter of choice
_PROGRESS = (state.TRANSFER, state.SCORE, state.ROUND_END)


class Trial(NamedTuple):
    players: int
    seed: int
    bots: str


@dataclass
class Outcome:
    trial: Trial
    moves: int = 0
    cost: int = _COST_OF_A_START
    finished: bool = False
    fault: Diagnostic | None = None
    asides: list[Diagnostic] = field(default_factory=list)  # faults that the game's own moves did not meet
    stalled: bool = False
    trapped: bool = False  # stalled, and random moves do not get it going again
    rounds: int = 0  # that ended
    longest_round: int = 0
    scored: bool = False
    last_move: str = ""

    @property
    def cut_off(self) -> bool:
        return not (self.finished or self.fault)


class _Enough(Exception):
    pass


class Trials:
    """Remembers, over all its games, which rules have had their chance."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.deals = Deals(rules.model)
        self.never_legal = set(rules.model.moves)
        self.avoidable: set[str] = set()
        self.idle_cards = IdleCards(rules.model)
        self.attempts = Attempts(rules.model)
        self.namesakes = Namesakes(rules.model)
        self.ran: set[Rule] = set()

    def play(self, trial: Trial, budget: int, one_round: bool = False, position: Position | None = None) -> Outcome:
        outcome = Outcome(trial)
        try:
            game = self.rules.start(trial.players, trial.seed, position=position, traced=True)
        except RuleError as error:
            outcome.fault = error.diagnostics[0]
            return outcome
        watch = _Watch(self, game, outcome, budget, one_round)
        try:
            watch.note_moves()
            if not (fault := next(self.deals.shortfalls(game, state.log_since(game.state[state.LOG])), None)):
                bots = [_Metered(bot, watch) for bot in make_bots(trial.bots, self.rules, trial.players)]
                run(game, bots, budget, watch.after_move)
                if not game.over:  # bots that let every chance go by make no moves
                    outcome.cost, outcome.stalled = budget, budget - outcome.moves >= STALL
        except _Enough:
            pass
        except RuleError as error:
            fault = error.diagnostics[0]
        log = state.log_since(game.state[state.LOG])
        self._read(log, outcome)
        outcome.fault = next(self.deals.shortfalls(game, log), fault)
        outcome.finished = game.over
        if outcome.stalled:
            outcome.trapped = _is_trapped(game)
            outcome.cost += STALL
        return outcome

    def _read(self, log: list[Any], outcome: Outcome) -> None:
        in_round = 0
        for entry in log:
            if entry[1] == state.TRACE:
                self.ran.add(entry[2])
            elif entry[1] in (state.MOVE, state.ANSWER):
                in_round += 1
            elif entry[1] in (state.ROUND_END, state.GAME_END):
                outcome.rounds += entry[1] == state.ROUND_END
                outcome.longest_round, in_round = max(outcome.longest_round, in_round), 0
            elif entry[1] == state.SCORE:
                outcome.scored = True


class _Watch:
    def __init__(self, trials: Trials, game: Game, outcome: Outcome, budget: int, one_round: bool) -> None:
        self.trials = trials
        self.game = game
        self.outcome = outcome
        self.budget = budget
        self.one_round = one_round
        self.read_to = game.state[state.LOG]
        self.last_progress = 0

    def note_moves(self) -> None:
        game, trials = self.game, self.trials
        for seat in game.to_move:
            moves = game.moves(seat)
            legal = {move.rule for move in moves}
            trials.never_legal -= legal
            if len(legal) > 1 or seat not in game.must_move:
                trials.avoidable |= legal
            trials.idle_cards.see_legal(moves)
            if self.outcome.moves % _ASK_WHY_EVERY:
                continue
            self.outcome.asides += (*trials.attempts.faults(game, seat), *trials.namesakes.faults(game, seat, [*legal]))
            if trials.idle_cards.never_legal:
                with suppress(RuleError):  # a condition may fail on choices that no player could make
                    trials.idle_cards.see_refused(game, seat, legal)

    def work_done(self) -> int:
        work: int = limits.WORK_PER_MOVE - self.game.state[state.FUEL]
        return work

    def spend(self, cost: int) -> None:
        self.outcome.cost += cost
        if self.outcome.cost >= self.budget + _COST_OF_A_START:
            raise _Enough

    def _look(self, seat: int) -> int:
        """Works out what only screens and playtests read, so that a fault there shows too. Gives the cost."""
        self.game.view(seat)
        work = self.work_done()
        self.game.standing(seat)
        return (work + self.work_done()) // _WORK_OF_A_MOVE

    def after_move(self, seat: int, move: Move) -> None:
        game, outcome, trials = self.game, self.outcome, self.trials
        entries, self.read_to = state.log_since(game.state[state.LOG], self.read_to), game.state[state.LOG]
        cost = 1 + self.work_done() // _WORK_OF_A_MOVE + len(entries) // _ENTRIES_OF_A_MOVE
        outcome.moves += 1
        outcome.last_move = move.rule
        if trials.never_legal or trials.idle_cards.never_legal or outcome.moves < _WATCHED_MOVES:
            self.note_moves()
        if outcome.moves % _LOOK_EVERY == 1:
            cost += self._look(seat)
        if game.over or any(entry[1] in _PROGRESS for entry in entries):
            self.last_progress = outcome.moves
        outcome.stalled = outcome.moves - self.last_progress >= STALL
        self.spend(cost)
        if outcome.stalled or (self.one_round and game.round > 1):
            raise _Enough


class _Metered:
    """A bot whose hints draw on the budget too."""

    def __init__(self, bot: Bot, watch: _Watch) -> None:
        self.bot = bot
        self.watch = watch
        self.reaction = getattr(bot, "reaction", USUAL_REACTION)

    def choose(self, seat: Seat) -> str | None:
        metered = _MeteredSeat(self.watch.game, seat.number, seat.random)
        metered.watch = self.watch
        self.watch.spend(len(metered.moves) // _OPTIONS_OF_A_MOVE)
        return self.bot.choose(metered)


class _MeteredSeat(Seat):
    watch: _Watch

    def hint(self, move: Move) -> Hint:
        hint = super().hint(move)
        self.watch.spend(self.watch.work_done() // _WORK_OF_A_MOVE)
        return hint


def _has_progressed(game: Game, since: Any) -> bool:
    return game.over or any(entry[1] in _PROGRESS for entry in state.log_since(game.state[state.LOG], since))


def _is_trapped(game: Game) -> bool:
    since = game.state[state.LOG]
    with suppress(RuleError):
        run(game, "random", STALL)
        return not _has_progressed(game, since)
    return False
