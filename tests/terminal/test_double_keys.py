"""A key that was meant for one screen never lands on the next."""

import pytest

BEN = "blue-1 blue-2 blue-3"
DOUBLE = [0.0, 0.15, 0.5]


def twice(desk, gap):
    desk.press("enter")
    desk.wait(gap)
    desk.press("enter", after=0)


@pytest.mark.parametrize("gap", DOUBLE)
@pytest.mark.parametrize(("card", "overlays", "made"), [("wild", [], 0), ("red-7", ["seven-zero"], 1)])
def test_two_enters_name_no_colour_and_swap_with_nobody(sit, uno_position, gap, card, overlays, made):
    desk = sit(uno_position(f"{card} blue-9 blue-8", BEN, "green-1 green-2", overlays=overlays))
    twice(desk, gap)
    assert len(desk.moves) == made
    desk.press("enter")
    assert len(desk.moves) == made + 1


@pytest.mark.parametrize("gap", DOUBLE)
def test_two_enters_do_not_play_both_twins(sit, uno_position, gap):
    desk = sit(uno_position("red-7 red-7 blue-9 blue-8", BEN, "green-1 green-2", overlays=["jump-in"]))
    twice(desk, gap)
    assert desk.moves == [(0, "play red-7")]


def test_two_enters_ask_for_no_rank(sit):
    desk = sit("go-fish", players=3)
    twice(desk, 0.15)
    assert desk.moves == []


def test_a_held_enter_is_one_press(sit):
    desk = sit("cheat")
    for gap in (0.5, *[0.033] * 60):
        desk.press("enter", after=0)
        desk.wait(gap)
    assert desk.display.menu.picked == [0]


def test_two_enters_do_not_lift_the_next_players_cover(sit, uno_position):
    desk = sit(uno_position("red-7 green-8 green-9", BEN), humans=2)
    desk.press("enter")
    twice(desk, 0.15)
    assert "Only Ben should look" in desk.text


def test_go_on_pressed_twice_makes_no_move_in_the_next_round(sit, uno_position):
    desk = sit(uno_position("red-7", BEN), humans=2)
    desk.press("enter", "enter")
    desk.wait_until(lambda: desk.scene["sheet"])
    twice(desk, 0.15)
    assert desk.is_covered


def test_an_enter_just_after_a_pause_has_ended_by_itself_is_dropped(sit, uno_position):
    desk = sit(uno_position("red-7", BEN))
    desk.press("enter")
    desk.wait_until(lambda: desk.scene["sheet"])
    desk.press("enter", after=0.1)
    assert desk.scene["sheet"]


def test_a_number_for_a_chance_that_has_gone_makes_no_other_move(sit, uno_position):
    desk = sit(uno_position("red-7 red-7 red-8 red-9", "red-1 blue-2 blue-3", overlays=["jump-in"]))
    desk.press("enter", "1")
    desk.wait_until(lambda: len(desk.moves) == 2)
    desk.press("enter", after=0.6)
    assert len(desk.moves) == 2


def test_a_quick_typist_is_not_held_up(sit, uno_position):
    desk = sit(uno_position("wild blue-9 blue-8", BEN))
    desk.press("1", "enter", "4", "enter", after=0.05)
    assert desk.moves == [(0, "play wild blue")]
