"""Draws what the player is asked, and what the keys do."""

from itertools import groupby

from rich.text import Text

from .blocks import Block, centred, fitted, flowed, flowed_around, width_of, wrapped
from .cards import Cards, Size
from .scene import Scene
from .tags import Tag

_MOODS = {
    "calm": "",
    "turn": "bold color(16) on color(214)",
    "race": "bold color(231) on color(125)",
    "cheer": "bold color(231) on color(28)",
}
_MOST_LINES = 3


def draw_prompt(scene: Scene, cards: Cards, width: int, drawn: set[int]) -> Block:
    """With the steps of the menu whose numbers are not `drawn` on cards."""
    words = f"★ {scene.prompt} ★" if scene.mood == "cheer" else scene.prompt
    parts = [Text(f" {line} ", _MOODS[scene.mood]) for line in wrapped(words, width - 2)[:_MOST_LINES]]
    if scene.time_left:
        left, whole = scene.time_left
        parts.append(Text.assemble(("█" * left, "color(168)"), ("░" * (whole - left), "dim")))
    menu, wanted, most_rows = scene.menu, 0, max(_MOST_LINES, len(parts) + 1)
    if menu and menu.is_amount:
        parts += [Text(f"◀ {menu.steps[scene.cursor].label} ▶", "bold reverse"), Text(f"({scene.amounts})")]
    elif menu:
        for at, step in enumerate(menu.steps):
            if at not in drawn and (at not in menu.barred or at == scene.cursor):
                wanted = len(parts) if at == scene.cursor else wanted
                tag = Tag(at, menu.number(at), at == scene.cursor, at in menu.picked)
                chip = cards.face(step.card, Size.CHIP) if step.card else []
                is_said = step.card and step.label.endswith(cards.theme.faces[step.card].name)
                button = [] if is_said else [cards.button(step.value, step.label)]
                parts.append(Text.assemble(" " * (not tag.is_cursor), tag.text("▶"), *chip, *button))
    return centred(flowed_around([[part] for part in parts], width, most_rows, wanted, gap=2), width)


def draw_answer(scene: Scene, width: int) -> tuple[Block, Text]:
    """What needs more than a line takes it from the news, and not from the hand. Then the line under the hand."""
    style = "bold color(203)" if scene.is_refusal else "bold"
    notice = [Text(part, style) for part in wrapped("✗ " * scene.is_refusal + scene.notice, width)[:_MOST_LINES]]
    about = [Text(part, "italic") for part in wrapped(scene.about, width)[:_MOST_LINES] if part]
    line = Text(scene.advice)
    if scene.notice and len(notice) == 1:
        line = notice[0]
    elif scene.typed:
        line = Text(f"> {scene.typed[-(width // 2 - 3) :]}▏", "bold")
        if scene.menu and scene.typed == str(scene.menu.number(scene.cursor)) and not scene.amounts:
            line.append(f"  {scene.advice}", "not bold")
    return centred(notice if len(notice) > 1 else about, width), fitted(line, width, "centre")


def draw_keys(scene: Scene, width: int) -> Block:
    """A key that lights up takes no more room than before. Commands that find no room are in the help."""
    hot: list[Block] = []
    for move, group in groupby(scene.hotkeys, lambda cap: cap.move):
        caps = list(group)
        if caps[0].person:
            hot.append([Text(f"{move}:", "bold")])
        for cap in caps:
            words = f"[{cap.key}] {cap.person or move}"
            before, after = ("", "") if cap.person else (" ▶ ", " ◀ ") if cap.lit else ("   ", "   ")
            hot.append([Text(before + words + after, _MOODS["race"] if cap.lit else "")])
    commands = [Text.assemble((key, "bold"), (f" {meaning}", "dim")) for key, meaning in scene.commands]
    while len(commands) > 1 and width_of([Text("  ").join(commands)]) > width:
        commands.pop()
    return centred(flowed(hot, width, 2), width) + centred([Text("  ").join(commands)], width)
