"""The report: one page that needs no other file, no script and no network."""

from collections import Counter
from collections.abc import Sequence
from importlib.resources import files

from ..comparison import Measure
from ..study import Study
from ..words import counted, figure, listed
from . import captions, panels
from .markup import Content, Markup, tag
from .panels import panel
from .plots import Bar, bars, bins_for, histogram, scale_for

_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
)
_METHOD = (
    "Bots played these games, and people may play differently. The thin lines on the bars, and the small figures "
    "beside them, are 95 % intervals. Wins, lengths and leads are those of finished games, and a shared win is split. "
    "Findings about who wins allow for the number of things tested."
)


def study_page(study: Study) -> str:
    main = study.main
    header = [
        tag("p.about", main.series.rules.theme.with_options(main.series.rules.model.about), dir="auto"),
        tag("p.conditions", f"{captions.conditions(main)} · {captions.outcomes(main)}"),
        tag("p.conditions", captions.skill(main)),
        panels.headline_figures(main),
    ]
    return page("Playtest", captions.title(study), header, study_panels(study), [study])


def study_panels(study: Study) -> list[Markup | None]:
    main = study.main
    parts: list[Markup | None] = [panel("Findings", None, panels.finding_list(study), wide=True)]
    if main.tally.finished:
        parts += [
            panels.seats(study),
            panels.decks(main),
            panels.scores(main),
            panels.bots(main),
            panels.skill(study),
            panels.stubborn(study),
        ]
    if main.length.is_known:
        parts += [panels.length(main), panels.lead_changes(main), panels.comebacks(main)]
    return [*parts, panels.choices(main), panels.cards(study), panels.rules(main)]


def comparison_page(studies: Sequence[Study], measures: Sequence[Measure]) -> str:
    labels = [study.label for study in studies]
    names = list(dict.fromkeys(study.main.series.rules.title for study in studies))
    header = [tag("p.about", " · ".join(labels))]
    header += [tag("p.conditions", line) for line in captions.compared_conditions(studies)]
    parts: list[Markup | None] = [_differences(labels, measures)]
    parts += [panel(f"Findings for {study.label}", None, panels.finding_list(study)) for study in studies]
    parts += [_seats(studies), _measure_bars(labels, measures), _lengths(studies), _skill(studies)]
    parts += [_rule_table(topic, labels, measures) for topic in ("rule-games", "rule-uses")]
    title = listed(names) if len(names) == len(labels) else f"{listed(names)}: {counted(len(labels), 'variant')}"
    return page("Comparison", title, header, parts, studies)


def page(kind: str, title: str, header: Content, parts: Content, studies: Sequence[Study]) -> str:
    style = Markup(files(__package__).joinpath("report.css").read_text(encoding="utf-8"))
    again = [study.variant.simulate_command(study.main.series) for study in studies]
    body = [
        tag("header", tag("p.kind", kind), tag("h1", title, dir="auto"), header),
        tag("main", parts),
        tag(
            "footer",
            tag("p", _METHOD),
            tag("p", "To play the same games again:"),
            map(panels.code, again),
        ),
    ]
    head = tag("head", _HEAD, tag("title", f"{kind}: {title}"), tag("style", style))
    return f"<!doctype html>\n{tag('html', head, tag('body', body), lang='en')}\n"


def _differences(labels: Sequence[str], measures: Sequence[Measure]) -> Markup:
    blocks = []
    for side, label in list(enumerate(labels))[1:]:
        real = [each for each in measures if each.verdicts[side]]
        items = [
            tag("li", tag("span", each.label), " ", tag("b", f"{figure(each.values[0])} → {figure(each.values[side])}"))
            for each in real
            if each.topic in ("wins", "play")
        ]
        rules = list(dict.fromkeys(each.label for each in real if each.topic not in ("wins", "play")))
        body = [
            tag("ul.changes", items) if items else None,
            tag("p.lead", f"Happening more or less often: {listed(rules)}.") if rules else None,
            None if real else tag("p", captions.no_differences(measures, side)),
        ]
        blocks.append(tag("div", tag("h3", f"{labels[0]} → {label}"), body))
    lead = "Only differences that are more than noise, allowing for the number of comparisons."
    return panel("What really differs?", lead, tag("div.multiples", blocks), wide=True)


def _multiples(heading: str, lead: str, blocks: Sequence[tuple[str, Markup]]) -> Markup | None:
    cells = [tag("div", tag("h3", name), block) for name, block in blocks]
    return panel(heading, lead, tag("div.multiples", cells), wide=True) if blocks else None


def _seats(studies: Sequence[Study]) -> Markup | None:
    sides = {study.label: panels.seat_bars(study.main) for study in studies if study.main.tally.finished}
    scale = scale_for([row for rows in sides.values() for row in rows])
    blocks = [(label, bars(rows, scale)) for label, rows in sides.items()]
    return _multiples("Does the seat matter?", f"Games won from each seat. {panels.EVEN_LINE}", blocks)


def _measure_bars(labels: Sequence[str], measures: Sequence[Measure]) -> Markup | None:
    shown = [each for each in measures if each.topic == "play" or each.key.startswith(("bots.", "decks."))]
    blocks = [
        (
            each.label,
            bars([Bar(label, each.values[at], text=captions.marked(each, at)) for at, label in enumerate(labels)]),
        )
        for each in shown
        if any(value and value.value for value in each.values)
    ]
    return _multiples("How does it play?", f"{captions.noise_key(labels[0])} {captions.PACE}", blocks)


def _lengths(studies: Sequence[Study]) -> Markup | None:
    sides = {study.label: study.main.tally.lengths for study in studies if study.main.length.is_known}
    bins = bins_for(sum(sides.values(), Counter()))
    blocks = [(label, histogram(counts, "moves in a game", "games", bins)) for label, counts in sides.items()]
    return _multiples("How long is a game?", "Share of the finished games, by length.", blocks)


def _skill(studies: Sequence[Study]) -> Markup | None:
    blocks = [(study.label, bars(list(map(panels.trial_bar, study.skill)), 1.0)) for study in studies if study.skill]
    return _multiples("Skill or luck?", panels.SKILL_LEAD, blocks)


def _rule_table(topic: str, labels: Sequence[str], measures: Sequence[Measure]) -> Markup:
    heads = tag("tr", tag("th", "Rule"), [tag("th.figure", label) for label in labels])
    rows = []
    for each in (measure for measure in measures if measure.topic == topic):
        texts = [captions.marked(each, side) for side in range(len(labels))]
        cells = [
            tag("td.figure", tag("b", text) if real else text) for text, real in zip(texts, each.verdicts, strict=True)
        ]
        rows.append(tag("tr", tag("th", each.label, scope="row"), cells))
    table = tag("div.scroll", tag("table.sides", tag("thead", heads), tag("tbody", rows)), tabindex=0)
    return panel(captions.TOPICS[topic], captions.noise_key(labels[0]), table, wide=len(labels) > 2)
