"""The usual headings of a card list, and by them its sheet, its separator and the row above its cards."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from .. import limits
from ..diagnostics import Diagnostic, RuleError, Source, Span
from ..names import as_name, did_you_mean
from .spreadsheet import SEPARATORS, Sheet, csv_rows, number_in, tidied
from .text_files import decode_source, file_fault, is_workbook

# What a column can be, each with how that is told.
KINDS = {
    "name": "the name",
    "id": "what rules call the card",
    "copies": "how many copies",
    "text": "a text",
    "flavour": "a text in italics",
    "picture": "the picture",
    "colour": "the colour",
    "number": "a number",
    "tick": "yes or no",
    "attribute": "an attribute",
    "shown": "shown as typed, not for rules",
    "on": "effects",
    "when": "triggers",
    "if": "the trigger's condition",
    "do": "the trigger's effects",
    "works-in": "where the card works",
    "gives": "what the card gives",
    "require": "conditions",
    "term": "a term",
    "back": "the back",
    "other-face": "the other face",
    "deck": "copies in a player's deck",
    "left-out": "left out",
}
RULE_KINDS = ("on", "when", "if", "do", "works-in", "gives", "require", "term")
_USUAL = {
    "name": "name title card names nom nombre nome naam navn namn nazwa název titel titre título karte carte carta "
    "kaart kartenname имя название 名前 名称 名稱 カード名 이름 نام الاسم",
    "id": "id",
    "copies": "copies copy qty quantity count counts duplication duplicates how-many in-deck deck-count anzahl menge "
    "exemplare quantité qté exemplaires cantidad copias quantità copie-nel-mazzo quantidade aantal antal ilość "
    "количество кол-во 枚数 数量 تعداد",
    "text": "text description desc effect effects ability abilities rules rule rules-text rule-text effect-text "
    "ability-text body instructions beschreibung effekt texte effet texto descripción efecto testo tekst "
    "текст описание",
    "flavour": "flavour flavor flavour-text flavor-text flavortext flavourtext lore quote fluff",
    "picture": "picture image img art artwork illustration photo icon emoji pic image-file image-path bild imagen foto",
    "colour": "colour color farbe couleur colore kleur",
    "left-out": "notes note comments comment remarks todo to-do designer-notes design-notes notizen",
}
KIND_OF = {word: kind for kind, words in _USUAL.items() for word in words.split()}
_ALSO_HEADINGS = ("type", "cost", "value", "suit", "rank", "points", "level", "power", "attack", "rarity", "category")
_COUNTING = re.compile(r"(?:(?:number|no|nr|num|amount|total)-)?(?:of-)?(?:copies|cards)(?:-(?:in|per)-(?:the-)?deck)?")
_ROWS_ABOVE_HEADINGS = 30


def usual_kind(heading: str) -> str:
    """What a column with this heading usually is. Empty for a heading of the author's own."""
    name = as_name(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading))
    if _COUNTING.fullmatch(name) and (name != "cards" or heading.startswith("#")):
        return "copies"
    name = re.sub(r"^card-|(?<=qty)-.*|(?<=quantity)-.*|^(?:number|no)-(?=in-deck)", "", name)
    kind = KIND_OF.get(name.replace("cardname", "name")) or {"text": "text"}.get(
        KIND_OF.get(name.rstrip("-123"), ""), ""
    )
    return "left-out" if heading.startswith("#") and name != "in-deck" else kind


def is_usual(heading: str) -> bool:
    return len(heading) < 40 and heading[:1] != "#" and bool(usual_kind(heading) or heading.lower() in _ALSO_HEADINGS)


def open_sheet(path: str, data: bytes | Source, title: str = "", named_at: Span | None = None) -> Sheet:
    """Of a workbook, the sheet `title`, or else its one sheet of cards."""
    if isinstance(data, bytes) and is_workbook(path):
        return _chosen_sheet(path, data, title, named_at)
    source = decode_source(path, data) if isinstance(data, bytes) else data
    separator = max(SEPARATORS, key=lambda each: _headings(_first_rows(source, each)))
    rows = [*islice(csv_rows(source, separator), 20 * limits.LIST_ROWS)]
    while rows and not any(rows[-1]):
        rows.pop()
    if len(rows) > limits.LIST_ROWS:
        raise file_fault("limit", path, f"A card list has at most {limits.LIST_ROWS:,} rows.")
    sheet = Sheet(path, rows, separator, source.text)
    sheet.guessed_encoding, sheet.top = source.guessed_encoding, -_headings(rows)[1]
    return sheet


def _first_rows(source: Source, separator: str) -> Iterator[list[str]]:
    with suppress(RuleError):  # under another separator, quotes need not pair up
        yield from csv_rows(source, separator)


def _headings(rows: Iterable[list[str]]) -> tuple[int, int, int]:
    """How much the likeliest row looks like headings, minus its number, and its width. A title stands alone."""
    first = islice(((at, row) for at, row in enumerate(rows) if any(row)), _ROWS_ABOVE_HEADINGS + 1)
    filled = {at: [text for cell in row[: 5 * limits.COLUMNS] if (text := tidied(cell))] for at, row in first}
    widest, best = max(map(len, filled.values()), default=0), (0, -next(iter(filled), 0), 0)
    for at, cells in filled.items():
        kinds = [usual_kind(text) for text in cells if is_usual(text)]
        has_name = any(text.casefold() == "name" for text in cells)
        is_wide = 2 * len(cells) > widest or (has_name and len(cells) > 1)
        likeness = 2 * has_name + 2 * ("name" in kinds) + 2 * bool(kinds) + (len(kinds) > 1)
        if likeness and (has_name or not any(number_in(text) is not None for text in cells[:2])):
            best = max(best, (likeness + 4 * is_wide, -at, len(cells)))
        elif not best[0]:
            best = max(best, (0, -at if is_wide else best[1], len(cells)), key=lambda each: each[2])
    return best


def _chosen_sheet(path: str, data: bytes, title: str, named_at: Span | None) -> Sheet:
    from .workbook import Workbook

    book, span = Workbook(path, data), named_at or Span(Source(path, ""))
    if title:
        titles = [each for each in book.titles if each.strip().casefold() == title.casefold()]
        if not titles:
            message = f"This workbook has no sheet called '{title}'."
            raise RuleError([Diagnostic("card-list", message, span, did_you_mean(title, book.titles))])
    else:
        found = {each: _headings(book.first_rows(each, 2 * _ROWS_ABOVE_HEADINGS)) for each in book.visible}
        titles = [each for each in found if found[each][0]] or [each for each in found if found[each][2]]
        if len(titles) > 1:
            advice = (
                f"Name the one with the cards, as in '{path.replace(chr(92), '/').rpartition('/')[2]}#{titles[0]}'."
            )
            message = f"Several sheets of this workbook could hold the cards: {', '.join(titles)}."
            raise RuleError([Diagnostic("card-list", message, span, f"{advice} You may include several.")])
    sheet = book.sheet(titles[0]) if titles else Sheet(path, [])
    sheet.top = -_headings(sheet.rows)[1]
    return sheet
