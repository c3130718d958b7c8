"""Plays Euchre in lock step with OpenSpiel's `euchre`, and stops at the first thing on which they differ.

At every step it compares the mover and the legal moves, and after each deal the points.
In half the deals the dealer is stuck. These differences are meant:

- OpenSpiel takes a deal's points from the losers as well as giving them to the winners. We only give them.
- OpenSpiel plays one deal with any dealer. We play a match, so it is given our dealer and our cards each time.
"""

from collections import Counter
from random import Random
from typing import Any

import pyspiel  # type: ignore[import-not-found]
from comparing import agree, command

import cardrules

SEATS = range(4)
CARDS = [rank + suit for rank in "9TJQKA" for suit in "CDHS"]  # by OpenSpiel's action number
SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
PLAIN_MOVES = {"Pass": "pass", "Alone": "alone", "Partner": "together"}
DEALS_A_MATCH = 8
NEVER_REACHED = 1000
PASSING = 0.7  # an even choice would seldom reach the second round of bidding


def same_deal(game: cardrules.Game, peer: Any) -> Any:
    state, dealer = peer.new_initial_state(), (game.round - 2) % len(SEATS)
    state.apply_action(dealer)
    hands = [game.cards("hand", (dealer + step) % len(SEATS)) for step in SEATS]
    for card in (*(card for one_each in zip(*hands, strict=True) for card in one_each), *game.cards("upcard")):
        state.apply_action(CARDS.index(card))
    return state


def as_our_move(state: Any, action: int, made: list[str]) -> str:
    if action < len(CARDS):
        return f"{'discard' if made[-1] == 'order-up' else 'play'} {CARDS[action]}"
    word = state.action_to_string(action)
    if word in SUITS:
        return "order-up" if len(made) < len(SEATS) else f"name {word.lower()}"
    return PLAIN_MOVES[word]


def play_deal(game: cardrules.Game, peer: Any, random: Random, seen: Counter[str]) -> None:
    state, before, deal = same_deal(game, peer), game.scores, game.round
    made: list[str] = []
    while not state.is_terminal():
        seat = state.current_player()
        legal = {as_our_move(state, action, made): action for action in state.legal_actions()}
        agree("Who may move", list(game.to_move), [seat], state)
        agree("Legal moves", sorted(map(str, game.moves(seat))), sorted(legal), state)
        made.append("pass" if "pass" in legal and random.random() < PASSING else random.choice(list(legal)))
        game.play(seat, made[-1])
        state.apply_action(legal[made[-1]])
    points = [after - earlier for after, earlier in zip(game.scores, before, strict=True)]
    agree("Points", points, [max(0, int(reward)) for reward in state.returns()], state)
    agree("The next deal", game.round, deal + 1, state)
    seen.update(["deals", f"worth {max(points)}", *{"alone", "order-up"}.intersection(made)])
    seen.update({"positions": len(made), "named by the dealer": made.count("pass") == 2 * len(SEATS) - 1})


def compare(deals: int, seed: int, stick_the_dealer: bool = True, rules: str = "euchre") -> Counter[str]:
    """Counts what was compared. Raises Disagreement."""
    euchre = cardrules.load(rules, options={"target": NEVER_REACHED, "stick_the_dealer": stick_the_dealer})
    peer = pyspiel.load_game("euchre", {"stick_the_dealer": stick_the_dealer})
    random = Random(seed)
    seen: Counter[str] = Counter()
    while seen["deals"] < deals:
        game = euchre.new_game(seed=random.getrandbits(64))
        for _ in range(min(DEALS_A_MATCH, deals - seen["deals"])):
            play_deal(game, peer, random, seen)
    return seen


def compare_both_ways(deals: int, seed: int) -> Counter[str]:
    return compare(deals // 2, seed, False) + compare(deals - deals // 2, seed, True)


if __name__ == "__main__":
    command(__doc__, compare_both_ways)()
