"""Lowers effects, and the moments that they bring about. Every `Action` has its one case here.

When a moment comes, the `if` of every trigger that waits for it is read. Then those that held run in order.
Scoring rules and endings come after the triggers, and each is read only when its own turn comes.
"""

from collections.abc import Mapping
from typing import assert_never

from cardrules_dsl.fold import Known
from cardrules_dsl.model import Listeners, Moment, Procedure, Trigger
from cardrules_dsl.operations import Action
from cardrules_dsl.tree import (
    CARD,
    CARDS,
    ZONE,
    Announce,
    Ask,
    Block,
    Branch,
    Broken,
    Choose,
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
    Selection,
    Step,
    Text,
    While,
    each,
    name_of,
)

from ..runtime import choices, entries, faces, faults, flow, host, lists, questions, seats, sight, state, waiting, zones
from . import ir, laying, storing
from .cost import COUNTED
from .folded import CARDS_MOVED
from .ir import Op, S
from .moments import in_phase, set_off
from .patterns import zones_drawn_on
from .unit import Body, Job, Routine, Unit
from .values import for_each, lying, stored, swept, value

_TRIGGER_COST = 30
_MAY_BE_BLANK = ("card", "player", "zone", "value")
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
            asking = ir.do(
                waiting.wait if node.waits else questions.ask, S, number, swept(body, node.args[0]), values, body.site
            )
            return _and_pause(body, asking) if node.waits else [asking]
        case Choose():
            return _choose(body, node)
        case Make():
            return _make(body, node)
        case Do(reason=Text() as reason):
            gaps = ir.fixed(*(stored(body, gap) for gap in reason.gaps))
            return [body.log(entries.REASON, gaps, text=reason), *_do(body, node)]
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


def _and_pause(body: Body, asking: ir.Stmt) -> list[ir.Stmt]:
    if body.quiet:
        return [ir.do(host.trap, faults.CANNOT_WAIT, body.site)]
    return [*body.charge(_TRIGGER_COST, always=True), asking, body.pause()]


def _choose(body: Body, node: Choose) -> list[ir.Stmt]:
    folded, statements = body.unit.folded, list[ir.Stmt]()
    seat, gaps = body.pinned(value(body, node.chooser), statements), node.asks.gaps if node.asks else ()
    values, doubts = [body.pinned(stored(body, gap), statements) for gap in gaps], [ir.expr(node.optional)]
    for branch in node.branches:
        if branch.selection:
            offered = _offered(body, branch.selection, len(node.branches) == 1 and not node.optional, statements)
            values += offered
            if branch.secret and CARD in (branch.selection.local.type, branch.selection.local.type.item):
                statements.append(_show_options(body, branch, offered[0], seat))
                # That the cards are all alike is a secret too.
                doubts.append(ir.prim(Op.MORE, ir.prim(Op.LENGTH, offered[0]), (*offered, ir.Int(1))[1]))
    asking = ir.Either(ir.any_of(doubts), ir.Int(waiting.IF_ANY), ir.Int(waiting.ONLY_IF_SEVERAL))
    question, moves = folded.model.questions[node.name], [folded.numbers[branch.move] for branch in node.branches]
    given = folded.question_number(question), seat, ir.fixed(*values, node.optional), ir.fixed(*moves)
    statements += _and_pause(
        body, ir.do(waiting.choose, S, *given, waiting.ALWAYS if node.always_asks else asking, body.site)
    )
    chosen, taken = ir.slot(state.CHOSEN), body.fresh()
    statements.append(ir.Assign(taken, ir.item(chosen, 0)))
    for branch, move in zip(node.branches, moves, strict=True):
        if branch.selection:
            local = branch.selection.local
            blank = ir.EMPTY if local.type.item else ir.Int(local.type.blank)
            statements.append(
                ir.Assign(body.declare(local), ir.Either(ir.prim(Op.EQUAL, taken, move), ir.item(chosen, 2), blank))
            )
    statements.append(ir.assign(chosen, 0))
    for branch, move in zip(node.branches, moves, strict=True):
        statements += ir.when(ir.prim(Op.EQUAL, taken, move), effect(body, branch.body))
    return statements


def _offered(body: Body, selection: Selection, is_owed: bool, statements: list[ir.Stmt]) -> list[ir.Expr]:
    """The options, without nothing and nobody, then the fewest and the most. Who owes more than there are gives all."""
    kind, item = selection.source.type.item, body.fresh()
    options = swept(body, selection.source)
    is_something = ir.prim(Op.UNEQUAL, item, kind.blank) if kind and kind.kind in _MAY_BE_BLANK else None
    options = body.pinned(ir.Listing(item, options, item, is_something), statements)
    bounds = [stored(body, bound) for bound in selection.bounds or ()]
    if bounds and is_owed:
        bounds[0] = ir.prim(Op.MIN, bounds[0], ir.prim(Op.LENGTH, options))
    return [options, *(body.pinned(bound, statements) for bound in bounds)]


def _show_options(body: Body, branch: Branch, options: ir.Expr, seat: ir.Expr) -> ir.Stmt:
    folded = body.unit.folded
    choice = folded.model.moves[branch.move].choices[0]
    cards = options if choice.source.type == CARDS else ir.call(lists.gather, S, options, body.site)
    from_zones = zones_drawn_on(folded.value(choice.drawn_from or choice.source), folded.terms) > 0
    return ir.do(zones.show_unseen, S, cards, seat, from_zones, body.site)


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
        case Action.INSERT:
            return laying.insert(body, node)
        case Action.FLIP:
            return [ir.do(faces.flip, S, value(body, args[0]), site)]
        case Action.ROLL:
            return storing.roll(body, args[0])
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
            cards = body.counted(lying(body, args[0]), args[0], COUNTED)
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
    own = [*map(body.declare, rule.listeners[1:3])] if isinstance(rule, Trigger) and rule.listeners else []
    if isinstance(rule, Trigger):
        cost += _TRIGGER_COST + max(map(unit.costs.of_moment, rule.moments))
    charge = body.charge(cost + 1, always=isinstance(rule, Trigger) or rule in unit.model.setup)
    return ir.Function([S, *params, *own], [*charge, *body.trace(params), *effect(body, effects)])


def happen(body: Body, moment: Moment, given: Given) -> list[ir.Stmt]:
    """The moment's code, in line. What is given is cheap to read, and does not change."""
    folded = body.unit.folded
    readings: list[ir.Stmt] = []
    runs: list[ir.Stmt] = []
    for rule in () if body.quiet else folded.waiting.get(moment, ()):
        args = [given[param.name] for param in rule.params]
        known = {param: _stand_in(body, param, arg, rule) for param, arg in zip(rule.params, args, strict=True)}
        if rule.listeners:
            runs += _for_listeners(body, rule, rule.listeners, args, known, readings)
            continue
        test = folded.listening(rule, known)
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


def _for_listeners(
    body: Body, rule: Trigger, listeners: Listeners, args: list[ir.Expr], known: Known, readings: list[ir.Stmt]
) -> list[ir.Stmt]:
    """Which cards act, and for whom, is read with the other triggers' conditions."""
    folded, cards, at = body.unit.folded, body.fresh(CARDS), body.fresh()
    with body.at(rule.span, rule):
        readings.append(ir.Assign(cards, value(body, folded.listening(rule, known))))
        card, owner = for_each(body, each(listeners.this, folded.folder.value(listeners.owner, known)))
        owners = body.pinned(ir.Listing(card, cards, owner), readings)
        run = body.run(rule, ir.call(Routine(Job.PROCEDURE, rule), S, *args, ir.item(cards, at), ir.item(owners, at)))
    return [ir.For(at, ir.prim(Op.RANGE, 0, ir.prim(Op.LENGTH, cards), 1), run)]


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
