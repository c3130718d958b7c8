"""Has some games of a series played and counted, on either engine."""

from collections.abc import Sequence
from typing import Any, cast

from cardrules_dsl.diagnostics import Diagnostic, RuleError, UsageError

from ..bots.kinds import is_plug_in
from ..bots.simple import SimpleBot
from ..engine.game import Game
from ..engine.log import log_since
from ..engine.machines import machine_for
from ..engine.program import Program
from ..runtime.entries import MOVE
from ..runtime.host import Trap
from ..runtime.state import BREADTH, LOG, QUESTION
from ..table.untimed import run
from .counting import sheet
from .counting.experiments import play_experiments
from .counting.games import GAMES_FOR_RIVALS, play_games
from .counting.moves import count_choice, count_rivals, look_at_table, read_log
from .counting.results import begin_game, end_game
from .counting.sheet import Counts, Notes, Plan
from .series import Series
from .sheets import blank_counts, blank_effects, plan_for, read_effects, read_rows, read_tally
from .tally import Fault, GameRow, Tally


def measure(series: Series, numbers: range, wants_rows: bool) -> tuple[Tally, list[GameRow]]:
    """Each lineup of decks has rules of its own, so its games are played together."""
    step = len(series.lineups)
    tally, rows = _measure(series, numbers[::step], wants_rows)
    for at in range(1, min(step, len(numbers))):
        more = _measure(series, numbers[at::step], wants_rows)
        tally.add(more[0])
        rows += more[1]
    return tally, sorted(rows)


def _measure(series: Series, numbers: range, wants_rows: bool) -> tuple[Tally, list[GameRow]]:
    program = series.program(numbers.start)
    plan, rows = plan_for(series, program, numbers.start), []
    if series.experiment:
        table, outcomes = blank_effects(program), [0] * len(sheet.OUTCOMES)
        faults = _experiment(series, program, table, outcomes, plan, numbers)
        tally = read_effects(program, table, outcomes)
    else:
        counts = blank_counts(series, program, len(numbers))
        faults = (_play_whole_games if series.is_quick else _play_move_by_move)(series, program, counts, plan, numbers)
        tally = read_tally(series, program, counts, plan, numbers)
        rows = read_rows(counts, numbers) if wants_rows else []
    for fault in faults:
        tally.note_fault(fault)
    return tally, rows


def _seatings(series: Series, program: Program) -> tuple[tuple[Any, ...], ...]:
    """Those of the games in turn, as `Series.seating` gives them."""
    bots = tuple(cast(SimpleBot, bot).lowered_for(program) for bot in series.seated(0))
    return tuple(bots[-turn:] + bots[:-turn] for turn in range(series.players))


def _play_whole_games(series: Series, program: Program, counts: Counts, plan: Plan, numbers: range) -> list[Fault]:
    machine = machine_for(program, series.engine, [play_games])
    seatings, seeds = _seatings(series, program), series.game_seeds(numbers)
    faults: list[Fault] = []
    known: dict[tuple[int, int], Diagnostic] = {}
    while counts[sheet.NOW][sheet.PLAYED_SO_FAR] < len(numbers):
        try:
            machine.call(play_games, counts, plan, seatings, seeds)
        except Trap as trap:
            number = numbers[counts[sheet.NOW][sheet.PLAYED_SO_FAR]]
            if (place := (trap.code, trap.site)) not in known:
                known[place] = _explained(series, number, program.error(trap).diagnostics[0])
            faults.append(Fault(number, known[place]))
            end_game(0, counts, plan, (), sheet.FAULT)
    return faults


def _experiment(
    series: Series, program: Program, table: list[int], outcomes: list[int], plan: Plan, numbers: range
) -> list[Fault]:
    """A swap can make a position that the rules never could, so a fault after one is not theirs."""
    assert series.experiment
    if series.experiment.swaps and not plan[sheet.SWAPS]:  # these decks hold none of the cards
        outcomes[sheet.CUT_OFF] = len(numbers)
    machine = machine_for(program, series.engine, [play_experiments])
    seatings, seeds = _seatings(series, program), series.game_seeds(numbers)
    faults = []
    while sum(outcomes) < len(numbers):
        try:
            machine.call(play_experiments, table, outcomes, plan, seatings, seeds)
        except Trap as trap:
            faults.append(Fault(numbers[sum(outcomes)], program.error(trap).diagnostics[0]))
            outcomes[sheet.FAULT] += 1
    return [] if series.experiment.swaps else faults


def _explained(series: Series, number: int, found: Diagnostic) -> Diagnostic:
    """Only the game itself can say why nobody can move."""
    if found.code == "stuck":
        try:
            run(series.start(number), series.seated(number), series.max_moves)
        except RuleError as error:
            return error.diagnostics[0]
    return found


def _play_move_by_move(series: Series, program: Program, counts: Counts, plan: Plan, numbers: range) -> list[Fault]:
    """For bots that need a whole `Game` to look at."""
    faults = []
    for number in numbers:
        bots = series.seated(number)
        for bot in () if any(map(is_plug_in, series.bots)) else bots:  # a plug-in is no reason for slow play-outs
            if hasattr(bot, "engine"):
                bot.engine = series.engine
        begin_game(counts, series.players)
        try:
            game = series.start(number, traced=True)
            watch = _Watch(game, counts, plan, number // len(series.lineups))
            run(game, bots, series.max_moves, watch.on_move)
            end_game(game.state, counts, plan, watch.notes, sheet.FINISHED if game.over else sheet.CUT_OFF)
        except UsageError:
            raise
        except (RuleError, Trap) as error:
            found = program.error(error) if isinstance(error, Trap) else error
            faults.append(Fault(number, found.diagnostics[0]))
            end_game(0, counts, plan, (), sheet.FAULT)
    return faults


class _Watch:
    """Counts each move of a `Game` as `play_games` would."""

    def __init__(self, game: Game, counts: Counts, plan: Plan, number: int) -> None:
        self.notes: Notes = ([], [])
        self._game, self._counts, self._plan, self._number = game, counts, plan, number
        self._read: Any = 0
        self._read_on(-1)

    def on_move(self, seat: int, _move: object) -> None:
        offers, question, s = self._offers, self._question, self._game.state
        if self._number < GAMES_FOR_RIVALS:
            count_rivals(offers, self._counts, seat)
        self._read_on(seat)
        if count_choice(offers, self._counts, self._plan, seat, s[BREADTH], question):
            look_at_table(s, self._counts, self.notes)

    def _read_on(self, seat: int) -> None:
        """The game keeps its log, so the new entries are copied into a chain of their own."""
        game, action = self._game, 0
        newest: Sequence[Any] | int = 0
        for entry in log_since(game.state[LOG], self._read):
            newest, action = (newest, *entry[1:]), entry[4] if entry[1] == MOVE else action
        read_log(newest, self._counts, self._plan, self.notes, seat, action)
        self._read, self._question = game.state[LOG], game.state[QUESTION]
        self._offers = game.menus, game.must_move, game.to_move
