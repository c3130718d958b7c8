"""Quicker ways for Python to do the same: built-ins for loops over tables, and fewer calls."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from ..lower import ir
from ..lower.ir import Op
from ..runtime import faults, host
from ..runtime.state import FUEL

_ITEMS = ir.Var("items")


class Shortcut(NamedTuple):
    """A call of what `function` makes, which is kept under `key`; or with a `pick`, of that item of it."""

    key: Hashable
    function: Callable[[], Any]
    args: tuple[ir.Expr, ...]
    pick: ir.Expr | None = None
    is_negated: bool = False


class _Misses(dict[int, Any]):
    def __missing__(self, value: int) -> Any:
        return frozenset().isdisjoint


def charged_first(node: ir.Stmt) -> list[ir.Stmt]:
    """A loop over `spend(...)`, with that call written out."""
    match node:
        case ir.For(var, ir.Call(ir.Ref(faults.spend), (_, items, each, site)), body):
            fuel, cost = ir.Slot(ir.Int(FUEL)), ir.prim(Op.MULTIPLY, ir.prim(Op.LENGTH, _ITEMS), each)
            charging = [ir.Assign(_ITEMS, items), ir.Assign(fuel, ir.prim(Op.SUBTRACT, fuel, cost))]
            refusing = ir.If(ir.prim(Op.LESS, fuel, 0), [ir.do(host.trap, faults.ENDLESS, site)])
            return [*charging, refusing, ir.For(var, _ITEMS, body)]
    return [node]


def as_containing(node: ir.Expr) -> ir.Expr:
    """A search for one value is Python's `in`."""
    if isinstance(node, ir.AnyOf):
        for side, other in _equated(node):
            if side == node.var:
                return ir.prim(Op.CONTAINS, node.items, other)
    return node


def shortcut(node: ir.Expr) -> Shortcut | None:
    if isinstance(node, ir.AnyOf):
        return _any_of(node)
    summed = node.args[0] if isinstance(node, ir.Prim) and node.op is Op.SUM else None
    if isinstance(summed, ir.Listing) and not summed.test and (table := _looked_up(summed.body, summed.var)):
        worth = table.__getitem__
        return Shortcut(("sum", table), lambda: lambda items: sum(map(worth, items)), (summed.items,))
    return None


def _any_of(node: ir.AnyOf) -> Shortcut | None:
    if table := _looked_up(node.test, node.var):
        passing = frozenset(at for at, passes in enumerate(table) if passes)
        return Shortcut(passing, lambda: passing.isdisjoint, (node.items,), is_negated=True)
    for side, other in _equated(node):
        if values := _looked_up(side, node.var):
            return Shortcut(("by value", values), lambda: _by_value(values), (node.items,), other, True)
    return None


def _equated(node: ir.AnyOf) -> list[tuple[ir.Expr, ir.Expr]]:
    """For a test of equality: each side, with the other one if that is the same for every item."""
    if not (isinstance(node.test, ir.Prim) and node.test.op is Op.EQUAL):
        return []
    left, right = node.test.args
    return [(side, other) for side, other in ((left, right), (right, left)) if _is_plain(other, node.var)]


def _by_value(values: tuple[int, ...]) -> _Misses:
    places: dict[int, set[int]] = {}
    for at, value in enumerate(values):
        places.setdefault(value, set()).add(at)
    return _Misses({value: found.isdisjoint for value, found in places.items()})


def _looked_up(node: ir.Expr, var: ir.Var) -> tuple[int, ...] | None:
    if isinstance(node, ir.Item) and isinstance(node.items, ir.Table) and node.index == var:
        return node.items.items
    return None


def _is_plain(node: ir.Expr, var: ir.Var) -> bool:
    """Whether it can be worked out once, before the loop, with no difference."""
    return node != var and not isinstance(node, ir.Call) and all(_is_plain(part, var) for part in ir.parts(node))
