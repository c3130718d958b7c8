"""The entries for a game's things: its players, cards, places, options and words."""

from collections.abc import Iterator

from cardrules_dsl.model import Definition, Event, Option, Variable, Zone
from cardrules_dsl.tree import EFFECT, FLAG

from ...engine.theme import spaced
from .book import Entry, Mark
from .cards import Cards
from .english import counted, listed, runs, sentence, with_article
from .history import find
from .phrases import noun
from .simplify import Simplifier, always
from .writer import Writer

_SEEN = {
    "everyone": "face up",
    "owner": "seen only by its owner",
    "others": "seen by all but its owner",
    "top": "with only the top card showing",
    "nobody": "face down",
}


def player_entries(writer: Writer, players: int | None) -> Iterator[Entry | None]:
    model = writer.model
    counts = [players] if players else list(range(model.min_players, model.max_players + 1))
    fillers = {count: Simplifier(model, writer.rules.deck, count) for count in counts}
    tests = {rule: {count: fill(rule.test) for count, fill in fillers.items()} for rule in model.requirements}
    allowed = [str(count) for count in counts if not any(always(test[count], False) for test in tests.values())]
    text = f"For {listed(runs(allowed), 'or')} {'player' if allowed == ['1'] else 'players'}."
    says = model.players_rule.says if model.players_rule else ""
    yield writer.finish("players", Entry(f"{text if allowed else 'No number of players fits these options.'} {says}"))
    for rule, by_count in tests.items():
        if writer.for_author or not all(always(test, True) for test in by_count.values()):
            yield writer.condition(rule, "a game can start only if {}".format)


def card_entries(writer: Writer) -> Iterator[Entry]:
    cards, parent = Cards(writer.rules), writer.history.parent
    before = Cards(parent).entries() if parent else {}
    yield Entry(f"The deck has {counted(len(writer.rules.deck), 'card')}.")
    for name, entry in cards.entries().items():
        group = writer.model.groups[name]
        differs = before.get(name, entry) != entry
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
    facts = f"{'One for each player' if zone.each_player else 'Shared'}, {_SEEN[zone.visible]}."
    start = " All the cards start here." if zone.holds_deck else ""
    label, parent = writer.theme.name("zones", zone.name), writer.history.parent
    entry = writer.finish(zone.path, Entry(f"{writer.says(zone)} {facts}{start}"), label)
    return _marked(writer, entry, "theme") if parent and parent.theme.name("zones", zone.name) != label else entry


def option_entry(writer: Writer, option: Option) -> Entry:
    others = [name for name in option.one_of if name != option.value]
    text = f"{option.says} It can also be {listed(others, 'or')}." if others else option.says
    if option.value is False and text:
        text = f"If it were on: {text}"
    entry = writer.finish(option.path, Entry(text), f"{option.name} = {writer.option_value(option.name)}")
    if option.value != option.default:
        entry.marks.append(Mark("changed", "--set"))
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
    if isinstance(rule, Variable):
        label, shown = writer.words.variable_name(rule.name), writer.theme.name("variables", rule.name)
        text = writer.says(rule) or _remembered(writer, rule)
        return writer.finish(rule.path, Entry(text if label == shown else f'{text} Shown as "{shown}".'), label)
    if isinstance(rule, Event):
        entry = Entry(writer.says(rule) or "A moment that other rules refer to.")
    elif says := writer.says(rule, [rule.body]):
        entry = Entry(says)
    elif (body := writer.simple.body(rule)).type == EFFECT:
        entry = writer.words.told("", body)
    else:
        meaning = f"this holds when {writer.words.condition(body)}" if body.type == FLAG else writer.words.value(body)
        entry = Entry(sentence(meaning))
    return writer.finish(rule.path, entry, spaced(rule.name))


def _remembered(writer: Writer, variable: Variable) -> str:
    kind, words = variable.type, writer.words
    what = "on or off" if kind == FLAG else f"a list of {noun(kind)}s" if kind.item else with_article(noun(kind))
    if find(writer.rules.merged.root, f"{variable.path}.one-of"):
        what = listed((writer.theme.name("values", name) for name in writer.model.values[variable.name]), "or")
    start = words.value(writer.simple(variable.start)) if variable.start else words.constant(kind.blank, kind)
    start = "empty" if kind.item and not variable.start else start
    secret = {"owner": ", known only to them", "nobody": ", kept secret"}.get(variable.visible, "")
    when = "the game" if variable.lasts == "match" else f"each {variable.lasts}"
    return sentence(f"{what}{' for each player' if variable.each_player else ''}{secret}; {start} as {when} starts")
