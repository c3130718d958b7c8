"""Lowers effects. Every `Action` has its one case here."""

from typing import assert_never

from cardrules_dsl.model import Moment
from cardrules_dsl.operations import Action
from cardrules_dsl.tree import (
    CARD,
    CARDS,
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
    Make,
    Repeat,
    Say,
    Selection,
    Step,
    Text,
    While,
)

from ..runtime import choices, entries, faces, faults, flow, host, lists, questions, seats, sight, state, waiting, zones
from . import ir, laying, storing
from .cost import COUNTED
from .ir import Op, S
from .moments import in_phase, set_off
from .patterns import zones_drawn_on
from .unit import Body, Job, Routine
from .values import lying, stored, swept, value

TRIGGER_COST = 30
_MAY_BE_BLANK = ("card", "player", "zone", "value")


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
    return [*body.charge(TRIGGER_COST, always=True), asking, body.pause()]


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
    return statements + ir.when(may, [*body.charge(TRIGGER_COST, always=True), *body.run(move, call)])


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
