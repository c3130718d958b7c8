"""A whole lowered game: each of its routines on demand, and the table `s[RULES]` where the library finds them."""

from collections.abc import Callable
from typing import Any, assert_never

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import Diagnostic, RuleError
from cardrules_dsl.model import Moment, Move, Rule
from cardrules_dsl.tree import NOBODY, NUMBER, Can, Expr, Local, VariableAt, name_of, walk

from ..runtime import state
from ..runtime.sight import all_seers
from . import ir, moves, offers, triggers, turns
from .ir import S
from .layout import stride
from .moves import routine_if
from .readings import readings
from .resuming import Resumable
from .unit import Body, Job, Routine, Unit
from .values import stored, value

Evaluate = Callable[[Expr, Rule], Any]
_JUDGING = (Job.CAN, Job.WORTH, Job.CHANCE, Job.TESTS, Job.CAN_ANSWER)
_RESET = (state.TURN, state.BEGUN, state.PENDING, state.NEXT, state.PREVIOUS, state.CLOCKWISE, state.PHASE)
_RESET_TOO = (state.QUESTION, state.WAITING, state.ANSWERS, state.QUEUE, state.WINNERS, state.LEADERS, state.SEERS)


def definition(unit: Unit, routine: Routine) -> ir.Function:
    job, stopped = routine.job, routine.subject if isinstance(routine.subject, Routine) else routine
    if stopped in unit.resumable:
        forms = Resumable(_definition(unit, stopped), unit.resumable[stopped])
        return forms.resuming() if job is Job.RESUME else forms.stopping()
    is_figure = job is Job.TERM and not unit.folded.terms[str(routine.subject)].type.item
    return _definition(unit, routine)._replace(leaves_nothing=is_figure or job in _JUDGING)


def _definition(unit: Unit, routine: Routine) -> ir.Function:
    job = routine.job
    subject: Any = routine.subject
    match job:
        case Job.VALUE:
            node, rule, params = subject
            return _expression(Body(unit, rule), unit.folded.value(node), params, stored)
        case Job.TERM:
            term = unit.folded.folder.meanings[subject]
            return _expression(Body(unit, term), unit.folded.terms[subject], term.params, value)
        case Job.PROCEDURE | Job.QUIET_PROCEDURE:
            return triggers.procedure(unit, subject, job is Job.QUIET_PROCEDURE)
        case Job.MOMENT:
            return triggers.moment_function(unit, subject)
        case Job.ACTIVE:
            return turns.active(unit)
        case Job.PLAY:
            return moves.play(unit, subject)
        case Job.RUN:
            return moves.run(unit, subject)
        case Job.CAN | Job.MAY:
            return offers.can(unit, subject, job)
        case Job.WORTH | Job.CHANCE:
            return moves.advice(unit, subject, job)
        case Job.TESTS:
            return moves.tests(unit, *subject)
        case Job.IS_ASKED | Job.SOURCE | Job.COUNT:
            return moves.part_of_choice(unit, subject[0], subject[1], job)
        case Job.CAN_ANSWER:
            return offers.can_answer(unit, subject)
        case Job.SET_UP:
            return turns.set_up(unit)
        case Job.CHANGE_TURN:
            return turns.change_turn(unit)
        case Job.FIND_OFFERS:
            return offers.find_offers(unit)
        case Job.RESUME:
            raise AssertionError("It is made from the routine that it resumes.")
    assert_never(job)


def _expression(
    body: Body, node: Expr, params: tuple[Local, ...], lower: Callable[[Body, Expr], ir.Expr]
) -> ir.Function:
    names = [body.declare(param) for param in params]
    with body.at(node.span):
        return ir.Function([S, *names], [*body.charge(body.unit.costs.of(node)), ir.Return(lower(body, node))])


def rules_table(unit: Unit, evaluate: Evaluate, is_whole: bool) -> ir.Table:
    """`evaluate` works out what is known before play. A whole table has what the rules themselves never call, too."""
    model, layout, folded = unit.model, unit.layout, unit.folded
    nodes, made = [node for sentence in model.sentences() for node in walk(sentence)], folded.made
    searched = made | {node.move for node in nodes if isinstance(node, Can) and node.args[1:]}
    searched |= {move.name for move in folded.moves if move.implicit or not unit.choices(move).is_listed}
    ends = Moment("ends", "round")
    table = {
        state.PLAYERS: unit.players,
        state.DECK: tuple(range(1, len(unit.deck) + 1)),
        state.IDS: tuple(unit.deck.tables["id"]),
        state.BLANK: _blank_state(unit, evaluate),
        state.ROUND_SLOTS: (*_RESET, *_RESET_TOO, *layout.lasting("round", "turn", "zone")),
        state.ROUND_ZONES: tuple(slot for slot, spot in layout.zones.items() if spot.place.lasts != "match"),
        state.MATCH_ZONES: tuple(slot for slot, spot in layout.zones.items() if spot.place.lasts == "match"),
        state.ZONES: tuple(layout.zones),
        state.TEAM_ZONES: tuple(
            (slot, owner, stride(place)) for slot, (place, owner, _) in layout.zones.items() if place.owner == "team"
        ),
        state.HOMES: tuple(
            (slot, tuple(card for card in unit.deck.fronts if unit.deck.owners[card] == owner))
            for owner, slot in layout.homes.items()
        ),
        state.OTHER_FACES: tuple(unit.deck.other) if model.other_faces else (),
        state.RESUMES: (0, *(ir.Ref(Routine(Job.RESUME, routine)) for routine in unit.resumable)),
        state.SIGHTS: layout.sights,
        state.MARKS: tuple(layout.marks.values()),
        state.MARK_DEPTHS: tuple(mark.type.depth for mark in layout.marks),
        state.MOVES: tuple(
            _move(unit, move, is_whole or move.name in searched, is_whole or move.name in made) for move in folded.moves
        ),
        state.PLAYS: tuple(ir.Ref(Routine(Job.PLAY, move)) for move in folded.moves),
        state.QUESTIONS: (((), 0, 0, 0, 0), *(_question(unit, number) for number in range(len(folded.questions)))),
        state.HAS_STUBS: bool(model.compulsions) or not all(unit.choices(move).is_listed for move in folded.moves),
        state.HELD_MOVES: tuple(number for number, move in enumerate(folded.moves) if move.hold),
        state.SET_UP: ir.Ref(Routine(Job.SET_UP)),
        state.SCORE_ROUND: ir.Ref(Routine(Job.MOMENT, ends)),
        state.CHANGE_TURN: ir.Ref(Routine(Job.CHANGE_TURN)),
        state.FIND_OFFERS: ir.Ref(Routine(Job.FIND_OFFERS)),
        state.STANDING: _standing(unit),
        state.SCORES: layout.first["score"],
        state.READINGS: tuple(ir.Ref(each.routine) for each in readings(model)),
    }
    return ir.Table(tuple(table[index] for index in range(len(table))))


def _standing(unit: Unit) -> ir.Ref:
    model, rule = unit.model, Rule(name="standing", path="standing", span=unit.model.span)
    node = model.standing or VariableAt(NUMBER, model.span, "score", name_of(model.player, model.span))
    return ir.Ref(Routine(Job.VALUE, (node, rule, (model.player,))))


def _move(unit: Unit, move: Move, is_searched: bool, is_made: bool) -> tuple[Any, ...]:
    hints, shape = [hint for hint in unit.model.hints if hint.move == move.name], unit.choices(move)
    choices = (
        (
            routine_if(Job.IS_ASKED, (move, at), choice.asked_if),
            routine_if(Job.SOURCE, (move, at), True),
            routine_if(Job.COUNT, (move, at), choice.count),
            shape.manners[at],
            bool(choice.local.type.item),
            choice.local.type.blank,
            choice.local in shape.read,
            choice.local in shape.weighed,
        )
        for at, choice in enumerate(move.choices)
    )
    return (
        unit.site(move, move.span),
        routine_if(Job.WORTH, move, any(hint.worth for hint in hints)),
        routine_if(Job.CHANCE, move, any(hint.chance for hint in hints)),
        routine_if(Job.RUN, move, is_made),
        tuple(ir.Ref(Routine(Job.TESTS, (move, count))) for count in range(len(move.params))) if is_searched else (),
        tuple(choices) if is_searched else (),
        max(1, round(1000 * move.hold)) if move.hold else 0,
        routine_if(Job.VALUE, (move.hold_while, move, (move.player,)), move.hold_while),
        any(unit.model.questions[name].secret for name in move.questions),
    )


def _question(unit: Unit, at: int) -> tuple[Any, ...]:
    question = unit.folded.questions[at]
    settled = Moment("settled", question.name)
    return (
        tuple(unit.layout.parameters[param] for param in question.params),
        routine_if(Job.CAN_ANSWER, question, question.if_able),
        routine_if(Job.MOMENT, settled, at < len(unit.model.questions) and settled in unit.folded.waiting),
        question.silence is not None,
        question.implicit,
    )


def _leaders(unit: Unit, evaluate: Evaluate) -> tuple[int, ...]:
    model = unit.model
    teams = evaluate(model.teams, model.teams_rule) if model.teams and model.teams_rule else unit.players
    if model.teams and teams < 1:
        raise RuleError([Diagnostic("out-of-range", f"There cannot be {teams} teams.", model.teams.span, rule="teams")])
    return (*(seat % teams for seat in range(unit.players)), NOBODY)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


def _blank_state(unit: Unit, evaluate: Evaluate) -> tuple[Any, ...]:
    model, layout, players = unit.model, unit.layout, unit.players
    s: list[Any] = [0] * layout.size
    for slot in (state.NOWHERE, state.RIGGED, state.WAITING, state.ANSWERS, state.QUEUE, state.WINNERS):
        s[slot] = ()
    s[state.FIXED] = s[state.FRAMES] = s[state.UNWOUND] = ()
    onward, back = ((*((seat + by) % players for seat in range(players)), NOBODY) for by in (1, -1))
    s[state.NEXT], s[state.PREVIOUS] = (onward, back) if model.clockwise else (back, onward)
    s[state.CLOCKWISE], s[state.BEGUN], s[state.PENDING] = model.clockwise, NOBODY, state.GIVEN
    s[state.FUEL], s[state.FACING], s[state.LEADERS] = limits.WORK_PER_MOVE, layout.facing, _leaders(unit, evaluate)
    s[state.SEERS] = tuple(all_seers(layout.sights, s[state.LEADERS]))
    for param, slot in layout.parameters.items():
        s[slot] = param.type.blank
    for zone in model.zones.values():
        for slot in layout.all_slots(zone):
            s[slot] = ()
    for variable in model.variables.values():
        start = _frozen(evaluate(variable.start, variable)) if variable.start else variable.type.blank
        for slot in layout.all_slots(variable):
            s[slot] = variable.type.blank
        for slot in layout.slots(variable):
            s[slot] = start
    for seat, name in enumerate(unit.deck.taken):
        s[layout.first["deck"] + seat] = model.values["deck"].index(name) + 1
    return tuple(s)
