"""Compiles folded effects. Each op has a `_do_` method of its name."""

from collections.abc import Callable
from functools import cached_property

from cardrules_dsl.model import Moment
from cardrules_dsl.tree import CARD, NOBODY, NUMBER, Local, Node

from . import py
from .cost import FREE
from .moments import Moments
from .patterns import picked_from
from .state import ENDED, GIVEN, NEXT, PENDING, PHASE, SAY, SHOW, TRANSFER, TURN


class Effects(Moments):
    @cached_property
    def seated(self) -> set[Local]:
        """The locals that are never nobody."""
        return {move.player for move in self.model.moves.values()}

    @cached_property
    def likely_zones(self) -> dict[Local, Node]:
        """Where a chosen card lay, which saves searching for it."""
        choices = (choice for move in self.model.moves.values() for choice in move.choices)
        return {choice.local: zone for choice in choices if (zone := _zone_behind(self.folder.fold(choice.source)))}

    def effects(self, node: Node) -> list[py.Stmt]:
        method: Callable[[Node], list[py.Stmt]] = getattr(self, f"_do_{node.op.replace('-', '_')}")
        return self.at(node.span, method(node))

    def _do_block(self, node: Node) -> list[py.Stmt]:
        return [statement for effect in node.args for statement in self.effects(effect)]

    def _do_if(self, node: Node) -> list[py.Stmt]:
        return py.when(self.value(node.args[0]), self.effects(node.args[1]), self.effects(node.args[2]))

    def _do_for(self, node: Node) -> list[py.Stmt]:
        items = py.call("tuple", self.counted(node.args[0], self.costs.each_round(node)))
        return [py.loop(self.variable(node.binds), items, self.effects(node.args[1]))]

    def _do_while(self, node: Node) -> list[py.Stmt]:
        test, body = node.args
        rounds = [*self.charge(self.costs.cost(test) + self.costs.each_round(node), always=True), *self.effects(body)]
        if node.op == "while":
            return [py.repeat_while(self.value(test), rounds)]
        return [py.loop("_", py.call("range", self.value(test)), rounds)]

    _do_repeat = _do_while

    def _somebody(self, player: Node) -> py.Expr:
        seat = self.value(player)
        if (player.op == "local" and player.value in self.seated) or (player.op == "const" and player.value >= 0):
            return seat
        checked = py.call("somebody", seat)
        return py.either(py.compare(seat, ">=", 0), seat, checked) if player.op == "local" else checked

    def _pin_owner(self, place: Node, statements: list[py.Stmt]) -> py.Value:
        """Works out whose place it is once, before anything changes."""
        if not place.args:
            return NOBODY
        if place.args[0].op == "local" and place.args[0].value in self.seated:
            return self.variable(place.args[0].value)
        statements.append(py.assign(owner := self.fresh(), self._somebody(place.args[0])))
        return owner

    def _entered(self, zone: str, owner: py.Value) -> list[py.Stmt]:
        return self.set_off(Moment("enter", zone), {"player": owner})

    def _if_moved(self, moved: py.Expr, zone: str, owner: py.Value) -> list[py.Stmt]:
        entered = self._entered(zone, owner)
        return py.when(moved, entered) if entered else [py.do(moved)]

    def _take(self, source: Node, source_owner: py.Value, target: py.Value, count: py.Value, under: bool) -> py.Expr:
        refill = self.moment_function(Moment("runs-out", source.value), ["player"])
        return py.call("take", "s", self.slot_of(source, source_owner), target, count, under, refill, source_owner)

    def _do_move(self, node: Node) -> list[py.Stmt]:
        what, zone, *source = node.args
        statements: list[py.Stmt] = []
        owner = self._pin_owner(zone, statements)
        target, under = self.slot_of(zone, owner), node.value
        if what.type == NUMBER:
            moved = self._take(source[0], self._pin_owner(source[0], statements), target, self.value(what), under)
        elif what.op == "zone" and not source:
            moved = py.call("move_all", "s", py.tuple_of(self.slot_of(what)), target, under)
        elif (slots := self.every_seats_zone(what)) and not source:
            moved = py.call("move_all", "s", py.tuple_of(*slots), target, under)
        else:
            likely = (
                source[0] if source else self.likely_zones.get(what.value) if what.op == "local" else _zone_behind(what)
            )
            cards = py.tuple_of(self.value(what)) if what.type == CARD else self.value(what)
            moved = py.call(
                "move_cards", "s", cards, self.slot_of(likely) if likely else 0, target, under, bool(source)
            )
            if likely and what.op == "local" and what.type == CARD and not under:
                usual = [
                    *self._move_one(self.value(what), self.slot_of(likely), target),
                    *self._entered(zone.value, owner),
                ]
                is_there = py.compare(self.value(what), "in", self.value(likely))
                return statements + py.when(is_there, usual, self._if_moved(moved, zone.value, owner))
        return statements + self._if_moved(moved, zone.value, owner)

    def _move_one(self, card: py.Expr, source: py.Expr, target: py.Expr) -> list[py.Stmt]:
        """The commonest effect of all, in line."""
        return [
            self.log(TRANSFER, source, target, py.tuple_of(card), False),
            py.do(py.method(py.slot(source), "remove", card)),
            py.do(py.method(py.slot(target), "append", card)),
        ]

    def _do_deal(self, node: Node) -> list[py.Stmt]:
        source, *count = node.args
        statements: list[py.Stmt] = []
        owner, seat, shares = self._pin_owner(source, statements), self.fresh(), self.fresh()
        if count:
            each = py.arithmetic(py.tuple_of(self.value(count[0])), "*", self.players)
        else:
            each = py.call("even_shares", py.call("len", self.value(source)), self.players)
        target = py.arithmetic(self.layout.slots[node.value], "+", seat)
        dealt = self._if_moved(self._take(source, owner, target, py.index(shares, seat), False), node.value, seat)
        return [*statements, py.assign(shares, each), py.loop(seat, py.call("range", self.players), dealt)]

    def _do_shuffle(self, node: Node) -> list[py.Stmt]:
        statements: list[py.Stmt] = []
        slot = self.slot_of(node.args[0], self._pin_owner(node.args[0], statements))
        return [*statements, py.do(py.call("shuffle", "s", slot, self.table("id")))]

    def _do_swap(self, node: Node) -> list[py.Stmt]:
        statements: list[py.Stmt] = []
        owners = [self._pin_owner(zone, statements) for zone in node.args]
        slots = [self.slot_of(zone, owner) for zone, owner in zip(node.args, owners, strict=True)]
        filled = self.fresh()
        statements.append(py.assign(filled, py.call("exchange", "s", py.tuple_of(*slots), py.tuple_of(*slots[::-1]))))
        for zone, owner, slot in zip(node.args, owners, slots, strict=True):
            statements += py.when(py.compare(slot, "in", filled), self._entered(zone.value, owner))
        return statements

    def _do_rotate(self, node: Node) -> list[py.Stmt]:
        first, slot, seats = self.layout.slots[node.value], self.fresh(), range(self.players)
        sources = py.tuple_of(*(first + seat for seat in seats))
        targets = py.tuple_of(*(py.arithmetic(first, "+", py.index(py.slot(NEXT), seat)) for seat in seats))
        entered = self._entered(node.value, py.arithmetic(slot, "-", first))
        return [py.loop(slot, py.call("exchange", "s", sources, targets), entered)]

    def _do_cut(self, node: Node) -> list[py.Stmt]:
        zone, variable, worth, counts = node.args
        statements = self.charge(min(self.costs.cost(node), 100 * FREE))
        slot = self.slot_of(zone, self._pin_owner(zone, statements))
        signed = py.arithmetic(self.value(worth), "*", 1 if node.value == "highest" else -1)
        judge = py.anonymous([self.variable(node.binds)], py.either(self.value(counts), signed, None))
        return statements + self._store(variable, py.call("cut", "s", slot, self.table("id"), self.players, judge))

    def _store(self, target: Node, value: py.Expr) -> list[py.Stmt]:
        if target.op == "local":
            return [py.assign(self.variable(target.value), value)]
        owner = self._somebody(target.args[0]) if target.args else None
        if target.value == "score":
            return [py.do(py.call("set_score", "s", self.layout.slots["score"], owner, value))]
        return [py.assign(py.slot(self.slot_of(target, owner)), value)]

    def _do_set(self, node: Node) -> list[py.Stmt]:
        return self._store(node.args[0], self.stored(node.args[1]))

    def _do_let(self, node: Node) -> list[py.Stmt]:
        return [py.assign(self.variable(node.binds), self.stored(node.args[0]))]

    def _do_give_turn(self, node: Node) -> list[py.Stmt]:
        return [py.assign(py.slot(TURN), self._somebody(node.args[0])), py.assign(py.slot(PENDING), GIVEN)]

    def _do_end_turn(self, node: Node) -> list[py.Stmt]:
        return [py.assign(py.slot(PENDING), ENDED)]

    def _do_reverse(self, node: Node) -> list[py.Stmt]:
        return [py.do(py.call("reverse", "s"))]

    def begin_phase(self, name: str) -> list[py.Stmt]:
        begin = py.assign(py.slot(PHASE), self.model.values["phase"].index(name) + 1)
        return [begin, *self.set_off(Moment("phase", name), {})]

    def _do_begin(self, node: Node) -> list[py.Stmt]:
        return self.begin_phase(node.value)

    def _do_end_round(self, node: Node) -> list[py.Stmt]:
        return [py.do(py.call(node.op.replace("-", "_"), "s", *self.values(node)))]

    _do_end_game = _do_end_round

    def _do_ask(self, node: Node) -> list[py.Stmt]:
        return [py.do(py.call("ask", "s", list(self.model.questions).index(node.value) + 1, *self.values(node)))]

    def _do_step(self, node: Node) -> list[py.Stmt]:
        return [
            py.do(
                py.call(
                    self.procedure(self.model.steps[node.value], quiet=self.quiet), "s", *map(self.stored, node.args)
                )
            )
        ]

    def _do_announce(self, node: Node) -> list[py.Stmt]:
        names = [param.name for param in self.model.events[node.value].params]
        return self.set_off(Moment("event", node.value), dict(zip(names, map(self.stored, node.args), strict=True)))

    def _do_say(self, node: Node) -> list[py.Stmt]:
        audience, *gaps = map(self.stored, node.args)
        return [self.log(SAY, self.keep(node.value), audience, py.tuple_of(*gaps))]

    def _do_show(self, node: Node) -> list[py.Stmt]:
        return [self.log(SHOW, *map(self.stored, node.args))]


def _zone_behind(cards: Node) -> Node | None:
    """The zone that these cards are picked from, if that is plain to see."""
    cards = picked_from(cards)
    return cards if cards.op == "zone" and all(owner.op == "local" for owner in cards.args) else None
