"""Lowers effects, and the moments that they bring about. Every `Action` has its one case here.

When a moment comes, the `if` of every trigger that waits for it is read. Then those that held run in order.
Scoring rules and endings come after the triggers, and each is read only when its own turn comes.
"""

from collections.abc import Mapping
from typing import assert_never

from cardrules_dsl.model import Moment, Procedure, Trigger
from cardrules_dsl.operations import Action, Function
from cardrules_dsl.tree import (
    Announce,
    Ask,
    Block,
    Broken,
    Const,
    Do,
    Effect,
    Expr,
    ForEach,
    If,
    Let,
    Local,
    Make,
    Name,
    Repeat,
    Say,
    Step,
    While,
    name_of,
)

from ..runtime import choices, entries, flow, questions, seats, sight, state, zones
from . import ir, laying, storing
from .cost import COUNTED
from .ir import Op, S
from .moments import in_phase, set_off
from .unit import Body, Job, Routine, Unit
from .values import stored, swept, value

_TRIGGER_COST = 30
Given = Mapping[str, ir.Expr]  # the names that a moment provides


def effect(body: Body, node: Effect) -> list[ir.Stmt]:
    with body.at(node.span):
        return _effect(body, node)


def _effect(body: Body, node: Effect) -> list[ir.Stmt]:
    unit = body.unit
    match node:
        case Block():
            return [statement for line in node.effects for statement in effect(body, line)]
        case If():
            return ir.when(value(body, node.test), effect(body, node.then), effect(body, node.otherwise))
        case While():
            charge = body.charge(2 + unit.costs.of(node.test) + unit.costs.of(node.body), always=True)
            return [ir.While(value(body, node.test), [*charge, *effect(body, node.body)])]
        case Repeat():
            charge = body.charge(2 + unit.costs.of(node.body), always=True)
            rounds = ir.prim(Op.RANGE, 0, value(body, node.times), 1)
            return [ir.For(body.fresh(), rounds, [*charge, *effect(body, node.body)])]
        case ForEach():
            items = body.counted(stored(body, node.items), node.items, unit.costs.each_item(node))
            return [ir.For(body.declare(node.local), items, effect(body, node.body))]
        case Let():
            kept = stored(body, node.value)
            return [ir.Assign(body.declare(node.local), kept)]
        case Say():
            gaps = ir.fixed(*(stored(body, gap) for gap in node.text.gaps))
            return [body.log(entries.SAY, _audience(body, node.audience), gaps, text=node.text)]
        case Step():
            step, args = unit.model.steps[node.name], (stored(body, arg) for arg in node.args)
            return body.run(
                step, ir.call(Routine(Job.QUIET_PROCEDURE if body.quiet else Job.PROCEDURE, step), S, *args)
            )
        case Announce():
            return set_off(body, Moment("event", node.name), lambda: [stored(body, arg) for arg in node.args])
        case Ask():
            number, values = unit.folded.question_number(unit.model.questions[node.name]), _values(body, node)
            return [ir.do(questions.ask, S, number, swept(body, node.args[0]), values, body.site)]
        case Make():
            return _make(body, node)
        case Do():
            return _do(body, node)
        case Broken():
            raise AssertionError("A model with faults is never played.")
    assert_never(node)


def _values(body: Body, node: Ask | Make) -> ir.Expr:
    return ir.fixed(*(stored(body, arg) for arg in node.args[1:]))


def _audience(body: Body, players: Expr) -> ir.Expr:
    if isinstance(players, Const) and isinstance(players.value, tuple):
        return ir.Int(sight.audience(players.value, body.unit.players))
    return ir.call(sight.audience, swept(body, players), body.unit.players)


def _make(body: Body, node: Make) -> list[ir.Stmt]:
    """Whose turn it is and what is asked do not matter, but the phase does."""
    folded, statements = body.unit.folded, list[ir.Stmt]()
    move, question = folded.model.moves[node.name], folded.model.compulsions.get((node.name, len(node.args) - 1))
    seat, asking = body.pinned(value(body, node.args[0]), statements), question and folded.question_number(question)
    call = ir.call(choices.make, S, folded.numbers[node.name], seat, _values(body, node), asking or 0, body.site)
    may = ir.all_of([ir.prim(Op.AT_LEAST, seat, 0), in_phase(body.unit, move)])
    return statements + ir.when(may, [*body.charge(_TRIGGER_COST, always=True), *body.run(move, call)])


def _do(body: Body, node: Do) -> list[ir.Stmt]:
    args, site = node.args, body.site
    match node.action:
        case Action.MOVE:
            return laying.move(body, node)
        case Action.TAKE:
            return laying.take(body, node)
        case Action.DEAL | Action.DEAL_ALL:
            return laying.deal(body, node)
        case Action.SWAP | Action.ROTATE:
            return laying.exchange(body, node)
        case Action.SHUFFLE:
            statements: list[ir.Stmt] = []
            zone = storing.pinned_zone(body, args[0], statements)
            return [*statements, ir.do(zones.shuffle, S, zone, site)]
        case Action.CUT_HIGH | Action.CUT_LOW:
            return storing.cut(body, node)
        case Action.TURN_UP | Action.TURN_DOWN:
            cards = body.counted(value(body, args[0]), args[0], COUNTED)
            return [ir.do(zones.turn_cards, S, cards, node.action is Action.TURN_UP, site)]
        case Action.SHOW:
            cards, audience = value(body, args[0]), _audience(body, args[1])
            return [ir.do(zones.show, S, cards, audience, laying.likely_zone(body, args[0]), site)]
        case Action.SET | Action.ADD | Action.SUBTRACT | Action.REMOVE:
            return storing.change(body, node)
        case Action.GIVE_TURN:
            statements = []
            seat = storing.somebody(body, args[0], statements)
            return [*statements, ir.assign(ir.slot(state.TURN), seat), ir.assign(ir.slot(state.PENDING), state.GIVEN)]
        case Action.END_TURN:
            return [ir.assign(ir.slot(state.PENDING), state.ENDED)]
        case Action.REVERSE:
            return [ir.do(seats.reverse, S, site)]
        case Action.TEAM_UP:
            return [ir.do(seats.team_up, S, swept(body, args[0]), site)]
        case Action.BEGIN:
            assert isinstance(args[0], Const) and isinstance(args[0].value, int)
            return begin_phase(body, args[0].value)
        case Action.END_ROUND | Action.END_GAME:
            how = state.ROUND_OVER if node.action is Action.END_ROUND else state.GAME_OVER
            return [ir.do(flow.stop, S, how, swept(body, args[0]), site), ir.Return(ir.Int(0))]
    assert_never(node.action)


def begin_phase(body: Body, phase: int) -> list[ir.Stmt]:
    moment = Moment("phase", body.unit.model.values["phase"][phase - 1])
    return [ir.assign(ir.slot(state.PHASE), phase), *set_off(body, moment, list)]


def procedure(unit: Unit, rule: Procedure | Trigger, quiet: bool) -> ir.Function:
    """Every endless chain passes through a trigger or the set-up, so those always count their work."""
    body, effects = Body(unit, rule, quiet), unit.folded.body(rule)
    params, cost = [body.declare(param) for param in rule.params], unit.costs.of(effects)
    if isinstance(rule, Trigger):
        cost += _TRIGGER_COST + max(map(unit.costs.of_moment, rule.moments))
    charge = body.charge(cost + 1, always=isinstance(rule, Trigger) or rule in unit.model.setup)
    return ir.Function([S, *params], [*charge, *body.trace(params), *effect(body, effects)])


def happen(body: Body, moment: Moment, given: Given) -> list[ir.Stmt]:
    """The moment's code, in line. What is given is cheap to read, and does not change."""
    folded = body.unit.folded
    readings: list[ir.Stmt] = []
    runs: list[ir.Stmt] = []
    for rule in () if body.quiet else folded.waiting.get(moment, ()):
        args = [given[param.name] for param in rule.params]
        known = {param: _stand_in(body, param, arg, rule) for param, arg in zip(rule.params, args, strict=True)}
        test = folded.joined(Function.AND, rule.conditions, known)
        with body.at(rule.span, rule):
            if folded.is_inlined(rule):
                run = [*body.trace(args), *effect(body, folded.folder.effect(rule.body, known))]
            else:
                run = body.run(rule, ir.call(Routine(Job.PROCEDURE, rule), S, *args))
        with body.at(test.span, rule):
            holds = value(body, test)
        if runs and rule.path.startswith(("triggers.", "cards.")):
            holds = body.pinned(holds, readings)
        runs += ir.when(holds, run)
    return readings + runs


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
    names = [param.name for param in unit.model.events[moment.name].params] if moment.kind == "event" else []
    given = {name: body.fresh() for name in names}
    return ir.Function([S, *given.values()], happen(body, moment, given))
