"""Games that start from a made-up state, and the moves that can be tried in them."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from cardrules_dsl.tree import CARD, CARDS

from ...engine.game import Game, Origin
from ...engine.moves import Move
from ...engine.program import Program
from ...engine.rules import Rules
from ...runtime.candidates import candidates
from ...runtime.state import Action, State

Random = Callable[[], float]


class Stage(NamedTuple):
    """The rules and names of a real game, and nothing else of it."""

    rules: Rules
    program: Program
    names: Sequence[str]

    def game(self, s: State, random: Random) -> Game:
        """Raises RuleError if nobody can move there."""
        return Game(Origin(self.rules, self.program, new_seed(random), self.names, state=s))


def new_seed(random: Random) -> int:
    return int(random() * 2**53)


def new_luck(random: Random) -> int:
    return int(random() * 2**32)


def some_actions(game: Game, seat: int, random: Random) -> list[Action]:
    """All that are legal or, where there are too many, some drawn by lot."""
    if seat not in game.to_move:
        return []
    shares = [1] * len(game.program.folded.moves)
    actions: list[Action] = game.program.call(candidates, game.state, game.menus[seat], seat, new_luck(random), shares)
    return actions


def some_move(game: Game, seat: int, rule: str | None, moved: Collection[str], random: Random) -> Move | None:
    """By lot, among the moves under this rule that best explain why the cards with these ids moved."""
    moves, ids = game.program.folded.moves, game.program.deck.ids

    def fit(action: Action) -> int:
        kinds = [choice.local.type for choice in moves[action[0]].choices]
        groups = (
            [v] if kind == CARD else v for v, kind in zip(action[2:], kinds, strict=True) if kind in (CARD, CARDS)
        )
        return sum(1 if ids[card] in moved else -1 for cards in groups for card in cards) if moved else 0

    actions = [action for action in some_actions(game, seat, random) if rule in (None, moves[action[0]].name)]
    fits = [*map(fit, actions)]
    best = max(fits, default=0)
    actions = [action for action, its in zip(actions, fits, strict=True) if its == best or best <= 0]
    if not actions:
        return None
    action = actions[int(random() * len(actions))]
    return game.move_from(seat, action[0], action[2:])
