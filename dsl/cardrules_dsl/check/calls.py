"""Types what has brackets: terms, functions, the members of families, and a move with some of its choices."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from ..diagnostics import Span
from ..model import Place
from ..operations import Function, Kind
from ..syntax import Phrase
from ..tree import (
    CARD,
    CARDS,
    FLAG,
    PLAYER,
    PLAYERS,
    Answered,
    Can,
    Const,
    Expr,
    Local,
    Type,
    Written,
    call,
    each,
    list_of,
    name_of,
    negation,
    value_of,
)
from .context import Scope, unknown
from .functions import FUNCTIONS, NAME_FUNCTIONS, call_function
from .lookup import Lookup
from .typing_rules import ID


def _wants_cards(name: str, given: int) -> bool:
    forms = (form for form in FUNCTIONS[name] if len(form.params) == given)
    return any(Kind.KEY in form.params or form.result is Kind.GROUPS for form in forms)


class Calls(Lookup, ABC):
    @abstractmethod
    def value(self, phrase: Phrase, scope: Scope, wanted: Type | None = None) -> Expr: ...

    def typed(self, phrase: Phrase, scope: Scope, wanted: Type) -> Expr:
        return self.fit(self.value(phrase, scope, wanted), wanted)

    def arguments(self, given: Sequence[Phrase], params: Sequence[Local], scope: Scope) -> list[Expr]:
        return [self.value(part, scope, params[i].type if i < len(params) else None) for i, part in enumerate(given)]

    def _own(self, phrase: Phrase, scope: Scope) -> Expr:
        owner, part, *brackets = phrase.parts
        of, place = self.value(owner, scope), self.place_called(part.text)
        if brackets and not (place and place.family):
            advice = f"Write: {part.text}({owner.span.text[:40]}, ...)" if part.text in self.root.map("terms") else ""
            return self.error("argument-count", brackets[0].span, f"'{part.text}' is not a family.", advice)
        index = self._index(place, brackets[0], scope) if place and brackets else None
        return self.owned(of, part, phrase.span, index)

    def _index(self, place: Place, brackets: Phrase, scope: Scope) -> Expr:
        assert place.family
        kind, indexes = place.family
        if len(brackets.parts) != 1:
            return self.wrong_count(
                place.name, "1", len(brackets.parts), brackets.span, f"{place.name}({kind.name or 1})"
            )
        index = self.typed(brackets.parts[0], scope, kind)
        if isinstance(index, Const) and index.type == kind and not kind.name and index.value not in indexes:
            return self.error("out-of-range", index.span, f"'{place.name}' runs from {indexes[0]} to {indexes[-1]}.")
        return index

    def _call(self, phrase: Phrase, scope: Scope) -> Expr:
        name, given = phrase.parts[0].text, phrase.parts[1].parts
        terms, place = self.signatures.get("terms", {}), self.place_called(name)
        if name in terms:
            return self.term(name, self.arguments(given, terms[name], scope), phrase.span)
        if place and place.family:
            return self.place(place, None, self._index(place, phrase.parts[1], scope), phrase.span)
        if name in NAME_FUNCTIONS:
            return self._all(phrase, scope) if name == "all" else self._answered(phrase)
        if name not in FUNCTIONS:
            for part in (part for part in given if part.op != "name"):  # a bare name may be an attribute's or a move's
                self.value(part, scope)
            advice_from = [*terms, *FUNCTIONS, *NAME_FUNCTIONS]
            if place:
                advice = "Give it 'each:' with an attribute or a range such as 1..7."
                return self.error("argument-count", phrase.parts[1].span, f"'{name}' is not a family.", advice)
            return self.no_such("term or function", name, phrase.parts[0].span, advice_from)
        first = self.value(given[0], scope) if given else None
        if first and name == "owner" and self.is_card_attribute(first.type):
            first = self._held_card(first)
        elif first and first.type == list_of(ID) and _wants_cards(name, len(given)):
            first = self.fit(first, CARDS)
        return call_function(self, name, first, given[1:], lambda part: self.value(part, scope), phrase.span)

    def _held_card(self, pattern: Expr) -> Expr:
        """The first card that matches and lies in some player's zone."""
        span, card = pattern.span, Local("card", CARD)
        matching = self.search(Function.FILTER, call(Function.DECK, CARDS, span), pattern, span)
        owner = call(Function.OWNER, PLAYER, span, name_of(card, span))
        is_held = negation(self.matches(owner, Const(PLAYER, span, PLAYER.blank), span))
        held = call(Function.FILTER, CARDS, span, matching, each(card, is_held))
        return call(Function.FIRST, CARD, span, held, written=Written.HOLDER)

    def _all(self, phrase: Phrase, scope: Scope) -> Expr:
        given = phrase.parts[1].parts
        if len(given) == 1 and given[0].op == "own" and (zone := self.model.zones.get(given[0].parts[-1].text)):
            return self.members(zone, self.typed(given[0].parts[0], scope, PLAYERS), phrase.span)
        if len(given) != 1 or given[0].op != "name":
            return self.error("argument-count", phrase.span, "'all' takes a name.", "Write: all(attribute)")
        name = given[0].text
        if name in self.model.values:
            return Const(list_of(value_of(name)), phrase.span, tuple(range(1, len(self.model.values[name]) + 1)))
        if name in self.model.zones:
            return self.members(self.model.zones[name], None, phrase.span)
        families = [zone.name for zone in self.model.zones.values() if zone.family]
        return self.no_such("attribute", name, given[0].span, [*self.model.values, *families])

    def _answered(self, phrase: Phrase) -> Expr:
        names = phrase.parts[1].parts
        if not names or any(name.op != "name" for name in names):
            return self.error("argument-count", phrase.span, "'answered' takes a name.", "Write: answered(move)")
        for name in (name for name in names if name.text not in self.answers):
            if not self.is_broken("questions"):
                self.no_such("answer to a question", name.text, name.span, self.answers)
        return Answered(PLAYERS, phrase.span, tuple(name.text for name in names))

    def _can(self, phrase: Phrase, scope: Scope) -> Expr:
        player, move = self.typed(phrase.parts[0], scope, PLAYER), phrase.parts[1]
        if not self.is_in("moves", "move", move.text, move.span):
            return unknown(phrase.span)
        node, scope = Can(FLAG, phrase.span, move.text, (player,)), dict(scope)

        def add_choices() -> None:
            node.args += self.given_choices(move.text, phrase.parts[2].parts, scope, phrase.span)

        if phrase.parts[2:]:
            self.once_choices_are_known(add_choices)
        return node

    def _cannot(self, phrase: Phrase, scope: Scope) -> Expr:
        return negation(self._can(phrase, scope))

    def once_choices_are_known(self, job: Callable[[], None]) -> None:
        """A choice's type may rest on the very term that is being checked."""
        if self.waiting_for_choices is None:
            job()
        else:
            self.waiting_for_choices.append(job)

    def given_choices(self, move: str, given: Sequence[Phrase], scope: Scope, span: Span) -> tuple[Expr, ...]:
        params = [choice.local for choice in self.choices.get(move, ())]
        args = self.arguments(given, params, scope)
        if len(args) > len(params):
            usage = f"{move}({', '.join(param.name for param in params)})" if params else move
            self.wrong_count(move, f"at most {len(params)}" if params else "0", len(args), span, usage)
        return tuple(self.fit(arg, param.type) for arg, param in zip(args, params, strict=False))
