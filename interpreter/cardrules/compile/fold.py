"""Works out at load whatever can be: options, the number of players, small terms and constant conditions."""

import operator
from collections.abc import Callable, Mapping
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.model import Model
from cardrules_dsl.tree import Local, Node, constant

_INLINED_SIZE, _COPIED_SIZE = 60, 6
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "is": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
}


def size(node: Node) -> int:
    return sum(1 for _ in node.walk())


class Folder:
    def __init__(self, model: Model, players: int, cards: int) -> None:
        self.model = model
        self.fixed_lists = {"players": tuple(range(players)), "deck": tuple(range(1, cards + 1))}
        self.terms: dict[str, Node] = {}
        for name, term in model.terms.items():
            self.terms[name] = self.fold(term.body)

    def fold(self, node: Node, known: Mapping[Local, Node] = {}) -> Node:
        if node.op == "local":
            return known.get(node.value, node)
        if node.op == "option":
            return constant(self.model.option_value(node.value), node.type, node.span)
        if node.op in self.fixed_lists:
            return constant(self.fixed_lists[node.op], node.type, node.span)
        if node.binds in known:  # an inlined term inside itself: its own item is a new one
            known = {local: value for local, value in known.items() if local is not node.binds}
        node = node._replace(args=tuple(self.fold(arg, known) for arg in node.args))
        return self._inline(node) if node.op == "term" else _simplify(node)

    def _inline(self, call: Node) -> Node:
        body = self.terms[call.value]
        if size(body) > _INLINED_SIZE or any(size(arg) > _COPIED_SIZE for arg in call.args):
            return call
        return self.fold(body, dict(zip(self.model.terms[call.value].params, call.args, strict=True)))


def _simplify(node: Node) -> Node:
    op, args = node.op, node.args
    if op in ("and", "or"):
        return fold_connective(node)
    if op in ("choice", "if") and args[0].op == "const":
        return args[1] if args[0].value else args[2]
    if op == "not" and args[0].op == "not":
        return args[0].args[0]
    if any(arg.op != "const" for arg in args):
        return node
    values = [arg.value for arg in args]
    result: Any
    if op in ("not", "empty"):
        result = not values[0]
    elif op == "list":
        result = tuple(values)
    elif op == "function" and node.value == "count":
        result = len(values[0])
    elif op in ("compare", "arithmetic") and node.value in OPERATORS:
        result = OPERATORS[node.value](*values)
        if abs(result) > limits.NUMBER:
            return node
    else:
        return node
    return constant(result, node.type, node.span)


def fold_connective(node: Node) -> Node:
    decisive = node.op == "or"
    parts = [part for arg in node.args for part in (arg.args if arg.op == node.op else [arg])]
    if any(part.op == "const" and part.value == decisive for part in parts):
        return constant(decisive, node.type, node.span)
    parts = [part for part in parts if part.op != "const"]
    if len(parts) > 1:
        return node._replace(args=tuple(parts))
    return parts[0] if parts else constant(not decisive, node.type, node.span)
