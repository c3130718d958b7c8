"""Work is charged as it is done, limits hold, and only faults that matter count."""

import sys

import pytest

import cardrules
from cardrules.engine.choosing import Choosing
from cardrules_dsl import limits
from engine.small_games import after, small_game, value

NESTED = """
terms:
  kinds(some as cards): count(distinct(some's rank))
  less-one(some as cards): sum(kinds(some without c) for c in some)
  less-two(some as cards): sum(less-one(some without c) for c in some)
  less-three(some as cards): sum(less-two(some without c) for c in some)
"""
CHAIN = """
events: {tick: {}}
triggers:
  again: {when: tick, if: n < LENGTH, do: "add 1 to n\\nannounce tick"}
"""
GUESS = """
format: 1
extends: crazy-eights
moves:
  guess: {choose: {one: deck, two: deck, three: deck}, do: end turn}
"""


def test_thousands_of_calls_on_short_lists_are_not_endless():
    game = after("set n to less-three(deck)", NESTED)
    assert value(game, "n") > 15 * 14 * 13 * 3


@pytest.mark.parametrize("order", [1, -1])
def test_a_fault_in_a_condition_counts_only_if_no_other_refuses(order):
    conditions = ", ".join(["enough: share <= n", "even: 12 mod n is 0"][::order])
    game = small_game(
        f"moves: {{split: {{choose: {{share: 'numbers(1, 3)'}}, require: {{{conditions}}}, do: end game}}}}"
    )
    assert game.moves(0) == ["rest", "resign"]
    with pytest.raises(cardrules.IllegalMove, match=r"enough|share"):
        game.play(0, "split 1")


def test_a_fault_in_a_condition_counts_if_all_others_pass():
    with pytest.raises(cardrules.RuleError, match="divides by 0"):
        small_game("moves: {split: {require: {enough: n < 1, even: 12 mod n is 0}, do: end game}}")


def at_depth(frames, action):
    return at_depth(frames - 1, action) if frames else action()


@pytest.mark.parametrize("frames", [0, 600])
def test_the_longest_chain_does_not_depend_on_the_caller(frames):
    before, longest = sys.getrecursionlimit(), limits.CHAIN_DEPTH - 1
    game = at_depth(frames, lambda: after("announce tick", CHAIN.replace("LENGTH", str(longest))))
    assert value(game, "n") == longest
    with pytest.raises(cardrules.RuleError, match="without end"):
        at_depth(frames, lambda: after("announce tick", CHAIN.replace("LENGTH", str(limits.CHAIN_DEPTH + 1))))
    assert sys.getrecursionlimit() == before


def test_a_move_with_very_many_forms_is_chosen_without_listing_them(load_text):
    game = load_text(GUESS).new_game(2, seed=1)
    seat = game.to_move[0]
    assert "guess" in game.open_moves(seat)
    choosing = Choosing(game, seat, "guess")
    for _ in range(3):
        assert len(choosing.options) == 52
        choosing = choosing.pick(choosing.options[0])
    game.play(seat, choosing.move)
    assert game.work < 5_000
    cardrules.run(game, "random", max_moves=5)
    assert game.weighed < 20


def test_cards_moved_under_at_once_keep_their_order_and_one_by_one_do_not():
    at_once = after("move 2 from stock under pile")
    singly = after("repeat 2 times: move 1 from stock under pile")
    assert at_once.cards("pile") == ["blue-jack", "joker", "red-2", "red-3"]
    assert singly.cards("pile") == ["joker", "blue-jack", "red-2", "red-3"]


def test_remove_takes_every_equal_item():
    assert value(after("set trail to [1, 2, 1]\nremove 1 from trail"), "trail") == [2]


def test_giving_the_turn_cancels_ending_it():
    assert after("end turn\ngive turn to player").turn == 0


@pytest.mark.parametrize("name", ["crazy-eights", "yubibu"])
def test_bots_move_alike_after_undo_and_after_resuming(name, tmp_path):
    rules = cardrules.load(name)
    whole, part = rules.new_game(3, seed=5), rules.new_game(3, seed=5)
    cardrules.run(whole, "random", max_moves=30)
    cardrules.run(part, "random", max_moves=12)
    part.save(tmp_path / "part.cardsave")
    for game in (cardrules.load_game(tmp_path / "part.cardsave"), whole.rewound(12)):
        cardrules.run(game, "random", max_moves=18)
        assert game.history == whole.history
