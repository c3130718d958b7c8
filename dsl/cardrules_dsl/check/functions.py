"""Types a call of a built-in function by its entry in the table of operations."""

from collections.abc import Callable, Sequence
from typing import assert_never

from ..diagnostics import Span
from ..operations import Function, Kind
from ..syntax import Phrase
from ..tree import (
    CARD,
    CARD_LISTS,
    CARDS,
    FLAG,
    NUMBER,
    NUMBERS,
    PLAYER,
    PLAYERS,
    UNKNOWN,
    ZONE,
    Expr,
    Local,
    Type,
    call,
    each,
    list_of,
    name_of,
    zone_in,
)
from .context import Checker, unknown
from .lookup import owned, wrong_count
from .typing_rules import fit, mistyped

FUNCTIONS: dict[str, list[Function]] = {}
for _function in (entry for entry in Function if "(" in entry.usage):
    FUNCTIONS.setdefault(_function.word, []).append(_function)
FUNCTIONS["last"] = [Function.TOP]
TYPES = {Kind.NUMBER: NUMBER, Kind.FLAG: FLAG, Kind.CARD: CARD, Kind.PLAYER: PLAYER, Kind.ZONE: ZONE}
TYPES |= {Kind.NUMBERS: NUMBERS, Kind.CARDS: CARDS, Kind.PLAYERS: PLAYERS, Kind.CARD_LISTS: CARD_LISTS}


def call_function(
    checker: Checker, name: str, first: Expr | None, rest: Sequence[Phrase], read: Callable[[Phrase], Expr], span: Span
) -> Expr:
    """The first argument, which is read already, picks among the functions of this name."""
    forms = [form for form in FUNCTIONS[name] if len(form.params) == bool(first) + len(rest)]
    if not (forms and first):
        needed = " or ".join(dict.fromkeys(str(len(form.params)) for form in FUNCTIONS[name]))
        usage = FUNCTIONS[name][0].usage.replace(FUNCTIONS[name][0].word, name)
        return wrong_count(checker, name, needed, bool(first) + len(rest), span, usage)
    form = next((form for form in forms if _is_meant(first, form.params[0])), forms[0])
    if form.result is not Kind.SAME and form.params[0] is Kind.PLAYER and first.type != PLAYER and forms[1:]:
        first = mistyped(checker, first, "a player or a named value")
    first = _fit(checker, first, form.params[0])
    args = [first]
    for phrase, param in zip(rest, form.params[1:], strict=True):
        args.append(_key(checker, first, phrase, form) if param is Kind.KEY else _fit(checker, read(phrase), param))
    return unknown(span) if first.type == UNKNOWN else call(form, _result(form.result, first.type), span, *args)


def _is_meant(arg: Expr, param: Kind) -> bool:
    if param is Kind.ZONE:
        return bool(zone_in(arg))
    return arg.type.kind == "value" if param is Kind.VALUE else arg.type == TYPES.get(param)


def _result(kind: Kind, first: Type) -> Type:
    return TYPES.get(kind) or {Kind.SAME: first, Kind.ITEM: first.item or UNKNOWN, Kind.GROUPS: list_of(first)}[kind]


def _key(checker: Checker, items: Expr, phrase: Phrase, function: Function) -> Expr:
    if phrase.op != "name":
        advice = f"Write it like this: {function.usage}"
        return checker.error("wrong-type", phrase.span, "This should be the name of an attribute or a term.", advice)
    of_cards = function.params[0] is Kind.CARD_LISTS
    item = Local("item", CARD if of_cards and items.type != UNKNOWN else items.type.item or UNKNOWN)
    body = owned(checker, name_of(item, phrase.span), phrase, phrase.span)
    if of_cards:
        body = fit(checker, body, NUMBER)
    elif body.type.item or body.type == ZONE:
        body = mistyped(checker, body, "a number or a named value")
    return each(item, body)


def _fit(checker: Checker, arg: Expr, param: Kind) -> Expr:
    item = arg.type.item
    match param:
        case Kind.LIST:
            return arg if item else mistyped(checker, arg, "a list")
        case Kind.FLAT_LIST:
            return (
                arg
                if item and not item.item
                else mistyped(checker, arg, "a list of single things" if item else "a list")
            )
        case Kind.ORDERED_LIST:
            is_ordered = item and item.kind in ("number", "value")
            return arg if is_ordered else mistyped(checker, arg, "a list of numbers or named values")
        case Kind.VALUE:
            return arg if arg.type.kind == "value" else mistyped(checker, arg, "a named value, such as a rank")
        case Kind.NUMBER | Kind.FLAG | Kind.CARD | Kind.PLAYER | Kind.ZONE:
            return fit(checker, arg, TYPES[param])
        case Kind.NUMBERS | Kind.CARDS | Kind.PLAYERS | Kind.CARD_LISTS:
            return fit(checker, arg, TYPES[param])
        case Kind.KEY | Kind.ITEM | Kind.SAME | Kind.GROUPS:
            raise AssertionError(f"No function takes {param} as a value.")
    assert_never(param)
