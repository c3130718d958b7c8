"""Saves of format 1 hold a card list as its file's text. This reads it as cardrules did then, misreadings and all, so
that their moves still fit. A list that was saved had no faults, so none is looked for."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice

from ..colours import COLOURS
from ..diagnostics import Source
from ..names import as_name, is_name
from .card_list import Card, CardList, Column, declared_attributes, is_nothing
from .nodes import Map
from .spreadsheet import SEPARATORS, Rows, Sheet, number_in, tidied


def list_of_format_1(source: Source, contents: Sequence[Map]) -> CardList:
    declared = declared_attributes(contents)
    tables = [_rows(source.text, separator) for separator in SEPARATORS]
    found = [
        (at, rows) for rows in tables for at, row in enumerate(islice(rows, 21)) if "name" in map(str.casefold, row)
    ]
    top, rows = min(found, key=lambda each: (each[0], -len(each[1][each[0]])))
    names = {at: as_name(text) for at, text in enumerate(rows[top]) if text and not text.startswith("#")}
    names = {at: "colour" if name == "color" else name for at, name in names.items()}
    cells = {
        number: {
            name: row[at] for at, name in names.items() if row[at:] and (name == "name" or not is_nothing(row[at]))
        }
        for number, row in enumerate(rows)
        if number > top and any(row) and row != rows[top]
    }
    last = [text for text in cells[max(cells)].values() if text]
    words = [as_name(text) for text in last if _number(text) is None]
    if len(last) > 1 and words in (["total"], ["totals"], ["sum"], ["grand-total"]):
        del cells[max(cells)]
    cards = [Card(number, _id(row), row["name"]) for number, row in cells.items()]
    columns = []
    for at, name in names.items():
        filled = [row[name] for row in cells.values() if name in row]
        columns.append(column := Column(at, name.replace("-", " "), _kind(name, filled, declared), name))
        column.name = name.removeprefix("on-")
        is_attribute = column.kind == "attribute"
        if is_attribute or (name == "colour" and {*map(str.lower, filled)} <= {*COLOURS} - {card.id for card in cards}):
            column.values = {text: _value(text, declared.get(name, ())) for text in filled}
    for number, row in cells.items():
        rows[number] = [row.get(names.get(at, ""), "") for at in range(max(names) + 1)]
    sheet = Sheet(source.path, rows)
    sheet.top = top
    return CardList(sheet, columns, cards)


def _rows(text: str, separator: str) -> Rows:
    rows: Rows = [[]]
    for found in re.finditer(
        rf'( *+"((?:[^"]++|"")*+)"[^\S{separator}\n]*|[^{separator}\n]*)([{separator}\n]|\Z)', text
    ):
        cell = found[1] if found[2] is None else found[2].replace('""', '"')
        rows[-1].append(re.sub(r"^'(?=\d)", "", tidied(cell)))
        rows += [[]] * (found[3] == "\n")
    return rows


def _number(text: str) -> object:
    return number_in(text) if any(map(str.isdigit, text)) else None


def _id(row: Mapping[str, str]) -> str:
    own = row.get("id", "") if _number(row.get("id", "")) is None else ""
    name = own if is_name(own) else as_name(own or row["name"])
    return f"card-{name}" if name.isdecimal() else name


def _kind(name: str, filled: Sequence[str], declared: Mapping[str, Sequence[str]]) -> str:
    if name in ("name", "id", "copies", "text", "picture", "colour") or name.startswith("on-"):
        return name.partition("-")[0]
    are_ticks = all(text.lower() in ("true", "yes", "false", "no") for text in filled)
    are_numbers = 2 * sum(_number(text) is not None for text in filled) >= len(filled)
    return "number" if name not in declared and (are_numbers or are_ticks) else "attribute"


def _value(text: str, known: Sequence[str]) -> str:
    value = str(number) if isinstance(number := _number(text), int) else as_name(text)
    return text if text in known else next((one for one in known if one.lower() == value), value)
