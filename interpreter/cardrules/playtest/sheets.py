"""Between a series and the plain lists of `counting/sheet.py`: the plan that goes in, and the counts that come out."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress
from operator import mul

from cardrules_dsl.model import Model, Move, Rule, Trigger
from cardrules_dsl.tree import CARD, CARDS
from cardrules_dsl.visibility import Visibility

from ..engine.program import Program
from ..runtime.state import BLANK, LEADERS
from .counting import sheet
from .counting.sheet import Counts, Plan
from .series import Series
from .tally import BLOCKS, CHANCES, STAGES, GameRow, Outcome, Tally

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
_OF_A_CHANCE = {sheet.TRIES: "tries", sheet.LIFT: "lift", sheet.LIFT_SQUARES: "squares", sheet.LUCK: "luck"}
_CARD_COLUMNS = {sheet.DRAWN: "drawn", sheet.PLAYED: "played", sheet.BOUGHT: "bought"} | {
    first + at: f"{chance}.{name}"
    for chance, first in zip(CHANCES, (sheet.DEALT, sheet.PICKED, sheet.TAKEN), strict=True)
    for at, name in _OF_A_CHANCE.items()
}
_RACE_COLUMNS = {sheet.RUNS: "runs", sheet.QUICKEST_WINS: "quickest-wins", sheet.SECOND_WINS: "second-wins"}
_RACE_COLUMNS |= {sheet.QUICKEST_AHEAD: "quickest-ahead", sheet.SECOND_AHEAD: "second-ahead"}


def counted_rules(model: Model) -> list[Rule]:
    return [*model.moves.values(), *model.triggers, *model.scoring, *model.endings]


def _is_aftermath(rule: Rule) -> bool:
    return isinstance(rule, Trigger) and all(it.kind in ("starts", "ends", "phase", "settled") for it in rule.moments)


def _card_choices(move: Move) -> tuple[tuple[int, bool], ...]:
    types = enumerate((choice.local.type for choice in move.choices), 2)
    return tuple((at, kind == CARDS) for at, kind in types if kind in (CARD, CARDS))


def _places(names: Sequence[str]) -> dict[str, int]:
    return {name: at for at, name in enumerate(dict.fromkeys(names))}


def plan_for(series: Series, program: Program, first: int) -> Plan:
    model, zones, moves = program.model, program.layout.zones, program.folded.moves
    sites = {program.site(rule, rule.span): at for at, rule in enumerate(counted_rules(model))}
    owners = {slot: sheet.STOCK for slot, spot in zones.items() if spot.place.visible is Visibility.NOBODY}
    owners |= {slot: spot.owner for slot, spot in zones.items() if spot.place.each_player}
    kinds, bots, numbers = _places(program.deck.ids[1:]), _places(series.bots), _places([it.name for it in moves])
    teams = max(program.rules[BLANK][LEADERS]) + 1 if model.teams else 0
    has_no_hands = not any(spot.place.each_player for spot in zones.values())
    buys_by_choice = has_no_hands and (teams or series.players) > 1 and any(map(_card_choices, moves))
    plan = {
        sheet.FIRST_GAME: first,
        sheet.MAX_MOVES: series.max_moves,
        sheet.TEAMS: teams,
        sheet.BOT_KINDS: tuple(bots[kind] for kind in series.bots),
        sheet.RULE_OF_SITE: tuple(sites.get(site, -1) for site in range(max(sites) + 1)),
        sheet.OWNERS: tuple(owners.get(slot, sheet.SHARED) for slot in range(program.layout.places_end)),
        sheet.COUNTS_TURN_UPS: has_no_hands and not buys_by_choice,
        sheet.KINDS: (0, *(kinds[card] for card in program.deck.ids[1:])),
        sheet.CARD_CHOICES: tuple(map(_card_choices, moves)),
        sheet.SILENCES: (-1, *(numbers.get(question.silence or "", -1) for question in program.folded.questions)),
        sheet.BUYING: tuple(move.name in series.random_picks for move in moves) if series.random_picks else (),
        sheet.IS_AFTERMATH: tuple(map(_is_aftermath, counted_rules(model))),
        sheet.BUYS_BY_CHOICE: buys_by_choice,
    }
    return tuple(plan[at] for at in range(len(plan)))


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
        sheet.CARDS: len(_places(program.deck.ids[1:])) * sheet.CARD,
        sheet.PURCHASES: moves,
        sheet.LEADS: 2 * STAGES,
        sheet.RACES: (len(program.folded.questions) + 1) * sheet.RACE,
    }
    return tuple([0] * sizes[at] for at in range(len(sizes)))


def read_tally(series: Series, program: Program, counts: Counts, plan: Plan) -> Tally:
    now, moves, columns = counts[sheet.NOW], [move.name for move in program.folded.moves], _block_columns(series)
    tally = Tally(teams=plan[sheet.TEAMS], led=now[sheet.LED], lead_held=now[sheet.LEAD_HELD])
    tally.columns, sums = {name: at for at, name in enumerate(columns)}, counts[sheet.BLOCKS]
    for number, at in enumerate(range(0, len(sums), len(columns)), plan[sheet.FIRST_GAME]):
        tally.blocks[number % BLOCKS] = sums[at : at + len(columns)]
    _read_games(tally, counts[sheet.ROWS], sheet.ROW + series.players, plan[sheet.FIRST_GAME])
    tally.choices.update({choices: times for choices, times in enumerate(counts[sheet.BREADTHS]) if times})
    paths = [rule.path for rule in counted_rules(program.model)]
    tally.rule_squares.update(dict(zip(paths, counts[sheet.SQUARES], strict=True)))
    tally.purchases.update(dict(zip(moves, counts[sheet.PURCHASES], strict=True)))
    tally.stage_leaders.update(dict(enumerate(counts[sheet.LEADS][::2])))
    tally.stage_wins.update(dict(enumerate(counts[sheet.LEADS][1::2])))
    tally.cards = _by_name(counts[sheet.CARDS], _CARD_COLUMNS, list(_places(program.deck.ids[1:])))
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


def _read_games(tally: Tally, rows: list[int], width: int, first: int) -> None:
    outcomes, moves, choices = (rows[at::width] for at in (sheet.OUTCOME, sheet.MOVES, sheet.CHOICES))
    tally.outcomes.update({_OUTCOMES[outcome]: games for outcome, games in Counter(outcomes).items()})
    if sheet.CUT_OFF in outcomes:
        tally.note_cut_off(first + outcomes.index(sheet.CUT_OFF))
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
