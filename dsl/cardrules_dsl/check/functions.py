"""The built-in functions and their types."""

from collections.abc import Sequence
from typing import NamedTuple

from ..diagnostics import Span
from ..tree import CARD, NUMBER, PLAYER, PLAYERS, UNKNOWN, Node, Type, list_of
from .context import unknown
from .typing_rules import TypingRules

# Stand-ins, which the first argument decides.
LIST, ITEM, VALUE, CYCLIC = Type("list"), Type("item"), Type("any-value"), Type("cyclic")
NUMBERS = list_of(NUMBER)


class Form(NamedTuple):
    usage: str
    params: tuple[Type, ...]
    result: Type


FUNCTIONS: dict[str, tuple[Form, ...]] = {
    "count": (Form("count(list)", (LIST,), NUMBER),),
    "first": (Form("first(list)", (LIST,), ITEM),),
    "top": (Form("top(list)", (LIST,), ITEM), Form("top(list, number)", (LIST, NUMBER), LIST)),
    "last": (Form("last(list)", (LIST,), ITEM),),
    "from-top": (Form("from-top(list, number)", (LIST, NUMBER), ITEM),),
    "distinct": (Form("distinct(list)", (LIST,), LIST),),
    "sum": (Form("sum(numbers)", (NUMBERS,), NUMBER),),
    "highest": (Form("highest(numbers)", (NUMBERS,), NUMBER),),
    "lowest": (Form("lowest(numbers)", (NUMBERS,), NUMBER),),
    "numbers": (Form("numbers(from, to)", (NUMBER, NUMBER), NUMBERS),),
    "next": (Form("next(player)", (CYCLIC,), CYCLIC), Form("next(player, number)", (CYCLIC, NUMBER), CYCLIC)),
    "previous": (Form("previous(player)", (CYCLIC,), CYCLIC),),
    "others": (Form("others(player)", (PLAYER,), PLAYERS),),
    "owner": (Form("owner(card)", (CARD,), PLAYER),),
    "number": (Form("number(value)", (VALUE,), NUMBER),),
    "place": (Form("place(value)", (VALUE,), NUMBER),),
}
NAME_FUNCTIONS = ("all", "answered")  # these take names, not values


def call_function(rules: TypingRules, name: str, args: Sequence[Node], span: Span) -> Node:
    forms = FUNCTIONS[name]
    form = next((form for form in forms if len(form.params) == len(args)), None)
    if form is None:
        needed = " or ".join(str(len(form.params)) for form in forms)
        message = f"'{name}' takes {needed} in brackets, but is given {len(args)}."
        return rules.error("argument-count", span, message, f"Write it like this: {forms[0].usage}")
    fitted = tuple(_fit(rules, arg, param) for arg, param in zip(args, form.params, strict=True))
    first = fitted[0].type
    if first == UNKNOWN:
        return unknown(span)
    result = {LIST: first, CYCLIC: first, ITEM: first.item or UNKNOWN}.get(form.result, form.result)
    return Node("function", result, span, fitted, "top" if name == "last" else name)


def _fit(rules: TypingRules, arg: Node, param: Type) -> Node:
    if param == LIST:
        return arg if arg.type.item else rules.mistyped(arg, "a list")
    if param == VALUE:
        return arg if arg.type.kind == "value" else rules.mistyped(arg, "a named value, such as a rank")
    if param == CYCLIC:
        return arg if arg.type.kind in ("value", "player") else rules.mistyped(arg, "a player or a named value")
    return rules.fit(arg, param)
