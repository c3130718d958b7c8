"""Types effects. A rule of the grammar has a `_do_` method of its name, or is typed by its entry among the actions."""

from collections.abc import Callable, Sequence

from .. import limits
from ..model import Condition, Question, Zone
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
from .context import Scope, heading, unknown
from .expressions import Expressions
from .functions import TYPES
from .typing_rules import kept

_Names = dict[str, Local]  # a scope that `let` adds to
_OF_EACH = (Written.OWN, Written.FAMILY)
_MANNERS = ("under", "face_up", "starting")


def _without_manner(phrase: Phrase) -> tuple[list[Phrase], Manner]:
    ops = [part.op for part in phrase.parts]
    return [part for part in phrase.parts if part.op not in _MANNERS], Manner("under" in ops, "face_up" in ops)


def _may_read(target: Expr, value: Expr) -> bool:
    name = target.name if isinstance(target, VariableAt) else ""
    return any(isinstance(n, Term) or (isinstance(n, VariableAt) and n.name == name) for n in walk(value))


class Checker(Expressions):
    _sentences: Scalar
    _depth = 0
    _lets = 0

    def effects(self, scalar: Scalar | None, scope: Scope) -> Effect:
        if scalar is None:
            return Block(self.model.span)
        self._sentences, self._lets = scalar, 0
        return self._do_block(self.parse(scalar, "effects"), dict(scope))

    def _do(self, phrase: Phrase, scope: _Names) -> Effect:
        method: Callable[[Phrase, _Names], Effect] = getattr(self, f"_do_{phrase.op}", self._do_by_table)
        return method(phrase, scope)

    def _do_by_table(self, phrase: Phrase, scope: _Names) -> Effect:
        """An argument that the grammar lets an author leave out is nothing."""
        action = Action[phrase.op.upper()]
        assert action.params is not None
        kinds = [TYPES[param] for param in action.params]
        args = [self.typed(part, scope, kind) for part, kind in zip(phrase.parts, kinds, strict=False)]
        return Do(phrase.span, action, (*args, *(Const(kind, phrase.span, kind.blank) for kind in kinds[len(args) :])))

    def _do_block(self, phrase: Phrase, scope: _Names) -> Effect:
        if self._depth > limits.BLOCK_DEPTH:
            return Broken(
                self.error("limit", phrase.parts[0].span, f"Blocks nest at most {limits.BLOCK_DEPTH} deep.").span
            )
        inner = dict(scope)
        self._depth += 1
        try:
            return Block(phrase.span, tuple(self._do(part, inner) for part in phrase.parts))
        finally:
            self._depth -= 1

    def _do_broken(self, phrase: Phrase, scope: _Names) -> Effect:
        names = [part.text for part in phrase.parts]
        if names[1:] and (names[0] == "let" or names[2:3] == ["be"]):
            scope[names[1]] = Local(names[1], UNKNOWN, settable=True)
        return Broken(phrase.span)

    def _do_only_if(self, phrase: Phrase, scope: _Names) -> Effect:
        action, test = phrase.parts
        if action.op == "let":
            advice = "Write: let x be if ... then ... else ..."
            self.error("syntax", test.span, "'let' cannot end in a condition.", advice)
        condition = self.typed(test, scope, FLAG)
        return If(phrase.span, condition, Block(action.span, (self._do(action, scope),)), Block(test.span))

    def _do_branch(self, phrase: Phrase, scope: _Names) -> Effect:
        test, then, *otherwise = phrase.parts
        first, rest = self._do(then, scope), self._do(otherwise[0], scope) if otherwise else Block(phrase.span)
        return If(phrase.span, self.typed(test, scope, FLAG), first, rest)

    def _do_for_each(self, phrase: Phrase, scope: _Names) -> Effect:
        source, local, inner = self._bound(phrase.parts[0], phrase.parts[1], scope)
        return ForEach(phrase.span, local, source, self._do(phrase.parts[2], dict(inner)))

    def _do_while_loop(self, phrase: Phrase, scope: _Names) -> Effect:
        return While(phrase.span, self.typed(phrase.parts[0], scope, FLAG), self._do(phrase.parts[1], scope))

    def _do_repeat(self, phrase: Phrase, scope: _Names) -> Effect:
        return Repeat(phrase.span, self.typed(phrase.parts[0], scope, NUMBER), self._do(phrase.parts[1], scope))

    def _each_zone(self, name: Phrase, may_be_family: bool) -> Zone | None:
        zone = self.model.zones.get(name.text) if self.is_in("zones", "zone", name.text, name.span) else None
        if zone and not (zone.owner or zone.family):
            self.error("whose", name.span, f"There is only one '{name.text}'.", "Give it 'each: player'.")
        elif zone and not may_be_family and (zone.family or zone.owner != "player"):
            self.error("whose", name.span, "Only a zone of which each player has one can be passed on.")
        return zone

    def _do_move(self, phrase: Phrase, scope: _Names) -> Effect:
        (cards, *zones), manner = _without_manner(phrase)
        *source, target = [self.typed(part, scope, ZONE) for part in zones]
        what = self.value(cards, scope)
        among = call(Function.CARDS_IN, CARDS, what.span, *source) if source else None
        if among and what.type == NUMBER:
            return Do(phrase.span, Action.TAKE, (what, target, *source), manner)
        if among and self.is_card_attribute(what.type):
            what = call(Function.TOP, CARD, what.span, self.search(Function.FILTER, among, what, what.span))
        elif among and what.type.item:
            what = self.named(what, CARDS, among) or what
        elif what.type == NUMBER or self.is_card_attribute(what.type):
            advice = "Add 'from' and a zone before 'to'."
            what = self.convert(what, CARD) or self.error(
                "no-source", cards.span, "Where do these cards come from?", advice
            )
        if what.type != CARD:
            what = self.convert(what, CARDS) or self.mistyped(what, "a card, a list of cards or a number")
        return Do(phrase.span, Action.MOVE, (what, target, *source), manner)

    def _do_deal(self, phrase: Phrase, scope: _Names) -> Effect:
        (*count, source, name), manner = _without_manner(phrase)
        counts = [self.typed(part, scope, NUMBER) for part in count]
        zone, seats = self._each_zone(name, may_be_family=True), None
        for starting in (part for part in phrase.parts if part.op == "starting"):
            first, span = self.typed(starting.parts[0], scope, PLAYER), starting.span
            seats = call(
                Function.JOIN, PLAYERS, span, self.fit(first, PLAYERS), call(Function.OTHERS, PLAYERS, span, first)
            )
            if zone and not zone.owner:
                self.error("whose", span, f"'{zone.name}' belongs to no player, so the deal starts with its first.")
        targets = self.members(zone, seats, name.span) if zone else unknown(name.span)
        return Do(phrase.span, Action[phrase.op.upper()], (self.typed(source, scope, ZONE), targets, *counts), manner)

    _do_deal_all = _do_deal

    def _do_rotate(self, phrase: Phrase, scope: _Names) -> Effect:
        zone = self._each_zone(phrase.parts[0], may_be_family=False)
        return Do(phrase.span, Action.ROTATE, (self.members(zone, None, phrase.span),)) if zone else Broken(phrase.span)

    def _do_cut_high(self, phrase: Phrase, scope: _Names) -> Effect:
        zone, target, worth, *among = phrase.parts
        card = Local("card", CARD)
        counts: Expr = Const(FLAG, phrase.span, True)
        if among:
            counts = self.matches_any(name_of(card, phrase.span), self.value(among[0], scope, CARD), among[0].span)
        variable = self._settable(self.value(target, scope))
        if variable.type != PLAYER:
            self.mistyped(variable, "a player")
        ranking = self.ranking(card, worth)
        if ranking.type.item:
            self.mistyped(ranking, "a number or a named value")
        return Do(
            phrase.span,
            Action[phrase.op.upper()],
            (self.typed(zone, scope, ZONE), variable, ranking, each(card, counts)),
        )

    _do_cut_low = _do_cut_high

    def _settable(self, node: Expr) -> Expr:
        node = kept(node)
        if isinstance(node, VariableAt) or node.type == UNKNOWN or (isinstance(node, Name) and node.local.settable):
            return node
        advice = "Cards change place with 'move'." if zone_in(node) else "Only a variable or a 'let' can change."
        return self.error("not-settable", node.span, "This cannot be changed.", advice)

    def _do_set(self, phrase: Phrase, scope: _Names) -> Effect:
        """`add 2 to player's team's score` changes each of them, by the same amount."""
        place, written = phrase.parts if phrase.op == "set" else phrase.parts[::-1]
        target, loops = self.value(place, scope), []
        while (several := is_call(target, Function.MAP, Function.GATHER)) and several.written in _OF_EACH:
            items, key = search_of(several)
            target = key.body
            loops.append((key.local, items))
        change = self._change(phrase, self._settable(target), written, scope)
        before: list[Effect] = []
        if loops and isinstance(change, Do) and change.action is not Action.REMOVE and _may_read(*change.args):
            amount = Local("amount", change.args[1].type)
            before, change.args = (
                [Let(phrase.span, amount, change.args[1])],
                (change.args[0], name_of(amount, written.span)),
            )
        for local, items in reversed(loops):
            change = ForEach(phrase.span, local, items, Block(phrase.span, (change,)))
        return Block(phrase.span, (*before, change)) if before else change

    _do_add = _do_subtract = _do_remove = _do_set

    def _change(self, phrase: Phrase, target: Expr, written: Phrase, scope: Scope) -> Effect:
        amount, adding = self.value(written, scope, target.type), phrase.op == "add"
        if phrase.op == "set":
            return Do(phrase.span, Action.SET, (target, self.fit(amount, target.type)))
        if target.type != NUMBER and not target.type.item:
            return Broken(self.mistyped(target, "a number or a list").span)
        if adding or target.type == NUMBER:
            return Do(phrase.span, Action.ADD if adding else Action.SUBTRACT, (target, self.fit(amount, target.type)))
        return Do(phrase.span, Action.REMOVE, self.search(Function.FILTER, target, amount, phrase.span).args)

    def _do_let(self, phrase: Phrase, scope: _Names) -> Effect:
        value = self.keepable(self.value(phrase.parts[1], scope))
        if NOTHING in (value.type, value.type.item):
            advice = "Start it from something of the right kind, or use a variable with a 'type:'."
            value = self.error("wrong-type", value.span, "This does not say what kind of thing the name is.", advice)
        self._lets += 1
        if self._lets > limits.NAMES_IN_RULE:
            self.error("limit", phrase.span, f"A rule has at most {limits.NAMES_IN_RULE} 'let' names.")
            self.report.raise_errors()
        local = scope[phrase.parts[0].text] = Local(phrase.parts[0].text, value.type, settable=True)
        return Let(phrase.span, local, value)

    def _do_begin(self, phrase: Phrase, scope: _Names) -> Effect:
        name = phrase.parts[0]
        if not self.is_in("phases", "phase", name.text, name.span):
            return Broken(phrase.span)
        return Do(
            phrase.span, Action.BEGIN, (Const(value_of("phase"), name.span, self.value_sets[name.text]["phase"]),)
        )

    def _named_call(
        self, section: str, parts: Sequence[Phrase], scope: Scope, phrase: Phrase
    ) -> tuple[Expr, ...] | None:
        name, params = parts[0], self.signatures[section].get(parts[0].text, ())
        args = self.arguments(parts[1].parts if parts[1:] else (), params, scope)
        if not self.is_in(section, section.removesuffix("s"), name.text, name.span):
            return None
        return self.fit_arguments(name.text, params, args, phrase.span)

    def _do_step(self, phrase: Phrase, scope: _Names) -> Effect:
        args = self._named_call("steps", phrase.parts, scope, phrase)
        return Broken(phrase.span) if args is None else Step(phrase.span, phrase.parts[0].text, args)

    def _do_announce(self, phrase: Phrase, scope: _Names) -> Effect:
        args = self._named_call("events", phrase.parts, scope, phrase)
        return Broken(phrase.span) if args is None else Announce(phrase.span, phrase.parts[0].text, args)

    def _do_ask(self, phrase: Phrase, scope: _Names) -> Effect:
        asked, args = (
            self.typed(phrase.parts[0], scope, PLAYERS),
            self._named_call("questions", phrase.parts[1:], scope, phrase),
        )
        return Broken(phrase.span) if args is None else Ask(phrase.span, phrase.parts[1].text, (asked, *args))

    def _do_make(self, phrase: Phrase, scope: _Names) -> Effect:
        player, move = self.typed(phrase.parts[0], scope, PLAYER), phrase.parts[1]
        if not self.is_in("moves", "move", move.text, move.span):
            return Broken(phrase.span)
        if move.text in self.answers:
            message = (
                f"'{move.text}' answers the question '{self.answers[move.text][0]}', so it cannot be made for anyone."
            )
            return Broken(self.error("answer-only", move.span, message, "Ask them that question.").span)
        given = self.given_choices(move.text, phrase.parts[2].parts if phrase.parts[2:] else (), scope, phrase.span)
        choices = self.choices.get(move.text, ())
        if len(given) < len(choices) and (move.text, len(given)) not in self.model.compulsions:
            self.model.compulsions[move.text, len(given)] = Question(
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

    def _do_say(self, phrase: Phrase, scope: _Names) -> Effect:
        message, *audience = phrase.parts
        hearers = self.typed(audience[0], scope, PLAYERS) if audience else call(Function.PLAYERS, PLAYERS, phrase.span)
        if message.op == "string":
            text = self.text(self._sentences, scope, within=(message.start + 1, message.start + len(message.text) - 1))
        elif self.is_in("texts", "text", message.text, message.span):
            template = self.root.map("texts").scalar(message.text)
            assert template
            text = self.text(template, scope, message.text)
        else:
            return Broken(phrase.span)
        return Say(phrase.span, text, hearers)

    def conditions(self, section: str, entries: Map, scope: Scope) -> list[Condition]:
        """Named conditions, each with the refusal that it gives."""
        found = []
        for name, key, record in entries.records():
            refusal = record.scalar("else")
            test = self.expression(record.scalar("rule"), scope, FLAG)
            text = self.text(refusal, scope) if refusal else None
            found.append(Condition(**heading(section, name, key, record), test=test, refusal=text))
        return found
