"""Draws what has happened: the news since the reader's last move, and the sheet at the end of a round."""

from rich.text import Text

from ...table.protocol import News, Scene, Sheet
from ..describe import Describer
from .blocks import Block, centred, fitted, flowed, width_of, wrapped
from .cards import Cards, Size
from .display import Display

_LONGEST_NAME = 24


def draw_news(display: Display, width: int, height: int) -> Block:
    """At most `height` lines. The newest is last, and bold. Bookkeeping goes first, then the slightest news."""
    news = display.scene["news"]
    if height <= 0:
        return []
    if display.trace:
        lines = [Text(part, "dim" * line.startswith(" ")) for line in display.trace for part in wrapped(line, width)]
        return lines[-height:]
    for with_more in (True, False):
        if len(lines := [line for each in news for line in _paragraph([each], width, with_more)]) <= height:
            return lines
        if len(lines := _paragraph(news, width, with_more)) <= height:
            return lines
    kept: list[News] = []
    for added in sorted(news, key=lambda each: each["rank"]):
        wider = [each for each in news if each is added or each in kept]
        if not kept or len(_paragraph(wider, width, False)) <= height:
            kept = wider
    lines = _paragraph(kept, width, False)
    return lines if len(lines) <= height else [*lines[: height - 1], fitted(lines[height - 1] + " …", width)]


def _paragraph(news: list[News], width: int, with_more: bool) -> Block:
    parts = []
    for each in news:
        parts += [(" ".join(each["lines"]), "" if each["rank"] else "bold"), (each["more"] * with_more, "dim")]
    whole = Text(" ").join(Text(" ".join(text.split()), style) for text, style in parts if text)
    lines, start = [], 0
    for line in wrapped(whole.plain, width) if whole else ():
        found = whole.plain.find(line, start)
        lines.append(Text(line) if found < 0 else whole[found : found + len(line)])
        start = max(start, found + len(line))
    return lines


def draw_sheet_lines(cards: Cards, scene: Scene, sheet: Sheet, width: int) -> Block:
    """The last move, the cards that counted, and the points of each reason."""
    lines = [Text(part) for part in wrapped(sheet["last"], width) if part]
    for line in sheet["lines"]:
        text = line["text"] + ":" * bool(line["text"] and line["cards"])
        parts = [[Text(part)] for word in text.split() for part in wrapped(word, width)]
        parts += [cards.draw(card, Size.CHIP) for card in line["cards"]]
        for seat, gain in line["points"]:
            parts.append([Text(f" {scene['seats'][seat]['name']} {cards.describer.number(f'{gain:+}')}", "bold")])
        lines += flowed(parts, width)
    return lines


def draw_totals(describer: Describer, scene: Scene, sheet: Sheet, width: int, is_tight: bool = False) -> Block:
    if not any(sheet["totals"]) and not any(sheet["gains"]):
        return []
    stars = ["★ " if at in sheet["winners"] else "  " * bool(sheet["winners"]) for at in range(len(scene["seats"]))]
    names = [Text(star + seat["name"]) for star, seat in zip(stars, scene["seats"], strict=True)]
    each, number = min(_LONGEST_NAME, width_of(names)), describer.number
    scores = [
        [Text.assemble(fitted(name, each), f" {number(f'{gain:+}'):>5} → ", (f"{number(total):<5}", "bold"))]
        for name, gain, total in zip(names, sheet["gains"], sheet["totals"], strict=False)
    ]
    heading = [Text(describer.word("totals"), "bold")]
    if is_tight:
        return centred(flowed([heading, *scores], width, 2), width)
    return [Text(), *centred(heading + flowed(scores, width if len(scores) > 5 else 1, 2), width)]
