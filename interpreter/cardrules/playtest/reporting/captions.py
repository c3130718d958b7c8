"""The sentences that the terminal and the web page share."""

from cardrules_dsl.names import printable

from ..figures import Figures, Trial
from ..study import Study
from ..words import counted, listed

NO_FINDINGS = "Nothing stands out in these games."
ROTATION = "The bots move on by one seat each game, so that seats and bots are judged apart."
TOPICS = {
    "wins": "Who wins",
    "play": "How it plays",
    "rule-games": "Games in which each rule happens",
    "rule-uses": "Times each rule happens in a game",
}


def title(study: Study) -> str:
    rules = study.main.series.rules
    return (
        f"{rules.title} with {listed([printable(name) for name in rules.overlays])}" if rules.overlays else rules.title
    )


def conditions(main: Figures) -> str:
    series, games = main.series, main.tally.games
    played = counted(games, "game") if games == series.games else f"{games:,} of {counted(series.games, 'game')}"
    bots = printable(", ".join(series.bots)) if series.rotates else printable(series.bots[0])
    options = series.rules.model.options.values()
    changed = [f"{each.name}={option_text(each.value)}" for each in options if each.value != each.default]
    return " · ".join([played, counted(series.players, "player"), *changed, f"bots: {bots}", f"seed {series.seed}"])


def option_text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def outcomes(main: Figures) -> str:
    counts = main.tally.outcomes
    faults = f", {counts['fault']:,} with a fault" if counts["fault"] else ""
    return f"{counts['finished']:,} finished, {counts['cut-off']:,} cut off{faults}"


def trial_games(trial: Trial) -> str:
    games, unfinished = trial.tally.games, trial.tally.games - trial.tally.finished
    return counted(games, "game") + (f", {unfinished:,} unfinished" if unfinished else "")


def noise_key(first: str) -> str:
    return f"▲ ▼ differs from {first} by more than noise, allowing for the number of comparisons."
