"""Reads a spreadsheet as the part that it stands for: a group of cards and a look for each row."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice

from .. import limits
from ..colours import COLOURS, advice_on_colour, is_colour
from ..diagnostics import Diagnostic, Report, RuleError, Source, Span
from ..names import is_letter, is_name, nearest, normalise
from .nodes import Entry, Map, YamlNode
from .spreadsheet import Cell, NotWhole, Row, column_letters, headings_and_rows, number_in
from .text_files import WindowsText

Declared = Mapping[str, Sequence[str]]  # the attributes of the game's rule files, each with its values

_OWN_COLUMNS = ("name", "id", "copies", "text", "picture", "colour")
_ALSO_SPELT = {"color": "colour"}
_TICKS = {"true": 1, "yes": 1, "false": 0, "no": 0}
_NOTHING = ("", "-", "–", "—", "n/a")
_TOTALS = ("total", "totals", "sum", "grand-total")
_FAILED_FORMULA = re.compile(r"#(?:N/A|[A-Z/0]+[!?])|Err:\d+")
_STRING = re.compile(r'"[^"\n]*"')
_LEAVE_OUT = "To have a column left out, start its heading with #."


def as_name(text: str) -> str:
    """`Farmer's Wife` gives `farmers-wife`."""
    letters = (char if is_letter(char) else " " for char in normalise(text.lower()) if char not in "'’")
    return "-".join("".join(letters).split())


def empty_list(source: Source, named_at: Span | None) -> Map:
    """What a card list holds until the game's attributes are known. Quotes nothing of a file that is something else."""
    if not headings_and_rows(source, "name"):
        message = "That card list has no column with the heading 'name'."
        advice = "Its first row names the columns, such as: name, copies, cost, text."
        raise RuleError([Diagnostic("card-list", message, named_at or Span(Source(source.path, "")), advice)])
    return _map(Span(source), {"part": Cell("A list of cards.", Span(source))})


def read_card_list(source: Source, declared: Declared, report: Report) -> Map:
    """Raises RuleError with the faults of its cells."""
    found = headings_and_rows(source, "name")
    assert found
    filled = (row for row in found[1] if any(cell.text for cell in row.cells))
    return _CardList(found[0], list(islice(filled, limits.CARDS + 1)), declared, report).part()


def _map(span: Span, values: Mapping[str, YamlNode]) -> Map:
    return Map(span, {name: Entry(Cell(name, value.span), value) for name, value in values.items()})


class _CardList:
    def __init__(self, top: Row, rows: list[Row], declared: Declared, report: Report) -> None:
        self.declared, self.report, self.errors_before = declared, report, report.errors
        self.source = top.cells[0].span.source
        headings = {at: f" ({cell.text[:30]})" for at, cell in enumerate(top.cells) if cell.text}
        self.source.cells = [
            (cell.span.start, f"Row {row.number}, column {column_letters(at)}{headings.get(at, '')}")
            for row in (top, *rows)
            for at, cell in enumerate(row.cells)
            if cell.text or at in headings
        ]
        self.places = self._columns(top)
        self.headings = {name: top.cells[at] for name, at in self.places.items()}
        if len(rows) > limits.CARDS:
            report.error("limit", rows[-1].cells[0].span, f"A deck holds at most {limits.CARDS:,} cards.")
        self._stop_at_faults()
        repeated = [cell.text for cell in top.cells]  # as on each page of a long list
        self.rows = [self._cells(row, top) for row in rows if [cell.text for cell in row.cells] != repeated]
        if self.rows and self._is_total(self.rows[-1]):
            self._note(self.rows.pop()["name"].span, "This row is taken for the totals, and left out.")
        if not self.rows:
            report.error("card-list", self.headings["name"].span, "There are no cards below the headings.")
        self._stop_at_faults()
        others = [name for name in self.places if name not in _OWN_COLUMNS and not name.startswith("on ")]
        self.numbers = [name for name in others if name not in declared and self._holds_numbers(name)]
        self.attributes = [name for name in others if name not in self.numbers]
        self.value_names: dict[str, YamlNode] = {}

    def part(self) -> Map:
        whole, ids = Span(self.source), self._ids()
        colours = {row["colour"].text.lower() for row in self.rows if "colour" in row} - {""}
        if colours and colours <= {*COLOURS} - {*ids}:  # then rules can ask for a card's colour too
            self.attributes.append("colour")
        groups = {card: Entry(key, self._group(key, row)) for card, (key, row) in ids.items()}
        looks = {card: Entry(key, self._look(row)) for card, (key, row) in ids.items()}
        self._stop_at_faults()
        if isinstance(self.source, WindowsText):
            advice = "If its letters come out wrong, save it as 'CSV UTF-8'."
            self._note(whole, "This file is not UTF-8, so it is read as Western European text.", advice)
        theme = _map(whole, {"cards": Map(whole, looks), "values": _map(whole, self.value_names)})
        return _map(whole, {"part": Cell("A list of cards.", whole), "cards": Map(whole, groups), "theme": theme})

    def _stop_at_faults(self) -> None:
        """Rules that speak of a card whose row is at fault would only add to the faults."""
        if self.report.errors > self.errors_before:
            self.report.raise_errors()

    def _fault(self, cell: Cell, message: str, advice: str = "") -> None:
        self.report.error("card-list", cell.span, message, advice)

    def _note(self, span: Span, message: str, advice: str = "") -> None:
        self.report.add(Diagnostic("card-list", message, span, advice, "note"))

    def _columns(self, top: Row) -> dict[str, int]:
        places: dict[str, int] = {}
        for at, cell in enumerate(top.cells):
            if not cell.text or cell.text.startswith("#"):
                continue
            name = _ALSO_SPELT.get(as_name(cell.text), as_name(cell.text))
            if not is_name(name):
                self._fault(cell, "A heading needs letters, and at most a few words.", _LEAVE_OUT)
            elif (name := re.sub("^on-", "on ", name)) in places:
                self._fault(cell, f"Column {column_letters(places[name])} has this heading too.", _LEAVE_OUT)
            elif len(places) == limits.COLUMNS:
                self.report.error("limit", cell.span, f"A card list has at most {limits.COLUMNS} columns.")
                break
            else:
                places[name] = at
        for name, at in places.items():
            if meant := nearest(name, [own for own in _OWN_COLUMNS if own not in places], 0.83):
                message = "This column is read as a number or an attribute of your own."
                self.report.warning("card-list", top.cells[at].span, message, f"Did you mean '{meant}'?")
        return places

    def _cells(self, row: Row, top: Row) -> dict[str, Cell]:
        end = row.cells[-1].span.end
        for at, cell in enumerate(row.cells):
            is_headed = at < len(top.cells) and top.cells[at].text
            if cell.text and not is_headed and at > min(self.places.values()):
                advice = "Give its column a heading, or put quotes round a text that holds a comma."
                self._fault(cell, "This cell has no heading above it.", advice)
                break
        blank = Cell("", Span(self.source, end, end))
        cells = {name: row.cells[at] if at < len(row.cells) else blank for name, at in self.places.items()}
        for name, cell in cells.items():
            if _FAILED_FORMULA.fullmatch(cell.text):
                self._fault(cell, f"The formula in this cell has failed: {cell.text}", "Mend it, and save again.")
            elif len(cell.text) > limits.TEXT_LENGTH and not name.startswith("on "):
                self.report.error("limit", cell.span, f"This text is longer than {limits.TEXT_LENGTH:,} characters.")
            elif name != "name" and cell.text.lower() in _NOTHING:
                cells[name] = Cell("", cell.span._replace(end=cell.span.start))
        return cells

    def _is_total(self, row: dict[str, Cell]) -> bool:
        filled = [cell for cell in row.values() if cell.text]
        words = [as_name(cell.text) for cell in filled if number_in(cell.text) is None]
        return len(filled) > 1 and len(words) == 1 and words[0] in _TOTALS

    def _holds_numbers(self, column: str) -> bool:
        """A word among numbers is a slip, to be reported in its cell."""
        filled = [row[column].text.lower() for row in self.rows if row[column].text]
        numbers = sum(number_in(text) is not None for text in filled)
        return 2 * numbers >= len(filled) or all(text in _TICKS for text in filled)

    def _ids(self) -> dict[str, tuple[Cell, dict[str, Cell]]]:
        ids: dict[str, tuple[Cell, dict[str, Cell]]] = {}
        for row in self.rows:
            own = row.get("id")
            cell = own if own and own.text and number_in(own.text) is None else row["name"]
            card = cell.text if cell is own and is_name(cell.text) else as_name(cell.text)
            card = f"card-{card}" if card.isdecimal() else card
            if not row["name"].text:
                self._fault(row["name"], "This card has no name.")
            elif not is_name(card):
                advice = "Add a column 'id', with a short word for this card."
                self._fault(cell, f"A card's id needs letters, at most {limits.NAME_LENGTH} of them.", advice)
            elif card in ids:
                advice = "Give one row more 'copies', or tell the two apart in a column 'id'."
                other = self.source.cell_at(ids[card][0].span.start).partition(",")[0]
                self._fault(cell, f"{other} is the card '{card}' already.", advice)
            else:
                ids[card] = (cell.saying(card), row)
        return ids

    def _group(self, key: Cell, row: dict[str, Cell]) -> Map:
        filled = {name: cell for name, cell in row.items() if cell.text}
        effects = {name[3:]: cell for name, cell in filled.items() if name.startswith("on ")}
        on = {name: _map(cell.span, {"do": _one_a_line(cell)}) for name, cell in effects.items()}
        group: dict[str, YamlNode] = {
            "id": key,
            "each": self._headed({name: self._value(name, filled[name]) for name in self.attributes if name in filled}),
            "has": self._headed({name: self._number(name, row[name]) for name in self.numbers}),
            "on": _map(key.span, on),
        }
        if copies := filled.get("copies"):  # it may be a sentence, such as the name of an option
            group["copies"] = copies if number_in(copies.text) is None else self._number("copies", copies)
        return _map(key.span, group | ({"says": filled["text"]} if "text" in filled else {}))

    def _headed(self, cells: Mapping[str, Cell]) -> Map:
        """A fault in a column's name is reported once, at its heading."""
        entries = {name: Entry(self.headings[name].saying(name), cell) for name, cell in cells.items()}
        return Map(self.headings["name"].span, entries)

    def _number(self, column: str, cell: Cell) -> Cell:
        number = _TICKS.get(cell.text.lower(), number_in(cell.text or "0"))
        if number is None:
            advice = f"If the column mixes numbers and words on purpose, list its values under 'attributes: {column}:'."
            self._fault(cell, f"'{cell.text[:40]}' is not a number, as the others in this column are.", advice)
        elif isinstance(number, NotWhole):
            self._fault(cell, *number)
        elif number < 0 and column == "copies":
            self._fault(cell, "There cannot be fewer than 0 copies.")
        return cell.saying(str(number))

    def _value(self, column: str, cell: Cell) -> Cell:
        number = number_in(cell.text)
        value = str(number) if isinstance(number, int) else as_name(cell.text)
        known = self.declared.get(column, ())
        value = cell.text if cell.text in known else next((one for one in known if one.lower() == value), value)
        if not 0 < len(value) <= limits.NAME_LENGTH or value == "all":
            self._fault(cell, f"This cannot be a card's {column}, which is a word or two other than 'all'.", _LEAVE_OUT)
        elif number is None and cell.text.lower() not in (value.lower(), value.lower().replace("-", " ")):
            self.value_names[value] = _map(cell.span, {"name": cell})
        return cell.saying(value)

    def _look(self, row: dict[str, Cell]) -> Map:
        name = row["name"]
        look = {"name": name.saying(re.sub(r"([{}])", r"\1\1", name.text)), "details": name.saying("true")}
        if (picture := row.get("picture")) and picture.text:
            look["picture"] = picture
        if (colour := row.get("colour")) and colour.text:
            look["colour"] = colour.saying(colour.text.lower())
            if not is_colour(look["colour"].text):
                self._fault(colour, f"'{colour.text[:40]}' is not a colour.", advice_on_colour(colour.text))
        return _map(name.span, look)


def _one_a_line(effects: Cell) -> Cell:
    """A line break is awkward to type in a cell, so `;` will do. Not beside a colon: `if a: b; c` is unclear."""

    def broken(line: str) -> str:
        bare = _STRING.sub(lambda found: "_" * len(found[0]), line)
        pieces = [line[found.start() : found.end()].strip() for found in re.finditer("[^;]+", bare)]
        indent = line[: len(line) - len(line.lstrip())]
        return line if ":" in bare else "\n".join(indent + piece for piece in pieces)

    return effects.saying("\n".join(map(broken, effects.text.split("\n"))))
