import pytest


def shows_a_hand(desk):
    return any(map(any, desk.cards("hand")))


def test_hands_are_hidden_between_turns(sit, uno_position):
    desk = sit(uno_position("red-7 green-8 green-9", "red-1 blue-2 blue-3"), humans=2)
    assert not shows_a_hand(desk)
    assert "Only Ana should look" in desk.text
    desk.press("enter")
    assert "Ana's hand" in desk.text
    desk.press("enter")
    assert not shows_a_hand(desk)
    assert not desk.steps
    assert "Only Ben should look" in desk.text
    desk.press("enter")
    assert [*map(any, desk.cards("hand"))] == [False, True]


def test_only_the_drawer_sees_the_drawn_card(sit, uno_position):
    desk = sit(uno_position("green-8 green-9", "red-1 blue-2 blue-3"), humans=2)
    desk.press("enter", "enter")
    drawn = desk.game.rules.theme.faces[desk.game.cards("hand", 0)[-1]].name
    assert desk.game.must_move == [1]
    assert drawn in desk.text
    for _ in range(2):
        desk.press("enter")
        assert drawn not in desk.text


def test_no_curtain_where_nobody_sees_a_hand(sit):
    desk = sit("yubibu", humans=2)
    desk.press("enter")
    assert desk.moves == [(0, "flip")]


@pytest.mark.parametrize("order", [[0, 2], [2, 0]])
def test_each_person_has_a_key_and_the_quicker_comes_first(sit, order):
    desk = sit("yubibu", humans=3, players=3)
    keys = [hotkey.key for hotkey in desk.controls.hotkeys]
    assert len(set(keys)) == 3
    assert all(f"[{key}] {name}" in desk.text for key, name in zip(keys, desk.game.names, strict=True))
    desk.press("enter", *(keys[seat] for seat in order))
    desk.wait(2)
    assert desk.moves[1:] == [*((seat, "slap") for seat in order), (1, "wait")]


def test_the_screen_never_shows_who_could_jump_in(sit, uno_position):
    def after_a_red_7(cys_hand):
        desk = sit(uno_position("red-7 green-8 green-9", "red-1 blue-2", cys_hand, overlays=["jump-in"]), humans=3)
        screens = []
        for key in ("enter", "enter", "+", "3", "enter"):
            desk.press(key)
            screens.append(desk.text)
        return desk, screens

    can, screens = after_a_red_7("red-7 blue-5 blue-6")
    cannot, other_screens = after_a_red_7("blue-4 blue-5 blue-6")
    assert screens == other_screens
    can.press("enter", "enter")
    cannot.press("enter", "enter")
    assert can.moves[1:] == [(2, "play red-7")]
    assert cannot.moves[1:] == []
    assert "Only Ben should look" in cannot.text


def test_help_for_learners_is_for_one_person(sit):
    desk = sit("yubibu", humans=2)
    desk.press("enter", "<")
    assert len(desk.moves) == 1
    assert "alone against bots" in desk.text
