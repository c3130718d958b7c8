"""The entries for a game's own words: its terms, steps, events and variables."""

from cardrules_dsl.model import Event, Meaning, Procedure, Variable
from cardrules_dsl.operations import Function
from cardrules_dsl.tree import FLAG, Expr, is_call

from ...text.theme import spaced
from .book import Entry
from .english import listed, plural, sentence, with_article
from .history import find
from .names import item_noun, noun
from .writer import Writer

_Word = Meaning | Procedure | Event | Variable
_SECRET = {
    "owner": ", known only to them",
    "team": ", known only to the team",
    "others": ", known to all but them",
    "nobody": ", kept secret",
}
_WIPED = {
    "turn": "as each turn starts and",
    "round": "as each round starts and",
    "zone": "when the card moves elsewhere and",
}


def glossary(writer: Writer) -> list[Entry]:
    """Words with a sentence of their own, those that changed, and those that the book has used."""
    model = writer.model
    waiting: list[_Word] = [*model.terms.values(), *model.steps.values(), *model.events.values()]
    waiting += [each for each in model.variables.values() if each.name not in ("score", "deck")]
    entries: dict[_Word, Entry | None] = dict.fromkeys(waiting)
    while due := [rule for rule, entry in entries.items() if not entry and _needs_explaining(writer, rule)]:
        entries |= {rule: _word_entry(writer, rule) for rule in due}
    return [entry for entry in entries.values() if entry]


def _needs_explaining(writer: Writer, rule: _Word) -> bool:
    if writer.for_author or rule.path in writer.words.mentioned:
        return True
    if isinstance(rule, Variable) and (rule.faces or (rule.owner == "card" and writer.model.is_drawn(rule))):
        return True  # it is on the table
    if rule.says and (isinstance(rule, Variable) or (rule.path in writer.uses.in_play and not isinstance(rule, Event))):
        return True
    return any(mark.verb == "changed" for mark in writer.history.marks(rule.path))


def _word_entry(writer: Writer, rule: _Word) -> Entry:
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
    elif isinstance(rule, Procedure):
        entry = writer.told("", writer.simple.step(rule.name))
    else:
        entry = writer.translated(_meaning(writer, rule))
    return writer.finish(rule.path, entry, theme.text(spaced(rule.name)))


def _meaning(writer: Writer, term: Meaning) -> Entry:
    words, body = writer.words, writer.simple.terms[term.name]
    if term.cases:
        return Entry("Each card that has one says what it is.")
    if body.type == FLAG:
        return Entry(sentence(f"this holds when {words.condition(body)}"))
    cases: list[tuple[Expr, Expr]] = []
    last = body
    while choice := is_call(last, Function.IF):
        test, value, last = choice.args
        cases.append((test, value))
    if len(cases) < 2:
        return Entry(sentence(words.value(body)))
    lines = [f"if {words.condition(test)}: {words.value(value)}" for test, value in cases]
    lines.append(f"otherwise: {words.value(last)}")
    return Entry("The first of these that fits:", details=[Entry(sentence(line)) for line in lines])


def _remembered(writer: Writer, variable: Variable) -> str:
    kind, words = variable.type, writer.words
    if variable.narrows:
        return f"A mark on each card: every {spaced(variable.narrows)} that it may still be. A shuffle wipes it."
    if variable.faces:
        dice = f"{len(variable.family.indexes)} dice" if variable.family else "a die"
        whose = f" for each {variable.owner}" if variable.owner else ""
        secret = _SECRET.get(variable.visible.word, "")
        return sentence(f"{dice}{whose}{secret}, with the faces {words.constant(variable.faces, kind)}")
    what = f"a list of {plural(item_noun(kind))}" if kind.item else with_article(noun(kind))
    if kind == FLAG:
        what = "on or off"
    elif find(writer.rules.merged.root, f"{variable.path}.one-of"):
        what = listed((words.theme.name("values", name) for name in writer.model.values[variable.name]), "or")
    start = words.value(writer.simple.value(variable.start)) if variable.start else words.constant(kind.blank, kind)
    start = "empty" if kind.item and not variable.start else start
    if variable.owner == "card":
        return sentence(
            f"a mark on each card: {what}; {start} at first, {_WIPED.get(variable.lasts, 'and')} after a shuffle"
        )
    each = [f"each {variable.owner}"] if variable.owner else []
    if family := variable.family:
        each.append(f"each of {words.constant(tuple(family.indexes), family.type)}")
    whose = f" for {listed(each)}" if each else ""
    when = "the game" if variable.lasts == "match" else f"each {variable.lasts}"
    return sentence(f"{what}{whose}{_SECRET.get(variable.visible.word, '')}; {start} as {when} starts")
