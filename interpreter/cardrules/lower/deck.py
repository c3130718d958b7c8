"""The physical cards, numbered from 1 in the order of the file, and a table for each attribute."""

from collections.abc import Callable
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import Diagnostic, RuleError
from cardrules_dsl.model import Group, Kind, Model, Rule
from cardrules_dsl.tree import NUMBER, Expr, Local

Evaluate = Callable[[Expr, Rule, dict[Local, int]], Any]


class Deck:
    """Index 0 of every table is for nothing."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.ids = [""]
        self.tables: dict[str, list[int]] = {name: [0] for name in model.attributes}

    def __len__(self) -> int:
        return len(self.ids) - 1

    def fill(self, evaluate: Evaluate) -> None:
        numbers = {
            name: {value: n for n, value in enumerate(self.model.values.get(name, ()), 1)} for name in self.tables
        }
        for kind in self.model.kinds:
            group = self.model.groups[kind.group]
            named = {"id": kind.id, "group": kind.group, **kind.values}
            row = {name: numbers[name][value] for name, value in named.items()}
            given = {p: int(kind.values[p.name]) if p.type == NUMBER else row[p.name] for p in group.params}
            row |= {name: evaluate(node, group, given) for name, node in group.has.items()}
            copies = evaluate(group.copies, group, given)
            self._check_copies(copies, kind, group)
            self.ids += [kind.id] * copies
            for name, table in self.tables.items():
                table += [row.get(name, 0)] * copies

    def _check_copies(self, copies: int, kind: Kind, group: Group) -> None:
        if copies < 0:
            code, message = "out-of-range", f"There cannot be {copies} copies of {kind.id}."
        elif len(self) + copies > limits.CARDS:
            code, message = "limit", f"A deck holds at most {limits.CARDS:,} cards."
        else:
            return
        raise RuleError([Diagnostic(code, message, group.copies.span, rule=group.path)])
