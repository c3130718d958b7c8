"""Plays one game and counts what happens in it."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from cardrules_dsl.diagnostics import RuleError, UsageError

from ..compile.state import ASK, LOG, QUESTION, SETTLE, TRACE
from ..engine.game import Game
from ..engine.moves import Move
from ..table import run
from .series import Series
from .tally import BLOCKS, CHOICE_SECONDS, DEAL_SECONDS, FORCED_SECONDS, STAGES, WIN, Fault, GameRow, Outcome, Tally

_TIED = -1
_GAMES_SEARCHED_FOR_DILEMMAS = 30  # looking at every offer is slow, and a dilemma that matters soon shows


def play_game(series: Series, number: int, tally: Tally) -> GameRow:
    bots = series.seating(number)
    watch = None
    outcome: Outcome
    try:
        game = series.rules.start(series.players, series.game_seed(number), traced=True)
        watch = _Watch(game, tally.dilemmas if number < _GAMES_SEARCHED_FOR_DILEMMAS else None)
        run(game, bots, series.max_moves, watch.on_move)
        outcome = "finished" if game.over else "cut-off"
    except UsageError:
        raise
    except RuleError as error:
        tally.note_fault(Fault(number, error.diagnostics[0]))
        outcome = "fault"
    tally.outcomes[outcome] += 1
    model = series.rules.model
    paths = [rule.path for rule in (*model.moves.values(), *model.triggers, *model.scoring, *model.endings)]
    if not tally.columns:
        names = ["games", "finished", "cut-off", "fault", "moves", "choices", "length", "turns", "rounds", "seconds"]
        names += ["lead-changes", "halfway-leads", "halfway-wins", "shared", "no-winner", "score"]
        names += [f"seat.{seat}" for seat in range(series.players)] + [f"bot.{kind}" for kind in sorted(set(bots))]
        names += [f"{what}.{path}" for path in paths for what in ("uses", "games")]
        tally.columns = {name: at for at, name in enumerate(names)}
    block = tally.blocks.setdefault(number % BLOCKS, [0] * len(tally.columns))

    def add(column: str, amount: int = 1) -> None:
        block[tally.columns[column]] += amount

    add("games")
    add(outcome)
    if watch is None:
        return GameRow(number, outcome, 0, 0, 0, [], [])

    moves = _count_choices(watch.choices, tally)
    races, turns, uses = _count_rules(game)
    add("moves", moves)
    add("choices", sum(watch.choices))
    for path in paths:
        add(f"uses.{path}", uses[path])
        add(f"games.{path}", uses[path] > 0)
        tally.rule_squares[path] += uses[path] ** 2
    winners = game.winners if outcome == "finished" else []
    wins = {seat: WIN // len(winners) for seat in winners}
    leaders = [seat for seat in watch.leaders if seat != _TIED]
    # Coming from behind to win is a change too.
    overtaken = bool(leaders and winners and leaders[-1] not in winners)
    changes = sum(before != after for before, after in pairwise(leaders)) + overtaken
    if outcome == "cut-off":
        tally.note_cut_off(number)
    elif outcome == "finished":
        seconds = watch.seconds + DEAL_SECONDS * game.round
        tally.winners[sum(1 << seat for seat in winners)] += 1
        tally.seconds[seconds] += 1
        tally.scores[max(game.scores)] += 1
        halfway = watch.leaders[len(watch.leaders) // 2] if watch.leaders else _TIED
        sums = {"length": moves, "turns": turns, "rounds": game.round, "seconds": seconds, "lead-changes": changes}
        sums |= {"halfway-leads": halfway != _TIED, "halfway-wins": wins.get(halfway, 0), "score": max(game.scores)}
        for column, amount in (sums | {"shared": len(winners) > 1, "no-winner": not winners}).items():
            add(column, amount)
        tally.lengths[moves] += 1
        tally.turns[turns] += 1
        tally.rounds[game.round] += 1
        tally.lead_changes[changes] += 1
        tally.led += bool(leaders)
        first_half = watch.leaders[: (len(watch.leaders) + 1) // 2]
        tally.lead_held += not changes and any(seat != _TIED for seat in first_half)
        for seat, share in wins.items():
            add(f"seat.{seat}", share)
            add(f"bot.{bots[seat]}", share)
        _count_stages(watch.leaders, wins, tally)
        _count_races(game, races, wins, tally)
    return GameRow(number, outcome, moves, game.round, changes, winners, game.scores)


class _Watch:
    """`on_move` runs for every move of every game, so it does as little as it can."""

    def __init__(self, game: Game, dilemmas: set[frozenset[str]] | None) -> None:
        self._game = game
        self._dilemmas = dilemmas
        self._offers, self._must_move, self._question = game.offers, game.must_move, game.state[QUESTION]
        self._seats = range(game.players)
        self._until_look = game.players
        self.seconds = 0
        self.choices: list[int] = []
        self.leaders: list[int] = []

    def on_move(self, seat: int, _move: Move) -> None:
        game, offered, may_decline = self._game, self._offers[seat], seat not in self._must_move
        was_last_answer = self._question and len(self._must_move) == 1
        if was_last_answer or not self._question:
            quick = len(offered) + may_decline == 1
            self.seconds += FORCED_SECONDS if quick else CHOICE_SECONDS
        self._offers, self._must_move, self._question = game.offers, game.must_move, game.state[QUESTION]
        self.choices.append(len(offered) + may_decline)
        if self._dilemmas is not None:
            kinds = frozenset([move.rule for move in offered] + [""] * may_decline)
            if len(kinds) > 1:
                self._dilemmas.add(kinds)
        # Once round the table, so that merely having moved sooner does not count as leading.
        # A move and the answers that it asks for are one step of the way.
        self._until_look -= bool(was_last_answer or not self._question)
        if not self._until_look and not game.over:
            self._until_look = len(self._seats)
            self.leaders.append(self._leader())

    def _leader(self) -> int:
        standings = [*map(self._game.standing, self._seats)]
        best = max(standings)
        return standings.index(best) if standings.count(best) == 1 else _TIED


def _count_choices(choices: list[int], tally: Tally) -> int:
    moves, total = len(choices), sum(choices)
    tally.choices.update(choices)
    products = tally.choice_products
    products["cc"] += total * total
    products["cm"] += total * moves
    products["mm"] += moves * moves
    return moves


def _count_rules(game: Game) -> tuple[list[Any], int, Counter[str]]:
    """Also gives the log's settled questions, newest first, and the number of turns."""
    ran: list[str] = []
    settled, asked = [], 0
    entry = game.state[LOG]
    while entry:
        kind = entry[1]
        if kind == TRACE:
            ran.append(entry[2].path)
        elif kind == SETTLE:
            settled.append(entry)
        elif kind == ASK:
            asked += 1
        entry = entry[0]
    return settled, game.opening - asked - len(settled) - game.over, Counter(ran)


def _count_stages(leaders: list[int], wins: Mapping[int, int], tally: Tally) -> None:
    for stage in range(1, STAGES if leaders else 0):
        leader = leaders[len(leaders) * stage // STAGES]
        if leader != _TIED:
            tally.stage_leaders[stage] += 1
            tally.stage_wins[stage] += wins.get(leader, 0)


def _count_races(game: Game, settled: list[Any], wins: Mapping[int, int], tally: Tally) -> None:
    """Between equal bots chance picks the quickest, so this is an experiment on what being quickest is worth."""
    questions = enumerate(game.rules.model.questions.values(), 1)
    races = {number: question for number, question in questions if question.silence}
    for _, _, number, answers in reversed(settled):
        if not races:
            return
        if question := races.get(number):
            runners = [seat for seat, action in answers if action[1].rule != question.silence]
            if len(runners) > 1:
                tally.races[question.name, wins.get(runners[0], 0), wins.get(runners[1], 0)] += 1
                del races[number]
