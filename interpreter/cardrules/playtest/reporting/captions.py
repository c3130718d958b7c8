"""The sentences that the terminal and the web page share."""

from collections.abc import Sequence
from itertools import groupby

from cardrules_dsl.names import printable

from ..comparison import Measure
from ..figures import Figures
from ..study import Study
from ..tally import CHOICE_SECONDS, DEAL_SECONDS, FORCED_SECONDS, Way
from ..words import counted, figure, listed, percent, seat_label

ROTATION = "The bots move on by one seat each game, so that seats and bots are judged apart."
PACE = (
    f"Minutes assume {CHOICE_SECONDS} seconds for a move with a choice, {FORCED_SECONDS} for a forced move or a race, "
    f"and {DEAL_SECONDS} for a deal."
)
DECKS = "The decks meet in every pairing, from every seat."
_WAYS: dict[Way, str] = {
    "dealt": "dealing it by lot",
    "drawn": "laying it by lot in its owner's pile",
    "turned": "turning it up by lot",
    "picked": "making a player pick by lot",
    "taken": "making a player take or leave it",
    "swapped": "playing each game again with it swapped",
}
TOPICS = {
    "wins": "Who wins",
    "play": "How it plays",
    "rule-games": "Games that see each rule",
    "rule-uses": "Uses of each rule a game",
}


def no_differences(measures: Sequence[Measure], side: int | None = None) -> str:
    verdicts = (verdict for each in measures for verdict in (each.verdicts if side is None else [each.verdicts[side]]))
    if all(verdict is None for verdict in verdicts):
        return "Too few games were played to compare."
    return "No difference is more than noise. More games can show smaller ones."


def no_findings(study: Study) -> str:
    return "Nothing stands out in these games." if study.main.tally.games else "No games were played."


def sides(main: Figures) -> list[str]:
    """A name for each of `side_wins`."""
    teams = [f"{listed([seat_label(seat) for seat in team])} seat{'s' * (len(team) > 1)}" for team in main.teams]
    return teams or [f"{seat_label(seat)} seat" for seat in range(main.series.players)]


def card_method(study: Study) -> str:
    used = [words for way, words in _WAYS.items() if any(card.way == way for card in study.cards)]
    if not used:
        return (
            "No card reached a player often enough to be measured." if study.card_games else "They were not measured."
        )
    method = f"Win change is the points that one copy adds to the chance of winning, measured by {listed(used)}"
    method += (
        f" in {counted(study.card_games, 'more game')}. Chosen is how often a bot took or played it when it could."
    )
    return method + " A card that is bound to come counts for coming sooner." * study.main.cooperative


def by_seat_and_rival(main: Figures, deck: str) -> str:
    """How often a deck wins in each."""
    parts = [f"{figure(main.wins_with(deck, seat))} {seat_label(seat)}" for seat in range(main.series.players)]
    rivals = [it for it in main.deck_wins if it != deck] if len(main.deck_wins) > 2 else []
    return ", ".join([*parts, *(f"{figure(main.wins_with(deck, rival=it))} against {it}" for it in rivals)])


def title(study: Study) -> str:
    rules = study.main.series.rules
    return (
        f"{rules.title} with {listed([printable(name) for name in rules.overlays])}" if rules.overlays else rules.title
    )


def conditions(main: Figures) -> str:
    return " · ".join(_conditions(main))


def compared_conditions(studies: Sequence[Study]) -> list[str]:
    """What all sides share, then what else each has that its label does not say."""
    parts = [[*_conditions(study.main), outcomes(study.main)] for study in studies]
    shared = [part for part in parts[0] if all(part in side for side in parts)]
    lines = [f"Each side: {' · '.join(shared)}"]
    for study, side in zip(studies, parts, strict=True):
        if own := [part for part in side if part not in shared and part not in study.label.split(",")]:
            lines.append(f"{study.label}: {' · '.join(own)}")
    return lines + [f"{study.label}: {text}" for study in studies if (text := skill(study.main))]


def bots(played: Figures) -> str:
    seats = [(printable(kind), len(list(same))) for kind, same in groupby(played.series.bots)]
    return ", ".join(f"{count} {kind}" if played.series.rotates else kind for kind, count in seats)


def _conditions(main: Figures) -> list[str]:
    series, games = main.series, main.tally.games
    played = counted(games, "game") if games == series.games else f"{games:,} of {counted(series.games, 'game')}"
    options = series.rules.model.options.values()
    changed = [f"{each.name}={_option_text(each.value)}" for each in options if each.value != each.default]
    changed += [f"{name}={value}" for name, value in series.rules.numbers.items()]
    changed += [f"decks: {', '.join(series.decks)}"] * bool(series.decks)
    return [played, counted(series.players, "player"), *changed, f"bots: {bots(main)}", f"seed {series.seed}"]


def _option_text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def skill(main: Figures) -> str:
    """How good the players are, if they have learnt."""
    if not (learned := main.series.learned) or main.forced == 1:
        return ""
    text = f"The bots taught themselves in {counted(learned.games, 'game')}"
    text += ", until they stopped gaining." if learned.is_settled else ", and were still gaining."
    if learned.against_random is not None:
        wins, even = percent(learned.against_random), percent(learned.even_share * (1 - main.no_winner.value))
        text += f" Against random play one wins {wins}, where an even share is {even}."
    return text


def outcomes(main: Figures) -> str:
    counts = main.tally.outcomes
    faults = f", {counts['fault']:,} with a fault" if counts["fault"] else ""
    return f"{counts['finished']:,} finished, {counts['cut-off']:,} cut off{faults}"


def scored_in(played: Figures) -> str:
    return f"mean score {figure(played.scores)} in " * any(played.tally.scores) + trial_games(played)


def trial_games(trial: Figures) -> str:
    games, unfinished = trial.tally.games, trial.tally.unfinished
    return counted(games, "game") + (f", {unfinished:,} unfinished" if unfinished else "")


def marked(measure: Measure, side: int) -> str:
    """The mark goes in front, so that the digits of a column stay in line."""
    mark = ("▲ " if measure.rises(side) else "▼ ") if measure.verdicts[side] else ""
    return mark + figure(measure.values[side])


def noise_key(first: str) -> str:
    return f"▲ ▼ differs from {first} by more than noise, allowing for the number of comparisons."
