"""Draws a zone, or a family of zones, as its theme lays it out: in stacks, rows, a grid, columns or a hand."""

import math
from collections.abc import Iterator
from itertools import takewhile

from rich.text import Text

from ...table.protocol import CardView, ZoneView
from ..describe import hands, is_blank
from .blocks import Block, beside, centred, fitted, flowed, flowed_around, in_rows, in_the_middle, joined, width_of
from .cards import Cards, Size
from .display import Display, Tag, steps_in, tags_on

GUTTER = 3  # before a chip, for its number
_RACE_SLOTS = 5  # in a game of races and no hands, the newest card stays in one place
_LONGEST_ROW = 26
_FEW_BACKS = 6
_FRESH = "✦"

Cell = tuple[CardView | str, Tag | None]  # an empty place is the sign of what belongs there


class Spread:
    def __init__(self, cards: Cards) -> None:
        self.cards, self.describer = cards, cards.describer

    def family(self, display: Display, members: list[ZoneView], width: int, size: Size) -> Block:
        layout, is_single, columns = members[0]["layout"], members[0]["index"] is None, members[0].get("columns")
        if layout == "fan":
            return self._fans(display, members, width, size)
        if layout == "grid":
            cells = (
                self._cells(display, members[0]) if is_single else [self._cells(display, each)[-1] for each in members]
            )
            return self._grid(cells, columns or math.ceil(math.sqrt(2 * len(cells))), width, size)
        if layout == "stack":
            return self._grid(
                [self._cells(display, each)[-1] for each in members], columns or len(members), width, size
            )
        if is_single:
            return self._zone_row(display, members[0], width, size)
        rows = [self._member_row(display, each, width, min(size, Size.SMALL)) for each in members]
        return flowed(rows, width, gap=2)

    def _cells(self, display: Display, zone: ZoneView) -> list[Cell]:
        tags = tags_on(display, zone)
        sign = self.cards.value_sign(index) if isinstance(index := zone["index"], str) else ""
        return [(card, tags.get(at)) for at, card in enumerate(zone["cards"])] or [(sign, tags.get(-1))]

    def cell(self, card: CardView | str, tag: Tag | None, size: Size, gutter: int = 0, bare: bool = False) -> Block:
        """A number takes no room from a framed card, and none from a chip that has a `gutter`."""
        cards, is_lit = self.cards, bool(tag and (tag.is_cursor or tag.is_picked))
        face = cards.gap(size, card) if isinstance(card, str) else cards.draw(card, size, is_lit)
        marks = [] if isinstance(card, str) else cards.marks(card)
        if size == Size.CHIP:
            chip = Text(face[0].plain[1:-1].replace(" ", "") or " · ", face[0].style) if bare else face[0]
            if tag and tag.is_picked:
                chip = Text(f"✓{chip.plain[1:]}", chip.style)
            number = tag.text("▶", tick="") if tag else Text()
            if not isinstance(card, str) and card.get("fresh") and not (tag and tag.is_picked):
                chip = Text(f"{_FRESH}{chip.plain[1:]}", chip.style)
            after = " " * any(len(mark) > 1 and mark.isalpha() for mark in marks[:1]) + "·".join(marks)
            return [joined([" " * (gutter - number.cell_len), number, chip, Text(after, "italic")])]
        width = cards.width(size)
        if tag:  # in the lower edge, unless the card's own numbers leave no room there
            edge, number = face[-1].plain, tag.text("▲")
            free = len(edge) - 1 - len(edge[1:].lstrip("─═┄"))
            if free < number.cell_len:
                face = [*face, fitted(number, width, "centre")]
            else:
                foot = fitted(number, free, "centre", edge[1])
                face = [*face[:-1], Text.assemble(edge[0], foot, edge[1 + free :], style=face[-1].style)]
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

    def _fans(self, display: Display, members: list[ZoneView], width: int, size: Size) -> Block:
        """Each card shows its top edge. Where room is short, the face-down ones at the bottom are counted."""
        fans = []
        for zone in members:
            cells = self._cells(display, zone)
            covered = len([*takewhile(_is_blank, cells)])
            lines = [self.cell(*cell, Size.CHIP, GUTTER)[0] for cell in cells]
            if covered > 1 and size < Size.LARGE:
                lines[:covered] = [Text.assemble(lines[0], (f"×{self.describer.number(covered)}", "dim"))]
            index = [Text(f"{' ' * GUTTER} {self._index(zone)}", "dim")] * bool(self._index(zone))
            fans.append(index + lines)
        each = max(min(GUTTER + self.cards.width(Size.SMALL) + 2, width // len(fans)), *map(width_of, fans))
        return flowed([[fitted(line, each) for line in fan] for fan in fans], width, 0)

    def _index(self, zone: ZoneView) -> str:
        """A number is marked, so as not to look like one that can be typed."""
        return "" if zone["index"] is None else "#" * isinstance(zone["index"], int) + self.describer.index(zone)

    def _member_row(self, display: Display, zone: ZoneView, width: int, size: Size) -> Block:
        label = [Text(self._index(zone), "dim")]
        row = self.row(self._cells(display, zone), width - width_of(label), size)
        return beside([in_the_middle(label, len(row)), row])

    def _zone_row(self, display: Display, zone: ZoneView, width: int, size: Size) -> Block:
        cells = self._cells(display, zone)
        is_raced_on = self.describer.has_races and not any(each["role"] == "hand" for each in display.scene["zones"])
        if is_raced_on and zone["owner"] is None and not any(tag for _, tag in cells):
            slots = max(1, min(_RACE_SLOTS, (width + 1) // (self.cards.width(size) + 1)))
            return self.slots(zone["cards"], slots, size)
        if len(cells) > _FEW_BACKS and all(map(_is_blank, cells)):
            cells = cells[-1:]
        return self.row(cells, width, size)

    def row(self, cells: list[Cell], width: int, most: Size) -> Block:
        """As large as fits on one line; failing that, as chips. A very long row shows its end."""
        for size in self._sizes(most):
            if len(cells) * self.cards.width(size) <= width:
                return in_the_middle(beside([self.cell(*cell, size) for cell in cells]), most.height)
        chips = [self.cell(*cell, Size.CHIP) for cell in cells[-_LONGEST_ROW:]]
        is_crowded = any(tag or (not isinstance(card, str) and "marks" in card) for card, tag in cells)
        return flowed([[Text("…")]] * (len(cells) > _LONGEST_ROW) + chips, width, int(is_crowded))

    def slots(self, held: list[CardView], count: int, size: Size) -> Block:
        faces = [self.cell(card, None, size) for card in held[-count:]]
        return beside([self.cards.gap(size)] * (count - len(faces)) + faces, 1)

    def hand(self, display: Display, width: int, size: Size, most_rows: int) -> Block:
        """The reader's own cards. Those that can be chosen stand up and carry a number, and none ever moves aside."""
        if not (held := hands(display.scene)):
            return []
        title = held[0]["title"] if display.you is None else self.describer.word("your", zone=held[0]["label"])
        heading, others = Text.assemble(("── ", "dim"), (title, "bold"), " "), []
        for zone in (zone for zone in held[1:] if zone["cards"]):
            others += [[Text(f"{zone['label']}:")], *self._held(display, zone, Size.CHIP, 0)]
        extra = flowed(others, width)
        if len(extra) == 1 and heading.cell_len + extra[0].cell_len + 4 <= width:
            heading = Text.assemble(heading, ("── ", "dim"), extra.pop(), " ")
        key = self.cards.key(display.scene)
        key *= heading.cell_len + len(key) + 4 <= width
        heading.append("─" * (width - heading.cell_len - len(key)) + key, "dim")
        blocks = self._held(display, held[0], size, GUTTER)
        if size == Size.CHIP:
            wanted = next((at for at, block in enumerate(blocks) if display.cursor in steps_in(block)), 0)
            return [*extra, heading, *centred(flowed_around(blocks, width, most_rows, wanted, 0), width)]
        gap = int(sum(width_of(block) + 1 for block in blocks) <= width + 1)
        # Rows of even length look better than a full one and a stub.
        each = -(-len(blocks) // max(1, len(in_rows(blocks, width, gap))))
        room = width if "groups" in held[0] else min(width, each * (self.cards.width(size) + gap))
        return [*extra, heading, *centred(flowed(blocks, room, gap), width)]

    def _held(self, display: Display, zone: ZoneView, size: Size, gutter: int) -> list[Block]:
        """With a bar between groups."""
        tags, blocks = tags_on(display, zone, is_hand=True), list[Block]()
        for group in self.describer.grouped(zone):
            blocks += [[Text(" ┊" if size == Size.CHIP else "┊", "dim")] * size.height] * bool(blocks)
            for card, tag in ((zone["cards"][at], tags.get(at)) for at in group):
                blocks.append(
                    self.cell(card, tag, size, gutter) if size == Size.CHIP else self._upright(card, tag, size)
                )
        return blocks

    def _upright(self, card: CardView, tag: Tag | None, size: Size) -> Block:
        cards, width = self.cards, self.cards.width(size)
        face = cards.draw(card, size, bool(tag and (tag.is_cursor or tag.is_picked)))
        if card.get("fresh"):
            face = [Text(face[0].plain[:-1] + _FRESH, face[0].style), *face[1:]]
        marks = [fitted(Text(mark, "italic"), width, "centre") for mark in cards.marks(card)]
        if not tag and size > Size.SMALL:
            return [Text(), *face, *marks]
        return [*face, fitted(tag.text("▲") if tag else "", width, "centre"), *marks]


def _is_blank(cell: Cell) -> bool:
    card, tag = cell
    return not isinstance(card, str) and not tag and is_blank(card)


def _in_columns(blocks: list[Block], columns: int, gap: int) -> Block:
    return [line for first in range(0, len(blocks), columns) for line in beside(blocks[first : first + columns], gap)]
