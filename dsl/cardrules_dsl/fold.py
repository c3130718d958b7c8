"""Works out before play whatever can be: options, the number of players, constant conditions, and small terms."""

import operator
from collections.abc import Callable, Mapping
from itertools import islice
from types import MappingProxyType
from typing import Any

from . import limits
from .model import Meaning, Model
from .operations import Function
from .tree import Call, Const, Each, Effect, Expr, If, Local, Name, Node, Setting, Term, walk, with_lines, with_parts

_INLINED_SIZE, _COPIED_SIZE = 72, 8
Known = Mapping[Local, Expr]
NOTHING_KNOWN: Known = MappingProxyType({})
# The functions whose value follows from their arguments' by one operator.
OPERATORS: dict[Function, Callable[..., Any]] = {
    Function.IS: operator.eq,
    Function.LESS: operator.lt,
    Function.AT_MOST: operator.le,
    Function.MORE: operator.gt,
    Function.AT_LEAST: operator.ge,
    Function.PLUS: operator.add,
    Function.MINUS: operator.sub,
    Function.TIMES: operator.mul,
    Function.DIVIDED: operator.floordiv,
    Function.MOD: operator.mod,
    Function.NOT: operator.not_,
    Function.EMPTY: operator.not_,
    Function.CONTAINS: operator.contains,
    Function.COUNT: len,
}


def is_within(node: Node, size: int) -> bool:
    return next(islice(walk(node), size, None), None) is None


class Folder:
    """`lists` gives the value of those functions that stand for a fixed list, such as the players."""

    def __init__(
        self, model: Model, lists: Mapping[Function, tuple[int, ...]], meanings: Mapping[str, Meaning] | None = None
    ) -> None:
        self.model = model
        self.lists = lists
        self.meanings = model.terms if meanings is None else meanings
        self.terms: dict[str, Expr] = {}
        for name in self.meanings:
            self.term(name)

    def term(self, name: str) -> Expr:
        if name not in self.terms:
            self.terms[name] = self.value(self.meanings[name].body)
        return self.terms[name]

    def value(self, node: Expr, known: Known = NOTHING_KNOWN) -> Expr:
        match node:
            case Name():
                return known.get(node.local, node)
            case Setting():
                return Const(node.type, node.span, self.model.option_value(node.name))
            case Call() if node.function in self.lists:
                return Const(node.type, node.span, self.lists[node.function])
            case Each() if node.local in known:  # an inlined term inside itself: its own item is a new one
                known = {local: value for local, value in known.items() if local is not node.local}
        node = with_parts(node, lambda part: self.value(part, known))
        return self.inline(node) if isinstance(node, Term) else settle(node) if isinstance(node, Call) else node

    def effect(self, node: Effect, known: Known = NOTHING_KNOWN) -> Effect:
        node = with_lines(node, lambda part: self.value(part, known), lambda part: self.effect(part, known))
        if isinstance(node, If) and isinstance(node.test, Const):
            return node.then if node.test.value else node.otherwise
        return node

    def inline(self, term: Term) -> Expr:
        body = self.term(term.name)
        if not (is_within(body, _INLINED_SIZE) and all(is_within(arg, _COPIED_SIZE) for arg in term.args)):
            return term
        return self.value(body, dict(zip(self.meanings[term.name].params, term.args, strict=True)))


def settle(node: Call) -> Expr:
    """The call, as simple as its constant arguments allow."""
    function, args = node.function, node.args
    if function in (Function.AND, Function.OR):
        return _connective(node)
    if function is Function.IF and isinstance(args[0], Const):
        return args[1] if args[0].value else args[2]
    if function is Function.NOT and isinstance(args[0], Call) and args[0].function is Function.NOT:
        return args[0].args[0]
    values: list[Any] = [arg.value for arg in args if isinstance(arg, Const)]
    if len(values) < len(args):
        return node
    if function is Function.LIST and node.type.depth == 1:
        return Const(node.type, node.span, tuple(values))
    if function not in OPERATORS or (function in (Function.DIVIDED, Function.MOD) and not values[1]):
        return node
    result = OPERATORS[function](*values)
    return Const(node.type, node.span, result) if abs(result) <= limits.NUMBER else node


def _connective(node: Call) -> Expr:
    decisive = node.function is Function.OR
    parts = [
        part
        for arg in node.args
        for part in (arg.args if isinstance(arg, Call) and arg.function is node.function else [arg])
    ]
    if any(isinstance(part, Const) and part.value == decisive for part in parts):
        return Const(node.type, node.span, decisive)
    parts = [part for part in parts if not isinstance(part, Const)]
    if len(parts) > 1:
        return Call(node.type, node.span, node.function, tuple(parts))
    return parts[0] if parts else Const(node.type, node.span, not decisive)
