"""Types effects. Each rule of the grammar has a `_do_` method of its name."""

from collections.abc import Callable

from .. import limits
from ..model import Condition
from ..read.nodes import Map, Scalar
from ..syntax import Phrase
from ..tree import (
    CARD,
    CARDS,
    EFFECT,
    FLAG,
    NOTHING,
    NUMBER,
    PLAYER,
    PLAYERS,
    UNKNOWN,
    Local,
    Node,
    constant,
    read_local,
)
from .context import Scope, heading
from .expressions import Expressions

_Names = dict[str, Local]  # a scope that `let` adds to


def _effect(op: str, phrase: Phrase, *args: Node, value: object = None, binds: Local | None = None) -> Node:
    return Node(op, EFFECT, phrase.span, args, value, binds)


class Checker(Expressions):
    _sentences: Scalar
    _depth = 0
    _lets = 0

    def effects(self, scalar: Scalar | None, scope: Scope) -> Node:
        if scalar is None:
            return Node("block", EFFECT, self.model.span)
        self._sentences, self._lets = scalar, 0
        return self._do_block(self.parse(scalar, "effects"), dict(scope))

    def _do(self, phrase: Phrase, scope: _Names) -> Node:
        method: Callable[[Phrase, _Names], Node] = getattr(self, f"_do_{phrase.op}")
        return method(phrase, scope)

    def _do_block(self, phrase: Phrase, scope: _Names) -> Node:
        if self._depth > limits.BLOCK_DEPTH:
            return self.error("limit", phrase.parts[0].span, f"Blocks nest at most {limits.BLOCK_DEPTH} deep.")
        inner = dict(scope)
        self._depth += 1
        try:
            return _effect("block", phrase, *(self._do(part, inner) for part in phrase.parts))
        finally:
            self._depth -= 1

    def _do_broken(self, phrase: Phrase, scope: _Names) -> Node:
        names = [part.text for part in phrase.parts]
        if names[1:] and (names[0] == "let" or names[2:3] == ["be"]):
            scope[names[1]] = Local(names[1], UNKNOWN, settable=True)
        return _effect("block", phrase)

    def _do_only_if(self, phrase: Phrase, scope: _Names) -> Node:
        action, test = phrase.parts
        if action.op == "let":
            advice = "Write: let x be if ... then ... else ..."
            self.error("syntax", test.span, "'let' cannot end in a condition.", advice)
        condition = self.typed(test, scope, FLAG)
        return _effect(
            "if", phrase, condition, _effect("block", action, self._do(action, scope)), _effect("block", test)
        )

    def _do_branch(self, phrase: Phrase, scope: _Names) -> Node:
        test, *branches = phrase.parts
        blocks = [_effect("block", part, self._do(part, scope)) for part in branches]
        return _effect("if", phrase, self.typed(test, scope, FLAG), *[*blocks, _effect("block", phrase)][:2])

    def _do_for_each(self, phrase: Phrase, scope: _Names) -> Node:
        source, local, inner = self._bound(phrase.parts[0], phrase.parts[1], scope)
        return _effect("for", phrase, source, self._do(phrase.parts[2], dict(inner)), binds=local)

    def _do_while_loop(self, phrase: Phrase, scope: _Names) -> Node:
        return _effect("while", phrase, self.typed(phrase.parts[0], scope, FLAG), self._do(phrase.parts[1], scope))

    def _do_repeat(self, phrase: Phrase, scope: _Names) -> Node:
        return _effect("repeat", phrase, self.typed(phrase.parts[0], scope, NUMBER), self._do(phrase.parts[1], scope))

    def _zone(self, phrase: Phrase, scope: Scope) -> Node:
        node = self.value(phrase, scope)
        return node if node.op == "zone" else self.mistyped(node, "one zone")

    def _each_zone(self, name: Phrase) -> str:
        if self.is_in("zones", "zone", name.text, name.span) and not self.model.zones[name.text].each_player:
            self.error("whose", name.span, f"There is only one '{name.text}'.", "Give it 'each: player'.")
        return name.text

    def _do_move_to(self, phrase: Phrase, scope: _Names) -> Node:
        *source, target = [self._zone(part, scope) for part in phrase.parts[1:]]
        what = self.value(phrase.parts[0], scope)
        if what.type == NUMBER or self.is_card_attribute(what.type):
            if not source:
                advice = "Add 'from' and a zone before 'to'."
                return self.error("no-source", phrase.parts[0].span, "Where do these cards come from?", advice)
            if what.type != NUMBER:
                what = Node("function", CARD, what.span, (self.search("filter", source[0], what, what.span),), "top")
        elif what.type != CARD:
            what = self.convert(what, CARDS) or self.mistyped(what, "a card, a list of cards or a number")
        return _effect("move", phrase, what, target, *source, value=phrase.op == "move_under")

    _do_move_under = _do_move_to

    def _do_deal(self, phrase: Phrase, scope: _Names) -> Node:
        *count, source, target = phrase.parts
        counts = [self.typed(part, scope, NUMBER) for part in count]
        return _effect("deal", phrase, self._zone(source, scope), *counts, value=self._each_zone(target))

    def _do_shuffle(self, phrase: Phrase, scope: _Names) -> Node:
        return _effect(phrase.op, phrase, *(self._zone(part, scope) for part in phrase.parts))

    _do_swap = _do_shuffle

    def _do_rotate(self, phrase: Phrase, scope: _Names) -> Node:
        return _effect("rotate", phrase, value=self._each_zone(phrase.parts[0]))

    def _do_cut(self, phrase: Phrase, scope: _Names) -> Node:
        zone, target, extreme, worth, *among = phrase.parts
        card = Local("card", CARD)
        counts = constant(True, FLAG, phrase.span)
        if among:
            counts = self.matches_any(read_local(card, phrase.span), self.value(among[0], scope, CARD), among[0].span)
        variable = self._settable(target, scope)
        if variable.type != PLAYER:
            self.mistyped(variable, "a player")
        args = self._zone(zone, scope), variable, self.ranking(card, worth), counts
        return _effect("cut", phrase, *args, value=extreme.text, binds=card)

    def _settable(self, phrase: Phrase, scope: Scope) -> Node:
        node = self.value(phrase, scope)
        if node.op == "variable" or node.type == UNKNOWN or (node.op == "local" and node.value.settable):
            return node
        advice = "Cards change place with 'move'." if node.op == "zone" else "Only a variable or a 'let' can change."
        return self.error("not-settable", phrase.span, "This cannot be changed.", advice)

    def _do_set(self, phrase: Phrase, scope: _Names) -> Node:
        target = self._settable(phrase.parts[0], scope)
        return _effect("set", phrase, target, self.typed(phrase.parts[1], scope, target.type))

    def _do_add(self, phrase: Phrase, scope: _Names) -> Node:
        target, adding = self._settable(phrase.parts[1], scope), phrase.op == "add"
        amount = self.value(phrase.parts[0], scope, target.type)
        if target.type == NUMBER:
            value = Node("arithmetic", NUMBER, phrase.span, (target, self.fit(amount, NUMBER)), "+" if adding else "-")
        elif target.type.item is None:
            value = self.mistyped(target, "a number or a list")
        elif adding:
            value = Node("join", target.type, phrase.span, (target, self.fit(amount, target.type)))
        else:
            value = self.search("filter", target, amount, phrase.span, negated=True)
        return _effect("set", phrase, target, value)

    _do_subtract = _do_add

    def _do_let(self, phrase: Phrase, scope: _Names) -> Node:
        value = self.value(phrase.parts[1], scope)
        if NOTHING in (value.type, value.type.item):
            advice = "Start it from something of the right kind, or use a variable with a 'type:'."
            value = self.error("wrong-type", value.span, "This does not say what kind of thing the name is.", advice)
        self._lets += 1
        if self._lets > limits.NAMES_IN_RULE:
            self.error("limit", phrase.span, f"A rule has at most {limits.NAMES_IN_RULE} 'let' names.")
            self.report.raise_errors()
        local = scope[phrase.parts[0].text] = Local(phrase.parts[0].text, value.type, settable=True)
        return _effect("let", phrase, value, binds=local)

    def _do_give_turn(self, phrase: Phrase, scope: _Names) -> Node:
        return _effect("give-turn", phrase, self.typed(phrase.parts[0], scope, PLAYER))

    def _do_end_turn(self, phrase: Phrase, scope: _Names) -> Node:
        return _effect(phrase.op.replace("_", "-"), phrase)

    _do_reverse = _do_end_turn

    def _do_begin(self, phrase: Phrase, scope: _Names) -> Node:
        self.is_in("phases", "phase", phrase.parts[0].text, phrase.parts[0].span)
        return _effect("begin", phrase, value=phrase.parts[0].text)

    def _do_end_round(self, phrase: Phrase, scope: _Names) -> Node:
        winners = self.typed(phrase.parts[0], scope, PLAYERS) if phrase.parts else constant((), PLAYERS, phrase.span)
        return _effect(phrase.op.replace("_", "-"), phrase, winners)

    _do_end_game = _do_end_round

    def _do_ask(self, phrase: Phrase, scope: _Names) -> Node:
        asked, question = phrase.parts
        self.is_in("questions", "question", question.text, question.span)
        return _effect("ask", phrase, self.typed(asked, scope, PLAYERS), value=question.text)

    def _do_step(self, phrase: Phrase, scope: _Names) -> Node:
        name = phrase.parts[0]
        section, what = ("steps", "step") if phrase.op == "step" else ("events", "event")
        params = self.signatures[section].get(name.text, ())
        args = self.arguments(phrase.parts[1].parts if phrase.parts[1:] else (), params, scope)
        if not self.is_in(section, what, name.text, name.span):
            return _effect("block", phrase)
        return _effect(phrase.op, phrase, *self.fit_arguments(name.text, params, args, phrase.span), value=name.text)

    _do_announce = _do_step

    def _do_say(self, phrase: Phrase, scope: _Names) -> Node:
        message, *audience = phrase.parts
        hearers = self.typed(audience[0], scope, PLAYERS) if audience else Node("players", PLAYERS, phrase.span)
        if message.op == "string":
            text = self.text(self._sentences, scope, within=(message.start + 1, message.start + len(message.text) - 1))
        elif self.is_in("texts", "text", message.text, message.span):
            template = self.root.map("texts").scalar(message.text)
            assert template
            text = self.text(template, scope, message.text)
        else:
            return _effect("block", phrase)
        return _effect("say", phrase, hearers, *text.gaps, value=text)

    def _do_show(self, phrase: Phrase, scope: _Names) -> Node:
        cards, audience = phrase.parts
        return _effect("show", phrase, self.typed(cards, scope, CARDS), self.typed(audience, scope, PLAYERS))

    def conditions(self, section: str, entries: Map, scope: Scope) -> list[Condition]:
        """Named conditions, each with the refusal that it gives."""
        found = []
        for name, key, record in entries.records():
            refusal = record.scalar("else")
            test = self.expression(record.scalar("rule"), scope, FLAG)
            text = self.text(refusal, scope) if refusal else None
            found.append(Condition(**heading(section, name, key, record), test=test, refusal=text))
        return found
