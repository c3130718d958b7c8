"""Moves as players see them, and the tables that hand out the same object for the same move."""

from collections.abc import Callable
from math import prod
from typing import Any

from cardrules_dsl import model as rules
from cardrules_dsl.tree import CARD, FLAG, PLAYER, Type

from .deck import Deck

# (the function that makes it, the Move, then the value of each choice)
Action = tuple[Any, ...]
_MOST_MADE_AHEAD = 1_000


class Move(str):
    """A move is its own text, such as "play red-7". `name` is the first word and `args` are the choices."""

    name: str
    args: tuple[str | int, ...]
    rule: str  # the name of the move in the rule file, which `typed-as` can make differ from `name`

    def __new__(cls, name: str, args: tuple[str | int, ...] = (), rule: str = "") -> "Move":
        move = super().__new__(cls, " ".join([name, *map(str, args)]))
        move.name, move.args, move.rule = name, args, rule or name
        return move

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.name, self.args, self.rule


def written(value: int, kind: Type, model: rules.Model, deck: Deck) -> str | int:
    """A choice as it stands in a move's text."""
    if kind == CARD:
        return deck.ids[value] or "nothing"
    if kind.kind == "value":
        return model.values[kind.name][value - 1] if value else "nothing"
    return ("false", "true")[value] if kind == FLAG else value


class _OnDemand(dict[int, Any]):
    def __init__(self, make: Callable[[int], Any]) -> None:
        self._make = make

    def __missing__(self, key: int) -> Any:
        found = self[key] = self._make(key)
        return found


def offer_table(rule: rules.Move, body: Callable[..., None], model: rules.Model, deck: Deck, players: int) -> Any:
    """Indexed by each choice in turn, it gives (Move, Action)."""
    moves: dict[tuple[str | int, ...], Move] = {}
    kinds = [choice.local.type for choice in rule.choices]

    def domain(kind: Type) -> list[int] | None:
        if kind == PLAYER:
            return [*range(players), -1]
        size = len(deck) if kind == CARD else len(model.values[kind.name]) if kind.kind == "value" else None
        return None if size is None else list(range(size + 1))

    domains = [domain(kind) for kind in kinds]
    ahead = all(domains) and prod(len(each or ()) for each in domains) <= _MOST_MADE_AHEAD

    def table(values: tuple[int, ...]) -> Any:
        if len(values) < len(kinds):
            if ahead:
                return tuple(table((*values, value)) for value in domains[len(values)] or ())
            return _OnDemand(lambda value: table((*values, value)))
        asked = [
            (kinds[at].blank if value is None else value, kinds[at])
            for at, value in enumerate(values)
            if not (rule.choices[at].asked_if and value == unasked(kinds[at]))
        ]
        args = tuple(written(value, kind, model, deck) for value, kind in asked)
        move = moves.get(args) or moves.setdefault(args, Move(rule.word, args, rule.name))
        return move, (body, move, *(kinds[at].blank if value is None else value for at, value in enumerate(values)))

    return table(())


def unasked(kind: Type) -> int | None:
    """What stands for a choice that is not asked. 0 and false can be real answers, so they cannot."""
    return None if kind.kind in ("number", "flag") else kind.blank
