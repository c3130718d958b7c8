"""Compiles folded conditions and values. Each op has a method of its name."""

import ast
from collections.abc import Callable
from functools import reduce

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import Diagnostic, RuleError
from cardrules_dsl.names import whole_number
from cardrules_dsl.tree import NOBODY, NUMBER, PLAYER, Local, Node

from . import py
from .cost import FREE
from .patterns import compared_with, is_lookup, only_card, picked_from
from .state import NEXT, PHASE, PREVIOUS, ROUND, TURN, WINNERS
from .unit import Unit

_STATE_SLOTS = {"turn": TURN, "round": ROUND, "phase": PHASE, "winners": WINNERS}
_PLAIN_CALLS = {"count": "len", "sum": "sum", "distinct": "distinct", "numbers": "numbers"}


class Values(Unit):
    _searches = 0  # how deep in comprehensions
    _tabulating = False

    def can_function(self, move: str) -> str:
        raise NotImplementedError

    def value(self, node: Node) -> py.Expr:
        if node.op in _STATE_SLOTS:
            return py.slot(_STATE_SLOTS[node.op])
        worth_a_table = node.args and node.op != "attribute" and not self._tabulating
        if worth_a_table and (card := only_card(node)):
            return py.index(self.keep(self.by_card(node, card)), self.variable(card))
        method: Callable[[Node], py.Expr] = getattr(self, f"_{node.op.replace('-', '_')}")
        return method(node)

    def values(self, node: Node) -> list[py.Expr]:
        return [self.value(arg) for arg in node.args]

    def stored(self, node: Node) -> py.Expr:
        """A value that is safe to keep: a list is frozen, and a number that may have grown is checked."""
        code = self.value(node)
        if node.type.item and node.op not in ("const", "variable", "list", "join"):
            return py.call("tuple", code)
        grows = node.type == NUMBER and any(
            part.op in ("arithmetic", "term") or part.value == "sum" for part in node.walk()
        )
        return py.call("bounded", code) if grows else code

    def by_card(self, node: Node, card: Local) -> tuple[int, ...]:
        """What depends only on a card is worked out once for every card."""
        if node.op == "attribute" and node.args[0].op == "local":
            return tuple(self.deck.tables[node.value])
        self._tabulating = True
        code = py.listing(self.value(node), self.variable(card), py.call("range", len(self.deck) + 1))
        self._tabulating = False
        return tuple(self.evaluate_now(code))

    def _card_set(self, test: Node, item: Local) -> py.Expr:
        """The set of all cards that pass a test for which `is_lookup` holds."""
        sides = compared_with(test, item)
        if sides is None or only_card(test) is item:
            return self.keep(frozenset(card for card, passes in enumerate(self.by_card(test, item)) if passes))
        sets: list[set[int]] = [set() for _ in range(len(self.model.values[sides[0].type.name]) + 1)]
        for card, value in enumerate(self.by_card(sides[0], item)):
            sets[value].add(card)
        return py.index(self.keep(tuple(sets)), self.value(sides[1]))

    def slot_of(self, place: Node, owner: py.Value = None) -> py.Expr:
        first = self.layout.slots[place.value]
        if not place.args:
            return py.expr(first)
        return py.arithmetic(first, "+", self.value(place.args[0]) if owner is None else owner)

    def counted(self, source: Node, each: int) -> py.Expr:
        """The list to loop over, drawing on the fuel unless the loop is sure to be short."""
        items = self.value(source)
        return items if self.costs.length(source) * each <= FREE else py.call("spend", "s", items, each)

    def _const(self, node: Node) -> py.Expr:
        return ast.Constant(node.value) if len(node.value if node.type.item else ()) < 50 else self.keep(node.value)

    def _local(self, node: Node) -> py.Expr:
        return py.expr(self.variable(node.value))

    def _variable(self, node: Node) -> py.Expr:
        return py.slot(self.slot_of(node))

    _zone = _variable

    def _attribute(self, node: Node) -> py.Expr:
        return py.index(self.table(node.value), self.value(node.args[0]))

    def _term(self, node: Node) -> py.Expr:
        term, body = self.model.terms[node.value], self.folder.terms[node.value]

        def build() -> tuple[list[str], list[py.Stmt]]:
            self.rule = term
            statements = [*self.charge(self.costs.cost(body)), py.give(self.value(body))]
            return [self.variable(param) for param in term.params], self.at(body.span, statements)

        return py.call(self.define(term, build), "s", *map(self.stored, node.args))

    def _can(self, node: Node) -> py.Expr:
        return py.call(self.can_function(node.value), "s", *self.values(node))

    def _answered(self, node: Node) -> py.Expr:
        return py.call("answered", "s", self.keep(node.value))

    def _not(self, node: Node) -> py.Expr:
        return py.negate(self.value(node.args[0]))

    _empty = _not

    def _and(self, node: Node) -> py.Expr:
        return py.all_of(self.values(node))

    def _or(self, node: Node) -> py.Expr:
        return py.any_of(self.values(node))

    def _choice(self, node: Node) -> py.Expr:
        return py.either(*self.values(node))

    def _list(self, node: Node) -> py.Expr:
        return py.tuple_of(*map(self.stored, node.args))

    def _join(self, node: Node) -> py.Expr:
        return py.call("join", *self.values(node))

    def _same_list(self, node: Node) -> py.Expr:
        left, right = (py.call("tuple", side) for side in self.values(node))
        return py.compare(left, "is", right)

    def _compare(self, node: Node) -> py.Expr:
        left, right = self.values(node)
        return py.compare(left, node.value, right)

    def _contains(self, node: Node) -> py.Expr:
        items, item = self.values(node)
        return py.compare(item, "in", items)

    def _arithmetic(self, node: Node) -> py.Expr:
        left, right = self.values(node)
        if node.value in ("/", "mod") and not (node.args[1].op == "const" and node.args[1].value):
            right = py.call("divisor", right)
        result = py.arithmetic(left, node.value, right)
        return py.call("bounded", result) if node.value == "*" else result

    def _search(self, node: Node) -> tuple[py.Expr, str, py.Expr]:
        """The body, the item's name and the list of a comprehension."""
        source = self.counted(node.args[0], self.costs.each_round(node))
        if self._searches >= limits.SEARCH_DEPTH:
            message = f"Searches through lists nest at most {limits.SEARCH_DEPTH} deep."
            raise RuleError([Diagnostic("limit", message, node.span, rule=self.rule.path)])
        self._searches += 1
        body = self.stored(node.args[1]) if node.op == "map" else self.value(node.args[1])
        self._searches -= 1
        return body, self.variable(node.binds), source

    def _some(self, node: Node) -> py.Expr:
        source, test = node.args
        if node.binds is None or not is_lookup(node):
            return py.call("any", py.generating(*self._search(node)))
        if (sides := compared_with(test, node.binds)) and sides[0].op == "local":
            return py.compare(self.value(sides[1]), "in", self.value(source))
        return py.negate(py.method(self._card_set(test, node.binds), "isdisjoint", self.value(source)))

    def _filter(self, node: Node) -> py.Expr:
        if node.args[0].op == "const" and node.binds and only_card(node.args[1]) is node.binds:
            passes = self.by_card(node.args[1], node.binds)
            return self.keep(tuple(card for card in node.args[0].value if passes[card]))
        test, item, source = self._search(node)
        return py.listing(item, item, source, test)

    def _by_card_function(self, search: Node) -> py.Expr | None:
        """The body of a search as a built-in function, if it depends only on the card."""
        if search.binds and only_card(search.args[1]) is search.binds:
            return self.keep(self.by_card(search.args[1], search.binds).__getitem__)
        return None

    def every_seats_zone(self, node: Node) -> range:
        """The slots of `players' hand` and the like; none for any other node."""
        first = self.every_seats_slot(node)
        return range(first, first + self.players) if first and node.args[1].op == "zone" else range(0)

    def every_seats_slot(self, node: Node) -> int | None:
        """For `players' hand` and the like, the first of the slots that it reads, which lie side by side."""
        if node.op not in ("map", "gather"):
            return None
        source, body = node.args
        if source.op != "const" or source.value != tuple(range(self.players)) or body.op not in ("zone", "variable"):
            return None
        return self.layout.slots[body.value] if body.args and body.args[0].value is node.binds else None

    def _map(self, node: Node) -> py.Expr:
        first = self.every_seats_slot(node)
        return py.between("s", first, first + self.players) if first else py.listing(*self._search(node))

    def _gather(self, node: Node) -> py.Expr:
        if slots := self.every_seats_zone(node):
            return py.list_of(*(py.spread(py.slot(slot)) for slot in slots))
        return py.call("gather", py.generating(*self._search(node)))

    def _highest(self, node: Node) -> py.Expr:
        worth, item, source = self._search(node)
        return py.call("best", "max" if node.op == "highest" else "min", source, py.anonymous([item], worth))

    _lowest = _highest

    def _shortcut(self, name: str, of: Node) -> py.Expr | None:
        """A function of a list, without making the list."""
        if name == "count" and (slots := self.every_seats_zone(of)):
            return reduce(
                lambda left, right: py.arithmetic(left, "+", right), (py.call("len", py.slot(n)) for n in slots)
            )
        if name == "sum" and of.op == "map" and (worth := self._by_card_function(of)):
            return py.call("sum", py.call("map", worth, self.value(of.args[0])))
        if name == "first" and of.op in ("highest", "lowest") and (worth := self._by_card_function(of)):
            cards = py.any_of([self.value(of.args[0]), py.tuple_of(0)])
            return py.call("max" if of.op == "highest" else "min", cards, key=worth)
        return None

    def _function(self, node: Node) -> py.Expr:
        if shortcut := self._shortcut(node.value, node.args[0]):
            return shortcut
        name, args = node.value, self.values(node)
        if name in _PLAIN_CALLS:
            return py.call(_PLAIN_CALLS[name], *args)
        match name:
            case "top" if args[1:]:
                return py.call("top_few", *args)
            case "top" | "first":
                return py.index(py.any_of([args[0], py.tuple_of(node.type.blank)]), -1 if name == "top" else 0)
            case "from-top":
                return py.call("from_top", *args, node.type.blank)
            case "highest" | "lowest":
                return py.call("max" if name == "highest" else "min", py.any_of([args[0], py.tuple_of(0)]))
            case "number":
                names = self.model.values[node.args[0].type.name]
                return py.index(
                    self.keep([0, *(min(whole_number(name) or 0, limits.NUMBER) for name in names)]), args[0]
                )
            case "others":
                return py.call("others", "s", args[0], self.players)
            case "owner":
                owned = [(slot, owner) for slot, (_, owner) in self.layout.zones.items() if owner != NOBODY]
                likely = self.every_seats_zone(picked_from(node.args[0]))
                return py.call("owner", "s", args[0], self.keep(sorted(owned, key=lambda pair: pair[0] not in likely)))
            case "next" | "previous":
                return self._next(node, args)
        return args[0]  # a value is its own `place`

    def _next(self, node: Node, args: list[py.Expr]) -> py.Expr:
        forward = node.value == "next"
        if node.type != PLAYER:
            steps = args[1] if args[1:] else 1 if forward else -1
            return py.call("next_value", args[0], steps, len(self.model.values[node.type.name]))
        if args[1:]:
            return py.call("next_seat", "s", *args, self.players)
        return py.index(py.slot(NEXT if forward else PREVIOUS), args[0])
