"""Everything on the table, hidden or not, under the names that a sentence would use."""

from typing import Any, NamedTuple

from cardrules_dsl.tree import CARD, FLAG, PLAYER, ZONE, Type

from ..author.values import place_as_written
from ..engine.game import Game


class Laid(NamedTuple):
    """The cards of one zone, with the top one last."""

    written: str
    owner: int | None
    cards: list[str]
    face_up: list[bool]


def whole_view(game: Game) -> dict[str, Any]:
    return game.table_view(None, sees_all=True)


def laid_out(game: Game) -> list[Laid]:
    return [
        Laid(place_as_written(game, zone), zone["owner"], zone["cards"], _facing(zone))
        for zone in whole_view(game)["zones"]
    ]


def remembered(game: Game) -> list[tuple[str, str, str]]:
    """Each score, variable and mark: its name, its place, and a sentence for its value."""
    variables, zones = game.rules.model.variables, laid_out(game)

    def sentence(data: Any, kind: Type) -> str:
        if kind.item:
            return f"[{', '.join(sentence(item, kind.item) for item in data)}]"
        if kind == FLAG:
            return "true" if data else "false"
        if data is None:
            return "nobody" if kind == PLAYER else "nothing"
        if kind == CARD:
            return next((f"top({zone.written} with {data})" for zone in zones if data in zone.cards), "nothing")
        return game.names[data] if kind == PLAYER else place_as_written(game, data) if kind == ZONE else str(data)

    scores = [("score", f"{name}'s score", str(score)) for name, score in zip(game.names, game.scores, strict=True)]
    view = whole_view(game)
    held = [(each["name"], place_as_written(game, each), each) for each in view["variables"]]
    for zone in view["zones"]:
        for depth, place in enumerate(reversed(zone.get("places", ())), 1):
            card = f"from-top({place_as_written(game, zone)}, {depth})"
            held += [(name, f"{card}'s {name}", mark) for name, mark in place["marks"].items()]
    return scores + [
        (name, written, sentence(each["value"], variables[name].type))
        for name, written, each in held
        if name in variables
    ]


def _facing(zone: dict[str, Any]) -> list[bool]:
    return [place["face_up"] for place in zone["places"]] if "places" in zone else [False] * zone["count"]
