"""The entries for the course of play: turns, moves, questions, triggers, scoring and endings."""

from cardrules_dsl.model import Choice, Definition, Move, Question, Trigger
from cardrules_dsl.tree import FLAG, Node

from .book import Entry
from .english import listed, sentence, verb, with_article
from .phrases import noun
from .simplify import always
from .writer import Writer

_ONLY_IF = "only if {}".format


def setup_entry(writer: Writer, rule: Definition) -> Entry | None:
    body = writer.simple(rule.body)
    if not body.args:
        return writer.switched_off(rule.path)
    says = writer.says(rule, [rule.body])
    return writer.finish(rule.path, Entry(says) if says else writer.words.told("", body))


def turns_entry(writer: Writer) -> Entry:
    model = writer.model
    writer.words.address([model.player])
    says = writer.says(model.turns_rule) if model.turns_rule else ""
    text = says or f"Play goes {'clockwise' if model.clockwise else 'counter-clockwise'}."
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
            entry.text = "" if move.choices else "Give this answer."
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
    return writer.says(choice, [choice.source, choice.asked_if]) or choosing


def _circumstances(writer: Writer, move: Move) -> list[str]:
    facts = []
    if move.phases:
        facts.append(f"Only during {listed((writer.theme.name('values', phase) for phase in move.phases), 'or')}.")
    if move.optional and not move.anyone:
        facts.append("The game does not wait for this.")
    if move.anyone and not move.optional:
        facts.append("Everyone who can must do this.")
    if move.secret:
        facts.append("The others do not see what you choose.")
    if move.key:
        facts.append(f"(Key: {move.key}.)")
    return facts


def question_entry(writer: Writer, question: Question) -> Entry:
    answers = listed(dict.fromkeys(map(writer.theme.move_name, question.answers)), "or")
    facts = [writer.says(question) or question.prompt or f"Those who are asked must {answers}."]
    if question.silence:
        facts.append(f'It is a race, and doing nothing counts as "{writer.theme.move_name(question.silence)}".')
    elif question.secret:
        facts.append("The answers are secret until all have answered.")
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
        return words.told(opening, body)
    winners = body.args[0].args[0]
    who = words.value(winners)
    wins = verb(who, "win") if winners.op in ("const", "list") and len(winners.args) < 2 else f"it is won by {who}"
    return Entry(sentence(f"{opening}, the game ends and {wins}"))


def phase_entry(writer: Writer, name: str) -> Entry:
    phase = writer.model.phases[name]
    first = name == next(iter(writer.model.phases))
    text = writer.says(phase) or ("A round starts with this." if first else "A later part of the round.")
    return writer.finish(phase.path, Entry(text), writer.theme.name("values", name))
