"""Plays Cribbage in lock step with OpenSpiel's `cribbage`, and stops at the first thing on which they differ.

At every step it compares the mover, the legal moves and both scores. These differences are meant:

- OpenSpiel scores 4 for a crib of one suit with a starter of another. By the usual rules, and ours, that is no flush.
- OpenSpiel has a player who cannot play say `Pass`. We pass over them.
- OpenSpiel has the dealer give to the crib first. We let both do so at once.
- OpenSpiel counts all three hands before it looks for a winner, where we stop at 121. So each deal here starts from
  0 to 0, and the end of a match is left to the scenarios.
- OpenSpiel's first dealer is its player 0, and ours is the second seat.
"""

from collections import Counter
from random import Random
from typing import Any

import pyspiel  # type: ignore[import-not-found]
from comparing import agree, command

import cardrules

CARDS = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]  # by OpenSpiel's action number
DEALER = 1
SEATS = (DEALER, 1 - DEALER)  # by OpenSpiel's player number
SHORT_FLUSH = 4


def legal_moves(state: Any) -> dict[frozenset[str], int]:
    """The cards of each, and its action. A pass has none."""
    return {frozenset(state.action_to_string(action).split()[1:]): action for action in state.legal_actions()}


def play_deal(game: cardrules.Game, state: Any, random: Random, seen: Counter[str]) -> None:
    for seat in SEATS:
        for card in game.cards("hand", seat):
            state.apply_action(CARDS.index(card))
    while not game.over:
        seat, legal = SEATS[state.current_player()], legal_moves(state)
        word = "play" if game.cards("starter") else "discard"
        both = word == "discard" and seat == DEALER
        agree("Who may move", sorted(game.to_move), sorted(SEATS) if both else [seat], state)
        ours = sorted(sorted(str(move).split()[1:]) for move in game.moves(seat))
        agree("Legal moves", ours, sorted(map(sorted, legal)), state)
        cards = random.choice(list(legal))
        game.play(seat, " ".join([word, *cards]))
        state.apply_action(legal[cards])
        if word == "discard" and not both:
            state.apply_action(CARDS.index(game.cards("starter")[0]))
        while not state.is_chance_node() and not any(legal := legal_moves(state)):
            state.apply_action(*legal.values())
        theirs = [int(state.returns()[SEATS.index(seat)]) for seat in range(len(SEATS))]
        if game.over and has_short_flush(game):
            theirs[DEALER] -= SHORT_FLUSH
            seen["cribs with a flush of four, which OpenSpiel scores"] += 1
        agree("Points", list(game.scores), theirs, state)
        seen["positions"] += 1
    agree("The end of the deal", True, state.is_chance_node(), state)
    seen.update(["deals", *(f"scored: {event['rule']}" for event in game.story(0) if event["type"] == "score")])


def has_short_flush(game: cardrules.Game) -> bool:
    suits = {card[1] for card in game.cards("crib")}
    return len(suits) == 1 and game.cards("starter")[0][1] not in suits


def compare(deals: int, seed: int, rules: str = "cribbage") -> Counter[str]:
    cribbage, peer = cardrules.load(rules, options={"target": 0}), pyspiel.load_game("cribbage")
    random = Random(seed)
    seen: Counter[str] = Counter()
    for _ in range(deals):
        play_deal(cribbage.new_game(seed=random.getrandbits(64)), peer.new_initial_state(), random, seen)
    return seen


if __name__ == "__main__":
    command(__doc__, compare)()
