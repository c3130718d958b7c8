"""Fits a scene to the terminal: the largest cards that leave room for the news."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

from rich.text import Text

from ...engine.game import Game
from ..describe import title
from ..news import Item
from ..reading import Reading
from .blocks import Block, centred, fitted, flowed, flowed_around
from .cards import Cards, Size
from .hand import draw_hands, places_in_hand
from .pages import wrapped
from .scene import Scene
from .tabletop import Tabletop

_WIDEST = 132
_BAR = "color(231) on color(24)"
_MOODS = {
    "calm": "",
    "turn": "bold color(16) on color(214)",
    "race": "bold color(231) on color(125)",
    "cheer": "bold color(231) on color(28)",
}
# From roomy to tight: the shared cards, those in front of each seat, boxed seats or not, and the hand.
_LAYOUTS = [
    (Size.NAMED, Size.NAMED, True, Size.NAMED),
    (Size.NAMED, Size.LARGE, True, Size.LARGE),
    (Size.NAMED, Size.LARGE, True, Size.NARROW),
    (Size.NAMED, Size.SMALL, True, Size.LARGE),
    (Size.NAMED, Size.SMALL, True, Size.NARROW),
    (Size.SMALL, Size.SMALL, True, Size.NAMED),
    (Size.SMALL, Size.SMALL, True, Size.LARGE),
    (Size.SMALL, Size.SMALL, True, Size.NARROW),
    (Size.NAMED, Size.SMALL, True, Size.SMALL),
    (Size.SMALL, Size.SMALL, True, Size.SMALL),
    (Size.NAMED, Size.CHIP, True, Size.SMALL),
    (Size.SMALL, Size.CHIP, True, Size.SMALL),
    (Size.SMALL, Size.CHIP, True, Size.CHIP),
    (Size.SMALL, Size.CHIP, False, Size.CHIP),
    (Size.CHIP, Size.CHIP, False, Size.CHIP),
]
_NEWS_LINES, _MORE_NEWS_LINES, _MOST_NEWS_LINES = 3, 6, 14


class Screen:
    def __init__(self, game: Game) -> None:
        self.title = title(game)
        self.reading = Reading(game)
        self.cards = Cards(game.rules.theme)
        self.tabletop = Tabletop(self.reading, self.cards)

    def lines(self, scene: Scene, width: int, height: int) -> Block:
        """Exactly `height` lines, none wider than `width`."""
        inner = max(10, min(_WIDEST, width - 2))
        if scene.page:
            body = [Text(line) for line in scene.page[1]]
            body += [Text()] * (height - 2 - len(body)) + _keys(scene, inner)[:1]
        else:
            body = self._body(scene, inner, height - 1)
        margin = " " * ((width - inner) // 2)
        lines = [self._bar(scene, width), *(Text.assemble(margin, line) for line in body)][-height:]
        return [line if line.cell_len <= width else fitted(line, width) for line in lines]

    def _bar(self, scene: Scene, width: int) -> Text:
        view = scene.view
        parts = [scene.page[0]] if scene.page else self.reading.heading(view)
        way = "" if scene.page or view["over"] else "↻ clockwise " if view["clockwise"] else "↺ counter-clockwise "
        more = Text("".join(f" · {part}" for part in parts) + " ")
        name = Text(f" {self.title}", "bold")
        name.truncate(max(8, width - len(way) - more.cell_len), overflow="ellipsis")
        return Text.assemble(fitted(name + more, width - len(way)), way, style=_BAR)

    def _body(self, scene: Scene, width: int, height: int) -> Block:
        foot = self._prompt(scene, width) + _answer(scene, width) + _keys(scene, width)
        room = height - len(foot)
        wished = _MORE_NEWS_LINES if scene.wants_news else _NEWS_LINES
        for table, hand in self._layouts(scene, width, room):
            if len(table) + len(hand) + wished <= room:
                break
        spare = room - len(table) - len(hand)
        space = [Text()] * (spare >= wished + 4)
        news = _news(scene.news, width, min(_MOST_NEWS_LINES * (1 + scene.wants_news), spare - 3 * len(space)))
        lines = [*space, *table, *space, *news, *hand, *space, *foot]
        # In a window too small for everything, the far seats go before the person's own cards do.
        return (lines + [Text()] * (height - len(lines)))[-height:]

    def _layouts(self, scene: Scene, width: int, room: int) -> Iterator[tuple[Block, Block]]:
        at_most = self.cards.at_most

        @cache
        def table(shared: Size, own: Size, boxed: bool) -> Block:
            return self.tabletop.draw(scene, width, shared, own, boxed)

        @cache
        def hand(size: Size, most_rows: int = 1_000) -> Block:
            return draw_hands(scene, self.reading, self.cards, width, size, most_rows)

        for shared, own, boxed, held in _LAYOUTS:
            yield table(at_most(shared), at_most(own), boxed), hand(at_most(held))
        least = table(Size.CHIP, Size.CHIP, False)
        yield least, hand(Size.CHIP, max(1, room - len(least) - 2))

    def _prompt(self, scene: Scene, width: int) -> Block:
        words = f"★ {scene.prompt} ★" if scene.mood == "cheer" else scene.prompt
        parts = [Text(f" {line} ", _MOODS[scene.mood]) for line in wrapped(words, width - 2)[:2]]
        if scene.time_left:
            left, whole = scene.time_left
            parts.append(Text.assemble(("█" * left, "color(168)"), ("░" * (whole - left), "dim")))
        in_hand = set(places_in_hand(scene, self.reading.hands(scene.view)).values())
        wanted = 0
        for at, step in enumerate(scene.options):
            if at not in in_hand:
                wanted = len(parts) if at == scene.cursor else wanted
                tag = Text(f"▶{at + 1}", "bold reverse") if at == scene.cursor else Text(f" {at + 1}")
                chip = self.cards.face(step.card, Size.CHIP) if step.card else []
                parts.append(Text.assemble(tag, *chip, self.cards.button(step.value, step.label)))
        return centred(flowed_around([[part] for part in parts], width, 3, wanted, gap=2), width)


def _answer(scene: Scene, width: int) -> Block:
    if scene.notice:
        style = "bold color(203)" if scene.is_refusal else "bold"
        return centred(
            [Text(line, style) for line in wrapped("✗ " * scene.is_refusal + scene.notice, width)[:3]], width
        )
    if scene.typed:
        line = Text(f"> {scene.typed[-(width // 2 - 3) :]}▏", "bold")
        if scene.typed == str(scene.cursor + 1):
            line.append(f"  {scene.advice}", "not bold")
        return centred([line], width)
    return centred([Text(scene.advice)], width)


def _keys(scene: Scene, width: int) -> Block:
    hot: list[Block] = []
    for move, group in groupby(scene.hotkeys, lambda cap: cap.move):
        caps = list(group)
        if caps[0].person:
            hot.append([Text(f"{move}:", "bold")])
        for cap in caps:
            words = f"[{cap.key}] {cap.person or move}"
            if cap.lit:
                hot.append([Text(words if cap.person else f" ▶ {words} ◀ ", _MOODS["race"])])
            else:
                hot.append([Text.assemble((f"[{cap.key}]", "bold"), f" {cap.person or move}")])
    commands = [[Text.assemble((key, "bold"), (f" {meaning}", "dim"))] for key, meaning in scene.commands]
    return centred(flowed(hot, width, 2), width) + centred(flowed(commands, width, 3), width)


def _news(items: list[Item], width: int, height: int) -> Block:
    """What one move set off reads as one paragraph. The newest is last, and bold."""
    lines: Block = []
    starts = set()
    for (batch, is_trace), group in groupby(items, lambda item: (item.batch, item.kind == "trace")):
        texts = [item.text for item in group]
        style = "dim" if is_trace else "bold" if batch == items[-1].batch else ""
        for text in [f"  | {text}" for text in texts] if is_trace else [" ".join(texts)]:
            starts.add(len(lines))
            lines += [Text(line, style) for line in wrapped(text, width - 1)]
    first = max(0, len(lines) - max(0, height))
    if first < len(lines) and first not in starts:
        lines[first] = Text.assemble("…", lines[first])
    return [Text()] * (height - len(lines)) + lines[first:]
