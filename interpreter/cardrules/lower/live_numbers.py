"""A card's number of now is a term: what is printed, plus its changes, plus what the cards in play give it."""

from collections.abc import Mapping
from dataclasses import replace

from cardrules_dsl.check.cards_in_play import by_group, cards_in
from cardrules_dsl.fold import NOTHING_KNOWN, Folder, Known
from cardrules_dsl.model import Meaning, Model, change_of
from cardrules_dsl.operations import Action, Function
from cardrules_dsl.tree import (
    CARD,
    FLAG,
    NUMBER,
    NUMBERS,
    Attribute,
    Const,
    Do,
    Effect,
    Expr,
    Local,
    Term,
    VariableAt,
    call,
    each,
    name_of,
)


def _now(number: str) -> str:
    return f"{number} now"


class LiveFolder(Folder):
    def __init__(self, model: Model, lists: Mapping[Function, tuple[int, ...]]) -> None:
        self._live, meanings = model.live_numbers, dict(model.terms)
        for name in self._live:
            card = name_of(Local("card", CARD), model.span)
            body: Expr = Attribute(NUMBER, model.span, name, card, printed=True)
            for mark in (mark for mark in model.changed.values() if mark.changes == name):
                body = _plus(body, VariableAt(NUMBER, model.span, mark.name, card))
            meanings[_now(name)] = Meaning(name=name, path="", span=model.span, params=(card.local,), body=body)
        self._given = {_now(gift.name) if gift.name in self._live else gift.name: gift.name for gift in model.gifts}
        for term, name in self._given.items():
            meanings[term] = replace(meanings[term], body=_with_gifts(model, name, meanings[term]))
        super().__init__(model, lists, meanings)

    def value(self, node: Expr, known: Known = NOTHING_KNOWN) -> Expr:
        if isinstance(node, Attribute) and node.name in self._live and not node.printed:
            node = Term(NUMBER, node.span, _now(node.name), (node.card,))
        return super().value(node, known)

    def effect(self, node: Effect, known: Known = NOTHING_KNOWN) -> Effect:
        if isinstance(node, Do) and node.action in _CHANGING and isinstance(number := node.args[0], Attribute):
            mark, amount = (
                VariableAt(NUMBER, number.span, change_of(number.name, node.for_turn), number.card),
                node.args[1],
            )
            if node.action is Action.SET:
                amount = call(Function.MINUS, NUMBER, amount.span, amount, number)
            node = replace(node, action=_CHANGING[node.action], args=(mark, amount))
        return super().effect(node, known)

    def inline(self, term: Term) -> Expr:
        return term if term.name in self._given else super().inline(term)


_CHANGING = {Action.SET: Action.ADD, Action.ADD: Action.ADD, Action.SUBTRACT: Action.SUBTRACT}


def _plus(left: Expr, right: Expr) -> Expr:
    return call(Function.PLUS, NUMBER, right.span, left, right)


def _with_gifts(model: Model, name: str, term: Meaning) -> Expr:
    """The cards in play are gone through once, and each gives by its group."""
    zero, body, by_zones = Const(NUMBER, term.span, 0), term.body, dict[tuple[str, ...], dict[str, Expr]]()
    for gift in (gift for gift in model.gifts if gift.name == name):
        amount, cases = gift.amount, by_zones.setdefault(model.groups[gift.group].works_in, {})
        if gift.to:
            is_for_it = call(Function.CONTAINS, FLAG, gift.span, gift.to, name_of(term.params[0], gift.span))
            amount = call(Function.IF, NUMBER, gift.span, is_for_it, amount, zero)
        cases[gift.group] = _plus(cases[gift.group], amount) if gift.group in cases else amount
    for zones, cases in by_zones.items():
        given = each(model.giver, by_group(model, name_of(model.giver, term.span), cases, zero))
        amounts = call(Function.MAP, NUMBERS, given.span, cards_in(model, zones, term.span), given)
        body = _plus(body, call(Function.SUM, NUMBER, given.span, amounts))
    return body
