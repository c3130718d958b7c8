"""Types conditions and values. Each rule of the grammar has a method of its name."""

from collections.abc import Callable, Sequence

from ..operations import Function
from ..read.nodes import Scalar
from ..syntax import Phrase, split_template
from ..tree import (
    CARD,
    FACING,
    FLAG,
    NOTHING,
    NUMBER,
    PLAYER,
    UNKNOWN,
    ZONE,
    Attribute,
    Const,
    Each,
    Expr,
    Local,
    Term,
    Text,
    Type,
    Written,
    call,
    each,
    is_call,
    list_of,
    name_of,
    negation,
    walk,
    zone_in,
)
from .calls import Calls
from .context import Scope, unknown
from .typing_rules import GROUP, ID, as_cards, as_list, kept, mapped

_SIGNS = {"<": Function.LESS, "<=": Function.AT_MOST, ">": Function.MORE, ">=": Function.AT_LEAST}
_SIGNS |= {"+": Function.PLUS, "-": Function.MINUS, "*": Function.TIMES, "/": Function.DIVIDED, "mod": Function.MOD}


class Expressions(Calls):
    def expression(self, scalar: Scalar | None, scope: Scope, wanted: Type | None = None) -> Expr:
        """A missing scalar has been reported already."""
        if scalar is None:
            return unknown(self.model.span)
        phrase = self.parse(scalar, "expression")
        return self.typed(phrase, scope, wanted) if wanted else self.value(phrase, scope)

    def optional(self, scalar: Scalar | None, scope: Scope, wanted: Type) -> Expr | None:
        return self.expression(scalar, scope, wanted) if scalar else None

    def fixed(self, node: Expr, what: str, before_deck: bool = False) -> Expr:
        """The node, if it can be worked out before play begins; or even before there are players and cards."""
        later = (
            n for n in walk(node) if isinstance(n, Term | Attribute) or is_call(n, Function.PLAYERS, Function.DECK)
        )
        if part := self.changing_part(node) or (before_deck and next(later, None)):
            return self.error("not-fixed", part.span, f"This is not known yet when {what} is worked out.")
        return node

    def text(self, scalar: Scalar, scope: Scope, name: str = "", within: tuple[int, int] | None = None) -> Text:
        words, gaps = split_template(scalar, self.report, within)
        phrases = [self.parse(scalar, "expression", (gap.start, gap.end)) for gap in gaps]
        span = scalar.place(*within) if within else scalar.span
        return Text(words, tuple(self.keepable(self.value(phrase, scope)) for phrase in phrases), span, name)

    def keepable(self, node: Expr) -> Expr:
        if FACING in (node.type, node.type.item):
            advice = "Write: card is face-up"
            return self.error("wrong-type", node.span, "This only says what a card is compared with.", advice)
        return kept(node)

    def value(self, phrase: Phrase, scope: Scope, wanted: Type | None = None) -> Expr:
        """`wanted` only settles what a bare value's name means. A zone comes as its cards."""
        match phrase.op:
            case "name":
                return as_cards(self.name(phrase, scope, wanted))
            case "number":
                return self.number(phrase, wanted)
            case "broken":
                return unknown(phrase.span)
            case "list":
                return self._list(phrase, scope, wanted)
            case "choice":
                test = self.typed(phrase.parts[0], scope, FLAG)
                left, right = self._branches(phrase.parts[1:], scope, wanted)
                if ZONE in (wanted, kept(left).type, kept(right).type):
                    zones = self.convert(left, ZONE), self.convert(right, ZONE)
                    left, right = (zones[0], zones[1]) if zones[0] and zones[1] else (left, right)
                both = self.unite(left, right)
                return as_cards(call(Function.IF, both[1].type, phrase.span, test, *both))
        method: Callable[[Phrase, Scope], Expr] = getattr(self, f"_{phrase.op}")
        return as_cards(method(phrase, scope))

    def _branches(self, parts: Sequence[Phrase], scope: Scope, wanted: Type | None) -> list[Expr]:
        """Beside a number that is no value's name, a named value is the one at fault."""
        if wanted is None and any(part.op == "number" and part.text not in self.value_sets for part in parts):
            wanted = NUMBER
        both = self._pair(parts, scope, wanted)
        return [self.fit(node, NUMBER) if wanted == NUMBER and node.type.kind == "value" else node for node in both]

    def _pair(self, parts: Sequence[Phrase], scope: Scope, wanted: Type | None = None) -> tuple[Expr, Expr]:
        """Two sides, read so that the one with a known type explains the other."""
        left, right = parts
        if self._is_bare_value(left, scope) and not self._is_bare_value(right, scope):
            second = self.value(right, scope, wanted)
            return self.value(left, scope, wanted or second.type), second
        first = self.value(left, scope, wanted)
        return first, self.value(right, scope, wanted or first.type)

    def _is_bare_value(self, phrase: Phrase, scope: Scope) -> bool:
        return phrase.op == "number" or (phrase.text in self.value_sets and phrase.text not in scope)

    def _list(self, phrase: Phrase, scope: Scope, wanted: Type | None) -> Expr:
        if phrase.parts and phrase.parts[0].op == "each":
            return self.value(phrase.parts[0], scope)
        wanted = wanted.item or wanted if wanted else None
        items = [self.value(part, scope, wanted) for part in phrase.parts]
        if any(item.type == UNKNOWN for item in items):
            return unknown(phrase.span)
        if items and all(map(zone_in, items)):
            items = [self.fit(item, ZONE) for item in items]
        # `wild` may be both a card and a rank: the other items say which.
        kinds = [*dict.fromkeys(item.type for item in items if item.type != NOTHING)] or [NOTHING]
        shared = (k for k in kinds if all(k.name in self.value_sets.get(part.text, ()) for part in phrase.parts))
        kind = next(shared, None) if len(kinds) > 1 else None
        if kind:
            items = [self.value(part, scope, kind) for part in phrase.parts]
        # Cards may be named among others, and a card that is a group by itself has the group's name.
        kind = kind or next((each for each in (CARD, ID) if each in kinds), kinds[0])
        if kind == ID and GROUP in kinds:
            items = [self.value(part, scope, kind) for part in phrase.parts]
        if kind.depth > 1:
            return self.error("wrong-type", phrase.span, "Lists go only two deep.", "Join lists with '+'.")
        return call(Function.LIST, list_of(kind), phrase.span, *(self.fit(item, kind) for item in items))

    def _or(self, phrase: Phrase, scope: Scope) -> Expr:
        parts = (self.typed(part, scope, FLAG) for part in phrase.parts)
        return call(Function[phrase.op.upper()], FLAG, phrase.span, *parts)

    _and = _not = _or

    def _bound(self, name: Phrase, items: Phrase, scope: Scope) -> tuple[Expr, Local, Scope]:
        source = self.value(items, scope)
        local = Local(name.text, self.item_type(source))
        return source, local, {**scope, local.name: local}

    def _where(self, phrase: Phrase, scope: Scope) -> tuple[Expr, Each]:
        source, local, inner = self._bound(phrase.parts[0], phrase.parts[1], scope)
        return source, each(local, self.typed(phrase.parts[2], inner, FLAG))

    def _some(self, phrase: Phrase, scope: Scope) -> Expr:
        return call(Function.SOME, FLAG, phrase.span, *self._where(phrase, scope))

    def _none(self, phrase: Phrase, scope: Scope) -> Expr:
        return negation(self._some(phrase, scope))

    def _every(self, phrase: Phrase, scope: Scope) -> Expr:
        source, test = self._where(phrase, scope)
        return call(Function.FILTER, as_list(source.type), phrase.span, source, test)

    def _each(self, phrase: Phrase, scope: Scope) -> Expr:
        source, local, inner = self._bound(phrase.parts[1], phrase.parts[2], scope)
        return mapped(source, local, self.value(phrase.parts[0], inner), phrase.span, Written.PLAINLY)

    def _is(self, phrase: Phrase, scope: Scope) -> Expr:
        return self.matches(*self._pair(phrase.parts, scope), phrase.span)

    def _is_not(self, phrase: Phrase, scope: Scope) -> Expr:
        return negation(self._is(phrase, scope))

    def _is_empty(self, phrase: Phrase, scope: Scope) -> Expr:
        items = self.value(phrase.parts[0], scope)
        self.item_type(items)
        return call(Function.EMPTY, FLAG, phrase.span, items)

    def _is_not_empty(self, phrase: Phrase, scope: Scope) -> Expr:
        return negation(self._is_empty(phrase, scope))

    def _is_in(self, phrase: Phrase, scope: Scope) -> Expr:
        subject, items = self._pair(phrase.parts, scope)
        self.item_type(items)
        return self.matches_any(subject, items, phrase.span)

    def _is_not_in(self, phrase: Phrase, scope: Scope) -> Expr:
        return negation(self._is_in(phrase, scope))

    def _search(self, function: Function, phrase: Phrase, scope: Scope, negated: bool = False) -> Expr:
        items = self.value(phrase.parts[0], scope)
        if items.type == PLAYER and function is Function.SOME:
            advice = "Write 'player has turn', or name a zone: player's hand has ..."
            return self.error("wrong-type", phrase.parts[1].span, "A player can only have the turn.", advice)
        item, wanted = Local("item", self.item_type(items)), phrase.parts[1]
        if self._is_term_of_one(wanted, scope):
            test = self.fit(self.term(wanted.text, [name_of(item, wanted.span)], wanted.span), FLAG)
            kind = FLAG if function is Function.SOME else as_list(items.type)
            node: Expr = call(function, kind, phrase.span, items, each(item, negation(test) if negated else test))
        else:
            node = self.search(function, items, self.value(wanted, scope, item.type), phrase.span, negated)
        return node if items.type.item else unknown(phrase.span)

    def _is_term_of_one(self, phrase: Phrase, scope: Scope) -> bool:
        """As in `hand with fits`, where `fits(card)` is a term."""
        is_free = phrase.op == "name" and phrase.text not in scope and phrase.text not in self.value_sets
        return is_free and len(self.signatures.get("terms", {}).get(phrase.text, ())) == 1

    def _has(self, phrase: Phrase, scope: Scope) -> Expr:
        return self._search(Function.SOME, phrase, scope)

    def _has_no(self, phrase: Phrase, scope: Scope) -> Expr:
        return negation(self._has(phrase, scope))

    def _has_only(self, phrase: Phrase, scope: Scope) -> Expr:
        return negation(self._search(Function.SOME, phrase, scope, negated=True))

    def _with(self, phrase: Phrase, scope: Scope) -> Expr:
        return self._search(Function.FILTER, phrase, scope)

    def _without(self, phrase: Phrase, scope: Scope) -> Expr:
        return self._search(Function.FILTER, phrase, scope, negated=True)

    def _best(self, phrase: Phrase, scope: Scope) -> Expr:
        items = self.value(phrase.parts[0], scope)
        function = Function.WITH_HIGHEST if phrase.parts[1].text == "highest" else Function.WITH_LOWEST
        worth = self.ranking(Local("item", self.item_type(items)), phrase.parts[2])
        return call(function, as_list(items.type), phrase.span, items, worth)

    def ranking(self, item: Local, part: Phrase) -> Each:
        return each(item, self._ordered(self.owned(name_of(item, part.span), part, part.span)))

    def _ordered(self, node: Expr) -> Expr:
        """Lists compare item by item."""
        is_ordered = (node.type.item or node.type).kind in ("number", "value")
        return node if is_ordered else self.mistyped(node, "a number or a named value")

    def _compare(self, phrase: Phrase, scope: Scope) -> Expr:
        left, right = self._pair(phrase.parts[::2], scope)
        if UNKNOWN not in (left.type, right.type) and bool(left.type.item) != bool(right.type.item):
            several, one = (left, right) if left.type.item else (right, left)
            return self.mistyped(several, str(one.type))
        return call(_SIGNS[phrase.parts[1].text], FLAG, phrase.span, *self.unite(self._ordered(left), right))

    def _has_turn(self, phrase: Phrase, scope: Scope) -> Expr:
        player = self.typed(phrase.parts[0], scope, PLAYER)
        return call(Function.IS, FLAG, phrase.span, player, call(Function.CURRENT_PLAYER, PLAYER, phrase.span))

    def _arithmetic(self, phrase: Phrase, scope: Scope) -> Expr:
        first, sign, second = phrase.parts
        left = self.value(first, scope)
        if sign.text == "+" and left.type.item:
            both = self.unite(left, self.value(second, scope, left.type))
            return call(Function.JOIN, both[0].type, phrase.span, *both)
        if left.type == UNKNOWN:
            self.value(second, scope)
            return left
        return call(_SIGNS[sign.text], NUMBER, phrase.span, self.fit(left, NUMBER), self.typed(second, scope, NUMBER))

    def _negative(self, phrase: Phrase, scope: Scope) -> Expr:
        zero = Const(NUMBER, phrase.span, 0)
        return call(Function.MINUS, NUMBER, phrase.span, zero, self.typed(phrase.parts[0], scope, NUMBER))
