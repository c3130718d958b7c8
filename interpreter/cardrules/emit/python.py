"""Emits Python. It builds `ast` nodes and picks every name itself, so a file's text reaches the code only as data."""

import ast
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from threading import RLock
from typing import Any, assert_never

from ..lower import ir
from ..lower.ir import Op
from .python_shortcuts import as_containing, charged_first, shortcut

LOWERING = RLock()  # games in different threads may share their rules
_AT: dict[str, Any] = {"lineno": 1, "col_offset": 0}
_LOAD, _STORE = ast.Load(), ast.Store()
_IN_LINE = 50  # a longer table is a global
_BINARY = {Op.ADD: ast.Add, Op.SUBTRACT: ast.Sub, Op.MULTIPLY: ast.Mult, Op.DIVIDE: ast.FloorDiv, Op.MOD: ast.Mod}
_BINARY |= {Op.BIT_AND: ast.BitAnd, Op.BIT_OR: ast.BitOr, Op.BIT_XOR: ast.BitXor}
_BINARY |= {Op.SHIFT_LEFT: ast.LShift, Op.SHIFT_RIGHT: ast.RShift}
_COMPARISONS = {Op.EQUAL: ast.Eq, Op.UNEQUAL: ast.NotEq, Op.LESS: ast.Lt, Op.AT_MOST: ast.LtE, Op.MORE: ast.Gt}
_COMPARISONS |= {Op.AT_LEAST: ast.GtE, Op.IS: ast.Is}
_BUILT_INS: dict[Op, Callable[..., Any]] = {Op.MIN: min, Op.MAX: max, Op.ABS: abs, Op.LENGTH: len, Op.SUM: sum}
_BUILT_INS |= {Op.LOWEST: min, Op.HIGHEST: max, Op.RANGE: range}
_METHODS = (Op.INDEX, Op.COUNT, Op.COPY, Op.APPEND, Op.EXTEND, Op.POP, Op.REMOVE)


def _name(name: str, context: ast.expr_context = _LOAD) -> ast.Name:
    return ast.Name(name, context, **_AT)


def _call(function: ast.expr, *args: ast.expr) -> ast.expr:
    return ast.Call(function, [*args], [], **_AT)


def _index(items: ast.expr, index: ast.expr, context: ast.expr_context = _LOAD) -> ast.Subscript:
    return ast.Subscript(items, index, context, **_AT)


def _arguments(names: Sequence[ir.Var]) -> ast.arguments:
    return ast.arguments([], [ast.arg(var.name, **_AT) for var in names], None, [], [], None, [])


class PythonModule:
    """Compiles each function when it is first needed.

    A library function is run as it is; `definition` gives the others. A menu is a dict, and `actions` gives the
    (key, action) of an `Offer` for its move and picks.
    """

    def __init__(self, definition: Callable[[Any], ir.Function], actions: Callable[..., Any]) -> None:
        self._definition, self._actions = definition, actions
        self._globals: dict[str, Any] = {"__builtins__": {}}
        self._names: dict[Hashable, str] = {}
        self._unbuilt: list[Hashable] = []

    def function(self, key: Hashable) -> Any:
        with LOWERING:
            name, definitions = self._function_name(key), []
            for each in self._unbuilt:  # it grows meanwhile, and after an error is there for the next try
                params, body, _ = self._definition(each)
                definitions.append(ast.FunctionDef(self._names[each], _arguments(params), self._block(body), [], **_AT))
            if definitions:
                exec(compile(ast.Module([*definitions], []), "<rules>", "exec"), self._globals)
                self._unbuilt.clear()
        return self._globals[name]

    def table(self, items: tuple[Any, ...]) -> Sequence[Any]:
        """A function in it is compiled at its first call."""
        if all(isinstance(item, int) for item in items):
            return items
        made = [self.table(item) if isinstance(item, tuple) else item for item in items]
        for at, item in enumerate(items):
            if isinstance(item, ir.Ref):
                made[at] = self._on_demand(made, at, item.function)
        return made if any(isinstance(item, ir.Ref) for item in items) else tuple(made)

    def compile_all(self, items: tuple[Any, ...]) -> None:
        """Every function that the table leads to."""
        for item in items:
            if isinstance(item, ir.Ref):
                self.function(item.function)
            elif isinstance(item, tuple):
                self.compile_all(item)

    def _on_demand(self, table: list[Any], at: int, key: Hashable) -> Callable[..., Any]:
        def first_call(*args: Any) -> Any:
            table[at] = self.function(key)
            return table[at](*args)

        return first_call

    def _function_name(self, key: Hashable) -> str:
        if key not in self._names:
            self._names[key] = f"g{len(self._names)}"
            if callable(key):
                self._globals[self._names[key]] = key
            else:
                self._unbuilt.append(key)
        return self._names[key]

    def _global(self, key: Hashable, make: Callable[[], Any]) -> ast.expr:
        if key not in self._names:
            self._names[key] = f"g{len(self._names)}"
            self._globals[self._names[key]] = make()
        return _name(self._names[key])

    def _block(self, statements: Sequence[ir.Stmt]) -> list[ast.stmt]:
        return [self._statement(part) for each in statements for part in charged_first(each)] or [ast.Pass(**_AT)]

    def _statement(self, node: ir.Stmt) -> ast.stmt:
        match node:
            case ir.Assign():
                target: Any = self._expr(node.target)
                target.ctx = _STORE
                return ast.Assign([target], self._expr(node.value), **_AT)
            case ir.Do():
                return ast.Expr(self._expr(node.value), **_AT)
            case ir.If():
                otherwise = self._block(node.otherwise) if node.otherwise else []
                return ast.If(self._expr(node.test), self._block(node.then), otherwise, **_AT)
            case ir.While():
                return ast.While(self._expr(node.test), self._block(node.body), [], **_AT)
            case ir.For():
                return ast.For(_name(node.var.name, _STORE), self._expr(node.items), self._block(node.body), [], **_AT)
            case ir.Return():
                return ast.Return(self._expr(node.value), **_AT)
            case ir.Break():
                return ast.Break(**_AT)
            case ir.Continue():
                return ast.Continue(**_AT)
            case ir.Offer():
                return self._offer(node)
        assert_never(node)

    def _offer(self, node: ir.Offer) -> ast.stmt:
        menu = self._expr(node.menu)
        if node.picks is None:
            entry = _index(menu, self._expr(ir.fixed(node.move)), _STORE)
            return ast.Assign([entry], self._expr(ir.fixed(node.move, node.key, *node.values)), **_AT)
        known, picks = self._global(("known", node.move), dict), [*map(self._expr, node.picks)]
        learn = self._global(("learn", node.move), lambda: partial(self._learn, node.move))
        both = [ast.Tuple([_name("key", _STORE), _index(menu, _name("key"), _STORE)], _STORE, **_AT)]
        found = known
        for pick in picks or [ast.Constant(0, **_AT)]:
            found = _index(found, pick)
        unknown = self._global(KeyError, lambda: KeyError)
        learning = ast.ExceptHandler(unknown, None, [ast.Assign([*both], _call(learn, known, *picks), **_AT)], **_AT)
        return ast.Try([ast.Assign([*both], found, **_AT)], [learning], [], [], **_AT)

    def _learn(self, move: int, known: dict[int, Any], *picks: int) -> Any:
        """Python reads plain nested dicts much more quickly than any that fill themselves."""
        for pick in picks[:-1]:
            known = known.setdefault(pick, {})
        return known.setdefault(picks[-1] if picks else 0, self._actions(move, picks))

    def _expr(self, node: ir.Expr) -> ast.expr:
        if quick := shortcut(node := as_containing(node)):
            function, args = quick.function, [*map(self._expr, quick.args)]
            found = self._global(quick.key, function)
            found = _index(found, self._expr(quick.pick)) if quick.pick else found
            call = _call(found, *args)
            return ast.UnaryOp(ast.Not(), call, **_AT) if quick.is_negated else call
        match node:
            case ir.Int():
                return ast.Constant(node.value, **_AT)
            case ir.Ref():
                return _name(self._function_name(node.function))
            case ir.Table():
                if len(node.items) < _IN_LINE and all(isinstance(item, int) for item in node.items):
                    return ast.Constant(node.items, **_AT)  # type: ignore[arg-type]
                return self._global(node, lambda: self.table(node.items))
            case ir.Var():
                return _name(node.name)
            case ir.Slot():
                return _index(_name("s"), self._expr(node.index))
            case ir.Item():
                return _index(self._expr(node.items), self._expr(node.index))
            case ir.Prim():
                return self._prim(node.op, [*map(self._expr, node.args)])
            case ir.Either():
                return ast.IfExp(self._expr(node.test), self._expr(node.then), self._expr(node.otherwise), **_AT)
            case ir.MakeList():
                items = [*map(self._expr, node.items)]
                items = [
                    ast.Starred(item, _LOAD, **_AT) if at in node.spread else item for at, item in enumerate(items)
                ]
                return (ast.Tuple if node.is_fixed and not node.spread else ast.List)(items, _LOAD, **_AT)
            case ir.Call():
                return _call(self._expr(node.function), *map(self._expr, node.args))
            case ir.Listing():
                return ast.ListComp(self._expr(node.body), self._loop(node, node.test), **_AT)
            case ir.AnyOf():
                passing = ast.GeneratorExp(ast.Constant(True, **_AT), self._loop(node, node.test), **_AT)
                return _call(self._global(any, lambda: any), passing)
            case ir.Bind():
                return _call(ast.Lambda(_arguments([node.var]), self._expr(node.body), **_AT), self._expr(node.value))
        assert_never(node)

    def _loop(self, node: ir.Listing | ir.AnyOf, test: ir.Expr | None) -> list[ast.comprehension]:
        tests = [self._expr(test)] if test else []
        return [ast.comprehension(_name(node.var.name, _STORE), self._expr(node.items), tests, 0)]

    def _prim(self, op: Op, args: list[ast.expr]) -> ast.expr:
        if op in _BINARY:
            return ast.BinOp(args[0], _BINARY[op](), args[1], **_AT)
        if op in _COMPARISONS:
            return ast.Compare(args[0], [_COMPARISONS[op]()], args[1:], **_AT)
        if op in _BUILT_INS:
            return _call(self._global(op, lambda: _BUILT_INS[op]), *args)
        if op in _METHODS:
            return _call(ast.Attribute(args[0], op.name.lower(), _LOAD, **_AT), *args[1:])
        if op in (Op.AND, Op.OR):
            return ast.BoolOp(ast.And() if op is Op.AND else ast.Or(), args, **_AT)
        if op is Op.NOT:
            return ast.UnaryOp(ast.Not(), args[0], **_AT)
        if op is Op.CONTAINS:
            return ast.Compare(args[1], [ast.In()], args[:1], **_AT)
        if op is Op.SLICE:
            return _index(args[0], ast.Slice(args[1], args[2], **_AT))
        if op is Op.REPEAT:
            return ast.BinOp(ast.List(args[:1], _LOAD, **_AT), ast.Mult(), args[1], **_AT)
        assert op is Op.NEW_MENU
        return ast.Dict([], [], **_AT)
