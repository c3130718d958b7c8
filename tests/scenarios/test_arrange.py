"""Starting from chosen cards, in Python."""

import pickle

import pytest

import cardrules

UNO = cardrules.load("uno")
HANDS = {"Ana's hand": ["red-7", "wild"], "Ben's hand": ["blue-2"], "discard": "red-3"}


def test_the_cards_lie_as_chosen_and_the_game_can_be_saved():
    game = cardrules.arrange(UNO, HANDS, players=2, seed=1, given="set colour-in-force to red\ngive turn to Ben")
    assert (game.cards("hand", 0), len(game.cards("bank")), game.must_move) == (["red-7", "wild"], 104, [1])
    game.play(1, "draw")
    assert pickle.loads(pickle.dumps(game)).view(1) == game.view(1)


def test_the_other_cards_can_be_left_out_and_players_named():
    game = cardrules.arrange(UNO, {"Mary Lou's hand": ["wild"]}, names=["Mary Lou", "Zed"], other_cards=False)
    assert (game.cards("hand", 0), game.cards("bank")) == (["wild"], [])


@pytest.mark.parametrize(
    ("cards", "words"),
    [({"Ana's hnad": []}, "Did you mean 'hand'"), ({"hand": []}, "Say whose"), ({"bank": ["red-0"] * 2}, "only 1")],
)
def test_a_wrong_request_is_a_value_error(cards, words):
    with pytest.raises(ValueError, match=words):
        cardrules.arrange(UNO, cards)
