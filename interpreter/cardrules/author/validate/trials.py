"""Plays one seeded game between bots, and notes what happened in it."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from cardrules_dsl.diagnostics import Diagnostic, RuleError
from cardrules_dsl.model import Rule

from ...bots import Bot, Seat, make_bots
from ...bots.simple import USUAL_REACTION
from ...engine.game import Game
from ...engine.log import Entry, GameEnded, RoundEnded, Scored, Traced, Transfer
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.rules import Rules
from ...table.untimed import run
from .attempts import Attempts, Namesakes
from .deals import Deals
from .idle_cards import IdleCards
from .screens import read_screens

STALL = 1_000  # moves in which no card moves and nothing is scored
_COST_OF_A_START = 20
_WORK_OF_A_MOVE = 5_000  # rules that work harder than this use up the budget sooner
_ENTRIES_OF_A_MOVE = 20  # and so do rules that make more than this happen
_OPTIONS_OF_A_MOVE = 25  # and so does a wider choice than this
_SEARCHED_FOR_A_MOVE = 2  # or than this, where moves have to be searched for
_PROBE = 50  # moves
_ASK_WHY_EVERY = 7
_WATCHED_MOVES = 300  # at the start of each game, to learn which moves are a matter of choice
_PROGRESS = (Transfer, Scored, RoundEnded, GameEnded)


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
        self.never_legal = {name for name, move in rules.model.moves.items() if not move.implicit}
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
            watch.read_log()
            read_screens(game)
            watch.note_moves()
            bots = [_Metered(bot, watch) for bot in make_bots(trial.bots, self.rules, trial.players)]
            run(game, bots, budget, watch.after_move)
            if not game.over:  # bots that let every chance go by make no moves
                outcome.cost, outcome.stalled = budget, budget - outcome.moves >= STALL
        except _Enough:
            pass
        except RuleError as error:
            outcome.fault = error.diagnostics[0]
        outcome.finished = game.over
        if outcome.stalled:
            outcome.trapped = _is_trapped(game, outcome.last_move)
            outcome.cost += STALL
        return outcome


class _Watch:
    def __init__(self, trials: Trials, game: Game, outcome: Outcome, budget: int, one_round: bool) -> None:
        self.trials = trials
        self.game = game
        self.outcome = outcome
        self.budget = budget
        self.one_round = one_round
        self.read_to: object = 0
        self.last_progress = 0
        self.round_began = 0

    def read_log(self) -> list[Entry]:
        """Takes in what is new. Raises RuleError if a deal ran short."""
        game, outcome = self.game, self.outcome
        entries, self.read_to = game.log(since=self.read_to), game.log_mark
        for entry in entries:
            if isinstance(entry, Traced):
                self.trials.ran.add(entry.site.rule)
            elif isinstance(entry, _PROGRESS):
                self.last_progress = outcome.moves
                outcome.scored |= isinstance(entry, Scored)
                if isinstance(entry, RoundEnded | GameEnded):
                    outcome.rounds += isinstance(entry, RoundEnded)
                    outcome.longest_round = max(outcome.longest_round, outcome.moves - self.round_began)
                    self.round_began = outcome.moves
        if short := next(self.trials.deals.shortfalls(entries, game.players), None):
            raise RuleError([short])
        return entries

    def note_moves(self) -> None:
        game, trials = self.game, self.trials
        for seat in game.to_move:
            legal = game.open_moves(seat)
            trials.never_legal.difference_update(legal)
            if len(legal) > 1 or seat not in game.must_move:
                trials.avoidable.update(legal)
            trials.idle_cards.see_legal(game.chances(seat))
            if self.outcome.moves % _ASK_WHY_EVERY:
                continue
            self.outcome.asides += (*trials.attempts.faults(game, seat), *trials.namesakes.faults(game, seat, legal))
            if trials.idle_cards.never_legal:
                with suppress(RuleError):  # a condition may fail on choices that no player could make
                    trials.idle_cards.see_refused(game, seat, legal)

    def spend(self, cost: int) -> None:
        self.outcome.cost += cost
        if self.outcome.cost >= self.budget + _COST_OF_A_START:
            raise _Enough

    def after_move(self, seat: int, move: Move) -> None:
        game, outcome, trials = self.game, self.outcome, self.trials
        outcome.moves += 1
        outcome.last_move = move.rule
        cost = 1 + game.work // _WORK_OF_A_MOVE + len(self.read_log()) // _ENTRIES_OF_A_MOVE
        trials.idle_cards.see_legal([move])
        if trials.never_legal or trials.idle_cards.never_legal or outcome.moves < _WATCHED_MOVES:
            self.note_moves()
        cost += read_screens(game) // _WORK_OF_A_MOVE
        outcome.stalled = outcome.moves - self.last_progress >= STALL
        self.spend(cost)
        if outcome.stalled or (self.one_round and game.round > 1):
            raise _Enough


class _Metered:
    """A bot whose hints draw on the budget too."""

    def __init__(self, bot: Bot, watch: _Watch) -> None:
        self.bot = bot
        self.watch = watch
        self.reads_hints = watch.outcome.trial.bots != "random"
        self.reaction = getattr(bot, "reaction", USUAL_REACTION)

    def choose(self, seat: Seat) -> str | None:
        game = self.watch.game
        move = self.bot.choose(seat)
        work = game.work * (game.weighed if self.reads_hints else 1)  # each move's hints cost about what the last did
        breadth = game.weighed // (_SEARCHED_FOR_A_MOVE if game.searches_for_moves else _OPTIONS_OF_A_MOVE)
        self.watch.spend(breadth + work // _WORK_OF_A_MOVE)
        return move


def _is_trapped(game: Game, last_move: str) -> bool:
    """A move with very many choices crowds out the others, so bots also try to do without the last."""
    since = game.log_mark
    with suppress(RuleError):
        for bots in ("random", f"never-{last_move}" if last_move else "random") * (STALL // 2 // _PROBE):
            run(game, bots, _PROBE)
            if any(isinstance(entry, _PROGRESS) for entry in game.log(since=since)):
                return False
            since = game.log_mark
        return True
    return False
