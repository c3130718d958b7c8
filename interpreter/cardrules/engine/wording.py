"""Puts values and moves into words for people, and into plain data for programs."""

from collections.abc import Iterable, Sequence
from typing import Any

from cardrules_dsl.model import Zone
from cardrules_dsl.tree import CARD, FLAG, PLAYER, Text, Type

from ..compile.actions import Action, unasked, written
from ..compile.deck import Deck
from .theme import Theme


class Wording:
    def __init__(self, theme: Theme, deck: Deck, names: Sequence[str]) -> None:
        self.theme = theme
        self.model = theme.model
        self.deck = deck
        self.names = names

    def data(self, value: Any, kind: Type) -> Any:
        """Cards and named values as their ids, players as seats, and nothing as None."""
        if kind.item:
            return [self.data(item, kind.item) for item in value]
        if kind == FLAG:
            return bool(value)
        return None if value == kind.blank and kind.kind != "number" else written(value, kind, self.model, self.deck)

    def value(self, value: Any, kind: Type) -> str:
        if kind.item and value:
            return self.listed(self.value(item, kind.item) for item in value)
        if kind.kind == "number":
            return str(value)
        if kind == FLAG:
            return self.theme.word("yes" if value else "no")
        if kind.item or value == kind.blank:
            return self.theme.word("nobody" if PLAYER in (kind, kind.item) else "nothing")
        if kind == PLAYER:
            return self.names[int(value)]
        name = self.data(value, kind)
        return self.theme.faces[name].name if kind == CARD or kind.name == "id" else self.theme.name("values", name)

    def listed(self, items: Iterable[str]) -> str:
        *most, last = items
        return f"{', '.join(most)} {self.theme.word('and')} {last}" if most else last

    def counted(self, count: int) -> str:
        return self.theme.word("a-card" if count == 1 else "some-cards", count=count)

    def zone(self, zone: Zone, owner: int) -> str:
        name = self.theme.name("zones", zone.name)
        return self.theme.word("owned", player=self.names[owner], zone=name) if zone.each_player else name

    def text(self, text: Text, values: Sequence[Any]) -> str:
        return self.sentence(text, [self.value(value, gap.type) for value, gap in zip(values, text.gaps, strict=True)])

    def sentence(self, text: Text, gaps: Sequence[str]) -> str:
        sentence = "".join(word + gap for word, gap in zip(text.words, [*gaps, ""], strict=True))
        opens_with_a_thing = gaps and not text.words[0] and text.gaps[0].type != PLAYER
        return sentence[:1].upper() + sentence[1:] if opens_with_a_thing else sentence

    def choices(self, action: Action, hidden: bool = False) -> list[str]:
        """Each choice of a move in words; one that was not asked is empty."""
        worded = []
        for choice, value in zip(self.model.moves[action[1].rule].choices, action[2:], strict=True):
            kind = choice.local.type
            if hidden:
                worded.append(self.theme.word("a-card" if kind == CARD else "something"))
            else:
                worded.append("" if choice.asked_if and value == unasked(kind) else self.value(value, kind))
        return worded

    def move(self, action: Action, hidden: bool = False) -> str:
        """A move as a label: "play red 7"."""
        choices = ", ".join(filter(None, self.choices(action, hidden)))
        return f"{self.theme.move_name(action[1].rule)} {choices}".strip()

    def report(self, seat: int, action: Action, hidden: bool, moved: str = "") -> str:
        """A move as news: "Ana plays red 7." """
        rule = self.model.moves[action[1].rule]
        if rule.tells is None:
            return self.theme.word("move-made", player=self.names[seat], move=self.move(action, hidden))
        worded = dict(zip(rule.params, [self.names[seat], *self.choices(action, hidden)], strict=True))
        return self.sentence(rule.tells, [worded.get(gap.value, moved) for gap in rule.tells.gaps])
