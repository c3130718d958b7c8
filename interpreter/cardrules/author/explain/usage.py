"""What rules rest on, and so which of a game's words and questions a player ever meets."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice

from cardrules_dsl.model import Condition, Meaning, Model, Move, Procedure, Trigger
from cardrules_dsl.tree import (
    NUMBER,
    Announce,
    Ask,
    Attribute,
    Const,
    Node,
    Setting,
    Step,
    Term,
    ZoneAt,
    walk,
)

from .simplify import Simplifier, always

Used = set[tuple[str, str]]
_SECTIONS = {Term: "terms", Step: "steps", Announce: "events", Ask: "questions"}
_FEW_WORDS = 3  # nodes
_ONE_SENTENCE = 32  # nodes; a longer meaning is more than a sentence that does not name it will have told


def definition_of(model: Model, node: Node) -> Meaning | Procedure | None:
    return (
        model.terms[node.name] if isinstance(node, Term) else model.steps[node.name] if isinstance(node, Step) else None
    )


def parts_of(nodes: Iterable[Node | None]) -> Iterator[Node]:
    return (part for whole in nodes if whole for part in walk(whole))


class Usage:
    def __init__(self, model: Model, simple: Simplifier) -> None:
        self.model, self.simple = model, simple
        self._used_by: dict[Meaning | Procedure, Used] = {}

    def __call__(self, nodes: Iterable[Node | None]) -> Used:
        """What these read at any remove, each as a kind and a name: definition, option, zone, group or carried."""
        used: Used = set()
        for node in parts_of(nodes):
            if isinstance(node, Setting | ZoneAt):
                used.add(("option" if isinstance(node, Setting) else "zone", node.name))
            elif isinstance(node, Attribute) and node.type == NUMBER:
                used.add(("carried", node.name))
            elif isinstance(node, Const) and node.type.name == "group" and isinstance(node.value, int) and node.value:
                used.add(("group", self.model.values["group"][node.value - 1]))
            elif definition := definition_of(self.model, node):
                if definition not in self._used_by:
                    # The value of an option is told once, beside the nearest sentence.
                    inner = [each for each in self([definition.body]) if each[0] != "option" or not definition.says]
                    self._used_by[definition] = {("definition", definition.path), *inner}
                used |= self._used_by[definition]
        return used

    def unsaid_terms(self, nodes: Iterable[Node | None]) -> Iterator[Meaning]:
        """Those with no sentence that these use, themselves or through steps with none."""
        waiting, seen = [*nodes], set[Meaning | Procedure]()
        while waiting:
            for found in (definition_of(self.model, node) for node in parts_of([waiting.pop()])):
                if found and not found.says and found not in seen:
                    seen.add(found)
                    if isinstance(found, Meaning):
                        yield found
                    else:
                        waiting.append(found.body)

    def is_long(self, term: Meaning) -> bool:
        return any(islice(self._spelt_out(term), _ONE_SENTENCE, None))

    def is_plain(self, term: Meaning) -> bool:
        """Such as "top card", which needs no explaining."""
        return not any(islice(self._spelt_out(term), _FEW_WORDS, None))

    def _spelt_out(self, term: Meaning) -> Iterator[Node]:
        waiting = [term]
        while waiting:
            for node in walk(self.simple.terms[waiting.pop().name]):
                yield node
                if isinstance(node, Term) and not self.model.terms[node.name].says:
                    waiting.append(self.model.terms[node.name])

    def never_holds(self, conditions: Iterable[Condition]) -> bool:
        return any(always(self.simple.value(condition.test), False) for condition in conditions)

    @cached_property
    def in_play(self) -> set[str]:
        """The dotted names of the terms, steps, events and questions that play can reach. Bots' hints do not count."""
        model, reached = self.model, set[str]()
        waiting: list[Node | None] = [variable.start for variable in model.variables.values()]
        waiting += [self.simple.value(each.test) for each in (*model.requirements, *model.skips)]
        waiting += [self.simple.effect(rule.body) for rule in model.setup]
        waiting += [node for gift in model.gifts for node in (gift.amount, gift.to)]
        for name in model.looks["variables"].keys() & model.terms.keys():
            waiting.append(Term(model.shown_type(name), model.span, name, ()))
        rules: list[Move | Trigger] = [move for move in model.moves.values() if not move.questions]
        rules += [*model.triggers, *model.scoring, *model.endings]
        waiting += [node for rule in rules for node in self._sentences(rule)]
        while waiting:
            for node in parts_of([waiting.pop()]):
                if isinstance(node, Term | Step | Announce | Ask) and (path := _path(node)) not in reached:
                    reached.add(path)
                    waiting += self._behind(node)
        return reached

    def _behind(self, node: Term | Step | Announce | Ask) -> list[Node]:
        if isinstance(node, Term | Step):
            return [self.simple.terms[node.name] if isinstance(node, Term) else self.simple.step(node.name)]
        answers = self.model.questions[node.name].answers if isinstance(node, Ask) else ()
        return [each for answer in answers for each in self._sentences(self.model.moves[answer])]

    def _sentences(self, rule: Move | Trigger) -> list[Node]:
        if self.never_holds(rule.conditions):
            return []
        values = [condition.test for condition in rule.conditions]
        if isinstance(rule, Move):
            values += [condition.test for condition in rule.out_of_turn]
            values += [node for choice in rule.choices for node in choice.reads]
        return [self.simple.effect(rule.body), *map(self.simple.value, values)]


def _path(node: Term | Step | Announce | Ask) -> str:
    return f"{_SECTIONS[type(node)]}.{node.name}"
