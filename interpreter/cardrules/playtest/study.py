"""A playtest of one variant: the games that were asked for, then trials of one odd bot against the others."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardrules_dsl.diagnostics import Diagnostic

from ..bots.kinds import DEFAULT_KIND
from ..engine.rules import Rules
from .figures import Figures, Trial
from .running.runner import OnRow, Runner
from .series import Series
from .tally import Tally
from .variants import Variant

# Trials are sized by moves, never by time, so that they are the same on every machine.
_STUBBORN_MOVES = 50_000  # for all of them together, or a fifth of the main run if that is more
_STUBBORN_GAMES = 20, 1_000
_MOST_STUBBORN_BOTS = 16
_HINTED_MOVES = 50_000
_HINTED_GAMES = 40, 400
_SEARCH_PLAY_OUTS = 12_000
_SEARCH_BUDGETS = 200, 100, 50, 20, 10  # play-outs for one decision
_SEARCH_GAMES = 16, 200
_RACE_EFFORT = 1 / 8  # the search bot hurries in a race


class FaultReport(NamedTuple):
    diagnostic: Diagnostic
    games: int
    command: str  # replays the first of them


@dataclass
class Study:
    variant: Variant
    main: Figures
    stubborn: list[Trial] = field(default_factory=list)
    skill: list[Trial] = field(default_factory=list)

    @property
    def label(self) -> str:
        return self.variant.label

    @property
    def faults(self) -> list[FaultReport]:
        """Each place at fault once, whether the main games or a trial came upon it."""
        reports: dict[object, FaultReport] = {}
        for played in (self.main, *self.stubborn, *self.skill):
            for place, fault in sorted(played.tally.faults.items(), key=lambda item: item[1].first_game):
                command = self.variant.replay_command(played.series, fault.first_game)
                diagnostic = _with_full_path(fault.diagnostic, played.series.rules)
                reports.setdefault(place, FaultReport(diagnostic, fault.games, command))
        return list(reports.values())

    @property
    def cut_off_command(self) -> str | None:
        number = self.main.tally.first_cut_off
        return None if number is None else self.variant.replay_command(self.main.series, number)


def _with_full_path(diagnostic: Diagnostic, rules: Rules) -> Diagnostic:
    """A worker knows a file only by its name."""
    span = diagnostic.span
    sources = [file.source for file in (*rules.merged.lineage, *rules.merged.overlays)]
    sources += [change.span.source for change in rules.merged.changes]
    source = next((source for source in sources if source.text == span.source.text), span.source)
    return replace(diagnostic, span=span._replace(source=source))


def begin_study(runner: Runner, variant: Variant, series: Series, on_row: OnRow | None = None) -> Study:
    return Study(variant, Figures(runner.play(series, variant.label, on_row)))


def try_stubborn_bots(runner: Runner, study: Study, games: int | None) -> None:
    """With no number of games given, they are tried only in a study of the default bots."""
    series, tally = study.main.series, study.main.tally
    kinds = _stubborn_kinds(tally, series.rules.model.moves)
    if games is None and kinds and set(series.bots) == {DEFAULT_KIND}:
        budget = max(_STUBBORN_MOVES, tally.moves // 5) // len(kinds)
        games = min(series.games, _games_within(budget, tally, *_STUBBORN_GAMES))
    study.stubborn = _trials(runner, study, [(kind, DEFAULT_KIND, games or 0) for kind in kinds])


def try_skill(runner: Runner, study: Study, games: int | None) -> None:
    """The hinted bot goes first, and shows how many decisions the search bot will have to afford."""
    most = study.main.series.games
    hinted = min(most, _games_within(_HINTED_MOVES, study.main.tally, *_HINTED_GAMES))
    study.skill = _trials(runner, study, [(DEFAULT_KIND, "random", 0 if games == 0 else max(hinted, games or 0))])
    if not study.skill:
        return
    affordable = int(_SEARCH_PLAY_OUTS / max(1.0, _decisions(study.skill[0])))
    least_games, most_games = _SEARCH_GAMES
    budget = next((each for each in _SEARCH_BUDGETS if each * 2 * least_games <= affordable), _SEARCH_BUDGETS[-1])
    games = games or min(most, most_games, max(least_games, affordable // budget))
    study.skill += _trials(runner, study, [(f"search:{budget}", "random", games)])


def _decisions(played: Figures) -> float:
    """How many one seat has to think about in a game."""
    tally, model = played.tally, played.series.rules.model
    answers = {name for question in model.questions.values() if question.silence for name in question.answers}
    free = tally.moves - tally.choices[1]
    racing = min(free, sum(played.rule_count(model.moves[name].path) for name in answers))
    return (free - racing * (1 - _RACE_EFFORT)) / (tally.games * played.series.players)


def _trials(runner: Runner, study: Study, plans: list[tuple[str, str, int]]) -> list[Trial]:
    series, tally = study.main.series, study.main.tally
    if series.players < 2 or not tally.finished:
        return []
    # An odd bot can keep a game from ever ending.
    max_moves = min(series.max_moves, 1_000 + 10 * round(study.main.length.value))
    trials = []
    for kind, rivals, games in plans:
        if games and not runner.stopped:
            bots = (kind, *[rivals] * (series.players - 1))
            games += -games % series.players  # as often in each seat
            trial = replace(series, bots=bots, games=games, max_moves=max_moves)
            trials.append(Trial(runner.play(trial, f"{kind} against {rivals}")))
    return [trial for trial in trials if trial.tally.games]


def _games_within(moves: int, tally: Tally, least: int, most: int) -> int:
    return max(least, min(most, moves * tally.games // max(1, tally.moves)))


def _stubborn_kinds(tally: Tally, moves: Iterable[str]) -> list[str]:
    """Only a move that was ever one choice among others can be favoured or shunned."""
    kinds = []
    for move in moves:
        others = {other for dilemma in tally.dilemmas if move in dilemma for other in dilemma} - {move}
        if not others:
            continue
        kinds.append(f"always-{move}")
        # Of two moves that only ever meet each other, never making one is always making the other.
        pair = {move, *others}
        if len(pair) > 2 or "" in pair or any(dilemma != pair for dilemma in tally.dilemmas if dilemma & pair):
            kinds.append(f"never-{move}")
    return kinds[:_MOST_STUBBORN_BOTS]
