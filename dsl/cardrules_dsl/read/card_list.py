"""A card list as it was read: what each column is, and which rows are cards. From that comes the part that it stands
for, with a group and a look for each row. A save holds just this, so nothing here may guess."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import PurePath
from typing import Any, NamedTuple

from .. import limits
from ..colours import colour_meant
from ..diagnostics import Report, Span
from ..names import as_name
from .headings import KINDS
from .nodes import Entry, Map, Seq, YamlNode
from .pictures import names_a_file
from .rule_file import RULE_FILE
from .shapes import conform_record
from .spreadsheet import Cell, Rows, Sheet, column_letters, number_in

YES = ("true", "yes", "y", "x", "✓", "✔", "✔️", "☑", "✅", "wahr", "ja", "vrai", "oui", "verdadero", "sí", "waar")
NO = ("false", "no", "n", "✗", "✘", "☐", "falsch", "nein", "faux", "non", "falso", "onwaar", "nee")
DASHES = ("-", "–", "—")
_NOTHING = ("", *DASHES, "n/a")
_QUOTED = re.compile(r'"[^"\n]*"|[“„][^“”\n]*[”“]|«[^»\n]*»')
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_TIMES = re.compile(r"^[x×] ?(?=\d+$)|(?<=\d) ?[x×]$", re.IGNORECASE)


@dataclass
class Column:
    at: int
    heading: str
    kind: str
    name: str = ""  # what rules call it; or the move, moment, term or deck that the heading names
    is_hidden: bool = False
    values: dict[str, str] = field(default_factory=dict)  # of an attribute: what rules call each cell
    remark: str = ""

    @property
    def label(self) -> str:
        return " ".join(self.heading.split())


class Card(NamedTuple):
    row: int
    id: str
    name: str


@dataclass
class CardList:
    sheet: Sheet
    columns: list[Column]
    cards: list[Card]
    rows_left_out: dict[int, str] = field(default_factory=dict)  # each with the reason

    def rows_as_read(self) -> Rows:
        """Each cell in its place, with nothing of the title, the totals or the columns that are left out."""
        kept = {column.at for column in self.columns if column.kind != "left-out"}
        rows, wide = {self.sheet.top, *(card.row for card in self.cards)}, max(kept) + 1
        return [
            [text if at in kept else "" for at, text in enumerate(row[:wide])] if number in rows else []
            for number, row in enumerate(self.sheet.rows[: max(rows) + 1])
        ]

    def packed(self) -> dict[str, Any]:
        columns = [[each.at, each.heading, each.kind, each.name, each.is_hidden, each.values] for each in self.used()]
        cards = [[*card] for card in self.cards]
        return {"rows": self.rows_as_read(), "top": self.sheet.top, "columns": columns, "cards": cards}

    @classmethod
    def unpacked(cls, path: str, packed: Mapping[str, Any]) -> "CardList":
        """Raises LookupError, TypeError or ValueError if it is damaged."""
        if len(packed["columns"]) > limits.COLUMNS or len(packed["cards"]) > limits.CARDS:
            raise ValueError("too large")
        sheet = Sheet(path, packed["rows"])
        sheet.top = int(packed["top"])
        columns, cards = [Column(*each) for each in packed["columns"]], [Card(*each) for each in packed["cards"]]
        texts = [*chain(*sheet.rows), *(each for card in cards for each in card[1:])]
        texts += (each for column in columns for each in (column.heading, column.name, *column.values.values()))
        if not all(isinstance(each, str) for each in texts) or not all(each.kind in KINDS for each in columns):
            raise TypeError("no text")
        return cls(sheet, columns, cards)

    def used(self, *kinds: str) -> list[Column]:
        return [column for column in self.columns if (column.kind in kinds if kinds else column.kind != "left-out")]

    def summary(self, copies: Mapping[str, int] | None = None) -> list[str]:
        """How it was taken, for its author. `copies` are those of each card in the deck, where that is known."""
        counts = [copies.get(card.id, 0) if copies is not None else self._copies(card) for card in self.cards]
        title = PurePath(self.sheet.path).name + f", sheet {self.sheet.title}" * bool(self.sheet.title)
        cards, rows = f"{sum(counts):,} card{'s' * (sum(counts) != 1)}", f"{len(counts):,} row{'s' * (len(counts) > 1)}"
        lines = [f"{title}: {cards} in {rows}."]
        headings = [column.label[:30] or "(no heading)" for column in self.columns]
        for column, heading in zip(self.columns, headings, strict=True):
            told = ", ".join(filter(None, [KINDS[column.kind], "kept off the card" * column.is_hidden, column.remark]))
            lines.append(f"  {column_letters(column.at):<2} {heading:<{max(map(len, headings))}}  {told}")
        return lines + [f"  Row {row + 1} is left out: {why}." for row, why in sorted(self.rows_left_out.items())]

    def _copies(self, card: Card) -> int:
        found = [copies_in(self.sheet.typed(card.row, column.at)) for column in self.used("copies")]
        return next((count for count in found if isinstance(count, int)), 1)

    def part(self, contents: Sequence[Map], report: Report) -> Map:
        """`contents` are the game's rule files."""
        return _Part(self, contents, report).whole()


def declared_attributes(contents: Sequence[Map]) -> dict[str, list[str]]:
    return {
        name: [*attributes.map(name).entries, *(value.text for value in attributes.scalars(name))]
        for attributes in (content.map("attributes") for content in contents)
        for name in attributes.entries
    }


def is_nothing(text: str) -> bool:
    return text.lower() in _NOTHING


def copies_in(text: str) -> object:
    """A dash is how an accounting format writes 0."""
    return 0 if text in DASHES else number_in(_TIMES.sub("", text))


def _map(span: Span, values: Mapping[str, YamlNode]) -> Map:
    return Map(span, {name: Entry(Cell(name, value.span), value) for name, value in values.items()})


class _Part:
    def __init__(self, cards: CardList, contents: Sequence[Map], report: Report) -> None:
        self.looks = {value for content in contents for value in content.map("theme").map("values").entries}
        self.looks.update(*declared_attributes(contents).values())  # the game's own values keep their looks
        self.list, self.sheet, self.report, self.span = cards, cards.sheet, report, Span(cards.sheet)
        self.columns, self.has_shown = cards.used(), bool(cards.used("shown"))
        self.headings = {column.at: self.sheet.cell(self.sheet.top, column.at) for column in self.columns}
        self.texts = sorted(cards.used("text", "flavour"), key=lambda each: (each.name != "text", each.kind != "text"))
        self.ids = {card.name.casefold(): card.id for card in reversed(cards.cards)}
        self.theme = {section: Map(self.span) for section in ("cards", "values", "attributes")}
        self.decks, self.other_faces = Map(self.span), Map(self.span)

    def whole(self) -> Map:
        groups = Map(self.span)
        for card in self.list.cards:
            row = {column.at: self.sheet.cell(card.row, column.at) for column in self.columns}
            key = row[next(iter(self.list.used("name")), self.columns[0]).at].saying(card.id)
            groups.entries[card.id] = Entry(key, self._group(key, row))
            self.theme["cards"].entries[card.id] = Entry(key, self._look(key.saying(card.name), row))
        for column in self.list.used("number", "tick", "attribute"):
            key, layout = self.headings[column.at], "hidden" if column.is_hidden else "tick" * (column.kind == "tick")
            look = _map(key.span, {"name": key.saying(column.label), "layout": key.saying(layout)})
            if column.kind != "attribute" or column.values:
                self.theme["attributes"].entries[column.name] = Entry(key.saying(column.name), look)
        theme = _map(self.span, {name: looks for name, looks in self.theme.items() if looks.entries})
        part = _map(self.span, {"part": Cell("A list of cards.", self.span), "cards": groups, "theme": theme})
        more = {name: each for name, each in (("decks", self.decks), ("faces", self.other_faces)) if each.entries}
        part.entries |= self._conformed(more).entries
        return part

    def _conformed(self, sections: Mapping[str, YamlNode]) -> Map:
        """With their short forms written out, as if a rule file had held them."""
        return conform_record(_map(self.span, sections), RULE_FILE, self.report)

    def _group(self, key: Cell, row: Mapping[int, Cell]) -> Map:
        each, has, on = (Map(self.headings[self.columns[0].at].span) for _ in range(3))
        group: dict[str, YamlNode] = {"id": key, "each": each, "has": has, "on": on}
        for column in self.columns:
            cell, heading = row[column.at], self.headings[column.at].saying(column.name)
            if cell.text in column.values:
                each.entries[column.name] = Entry(heading, self._value(column, cell))
            elif column.kind in ("number", "tick"):
                has.entries[column.name] = Entry(heading, _number(cell))
            elif column.kind == "copies" and cell.text:  # it may be a sentence, such as the name of an option
                group["copies"] = cell if (count := copies_in(cell.text)) is None else cell.saying(str(count))
            elif column.kind == "on" and not is_nothing(cell.text):
                on.entries[column.name] = Entry(cell.saying(column.name), _map(cell.span, {"do": _one_a_line(cell)}))
        if self.texts and self.texts[0].kind == "text" and not is_nothing(row[self.texts[0].at].text):
            group["says"] = row[self.texts[0].at]
        filled = [(column, row[column.at]) for column in self.columns if not is_nothing(row[column.at].text)]
        self._in_decks(key, group, row)
        whole = _map(key.span, group)
        if rules := self._rules(key, filled):
            written = {"cards": _map(key.span, {key.text: _map(key.span, rules)})}
            whole.entries |= self._conformed(written).map("cards").map(key.text).entries
        return whole

    def _value(self, column: Column, cell: Cell) -> Cell:
        value = cell.saying(column.values[cell.text])
        is_known = column.kind == "colour" or value.text.isdecimal() or value.text.replace("-", " ") == cell.text
        if not is_known and value.text not in self.theme["values"] and value.text not in self.looks:
            self.theme["values"].entries[value.text] = Entry(value, _map(cell.span, {"name": cell}))
        return value

    def _in_decks(self, key: Cell, group: dict[str, YamlNode], row: Mapping[int, Cell]) -> None:
        """A column of counts is named after its deck. One of decks' names puts the card's copies in each of them."""
        shares: list[tuple[Cell, YamlNode]] = []
        for column in (columns := self.list.used("deck")):
            cell = row[column.at]
            if column.name and (count := copies_in(cell.text)):
                shares.append((self.headings[column.at].saying(column.name), cell.saying(str(count))))
            elif not column.name and not is_nothing(cell.text):
                copies = group.pop("copies", cell.saying("1"))
                shares += ((name.saying(as_name(name.text)), copies) for name in _pieces(cell, "[,;\n]"))
        for deck, number in shares:
            self.decks.entries.setdefault(deck.text, Entry(deck, Map(deck.span)))
            self.decks.map(deck.text).entries[key.text] = Entry(key, number)
        if columns and not shares:  # it is in no deck, unless it has copies in the one that is shared
            group.setdefault("copies", key.saying("0"))

    def _rules(self, key: Cell, filled: Sequence[tuple[Column, Cell]]) -> dict[str, YamlNode]:
        named: dict[str, dict[str, YamlNode]] = {"triggers": {}, "require": {}, "terms": {}}
        rules: dict[str, YamlNode] = {}
        gifts: list[YamlNode] = []
        beside = {column.kind: cell for column, cell in filled if column.kind in ("when", "if", "do")}
        if beside and "when" not in beside:
            self.report.error("card-list", next(iter(beside.values())).span, "Say under 'when' when this happens.")

        def add(section: str, name: str, rule: YamlNode) -> None:
            named[section][name if name not in named[section] else f"{name}-{len(named[section]) + 1}"] = rule

        for column, cell in filled:
            heading = self.headings[column.at].saying(column.name)
            match column.kind:
                case "works-in":
                    rules["works-in"] = Seq(
                        [zone.saying(as_name(zone.text)) for zone in _pieces(cell, "[,;\n]")], cell.span
                    )
                case "gives":
                    gifts += (_gift(each, column.name) for each in _pieces(cell, "[;\n]"))
                case "when":
                    for trigger in self._triggers(heading, cell, beside):
                        add("triggers", as_name(trigger.text("when"))[:60] or "trigger", trigger)
                case "require":
                    for condition in _pieces(cell, "[;\n]"):
                        add("require", column.name or "main", _condition(condition, heading))
                case "term":
                    for line in [cell] if column.name else _pieces(cell, "[;\n]"):
                        name, means = (heading, line) if column.name else _parted(line, ":")
                        named["terms"][name.text] = means
                case "back":
                    rules["back"] = _back(cell)
                case "other-face":
                    names = [cell] if cell.text.casefold() in self.ids else _pieces(cell, "[,;\n]")
                    others = [name.saying(self.ids.get(name.text.casefold(), as_name(name.text))) for name in names]
                    fronts = (each.text for other in others for each in self.other_faces.scalars(other.text))
                    if key.text not in fronts:  # two rows may name each other
                        self.other_faces.entries[key.text] = Entry(key, Seq([*others], cell.span))
        rules |= {section: _map(key.span, each) for section, each in named.items() if each}
        return rules | ({"gives": Seq(gifts, key.span)} if gifts else {})

    def _triggers(self, heading: Cell, cell: Cell, beside: Mapping[str, Cell]) -> Iterator[Map]:
        """The moment is in the heading, or in a cell beside one with the effects, or before a colon."""
        if heading.text:
            written = [(heading, cell)]
        elif "do" in beside:
            written = [(cell, beside["do"])]
        else:
            written = [_parted(each, ":") for each in _pieces(cell, r"\n(?=\S)")]
        for moment, effects in written:
            moment, condition = _parted(moment, r",?\s+if\s")
            conditions = [
                each for each in (condition, beside.get("if") if not heading.text else None) if each and each.text
            ]
            if not effects.text:
                advice = "Write the moment, a colon and the effects, as in: turn starts: add 1 to your score"
                self.report.error("card-list", moment.span, "This does not say what happens then.", advice)
                continue
            if "\n" in effects.text:  # its lines are indented below the moment
                effects = effects.saying(_dedented(effects))
            trigger: dict[str, YamlNode] = {"when": moment, "do": _one_a_line(effects)}
            if conditions:
                trigger["if"] = _map(cell.span, dict(zip(("main", "more"), conditions, strict=False)))
            yield _map(moment.span, trigger)

    def _look(self, name: Cell, row: Mapping[int, Cell]) -> Map:
        look: dict[str, YamlNode] = {"name": name.saying(re.sub(r"([{}])", r"\1\1", name.text))}
        texts, shows = {}, {}
        for column in self.columns:
            cell = row[column.at]
            if is_nothing(cell.text) or column.is_hidden:
                continue
            if column.kind == "picture":
                look["picture"] = cell
            elif column.kind == "colour" and (colour := colour_meant(cell.text)):
                look["colour"] = cell.saying(colour)
            elif column.kind == "flavour":
                look["flavour"] = cell.saying(f"{_map(name.span, look).text('flavour')} {cell.text}".strip())
            elif column.kind == "text" and (column is not self.texts[0] or "\n" in cell.text):
                is_labelled = column.name != "text" and column is not self.texts[0] and column.name
                texts[column.heading] = cell.saying(f"{column.label}: {cell.text}") if is_labelled else cell
            elif column.kind == "shown" or (column.kind == "number" and _is_adorned(cell.text)):
                shows[column.label] = cell
            elif column.kind == "number" and self.has_shown:  # so that it keeps its place among them
                shows[column.label] = _number(cell)
        more = {key: _map(name.span, each) for key, each in (("texts", texts), ("shows", shows)) if each}
        return _map(name.span, look | more | {"details": name.saying("true")})


def _number(cell: Cell) -> Cell:
    if is_nothing(cell.text):  # its 0 is not drawn
        return Cell("0", cell.span._replace(end=cell.span.start))
    number = number_in(cell.text)
    return cell.saying(str(int(cell.text.lower() in YES) if number is None else number))


def _is_adorned(number: str) -> bool:
    """Whether it shows more than its value, as +2 and $3 do. Zeros behind the point are only a format."""
    return re.sub(r"[.,]0+$", "", number) != str(number_in(number))


def _gift(cell: Cell, name: str) -> YamlNode:
    """A sentence, unless the heading has said what is given."""
    amount, receivers = _parted(cell, r"\sto\s")
    gift = {name: amount.part(amount.text.startswith("+"), len(amount.text)), "to": receivers}
    return _map(cell.span, {key: each for key, each in gift.items() if each.text}) if name else cell


def _back(cell: Cell) -> Map:
    if colour := colour_meant(cell.text):
        return _map(cell.span, {"colour": cell.saying(colour)})
    return _map(cell.span, {"picture" if names_a_file(cell.text) else "symbol": cell})


def _condition(cell: Cell, move: Cell) -> Map:
    rule, refusal = _parted(cell, r",?\s+else:?\s+(?=\0+$)")
    name, _, role = move.text.partition("-as-")
    more = {"else": refusal.part(1, len(refusal.text) - 1), "move": move.saying(name), "as": move.saying(role)}
    return _map(cell.span, {"rule": rule} | {key: each for key, each in more.items() if each.text})


def _masked(text: str, brackets: bool = True) -> str:
    """Without what stands in quotes or brackets, which is never parted."""
    text = _QUOTED.sub(lambda found: "\0" * len(found[0]), text)
    for _ in range(limits.SENTENCE_DEPTH * brackets):
        text, count = _BRACKETS.subn(lambda found: "_" * len(found[0]), text)
        if not count:
            break
    return text


def _parted(cell: Cell, at: str) -> tuple[Cell, Cell]:
    found = re.search(at, _masked(cell.text))
    return (cell.part(0, found.start()), cell.part(found.end(), len(cell.text))) if found else (cell, cell.saying(""))


def _pieces(cell: Cell, at: str) -> list[Cell]:
    cuts = [0, *(edge for found in re.finditer(at, _masked(cell.text)) for edge in found.span()), len(cell.text)]
    return [piece for start, end in zip(cuts[::2], cuts[1::2], strict=True) if (piece := cell.part(start, end)).text]


def _dedented(effects: Cell) -> str:
    """The first line has lost its indent already."""
    before = effects.span.source.text[: effects.span.start].rpartition("\n")[2]
    return re.sub(rf"\n {{0,{len(before)}}}", "\n", effects.text) if not before.strip() else effects.text


def _one_a_line(effects: Cell) -> Cell:
    """A line break is awkward to type in a cell, so `;` will do. Not beside a colon: `if a: b; c` is unclear."""

    def broken(line: str) -> str:
        bare = _masked(line, brackets=False)
        pieces = [line[found.start() : found.end()].strip() for found in re.finditer("[^;]+", bare)]
        indent = line[: len(line) - len(line.lstrip())]
        return line if ":" in bare else "\n".join(indent + piece for piece in pieces)

    return Cell("\n".join(map(broken, effects.text.split("\n"))), effects.span, "|")
