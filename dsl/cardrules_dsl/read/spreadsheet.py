"""Cuts a CSV file into cells that keep their places, which the standard library's reader does not give."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from ..diagnostics import Diagnostic, RuleError, Source, Span
from ..names import normalise
from .nodes import Scalar

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADINGS = 20
_UNSEEN = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\xad"))
_KEPT_AS_TEXT = re.compile(r"""'([=+\-@\d].*)|="(.*)\"""", re.DOTALL)  # how spreadsheets protect what is typed
_NUMBER = re.compile(r"([+-]?) ?(\d[\d.,'’ ]*)([eE][+-]?\d\d?)?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3})*")
_MINUS_SIGNS = dict.fromkeys(map(ord, "−–"), "-")


class Cell(Scalar):
    def saying(self, text: str) -> "Cell":
        return Cell(text, self.span)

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


class Row(NamedTuple):
    number: int  # as the spreadsheet counts: a cell of several lines stays in one row
    cells: list[Cell]


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def headings_and_rows(source: Source, heading: str) -> tuple[Row, Iterator[Row]] | None:
    """The first row that has this heading tells the separator. Whatever stands above it is a title."""
    found = []
    for separator in _SEPARATORS:
        rows = _rows(source, separator)
        try:
            first_rows = islice(rows, _ROWS_ABOVE_HEADINGS + 1)
            if top := next((row for row in first_rows if heading in (c.text.casefold() for c in row.cells)), None):
                found.append((top, rows))
        except RuleError:
            continue
    return min(found, key=lambda each: (each[0].cells[0].span.start, -len(each[0].cells)), default=None)


def _rows(source: Source, separator: str) -> Iterator[Row]:
    rest = rf"[^{separator}\n]*+"
    pattern = re.compile(rf' *+"((?:[^"]++|"")*+)"({rest})|{rest}')
    text, at, row = source.text, 0, Row(1, [])
    while at <= len(text) and (found := pattern.match(text, at)):
        is_quoted = found[1] is not None and not found[2].strip()
        if found[0].lstrip(" ").startswith('"') and (found[1] is None or (not is_quoted and "\n" in found[1])):
            where = f"Row {row.number}, column {column_letters(len(row.cells))}"
            message, advice = f"{where}: This quotation mark is never closed.", 'Inside a cell, write "" for ".'
            raise RuleError([Diagnostic("card-list", message, Span(source, at, at + 1), advice)])
        span = Span(source, *found.span(1 if is_quoted else 0))
        row.cells.append(Cell(_tidied(span.text.replace('""', '"') if is_quoted else span.text), span))
        if text[found.end() : found.end() + 1] != separator:
            yield row
            row = Row(row.number + 1, [])
        at = found.end() + 1


def _tidied(text: str) -> str:
    if not text.isascii():
        text = "".join(" " if unicodedata.category(char) == "Zs" else char for char in text.translate(_UNSEEN))
    kept = _KEPT_AS_TEXT.fullmatch(text := normalise(text).strip())
    return kept[1] or kept[2] if kept else text


class NotWhole(NamedTuple):
    """A number that no card can carry."""

    problem: str
    advice: str


def number_in(text: str) -> int | NotWhole | None:
    """As a spreadsheet may show it: `3`, `3.00`, `3,0`, `$3`, `3 €`, `(3)` for -3, `12 000`. None for a word."""
    if len(text) > 40:
        return None
    bare = "".join(char for char in text if unicodedata.category(char) not in ("Sc", "Cf"))
    bare = unicodedata.normalize("NFKC", bare).translate(_MINUS_SIGNS).strip()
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
