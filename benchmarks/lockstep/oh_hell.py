"""Plays Oh Hell in lock step with OpenSpiel's `oh_hell`, and stops at the first thing on which they differ.

Each match has 3 to 7 players. At every step it compares the mover and the legal moves, and after each deal the points.
One difference is meant: OpenSpiel plays one deal, of any size and with any dealer, so it is given ours each time.
"""

from collections import Counter
from random import Random
from typing import Any

import pyspiel  # type: ignore[import-not-found]
from comparing import agree, command

import cardrules

CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "CDSH"]  # by OpenSpiel's action number; bids follow


def as_our_move(action: int) -> str:
    return f"play {CARDS[action]}" if action < len(CARDS) else f"bid {action - len(CARDS)}"


def same_deal(game: cardrules.Game, peer: Any) -> Any:
    state, hands = peer.new_initial_state(), [game.cards("hand", seat) for seat in range(game.players)]
    state.apply_action(len(hands[0]))
    state.apply_action((game.round - 2) % game.players)
    for card in (*(card for one_each in zip(*hands, strict=True) for card in one_each), *game.cards("upcard")):
        state.apply_action(CARDS.index(card))
    return state


def play_deal(game: cardrules.Game, peer: Any, random: Random, seen: Counter[str]) -> None:
    state, before, tricks = same_deal(game, peer), game.scores, len(game.cards("hand", 0))
    while not state.is_terminal():
        seat, legal = state.current_player(), {as_our_move(each): each for each in state.legal_actions()}
        agree("Who may move", list(game.to_move), [seat], state)
        agree("Legal moves", sorted(map(str, game.moves(seat))), sorted(legal), state)
        move = random.choice([*legal][:3] if "bid 0" in legal else [*legal])  # high bids are seldom made
        game.play(seat, move)
        state.apply_action(legal[move])
        seen.update({"positions": 1, "barred bids": move.startswith("bid") and len(legal) == tricks})
    points = [after - earlier for after, earlier in zip(game.scores, before, strict=True)]
    agree("Points", points, [int(reward) for reward in state.returns()], state)
    agree("The match is over", game.over, tricks == 1, state)
    seen["deals"] += 1


def compare(deals: int, seed: int, rules: str = "oh-hell") -> Counter[str]:
    """Counts what was compared. Raises Disagreement."""
    oh_hell, random = cardrules.load(rules), Random(seed)
    seen: Counter[str] = Counter()
    while seen["deals"] < deals:
        game = oh_hell.new_game(random.randint(3, 7), random.getrandbits(64))
        peer = pyspiel.load_game("oh_hell", {"players": game.players})
        while not game.over and seen["deals"] < deals:
            play_deal(game, peer, random, seen)
    return seen


if __name__ == "__main__":
    command(__doc__, compare)()
