"""Lowers the rules that run by themselves, and the moments that they wait for.

When a moment comes, the `if` of every trigger that waits for it is read. Then those that held run in order.
Scoring rules and endings come after the triggers, and each is read only when its own turn comes.
"""

from collections.abc import Mapping

from cardrules_dsl.fold import Known
from cardrules_dsl.model import Moment, Procedure, Trigger
from cardrules_dsl.tree import (
    CARD,
    CARDS,
    ZONE,
    Const,
    Local,
    Name,
    each,
    name_of,
)

from . import ir
from .effects import TRIGGER_COST, effect
from .folded import CARDS_MOVED
from .ir import Op, S
from .unit import Body, Job, Routine, Unit
from .values import for_each, value

_MOST_PINNED = 12  # triggers of one moment whose conditions each get a variable
Given = Mapping[str, ir.Expr]  # the names that a moment provides


def procedure(unit: Unit, rule: Procedure | Trigger, quiet: bool) -> ir.Function:
    """Every endless chain passes through a trigger or the set-up, so those always count their work."""
    body, effects = Body(unit, rule, quiet), unit.folded.body(rule)
    params, cost = [body.declare(param) for param in rule.params], unit.costs.of(effects)
    own = [*map(body.declare, rule.listeners[1:3])] if isinstance(rule, Trigger) and rule.listeners else []
    if isinstance(rule, Trigger):
        cost += TRIGGER_COST + max(map(unit.costs.of_moment, rule.moments))
    charge = body.charge(cost + 1, always=isinstance(rule, Trigger) or rule in unit.model.setup)
    return ir.Function([S, *params, *own], [*charge, *body.trace(params), *effect(body, effects)])


def happen(body: Body, moment: Moment, given: Given) -> list[ir.Stmt]:
    """The moment's code, in line. What is given is cheap to read, and does not change."""
    rules = [] if body.quiet else body.unit.folded.waiting.get(moment, [])
    triggers = [rule for rule in rules if rule.path.startswith(("triggers.", "cards."))]
    readings: list[ir.Stmt] = []
    runs: list[ir.Stmt] = []
    if len(triggers) > _MOST_PINNED or any(rule.listeners for rule in triggers):
        runs, rules = _by_agenda(body, triggers, given), rules[len(triggers) :]
    for rule in rules:
        known = _known(body, rule, given)
        run, holds = _run(body, rule, given, known), _reading(body, rule, known)
        runs += ir.when(body.pinned(holds, readings) if runs and rule in triggers else holds, run)
    return readings + runs


def _by_agenda(body: Body, triggers: list[Trigger], given: Given) -> list[ir.Stmt]:
    """First lists each trigger that holds, with the card whose own it is and its owner. Then runs the list."""
    agenda, at, due = (body.fresh(), body.fresh(CARDS), body.fresh()), body.fresh(), body.fresh()
    readings: list[ir.Stmt] = [ir.Assign(column, ir.MakeList((), is_fixed=False)) for column in agenda]
    runs: list[ir.Stmt] = [ir.Assign(due, ir.item(agenda[0], at))]

    def listed(*row: ir.Value) -> list[ir.Stmt]:
        return [ir.Do(ir.prim(Op.APPEND, column, entry)) for column, entry in zip(agenda, row, strict=True)]

    for number, rule in enumerate(triggers):
        holds = _reading(body, rule, known := _known(body, rule, given))
        if rule.listeners:
            card, owner = for_each(
                body, each(rule.listeners.this, body.unit.folded.folder.value(rule.listeners.owner, known))
            )
            readings.append(ir.For(card, holds, listed(number, card, owner)))
        else:
            readings += ir.when(holds, listed(number, 0, 0))
        own = [ir.item(column, at) for column in agenda[1:] if rule.listeners]
        runs += ir.when(ir.prim(Op.EQUAL, due, number), _run(body, rule, given, known, *own))
    return [*readings, ir.For(at, ir.prim(Op.RANGE, 0, ir.prim(Op.LENGTH, agenda[0]), 1), runs)]


def _known(body: Body, rule: Trigger, given: Given) -> Known:
    return {param: _stand_in(body, param, given[param.name], rule) for param in rule.params}


def _reading(body: Body, rule: Trigger, known: Known) -> ir.Expr:
    test = body.unit.folded.listening(rule, known)
    with body.at(test.span, rule):
        return value(body, test)


def _run(body: Body, rule: Trigger, given: Given, known: Known, *own: ir.Expr) -> list[ir.Stmt]:
    folded, args = body.unit.folded, [given[param.name] for param in rule.params]
    with body.at(rule.span, rule):
        if folded.is_inlined(rule):
            return [*body.trace(args), *effect(body, folded.folder.effect(rule.body, known))]
        return body.run(rule, ir.call(Routine(Job.PROCEDURE, rule), S, *args, *own))


def _stand_in(body: Body, param: Local, arg: ir.Expr, rule: Trigger) -> Const | Name:
    if isinstance(arg, ir.Int):
        return Const(param.type, rule.span, arg.value)
    local = Local(param.name, param.type)
    body.values[local] = arg
    return name_of(local, rule.span)


def moment_function(unit: Unit, moment: Moment) -> ir.Function:
    """It takes an event's parameters, or the zone that the moment is about."""
    body = Body(unit)
    if moment.kind in ("enter", "runs-out"):
        zone, owner = body.fresh(), body.fresh()
        whose = ir.Assign(owner, ir.item(ir.Table(unit.layout.owners), zone))
        return ir.Function([S, zone], [whose, *happen(body, moment, {"zone": zone, "player": owner})])
    if moment == CARDS_MOVED:
        return _card_by_card(body)
    params = unit.model.events[moment.name].params if moment.kind == "event" else ()
    given = {param.name: body.fresh(param.type) for param in params}
    return ir.Function([S, *given.values()], happen(body, moment, given))


def _card_by_card(body: Body) -> ir.Function:
    """It takes what `routes.leave_zones` gives."""
    unit, moved, at, one = body.unit, body.fresh(), body.fresh(), list[ir.Stmt]()
    columns, (card, source, target) = (
        [body.fresh(CARDS), body.fresh(), body.fresh()],
        map(body.fresh, (CARD, ZONE, ZONE)),
    )
    one += (ir.Assign(var, ir.item(column, at)) for var, column in zip((card, source, target), columns, strict=True))
    for moment in unit.model.card_moments:
        ends, owner = [source] if moment.kind == "leaves" else [target, source], body.fresh()
        pairs = zip(ends, moment.name.split(" from "), strict=False)
        fits = (
            ir.prim(Op.EQUAL, ir.item(ir.Table(unit.layout.names), end), unit.layout.first[name]) for end, name in pairs
        )
        with body.at((first := unit.folded.waiting[moment][0]).span, first):
            run = [*body.charge(unit.costs.of_moment(moment), always=True)]
        run.append(ir.Assign(owner, ir.item(ir.Table(unit.layout.owners), ends[0])))
        one += ir.when(ir.all_of(fits), run + happen(body, moment, {"card": card, "zone": ends[0], "player": owner}))
    start = [ir.Assign(column, ir.item(moved, number)) for number, column in enumerate(columns)]
    return ir.Function([S, moved], [*start, ir.For(at, ir.prim(Op.RANGE, 0, ir.prim(Op.LENGTH, columns[0]), 1), one)])
