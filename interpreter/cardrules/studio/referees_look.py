"""Everything on the table, hidden or not, under the names that a sentence would use."""

from collections.abc import Iterator
from typing import NamedTuple

from cardrules_dsl.model import Place
from cardrules_dsl.read.nodes import Scalar
from cardrules_dsl.tree import Expr

from ..author.scenarios.facts import value_of
from ..author.values import members, spelt
from ..engine.game import Game


class Laid(NamedTuple):
    """The cards of one zone, with the top one last."""

    written: str
    owner: int | None
    cards: list[str]
    face_up: list[bool]


def laid_out(game: Game) -> Iterator[Laid]:
    model, ids = game.rules.model, game.rules.deck.ids
    for zone in model.zones.values():
        for written, owner in _places(game, zone):
            cards = _numbers(game, written)
            turned = _numbers(game, f"{written} with face-up") if model.has_facing else []
            yield Laid(written, owner, [ids[card] for card in cards], [card in turned for card in cards])


def remembered(game: Game) -> dict[str, str]:
    """Each variable with its value, but for the marks on cards."""
    kept = (variable for variable in game.rules.model.variables.values() if variable.owner != "card")
    nodes = {written: _checked(game, written) for variable in kept for written, _ in _places(game, variable)}
    return {written: spelt(game, value_of(game, node), node.type) for written, node in nodes.items()}


def _places(game: Game, place: Place) -> Iterator[tuple[str, int | None]]:
    names = [f"{place.name}({index})" for index in members(game.rules.model, place)] or [place.name]
    if not place.each_player:
        yield from ((name, None) for name in names)
        return
    partners = {seat for team in game.teams for seat in team[1:]} if place.owner == "team" else set()
    for seat in (seat for seat in range(game.players) if seat not in partners):
        yield from ((f"{game.names[seat]}'s {name}", seat) for name in names)


def _checked(game: Game, sentence: str) -> Expr:
    return game.rules.check_expression(Scalar.standalone(sentence, ""), game.names)


def _numbers(game: Game, sentence: str) -> list[int]:
    return list(value_of(game, _checked(game, sentence)))
