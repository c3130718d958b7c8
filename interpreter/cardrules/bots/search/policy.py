"""How everyone plays in a play-out: by the hints, as the hinted bot does, but with less work for each move."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardrules_dsl.model import Hint, Model
from cardrules_dsl.tree import NUMBER, Local, Node, constant

from ...compile.actions import Move
from ...engine.game import Game

Random = Callable[[], float]
_UNHINTED_CHANCE = 0.5
_NO_CHANCE = -1


class _Advice(NamedTuple):
    """All the hints on one move, as two expressions."""

    hint: Hint
    params: tuple[Local, ...]
    worth: Node | None
    chance: Node | None


class Policy:
    def __init__(self, model: Model) -> None:
        self._advice = {
            name: _combine(hints, move.params)
            for name, move in model.moves.items()
            if (hints := [hint for hint in model.hints if hint.move == name])
        }
        self._by_chance = any(advice.chance for advice in self._advice.values())

    def choose(self, game: Game, seat: int, moves: Sequence[Move], must: bool, random: Random) -> Move | None:
        """`random` is drawn on once, so that play-outs of different moves stay in step."""
        roll = random()
        if must and len(moves) == 1:
            return moves[0]
        if not self._advice:
            pick = int(roll * (len(moves) + (not must)))
            return moves[pick] if pick < len(moves) else None
        if self._by_chance or not must:
            moves = self._by_luck(game, seat, moves, must, roll * 1024 % 1)
        best = self._worth_most(game, seat, moves) if len(moves) > 1 else moves
        return best[int(roll * len(best))] if best else None

    def usual(self, game: Game, seat: int, moves: Sequence[Move], must: bool) -> Sequence[Move]:
        """What the hints mostly do, with no slips: the equally best moves, or none to let the chance go by."""
        return self._worth_most(game, seat, self._by_luck(game, seat, moves, must, 0.499))

    def _by_luck(self, game: Game, seat: int, moves: Sequence[Move], must: bool, roll: float) -> Sequence[Move]:
        lucky, plain = [], []
        for move in moves:
            advice = self._advice.get(move.rule)
            chance = _read(game, seat, move, advice, advice.chance) if advice and advice.chance else _NO_CHANCE
            if chance == _NO_CHANCE:
                plain.append(move)
            elif roll * 100 < chance:
                lucky.append(move)
        return lucky or ((plain or moves) if must else plain if roll < _UNHINTED_CHANCE else ())

    def _worth_most(self, game: Game, seat: int, moves: Sequence[Move]) -> Sequence[Move]:
        best: list[Move] = []
        most = 0
        for move in moves:
            advice = self._advice.get(move.rule)
            worth = _read(game, seat, move, advice, advice.worth) if advice and advice.worth else 0
            if not best or worth > most:
                best, most = [move], worth
            elif worth == most:
                best.append(move)
        return best


@lru_cache(maxsize=8)
def policy_for(model: Model) -> Policy:
    """Kept, because each new expression is compiled when it is first read."""
    return Policy(model)


def _read(game: Game, seat: int, move: Move, advice: _Advice, node: Node) -> int:
    given = dict(zip(advice.params, (seat, *game.offers[seat][move][2:]), strict=True))
    value: int = game.evaluate(node, advice.hint, given)
    return value


def _combine(hints: Sequence[Hint], params: tuple[Local, ...]) -> _Advice:
    def where(hint: Hint, value: Node, otherwise: Node) -> Node:
        return Node("choice", NUMBER, hint.span, (hint.applies, value, otherwise)) if hint.applies else value

    span = hints[0].span
    worths = tuple(where(hint, hint.worth, constant(0, NUMBER, span)) for hint in hints if hint.worth)
    worth = None
    for each in worths:
        worth = Node("arithmetic", NUMBER, span, (worth, each), "+") if worth else each
    chance = None
    for hint in hints:
        if hint.chance:  # the last that applies counts
            chance = where(hint, hint.chance, chance or constant(_NO_CHANCE, NUMBER, span))
    return _Advice(hints[0], params, worth, chance)
