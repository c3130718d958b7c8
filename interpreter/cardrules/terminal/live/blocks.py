"""Lays out blocks of styled lines by terminal cells."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.cells import cell_len, chop_cells
from rich.text import Span, Text

Block = list[Text]


def width_of(block: Block) -> int:
    return max((line.cell_len for line in block), default=0)


def joined(parts: Iterable[Text | str]) -> Text:
    """Like `Text.assemble`, which is too slow for the thousands of pieces in the layouts that a frame tries."""
    plain, spans = "", []
    for part in parts:
        if isinstance(part, str):
            plain += part
            continue
        start = len(plain)
        plain += part.plain
        if part.style:
            spans.append(Span(start, len(plain), part.style))
        for first, last, style in part.spans:
            spans.append(Span(start + first, start + last, style))
    return Text(plain, spans=spans)


def fitted(text: Text | str, width: int, align: str = "left", fill: str = " ") -> Text:
    """Exactly `width` cells."""
    line = Text(text) if isinstance(text, str) else text
    if line.cell_len > width:
        line = line.copy()
        line.truncate(max(0, width), overflow="ellipsis" if width > 3 else "crop")
    spare = max(0, width - line.cell_len)
    before = {"left": 0, "centre": spare // 2, "right": spare}[align]
    return joined([fill * before, line, fill * (spare - before)])


def beside(blocks: Sequence[Block], gap: int = 0) -> Block:
    if len(blocks) == 1 and len(blocks[0]) == 1:
        return [*blocks[0]]
    rows: list[list[Text | str]] = [[] for _ in range(max(map(len, blocks), default=0))]
    for at, block in enumerate(blocks):
        width = width_of(block) + gap * (at < len(blocks) - 1)
        for row, line in zip_longest(rows, block):
            row += [" " * width] if line is None else [line, " " * (width - line.cell_len)]
    return [joined(row) for row in rows]


def in_rows(blocks: Sequence[Block], width: int, gap: int) -> list[list[int]]:
    """The places of the blocks that go on each row."""
    rows: list[list[int]] = []
    used = 0
    for at, block in enumerate(blocks):
        used += gap + width_of(block)
        if not rows or used > width:
            rows.append([])
            used = width_of(block)
        rows[-1].append(at)
    return rows


def flowed(blocks: Sequence[Block], width: int, gap: int = 1) -> Block:
    return [line for row in in_rows(blocks, width, gap) for line in beside([blocks[at] for at in row], gap)]


def flowed_around(blocks: Sequence[Block], width: int, most_rows: int, wanted: int, gap: int = 1) -> Block:
    """If there are too many rows, those around the wanted block, with marks for what is left out."""
    rows = in_rows(blocks, width, gap)
    if len(rows) <= most_rows:
        return flowed(blocks, width, gap)
    rows = in_rows(blocks, width - 2 * (1 + gap), gap)
    found = next((at for at, row in enumerate(rows) if wanted in row), 0)
    first = min(found - found % most_rows, len(rows) - most_rows)
    shown = [[blocks[at] for at in row] for row in rows[first : first + most_rows]]
    if first:
        shown[0].insert(0, [Text("…")])
    if first + most_rows < len(rows):
        shown[-1].append([Text("…")])
    return [line for row in shown for line in beside(row, gap)]


def centred(block: Block, width: int) -> Block:
    margin = " " * max(0, (width - width_of(block)) // 2)
    return [joined([margin, line]) for line in block]


def in_the_middle(block: Block, height: int) -> Block:
    spare = max(0, height - len(block))
    return [Text()] * (spare // 2) + block + [Text()] * (spare - spare // 2)


def wrapped(text: str, width: int) -> list[str]:
    """By cells, so that wide scripts and words longer than a line fit too."""
    if cell_len(text) <= width:
        return [text]
    indent = " " * min(width // 2, len(text) - len(text.lstrip()))
    lines = [indent]
    for word in (part for whole in text.split() for part in _chopped(whole, max(2, width - len(indent)))):
        if lines[-1] == indent:
            lines[-1] += word
        elif cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(indent + word)
    return lines


def _chopped(word: str, width: int) -> list[str]:
    return [word] if cell_len(word) <= width else chop_cells(word, width)
