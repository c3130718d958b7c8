"""A playtest of one variant: the games that were asked for, then trials of one odd bot against the others."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardrules_dsl.diagnostics import Diagnostic
from cardrules_dsl.model import Move

from ..author.validate.screens import fault_on_screens
from ..bots.kinds import is_plug_in
from ..engine.rules import Rules
from .cards import ENOUGH_TRIES, Card, card_figures
from .figures import Figures, Trial
from .running.runner import OnRow, Result, Runner
from .series import FULL_RUN, Experiment, Series
from .tally import Tally
from .variants import Variant

# Trials are sized by moves, never by time, so that they are the same on every machine.
_STUBBORN_MOVES = 50_000  # for all of them together, or a fifth of the main run if that is more
_STUBBORN_GAMES = 20, 1_000
_MOST_STUBBORN_BOTS = 16
_WEAKER = {"hinted": "easy", "normal": "easy", "search": "learned", "hard": "learned"}
_WEAKER_MOVES = 300_000  # or a fifth of the main run
_WEAKER_GAMES = 200, 20_000
_ENOUGH_FOR_WEAKER = 100
_HINTED_MOVES = 50_000
_HINTED_GAMES = 40, 400
_SEARCH_PLAY_OUTS = 12_000
_SEARCH_BUDGETS = 200, 100, 50, 20, 10  # play-outs for one decision
_SEARCH_GAMES = 16, 200
_RACE_EFFORT = 1 / 8  # the search bot hurries in a race
_CARD_MOVES = 1_500_000
_FIRST_SWAPS = 60  # for each card, to see whether anybody ever holds it
_CARD_ERROR = 0.007  # at which an edge of five points stands out from a large deck
_FIRST_CARD_GAMES = 1_000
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
    weaker: Figures | None = None  # the same games between weaker players
    card_trials: list[Result] = field(default_factory=list)
    screen_faults: list[FaultReport] = field(default_factory=list)  # in what only a screen works out

    @property
    def cards(self) -> list[Card]:
        together = Tally()
        for trial in self.card_trials:
            together.add(trial.tally)
        return card_figures(self.main, together)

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
        every += filter(None, [self.weaker])
        for played in every:
            for place, fault in sorted(played.tally.faults.items(), key=lambda item: item[1].first_game):
                command = self.variant.replay_command(played.series, fault.first_game)
                if played.series.experiment:  # no bot of `play` makes these moves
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
        watched = (
            series if series.is_quick and not series.effort else replace(series, bots=("hinted",) * series.players)
        )
        if found := fault_on_screens(series.start(0), watched.seating(0), _WATCHED_MOVES):
            study.screen_faults.append(FaultReport(found, 1, variant.replay_command(watched, 0)))
    return study


def try_stubborn_bots(runner: Runner, study: Study, games: int | None) -> None:
    """With no number of games given, they are tried only in a study of the default bots."""
    series, tally = study.main.series, study.main.tally
    kinds = [] if study.main.cooperative else _stubborn_kinds(tally, series.rules.model.moves.values())
    if games is None and kinds and set(series.bots) == {series.usual_bot}:
        budget = max(_STUBBORN_MOVES, tally.moves // 5) // len(kinds)
        games = min(series.games, _games_within(budget, tally, *_STUBBORN_GAMES))
    study.stubborn = _trials(runner, study, [(kind, series.usual_bot, games or 0) for kind in kinds])


def try_weaker_players(runner: Runner, study: Study) -> None:
    """A figure that moves when the players get worse may move again with better ones."""
    main, series = study.main, study.main.series
    name, colon, effort = series.bots[0].partition(":")
    kind = f"learned-careless{colon}{effort}" if name == "learned" else _WEAKER.get(name)
    if kind and not series.rotates and main.tally.finished >= _ENOUGH_FOR_WEAKER and not main.plays_blindly:
        games = min(series.games, _games_within(max(_WEAKER_MOVES, main.tally.moves // 5), main.tally, *_WEAKER_GAMES))
        weaker = replace(series, bots=(kind,) * series.players, games=games, max_moves=_odd_bots_moves(main))
        if main.forced < 1 and (played := runner.play(weaker, "weaker players")).tally.games:
            study.weaker = Figures(played)


def try_cards(runner: Runner, study: Study, games: int | None, title: str = "cards") -> None:
    """Experiments on the cards, up to so many games in all. With no number given, as many as it takes."""
    main, series = study.main, study.main.series
    if games is None and (series.games < FULL_RUN or any(map(is_plug_in, series.bots))):
        games = series.games * (series.games >= ENOUGH_TRIES)
    if not main.tally.finished or games == 0 or runner.stopped:
        return
    buying = _buying_moves(main)
    markets = tuple(zone for zone, sales in main.tally.sales.items() if sales and buying)
    sides = len(main.teams) or series.players
    lots = Experiment(sides, round(main.success.value / sides, 2), buying, markets)
    bots = series.bots if series.is_quick else (series.usual_bot,) * series.players
    most = _games_within(_CARD_MOVES, main.tally, _FIRST_CARD_GAMES, _MOST_CARD_GAMES)

    def play(experiment: Experiment, total: int) -> None:
        if (due := total - _games_of(study, bool(experiment.swaps))) > 0 and not runner.stopped:
            trial = replace(series, bots=bots, max_moves=_odd_bots_moves(main), experiment=experiment)
            study.card_trials.append(runner.play(trial.afresh(1 + len(study.card_trials), due), title))

    play(lots, games or _FIRST_CARD_GAMES)
    if not games:
        play(lots, _enough_games(study, False, most))
    if sides > 1 and (left := tuple(card.id for card in study.cards if card.way in (None, "swapped"))):
        play(lots._replace(swaps=left), min((games or most) // 2, _FIRST_SWAPS * len(left)))
        swapped = study.card_trials[-1].tally.cards
        if held := tuple(it.id for it in study.cards if it.way == "swapped" or swapped["swapped.tries", it.id]):
            play(lots._replace(swaps=held), games // 2 if games else _enough_games(study, True, most // 4))


def _games_of(study: Study, are_swaps: bool) -> int:
    trials = ((trial.series.experiment, trial.tally.games) for trial in study.card_trials)
    return sum(games for experiment, games in trials if experiment and bool(experiment.swaps) == are_swaps)


def _enough_games(study: Study, are_swaps: bool, most: int) -> int:
    cards = [card for card in study.cards if (card.way == "swapped") == are_swaps and card.way != "turned"]
    error = max((card.change.error * card.held for card in cards if card.change), default=0.0)
    enough = round(_games_of(study, are_swaps) * (error / _CARD_ERROR) ** 2)
    return most if any(card.is_scarce for card in cards) else min(most, enough)


def _buying_moves(main: Figures) -> tuple[str, ...]:
    """Those that mostly take a card that is on offer, and then those that no bot has made, since they might. There
    are none where the luck of the deal is enough, and the bots can be left alone."""
    tally, moves = main.tally, main.series.rules.model.moves
    paths = Counter(move.path for move in moves.values())
    counted = {name: move for name, move in moves.items() if paths[move.path] == 1 and not move.implicit}
    made = {name: main.rule_count(move.path) for name, move in counted.items()}
    buying = [name for name in moves if tally.purchases[name] * 2 > made.get(name, 0)]
    if not buying or all(tally.cards["dealt", it] * 4 >= tally.cards["bought", it] for it in main.series.card_ids):
        return ()
    return (*buying, *(name for name, times in made.items() if not times))


def _odd_bots_moves(main: Figures) -> int:
    """An odd bot can keep a game from ever ending."""
    return min(main.series.max_moves, 1_000 + 10 * round(main.length.value))


def try_skill(runner: Runner, study: Study, games: int | None) -> None:
    """The usual bot goes first, and shows how many decisions the search bot will have to afford."""
    series = study.main.series
    most = series.games
    hinted = min(most, _games_within(_HINTED_MOVES, study.main.tally, *_HINTED_GAMES))
    hinted = 0 if games == 0 else max(hinted, games or 0)
    if study.main.cooperative:
        others = [kind for kind in (series.usual_bot, "random") if {kind} != set(study.main.series.bots)]
        study.other_bots = _trials(runner, study, [(kind, kind, hinted) for kind in others])
        return
    study.skill = _trials(runner, study, [(series.usual_bot, "random", hinted)])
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
            trial = trial if trial.learned else runner.teach(trial)
            trials.append(Trial(runner.play(trial, kind if kind == rivals else f"{kind} against {rivals}")))
    return [trial for trial in trials if trial.tally.games]


def _games_within(moves: int, tally: Tally, least: int, most: int) -> int:
    return max(least, min(most, moves * tally.games // max(1, tally.moves)))


def _stubborn_kinds(tally: Tally, moves: Iterable[Move]) -> list[str]:
    """Only a move that was ever one choice among others can be favoured or shunned."""
    rivals = {it.name: {other for one, other in tally.dilemmas if one == it.name} for it in moves if not it.implicit}
    kinds = []
    for move, others in rivals.items():
        if others:
            kinds.append(f"always-{move}")
        # Of two moves that only ever meet each other, never making one is always making the other.
        if len(others) > 1 or any(rivals.get(other) != {move} for other in others):
            kinds.append(f"never-{move}")
    return kinds[:_MOST_STUBBORN_BOTS]
