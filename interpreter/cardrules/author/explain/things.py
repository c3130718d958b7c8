"""The entries for a game's things: its players, cards, places, options and words."""

from collections.abc import Iterator

from cardrules_dsl.model import Definition, Event, Option, Variable, Zone
from cardrules_dsl.tree import EFFECT, FLAG

from ...engine.theme import spaced
from .book import BY_SETTING, Entry, Mark
from .cards import Cards
from .english import listed, runs, sentence, with_article
from .history import find
from .phrases import noun
from .simplify import Simplifier, always
from .writer import Writer


def player_entries(writer: Writer, players: int | None) -> Iterator[Entry | None]:
    model = writer.model
    counts = [players] if players else list(range(model.min_players, model.max_players + 1))
    fillers = {count: Simplifier(model, writer.rules.deck, count) for count in counts}
    tests = {rule: {count: fill(rule.test) for count, fill in fillers.items()} for rule in model.requirements}
    allowed = [count for count in counts if not any(always(test[count], False) for test in tests.values())]
    text = writer.word("book-for-players", count=allowed[0]) if allowed else writer.word("book-for-nobody")
    if len(allowed) > 1:
        spans = runs([writer.theme.language.number(count) for count in allowed], writer.theme.language)
        text = writer.word("book-for-some-players", counts=writer.listed(spans, "or"))
    says = writer.plain(model.players_rule.says) if model.players_rule else ""
    yield writer.finish("players", Entry(f"{text} {says}"))
    for rule, by_count in tests.items():
        if writer.for_author or not all(always(test, True) for test in by_count.values()):
            yield writer.condition(rule, "a game can start only if {}".format)


def card_entries(writer: Writer) -> Iterator[Entry]:
    cards, parent = Cards(writer.rules, writer.theme), writer.history.parent
    before, now = (Cards(rules, rules.theme).entries() for rules in (parent or writer.rules, writer.rules))
    yield Entry(writer.word("book-deck", count=len(writer.rules.deck)))
    for name, entry in cards.entries().items():
        group = writer.model.groups[name]
        differs = before.get(name, now[name]) != now[name]
        if name not in cards.kinds and not writer.for_author and (not differs or writer.history.remover(group.path)):
            continue
        attributes = [f"attributes.{param.name}" for param in group.params]
        entry.text = f"{writer.says(group, relies_on=attributes)} {entry.text}"
        writer.finish(group.path, entry)
        yield _marked(writer, entry, *attributes, "theme") if differs else entry


def _marked(writer: Writer, entry: Entry, *causes: str) -> Entry:
    """For a thing that differs from the parent's through a change made elsewhere."""
    if not entry.marks and (by := writer.history.last_to_change(*causes)):
        entry.marks.append(Mark("changed", by))
    return entry


def zone_entry(writer: Writer, zone: Zone) -> Entry:
    word, parent = writer.word, writer.history.parent
    whose = word("book-for-each-player" if zone.each_player else "book-shared")
    facts = [writer.says(zone), word("book-zone", whose=whose, seen=word(f"book-seen-{zone.visible}"))]
    facts += [word("book-holds-deck")] if zone.holds_deck else []
    entry = writer.finish(zone.path, Entry(" ".join(facts)), writer.theme.name("zones", zone.name))
    renamed = parent and parent.theme.name("zones", zone.name) != writer.rules.theme.name("zones", zone.name)
    return _marked(writer, entry, "theme") if renamed else entry


def option_entry(writer: Writer, option: Option) -> Entry:
    theme, text = writer.theme, writer.plain(option.says)
    if others := [theme.name("values", name) for name in option.one_of if name != option.value]:
        text = f"{text} {writer.word('book-other-values', values=writer.listed(others, 'book-or'))}"
    if option.value is False and text:
        text = writer.word("book-if-on", says=text)
    name = theme.text(spaced(option.name))
    if writer.for_author or (name == spaced(option.name) and "_" not in option.name):
        name = option.name  # as --set takes it
    entry = writer.finish(option.path, Entry(text), f"{name} = {theme.language.number(theme.option(option.name))}")
    if option.value != option.default:
        entry.marks.append(Mark("changed", BY_SETTING))
    return entry


def glossary(writer: Writer) -> list[Entry]:
    """Words with a sentence of their own, those that changed, and those that the book has used."""
    model = writer.model
    waiting: list[Definition | Event | Variable] = [*model.terms.values(), *model.steps.values()]
    waiting += [*model.events.values(), *(each for each in model.variables.values() if each.name != "score")]
    entries: dict[Definition | Event | Variable, Entry | None] = dict.fromkeys(waiting)
    while due := [rule for rule, entry in entries.items() if not entry and _needs_explaining(writer, rule)]:
        entries |= {rule: _word_entry(writer, rule) for rule in due}
    return [entry for entry in entries.values() if entry]


def _needs_explaining(writer: Writer, rule: Definition | Event | Variable) -> bool:
    if writer.for_author or rule.path in writer.words.mentioned or (rule.says and not isinstance(rule, Event)):
        return True
    return any(mark.verb == "changed" for mark in writer.history.marks(rule.path))


def _word_entry(writer: Writer, rule: Definition | Event | Variable) -> Entry:
    theme = writer.theme
    if isinstance(rule, Variable):
        label, shown = theme.text(writer.words.variable_name(rule.name)), theme.name("variables", rule.name)
        text = writer.says(rule) or theme.text(_remembered(writer, rule))
        caption = "" if label == shown else writer.word("book-shown-as", label=shown)
        return writer.finish(rule.path, Entry(f"{text} {caption}"), label)
    if isinstance(rule, Event):
        entry = Entry(writer.says(rule) or writer.word("book-event"))
    elif says := writer.says(rule, [rule.body]):
        entry = Entry(says)
    elif (body := writer.simple.body(rule)).type == EFFECT:
        entry = writer.told("", body)
    else:
        meaning = f"this holds when {writer.words.condition(body)}" if body.type == FLAG else writer.words.value(body)
        entry = Entry(theme.text(sentence(meaning)))
    return writer.finish(rule.path, entry, theme.text(spaced(rule.name)))


def _remembered(writer: Writer, variable: Variable) -> str:
    kind, words = variable.type, writer.words
    what = "on or off" if kind == FLAG else f"a list of {noun(kind)}s" if kind.item else with_article(noun(kind))
    if find(writer.rules.merged.root, f"{variable.path}.one-of"):
        what = listed((words.theme.name("values", name) for name in writer.model.values[variable.name]), "or")
    start = words.value(writer.simple(variable.start)) if variable.start else words.constant(kind.blank, kind)
    start = "empty" if kind.item and not variable.start else start
    secret = {"owner": ", known only to them", "nobody": ", kept secret"}.get(variable.visible, "")
    when = "the game" if variable.lasts == "match" else f"each {variable.lasts}"
    return sentence(f"{what}{' for each player' if variable.each_player else ''}{secret}; {start} as {when} starts")
