"""Terms, steps, events and the set-up, and the cycles that they must not form."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

from .. import limits
from ..diagnostics import Span
from ..model import Event, Meaning, Procedure, Question, Rule
from ..operations import Function
from ..read.nodes import Entry, Map, Scalar
from ..syntax import Phrase, split_template
from ..tree import CARD, UNKNOWN, Can, Const, Expr, Local, Node, Step, Term, Type, is_call, name_of, walk
from .cards_in_play import by_group
from .context import Checker, heading, scope_of, unknown
from .effects import check_effects
from .expressions import check_value, keepable
from .order import in_order
from .typing_rules import fit

_Key = TypeVar("_Key", bound=Hashable)


def declare_signatures(checker: Checker) -> None:
    signatures = {
        section: {name: _parameters(checker, key) for name, key, _ in checker.root.map(section).records()}
        for section in ("terms", "steps", "events", "questions")
    }
    for name, cases in _cards_terms(checker).items():
        key = next(iter(cases.values())).key
        params = signatures["terms"].setdefault(name, (Local("this", CARD),))
        checker.declare(name, "a term", key.span)
        if name in checker.model.attributes or [param.type for param in params] != [CARD]:
            taken = "an attribute" if name in checker.model.attributes else "a term, and not one about a card"
            checker.error("name-taken", key.span, f"'{name}' is already {taken}.", "Choose another name.")
            checker.report.raise_errors()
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


def _cards_terms(checker: Checker) -> dict[str, dict[str, Entry]]:
    """By name, then by group."""
    found: dict[str, dict[str, Entry]] = {}
    for group, _, record in checker.root.map("cards").records():
        for name, entry in record.map("terms").entries.items():
            found.setdefault(name, {})[group] = entry
    return found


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
    written = {name: {"": entry} for name, entry in checker.root.map("terms").entries.items()}  # "" is for any card
    for name, cases in _cards_terms(checker).items():
        written[name] = written.get(name, {}) | cases
    phrases = {
        name: {
            group: checker.parse(means, "expression")
            for group, (_, record) in cases.items()
            if isinstance(record, Map) and (means := record.scalar("means"))
        }
        for name, cases in written.items()
    }
    mentions = {
        name: [p.text for phrase in cases.values() for p in phrase.walk() if p.op == "name" and p.text in phrases]
        for name, cases in phrases.items()
    }
    for name, _ in _used_first(mentions):
        (key, record), params = next(iter(written[name].values())), checker.signatures["terms"][name]
        assert isinstance(record, Map)
        body, own = _meaning(checker, phrases[name], params, key.span)
        section = "terms" if "" in written[name] else f"cards.{next(iter(written[name]))}.terms"
        checker.model.terms[name] = Meaning(**heading(section, name, key, record), params=params, body=body, cases=own)
        if checker.changing_part(body):
            checker.changing_terms.add(name)


def _meaning(
    checker: Checker, phrases: dict[str, Phrase], params: tuple[Local, ...], span: Span
) -> tuple[Expr, dict[str, Expr]]:
    """A term's body, and the cases that groups of cards have of their own."""
    cases: dict[str, Expr] = {}
    kind = None
    for group, phrase in phrases.items():
        scope = checker.own_names(params[0]) if group else scope_of(params)
        case = keepable(checker, check_value(checker, phrase, scope, kind))
        cases[group] = fit(checker, case, kind) if kind else case
        kind = kind or case.type
    if kind is None:
        return unknown(span), {}
    otherwise = cases.pop("", Const(kind, span, kind.blank))
    return by_group(checker.model, name_of(params[0], span), cases, otherwise) if cases else otherwise, cases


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
