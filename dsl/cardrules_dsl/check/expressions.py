"""Types conditions and values. Each rule of the grammar has a method of its name."""

from collections.abc import Callable, Sequence

from ..read.nodes import Scalar
from ..syntax import Phrase, split_template
from ..tree import (
    CARD,
    FLAG,
    NOTHING,
    NUMBER,
    PLAYER,
    UNKNOWN,
    Local,
    Node,
    Text,
    Type,
    constant,
    list_of,
    value_of,
)
from .context import Scope, unknown
from .functions import FUNCTIONS, NAME_FUNCTIONS, call_function
from .lookup import Lookup
from .typing_rules import as_list, negation


class Expressions(Lookup):
    def expression(self, scalar: Scalar | None, scope: Scope, wanted: Type | None = None) -> Node:
        """A missing scalar has been reported already."""
        if scalar is None:
            return unknown(self.model.span)
        phrase = self.parse(scalar, "expression")
        return self.typed(phrase, scope, wanted) if wanted else self.value(phrase, scope)

    def optional(self, scalar: Scalar | None, scope: Scope, wanted: Type) -> Node | None:
        return self.expression(scalar, scope, wanted) if scalar else None

    def fixed(self, node: Node, what: str, also_banned: Sequence[str] = ()) -> Node:
        """The node, if it can be worked out before play begins."""
        if part := self.changing_part(node) or next((n for n in node.walk() if n.op in also_banned), None):
            return self.error("not-fixed", part.span, f"This is not known yet when {what} is worked out.")
        return node

    def text(self, scalar: Scalar, scope: Scope, name: str = "", within: tuple[int, int] | None = None) -> Text:
        words, gaps = split_template(scalar, self.report, within)
        phrases = [self.parse(scalar, "expression", (gap.start, gap.end)) for gap in gaps]
        span = scalar.place(*within) if within else scalar.span
        return Text(words, tuple(self.value(phrase, scope) for phrase in phrases), span, name)

    def typed(self, phrase: Phrase, scope: Scope, wanted: Type) -> Node:
        return self.fit(self.value(phrase, scope, wanted), wanted)

    def value(self, phrase: Phrase, scope: Scope, wanted: Type | None = None) -> Node:
        """`wanted` only settles what a bare value's name means."""
        match phrase.op:
            case "name":
                return self.name(phrase, scope, wanted)
            case "number":
                return self.number(phrase, wanted)
            case "broken":
                return unknown(phrase.span)
            case "list":
                return self._list(phrase, scope, wanted)
            case "choice":
                test = self.typed(phrase.parts[0], scope, FLAG)
                both = self.unite(*self._branches(phrase.parts[1:], scope, wanted))
                return Node("choice", both[1].type, phrase.span, (test, *both))
        method: Callable[[Phrase, Scope], Node] = getattr(self, f"_{phrase.op}")
        return method(phrase, scope)

    def _branches(self, parts: Sequence[Phrase], scope: Scope, wanted: Type | None) -> list[Node]:
        """Beside a number that is no value's name, a named value is the one at fault."""
        if wanted is None and any(part.op == "number" and part.text not in self.value_sets for part in parts):
            wanted = NUMBER
        both = self._pair(parts, scope, wanted)
        return [self.fit(node, NUMBER) if wanted == NUMBER and node.type.kind == "value" else node for node in both]

    def _pair(self, parts: Sequence[Phrase], scope: Scope, wanted: Type | None = None) -> tuple[Node, Node]:
        """Two sides, read so that the one with a known type explains the other."""
        left, right = parts
        if self._is_bare_value(left, scope) and not self._is_bare_value(right, scope):
            second = self.value(right, scope, wanted)
            return self.value(left, scope, wanted or second.type), second
        first = self.value(left, scope, wanted)
        return first, self.value(right, scope, wanted or first.type)

    def _is_bare_value(self, phrase: Phrase, scope: Scope) -> bool:
        return phrase.op == "number" or (phrase.text in self.value_sets and phrase.text not in scope)

    def _list(self, phrase: Phrase, scope: Scope, wanted: Type | None) -> Node:
        wanted = wanted.item or wanted if wanted else None
        items = [self.value(part, scope, wanted) for part in phrase.parts]
        if any(item.type == UNKNOWN for item in items):
            return unknown(phrase.span)
        # `wild` may be both a card and a rank: the other items say which.
        kinds = [*dict.fromkeys(item.type for item in items if item.type != NOTHING)] or [NOTHING]
        shared = (k for k in kinds if all(k.name in self.value_sets.get(part.text, ()) for part in phrase.parts))
        kind = next(shared, None) if len(kinds) > 1 else None
        if kind:
            items = [self.value(part, scope, kind) for part in phrase.parts]
        kind = kind or kinds[0]
        if kind.item:
            return self.error("wrong-type", phrase.span, "A list cannot hold lists.", "Join lists with '+'.")
        return Node("list", list_of(kind), phrase.span, tuple(self.fit(item, kind) for item in items))

    def _or(self, phrase: Phrase, scope: Scope) -> Node:
        return Node(phrase.op, FLAG, phrase.span, tuple(self.typed(part, scope, FLAG) for part in phrase.parts))

    _and = _not = _or

    def _bound(self, name: Phrase, items: Phrase, scope: Scope) -> tuple[Node, Local, Scope]:
        source = self.value(items, scope)
        local = Local(name.text, self.item_type(source))
        return source, local, {**scope, local.name: local}

    def _some(self, phrase: Phrase, scope: Scope) -> Node:
        source, local, inner = self._bound(phrase.parts[0], phrase.parts[1], scope)
        return Node("some", FLAG, phrase.span, (source, self.typed(phrase.parts[2], inner, FLAG)), binds=local)

    def _none(self, phrase: Phrase, scope: Scope) -> Node:
        return negation(self._some(phrase, scope))

    def _every(self, phrase: Phrase, scope: Scope) -> Node:
        node = self._some(phrase, scope)
        return node._replace(op="filter", type=as_list(node.args[0].type))

    def _each(self, phrase: Phrase, scope: Scope) -> Node:
        source, local, inner = self._bound(phrase.parts[1], phrase.parts[2], scope)
        body = self.value(phrase.parts[0], inner)
        return Node("gather" if body.type.item else "map", as_list(body.type), phrase.span, (source, body), binds=local)

    def _is(self, phrase: Phrase, scope: Scope) -> Node:
        return self.matches(*self._pair(phrase.parts, scope), phrase.span)

    def _is_not(self, phrase: Phrase, scope: Scope) -> Node:
        return negation(self._is(phrase, scope))

    def _is_empty(self, phrase: Phrase, scope: Scope) -> Node:
        items = self.value(phrase.parts[0], scope)
        self.item_type(items)
        return Node("empty", FLAG, phrase.span, (items,))

    def _is_not_empty(self, phrase: Phrase, scope: Scope) -> Node:
        return negation(self._is_empty(phrase, scope))

    def _is_in(self, phrase: Phrase, scope: Scope) -> Node:
        subject, items = self._pair(phrase.parts, scope)
        self.item_type(items)
        return self.matches_any(subject, items, phrase.span)

    def _is_not_in(self, phrase: Phrase, scope: Scope) -> Node:
        return negation(self._is_in(phrase, scope))

    def _search(self, op: str, phrase: Phrase, scope: Scope, negated: bool = False) -> Node:
        items = self.value(phrase.parts[0], scope)
        if items.type == PLAYER and op == "some":
            advice = "Write 'player has turn', or name a zone: player's hand has ..."
            return self.error("wrong-type", phrase.parts[1].span, "A player can only have the turn.", advice)
        patterns = self.value(phrase.parts[1], scope, self.item_type(items))
        node = self.search(op, items, patterns, phrase.span, negated)
        return node if items.type.item else unknown(phrase.span)

    def _has(self, phrase: Phrase, scope: Scope) -> Node:
        return self._search("some", phrase, scope)

    def _has_no(self, phrase: Phrase, scope: Scope) -> Node:
        return negation(self._has(phrase, scope))

    def _has_only(self, phrase: Phrase, scope: Scope) -> Node:
        return negation(self._search("some", phrase, scope, negated=True))

    def _with(self, phrase: Phrase, scope: Scope) -> Node:
        return self._search("filter", phrase, scope)

    def _without(self, phrase: Phrase, scope: Scope) -> Node:
        return self._search("filter", phrase, scope, negated=True)

    def _best(self, phrase: Phrase, scope: Scope) -> Node:
        items = self.value(phrase.parts[0], scope)
        item = Local("item", self.item_type(items))
        worth = self.ranking(item, phrase.parts[2])
        return Node(phrase.parts[1].text, as_list(items.type), phrase.span, (items, worth), binds=item)

    def ranking(self, item: Local, part: Phrase) -> Node:
        return self._ordered(self.owned(Node("local", item.type, part.span, value=item), part, part.span))

    def _ordered(self, node: Node) -> Node:
        return node if node.type.kind in ("number", "value") else self.mistyped(node, "a number or a named value")

    def _compare(self, phrase: Phrase, scope: Scope) -> Node:
        left, right = self._pair(phrase.parts[::2], scope)
        return Node("compare", FLAG, phrase.span, self.unite(self._ordered(left), right), phrase.parts[1].text)

    def _has_turn(self, phrase: Phrase, scope: Scope) -> Node:
        player = self.typed(phrase.parts[0], scope, PLAYER)
        return Node("compare", FLAG, phrase.span, (player, Node("turn", PLAYER, phrase.span)), "is")

    def _can(self, phrase: Phrase, scope: Scope) -> Node:
        player, move = self.typed(phrase.parts[0], scope, PLAYER), phrase.parts[1]
        if not self.is_in("moves", "move", move.text, move.span):
            return unknown(phrase.span)
        return Node("can", FLAG, phrase.span, (player,), move.text)

    def _cannot(self, phrase: Phrase, scope: Scope) -> Node:
        return negation(self._can(phrase, scope))

    def _arithmetic(self, phrase: Phrase, scope: Scope) -> Node:
        first, sign, second = phrase.parts
        left = self.value(first, scope)
        if sign.text == "+" and left.type.item:
            both = self.unite(left, self.value(second, scope, left.type))
            return Node("join", both[0].type, phrase.span, both)
        if left.type == UNKNOWN:
            self.value(second, scope)
            return left
        both = self.fit(left, NUMBER), self.typed(second, scope, NUMBER)
        return Node("arithmetic", NUMBER, phrase.span, both, sign.text)

    def _negative(self, phrase: Phrase, scope: Scope) -> Node:
        both = constant(0, NUMBER, phrase.span), self.typed(phrase.parts[0], scope, NUMBER)
        return Node("arithmetic", NUMBER, phrase.span, both, "-")

    def _own(self, phrase: Phrase, scope: Scope) -> Node:
        return self.owned(self.value(phrase.parts[0], scope), phrase.parts[1], phrase.span)

    def _call(self, phrase: Phrase, scope: Scope) -> Node:
        name, given = phrase.parts[0].text, phrase.parts[1].parts
        terms = self.signatures.get("terms", {})
        if name in terms:
            return self.term(name, self.arguments(given, terms[name], scope), phrase.span)
        if name in NAME_FUNCTIONS:
            return self._call_with_names(phrase)
        # If the function is unknown, a bare name may be meant as one of an attribute or a move.
        args = [self.value(part, scope) for part in given if name in FUNCTIONS or part.op != "name"]
        if name not in FUNCTIONS:
            return self.no_such("term or function", name, phrase.parts[0].span, [*terms, *FUNCTIONS, *NAME_FUNCTIONS])
        if name == "owner" and len(args) == 1 and self.is_card_attribute(args[0].type):
            args = [self._held_card(args[0])]
        return call_function(self, name, args, phrase.span)

    def _held_card(self, pattern: Node) -> Node:
        """The first card that matches and lies in some player's zone."""
        span, card = pattern.span, Local("card", CARD)
        matching = self.search("filter", Node("deck", list_of(CARD), span), pattern, span)
        owner = Node("function", PLAYER, span, (Node("local", CARD, span, value=card),), "owner")
        held = negation(self.matches(owner, constant(PLAYER.blank, PLAYER, span), span))
        return Node(
            "function", CARD, span, (Node("filter", matching.type, span, (matching, held), binds=card),), "first"
        )

    def arguments(self, given: Sequence[Phrase], params: Sequence[Local], scope: Scope) -> list[Node]:
        return [self.value(part, scope, params[i].type if i < len(params) else None) for i, part in enumerate(given)]

    def _call_with_names(self, phrase: Phrase) -> Node:
        function, names = phrase.parts[0].text, phrase.parts[1].parts
        if not names or any(name.op != "name" for name in names) or (function == "all" and len(names) > 1):
            usage = "all(attribute)" if function == "all" else "answered(move)"
            return self.error("argument-count", phrase.span, f"'{function}' takes a name.", f"Write: {usage}")
        if function == "answered":
            for name in (name for name in names if name.text not in self.answers):
                if not self.is_broken("questions"):
                    self.no_such("answer to a question", name.text, name.span, self.answers)
            return Node("answered", list_of(PLAYER), phrase.span, value=tuple(name.text for name in names))
        name = names[0]
        if name.text not in self.model.values:
            return self.no_such("attribute", name.text, name.span, self.model.values)
        count = len(self.model.values[name.text])
        return constant(tuple(range(1, count + 1)), list_of(value_of(name.text)), phrase.span)
