"""One whole playtest, from what was asked for to what is printed and written."""

import json
import secrets
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import normalise, printable

from ..engine.machines import Engine, usable_cores
from ..files import check_output, write_file, writing
from .comparison import compare
from .reporting.data import GameRows, comparison_json, study_json
from .reporting.files import GAME_ROWS, REPORT
from .reporting.progress import progress_bar
from .running.runner import Runner
from .series import SEEDS, Plan, Series, usual_bots, why_not_native
from .study import Study, begin_study, try_cards, try_skill, try_stubborn_bots, try_weaker_players
from .variants import Variant
from .words import counted

INTERRUPTED = 130  # what shells expect after Ctrl-C
_PRINTED = Path("-")


@dataclass(frozen=True)
class Playing:
    """Which games are played, and where."""

    games: int
    bots: list[str]
    decks: list[str]
    seed: int | None
    max_moves: int
    engine: Engine | None
    jobs: int | None
    cluster: str | None

    def plan(self) -> Plan:
        if self.jobs and self.cluster is not None:
            raise usage_error("bad-flags", "--jobs does not go with --cluster, which uses every worker that it has.")
        seed = secrets.randbelow(SEEDS) if self.seed is None else self.seed
        if self.engine != "python" and (reason := why_not_native(self.bots)):
            if self.engine:
                raise usage_error("bad-flags", f"The native engine cannot play: {reason}.", "Leave out --engine.")
            tell(f"Playing in Python, which is slower, because {reason}.")
        bots = tuple(self.bots) or usual_bots(self.games)
        return Plan(bots, seed, self.games, self.max_moves, self.engine, tuple(map(normalise, self.decks)))

    @contextmanager
    def runner(self) -> Iterator[Runner]:
        with progress_bar() as show, closing(Runner(self.jobs or usable_cores(), self.cluster, show)) as runner:
            yield runner


@dataclass(frozen=True)
class Request(Playing):
    stubborn_games: int | None
    skill_games: int | None
    card_games: int | None
    as_json: bool
    csv: Path | None
    report: Path | None


def playtest(variants: Sequence[Variant], request: Request) -> int:
    """One variant is studied, and several are compared. Gives the exit code."""
    _check(request)
    plan = request.plan()
    sides = [(each, each.series(plan)) for each in variants]
    with request.runner() as runner:
        studies = _play(runner, sides, request)
    if runner.failure and not any(study.main.tally.games for study in studies):
        raise runner.failure
    try:
        if request.report:
            _write_report(request.report, studies)
    finally:
        _print(studies, request, runner.stopped)
    faults = print_faults(studies)
    if runner.failure:
        raise runner.failure
    if runner.interrupted:
        tell("Stopped early. The figures are for the games that were finished.")
    return INTERRUPTED if runner.interrupted else int(faults > 0)


def _check(request: Request) -> None:
    if request.as_json and request.csv == _PRINTED:
        raise usage_error("bad-output", "JSON and CSV cannot both be printed.", "Give --csv a file.")
    files = [path for path in (request.report, request.csv) if path and path != _PRINTED]
    if request.report == _PRINTED or len({path.absolute() for path in files}) < len(files):
        raise usage_error("bad-output", "Give --report a file of its own, such as report.html.")
    for path, kind in ((request.report, REPORT), (request.csv, GAME_ROWS)):
        if path and path != _PRINTED:
            check_output(path, kind)


def _play(runner: Runner, sides: Sequence[tuple[Variant, Series]], request: Request) -> list[Study]:
    studies: list[Study] = []
    with ExitStack() as stack:
        rows = None
        if request.csv:
            is_printed = request.csv == _PRINTED
            write = sys.stdout.write if is_printed else stack.enter_context(writing(request.csv, GAME_ROWS))
            rows = GameRows(write, max(it.players for _, it in sides), any(it.decks for _, it in sides))
        for variant, untaught in sides:
            series = runner.teach(untaught, studies[0].main.series.learned if studies else None)
            studies.append(
                begin_study(runner, variant, series, partial(rows.write, variant.label, series) if rows else None)
            )
    if request.csv == _PRINTED and not request.report:
        return studies
    try:
        for study in studies:
            try_stubborn_bots(runner, study, request.stubborn_games)
            if request.skill_games != 0:
                try_weaker_players(runner, study)
            try_cards(runner, study, request.card_games if len(studies) == 1 else request.card_games or 0)
        for study in studies if request.report or request.skill_games else ():
            try_skill(runner, study, request.skill_games)
    except KeyboardInterrupt:
        runner.interrupted = True
    return studies


def _write_report(path: Path, studies: Sequence[Study]) -> None:
    from .reporting.page import comparison_page, study_page

    page = study_page(studies[0]) if len(studies) == 1 else comparison_page(studies, compare(studies))
    write_file(path, page, REPORT)


def _print(studies: Sequence[Study], request: Request, stopped: bool) -> None:
    single = len(studies) == 1
    if request.as_json:
        data = study_json(studies[0], stopped) if single else comparison_json(studies, compare(studies), stopped)
        print(json.dumps(data, indent=2))
    elif request.csv != _PRINTED:
        from .reporting.text import open_console, print_comparison, print_study

        if single:
            print_study(open_console(), studies[0])
        else:
            print_comparison(open_console(), studies, compare(studies))
    for path in (request.csv, request.report):
        if path and path != _PRINTED and path.exists():
            tell(f"Wrote {printable(str(path))}")


def print_faults(studies: Sequence[Study]) -> int:
    faults = [fault for study in studies for fault in study.faults]
    for fault in faults:
        tell(
            f"\n{fault.diagnostic}\nThis happened in {counted(fault.games, 'game')}. To watch one:\n    {fault.command}"
        )
    return len(faults)


def tell(message: str) -> None:
    sys.stdout.flush()
    print(message, file=sys.stderr)
