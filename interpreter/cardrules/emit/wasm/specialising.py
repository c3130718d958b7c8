"""Works out what is known before play: the constant slots of the state, constant arguments, and all that follows."""

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple, assert_never

from ...lower import ir
from ...lower.ir import Op

_FEW = 8
_CHANGING = (Op.APPEND, Op.EXTEND, Op.POP, Op.REMOVE)
CONSTANT = (ir.Int, ir.Ref, ir.Table)
_ARITHMETIC: dict[Op, Callable[..., int]] = {Op.ADD: operator.add, Op.SUBTRACT: operator.sub, Op.MULTIPLY: operator.mul}
_ARITHMETIC |= {Op.BIT_AND: operator.and_, Op.BIT_OR: operator.or_, Op.BIT_XOR: operator.xor}
_ARITHMETIC |= {Op.SHIFT_LEFT: operator.lshift, Op.SHIFT_RIGHT: operator.rshift, Op.MIN: min, Op.MAX: max}
_ARITHMETIC |= {Op.EQUAL: operator.eq, Op.UNEQUAL: operator.ne, Op.LESS: operator.lt, Op.AT_MOST: operator.le}
_ARITHMETIC |= {Op.MORE: operator.gt, Op.AT_LEAST: operator.ge, Op.DIVIDE: operator.floordiv, Op.MOD: operator.mod}
_ARITHMETIC |= {Op.ABS: abs}


class Specialised(NamedTuple):
    function: ir.Function
    size: int  # in nodes
    calls: list[Hashable]  # once for each place
    changed: Counter[str]  # how many statements set each variable


def specialised(function: ir.Function, slots: Mapping[int, ir.Expr], args: Sequence[ir.Expr] = ()) -> Specialised:
    changed = Counter[str]()
    _count_changes(function.body, changed)
    pairs = zip(function.params, args, strict=False)
    known = {param.name: arg for param, arg in pairs if isinstance(arg, CONSTANT) and not changed[param.name]}
    once = {name for name, times in changed.items() if times == 1} - {param.name for param in function.params}
    work = _Specialiser(slots, known, once)
    return Specialised(function._replace(body=work.block(function.body)), work.size, work.calls, changed)


def _count_changes(statements: Sequence[ir.Stmt], changed: Counter[str]) -> None:
    for node in statements:
        if isinstance(node, ir.Assign) and isinstance(node.target, ir.Var):
            changed[node.target.name] += 1
        elif isinstance(node, ir.If):
            _count_changes([*node.then, *node.otherwise], changed)
        elif isinstance(node, ir.While | ir.For):
            _count_changes(node.body, changed)
            if isinstance(node, ir.For):
                changed[node.var.name] += 1


def _truth(node: ir.Expr) -> bool | None:
    if isinstance(node, ir.Int):
        return bool(node.value)
    if isinstance(node, ir.Table):
        return bool(node.items)
    return True if isinstance(node, ir.Ref) else None


def _is_few_slots(node: ir.MakeList) -> bool:
    return not node.spread and 0 < len(node.items) <= _FEW and all(isinstance(item, ir.Slot) for item in node.items)


def action_of(node: ir.Offer) -> ir.Expr:
    """It is looked up, where it has one choice whose keys are in a table."""
    match node.key:
        case ir.Item(ir.Table(keys), pick) if node.values == (pick,):
            return ir.Item(ir.Table(tuple((node.move, key, at) for at, key in enumerate(keys))), pick)
    return ir.fixed(node.move, node.key, *node.values)


def is_plain(node: ir.Expr) -> bool:
    """Whether working it out changes nothing and cannot fault."""
    is_change = isinstance(node, ir.Call) or (isinstance(node, ir.Prim) and node.op in _CHANGING)
    return not is_change and all(map(is_plain, ir.parts(node)))


def _as_extension(loop: ir.For) -> ir.Stmt:
    """A loop that only offers can pick its items out first, which needs no branch."""
    match loop.body:
        case [ir.Offer() as offer]:
            test = None
        case [ir.If(test, [ir.Offer() as offer], [])]:
            pass
        case [ir.If(test, [ir.For(body=[ir.Offer()])] as offering, [])] if is_plain(test):
            return ir.For(loop.var, ir.Listing(loop.var, loop.items, loop.var, test), offering)
        case _:
            return loop
    if offer.may_repeat or not isinstance(offer.menu, ir.Var):
        return loop
    return ir.Do(ir.prim(Op.EXTEND, offer.menu, ir.Listing(loop.var, loop.items, action_of(offer), test)))


class _Specialiser:
    def __init__(self, slots: Mapping[int, ir.Expr], known: Mapping[str, ir.Expr], set_once: set[str]) -> None:
        self._slots, self._known, self._set_once = slots, dict(known), set_once
        self.size, self.calls = 0, list[Hashable]()

    def block(self, statements: Sequence[ir.Stmt]) -> list[ir.Stmt]:
        kept: list[ir.Stmt] = []
        for node in statements:
            kept += self._statement(node)
            if kept and isinstance(kept[-1], ir.Return | ir.Break | ir.Continue):
                break
        return kept

    def _statement(self, node: ir.Stmt) -> list[ir.Stmt]:
        match node:
            case ir.Assign(target, value):
                value = self._expr(value)
                if isinstance(target, ir.Slot):
                    target = ir.Slot(self._expr(target.index))
                elif isinstance(target, ir.Item):
                    target = ir.Item(self._expr(target.items), self._expr(target.index), target.is_steady)
                elif target.name in self._set_once and isinstance(value, CONSTANT):
                    self._known[target.name] = value
                    return []
                return [ir.Assign(target, value)]
            case ir.If(test, then, otherwise):
                if (holds := _truth(test := self._expr(test))) is not None:
                    return self.block(then if holds else otherwise)
                then, otherwise = self.block(then), self.block(otherwise)
                if len(then) == 1 and isinstance(inner := then[0], ir.If) and not (otherwise or inner.otherwise):
                    return [ir.If(ir.prim(Op.AND, test, inner.test), inner.then)]
                return [ir.If(test, then, otherwise)]
            case ir.Do(value):
                return [ir.Do(self._expr(value))]
            case ir.Return(value):
                return [ir.Return(self._expr(value))]
            case ir.For(var, items, body):
                if _truth(items := self._expr(items)) is False:
                    return []
                return [_as_extension(ir.For(var, items, self.block(body)))]
            case ir.While(test, body):
                return [ir.While(self._expr(test), self.block(body))]
            case ir.Offer():
                menu, key, *values = map(self._expr, (node.menu, node.key, *node.values))
                return [ir.Offer(menu, node.move, key, (*values,), None, node.may_repeat)]
            case ir.Break() | ir.Continue():
                return [node]
        assert_never(node)

    def _expr(self, node: ir.Expr) -> ir.Expr:
        self.size += 1
        match node:
            case ir.Var():
                return self._known.get(node.name, node)
            case ir.Int() | ir.Ref() | ir.Table():
                return node
            case ir.Prim():
                return self._either_way(node) if node.op in (Op.AND, Op.OR) else self._prim(node)
            case ir.Item():
                items, index = self._expr(node.items), self._expr(node.index)
                if isinstance(items, ir.Table) and isinstance(index, ir.Int):
                    is_inside = -len(items.items) <= index.value < len(items.items)
                    return ir.item(items, index) if is_inside else ir.Int(0)
                return ir.Item(items, index, node.is_steady)
            case ir.Slot():
                index = self._expr(node.index)
                return (isinstance(index, ir.Int) and self._slots.get(index.value)) or ir.Slot(index)
            case ir.Call():
                if isinstance(function := self._expr(node.function), ir.Ref):
                    self.calls.append(function.function)
                return ir.Call(function, tuple(map(self._expr, node.args)))
            case ir.Either():
                if (holds := _truth(test := self._expr(node.test))) is not None:
                    return self._expr(node.then if holds else node.otherwise)
                return ir.Either(test, self._expr(node.then), self._expr(node.otherwise))
            case ir.MakeList():
                parts = tuple(map(self._expr, node.items))
                if node.is_fixed and not node.spread:
                    return ir.fixed(*parts)
                return ir.MakeList(parts, node.spread, node.is_fixed)
            case ir.Listing():
                passes = self._expr(node.test) if node.test else None
                return ir.Listing(node.var, self._expr(node.items), self._expr(node.body), passes)
            case ir.AnyOf():
                items, test = self._expr(node.items), self._expr(node.test)
                if isinstance(items, ir.MakeList) and _is_few_slots(items) and isinstance(test, ir.Prim):
                    return ir.negation(ir.negation(ir.any_of(ir.Bind(node.var, item, test) for item in items.items)))
                return ir.AnyOf(node.var, items, test)
            case ir.Bind():
                if isinstance(value := self._expr(node.value), CONSTANT):
                    self._known[node.var.name] = value
                    return self._expr(node.body)
                return ir.Bind(node.var, value, self._expr(node.body))
        assert_never(node)

    def _either_way(self, node: ir.Prim) -> ir.Expr:
        kept: list[ir.Expr] = []
        for at, arg in enumerate(node.args, 1):
            holds = _truth(arg := self._expr(arg))
            if holds is not (node.op is Op.AND) or at == len(node.args):
                kept.append(arg)
            if holds is (node.op is Op.OR):
                break
        return ir.Prim(node.op, tuple(kept)) if kept[1:] else kept[0]

    def _prim(self, node: ir.Prim) -> ir.Expr:
        op, args = node.op, tuple(map(self._expr, node.args))
        if args and isinstance(args[0], CONSTANT):
            numbers = [arg.value for arg in args if isinstance(arg, ir.Int)]
            divides_by_zero = op in (Op.DIVIDE, Op.MOD) and numbers[1:] == [0]
            if op in _ARITHMETIC and len(numbers) == len(args) and not divides_by_zero:
                return ir.Int(_ARITHMETIC[op](*numbers))
            if op is Op.NOT:
                return ir.Int(not _truth(args[0]))
            if op is Op.LENGTH and isinstance(args[0], ir.Table):
                return ir.Int(len(args[0].items))
        if op is Op.REPEAT and isinstance(args[0], ir.Int) and isinstance(args[1], ir.Int) and args[1].value <= _FEW:
            return ir.MakeList(args[:1] * args[1].value, is_fixed=False)
        return ir.Prim(op, args)
