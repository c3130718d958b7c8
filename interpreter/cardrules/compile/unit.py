"""One growing Python module: its constants, its functions, and the author's line behind each of its own."""

import ast
import traceback
from collections.abc import Callable, Hashable, Iterable
from itertools import count
from threading import RLock
from typing import Any

from cardrules_dsl.diagnostics import Diagnostic, RuleError, Span
from cardrules_dsl.model import Model, Rule
from cardrules_dsl.tree import Node

from . import py, runtime, zones
from .cost import FREE, Costs
from .deck import Deck
from .fold import Folder
from .state import FUEL, LOG, TRACE, Layout

_FILE_NAME = "<rules>"
_COMPILING = RLock()  # games in different threads may share their rules
_BUILT_INS = (any, len, map, max, min, range, sum, tuple)
_Builder = Callable[[], tuple[Iterable[str], list[py.Stmt]]]


class Unit:
    def __init__(self, model: Model, deck: Deck, players: int, traced: bool) -> None:
        self.model = model
        self.deck = deck
        self.players = players
        self.traced = traced
        self.layout = Layout(model, players)
        self.folder = Folder(model, players, len(deck))
        self.costs = Costs(players, len(deck), self.cost_of_call)
        self.namespace: dict[str, Any] = {
            **{name: value for module in (runtime, zones) for name, value in vars(module).items() if callable(value)},
            "__builtins__": {function.__name__: function for function in _BUILT_INS},
        }
        self.rule = Rule(name="", path="", span=model.span)  # the one being compiled
        self._names: dict[Hashable, str] = {}
        self._serial = count()
        self._sites: list[tuple[Span, Rule]] = [(model.span, self.rule)] * 2  # by line; line 1 belongs to no rule
        self._unbuilt: list[tuple[str, _Builder]] = []

    def cost_of_call(self, node: Node) -> int:
        """What the functions that this node calls add to its cost."""
        raise NotImplementedError

    def fresh(self) -> str:
        return f"v{next(self._serial)}"

    def variable(self, key: Hashable) -> str:
        if key not in self._names:
            self._names[key] = self.fresh()
        return self._names[key]

    def keep(self, value: Any, key: Hashable = None) -> py.Expr:
        """A value that the compiled code can read."""
        name = self.fresh() if key is None else self.variable(key)
        self.namespace[name] = value
        return py.expr(name)

    def table(self, attribute: str) -> py.Expr:
        return self.keep(self.deck.tables[attribute], ("attribute", attribute))

    def define(self, key: Hashable, build: _Builder) -> str:
        """The name of a function, which is built at the next `link` if it is new."""
        if key not in self._names:
            self._unbuilt.append((self.variable(key), build))
        return self._names[key]

    def link(self, name: str) -> Any:
        with _COMPILING:
            definitions = []
            while self._unbuilt:
                function, build = self._unbuilt.pop()
                params, body = build()
                definitions.append(py.function(function, ["s", *params], body))
            if definitions:
                module = ast.fix_missing_locations(ast.Module(definitions, []))
                exec(compile(module, _FILE_NAME, "exec"), self.namespace)
        return self.namespace[name]

    def evaluate_now(self, code: py.Expr) -> Any:
        return eval(compile(ast.fix_missing_locations(ast.Expression(code)), _FILE_NAME, "eval"), self.namespace)

    def at(self, span: Span, statements: list[py.Stmt]) -> list[py.Stmt]:
        self._sites.append((span, self.rule))
        return py.on_line(statements, len(self._sites) - 1)

    def charge(self, cost: int, always: bool = False) -> list[py.Stmt]:
        if cost <= FREE and not always:
            return []
        fuel = py.slot(FUEL)
        stop = py.when(py.compare(fuel, "<", 0), [py.do(py.call("exhausted"))])
        return [py.assign(fuel, py.arithmetic(fuel, "-", cost)), *stop]

    def log(self, kind: int, *details: py.Value) -> py.Stmt:
        return py.assign(py.slot(LOG), py.tuple_of(py.slot(LOG), kind, *details))

    def trace(self, rule: Rule, values: Iterable[py.Value]) -> list[py.Stmt]:
        return [self.log(TRACE, self.keep(rule), py.tuple_of(*values))] if self.traced else []

    def blame(self, error: runtime.Fault | RecursionError) -> RuleError:
        """The error, at the author's line that was running."""
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_globals is self.namespace and line and line > 1]
        if isinstance(error, runtime.Fault):
            code, message, line = error.code, str(error), lines[-1] if lines else 0
        else:
            code, message = "endless", "Triggers set each other off here without end."
            line = min(lines[-20:], default=0)  # the same link of the chain, however deep the stack was
        span, rule = self._sites[line]
        within = f" (in {rule.path})" if rule.path else ""
        return RuleError([Diagnostic(code, f"{message[:-1]}{within}.", span, rule=rule.path)])
