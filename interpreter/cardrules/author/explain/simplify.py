"""Fills in the options, the deck and the number of players, and drops what they settle.

The folding is the engine's own. But the names that help a reader stay: only a small condition or step
with no sentence of its own is written out where it is used.
"""

from collections.abc import Iterable

from cardrules_dsl.fold import Folder, Known, is_within
from cardrules_dsl.operations import Function
from cardrules_dsl.tree import (
    FLAG,
    Attribute,
    Block,
    Call,
    Const,
    Effect,
    Expr,
    ForEach,
    If,
    Node,
    Repeat,
    Say,
    Step,
    Term,
    While,
    children,
    is_call,
)

from ...engine.rules import Rules

_WRITTEN_OUT_SIZE = 48
_NONE: Known = {}
Nesting = If | While | Repeat | ForEach


def always(node: Node, value: object) -> bool:
    return isinstance(node, Const) and node.value == value


def lines_of(nodes: Iterable[Node]) -> list[Effect]:
    """The effects among these, with every block opened."""
    effects = [node for node in nodes if isinstance(node, Effect)]
    return [line for each in effects for line in (lines_of(each.effects) if isinstance(each, Block) else [each])]


def acting(block: Effect) -> list[Effect]:
    """The lines of a block that do more than talk."""
    return [
        line
        for line in lines_of([block])
        if not isinstance(line, Say) and (not isinstance(line, Nesting) or any(map(acting, lines_of(children(line)))))
    ]


class Simplifier(Folder):
    def __init__(self, rules: Rules, players: int | None) -> None:
        self.counts = {Function.DECK: None if rules.decks else len(rules.deck), Function.PLAYERS: players}
        self.in_deck = {attribute: set(table) for attribute, table in rules.deck.tables.items()}
        self._steps: dict[str, Effect] = {}
        super().__init__(rules.model, {})

    def value(self, node: Expr, known: Known = _NONE) -> Expr:
        counted = is_call(node, Function.COUNT)
        if counted and isinstance(items := counted.args[0], Call) and (count := self.counts.get(items.function)):
            return Const(node.type, node.span, count)
        node = super().value(node, known)
        if (same := is_call(node, Function.IS)) and self._on_no_card(*same.args):
            return Const(node.type, node.span, False)
        return node

    def effect(self, node: Effect, known: Known = _NONE) -> Effect:
        node = super().effect(node, known)
        if not isinstance(node, Step):
            return node
        step, body = self.model.steps[node.name], self.step(node.name)
        if not lines_of([body]):
            return body
        if step.says or not _are_small(body, node):
            return node
        written_out = self.effect(body, dict(zip(step.params, node.args, strict=True)))
        return written_out if _are_small(written_out) else node

    def step(self, name: str) -> Effect:
        if name not in self._steps:
            self._steps[name] = self.effect(self.model.steps[name].body)
        return self._steps[name]

    def inline(self, term: Term) -> Expr:
        meaning, body = self.model.terms[term.name], self.terms[term.name]
        if any(gift.name == term.name for gift in self.model.gifts):
            return term
        if isinstance(body, Const) and not (meaning.says and body.type.item):
            return body
        if meaning.says or term.type != FLAG or not _are_small(body, term):
            return term
        written_out = self.value(body, dict(zip(meaning.params, term.args, strict=True)))
        return written_out if _are_small(written_out) else term

    def _on_no_card(self, left: Expr, right: Expr) -> bool:
        return isinstance(left, Attribute) and isinstance(right, Const) and right.value not in self.in_deck[left.name]


def _are_small(*nodes: Node) -> bool:
    return all(is_within(node, _WRITTEN_OUT_SIZE) for node in nodes)
