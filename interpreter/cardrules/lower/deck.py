"""The physical cards, numbered from 1 in the order of the file, and a table for each attribute."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import Diagnostic, RuleError
from cardrules_dsl.model import Group, Kind, Model, Rule
from cardrules_dsl.tree import NOBODY, NUMBER, Expr, Local

Evaluate = Callable[[Expr, Rule, dict[Local, int]], Any]


class Deck:
    """Index 0 of every table is for nothing. Each face of a card that has two has a number of its own.

    `taken` names each seat's own deck. Without it the cards are as their groups make them, one list for all.
    """

    def __init__(self, model: Model, taken: Sequence[str] = ()) -> None:
        self.model, self.taken = model, tuple(taken)
        self.ids = [""]
        self.tables: dict[str, list[int]] = {name: [0] for name in model.attributes}
        self.owners = [NOBODY]  # in whose own deck it starts
        self.other = [0]  # its other face
        self.fronts: list[int] = []  # each physical card, by the face that starts up

    def __len__(self) -> int:
        return len(self.ids) - 1

    def fill(self, evaluate: Evaluate) -> None:
        model = self.model
        numbers = {name: {value: n for n, value in enumerate(model.values.get(name, ()), 1)} for name in self.tables}
        rows, owners = dict[str, dict[str, int]](), dict[str, list[int]]()
        reverses = {other for others in model.other_faces.values() for other in others}
        total = 0
        for kind in model.kinds:
            group, named = model.groups[kind.group], {"id": kind.id, "group": kind.group, **kind.values}
            row = rows[kind.id] = {name: numbers[name][value] for name, value in named.items()}
            given = {p: int(kind.values[p.name]) if p.type == NUMBER else row[p.name] for p in group.params}
            row |= {name: evaluate(node, group, given) for name, node in group.has.items()}
            if kind.id not in reverses:
                owners[kind.id] = self._owners(kind, group, evaluate(group.copies, group, given), total)
                total += len(owners[kind.id]) * (2 if kind.id in model.other_faces else 1)
        pairs = {kind: self._other_faces(kind, len(owners[kind])) for kind in model.other_faces}
        backs = Counter(other for others in pairs.values() for other in others)
        for kind_id, row in rows.items():
            copies = owners.get(kind_id, [NOBODY] * backs[kind_id])
            self.fronts += range(len(self.ids), len(self.ids) + len(copies)) if kind_id in owners else ()
            self.ids += [kind_id] * len(copies)
            self.owners += copies
            for name, table in self.tables.items():
                table += [row.get(name, 0)] * len(copies)
        self._pair(pairs)

    def _owners(self, kind: Kind, group: Group, copies: int, so_far: int) -> list[int]:
        decks = self.model.decks
        if self.taken and not group.says_copies and any(kind.id in deck.counts for deck in decks.values()):
            copies = 0
        own = [seat for seat, name in enumerate(self.taken) for _ in range(decks[name].counts.get(kind.id, 0))]
        if copies < 0:
            code, message = "out-of-range", f"There cannot be {copies} copies of {kind.id}."
        elif so_far + (copies + len(own)) * (2 if kind.id in self.model.other_faces else 1) > limits.CARDS:
            code, message = "limit", f"A deck holds at most {limits.CARDS:,} cards."
        else:
            return [NOBODY] * copies + own
        raise RuleError([Diagnostic(code, message, group.copies.span, rule=group.path)])

    def _other_faces(self, kind: str, copies: int) -> list[str]:
        others, rule = self.model.other_faces[kind], self.model.other_faces_rule
        if rule and len(others) not in (1, copies) and not self.model.decks:
            message = f"The deck has {copies} of {kind}, but {len(others)} other faces are named for them."
            raise RuleError([Diagnostic("out-of-range", message, rule.span, "Name one for all, or one for each copy.")])
        return [others[at % len(others)] for at in range(copies)]

    def _pair(self, pairs: dict[str, list[str]]) -> None:
        self.other, copies = [0] * len(self.ids), dict[str, list[int]]()
        for card, kind in enumerate(self.ids):
            copies.setdefault(kind, []).append(card)
        for kind, others in pairs.items():
            for front, other in zip(copies.get(kind, ()), others, strict=True):
                back = copies[other].pop(0)
                self.other[front], self.other[back], self.owners[back] = back, front, self.owners[front]

    @cached_property
    def backs(self) -> list[str]:
        """What is seen of a card from behind: its other face, or the first group that has its back, or else ""."""
        groups, looks = [*self.model.groups.values()], [group.back for group in self.model.groups.values()]
        names = ["", *(groups[looks.index(look)].name if look else "" for look in looks)]
        return [self.ids[other] or names[group] for other, group in zip(self.other, self.tables["group"], strict=True)]
