"""Lowers the making of a move, its hints, and the parts from which `runtime/choices.py` searches its choices."""

from cardrules_dsl.model import Moment, Move, Question
from cardrules_dsl.tree import NUMBER, Expr

from ..runtime import bots, entries, faults, questions, routes
from ..runtime.state import DOUBT, LOG, QUESTION, WAITING
from . import ir
from .cost import OFFER
from .effects import effect
from .ir import Op, S
from .moments import is_among
from .triggers import happen
from .unit import Body, Job, Routine, Unit
from .values import bounded, stored, value

ACTION, CHOSEN = ir.Var("action"), ir.Var("chosen")
_MOST_NESTED = 12


def compulsions(unit: Unit, move: Move) -> list[Question]:
    return [question for (name, _), question in unit.model.compulsions.items() if name == move.name]


def _unpacked(body: Body, move: Move, values: ir.Var, first: int, count: int) -> list[ir.Stmt]:
    choices = enumerate(move.choices[:count], first)
    return [
        ir.Assign(body.declare(choice.local), ir.item(values, at, is_steady=values is ACTION)) for at, choice in choices
    ]


def play(unit: Unit, move: Move) -> ir.Function:
    """A player makes the move, perhaps as an answer."""
    body = Body(unit, move)
    seat = body.declare(move.player)
    compelled = is_among(QUESTION, [*map(unit.folded.question_number, compulsions(unit, move))])
    if compelled != ir.Int(0):
        compelled = ir.all_of([compelled, ir.prim(Op.CONTAINS, ir.slot(WAITING), seat)])
    answering = [body.log(entries.MOVE, seat, ACTION, ir.slot(QUESTION)), ir.do(questions.answer, S, seat, ACTION)]
    logged = ir.when(
        ir.Int(True) if move.questions else compelled, answering, [body.log(entries.MOVE, seat, ACTION, 0)]
    )
    return ir.Function([S, seat, ACTION], [*logged, *_run(body, move, always=False)])


def run(unit: Unit, move: Move) -> ir.Function:
    """A rule makes it."""
    body = Body(unit, move)
    return ir.Function([S, body.declare(move.player), ACTION], _run(body, move, always=True))


def _run(body: Body, move: Move, always: bool) -> list[ir.Stmt]:
    unit, statements = body.unit, _unpacked(body, move, ACTION, 2, len(move.choices))
    effects, before, after = unit.folded.body(move), Moment("before", move.name), Moment("after", move.name)
    given = {param.name: body.read(param) for param in move.params}
    statements += body.charge(unit.costs.of(effects) + sum(map(unit.costs.of_moment, (before, after))), always)
    statements += body.trace(given.values())
    given["move"] = ir.Int(unit.folded.numbers[move.name] + 1)
    triggers = happen(body, before, given)
    if triggers and move.tells_moved:
        newest = body.pinned(ir.slot(LOG), statements)
        triggers += ir.when(ir.prim(Op.IS, ir.slot(LOG), newest), [], [body.log(entries.BODY)])
    statements, own = statements + triggers, effect(body, effects)
    if move.secret and move not in unit.folded.pausing and any(param.type == NUMBER for param in move.params):
        own.append(ir.do(routes.hide_detours, S, body.pinned(ir.slot(LOG), statements), given["player"]))
    return [*statements, *own, *happen(body, after, given)]


def advice(unit: Unit, move: Move, job: Job) -> ir.Function:
    """The worths of the hints add up, and the last chance counts."""
    body, total = Body(unit, move), ir.Var("total")
    seat, statements = body.declare(move.player), _unpacked(body, move, ACTION, 2, len(move.choices))
    statements.append(ir.assign(total, 0 if job is Job.WORTH else bots.NO_CHANCE))
    for hint in unit.model.hints:
        if hint.move == move.name and (part := hint.worth if job is Job.WORTH else hint.chance):
            parts = [unit.folded.value(node) for node in (part, hint.applies) if node]
            with body.at(hint.span, hint):
                number = ir.plus(total if job is Job.WORTH else 0, bounded(body, parts[0]))
                statements += body.charge(sum(map(unit.costs.of, parts)))
                statements += ir.when(ir.all_of(value(body, test) for test in parts[1:]), [ir.Assign(total, number)])
    return ir.Function([S, seat, ACTION], [*statements, ir.Return(total)])


def if_all(body: Body, tests: list[tuple[ir.Expr, ir.Var | None]], passing: list[ir.Stmt]) -> list[ir.Stmt]:
    """Runs `passing` if each condition passes. One that may fault comes with the variable for its verdict."""
    if len(tests) > _MOST_NESTED:  # each card of a long list may bring one
        holds = body.fresh()
        one_by_one = (
            ir.If(holds, [ir.assign(holds, 0), *if_all(body, [each], [ir.assign(holds, 1)])]) for each in tests
        )
        return [ir.assign(holds, 1), *one_by_one, ir.If(holds, passing)]
    for test, verdict in reversed(tests):
        passing = _judged(body, test, verdict, passing) if verdict else ir.when(test, passing)
    return passing


def _judged(body: Body, test: ir.Expr, verdict: ir.Var, passing: list[ir.Stmt]) -> list[ir.Stmt]:
    """Runs `passing` if the condition holds or faults. `verdict` is then the fault, or else less than one."""
    outer, holds, doubt = body.fresh(), body.fresh(), ir.slot(DOUBT)
    statements = [ir.Assign(outer, doubt), ir.assign(doubt, faults.LENIENT), ir.Assign(holds, test)]
    statements += [ir.Assign(verdict, doubt), ir.Assign(doubt, outer)]
    return statements + ir.when(ir.any_of([holds, ir.prim(Op.MORE, verdict, 0)]), passing)


def tests(unit: Unit, move: Move, count: int) -> ir.Function:
    """The verdict of the conditions that can be read once so many choices are made."""
    body, choices = Body(unit, move), unit.choices(move)
    seat, statements = body.declare(move.player), _unpacked(body, move, CHOSEN, 0, count)
    statements += body.charge(OFFER + sum(unit.costs.of(test) for _, test in choices.tests[count]), always=True)
    verdicts = {test: body.fresh() for _, test in choices.tests[count] if choices.is_doubtful(test)}
    doubts = [ir.If(ir.prim(Op.MORE, verdict, 0), [ir.Return(verdict)]) for verdict in verdicts.values()]
    codes = []
    for _, test in choices.tests[count]:
        with body.at(test.span):
            codes.append((value(body, test), verdicts.get(test)))
    passing = if_all(body, codes, [*doubts, ir.Return(ir.Int(faults.PASSED))])
    return ir.Function([S, seat, CHOSEN], [*statements, *passing, ir.Return(ir.Int(faults.REFUSED))])


def part_of_choice(unit: Unit, move: Move, count: int, job: Job) -> ir.Function:
    body, choice = Body(unit, move), move.choices[count]
    seat, statements = body.declare(move.player), _unpacked(body, move, CHOSEN, 0, count)
    written: dict[Job, tuple[Expr | None, ...]] = {Job.IS_ASKED: (choice.asked_if,), Job.SOURCE: (choice.source,)}
    nodes = [unit.folded.value(node) for node in written.get(job, choice.count or ()) if node]
    with body.at(choice.span):
        statements += body.charge(sum(map(unit.costs.of, nodes)), always=True)
        result = ir.fixed(*(stored(body, node) for node in nodes)) if job is Job.COUNT else value(body, nodes[0])
    return ir.Function([S, seat, CHOSEN], [*statements, ir.Return(result)])


def routine_if(job: Job, subject: object, is_needed: object) -> ir.Ref | int:
    return ir.Ref(Routine(job, subject)) if is_needed else 0
