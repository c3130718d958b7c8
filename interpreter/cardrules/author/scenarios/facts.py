"""`expect:` with a condition. When it fails, finds the part that failed and the values that made it fail."""

from collections.abc import Iterator
from typing import Any

from cardrules_dsl.model import Rule
from cardrules_dsl.read.nodes import Scalar
from cardrules_dsl.tree import FLAG, Node

from ...engine.game import Game
from ..values import as_written, listed, spelt
from .outcomes import Failure

_TESTS = ("not", "and", "or", "compare", "same-list", "contains", "empty", "some")


def value_of(game: Game, node: Node) -> Any:
    return game.evaluate(node, Rule(name="", path="", span=node.span))


def expect_fact(game: Game, sentence: Scalar) -> None:
    part = game.rules.check_expression(sentence, game.names, FLAG)
    if value_of(game, part):
        return
    while part.op == "and":
        part = next(arg for arg in part.args if not value_of(game, arg))
    actual = "; ".join(dict.fromkeys(_readings(game, part)))
    raise Failure(part.span, as_written(part.span), actual or "it is false")


def _readings(game: Game, node: Node) -> Iterator[str]:
    """What each thing that a test reads is now."""
    if node.free_locals() or all(part.op in ("const", "list") for part in node.walk()):
        return
    if node.op in _TESTS:
        for arg in node.args:
            yield from _readings(game, arg)
    elif node.args and node.args[0].span == node.span:  # added by the checker, as in `card is red`
        yield from _readings(game, node.args[0])
    elif node.op == "turn":
        yield f"{spelt(game, value_of(game, node), node.type)} has turn"
    elif node.op == "can":
        seat = value_of(game, node.args[0])
        moves = listed([str(move) for move in game.moves(seat)] if seat >= 0 else [])
        yield f"{spelt(game, seat, node.args[0].type)}'s moves are {moves}"
    else:
        yield f"{as_written(node.span)} is {spelt(game, value_of(game, node), node.type)}"
        if node.op == "function" and node.value == "count":
            yield from _readings(game, node.args[0])
