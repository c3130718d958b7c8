"""Types conditions and values. `_FORMS` has a function for each rule of the grammar."""

from collections.abc import Callable, Sequence

from ..diagnostics import Span
from ..model import Place
from ..operations import Function, Kind
from ..read.nodes import Scalar
from ..syntax import Phrase, split_template
from ..tree import (
    CARD,
    CARDS,
    FACING,
    FLAG,
    NOTHING,
    NUMBER,
    PLAYER,
    PLAYERS,
    UNKNOWN,
    ZONE,
    Answered,
    Attribute,
    Can,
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
    value_of,
    walk,
    zone_in,
)
from .context import Checker, Scope, unknown
from .functions import FUNCTIONS, call_function
from .lookup import call_term, check_number, look_up, members_of, owned, place_at, place_called, wrong_count
from .typing_rules import (
    GROUP,
    ID,
    as_cards,
    as_list,
    convert,
    fit,
    is_card_attribute,
    item_type,
    kept,
    mapped,
    matches,
    matches_any,
    mistyped,
    search_for,
    unite,
)

_SIGNS = {"<": Function.LESS, "<=": Function.AT_MOST, ">": Function.MORE, ">=": Function.AT_LEAST}
_SIGNS |= {"+": Function.PLUS, "-": Function.MINUS, "*": Function.TIMES, "/": Function.DIVIDED, "mod": Function.MOD}


def check_expression(checker: Checker, scalar: Scalar | None, scope: Scope, wanted: Type | None = None) -> Expr:
    """A missing scalar has been reported already."""
    if scalar is None:
        return unknown(checker.model.span)
    phrase = checker.parse(scalar, "expression")
    return check_as(checker, phrase, scope, wanted) if wanted else check_value(checker, phrase, scope)


def check_optional(checker: Checker, scalar: Scalar | None, scope: Scope, wanted: Type) -> Expr | None:
    return check_expression(checker, scalar, scope, wanted) if scalar else None


def require_fixed(checker: Checker, node: Expr, what: str, before_deck: bool = False) -> Expr:
    """The node, if it can be worked out before play begins; or even before there are players and cards."""
    later = (n for n in walk(node) if isinstance(n, Term | Attribute) or is_call(n, Function.PLAYERS, Function.DECK))
    if part := checker.changing_part(node) or (before_deck and next(later, None)):
        return checker.error("not-fixed", part.span, f"This is not known yet when {what} is worked out.")
    return node


def check_text(
    checker: Checker, scalar: Scalar, scope: Scope, name: str = "", within: tuple[int, int] | None = None
) -> Text:
    words, gaps = split_template(scalar, checker.report, within)
    phrases = [checker.parse(scalar, "expression", (gap.start, gap.end)) for gap in gaps]
    span = scalar.place(*within) if within else scalar.span
    return Text(words, tuple(keepable(checker, check_value(checker, phrase, scope)) for phrase in phrases), span, name)


def check_message(checker: Checker, message: Phrase, scope: Scope) -> Text | None:
    """In an effect: a text in quotes, or the name of one."""
    if message.op == "string":
        inside = message.start + 1, message.start + len(message.text) - 1
        return check_text(checker, checker.sentences, scope, within=inside)
    if not checker.is_in("texts", "text", message.text, message.span):
        return None
    template = checker.root.map("texts").scalar(message.text)
    assert template
    return check_text(checker, template, scope, message.text)


def keepable(checker: Checker, node: Expr) -> Expr:
    if FACING in (node.type, node.type.item):
        advice = "Write: card is face-up"
        return checker.error("wrong-type", node.span, "This only says what a card is compared with.", advice)
    return kept(node)


def check_value(checker: Checker, phrase: Phrase, scope: Scope, wanted: Type | None = None) -> Expr:
    """`wanted` only settles what a bare value's name means. A zone comes as its cards."""
    match phrase.op:
        case "name":
            return as_cards(look_up(checker, phrase, scope, wanted))
        case "number":
            return check_number(checker, phrase, wanted)
        case "broken":
            return unknown(phrase.span)
        case "list":
            return _list(checker, phrase, scope, wanted)
        case "choice":
            test = check_as(checker, phrase.parts[0], scope, FLAG)
            left, right = _branches(checker, phrase.parts[1:], scope, wanted)
            if ZONE in (wanted, kept(left).type, kept(right).type):
                zones = convert(checker, left, ZONE), convert(checker, right, ZONE)
                left, right = (zones[0], zones[1]) if zones[0] and zones[1] else (left, right)
            both = unite(checker, left, right)
            return as_cards(call(Function.IF, both[1].type, phrase.span, test, *both))
    return as_cards(_FORMS[phrase.op](checker, phrase, scope))


def _branches(checker: Checker, parts: Sequence[Phrase], scope: Scope, wanted: Type | None) -> list[Expr]:
    """Beside a number that is no value's name, a named value is the one at fault."""
    if wanted is None and any(part.op == "number" and part.text not in checker.value_sets for part in parts):
        wanted = NUMBER
    both = _pair(checker, parts, scope, wanted)
    return [fit(checker, node, NUMBER) if wanted == NUMBER and node.type.kind == "value" else node for node in both]


def _pair(checker: Checker, parts: Sequence[Phrase], scope: Scope, wanted: Type | None = None) -> tuple[Expr, Expr]:
    """Two sides, read so that the one with a known type explains the other."""
    left, right = parts
    if _is_bare_value(checker, left, scope) and not _is_bare_value(checker, right, scope):
        second = check_value(checker, right, scope, wanted)
        return check_value(checker, left, scope, wanted or second.type), second
    first = check_value(checker, left, scope, wanted)
    return first, check_value(checker, right, scope, wanted or first.type)


def _is_bare_value(checker: Checker, phrase: Phrase, scope: Scope) -> bool:
    return phrase.op == "number" or (phrase.text in checker.value_sets and phrase.text not in scope)


def _list(checker: Checker, phrase: Phrase, scope: Scope, wanted: Type | None) -> Expr:
    if phrase.parts and phrase.parts[0].op == "each":
        return check_value(checker, phrase.parts[0], scope)
    wanted = wanted.item or wanted if wanted else None
    items = [check_value(checker, part, scope, wanted) for part in phrase.parts]
    if any(item.type == UNKNOWN for item in items):
        return unknown(phrase.span)
    if items and all(map(zone_in, items)):
        items = [fit(checker, item, ZONE) for item in items]
    # `wild` may be both a card and a rank: the other items say which.
    kinds = [*dict.fromkeys(item.type for item in items if item.type != NOTHING)] or [NOTHING]
    shared = (k for k in kinds if all(k.name in checker.value_sets.get(part.text, ()) for part in phrase.parts))
    kind = next(shared, None) if len(kinds) > 1 else None
    if kind:
        items = [check_value(checker, part, scope, kind) for part in phrase.parts]
    # Cards may be named among others, and a card that is a group by itself has the group's name.
    kind = kind or next((each for each in (CARD, ID) if each in kinds), kinds[0])
    if kind == ID and GROUP in kinds:
        items = [check_value(checker, part, scope, kind) for part in phrase.parts]
    if kind.depth > 1:
        return checker.error("wrong-type", phrase.span, "Lists go only two deep.", "Join lists with '+'.")
    return call(Function.LIST, list_of(kind), phrase.span, *(fit(checker, item, kind) for item in items))


def _logic(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    parts = (check_as(checker, part, scope, FLAG) for part in phrase.parts)
    return call(Function[phrase.op.upper()], FLAG, phrase.span, *parts)


def bound_name(checker: Checker, name: Phrase, items: Phrase, scope: Scope) -> tuple[Expr, Local, Scope]:
    source = check_value(checker, items, scope)
    local = Local(name.text, item_type(checker, source))
    return source, local, {**scope, local.name: local}


def _where(checker: Checker, phrase: Phrase, scope: Scope) -> tuple[Expr, Each]:
    source, local, inner = bound_name(checker, phrase.parts[0], phrase.parts[1], scope)
    return source, each(local, check_as(checker, phrase.parts[2], inner, FLAG))


def _some(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    return call(Function.SOME, FLAG, phrase.span, *_where(checker, phrase, scope))


def _none(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    return negation(_some(checker, phrase, scope))


def _every(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    source, test = _where(checker, phrase, scope)
    return call(Function.FILTER, as_list(source.type), phrase.span, source, test)


def _each(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    source, local, inner = bound_name(checker, phrase.parts[1], phrase.parts[2], scope)
    return mapped(source, local, check_value(checker, phrase.parts[0], inner), phrase.span, Written.PLAINLY)


def _is(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    return matches(checker, *_pair(checker, phrase.parts, scope), phrase.span)


def _is_not(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    return negation(_is(checker, phrase, scope))


def _is_empty(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    items = check_value(checker, phrase.parts[0], scope)
    item_type(checker, items)
    return call(Function.EMPTY, FLAG, phrase.span, items)


def _is_not_empty(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    return negation(_is_empty(checker, phrase, scope))


def _is_in(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    subject, items = _pair(checker, phrase.parts, scope)
    item_type(checker, items)
    return matches_any(checker, subject, items, phrase.span)


def _is_not_in(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    return negation(_is_in(checker, phrase, scope))


def _search(checker: Checker, function: Function, phrase: Phrase, scope: Scope, negated: bool = False) -> Expr:
    items = check_value(checker, phrase.parts[0], scope)
    if items.type == PLAYER and function is Function.SOME:
        advice = "Write 'player has turn', or name a zone: player's hand has ..."
        return checker.error("wrong-type", phrase.parts[1].span, "A player can only have the turn.", advice)
    item, wanted = Local("item", item_type(checker, items)), phrase.parts[1]
    if _is_term_of_one(checker, wanted, scope):
        test = fit(checker, call_term(checker, wanted.text, [name_of(item, wanted.span)], wanted.span), FLAG)
        kind = FLAG if function is Function.SOME else as_list(items.type)
        node: Expr = call(function, kind, phrase.span, items, each(item, negation(test) if negated else test))
    else:
        node = search_for(
            checker, function, items, check_value(checker, wanted, scope, item.type), phrase.span, negated
        )
    return node if items.type.item else unknown(phrase.span)


def _is_term_of_one(checker: Checker, phrase: Phrase, scope: Scope) -> bool:
    """As in `hand with fits`, where `fits(card)` is a term."""
    is_free = phrase.op == "name" and phrase.text not in scope and phrase.text not in checker.value_sets
    return is_free and len(checker.signatures.get("terms", {}).get(phrase.text, ())) == 1


def _has(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    return _search(checker, Function.SOME, phrase, scope)


def _has_no(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    return negation(_has(checker, phrase, scope))


def _has_only(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    return negation(_search(checker, Function.SOME, phrase, scope, negated=True))


def _with(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    return _search(checker, Function.FILTER, phrase, scope)


def _without(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    return _search(checker, Function.FILTER, phrase, scope, negated=True)


def _best(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    items = check_value(checker, phrase.parts[0], scope)
    function = Function.WITH_HIGHEST if phrase.parts[1].text == "highest" else Function.WITH_LOWEST
    worth = ranking_by(checker, Local("item", item_type(checker, items)), phrase.parts[2])
    return call(function, as_list(items.type), phrase.span, items, worth)


def ranking_by(checker: Checker, item: Local, part: Phrase) -> Each:
    return each(item, _ordered(checker, owned(checker, name_of(item, part.span), part, part.span)))


def _ordered(checker: Checker, node: Expr) -> Expr:
    """Lists compare item by item."""
    is_ordered = (node.type.item or node.type).kind in ("number", "value")
    return node if is_ordered else mistyped(checker, node, "a number or a named value")


def _compare(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    left, right = _pair(checker, phrase.parts[::2], scope)
    if UNKNOWN not in (left.type, right.type) and bool(left.type.item) != bool(right.type.item):
        several, one = (left, right) if left.type.item else (right, left)
        return mistyped(checker, several, str(one.type))
    return call(_SIGNS[phrase.parts[1].text], FLAG, phrase.span, *unite(checker, _ordered(checker, left), right))


def _has_turn(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    player = check_as(checker, phrase.parts[0], scope, PLAYER)
    return call(Function.IS, FLAG, phrase.span, player, call(Function.CURRENT_PLAYER, PLAYER, phrase.span))


def _arithmetic(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    first, sign, second = phrase.parts
    left = check_value(checker, first, scope)
    if sign.text == "+" and left.type.item:
        both = unite(checker, left, check_value(checker, second, scope, left.type))
        return call(Function.JOIN, both[0].type, phrase.span, *both)
    if left.type == UNKNOWN:
        check_value(checker, second, scope)
        return left
    return call(
        _SIGNS[sign.text], NUMBER, phrase.span, fit(checker, left, NUMBER), check_as(checker, second, scope, NUMBER)
    )


def _negative(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    zero = Const(NUMBER, phrase.span, 0)
    return call(Function.MINUS, NUMBER, phrase.span, zero, check_as(checker, phrase.parts[0], scope, NUMBER))


def _wants_cards(name: str, given: int) -> bool:
    forms = (form for form in FUNCTIONS[name] if len(form.params) == given)
    return any(Kind.KEY in form.params or form.result is Kind.GROUPS for form in forms)


def check_as(checker: Checker, phrase: Phrase, scope: Scope, wanted: Type) -> Expr:
    return fit(checker, check_value(checker, phrase, scope, wanted), wanted)


def check_arguments(checker: Checker, given: Sequence[Phrase], params: Sequence[Local], scope: Scope) -> list[Expr]:
    return [
        check_value(checker, part, scope, params[i].type if i < len(params) else None) for i, part in enumerate(given)
    ]


def _own(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    owner, part, *brackets = phrase.parts
    of, place = check_value(checker, owner, scope), place_called(checker, part.text)
    if brackets and not (place and place.family):
        advice = f"Write: {part.text}({owner.span.text[:40]}, ...)" if part.text in checker.root.map("terms") else ""
        return checker.error("argument-count", brackets[0].span, f"'{part.text}' is not a family.", advice)
    index = _index(checker, place, brackets[0], scope) if place and brackets else None
    return owned(checker, of, part, phrase.span, index)


def _your(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    you = Phrase("name", phrase.span._replace(end=phrase.span.start + len("your")), text="you")
    return _own(checker, phrase._replace(parts=(you, *phrase.parts)), scope)


def _index(checker: Checker, place: Place, brackets: Phrase, scope: Scope) -> Expr:
    assert place.family
    kind, indexes = place.family
    if len(brackets.parts) != 1:
        return wrong_count(
            checker, place.name, "1", len(brackets.parts), brackets.span, f"{place.name}({kind.name or 1})"
        )
    index = check_as(checker, brackets.parts[0], scope, kind)
    if isinstance(index, Const) and index.type == kind and not kind.name and index.value not in indexes:
        return checker.error("out-of-range", index.span, f"'{place.name}' runs from {indexes[0]} to {indexes[-1]}.")
    return index


def _call(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    name, given = phrase.parts[0].text, phrase.parts[1].parts
    terms, place = checker.signatures.get("terms", {}), place_called(checker, name)
    if name in terms:
        return call_term(checker, name, check_arguments(checker, given, terms[name], scope), phrase.span)
    if place and place.family:
        return place_at(checker, place, None, _index(checker, place, phrase.parts[1], scope), phrase.span)
    if name in _SPECIAL_FORMS:
        return _SPECIAL_FORMS[name](checker, phrase, scope)
    if name not in FUNCTIONS:
        for part in (part for part in given if part.op != "name"):  # a bare name may be an attribute's or a move's
            check_value(checker, part, scope)
        advice_from = [*terms, *FUNCTIONS, *_SPECIAL_FORMS]
        if place:
            advice = "Give it 'each:' with an attribute or a range such as 1..7."
            return checker.error("argument-count", phrase.parts[1].span, f"'{name}' is not a family.", advice)
        return checker.no_such("term or function", name, phrase.parts[0].span, advice_from)
    first = check_value(checker, given[0], scope) if given else None
    if first and name == "owner" and is_card_attribute(checker, first.type):
        first = _held_card(checker, first)
    elif first and first.type == list_of(ID) and _wants_cards(name, len(given)):
        first = fit(checker, first, CARDS)
    return call_function(checker, name, first, given[1:], lambda part: check_value(checker, part, scope), phrase.span)


def _held_card(checker: Checker, pattern: Expr) -> Expr:
    """The first card that matches and lies in some player's zone."""
    span, card = pattern.span, Local("card", CARD)
    matching = search_for(checker, Function.FILTER, call(Function.DECK, CARDS, span), pattern, span)
    owner = call(Function.OWNER, PLAYER, span, name_of(card, span))
    is_held = negation(matches(checker, owner, Const(PLAYER, span, PLAYER.blank), span))
    held = call(Function.FILTER, CARDS, span, matching, each(card, is_held))
    return call(Function.FIRST, CARD, span, held, written=Written.HOLDER)


def _all(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    given = phrase.parts[1].parts
    if len(given) == 1 and given[0].op == "own" and (zone := checker.model.zones.get(given[0].parts[-1].text)):
        return members_of(checker, zone, check_as(checker, given[0].parts[0], scope, PLAYERS), phrase.span)
    if len(given) != 1 or given[0].op != "name":
        return checker.error("argument-count", phrase.span, "'all' takes a name.", "Write: all(attribute)")
    name = given[0].text
    if name in checker.model.values:
        return Const(list_of(value_of(name)), phrase.span, tuple(range(1, len(checker.model.values[name]) + 1)))
    if name in checker.model.zones:
        return members_of(checker, checker.model.zones[name], None, phrase.span)
    families = [zone.name for zone in checker.model.zones.values() if zone.family]
    return checker.no_such("attribute", name, given[0].span, [*checker.model.values, *families])


def _printed(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    match [check_value(checker, part, scope) for part in phrase.parts[1].parts]:
        case [Attribute() as number] if number.type == NUMBER:
            return Attribute(NUMBER, phrase.span, number.name, number.card, printed=True)
        case [faulty] if faulty.type == UNKNOWN:
            return faulty
    return checker.error("wrong-type", phrase.span, "'printed' takes a card's number.", "Write: printed(card's cost)")


def _answered(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    names = phrase.parts[1].parts
    if not names or any(name.op != "name" for name in names):
        return checker.error("argument-count", phrase.span, "'answered' takes a name.", "Write: answered(move)")
    for name in (name for name in names if name.text not in checker.answers):
        if not checker.is_broken("questions"):
            checker.no_such("answer to a question", name.text, name.span, checker.answers)
    return Answered(PLAYERS, phrase.span, tuple(name.text for name in names))


def _can(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    player, move = check_as(checker, phrase.parts[0], scope, PLAYER), phrase.parts[1]
    if not checker.is_in("moves", "move", move.text, move.span):
        return unknown(phrase.span)
    node, scope = Can(FLAG, phrase.span, move.text, (player,)), dict(scope)

    def add_choices() -> None:
        node.args += given_choices(checker, move.text, phrase.parts[2].parts, scope, phrase.span)

    if phrase.parts[2:]:
        once_choices_are_known(checker, add_choices)
    return node


def _cannot(checker: Checker, phrase: Phrase, scope: Scope) -> Expr:
    return negation(_can(checker, phrase, scope))


def once_choices_are_known(checker: Checker, job: Callable[[], None]) -> None:
    """A choice's type may rest on the very term that is being checked."""
    if checker.waiting_for_choices is None:
        job()
    else:
        checker.waiting_for_choices.append(job)


def given_choices(checker: Checker, move: str, given: Sequence[Phrase], scope: Scope, span: Span) -> tuple[Expr, ...]:
    params = [choice.local for choice in checker.choices.get(move, ())]
    args = check_arguments(checker, given, params, scope)
    if len(args) > len(params):
        usage = f"{move}({', '.join(param.name for param in params)})" if params else move
        wrong_count(checker, move, f"at most {len(params)}" if params else "0", len(args), span, usage)
    return tuple(fit(checker, arg, param.type) for arg, param in zip(args, params, strict=False))


_FORMS: dict[str, Callable[[Checker, Phrase, Scope], Expr]] = {
    **dict.fromkeys(("or", "and", "not"), _logic),
    "some": _some,
    "none": _none,
    "every": _every,
    "each": _each,
    "is": _is,
    "is_not": _is_not,
    "is_empty": _is_empty,
    "is_not_empty": _is_not_empty,
    "is_in": _is_in,
    "is_not_in": _is_not_in,
    "has": _has,
    "has_no": _has_no,
    "has_only": _has_only,
    "with": _with,
    "without": _without,
    "best": _best,
    "compare": _compare,
    "has_turn": _has_turn,
    "arithmetic": _arithmetic,
    "negative": _negative,
    "own": _own,
    "your": _your,
    "call": _call,
    "can": _can,
    "cannot": _cannot,
}
_SPECIAL_FORMS = {"all": _all, "answered": _answered, "printed": _printed}  # they look like calls, but take no values
