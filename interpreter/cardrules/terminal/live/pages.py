"""What takes the whole screen: help, the rule book, the story so far, the table in words, and cards from close up."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rich.text import Text

from cardrules_dsl.names import printable

from ..describe import describe, news_line, rule_book_text
from ..reading import Reading, Spot, View, spots
from ..sitting import Sitting
from .blocks import Block, flowed, wrapped
from .cards import Cards
from .hotkeys import Hotkey

_WIDEST = 100
_STORY_LINES = 2_000
_MOST_CLOSE_UPS = 200


@dataclass
class Page:
    """`write` gives the lines for a width. `top` is the first one on the screen."""

    title: str
    write: Callable[[int], Block]
    top: int = 0
    is_rules: bool = False
    _written: tuple[int, Block] | None = None

    def lines(self, width: int) -> Block:
        width = max(20, min(_WIDEST, width - 2))
        if not self._written or self._written[0] != width:
            self._written = width, self.write(width)
        return self._written[1]

    def window(self, width: int, height: int) -> Block:
        lines = self.lines(width)
        self.top = max(0, min(self.top, len(lines) - height))
        return lines[self.top : self.top + height]


def _prose(lines: Iterable[str], width: int) -> Block:
    return [Text(part) for line in lines for part in wrapped(printable(line), width)]


def help_page(sitting: Sitting, hotkeys: list[Hotkey], may_ask_to_look: bool) -> Page:
    reading, word = sitting.reading, sitting.reading.word
    choosing = {"← →": "arrows", "↑ ↓": "up-down", "1 2 3": "number", "Enter": "enter", "Esc": "back", "a b c": "words"}
    keys = [(key, word(f"help-{name}")) for key, name in choosing.items()]
    for hotkey in hotkeys:
        who = f"{sitting.game.names[hotkey.seat]}: " if sitting.alone is None else ""
        keys.append(
            (key_name(reading, hotkey.key), who + word("help-at-once", move=reading.theme.move_name(hotkey.rule)))
        )
    others = [("+", "guest")] * may_ask_to_look + [("!", "hint"), ("<", "undo")] * (sitting.alone is not None)
    others += [("*", "look"), ("#", "table"), ("Tab", "rules"), ("=", "story"), ("Ctrl-C", "quit")]
    keys += [(key, word(f"help-{name}")) for key, name in others]
    lines = [reading.theme.about, "", *(f"{key:<6} {meaning}" for key, meaning in keys)]
    return Page(word("page-help"), lambda width: _prose(lines, width))


def key_name(reading: Reading, key: str) -> str:
    return reading.word("space") if key == "space" else key


def rules_page(reading: Reading) -> Page:
    def write(width: int) -> Block:
        return _prose(rule_book_text(reading, width).splitlines(), width)

    return Page(reading.word("page-rules"), write, is_rules=True)


def story_page(sitting: Sitting, viewer: int | None) -> Page:
    lines = [news_line(item) for item in sitting.news.items[viewer][-_STORY_LINES:]]
    return Page(sitting.reading.word("page-story"), lambda width: _prose(lines, width), top=_STORY_LINES**2)


def table_page(reading: Reading, view: View) -> Page:
    return Page(reading.word("table"), lambda width: _prose(describe(reading, view), width))


def cards_page(reading: Reading, view: View, first: Sequence[str]) -> Page:
    """Every card that can be seen, and before them those that were asked for."""
    seen = [spot for hand in reading.hands(view) for spot in reading.sorted_spots(hand)]
    seen += [spot for zone in view["zones"] if reading.layout(zone) != "hidden" for spot in spots(zone)[::-1]]
    faces = {card: Spot(card, 0) for card in first} | {spot.card: spot for spot in seen[::-1] if spot.card}
    order = [*dict.fromkeys([*first, *(spot.card for spot in seen if spot.card)])][:_MOST_CLOSE_UPS]
    cards = Cards(reading)
    blocks = [cards.close_up(faces[card]) for card in order] or [[Text(reading.word("no-cards"))]]
    return Page(reading.word("page-cards"), lambda width: flowed(blocks, width, 2))
