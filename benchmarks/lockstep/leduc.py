"""Plays Leduc in lock step with OpenSpiel's `leduc_poker`, and stops at the first thing on which they differ.

At every step it compares the mover and the legal moves, and after each deal the chips. These differences are meant:

- OpenSpiel's Call is our `check` or `call`, and its Raise is our `bet` or `raise`, which name their size.
- OpenSpiel plays one deal, which its first player opens. We play a match, in which the players take turns to open.
"""

from collections import Counter
from random import Random
from typing import Any

import pyspiel  # type: ignore[import-not-found]
from comparing import agree, command

import cardrules

CARDS = [rank + suit for rank in "JQK" for suit in "SH"]  # by OpenSpiel's action number
FOLD, CALL, RAISE = range(3)
DEALS_A_MATCH = 10


def our_moves(state: Any, size: int) -> dict[str, int]:
    is_facing_a_bet = FOLD in state.legal_actions()
    words = ("fold", "call", f"raise {size}") if is_facing_a_bet else ("", "check", f"bet {size}")
    return {words[action]: action for action in state.legal_actions()}


def play_deal(game: cardrules.Game, state: Any, random: Random, seen: Counter[str]) -> None:
    seats = [0, 1] if game.round % 2 else [1, 0]  # ours, for each of OpenSpiel's players
    before, coming, size, made = game.scores, game.cards("stock")[-1], 2, ""
    for seat in seats:
        state.apply_action(CARDS.index(game.cards("hand", seat)[0]))
    while not state.is_terminal():
        if state.is_chance_node():
            agree("The shared card", game.cards("board"), [coming], state)
            state.apply_action(CARDS.index(coming))
            size = 4
        seat, legal = seats[state.current_player()], our_moves(state, size)
        agree("Who may move", list(game.to_move), [seat], state)
        agree("Legal moves", sorted(map(str, game.moves(seat))), sorted(legal), state)
        game.play(seat, made := random.choice(list(legal)))
        state.apply_action(legal[made])
        seen["positions"] += 1
    won = [game.scores[seat] - before[seat] for seat in seats]
    agree("Chips", won, state.returns(), state)
    seen.update(["deals", "folds" if made == "fold" else "showdowns won" if any(won) else "split pots"])


def compare(deals: int, seed: int, rules: str = "leduc") -> Counter[str]:
    leduc, peer = cardrules.load(rules, options={"deals": DEALS_A_MATCH}), pyspiel.load_game("leduc_poker")
    random = Random(seed)
    seen: Counter[str] = Counter()
    while seen["deals"] < deals:
        game = leduc.new_game(seed=random.getrandbits(64))
        while seen["deals"] < deals and not game.over:
            play_deal(game, peer.new_initial_state(), random, seen)
    return seen


if __name__ == "__main__":
    command(__doc__, compare)()
