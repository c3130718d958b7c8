"""Writes expressions. `value` leaves a word on the stack, and `test` a 32-bit 0 or 1."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import assert_never

from ...lower import ir
from ...lower.ir import Op
from .linking import PROVIDED
from .lists import ListWriter
from .memory import LIST
from .specialising import is_plain

_ARITHMETIC = {Op.ADD: "add", Op.SUBTRACT: "sub", Op.MULTIPLY: "mul", Op.BIT_AND: "and", Op.BIT_OR: "or"}
_ARITHMETIC |= {Op.BIT_XOR: "xor", Op.SHIFT_LEFT: "shl", Op.SHIFT_RIGHT: "shr_s"}
_COMPARISONS = {Op.EQUAL: "eq", Op.UNEQUAL: "ne", Op.LESS: "lt_s", Op.AT_MOST: "le_s", Op.MORE: "gt_s"}
_COMPARISONS |= {Op.AT_LEAST: "ge_s", Op.IS: "eq"}
_TESTS = {*_COMPARISONS, Op.NOT, Op.CONTAINS}
_NUMBERS = {*_ARITHMETIC, *_TESTS, Op.DIVIDE, Op.MOD, Op.MIN, Op.MAX, Op.ABS, Op.LENGTH, Op.SUM, Op.INDEX, Op.COUNT}
_NUMBERS |= {Op.LOWEST, Op.HIGHEST}


def _is_flag(node: ir.Expr) -> bool:
    if isinstance(node, ir.Prim):
        return node.op in _TESTS or (node.op in (Op.AND, Op.OR) and all(map(_is_flag, node.args)))
    return isinstance(node, ir.AnyOf)


class ExpressionWriter(ListWriter, ABC):
    @abstractmethod
    def call(self, function: Hashable, args: Sequence[ir.Expr]) -> str: ...

    def is_number(self, node: ir.Expr) -> bool:
        if isinstance(node, ir.Var):
            return self.scope.variables.get(node.name) in self.locals.numbers
        if isinstance(node, ir.Item) and isinstance(node.items, ir.Table):
            return tuple not in map(type, node.items.items)
        if isinstance(node, ir.Prim):
            return node.op in _NUMBERS or (node.op in (Op.AND, Op.OR) and all(map(self.is_number, node.args)))
        if isinstance(node, ir.Either):
            return self.is_number(node.then) and self.is_number(node.otherwise)
        return isinstance(node, ir.Int | ir.AnyOf)

    def _is_cheap(self, node: ir.Expr) -> bool:
        """Whether it costs less to work out, needed or not, than a branch does."""
        if isinstance(node, ir.Prim):
            if node.op in (Op.AND, Op.OR, Op.NOT):
                return all(self.is_number(arg) and self._is_cheap(arg) for arg in node.args)
            return node.op in _COMPARISONS and all(map(self._is_cheap, node.args))
        if isinstance(node, ir.Item):
            return isinstance(node.items, ir.Table) and isinstance(node.index, ir.Var) and node.index.name == self.item
        return isinstance(node, ir.Var | ir.Int) or (isinstance(node, ir.Slot) and isinstance(node.index, ir.Int))

    def bind(self, var: ir.Var, node: ir.Expr) -> str:
        """For a variable that is set only here."""
        code, local = self.value(node), self.locals.word()
        if self.is_number(node):
            self.locals.numbers.add(local)
        if self.is_place(node):
            self.locals.places.add(local)
        self.scope.variables[var.name] = local
        return f"{code} local.set {local}"

    def value(self, node: ir.Expr) -> str:
        match node:
            case ir.Var():
                return f"local.get {self.variable(node)}"
            case ir.Int():
                return f"i64.const {node.value:d}"
            case ir.Slot() | ir.Item():
                address, offset = self.place(node)
                return f"{address} i64.load offset={offset}"
            case ir.Prim():
                return f"{self.test(node)} i64.extend_i32_u" if _is_flag(node) else self._prim(node)
            case ir.Call(ir.Ref(function), args):
                if function in PROVIDED:
                    return f"{self.values(args)} {PROVIDED[function]}"
                return self.call(function, args)
            case ir.Call(function, args):
                kind = f"(param {'i64 ' * len(args)}) (result i64)"
                return f"{self.values(args)} {self.value(function)} i32.wrap_i64 call_indirect {kind}"
            case ir.Table():
                return f"i64.const {self.linker.table(node.items)}"
            case ir.Ref():
                return f"i64.const {self.linker.reference(node.function)}"
            case ir.Either(test, then, otherwise):
                if isinstance(then, ir.Int | ir.Var) and isinstance(otherwise, ir.Int | ir.Var):
                    return f"{self.value(then)} {self.value(otherwise)} {self.test(test)} select"
                return f"{self.test(test)} if (result i64) {self.value(then)} else {self.value(otherwise)} end"
            case ir.MakeList():
                return self.display(node)
            case ir.Listing():
                return self.listing(node)
            case ir.AnyOf():
                return f"{self.test(node)} i64.extend_i32_u"
            case ir.Bind():
                return f"{self.bind(node.var, node.value)} {self.value(node.body)}"
        assert_never(node)

    def test(self, node: ir.Expr) -> str:
        match node:
            case ir.Prim(op, (left, right)) if op in _COMPARISONS:
                return f"{self.value(left)} {self.value(right)} i64.{_COMPARISONS[op]}"
            case ir.Prim(Op.NOT, (operand,)):
                return f"{self.test(operand)} i32.eqz"
            case ir.Prim(Op.CONTAINS, (items, item)):
                return self.contains(items, item)
            case ir.Prim(Op.AND | Op.OR as op, (first, *rest)) if self._is_cheap(node):
                return " ".join([self.test(first), *(f"{self.test(arg)} i32.{op.name.lower()}" for arg in rest)])
            case ir.Prim(Op.AND | Op.OR) | ir.AnyOf() | ir.Listing():
                if not isinstance(node, ir.Listing) or is_plain(node):
                    done, fails = self.locals.label(), self.locals.label()
                    passing = f"{self.jump(node, fails, False)} i32.const 1 br {done}"
                    return f"block {done} (result i32) block {fails} {passing} end i32.const 0 end"
            case ir.Bind():
                return f"{self.bind(node.var, node.value)} {self.test(node.body)}"
        if self.is_number(node):
            return f"{self.value(node)} i64.const 0 i64.ne"
        early, local = self.kept(node)
        return f"{early} {self._truth(local)}"

    def _truth(self, local: int) -> str:
        """Reads the length of a list, or else of a stand-in, which needs no branch."""
        empty, full = (self.linker.table(items) - LIST for items in ((), (0,)))
        number = f"i32.const {empty} i32.const {full} local.get {local} i64.eqz select"
        is_list = f"local.get {local} i64.const {LIST} i64.ge_s"
        return f"local.get {local} i32.wrap_i64 {number} {is_list} select i32.load i32.const 0 i32.ne"

    def jump(self, node: ir.Expr, label: str, when: bool) -> str:
        """Goes to the label if the node's truth is `when`, and otherwise goes on."""
        match node:
            case ir.Prim(Op.NOT, (operand,)):
                return self.jump(operand, label, not when)
            case ir.Prim(Op.AND | Op.OR as op, args) if not self._is_cheap(node):
                if when is (op is Op.OR):
                    return " ".join([self.jump(arg, label, when) for arg in args])
                past = self.locals.label()
                deciding = " ".join([self.jump(arg, past, not when) for arg in args[:-1]])
                return f"block {past} {deciding} {self.jump(args[-1], label, when)} end"
            case ir.Listing(var, items, _, test) if is_plain(node):
                return self.jump(ir.AnyOf(var, items, test) if test else items, label, when)
            case ir.AnyOf(var, items, passes):
                found = label if when else self.locals.label()
                search = self.each(var, items, lambda: self.jump(passes, found, True))
                return search if when else f"block {found} {search} br {label} end"
            case ir.Bind():
                return f"{self.bind(node.var, node.value)} {self.jump(node.body, label, when)}"
        if self.is_number(node) or _is_flag(node):
            return f"{self.test(node)} {'' if when else 'i32.eqz'} br_if {label}"
        (early, local), past = self.kept(node), self.locals.label()
        empty, full = (past, label) if when else (label, past)
        number = f"local.get {local} i64.eqz br_if {empty} local.get {local} i64.const {LIST} i64.lt_s br_if {full}"
        length = f"local.get {local} i32.wrap_i64 i32.load {'' if when else 'i32.eqz'} br_if {label}"
        return f"{early} block {past} {number} {length} end"

    def _prim(self, node: ir.Prim) -> str:
        op, args = node.op, node.args
        if op in _ARITHMETIC:
            return f"{self.value(args[0])} {self.value(args[1])} i64.{_ARITHMETIC[op]}"
        if op in (Op.AND, Op.OR):
            done, code = self.locals.label(), []
            for arg in args[:-1]:
                early, local = self.kept(arg)
                decides = f"{self._truth(local)} {'i32.eqz' if op is Op.AND else ''}"
                code.append(f"{early} local.get {local} {decides} br_if {done} drop")
            return f"block {done} (result i64) {' '.join(code)} {self.value(args[-1])} end"
        if op in (Op.DIVIDE, Op.MOD):
            return self._division(op, *args)
        if op in (Op.MIN, Op.MAX):
            (early, left), (later, right) = self.kept(args[0]), self.kept(args[1])
            both = f"local.get {left} local.get {right}"
            return f"{early} {later} {both} {both} i64.{'lt_s' if op is Op.MIN else 'gt_s'} select"
        if op is Op.ABS:
            early, local = self.kept(args[0])
            sign = f"local.get {local} i64.const 63 i64.shr_s"
            return f"{early} local.get {local} {sign} i64.xor {sign} i64.sub"
        return self.of_lists(node)

    def _division(self, op: Op, left: ir.Expr, right: ir.Expr) -> str:
        """It rounds down, as Python's does."""
        if not isinstance(right, ir.Int) or right.value < 1:
            return f"{self.values((left, right))} call ${op.name.lower()}"
        by = int(right.value)
        if by.bit_count() == 1:
            rest = f"i64.const {by - 1} i64.and" if op is Op.MOD else f"i64.const {by.bit_length() - 1} i64.shr_s"
            return f"{self.value(left)} {rest}"
        early, local = self.kept(left)
        sign = f"local.get {local} i64.const 63 i64.shr_s"
        whole = f"local.get {local} {sign} i64.xor i64.const {by} i64.div_u {sign} i64.xor"
        return (
            f"{early} {whole}"
            if op is Op.DIVIDE
            else f"{early} local.get {local} {whole} i64.const {by} i64.mul i64.sub"
        )
