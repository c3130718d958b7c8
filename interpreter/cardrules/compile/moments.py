"""Compiles what happens at each moment.

When a moment comes, the `if` of every trigger that waits for it is read. Then those that held run in order.
Scoring rules and endings come after the triggers, and each is read only when its own turn comes.
"""

from collections.abc import Mapping
from functools import cached_property

from cardrules_dsl.model import Definition, Moment, Trigger
from cardrules_dsl.tree import FLAG, Local, Node, constant

from . import py
from .cost import uncounted
from .fold import size
from .patterns import sets_nothing_off
from .values import Values

_TRIGGER_COST = 40
_INLINED_SIZE = 20
Given = Mapping[str, py.Value]  # the names that a moment provides


class Moments(Values):
    quiet = False  # while compiling a scenario's position, which sets off no triggers

    def effects(self, node: Node) -> list[py.Stmt]:
        raise NotImplementedError

    @cached_property
    def _waiting(self) -> dict[Moment, list[Trigger]]:
        waiting: dict[Moment, list[Trigger]] = {}
        for rule in (*self.model.triggers, *self.model.scoring, *self.model.endings):
            for moment in rule.moments:
                waiting.setdefault(moment, []).append(rule)
        return waiting

    @cached_property
    def _known_costs(self) -> dict[object, int]:
        return {}

    def awaited(self, moment: Moment) -> bool:
        return moment in self._waiting and not self.quiet

    def _test(self, rule: Trigger, known: Mapping[Local, Node] = {}) -> Node:
        tests = tuple(condition.test for condition in rule.conditions)
        return self.folder.fold(Node("and", FLAG, tests[0].span if tests else rule.span, tests), known)

    def _is_inlined(self, rule: Trigger) -> bool:
        """A small rule that sets nothing off needs no function, and no count of its work."""
        return size(rule.body) <= _INLINED_SIZE and sets_nothing_off(rule.body)

    def moment_cost(self, moment: Moment) -> int:
        if moment not in self._known_costs:
            rules = self._waiting.get(moment, ())
            inlined = [self.folder.fold(rule.body) for rule in rules if self._is_inlined(rule)]
            self._known_costs[moment] = sum(map(self.costs.cost, [*map(self._test, rules), *inlined]))
        return self._known_costs[moment]

    def can_cost(self, move: str) -> int:
        raise NotImplementedError

    def cost_of_call(self, node: Node) -> int:
        if node.op in ("term", "step", "can"):
            key = node.op, node.value
            if key not in self._known_costs:
                self._known_costs[key] = uncounted(self._callee_cost(node))
            return self._known_costs[key]
        if node.op in ("announce", "begin"):
            return self.moment_cost(Moment("event" if node.op == "announce" else "phase", node.value))
        if node.op in ("move", "swap", "deal", "rotate"):
            zones = [arg.value for arg in node.args if arg.op == "zone"] + [node.value]
            each = sum(self.moment_cost(Moment(kind, zone)) for zone in zones for kind in ("enter", "runs-out"))
            return each * (self.players if node.op in ("deal", "rotate") else 1)
        return 0

    def _callee_cost(self, node: Node) -> int:
        if node.op == "can":
            return self.can_cost(node.value)
        if node.op == "term":
            return self.costs.cost(self.folder.terms[node.value])
        return self.costs.cost(self.folder.fold(self.model.steps[node.value].body))

    def procedure(self, rule: Definition | Trigger, extra_cost: int = 0, quiet: bool = False) -> str:
        """A function that does a rule's effects. Every endless chain passes through one with `extra_cost`."""

        def build() -> tuple[list[str], list[py.Stmt]]:
            self.rule, self.quiet = rule, quiet
            body = self.folder.fold(rule.body)
            charge = self.charge(self.costs.cost(body) + extra_cost, always=extra_cost > 0)
            statements = self.at(
                rule.span, [*charge, *self.trace(rule, map(self.variable, rule.params)), *self.effects(body)]
            )
            self.quiet = False
            return [self.variable(param) for param in rule.params], statements

        return self.define((rule, quiet), build)

    def happen(self, moment: Moment, given: Given) -> list[py.Stmt]:
        """The moment's code, in line. The values in `given` are names or constants."""
        if not self.awaited(moment):
            return []
        outer, rules = self.rule, self._waiting[moment]
        readings: list[py.Stmt] = []
        runs: list[py.Stmt] = []
        for rule in rules:
            self.rule = rule
            known = {param: self._stand_in(param, given[param.name], rule) for param in rule.params}
            test, args = self._test(rule, known), [given[param.name] for param in rule.params]
            if self._is_inlined(rule):
                run = [*self.trace(rule, args), *self.effects(self.folder.fold(rule.body, known))]
            else:
                run = [py.do(py.call(self.procedure(rule, _TRIGGER_COST + self._dearest_moment(rule)), "s", *args))]
            holds: py.Value = self.value(test)
            if runs and rule.path.startswith("triggers.") and test.op != "const":
                readings += self.at(test.span, [py.assign(flag := self.fresh(), holds)])
                holds = flag
            runs += self.at(test.span, py.when(holds, run))
        self.rule = outer
        return readings + runs

    def _dearest_moment(self, rule: Trigger) -> int:
        if rule not in self._known_costs:
            self._known_costs[rule] = max(map(self.moment_cost, rule.moments))
        return self._known_costs[rule]

    def set_off(self, moment: Moment, given: Given) -> list[py.Stmt]:
        function = self.moment_function(moment, list(given))
        return [py.do(py.call(function, "s", *given.values()))] if function else []

    def _stand_in(self, param: Local, value: py.Value, rule: Trigger) -> Node:
        if isinstance(value, int):
            return constant(value, param.type, rule.span)
        assert isinstance(value, str)
        local = Local(param.name, param.type)
        self._names[local] = value
        return Node("local", param.type, rule.span, value=local)

    def moment_function(self, moment: Moment, names: list[str]) -> str | None:
        """The moment as a function of the names that it provides; None if nothing waits for it."""
        if not self.awaited(moment):
            return None

        def build() -> tuple[list[str], list[py.Stmt]]:
            given = {name: self.fresh() for name in names}
            return list(given.values()), self.happen(moment, given)

        return self.define(moment, build)
