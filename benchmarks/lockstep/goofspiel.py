"""Plays Goofspiel in lock step with OpenSpiel's `goofspiel`, and stops at the first thing on which they differ.

At every bid it compares who may move and the legal moves, and after each prize the scores. These differences are meant:

- OpenSpiel takes all bids in one joint action. We take them one by one in any order, and keep them secret.
- OpenSpiel makes the last bids itself, since they are forced. We ask for them.
"""

from collections import Counter
from random import Random
from typing import Any

import pyspiel  # type: ignore[import-not-found]
from comparing import agree, command

import cardrules

RANKS = "A23456789TJQK"  # by OpenSpiel's action number
SUITS = "CSH"  # by seat


def bid(seat: int, action: int) -> str:
    return f"bid {RANKS[action]}{SUITS[seat]}"


def sell_prize(game: cardrules.Game, state: Any, random: Random, seen: Counter[str]) -> None:
    state.apply_action(RANKS.index(game.cards("prize")[0][0]))
    seats = range(state.num_players())
    actions = [random.choice(state.legal_actions(seat)) for seat in seats]
    waiting = random.sample(seats, len(seats))
    while waiting:
        agree("Who may move", sorted(game.to_move), sorted(waiting), state)
        seat = waiting.pop()
        legal = [bid(seat, action) for action in state.legal_actions(seat)]
        agree("Legal moves", sorted(map(str, game.moves(seat))), sorted(legal), state)
        game.play(seat, bid(seat, actions[seat]))
    state.apply_actions(actions)
    seen.update({"positions": len(seats), "ties": int(actions.count(max(actions)) > 1)})


def play_deal(game: cardrules.Game, state: Any, random: Random, seen: Counter[str]) -> None:
    while not state.is_terminal():
        sell_prize(game, state, random, seen)
        if state.is_terminal():
            for seat in list(game.to_move):
                game.play(seat, *game.moves(seat))
        points = str(state).partition("Points:")[2].splitlines()[0]
        agree("Points", list(game.scores), [*map(int, points.split())], state)
    best = [seat for seat, points in enumerate(state.returns()) if points == max(state.returns())]
    agree("Winners", sorted(game.winners), best, state)
    seen.update(["deals", f"{state.num_players()} players"])


def compare(deals: int, seed: int, rules: str = "goofspiel") -> Counter[str]:
    goofspiel, random = cardrules.load(rules), Random(seed)
    peers = [pyspiel.load_game("goofspiel", {"players": count, "returns_type": "total_points"}) for count in (2, 3)]
    seen: Counter[str] = Counter()
    for deal in range(deals):
        peer = peers[deal % len(peers)]
        game = goofspiel.new_game(players=peer.num_players(), seed=random.getrandbits(64))
        play_deal(game, peer.new_initial_state(), random, seen)
    return seen


if __name__ == "__main__":
    command(__doc__, compare)()
