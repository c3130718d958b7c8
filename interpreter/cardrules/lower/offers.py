"""Lowers the search for the legal moves of a position."""

from collections import Counter
from collections.abc import Callable, Mapping

from cardrules_dsl.model import Move, Question
from cardrules_dsl.operations import Function
from cardrules_dsl.tree import FLAG, Can, Const, Expr, Local, Name, name_of, walk, with_parts, zone_in

from ..runtime import choices, faults, host, twins
from ..runtime.state import QUESTION, STUB, TURN, WAITING
from . import ir
from .choices import unasked
from .cost import uncounted
from .ir import Op, S
from .moments import in_phase, is_open
from .moves import compulsions, if_all
from .patterns import hoist, picked_from
from .texts import word_number, word_numbers
from .unit import Body, Job, Routine, Unit
from .values import value

_DISCOUNT = 10  # this search runs just once for each move, so it may be larger before it is counted
MENUS, MINE, MUST, MAY, SEAT = map(ir.Var, ("menus", "mine", "must", "may", "seat"))
_SEATS_MENU = ir.Item(MENUS, SEAT, is_steady=True)
_Found = Callable[[Callable[[ir.Expr], ir.Stmt]], list[ir.Stmt]]  # what to do, given how to put the move in a menu


def _search(body: Body, move: Move, found: _Found, shared: Mapping[str, Local]) -> list[ir.Stmt]:
    """Nested loops over the choices of the move's player. `shared` holds what `player can ...` is known to be."""
    unit, shape, number = body.unit, body.unit.choices(move), body.unit.folded.numbers[move.name]
    if not shape.is_listed:
        some = ir.call(choices.completions, S, number, body.read(move.player), ir.EMPTY, 1)
        return ir.when(some, found(lambda menu: ir.Offer(menu, number, ir.Int(STUB), (), None)))
    values = [body.declare(choice.local) for choice in move.choices]
    picks = [
        body.fresh() if choice.asked_if and unasked(choice) == twins.UNASKED else var
        for choice, var in zip(move.choices, values, strict=True)
    ]
    verdicts = {test: body.fresh() for level in shape.tests for _, test in level if shape.is_doubtful(test)}
    statements: list[ir.Stmt] = [
        ir.If(ir.prim(Op.MORE, verdict, 0), [ir.do(faults.uphold, S, verdict)]) for verdict in verdicts.values()
    ]
    key, may_repeat = _key(unit, move, picks), _may_repeat(unit, move)
    statements += found(lambda menu: ir.Offer(menu, number, key, (*values,), (*picks,), may_repeat))
    costs = unit.costs.of_search(move)
    for level in reversed(range(len(shape.tests))):
        early, codes = list[ir.Stmt](), []
        for _, test in shape.tests[level]:
            lifted: list[tuple[Local, Expr]] = []
            plain = _share(test, move.player, shared)
            plain = hoist(plain, {move.params[level]}, lifted) if level else plain
            with body.at(test.span, move):
                early += [ir.Assign(body.declare(local), value(body, node)) for local, node in lifted]
                codes.append((value(body, plain), verdicts.get(test)))
        statements = if_all(body, codes, statements)
        if level:
            statements = [*early, _choose(body, move, level - 1, picks[level - 1], costs[level], statements)]
    return statements


def _choose(body: Body, move: Move, at: int, pick: ir.Var, cost: int, inner: list[ir.Stmt]) -> ir.Stmt:
    choice, fold = move.choices[at], body.unit.folded.value
    with body.at(choice.span, move):
        items = body.counted(value(body, fold(choice.source)), fold(choice.source), cost)
        if choice.asked_if:
            items = ir.Either(value(body, fold(choice.asked_if)), items, ir.fixed(unasked(choice)))
    if (var := body.read(choice.local)) != pick:
        assert isinstance(var, ir.Var)
        inner = [ir.Assign(var, ir.Either(ir.prim(Op.EQUAL, pick, twins.UNASKED), ir.Int(0), pick)), *inner]
    return ir.For(pick, items, inner)


def _key(unit: Unit, move: Move, picks: list[ir.Var]) -> ir.Expr:
    """Moves have the same key if they have the same text."""
    key = ir.expr(word_number(move.word))
    for choice, pick in zip(move.choices, picks, strict=True):
        words = word_numbers(unit, choice)
        word = pick if words is None else ir.item(ir.Table(words), pick)
        if words is not None and isinstance(key, ir.Int) and not choice.asked_if:
            key = ir.item(ir.Table(tuple(twins.with_word(key.value, each) for each in words)), pick)
            continue
        if choice.asked_if and choice.local.type.kind in ("player", "flag"):
            word = ir.Either(ir.prim(Op.EQUAL, pick, unasked(choice)), ir.Int(twins.UNASKED), word)
        key = ir.call(twins.with_word, key, word)
    return key


def _may_repeat(unit: Unit, move: Move) -> bool:
    """Whether two actions of the move, or one and another move's, could have the same text."""
    if any(other.word == move.word and other is not move for other in unit.folded.moves) or move.out_of_turn:
        return True
    for choice in move.choices:
        source = picked_from(unit.folded.value(choice.source))
        listed = source.value if isinstance(source, Const) and isinstance(source.value, tuple) else None
        is_distinct = zone_in(source) or (listed is not None and len(set(listed)) == len(listed))
        if not is_distinct or (choice.local.type.kind == "card" and unit.choices(move).has_twins):
            return True
    return sum(choice.asked_if is not None for choice in move.choices) > 1


def _share(test: Expr, player: Local, shared: Mapping[str, Local]) -> Expr:
    if isinstance(test, Can) and test.move in shared and len(test.args) == 1:
        return name_of(shared[test.move], test.span) if _is(test.args[0], player) else test
    return with_parts(test, lambda part: _share(part, player, shared)) if shared else test


def _is(node: Expr, local: Local) -> bool:
    return isinstance(node, Name) and node.local is local


def _out_of_turn(body: Body, move: Move) -> ir.Expr:
    return value(body, body.unit.folded.joined(Function.OR, move.out_of_turn))


def _may(body: Body, move: Move) -> ir.Expr:
    seat = body.read(move.player)
    tests = [ir.prim(Op.AT_LEAST, seat, 0), is_open(body.unit, move)]
    if move.questions:
        tests.append(ir.prim(Op.CONTAINS, ir.slot(WAITING), seat))
    elif not move.anyone:
        tests.append(ir.any_of([ir.prim(Op.EQUAL, seat, ir.slot(TURN)), _out_of_turn(body, move)]))
    return ir.all_of(tests)


def can(unit: Unit, move: Move, job: Job) -> ir.Function:
    body = Body(unit, move)
    seat, yes = body.declare(move.player), [ir.Return(ir.Int(True))]
    search = _search(body, move, lambda _: [*yes], {}) if job is Job.CAN else yes
    statements = [*body.charge(unit.costs.of_can(move)), *ir.when(_may(body, move), search)]
    return ir.Function([S, seat], [*statements, ir.Return(ir.Int(False))])


def _compelled(unit: Unit, question: Question, seat: ir.Expr) -> ir.Expr:
    """Whether the move that a rule is making for the seat can still be finished."""
    move, given = unit.model.moves[question.answers[0]], ir.fixed(*_given(unit, question))
    return ir.all_of(
        [in_phase(unit, move), ir.call(choices.first_with, S, unit.folded.numbers[move.name], seat, given)]
    )


def _given(unit: Unit, question: Question) -> tuple[ir.Expr, ...]:
    return tuple(ir.slot(unit.layout.parameters[param]) for param in question.params)


def can_answer(unit: Unit, question: Question) -> ir.Function:
    moves = [unit.model.moves[name] for name in question.answers]
    if question.name not in unit.model.questions or unit.model.questions[question.name] is not question:
        return ir.Function([S, SEAT], [ir.Return(_compelled(unit, question, SEAT))])
    charge = Body(unit, question).charge(sum(uncounted(unit.costs.of_can(move)) for move in moves), always=True)
    return ir.Function([S, SEAT], [*charge, ir.Return(ir.any_of(ir.call(Routine(Job.CAN, m), S, SEAT) for m in moves))])


def find_offers(unit: Unit) -> ir.Function:
    body, moves, all_seats = Body(unit), unit.folded.moves, ir.Table(tuple(range(unit.players)))
    on_turn = [move for move in moves if not (move.optional or move.anyone or move.questions)]
    cost = sum(uncounted(unit.costs.of_can(move)) * (1 if move in on_turn else unit.players) for move in moves)
    statements = [*body.charge(cost // _DISCOUNT), ir.Assign(MENUS, ir.prim(Op.REPEAT, 0, unit.players))]
    statements += [ir.Assign(MAY, ir.MakeList((), is_fixed=False)), *_for_turn_holder(body, on_turn)]
    by_choice: list[ir.Stmt] = []
    for move in moves:
        body.values[move.player] = SEAT
        holder = ir.Either(ir.prim(Op.LESS, ir.slot(TURN), 0), ir.EMPTY, ir.fixed(ir.slot(TURN)))
        if move.optional:
            by_choice += _for_seats(body, move, all_seats if move.anyone else holder, ir.Int(True))
        elif move.anyone or move.questions:
            statements += _for_seats(body, move, ir.slot(WAITING) if move.questions else all_seats, ir.Int(True))
        if move.out_of_turn and not move.anyone:
            with body.at(move.span, move):
                may = ir.all_of([ir.prim(Op.UNEQUAL, SEAT, ir.slot(TURN)), _out_of_turn(body, move)])
            by_choice += _for_seats(body, move, all_seats, may)
        for question in compulsions(unit, move):
            number, given = unit.folded.numbers[move.name], _given(unit, question)
            offer = _into_seats_menu(lambda menu: ir.Offer(menu, number, ir.Int(STUB), given, None))  # noqa: B023
            is_asked = ir.prim(Op.EQUAL, ir.slot(QUESTION), unit.folded.question_number(question))
            statements.append(ir.If(is_asked, [ir.For(SEAT, ir.slot(WAITING), offer)]))
    statements += [ir.Assign(MUST, ir.prim(Op.COPY, MAY)), *by_choice]
    statements += ir.when(MAY, [], [ir.do(host.trap, faults.STUCK, 0)])
    return ir.Function([S], [*statements, ir.Return(ir.fixed(MENUS, MUST, MAY))])


def _for_turn_holder(body: Body, moves: list[Move]) -> list[ir.Stmt]:
    unit, size = body.unit, ir.prim(Op.LENGTH, MINE)
    words = Counter(move.word for move in unit.folded.moves)
    tests = (test for move in moves for level in unit.choices(move).tests for _, test in level)
    asked_about = {part.move for test in tests for part in walk(test) if isinstance(part, Can)}
    shared: dict[str, Local] = {}
    statements: list[ir.Stmt] = [ir.Assign(MINE, ir.prim(Op.NEW_MENU))]
    for move in moves:
        body.values[move.player] = SEAT
        search = ir.when(is_open(unit, move), _search(body, move, lambda offer: [offer(MINE)], shared))
        if move.name in asked_about and words[move.word] == 1:
            before, shared[move.name] = body.pinned(size, statements), Local("can", FLAG)
            search.append(ir.Assign(body.declare(shared[move.name]), ir.prim(Op.MORE, size, before)))
        statements += search
    statements += ir.when(MINE, _hand_over(MINE))
    return [ir.Assign(SEAT, ir.slot(TURN)), *ir.when(ir.prim(Op.AT_LEAST, SEAT, 0), statements)]


def _hand_over(menu: ir.Expr) -> list[ir.Stmt]:
    return [ir.Assign(_SEATS_MENU, menu), ir.Do(ir.prim(Op.APPEND, MAY, SEAT))]


def _into_seats_menu(offer: Callable[[ir.Expr], ir.Stmt]) -> list[ir.Stmt]:
    menu = _SEATS_MENU
    return [*ir.when(menu, [], _hand_over(ir.prim(Op.NEW_MENU))), offer(menu)]


def _for_seats(body: Body, move: Move, seats: ir.Expr, test: ir.Expr) -> list[ir.Stmt]:
    if move.choices:  # the menu is looked up once, not for each of them
        menu = _SEATS_MENU
        search: list[ir.Stmt] = [ir.Assign(MINE, ir.prim(Op.OR, menu, ir.prim(Op.NEW_MENU)))]
        search += _search(body, move, lambda offer: [offer(MINE)], {})
        search += ir.when(ir.all_of([MINE, ir.negation(menu)]), _hand_over(MINE))
    else:
        search = _search(body, move, _into_seats_menu, {})
    return ir.when(is_open(body.unit, move), [ir.For(SEAT, seats, ir.when(test, search))])
