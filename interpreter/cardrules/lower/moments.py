"""Setting off the rules that wait for a moment, and asking whether the moment allows a move."""

from collections.abc import Callable, Sequence

from cardrules_dsl.model import Moment, Move
from cardrules_dsl.tree import Expr

from ..runtime import routes
from ..runtime.state import PHASE, QUESTION
from . import ir
from .folded import CARDS_MOVED
from .ir import Op, S
from .unit import Body, Job, Routine, Unit


def set_off(body: Body, moment: Moment, args: Callable[[], Sequence[ir.Expr]]) -> list[ir.Stmt]:
    given = args()
    if body.quiet or moment not in body.unit.folded.waiting:
        return []
    return [ir.do(Routine(Job.MOMENT, moment), S, *given), *body.unless_stopped(moment)]


def zone_triggers(body: Body, kind: str, zones: Expr, slot: ir.Expr) -> tuple[ir.Expr, list[Moment]]:
    """The function for this moment of the zone in `slot`, or 0; and the moments that it may be for."""
    unit, names = body.unit, body.unit.folded.zone_names(zones)
    moments = [Moment(kind, name) for name in names if Moment(kind, name) in unit.folded.waiting and not body.quiet]
    functions = {moment.name: ir.Ref(Routine(Job.MOMENT, moment)) for moment in moments}
    if not moments or len(names) == 1:
        return functions.get(names[0], ir.Int(0)), moments
    spots = (unit.layout.zones.get(slot) for slot in range(unit.layout.places_end))
    return ir.item(ir.Table(tuple(functions.get(spot.place.name, 0) if spot else 0 for spot in spots)), slot), moments


def cards_enter(body: Body, zones: Expr, slot: ir.Expr) -> list[ir.Stmt]:
    function, moments = zone_triggers(body, "enter", zones, slot)
    run = [ir.Do(ir.Call(function, (S, slot))), *body.unless_stopped(*moments)]
    return run if isinstance(function, ir.Ref) else ir.when(function, run)


def cards_leave(body: Body, mark: ir.Expr) -> list[ir.Stmt]:
    """For the cards that have moved since the log stood at `mark`."""
    if not body.unit.follows_cards:
        return []
    layout = body.unit.layout
    marks = ir.Table(tuple(first for each, first in layout.marks.items() if each.lasts == "zone" or each.changes))
    moved = ir.call(routes.leave_zones, S, mark, ir.Table(layout.names), marks)
    return set_off(body, CARDS_MOVED, lambda: [moved]) or [ir.Do(moved)]


def is_among(slot: int, numbers: Sequence[int]) -> ir.Expr:
    return ir.any_of(ir.prim(Op.EQUAL, ir.slot(slot), number) for number in numbers)


def in_phase(unit: Unit, move: Move) -> ir.Expr:
    numbers = [unit.model.values["phase"].index(name) + 1 for name in move.phases]
    return is_among(PHASE, numbers) if numbers else ir.Int(True)


def is_open(unit: Unit, move: Move) -> ir.Expr:
    """Whether the phase and the open question allow the move, for anyone."""
    folded, asked = unit.folded, ir.expr(True)
    if move.questions:
        asked = is_among(QUESTION, [folded.question_number(unit.model.questions[name]) for name in move.questions])
    elif folded.questions and not move.any_time:
        asked = ir.negation(ir.slot(QUESTION))
    return ir.all_of([asked, in_phase(unit, move)])
