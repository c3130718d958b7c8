"""What happens by itself: the turn order, triggers, scoring and endings."""

from collections.abc import Iterator
from itertools import chain, islice

from .. import limits
from ..diagnostics import Span
from ..model import Condition, Event, Listeners, Moment, Move, Question, Rule, Trigger, Zone
from ..operations import Action, Function
from ..read.nodes import Map, Scalar
from ..syntax import Phrase
from ..tree import (
    CARD,
    CARDS,
    NUMBER,
    PLAYER,
    PLAYERS,
    UNKNOWN,
    ZONE,
    Block,
    Const,
    Do,
    Effect,
    Expr,
    Local,
    Type,
    call,
    each,
    name_of,
    value_of,
)
from .cards_in_play import cards_in, group_is, where_it_works
from .context import Checker, Scope, heading, scope_of
from .effects import check_conditions, check_effects
from .expressions import check_expression, check_optional, check_text, require_fixed
from .order import in_order, is_ahead_of_cards
from .typing_rules import matches

_Provided = dict[str, Type]
ROUND_ENDS = Moment("ends", "round")
_MOST_GUESSED = 200


def check_turns(checker: Checker) -> None:
    model, turns = checker.model, checker.root.map("turns")
    scope = scope_of([model.player])
    if "turns" in checker.root:
        model.turns_rule = Rule(**heading("", "turns", checker.root.entries["turns"].key, turns))
    if "teams" in checker.root:
        teams = checker.root.map("teams")
        model.teams_rule = Rule(**heading("", "teams", checker.root.entries["teams"].key, teams))
        model.teams = require_fixed(
            checker, check_expression(checker, teams.scalar("count"), {}, NUMBER), "the number of teams"
        )
    model.clockwise = turns.text("direction", "clockwise") == "clockwise"
    model.skips = check_conditions(checker, "turns.skip", turns.map("skip"), scope)
    model.standing = check_optional(checker, checker.root.scalar("standing"), scope, NUMBER)


def check_triggers(checker: Checker) -> None:
    model = checker.model
    sections = {"triggers": "trigger", "scoring": "scoring rule", "endings": "ending"}
    model.triggers, model.scoring, model.endings = (
        [rule for entry in in_order(checker, section, what) if (rule := _trigger(checker, section, *entry))]
        for section, what in sections.items()
    )
    own: list[Trigger | None] = []
    for group, _, record in checker.root.map("cards").records():
        own += (_cards_rule(checker, group, *entry) for entry in record.map("on").records())
        own += (_trigger(checker, "triggers", *entry, group) for entry in record.map("triggers").records())
    early = [at for at, rule in enumerate(model.triggers, 1) if is_ahead_of_cards(checker, "triggers", rule.name)]
    place = max(early, default=0)
    model.triggers[place:place] = filter(None, own)


def _cards_rule(checker: Checker, group: str, name: str, key: Scalar, record: Map) -> Trigger | None:
    """Short for a trigger that waits for the move or event, and asks whether its card is of the group."""
    model = checker.model
    if name in model.moves:
        moment, given = Moment("after", name), model.moves[name].params
    elif name in model.events:
        moment, given = Moment("event", name), model.events[name].params
    else:
        checker.no_such("move or event", name, key.span, [*model.moves, *model.events])
        return None
    params = tuple(Local(param.name, param.type) for param in given)
    card = next((param for param in params if param.type in (CARD, UNKNOWN)), None)
    if card is None:
        checker.error("wrong-type", key.span, f"'{name}' names no single card, so no card can act on it.")
        return None
    of_group = Const(value_of("group"), key.span, checker.value_sets[group]["group"])
    test = matches(checker, name_of(card, key.span), of_group, key.span)
    you = next((param for param in params if param.name == "player" and param.type == PLAYER), None)
    scope = {**checker.own_names(card, you), **scope_of([*_asked(checker, moment), *params])}
    return Trigger(
        **heading(f"cards.{group}.on", name, key, record),
        moments=(moment,),
        params=params,
        conditions=[Condition(name="main", path=f"cards.{group}.on.{name}", span=key.span, test=test)],
        body=check_effects(checker, record.scalar("do"), scope),
    )


def _asked(checker: Checker, moment: Moment) -> tuple[Local, ...]:
    """The parameters of the question that the moment is about."""
    if moment.kind == "settled":
        return checker.model.questions[moment.name].params
    return checker.model.moves[moment.name].asked if moment.kind in ("before", "after") else ()


def _trigger(checker: Checker, section: str, name: str, key: Scalar, record: Map, group: str = "") -> Trigger | None:
    """None when its moment is at fault. Its sentences are checked all the same. `group` is for a card's own."""
    found, about_this = [], []
    for when in record.scalars("when"):
        found.append(_moments(checker, phrase := checker.parse(when, "moment")))
        about_this.append(bool(this := phrase.part("this_card")))
        if this and not group:
            checker.error("unknown-name", this.span, "Only a card's own triggers have 'this'.", "Write 'a card'.")
        elif len(set(about_this)) > 1:
            advice = "Give the card two triggers."
            checker.error("syntax", when.span, "One trigger cannot wait both for 'this' and for other moments.", advice)
        refusal = "Triggers and endings wait for at most {} moments in all."
        checker.spend(len(found[-1] or ()), limits.TRIGGER_MOMENTS, when.span, refusal)
    in_doubt = None in found or (not found and (record.broken or section == "triggers") and section != "scoring")
    moments = {moment: given for each in found for moment, given in (each or {}).items()}
    first = next(iter(moments.values()), {})
    shared = [Local(n, kind) for n, kind in first.items() if all(given.get(n) == kind for given in moments.values())]
    asked = [_asked(checker, moment) for moment in moments] or [()]
    always_asked = [param for param in asked[0] if all(param in each for each in asked)]
    scope = _any_moments_names(checker) if in_doubt else scope_of([*always_asked, *shared])
    listeners = _listeners(checker, group, key.span, scope if any(about_this) else {}) if group else None
    if listeners:
        section, scope = f"cards.{group}.triggers", {**checker.own_names(listeners.this, listeners.you), **scope}
    if section == "endings":
        reason = check_text(checker, because, scope) if (because := record.scalar("because")) else None
        winners = check_expression(checker, record.scalar("winners"), scope, PLAYERS)
        body: Effect = Block(key.span, (Do(winners.span, Action.END_GAME, (winners,), reason=reason),))
    else:
        body = check_effects(checker, record.scalar("do"), scope)
    conditions = check_conditions(checker, f"{section}.{name}.if", record.map("if"), scope)
    if in_doubt:
        return None
    return Trigger(
        **heading(section, name, key, record),
        moments=tuple(moments) if found else (ROUND_ENDS,),
        params=tuple(shared),
        conditions=conditions,
        body=body,
        listeners=listeners,
    )


def _listeners(checker: Checker, group: str, span: Span, moved: Scope) -> Listeners:
    """The group's cards that are in play; or the one that has `moved`, wherever it now lies."""
    model, this, you = checker.model, Local("this", CARD), Local("you", PLAYER)
    owner: Expr = call(Function.OWNER, PLAYER, span, name_of(this, span))
    if "card" in moved:
        among: Expr = call(Function.LIST, CARDS, span, name_of(moved["card"], span))
        owner = name_of(moved["player"], span) if "player" in moved else owner
    else:
        among = cards_in(model, where_it_works(checker, group, span), span)
    is_one = each(this, group_is(model, name_of(this, span), Function.IS, group))
    return Listeners(call(Function.FILTER, CARDS, span, among, is_one), this, you, owner)


def _any_moments_names(checker: Checker) -> Scope:
    moves, events = checker.model.moves.values(), checker.model.events.values()
    rules: Iterator[Move | Event | Question] = chain(moves, events, checker.model.questions.values())
    names = (param.name for rule in rules for param in rule.params)
    return {name: Local(name, UNKNOWN) for name in ("player", "move", "card", *islice(names, _MOST_GUESSED))}


def _moments(checker: Checker, phrase: Phrase) -> dict[Moment, _Provided] | None:
    """Each moment that the phrase names, with the names that a rule may read then."""
    model = checker.model
    if phrase.op in ("around_move", "around_any_move"):
        side, *names = phrase.parts
        if not all([checker.is_in("moves", "move", name.text, name.span) for name in names]):  # noqa: C419 (reports each)
            return None
        named, acting = {name.text for name in names}, {"player": PLAYER, "move": value_of("move")}
        if phrase.op == "around_any_move":
            return {Moment(side.text, move): acting for move in model.moves if move not in named}
        move = checker.root.map("moves").map(name := names[0].text)
        if (move.broken and "choose" not in move) or move.map("choose").broken:
            return None
        return {Moment(side.text, name): acting | {p.name: p.type for p in model.moves[name].params}}
    if phrase.op == "broken":
        return None
    if phrase.op in ("arrives", "leaves"):
        zones = phrase.parts[1:]
        if not all([checker.is_in("zones", "zone", zone.text, zone.span) for zone in zones]):  # noqa: C419
            return None
        moment = Moment(phrase.op, " from ".join(zone.text for zone in zones))
        return {moment: {"card": CARD, **_about_zone(model.zones[zones[0].text])}}
    name, span = phrase.parts[0].text, phrase.parts[0].span
    if phrase.op in ("starts", "ends"):
        if name in ("turn", "round"):
            return {Moment(phrase.op, name): {"player": PLAYER} if name == "turn" else {}}
        if phrase.op == "starts" and name in model.phases:
            return {Moment("phase", name): {}}
        if not checker.is_broken("phases"):
            phases = model.phases if phrase.op == "starts" else ()
            checker.no_such("part of the game", name, span, ["turn", "round", *phases])
    elif phrase.op == "settled":
        if checker.is_in("questions", "question", name, span):
            return {Moment("settled", name): {}}
    elif phrase.op == "event":
        if name in model.moves and name not in model.events:
            checker.error("unknown-name", span, f"'{name}' is a move, not a moment.", f"Write: after {name}")
        elif checker.is_in("events", "event", name, span):
            return {Moment("event", name): {param.name: param.type for param in model.events[name].params}}
    elif checker.is_in("zones", "zone", name, span):
        return {Moment(phrase.op.replace("_", "-"), name): _about_zone(model.zones[name])}
    return None


def _about_zone(zone: Zone) -> _Provided:
    return ({"player": PLAYER} if zone.each_player else {}) | ({"zone": ZONE} if zone.family else {})
