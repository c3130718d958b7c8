"""A playtest for the studio's tab. It runs apart from the editor, in a process or a worker of its own."""

import json
import secrets
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from cardrules_dsl.diagnostics import CardRulesError

from ..engine.machines import usable_cores
from ..playtest.findings import HOW, findings
from ..playtest.reporting.page import study_page
from ..playtest.running.runner import LEARNING, Runner
from ..playtest.series import SEEDS, Plan, usual_bots
from ..playtest.study import Study, begin_study, try_cards, try_skill, try_stubborn_bots, try_weaker_players
from ..playtest.variants import Variant
from ..playtest.words import percent, points
from .folder import Folder
from .places import fault

_MOST_MOVES = 20_000
_TITLES = {"cards": "Trying out each card", "weaker players": "Trying weaker players"}


def playtest(asked: str, tell: Callable[[str], None], jobs: int = 1) -> None:
    """Tells JSON texts: `{title, done, due, learning}` as it goes, and last `{report, faults, cards}` or `{error}`."""

    def progress(title: str, done: int, due: int) -> None:
        shown = _TITLES.get(title, title)
        tell(json.dumps({"title": shown, "done": done, "due": due, "learning": title == LEARNING}))

    try:
        tell(json.dumps(_study(Runner(jobs, None, progress), **json.loads(asked))))
    except CardRulesError as error:
        tell(json.dumps({"error": str(error)}))


def _study(runner: Runner, reference: str, games: int, players: int | None, thorough: bool) -> dict[str, Any]:
    variant = Variant(reference, reference, (), {}, players)
    series = variant.series(Plan(usual_bots(games), secrets.randbelow(SEEDS), games, _MOST_MOVES))
    with closing(runner):
        study = begin_study(runner, variant, runner.teach(series))
        # Python is too slow to go on until every card is known.
        try_cards(runner, study, None if series.engine == "native" else games)
        try_weaker_players(runner, study)
        if thorough:
            try_stubborn_bots(runner, study, None)
            try_skill(runner, study, None)
    if runner.failure:
        raise runner.failure
    faults = [fault(each.diagnostic, Folder(Path())) | {"games": each.games} for each in study.faults]
    return {"report": study_page(study), "faults": faults, "cards": _card_figures(study)}


def _card_figures(study: Study) -> dict[str, Any]:
    """For the rows of the card list."""
    named, figures = {finding.card for finding in findings(study)}, {}
    for card in study.cards:
        if card.change and card.way:
            change, low, high = map(points, (card.change.value, *card.change.interval))
            title = f"{HOW[card.way]} changes the chance of winning by {change} points ({low} to {high})."
            title += f" Bots chose it {percent(card.chosen.value)} of the times that they could." * bool(
                card.chosen.tries
            )
            figures[card.id] = {"text": change, "title": title, "standsOut": card.id in named}
    return figures


if __name__ == "__main__":
    playtest(sys.argv[1], lambda line: print(line, flush=True), usable_cores())
