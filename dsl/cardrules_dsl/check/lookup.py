"""What a name means: alone, or after an 's."""

from collections.abc import Sequence
from pathlib import PurePath

from .. import limits
from ..diagnostics import Span
from ..model import Place, Variable
from ..names import did_you_mean, nearest, whole_number
from ..operations import Function
from ..read.text_files import is_card_list
from ..syntax import Phrase
from ..tree import (
    CARD,
    FACING,
    NUMBER,
    PLAYER,
    PLAYERS,
    UNKNOWN,
    ZONE,
    Const,
    Expr,
    Local,
    Setting,
    Term,
    Type,
    VariableAt,
    Written,
    ZoneAt,
    call,
    each,
    is_call,
    list_of,
    name_of,
    zone_in,
)
from .context import BUILT_IN_CONSTANTS, BUILT_IN_FUNCTIONS, Scope, unknown
from .typing_rules import GROUP, ID, TypingRules, as_cards, mapped

_BARE_NAMES = ("options", "attributes", "cards", "zones", "variables", "terms")
_PLAIN_SLIP = 0.75  # how alike two names are
_FROM_YAML = {"null": "nothing", "none": "nothing", "yes": "true", "on": "true", "no": "false", "off": "false"}
_YIELDING_NAMES = ("active", "teams", "face-up", "face-down")  # an author's own use of these wins


class Lookup(TypingRules):
    def number(self, phrase: Phrase, wanted: Type | None) -> Expr:
        """A number may also be a value's name, like the rank 7."""
        number = whole_number(phrase.text) or 0
        if number > limits.NUMBER:
            return self.error("limit", phrase.span, f"Numbers go up to {limits.NUMBER:,}.")
        if value := self.named_value(str(number), phrase.span, wanted):
            return value
        if wanted and wanted.kind == "value":
            return self._never_has(phrase, wanted)
        return Const(NUMBER, phrase.span, number)

    def name(self, phrase: Phrase, scope: Scope, wanted: Type | None) -> Expr:
        name, span = phrase.text, phrase.span
        if name in scope:
            return name_of(scope[name], span)
        if name in self.seat_names:
            return Const(PLAYER, span, self.seat_names[name])
        if value := self.named_value(name, span, wanted):
            return value
        if found := self._declared_name(name, span):
            return found
        if wanted and wanted.kind == "value" and name in self.value_sets:
            return self._never_has(phrase, wanted)
        sets = [*self.value_sets.get(name, ())]
        if value := self.named_value(name, span, CARD) or self.one_value(name, span, sets):
            return value
        if name in _YIELDING_NAMES and name not in self.declared and name not in self.root.map("terms"):
            return _yielding(name, span)
        return unknown(span) if wanted == UNKNOWN and sets else self._unknown_name(phrase, scope, wanted)

    def _declared_name(self, name: str, span: Span) -> Expr | None:
        model = self.model
        if name in BUILT_IN_CONSTANTS:
            kind, value = BUILT_IN_CONSTANTS[name]
            return Const(kind, span, value)
        if name in BUILT_IN_FUNCTIONS:
            node = call(*BUILT_IN_FUNCTIONS[name], span)
            return call(Function.FIRST, PLAYER, span, node, written=Written.WINNER) if name == "winner" else node
        if name in model.options:
            return Setting(model.options[name].type, span, name)
        if name in self.signatures.get("terms", ()):
            return self.term(name, (), span)
        place = self.place_called(name)
        return self.place(place, None, None, span) if place else None

    def place_called(self, name: str) -> Place | None:
        return self.model.zones.get(name) or self.model.variables.get(name)

    def place(self, place: Place, owner: Expr | None, index: Expr | None, span: Span) -> Expr:
        """A zone or a variable. A family's name alone stands for all that its members hold."""
        if place.owner and not owner:
            advice = f"Say whose, as in: {'card' if place.owner == 'card' else 'player'}'s {place.name}"
            return self.error("whose", span, f"Each {place.owner} has their own '{place.name}'.", advice)
        if place.family and not index:
            member = Local("member", place.family.type)
            indexes = Const(list_of(member.type), span, tuple(place.family.indexes))
            body = as_cards(self.place(place, owner, name_of(member, span), span))
            return mapped(indexes, member, body, span, Written.FAMILY)
        if isinstance(place, Variable):
            return VariableAt(place.type, span, place.name, owner, index)
        return ZoneAt(ZONE, span, place.name, owner, index)

    def members(self, zone: Place, owners: Expr | None, span: Span) -> Expr:
        """The zones of this name: those of these players, or else all."""
        if not zone.owner:
            return self._members_of_one(zone, None, span)
        owners, owner = owners or call(Function.PLAYERS, PLAYERS, span), Local("player", PLAYER)
        if zone.owner == "team":
            owners = call(Function.ONE_OF_EACH_TEAM, PLAYERS, span, owners)
        one = name_of(owner, span)
        body = self._members_of_one(zone, one, span) if zone.family else ZoneAt(ZONE, span, zone.name, one)
        return mapped(owners, owner, body, span, Written.FAMILY)

    def _members_of_one(self, zone: Place, owner: Expr | None, span: Span) -> Expr:
        if not zone.family:
            return call(Function.LIST, list_of(ZONE), span, ZoneAt(ZONE, span, zone.name, owner))
        member = Local("member", zone.family.type)
        indexes = Const(list_of(member.type), span, tuple(zone.family.indexes))
        return mapped(
            indexes, member, ZoneAt(ZONE, span, zone.name, owner, name_of(member, span)), span, Written.FAMILY
        )

    def term(self, name: str, args: Sequence[Expr], span: Span) -> Expr:
        fitted = self.fit_arguments(name, self.signatures["terms"][name], args, span)
        term = self.model.terms.get(name)  # absent only in a cycle, which is reported by itself
        return Term(term.body.type if term else UNKNOWN, span, name, fitted)

    def fit_arguments(self, name: str, params: Sequence[Local], args: Sequence[Expr], span: Span) -> tuple[Expr, ...]:
        if len(args) != len(params):
            usage = f"{name}({', '.join(param.name for param in params)})" if params else name
            self.wrong_count(name, str(len(params)), len(args), span, usage)
            return tuple(args)
        return tuple(self.fit(arg, param.type) for arg, param in zip(args, params, strict=True))

    def wrong_count(self, name: str, needed: str, given: int, span: Span, usage: str) -> Expr:
        message = f"'{name}' takes {needed} in brackets, but is given {given}."
        return self.error("argument-count", span, message, f"Write it like this: {usage}")

    def owned(self, owner: Expr, part: Phrase, span: Span, index: Expr | None = None) -> Expr:
        """`owner's part`. Of a list, it is that part of each item, unless a term takes the whole list."""
        name, owner = part.text, as_cards(owner)
        place = self.place_called(name)
        if (zone := zone_in(owner)) and name in self._parts_of(ZONE):
            return self.term(name, [zone], span)
        if owner.type.item and name not in self._parts_of(owner.type):
            if place and place.owner == "team" and owner.type == PLAYERS:
                if team := is_call(owner, Function.TEAM):
                    return self.owned(team.args[0], part, span, index)
                owner = call(Function.ONE_OF_EACH_TEAM, PLAYERS, owner.span, owner)
            item = Local("item", self.item_type(owner))
            body = as_cards(self.owned(name_of(item, owner.span), part, span, index))
            return mapped(owner, item, body, span, Written.OWN)
        if owner.type == UNKNOWN:
            return unknown(span)
        if name not in (parts := self._parts_of(owner.type)):
            if name == "team" and owner.type == PLAYER:
                return call(Function.TEAM, PLAYERS, span, owner)
            if place:
                shared = owner.type == PLAYER and not place.owner
                advice = f"Write just '{name}', or give it 'each: player'." if shared else ""
                return self.error("whose", part.span, f"'{name}' does not belong to {owner.type}.", advice)
            message = f"{str(owner.type).capitalize()} has no '{name}'."
            return self.error("unknown-name", part.span, message, did_you_mean(name, parts))
        if owner.type == CARD and name in self.model.attributes:
            return self.attribute(name, owner, span)
        if name in self.signatures.get("terms", ()) or place is None:
            return self.term(name, [owner], span)
        return self.place(place, owner, index, span)

    def _parts_of(self, kind: Type) -> dict[str, None]:
        if kind not in self._parts:
            model = self.model
            terms = self.signatures.get("terms", {})
            fitting = ([kind],) if kind.item or kind == ZONE else ([kind], [UNKNOWN])
            names = [name for name, params in terms.items() if [param.type for param in params] in fitting]
            if kind == CARD:
                names += [*model.attributes, *(mark.name for mark in model.marks)]
            if kind == PLAYER:
                names += [
                    place.name for place in (*model.zones.values(), *model.variables.values()) if place.each_player
                ]
            self._parts[kind] = dict.fromkeys(names)
        return self._parts[kind]

    def _never_has(self, phrase: Phrase, wanted: Type) -> Expr:
        advice = did_you_mean(phrase.text, self.model.values.get(wanted.name, ()))
        if phrase.op == "number":
            advice = f"To reckon with {wanted} as a number, write number(...) round it."
        return self.error("no-such-value", phrase.span, f"'{phrase.text}' is never {wanted}.", advice)

    def _unknown_name(self, phrase: Phrase, scope: Scope, wanted: Type | None) -> Expr:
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
        elif wanted == ZONE and not nearest(name, known):
            advice = did_you_mean(name, self.model.zones)
        else:
            advice = did_you_mean(name, known)
        if (rows := self._card_list()) and not nearest(name, known, _PLAIN_SLIP) and wanted in (None, CARD, ID, GROUP):
            advice = f"If it is a card, {rows} has no row for it."
        return self.error("unknown-name", phrase.span, f"Nothing here is called '{name}'.", advice)

    def _card_list(self) -> str:
        paths = (key.span.source.path for key, _ in self.root.map("cards").entries.values())
        return next((PurePath(path).name for path in paths if is_card_list(path)), "")


def _yielding(name: str, span: Span) -> Expr:
    if name == "active":
        return call(Function.ACTIVE, PLAYERS, span)
    if name == "teams":
        first = Local("player", PLAYER)
        firsts = call(Function.ONE_OF_EACH_TEAM, PLAYERS, span, call(Function.PLAYERS, PLAYERS, span))
        team = call(Function.TEAM, PLAYERS, span, name_of(first, span))
        return call(Function.MAP, list_of(PLAYERS), span, firsts, each(first, team), written=Written.FAMILY)
    return Const(FACING, span, name == "face-up")
