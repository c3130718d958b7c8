"""Which types fit together, and what it means for a card to match something."""

from ..diagnostics import Span
from ..operations import Function
from ..tree import (
    CARD,
    CARD_LISTS,
    CARDS,
    FACING,
    FLAG,
    NOTHING,
    NUMBER,
    UNKNOWN,
    ZONE,
    ZONES,
    Attribute,
    Call,
    Const,
    Expr,
    Local,
    Setting,
    Type,
    Written,
    ZoneAt,
    call,
    each,
    is_call,
    list_of,
    name_of,
    negation,
    value_of,
    zone_in,
)
from .context import Checker, unknown

ID, GROUP = value_of("id"), value_of("group")


def convert(checker: Checker, node: Expr, wanted: Type) -> Expr | None:
    """The node as the wanted type. Nothing fits any type, and one thing fits a list."""
    if node.type == wanted or UNKNOWN in (node.type, wanted):
        return node
    if (node.type == NOTHING and wanted not in (NUMBER, FLAG)) or (node.type.item == NOTHING and wanted.item):
        return Const(wanted, node.span, wanted.blank)
    if wanted in (ZONE, ZONES) and (zone := zone_in(node)):
        return convert(checker, zone, wanted)
    if wanted.item == node.type:
        return call(Function.LIST, wanted, node.span, node, written=Written.ONE_ITEM)
    if wanted == CARDS and node.type in (CARD_LISTS, ZONES):
        return flattened(node)
    if wanted == CARD_LISTS and node.type == ZONES:
        item = Local("zone", ZONE)
        return call(Function.MAP, wanted, node.span, node, each(item, as_cards(name_of(item, node.span))))
    if wanted == CARDS and node.type == ZONE:
        return as_cards(node)
    if (node.type.item or node.type) == ID and node.type.depth == wanted.depth and _names_its_cards(checker, wanted):
        return _as_attribute(checker, node, wanted)
    return (
        named_cards(checker, node, wanted, call(Function.DECK, CARDS, node.span)) if wanted in (CARD, CARDS) else None
    )


def _names_its_cards(checker: Checker, kind: Type) -> bool:
    """Whether each card with this attribute is called by it, so that `duke` is both a card and a role."""
    name = (kind.item or kind).name
    named = [card.id == card.values[name] for card in checker.model.kinds if name in card.values]
    return bool(named) and all(named)


def _as_attribute(checker: Checker, ids: Expr, wanted: Type) -> Expr:
    if wanted.item:
        item = Local("item", ID)
        return mapped(ids, item, _as_attribute(checker, name_of(item, ids.span), wanted.item), ids.span, Written.OWN)
    return attribute_of(checker, wanted.name, fit(checker, ids, CARD))


def named_cards(checker: Checker, node: Expr, wanted: Type, among: Expr) -> Expr | None:
    """The card or cards that these ids stand for."""
    if wanted == CARD and node.type.item:
        return None
    listed = is_call(node, Function.LIST)
    if node.type == list_of(ID):
        ids = node
    elif all(items := [_as_id(checker, item) for item in (listed.args if listed else [node])]):
        ids = call(Function.LIST, list_of(ID), node.span, *filter(None, items))
    else:
        return None
    cards = call(Function.NAMED, CARDS, node.span, ids, among)
    return cards if wanted == CARDS else call(Function.FIRST, CARD, node.span, cards, written=Written.ONE_ITEM)


def _as_id(checker: Checker, node: Expr) -> Expr | None:
    """A card that is a group by itself has its group's name."""
    if node.type == GROUP and isinstance(node, Const) and isinstance(node.value, int):
        number = checker.value_sets[checker.model.values["group"][node.value - 1]].get("id")
        return Const(ID, node.span, number) if number else None
    return node if node.type == ID else None


def fit(checker: Checker, node: Expr, wanted: Type) -> Expr:
    return convert(checker, node, wanted) or mistyped(checker, node, "one zone" if wanted == ZONE else str(wanted))


def mistyped(checker: Checker, node: Expr, wanted: str) -> Expr:
    if node.type == UNKNOWN:
        return node
    message = f"This is {node.type}, but {wanted} is needed here."
    if isinstance(node, Setting) and wanted == str(NUMBER) and node.type.kind == "value":
        message = f"'one-of' makes names of this option's values, but {node.span} needs a number."
        advice = f"Give it 'min' and 'max' instead, or write number({node.name}) there."
        return checker.error("wrong-type", checker.model.options[node.name].span, message, advice)
    return checker.error("wrong-type", node.span, message, _advice_on_type(node, wanted))


def item_type(checker: Checker, node: Expr) -> Type:
    return node.type.item or mistyped(checker, node, "a list").type


def unite(checker: Checker, left: Expr, right: Expr) -> tuple[Expr, Expr]:
    # One list beside groups is a further group; the groups are not to be flattened.
    if right.type.depth <= left.type.depth and (converted := convert(checker, right, left.type)):
        return left, converted
    if converted := convert(checker, left, right.type):
        return converted, right
    return left, fit(checker, right, left.type)


def is_card_attribute(checker: Checker, kind: Type) -> bool:
    return kind.kind == "value" and checker.model.attributes.get(kind.name) == kind


def attribute_of(checker: Checker, name: str, card: Expr, span: Span | None = None) -> Expr:
    return Attribute(checker.model.attributes[name], span or card.span, name, card)


def matches(checker: Checker, subject: Expr, pattern: Expr, span: Span) -> Expr:
    """`subject is pattern`. A card matches itself, its name, its group, its facing and each value that it has."""
    if UNKNOWN in (subject.type, pattern.type):
        return unknown(span)
    if ZONE in (kept(subject).type, kept(pattern).type):
        return call(Function.IS, FLAG, span, fit(checker, subject, ZONE), fit(checker, pattern, ZONE))
    if pattern.type == FACING and isinstance(pattern, Const):
        is_up = call(Function.IS_FACE_UP, FLAG, span, fit(checker, subject, CARD))
        return is_up if pattern.value else negation(is_up)
    if pattern.type == CARD and is_card_attribute(checker, subject.type):
        subject, pattern = pattern, subject
    if subject.type == CARD and is_card_attribute(checker, pattern.type):
        subject = attribute_of(checker, pattern.type.name, subject)
    if subject.type.item == CARD and pattern.type.item and is_card_attribute(checker, pattern.type.item):
        card = Local("card", CARD)
        value = attribute_of(checker, pattern.type.item.name, name_of(card, subject.span))
        subject = call(Function.MAP, pattern.type, subject.span, subject, each(card, value), written=Written.OWN)
    if pattern.type.item and not subject.type.item:
        advice = "Write 'is in' to ask whether it is one of them."
        return checker.error("wrong-type", pattern.span, f"This is {pattern.type}, not one thing.", advice)
    if subject.type.item and not pattern.type.item and pattern.type != NOTHING:
        advice = "Write 'has' to ask whether a list holds it."
        return checker.error("wrong-type", subject.span, f"This is {subject.type}, not one thing.", advice)
    both = unite(checker, subject, pattern)
    if both[0].type.depth > 1:
        return mistyped(checker, both[0], "one thing or one list")
    return call(Function.IS, FLAG, span, *both)


def matches_any(checker: Checker, subject: Expr, patterns: Expr, span: Span) -> Expr:
    """`subject is in patterns`, or `subject is patterns` when that is one thing."""
    if subject.type == CARD and patterns.type in (CARD_LISTS, ZONES):
        patterns = flattened(patterns)
    item = patterns.type.item
    if item is None or (subject.type == ZONE and zone_in(patterns)):
        return matches(checker, subject, patterns, span)
    if subject.type.item and item != ZONE and (item.item or item == subject.type.item):
        return (
            search_for(checker, Function.SOME, patterns, subject, span)
            if item.item
            else matches(checker, subject, patterns, span)
        )
    if subject.type == CARD and is_card_attribute(checker, item):
        subject = attribute_of(checker, item.name, subject)
    if item == CARD and is_card_attribute(checker, subject.type):
        return search_for(checker, Function.SOME, patterns, subject, span)
    return call(Function.CONTAINS, FLAG, span, patterns, subject if item == NOTHING else fit(checker, subject, item))


def search_for(
    checker: Checker, function: Function, items: Expr, patterns: Expr, span: Span, negated: bool = False
) -> Call:
    """SOME or FILTER, over the items that match."""
    item = Local("item", item_type(checker, items))
    test = matches_any(checker, name_of(item, items.span), patterns, span)
    result = FLAG if function is Function.SOME else items.type
    key = each(item, negation(test) if negated else test)
    return call(function, result, span, items, key, written=Written.MATCH)


def named_value(checker: Checker, name: str, span: Span, wanted: Type | None) -> Expr | None:
    """The value of this name in the wanted set, or on a card when a card is wanted."""
    sets = checker.value_sets.get(name, {})
    if wanted and wanted.item:
        wanted = wanted.item
    if wanted and wanted.name in sets:
        return Const(wanted, span, sets[wanted.name])
    if wanted != CARD:
        return None
    fitting = [of for of in sets if of in checker.model.attributes]
    whole_card = "group" if "group" in fitting else "id"
    return one_value(checker, name, span, [whole_card] if whole_card in fitting else fitting)


def one_value(checker: Checker, name: str, span: Span, sets: list[str]) -> Expr | None:
    if len(sets) > 1:
        advice = f"Compare it with the one that you mean, as in: card's {sets[-1]} is {name}"
        return checker.error("ambiguous-name", span, f"'{name}' could be a {' or a '.join(sets)}.", advice)
    return Const(value_of(sets[0]), span, checker.value_sets[name][sets[0]]) if sets else None


def as_cards(node: Expr) -> Expr:
    """A zone means its cards, unless a zone is wanted."""
    return call(Function.CARDS_IN, CARDS, node.span, node) if node.type == ZONE else node


def kept(node: Expr) -> Expr:
    """What a name or a text keeps of a value: the cards of a zone that is named outright, but any other zone itself."""
    zone = zone_in(node)
    return zone if zone and not isinstance(zone, ZoneAt) else node


def mapped(items: Expr, item: Local, body: Expr, span: Span, written: Written) -> Expr:
    """The body for each item, as one list."""
    function = Function.GATHER if body.type.item else Function.MAP
    return call(function, as_list(body.type), span, items, each(item, body), written=written)


def flattened(groups: Expr) -> Expr:
    item = Local("group", groups.type.item or UNKNOWN)
    return mapped(groups, item, as_cards(name_of(item, groups.span)), groups.span, Written.FLATTENED)


def as_list(kind: Type) -> Type:
    return kind if kind.item or kind == UNKNOWN else list_of(kind)


def _advice_on_type(node: Expr, wanted: str) -> str:
    written = node.span.text if len(node.span.text) < 40 else "..."
    if wanted == str(NUMBER) and node.type.kind == "value":
        return f"Write number({written}) for the number that it shows, or place({written}) for its place in the order."
    if wanted == str(NUMBER) and node.type.item:
        return f"Write count({written}) for how many there are."
    if wanted == str(FLAG) and is_call(node, Function.FILTER) and written.startswith(("every ", "...")):
        return "'every' makes a list. To ask whether all meet a condition, write: no p in players where not ..."
    if wanted == str(FLAG) and isinstance(node, Const):
        return f"After 'or' and 'and' comes a whole condition. To allow several values, write: is in [..., {written}]"
    if wanted == str(FLAG) and node.type.item:
        return "Add 'is empty' or 'is not empty'."
    if wanted == "one zone" and isinstance(node, Call) and node.written is Written.FAMILY:
        return f"Say which one, as in: {written}(...)"
    return ""
