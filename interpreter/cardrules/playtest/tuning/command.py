"""One whole run of `tune`, from what was asked for to what is printed and written."""

import json
from collections.abc import Sequence
from pathlib import Path

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import printable

from ...files import check_output, write_file
from ..command import INTERRUPTED, Playing, print_faults, tell
from ..reporting.files import REPORT
from ..variants import Variant, check_distinct, read_values
from .goals import read_goal
from .results import print_search, search_json, search_page, verdict
from .search import MOST_VALUES, Axis, Search
from .variant_file import check_out, write_variant

_MOST_NAMES = 20


def tune(
    variant: Variant,
    playing: Playing,
    varied: Sequence[str],
    wanted: Sequence[str],
    out: Path | None,
    report: Path | None,
    as_json: bool,
) -> int:
    """Gives the exit code."""
    goals, axes = [read_goal(text) for text in dict.fromkeys(wanted)], _axes(variant, varied)
    if out:
        check_out(out, variant.load())
    if report:
        check_output(report, REPORT)
    plan = playing.plan()
    with playing.runner() as runner:
        search = Search(runner, variant, plan, axes, goals)
        try:
            search.run()
        except KeyboardInterrupt:
            runner.interrupted = True
    if (best := search.best) is None or not best.readings:
        if runner.failure:
            raise runner.failure
        return INTERRUPTED
    if as_json:
        print(json.dumps(search_json(search, runner.stopped), indent=2))
    else:
        print_search(search)
    if report:
        write_file(report, search_page(search), REPORT)
        tell(f"Wrote {printable(str(report))}")
    if out and search.confirmed and best.is_measured:
        write_variant(out, best.study, [f"Goals: {', '.join(goal.name for goal in goals)}.", verdict(search)])
        tell(f"Wrote {printable(str(out))}")
    faults = print_faults([best.study])
    if runner.failure:
        raise runner.failure
    return INTERRUPTED if runner.interrupted else int(faults > 0)


def _axes(variant: Variant, varied: Sequence[str]) -> list[Axis]:
    if len(varied) > _MOST_NAMES:
        raise usage_error("bad-sweep", f"At most {_MOST_NAMES} names can be varied at once.")
    axes = []
    for text in varied:
        name, values = read_values(variant, text, MOST_VALUES)
        if len(values) > MOST_VALUES:
            advice = f"Give a narrower range, or a list such as {name}=100,200,500."
            raise usage_error("bad-sweep", f"At most {MOST_VALUES:,} values of '{name}' can be searched.", advice)
        axes.append(Axis(name, list(dict.fromkeys(values))))
    check_distinct([axis.name for axis in axes])
    return axes
