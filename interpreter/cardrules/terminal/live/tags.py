"""The numbers that cards and places carry while they can be chosen."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from rich.style import Style
from rich.text import Text

from ...engine.choosing import Option
from ..reading import Place, Spot, where
from .blocks import Block
from .scene import Scene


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


def tags_on(scene: Scene, zone: Place, held: list[Spot], is_hand: bool = False) -> dict[int, Tag]:
    """By position. A place that can be chosen has its tag on its top card, or under -1 if it is empty."""
    menu = scene.menu
    if menu is None:
        return {}
    offered = [
        (step.option, Tag(at, menu.number(at), at == scene.cursor, at in menu.picked))
        for at, step in enumerate(menu.steps)
        if step.option and (at not in menu.barred or at == scene.cursor)
    ]
    chosen = [(option, Tag(None, is_picked=True)) for option in menu.chosen]
    return _placed(chosen, zone, held, is_hand, share=False) | _placed(offered, zone, held, is_hand, not menu.several)


def _placed(
    options: list[tuple[Option, Tag]], zone: Place, held: list[Spot], is_hand: bool, share: bool
) -> dict[int, Tag]:
    """With `share`, equal cards in a hand all carry the number of the one that a move would take."""
    here = [(option, tag) for option, tag in options if (where(option.zone) == where(zone) if option.zone else is_hand)]
    as_place = [tag for option, tag in here if option.zone and not option.card and option.position is None]
    tags = {zone["count"] - 1: as_place[0]} if as_place else {}
    twins: Counter[str] = Counter()
    for spot in held:
        same = [(option, tag) for option, tag in here if option.card and option.card == spot.card]
        exact = [tag for option, tag in here if option.position == spot.position]
        is_one_card = len({option.position for option, _ in same}) == 1
        if same and is_one_card and (is_hand or len(same) > 1 or same[0][0].position is None):
            if twins[spot.card] < len(same):
                tags[spot.position] = same[twins[spot.card]][1]
            elif share:
                tags[spot.position] = same[0][1]._replace(is_cursor=False)
            twins[spot.card] += 1
        elif exact:
            tags[spot.position] = exact[0]
    return tags
