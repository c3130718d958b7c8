"""The betting games, Fireworks and Klondike: what must hold in any game."""

from importlib import import_module
from math import comb
from pathlib import Path

import pytest

import cardrules
from cardrules.web.art.cards import Artist


def test_the_poker_hands_of_the_last_seventeen_cards_are_counted_rightly(monkeypatch):
    """They are all the hearts, and the spades from jack to ace."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    poker = import_module("poker_hands")  # a portable function is translated from its module
    counts = {kind: hands for kind, (hands, _) in poker.by_kind(poker.count_strengths(range(35, 52))).items()}
    assert sum(counts.values()) == comb(17, 5)
    assert (counts["straight flush"], counts["flush"]) == (10, 1277)
    assert (counts["two pair"], counts["three of a kind"]) == (6 * 13, 0)


@pytest.mark.parametrize("players", [2, 9])
def test_holdem_makes_and_loses_no_chips(players):
    rules = cardrules.load("holdem", {"small_blind": 4, "stack": 21})
    for seed in range(5):
        game = rules.new_game(players, seed)
        cardrules.run(game, ["hinted", "random"])
        assert game.over
        assert sum(game.scores) == 0
        assert min(game.scores) >= -21


def test_the_bot_gives_klondike_up_only_after_a_pass_without_a_play():
    rules, given_up = cardrules.load("klondike"), 0
    for seed in range(6):
        game = rules.new_game(seed=seed)
        cardrules.run(game, max_moves=1000)
        assert game.over
        if not game.winners:
            given_up += 1
            made = [move.name for _, move in game.history]
            assert game.cards("stock") == []
            assert not game.cards("waste") or {*made[-len(game.cards("waste")) - 2 : -1]} == {"draw", "turn-over"}
    assert 0 < given_up < 6


@pytest.mark.parametrize(("name", "card", "is_ringed"), [("fireworks", "white-1", False), ("uno", "wild", True)])
def test_only_a_card_without_a_colour_is_drawn_as_wild(name, card, is_ringed):
    theme = cardrules.load(name).theme
    assert ("stroke-dasharray" in Artist.of(theme).face(theme.faces[card])) == is_ringed


def test_a_term_may_stand_after_with_and_has(write):
    game = """
format: 1
players: 1
cards: {plain: {each: {size: 1..4}, id: "c{size}"}}
zones: {pile: {visible: everyone, starts-with: deck}}
terms: {big(card): card's size > 1}
moves: {count: {do: add 10 * count(pile with big) + count(pile without big) to player's score}}
endings:
  done: {when: after count, if: pile has big and not pile has only big, winners: player}
"""
    game = cardrules.load(write(game)).new_game()
    game.play(0, "count")
    assert (game.scores, game.over) == ([31], True)


def test_the_default_bots_finish_golf_when_no_good_card_is_left():
    hands = {
        f"{name}'s spot({n})": [f"{rank}{suit}"]
        for name, suit in (("Ana", "C"), ("Ben", "D"))
        for n, rank in enumerate("A234K5", 1)
    }
    cards = hands | {"stock": ["QH", "JH", "TH"], "discard": ["QS", "9H"]}
    game = cardrules.arrange(
        cardrules.load("golf", {"target": 0}), cards, 2, 1, given="begin playing", other_cards=False
    )
    cardrules.run(game, max_moves=300)
    assert game.over
