"""Our speed beside hand-written engines, in one run on one core. Needs the `dev` extra.

Each side is driven from Python through its public interface with uniformly random legal moves. Dealing is timed
but not counted as moves. The sides take turns in short rounds, and the median ratio of CPU time is reported.
"""

import copy
import platform
import random
import statistics
import time
from collections.abc import Callable
from itertools import count

import pyspiel
from rlcard.games.uno.game import UnoGame

import cardrules

ROUNDS = 61
ROUND_SECONDS = 0.05
Work = Callable[[], int]  # does a little, and says how much
choice = random.Random(1).choice


def ours(name: str) -> Work:
    rules, seeds = cardrules.load(name, options={"target": 0}), count()

    def play() -> int:
        game, moves = rules.new_game(players=4, seed=next(seeds)), 0
        while not game.over:
            seat = game.to_move[0]
            game.play(seat, choice(game.moves(seat)))
            moves += 1
        return moves

    return play


def rlcard_game() -> UnoGame:
    game = UnoGame(num_players=4)
    game.np_random.seed(1)
    return game


def rlcard_uno() -> Work:
    game = rlcard_game()

    def play() -> int:
        (state, _), moves = game.init_game(), 0
        while not game.is_over():
            state, _ = game.step(choice(state["legal_actions"]))
            moves += 1
        return moves

    return play


def openspiel_hearts(step_by_step: bool) -> Work:
    """OpenSpiel deals by 53 chance steps. The pass is always to the left, as in our first deal."""
    game, deck, shuffle = pyspiel.load_game("hearts"), list(range(52)), random.Random(1).shuffle

    def with_one_shuffle() -> int:
        state, moves = game.new_initial_state(), 0
        state.apply_action(1)
        shuffle(deck)
        for card in deck:
            state.apply_action(card)
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            moves += 1
        return moves

    def every_step_alike() -> int:
        state, moves = game.new_initial_state(), 1
        state.apply_action(1)
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            moves += 1
        return moves - 53

    return every_step_alike if step_by_step else with_one_shuffle


def our_copy() -> Work:
    game = cardrules.load("uno", options={"target": 0}).new_game(players=4, seed=1)
    cardrules.run(game, "random", max_moves=20)

    def work() -> int:
        for _ in range(100):
            game.copy()
        return 100

    return work


def rlcard_copy() -> Work:
    game = rlcard_game()
    state, _ = game.init_game()
    for _ in range(20):
        state, _ = game.step(choice(state["legal_actions"]))

    def work() -> int:
        copy.deepcopy(game)
        return 1

    return work


def rate(work: Work) -> float:
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < ROUND_SECONDS:
        done += work()
    return done / spent


def compare(title: str, mine: Work, peer: Work) -> None:
    mine(), peer()
    rates = [(rate(mine), rate(peer)) for _ in range(ROUNDS)]
    ratios = sorted(us / them for us, them in rates)
    us, them = (statistics.median(side) for side in zip(*rates, strict=True))
    print(f"{title}: {us:,.0f}/s against {them:,.0f}/s", end=": ")
    print(f"ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})", flush=True)


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.machine()}, {ROUNDS} rounds")
    compare("Uno moves beside RLCard", ours("uno"), rlcard_uno())
    compare("Hearts moves beside OpenSpiel, dealt step by step", ours("hearts"), openspiel_hearts(True))
    compare("Hearts moves beside OpenSpiel, dealt by one shuffle", ours("hearts"), openspiel_hearts(False))
    compare("Copies beside deepcopy of RLCard", our_copy(), rlcard_copy())
