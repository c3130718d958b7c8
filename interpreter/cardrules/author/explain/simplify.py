"""Fills in the options, the deck and the number of players, and drops what they settle.

Unlike the compiler's folding, this keeps the names that help a reader: only a small condition or step
with no sentence of its own is written out where it is used.
"""

import operator
from collections.abc import Mapping
from itertools import islice

from cardrules_dsl import limits
from cardrules_dsl.model import Definition, Model
from cardrules_dsl.tree import EFFECT, FLAG, Local, Node, constant

from ...compile.deck import Deck
from ...compile.fold import OPERATORS, fold_connective

_WRITTEN_OUT_SIZE = 40
_OPERATORS = OPERATORS | {"/": operator.floordiv, "mod": operator.mod}


def always(node: Node, value: object) -> bool:
    return node.op == "const" and node.value == value


def definition_of(model: Model, call: Node) -> Definition:
    return (model.terms if call.op == "term" else model.steps)[call.value]


class Simplifier:
    def __init__(self, model: Model, deck: Deck, players: int | None) -> None:
        self.model = model
        self.counts = {"deck": len(deck), "players": players}
        self.in_deck = {attribute: set(table) for attribute, table in deck.tables.items()}
        self.bodies: dict[Definition, Node] = {}

    def __call__(self, node: Node, known: Mapping[Local, Node] = {}) -> Node:
        if node.op == "local":
            return known.get(node.value, node)
        if node.op == "option":
            return constant(self.model.option_value(node.value), node.type, node.span)
        if node.op == "function" and node.value == "count" and (count := self.counts.get(node.args[0].op)):
            return constant(count, node.type, node.span)
        node = node._replace(args=tuple(self(arg, known) for arg in node.args))
        if (node.op, node.value) == ("compare", "is") and self._on_no_card(*node.args):
            return constant(False, node.type, node.span)
        return self._call(node) if node.op in ("term", "step") else _settle(node)

    def body(self, definition: Definition) -> Node:
        if definition not in self.bodies:
            self.bodies[definition] = self(definition.body)
        return self.bodies[definition]

    def _on_no_card(self, left: Node, right: Node) -> bool:
        return left.op == "attribute" and right.op == "const" and right.value not in self.in_deck[left.value]

    def _call(self, call: Node) -> Node:
        definition = definition_of(self.model, call)
        body = self.body(definition)
        if body.op == "const":
            return body
        if definition.says or call.type not in (FLAG, EFFECT) or not (_is_small(body) and _is_small(call)):
            return call
        written_out = self(body, dict(zip(definition.params, call.args, strict=True)))
        return written_out if _is_small(written_out) else call


def _is_small(node: Node) -> bool:
    return next(islice(node.walk(), _WRITTEN_OUT_SIZE, None), None) is None


def _settle(node: Node) -> Node:
    op, args = node.op, node.args
    if op in ("and", "or"):
        return fold_connective(node)
    if op in ("choice", "if") and args[0].op == "const":
        return args[1] if args[0].value else args[2]
    if op == "block":
        return node._replace(args=tuple(each for arg in args for each in (arg.args if arg.op == "block" else [arg])))
    if op == "not" and args[0].op == "const":
        return constant(not args[0].value, node.type, node.span)
    if op in ("compare", "arithmetic") and all(arg.op == "const" for arg in args):
        left, right = (arg.value for arg in args)
        if right or node.value not in ("/", "mod"):
            result = _OPERATORS[node.value](left, right)
            return constant(result, node.type, node.span) if abs(result) <= limits.NUMBER else node
    return node
