"""The rule book as it is shown at a table."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from ...engine.rules import Rules
from .book import Entry, RuleBook
from .chapters import rule_book

_FEW_CHANGES = 10


def players_book(rules: Rules, language: str | None = None) -> RuleBook:
    """House rules are marked where they stand. A variant's own changes come first, unless they make a new game."""
    book, heading = rule_book(rules, language=language), rules.theme.translated(language).word("book-variant")
    own = [entry for section in book.sections for entry in _changed(section.entries, rules.overlays)]
    if len(own) <= _FEW_CHANGES and book.sections[0].heading == heading:
        book.sections[0].entries += own
    for section in book.sections:
        section.entries = _marked_by(section.entries, rules.overlays)
    return replace(book, sections=[section for section in book.sections if section.entries])


def _changed(entries: list[Entry], overlays: Collection[str]) -> Iterator[Entry]:
    for entry in entries:
        if any(mark.verb != "removed" and mark.by not in overlays for mark in entry.marks):
            yield entry
        else:
            yield from _changed(entry.details, overlays)


def _marked_by(entries: list[Entry], overlays: Collection[str]) -> list[Entry]:
    return [
        replace(entry, marks=[m for m in entry.marks if m.by in overlays], details=_marked_by(entry.details, overlays))
        for entry in entries
        if not any(mark.verb == "removed" and mark.by not in overlays for mark in entry.marks)
    ]
