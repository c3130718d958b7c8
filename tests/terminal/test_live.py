"""One person against bots, on a made-up clock."""

import pytest

import cardrules
from cardrules.terminal.leaving import Leave

BEN = "blue-1 blue-2 blue-3"


@pytest.fixture
def desk(sit, uno_position):
    return sit(uno_position("red-7 green-5 blue-9 wild", BEN))


def test_the_table_shows_turn_direction_counts_scores_and_playable_cards(desk):
    for words in ("▶ Ana (you)", "clockwise", "hand 3", "score 0", "Your turn!", "♥ red", "? help", "Tab rules"):
        assert words in desk.text
    assert [step.card for step in desk.scene.options] == ["red-7", "green-5", "wild"]
    assert "▲1" in desk.text


@pytest.mark.parametrize(
    "keys",
    [
        ["right", "enter"],
        ["left", "left", "enter"],
        ["2", "enter"],
        [*"play", "space", *"Green-5", "enter"],
        [*"green-5", "enter"],
    ],
)
def test_a_card_is_chosen_by_arrows_number_or_name(desk, keys):
    desk.press(*keys)
    assert desk.moves == [(0, "play green-5")]


def test_a_refused_move_names_its_rule(desk):
    for text in ("play blue 9", "blue 9"):
        desk.type(text)
        assert "(rule: matches)" in desk.text
    desk.type("9")
    assert "from 1 to 3" in desk.text
    assert desk.moves == []


def test_choices_come_in_steps_with_the_call_in_reach(sit, uno_position):
    desk = sit(uno_position("wild blue-9", BEN))
    desk.press("enter")
    assert [step.value for step in desk.scene.options] == ["red", "yellow", "green", "blue"]
    desk.press("escape")
    assert [step.card for step in desk.scene.options] == ["wild"]
    desk.press("enter", "left", "u", "enter")
    assert desk.moves == [(0, "uno"), (0, "play wild blue")]


@pytest.mark.parametrize(("delay", "cards"), [(1.9, 1), (2.1, 3)])
def test_a_call_counts_only_in_time(sit, uno_position, delay, cards):
    desk = sit(uno_position("red-7 blue-9", BEN))
    desk.press("enter")
    desk.wait(delay)
    desk.press("u")
    assert len(desk.game.cards("hand", 0)) == cards


def test_a_word_may_begin_with_a_hot_key(sit, uno_position):
    desk = sit(uno_position("red-7 blue-9", BEN))
    desk.type("uno")
    assert desk.moves == [(0, "uno")]
    assert not desk.scene.notice
    desk.type("undo")
    assert desk.moves == []


def test_a_hint_points_at_a_move_and_undo_takes_it_back(desk):
    desk.press("left", "!")
    assert "Try: play" in desk.text
    desk.press("enter")
    assert desk.moves[0][1] in ("play red-7", "play green-5")  # it keeps the wild
    desk.wait_until(lambda: len(desk.moves) > 1)
    desk.press("<")
    assert desk.moves == []
    assert cardrules.load_game(desk.sitting.keeper.path).history == []
    desk.press("<")
    assert "no move to take back" in desk.text


@pytest.mark.parametrize(("key", "words"), [("?", "Take back your last move"), ("tab", "Rules"), ("=", "red 7")])
def test_reading_stops_the_clock(desk, key, words):
    desk.press("enter", key)
    desk.wait(60)
    assert words in desk.text
    assert len(desk.moves) == 1
    desk.press("escape")
    desk.wait(1.3)
    assert len(desk.moves) == 2


def test_bots_can_be_slowed(sit, uno_position):
    desk = sit(uno_position("red-7 green-5 blue-9", BEN), slowness=3)
    desk.press("enter")
    desk.wait(3.5)
    assert len(desk.moves) == 1
    desk.wait(0.2)
    assert len(desk.moves) == 2


def test_control_c_leaves(desk):
    with pytest.raises(Leave):
        desk.press("c-c")


def test_the_end_of_a_round_waits_for_enter(sit, uno_position):
    desk = sit(uno_position("red-7", BEN))
    desk.press("enter")
    desk.wait(60)
    assert "The round goes to Ana" in desk.text
    assert "score 6" in desk.text
    assert "Round 2" not in desk.text
    assert len(desk.moves) == 1
    desk.press("enter")
    assert "round 2" in desk.text


def test_a_full_trick_stays_on_the_table_for_a_moment(sit):
    desk = sit("hearts", humans=0)
    desk.wait_until(lambda: desk.live.pause)
    assert [zone["count"] for zone in desk.scene.view["zones"] if zone["name"] == "played"] == [1, 1, 1, 1]
    assert all(desk.game.cards("played", seat) == [] for seat in range(4))
    made = len(desk.moves)
    desk.wait(2)
    assert len(desk.moves) == made


def slaps(desk):
    return [seat for seat, move in desk.moves if move == "slap"]


def test_silence_waits_and_a_key_slaps(sit):
    desk = sit("yubibu", players=2, bots=["never-slap"])
    desk.press("enter")
    desk.wait(1.9)
    assert (0, "wait") in desk.moves
    desk.wait_until(lambda: desk.live.is_race)
    desk.press("space")
    assert slaps(desk) == [0]


def test_a_held_key_is_one_press(sit):
    desk = sit("yubibu", players=2, bots=["never-slap"])
    desk.press("enter", "space")
    desk.wait(0.5)
    for _ in range(250):
        desk.press("space", after=0)
        desk.wait(0.033)
    assert [move for _, move in desk.moves].count("flip") == 2
    assert slaps(desk) == [0]


def test_held_enter_is_one_press_but_quick_taps_all_count(sit):
    held, tapped = sit("hearts"), sit("hearts")
    for desk, gaps in ((held, [0.5, *[0.033] * 20]), (tapped, [0.2, 0.2, 0.2])):
        for gap in gaps:
            desk.press("enter", after=0)
            desk.wait(gap)
        desk.wait(1)
    assert [len(desk.game.cards("passed", 0)) for desk in (held, tapped)] == [1, 3]


def test_a_late_slap_is_never_judged_against_a_newer_card(sit):
    desk = sit("yubibu", players=2, bots=["never-slap"])
    desk.press("enter")
    desk.wait(1.9)
    desk.live.pass_time(5)
    assert desk.live.advance()  # Ben flips, but the screen has yet to show it
    desk.press("space")
    desk.wait(3)
    assert slaps(desk) == []


def test_a_race_looks_the_same_match_or_not(sit):
    desk = sit("yubibu-party", bots=["never-slap"])
    looks = {}
    while len(looks) < 2:
        desk.wait_until(lambda: desk.live.is_race or desk.scene.options)
        if not desk.live.is_race:
            desk.press("enter")
        is_match = desk.sitting.suggestion(0) == "slap"
        scene = desk.scene
        looks[is_match] = scene.prompt, scene.mood, scene.advice, scene.options, scene.hotkeys
        desk.wait_until(lambda: not desk.live.is_race)
    assert looks[True] == looks[False]


def test_one_person_may_jump_in(sit, uno_position):
    desk = sit(uno_position("red-7 red-7 blue-9 blue-8", BEN, "green-1 green-2", overlays=["jump-in"]))
    desk.press("enter")
    assert "out of turn" in desk.text
    desk.press("enter")
    assert desk.moves == [(0, "play red-7")] * 2


def test_a_trace_names_the_rule_and_its_line(sit):
    desk = sit("uno", traced=True)
    assert "uno.yaml:" in desk.text
