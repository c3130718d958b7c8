"""Fits a scene to the terminal: the largest cards that leave room for the news.

From the top: the table, the news, the prompt, the hand, the keys. The hand stands on the keys, so nothing moves it.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from rich.cells import cell_len
from rich.text import Text

from cardrules_dsl.names import printable

from ...table.protocol import CardView, Scene, Sheet
from ...table.views import card_view
from ..describe import Describer, hands
from .blocks import Block, centred, fitted, in_the_middle, joined, wrapped
from .cards import Cards, Size
from .display import Display, steps_in
from .footer import draw_answer, draw_headline, draw_keys, draw_prompt
from .news import draw_news, draw_sheet_lines, draw_totals
from .spread import Spread
from .tabletop import Seating, Tabletop, together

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
    """`is_whole` says whether the last frame had room for all that lies on the table, but for the backs of hands."""

    def __init__(self, describer: Describer) -> None:
        self.describer = describer
        self.cards = Cards(describer)
        self.spread = Spread(self.cards)
        self.tabletop = Tabletop(self.spread)
        self.is_whole = self._has_shown_goal = True
        self._held: tuple[object, Size] | None = None  # a hand that was drawn during a choice, and its size

    def lines(self, display: Display, width: int, height: int) -> Block:
        """Exactly `height` lines, none wider than `width`."""
        inner, room = max(10, min(_WIDEST, width - 2)), min(_TALLEST, height - 1)
        bar, keys = self._bar(display, width), draw_keys(display, inner)
        if display.page:
            body = _spaced(display.page[1], keys, height - 1)
        else:
            long_answer, answer = draw_answer(display, inner)
            room -= 1 + len(keys)
            if sheet := display.scene["sheet"]:
                body = self._sheet(display, sheet, inner, room)
            else:
                body = self._table(display, inner, room, long_answer)
            body += [answer, *keys]
        margin = " " * ((width - inner) // 2)
        lines = [bar, *(joined([margin, line]) for line in body)][-height:]
        lines += [Text()] * (height - len(lines))
        for line in (line for line in lines if not line.plain.isprintable()):
            line.plain = printable(line.plain)
        return [line if line.cell_len <= width else fitted(line, width) for line in lines]

    def _bar(self, display: Display, width: int) -> Text:
        """With the goal or its last sentence, if there is room. All of it may then find room above the news."""
        scene, describer = display.scene, self.describer
        more = "".join(f" · {part}" for part in ([display.page[0]] if display.page else scene["heading"])) + " "
        has_way = not (display.page or scene["over"] or scene["clockwise"] is None)
        way = Text(f"{'↻' if scene['clockwise'] else '↺'} {describer.way(scene)} " * has_way)
        name = Text(f" {describer.title}", "bold")
        name.truncate(max(8, width - way.cell_len - len(more)), overflow="ellipsis")
        line = name + Text(more, "not bold")
        goal, room = "" if display.page else scene["goal"], width - way.cell_len - line.cell_len - 3
        self._has_shown_goal = cell_len(goal) <= room
        part = goal if self._has_shown_goal else goal.rpartition(". ")[2]
        line.append(f"· {part}" * (0 < cell_len(part) <= room), "not bold italic")
        return Text.assemble(fitted(line, width - way.cell_len), way, style=_BAR)

    def _table(self, display: Display, width: int, height: int, long_answer: Block) -> Block:
        table, prompt, hand = self._fitting(display, width, height)
        if not self.is_whole and (plainer := _without_backs(display.scene)) != display.scene:
            note = [Text(line, "dim") for line in wrapped(self.describer.word("too-small"), width)]
            table, prompt, hand = self._fitting(replace(display, scene=plainer), width, height - len(note))
            table = table + centred(note, width) * self.is_whole
        spare = height - len(table) - len(prompt) - len(hand)
        space = [Text()] * (spare >= _NEWS_LINES + 4)
        spare -= 3 * len(space)
        news = draw_news(display, width, spare - len(long_answer))
        goal = [Text(line, "dim italic") for line in wrapped(display.scene["goal"], width) if not self._has_shown_goal]
        table = table + centred(goal, width) * (len(goal) + len(news) + len(long_answer) <= spare)
        below = [*news, *long_answer, *space, *prompt, *hand]
        return _spaced([*space, *table], below, height)

    def _fitting(self, display: Display, width: int, height: int) -> tuple[Block, Block, Block]:
        """The table, the prompt and the hand. A hand keeps its size for as long as a choice is being made from it."""
        at_most = self.cards.at_most
        key = width, height, hands(display.scene)[:1]
        kept = self._held[1] if self._held and self._held[0] == key and display.menu else None

        @cache
        def hand(size: Size, most_rows: int = 1_000) -> Block:
            return self.spread.hand(display, width, size, most_rows)

        @cache
        def middle(size: Size) -> Block:
            return self.tabletop.middle(display, width, size)

        @cache
        def around(size: Size, seating: Seating) -> list[Block] | None:
            return self.tabletop.around(display, width, size, seating)

        def layouts() -> Iterator[tuple[Block, Size, int]]:
            wished = _TRACE_LINES if display.trace else _NEWS_LINES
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
                prompt = draw_prompt(display, self.cards, width, steps_in(table + hand(size)))
                # A menu may grow into the news, so that the table need not change for it.
                if len(table) + len(hand(size)) + max(news + 1, len(prompt) + min(2, news)) <= height:
                    self._held, self.is_whole = (key, size) if display.menu else None, True
                    return table, prompt, hand(size)
        self.is_whole = False
        held_rows = hand(Size.CHIP, max(1, height // 3))
        return self._cramped(display, width, height, middle(Size.CHIP), held_rows)

    def _cramped(
        self, display: Display, width: int, height: int, middle: Block, hand: Block
    ) -> tuple[Block, Block, Block]:
        """The seats go first, and the player is told."""
        warning = [Text(line, "bold color(203)") for line in wrapped(self.describer.word("too-small"), width)]
        prompt = draw_prompt(display, self.cards, width, steps_in(hand))
        room = max(0, height - len(warning) - len(prompt) - len(hand))
        return [*centred(warning, width), *middle[:room]], prompt, hand

    def _sheet(self, display: Display, sheet: Sheet, width: int, height: int) -> Block:
        """Why it ended comes first. Then the table as the round left it, or at least its shared cards."""
        scene, at_most, headline = display.scene, self.cards.at_most, draw_headline(sheet, width)
        lines = draw_sheet_lines(self.cards, scene, sheet, width)
        totals, room = [*draw_totals(self.describer, scene, sheet, width), Text()], max(1, height - len(headline))
        shared_cards = self.tabletop.middle(display, width, Size.CHIP)
        for shared, own, seating, _ in _LAYOUTS if len(shared_cards) + len(lines) + len(totals) < room else ():
            rows = self.tabletop.around(display, width, at_most(own), seating)
            table = together(rows or [], self.tabletop.middle(display, width, at_most(shared)))
            if rows is not None and len(table) + len(lines) + len(totals) < room:
                return headline + in_the_middle([*table, Text(), *lines, *totals], room)
        lines = (shared_cards if len(shared_cards) <= _FEW_LINES else []) + lines
        if len(lines) + len(totals) > room:  # the totals stay in sight while the rest scrolls
            totals = draw_totals(self.describer, scene, sheet, width, is_tight=True)[: room // 2]
        fits = room - len(totals)
        top = max(0, min(display.sheet_top, len(lines) - fits))
        more = [Text(f"↓ {self.describer.word('key-more')}", "bold reverse")] * (top + fits < len(lines))
        return headline + in_the_middle(lines[top : top + fits - len(more)] + more + totals, room)


def _without_backs(scene: Scene) -> Scene:
    """In the players' hands, where cards with two faces or with backs of their own then only need to be counted."""

    def plain(card: CardView) -> CardView:
        return card if card["id"] or "marks" in card else card_view(None)

    zones = scene["zones"]
    return {**scene, "zones": [{**z, "cards": [*map(plain, z["cards"])]} if z["role"] == "hand" else z for z in zones]}


def _spaced(top: Block, bottom: Block, height: int) -> Block:
    """Exactly `height` lines. Where there are too many, the top loses its last ones."""
    room = max(0, height - len(bottom))
    return top[:room] + [Text()] * (room - len(top)) + bottom
