"""Notices cards that players hold but can never choose."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from cardrules_dsl.model import Condition, Group, Model
from cardrules_dsl.tree import CARD, free_locals

from ...engine.game import Game
from ...engine.moves import Move

_ENOUGH_REFUSALS = 20


class IdleCards:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.tests: dict[str, list[Condition]] = {}  # by move: those that judge its first card by itself
        for move in (move for move in model.moves.values() if not move.implicit):
            if move.choices and move.choices[0].local.type == CARD and not move.choices[0].unseen:
                later = set(move.params[2:])
                self.tests[move.name] = [each for each in move.conditions if later.isdisjoint(free_locals(each.test))]
        self.never_legal: set[str | int] = {kind.id for kind in model.kinds} if any(self.tests.values()) else set()
        self.refusals: dict[str, Counter[Condition]] = {}

    def see_legal(self, moves: Iterable[object]) -> None:
        for move in moves:
            if isinstance(move, Move):
                self.never_legal.difference_update(move.args)

    def see_refused(self, game: Game, seat: int, open_moves: Collection[str]) -> None:
        """Only while the seat could make the move with some other card."""
        for move in (self.model.moves[name] for name in open_moves if name in self.tests):
            choice = move.choices[0]
            for card in game.evaluate(choice.source, choice, {move.player: seat}):
                if (name := game.program.deck.ids[card]) in self.never_legal:
                    given = {param: param.type.blank for param in move.params} | {move.player: seat, choice.local: card}
                    refusing = (each for each in self.tests[move.name] if not game.evaluate(each.test, each, given))
                    if condition := next(refusing, None):
                        self.refusals.setdefault(name, Counter())[condition] += 1
                        break
                    self.never_legal.remove(name)

    def found(self) -> Iterator[tuple[Group, list[str], Condition]]:
        """Each group with its idle cards, and the condition that refused the first of them most often."""
        by_group: dict[str, list[str]] = {}
        for kind in self.model.kinds:
            if kind.id in self.never_legal and self.refusals.get(kind.id, Counter()).total() >= _ENOUGH_REFUSALS:
                by_group.setdefault(kind.group, []).append(kind.id)
        for group, cards in by_group.items():
            yield self.model.groups[group], cards, self.refusals[cards[0]].most_common(1)[0][0]
