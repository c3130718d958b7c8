"""What the terminal asks of a game in a reader's language."""

from typing import Any

from ..engine.game import Game
from ..engine.moves import Move
from ..engine.refusals import find_move


def table_view(game: Game, seat: int | None, language: str | None) -> dict[str, Any]:
    return game.view(seat)


def story(game: Game, seat: int | None, start: int, language: str | None) -> list[dict[str, Any]]:
    return game.events(seat, start)


def legal(game: Game, seat: int, text: str, language: str | None) -> Move:
    return find_move(game, seat, text)


def label(game: Game, seat: int, move: Move, language: str | None) -> str:
    return game.wording.move(game.offers[seat][move])
