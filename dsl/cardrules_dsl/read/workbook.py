"""Reads the sheets of an .xlsx file as rows of text, with the pictures that lie on those rows."""

import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, time
from functools import partial
from io import BytesIO
from pathlib import PurePath, PurePosixPath
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

import openpyxl
from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils import range_boundaries

from .. import limits
from ..diagnostics import RuleError
from .spreadsheet import NOT_WORKED_OUT, Rows, Sheet
from .text_files import file_fault

_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_FORMULA_WITHOUT_VALUE = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_NOT_OPENED = re.compile(r"calcChain|pivot|charts/|comments|externalLinks", re.IGNORECASE)
_HOLDS_CELLS = re.compile(r"worksheets/|sharedStrings|drawings/", re.IGNORECASE)
_BYTES_A_TAG, _SLOW_TAG = 40, 10  # styles and names take this many times as long to read as cells do
_MOST_CELLS = 3_000_000  # empty ones too
_EMBED = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}embed"
_SMALLER = "Copy the cards into a new workbook, or save their sheet as 'CSV UTF-8'."


class Workbook:
    def __init__(self, path: str, data: bytes) -> None:
        self.path, self._cells = path, 0
        if len(data) > limits.WORKBOOK_BYTES:
            raise self._too_large(f"is larger than {limits.WORKBOOK_BYTES:,} bytes")
        with self._explained():
            self._archive = ZipFile(BytesIO(data))
            self._xml = self._only_xml()
            self._book = self._opened(data_only=True)
        self.titles: list[str] = [sheet.title for sheet in self._book.worksheets]
        self.visible: list[str] = [sheet.title for sheet in self._book.worksheets if sheet.sheet_state == "visible"]

    def first_rows(self, title: str, count: int) -> Rows:
        with self._explained():
            return [[_shown(cell) for cell in row] for row in self._rows(self._book[title], count)]

    def sheet(self, title: str) -> Sheet:
        with self._explained():
            part: str = self._book[title]._worksheet_path
            xml, cells = self._archive.read(part), [*self._rows(self._book[title])]
            rows = [[_shown(cell) for cell in row] for row in cells]
            if _FORMULA_WITHOUT_VALUE.search(xml):
                for at, row in enumerate(self._rows(self._opened(data_only=False)[title])):
                    for column, cell in enumerate(row):
                        if cell.data_type == "f" and not rows[at][column] and cells[at][column].data_type == "n":
                            rows[at][column] = NOT_WORKED_OUT
            while rows and not any(rows[-1]):
                rows.pop()
            width = max((at + 1 for row in rows for at, text in enumerate(row) if text), default=0)
            self._count(width * len(rows))
            if len(rows) > limits.LIST_ROWS or sum(len(text) for row in rows for text in row) > limits.LIST_BYTES:
                raise self._too_large(f"has more than {limits.LIST_ROWS:,} rows or {limits.LIST_BYTES:,} characters")
            rows = [row[:width] + [""] * (width + 1 - len(row[:width])) for row in rows]  # one more, for pictures
            self._fill_merged(rows, xml)
            pictures: dict[str, Callable[[], bytes]] = {}
            for at, media in self._pictures(part):
                if at < len(rows) and not rows[at][-1]:
                    rows[at][-1] = re.sub(r"[^\w.-]", "-", f"{PurePath(self.path).stem}-{PurePosixPath(media).name}")
                    pictures[rows[at][-1]] = partial(self._media, media)
        sheet = Sheet(self.path, rows if pictures else [row[:-1] for row in rows], title=title * (len(self.titles) > 1))
        sheet.pictures = pictures
        return sheet

    def _only_xml(self) -> bytes:
        """What openpyxl gets to see. It is measured before any of it is parsed, however small it was packed."""
        parts = [each for each in self._archive.infolist() if each.filename.endswith((".xml", ".rels"))]
        parts = [each for each in parts if not _NOT_OPENED.search(each.filename)]
        too_large = self._too_large(f"holds more than about {limits.WORKBOOK_TAGS // 4:,} cells")
        if sum(each.file_size + 1_000 for each in parts) > _BYTES_A_TAG * limits.WORKBOOK_TAGS:
            raise too_large
        tags = 0
        with ZipFile(copy := BytesIO(), "w") as archive:
            for each in parts:
                xml = self._archive.read(each)
                tags += xml.count(b"<") * (1 if _HOLDS_CELLS.search(each.filename) else _SLOW_TAG)
                if tags > limits.WORKBOOK_TAGS or b"<!ENTITY" in xml.replace(b"\0", b""):
                    raise too_large
                archive.writestr(each.filename, xml)
        return copy.getvalue()

    def _opened(self, data_only: bool) -> Any:
        return openpyxl.load_workbook(BytesIO(self._xml), read_only=True, data_only=data_only, keep_links=False)

    def _rows(self, sheet: Any, count: int | None = None) -> Iterator[tuple[Any, ...]]:
        sheet.reset_dimensions()  # programs state them wrongly
        for row in sheet.iter_rows(max_row=count):
            self._count(len(row) + 2)
            yield row

    def _count(self, cells: int) -> None:
        self._cells += cells
        if self._cells > _MOST_CELLS:
            raise self._too_large("has cells too far to the right or too far down")

    def _fill_merged(self, rows: Rows, xml: bytes) -> None:
        """A cell that is merged downwards stands in each of its rows."""
        for reference in _MERGED.findall(xml):
            left, top, _, bottom = (each or 1 for each in range_boundaries(reference.decode()))
            self._count(len(below := rows[top:bottom]))
            for row in below if below and left < len(rows[0]) else ():
                row[left - 1] = rows[top - 1][left - 1]

    def _pictures(self, part: str) -> Iterator[tuple[int, str]]:
        """Each with the row in which its top edge lies."""
        for drawing in (target for target in self._named_by(part).values() if re.search(r"drawings/.*\.xml", target)):
            media = self._named_by(drawing)
            for anchor in ElementTree.fromstring(self._archive.read(drawing)):
                row, image = anchor.findtext("{*}from/{*}row"), anchor.find(".//{*}blip")
                if row and image is not None and image.get(_EMBED) in media:
                    yield int(row), media[image.attrib[_EMBED]]

    def _named_by(self, part: str) -> dict[str, str]:
        names = set(self._archive.namelist())
        path = str(PurePosixPath(part).parent / "_rels" / f"{PurePosixPath(part).name}.rels")
        relations = get_dependents(self._archive, path) if path in names else ()
        return {str(each.Id): each.Target for each in relations if each.Target in names}

    def _media(self, name: str) -> bytes:
        with self._explained(), self._archive.open(name) as file:
            return file.read(limits.PICTURE_BYTES + 1)

    def _too_large(self, how: str) -> RuleError:
        return file_fault("limit", self.path, f"This workbook {how}.", _SMALLER)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # of features that would be lost in saving
                yield
        except RuleError:
            raise
        except Exception:  # openpyxl raises errors of every kind at a damaged file
            message = "This is not an .xlsx workbook, or it is damaged or has a password."
            raise file_fault("encoding", self.path, message, "Save it again as .xlsx, or as 'CSV UTF-8'.") from None


def _shown(cell: Any) -> str:
    """As the spreadsheet shows it, as far as that matters to a card."""
    match cell.value:
        case None:
            return ""
        case bool():
            return str(cell.value).upper()
        case int() | float():
            is_share = "%" in cell.number_format
            plus = "+" * (cell.value > 0 and cell.number_format.lstrip('\\"').startswith("+"))
            return f"{plus}{cell.value * 100:.12g}%" if is_share else f"{plus}{cell.value:.12g}"
        case datetime() if cell.value.time() == time():
            return str(cell.value.date())
    return str(cell.value).replace("_x000D_", "").replace("\r\n", "\n").replace("\r", "\n")
