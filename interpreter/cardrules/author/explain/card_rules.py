"""The rules that cards carry: what they do, give, listen for, need and are worth."""

from collections.abc import Iterator
from dataclasses import replace

from cardrules_dsl.model import Gift, Group, Trigger
from cardrules_dsl.operations import Function
from cardrules_dsl.tree import CARD, Call, Const, Node, free_locals, is_call, search_of

from ...text.theme import spaced
from .book import Entry
from .english import sentence
from .play import does_nothing, opening_of
from .writer import Writer

_THIS = "this card"


class CardRules:
    def __init__(self, writer: Writer, group: Group) -> None:
        self.writer, self.words, self.group, model = writer, writer.words, group, writer.model
        self.triggers = [rule for rule in model.triggers if rule.path.startswith(f"{group.path}.")]
        self.gifts = [gift for gift in model.gifts if gift.group == group.name]
        self.terms = [term for term in model.terms.values() if group.name in term.cases]

    @property
    def unsaid(self) -> list[Node]:
        """What the card's own sentence has to cover."""
        nodes: list[Node] = [rule.body for rule in self.triggers if not rule.says]
        return [*nodes, *(gift.amount for gift in self.gifts), *(term.cases[self.group.name] for term in self.terms)]

    def entries(self, is_covered: bool) -> Iterator[Entry | None]:
        writer, words = self.writer, self.words
        yield from self._conditions()
        yield from (self._trigger(rule) for rule in self.triggers if rule.says or not is_covered)
        if self.gifts and not is_covered:
            words.called[writer.model.giver] = _THIS
            given = "; ".join(map(self._gift, self.gifts))
            yield self._entry(self.gifts[0].path, f"{words.while_lying(self.group.name)}: {given}")
        for term in self.terms if not is_covered else ():
            words.called[term.params[0]] = _THIS
            value = words.value(writer.simple.value(term.cases[self.group.name]))
            yield self._entry(f"{self.group.path}.terms.{term.name}", f"its {spaced(term.name)} is {value}")

    def _entry(self, path: str, text: str) -> Entry:
        return self.writer.finish(path, self.writer.translated(Entry(sentence(text))))

    def _gift(self, gift: Gift) -> str:
        amount = self.writer.simple.value(gift.amount)
        number = f"{amount.value:+}" if isinstance(amount, Const) else f"plus {self.words.inner(amount)}"
        whom = f" for {self.words.value(self.writer.simple.value(gift.to))}" if gift.to else ""
        return f"{spaced(gift.name)} {number}{whom}"

    def _conditions(self) -> Iterator[Entry | None]:
        for move in (move for move in self.writer.model.moves.values() if not move.implicit):
            for rule in (rule for rule in move.conditions if rule.path.startswith(f"{self.group.path}.")):
                assert isinstance(rule.test, Call)
                is_other, test = rule.test.args
                (card,) = free_locals(is_other)
                self.words.address(move.params)
                self.words.called[card] = _THIS
                is_first = card is next(param for param in move.params if param.type == CARD)
                how = _THIS if is_first else f"with {_THIS} as the {spaced(card.name)}"
                frame = f"you may {self.words.moves([move.name])} {how} only if "
                yield self.writer.condition(replace(rule, test=test), frame.__add__)
                del self.words.called[card]

    def _trigger(self, rule: Trigger) -> Entry | None:
        writer, words = self.writer, self.words
        if does_nothing(writer, rule):
            return writer.switched_off(rule.path)
        if says := writer.says(rule, [rule.body]):
            return writer.finish(rule.path, Entry(says))
        if listeners := rule.listeners:
            words.called |= {listeners.this: _THIS, listeners.you: "you"}
            tests = [condition.test for condition in rule.conditions]
            if isinstance(cards := listeners.cards, Call) and is_call(search_of(cards)[0], Function.LIST):
                opening = opening_of(writer, rule, tests, _THIS)
            else:
                opening = f"{words.while_lying(self.group.name)}, {opening_of(writer, rule, tests)}"
        else:  # its one condition asks for this card, which goes without saying
            words.address(rule.params)
            opening = opening_of(writer, rule, []) + f" {_THIS}" * (rule.moments[0].kind == "after")
        return writer.finish(rule.path, writer.told(opening, writer.simple.effect(rule.body)))
