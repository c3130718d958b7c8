"""Several cards for a one-card move, where the theme gives it a `pick`: chosen together, then played one by one."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from ..engine.choosing import Choosing, Option
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.refusals import IllegalMove


@dataclass(frozen=True)
class Picking:
    """Used like a `Choosing` of several cards. No move is tried out, since that could show what it would turn up."""

    game: Game
    seat: int
    rule: str
    one: Choosing
    fewest: int
    most: int
    picked: tuple[Option, ...] = ()
    is_closed: bool = False

    kind = "card"
    several = True

    @property
    def name(self) -> str:
        return self.one.name

    @property
    def asks(self) -> str:
        return self.one.asks

    @property
    def sizes(self) -> tuple[int, int]:
        return self.fewest, self.most

    @cached_property
    def options(self) -> list[Option]:
        """A card stays on offer while the player has a twin of it."""
        if self.is_closed or len(self.picked) >= self.most:
            return []
        zones = self.game.table_view(self.seat)["zones"]
        own = Counter(card for zone in zones if zone["owner"] == self.seat for card in zone["cards"])
        return [option for option in self.one.options if self.picked.count(option) < max(1, own[option.card])]

    @property
    def can_finish(self) -> bool:
        return len(self.picked) >= self.fewest or (bool(self.picked) and not self.options)

    def pick(self, option: Option) -> Picking:
        return replace(self, picked=(*self.picked, option))

    def finish(self) -> Picking:
        return replace(self, is_closed=True)


Draft = Choosing | Picking


def begin(game: Game, seat: int, rule: str, language: str | None = None) -> Draft:
    """A move in the making, under one of the seat's `open_moves`."""
    one, look = Choosing(game, seat, rule, language=language), game.rules.theme.look("moves", rule)
    if not look.pick or len(game.rules.model.moves[rule].choices) != 1 or one.move or one.kind != "card" or one.several:
        return one
    fewest, most = look.pick
    made = _made_in_a_row(game, seat, rule) % most if look.then or fewest == most else 0
    return Picking(game, seat, rule, one, max(1, fewest - made), most - made)


def _made_in_a_row(game: Game, seat: int, rule: str) -> int:
    """Cards can also be typed one by one, and a saved game may stop between two."""
    rules = game.rules.model.moves
    own = (move.rule for mover, move in reversed(game.history) if mover == seat and not rules[move.rule].optional)
    return len([*takewhile(rule.__eq__, own)])


def moves_of(draft: Draft) -> list[Move]:
    """None until the draft is whole. Then make each in turn, and stop at one that fails `is_legal`."""
    if not isinstance(draft, Picking):
        return [draft.move] if draft.move else []
    if not draft.is_closed:
        return []
    # A face-down card is named by its place, which changes when one below it goes.
    picked = sorted(draft.picked, key=lambda option: 0 if option.card else -(option.position or 0))
    moves = [move for option in picked if (move := draft.one.pick(option).move)]
    then = draft.game.rules.model.moves.get(draft.game.rules.theme.look("moves", draft.rule).then)
    return [*moves, Move(then.word, (), then.name)] if then and not then.choices else moves


def is_legal(game: Game, seat: int, move: Move) -> bool:
    try:
        return game.legal(seat, move).rule == move.rule
    except IllegalMove:
        return False
