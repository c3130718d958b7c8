"""Where cards work, what they give there, and the conditions that they add to moves."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..diagnostics import Span
from ..model import Gift, Model
from ..operations import Function
from ..read.nodes import Map, Scalar, Seq
from ..syntax.lexer import words
from ..tree import (
    CARD,
    CARDS,
    FLAG,
    NUMBER,
    PLAYER,
    PLAYERS,
    UNKNOWN,
    ZONE,
    Attribute,
    Can,
    Const,
    Expr,
    Local,
    Term,
    Written,
    ZoneAt,
    call,
    is_call,
    list_of,
    name_of,
    negation,
    value_of,
    walk,
)
from .context import Checker, scope_of
from .effects import check_conditions
from .expressions import check_as
from .typing_rules import mapped

_Words = tuple[Scalar, tuple[int, int] | None]  # a sentence, or a part of one


def group_is(model: Model, card: Expr, order: Function, group: str) -> Expr:
    number = Const(value_of("group"), card.span, model.values["group"].index(group) + 1)
    return call(order, FLAG, card.span, Attribute(number.type, card.span, "group", card), number)


def by_group(model: Model, card: Expr, cases: Mapping[str, Expr], otherwise: Expr) -> Expr:
    """The case of the card's group. They are searched by halves, so that a long list makes no deep sentence."""

    def among(groups: list[str]) -> Expr:
        first, half = cases[groups[0]], len(groups) // 2
        if not half:
            parts = group_is(model, card, Function.IS, groups[0]), first, otherwise
        else:
            parts = group_is(model, card, Function.LESS, groups[half]), among(groups[:half]), among(groups[half:])
        return call(Function.IF, otherwise.type, first.span, *parts)

    return among([group for group in model.values["group"] if group in cases])


def cards_in(model: Model, zones: tuple[str, ...], span: Span) -> Expr:
    """All that lie in the zones of these names, whoever's they are."""
    found: Expr = Const(CARDS, span, ())
    for at, zone in enumerate(model.zones[name] for name in zones):
        owner = Local("player", PLAYER) if zone.each_player else None
        member = Local("member", zone.family.type) if zone.family else None
        one = ZoneAt(ZONE, span, zone.name, *(name_of(key, span) if key else None for key in (owner, member)))
        cards: Expr = call(Function.CARDS_IN, CARDS, span, one)
        if member and zone.family:
            cards = mapped(
                Const(list_of(member.type), span, (*zone.family.indexes,)), member, cards, span, Written.FAMILY
            )
        if owner:
            owners = call(Function.PLAYERS, PLAYERS, span)
            owners = call(Function.ONE_OF_EACH_TEAM, PLAYERS, span, owners) if zone.owner == "team" else owners
            cards = mapped(owners, owner, cards, span, Written.OWN)
        found = call(Function.JOIN, CARDS, span, found, cards) if at else cards
    return found


def declare_where_cards_work(checker: Checker) -> None:
    model = checker.model
    usual = tuple(zone.name for zone in model.zones.values() if zone.in_play)
    for name, _, record in checker.root.map("cards").records():
        named = (
            zone.text for zone in record.scalars("works-in") if checker.is_in("zones", "zone", zone.text, zone.span)
        )
        model.groups[name].works_in = tuple(dict.fromkeys(named)) if "works-in" in record else usual


def where_it_works(checker: Checker, group: str, span: Span) -> tuple[str, ...]:
    zones = checker.model.groups[group].works_in
    if not zones and "works-in" not in checker.root.map("cards").map(group) and not checker.is_broken("zones"):
        advice = "Give it 'works-in:' with a zone, or give that zone 'in-play: true'."
        checker.error("missing-key", span, f"Where does '{group}' have to lie for this to work?", advice)
    return zones


def check_gifts(checker: Checker) -> None:
    model = checker.model
    for group, _, record in checker.root.map("cards").records():
        listed = record.get("gives")
        for entry in listed.items if isinstance(listed, Seq) else ():
            assert isinstance(entry, Map)
            for name, span, amount, to in _written_gifts(checker, entry):
                _gift(checker, group, name, span, amount, to)
    given = {gift.name for gift in model.gifts}
    for gift in model.gifts:
        if found := next((name for node in (gift.amount, gift.to) if node for name in _reads(model, node) & given), ""):
            message = f"What a card gives may not depend on '{found}', which cards can give too."
            checker.error("cycle", gift.span, message, "Let it depend on a number that no card gives.")


def _written_gifts(checker: Checker, entry: Map) -> Iterator[tuple[str, Span, _Words, _Words | None]]:
    """From `{attack: 1, to: your field}`, or from the sentence `attack 1 to your field`."""
    if not (sentence := entry.scalar("sentence")):
        to = entry.scalar("to")
        for name, (key, amount) in entry.entries.items():
            if name != "to" and isinstance(amount, Scalar):
                yield name, key.span, (amount, None), (to, None) if to else None
        return
    parts, end = words(sentence.text, 0, len(sentence.text)), len(sentence.text)
    split = next((at for at, word in enumerate(parts) if word.text == "to"), len(parts))
    whom = (sentence, (parts[split].end, end)) if parts[split:] else None
    head = parts[1:split] if parts and parts[0].text == "+" else parts[:split]
    if len(head) < 2:
        checker.error("syntax", sentence.span, "This does not say what is given.", "Write: attack 1 to your field")
        return
    what, *rest = head if head[0].kind == "NAME" else [head[-1], *head[:-1]]  # `+1 attack` will do too
    start = rest[rest[0].text == "+" and len(rest) > 1].start
    yield what.text, sentence.place(what.start, what.end), (sentence, (start, rest[-1].end)), whom


def _gift(checker: Checker, group: str, name: str, span: Span, amount: _Words, to: _Words | None) -> None:
    model, scope = checker.model, checker.own_names(checker.model.giver)
    takers = {each: [CARD] for each, kind in model.attributes.items() if kind == NUMBER}
    for term in (term for term in model.terms.values() if term.body.type in (NUMBER, UNKNOWN)):
        if (kinds := [param.type for param in term.params]) in ([], [CARD], [PLAYER]):
            takers[term.name] = kinds
    if name not in takers and name in checker.declared:
        advice = f"Make it a term that has a number as its value, as in: {name}(player): 5"
        checker.error("wrong-type", span, f"'{name}' is {checker.declared[name]} that cannot be given.", advice)
    elif name not in takers:
        checker.no_such("number that can be given", name, span, takers)
    elif bool(to) != bool(takers[name]):
        advice = f"Add 'to' and {'you' if takers[name] == [PLAYER] else 'some cards'}." if takers[name] else ""
        checker.error("whose", span, f"Whose '{name}' is it?" if advice else f"'{name}' is nobody's.", advice)
    else:
        for zone in where_it_works(checker, group, span):
            if not model.zones[zone].visible.onlookers:
                checker.error("secret", span, f"A card cannot give anything from '{zone}', where not everyone sees it.")
        gift = Gift(
            name=name,
            path=f"cards.{group}.gives",
            span=span,
            group=group,
            amount=check_as(checker, checker.parse(amount[0], "expression", amount[1]), scope, NUMBER),
            to=to and check_as(checker, checker.parse(to[0], "expression", to[1]), scope, list_of(takers[name][0])),
        )
        model.gifts.append(gift)


def _reads(model: Model, node: Expr) -> set[str]:
    """The numbers and terms behind it."""
    found, waiting = set[str](), [node]
    while waiting:
        for part in walk(waiting.pop()):
            name = (
                part.name if isinstance(part, Attribute | Term) else f"can {part.move}" if isinstance(part, Can) else ""
            )
            name = "who is active" if is_call(part, Function.ACTIVE) else name
            if name and name not in found and not (isinstance(part, Attribute) and part.printed):
                found.add(name)
                waiting += _behind(model, part)
    return found


def _behind(model: Model, part: object) -> list[Expr]:
    if isinstance(part, Attribute):
        return []
    if isinstance(part, Term):
        return [model.terms[part.name].body] if part.name in model.terms else []
    if not isinstance(part, Can):
        return [skip.test for skip in model.skips]
    move = model.moves[part.move]
    return [*(rule.test for rule in (*move.conditions, *move.out_of_turn)), *(n for c in move.choices for n in c.reads)]


def check_card_conditions(checker: Checker) -> None:
    """Each joins a move's own, and holds of every card but those of its group."""
    model = checker.model
    moves = sorted(model.moves.values(), key=lambda move: bool(move.questions))  # a part's answers must not come first
    chosen = {m.name: card for m in moves for card in [p for p in m.params if p.type == CARD][:1]}
    for group, _, record in checker.root.map("cards").records():
        for name, entry in record.map("require").entries.items():
            condition = record.map("require").map(name)
            written = condition.scalar("move")
            move = model.moves.get(written.text if written else next(iter(chosen), ""))
            if not move or move.name not in chosen:
                what = "move that chooses a card"
                if written:
                    checker.no_such(what, written.text, written.span, chosen)
                elif not checker.is_broken("moves"):
                    checker.error("unknown-name", entry.key.span, f"There is no {what}, so this could never count.")
                continue
            card, cards = chosen[move.name], {param.name: param for param in move.params if param.type == CARD}
            if role := condition.scalar("as"):
                if role.text not in cards:
                    checker.no_such(f"card that '{move.name}' chooses", role.text, role.span, cards)
                card = cards.get(role.text, card)
            scope = {**checker.own_names(card, move.player), **scope_of([*move.asked, *move.params])}
            (own,) = check_conditions(checker, f"cards.{group}.require", Map(entry.key.span, {name: entry}), scope)
            is_other = negation(group_is(model, name_of(card, own.test.span), Function.IS, group))
            move.conditions.append(replace(own, test=call(Function.OR, FLAG, own.test.span, is_other, own.test)))
