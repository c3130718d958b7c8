"""Terms, steps, events and the set-up, and the cycles that they must not form."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

from .. import limits
from ..model import Event, Meaning, Procedure, Question, Rule
from ..operations import Function
from ..read.nodes import Scalar
from ..syntax import Phrase, split_template
from ..tree import UNKNOWN, Can, Local, Node, Step, Term, Type, is_call, walk
from .context import Checker, heading, scope_of, unknown
from .effects import check_effects
from .expressions import check_value, keepable
from .order import in_order

_Key = TypeVar("_Key", bound=Hashable)


def declare_signatures(checker: Checker) -> None:
    signatures = {
        section: {name: _parameters(checker, key) for name, key, _ in checker.root.map(section).records()}
        for section in ("terms", "steps", "events", "questions")
    }
    checker.adopt_signatures(signatures)
    for name, key, _ in checker.root.map("terms").records():
        checker.declare(name, "a term", key.span)
        # A term may hide a built-in function, so that a later release can add functions without breaking a file.
        if name in checker.model.attributes and "(" in key.text:
            checker.error("name-taken", key.span, f"'{name}' is already an attribute.", "Choose another name.")
    for name, key, record in checker.root.map("events").records():
        checker.model.events[name] = Event(**heading("events", name, key, record), params=signatures["events"][name])
    shared: dict[tuple[str, Type], Local] = {}  # so that a move can answer several questions
    for name, question in checker.model.questions.items():
        question.params = tuple(shared.setdefault((p.name, p.type), p) for p in signatures["questions"][name])
        _check_question(checker, question)


def _check_question(checker: Checker, question: Question) -> None:
    """Only a question with parameters has gaps in its prompt."""
    names, prompt = scope_of(question.params), checker.root.map("questions").map(question.name).scalar("prompt")
    for name in (name for name in ("player", "move") if name in names):
        advice = "Choose another name, as in: victim as player"
        checker.error("name-taken", question.span, f"A question's parameter cannot be called '{name}'.", advice)
    if any(param.type.depth > 1 for param in question.params):
        checker.error("wrong-type", question.span, "A question's parameter cannot be a list of lists.")
    if prompt and names:
        for gap in (gap for gap in split_template(prompt, checker.report)[1] if gap.text not in names):
            checker.no_such("parameter", gap.text, prompt.place(gap.start, gap.end), names)


def _parameters(checker: Checker, key: Scalar) -> tuple[Local, ...]:
    signature = checker.parse(key, "signature")
    if signature.op == "broken":
        return tuple(Local(part.text, UNKNOWN) for part in signature.parts[1 : limits.NAMES_IN_RULE])
    if len(signature.parts) - 1 > limits.NAMES_IN_RULE:
        checker.error("limit", key.span, f"A definition has at most {limits.NAMES_IN_RULE} parameters.")
        checker.report.raise_errors()
    params: dict[str, Local] = {}
    for parameter in signature.parts[1:]:
        name, written = parameter.parts[0], parameter.parts[-1]
        kind = checker.named_type(written.text)
        if kind is None and name is written:
            advice = f"Write '{name.text} as player', or card, number, cards, players or an attribute."
            kind = checker.error("missing-type", name.span, f"What kind of thing is '{name.text}'?", advice).type
        if name.text in params:
            checker.error("repeated-key", name.span, f"'{name.text}' is already in these brackets.")
        params[name.text] = Local(name.text, kind or checker.no_such_type(written.text, written.span))
    return tuple(params.values())


def _used_first(uses: Mapping[_Key, Iterable[_Key]]) -> Iterator[tuple[_Key, list[_Key]]]:
    """Each key after those that it uses, with the circle that it closes, if it closes one."""
    seen: set[_Key] = set()
    for start in (key for key in uses if key not in seen):
        seen.add(start)
        trail = {start: iter(uses[start])}
        circles: dict[_Key, list[_Key]] = {}
        while trail:
            key = next(reversed(trail))
            used = next(trail[key], None)
            if used is None:
                del trail[key]
                yield key, circles.get(key, [])
            elif used in trail and not circles:
                circles[key] = [key, *list(trail)[list(trail).index(used) :]]
            elif used not in seen:
                seen.add(used)
                trail[used] = iter(uses[used])


def check_terms(checker: Checker) -> None:
    """A term's type is its body's, so those that it mentions are checked first."""
    terms = checker.root.map("terms")
    phrases: dict[str, Phrase | None] = {}
    for name, _, record in terms.records():
        means = record.scalar("means")
        phrases[name] = checker.parse(means, "expression") if means else None
    mentions = {
        name: [part.text for part in phrase.walk() if part.op == "name" and part.text in phrases] if phrase else []
        for name, phrase in phrases.items()
    }
    for name, _ in _used_first(mentions):
        key, params, phrase = terms.entries[name].key, checker.signatures["terms"][name], phrases[name]
        body = keepable(checker, check_value(checker, phrase, scope_of(params))) if phrase else unknown(key.span)
        checker.model.terms[name] = Meaning(**heading("terms", name, key, terms.map(name)), params=params, body=body)
        if checker.changing_part(body):
            checker.changing_terms.add(name)


def check_steps(checker: Checker) -> None:
    for name, key, record in checker.root.map("steps").records():
        params = checker.signatures["steps"][name]
        body = check_effects(checker, record.scalar("do"), scope_of(params))
        checker.model.steps[name] = Procedure(**heading("steps", name, key, record), params=params, body=body)
    for name, key, record in in_order(checker, "setup", "set-up rule"):
        body = check_effects(checker, record.scalar("do"), {})
        checker.model.setup.append(Procedure(**heading("setup", name, key, record), params=(), body=body))


def check_cycles(checker: Checker) -> list[Rule]:
    """Gives each definition after those that it uses. `player can play` uses the conditions of `play`, and `active`
    those of `turns.skip`, so these take part too."""
    model = checker.model
    reads: dict[Rule, list[Node]] = {term: [term.body] for term in model.terms.values()}
    reads |= {step: [step.body] for step in model.steps.values()}
    for move in model.moves.values():
        reads[move] = [condition.test for condition in (*move.out_of_turn, *move.conditions)]
        reads[move] += [node for choice in move.choices for node in choice.reads]
    reads |= {skip: [skip.test] for skip in model.skips}

    def used_by(node: Node) -> Iterable[Rule]:
        if isinstance(node, Term | Step):
            return [model.terms[node.name] if isinstance(node, Term) else model.steps[node.name]]
        return (
            [model.moves[node.move]] if isinstance(node, Can) else model.skips if is_call(node, Function.ACTIVE) else ()
        )

    uses = {rule: [used for node in nodes for n in walk(node) for used in used_by(n)] for rule, nodes in reads.items()}
    depths: dict[Rule, int] = {}
    for rule, circle in _used_first(uses):
        depths[rule] = (rule not in model.skips) + max((depths.get(used, 0) for used in uses[rule]), default=0)
        if circle:
            names = " uses ".join(each.name for each in circle)
            checker.error("cycle", rule.span, f"'{rule.name}' depends on itself: {names}.")
        elif depths[rule] == limits.DEFINITION_DEPTH + 1:
            checker.error("limit", rule.span, f"Definitions use each other at most {limits.DEFINITION_DEPTH} deep.")
    return list(depths)
