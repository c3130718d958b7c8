"""The entries for a game's things: its players, cards, places and options."""

from collections.abc import Iterator

from cardrules_dsl.model import Family, Option, Zone
from cardrules_dsl.tree import NUMBER, Const

from ...text.theme import spaced
from .book import BY_SETTING, Entry, Mark
from .card_rules import CardRules
from .cards import Cards
from .english import runs, sentence
from .simplify import Simplifier, always
from .writer import Writer


def player_entries(writer: Writer, players: int | None) -> Iterator[Entry | None]:
    model = writer.model
    counts = [players] if players else list(range(model.min_players, model.max_players + 1))
    fillers = {count: Simplifier(writer.rules, count) for count in counts}
    tests = {rule: {count: fill.value(rule.test) for count, fill in fillers.items()} for rule in model.requirements}
    allowed = [count for count in counts if not any(always(test[count], False) for test in tests.values())]
    text = writer.word("book-for-players", count=allowed[0]) if allowed else writer.word("book-for-nobody")
    if len(allowed) > 1:
        spans = runs([writer.theme.language.number(count) for count in allowed], writer.theme.language)
        text = writer.word("book-for-some-players", counts=writer.listed(spans, "or"))
    says = writer.plain(model.players_rule.says) if model.players_rule else ""
    yield writer.finish("players", Entry(f"{text} {says}"))
    yield _teams_entry(writer)
    for rule, by_count in tests.items():
        if writer.for_author or not all(always(test, True) for test in by_count.values()):
            yield writer.condition(rule, "a game can start only if {}".format)


def _teams_entry(writer: Writer) -> Entry | None:
    model, word = writer.model, writer.word
    if not (model.teams and model.teams_rule):
        return Entry(word("book-teams-form")) if model.has_teams else None
    count = writer.simple.value(model.teams)
    if says := writer.says(model.teams_rule, [model.teams]):
        told = says
    elif isinstance(count, Const):
        told = word("book-co-operative") if count.value == 1 else word("book-teams", count=count.value)
    else:
        told = word("book-so-many-teams", number=writer.theme.text(writer.words.value(count)))
    return writer.finish("teams", Entry(told))


def card_entries(writer: Writer) -> Iterator[Entry]:
    cards, parent = Cards(writer.rules, writer.theme), writer.history.parent
    before, now = (Cards(rules, rules.theme).entries() for rules in (parent or writer.rules, writer.rules))
    if not writer.model.decks:
        yield Entry(writer.word("book-deck", count=len(writer.rules.deck.fronts)))
    if writer.model.other_faces:
        yield writer.finish("faces", Entry(writer.word("book-two-faces"), details=cards.pairs()))
    for name, entry in cards.entries().items():
        group = writer.model.groups[name]
        differs = before.get(name, now[name]) != now[name]
        if name not in cards.kinds and not writer.for_author and (not differs or writer.history.remover(group.path)):
            continue
        attributes = [f"attributes.{param.name}" for param in group.params]
        own = CardRules(writer, group)
        says = writer.says(group, own.unsaid, attributes)
        face = writer.theme.faces.get(name)
        parts = (f"{group.path}.{key}" for key in ("on", "triggers", "gives", "terms"))
        if face and own.unsaid and not (says or any(writer.history.outdates(part, group.path) for part in parts)):
            says = face.text  # only its numbers have changed, and the card itself still says this
        if face and says and face.text.startswith(says):
            says = face.text  # with the card's other texts
        entry.text = " ".join([says and sentence(says), entry.text, *[writer.word("book-own-back")] * bool(group.back)])
        writer.finish(group.path, entry, details=own.entries(bool(says) and not writer.for_author))
        yield _marked(writer, entry, *attributes, "theme") if differs else entry


def deck_entries(writer: Writer) -> Iterator[Entry]:
    theme, decks = writer.theme, writer.model.decks
    if decks:
        yield Entry(writer.word("book-take-a-deck"))
    for name, deck in decks.items():
        held = [f"{theme.language.number(n)} × {theme.faces[card].name}" for card, n in deck.counts.items() if n]
        total = writer.word("book-card-count", count=sum(deck.counts.values()))
        yield writer.finish(deck.path, Entry(f"{total}: {writer.listed(held)}."), theme.name("values", name))


def _marked(writer: Writer, entry: Entry, *causes: str) -> Entry:
    """For a thing that differs from the parent's through a change made elsewhere."""
    if not entry.marks and (by := writer.history.last_to_change(*causes)):
        entry.marks.append(Mark("changed", by))
    return entry


def zone_entry(writer: Writer, zone: Zone) -> Entry:
    word, parent = writer.word, writer.history.parent
    each = "book-some-for-each" if zone.family else "book-for-each"
    whose = word(f"{each}-{zone.owner}" if zone.owner else "book-shared")
    facts = [writer.says(zone), word("book-zone", whose=whose, seen=word(f"book-seen-{zone.visible.word}"))]
    facts += [_family(writer, zone.family, bool(zone.owner))] if zone.family else []
    facts += [word("book-holds-others" if writer.model.decks else "book-holds-deck")] if zone.holds_deck else []
    facts += [word("book-holds-own-deck")] if zone.holds_own_deck else []
    entry = writer.finish(zone.path, Entry(" ".join(facts)), writer.theme.name("zones", zone.name))
    renamed = parent and parent.theme.name("zones", zone.name) != writer.rules.theme.name("zones", zone.name)
    return _marked(writer, entry, "theme") if renamed else entry


def _family(writer: Writer, family: Family, is_owned: bool) -> str:
    kind, indexes = family
    if kind == NUMBER:
        name = "book-numbered-each" if is_owned else "book-numbered"
        return writer.word(name, count=len(indexes), first=indexes[0], last=indexes[-1])
    names = [writer.theme.name("values", writer.model.values[kind.name][index - 1]) for index in indexes]
    return writer.word("book-one-for-each", values=writer.listed(runs(names, writer.theme.language)))


def option_entry(writer: Writer, option: Option) -> Entry:
    theme, text = writer.theme, writer.plain(option.says)
    if others := [theme.name("values", name) for name in option.one_of if name != option.value]:
        text = f"{text} {writer.word('book-other-values', values=writer.listed(others, 'or'))}"
    if option.value is False and text:
        text = writer.word("book-if-on", says=text)
    name = theme.text(spaced(option.name))
    if writer.for_author or (name == spaced(option.name) and "_" not in option.name):
        name = option.name  # as --set takes it
    entry = writer.finish(option.path, Entry(text), f"{name} = {theme.language.number(theme.option(option.name))}")
    if option.value != option.default:
        entry.marks.append(Mark("changed", BY_SETTING))
    return entry
