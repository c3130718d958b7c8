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
from .context import BUILT_IN_CONSTANTS, BUILT_IN_FUNCTIONS, THIS, Checker, Scope, unknown
from .typing_rules import GROUP, ID, as_cards, attribute_of, fit, item_type, mapped, named_value, one_value

_BARE_NAMES = ("options", "attributes", "cards", "zones", "variables", "terms")
_PLAIN_SLIP = 0.75  # how alike two names are
_FROM_YAML = {"null": "nothing", "none": "nothing", "yes": "true", "on": "true", "no": "false", "off": "false"}
_YIELDING_NAMES = ("active", "teams", "face-up", "face-down")  # an author's own use of these wins


def check_number(checker: Checker, phrase: Phrase, wanted: Type | None) -> Expr:
    """A number may also be a value's name, like the rank 7."""
    number = whole_number(phrase.text) or 0
    if number > limits.NUMBER:
        return checker.error("limit", phrase.span, f"Numbers go up to {limits.NUMBER:,}.")
    if value := named_value(checker, str(number), phrase.span, wanted):
        return value
    if wanted and wanted.kind == "value":
        return _never_has(checker, phrase, wanted)
    return Const(NUMBER, phrase.span, number)


def look_up(checker: Checker, phrase: Phrase, scope: Scope, wanted: Type | None) -> Expr:
    name, span = phrase.text, phrase.span
    if name in scope:
        return name_of(scope[name], span)
    if name == "you" and THIS in scope and checker.is_free(name):
        return call(Function.OWNER, PLAYER, span, name_of(scope[THIS], span))
    if name in checker.seat_names:
        return Const(PLAYER, span, checker.seat_names[name])
    if value := named_value(checker, name, span, wanted):
        return value
    if found := _declared_name(checker, name, span):
        return found
    if wanted and wanted.kind == "value" and name in checker.value_sets:
        return _never_has(checker, phrase, wanted)
    sets = [*checker.value_sets.get(name, ())]
    if value := named_value(checker, name, span, CARD) or one_value(checker, name, span, sets):
        return value
    if name in _YIELDING_NAMES and name not in checker.declared and name not in checker.root.map("terms"):
        return _yielding(name, span)
    return unknown(span) if wanted == UNKNOWN and sets else _unknown_name(checker, phrase, scope, wanted)


def _declared_name(checker: Checker, name: str, span: Span) -> Expr | None:
    model = checker.model
    if name in BUILT_IN_CONSTANTS:
        kind, value = BUILT_IN_CONSTANTS[name]
        return Const(kind, span, value)
    if name in BUILT_IN_FUNCTIONS:
        node = call(*BUILT_IN_FUNCTIONS[name], span)
        return call(Function.FIRST, PLAYER, span, node, written=Written.WINNER) if name == "winner" else node
    if name in model.options:
        return Setting(model.options[name].type, span, name)
    if name in checker.signatures.get("terms", ()):
        return call_term(checker, name, (), span)
    place = place_called(checker, name)
    return place_at(checker, place, None, None, span) if place else None


def place_called(checker: Checker, name: str) -> Place | None:
    return checker.model.zones.get(name) or checker.model.variables.get(name)


def place_at(checker: Checker, place: Place, owner: Expr | None, index: Expr | None, span: Span) -> Expr:
    """A zone or a variable. A family's name alone stands for all that its members hold."""
    if place.owner and not owner:
        advice = f"Say whose, as in: {'card' if place.owner == 'card' else 'player'}'s {place.name}"
        return checker.error("whose", span, f"Each {place.owner} has their own '{place.name}'.", advice)
    if place.family and not index:
        member = Local("member", place.family.type)
        indexes = Const(list_of(member.type), span, tuple(place.family.indexes))
        body = as_cards(place_at(checker, place, owner, name_of(member, span), span))
        return mapped(indexes, member, body, span, Written.FAMILY)
    if isinstance(place, Variable):
        return VariableAt(place.type, span, place.name, owner, index)
    return ZoneAt(ZONE, span, place.name, owner, index)


def members_of(checker: Checker, zone: Place, owners: Expr | None, span: Span) -> Expr:
    """The zones of this name: those of these players, or else all."""
    if not zone.owner:
        return _members_of_one(checker, zone, None, span)
    owners, owner = owners or call(Function.PLAYERS, PLAYERS, span), Local("player", PLAYER)
    if zone.owner == "team":
        owners = call(Function.ONE_OF_EACH_TEAM, PLAYERS, span, owners)
    one = name_of(owner, span)
    body = _members_of_one(checker, zone, one, span) if zone.family else ZoneAt(ZONE, span, zone.name, one)
    return mapped(owners, owner, body, span, Written.FAMILY)


def _members_of_one(checker: Checker, zone: Place, owner: Expr | None, span: Span) -> Expr:
    if not zone.family:
        return call(Function.LIST, list_of(ZONE), span, ZoneAt(ZONE, span, zone.name, owner))
    member = Local("member", zone.family.type)
    indexes = Const(list_of(member.type), span, tuple(zone.family.indexes))
    return mapped(indexes, member, ZoneAt(ZONE, span, zone.name, owner, name_of(member, span)), span, Written.FAMILY)


def call_term(checker: Checker, name: str, args: Sequence[Expr], span: Span) -> Expr:
    fitted = fit_arguments(checker, name, checker.signatures["terms"][name], args, span)
    term = checker.model.terms.get(name)  # absent only in a cycle, which is reported by itself
    return Term(term.body.type if term else UNKNOWN, span, name, fitted)


def fit_arguments(
    checker: Checker, name: str, params: Sequence[Local], args: Sequence[Expr], span: Span
) -> tuple[Expr, ...]:
    if len(args) != len(params):
        usage = f"{name}({', '.join(param.name for param in params)})" if params else name
        wrong_count(checker, name, str(len(params)), len(args), span, usage)
        return tuple(args)
    return tuple(fit(checker, arg, param.type) for arg, param in zip(args, params, strict=True))


def wrong_count(checker: Checker, name: str, needed: str, given: int, span: Span, usage: str) -> Expr:
    message = f"'{name}' takes {needed} in brackets, but is given {given}."
    return checker.error("argument-count", span, message, f"Write it like this: {usage}")


def owned(checker: Checker, owner: Expr, part: Phrase, span: Span, index: Expr | None = None) -> Expr:
    """`owner's part`. Of a list, it is that part of each item, unless a term takes the whole list."""
    name, owner = part.text, as_cards(owner)
    place = place_called(checker, name)
    if (zone := zone_in(owner)) and name in _parts_of(checker, ZONE):
        return call_term(checker, name, [zone], span)
    if owner.type.item and name not in _parts_of(checker, owner.type):
        if place and place.owner == "team" and owner.type == PLAYERS:
            if team := is_call(owner, Function.TEAM):
                return owned(checker, team.args[0], part, span, index)
            owner = call(Function.ONE_OF_EACH_TEAM, PLAYERS, owner.span, owner)
        item = Local("item", item_type(checker, owner))
        body = as_cards(owned(checker, name_of(item, owner.span), part, span, index))
        return mapped(owner, item, body, span, Written.OWN)
    if owner.type == UNKNOWN:
        return unknown(span)
    if name not in (parts := _parts_of(checker, owner.type)):
        if name == "team" and owner.type == PLAYER:
            return call(Function.TEAM, PLAYERS, span, owner)
        if place:
            shared = owner.type == PLAYER and not place.owner
            advice = f"Write just '{name}', or give it 'each: player'." if shared else ""
            return checker.error("whose", part.span, f"'{name}' does not belong to {owner.type}.", advice)
        message = f"{str(owner.type).capitalize()} has no '{name}'."
        return checker.error("unknown-name", part.span, message, did_you_mean(name, parts))
    if owner.type == CARD and name in checker.model.attributes:
        return attribute_of(checker, name, owner, span)
    if name in checker.signatures.get("terms", ()) or place is None:
        return call_term(checker, name, [owner], span)
    return place_at(checker, place, owner, index, span)


def _parts_of(checker: Checker, kind: Type) -> dict[str, None]:
    if kind not in checker.parts:
        model = checker.model
        terms = checker.signatures.get("terms", {})
        fitting = ([kind],) if kind.item or kind == ZONE else ([kind], [UNKNOWN])
        names = [name for name, params in terms.items() if [param.type for param in params] in fitting]
        if kind == CARD:
            names += [*model.attributes, *(mark.name for mark in model.marks)]
        if kind == PLAYER:
            names += [place.name for place in (*model.zones.values(), *model.variables.values()) if place.each_player]
        checker.parts[kind] = dict.fromkeys(names)
    return checker.parts[kind]


def _never_has(checker: Checker, phrase: Phrase, wanted: Type) -> Expr:
    advice = did_you_mean(phrase.text, checker.model.values.get(wanted.name, ()))
    if phrase.op == "number":
        advice = f"To reckon with {wanted} as a number, write number(...) round it."
    return checker.error("no-such-value", phrase.span, f"'{phrase.text}' is never {wanted}.", advice)


def _unknown_name(checker: Checker, phrase: Phrase, scope: Scope, wanted: Type | None) -> Expr:
    name = phrase.text
    if any(checker.root.map(section).broken for section in _BARE_NAMES):
        return unknown(phrase.span)
    if checker.declared.get(name) == "a variable" or name in checker.root.map("terms"):  # only a start is read so early
        message = "A variable's start cannot read variables or terms."
        return checker.error("not-fixed", phrase.span, message, "Set it in the set-up.")
    known = [*scope, *checker.seat_names, *checker.declared, *checker.value_sets]
    left, _, right = name.rpartition("-")
    if (left in scope or left in checker.declared) and (
        right.isdecimal() or right in scope or right in checker.declared
    ):
        advice = f"To subtract, leave spaces: {left} - {right}"
    elif name in _FROM_YAML:
        advice = f"Write '{_FROM_YAML[name]}'."
    elif name in ("this", "you"):
        advice = "Only a card's own rules have 'this' and 'you'. Elsewhere, say whose: player's hand"
    elif name == "player":
        advice = "No player is acting here. 'current-player' is whoever has the turn."
    elif wanted and wanted.kind == "value":
        advice = did_you_mean(name, checker.model.values.get(wanted.name, ())) or did_you_mean(name, known)
    elif wanted == ZONE and not nearest(name, known):
        advice = did_you_mean(name, checker.model.zones)
    else:
        advice = did_you_mean(name, known)
    if (rows := _card_list(checker)) and not nearest(name, known, _PLAIN_SLIP) and wanted in (None, CARD, ID, GROUP):
        advice = f"If it is a card, {rows} has no row for it."
    return checker.error("unknown-name", phrase.span, f"Nothing here is called '{name}'.", advice)


def _card_list(checker: Checker) -> str:
    paths = (key.span.source.path for key, _ in checker.root.map("cards").entries.values())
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
