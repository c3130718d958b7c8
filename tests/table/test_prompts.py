"""What both screens say, and the picking of several cards for a one-card move."""

import pytest

import cardrules
from cardrules.table.picking import begin, is_legal, moves_of
from cardrules.table.prompts import asking, prompt
from table.sitter import Party, start

BEN = "blue-1 blue-2 blue-3"


def uno_position(first, second):
    return start("uno", 2, "set colour-in-force to red", discard="red-5", hand_0=first, hand_1=second)


def picked(draft, count):
    for _ in range(count):
        draft = draft.pick(draft.options[0])
    return draft


@pytest.mark.parametrize(
    ("hand", "words"),
    [("red-7 blue-9", "Your turn! Choose a card to play."), ("blue-9 green-1", "Your only move: draw.")],
)
def test_a_turn_says_what_can_be_done(hand, words):
    game = uno_position(hand, BEN)
    assert [prompt(game, 0), prompt(game, 1)] == [words, ""]


def test_a_later_choice_names_what_is_chosen():
    assert asking(picked(begin(uno_position("wild", BEN), 0, "play"), 1)) == "Now choose the colour."
    ask = begin(cardrules.load("go-fish").new_game(3, 1), 0, "ask")
    assert asking(ask) == "Whom do you ask?"
    assert asking(picked(ask, 1)) == "What do you ask Ben for?"


def test_when_all_move_at_once_it_is_nobodys_turn():
    assert prompt(cardrules.load("hearts").new_game(4, 1), 2) == "Pick 3 cards to pass."


def test_picked_cards_become_one_move_each_and_then_the_closing_move():
    game = cardrules.load("cheat").new_game(3, 1)
    draft = begin(game, 0, "lay")
    assert (draft.can_finish, picked(draft, 1).can_finish, picked(draft, 4).options) == (False, True, [])
    assert moves_of(picked(draft, 2)) == []
    moves = moves_of(picked(draft, 2).finish())
    assert [is_legal(game, 0, move) for move in moves] == [True, True, False]
    for move in moves:
        game.play(0, move)
    assert [move.rule for move in moves] == ["lay", "lay", "claim"]
    assert game.question


def test_cards_that_were_played_one_by_one_count():
    game = cardrules.load("hearts").new_game(4, 1)
    game.play(0, f"pass {game.cards('hand', 0)[0]}")
    assert prompt(game, 0) == "Pick 2 cards to pass."
    assert not picked(begin(game, 0, "pass"), 1).can_finish


def test_a_call_is_urged_before_and_after_the_play_that_needs_it():
    party = Party(uno_position("red-7 blue-9", BEN))
    (me,) = party.people
    assert me.scene["reminder"].startswith("Call Uno")
    me.move("play red-7")
    assert (me.scene["prompt"], me.scene["quick"][0]["live"]) == ("Now is your chance: uno!", True)
    me.move("uno")
    assert (me.scene["prompt"], me.scene["reminder"]) == ("Waiting for Ben…", "")


def test_a_hint_speaks_of_the_readers_own_cards():
    (me,) = (party := Party(cardrules.load("golf").new_game(2, 1))).people
    party.wait_until(lambda: me.scene["offers"])
    assert " your " in me.send("hint")["text"]
