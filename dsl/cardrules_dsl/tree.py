"""The checked tree: typed conditions and effects, with every name resolved.

Values are whole numbers. A card is its number in the deck and a named value its place in its set, both from 1,
with 0 for nothing. A player is a seat, with -1 for nobody.

Expressions (`op`: `value`; `args`):
    const: the value          local: a Local             option: name
    variable, zone: name; the owner, if each player has one
    attribute: name; card     term: name; arguments      can: move's name; player
    function: name; arguments                            answered: names of moves
    turn, round, phase, winners, players, deck
    not, and, or, list, join, empty, same-list           choice: ; condition, then, else
    compare, arithmetic: the operator; left, right       contains: ; list, item
    some, filter, map, gather, highest, lowest: ; list, body (which reads `binds`)

Effects:
    move: under?; what, to[, from]      deal: zone's name; from[, how many]     shuffle: ; zone
    swap: ; zone, zone                  rotate: zone's name
    cut: "highest" or "lowest"; zone, variable, worth, counts? (the last two read `binds`)
    set: ; variable or local, value     let: ; value (kept in `binds`)
    if: ; condition, block, block       while, repeat: ; condition or number, block
    for: ; list, block (which reads `binds`)             block: ; effects
    give-turn: ; player                 end-turn, reverse                       begin: phase's name
    end-round, end-game: ; winners      ask: question's name; players
    step, announce: name; arguments     say: a Text; audience, then the values in it      show: ; cards, audience
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from .diagnostics import Span


class Type(NamedTuple):
    kind: str
    name: str = ""  # of a set of named values
    item: Type | None = None  # of a list

    def __str__(self) -> str:
        if self.item:
            return "an empty list" if self.item == NOTHING else f"a list of {self.item.plural}"
        if self.kind == "value":
            return "a card's name" if self.name == "id" else f"{'an' if self.name[0] in 'aeiou' else 'a'} {self.name}"
        return {"flag": "true or false", "nothing": "nothing"}.get(self.kind, f"a {self.kind}")

    @property
    def plural(self) -> str:
        return "card names" if self.name == "id" else f"{self.name or self.kind}s"

    @property
    def blank(self) -> Any:
        """The value that stands for nothing."""
        return () if self.item else {"player": NOBODY, "flag": False}.get(self.kind, 0)


def list_of(item: Type) -> Type:
    return Type("list", item=item)


def value_of(name: str) -> Type:
    return Type("value", name)


NOBODY = -1
NUMBER, FLAG, CARD, PLAYER = Type("number"), Type("flag"), Type("card"), Type("player")
NOTHING, EFFECT = Type("nothing"), Type("effect")
UNKNOWN = Type("unknown")  # after an error: fits everywhere, so that one fault gives one message
CARDS, PLAYERS = list_of(CARD), list_of(PLAYER)


@dataclass(eq=False, slots=True)
class Local:
    """A name that lives inside one rule: a parameter, a choice, a `let` or a loop's item."""

    name: str
    type: Type
    settable: bool = False


class Node(NamedTuple):
    op: str
    type: Type
    span: Span
    args: tuple[Node, ...] = ()
    value: Any = None
    binds: Local | None = None

    def walk(self) -> Iterator[Node]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.args))

    def free_locals(self) -> set[Local]:
        nodes = list(self.walk())
        return {node.value for node in nodes if node.op == "local"} - {node.binds for node in nodes}


class Text(NamedTuple):
    """A message with gaps: `words` has one more entry than `gaps`, and they alternate."""

    words: tuple[str, ...]
    gaps: tuple[Node, ...]
    span: Span
    name: str = ""


# Expressions whose value changes as the game goes on.
STATE_OPS = frozenset({"variable", "zone", "can", "answered", "turn", "round", "phase", "winners"})


def constant(value: Any, kind: Type, span: Span) -> Node:
    return Node("const", kind, span, value=value)


def read_local(local: Local, span: Span) -> Node:
    return Node("local", local.type, span, value=local)
