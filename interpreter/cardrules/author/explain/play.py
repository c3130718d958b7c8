"""The entries for the course of play: turns, moves, questions, triggers, scoring and endings."""

from cardrules_dsl.model import Choice, Definition, Move, Question, Trigger
from cardrules_dsl.tree import FLAG, Node

from .book import Entry
from .english import sentence, verb, with_article
from .phrases import noun
from .simplify import always
from .writer import Writer

_ONLY_IF = "only if {}".format


def setup_entry(writer: Writer, rule: Definition) -> Entry | None:
    body = writer.simple(rule.body)
    if not body.args:
        return writer.switched_off(rule.path)
    says = writer.says(rule, [rule.body])
    return writer.finish(rule.path, Entry(says) if says else writer.told("", body))


def turns_entry(writer: Writer) -> Entry:
    model = writer.model
    writer.words.address([model.player])
    says = writer.says(model.turns_rule) if model.turns_rule else ""
    text = says or writer.word("book-clockwise" if model.clockwise else "book-counter-clockwise")
    skips = [writer.condition(skip, "you are passed over if {}".format, idle_when=False) for skip in model.skips]
    return writer.finish("turns", Entry(text), details=skips)


def move_entry(writer: Writer, move: Move) -> Entry | None:
    label = writer.theme.move_name(move.name)
    if writer.never_holds(move.conditions):
        return writer.switched_off(move.path, label)
    writer.words.address(move.params)
    choosing = [node for choice in move.choices for node in (choice.source, choice.asked_if)]
    if says := writer.says(move, [*choosing, move.body]):
        entry = Entry(says)
        choices = [writer.finish(each.path, Entry(writer.says(each))) for each in move.choices if writer.says(each)]
    else:
        entry, choices = writer.words.told("", writer.simple(move.body)), []
        if entry.text == "Nothing happens." and (move.questions or move.choices):
            entry.text = "" if move.choices else writer.word("book-answer")
        else:
            entry = writer.translated(entry)
        entry.text = " ".join([*(_choice(writer, choice) for choice in move.choices), entry.text]).strip()
    entry.text = " ".join([entry.text, *_circumstances(writer, move)])
    conditions = [writer.condition(condition, _ONLY_IF) for condition in move.conditions]
    frame = "you may do this out of turn if {}".format
    out_of_turn = [writer.condition(condition, frame, idle_when=False) for condition in move.out_of_turn]
    return writer.finish(move.path, entry, label, [*choices, *out_of_turn, *conditions])


def _choice(writer: Writer, choice: Choice) -> str:
    words = writer.words
    asked = writer.simple(choice.asked_if) if choice.asked_if else None
    if asked and always(asked, False):
        return ""
    kind, called = noun(choice.local.type), words.local(choice.local)
    what = with_article(kind) if called == f"the {kind}" else called
    when = f"if {words.condition(asked)}, " if asked and asked.op != "const" else ""
    source = writer.simple(choice.source)
    among = f": {words.pattern(source)}" if source.op in ("const", "list") else f" from {words.value(source)}"
    choosing = sentence(f"{when}choose {what}{among}")
    return writer.says(choice, [choice.source, choice.asked_if]) or writer.theme.text(choosing)


def _alternatives(writer: Writer, move: Move) -> list[Move]:
    """The moves that anyone must make at the same time as this one, itself among them."""
    return [
        other
        for other in writer.model.moves.values()
        if other.anyone and not (other.optional or other.questions or writer.never_holds(other.conditions))
        if not (other.phases and move.phases) or set(other.phases) & set(move.phases)
    ]


def duties(writer: Writer) -> list[Entry]:
    """One of several moves is enough, which the entry of each could not say."""
    moves = writer.model.moves.values()
    sets = [some for move in moves if move in (some := _alternatives(writer, move)) and len(some) > 1]
    named = (writer.listed(dict.fromkeys(writer.theme.move_name(m.name) for m in some), "or") for some in sets)
    return [Entry(writer.word("book-all-must-choose", moves=names)) for names in dict.fromkeys(named)]


def _circumstances(writer: Writer, move: Move) -> list[str]:
    facts, word = [], writer.word
    if move.phases and set(move.phases) != set(writer.model.phases):
        phases = (writer.theme.name("values", phase) for phase in move.phases)
        facts.append(word("book-only-during", phases=writer.listed(phases, "or")))
    if move.optional and not move.anyone:
        facts.append(word("book-optional"))
    if _alternatives(writer, move) == [move]:
        facts.append(word("book-all-must"))
    if move.secret:
        facts.append(word("book-secret-move"))
    return facts


def question_entry(writer: Writer, question: Question) -> Entry:
    answers = writer.listed(dict.fromkeys(map(writer.theme.move_name, question.answers)), "or")
    asked = writer.says(question) or writer.theme.text(question.prompt)
    facts = [asked or writer.word("book-must-answer", answers=answers)]
    if question.silence:
        facts.append(writer.word("book-race", move=writer.theme.move_name(question.silence)))
    elif question.secret:
        facts.append(writer.word("book-secret-answers"))
    moves = [move_entry(writer, writer.model.moves[answer]) for answer in question.answers]
    return writer.finish(question.path, Entry(" ".join(facts)), details=moves)


def trigger_entry(writer: Writer, rule: Trigger) -> Entry | None:
    """A trigger, a scoring rule or an ending."""
    if writer.never_holds(rule.conditions):
        return writer.switched_off(rule.path)
    writer.words.address(rule.params)
    apart = [each for each in rule.conditions if each.says or writer.history.came_later(each.path, rule.path)]
    covered = [condition.test for condition in rule.conditions if condition not in apart]
    says = writer.says(rule, [*covered, rule.body])
    entry = Entry(says) if says else _worded(writer, rule, covered)
    return writer.finish(rule.path, entry, details=[writer.condition(condition, _ONLY_IF) for condition in apart])


def _worded(writer: Writer, rule: Trigger, tests: list[Node]) -> Entry:
    words, body = writer.words, writer.simple(rule.body)
    addressed = any(words.called.get(param) == "you" for param in rule.params)
    opening = words.moments(rule.moments, addressed)
    test = writer.simple(Node("and", FLAG, rule.span, tuple(tests)))
    if test.op != "const":
        opening += f", if {words.condition(test)}"
    if not rule.path.startswith("endings."):
        return writer.told(opening, body)
    winners = body.args[0].args[0]
    who = words.value(winners)
    wins = verb(who, "win") if winners.op in ("const", "list") and len(winners.args) < 2 else f"it is won by {who}"
    return Entry(writer.theme.text(sentence(f"{opening}, the game ends and {wins}")))


def phase_entry(writer: Writer, name: str) -> Entry:
    phase = writer.model.phases[name]
    first = name == next(iter(writer.model.phases))
    text = writer.says(phase) or writer.word("book-first-phase" if first else "book-later-phase")
    return writer.finish(phase.path, Entry(text), writer.theme.name("values", name))
