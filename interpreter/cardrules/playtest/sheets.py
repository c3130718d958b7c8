"""Between a series and the plain lists of `counting/sheet.py`: the plan that goes in, and the counts that come out."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress
from operator import mul
from typing import Any

from cardrules_dsl.model import Model, Move, Rule, Trigger
from cardrules_dsl.operations import Action
from cardrules_dsl.tree import CARD, CARDS, Do, ZoneAt, walk
from cardrules_dsl.visibility import Visibility

from ..engine.program import Program
from ..runtime.state import BLANK, LEADERS
from .counting import sheet
from .counting.sheet import Counts, Plan
from .series import Experiment, Series, kinds_in
from .tally import BLOCKS, STAGES, UNIT, WAYS, GameRow, Outcome, Tally

_BREADTHS = 512  # the last stands for any more
_OUTCOMES: dict[int, Outcome] = {sheet.FINISHED: "finished", sheet.CUT_OFF: "cut-off", sheet.FAULT: "fault"}
_BLOCK_COLUMNS: dict[int, str] = {
    **_OUTCOMES,
    sheet.ALL_GAMES: "games",
    sheet.ALL_MOVES: "moves",
    sheet.ALL_CHOICES: "choices",
    sheet.SUM_LENGTH: "length",
    sheet.SUM_ROUNDS: "rounds",
    sheet.SUM_TURNS: "turns",
    sheet.SUM_SECONDS: "seconds",
    sheet.SUM_LEAD_CHANGES: "lead-changes",
    sheet.SUM_SCORE: "score",
    sheet.HALFWAY_LEADS: "halfway-leads",
    sheet.HALFWAY_WINS: "halfway-wins",
    sheet.SHARED_WINS: "shared",
    sheet.NO_WINNER: "no-winner",
}
_CARD_COLUMNS = {sheet.DRAWN: "drawn", sheet.PLAYED: "played", sheet.BOUGHT: "bought", sheet.FROM_STOCK: "dealt"}
_OF_A_WAY = {sheet.TRIES: "tries", sheet.LIFT: "lift", sheet.LIFT_SQUARES: "squares"}
_OF_A_WAY |= {sheet.GOT: "got", sheet.KEPT: "kept"}
_EFFECT_COLUMNS = {
    **{at * sheet.EFFECT + column: f"{way}.{it}" for at, way in enumerate(WAYS) for column, it in _OF_A_WAY.items()},
    **{sheet.FOR_SALE: "for-sale", sheet.GAINED: "gained", sheet.PLAYABLE: "playable", sheet.SPENT: "spent"},
}
_RACE_COLUMNS = {sheet.RUNS: "runs", sheet.QUICKEST_WINS: "quickest-wins", sheet.SECOND_WINS: "second-wins"}
_RACE_COLUMNS |= {sheet.QUICKEST_AHEAD: "quickest-ahead", sheet.SECOND_AHEAD: "second-ahead"}


def counted_rules(model: Model) -> list[Rule]:
    return [*(it for it in model.moves.values() if not it.implicit), *model.triggers, *model.scoring, *model.endings]


def _is_aftermath(rule: Rule) -> bool:
    return isinstance(rule, Trigger) and all(it.kind in ("starts", "ends", "phase", "settled") for it in rule.moments)


def _card_choices(move: Move) -> tuple[tuple[int, bool], ...]:
    types = enumerate((choice.local.type for choice in move.choices), 2)
    return tuple((at, kind == CARDS) for at, kind in types if kind in (CARD, CARDS))


def _places(names: Sequence[str]) -> dict[str, int]:
    return {name: at for at, name in enumerate(dict.fromkeys(names))}


def plan_for(series: Series, program: Program, first: int) -> Plan:
    """`first` is the number of the batch's first game."""
    model, zones, moves = program.model, program.layout.zones, program.folded.moves
    sites = {program.site(rule, rule.span): at for at, rule in enumerate(counted_rules(model))}
    owners = {slot: sheet.STOCK for slot, spot in zones.items() if spot.place.visible is Visibility.NOBODY}
    owners |= {slot: spot.owner for slot, spot in zones.items() if spot.place.each_player}
    kinds, bots, numbers = _places(kinds_in(program)[1:]), _places(series.bots), _places([it.name for it in moves])
    teams = max(program.rules[BLANK][LEADERS]) + 1 if model.teams else 0
    has_no_hands = not any(spot.place.each_player for spot in zones.values())
    buys_by_choice = has_no_hands and (teams or series.players) > 1 and any(map(_card_choices, moves))
    plan = {
        sheet.FIRST_GAME: first // len(series.lineups),
        sheet.MAX_MOVES: series.max_moves,
        sheet.TEAMS: teams,
        sheet.BOT_KINDS: tuple(bots[kind] for kind in series.bots),
        sheet.RULE_OF_SITE: tuple(sites.get(site, -1) for site in range(max(sites) + 1)),
        sheet.OWNERS: tuple(owners.get(slot, sheet.SHARED) for slot in range(program.layout.places_end)),
        sheet.TURNING: sheet.DEALT if has_no_hands and not buys_by_choice else sheet.TURNED,
        sheet.KINDS: (0, *(kinds[card] for card in kinds_in(program)[1:])),
        sheet.CARD_CHOICES: tuple(map(_card_choices, moves)),
        sheet.SILENCES: (-1, *(numbers.get(question.silence or "", -1) for question in program.folded.questions)),
        sheet.IS_AFTERMATH: tuple(map(_is_aftermath, counted_rules(model))),
        sheet.BUYS_BY_CHOICE: buys_by_choice,
    }
    if series.experiment:
        plan |= _experiment_plan(series.experiment, program, kinds)
    return tuple(plan[at] for at in range(len(plan)))


def passed_zones(model: Model) -> set[str]:
    """Those that go round the table, as the hands of a draft do."""
    nodes = (node for sentence in model.sentences() for node in walk(sentence))
    passes = (node for node in nodes if isinstance(node, Do) and node.action is Action.ROTATE)
    return {zone.name for node in passes for zone in walk(node) if isinstance(zone, ZoneAt)}


def _experiment_plan(experiment: Experiment, program: Program, kinds: dict[str, int]) -> dict[int, Any]:
    zones, layout = program.model.zones, program.layout
    names = [layout.zones[slot].place.name if slot in layout.zones else "" for slot in range(layout.places_end)]
    hands = {name for name, zone in zones.items() if zone.visible.needs_owner} or set(zones)

    def by_seat(wanted: set[str]) -> tuple[tuple[int, ...], ...]:
        slots = [(slot, spot.owner) for slot, spot in layout.zones.items() if names[slot] in wanted]
        return tuple(tuple(slot for slot, owner in slots if owner in (seat, -1)) for seat in range(layout.players))

    return {
        sheet.SIDES: experiment.sides,
        sheet.EXPECTED: round(experiment.usual_share * UNIT),
        sheet.BUYING: tuple(move.name in experiment.buying for move in program.folded.moves),
        sheet.SWAPS: tuple(kinds[card] for card in experiment.swaps if card in kinds),
        sheet.MARKETS: tuple(name in experiment.markets for name in names),
        sheet.UNSEEN: tuple(name in zones and zones[name].visible is Visibility.NOBODY for name in names),
        sheet.PLACES: tuple(map(_places(names).get, names)),
        sheet.HANDS: by_seat(hands),
        sheet.DRAFTED: by_seat(passed_zones(program.model)),
    }


def blank_effects(program: Program) -> list[int]:
    return [0] * (len(_places(kinds_in(program)[1:])) * sheet.EFFECTS)


def read_effects(program: Program, table: list[int], outcomes: list[int]) -> Tally:
    ended = Counter({_OUTCOMES[outcome]: games for outcome, games in enumerate(outcomes) if games})
    return Tally(ended, cards=_by_name(table, _EFFECT_COLUMNS, list(_places(kinds_in(program)[1:]))))


def _block_columns(series: Series) -> list[str]:
    bots = [f"bot.{kind}" for kind in _places(series.bots)]
    return [
        *(_BLOCK_COLUMNS[at] for at in range(sheet.SEAT_WINS)),
        *(f"seat.{seat}" for seat in range(series.players)),
        *bots + [""] * (series.players - len(bots)),
        *(f"{what}.{rule.path}" for rule in counted_rules(series.rules.model) for what in ("uses", "games")),
    ]


def blank_counts(series: Series, program: Program, games: int) -> Counts:
    rules, moves = len(counted_rules(program.model)), len(program.folded.moves)
    sizes = {
        sheet.NOW: sheet.NOW_SIZE,
        sheet.USES: rules,
        sheet.ROWS: games * (sheet.ROW + series.players),
        sheet.BLOCKS: min(games, BLOCKS) * len(_block_columns(series)),
        sheet.SQUARES: rules,
        sheet.BREADTHS: _BREADTHS,
        sheet.RIVALS: moves,
        sheet.CARDS: len(_places(kinds_in(program)[1:])) * sheet.CARD,
        sheet.PURCHASES: moves,
        sheet.SALES: program.layout.places_end,
        sheet.LEADS: 2 * STAGES,
        sheet.RACES: (len(program.folded.questions) + 1) * sheet.RACE,
    }
    return tuple([0] * sizes[at] for at in range(len(sizes)))


def read_tally(series: Series, program: Program, counts: Counts, plan: Plan, numbers: range) -> Tally:
    now, moves, columns = counts[sheet.NOW], [move.name for move in program.folded.moves], _block_columns(series)
    tally = Tally(teams=plan[sheet.TEAMS], led=now[sheet.LED], lead_held=now[sheet.LEAD_HELD])
    tally.columns, sums = {name: at for at, name in enumerate(columns)}, counts[sheet.BLOCKS]
    for number, at in zip(numbers, range(0, len(sums), len(columns)), strict=False):
        tally.add_block(number % BLOCKS, sums[at : at + len(columns)])
    _read_games(tally, counts[sheet.ROWS], sheet.ROW + series.players, numbers)
    if lineup := series.lineup(numbers.start):
        apart = ["games", "finished", *(f"seat.{seat}" for seat in range(series.players))]
        tally.lineups.update({(lineup, column): tally.total(column) for column in apart})
    for slot, spot in program.layout.zones.items():
        tally.sales[spot.place.name] += counts[sheet.SALES][slot]
    tally.choices.update({choices: times for choices, times in enumerate(counts[sheet.BREADTHS]) if times})
    paths = [rule.path for rule in counted_rules(program.model)]
    tally.rule_squares.update(dict(zip(paths, counts[sheet.SQUARES], strict=True)))
    tally.purchases.update(dict(zip(moves, counts[sheet.PURCHASES], strict=True)))
    tally.stage_leaders.update(dict(enumerate(counts[sheet.LEADS][::2])))
    tally.stage_wins.update(dict(enumerate(counts[sheet.LEADS][1::2])))
    tally.cards = _by_name(counts[sheet.CARDS], _CARD_COLUMNS, list(_places(kinds_in(program)[1:])))
    tally.races = _by_name(counts[sheet.RACES], _RACE_COLUMNS, ["", *(it.name for it in program.folded.questions)])
    names = dict(enumerate(moves[: sheet.MOST_RIVALS])) | {sheet.MOST_RIVALS: ""}
    for move, rivals in zip(moves, counts[sheet.RIVALS], strict=True):
        tally.dilemmas.update((move, other) for bit, other in names.items() if rivals >> bit & 1 and other != move)
    return tally


def _by_name(table: list[int], columns: dict[int, str], names: Sequence[str]) -> Counter[tuple[str, str]]:
    by_column = ((column, table[at :: len(columns)]) for at, column in columns.items())
    return Counter(
        {(column, name): n for column, found in by_column for name, n in zip(names, found, strict=True) if n}
    )


def _read_games(tally: Tally, rows: list[int], width: int, numbers: range) -> None:
    outcomes, moves, choices = (rows[at::width] for at in (sheet.OUTCOME, sheet.MOVES, sheet.CHOICES))
    tally.outcomes.update({_OUTCOMES[outcome]: games for outcome, games in Counter(outcomes).items()})
    if sheet.CUT_OFF in outcomes:
        tally.note_cut_off(numbers[outcomes.index(sheet.CUT_OFF)])
    for name, pair in {"cc": (choices, choices), "cm": (choices, moves), "mm": (moves, moves)}.items():
        tally.choice_products[name] = sum(map(mul, *pair))
    finished = [outcome == sheet.FINISHED for outcome in outcomes]
    histograms = {
        sheet.MOVES: tally.lengths,
        sheet.ROUNDS: tally.rounds,
        sheet.TURNS: tally.turns,
        sheet.SECONDS: tally.seconds,
        sheet.LEAD_CHANGES: tally.lead_changes,
        sheet.WINNING_SEATS: tally.winners,
        sheet.BEST_SCORE: tally.scores,
    }
    for column, histogram in histograms.items():
        histogram.update(compress(rows[column::width], finished))


def read_rows(counts: Counts, numbers: range) -> list[GameRow]:
    table, rows = counts[sheet.ROWS], []
    width = len(table) // len(numbers)
    for number, at in zip(numbers, range(0, len(table), width), strict=True):
        row = table[at : at + width]
        winners = [seat for seat in range(width - sheet.ROW) if row[sheet.WINNING_SEATS] >> seat & 1]
        scores = [] if row[sheet.OUTCOME] == sheet.FAULT else row[sheet.ROW :]
        figures = row[sheet.MOVES], row[sheet.ROUNDS], row[sheet.LEAD_CHANGES]
        rows.append(GameRow(number, _OUTCOMES[row[sheet.OUTCOME]], *figures, winners, scores))
    return rows
