"""Has bots play deal after deal, until a rule comes into play."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cardrules_dsl.diagnostics import RuleError

from ..bots.kinds import DEFAULT_KIND
from ..engine.game import Game
from ..engine.log import Moved, Traced
from ..engine.program import Program
from ..engine.refusals import IllegalMove
from ..engine.rules import Rules
from ..lower.deck import Deck
from ..table.untimed import run

MOST_DEALS = 200
_DEALS_FOR_A_MOVE = 3  # in which what happens at the deal does not count, since a move shows a rule better
_MOST_MOVES = 1_500  # of one deal


class Example(NamedTuple):
    """`seat` made the last move or, with `refused`, is the one who may not make that move now."""

    game: Game
    seat: int | None
    refused: str = ""


class _Found(Exception):
    def __init__(self, example: Example) -> None:
        self.example = example


class Search:
    """For a rule by its dotted name: one that runs, a condition that refuses a move, or a group of cards."""

    def __init__(self, rules: Rules, rule: str, players: int) -> None:
        self.rules, self.rule, self.players = rules, rule, players
        self.deals = 0
        model = rules.model
        self._move = next((move for move in model.moves.values() if rule in [c.path for c in move.conditions]), None)
        self._without = cache(self._without_condition)
        # A card with no rule of its own comes into play when a move names it.
        acts = any(self._is_meant(trigger.path) for trigger in model.triggers)
        self._cards = {kind.id for kind in model.kinds if f"cards.{kind.group}" == rule and not acts}

    def try_deal(self, seed: int) -> Example | None:
        """Every third deal is played at random, for rules about moves that the hints steer clear of."""
        self.deals += 1
        game = self.rules.start(self.players, seed, traced=True)
        look = self._watch_refusals(game) if self._move else self._watch_log(game)
        try:
            look(None, "")
            with suppress(IllegalMove):  # the game without the condition has gone its own way
                run(game, DEFAULT_KIND if self.deals % 3 else "random", _MOST_MOVES, look)
        except _Found as found:
            return found.example
        return None

    def _is_meant(self, path: str) -> bool:
        return f"{path}.".startswith(f"{self.rule}.")

    def _watch_log(self, game: Game) -> Callable[[int | None, str], None]:
        read_to: object = 0 if self.deals > _DEALS_FOR_A_MOVE else game.log_mark

        def look(seat: int | None, _move: str) -> None:
            nonlocal read_to
            for entry in game.log(since=read_to):
                has_run = isinstance(entry, Traced) and self._is_meant(entry.site.rule.path)
                if has_run or (isinstance(entry, Moved) and self._cards.intersection(entry.move.args)):
                    raise _Found(Example(game, seat))
            read_to = game.log_mark

        return look

    def _without_condition(self, deck: Deck) -> Program:
        model, move = self.rules.model, self._move
        assert move
        laxer = replace(move, conditions=[each for each in move.conditions if each.path != self.rule])
        return Program(replace(model, moves=model.moves | {move.name: laxer}), deck, self.players)

    def _watch_refusals(self, game: Game) -> Callable[[int | None, str], None]:
        """The same game is played without the condition. A move that only that one allows is refused by it alone."""
        assert self._move
        twin, name = Game(game.origin._replace(program=self._without(game.program.deck))), self._move.name

        def look(mover: int | None, made: str) -> None:
            if mover is not None:
                twin.play(mover, str(made))
            for seat in (seat for seat in twin.to_move if name in twin.open_moves(seat)):
                with suppress(RuleError):  # there may be too many moves to list
                    allowed = {str(move) for move in game.moves(seat)}
                    for move in twin.moves(seat):
                        if move.rule == name and str(move) not in allowed:
                            raise _Found(Example(game, seat, str(move)))

        return look
