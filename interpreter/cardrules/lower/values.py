"""Lowers conditions and values. Every `Function` has its one case here."""

from collections.abc import Callable
from functools import reduce
from typing import assert_never

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import Diagnostic, RuleError
from cardrules_dsl.fold import is_within
from cardrules_dsl.model import Place
from cardrules_dsl.operations import Function, Reveals, Work
from cardrules_dsl.tree import (
    CARDS,
    NOBODY,
    NUMBER,
    Answered,
    Attribute,
    Call,
    Can,
    Const,
    Each,
    Expr,
    Local,
    Name,
    Setting,
    Term,
    VariableAt,
    ZoneAt,
    each,
    is_call,
    name_of,
    search_of,
    walk,
    with_parts,
    zone_in,
)

from ..runtime import chance, choices, combinations, faces, faults, lists, questions, seats, state, zones
from . import ir
from .ir import Op, S
from .layout import stride
from .patterns import by_card, costly_list_in, numbers_shown, only_card, picked_from
from .texts import words_of
from .unit import Body, Job, Routine

F = Function
_ORDERS = {F.IS: Op.EQUAL, F.LESS: Op.LESS, F.AT_MOST: Op.AT_MOST, F.MORE: Op.MORE, F.AT_LEAST: Op.AT_LEAST}
_GROWING = (F.PLUS, F.MINUS, F.TIMES, F.DIVIDED, F.MOD, F.SUM)
_NEW_LISTS = (F.LIST, F.JOIN, F.FILTER, F.MAP, F.GATHER, F.TOP_FEW, F.SORTED_BY, F.REVERSED, F.ONWARD, F.NAMED)
_UNROLLED_ITEMS, _UNROLLED_SIZE = 10, 6


def value(body: Body, node: Expr) -> ir.Expr:
    unit = body.unit
    if isinstance(node, Call) and (card := only_card(node)) and (table := by_card(node, unit.model, unit.deck)):
        return ir.item(ir.Table(table), body.read(card))
    match node:
        case Const():
            return ir.Table(node.value) if isinstance(node.value, tuple) else ir.Int(node.value)
        case Name():
            return body.read(node.local)
        case VariableAt():
            return ir.slot(slot_of(body, node))
        case ZoneAt():
            slot = slot_of(body, node)
            return ir.item(ir.Table(unit.layout.real_zones), slot) if node.owner or node.index else slot
        case Attribute():
            return ir.item(ir.Table(tuple(unit.deck.tables[node.name])), value(body, node.card))
        case Term():
            return ir.call(Routine(Job.TERM, node.name), S, *(bounded(body, arg) for arg in node.args))
        case Can():
            return _can(body, node)
        case Answered():
            return ir.call(questions.answered, S, ir.Table(tuple(unit.folded.numbers[name] for name in node.moves)))
        case Call():
            return _call(body, node)
        case Setting() | Each():
            raise AssertionError("Options are folded, and a function reads its own `Each`.")
    assert_never(node)


def bounded(body: Body, node: Expr) -> ir.Expr:
    """A number that may have grown is checked."""
    code = value(body, node)
    if (
        node.type != NUMBER
        or (isinstance(code, ir.Item) and isinstance(code.items, ir.Table))
        or is_call(node, F.TIMES)
    ):
        return code
    grows = any(isinstance(part, Term) or is_call(part, *_GROWING) for part in walk(node))
    return ir.call(faults.bounded, S, code, body.site) if grows else code


def stored(body: Body, node: Expr) -> ir.Expr:
    """A value that is safe to keep: it is within bounds, and is not the very list that a zone holds."""
    if node.type != CARDS or isinstance(node, Const | VariableAt) or is_call(node, *_NEW_LISTS):
        return bounded(body, node)
    return ir.MakeList((swept(body, node),), frozenset({0}))


def swept(body: Body, node: Expr) -> ir.Expr:
    return body.counted(value(body, node), node, 0) if node.type.item else value(body, node)


def lying(body: Body, node: Expr) -> ir.Expr:
    """A card or cards, each by the face with which it now lies."""
    code, card = value(body, node), body.fresh()
    if not body.unit.model.other_faces or zone_in(picked_from(node)):
        return code
    one = ir.call(faces.face_up, S, card if node.type.item else code, body.site)
    return ir.Listing(card, code, one) if node.type.item else one


def place_of(body: Body, node: ZoneAt | VariableAt) -> Place:
    model = body.unit.model
    return (
        model.zones[node.name]
        if isinstance(node, ZoneAt)
        else model.variables.get(node.name) or model.changed[node.name]
    )


def member_of(body: Body, node: ZoneAt | VariableAt) -> ir.Expr:
    """Its place in its family, from 1; 0 if there is none."""
    family = place_of(body, node).family
    if not (family and node.index):
        return ir.Int(0)
    index, first, last = value(body, node.index), family.indexes[0], family.indexes[-1]
    if family.type != NUMBER:
        return index
    if isinstance(index, ir.Int):
        return ir.Int(lists.member(index.value, first, last))
    return ir.call(lists.member, index, first, last)


def zone_slot(body: Body, zone: Expr) -> ir.Expr:
    """Of the zone that is named, or that a variable or anything else stands for."""
    return slot_of(body, zone) if isinstance(zone, ZoneAt) else value(body, zone)


def slot_of(
    body: Body, node: ZoneAt | VariableAt, owner: ir.Expr | None = None, member: ir.Expr | None = None
) -> ir.Expr:
    """It may be one that stays blank."""
    place = place_of(body, node)
    owner = owner or (value(body, node.owner) if node.owner else ir.Int(0))
    if place.owner == "team":
        owner = ir.item(ir.slot(state.LEADERS), owner)
    first = ir.plus(body.unit.layout.first[place.name], member or member_of(body, node))
    return ir.plus(first, ir.scaled(owner, stride(place)))


def fixed_zones(body: Body, cards: Expr) -> list[int] | None:
    """For `players' hand` and the like, the slots of the zones, if they are known before play and all differ."""
    if zone := zone_in(cards):
        is_plain = isinstance(zone, ZoneAt) and all(isinstance(part, ZoneAt | Const) for part in walk(zone))
        return [slot.value] if is_plain and isinstance(slot := zone_slot(body, zone), ir.Int) else None
    if not (gathered := is_call(cards, F.GATHER)):
        return None
    if not (parts := _unrolled(body, gathered, limits.PLACES)):
        return None
    slots: list[int] = []
    for part in parts:
        if (more := fixed_zones(body, part)) is None:
            return None
        slots += more
    return slots if len(set(slots)) == len(slots) else None


def _unrolled(body: Body, search: Call, most: int) -> list[Expr] | None:
    """The body for each item of a list that is known before play."""
    items, key = search_of(search)
    if not (isinstance(items, Const) and isinstance(items.value, tuple) and len(items.value) <= most):
        return None
    if not is_within(key.body, 2 * _UNROLLED_SIZE if search.function is F.GATHER else _UNROLLED_SIZE):
        return None
    fold = body.unit.folded.folder.value
    return [fold(key.body, {key.local: Const(key.local.type, items.span, item)}) for item in items.value]


def _can(body: Body, node: Can) -> ir.Expr:
    move, player = body.unit.model.moves[node.move], value(body, node.args[0])
    if not node.args[1:]:
        return ir.call(Routine(Job.CAN, move), S, player)
    given, seat = ir.fixed(*(bounded(body, arg) for arg in node.args[1:])), body.fresh()
    found = ir.call(choices.first_with, S, body.unit.folded.numbers[move.name], seat, given)
    allowed = ir.call(Routine(Job.MAY, move), S, seat)
    return ir.Bind(seat, player, ir.all_of([allowed, ir.prim(Op.MORE, ir.prim(Op.LENGTH, found), 0)]))


def for_each(body: Body, key: Each, lower: Callable[[Body, Expr], ir.Expr] = value) -> tuple[ir.Var, ir.Expr]:
    if body.searches >= limits.SEARCH_DEPTH:
        message = f"Searches through lists nest at most {limits.SEARCH_DEPTH} deep."
        raise RuleError([Diagnostic("limit", message, key.span, rule=body.rule.path)])
    body.searches += 1
    with body.binding(key.local) as var:
        code = lower(body, key.body)
    body.searches -= 1
    return var, code


def _items(body: Body, node: Call) -> ir.Expr:
    return body.counted(value(body, node.args[0]), node.args[0], body.unit.costs.each_item(node))


def _keys(body: Body, items: ir.Expr, key: Expr, sign: int = 1) -> ir.Expr:
    assert isinstance(key, Each)
    var, code = for_each(body, key)
    return ir.Listing(var, items, ir.scaled(code, sign))


def _table_of(body: Body, key: Each, sign: int = 1) -> ir.Table | None:
    table = by_card(key.body, body.unit.model, body.unit.deck) if only_card(key.body) is key.local else None
    return ir.Table(tuple(sign * worth for worth in table)) if table else None


def _search(body: Body, node: Call) -> ir.Expr:
    """A function that takes a list and an `Each`."""
    (source, key), function, site = search_of(node), node.function, body.site
    if function is F.GATHER and (slots := fixed_zones(body, node)) is not None:
        return ir.MakeList(tuple(map(ir.slot, slots)), frozenset(range(len(slots))))
    if function is F.MAP and (parts := _unrolled(body, node, _UNROLLED_ITEMS)) is not None:
        return ir.fixed(*(stored(body, part) for part in parts))
    if function is F.FILTER and isinstance(source, Const) and (passes := _table_of(body, key)):
        assert isinstance(source.value, tuple)
        return ir.Table(tuple(card for card in source.value if passes.items[card]))
    items = _items(body, node)
    if function in (F.SOME, F.FILTER) and (among := costly_list_in(key)):
        return _search_among(body, node, items, among)
    if function in (F.SOME, F.FILTER, F.MAP, F.GATHER):
        var, code = for_each(body, key, stored if function is F.MAP else value)
        if function in (F.SOME, F.FILTER):
            return ir.AnyOf(var, items, code) if function is F.SOME else ir.Listing(var, items, var, code)
        listing = ir.Listing(var, items, code)
        return listing if function is F.MAP else ir.call(lists.gather, S, listing, site)
    var = body.fresh()
    return ir.Bind(var, items, _by_keys(body, node, var))


def _search_among(body: Body, node: Call, items: ir.Expr, among: Expr) -> ir.Expr:
    """The list is worked out once and not for each item, and not at all if there is no item."""
    key, local, held, listed = search_of(node)[1], Local("among", among.type), body.fresh(), value(body, among)

    def named(part: Expr) -> Expr:
        return name_of(local, part.span) if part is among else with_parts(part, named)

    with body.binding(local) as kept:
        var, code = for_each(body, each(key.local, named(key.body)))
    is_some = node.function is F.SOME
    search = ir.AnyOf(var, held, code) if is_some else ir.Listing(var, held, var, code)
    found = ir.Either(ir.prim(Op.LENGTH, held), ir.Bind(kept, listed, search), ir.Int(False) if is_some else ir.EMPTY)
    return ir.Bind(held, items, found)


def _by_keys(body: Body, node: Call, items: ir.Var) -> ir.Expr:
    function, key, site = node.function, node.args[1], body.site
    if function in (F.WITH_HIGHEST, F.WITH_LOWEST):
        sign = 1 if function is F.WITH_HIGHEST else -1
        if key.type.item:
            best = ir.call(lists.best_by_lists, items, _keys(body, items, key), sign)
        else:
            best = ir.call(lists.best, items, _keys(body, items, key, sign))
        return ir.Either(ir.prim(Op.LESS, ir.prim(Op.LENGTH, items), 2), items, best)
    if function is F.BEST_SPLIT:
        group = body.fresh()
        worths = ir.Listing(group, items, ir.prim(Op.SUM, _keys(body, ir.call(faults.spend, S, group, 1, site), key)))
        return ir.call(combinations.best_split, S, items, worths, len(body.unit.deck), site)
    keys = _keys(body, items, key)
    if function in (F.SORTED_BY, F.GROUPED):
        return ir.call(lists.sort_by if function is F.SORTED_BY else combinations.grouped, items, keys)
    fewest = value(body, node.args[2])
    if function is F.SETS:
        return ir.call(combinations.sets, S, items, keys, fewest, site)
    alike = ir.prim(Op.REPEAT, 0, ir.prim(Op.LENGTH, items))
    suits = _keys(body, items, node.args[3]) if function is F.RUNS_WITHIN else alike
    return ir.call(combinations.runs, S, items, keys, fewest, suits, site)


def _shortcut(body: Body, node: Call) -> ir.Expr | None:
    """A function of a list, without making the list."""
    if node.function in (F.COUNT, F.EMPTY) and (slots := fixed_zones(body, node.args[0])):
        if node.function is F.EMPTY:
            return ir.negation(ir.any_of(map(ir.slot, slots)))
        if len(slots) <= limits.PLAYERS:
            return reduce(ir.plus, (ir.prim(Op.LENGTH, ir.slot(slot)) for slot in slots))
    if node.function is F.FIRST and (best := is_call(node.args[0], F.WITH_HIGHEST, F.WITH_LOWEST)):
        key = search_of(best)[1]
        if not key.type.item and (worths := _table_of(body, key, 1 if best.function is F.WITH_HIGHEST else -1)):
            return ir.call(lists.first_best, _items(body, best), worths)
    return None


def _end(items: ir.Expr, place: int, blank: ir.Expr) -> ir.Expr:
    if isinstance(items, ir.Table):
        return ir.item(items, place) if items.items else blank
    return ir.Item(ir.prim(Op.OR, items, ir.fixed(blank)), ir.Int(place))


def _zone_holding(body: Body, card: Expr, owned_only: bool) -> ir.Expr:
    likely = fixed_zones(body, picked_from(card)) or ()
    slots = [slot for slot, spot in body.unit.layout.zones.items() if spot.owner != NOBODY or not owned_only]
    order = ir.Table(tuple(sorted(slots, key=lambda slot: slot not in likely)))
    return ir.call(zones.locate, S, lying(body, card), order, body.site)


def _call(body: Body, node: Call) -> ir.Expr:
    unit, function, site = body.unit, node.function, body.site
    if shortcut := _shortcut(body, node):
        return shortcut
    blank = ir.EMPTY if node.type.item else ir.Int(node.type.blank)
    sweeps = function.work is Work.SWEEP and function.reveals is not Reveals.TOP

    def args() -> list[ir.Expr]:
        return [swept(body, arg) if sweeps else value(body, arg) for arg in node.args]

    match function:
        case F.NOT | F.EMPTY:
            return ir.negation(*args())
        case F.AND | F.OR:
            return ir.prim(Op.AND if function is F.AND else Op.OR, *args())
        case F.IF:
            return ir.Either(*args())
        case F.IS | F.LESS | F.AT_MOST | F.MORE | F.AT_LEAST:
            sides = [ir.call(lists.compare, *args()), ir.Int(0)] if node.args[0].type.item else args()
            return ir.prim(_ORDERS[function], *sides)
        case F.PLUS | F.MINUS:
            return ir.prim(Op.ADD if function is F.PLUS else Op.SUBTRACT, *args())
        case F.TIMES:
            return ir.call(faults.times, S, *args(), site)
        case F.DIVIDED | F.MOD:
            left, right = args()
            right = right if isinstance(right, ir.Int) and right.value else ir.call(faults.divisor, S, right, site)
            return ir.prim(Op.DIVIDE if function is F.DIVIDED else Op.MOD, left, right)
        case F.LIST:
            return ir.fixed(*(stored(body, arg) for arg in node.args))
        case F.JOIN:
            return ir.call(lists.join, S, *args(), site)
        case F.CONTAINS:
            return ir.prim(Op.CONTAINS, *args())
        case F.SOME | F.FILTER | F.MAP | F.GATHER | F.WITH_HIGHEST | F.WITH_LOWEST:
            return _search(body, node)
        case F.SORTED_BY | F.GROUPED | F.SETS | F.RUNS | F.RUNS_WITHIN | F.BEST_SPLIT:
            return _search(body, node)
        case F.CARDS_IN:
            return ir.slot(zone_slot(body, node.args[0]))
        case F.NAMED:
            (wanted, among), ids = args(), tuple(unit.deck.tables["id"])
            if isinstance(wanted, ir.Table) and isinstance(among, ir.Table) and len(wanted.items) <= limits.PLAYERS:
                return ir.Table(tuple(lists.named([0, 0, limits.WORK_PER_MOVE], wanted.items, among.items, ids, site)))
            return ir.call(lists.named, S, wanted, among, ir.Table(ids), site)
        case F.IS_FACE_UP:
            return ir.slot(ir.plus(unit.layout.facing, *args())) if unit.layout.facing else ir.Int(False)
        case F.TEAM:
            return ir.call(seats.team_of, S, *args())
        case F.ONE_OF_EACH_TEAM:
            return ir.call(seats.one_of_each_team, S, *args())
        case F.PLAYERS | F.DECK:
            return ir.Table(unit.folded.folder.lists[function])
        case F.CURRENT_PLAYER:
            return ir.slot(state.TURN)
        case F.ROUND | F.PHASE | F.WINNERS:
            return ir.slot({F.ROUND: state.ROUND, F.PHASE: state.PHASE, F.WINNERS: state.WINNERS}[function])
        case F.ACTIVE:
            return ir.call(Routine(Job.ACTIVE), S)
        case F.COUNT:
            return ir.prim(Op.LENGTH, *args())
        case F.FIRST | F.TOP:
            return _end(args()[0], 0 if function is F.FIRST else -1, blank)
        case F.TOP_FEW:
            return body.counted(ir.call(lists.top_few, *args()), node, 0)
        case F.FROM_TOP:
            return ir.call(lists.from_top, *args(), blank)
        case F.BY_LOT:
            return ir.call(chance.by_lot, S, *args(), blank, words_of(unit, node.type), site)
        case F.DISTINCT | F.REVERSED:
            return ir.call(lists.distinct if function is F.DISTINCT else lists.backwards, *args())
        case F.SORTED:
            return ir.call(lists.sort, _items(body, node))
        case F.SUM:
            return ir.prim(Op.SUM, *args())
        case F.HIGHEST | F.LOWEST:
            return ir.prim(Op.HIGHEST if function is F.HIGHEST else Op.LOWEST, ir.prim(Op.OR, *args(), ir.fixed(0)))
        case F.NUMBERS:
            first, last = args()
            if isinstance(first, ir.Int) and isinstance(last, ir.Int) and last.value - first.value < limits.CARDS:
                return ir.Table(tuple(range(first.value, last.value + 1)))
            return ir.call(lists.numbers, S, first, last, site)
        case F.SUBSETS | F.SUBSETS_OF:
            return ir.call(combinations.subsets if function is F.SUBSETS else combinations.subsets_of, S, *args(), site)
        case F.NEXT_PLAYER | F.PREVIOUS_PLAYER:
            return ir.item(ir.slot(state.NEXT if function is F.NEXT_PLAYER else state.PREVIOUS), *args())
        case F.LATER_PLAYER:
            return ir.call(seats.next_seat, S, *args(), unit.players)
        case F.NEXT_VALUE | F.PREVIOUS_VALUE | F.LATER_VALUE:
            steps = [] if function is F.LATER_VALUE else [1 if function is F.NEXT_VALUE else -1]
            return ir.call(lists.next_value, *args(), *steps, len(unit.model.values[node.type.name]))
        case F.OTHERS:
            return ir.call(seats.others, S, *args(), unit.players)
        case F.NUMBER:
            return ir.item(ir.Table(numbers_shown(unit.model, node.args[0].type.name)), *args())
        case F.PLACE:
            return args()[0]
        case F.OWNER:
            return ir.item(ir.Table(unit.layout.owners), _zone_holding(body, node.args[0], True))
        case F.ZONE:
            return _zone_holding(body, node.args[0], False)
        case F.ONWARD:
            return ir.call(zones.onward, S, *args(), site)
        case F.ZONE_OWNER | F.ZONE_PLACE:
            return ir.item(ir.Table(unit.layout.owners if function is F.ZONE_OWNER else unit.layout.indexes), *args())
    assert_never(function)
