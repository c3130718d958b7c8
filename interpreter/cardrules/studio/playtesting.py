"""A playtest for the studio's tab. It runs apart from the editor, in a process or a worker of its own."""

import json
import secrets
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from cardrules_dsl.diagnostics import CardRulesError

from ..bots.kinds import DEFAULT_KIND
from ..playtest.reporting.page import study_page
from ..playtest.running.runner import Runner
from ..playtest.series import Plan
from ..playtest.study import begin_study, try_cards, try_skill, try_stubborn_bots
from ..playtest.variants import Variant
from .folder import Folder
from .places import fault

_SEEDS = 1_000_000
_MOST_MOVES = 20_000


def playtest(asked: str, tell: Callable[[str], None]) -> None:
    """Tells JSON texts: `{title, done, due}` as it goes, and last `{report, faults}` or `{error}`."""

    def progress(title: str, done: int, due: int) -> None:
        tell(json.dumps({"title": title, "done": done, "due": due}))

    try:
        tell(json.dumps(_study(progress, **json.loads(asked))))
    except CardRulesError as error:
        tell(json.dumps({"error": str(error)}))


def _study(
    progress: Callable[[str, int, int], None], reference: str, games: int, players: int | None, thorough: bool
) -> dict[str, Any]:
    variant = Variant(reference, reference, (), {}, players)
    series = variant.series(Plan((DEFAULT_KIND,), secrets.randbelow(_SEEDS), games, _MOST_MOVES))
    with closing(Runner(1, None, progress)) as runner:
        study = begin_study(runner, variant, series)
        if thorough:
            try_stubborn_bots(runner, study, None)
            try_cards(runner, study, None)
            try_skill(runner, study, None)
    if runner.failure:
        raise runner.failure
    faults = [fault(each.diagnostic, Folder(Path())) | {"games": each.games} for each in study.faults]
    return {"report": study_page(study), "faults": faults}


if __name__ == "__main__":
    playtest(sys.argv[1], lambda line: print(line, flush=True))
