"""Draws what has happened: the news since the viewer's last move, and the sheet at the end of a round."""

from dataclasses import replace

from rich.text import Text

from cardrules_dsl.names import printable

from ...table.telling import Entry, Sheet
from ..reading import Reading, Spot, View
from .blocks import Block, centred, fitted, flowed, width_of, wrapped
from .cards import Size
from .scene import Scene, Told
from .spread import Spread

_LONGEST_NAME = 24


def draw_news(scene: Scene, width: int, height: int) -> Block:
    """At most `height` lines. The newest deed is last, and bold. Bookkeeping goes first, then the slightest deeds."""
    if height <= 0:
        return []
    if scene.trace:
        lines = [
            Text(part, "dim" if line.startswith(" ") else "") for line in scene.trace for part in wrapped(line, width)
        ]
        return lines[-height:]
    for with_more in (True, False):
        if len(lines := [line for told in scene.news for line in _paragraph([told], width, with_more)]) <= height:
            return lines
        if len(lines := _paragraph(scene.news, width, with_more)) <= height:
            return lines
    kept: list[Told] = []
    for told in sorted(scene.news, key=lambda told: told.rank):
        wider = [each for each in scene.news if each is told or any(each is other for other in kept)]
        if not kept or len(_paragraph(wider, width, False)) <= height:
            kept = wider
    lines = _paragraph(kept, width, False)
    return lines if len(lines) <= height else [*lines[: height - 1], fitted(lines[height - 1] + " …", width)]


def _paragraph(news: list[Told], width: int, with_more: bool) -> Block:
    parts = [
        part for told in news for part in ((told.point, "" if told.rank else "bold"), (told.more * with_more, "dim"))
    ]
    whole = Text(" ").join(Text(" ".join(text.split()), style) for text, style in parts if text)
    lines, start = [], 0
    for line in wrapped(whole.plain, width) if whole else ():
        found = whole.plain.find(line, start)
        lines.append(Text(line) if found < 0 else whole[found : found + len(line)])
        start = max(start, found + len(line))
    return lines


def draw_entries(spread: Spread, sheet: Sheet, view: View, width: int) -> Block:
    """The cards that counted and each rule's points. A rule that goes through the hands is quoted once."""
    lines, said, has_cards = [], "", False
    for entry in sheet.entries:
        is_repeat = bool(entry.points) and entry.text == said and has_cards
        lines += _entry(spread, replace(entry, text="") if is_repeat else entry, view, width)
        said, has_cards = (entry.text, False) if entry.points else (said, has_cards or bool(entry.cards))
    return lines


def _signed(reading: Reading, points: int) -> str:
    return reading.number(f"{points:+}")


def _entry(spread: Spread, entry: Entry, view: View, width: int) -> Block:
    reading = spread.reading
    if entry.cards:
        whose = (
            reading.owned(entry.zone, view) + ":" if entry.zone else reading.theme.word("shown", cards="").rstrip(" .")
        )
        chips = [spread.cell(Spot(card, 0), None, Size.CHIP) for card in entry.cards]
        return flowed([[Text(printable(whose))], *chips], width)
    words = [[Text(part)] for word in printable(entry.text).split() for part in wrapped(word, width)]
    points = [[Text(f" {view['names'][seat]} {_signed(reading, gain)}", "bold")] for seat, gain in entry.points.items()]
    return flowed([*words, *points], width)


def draw_totals(reading: Reading, sheet: Sheet, view: View, width: int, is_tight: bool = False) -> Block:
    if not any(sheet.totals) and not any(sheet.gains):
        return []
    names = [Text("★ " * (seat in view["winners"]) + name) for seat, name in enumerate(view["names"])]
    each = min(_LONGEST_NAME, width_of(names))
    scores = [
        [Text.assemble(fitted(name, each), f" {_signed(reading, gain):>5} → ", (f"{reading.number(total):<5}", "bold"))]
        for name, gain, total in zip(names, sheet.gains, sheet.totals, strict=True)
    ]
    heading = [Text(reading.word("totals"), "bold")]
    if is_tight:
        return centred(flowed([heading, *scores], width, 2), width)
    return [Text(), *centred(heading + flowed(scores, width if len(scores) > 5 else 1, 2), width)]
