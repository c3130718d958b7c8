"""Lowers the effects that change variables, and finds the places that effects write to."""

from cardrules_dsl.operations import Action, Function
from cardrules_dsl.tree import NUMBER, Do, Each, Expr, Name, VariableAt, ZoneAt, call, each, negation

from ..runtime import chance, faults, host, seats, zones
from ..runtime.state import SEERS
from . import ir
from .ir import Op, S
from .texts import words_of
from .unit import Body
from .values import for_each, lying, member_of, place_of, slot_of, stored, value

_ROLL = 20  # its work


def _needed(body: Body, code: ir.Expr, is_lacking: Op, fault: int, statements: list[ir.Stmt]) -> ir.Expr:
    code, refuse = body.pinned(code, statements), [ir.do(host.trap, fault, body.site)]
    if isinstance(code, ir.Int):
        statements += refuse if code.value < 0 or (not code.value and is_lacking is Op.EQUAL) else []
    else:
        statements.append(ir.If(ir.prim(is_lacking, code, 0), refuse))
    return code


def somebody(body: Body, player: Expr, statements: list[ir.Stmt]) -> ir.Expr:
    if isinstance(player, Name) and player.local in body.unit.seated:
        return body.read(player.local)
    return _needed(body, value(body, player), Op.LESS, faults.NEEDS_PLAYER, statements)


def pinned_zone(body: Body, node: Expr, statements: list[ir.Stmt]) -> ir.Expr:
    if isinstance(node, ZoneAt):
        return pinned_slot(body, node, statements)
    return _needed(body, value(body, node), Op.EQUAL, faults.NEEDS_ZONE, statements)


def pinned_slot(body: Body, node: ZoneAt | VariableAt, statements: list[ir.Stmt]) -> ir.Expr:
    """Works out which zone or variable it is once, before anything changes. It has to be a real one."""
    owner = somebody(body, node.owner, statements) if node.owner else None
    member = _needed(body, member_of(body, node), Op.EQUAL, faults.NEEDS_MEMBER, statements) if node.index else None
    return body.pinned(slot_of(body, node, owner, member), statements)


def _store(body: Body, target: Expr, code: ir.Expr, is_told: bool = False) -> list[ir.Stmt]:
    """A change to a score or to a card's number is always told."""
    if isinstance(target, Name):
        var = body.read(target.local)
        assert isinstance(var, ir.Var)
        return [ir.Assign(var, code)]
    assert isinstance(target, VariableAt)
    statements: list[ir.Stmt] = []
    if not (target.owner or target.index or is_told):
        return [ir.Assign(ir.slot(slot_of(body, target)), code)]
    if target.name == "score" and target.owner:
        seat = somebody(body, target.owner, statements)
        return [*statements, ir.do(seats.set_score, S, body.unit.layout.first["score"], seat, code, body.site)]
    code = body.pinned(code, statements)
    if target.owner and place_of(body, target).owner == "card":  # marking nothing does nothing
        card = body.pinned(lying(body, target.owner), statements)
        slot, audience = slot_of(body, target, card), ir.call(zones.seers_of, S, card, body.site)
        is_told |= target.name in body.unit.model.changed
    else:
        card, slot = ir.Int(True), pinned_slot(body, target, statements)
        audience = ir.item(ir.slot(SEERS), slot)
    storing = (
        ir.do(seats.set_and_tell, S, slot, code, audience, body.site) if is_told else ir.Assign(ir.slot(slot), code)
    )
    return statements + ir.when(card, [storing])


def roll(body: Body, die: Expr) -> list[ir.Stmt]:
    assert isinstance(die, VariableAt)
    faces, statements = ir.Table(body.unit.model.variables[die.name].faces), list[ir.Stmt]()
    slot = pinned_slot(body, die, statements)
    return [
        *statements,
        *body.charge(_ROLL, True),
        ir.do(chance.roll, S, slot, faces, words_of(body.unit, die.type), body.site),
    ]


def change(body: Body, node: Do) -> list[ir.Stmt]:
    target, amount = node.args
    if node.action is Action.REMOVE:
        assert isinstance(amount, Each)
        amount = call(Function.FILTER, target.type, node.span, target, each(amount.local, negation(amount.body)))
    elif node.action is Action.SUBTRACT:
        amount = call(Function.MINUS, NUMBER, node.span, target, amount)
    elif node.action is Action.ADD:
        amount = call(Function.JOIN if target.type.item else Function.PLUS, target.type, node.span, target, amount)
    return _store(body, target, stored(body, amount), is_told=bool(node.reason))


def cut(body: Body, node: Do) -> list[ir.Stmt]:
    zone, variable, worth, counts = node.args
    assert isinstance(worth, Each) and isinstance(counts, Each)
    statements: list[ir.Stmt] = []
    slot = pinned_zone(body, zone, statements)

    def judge(body: Body, _: Expr) -> ir.Expr:
        signed = ir.scaled(value(body, worth.body), 1 if node.action is Action.CUT_HIGH else -1)
        return ir.Either(value(body, counts.body), signed, ir.Int(zones.UNCOUNTED))

    card, code = for_each(body, worth, judge)
    cards = ir.call(faults.spend, S, ir.slot(slot), 1 + sum(map(body.unit.costs.of, (worth, counts))), body.site)
    return statements + _store(body, variable, ir.call(zones.cut, S, slot, ir.Listing(card, cards, code), body.site))
