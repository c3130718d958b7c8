"""Loops over tables that Python's built-ins run much quicker than a comprehension."""

from collections.abc import Callable, Hashable
from operator import contains
from typing import Any, NamedTuple

from ..lower import ir
from ..lower.ir import Op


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
    if not (isinstance(node.test, ir.Prim) and node.test.op is Op.EQUAL):
        return None
    for side, other in (node.test.args, node.test.args[::-1]):
        if not _is_plain(other, node.var):
            continue
        if side == node.var:
            return Shortcut(contains, lambda: contains, (node.items, other))
        if values := _looked_up(side, node.var):
            return Shortcut(("by value", values), lambda: _by_value(values), (node.items,), other, True)
    return None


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
