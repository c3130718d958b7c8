"""A card list as a table. The page edits the rows; this cuts the text into them, and says how they were taken."""

import csv
from contextlib import suppress
from io import StringIO
from pathlib import Path
from typing import Any

from cardrules_dsl.diagnostics import Source
from cardrules_dsl.editing import settings
from cardrules_dsl.read.headings import KINDS, open_sheet
from cardrules_dsl.read.spreadsheet import Sheet
from cardrules_dsl.read.text_files import is_workbook, read_bytes

from ..text.theme import Theme
from ..web.art import Artist
from .editor import Editor
from .places import Offsets
from .session import Session


def offer_grid(session: Session, editor: Editor) -> None:
    grid = Grid(editor)
    session.offer("grid", grid.sheets, grid.taken, grid.face, pasted, say)


class Grid:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self._drawing: tuple[Theme, Artist] | None = None

    def sheets(self, name: str, text: str) -> list[dict[str, Any]]:
        """Of a workbook, those that the game includes. `starts` are the rows' places in the text, and its end."""
        path = self.editor.folder.readable(name)
        if is_workbook(name):
            sheets = self._read(path) or [open_sheet(name, read_bytes(path))]
        else:
            sheets = [open_sheet(name, Source(name, text))]
        found = []
        for sheet in sheets:
            starts = [*map(Offsets(sheet.text).for_page, [0, *(row[-1] for row in sheet.starts)])]
            found.append(
                {"starts": starts} | {key: getattr(sheet, key) for key in ("rows", "top", "separator", "title")}
            )
        return found

    def taken(self, name: str, title: str = "") -> dict[str, Any]:
        """As of the latest check. What the rows and columns are is unknown while a cell is unclear."""
        draft, path = self.editor.draft, self.editor.folder.readable(name)
        sheet = next((each for each in self._read(path) if each.title == title), None)
        taken: dict[str, Any] = {"kinds": KINDS, "is_included": bool(sheet), "faults": []}
        if not (draft and sheet):
            return taken
        for fault in (each for each in draft.faults if each.span.source is sheet and each.span.end):
            message = f"{fault.message.removeprefix(f'{sheet.cell_at(fault.span.start)}: ')} {fault.suggestion}"
            taken["faults"].append(
                {"at": sheet.place_of(fault.span.start), "severity": fault.severity, "text": message}
            )
        if cards := next(file.cards for file in draft.library.files.values() if file.source is sheet):
            taken["columns"] = {each.at: [each.kind, each.is_hidden, each.remark] for each in cards.columns}
            taken |= {"cards": {card.row: card.id for card in cards.cards}, "left_out": cards.rows_left_out}
        return taken

    def face(self, card: str) -> str | None:
        """Also while the effects have faults."""
        model = self.editor.draft.model if self.editor.draft else None
        if not (model and "cards" in model.looks):
            return None
        if not (self._drawing and self._drawing[0].model is model):
            self._drawing = (theme := Theme(model)), Artist.of(theme)
        theme, artist = self._drawing
        return artist.face(theme.faces[card], on_paper=True) if card in theme.faces else None

    def _read(self, path: Path) -> list[Sheet]:
        sources = (file.source for file in self.editor.draft.library.files.values()) if self.editor.draft else ()
        return [each for each in sources if isinstance(each, Sheet) and Path(each.path).resolve() == path]


def pasted(text: str) -> list[list[str]]:
    """The cells that a spreadsheet put on the clipboard."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    with suppress(csv.Error):
        return [row or [""] for row in csv.reader(StringIO(text), delimiter="\t", strict=True)]
    return [line.split("\t") for line in text.removesuffix("\n").split("\n")]  # quotes are part of its words


def say(text: str, heading: str, words: list[str]) -> str:
    """A rule file's text that says what a column is or, with no words, leaves that open."""
    words = [word for word in words if word in KINDS or word == "hidden"]
    written = f"[{', '.join(words)}]" if len(words) > 1 else "".join(words)
    return settings.with_entry(text, "columns", " ".join(heading.split()), written or None)
