"""Draws what the player is asked, and what the keys do."""

from itertools import groupby

from rich.text import Text

from ...table.protocol import Sheet
from .blocks import Block, centred, fitted, flowed, flowed_around, width_of, wrapped
from .cards import Cards, Size
from .display import Display, Tag

_MOODS = {
    "turn": "bold color(16) on color(214)",
    "race": "bold color(231) on color(125)",
}
_CHEER = "bold color(231) on color(28)"
_MOST_LINES = 3


def draw_prompt(display: Display, cards: Cards, width: int, drawn: set[int]) -> Block:
    """With the steps of the menu whose numbers are not `drawn` on cards."""
    style = _MOODS.get(display.mood, "")
    parts = [Text(f" {line} ", style) for line in wrapped(display.prompt, width - 2)[:_MOST_LINES]]
    if display.time_left:
        left, whole = display.time_left
        parts.append(Text.assemble(("█" * left, "color(168)"), ("░" * (whole - left), "dim")))
    menu, wanted, most_rows = display.menu, 0, max(_MOST_LINES, len(parts) + 1)
    if menu and menu.is_amount:
        parts += [Text(f"◀ {menu.steps[display.cursor].label} ▶", "bold reverse"), Text(f"({display.amounts})")]
    elif menu:
        for at, step in enumerate(menu.steps):
            if at not in drawn and (at not in menu.barred or at == display.cursor):
                wanted = len(parts) if at == display.cursor else wanted
                tag = Tag(at, menu.number(at), at == display.cursor, at in menu.picked)
                chip = cards.draw(step.option["card"], Size.CHIP) if step.option and step.card else []
                is_said = step.card and step.label.endswith(cards.theme.faces[step.card].name)
                button = [] if is_said else [cards.button(step.value, step.label)]
                parts.append(Text.assemble(" " * (not tag.is_cursor), tag.text("▶"), *chip, *button))
    return centred(flowed_around([[part] for part in parts], width, most_rows, wanted, gap=2), width)


def draw_headline(sheet: Sheet, width: int) -> Block:
    lines = wrapped(f"★ {sheet['headline']} {sheet['why']}".strip(), width - 2)[:_MOST_LINES]
    return [fitted(Text(f" {line} ", _CHEER), width, "centre") for line in lines]


def draw_answer(display: Display, width: int) -> tuple[Block, Text]:
    """What needs more than a line takes it from the news, and not from the hand. Then the line under the hand."""
    style = "bold color(203)" if display.is_refusal else "bold"
    notice = [Text(part, style) for part in wrapped("✗ " * display.is_refusal + display.notice, width)[:_MOST_LINES]]
    about = [Text(part, "italic") for part in wrapped(display.about, width)[:_MOST_LINES] if part]
    line = Text(display.advice)
    if display.notice and len(notice) == 1:
        line = notice[0]
    elif display.typed:
        line = Text(f"> {display.typed[-(width // 2 - 3) :]}▏", "bold")
        if display.menu and display.typed == str(display.menu.number(display.cursor)) and not display.amounts:
            line.append(f"  {display.advice}", "not bold")
    return centred(notice if len(notice) > 1 else about, width), fitted(line, width, "centre")


def draw_keys(display: Display, width: int) -> Block:
    """A key that lights up takes no more room than before. Commands that find no room are in the help."""
    hot: list[Block] = []
    for move, group in groupby(display.hotkeys, lambda cap: cap.move):
        caps = list(group)
        if caps[0].person:
            hot.append([Text(f"{move}:", "bold")])
        for cap in caps:
            words = f"[{cap.key}] {cap.person or move}"
            before, after = ("", "") if cap.person else (" ▶ ", " ◀ ") if cap.lit else ("   ", "   ")
            hot.append([Text(before + words + after, _MOODS["race"] if cap.lit else "")])
    commands = [Text.assemble((key, "bold"), (f" {meaning}", "dim")) for key, meaning in display.commands]
    while len(commands) > 1 and width_of([Text("  ").join(commands)]) > width:
        commands.pop()
    return centred(flowed(hot, width, 2), width) + centred([Text("  ").join(commands)], width)
