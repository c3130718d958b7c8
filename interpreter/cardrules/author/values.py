"""Values and sentences as an author writes them, for reports to authors."""

from collections.abc import Mapping
from typing import Any

from cardrules_dsl.diagnostics import Span
from cardrules_dsl.model import Model, Place
from cardrules_dsl.tree import FLAG, PLAYER, ZONE, Type

from ..engine.game import Game

_MOST_LISTED = 30


def as_written(span: Span) -> str:
    return " ".join(span.text.split())


def listed(items: list[str]) -> str:
    """A long list keeps its end, where the top cards are."""
    left_out = [f"({len(items) - _MOST_LISTED} more)"] if len(items) > _MOST_LISTED else []
    return f"[{', '.join(left_out + items[-_MOST_LISTED:])}]"


def members(model: Model, place: Place) -> list[str]:
    """What stands in the brackets of `column(3)`, for each of a family."""
    if not place.family:
        return []
    named = model.values.get(place.family.type.name)
    return [named[index - 1] if named else str(index) for index in place.family.indexes]


def place_as_written(game: Game, place: Mapping[str, Any]) -> str:
    """A zone or a variable, given as in a view."""
    name = place["name"] if place.get("index") is None else f"{place['name']}({place['index']})"
    return name if place["owner"] is None else f"{game.names[place['owner']]}'s {name}"


def spelt(game: Game, value: Any, kind: Type) -> str:
    """Cards by their ids, whatever the theme calls them."""
    if kind.item:
        return listed([spelt(game, item, kind.item) for item in value])
    if kind == FLAG:
        return "true" if value else "false"
    data = game.wording.data(value, kind)
    if kind == PLAYER:
        return "nobody" if data is None else game.names[data]
    if kind == ZONE and data:
        return place_as_written(game, game.wording.zone_data(value))
    return "nothing" if data is None else str(data)
