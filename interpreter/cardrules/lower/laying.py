"""Lowers the effects that move cards."""

from cardrules_dsl.operations import Action, Function
from cardrules_dsl.tree import CARD, Call, Do, Expr, Name, ZoneAt, free_locals, zone_in

from ..runtime import entries, zones
from ..runtime.state import LOG, NEXT, SEERS
from . import ir
from .cost import EFFECT
from .ir import Op, S
from .moments import cards_enter, cards_leave, zone_triggers
from .patterns import picked_from, zone_behind
from .storing import pinned_zone
from .unit import Body
from .values import fixed_zones, lying, value, zone_slot


def _how(node: Do) -> int:
    return entries.UNDER * node.manner.under | entries.FACE_UP * node.manner.face_up


def likely_zone(body: Body, cards: Expr) -> ir.Expr:
    """The slot of the zone that the rule takes them from, or 0."""
    source = picked_from(cards)
    zone = body.unit.likely_zones.get(source.local) if isinstance(source, Name) else zone_behind(cards)
    if zone is None and isinstance(written := zone_in(source), ZoneAt):
        zone = written
    known = body.values.keys() | body.unit.layout.parameters.keys()
    return zone_slot(body, zone) if zone and free_locals(zone) <= known else ir.Int(0)


def _if_moved(body: Body, moved: ir.Expr, zone: Expr, slot: ir.Expr) -> list[ir.Stmt]:
    moved, statements = _followed(body, moved)
    entered = cards_enter(body, zone, slot)
    return statements + (ir.when(moved, entered) if entered else [] if statements else [ir.Do(moved)])


def _followed(body: Body, moving: ir.Expr) -> tuple[ir.Expr, list[ir.Stmt]]:
    """What a call that moves cards gives. Where single cards matter, it is made now, and their moments come."""
    if not body.unit.follows_cards:
        return moving, []
    statements: list[ir.Stmt] = []
    mark, moved = body.pinned(ir.slot(LOG), statements), body.pinned(moving, statements)
    return moved, statements + cards_leave(body, mark)


def move(body: Body, node: Do) -> list[ir.Stmt]:
    (what, zone, *source), how, statements = node.args, _how(node), list[ir.Stmt]()
    target = pinned_zone(body, zone, statements)
    whole, several = zone_in(what), fixed_zones(body, what)
    if (whole or several) and not source:
        sources = ir.fixed(zone_slot(body, whole)) if whole else ir.fixed(*(several or ()))
        return statements + _if_moved(body, ir.call(zones.move_all, S, sources, target, how, body.site), zone, target)
    moving = body.pinned(lying(body, what), statements)
    likely = body.pinned(zone_slot(body, source[0]) if source else likely_zone(body, what), statements)
    cards = ir.fixed(moving) if what.type == CARD else moving
    is_top = isinstance(what, Call) and what.function is Function.TOP and zone_in(what.args[0]) is not None
    taken = entries.FROM_TOP * (is_top and what.type == CARD)
    moved = ir.call(zones.move_cards, S, cards, likely, bool(source), target, how | taken, body.site)
    if what.type != CARD or how or body.unit.layout.facing or body.unit.follows_cards or likely == ir.Int(0):
        return statements + _if_moved(body, moved, zone, target)
    usual = [  # the commonest effect of all, in line
        body.log(entries.TRANSFER, likely, target, cards, taken, ir.slot(SEERS), ir.EMPTY),
        ir.Do(ir.prim(Op.REMOVE, ir.slot(likely), moving)),
        ir.Do(ir.prim(Op.APPEND, ir.slot(target), moving)),
        *cards_enter(body, zone, target),
    ]
    is_there = ir.prim(Op.CONTAINS, ir.slot(likely), moving)
    return statements + ir.when(is_there, usual, _if_moved(body, moved, zone, target))


def insert(body: Body, node: Do) -> list[ir.Stmt]:
    (what, zone, depth), statements = node.args, list[ir.Stmt]()
    target, cards = pinned_zone(body, zone, statements), lying(body, what)
    cards = ir.fixed(cards) if what.type == CARD else cards
    moved = ir.call(zones.insert, S, cards, likely_zone(body, what), target, value(body, depth), body.site)
    return statements + _if_moved(body, moved, zone, target)


def _take_in_parts(body: Body, node: Do, source: Expr, slots: tuple[ir.Expr, ir.Expr], count: ir.Expr) -> list[ir.Stmt]:
    """As `zones.take`, written out, since rules may run and wait between the parts."""
    (refill, moments), there = zone_triggers(body, "runs-out", source, slots[0]), ir.slot(slots[0])
    left, part, any_moved = body.fresh(), body.fresh(), body.fresh()
    refilling = [ir.Do(ir.Call(refill, (S, slots[0]))), *body.unless_stopped(*moments)]
    taking = ir.call(zones.take, S, *slots, ir.prim(Op.OR, part, left), _how(node), 0, body.site)
    one_part = [
        *body.charge(EFFECT, always=True),
        *ir.when(ir.negation(there), refilling if isinstance(refill, ir.Ref) else ir.when(refill, refilling)),
        ir.Assign(part, ir.prim(Op.MIN, left, ir.prim(Op.LENGTH, there))),
        *(_followed(body, taking)[1] or [ir.Do(taking)]),
        ir.Assign(any_moved, ir.prim(Op.OR, any_moved, part)),
        ir.Assign(left, ir.prim(Op.SUBTRACT, left, part)),
        ir.If(ir.any_of([ir.negation(part), ir.prim(Op.EQUAL, *slots)]), [ir.Break()]),
    ]
    loop = [ir.Assign(left, count), ir.assign(any_moved, 0), ir.While(ir.prim(Op.MORE, left, 0), one_part)]
    return [*loop, *ir.when(any_moved, cards_enter(body, node.args[1], slots[1]))]


def _take(body: Body, node: Do, source: Expr, slots: tuple[ir.Expr, ir.Expr], count: ir.Expr) -> list[ir.Stmt]:
    refill, moments = zone_triggers(body, "runs-out", source, slots[0])
    if body.unit.follows_cards or any(moment in body.unit.folded.pausing for moment in moments):
        return _take_in_parts(body, node, source, slots, count)
    moved = ir.call(zones.take, S, *slots, count, _how(node), refill, body.site)
    if not (stopped := body.unless_stopped(*moments)):
        return _if_moved(body, moved, node.args[1], slots[1])
    statements: list[ir.Stmt] = []
    moved = body.pinned(moved, statements)
    return [*statements, *stopped, *ir.when(moved, cards_enter(body, node.args[1], slots[1]))]


def take(body: Body, node: Do) -> list[ir.Stmt]:
    (count, zone, source), statements = node.args, list[ir.Stmt]()
    target = pinned_zone(body, zone, statements)
    slots = pinned_zone(body, source, statements), target
    return statements + _take(body, node, source, slots, value(body, count))


def deal(body: Body, node: Do) -> list[ir.Stmt]:
    """With `all`, the first zones get any extra cards."""
    (source, zones_dealt, *count), statements = node.args, list[ir.Stmt]()
    slot, targets = pinned_zone(body, source, statements), body.pinned(value(body, zones_dealt), statements)
    number = body.pinned(value(body, count[0]) if count else ir.prim(Op.LENGTH, ir.slot(slot)), statements)
    at, target, shares = body.fresh(), body.fresh(), ir.prim(Op.LENGTH, targets)
    share = (
        number if count else ir.prim(Op.DIVIDE, ir.prim(Op.SUBTRACT, ir.plus(number, shares), ir.plus(at, 1)), shares)
    )
    one = [ir.Assign(target, ir.item(targets, at)), *ir.when(target, _take(body, node, source, (slot, target), share))]
    return [*statements, ir.For(at, ir.prim(Op.RANGE, 0, shares, 1), one)]


def exchange(body: Body, node: Do) -> list[ir.Stmt]:
    statements: list[ir.Stmt] = []
    if node.action is Action.ROTATE:
        sources, slot = body.pinned(value(body, node.args[0]), statements), body.fresh()
        targets = ir.fixed(*(ir.item(sources, ir.item(ir.slot(NEXT), seat)) for seat in range(body.unit.players)))
        filled = ir.call(zones.exchange, S, sources, targets, body.site)  # no card leaves the zones of this name
        return [*statements, ir.For(slot, filled, cards_enter(body, node.args[0], slot))]
    slots = [pinned_zone(body, zone, statements) for zone in node.args]
    filled, moving = _followed(body, ir.call(zones.exchange, S, ir.fixed(*slots), ir.fixed(*slots[::-1]), body.site))
    statements += moving
    filled = body.pinned(filled, statements)
    for zone, each in zip(node.args, slots, strict=True):
        statements += ir.when(ir.prim(Op.CONTAINS, filled, each), cards_enter(body, zone, each))
    return statements
