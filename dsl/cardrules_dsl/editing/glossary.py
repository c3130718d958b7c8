"""Every name that a game's sentences may use, with what it means."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..diagnostics import Span
from ..model import Model, Rule
from ..operations import Function
from ..read.nodes import Map
from .phrases import BUILT_IN

_MOST_VALUES_TOLD = 16


class Meaning(NamedTuple):
    """`kind` is a word for people, such as zone. `span` is where it is defined."""

    word: str
    kind: str
    text: str
    example: str = ""
    span: Span | None = None


class Glossary:
    """`model` and `root`, the merged document, may be those of a faulty file. `files` are those that it may name."""

    def __init__(self, model: Model | None = None, root: Map | None = None, files: list[Meaning] | None = None) -> None:
        self.root = root
        self.files = files or []
        self.names: dict[str, list[Meaning]] = {}
        for meaning in (*(_own(model) if model else ()), *_built_in()):
            self.names.setdefault(meaning.word, []).append(meaning)

    def of_kinds(self, *kinds: str) -> list[Meaning]:
        return [meaning for meanings in self.names.values() for meaning in meanings if meaning.kind in kinds]

    def rule(self, path: str) -> Meaning | None:
        """By its dotted name."""
        above, _, name = path.rpartition(".")
        return next((rule for rule in self.rules_under(above) if rule.word == name), None)

    def rules_under(self, path: str) -> list[Meaning]:
        node = self.root
        for name in filter(None, path.split(".")):
            node = node and node.map(name)
        if node is None:
            return []
        return [
            Meaning(name, "rule", node.map(name).text("says") or node.text(name), span=key.span)
            for name, (key, _) in node.entries.items()
        ]


def _own(model: Model) -> Iterator[Meaning]:
    sections: dict[str, tuple[Mapping[str, Rule], str]] = {
        "zone": (model.zones, "A place where cards lie."),
        "variable": (model.variables, "Something that the game remembers."),
        "option": (model.options, "A setting."),
        "term": (model.terms, "A name for a condition or a value."),
        "step": (model.steps, "A name for some effects."),
        "move": (model.moves, "Something that a player can do."),
        "question": (model.questions, "A decision that a rule can ask for."),
        "event": (model.events, "A moment of the game's own."),
        "phase": (model.phases, "A part of the round."),
        "text": (model.texts, "A message for 'say'."),
        "deck": (model.decks, "A deck that a player can take."),
        "group": (model.groups, "Some of the deck's cards."),
    }
    for kind, (rules, plain) in sections.items():
        for name, rule in rules.items():
            if name not in BUILT_IN and not (getattr(rule, "implicit", False) or getattr(rule, "changes", "")):
                takes = getattr(rule, "params", ()) if kind in ("term", "step", "event") else ()
                params = [each.name for each in takes]
                example = f"{name}({', '.join(params)})" * bool(params)
                if getattr(rule, "faces", ()):
                    yield Meaning(name, "die", rule.says or "It shows what was rolled last.", f"roll {name}", rule.span)
                else:
                    yield Meaning(name, kind, rule.says or plain, example, rule.span)
    for name in model.attributes:
        values = model.values.get(name, ())
        told = ", ".join(values[:_MOST_VALUES_TOLD]) + ", …" * (len(values) > _MOST_VALUES_TOLD)
        yield Meaning(name, "attribute", f"Something that a card has{f': {told}' * bool(told)}.", f"card's {name}")
    for name, values in model.values.items():
        if name not in ("group", "phase", "deck"):
            text = "A card of the deck." if name == "id" else f"One of the values of '{name}'."
            yield from (Meaning(value, "card" if name == "id" else "value", text) for value in values)
    for move in model.moves.values():
        for choice in () if move.implicit else move.choices:
            text = choice.says or f"What the player chooses in the move '{move.name}'."
            yield Meaning(choice.name, "choice", text, span=choice.span)


def _built_in() -> Iterator[Meaning]:
    yield from (Meaning(word, "built in", text) for word, text in BUILT_IN.items())
    for function in Function:
        if function.usage:
            params = function.usage.partition("(")[2].rstrip(")").split(", ")
            text = function.wording.format(*(f"‹{each}›" for each in params), item="item", items="items", end="last")
            yield Meaning(function.word, "built in", f"{text[0].upper()}{text[1:]}.", function.usage)
