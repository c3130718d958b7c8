"""Fits a scene to the terminal: the largest cards that leave room for the news.

From the top: the table, the news, the prompt, the hand, the keys. The hand stands on the keys, so nothing moves it.
"""

from collections.abc import Iterator
from functools import cache

from rich.text import Text

from cardrules_dsl.names import printable

from ..reading import Reading
from .blocks import Block, centred, fitted, in_the_middle, joined, wrapped
from .cards import Cards, Size
from .footer import draw_answer, draw_keys, draw_prompt
from .hand import draw_hands
from .pauses import Pause
from .scene import Scene
from .seats import Seating
from .spread import Spread
from .tabletop import Tabletop, together
from .tags import steps_in
from .told import draw_entries, draw_news, draw_totals

_WIDEST, _TALLEST = 132, 42
_BAR = "color(231) on color(24)"
_NEWS_LINES, _TRACE_LINES, _FEW_LINES = 3, 6, 3
# From roomy to tight: the shared cards, those in front of each seat, the seats, and the hand.
_LAYOUTS = [
    (Size.NAMED, Size.NAMED, Seating.BOXES, Size.NAMED),
    (Size.NAMED, Size.LARGE, Seating.BOXES, Size.NARROW),
    (Size.NAMED, Size.SMALL, Seating.BOXES, Size.LARGE),
    (Size.NAMED, Size.SMALL, Seating.BOXES, Size.NARROW),
    (Size.SMALL, Size.SMALL, Seating.BOXES, Size.NAMED),
    (Size.SMALL, Size.SMALL, Seating.BOXES, Size.NARROW),
    (Size.NAMED, Size.SMALL, Seating.BOXES, Size.SMALL),
    (Size.SMALL, Size.SMALL, Seating.BOXES, Size.SMALL),
    (Size.SMALL, Size.CHIP, Seating.BOXES, Size.SMALL),
    (Size.SMALL, Size.CHIP, Seating.LINES, Size.SMALL),
    (Size.SMALL, Size.CHIP, Seating.BOXES, Size.CHIP),
    (Size.SMALL, Size.CHIP, Seating.BARE, Size.CHIP),
    (Size.CHIP, Size.CHIP, Seating.BOXES, Size.CHIP),
    (Size.CHIP, Size.CHIP, Seating.LINES, Size.CHIP),
    (Size.CHIP, Size.CHIP, Seating.BARE, Size.CHIP),
]


class Screen:
    """`is_whole` says whether the last frame had room for all that lies on the table."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.cards = Cards(reading)
        self.spread = Spread(reading, self.cards)
        self.tabletop = Tabletop(self.spread)
        self.is_whole = True
        self._held: tuple[object, Size] | None = None  # a hand that was drawn during a choice, and its size

    def lines(self, scene: Scene, width: int, height: int) -> Block:
        """Exactly `height` lines, none wider than `width`."""
        inner, room = max(10, min(_WIDEST, width - 2)), min(_TALLEST, height - 1)
        keys = draw_keys(scene, inner)
        if scene.page:
            body = _spaced(scene.page[1], keys, height - 1)
        else:
            long_answer, answer = draw_answer(scene, inner)
            room -= 1 + len(keys)
            if scene.sheet:
                body = self._sheet(scene, scene.sheet, inner, room)
            else:
                body = self._table(scene, inner, room, long_answer)
            body += [answer, *keys]
        margin = " " * ((width - inner) // 2)
        lines = [self._bar(scene, width), *(joined([margin, line]) for line in body)][-height:]
        lines += [Text()] * (height - len(lines))
        return [line if line.cell_len <= width else fitted(line, width) for line in lines]

    def _bar(self, scene: Scene, width: int) -> Text:
        view, reading = scene.view, self.reading
        parts = [scene.page[0]] if scene.page else reading.heading(view)
        has_way = not (scene.page or view["over"]) and len(view["names"]) > 1
        way = Text(f"{'↻' if view['clockwise'] else '↺'} {reading.way(view)} " * has_way)
        more = Text("".join(f" · {part}" for part in parts) + " ")
        name = Text(f" {reading.title}", "bold")
        name.truncate(max(8, width - way.cell_len - more.cell_len), overflow="ellipsis")
        return Text.assemble(fitted(name + more, width - way.cell_len), way, style=_BAR)

    def _table(self, scene: Scene, width: int, height: int, long_answer: Block) -> Block:
        table, prompt, hand = self._fitting(scene, width, height)
        spare = height - len(table) - len(prompt) - len(hand)
        space = [Text()] * (spare >= _NEWS_LINES + 4)
        spare -= 3 * len(space)
        news = draw_news(scene, width, spare - len(long_answer))
        below = [*news, *long_answer, *space, *prompt, *hand]
        return _spaced([*space, *table], below, height)

    def _fitting(self, scene: Scene, width: int, height: int) -> tuple[Block, Block, Block]:
        """The table, the prompt and the hand. A hand keeps its size for as long as a choice is being made from it."""
        at_most = self.cards.at_most
        key = width, height, self.reading.hands(scene.view)[:1]
        kept = self._held[1] if self._held and self._held[0] == key and scene.menu else None

        @cache
        def hand(size: Size, most_rows: int = 1_000) -> Block:
            return draw_hands(scene, self.spread, width, size, most_rows)

        @cache
        def middle(size: Size) -> Block:
            return self.tabletop.middle(scene, width, size)

        @cache
        def around(size: Size, seating: Seating) -> list[Block] | None:
            return self.tabletop.around(scene, width, size, seating)

        def layouts() -> Iterator[tuple[Block, Size, int]]:
            wished = _TRACE_LINES if scene.trace else _NEWS_LINES
            for news, tried in ((wished, _LAYOUTS), (2, _LAYOUTS[-3:]), (1, _LAYOUTS[-3:])):
                for held in [kept, None] if kept is not None else [None]:
                    for shared, own, seating, usual in tried:
                        size = at_most(usual) if held is None else held
                        if len(hand(size)) + len(middle(at_most(shared))) + news < height and (
                            (rows := around(at_most(own), seating)) is not None
                        ):
                            yield together(rows, middle(at_most(shared))), size, news

        for table, size, news in layouts():
            if len(table) + len(hand(size)) + news < height:
                prompt = draw_prompt(scene, self.cards, width, steps_in(table + hand(size)))
                # A menu may grow into the news, so that the table need not change for it.
                if len(table) + len(hand(size)) + max(news + 1, len(prompt) + min(2, news)) <= height:
                    self._held, self.is_whole = (key, size) if scene.menu else None, True
                    return table, prompt, hand(size)
        self.is_whole = False
        held_rows = hand(Size.CHIP, max(1, height // 3))
        return self._cramped(scene, width, height, middle(Size.CHIP), held_rows)

    def _cramped(self, scene: Scene, width: int, height: int, middle: Block, hand: Block) -> tuple[Block, Block, Block]:
        """The seats go first, and the player is told."""
        warning = [Text(line, "bold color(203)") for line in wrapped(self.reading.word("too-small"), width)]
        prompt = draw_prompt(scene, self.cards, width, steps_in(hand))
        room = max(0, height - len(warning) - len(prompt) - len(hand))
        return [*centred(warning, width), *middle[:room]], prompt, hand

    def _sheet(self, scene: Scene, pause: Pause, width: int, height: int) -> Block:
        """Under the last move and the table as the round left it, or at least its shared cards."""
        assert pause.sheet
        prompt = draw_prompt(scene, self.cards, width, set())
        said = {entry.text for entry in pause.sheet.entries} | {pause.sheet.headline}
        last = [line for deed in pause.deeds[-1:] for line in deed.point[:1] if line not in said]
        lines = [Text(part) for line in last for part in wrapped(printable(line), width)]
        lines += draw_entries(self.spread, pause.sheet, scene.view, width)
        totals = [*draw_totals(self.reading, pause.sheet, scene.view, width), Text()]
        room, at_most = max(1, height - len(prompt)), self.cards.at_most
        shared_cards = self.tabletop.middle(scene, width, Size.CHIP)
        for shared, own, seating, _ in _LAYOUTS if len(shared_cards) + len(lines) + len(totals) < room else ():
            rows = self.tabletop.around(scene, width, at_most(own), seating)
            table = together(rows or [], self.tabletop.middle(scene, width, at_most(shared)))
            if rows is not None and len(table) + len(lines) + len(totals) < room:
                return in_the_middle([*table, Text(), *lines, *totals, *prompt], height)
        lines = (shared_cards if len(shared_cards) <= _FEW_LINES else []) + lines
        if len(lines) + len(totals) > room:  # the totals stay in sight while the rest scrolls
            totals = draw_totals(self.reading, pause.sheet, scene.view, width, is_tight=True)[: room // 2]
        room -= len(totals)
        pause.top = max(0, min(pause.top, len(lines) - room))
        more = [Text(f"↓ {self.reading.word('key-more')}", "bold reverse")] * (pause.top + room < len(lines))
        return in_the_middle(lines[pause.top : pause.top + room - len(more)] + more + totals + prompt, height)


def _spaced(top: Block, bottom: Block, height: int) -> Block:
    """Exactly `height` lines. Where there are too many, the top loses its last ones."""
    room = max(0, height - len(bottom))
    return top[:room] + [Text()] * (room - len(top)) + bottom
