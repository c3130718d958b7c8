"""What a search found: in the terminal, as JSON and as a page."""

from cardrules_dsl.names import normalise, printable, whole_number

from ..reporting import captions, panels
from ..reporting.data import Json, study_json
from ..reporting.markup import Markup, tag
from ..reporting.page import page, study_panels
from ..reporting.plots import Bar, bars
from ..reporting.text import open_console, print_heading, print_line, print_table
from ..statistics import Mean
from ..words import counted, listed
from .goals import InRange
from .search import Search, Setting

_MOST_LINES = 10
_MOST_BARS = 24


def verdict(search: Search) -> str:
    best = search.best
    assert best
    if not best.is_measured:
        goal, reading = next(it for it in zip(search.goals, best.readings, strict=True) if not it[1].is_measured)
        why = "more --games would tell" if reading.gaps else best.flaw or reading.text
        start = "No setting can be named" if search.confirmed else "Stopped early"
        return f"{start}: {goal.name} could not be measured ({why})."
    if not search.confirmed:
        return f"Stopped early. The best so far is {best.label}, but it has not been confirmed."
    fresh = counted(best.games, "fresh game")
    doubt = "" if search.is_clear else " It is a close call: more --games would tell."
    if best.study.main.is_unsure:
        doubt += " The bots had not finished learning, so good players may find otherwise."
    if best.met:
        return f"{best.label} meets the goal{'s' * (len(search.goals) > 1)}, confirmed on {fresh}.{doubt}"
    missed = [goal.name for goal, reading in zip(search.goals, best.readings, strict=True) if not reading.met]
    why = f"its {best.flaw}" if best.flaw else f"it misses {listed(missed)} in {fresh}"
    which = "No setting" if len(search.tried) + len(search.refused) == search.possible else "No setting that was tried"
    return f"{which} meets the goals. The closest is {best.label}, but {why}.{doubt}"


def _conditions(search: Search) -> str:
    tried = len(search.tried) + len(search.refused)
    settings = counted(tried, "setting") if tried == search.possible else f"{tried} of {search.possible:,} settings"
    games = sum(each.games + each.study.card_games for each in (*search.tried.values(), *search.confirmed))
    bots = printable(",".join(search.plan.bots))
    return f"{settings} · {counted(games, 'game')} · bots: {bots} · seed {search.plan.seed}"


def _refusals(search: Search) -> str:
    if not search.refused:
        return ""
    example = next(iter(search.refused.values())).diagnostics[0].message
    return printable(f"The rules refuse {counted(len(search.refused), 'setting')}. For example: {example}")


def _names(search: Search) -> str:
    return printable(", ".join(axis.name for axis in search.axes))


def _values(setting: Setting) -> str:
    """Under `_names`, since whole labels are too long for a column."""
    return printable(", ".join(setting.values.values()))


def _row(setting: Setting) -> list[str]:
    texts = [printable(reading.text) for reading in setting.readings]
    return [_values(setting), f"{setting.games:,}", *texts, setting.flaw or "meets" * setting.met]


def _goal_lines(search: Search, best: Setting) -> list[tuple[str, str]]:
    pairs = zip(search.goals, best.readings, strict=True) if best.is_measured else ()
    return [
        ("met" if it.met else "missed", printable(f"{goal.name}: {it.text}. Wanted: {goal.meaning}."))
        for goal, it in pairs
    ]


def _has_minutes(search: Search) -> bool:
    return any(goal.name.startswith("minutes") for goal in search.goals)


def print_search(search: Search) -> None:
    console, best, ranked = open_console(), search.best, search.ranked
    assert best
    print_heading(console, f"Tuning {captions.title(best.study)}", gap=False)
    print_line(console, _conditions(search))
    if skill := captions.skill(best.study.main):
        print_line(console, skill)
    rows = [_row(setting) for setting in ranked[:_MOST_LINES]]
    rows += [[f"({len(ranked) - _MOST_LINES} more in --report)"]] * (len(ranked) > _MOST_LINES)
    print_heading(console, "The search, best first")
    print_table(console, [_names(search), "games", *(goal.name for goal in search.goals), ""], rows)
    for remark in filter(None, [_refusals(search), captions.PACE * _has_minutes(search)]):
        print_line(console, remark, indent=2)
    print_heading(console, verdict(search))
    for state, line in _goal_lines(search, best):
        print_line(console, f"{state.capitalize()} {line}", indent=2)


def search_json(search: Search, interrupted: bool) -> Json:
    best = search.best
    assert best
    return {
        "best": _typed(best) if best.is_measured else None,
        "met": search.met,
        "close_call": not search.is_clear,
        "verdict": verdict(search),
        "seed": search.plan.seed,
        "interrupted": interrupted,
        "goals": _readings(search, best),
        "figures": study_json(best.study, interrupted),
        "possible": search.possible,
        "tried": [
            {"values": _typed(each), "games": each.games, "met": each.met, "goals": _readings(search, each)}
            for each in search.ranked
        ],
        "refused": [
            {"values": search.values_at(point), "message": error.diagnostics[0].message}
            for point, error in search.refused.items()
        ],
    }


def _typed(setting: Setting) -> Json:
    options = setting.study.main.series.rules.options
    return {name: options.get(normalise(name), whole_number(value)) for name, value in setting.values.items()}


def _readings(search: Search, setting: Setting) -> list[Json]:
    pairs = zip(search.goals, setting.readings, strict=True)
    return [{"goal": goal.name, "met": reading.met, "found": reading.text} for goal, reading in pairs]


def search_page(search: Search) -> str:
    best = search.best
    assert best
    header = [tag("p.about", verdict(search))]
    header += [tag("p.conditions", line) for line in (_conditions(search), captions.skill(best.study.main))]
    goals = [
        tag("li.note" if state == "met" else "li.warning", tag("span.badge", state), " ", tag("span", line))
        for state, line in _goal_lines(search, best)
    ]
    parts = [panels.panel("The goals", f"For {best.label}.", tag("ul.findings", goals), wide=True)] * bool(goals)
    parts += [*(_goal_bars(search, at) for at in range(len(search.goals))), _settings(search)]
    return page("Tuning", captions.title(best.study), header, [parts, study_panels(best.study)], [best.study])


def _goal_bars(search: Search, at: int) -> Markup:
    goal, shown = search.goals[at], search.ranked[:_MOST_BARS]
    in_order = [search.tried[point] for point in sorted(search.tried) if any(search.tried[point] is it for it in shown)]
    if isinstance(goal, InRange):
        rows = [Bar(_values(each), goal.figure(each.study.main), goal.middle) for each in in_order]
        lead = "The dashed line is the middle of that."
    else:
        readings = [(_values(each), each.readings[at]) for each in in_order]
        rows = [Bar(label, Mean(it.distance(), 0, 1) if it.gaps else None, 1, " ") for label, it in readings]
        lead = "The longer the bar, the worse. The dashed line is what is allowed."
    return panels.panel(goal.name, f"Wanted: {goal.meaning}. {lead}", tag("h3", _names(search)), bars(rows))


def _settings(search: Search) -> Markup:
    heads = [
        tag("th", _names(search)),
        [tag("th.figure", it) for it in ("Games", *(goal.name for goal in search.goals), "")],
    ]
    rows = [
        tag("tr", tag("th", label, scope="row"), [tag("td.figure", cell) for cell in cells])
        for label, *cells in map(_row, search.ranked)
    ]
    table = tag(
        "div.scroll", tag("table.sides.settings", tag("thead", tag("tr", heads)), tag("tbody", rows)), tabindex=0
    )
    lead = f"The best come first, and promising ones got more games. {_refusals(search)}"
    return panels.panel("What was tried?", lead, table, wide=True)
