"""A spreadsheet as plain rows of text, whichever kind of file they came from, and what its cells may say."""

import csv
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from io import StringIO
from typing import NamedTuple

from ..diagnostics import Diagnostic, RuleError, Source, Span
from ..names import normalise
from .nodes import Scalar

Rows = list[list[str]]

NOT_WORKED_OUT = "#UNCALCULATED!"  # stands for a formula whose value a workbook does not hold
SEPARATORS = ",;\t|"
_UNSEEN = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\xad"))
# How spreadsheets protect what is typed. The apostrophe of '49er is no such thing.
_KEPT_AS_TEXT = re.compile(r"""'([=+\-@].*|[\d.,/: -]+)|="(.*)\"""", re.DOTALL)
_NUMBER = re.compile(r"([+-]?) ?(\d[\d.,'’ ]*)([eE][+-]?\d\d?)?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3})*")
_MINUS_SIGNS = dict.fromkeys(map(ord, "−–—"), "-")


class Cell(Scalar):
    def saying(self, text: str) -> "Cell":
        return Cell(text, self.span)

    def part(self, start: int, end: int) -> "Cell":
        text = self.text[start:end]
        start += len(text) - len(text.lstrip())
        return Cell(text.strip(), self.place(start, start + len(text.strip())))

    @cached_property
    def _offsets(self) -> list[int]:
        """Reading a cell only leaves characters out, or puts white space in their place."""
        written, offsets, after = self.span.text, [], 0
        for char in self.text:
            found = after if char.isspace() else written.find(char, after)
            if found < 0 or not written:
                return []
            offsets.append(self.span.start + found)
            after = found + (not char.isspace())
        return [*offsets, self.span.start + after]

    def place(self, start: int, end: int) -> Span:
        return super().place(start, end) if self._offsets else self.span


class Sheet(Source):
    """Its text is that of its CSV file or else the rows written as one, so that faults have a line to quote.
    Rows and columns count from 0."""

    def __init__(self, path: str, rows: Rows, separator: str = ",", text: str | None = None, title: str = "") -> None:
        super().__init__(path, csv_text(rows, separator) if text is None else text)
        self.rows, self.separator, self.title = rows, separator, title
        self.top = 0  # the row of the headings
        self.pictures: dict[str, Callable[[], bytes]] = {}  # those that lie in a workbook, by the names in their cells

    def typed(self, row: int, column: int) -> str:
        return tidied(self.rows[row][column]) if column < len(self.rows[row]) else ""

    def cell(self, row: int, column: int) -> Cell:
        starts = self.starts[row]
        if column >= len(starts) - 1:
            return Cell("", Span(self, starts[-1] - 1, starts[-1] - 1))
        start, end = starts[column], starts[column + 1] - 1
        is_quoted = end - start > len(self.rows[row][column]) and self.text[start] == self.text[end - 1] == '"'
        return Cell(self.typed(row, column), Span(self, start + is_quoted, end - is_quoted))

    def place_of(self, offset: int) -> tuple[int, int]:
        row = bisect_right(self.starts, offset, key=lambda starts: starts[0]) - 1
        return row, bisect_right(self.starts[row], offset) - 1

    def cell_at(self, offset: int) -> str:
        row, column = self.place_of(offset)
        heading = " ".join(self.typed(self.top, column).split())[:30]
        where = f"Sheet {self.title}, row" if self.title else "Row"
        return f"{where} {row + 1}, column {column_letters(column)}" + f" ({heading})" * bool(heading)

    @cached_property
    def starts(self) -> list[list[int]]:
        """For each row, where its cells start in the text, and then where the next row does."""
        text, at, starts = self.text, 0, []
        rest = re.compile(rf"[^{re.escape(self.separator)}\n]*")
        for row in self.rows:
            starts.append(line := [at])
            for cell in row or [""]:
                quoted = '"' + cell.replace('"', '""') + '"'
                found = text.find(quoted, at, at + len(quoted) + 20)
                at = found + len(quoted) if found >= 0 and not text[at:found].strip(" ") else at
                line.append(at := (tail.end() if (tail := rest.match(text, at)) else at) + 1)
        return starts


def csv_text(rows: Iterable[Sequence[str]], separator: str = ",") -> str:
    csv.writer(file := StringIO(), delimiter=separator, lineterminator="\n").writerows(rows)
    return file.getvalue()


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def csv_rows(source: Source, separator: str) -> Iterator[list[str]]:
    """Raises RuleError at a quotation mark that is never closed."""
    lines, at, number = source.text.removesuffix("\n").split("\n"), 0, 1
    while at < len(lines):
        rest = (lines[each] + "\n" for each in range(at, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            row, at = next(reader), at + reader.line_num
        except csv.Error:
            row, at = _as_typed(source, at, lines[at].split(separator), number), at + 1
        yield row
        number += 1


def _as_typed(source: Source, line: int, cells: Sequence[str], number: int) -> list[str]:
    """For a line in which quotation marks are part of the words: "Hello" she said."""
    for at, text in enumerate(cells):
        if text.count('"') % 2:
            start = source.line_starts[line] + sum(len(each) + 1 for each in cells[:at]) + text.index('"')
            message = f"Row {number}, column {column_letters(at)}: This quotation mark is never closed."
            advice = 'Put quotes round the whole cell, and inside it write "" for ".'
            raise RuleError([Diagnostic("card-list", message, Span(source, start, start + 1), advice)])
    return [re.sub(r'^\s*"([^"]*)"\s*$', r"\1", text) for text in cells]


@lru_cache(maxsize=50_000)
def tidied(text: str) -> str:
    if not text.isascii():
        text = "".join(" " if unicodedata.category(char) == "Zs" else char for char in text.translate(_UNSEEN))
    kept = _KEPT_AS_TEXT.fullmatch(text := normalise(text).strip())
    return kept[1] or kept[2] if kept else text


class NotWhole(NamedTuple):
    """A number that rules cannot reckon with."""

    problem: str
    advice: str


@lru_cache(maxsize=5_000)
def number_in(text: str) -> int | NotWhole | None:
    """As a spreadsheet may show it: `3`, `3.00`, `3,0`, `$3`, `3 €`, `(3)` for -3, `12 000`, `$-` for 0."""
    if len(text) > 40:
        return None
    bare = "".join(char for char in text if unicodedata.category(char) not in ("Sc", "Cf"))
    bare = unicodedata.normalize("NFKC", bare).translate(_MINUS_SIGNS).strip()
    if bare == "-" and len(text) > 1:
        return 0
    if bare.startswith("(") and bare.endswith(")"):
        bare = f"-{bare[1:-1].strip()}"
    if not (found := _NUMBER.fullmatch(bare)):
        return None
    sign, digits = -1 if found[1] == "-" else 1, found[2].strip()
    if found[3]:
        return NotWhole(f"'{text}' may have been rounded.", "Give the column a plain number format.")
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
        plain = re.sub(r"\D", "", digits)
        return NotWhole(f"'{text}' reads differently from country to country.", f"If you mean {plain}, write that.")
    whole = digits if _GROUPED.fullmatch(digits) else re.sub(r"[.,]0*$", "", digits)
    if whole.isdecimal() or _GROUPED.fullmatch(whole):
        return sign * int(re.sub(r"\D", "", whole))
    return NotWhole(f"'{text}' is not a whole number.", "For halves, double the whole column.")
