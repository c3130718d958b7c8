"""`expect:` with a condition. When it fails, finds the part that failed and the values that made it fail."""

from collections.abc import Iterator
from typing import Any

from cardrules_dsl.model import Rule
from cardrules_dsl.operations import Function
from cardrules_dsl.read.nodes import Scalar
from cardrules_dsl.tree import (
    CARD,
    FLAG,
    Call,
    Can,
    Const,
    Each,
    Expr,
    Written,
    children,
    free_locals,
    is_call,
    walk,
    zone_in,
)

from ...engine.game import Game
from ..values import as_written, listed, spelt
from .outcomes import Failure

_TESTS: tuple[Function, ...] = (Function.NOT, Function.AND, Function.OR)
_TESTS += (Function.CONTAINS, Function.EMPTY, Function.SOME)
_TESTS += (Function.IS, Function.LESS, Function.AT_MOST, Function.MORE, Function.AT_LEAST)


def value_of(game: Game, node: Expr) -> Any:
    return game.evaluate(node, Rule(name="", path="", span=node.span))


def expect_fact(game: Game, sentence: Scalar) -> None:
    part = game.rules.check_expression(sentence, game.names, FLAG)
    if value_of(game, part):
        return
    while both := is_call(part, Function.AND):
        part = next(arg for arg in both.args if not value_of(game, arg))
    actual = "; ".join(dict.fromkeys(_readings(game, part)))
    raise Failure(part.span, as_written(part.span), actual or "it is false")


def _readings(game: Game, node: Expr) -> Iterator[str]:
    """What each thing that a test reads is now."""
    if free_locals(node) or isinstance(node, Each) or _is_literal(node):
        return
    inner = next((part for part in children(node)[:1] if isinstance(part, Expr) and part.span == node.span), None)
    if test := is_call(node, *_TESTS):
        for arg in test.args:
            yield from _readings(game, arg)
    elif facing := is_call(node, Function.IS_FACE_UP):
        card = spelt(game, value_of(game, facing.args[0]), CARD)
        yield f"{card} is {'face-up' if value_of(game, node) else 'face-down'}"
    elif inner and not zone_in(node) and not (isinstance(node, Call) and node.written is Written.FAMILY):
        yield from _readings(game, inner)  # the node was added by the checker, as in `card is red`
    elif is_call(node, Function.CURRENT_PLAYER):
        yield f"{spelt(game, value_of(game, node), node.type)} has turn"
    elif isinstance(node, Can):
        seat = value_of(game, node.args[0])
        moves = listed([str(move) for move in game.moves(seat)] if seat >= 0 else [])
        yield f"{spelt(game, seat, node.args[0].type)}'s moves are {moves}"
    else:
        yield f"{as_written(node.span)} is {spelt(game, value_of(game, node), node.type)}"
        if count := is_call(node, Function.COUNT):
            yield from _readings(game, count.args[0])


def _is_literal(node: Expr) -> bool:
    return all(
        isinstance(part, Const) or is_call(part, Function.LIST, Function.NAMED, Function.DECK) for part in walk(node)
    )
