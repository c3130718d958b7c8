"""Decides what the columns and rows of a game's card lists are: by their headings, their cells and the game's rules.
What stays unclear is a fault."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PureWindowsPath

from .. import limits
from ..colours import COLOURS, advice_on_colour, colour_meant
from ..diagnostics import Report, Span
from ..names import as_name, did_you_mean, is_letter, is_name, nearest
from .card_list import DASHES, NO, YES, Card, CardList, Column, copies_in, declared_attributes, is_nothing
from .headings import KINDS, RULE_KINDS, is_usual, usual_kind
from .nodes import Entry, Map, Scalar, Seq, YamlNode
from .pictures import PICTURE_SUFFIXES, names_a_file
from .spreadsheet import NOT_WORKED_OUT, NotWhole, Sheet, column_letters, number_in

_WORD = re.compile(r"[\w-]+")
_READING = re.compile(r"(?:['’]s?|\bhighest|\blowest)\s+([\w-]+)|\.(?:has|each)\.([\w-]+)")
_GAP = re.compile(r"\{([^{}]+)\}")
_NO_RULES = ("says", "theme", "title", "about", "columns", "rows", "include", "prompt")
_BUILT_IN = "true false nothing nobody players everyone current-player round phase winners winner deck score all"
_NO_ATTRIBUTES = ("id", "group", "phase", "move", "card", "player")
_PERHAPS_COPIES = ("amount", "number", "num", "frequency", "times")
_FAILED_FORMULA = re.compile(r"#[¡¿]?[^\sa-z]+[!?]|#\w{1,2}/\w{1,2}|#(?:NV|YOK|BRAK|PUUTTUU|HIÁNYZIK|##+)|Err:\d+")
_TOTAL = re.compile(
    r"(?<!\w)(?:(?:sub|sous|grand)?tot(?:als?|aal|ale|alt|aux)|sum|summa|(?:zwischen|gesamt)?summe|(?:ins)?gesamt|somme"
    r"|suma|soma|razem|celkem|итого|всего|合計|合计|总计|(?P<other>average|mean|median))(?!\w)"
)
_BESIDE_TOTAL = re.compile(
    r"(?:(?:grand|sub|sous|cards?|copies|deck|of|in|all|number|count|karten|cartes|général)|\W)*"
)
_COMMENT = re.compile(r"#(?:\s|#|$)|//")
_SECTION = re.compile(r"^[-=*_~—#\[<]{2}|^#[^\W\d]|^\[.*\]$|:$")
_MOMENT = re.compile(r"^(?:after|before) | (?:starts|ends|enters?|leaves|runs out|is settled)\b")
_CODE = re.compile(r"['’]s |[(<>]|\b(?:is|has|your|this)\b|^(?:not|can) |\belse:? [\"“„«]")
_EFFECT = re.compile(r"(?:move|add|subtract|set|choose|pick|for each|if|either|may)\b.*(?:\b(?:to|from|in) |:)", re.S)
_HIDDEN = re.compile(r"(?i)(?<=\S)\s*\(hidden\)$")
_SIGNS = {"+": "plus", "-": "minus", "−": "minus", "–": "minus", "*": "star", "×": "times", "%": "percent", "&": "and"}
_SIGNS |= {"♥": "hearts", "♠": "spades", "♦": "diamonds", "♣": "clubs", "/": "or", "?": "query", ".": "point"}
_ONE_EACH = ("name", "id", "copies", "picture", "colour", "if", "do", "works-in", "back", "other-face")
_LEAVE_OUT = "To have a column left out, start its heading with #."
_NO_NAMES = "This card list has no column with the heading 'name'."
_FIRST_ROW = "Its first row names the columns, such as: name, copies, cost, text."


class _Game:
    """What the rule files say that bears on their lists. They are not checked yet, so this goes by their words."""

    def __init__(self, contents: Sequence[Map]) -> None:
        self.declared = declared_attributes(contents)
        self.read: set[str] = set()  # what is asked of a card
        self.words: set[str] = set()
        self.taken = set(_BUILT_IN.split())
        self.said: dict[str, dict[str, Entry]] = {"columns": {}, "rows": {}}
        self.moves = {name for content in contents for name in content.map("moves").entries}
        self.has_decks = False
        for content in reversed(contents):
            self._walk(content, "")
            for section in ("options", "zones", "variables", "terms"):
                self.taken.update(content.map(section).entries)
            for section, said in self.said.items():
                said |= {_folded(name): entry for name, entry in content.map(section).entries.items()}
        self.read = (self.read - self.taken) | {*self.declared}
        self.unmet = {entry.key for said in self.said.values() for entry in said.values()}
        self.carried = set(self.declared)

    def hear(self, text: str) -> None:
        self.words.update(_WORD.findall(text))
        self.read.update(name for found in _READING.findall(text) for name in found)
        self.has_decks |= bool(re.fullmatch(r"player['’]s deck", text))

    def says(self, section: str, name: str) -> list[Scalar]:
        if not (entry := self.said[section].get(_folded(name))):
            return []
        self.unmet.discard(entry.key)
        return Map(entry.key.span, {"": entry}).scalars("")

    def _walk(self, node: YamlNode, under: str) -> None:
        if isinstance(node, Scalar):
            self.hear(node.text)
            self.read.update([node.text] * (under in ("each", "type", "narrows")))
        elif isinstance(node, Seq):
            for item in node.items:
                self._walk(item, under)
        else:
            self.read.update(node.entries if under in ("each", "has", "gives") else ())
            for name, (_, value) in node.entries.items():
                if name not in _NO_RULES:
                    self.hear(name)
                    self._walk(value, name)


def read_lists(sheets: Sequence[Sheet], contents: Sequence[Map], report: Report) -> list[CardList]:
    """`contents` are the game's rule files, its own first. Raises RuleError with the faults of the cells."""
    game, errors = _Game(contents), report.errors

    def stop_at_faults() -> None:
        """Rules that speak of a card whose row is at fault would only add to the faults."""
        if report.errors > errors:
            report.raise_errors()

    readers = [_Reader(sheet, game, report) for sheet in sheets]
    for step in (_Reader.read_headings, _Reader.read_rows, _Reader.read_rules, _Reader.read_columns):
        for reader in readers:
            step(reader)
        stop_at_faults()
    _name_values(readers, game)
    lists = [CardList(each.sheet, each.columns, each.cards(), each.left_out) for each in readers]
    for section, what in (("columns", "heading"), ("rows", "row")):
        known = [column.heading for each in lists for column in each.columns] if section == "columns" else []
        for key, value in game.said[section].values():
            if key in game.unmet and "left-out" not in value.span.text:
                report.warning("card-list", key.span, f"No card list has this {what}.", did_you_mean(key.text, known))
    stop_at_faults()
    return lists


class _Reader:
    def __init__(self, sheet: Sheet, game: _Game, report: Report) -> None:
        self.sheet, self.game, self.report = sheet, game, report
        self.rows = [at for at in range(sheet.top + 1, len(sheet.rows)) if any(map(str.strip, sheet.rows[at]))]
        self.columns: list[Column] = []
        self.naming: list[Column] = []  # one, unless the list has no names
        self.left_out: dict[int, str] = {}

    def cells(self, column: Column) -> dict[int, str]:
        """Those that are filled, by row."""
        return {row: text for row in self.rows if not is_nothing(text := self.sheet.typed(row, column.at))}

    def first(self, kind: str) -> Column | None:
        return next((column for column in self.columns if column.kind == kind), None)

    def _fault(self, row: int, column: Column, message: str, advice: str = "", code: str = "card-list") -> None:
        span = self.sheet.cell(row, column.at).span
        self.report.error(code, span._replace(end=max(span.end, 1)), message, advice)

    # ---- Headings

    def read_headings(self) -> None:
        sheet, top = self.sheet, self.sheet.top
        if not self.rows:
            self.report.error("card-list", Span(sheet), "There are no cards below the headings.", _FIRST_ROW)
            return
        filled = {at for row in self.rows for at, text in enumerate(sheet.rows[row]) if text.strip()}
        for at in range(min(max(len(sheet.rows[top]), 1), 20 * limits.COLUMNS)):
            if (heading := sheet.typed(top, at)) or at in filled:
                bare = _HIDDEN.sub("", heading)
                self.columns.append(column := Column(at, bare, "", as_name(bare)))
                column.is_hidden = bare != heading
                self._by_heading(column, at in filled)
        for row in self.rows:
            if beyond := [at for at in range(len(sheet.rows[top]), len(sheet.rows[row])) if sheet.typed(row, at)]:
                advice = "Give its column a heading, or put quotes round a text that holds a comma."
                self._fault(row, Column(beyond[0], "", ""), "This cell has no heading above it.", advice)
        for kind in ("name", "copies"):
            self._choose_one(kind)
        seen: dict[str, Column] = {}
        for column in (each for each in self.columns if each.kind != "left-out" and each.heading):
            if (other := seen.setdefault(_folded(column.heading), column)) is not column:
                self._fault(top, column, f"Column {column_letters(other.at)} has this heading too.", _LEAVE_OUT)
            elif len(seen) == limits.COLUMNS + 1:
                self._fault(top, column, f"A card list has at most {limits.COLUMNS} columns.", _LEAVE_OUT, "limit")
        self._find_names()

    def _by_heading(self, column: Column, is_filled: bool) -> None:
        """Settles those columns that the rule file speaks of, those that are left out, and the names and copies."""
        for word in self.game.says("columns", column.heading):
            if word.text == "hidden":
                column.is_hidden = True
            else:
                column.kind = word.text
        usual, is_read = usual_kind(column.heading), column.name in self.game.read
        if column.kind:
            column.remark = "as the rules say"
        elif not column.heading:
            column.kind = "picture" if _are_pictures(self.cells(column).values()) else "left-out"
        elif column.name in ("name", "id", "copies") and usual != "left-out":
            column.kind = column.name
        elif column.heading.startswith("#") and usual == "left-out":
            column.kind = usual
        elif not is_filled and not is_read:
            column.kind, column.remark = "left-out", "as it is empty"
        elif usual in ("name", "copies", "left-out") and not is_read:
            column.kind = usual

    def _choose_one(self, kind: str) -> None:
        rivals = [column for column in self.columns if column.kind == kind]
        rivals.sort(key=lambda each: (not each.remark, each.name != kind, "name" not in each.name))
        for column in rivals[1:]:
            if kind == "copies" and not rivals[0].remark and rivals[0].name != kind:
                message = f"Both this and column {column_letters(rivals[0].at)} could give the number of copies."
                self._fault(self.sheet.top, column, message, f"Say which, {_saying(column, 'copies')}")
            column.kind = ""

    def _find_names(self) -> None:
        """With no heading that says so, the first words of a row name its card: a kind, or a rank and a suit."""
        if column := self.first("name"):
            self.naming = [column]
            return
        if not self._are_headings():
            # It may be any file, so nothing of it is quoted.
            self.report.error("card-list", Span(Sheet(self.sheet.path, [[]])), _NO_NAMES, _FIRST_ROW)
            return
        numbered = []
        for column in (
            each for each in self.columns if each.kind in ("", "id") and usual_kind(each.heading) in ("", "id")
        ):
            cells = [*self.cells(column).values()]
            if 2 * len(cells) <= len(self.rows) or _are_pictures(cells) or any(len(text.split()) > 4 for text in cells):
                continue
            if all(text.lower() in ("yes", "no", "true", "false") for text in cells):
                continue
            if all(map(_is_number, cells)) and column.name not in ("rank", "value", "level"):
                numbered.append(column)
            elif len(self.naming) < 3 and not self._are_distinct():
                self.naming.append(column)
        if not self._are_distinct():
            self.naming = [each for each in numbered if usual_kind(each.heading)] or self.naming or numbered[:1]
        if not self.naming:
            advice = f"Add one or, to use another, say so {_saying(self.columns[0], 'name')}"
            self._fault(self.sheet.top, self.columns[0], _NO_NAMES, advice)
        for column in self.naming:
            is_number = all(map(_is_number, self.cells(column).values())) and not usual_kind(column.heading)
            is_alone = len(self.naming) == 1 and column.name not in self.game.read and not is_number
            column.kind = "name" if is_alone else ""
            column.remark = "as no column is headed so" if is_alone else "and makes the name"

    def _are_distinct(self) -> bool:
        return bool(self.naming) and len({self._name(row) for row in self.rows}) == len(self.rows)

    def _are_headings(self) -> bool:
        """Rather than a first card: one of them is known, or they are words and one stands over numbers."""
        if any(each.remark or is_usual(each.heading) or each.name in self.game.read for each in self.columns):
            return True
        is_over_numbers = any(all(map(_is_number, self.cells(each).values())) for each in self.columns)
        return is_over_numbers and not any(_is_number(each.heading) for each in self.columns)

    def _name(self, row: int) -> str:
        return " ".join(" ".join(self.sheet.typed(row, column.at) for column in self.naming).split())

    # ---- Rows

    def read_rows(self) -> None:
        used = [column for column in self.columns if column.kind != "left-out"]
        filled = {
            row: {each.at: text for each in used if (text := self.sheet.typed(row, each.at))} for row in self.rows
        }
        headings = {each.at: self.sheet.typed(self.sheet.top, each.at) for each in used if each.heading}
        self.rows = [row for row in self.rows if filled[row] not in ({}, headings)]  # as on each page of a long list
        fuller = [cells for row in self.rows if len(cells := filled[row]) > 1]
        needed = [each for each in used if each not in self.naming and fuller and all(each.at in row for row in fuller)]
        cards: list[int] = []
        since_total = 0
        for row in self.rows:
            name = self._name(row)
            said = [word.text for word in self.game.says("rows", name)]
            first = self.sheet.typed(row, self.columns[0].at)
            if "left-out" in said or (not said and _COMMENT.match(name or first)):
                self.left_out[row] = "the rules say so" if said else "it starts like a comment"
            elif not said and self._is_total(row, filled, [cards, cards[since_total:]]):
                self.left_out[row], since_total = "it adds up the rows above", len(cards)
            elif not name:
                self._fault(row, self.naming[0], "This card has no name.", "Name it, or write # there to leave it out.")
            else:
                cards.append(row)
                if not said and (_SECTION.search(name) or len(filled[row]) == 1) and fuller:
                    self._check_is_card(row, len(filled[row]) == 1, needed)
        rows, self.rows = len(self.rows), cards
        if len(cards) > limits.CARDS:
            self._fault(cards[limits.CARDS], used[0], f"A deck holds at most {limits.CARDS:,} cards.", code="limit")
        elif not cards and len(self.left_out) == rows:
            self._fault(self.sheet.top, used[0], "There are no cards below the headings.")

    def _is_total(self, row: int, filled: dict[int, dict[int, str]], above: Sequence[Sequence[int]]) -> bool:
        """By its label and its sums. Where only one of the two says so, that is a fault."""
        words = [text.casefold() for text in filled[row].values() if number_in(text) is None and not is_nothing(text)]
        found = _TOTAL.search(words[0]) if len(words) == 1 else None
        if (words and not found) or not (numbers := {at: each for at, each in filled[row].items() if _is_number(each)}):
            return False
        copies = self.first("copies")
        is_counted = copies is not None and copies.at in numbers
        adds_up = is_few = False
        for at in [copies.at] if copies and is_counted else numbers:
            for rows in filter(None, above):
                values = [copies_in(filled[each].get(at, "")) for each in rows]
                whole = [value for value in values if isinstance(value, int)]
                adds_up |= _whole(numbers[at]) in (sum(whole), sum(whole) + values.count(None) * is_counted)
                is_few = is_counted and (_whole(numbers[at]) or 0) < max(whole, default=0)
        if not found:
            return adds_up
        is_plain = bool(_BESIDE_TOTAL.fullmatch(_TOTAL.sub("", words[0]))) and not found["other"]
        is_sum = adds_up or (not is_counted and any(isinstance(number_in(each), NotWhole) for each in numbers.values()))
        if is_plain and is_sum and (is_counted or "tot" in found[0]) and above[0]:
            return True
        if above[0] and (adds_up or found["other"] or (is_plain and not is_few)):
            self._unclear(row, "This row may be a card, or may sum up the rows above.")
        return False

    def _check_is_card(self, row: int, is_bare: bool, needed: Sequence[Column]) -> None:
        name, others = self._name(row), (self._name(each) for each in self.rows if each != row)
        stands_out = _SECTION.search(name) or (name.isupper() and not all(each.isupper() for each in others))
        lacks = len(needed) > 1 or any(column.kind == "copies" for column in needed)
        is_apart = row == self.rows[-1] and row - 1 not in self.rows
        if (is_bare and (stands_out or lacks or is_apart)) or name.startswith("#"):
            self._unclear(row, "This row may be a card, or may be a heading or a remark.")

    def _unclear(self, row: int, message: str) -> None:
        name = _key(self._name(row)[:60])
        advice = "If it is no card, write '# ' before its name. Or say in the rule file: "
        self._fault(row, self.naming[0], message, advice + f"'rows: {{{name}: card}}', or 'left-out' for 'card'.")

    # ---- The other columns

    def read_rules(self) -> None:
        """These come first, as they may read the others."""
        names = {column.name for column in self.columns}
        for column in self.columns:
            cells = [*self.cells(column).values()]
            if not column.kind and (column.name not in self.game.read or column.name.startswith("on-")):
                column.kind = "" if all(map(_is_prose, cells)) else self._rule_kind(column, cells, names)
            self._check_effects_have_a_move(column, cells)
            if column.kind in (*RULE_KINDS, "deck"):
                column.name = _named_in(column)
            for text in cells if column.kind in (*RULE_KINDS, "copies") else ():
                self.game.hear(text)
            self.game.read.update(
                as_name(gap) for text in cells for gap in _GAP.findall(text) if column.kind != "left-out"
            )
        self.game.read -= self.game.taken - {*self.game.declared}

    def _check_effects_have_a_move(self, column: Column, cells: Sequence[str]) -> None:
        """Under a heading such as `Effect` they would be printed, and never run."""
        if column.kind == "on":
            is_lost = not column.name.startswith("on-") and column.name not in self.game.words
        else:
            effects = [text for text in cells if _EFFECT.match(text) and self.game.taken & {*_WORD.findall(text)}]
            is_lost = not column.kind and column.name != "text" and column.name not in self.game.read
            is_lost &= 2 * len(effects) > len(cells) and not any(text[-1] in ".!" for text in effects)
        if is_lost:
            advice = f"Put a move in it, as in 'on play'. If they are words, say so {_saying(column, 'text')}"
            self._fault(self.sheet.top, column, "These cells hold effects, but the heading does not say when.", advice)

    def _rule_kind(self, column: Column, cells: Sequence[str], names: set[str]) -> str:
        """Such headings may well stand over plain words, which stay what they are."""
        word, _, rest = column.name.partition("-")
        code = [text for text in cells if _CODE.search(text)]
        is_moment = (
            _MOMENT.search(rest.replace("-", " ")) or rest in self.game.words or any(text[0].islower() for text in code)
        )
        is_move = rest.removeprefix("to-").partition("-as-")[0] in self.game.moves and not all(map(_is_number, cells))
        tests = {
            "on": word == "on" and rest and not all(map(_is_tick, cells)),
            "when": (word == "when" and rest and is_moment)
            or (column.name in ("when", "trigger", "triggers") and ("do" in names or ":" in cells[0])),
            "if": column.name == "if" and {"when", "do"} <= names,
            "do": column.name == "do" and "when" in names,
            "works-in": column.name == "works-in"
            and (self.game.taken & {*_WORD.findall(" ".join(cells).lower())} or names & {"gives", "when", "triggers"}),
            "gives": word == "gives" and (code or "works-in" in names or "in-play" in self.game.words),
            "require": word in ("require", "requires") and (code or is_move or self.game.taken & {*cells}),
            "term": (word == "term" and rest) or (column.name == "terms" and ":" in cells[0]),
            "other-face": column.name in ("other-face", "other-side", "other-faces"),
            "back": column.name in ("back", "card-back", "back-image", "back-picture")
            and all(colour_meant(text) or names_a_file(text) or not as_name(text) for text in cells),
            "deck": self.game.has_decks and "deck" in (word, column.name.rpartition("-")[2], column.name[:-1]),
        }
        return next((kind for kind, holds in tests.items() if holds), "")

    def read_columns(self) -> None:
        for column in sorted(self.columns, key=lambda each: (each.name not in KINDS, each.name not in self.game.read)):
            cells = self.cells(column)
            if column.kind != "left-out" and not self._are_sound(column, cells):
                continue
            column.kind = column.kind or self._kind_of(column, cells)
            if column.kind in _ONE_EACH and any(
                each.kind == column.kind and each is not column for each in self.columns
            ):
                column.kind, column.remark = "left-out", f"as another column is {KINDS[column.kind]}"
            if column.kind in ("number", "tick", "attribute"):
                self._check_name(column)
            if column.kind in ("number", "tick"):
                self._check_numbers(column, cells)
            elif column.kind == "copies" or (column.kind == "deck" and column.name):
                self._check_counts(column)
            elif column.kind == "colour":
                self._check_colours(column, cells)
            elif column.kind in ("text", "flavour") and column.name != "text" and usual_kind(column.heading):
                column.name = ""  # only a heading of the author's own is printed
            if column.kind == "number" and column.name not in self.game.read and not column.remark:
                column.remark = "which no rule reads"

    def _are_sound(self, column: Column, cells: dict[int, str]) -> bool:
        errors = self.report.errors
        for row, text in cells.items():
            if text == NOT_WORKED_OUT:
                advice = "Open the workbook in a spreadsheet program, and save it again."
                self._fault(row, column, "The formula in this cell was saved without its value.", advice)
            elif _FAILED_FORMULA.fullmatch(text):
                self._fault(row, column, f"The formula in this cell has failed: {text}", "Mend it, and save again.")
            elif len(text) > limits.TEXT_LENGTH and column.kind not in RULE_KINDS:
                message = f"This text is longer than {limits.TEXT_LENGTH:,} characters."
                self._fault(row, column, message, _LEAVE_OUT, "limit")
        return self.report.errors == errors

    def _kind_of(self, column: Column, by_row: dict[int, str]) -> str:
        game, usual, cells = self.game, usual_kind(column.heading), [*by_row.values()]
        is_read = column.name in game.read
        is_named = all(len(text.split()) <= 3 and not _is_prose(text) for text in cells) and any(
            as_name(text) in game.words and not _is_number(text) for text in cells
        )  # as in `hand with wood`
        if column.name in ("text", "picture") or (usual == "colour" and column.name in ("colour", "color")):
            return usual
        if column.name in game.declared:
            return "attribute"
        if 2 * sum(map(_is_number, cells)) >= len(cells):
            return self._numbers_or_signs(column, by_row, is_read)
        if all(map(_is_tick, cells)) and (not is_named or {*map(str.lower, cells)} <= {"yes", "no", "true", "false"}):
            return "tick" if is_read or self._has_room(column) else "shown"
        if not is_read and not is_named:
            words = [text for text in cells if as_name(text)]  # the others are emoji
            if _are_pictures(words) or (usual == "picture" and not words):
                return "picture"
            if usual == "picture" and column.name != "icon":
                column.is_hidden, column.remark = True, "as its cells are no files such as fox.png"
            if usual in ("text", "flavour") or (usual == "colour" and all(map(colour_meant, cells))):
                return usual
            if any(_is_prose(text) or len(text.split()) > 4 or len(text) > 40 for text in cells):
                return "text"
        return "attribute" if is_read or self._has_room(column) else "shown"

    def _numbers_or_signs(self, column: Column, cells: dict[int, str], is_read: bool) -> str:
        """X, 2+ or 1.5 among numbers is only shown, unless rules reckon with it. A word among them may be a slip."""
        odd = [text for text in cells.values() if not isinstance(number_in(text), int)]
        if not is_read and not odd and not self.first("copies"):
            if column.name in _PERHAPS_COPIES and (column.name == "amount" or len({*cells.values()}) < len(cells)):
                advice = f"Say which, {_saying(column, 'copies')} Or write 'number' for 'copies'."
                self._fault(
                    self.sheet.top, column, "This may be how many copies there are, or a number on the card.", advice
                )
            elif meant := nearest(column.name, ["copies", "quantity"], 0.83):
                span, message = self.sheet.cell(self.sheet.top, column.at).span, "This column is read as a number."
                self.report.warning("card-list", span, message, f"Did you mean '{meant}'?")
        is_slip = any(re.fullmatch(r"[^\W\d]{3,}|\d+[lOo]\d*", text) and text.lower() not in YES + NO for text in odd)
        is_plain = all(text.lower() in ("yes", "no", "true", "false") for text in odd)
        if is_read or (is_slip and len(odd) == 1) or (is_plain and self._has_room(column)):
            return "number"
        column.remark = f"as '{odd[0][:20]}' is no plain whole number" if odd else ""
        return "shown"

    def _has_room(self, column: Column) -> bool:
        """Whether rules could read it, though none does yet."""
        twins = [each for each in self.columns if each.name == column.name and each.kind != "left-out"]
        is_free = is_name(column.name) and column.name not in _NO_ATTRIBUTES and len(twins) == 1
        return is_free and len(self.game.carried | {column.name}) <= limits.ATTRIBUTES

    def _check_name(self, column: Column) -> None:
        self.game.carried.add(column.name)
        twin = next(each for each in self.columns if each.name == column.name and each.kind != "left-out")
        if not is_name(column.name):
            self._fault(self.sheet.top, column, "For rules to read it, a heading needs letters, and only a few words.")
        elif twin is not column:
            message = f"Rules would call both this and column {column_letters(twin.at)} '{column.name}'."
            self._fault(self.sheet.top, column, message, "Give one of them other words.")

    def _check_numbers(self, column: Column, cells: dict[int, str]) -> None:
        as_typed = f"To have the column only shown, say so {_saying(column, 'shown')}"
        if column.name in self.game.read:
            as_typed = "Rules read it, so write a number, and put the rest in the card's text."
        for row, text in cells.items():
            if isinstance(number := number_in(text), NotWhole):
                self._fault(row, column, number.problem, number.advice)
            elif number is None and not (_is_tick(text) and (column.kind == "tick" or len(text) > 1)):
                message = f"'{text[:40]}' is not a number, as the others in this column are."
                self._fault(row, column, message, f"{as_typed} For values that rules compare, say 'attribute'.")

    def _check_counts(self, column: Column) -> None:
        for row in self.rows:
            count = copies_in(text := self.sheet.typed(row, column.at))
            if isinstance(count, NotWhole):
                self._fault(row, column, *count)
            elif isinstance(count, int) and count < 0:
                self._fault(row, column, "There cannot be fewer than 0 copies.")
            elif count is None and text and (column.kind == "deck" or not self.game.taken & {*_WORD.findall(text)}):
                advice = f"Write a number. If this column is something else, say so {_saying(column, 'shown')}"
                self._fault(row, column, f"'{text[:40]}' is not a number of copies.", advice)

    def _check_colours(self, column: Column, cells: dict[int, str]) -> None:
        column.name = "colour"
        for row, text in cells.items():
            is_known = colour_meant(text) or as_name(text) in self.game.words
            if not is_known and (text.startswith("#") or nearest(text, COLOURS, 0.85)):
                self._fault(row, column, f"'{text[:40]}' is not a colour.", advice_on_colour(text))

    # ---- Names

    def valued(self) -> Iterator[tuple[Column, list[str]]]:
        """The columns whose cells rules know by a name, with those cells."""
        for column in self.columns:
            cells = [*self.cells(column).values()] if column.kind in ("attribute", "colour") else []
            if column.kind == "attribute" and "+" in cells:  # then a dash is a sign too
                cells += (text for row in self.rows if (text := self.sheet.typed(row, column.at)) in DASHES)
            if column.kind == "colour":
                names = {as_name(self._name(row)) for row in self.rows}
                if any(re.fullmatch("#.*|[0-9a-fA-F]{6}", text) for text in cells):
                    continue
                if any(as_name(text) in names for text in cells) and "colour" not in self.game.declared:
                    continue
                column.remark = "and an attribute" * bool(cells)
            yield column, cells

    def cards(self) -> list[Card]:
        own = self.first("id")
        names = {row: self._name(row) for row in self.rows}
        given = {row: text for row, text in self.cells(own).items() if not _is_number(text)} if own else {}
        written = names | given
        called = _distinct_names(written.values(), ())
        ids = {row: text if row in given and is_name(text) else called[text] for row, text in written.items()}
        ids = {
            row: f"card-{each}" if each.isdecimal() or each in self.game.taken else each for row, each in ids.items()
        }
        twins: dict[str, list[int]] = {}
        for row, each in ids.items():
            twins.setdefault(each, []).append(row)
        for each, rows in twins.items():
            if len(rows) > 1:
                is_meant = len(ids) > len(twins) + 1 or usual_kind(self.naming[0].heading) != "name"
                is_meant |= bool(self.game.says("rows", names[rows[0]]))
                ids |= self._told_apart(each, rows, is_meant and rows[1] not in given, twins)
        return [Card(row, ids[row], names[row]) for row in self.rows]

    def _told_apart(self, card: str, rows: Sequence[int], is_meant: bool, taken: Iterable[str]) -> dict[int, str]:
        """Cards of one name are known by an attribute, or by number. None keeps the bare name, which a rule would
        take for all of them. One lone repeat may be a slip."""
        for column in (each for each in self.columns if each.values):
            ids = {row: f"{card}-{column.values.get(self.sheet.typed(row, column.at), '')}" for row in rows}
            if len({*ids.values()}) == len(rows) and all(map(is_name, ids.values())) and not {*ids.values()} & {*taken}:
                return ids
        if not is_meant:
            advice = (
                "Give one row more copies, or tell the two apart in a column 'id'. To keep both as they are, say in "
            )
            advice += f"the rule file: 'rows: {{{_key(self._name(rows[0]))}: card}}'."
            self._fault(rows[1], self.naming[0], f"Row {rows[0] + 1} is the card '{card}' already.", advice)
        free = (name for number in range(1, 2 * limits.CARDS + 2) if (name := f"{card}-{number}") not in taken)
        return dict(zip(rows, free, strict=False))


def _name_values(readers: Sequence[_Reader], game: _Game) -> None:
    """A value has one look in the whole game, so all lists are named together."""
    columns = [pair for reader in readers for pair in reader.valued()]
    declared = {value for values in game.declared.values() for value in values}
    called = _distinct_names([_plain(text) for _, cells in columns for text in cells], declared)
    for column, cells in columns:
        known = {value.lower(): value for value in game.declared.get(column.name, ())}
        for text in dict.fromkeys(cells):
            name = known.get(name := called[_plain(text)], name)
            name = text if text in known.values() else name
            column.values[text] = f"{column.name}-{name}"[: limits.NAME_LENGTH] if name in game.taken else name


def _plain(text: str) -> str:
    return str(number) if isinstance(number := number_in(text), int) and "+" not in text else text


def _distinct_names(texts: Iterable[str], declared: Iterable[str]) -> dict[str, str]:
    """What rules call each text. Signs are left out, unless two texts would then be one."""
    plain = {text: _typable(text) for text in texts}
    sharing = Counter(name for name, _ in {(name, _folded(text)) for text, name in plain.items()})
    names: dict[str, str] = {}  # by the folded text
    given = {*declared}
    for text, name in sorted(plain.items(), key=lambda pair: _folded(pair[0]) != pair[1].replace("-", " ")):
        is_signed = bool(re.search(r"\+|(?<!\w)[-−–]", text))
        if (
            not name
            or (is_signed and name in given)
            or (text.startswith("-") and _is_number(text))
            or sharing[name] > 1
        ):
            name = _spelt(text)
        if (folded := _folded(text)) not in names:
            names[folded] = name
    seen: Counter[str] = Counter()
    for folded, name in names.items():
        seen[name] += 1
        names[folded] = name if seen[name] == 1 else f"{name}-v{seen[name]}"
    return {text: names[_folded(text)] for text in plain}


def _spelt(text: str) -> str:
    """`2+ crew` gives `2-plus-crew`."""
    text = re.sub(r"(?<=[^\W\d])-(?=\w)|['’\ufe0e\ufe0f]", lambda found: " " * (found[0] == "-"), text)
    signs = {char: _SIGNS.get(char) or unicodedata.name(char, "sign") for char in text if not is_letter(char)}
    spelt = text.translate({ord(char): f" {name} " for char, name in signs.items() if not char.isspace()})
    return _typable(spelt) or "sign"


def _typable(text: str) -> str:
    """Without the unseen marks that join or colour emoji."""
    return "-".join(word for word in as_name(text).split("-") if any(map(str.isalnum, word)))[:70].strip("-")


def _named_in(column: Column) -> str:
    """The move, moment, term or deck that a heading names beside its kind."""
    if column.kind in ("when", "term"):
        words = column.heading if "(" in column.heading else column.heading.lower()
        rest = re.sub(r"(?i)^(?:when|terms?|triggers?)\b\W*", "", " ".join(words.split()))
        return rest if column.kind == "when" or "(" in rest else as_name(rest)
    return re.sub(r"^(?:on|gives|requires?(?:-to)?|decks?)(?:-|$)|-deck$", "", column.name)


def _folded(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").split())


def _key(text: str) -> str:
    return text if re.fullmatch(r"\w[\w ]*", text) else '"' + " ".join(text.replace('"', "").split()) + '"'


def _saying(column: Column, kind: str) -> str:
    return f"in the rule file: 'columns: {{{_key(column.heading)}: {kind}}}'."


def _whole(text: str) -> int | None:
    return number if isinstance(number := number_in(text), int) else None


def _is_number(text: str) -> bool:
    return number_in(text) is not None


def _is_tick(text: str) -> bool:
    return text.lower() in YES or text.lower() in NO


def _is_prose(text: str) -> bool:
    return text[-1] in "。！？" or (text[-1] in ".!?…" and " " in text and not text[0].islower())


def _are_pictures(cells: Iterable[str]) -> bool:
    suffixes = [PureWindowsPath(text).suffix.lower() in PICTURE_SUFFIXES for text in cells]
    return 2 * sum(suffixes) > len(suffixes)
