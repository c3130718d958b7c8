"""SVG plots. Widths are in per cent and heights in pixels, so a plot fits any screen and its text keeps its size."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from ..statistics import Change, Mean, Share, quantile
from ..words import figure, interval, percent, points
from .markup import Content, Markup, tag

_BAR_HEIGHT = 26
_TOP, _FLOOR, _HEIGHT = 10, 140, 182
_MOST_BINS = 30
_MOST_TICKS = 6
_SHOWN_PART = 0.995  # the rest share the last column, or one freak game would squeeze the plot


class Bar(NamedTuple):
    label: Content
    value: Share | Mean | None
    even: float | None = None  # where to draw the line of an even share
    text: str = ""  # in place of the plain figure


def _across(part: float) -> str:
    return f"{min(1.0, max(0.0, part)) * 100:.2f}%"


def _round_step(least: float) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def bar(value: Share | Mean | None, scale: float, even: float | None = None, whiskers: bool = True) -> Markup:
    shapes = [tag("rect.track", width="100%", y=4, height=18, rx=3)]
    if value and value.tries:
        shapes.append(tag("rect.fill", width=_across(value.value / scale * value.is_known), y=4, height=18, rx=3))
        low, high = (_across(end / scale) for end in value.interval)
        if whiskers and low != high and interval(value):
            shapes.append(tag("line.whisker", x1=low, x2=high, y1=13, y2=13))
            shapes += [tag("line.whisker", x1=end, x2=end, y1=8, y2=18) for end in (low, high)]
    if even is not None:
        shapes.append(tag("line.even", x1=_across(even / scale), x2=_across(even / scale), y1=0, y2=_BAR_HEIGHT))
    return tag("svg", shapes, width="100%", height=_BAR_HEIGHT, aria_hidden="true")


def change_bar(change: Change, scale: float) -> Markup:
    """From a line in the middle, to the right for a gain."""
    value, low, high = (0.5 + end / scale / 2 for end in (change.value, *change.interval))
    fill = "rect.fill" if change.value > 0 else "rect.fill.loss"
    shapes = [
        tag("rect.track", width="100%", y=4, height=18, rx=3),
        tag(
            fill,
            tag("title", points(change.value)),
            x=_across(min(value, 0.5)),
            width=_across(abs(value - 0.5)),
            y=4,
            height=18,
        ),
        tag("line.whisker", x1=_across(low), x2=_across(high), y1=13, y2=13),
        *(tag("line.whisker", x1=_across(end), x2=_across(end), y1=8, y2=18) for end in (low, high)),
        tag("line.even", x1="50%", x2="50%", y1=0, y2=_BAR_HEIGHT),
    ]
    return tag("svg", shapes, width="100%", height=_BAR_HEIGHT, aria_hidden="true")


def bars(rows: Sequence[Bar], scale: float | None = None) -> Markup:
    """A table, so that every figure can be read without the picture."""
    scale = scale or scale_for(rows)
    lines = [
        tag(
            "tr",
            tag("th", row.label, scope="row"),
            tag("td.plot", bar(row.value, scale, row.even)),
            tag("td.figure", tag("b", row.text or figure(row.value)), tag("small", interval(row.value))),
        )
        for row in rows
    ]
    return tag("table.bars", lines)


def scale_for(rows: Sequence[Bar]) -> float:
    known = [row.value for row in rows if row.value and row.value.tries]
    most = 1.15 * max([0.0, *(value.interval[1] for value in known), *(row.even or 0.0 for row in rows)]) or 1.0
    return min(1.0, most) if all(isinstance(value, Share) for value in known) else most


def bins_for(counts: Mapping[int, int]) -> range:
    """The start of each column."""
    least, most = quantile(counts, 0), quantile(counts, _SHOWN_PART)
    spare = max(0, 5 - (most - least))
    least, most = max(min(least, 1), least - spare // 2), most + spare - spare // 2
    width = _round_step((most - least + 1) / _MOST_BINS)
    # Lengths that come only in fives, say, would look like a comb in narrower columns.
    gaps = [after - before for before, after in pairwise(sorted(counts))]
    if len(gaps) > 4 and min(gaps) > 1:
        width += -width % min(gaps)
    return range(least - least % width, most + 1, width)


def histogram(counts: Mapping[int, int], axis: str, unit: str, bins: range | None = None) -> Markup:
    bins = bins or bins_for(counts)
    columns: Counter[int] = Counter()
    for value, times in counts.items():
        columns[max(0, min(len(bins) - 1, (value - bins.start) // bins.step))] += times
    total, beyond = columns.total(), max(counts) >= bins[-1] + bins.step
    step = _round_step(max(columns.values()) / total * 100 / 4)
    ceiling = -(-max(columns.values()) * 100 // (total * step)) * step
    shapes = list(_grid(range(0, ceiling + 1, step)))
    for at, times in sorted(columns.items()):
        height = max(1.0, times / total * 100 / ceiling * (_FLOOR - _TOP))
        span = f"{bins[at]:,}" + (f" to {bins[at] + bins.step - 1:,}" if bins.step > 1 else "")
        span = f"{bins[at]:,} or more" if beyond and at == len(bins) - 1 else span
        place = {"x": _across((at + 0.07) / len(bins)), "width": _across(0.86 / len(bins))}
        hint = tag("title", f"{span}: {percent(times / total, 1)} of {unit}")
        shapes.append(tag("rect.fill", hint, y=f"{_FLOOR - height:.1f}", height=f"{height:.1f}", rx=1.5, **place))
    every = 1 if len(bins) <= 12 and bins[-1] < 100 else _round_step(len(bins) / _MOST_TICKS)
    for at, start in enumerate(bins):
        if start // bins.step % every == 0:
            more = "+" if beyond and at == len(bins) - 1 else ""
            shapes.append(_tick((at + 0.5 * (bins.step == 1)) / len(bins), f"{start:,}{more}"))
    middle = f"the middle half run from {quantile(counts, 0.25):,} to {quantile(counts, 0.75):,}"
    return _chart(shapes, axis, f"Share of {unit} by {axis}: {middle}.")


def course(shares: Mapping[float, Share], even: float, axis: str) -> Markup:
    """Shares by how far the game has gone, from 0 to 1."""

    def up(part: float) -> str:
        return f"{_FLOOR - part * (_FLOOR - _TOP):.1f}"

    shapes = [*_grid(range(0, 101, 25)), tag("line.even", x1=0, x2="100%", y1=up(even), y2=up(even))]
    for (left, one), (right, other) in pairwise(shares.items()):
        shapes.append(tag("line.trend", x1=_across(left), x2=_across(right), y1=up(one.value), y2=up(other.value)))
    for at, share in shares.items():
        low, high = share.interval
        shapes.append(tag("line.whisker", x1=_across(at), x2=_across(at), y1=up(low), y2=up(high)))
        shapes.append(tag("circle.dot", tag("title", figure(share)), cx=_across(at), cy=up(share.value), r=3.5))
    shapes += [_tick(0.03, "start"), _tick(0.5, "half-way"), _tick(0.97, "end")]
    points = ", ".join(f"{figure(share)} at {percent(at)}" for at, share in shares.items())
    return _chart(shapes, axis, f"By {axis}: {points}.")


def _grid(percents: range) -> Iterator[Markup]:
    for level in percents:
        y = f"{_FLOOR - level / percents[-1] * (_FLOOR - _TOP):.1f}"
        yield tag("line.grid", x1=0, x2="100%", y1=y, y2=y)
        yield tag("text", f"{level} %", x=-6, y=y, dy=4, text_anchor="end")


def _tick(part: float, label: str) -> Markup:
    return tag("text", label, x=_across(part), y=_FLOOR + 17, text_anchor="middle")


def _chart(shapes: list[Markup], axis: str, description: str) -> Markup:
    name = tag("text.axis", axis, x="50%", y=_HEIGHT - 5, text_anchor="middle")
    return tag("div.chart", tag("svg", shapes, name, width="100%", height=_HEIGHT, role="img", aria_label=description))
