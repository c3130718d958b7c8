"""The entries for the course of play: turns, moves, questions, triggers, scoring and endings."""

from cardrules_dsl.model import Choice, Move, Procedure, Question, Rule, Trigger
from cardrules_dsl.operations import Function
from cardrules_dsl.tree import FLAG, Const, Do, Expr, Say, call, is_call, walk

from ...text.theme import spaced
from .book import Entry
from .english import sentence, with_article
from .happenings import NOTHING_HAPPENS
from .names import noun
from .simplify import acting, always
from .writer import Writer

_ONLY_IF = "only if {}".format


def is_cards(rule: Rule) -> bool:
    """Whether it is told under its card."""
    return rule.path.startswith("cards.")


def setup_entry(writer: Writer, rule: Procedure) -> Entry | None:
    if does_nothing(writer, rule):
        return writer.switched_off(rule.path)
    says = writer.says(rule, [rule.body])
    return writer.finish(rule.path, Entry(says) if says else writer.told("", writer.simple.effect(rule.body)))


def does_nothing(writer: Writer, rule: Procedure | Trigger) -> bool:
    """One that only talks is no rule to a player, unless its author gave it a sentence."""
    body = writer.simple.effect(rule.body)
    talks = any(isinstance(node, Say) for node in walk(body))
    return not (acting(body) or (talks and (rule.says or writer.for_author)))


def turns_entry(writer: Writer) -> Entry:
    model = writer.model
    writer.words.address([model.player])
    says = writer.says(model.turns_rule) if model.turns_rule else ""
    text = says or writer.word("book-clockwise" if model.clockwise else "book-counter-clockwise")
    skips = [writer.condition(skip, "you are passed over if {}".format, idle_when=False) for skip in model.skips]
    return writer.finish("turns", Entry(text), details=skips)


def move_entry(writer: Writer, move: Move) -> Entry | None:
    label = writer.theme.move_name(move.name)
    if writer.uses.never_holds(move.conditions):
        return writer.switched_off(move.path, label)
    writer.words.address(move.params)
    choosing = [node for choice in move.choices for node in choice.reads]
    if says := writer.says(move, [*choosing, move.body]):
        entry = Entry(says)
        choices = [writer.finish(each.path, Entry(writer.says(each))) for each in move.choices if writer.says(each)]
    else:
        entry, choices = writer.words.told("", writer.simple.effect(move.body)), []
        if entry.text == NOTHING_HAPPENS and (move.questions or move.choices):
            entry.text = "" if move.choices else writer.word("book-answer")
        else:
            entry = writer.translated(entry)
        entry.text = " ".join([*(_choice(writer, choice) for choice in move.choices), entry.text]).strip()
    entry.text = " ".join([entry.text, *_circumstances(writer, move)])
    conditions = [writer.condition(condition, _ONLY_IF) for condition in move.conditions if not is_cards(condition)]
    frame = "you may do this out of turn if {}".format
    out_of_turn = [writer.condition(condition, frame, idle_when=False) for condition in move.out_of_turn]
    return writer.finish(move.path, entry, label, [*choices, *out_of_turn, *conditions])


def _choice(writer: Writer, choice: Choice) -> str:
    words, simple = writer.words, writer.simple.value
    asked = simple(choice.asked_if) if choice.asked_if else None
    if asked and always(asked, False):
        return ""
    if says := writer.says(choice, choice.reads):
        return says
    kind, what = noun(choice.local.type), words.local(choice.local)
    if choice.count:
        so_many = words.between(*map(simple, choice.count))
        what = so_many if what == "the cards" else f"{so_many} ({what})"
    elif what == f"the {kind}":
        is_own = choice.local.type.name == choice.name and choice.name not in writer.model.attributes
        what = kind if is_own else with_article(kind)
    source = simple(choice.source)
    among = f" from {words.value(source)}"
    if isinstance(source, Const) or is_call(source, Function.LIST):
        among = f": {words.pattern(source)}"
    if (search := is_call(source, Function.FILTER)) and not choice.count:
        found = with_article(words.those(search, one=True, where="from"))
        what, among = (found, "") if what == with_article(kind) else (what, f": {found}")
    when = f"if {words.condition(asked)}, " if asked and not isinstance(asked, Const) else ""
    blind = ", without seeing it" if choice.unseen and not choice.count else ", unseen" if choice.unseen else ""
    return writer.theme.text(sentence(f"{when}choose {what}{among}{blind}"))


def _alternatives(writer: Writer, move: Move) -> list[Move]:
    """The moves that anyone must make at the same time as this one, itself among them."""
    return [
        other
        for other in writer.model.moves.values()
        if other.anyone and not (other.optional or other.questions or writer.uses.never_holds(other.conditions))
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


def question_entry(writer: Writer, question: Question) -> Entry | None:
    if question.implicit or not (writer.for_author or question.path in writer.uses.in_play):
        return None
    answers = writer.listed(dict.fromkeys(map(writer.theme.move_name, question.answers)), "or")
    asked = writer.says(question) or writer.theme.with_options(question.prompt)
    for param in question.params:
        asked = asked.replace(f"{{{param.name}}}", f"({writer.theme.text(spaced(param.name))})")
    facts = [asked or writer.word("book-must-answer", answers=answers)]
    if question.silence:
        facts.append(writer.word("book-race", move=writer.theme.move_name(question.silence)))
    elif question.secret:
        facts.append(writer.word("book-secret-answers"))
    if question.if_able:
        facts.append(writer.word("book-if-able"))
    moves = [move_entry(writer, writer.model.moves[answer]) for answer in question.answers]
    return writer.finish(question.path, Entry(" ".join(facts)), details=moves)


def trigger_entry(writer: Writer, rule: Trigger) -> Entry | None:
    """A trigger, a scoring rule or an ending."""
    if writer.uses.never_holds(rule.conditions) or does_nothing(writer, rule):
        return writer.switched_off(rule.path)
    writer.words.address(rule.params)
    apart = [each for each in rule.conditions if each.says or writer.history.came_later(each.path, rule.path)]
    covered = [condition.test for condition in rule.conditions if condition not in apart]
    says = writer.says(rule, [*covered, rule.body])
    entry = Entry(says) if says else _worded(writer, rule, covered)
    return writer.finish(rule.path, entry, details=[writer.condition(condition, _ONLY_IF) for condition in apart])


def opening_of(writer: Writer, rule: Trigger, tests: list[Expr], card: str = "a card") -> str:
    words = writer.words
    opening = words.moments(rule.moments, any(words.called.get(param) == "you" for param in rule.params), card)
    test = writer.simple.value(call(Function.AND, FLAG, rule.span, *tests))
    return opening if isinstance(test, Const) else f"{opening}, if {words.condition(test)}"


def _worded(writer: Writer, rule: Trigger, tests: list[Expr]) -> Entry:
    opening, body = opening_of(writer, rule, tests), writer.simple.effect(rule.body)
    if rule in writer.model.endings and isinstance(end := acting(body)[0], Do):
        return Entry(writer.theme.text(sentence(f"{opening}, {writer.words.ending(end)}")))
    return writer.told(opening, body)


def phase_entry(writer: Writer, name: str) -> Entry:
    phase = writer.model.phases[name]
    first = name == next(iter(writer.model.phases))
    text = writer.says(phase) or writer.word("book-first-phase" if first else "book-later-phase")
    return writer.finish(phase.path, Entry(text), writer.theme.name("values", name))
