"""The rule book as it is shown at a table."""

from collections.abc import Collection
from dataclasses import replace

from ...engine.rules import Rules
from .book import Entry, RuleBook
from .chapters import rule_book


def players_book(rules: Rules, language: str | None = None) -> RuleBook:
    """Players want to know what a house rule changed, but not how a game differs from the file that it extends."""
    book = rule_book(rules, language=language)
    for section in book.sections:
        section.entries = _marked_by(section.entries, rules.overlays)
    return replace(book, sections=[section for section in book.sections if section.entries])


def _marked_by(entries: list[Entry], overlays: Collection[str]) -> list[Entry]:
    return [
        replace(entry, marks=[m for m in entry.marks if m.by in overlays], details=_marked_by(entry.details, overlays))
        for entry in entries
        if not any(mark.verb == "removed" and mark.by not in overlays for mark in entry.marks)
    ]
