"""Plays a sampled game on from one first move, and says how it came out for each seat."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardrules_dsl import limits

from ...compile.state import FUEL, OPENING, ROUND
from ...engine.game import Game
from ...engine.moves import Move
from .policy import hinted_move
from .polling import by_lot, polling_order
from .tree import Branch, Walk

HORIZON = 80  # moves
_ALL_FUEL = limits.WORK_PER_MOVE
_FUEL_TO_A_MOVE = 2_000  # so that rules with very heavy moves get fewer play-outs


class Outcome(NamedTuple):
    """By seat: the share of the win, and how far ahead of the others' mean standing."""

    wins: Sequence[float]
    leads: Sequence[float]


class PlayOut:
    """`work` counts one for each move made, and a little for each move weighed and each seat polled."""

    def __init__(self, game: Game, seat: int, random: Callable[[], float], tree: Branch | None = None) -> None:
        self.game, self.seat, self.random = game, seat, random
        self.walk = Walk(tree, game.rules.model, seat)
        self.work = 0.0
        self._declined: dict[int, list[Move]] = {}

    def run(self, first: Move | None) -> Outcome:
        """Stops at the end of the round, or after HORIZON moves."""
        game, seat = self.game, self.seat
        this_round, opening = game.round, game.opening
        if game.question and game.question.secret:  # some of the others may have answered already
            for other in by_lot(game.must_move, self.random):
                if other == seat:
                    break
                if other in game.must_move:
                    self._ask(other, True)
        if first is None:
            self._declined[seat] = game.moves(seat)
        elif first in game.moves(seat):
            game.play(seat, first)
        s = game.state
        for _ in range(HORIZON):
            if game.over or s[ROUND] != this_round:
                break
            if len(game.to_move) == 1:
                self._ask(game.to_move[0], bool(game.must_move))
                continue
            if s[OPENING] != opening:
                opening = s[OPENING]
                self._declined.clear()
            self.work += len(game.to_move) / 4
            for other in polling_order(game, self._declined, self.random):
                if self._ask(other, other in game.must_move):
                    break
        return self._outcome()

    def _ask(self, seat: int, must: bool) -> bool:
        game, roll = self.game, self.random()
        moves = game.moves(seat)
        move: Move | None
        if must and len(moves) == 1:
            move = moves[0]
        else:
            move = hinted_move(game, seat, moves, must, roll)
            self.work += len(moves) / 3
        if self.walk.branch:
            move = self.walk.step(seat, moves, must, move)
        if move is None:
            self._declined[seat] = moves
            return False
        game.play(seat, move)
        self.work += 1 + (_ALL_FUEL - game.state[FUEL]) // _FUEL_TO_A_MOVE
        return True

    def _outcome(self) -> Outcome:
        game = self.game
        seats, winners = range(game.players), game.winners
        standings = [*map(game.standing, seats)]
        total, others = sum(standings), max(1, len(seats) - 1)
        if winners:
            wins = [(seat in winners) / len(winners) for seat in seats]
        else:
            wins = [0.0 if game.over else 1 / (others + 1)] * len(seats)
        return Outcome(wins, [own - (total - own) / others for own in standings])
