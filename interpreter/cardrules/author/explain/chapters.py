"""Puts the entries in the order in which a player needs them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardrules_dsl.names import printable

from ...engine.rules import Rules
from ...text.theme import Theme
from . import play, things
from .book import Entry, Mark, RuleBook, Section
from .endings import ending_entries
from .glossary import glossary
from .writer import Writer

_FOR_AUTHORS = {"attributes": "Attributes", "texts": "Texts", "hints": "Hints for bots"}


def rule_book(rules: Rules, players: int | None = None, sources: bool = False, language: str | None = None) -> RuleBook:
    """With `players`, the book for that many. `sources` adds each rule's place and text, and leaves none out."""
    return book_in(rules.theme.translated(language), rules, players, sources)


def book_in(theme: Theme, rules: Rules, players: int | None = None, sources: bool = False) -> RuleBook:
    if players is not None:
        rules.program(players)  # refuses a number that the rules do not allow
    elif rules.min_players == rules.max_players:
        players = rules.min_players
    writer = Writer(rules, theme, players, sources)
    chapters = _chapters(writer, players)
    chapters["book-gone"] = [*_removed(writer)]
    sections = [Section(theme.word(heading), [*filter(None, entries)]) for heading, entries in chapters.items()]
    sections += _unprinted(writer) if sources else []
    for section in sections:
        _word_marks(theme, section.entries)
    aim = f"{theme.about} {printable(writer.plain(rules.model.goal))}".strip()
    aim = aim or next((entry.text for entry in chapters["book-end"] if entry), "")
    return RuleBook(theme.title, aim, [section for section in sections if section.entries])


def _word_marks(theme: Theme, entries: list[Entry]) -> None:
    for entry in entries:
        entry.marks = [
            replace(mark, worded=theme.word(f"book-{mark.verb}", file=theme.text(mark.by))) for mark in entry.marks
        ]
        _word_marks(theme, entry.details)


def _chapters(writer: Writer, players: int | None) -> dict[str, list[Entry | None]]:
    model = writer.model
    moves = [move for move in model.moves.values() if not move.questions]
    free = [move for move in moves if move.anyone and move.optional]
    has_turns = any(not move.anyone for move in moves)
    chapters: dict[str, Iterable[Entry | None]] = {
        "book-variant": _origins(writer),
        "book-players": things.player_entries(writer, players),
        "book-cards": things.card_entries(writer),
        "book-decks": things.deck_entries(writer),
        "book-zones": [
            *(things.zone_entry(writer, zone) for zone in model.zones.values()),
            Entry(writer.word("book-facing")) if model.has_facing else None,
        ],
        "book-setup": [play.setup_entry(writer, rule) for rule in model.setup],
        "book-phases": [
            play.phase_entry(writer, name) for name in model.phases if writer.for_author or len(model.phases) > 1
        ],
        "book-turn" if has_turns else "book-no-turns": [
            play.turns_entry(writer) if (has_turns and model.max_players > 1) or model.turns_rule else None,
            *play.duties(writer),
            *(play.move_entry(writer, move) for move in moves if move not in free),
        ],
        "book-free-moves": [play.move_entry(writer, move) for move in free],
        "book-questions": [play.question_entry(writer, question) for question in model.questions.values()],
        "book-triggers": [play.trigger_entry(writer, rule) for rule in model.triggers if not play.is_cards(rule)],
        "book-scoring": [play.trigger_entry(writer, rule) for rule in model.scoring],
        "book-end": ending_entries(writer),
    }
    written = {heading: list(entries) for heading, entries in chapters.items()}
    written["book-glossary"] = [*glossary(writer)]
    written["book-options"] = [things.option_entry(writer, option) for option in model.options.values()]
    return written


def _origins(writer: Writer) -> Iterator[Entry]:
    model, theme, parent = writer.model, writer.theme, writer.history.parent
    if model.lineage:
        title = parent.title if parent else printable(model.lineage[0])
        if title != model.title:
            yield Entry(theme.word("book-variant-of", game=theme.text(title)))
    for name, about in model.overlays.items():
        yield Entry(printable(theme.with_options(about)), theme.text(printable(name)))


def _removed(writer: Writer) -> Iterator[Entry]:
    """The parent's rules that are gone, as the parent's own book has them."""
    history = writer.history
    if not history.parent or all(change.verb == "add" for change in history.changes):
        return
    old = _chapters(
        Writer(history.parent, writer.theme.of(history.parent.model, history.parent.deck), None, for_author=False), None
    )
    yield from _gone(writer, [entry for entries in old.values() for entry in entries if entry], [])


def _gone(writer: Writer, entries: list[Entry], labels: list[str]) -> Iterator[Entry]:
    for entry in entries:
        within = [*labels, entry.label] if entry.label else labels
        if entry.rule and (by := writer.history.remover(entry.rule)):
            steps = [detail for detail in entry.details if not detail.rule]
            yield Entry(
                entry.text,
                writer.theme.language.listed(within) if within else "",
                steps,
                [Mark("removed", by)],
                entry.rule,
            )
        else:
            yield from _gone(writer, entry.details, within)


def _unprinted(writer: Writer) -> list[Section]:
    """What is no rule to a player, but can be replaced like one."""
    root = writer.rules.merged.root
    paths = {heading: [f"{key}.{name}" for name in root.map(key).entries] for key, heading in _FOR_AUTHORS.items()}
    paths[_FOR_AUTHORS["hints"]] += ["standing"] if "standing" in root else []
    return [Section(heading, [writer.finish(path, Entry("")) for path in some]) for heading, some in paths.items()]
