"""An author's files as they travel in a published page or a link: with nothing that the game does not use."""

from collections.abc import Sequence
from pathlib import Path

from ..names import as_name
from .library import RuleFile
from .spreadsheet import csv_text
from .text_files import file_and_sheet, is_workbook


def carried_files(files: Sequence[RuleFile]) -> dict[Path, bytes]:
    """By where each would lie. Texts are in UTF-8, a card list is a CSV file of its rows as they were read, and
    pictures are as small as they were made for the cards."""
    carried: dict[Path, bytes] = {}
    for file in (each for each in files if not each.bundled):
        text = csv_text(file.cards.rows_as_read()) if file.cards else "" if file.is_card_list else file.source.text
        for reference in reversed(file.content.scalars("include")):
            if is_workbook(name := reference.text.strip()) and name in file.links:
                renamed = _as_csv(file_and_sheet(name)[0], file.links[name]).replace("'", "''")
                text = f"{text[: reference.span.start]}'{renamed}'{text[reference.span.end :]}"
        path = Path(_as_csv(file.source.path, file) if is_workbook(file.source.path) else file.source.path)
        carried[path] = text.encode()
        carried |= {picture.path or path.with_name(name): picture.data for name, picture in file.pictures.items()}
    return carried


def _as_csv(workbook: str, file: RuleFile) -> str:
    title = as_name(file.cards.sheet.title) if file.cards else ""
    return f"{workbook}{f'.{title}' * bool(title)}.csv"
