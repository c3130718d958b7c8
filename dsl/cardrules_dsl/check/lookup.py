"""What a name means: alone, or after an 's."""

from collections.abc import Sequence

from .. import limits
from ..diagnostics import Span
from ..names import did_you_mean, whole_number
from ..syntax import Phrase
from ..tree import CARD, CARDS, NUMBER, PLAYER, UNKNOWN, Local, Node, Type, constant, read_local
from .context import BUILT_IN_NAMES, Scope, unknown
from .typing_rules import TypingRules, as_list

_BARE_NAMES = ("options", "attributes", "cards", "zones", "variables", "terms")
_FROM_YAML = {"null": "nothing", "none": "nothing", "yes": "true", "on": "true", "no": "false", "off": "false"}


class Lookup(TypingRules):
    def number(self, phrase: Phrase, wanted: Type | None) -> Node:
        """A number may also be a value's name, like the rank 7."""
        number = whole_number(phrase.text) or 0
        if number > limits.NUMBER:
            return self.error("limit", phrase.span, f"Numbers go up to {limits.NUMBER:,}.")
        if value := self.named_value(str(number), phrase.span, wanted):
            return value
        if wanted and wanted.kind == "value":
            return self._never_has(phrase, wanted)
        return constant(number, NUMBER, phrase.span)

    def name(self, phrase: Phrase, scope: Scope, wanted: Type | None) -> Node:
        name, span = phrase.text, phrase.span
        if name in scope:
            return read_local(scope[name], span)
        if name in self.seat_names:
            return constant(self.seat_names[name], PLAYER, span)
        if value := self.named_value(name, span, wanted):
            return value
        if found := self._declared_name(name, span):
            return found
        if wanted and wanted.kind == "value" and name in self.value_sets:
            return self._never_has(phrase, wanted)
        sets = [*self.value_sets.get(name, ())]
        if value := self.named_value(name, span, CARD) or self.one_value(name, span, sets):
            return value
        return unknown(span) if wanted == UNKNOWN and sets else self._unknown_name(phrase, scope, wanted)

    def _declared_name(self, name: str, span: Span) -> Node | None:
        model = self.model
        if name in BUILT_IN_NAMES:
            op, kind, value = BUILT_IN_NAMES[name]
            node = Node(op, kind, span, value=value)
            return Node("function", PLAYER, span, (node,), "first") if name == "winner" else node
        if name in model.options:
            return Node("option", model.options[name].type, span, value=name)
        if name in self.signatures.get("terms", ()):
            return self.term(name, (), span)
        if place := model.zones.get(name) or model.variables.get(name):
            if place.each_player:
                advice = f"Say whose, as in: player's {name}"
                return self.error("whose", span, f"Each player has their own '{name}'.", advice)
            return self._place(name, (), span)
        return None

    def _place(self, name: str, owner: tuple[Node, ...], span: Span) -> Node:
        if name in self.model.zones:
            return Node("zone", CARDS, span, owner, name)
        return Node("variable", self.model.variables[name].type, span, owner, name)

    def term(self, name: str, args: Sequence[Node], span: Span) -> Node:
        fitted = self.fit_arguments(name, self.signatures["terms"][name], args, span)
        term = self.model.terms.get(name)  # absent only in a cycle, which is reported by itself
        return Node("term", term.body.type if term else UNKNOWN, span, fitted, name)

    def fit_arguments(self, name: str, params: Sequence[Local], args: Sequence[Node], span: Span) -> tuple[Node, ...]:
        if len(args) != len(params):
            usage = f"{name}({', '.join(param.name for param in params)})" if params else name
            self.wrong_count(name, str(len(params)), len(args), span, usage)
            return tuple(args)
        return tuple(self.fit(arg, param.type) for arg, param in zip(args, params, strict=True))

    def wrong_count(self, name: str, needed: str, given: int, span: Span, usage: str) -> Node:
        message = f"'{name}' takes {needed} in brackets, but is given {given}."
        return self.error("argument-count", span, message, f"Write it like this: {usage}")

    def owned(self, owner: Node, part: Phrase, span: Span) -> Node:
        """`owner's part`. Of a list, it is that part of each item."""
        if owner.type.item:
            item = Local("item", owner.type.item)
            each = self.owned(read_local(item, owner.span), part, span)
            return Node("gather" if each.type.item else "map", as_list(each.type), span, (owner, each), binds=item)
        name = part.text
        if owner.type == UNKNOWN:
            return unknown(span)
        if name not in (parts := self._parts_of(owner.type)):
            if name in self.model.zones or name in self.model.variables:
                shared = owner.type == PLAYER
                advice = f"Write just '{name}', or give it 'each: player'." if shared else ""
                return self.error("whose", part.span, f"'{name}' does not belong to {owner.type}.", advice)
            message = f"{str(owner.type).capitalize()} has no '{name}'."
            return self.error("unknown-name", part.span, message, did_you_mean(name, parts))
        if owner.type == CARD and name in self.model.attributes:
            return self.attribute(name, owner)._replace(span=span)
        if name in self.signatures.get("terms", ()):
            return self.term(name, [owner], span)
        return self._place(name, (owner,), span)

    def _parts_of(self, kind: Type) -> dict[str, None]:
        if kind not in self._parts:
            model = self.model
            terms = self.signatures.get("terms", {})
            names = [name for name, params in terms.items() if [param.type for param in params] in ([kind], [UNKNOWN])]
            if kind == CARD:
                names += model.attributes
            if kind == PLAYER:
                names += [zone.name for zone in model.zones.values() if zone.each_player]
                names += [variable.name for variable in model.variables.values() if variable.each_player]
            self._parts[kind] = dict.fromkeys(names)
        return self._parts[kind]

    def _never_has(self, phrase: Phrase, wanted: Type) -> Node:
        advice = did_you_mean(phrase.text, self.model.values.get(wanted.name, ()))
        if phrase.op == "number":
            advice = f"To reckon with {wanted} as a number, write number(...) round it."
        return self.error("no-such-value", phrase.span, f"'{phrase.text}' is never {wanted}.", advice)

    def _unknown_name(self, phrase: Phrase, scope: Scope, wanted: Type | None) -> Node:
        name = phrase.text
        if any(self.root.map(section).broken for section in _BARE_NAMES):
            return unknown(phrase.span)
        if self.declared.get(name) == "a variable" or name in self.root.map("terms"):  # only a start is read so early
            message = "A variable's start cannot read variables or terms."
            return self.error("not-fixed", phrase.span, message, "Set it in the set-up.")
        known = [*scope, *self.seat_names, *self.declared, *self.value_sets]
        left, _, right = name.rpartition("-")
        if (left in scope or left in self.declared) and (right.isdecimal() or right in scope or right in self.declared):
            advice = f"To subtract, leave spaces: {left} - {right}"
        elif name in _FROM_YAML:
            advice = f"Write '{_FROM_YAML[name]}'."
        elif name == "player":
            advice = "No player is acting here. 'current-player' is whoever has the turn."
        elif wanted and wanted.kind == "value":
            advice = did_you_mean(name, self.model.values.get(wanted.name, ())) or did_you_mean(name, known)
        else:
            advice = did_you_mean(name, known)
        return self.error("unknown-name", phrase.span, f"Nothing here is called '{name}'.", advice)
