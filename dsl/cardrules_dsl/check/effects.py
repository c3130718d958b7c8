"""Types effects. A rule of the grammar has its function in `_FORMS`, or is typed by its entry among the actions."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from .. import limits
from ..model import Condition, Question, Zone, change_of
from ..operations import Action, Function
from ..read.nodes import Map, Scalar
from ..syntax import Phrase
from ..tree import (
    CARD,
    CARDS,
    FLAG,
    NOTHING,
    NUMBER,
    PLAYER,
    PLAYERS,
    UNKNOWN,
    ZONE,
    Announce,
    Ask,
    Attribute,
    Block,
    Broken,
    Const,
    Do,
    Effect,
    Expr,
    ForEach,
    If,
    Let,
    Local,
    Make,
    Manner,
    Name,
    Repeat,
    Say,
    Step,
    Term,
    Text,
    VariableAt,
    While,
    Written,
    call,
    each,
    is_call,
    name_of,
    search_of,
    value_of,
    walk,
    zone_in,
)
from .choosing import check_choose, new_name, options_in
from .context import Checker, Scope, heading, unknown
from .expressions import (
    bound_name,
    check_arguments,
    check_as,
    check_expression,
    check_message,
    check_text,
    check_value,
    given_choices,
    keepable,
    ranking_by,
)
from .functions import TYPES
from .lookup import fit_arguments, members_of
from .typing_rules import (
    as_cards,
    convert,
    fit,
    is_card_attribute,
    kept,
    matches_any,
    mistyped,
    named_cards,
    search_for,
)

_Names = dict[str, Local]  # a scope that `let` adds to
_OF_EACH = (Written.OWN, Written.FAMILY)
_MANNERS = ("under", "face_up", "starting", "until", "reason", "wait")


def _without_manner(phrase: Phrase) -> tuple[list[Phrase], Manner]:
    ops = [part.op for part in phrase.parts]
    return [part for part in phrase.parts if part.op not in _MANNERS], Manner("under" in ops, "face_up" in ops)


def _may_read(target: Expr, value: Expr) -> bool:
    name = target.name if isinstance(target, VariableAt | Attribute) else ""
    return any(isinstance(n, Term) or (isinstance(n, VariableAt | Attribute) and n.name == name) for n in walk(value))


def check_effects(checker: Checker, scalar: Scalar | None, scope: Scope) -> Effect:
    if scalar is None:
        return Block(checker.model.span)
    checker.sentences, checker.lets = scalar, 0
    return _do_block(checker, checker.parse(scalar, "effects"), dict(scope))


def _do(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    return _FORMS.get(phrase.op, _do_by_table)(checker, phrase, scope)


def _do_by_table(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    """An argument that the grammar lets an author leave out is nothing."""
    action = Action[phrase.op.upper()]
    assert action.params is not None
    kinds = [TYPES[param] for param in action.params]
    args = [check_as(checker, part, scope, kind) for part, kind in zip(_without_manner(phrase)[0], kinds, strict=False)]
    args += (Const(kind, phrase.span, kind.blank) for kind in kinds[len(args) :])
    if action is Action.FLIP and not checker.model.other_faces and not checker.is_broken("faces"):
        advice = "Pair them under 'faces:'. To turn an ordinary card, write: turn card face up"
        checker.error("wrong-type", phrase.span, "No card of this game has two faces.", advice)
    return Do(phrase.span, action, tuple(args), reason=_reason(checker, phrase, scope))


def _reason(checker: Checker, phrase: Phrase, scope: Scope) -> Text | None:
    written = phrase.part("reason")
    return check_message(checker, written.parts[0], scope) if written else None


def _do_block(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    if checker.depth > limits.BLOCK_DEPTH:
        return Broken(
            checker.error("limit", phrase.parts[0].span, f"Blocks nest at most {limits.BLOCK_DEPTH} deep.").span
        )
    inner = dict(scope)
    checker.depth += 1
    try:
        return Block(phrase.span, tuple(_do(checker, part, inner) for part in phrase.parts))
    finally:
        checker.depth -= 1


def _do_broken(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    names = [part.text for part in phrase.parts]
    if names[1:] and (names[0] == "let" or names[2:3] == ["be"]):
        scope[names[1]] = Local(names[1], UNKNOWN, settable=True)
    for verb, name in pairwise(names):
        if verb in ("pick", "choose", "chooses"):
            scope[name] = Local(name, UNKNOWN, settable=True)
    return Broken(phrase.span)


def _do_only_if(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    action, test = phrase.parts
    if action.op in ("let", "pick", "choose"):
        advice = "Write: let x be if ... then ... else ..." if action.op == "let" else "Put it under a line 'if ...:'."
        checker.error("syntax", test.span, f"'{action.op}' cannot end in a condition.", advice)
    condition = check_as(checker, test, scope, FLAG)
    return If(phrase.span, condition, Block(action.span, (_do(checker, action, scope),)), Block(test.span))


def _do_branch(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    test, then, *otherwise = phrase.parts
    first, rest = _do(checker, then, scope), _do(checker, otherwise[0], scope) if otherwise else Block(phrase.span)
    return If(phrase.span, check_as(checker, test, scope, FLAG), first, rest)


def _do_for_each(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    source, local, inner = bound_name(checker, phrase.parts[0], phrase.parts[1], scope)
    return ForEach(phrase.span, local, source, _do(checker, phrase.parts[2], dict(inner)))


def _do_while_loop(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    return While(phrase.span, check_as(checker, phrase.parts[0], scope, FLAG), _do(checker, phrase.parts[1], scope))


def _do_repeat(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    return Repeat(phrase.span, check_as(checker, phrase.parts[0], scope, NUMBER), _do(checker, phrase.parts[1], scope))


def _each_zone(checker: Checker, name: Phrase, may_be_family: bool) -> Zone | None:
    zone = checker.model.zones.get(name.text) if checker.is_in("zones", "zone", name.text, name.span) else None
    if zone and not (zone.owner or zone.family):
        checker.error("whose", name.span, f"There is only one '{name.text}'.", "Give it 'each: player'.")
    elif zone and not may_be_family and (zone.family or zone.owner != "player"):
        checker.error("whose", name.span, "Only a zone of which each player has one can be passed on.")
    return zone


def _do_move(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    (cards, *zones), manner = _without_manner(phrase)
    *source, target = [check_as(checker, part, scope, ZONE) for part in zones]
    what = check_value(checker, cards, scope)
    among = call(Function.CARDS_IN, CARDS, what.span, *source) if source else None
    if among and what.type == NUMBER:
        return Do(phrase.span, Action.TAKE, (what, target, *source), manner)
    if among and is_card_attribute(checker, what.type):
        what = call(Function.TOP, CARD, what.span, search_for(checker, Function.FILTER, among, what, what.span))
    elif among and what.type.item:
        what = named_cards(checker, what, CARDS, among) or what
    elif what.type == NUMBER or is_card_attribute(checker, what.type):
        advice = "Add 'from' and a zone before 'to'."
        what = convert(checker, what, CARD) or checker.error(
            "no-source", cards.span, "Where do these cards come from?", advice
        )
    if what.type != CARD:
        what = convert(checker, what, CARDS) or mistyped(checker, what, "a card, a list of cards or a number")
    return Do(phrase.span, Action.MOVE, (what, target, *source), manner)


def _do_insert(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    *moving, depth = phrase.parts
    move = _do_move(checker, phrase._replace(parts=tuple(moving)), scope)
    assert isinstance(move, Do)
    cards, target, *source = move.args
    if move.action is Action.TAKE:
        cards = call(Function.TOP_FEW, CARDS, cards.span, as_cards(source[0]), cards)
    return Do(phrase.span, Action.INSERT, (cards, target, check_as(checker, depth, scope, NUMBER)))


def _do_deal(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    (*count, source, name), manner = _without_manner(phrase)
    counts = [check_as(checker, part, scope, NUMBER) for part in count]
    zone, seats = _each_zone(checker, name, may_be_family=True), None
    for starting in (part for part in phrase.parts if part.op == "starting"):
        first, span = check_as(checker, starting.parts[0], scope, PLAYER), starting.span
        seats = call(
            Function.JOIN, PLAYERS, span, fit(checker, first, PLAYERS), call(Function.OTHERS, PLAYERS, span, first)
        )
        if zone and not zone.owner:
            checker.error("whose", span, f"'{zone.name}' belongs to no player, so the deal starts with its first.")
    targets = members_of(checker, zone, seats, name.span) if zone else unknown(name.span)
    return Do(
        phrase.span, Action[phrase.op.upper()], (check_as(checker, source, scope, ZONE), targets, *counts), manner
    )


def _do_rotate(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    zone = _each_zone(checker, phrase.parts[0], may_be_family=False)
    return (
        Do(phrase.span, Action.ROTATE, (members_of(checker, zone, None, phrase.span),)) if zone else Broken(phrase.span)
    )


def _do_cut_high(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    zone, target, worth, *among = phrase.parts
    card = Local("card", CARD)
    counts: Expr = Const(FLAG, phrase.span, True)
    if among:
        counts = matches_any(
            checker, name_of(card, phrase.span), check_value(checker, among[0], scope, CARD), among[0].span
        )
    variable = _settable(checker, check_value(checker, target, scope))
    if variable.type != PLAYER:
        mistyped(checker, variable, "a player")
    ranking = ranking_by(checker, card, worth)
    if ranking.type.item:
        mistyped(checker, ranking, "a number or a named value")
    return Do(
        phrase.span,
        Action[phrase.op.upper()],
        (check_as(checker, zone, scope, ZONE), variable, ranking, each(card, counts)),
    )


def _settable(checker: Checker, node: Expr) -> Expr:
    node = kept(node)
    if isinstance(node, Attribute) and node.type == NUMBER and not node.printed:
        return _changeable(checker, node)
    is_variable = isinstance(node, VariableAt) and node.name != "deck"
    if is_variable or node.type == UNKNOWN or (isinstance(node, Name) and node.local.settable):
        return node
    advice = "Cards change place with 'move'." if zone_in(node) else "Only a variable, a 'let' or a card's number can."
    return checker.error("not-settable", node.span, "This cannot be changed.", advice)


def _changeable(checker: Checker, number: Attribute) -> Expr:
    model = checker.model
    if checker.seat_names and change_of(number.name, False) not in model.changed:
        return checker.error("not-settable", number.span, f"No rule of this game changes a card's {number.name}.")
    for lasts in ("zone", "turn"):
        name = change_of(number.name, lasts == "turn")
        mark = replace(model.variables["score"], name=name, path="", owner="card", lasts=lasts, changes=number.name)
        model.changed.setdefault(name, mark)
    return number


def _each_place(checker: Checker, place: Phrase, scope: Scope) -> tuple[Expr, list[tuple[Local, Expr]]]:
    """One of the places that `players' score` or a family stands for, with the loops that go through them all."""
    target, loops = check_value(checker, place, scope), []
    while (several := is_call(target, Function.MAP, Function.GATHER)) and several.written in _OF_EACH:
        items, key = search_of(several)
        target = key.body
        loops.append((key.local, items))
    return target, loops


def _in_loops(effect: Effect, loops: list[tuple[Local, Expr]]) -> Effect:
    for local, items in reversed(loops):
        effect = ForEach(effect.span, local, items, Block(effect.span, (effect,)))
    return effect


def _do_roll(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    die, loops = _each_place(checker, phrase.parts[0], scope)
    if isinstance(die, VariableAt) and "roll" in checker.root.map("variables").map(die.name):
        return _in_loops(Do(phrase.span, Action.ROLL, (die,)), loops)
    if die.type != UNKNOWN:
        checker.error("wrong-type", die.span, "This is not a die.", "Give a variable its faces: die: {roll: 1..6}")
    return Broken(phrase.span)


def _do_set(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    """`add 2 to player's team's score` changes each of them, by the same amount."""
    place, written = phrase.parts[:2] if phrase.op == "set" else phrase.parts[1::-1]
    target, loops = _each_place(checker, place, scope)
    change = _change(checker, phrase, target := _settable(checker, target), written, scope)
    if isinstance(change, Do) and target.type != UNKNOWN:
        change.for_turn, change.reason = bool(until := phrase.part("until")), _reason(checker, phrase, scope)
        if until and not isinstance(target, Attribute):
            advice = "Give a variable 'lasts: turn' instead."
            checker.error("wrong-type", until.span, "Only a card's number changes for just a turn.", advice)
        if change.reason and (target.type != NUMBER or isinstance(target, Name)):
            message = "Only a change to a score, a counter or a card's number is told with its reason."
            checker.error("wrong-type", change.reason.span, message, "Write a 'say' instead.")
    before: list[Effect] = []
    if loops and isinstance(change, Do) and change.action is not Action.REMOVE and _may_read(*change.args):
        amount = Local("amount", change.args[1].type)
        before, change.args = (
            [Let(phrase.span, amount, change.args[1])],
            (change.args[0], name_of(amount, written.span)),
        )
    change = _in_loops(change, loops)
    return Block(phrase.span, (*before, change)) if before else change


def _change(checker: Checker, phrase: Phrase, target: Expr, written: Phrase, scope: Scope) -> Effect:
    amount, adding = check_value(checker, written, scope, target.type), phrase.op == "add"
    if phrase.op == "set":
        return Do(phrase.span, Action.SET, (target, fit(checker, amount, target.type)))
    if target.type != NUMBER and not target.type.item:
        return Broken(mistyped(checker, target, "a number or a list").span)
    if adding or target.type == NUMBER:
        return Do(phrase.span, Action.ADD if adding else Action.SUBTRACT, (target, fit(checker, amount, target.type)))
    return Do(phrase.span, Action.REMOVE, search_for(checker, Function.FILTER, target, amount, phrase.span).args)


def _do_let(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    value = keepable(checker, check_value(checker, phrase.parts[1], scope))
    if phrase.op == "pick":
        options = options_in(checker, value, single=True)
        value = call(Function.BY_LOT, options.type.item or UNKNOWN, phrase.span, options)
    if NOTHING in (value.type, value.type.item):
        advice = "Start it from something of the right kind, or use a variable with a 'type:'."
        value = checker.error("wrong-type", value.span, "This does not say what kind of thing the name is.", advice)
    return Let(phrase.span, new_name(checker, phrase.parts[0], value.type, scope), value)


def _do_choose(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    return check_choose(checker, phrase, scope, _do_block)


def _do_begin(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    name = phrase.parts[0]
    if not checker.is_in("phases", "phase", name.text, name.span):
        return Broken(phrase.span)
    return Do(phrase.span, Action.BEGIN, (Const(value_of("phase"), name.span, checker.value_sets[name.text]["phase"]),))


def _named_call(
    checker: Checker, section: str, parts: Sequence[Phrase], scope: Scope, phrase: Phrase
) -> tuple[Expr, ...] | None:
    name, params = parts[0], checker.signatures[section].get(parts[0].text, ())
    args = check_arguments(checker, parts[1].parts if parts[1:] else (), params, scope)
    if not checker.is_in(section, section.removesuffix("s"), name.text, name.span):
        return None
    return fit_arguments(checker, name.text, params, args, phrase.span)


def _do_step(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    args = _named_call(checker, "steps", phrase.parts, scope, phrase)
    return Broken(phrase.span) if args is None else Step(phrase.span, phrase.parts[0].text, args)


def _do_announce(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    args = _named_call(checker, "events", phrase.parts, scope, phrase)
    return Broken(phrase.span) if args is None else Announce(phrase.span, phrase.parts[0].text, args)


def _do_ask(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    whom, *question = _without_manner(phrase)[0]
    asked, args = check_as(checker, whom, scope, PLAYERS), _named_call(checker, "questions", question, scope, phrase)
    if args is None:
        return Broken(phrase.span)
    return Ask(phrase.span, question[0].text, (asked, *args), waits=bool(phrase.part("wait")))


def _do_make(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    player, move = check_as(checker, phrase.parts[0], scope, PLAYER), phrase.parts[1]
    if not checker.is_in("moves", "move", move.text, move.span):
        return Broken(phrase.span)
    if move.text in checker.answers:
        message = (
            f"'{move.text}' answers the question '{checker.answers[move.text][0]}', so it cannot be made for anyone."
        )
        return Broken(checker.error("answer-only", move.span, message, "Ask them that question.").span)
    given = given_choices(checker, move.text, phrase.parts[2].parts if phrase.parts[2:] else (), scope, phrase.span)
    choices = checker.choices.get(move.text, ())
    if len(given) < len(choices) and (move.text, len(given)) not in checker.model.compulsions:
        checker.model.compulsions[move.text, len(given)] = Question(
            name=move.text,
            path=f"moves.{move.text}",
            span=phrase.span,
            params=tuple(Local(choice.name, choice.local.type) for choice in choices[: len(given)]),
            if_able=True,
            answers=(move.text,),
            silence=None,
            secret=False,
            seconds=None,
            prompt="",
        )
    return Make(phrase.span, move.text, (player, *given))


def _do_say(checker: Checker, phrase: Phrase, scope: _Names) -> Effect:
    message, *audience = phrase.parts
    hearers = (
        check_as(checker, audience[0], scope, PLAYERS) if audience else call(Function.PLAYERS, PLAYERS, phrase.span)
    )
    text = check_message(checker, message, scope)
    return Say(phrase.span, text, hearers) if text else Broken(phrase.span)


def check_conditions(checker: Checker, section: str, entries: Map, scope: Scope) -> list[Condition]:
    """Named conditions, each with the refusal that it gives."""
    found = []
    for name, key, record in entries.records():
        refusal = record.scalar("else")
        test = check_expression(checker, record.scalar("rule"), scope, FLAG)
        text = check_text(checker, refusal, scope) if refusal else None
        found.append(Condition(**heading(section, name, key, record), test=test, refusal=text))
    return found


_FORMS: dict[str, Callable[[Checker, Phrase, _Names], Effect]] = {
    "block": _do_block,
    "broken": _do_broken,
    "only_if": _do_only_if,
    "branch": _do_branch,
    "for_each": _do_for_each,
    "while_loop": _do_while_loop,
    "repeat": _do_repeat,
    "move": _do_move,
    "rotate": _do_rotate,
    "insert": _do_insert,
    "roll": _do_roll,
    "begin": _do_begin,
    "step": _do_step,
    "announce": _do_announce,
    "ask": _do_ask,
    "make": _do_make,
    "say": _do_say,
    **dict.fromkeys(("let", "pick"), _do_let),
    **dict.fromkeys(("choose", "either", "may_do"), _do_choose),
    **dict.fromkeys(("deal", "deal_all"), _do_deal),
    **dict.fromkeys(("cut_high", "cut_low"), _do_cut_high),
    **dict.fromkeys(("set", "add", "subtract", "remove"), _do_set),
}
