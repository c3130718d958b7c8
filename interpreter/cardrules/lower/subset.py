"""Lowers a portable function: plain Python that keeps to a small subset, so that every engine can run it.

Its values are whole numbers below 2**61, bools, lists, tuples and other portable functions. A name of the module is a
constant. `+`, `==` and `<` are for numbers only, a loop does not change the list that it goes through, and the state
is called `s`. Whatever has no case below is refused.
"""

import ast
from collections.abc import Callable, Iterable
from functools import cache
from itertools import count, pairwise
from pathlib import Path
from types import ModuleType
from typing import Any

from ..runtime.host import Steady
from . import ir
from .ir import Op

_OPERATORS: dict[type, Op] = {ast.Add: Op.ADD, ast.Sub: Op.SUBTRACT, ast.Mult: Op.MULTIPLY, ast.FloorDiv: Op.DIVIDE}
_OPERATORS |= {ast.Mod: Op.MOD, ast.BitAnd: Op.BIT_AND, ast.BitOr: Op.BIT_OR, ast.BitXor: Op.BIT_XOR}
_OPERATORS |= {ast.LShift: Op.SHIFT_LEFT, ast.RShift: Op.SHIFT_RIGHT, ast.And: Op.AND, ast.Or: Op.OR, ast.Is: Op.IS}
_OPERATORS |= {ast.Eq: Op.EQUAL, ast.NotEq: Op.UNEQUAL, ast.Lt: Op.LESS, ast.LtE: Op.AT_MOST}
_OPERATORS |= {ast.Gt: Op.MORE, ast.GtE: Op.AT_LEAST}
_OF_ONE = {"len": Op.LENGTH, "sum": Op.SUM, "abs": Op.ABS, "min": Op.LOWEST, "max": Op.HIGHEST}
_METHODS = {op.name.lower(): op for op in (Op.INDEX, Op.COUNT, Op.COPY, Op.APPEND, Op.EXTEND, Op.POP, Op.REMOVE)}
_TO_THE_END = (1 << 31) - 1
_Bindings = list[tuple[ir.Var, ir.Expr]]


class NotPortable(Exception):
    pass


@cache
def _definitions(file: str) -> dict[str, ast.FunctionDef]:
    source = Path(file).read_text(encoding="utf-8")
    return {node.name: node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)}


@cache
def lowered(function: Callable[..., Any]) -> ir.Function:
    written: Any = getattr(function, "portable", function)
    node = _definitions(written.__globals__["__file__"])[written.__name__]
    translator = _Translator(written)
    if node.args.defaults or node.args.kwonlyargs or node.args.vararg:
        raise translator.refusal(node)
    return ir.Function([ir.Var(param.arg) for param in node.args.args], translator.block(node.body))


def _steadiness(annotation: Any) -> int:
    return next((each.depth for each in getattr(annotation, "__metadata__", ()) if isinstance(each, Steady)), 0)


def _constant(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_constant, value))
    return ir.Ref(value) if callable(value) else value


def _bound(bindings: _Bindings, body: ir.Expr) -> ir.Expr:
    for var, value in reversed(bindings):
        body = ir.Bind(var, value, body)
    return body


def _assigned(bindings: _Bindings) -> list[ir.Stmt]:
    return [ir.Assign(var, value) for var, value in bindings]


class _Translator:
    def __init__(self, function: Any) -> None:
        code, self._function, self._serial = function.__code__, function, count()
        self._locals = {name: ir.Var(name) for name in (*code.co_varnames, *code.co_cellvars)}
        self._promised = {name: _steadiness(kind) for name, kind in function.__annotations__.items()}
        self._steady = dict.fromkeys(code.co_varnames[: code.co_argcount], 0)
        self._relied_on: set[str] = set()

    def _depth(self, node: ir.Expr) -> int:
        """How many levels of its lists are `Steady`."""
        if isinstance(node, ir.Item):
            return self._depth(node.items) - 1
        return self._promised.get(node.name, self._steady.get(node.name, 0)) if isinstance(node, ir.Var) else 0

    def _note(self, var: ir.Var, depth: int) -> ir.Var:
        """A variable with no annotation is as steady as the least steady value that it gets."""
        if var.name not in self._promised and depth < self._steady.setdefault(var.name, depth):
            if var.name in self._relied_on:
                raise NotPortable(f"{self._function.__name__}: '{var.name}' was steady, and now needs an annotation")
            self._steady[var.name] = depth
        return var

    def _item(self, items: ir.Expr, index: ir.Expr) -> ir.Item:
        is_from_end = isinstance(index, ir.Prim) and index.op is Op.SUBTRACT and index.args[0] == ir.Int(0)
        if (is_steady := self._depth(items) > 0) and isinstance(items, ir.Var):
            self._relied_on.add(items.name)
        return ir.Item(items, index, is_steady and not is_from_end)

    def refusal(self, node: ast.stmt | ast.expr) -> NotPortable:
        return NotPortable(f"{self._function.__module__}, line {node.lineno}: {ast.unparse(node)[:80]}")

    def _fresh(self) -> ir.Var:
        return ir.Var(f"_{next(self._serial)}")

    def _kept(self, value: ir.Expr, bindings: _Bindings) -> ir.Expr:
        """So that it can be read twice."""
        if isinstance(value, ir.Int):
            return value
        bindings.append((self._note(self._fresh(), self._depth(value)), value))
        return bindings[-1][0]

    def block(self, nodes: Iterable[ast.stmt]) -> list[ir.Stmt]:
        return [statement for node in nodes for statement in self._statement(node)]

    def _statement(self, node: ast.stmt) -> list[ir.Stmt]:
        early: _Bindings = []
        match node:
            case ast.Expr(ast.Constant()) | ast.Pass() | ast.AnnAssign(value=None):
                return []
            case ast.Expr(value):
                return [ir.Do(self._expr(value))]
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                kept = [self._kept(self._expr(value), early) for value in values]
                pairs = zip(targets, kept, strict=True)
                return [*_assigned(early), *(each for pair in pairs for each in self._store(*pair))]
            case ast.AnnAssign(ast.Name(name) as target, annotation, ast.expr() as value):
                self._promised[name] = _steadiness(self._global(annotation))
                return self._store(target, self._expr(value))
            case ast.Assign([target], value):
                return self._store(target, self._expr(value))
            case ast.Assign(targets, value):
                same = self._kept(self._expr(value), early)
                return [*_assigned(early), *(each for target in targets for each in self._store(target, same))]
            case ast.AugAssign(target, operator, value) if type(operator) in _OPERATORS:
                place = self._place(target)
                if isinstance(place, ir.Item):
                    place = ir.Item(self._kept(place.items, early), self._kept(place.index, early), place.is_steady)
                elif isinstance(place, ir.Slot):
                    place = ir.Slot(self._kept(place.index, early))
                changed = ir.prim(_OPERATORS[type(operator)], place, self._expr(value))
                return [*_assigned(early), ir.Assign(place, changed)]
            case ast.If(test, then, otherwise):
                return [ir.If(self._expr(test), self.block(then), self.block(otherwise))]
            case ast.While(test, body, []):
                return [ir.While(self._expr(test), self.block(body))]
            case ast.For(target, source, body, []):
                var, items, each = self._loop(target, source, early, self._locals.__getitem__)
                return [*_assigned(early), ir.For(var, items, [*_assigned(each), *self.block(body)])]
            case ast.Return(result):
                return [ir.Return(self._expr(result) if result else ir.Int(0))]
            case ast.Break():
                return [ir.Break()]
            case ast.Continue():
                return [ir.Continue()]
        raise self.refusal(node)

    def _place(self, node: ast.expr) -> ir.Var | ir.Slot | ir.Item:
        if isinstance(place := self._expr(node), ir.Var | ir.Slot | ir.Item):
            return place
        raise self.refusal(node)

    def _store(self, target: ast.expr, value: ir.Expr) -> list[ir.Stmt]:
        if not isinstance(target, ast.Tuple):
            if isinstance(place := self._place(target), ir.Var):
                self._note(place, self._depth(value))
            return [ir.Assign(place, value)]
        whole = self._note(self._fresh(), self._depth(value))
        parts = (self._store(part, self._item(whole, ir.Int(at))) for at, part in enumerate(target.elts))
        return [ir.Assign(whole, value), *(each for part in parts for each in part)]

    def _loop(
        self, target: ast.expr, source: ast.expr, early: _Bindings, declare: Callable[[str], ir.Var]
    ) -> tuple[ir.Var, ir.Expr, _Bindings]:
        """The loop's variable, what it goes through, and the names that each round starts with."""

        def named(names: ast.expr, value: ir.Expr) -> _Bindings:
            if isinstance(names, ast.Name):
                return [(self._note(declare(names.id), 0), value)]
            if not isinstance(names, ast.Tuple):
                raise self.refusal(names)
            whole = self._fresh()
            parts = (named(part, ir.item(whole, at)) for at, part in enumerate(names.elts))
            return [(whole, value), *(binding for part in parts for binding in part)]

        var = self._fresh()
        match target, source:
            case ast.Tuple([number, names]), ast.Call(ast.Name("enumerate"), [listed, *first], []):
                items = self._kept(self._expr(listed), early)
                place = ir.plus(var, self._kept(self._expr(first[0]), early)) if first else var
                places = ir.prim(Op.RANGE, 0, ir.prim(Op.LENGTH, items), 1)
                return var, places, named(number, place) + named(names, ir.Item(items, var))
            case _, ast.Call(ast.Name("reversed"), [listed], []):
                items = self._kept(self._expr(listed), early)
                places = ir.prim(Op.RANGE, ir.plus(ir.prim(Op.LENGTH, items), -1), -1, -1)
                return var, places, named(target, ir.Item(items, var))
        items = self._expr(source)
        if isinstance(target, ast.Name):
            return self._note(declare(target.id), self._depth(items) - 1), items, []
        return var, items, named(target, var)

    def _listing(self, node: ast.ListComp | ast.GeneratorExp) -> ir.Expr:
        if len(node.generators) > 1:
            raise self.refusal(node)

        def declare(name: str) -> ir.Var:
            self._locals[name] = self._fresh()
            return self._locals[name]

        clause, outer, early = node.generators[0], dict(self._locals), _Bindings()
        var, items, each = self._loop(clause.target, clause.iter, early, declare)
        test = _bound(each, ir.all_of(map(self._expr, clause.ifs))) if clause.ifs else None
        listing = ir.Listing(var, items, _bound(each, self._expr(node.elt)), test)
        self._locals = outer
        return _bound(early, listing)

    def _global(self, node: ast.expr) -> Any:
        match node:
            case ast.Name(name) if name not in self._locals:
                return self._function.__globals__.get(name)
            case ast.Attribute(owner, name) if isinstance(module := self._global(owner), ModuleType):
                return getattr(module, name)
        return None

    def _expr(self, node: ast.expr) -> ir.Expr:
        match node:
            case ast.Name(name) if name in self._locals:
                return self._locals[name]
            case ast.Name() | ast.Attribute() if isinstance(
                found := _constant(self._global(node)), int | tuple | ir.Ref
            ):
                return ir.Table(found) if isinstance(found, tuple) else ir.expr(found)
            case ast.Constant(int(number)):
                return ir.Int(number)
            case ast.Subscript(items, ast.Slice(start, end, None)):
                bounds = self._expr(start) if start else 0, self._expr(end) if end else _TO_THE_END
                return ir.prim(Op.SLICE, self._expr(items), *bounds)
            case ast.Subscript(items, index):
                whole = self._expr(items)
                return ir.Slot(self._expr(index)) if whole == ir.S else self._item(whole, self._expr(index))
            case ast.Call(function, args, []):
                return self._call(function, [*map(self._expr, args)])
            case ast.BinOp(ast.List([item]), ast.Mult(), times):
                return ir.prim(Op.REPEAT, self._expr(item), self._expr(times))
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                return ir.prim(_OPERATORS[type(operator)], self._expr(left), self._expr(right))
            case ast.BoolOp(joiner, values):
                return ir.prim(_OPERATORS[type(joiner)], *map(self._expr, values))
            case ast.UnaryOp(ast.Not(), operand):
                return ir.negation(self._expr(operand))
            case ast.UnaryOp(ast.USub() | ast.Invert() as sign, operand):
                return ir.prim(Op.SUBTRACT, -isinstance(sign, ast.Invert), self._expr(operand))
            case ast.Compare():
                return self._comparison(node)
            case ast.IfExp(test, then, otherwise):
                return ir.Either(self._expr(test), self._expr(then), self._expr(otherwise))
            case ast.List(items) | ast.Tuple(items):
                spread = frozenset(at for at, item in enumerate(items) if isinstance(item, ast.Starred))
                values = [item.value if isinstance(item, ast.Starred) else item for item in items]
                return ir.MakeList(tuple(map(self._expr, values)), spread, isinstance(node, ast.Tuple))
            case ast.ListComp() | ast.GeneratorExp():
                return self._listing(node)
        raise self.refusal(node)

    def _comparison(self, node: ast.Compare) -> ir.Expr:
        early: _Bindings = []
        *others, last = map(self._expr, (node.left, *node.comparators))
        sides = [*(self._kept(side, early) if others[1:] else side for side in others), last]
        tests = []
        for operator, (left, right) in zip(node.ops, pairwise(sides), strict=True):
            is_in = isinstance(operator, ast.In | ast.NotIn)
            test = (
                ir.prim(Op.CONTAINS, right, left)
                if is_in
                else ir.prim(_OPERATORS.get(type(operator), Op.IS), left, right)
            )
            tests.append(ir.negation(test) if isinstance(operator, ast.NotIn | ast.IsNot) else test)
        return _bound(early, ir.all_of(tests))

    def _call(self, function: ast.expr, args: list[ir.Expr]) -> ir.Expr:
        match function, args:
            case ast.Name(name), [only] if name in _OF_ONE:
                return ir.prim(_OF_ONE[name], only)
            case ast.Name("min" | "max" as name), [left, right]:
                return ir.prim(Op.MIN if name == "min" else Op.MAX, left, right)
            case ast.Name("min" | "max"), [left, *rest]:
                return self._call(function, [left, self._call(function, rest)])
            case ast.Name("range"), [end]:
                return ir.prim(Op.RANGE, 0, end, 1)
            case ast.Name("range"), [start, end, *step]:
                return ir.prim(Op.RANGE, start, end, *(step or [ir.Int(1)]))
            case ast.Attribute(items, name), _ if name in _METHODS and self._global(items) is None:
                return ir.prim(_METHODS[name], self._expr(items), *(args or ([ir.Int(-1)] if name == "pop" else [])))
        return ir.Call(self._expr(function), tuple(args))
