"""A playtest of one variant: the games that were asked for, then trials of one odd bot against the others."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardrules_dsl.diagnostics import Diagnostic

from ..author.validate.screens import fault_on_screens
from ..bots.kinds import DEFAULT_KIND
from ..engine.rules import Rules
from .cards import Card, card_figures
from .figures import Figures, Trial
from .running.runner import OnRow, Result, Runner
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
_DEALT_MOVES, _BOUGHT_MOVES = 1_000_000, 2_000_000
_CARD_ERROR = 0.007  # at which an edge of five points stands out from a large deck
_FULL_RUN = 1_000  # fewer games are a quick look, which gets no more for its cards than it has
_MOST_CARD_GAMES = 50_000
_WATCHED_MOVES = 300  # of the first game, which is played again as a screen would show it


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
    other_bots: list[Trial] = field(default_factory=list)  # in every seat, where all play together
    card_trials: list[Result] = field(default_factory=list)
    screen_faults: list[FaultReport] = field(default_factory=list)  # in what only a screen works out

    @property
    def cards(self) -> list[Card]:
        together = Tally()
        for trial in self.card_trials:
            together.add(trial.tally)
        return card_figures(self.main.series, self.main.tally, together)

    @property
    def card_games(self) -> int:
        return sum(trial.tally.games for trial in self.card_trials)

    @property
    def label(self) -> str:
        return self.variant.label

    @property
    def faults(self) -> list[FaultReport]:
        """Each place at fault once, whether the main games or a trial came upon it."""
        reports: dict[object, FaultReport] = {}
        every: list[Figures | Result] = [self.main, *self.stubborn, *self.skill, *self.other_bots, *self.card_trials]
        for played in every:
            for place, fault in sorted(played.tally.faults.items(), key=lambda item: item[1].first_game):
                command = self.variant.replay_command(played.series, fault.first_game)
                if played.series.random_picks:  # no bot of `play` makes these moves
                    command = f"{self.variant.simulate_command(self.main.series)} --card-games {self.card_games}"
                diagnostic = _with_full_path(fault.diagnostic, played.series.rules)
                reports.setdefault(place, FaultReport(diagnostic, fault.games, command))
        return [*reports.values(), *self.screen_faults]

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
    study = Study(variant, Figures(runner.play(series, variant.label, on_row)))
    if study.main.tally.games and not study.main.tally.faults:
        watched = series if series.is_quick else replace(series, bots=(DEFAULT_KIND,) * series.players)
        game = series.rules.start(series.players, series.game_seed(0))
        if found := fault_on_screens(game, watched.seating(0), _WATCHED_MOVES):
            study.screen_faults.append(FaultReport(found, 1, variant.replay_command(watched, 0)))
    return study


def try_stubborn_bots(runner: Runner, study: Study, games: int | None) -> None:
    """With no number of games given, they are tried only in a study of the default bots."""
    series, tally = study.main.series, study.main.tally
    kinds = [] if study.main.cooperative else _stubborn_kinds(tally, series.rules.model.moves)
    if games is None and kinds and set(series.bots) == {DEFAULT_KIND}:
        budget = max(_STUBBORN_MOVES, tally.moves // 5) // len(kinds)
        games = min(series.games, _games_within(budget, tally, *_STUBBORN_GAMES))
    study.stubborn = _trials(runner, study, [(kind, DEFAULT_KIND, games or 0) for kind in kinds])


def try_cards(runner: Runner, study: Study, games: int | None, title: str = "cards") -> None:
    """More games, to measure the cards. With no number given, as many as it takes, if the bots are quick ones."""
    main, series = study.main, study.main.series
    if not main.tally.finished or games == 0 or not (games or series.is_quick):
        return
    picks = _buying_moves(main) if series.is_quick else ()
    more = replace(series, random_picks=picks, max_moves=_odd_bots_moves(main))

    def play(games: int) -> None:
        if games > 0 and not runner.stopped:
            study.card_trials.append(runner.play(more.afresh(1 + len(study.card_trials), games), title))

    most = _games_within(_BOUGHT_MOVES if picks else _DEALT_MOVES, main.tally, 0, _MOST_CARD_GAMES)
    play(games - study.card_games if games else min(most, series.games) if picks else 0)
    if not games and series.games >= _FULL_RUN and (picks or not main.cooperative):
        played, cards = study.card_games or series.games, study.cards
        error = max((card.change.error * card.held for card in cards if card.change), default=0.0)
        enough = most if any(card.is_scarce for card in cards) else round(played * (error / _CARD_ERROR) ** 2)
        play(min(most, enough) - played)


def _buying_moves(main: Figures) -> tuple[str, ...]:
    """Those that mostly take a card that is on offer, and then those that no bot has made, since they might."""
    made = {name: main.rule_count(move.path) for name, move in main.series.rules.model.moves.items()}
    buying = [name for name, times in made.items() if main.tally.purchases[name] * 2 > times]
    if not buying or _all_are_dealt(main):
        return ()
    return (*buying, *(name for name, times in made.items() if not times))


def _all_are_dealt(main: Figures) -> bool:
    """Then the luck of the deal is enough, and the bots can be left alone."""
    cards = main.tally.cards
    return all(cards["dealt.tries", card] * 4 >= cards["bought", card] for card in main.series.rules.deck.ids)


def _odd_bots_moves(main: Figures) -> int:
    """An odd bot can keep a game from ever ending."""
    return min(main.series.max_moves, 1_000 + 10 * round(main.length.value))


def try_skill(runner: Runner, study: Study, games: int | None) -> None:
    """The hinted bot goes first, and shows how many decisions the search bot will have to afford."""
    most = study.main.series.games
    hinted = min(most, _games_within(_HINTED_MOVES, study.main.tally, *_HINTED_GAMES))
    hinted = 0 if games == 0 else max(hinted, games or 0)
    if study.main.cooperative:
        others = [kind for kind in (DEFAULT_KIND, "random") if {kind} != set(study.main.series.bots)]
        study.other_bots = _trials(runner, study, [(kind, kind, hinted) for kind in others])
        return
    study.skill = _trials(runner, study, [(DEFAULT_KIND, "random", hinted)])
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
    if not tally.finished:
        return []
    max_moves = _odd_bots_moves(study.main)
    trials = []
    for kind, rivals, games in plans:
        if games and not runner.stopped:
            bots = (kind, *[rivals] * (series.players - 1))
            games += -games % series.players  # as often in each seat
            trial = replace(series, bots=bots, games=games, max_moves=max_moves)
            trials.append(Trial(runner.play(trial, kind if kind == rivals else f"{kind} against {rivals}")))
    return [trial for trial in trials if trial.tally.games]


def _games_within(moves: int, tally: Tally, least: int, most: int) -> int:
    return max(least, min(most, moves * tally.games // max(1, tally.moves)))


def _stubborn_kinds(tally: Tally, moves: Iterable[str]) -> list[str]:
    """Only a move that was ever one choice among others can be favoured or shunned."""
    rivals = {move: {other for one, other in tally.dilemmas if one == move} for move in moves}
    kinds = []
    for move, others in rivals.items():
        if others:
            kinds.append(f"always-{move}")
        # Of two moves that only ever meet each other, never making one is always making the other.
        if len(others) > 1 or any(rivals.get(other) != {move} for other in others):
            kinds.append(f"never-{move}")
    return kinds[:_MOST_STUBBORN_BOTS]
