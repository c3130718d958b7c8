"""Texts that take the whole screen: help, the rule book and the story so far."""

from collections.abc import Callable
from dataclasses import dataclass

from rich.cells import cell_len, chop_cells

from cardrules_dsl.names import printable

from ..describe import news_line, rule_book_text
from ..sitting import Sitting
from .hotkeys import Hotkey

_WIDEST = 100
_STORY_LINES = 2_000


@dataclass
class Page:
    """`write` gives the lines for a width. `top` is the first one on the screen."""

    title: str
    write: Callable[[int], list[str]]
    top: int = 0
    _written: tuple[int, list[str]] | None = None

    def lines(self, width: int) -> list[str]:
        width = max(20, min(_WIDEST, width - 2))
        if not self._written or self._written[0] != width:
            self._written = width, [part for line in self.write(width) for part in wrapped(printable(line), width)]
        return self._written[1]

    def window(self, width: int, height: int) -> list[str]:
        lines = self.lines(width)
        self.top = max(0, min(self.top, len(lines) - height))
        return lines[self.top : self.top + height]


def wrapped(text: str, width: int) -> list[str]:
    """By cells, so that wide scripts and words longer than a line fit too."""
    if cell_len(text) <= width:
        return [text]
    indent = " " * min(width // 2, len(text) - len(text.lstrip()))
    lines = [indent]
    for word in (part for whole in text.split() for part in chop_cells(whole, max(2, width - len(indent)))):
        if lines[-1] == indent:
            lines[-1] += word
        elif cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(indent + word)
    return lines


def help_page(sitting: Sitting, hotkeys: list[Hotkey], may_ask_to_look: bool) -> Page:
    game = sitting.game
    keys = [
        ("← →", "Choose among the numbered cards and moves."),
        ("↑ ↓", "Go between your cards and your other moves."),
        ("1 2 3", "Or type the number."),
        ("Enter", "Make the move."),
        ("Esc", "Go back a step."),
        ("a b c", "Or type the move in words. A refused move says which rule refused it."),
    ]
    for hotkey in hotkeys:
        who = f"{game.names[hotkey.seat]}: " if sitting.alone is None else ""
        keys.append((key_name(hotkey.key), f"{who}{game.rules.theme.move_name(hotkey.rule)}, at once, with no Enter."))
    if may_ask_to_look:
        keys.append(("+", "Stop the clock to see your cards, or to move out of turn."))
    if sitting.alone is not None:
        keys += [("!", "Suggest a move."), ("<", "Take back your last move.")]
    keys += [("Tab", "The rules."), ("=", "All that has happened."), ("Ctrl-C", "Stop for now. Every move is saved.")]
    lines = [game.rules.model.about, "", *(f"{key:<7}{meaning}" for key, meaning in keys)]
    return Page("Help", lambda _width: lines)


def key_name(key: str) -> str:
    return "Space" if key == "space" else key


def rules_page(sitting: Sitting) -> Page:
    return Page("Rules", lambda width: rule_book_text(sitting.game, width).splitlines())


def story_page(sitting: Sitting, viewer: int | None) -> Page:
    lines = [news_line(item) for item in sitting.news.items[viewer][-_STORY_LINES:]]
    return Page("The story so far", lambda _width: lines, top=_STORY_LINES**2)
