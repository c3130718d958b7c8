"""Writes statements, calls and whole functions."""

from collections.abc import Hashable, Sequence
from typing import assert_never

from ...lower import ir
from .expressions import ExpressionWriter
from .linking import Linker
from .scope import Scope
from .specialising import Specialised, action_of

_DEEPEST_IN_LINE = 6


class FunctionWriter(ExpressionWriter):
    def __init__(self, linker: Linker) -> None:
        super().__init__(linker)
        self._open: list[tuple[Hashable, Specialised]] = []  # the function, then those that are being written in it

    def function(self, key: Hashable) -> str:
        body = self.linker.body(key)
        params = {param.name: self.locals.word() for param in body.function.params}
        code = self._body(key, body, params)
        declared = f"(param {'i64 ' * len(params)}) (result i64) (local {' '.join(self.locals.types[len(params) :])})"
        return f"(func {self.linker.name(key)} {declared} {code})\n"

    def call(self, function: Hashable, args: Sequence[ir.Expr]) -> str:
        may_open = len(self._open) < _DEEPEST_IN_LINE and all(key != function for key, _ in self._open)
        body = self.linker.in_line(function, args, self.loop_depth > 0) if may_open else None
        if body is None:
            return f"{self.values(args)} call {self.linker.name(function)}"
        code, params = [], {}
        for param, arg in zip(body.function.params, args, strict=True):
            if body.changed[param.name]:
                params[param.name] = self.locals.word()
                code.append(f"{self.value(arg)} local.set {params[param.name]}")
            else:
                held = arg if isinstance(arg, ir.Var) else ir.Var(f"({self.locals.label()})")
                code.append("" if held is arg else self.bind(held, arg))
                params[param.name] = self.variable(held)
        return f"{' '.join(code)} {self._body(function, body, params)}"

    def _body(self, key: Hashable, body: Specialised, params: dict[str, int]) -> str:
        outer, self.scope = self.scope, Scope(self.locals.label(), dict(params))
        self._open.append((key, body))
        *statements, last = [ir.Return(ir.Int(0)), *body.function.body][bool(body.function.body) :]
        if not isinstance(last, ir.Return):
            statements, last = [*statements, last], ir.Return(ir.Int(0))
        code = f"block {self.scope.exit} (result i64) {self._block(statements)} {self.value(last.value)} end"
        self._open.pop()
        self.scope = outer
        if body.function.leaves_nothing:
            mark = self.locals.address()
            return f"global.get $top local.set {mark} {code} local.get {mark} global.set $top"
        return code

    def _block(self, statements: Sequence[ir.Stmt]) -> str:
        return " ".join([self._statement(node) for node in statements])

    def _is_set_once(self, var: ir.Var) -> bool:
        return self._open[-1][1].changed[var.name] == 1 and var.name not in self.scope.variables

    def _statement(self, node: ir.Stmt) -> str:
        match node:
            case ir.Assign(ir.Var() as var, value):
                if self._is_set_once(var):
                    return self.bind(var, value)
                return f"{self.value(value)} local.set {self.variable(var)}"
            case ir.Assign(target, value):
                assert not isinstance(target, ir.Var)
                early, local = self.kept(value)
                address, offset = self.place(target)
                return f"{early} {address} local.get {local} i64.store offset={offset}"
            case ir.If(test, then, otherwise):
                done, fails = self.locals.label(), self.locals.label()
                passing = f"{self.jump(test, fails, False)} {self._block(then)}"
                if not otherwise:
                    return f"block {fails} {passing} end"
                return f"block {done} block {fails} {passing} br {done} end {self._block(otherwise)} end"
            case ir.Do(value):
                return f"{self.value(value)} drop"
            case ir.Return(value):
                return f"{self.value(value)} br {self.scope.exit}"
            case ir.For(var, items, body):
                done, is_fixed = self.locals.label(), self._is_set_once(var)
                if isinstance(items, ir.Listing):  # it is made first, since the body may change what it reads
                    items = ir.Bind(made := ir.Var(f"({done})"), items, made)
                return f"block {done} {self.each(var, items, lambda: self._round(done, body), is_fixed)} end"
            case ir.While(test, body):
                done, again = self.locals.label(), self.locals.label()
                self.loop_depth += 1
                code = f"{self.jump(test, done, False)} {self._round(done, body)}"
                self.loop_depth -= 1
                return f"block {done} loop {again} {code} br {again} end end"
            case ir.Break():
                return f"br {self.scope.loops[-1]}"
            case ir.Continue():
                return f"br {self.scope.loops[-1]}_round"
            case ir.Offer():
                (early, menu), (later, action) = self.kept(node.menu), self.kept(action_of(node))
                code = self.append(menu, action)
                if node.may_repeat:
                    code = f"local.get {menu} local.get {action} call $replace i32.eqz if {code} end"
                return f"{early} {later} {code}"
        assert_never(node)

    def _round(self, done: str, body: Sequence[ir.Stmt]) -> str:
        self.scope.loops.append(done)
        code = self._block(body)
        self.scope.loops.pop()
        return f"block {done}_round {code} end"
