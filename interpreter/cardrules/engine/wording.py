"""Puts values and moves into words for people, and into plain data for programs."""

from collections.abc import Iterable, Sequence
from typing import Any

from cardrules_dsl.model import Place, Question
from cardrules_dsl.tree import CARD, CARDS, FLAG, NOBODY, PLAYER, ZONE, Name, Text, Type
from cardrules_dsl.words import fill

from ..lower.choices import unasked
from ..lower.texts import written
from ..runtime.state import Action
from ..text.theme import Theme
from .program import Program


class Wording:
    def __init__(self, theme: Theme, program: Program, names: Sequence[str]) -> None:
        self.theme = theme
        self.model = theme.model
        self.program = program
        self.deck = program.deck
        self.names = names

    def data(self, value: Any, kind: Type) -> Any:
        """Cards and named values as their ids, players as seats, zones as in a move's text, and nothing as None."""
        if kind.item:
            return [self.data(item, kind.item) for item in value]
        if kind == FLAG:
            return bool(value)
        return None if value == kind.blank and kind.kind != "number" else written(self.program, value, kind)

    def zone_data(self, slot: int) -> dict[str, Any]:
        return self.spot_data(*self.program.layout.zones[slot])

    def spot_data(self, place: Place, owner: int, index: int | None) -> dict[str, Any]:
        member = {"index": self.data(index, place.family.type)} if place.family else {}
        return {"name": place.name, "owner": self.data(owner, PLAYER), **member}

    def value(self, value: Any, kind: Type) -> str:
        if kind.item and value:
            return self.listed(self.value(item, kind.item) for item in value)
        if kind.kind == "number":
            return self.theme.language.number(value)
        if kind == FLAG:
            return self.theme.word("yes" if value else "no")
        if kind.item or value == kind.blank:
            return self.theme.word("nobody" if PLAYER in (kind, kind.item) else "nothing")
        if kind == PLAYER:
            return self.names[int(value)]
        if kind == ZONE:
            return self.zone(*self.program.layout.zones[value])
        name = self.data(value, kind)
        return self.theme.faces[name].name if kind == CARD or kind.name == "id" else self.theme.name("values", name)

    def listed(self, items: Iterable[str]) -> str:
        return self.theme.language.listed(items)

    def counted(self, count: int) -> str:
        return self.theme.word("a-card" if count == 1 else "some-cards", count=count)

    def zone(
        self, zone: Place, owner: int | None = NOBODY, index: int | str | None = None, section: str = "zones"
    ) -> str:
        """`index` may be as views and events give it."""
        name = self.theme.name(section, zone.name)
        if zone.family and index is not None:
            member = self.theme.name("values", index) if isinstance(index, str) else self.value(index, zone.family.type)
            name = self.theme.word("member", zone=name, index=member)
        if not zone.each_player or owner is None:
            return name
        return self.theme.word("team-owned" if zone.owner == "team" else "owned", player=self.names[owner], zone=name)

    def variable(self, slot: int) -> tuple[str, dict[str, Any]]:
        """What a variable, a mark or a card's number is called, and how events name it."""
        layout, theme = self.program.layout, self.theme
        if slot not in layout.variables:
            mark, first = max((each for each in layout.marks.items() if each[1] < slot), key=lambda each: each[1])
            name, card = mark.changes or mark.name, slot - first
            label = theme.word("owned", player=self.value(card, CARD), zone=theme.name("variables", name))
            return label, {"name": name, "card": self.data(card, CARD)}
        return self.zone(*layout.variables[slot], section="variables"), self.spot_data(*layout.variables[slot])

    def place(self, slot: int, position: int) -> str:
        """An unseen card. A position below 0 is that of the only card in a member of a family."""
        zone = self.value(slot, ZONE)
        return zone if position < 0 else self.theme.word("card-at", number=position + 1, zone=zone)

    def text(self, text: Text, values: Sequence[Any]) -> str:
        return self.sentence(text, [self.value(value, gap.type) for value, gap in zip(values, text.gaps, strict=True)])

    def sentence(self, text: Text, gaps: Sequence[str]) -> str:
        sentence = self.theme.tell(text, gaps)
        opens_with_a_thing = gaps and not text.words[0] and text.gaps[0].type != PLAYER
        return sentence[:1].upper() + sentence[1:] if opens_with_a_thing else sentence

    def prompt(self, question: Question, values: Sequence[Any]) -> str:
        if not (question.params and question.prompt):
            return self.theme.with_options(question.prompt)
        pairs = zip(question.params, values, strict=True)
        return fill(
            self.theme.text(question.prompt), {each.name: self.value(value, each.type) for each, value in pairs}
        )

    def choices(self, action: Action, hidden: bool = False) -> list[str]:
        """Each choice of a move in words; one that was not asked is empty."""
        worded, places = [], iter(getattr(action[1], "places", ()))
        for choice, value in zip(self.program.folded.moves[action[0]].choices, action[2:], strict=True):
            kind = choice.local.type
            cards = value if kind == CARDS else [value] if kind == CARD and value else []
            at = [place for _ in cards if choice.unseen and (place := next(places, None))]
            if at and not hidden:
                worded.append(self.listed(self.place(*place) for place in at))
            elif hidden or (choice.unseen and cards):
                worded.append(self.counted(len(cards) if kind == CARDS else 1) if kind in (CARD, CARDS) else "")
                worded[-1] = worded[-1] or self.theme.word("something")
            elif choice.asked_if and (not value if kind.item else value == unasked(choice)):
                worded.append("")
            else:
                worded.append(self.value(value, kind))
        return worded

    def move(self, action: Action, hidden: bool = False) -> str:
        """A move as a label: "play red 7"."""
        choices = f"{self.theme.word('comma')} ".join(filter(None, self.choices(action, hidden)))
        return f"{self.theme.move_name(self.program.folded.moves[action[0]].name)} {choices}".strip()

    def report(self, seat: int, action: Action, hidden: bool, moved: str = "") -> str:
        """A move as news: "Ana plays red 7." """
        rule = self.program.folded.moves[action[0]]
        if rule.implicit:
            label = [self.theme.word("quoted", text=self.theme.move_name(rule.name))] * bool(rule.label)
            choice = ": ".join([*label, *self.choices(action, hidden)])
            return self.theme.word("chooses" if choice else "skips", player=self.names[seat], choice=choice)
        if rule.tells is None:
            return self.theme.word("move-made", player=self.names[seat], move=self.move(action, hidden))
        worded = dict(zip(rule.params, [self.names[seat], *self.choices(action, hidden)], strict=True))
        return self.sentence(rule.tells, [worded.get(g.local, moved) for g in rule.tells.gaps if isinstance(g, Name)])
