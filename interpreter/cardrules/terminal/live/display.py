"""All that one screen shows: the table's scene, what the keyboard adds to it, and the numbers that cards carry."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from rich.style import Style
from rich.text import Text

from ...table.protocol import Scene, ZoneView
from ..chooser import Menu, Step
from .blocks import Block


class KeyCap(NamedTuple):
    key: str
    move: str
    person: str  # empty when one person has the keyboard
    lit: bool


@dataclass
class Display:
    scene: Scene
    you: int | None
    prompt: str
    mood: str
    about: str = ""  # the card at the cursor, or when a call is right
    trace: list[str] = field(default_factory=list)
    sheet_top: int = 0
    time_left: tuple[int, int] | None = None
    menu: Menu | None = None
    cursor: int = 0
    amounts: str = ""
    advice: str = ""
    typed: str = ""
    notice: str = ""
    is_refusal: bool = False
    hotkeys: list[KeyCap] = field(default_factory=list)
    commands: list[tuple[str, str]] = field(default_factory=list)
    page: tuple[str, Block] | None = None


class Tag(NamedTuple):
    """`step` is its place in the menu, or None on a card that an earlier step chose."""

    step: int | None
    number: int = 0
    is_cursor: bool = False
    is_picked: bool = False

    def text(self, pointer: str, tick: str = "✓") -> Text:
        number = "" if self.step is None else str(self.number)
        return Text(pointer * self.is_cursor + tick * self.is_picked + number, _style(self))


@cache
def _style(tag: Tag) -> Style:
    return Style(bold=True, reverse=tag.is_cursor, color="green" if tag.is_picked else None, meta={"step": tag.step})


def steps_in(block: Block) -> set[int]:
    """Those whose numbers found room in the drawing. The menu lists the rest."""
    styles = [style for line in block for style in (line.style, *(span.style for span in line.spans))]
    return {style.meta["step"] for style in styles if isinstance(style, Style)} - {None}


def tags_on(display: Display, zone: ZoneView, is_hand: bool = False) -> dict[int, Tag]:
    """By position. A place that can be chosen has its tag on its top card, or under -1 if it is empty."""
    if not (menu := display.menu):
        return {}
    offered = [
        (step, Tag(at, menu.number(at), at == display.cursor, at in menu.picked))
        for at, step in enumerate(menu.steps)
        if at not in menu.barred or at == display.cursor
    ]
    chosen = [(step, Tag(None, is_picked=True)) for step in menu.chosen]
    return _placed(chosen, zone, is_hand, share=False) | _placed(offered, zone, is_hand, not menu.several)


def _placed(steps: list[tuple[Step, Tag]], zone: ZoneView, is_hand: bool, share: bool) -> dict[int, Tag]:
    """With `share`, equal cards in a hand all carry the number of the one that a move would take."""
    here = [
        (step.card, step.option.get("position"), tag)
        for step, tag in steps
        if step.option and (step.zone == zone["key"] if step.zone else is_hand and step.card)
    ]
    tags = {len(zone["cards"]) - 1: tag for card, position, tag in here[::-1] if not card and position is None}
    twins: Counter[str | None] = Counter()
    for at, card in enumerate(card["id"] for card in zone["cards"]):
        same = [(position, tag) for each, position, tag in here if each == card]
        if len({position for position, _ in same}) == 1 and (is_hand or len(same) > 1 or same[0][0] is None):
            if twins[card] < len(same):
                tags[at] = same[twins[card]][1]
            elif share:
                tags[at] = same[0][1]._replace(is_cursor=False)
            twins[card] += 1
        elif exact := [tag for _, position, tag in here if position == at]:
            tags[at] = exact[0]
    return tags
