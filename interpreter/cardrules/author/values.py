"""Values and sentences as an author writes them, for reports to authors."""

from typing import Any

from cardrules_dsl.diagnostics import Span
from cardrules_dsl.tree import FLAG, PLAYER, Type

from ..engine.game import Game

_MOST_LISTED = 30


def as_written(span: Span) -> str:
    return " ".join(span.text.split())


def listed(items: list[str]) -> str:
    """A long list keeps its end, where the top cards are."""
    left_out = [f"({len(items) - _MOST_LISTED} more)"] if len(items) > _MOST_LISTED else []
    return f"[{', '.join(left_out + items[-_MOST_LISTED:])}]"


def spelt(game: Game, value: Any, kind: Type) -> str:
    """Cards by their ids, whatever the theme calls them."""
    if kind.item:
        return listed([spelt(game, item, kind.item) for item in value])
    if kind == FLAG:
        return "true" if value else "false"
    data = game.wording.data(value, kind)
    if kind == PLAYER:
        return "nobody" if data is None else game.names[data]
    return "nothing" if data is None else str(data)


def typed(game: Game, value: Any, kind: Type) -> str:
    """As a choice in a move."""
    return " ".join(typed(game, item, kind.item) for item in value) if kind.item else spelt(game, value, kind)
