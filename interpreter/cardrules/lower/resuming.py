"""Lets a function stop at a `Pause` and go on from there: the first form leaves a frame, the second reads one.

The second runs through the body again, passing over all until it comes to its point. See `runtime/waiting.py`.
"""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby

from ..runtime import waiting
from . import ir
from .ir import Op, S

_FRAME, _POINT = ir.Var("frame"), ir.Var("point")  # the point is 0 once it has been reached


class Resumable:
    def __init__(self, function: ir.Function, number: int) -> None:
        self._function, self._number, self._serial = function, number, count()
        self._points: dict[int, int] = {}  # by the id of a statement: the last point within it
        self._times: list[int] = []  # of each point. Statements are timed in the order in which they are written
        self._born: dict[ir.Var, int] = {param: -1 for param in function.params if param != S}
        self._needed_until: dict[ir.Var, int] = {}
        self._loops: list[tuple[int, set[ir.Var]]] = []  # when each began, and the older variables that it reads
        self._now = 0
        self._body = self._survey(function.body)
        self._kept: list[list[ir.Var]] = [[] for _ in range(len(self._times) + 1)]  # by point
        for var, until in self._needed_until.items():
            for point in range(bisect(self._times, self._born[var]), bisect(self._times, until)):
                self._kept[point + 1].append(var)

    def stopping(self) -> ir.Function:
        return ir.Function(self._function.params, [*self._blanks(self._function.params), *self._plain(self._body)])

    def resuming(self) -> ir.Function:
        start: list[ir.Stmt] = [ir.Assign(_POINT, ir.item(_FRAME, 1)), *self._blanks(())]
        for point in range(1, len(self._times) + 1):
            restored = [ir.Assign(var, ir.item(ir.item(_FRAME, 2), at)) for at, var in enumerate(self._kept[point])]
            start += ir.when(ir.prim(Op.EQUAL, _POINT, point), restored)
        return ir.Function([S, _FRAME], [*start, *self._seeking(self._body)])

    def _blanks(self, given: Sequence[ir.Var]) -> list[ir.Stmt]:
        """A frame may keep a variable that was set only in a branch not taken."""
        kept = (var for each in self._kept for var in each)
        return [ir.assign(var, 0) for var in dict.fromkeys(kept) if var not in given]

    def _survey(self, statements: Iterable[ir.Stmt]) -> list[ir.Stmt]:
        return [self._surveyed(part) for each in statements for part in self._without_for(each)]

    def _without_for(self, node: ir.Stmt) -> list[ir.Stmt]:
        """A loop that may pause keeps its list and its place in variables."""
        if not (isinstance(node, ir.For) and any(map(_pauses, node.body))):
            return [node]
        at, items = (ir.Var(f"w{next(self._serial)}", cards) for cards in (0, node.var.cards and node.var.cards + 1))
        if isinstance(node.items, ir.Prim) and node.items.op is Op.RANGE:  # always from 0, by 1
            whole, length, item = node.items.args[1], ir.expr(items), ir.expr(at)
        else:
            whole, length, item = node.items, ir.prim(Op.LENGTH, items), ir.item(items, at)
        body = [ir.Assign(node.var, item), ir.Assign(at, ir.plus(at, 1)), *node.body]
        return [ir.Assign(items, whole), ir.assign(at, 0), ir.While(ir.prim(Op.LESS, at, length), body)]

    def _surveyed(self, node: ir.Stmt) -> ir.Stmt:
        self._now, points = self._now + 1, len(self._times)
        match node:
            case ir.Pause():
                node = replace(node)
                self._times.append(self._now)
            case ir.If():
                self._read(node.test)
                node = ir.If(node.test, self._survey(node.then), self._survey(node.otherwise))
            case ir.While() | ir.For():
                self._loops.append((self._now, set()))
                self._read(node.test if isinstance(node, ir.While) else node.items)
                node = replace(node, body=self._survey(node.body))
                self._needed_until |= dict.fromkeys(self._loops.pop()[1], self._now)
            case ir.Assign(ir.Var() as var, value):
                self._read(value)
                self._born.setdefault(var, self._now)
            case ir.Assign():
                self._read(node.target, node.value)
            case ir.Do() | ir.Return():
                self._read(node.value)
        if len(self._times) > points:
            self._points[id(node)] = len(self._times)
        return node

    def _read(self, *nodes: ir.Expr) -> None:
        for node in nodes:
            if isinstance(node, ir.Var) and node in self._born:
                self._needed_until[node] = self._now
                for began, older in self._loops:
                    older.update([node] * (self._born[node] < began))
            self._read(*ir.parts(node))

    def _leave(self, node: ir.Pause) -> ir.Stmt:
        kept = self._kept[point := self._points[id(node)]]
        frame = ir.fixed(self._number, point, ir.fixed(*kept), ir.Table(tuple(var.cards for var in kept)))
        return ir.If(node.test, [ir.do(waiting.leave_frame, S, frame), *node.then])

    def _plain(self, statements: Sequence[ir.Stmt]) -> Iterator[ir.Stmt]:
        for node in statements:
            if isinstance(node, ir.Pause):
                yield self._leave(node)
            elif isinstance(node, ir.If):
                yield ir.If(node.test, [*self._plain(node.then)], [*self._plain(node.otherwise)])
            else:
                yield ir.While(node.test, [*self._plain(node.body)]) if isinstance(node, ir.While) else node

    def _seeking(self, statements: Sequence[ir.Stmt]) -> Iterator[ir.Stmt]:
        for has_points, group in groupby(statements, lambda node: id(node) in self._points):
            run = [*group]
            yield from map(self._sought, run) if has_points else [ir.If(ir.negation(_POINT), run)]

    def _sought(self, node: ir.Stmt) -> ir.Stmt:
        if isinstance(node, ir.Pause):
            arrive = ir.when(ir.prim(Op.EQUAL, _POINT, self._points[id(node)]), [ir.assign(_POINT, 0)])
            return ir.If(_POINT, arrive, [self._leave(node)])
        assert isinstance(node, ir.If | ir.While)
        first = node.then if isinstance(node, ir.If) else node.body
        last_point = max((self._points.get(id(each), 0) for each in first), default=0)
        enters = ir.Either(_POINT, ir.prim(Op.AT_MOST, _POINT, last_point), node.test)
        if isinstance(node, ir.While):
            return ir.While(enters, [*self._seeking(first)])
        return ir.If(enters, [*self._seeking(first)], [*self._seeking(node.otherwise)])


def _pauses(node: ir.Stmt) -> bool:
    if isinstance(node, ir.If):
        return isinstance(node, ir.Pause) or any(map(_pauses, (*node.then, *node.otherwise)))
    return isinstance(node, ir.While | ir.For) and any(map(_pauses, node.body))
