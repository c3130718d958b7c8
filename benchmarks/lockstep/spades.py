"""Plays Spades in lock step with OpenSpiel's `spades`, and stops at the first thing on which they differ.

At every step it compares the mover and the legal moves, and after each deal the points. These differences are meant:

- OpenSpiel plays one deal, which its first seat leads. We play a match, so the seats are turned for each deal.
- OpenSpiel never counts spades as broken, so there one is led only from a hand of spades. Once one has been played, it
  is checked that we let the leader play any card.
- OpenSpiel reads a side's bags from the last digit of its score, which fails below 0. We count them apart, so it is
  given our bags as the score.
"""

from collections import Counter
from random import Random
from typing import Any

import pyspiel  # type: ignore[import-not-found]
from comparing import agree, command

import cardrules

SEATS = range(4)
CARDS = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]  # by OpenSpiel's action number; bids follow
DEALS_A_MATCH = 8
NEVER_REACHED = 100_000


def as_our_move(action: int) -> str:
    bid = action - len(CARDS)
    return f"play {CARDS[action]}" if bid < 0 else f"bid {bid}" if bid else "nil"


def bags(game: cardrules.Game, seat: int) -> int:
    variables = game.view(None)["variables"]
    return next(each["value"] for each in variables if each["name"] == "bags" and seat in each["team"])


def play_deal(game: cardrules.Game, peer: Any, random: Random, seen: Counter[str]) -> None:
    state, before, deal = peer.new_initial_state(), game.scores, game.round
    seats = [(game.to_move[0] + step) % len(SEATS) for step in SEATS]
    carried = [bags(game, seat) for seat in seats[:2]]
    state.set_current_scores(carried)
    for one_each in zip(*(game.cards("hand", seat) for seat in seats), strict=True):
        for card in one_each:
            state.apply_action(CARDS.index(card))
    played: list[str] = []
    while not state.is_terminal():
        seat, legal = seats[state.current_player()], {as_our_move(each): each for each in state.legal_actions()}
        agree("Who may move", list(game.to_move), [seat], state)
        is_free_lead = len(played) % len(SEATS) == 0 and any(move.endswith("S") for move in played)
        expected = [f"play {card}" for card in game.cards("hand", seat)] if is_free_lead else legal
        agree("Legal moves", sorted(map(str, game.moves(seat))), sorted(expected), state)
        likely = [*legal][:4] if "nil" in legal and random.random() < 0.9 else [*legal]  # or few bids would be made
        move = random.choice(likely)
        game.play(seat, move)
        state.apply_action(legal[move])
        played += [move] if move.startswith("play") else []
        seen.update({"positions": 1, "nils": move == "nil"})
    points = [game.scores[seat] - before[seat] for seat in seats]
    agree("Points", points, [int(reward) for reward in state.returns()], state)
    agree("The next deal", game.round, deal + 1, state)
    seen.update({"deals": 1, "tenth bags": sum(bags(game, seats[side]) < carried[side] for side in (0, 1))})


def compare(deals: int, seed: int, rules: str = "spades") -> Counter[str]:
    """Counts what was compared. Raises Disagreement."""
    spades = cardrules.load(rules, options={"target": NEVER_REACHED, "floor": NEVER_REACHED})
    peer = pyspiel.load_game("spades", {"win_or_loss_bonus": 0})
    random = Random(seed)
    seen: Counter[str] = Counter()
    while seen["deals"] < deals:
        game = spades.new_game(seed=random.getrandbits(64))
        for _ in range(min(DEALS_A_MATCH, deals - seen["deals"])):
            play_deal(game, peer, random, seen)
    return seen


if __name__ == "__main__":
    command(__doc__, compare)()
