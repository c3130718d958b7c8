"""Lowers the start of a round and the change of turn."""

from cardrules_dsl.model import Moment
from cardrules_dsl.operations import Function
from cardrules_dsl.tree import NOBODY

from ..runtime import state
from ..runtime.state import BEGUN, ENDED, NEXT, OPENING, PENDING, PHASE, TURN
from . import ir
from .effects import begin_phase
from .ir import Op, S
from .triggers import happen
from .unit import Body, Job, Routine, Unit
from .values import value

_ROUND_COST = 1_000
_RESET_IN_LINE = 8


def set_up(unit: Unit) -> ir.Function:
    model, moments = unit.model, (Moment("starts", "round"), Moment("ends", "round"))
    body = Body(unit, model.setup[0] if model.setup else None)
    cost = _ROUND_COST + len(unit.deck) + unit.layout.size // 2 + sum(map(unit.costs.of_moment, moments))
    statements = body.charge(cost, always=True)
    for rule in model.setup:
        statements += body.run(rule, ir.call(Routine(Job.PROCEDURE, rule), S))
    statements += happen(body, moments[0], {})
    return ir.Function([S], statements + (ir.when(ir.slot(PHASE), [], begin_phase(body, 1)) if model.phases else []))


def change_turn(unit: Unit) -> ir.Function:
    """Ending a turn takes a call to itself, since its triggers may ask questions."""
    body, ended = Body(unit), ir.Var("ended")
    ending, beginning = happen(body, Moment("ends", "turn"), {"player": ended}), _begin_turn(body)
    if not ending:
        return ir.Function([S], beginning)
    ending = [ir.Assign(ended, ir.slot(BEGUN)), ir.assign(ir.slot(BEGUN), NOBODY), *ending]
    return ir.Function([S], ir.when(ir.prim(Op.AT_LEAST, ir.slot(BEGUN), 0), ending, beginning))


def _begin_turn(body: Body) -> list[ir.Stmt]:
    unit = body.unit
    player = body.declare(unit.model.player)
    statements: list[ir.Stmt] = [ir.Assign(player, ir.slot(TURN))]
    statements += ir.when(ir.prim(Op.EQUAL, ir.slot(PENDING), ENDED), _pass_on(body, player))
    statements += [ir.Assign(ir.slot(TURN), player), ir.Assign(ir.slot(BEGUN), player), ir.assign(ir.slot(PENDING), 0)]
    statements += [ir.Assign(ir.slot(OPENING), ir.plus(ir.slot(OPENING), 1)), *_reset_for_turn(body)]
    return statements + ir.when(
        ir.prim(Op.AT_LEAST, player, 0), happen(body, Moment("starts", "turn"), {"player": player})
    )


def _reset_for_turn(body: Body) -> list[ir.Stmt]:
    slots, blank = body.unit.layout.lasting("turn"), ir.item(ir.slot(state.RULES), state.BLANK)
    if len(slots) <= _RESET_IN_LINE:
        return [ir.Assign(ir.slot(slot), ir.item(blank, slot)) for slot in slots]
    slot = body.fresh()
    return [
        *body.charge(len(slots) // 2),
        ir.For(slot, ir.Table(slots), [ir.Assign(ir.slot(slot), ir.item(blank, slot))]),
    ]


def _pass_on(body: Body, player: ir.Var) -> list[ir.Stmt]:
    """To the next player who is not skipped, or else to nobody."""
    unit = body.unit
    onward: list[ir.Stmt] = [ir.Assign(player, ir.item(ir.slot(NEXT), player))]
    if not unit.model.skips:
        return onward
    found, cost = body.fresh(), 0
    for skip in unit.model.skips:
        test = unit.folded.value(skip.test)
        cost += unit.players * unit.costs.of(test)
        with body.at(test.span, skip):
            onward += ir.when(value(body, test), [*body.trace([player]), ir.Continue()])
    with body.at(unit.model.skips[-1].span, unit.model.skips[-1]):
        charge = body.charge(cost, always=True)
    search = ir.For(
        body.fresh(), ir.prim(Op.RANGE, 0, unit.players, 1), [*onward, ir.Assign(found, player), ir.Break()]
    )
    return [*charge, ir.assign(found, NOBODY), search, ir.Assign(player, found)]


def active(unit: Unit) -> ir.Function:
    body = Body(unit, unit.model.turns_rule)
    player, skipped = body.declare(unit.model.player), unit.folded.joined(Function.OR, unit.model.skips)
    charge = body.charge(unit.players * (1 + unit.costs.of(skipped)), always=True)
    seats = ir.Listing(player, ir.Table(tuple(range(unit.players))), player, ir.negation(value(body, skipped)))
    return ir.Function([S], [*charge, ir.Return(seats)])
