"""Puts the entries in the order in which a player needs them."""

from collections.abc import Iterable, Iterator

from cardrules_dsl.names import printable

from ...engine.rules import Rules
from . import play, things
from .book import Entry, Mark, RuleBook, Section
from .english import listed
from .writer import Writer

_FOR_AUTHORS = {"attributes": "Attributes", "texts": "Texts", "hints": "Hints for bots"}


def rule_book(rules: Rules, players: int | None = None, sources: bool = False) -> RuleBook:
    """With `players`, the book for that many. `sources` adds each rule's place and text, and leaves none out."""
    if players is not None:
        rules.program(players)  # refuses a number that the rules do not allow
    elif rules.min_players == rules.max_players:
        players = rules.min_players
    writer = Writer(rules, players, sources)
    chapters = _chapters(writer, players)
    chapters["No longer in the game"] = [*_removed(writer)]
    if sources:
        chapters |= _unprinted(writer)
    sections = [Section(heading, [*filter(None, entries)]) for heading, entries in chapters.items()]
    aim = rules.model.about or next((entry.text for entry in chapters["The end"] if entry), "")
    return RuleBook(rules.title, printable(aim), [section for section in sections if section.entries])


def _chapters(writer: Writer, players: int | None) -> dict[str, list[Entry | None]]:
    model = writer.model
    moves = [move for move in model.moves.values() if not move.questions]
    free = [move for move in moves if move.anyone and move.optional]
    chapters: dict[str, Iterable[Entry | None]] = {
        "This variant": _origins(writer),
        "Players": things.player_entries(writer, players),
        "The cards": things.card_entries(writer),
        "Where cards lie": [things.zone_entry(writer, zone) for zone in model.zones.values()],
        "Setting up": [play.setup_entry(writer, rule) for rule in model.setup],
        "The parts of a round": [play.phase_entry(writer, name) for name in model.phases],
        "A turn": [play.turns_entry(writer), *(play.move_entry(writer, move) for move in moves if move not in free)],
        "In turn or not": [play.move_entry(writer, move) for move in free],
        "When you are asked": [play.question_entry(writer, question) for question in model.questions.values()],
        "What happens by itself": [play.trigger_entry(writer, rule) for rule in model.triggers],
        "Scoring": [play.trigger_entry(writer, rule) for rule in model.scoring],
        "The end": [*(play.trigger_entry(writer, rule) for rule in model.endings), _next_round(writer)],
    }
    written = {heading: list(entries) for heading, entries in chapters.items()}
    written["Words used here"] = [*things.glossary(writer)]
    written["Options"] = [things.option_entry(writer, option) for option in model.options.values()]
    return written


def _origins(writer: Writer) -> Iterator[Entry]:
    model, parent = writer.model, writer.history.parent
    if model.lineage:
        yield Entry(f"It is a variant of {parent.title if parent else printable(model.lineage[0])}.")
    yield from (Entry(printable(about), printable(name)) for name, about in model.overlays.items())


def _next_round(writer: Writer) -> Entry | None:
    model = writer.model
    bodies = [rule.body for rule in (*model.setup, *model.steps.values())]
    bodies += [move.body for move in model.moves.values()] + [trigger.body for trigger in model.triggers]
    if not any(node.op == "end-round" for body in bodies for node in writer.simple(body).walk()):
        return None
    return Entry("If a round does not end the game, the cards are gathered and a new round is set up.")


def _removed(writer: Writer) -> Iterator[Entry]:
    """The parent's rules that are gone, as the parent's own book has them."""
    history = writer.history
    if not history.parent or all(change.verb == "add" for change in history.changes):
        return
    old = _chapters(Writer(history.parent, None, for_author=False), None)
    yield from _gone(writer, [entry for entries in old.values() for entry in entries if entry], [])


def _gone(writer: Writer, entries: list[Entry], labels: list[str]) -> Iterator[Entry]:
    for entry in entries:
        within = [*labels, entry.label] if entry.label else labels
        if entry.rule and (by := writer.history.remover(entry.rule)):
            steps = [detail for detail in entry.details if not detail.rule]
            yield Entry(entry.text, listed(within) if within else "", steps, [Mark("removed", by)], entry.rule)
        else:
            yield from _gone(writer, entry.details, within)


def _unprinted(writer: Writer) -> dict[str, list[Entry | None]]:
    """What is no rule to a player, but can be replaced like one."""
    root = writer.rules.merged.root
    paths = {heading: [f"{key}.{name}" for name in root.map(key).entries] for key, heading in _FOR_AUTHORS.items()}
    paths[_FOR_AUTHORS["hints"]] += ["standing"] if "standing" in root else []
    return {heading: [writer.finish(path, Entry("")) for path in some] for heading, some in paths.items()}
