"""Plays a sampled game on from one first move, and says how it came out for each seat."""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules_dsl import limits

from ...compile.actions import Move
from ...compile.state import FUEL
from ...engine.game import Game
from .policy import Random, policy_for
from .tree import Branch, Walk

HORIZON = 80  # moves
_FUEL_TO_A_MOVE = 2_000  # so that rules with very heavy moves get fewer play-outs


class Outcome(NamedTuple):
    """By seat: the share of the win, and how far ahead of the others' mean standing."""

    wins: Sequence[float]
    leads: Sequence[float]


class PlayOut:
    """`work` counts one for each move made and a half for each move weighed."""

    def __init__(self, game: Game, seat: int, random: Random, tree: Branch | None = None) -> None:
        self.game, self.seat, self.random = game, seat, random
        self.policy = policy_for(game.rules.model)
        self.walk = Walk(tree, game.rules.model, seat)
        self.work = 0.0
        self._declined: dict[int, list[Move]] = {}

    def run(self, first: Move | None) -> Outcome:
        """Stops at the end of the round, or after HORIZON moves."""
        game, seat = self.game, self.seat
        this_round, opening = game.round, game.opening
        if game.question and game.question.secret:  # some of the others may have answered already
            for other in self._shuffled(game.must_move):
                if other == seat:
                    break
                self._ask(other, True)
        if first is None:
            self._declined[seat] = game.moves(seat)
        elif first in game.moves(seat):
            game.play(seat, first)
        for _ in range(HORIZON):
            if game.over or game.round != this_round:
                break
            if self._declined and (game.opening != opening or not game.must_move):
                self._declined.clear()
            opening = game.opening
            if len(game.to_move) == 1:
                self._ask(game.to_move[0], bool(game.must_move))
            else:
                self._contest()
        return self._outcome()

    def _contest(self) -> None:
        """As at a table with no clock: races go by lot, and those who may cut in come before a lone player's turn."""
        game = self.game
        must = game.must_move
        is_race = len(must) > 1 or (game.question is not None and game.question.silence is not None)
        order = self._shuffled(game.to_move)
        for seat in order if is_race else sorted(order, key=must.__contains__):
            if (seat in must or self._declined.get(seat) != game.moves(seat)) and self._ask(seat, seat in must):
                return

    def _ask(self, seat: int, must: bool) -> bool:
        game = self.game
        moves = game.moves(seat)
        if must and not moves:
            return False
        move = self.policy.choose(game, seat, moves, must, self.random)
        if self.walk.branch:
            move = self.walk.step(seat, moves, must, move)
        self.work += 1 if must and len(moves) == 1 else 1 + len(moves) / 2
        if move is None:
            self._declined[seat] = moves
            return False
        game.play(seat, move)
        self.work += (limits.WORK_PER_MOVE - game.state[FUEL]) // _FUEL_TO_A_MOVE
        return True

    def _shuffled(self, seats: Sequence[int]) -> list[int]:
        lots = {seat: self.random() for seat in sorted(seats)}
        return sorted(lots, key=lots.__getitem__)

    def _outcome(self) -> Outcome:
        game, model = self.game, self.game.rules.model
        seats, winners = range(game.players), game.winners
        standings = game.scores
        if model.standing:
            blamed = next(iter(model.moves.values()))
            standings = [game.evaluate(model.standing, blamed, {model.player: seat}) for seat in seats]
        total, others = sum(standings), max(1, len(seats) - 1)
        if winners:
            wins = [(seat in winners) / len(winners) for seat in seats]
        else:
            wins = [0.0 if game.over else 1 / (others + 1)] * len(seats)
        return Outcome(wins, [own - (total - own) / others for own in standings])
