"""Shapes of sentence that have a quicker lowering."""

from collections.abc import Mapping
from itertools import repeat
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.fold import OPERATORS
from cardrules_dsl.model import Model
from cardrules_dsl.names import whole_number
from cardrules_dsl.operations import Action, Causes, Function, Reveals, Work
from cardrules_dsl.tree import (
    CARD,
    Announce,
    Ask,
    Attribute,
    Call,
    Can,
    Choose,
    Const,
    Do,
    Each,
    Effect,
    Expr,
    ForEach,
    Local,
    Make,
    Name,
    Repeat,
    Step,
    Term,
    While,
    ZoneAt,
    children,
    each,
    free_locals,
    is_call,
    name_of,
    search_of,
    walk,
    with_parts,
    zone_in,
)

from .deck import Deck

F = Function
_TABULATED = {*OPERATORS, F.AND, F.OR, F.IF, F.NUMBER, F.PLACE} - {F.EMPTY, F.COUNT}
_PICKING = (F.FILTER, F.WITH_HIGHEST, F.WITH_LOWEST, F.SORTED_BY, F.DISTINCT)
_SPLITTING = (F.SUBSETS, F.SUBSETS_OF, F.GROUPED, F.SETS, F.RUNS, F.RUNS_WITHIN, F.BEST_SPLIT)


def is_total(node: Expr) -> bool:
    """Whether it has a value in every position and is cheap, so that it may be worked out early."""
    return not any(
        isinstance(part, Term | Can)
        or (isinstance(part, Call) and (part.function.can_fault or part.function is F.BEST_SPLIT))
        for part in walk(node)
    )


def sets_nothing_off(effects: Effect) -> bool:
    return not any(
        isinstance(part, ForEach | While | Repeat | Step | Announce | Ask | Make | Choose)
        or (isinstance(part, Do) and (part.action.causes is not Causes.NOTHING or _is_heavy(part.action)))
        for part in walk(effects)
    )


def _is_heavy(action: Action) -> bool:
    return action.work is Work.OWN and action is not Action.SHOW


def only_card(node: Expr) -> Local | None:
    """The one card that a plain expression depends on, if it depends on nothing else."""
    card = None
    for part in walk(node):
        if isinstance(part, Name) and part.type == CARD and card in (None, part.local):
            card = part.local
        elif not (isinstance(part, Const | Attribute) or (isinstance(part, Call) and part.function in _TABULATED)) or (
            part.type.item and not isinstance(part, Const)
        ):
            return None
    return card


def by_card(node: Expr, model: Model, deck: Deck) -> tuple[int, ...] | None:
    """The value for each card, nothing first, of an expression that has an `only_card`; None if it can fault."""

    def column(part: Expr) -> Any:
        if isinstance(part, Const):
            return [*repeat(part.value, len(deck) + 1)]
        if isinstance(part, Name):
            return range(len(deck) + 1)
        args = [column(arg) for arg in children(part)]  # type: ignore[arg-type]
        if isinstance(part, Attribute):
            return [*map(deck.tables[part.name].__getitem__, args[0])]
        assert isinstance(part, Call)
        if part.function in (F.NUMBER, F.PLACE):
            shown = numbers_shown(model, part.args[0].type.name)
            return [shown[value] for value in args[0]] if part.function is F.NUMBER else args[0]
        if part.function is F.IF:
            return [then if test else otherwise for test, then, otherwise in zip(*args, strict=True)]
        if part.function in (F.AND, F.OR):
            return [*map(all if part.function is F.AND else any, zip(*args, strict=True))]
        values = [*map(OPERATORS[part.function], *args)]
        if max(map(abs, values)) > limits.NUMBER:
            raise OverflowError
        return values

    try:
        return tuple(column(node))
    except ArithmeticError:
        return None


def numbers_shown(model: Model, values: str) -> tuple[int, ...]:
    return (0, *(min(whole_number(name) or 0, limits.NUMBER) for name in model.values[values]))


def compared_with(test: Expr, item: Local) -> tuple[Expr, Expr] | None:
    """For `a is b` where just one side reads the item: that side, and the other."""
    if (equality := is_call(test, F.IS)) and not equality.args[0].type.item:
        for side, other in (equality.args, equality.args[::-1]):
            if item in free_locals(side) and item not in free_locals(other) and is_total(other):
                return side, other
    return None


def costly_list_in(key: Each) -> Expr | None:
    """For the test of `hand with LIST` and its like: the list, if it is costly and the same for every item."""
    test = negated.args[0] if (negated := is_call(key.body, F.NOT)) else key.body
    among = is_call(test, F.CONTAINS)
    if among and key.local not in free_locals(among.args[0]) and not is_total(among.args[0]):
        return among.args[0]
    return None


def is_lookup(search: Call) -> bool:
    """Whether a `some` only looks each item up in a table."""
    key = search_of(search)[1]
    sides = compared_with(key.body, key.local)
    if sides and (isinstance(sides[0], Name) or (sides[0].type.kind == "value" and only_card(sides[0]) is key.local)):
        return True
    return only_card(key.body) is key.local


def picked_from(cards: Expr) -> Expr:
    """The list that these cards, this card or these groups are picked from."""
    while isinstance(cards, Call) and (
        cards.function in (*_PICKING, *_SPLITTING) or cards.function.reveals in (Reveals.TOP, Reveals.PICKED)
    ):
        cards = cards.args[0]
    return cards


def zone_behind(cards: Expr) -> Expr | None:
    """The zone that these cards are picked from, if that is plain to see."""
    zone = zone_in(picked_from(cards))
    return zone if zone and all(isinstance(part, ZoneAt | Name | Const) for part in walk(zone)) else None


def zones_drawn_on(cards: Expr, terms: Mapping[str, Expr]) -> int:
    """1 if the cards are sure to come from one zone, 2 if from zones, and 0 if they may have been named instead."""
    cards = picked_from(cards)
    if isinstance(cards, Term):
        return zones_drawn_on(terms[cards.name], terms) if not any(a.type.item for a in cards.args) else 0
    if not isinstance(cards, Call):
        return 0
    if cards.function in (F.CARDS_IN, F.ONWARD):
        return 1
    if cards.function in (F.MAP, F.GATHER):
        items, key = search_of(cards)
        own = picked_from(key.body)
        if isinstance(own, Name) and own.local is key.local:
            return zones_drawn_on(items, terms)
        return 2 if zones_drawn_on(key.body, terms) else 0
    if cards.function not in (F.JOIN, F.LIST, F.IF):
        return 0
    sides = [arg for arg in cards.args[cards.function is F.IF :] if not (isinstance(arg, Const) and not arg.value)]
    counts = [zones_drawn_on(side, terms) for side in sides]
    if not counts or 0 in counts:
        return 0
    return max(counts) if cards.function is F.IF or len(counts) == 1 else 2


def hoist(node: Expr, varying: set[Local], lifted: list[tuple[Local, Expr]]) -> Expr:
    """The node, with the parts that are the same all through a loop replaced by new locals, which join `lifted`."""

    def is_steady(part: Expr) -> bool:
        return varying.isdisjoint(free_locals(part)) and is_total(part)

    if isinstance(node, Const | Name | ZoneAt):
        return node
    if isinstance(node, Each):
        return each(node.local, hoist(node.body, varying | {node.local}, lifted))
    if is_steady(node):
        lifted.append((Local("lifted", node.type), node))
        return name_of(lifted[-1][0], node.span)
    if (both := is_call(node, F.AND, F.OR)) and is_total(both) and (steady := tuple(filter(is_steady, both.args))):
        # Steady parts stay together, so that one still spares working out the next.
        together = Call(both.type, both.span, both.function, steady) if steady[1:] else steady[0]
        node = Call(both.type, both.span, both.function, (together, *(a for a in both.args if a not in steady)))
    return with_parts(node, lambda part: hoist(part, varying, lifted))
