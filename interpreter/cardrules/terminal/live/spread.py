"""Draws a zone, or a family of zones, as its theme lays it out: in stacks, rows, a grid or fanned columns."""

import math
from collections.abc import Iterator
from itertools import takewhile

from rich.text import Text

from ..reading import Place, Reading, Spot, spots
from .blocks import Block, beside, fitted, flowed, in_the_middle, joined, width_of
from .cards import Cards, Size
from .scene import Scene
from .tags import Tag, tags_on

GUTTER = 3  # before a chip, for its number
_RACE_SLOTS = 5  # in a game of races the newest card stays in one place
_LONGEST_ROW = 26
_FEW_BACKS = 6

Cell = tuple[Spot | str, Tag | None]  # an empty place is the sign of what belongs there


class Spread:
    def __init__(self, reading: Reading, cards: Cards) -> None:
        self.reading = reading
        self.cards = cards

    def family(self, scene: Scene, members: list[Place], width: int, size: Size) -> Block:
        layout, is_single = self.reading.layout(members[0]), members[0].get("index") is None
        columns = self.reading.theme.look("zones", members[0]["name"]).columns
        if layout == "fan":
            return self._fans(scene, members, width, size)
        if layout == "grid":
            cells = self._cells(scene, members[0]) if is_single else [self._cells(scene, each)[-1] for each in members]
            return self._grid(cells, columns or math.ceil(math.sqrt(2 * len(cells))), width, size)
        if layout == "stack":
            return self._grid([self._cells(scene, each)[-1] for each in members], columns or len(members), width, size)
        if is_single:
            return self._zone_row(scene, members[0], width, size)
        rows = [self._member_row(scene, each, width, min(size, Size.SMALL)) for each in members]
        return flowed(rows, width, gap=2)

    def _cells(self, scene: Scene, zone: Place) -> list[Cell]:
        held = spots(zone)
        tags = tags_on(scene, zone, held)
        sign = self.cards.value_sign(index) if isinstance(index := zone.get("index"), str) else ""
        return [(spot, tags.get(spot.position)) for spot in held] or [(sign, tags.get(-1))]

    def cell(self, spot: Spot | str, tag: Tag | None, size: Size, gutter: int = 0, bare: bool = False) -> Block:
        """A number takes no room from a framed card, and none from a chip that has a `gutter`."""
        cards, is_lit = self.cards, bool(tag and (tag.is_cursor or tag.is_picked))
        face = (
            cards.gap(size, spot)
            if isinstance(spot, str)
            else cards.face(spot.card, size, is_lit)
            if spot.card
            else cards.back(size)
        )
        marks = [] if isinstance(spot, str) else cards.marks(spot)
        if size == Size.CHIP:
            chip = Text(face[0].plain[1:-1].replace(" ", "") or " · ", face[0].style) if bare else face[0]
            if tag and tag.is_picked:
                chip = Text(f"✓{chip.plain[1:]}", chip.style)
            number = tag.text("▶", tick="") if tag else Text()
            return [joined([" " * (gutter - number.cell_len), number, chip, Text("·".join(marks), "italic")])]
        width = cards.width(size)
        if tag:
            edge = face[-1].plain
            foot = fitted(tag.text("▲"), width - 2, "centre", edge[1] if not edge[1].isalnum() else " ")
            face = [*face[:-1], Text.assemble(edge[0], foot, edge[-1], style=face[-1].style)]
        return face + [fitted(Text(mark, "italic"), width, "centre") for mark in marks]

    def _sizes(self, most: Size) -> Iterator[Size]:
        return (size for size in reversed(Size) if Size.CHIP < size <= most and self.cards.allows(size))

    def _grid(self, cells: list[Cell], columns: int, width: int, most: Size) -> Block:
        columns = min(columns, len(cells))
        for size in self._sizes(most):
            gap = int(columns * (self.cards.width(size) + 1) <= width + 1)
            if columns * self.cards.width(size) <= width:
                return _in_columns([self.cell(*cell, size) for cell in cells], columns, gap)
        for bare, gutter in ((False, GUTTER), (True, GUTTER), (True, 1 + any(tag for _, tag in cells))):
            chips = [self.cell(*cell, Size.CHIP, gutter * (len(cells) > 1), bare) for cell in cells]
            each = max(map(width_of, chips))
            if columns * each <= width:
                break
        return _in_columns([[fitted(chip[0], each)] for chip in chips], max(1, min(columns, width // each)), 0)

    def _fans(self, scene: Scene, members: list[Place], width: int, size: Size) -> Block:
        """Each card shows its top edge. Where room is short, the face-down ones at the bottom are counted."""
        fans = []
        for zone in members:
            cells = self._cells(scene, zone)
            covered = len([*takewhile(lambda cell: _is_blank(cell), cells)])
            lines = [self.cell(*cell, Size.CHIP, GUTTER)[0] for cell in cells]
            if covered > 1 and size < Size.LARGE:
                lines[:covered] = [Text.assemble(lines[0], (f"×{self.reading.number(covered)}", "dim"))]
            index = [Text(f"{' ' * GUTTER} {self._index(zone)}", "dim")] * bool(self._index(zone))
            fans.append(index + lines)
        each = max(GUTTER + self.cards.width(Size.SMALL) + 2, *map(width_of, fans))
        return flowed([[fitted(line, each) for line in fan] for fan in fans], width, 0)

    def _index(self, zone: Place) -> str:
        """A number is marked, so as not to look like one that can be typed."""
        index = zone.get("index")
        return "" if index is None else "#" * isinstance(index, int) + self.reading.index(zone)

    def _member_row(self, scene: Scene, zone: Place, width: int, size: Size) -> Block:
        label = [Text(self._index(zone), "dim")]
        row = self.row(self._cells(scene, zone), width - width_of(label), size)
        return beside([in_the_middle(label, len(row)), row])

    def _zone_row(self, scene: Scene, zone: Place, width: int, size: Size) -> Block:
        cells = self._cells(scene, zone)
        if self.reading.has_races and zone["owner"] is None and not any(tag for _, tag in cells):
            slots = max(1, min(_RACE_SLOTS, (width + 1) // (self.cards.width(size) + 1)))
            return self.slots([spot for spot, _ in cells if isinstance(spot, Spot)], slots, size)
        if len(cells) > _FEW_BACKS and all(map(_is_blank, cells)):
            cells = cells[-1:]
        return self.row(cells, width, size)

    def row(self, cells: list[Cell], width: int, most: Size) -> Block:
        """As large as fits on one line; failing that, as chips. A very long row shows its end."""
        for size in self._sizes(most):
            if len(cells) * self.cards.width(size) <= width:
                return in_the_middle(beside([self.cell(*cell, size) for cell in cells]), most.height)
        chips = [self.cell(*cell, Size.CHIP) for cell in cells[-_LONGEST_ROW:]]
        is_crowded = any(tag or (isinstance(spot, Spot) and spot.marks) for spot, tag in cells)
        return flowed([[Text("…")]] * (len(cells) > _LONGEST_ROW) + chips, width, int(is_crowded))

    def slots(self, held: list[Spot], count: int, size: Size) -> Block:
        faces = [self.cell(spot, None, size) for spot in held[-count:]]
        return beside([self.cards.gap(size)] * (count - len(faces)) + faces, 1)


def _is_blank(cell: Cell) -> bool:
    spot, tag = cell
    return isinstance(spot, Spot) and not (spot.card or tag or spot.marks)


def _in_columns(blocks: list[Block], columns: int, gap: int) -> Block:
    return [line for first in range(0, len(blocks), columns) for line in beside(blocks[first : first + columns], gap)]
