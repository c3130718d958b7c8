"""One person against bots, on a made-up clock."""

import pytest

import cardrules
from cardrules.table.learner import suggestion
from cardrules.table.table import Pace
from cardrules.terminal.leaving import Leave
from table.sitter import Party

BEN = "blue-1 blue-2 blue-3"


@pytest.fixture
def desk(sit, uno_position):
    return sit(uno_position("red-7 green-5 blue-9 wild", BEN))


def test_the_table_shows_turn_direction_counts_scores_and_playable_cards(desk):
    for words in ("▶ Ana (you)", "500 wins", "hand 3", "score 0", "Your turn!", "♥ red", "? help", "Tab rules"):
        assert words in desk.text
    assert [step.card for step in desk.steps] == ["red-7", "green-5", "wild"]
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
    assert [step.value for step in desk.steps] == ["red", "yellow", "green", "blue"]
    desk.press("escape")
    assert [step.card for step in desk.steps] == ["wild"]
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
    assert not desk.display.notice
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
    assert cardrules.load_game(desk.client.keeper.path).history == []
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
    assert "The round goes to you" in desk.text
    assert all(words in desk.text for words in ("You play red 7", "[◆ 1] [◆ 2] [◆ 3]", "Ana +6", "+6 → 6"))
    assert "Round 2" not in desk.text
    assert len(desk.moves) == 1
    desk.press("enter")
    assert "round 2" in desk.text


def test_a_full_trick_stays_on_the_table_for_a_moment(sit):
    desk = sit("hearts", humans=0)
    desk.wait_until(lambda: desk.is_paused)
    assert [*map(len, desk.cards("played"))] == [1, 1, 1, 1]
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
    desk.wait_until(lambda: desk.scene["race"])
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


def test_a_late_slap_is_never_judged_against_a_newer_card(sit):
    desk = sit("yubibu", players=2, bots=["never-slap"])
    desk.press("enter")
    desk.wait(1.9)
    while not desk.game.question:
        desk.client.tick()  # Ben flips, but the screen has yet to show it
    desk.controls.press("space", desk.time + 1)
    desk.wait(3)
    assert slaps(desk) == []


def test_a_race_looks_the_same_match_or_not(sit):
    desk = sit("yubibu-party", bots=["never-slap"])
    looks = {}
    while len(looks) < 2:
        desk.wait_until(lambda: desk.scene["race"] or desk.steps)
        if not desk.scene["race"]:
            desk.press("enter")
        is_match = suggestion(desk.game, 0) == "slap"
        seen = desk.display
        looks[is_match] = seen.prompt, seen.mood, seen.about, seen.advice, seen.menu, seen.hotkeys
        desk.wait_until(lambda: not desk.scene["race"])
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


@pytest.mark.parametrize("text", ["y+2", "yellow +2", "play ★ +2", "play yellow draw two"])
def test_a_card_is_typed_as_it_is_drawn(sit, uno_position, text):
    desk = sit(uno_position("yellow-draw2 wild blue-9", BEN), bots=["hinted"])
    desk.type("w y")
    desk.wait_until(lambda: desk.controls.chooser)
    desk.type(text)
    assert [move for seat, move in desk.moves if seat == 0] == ["play wild yellow", "play yellow-draw2"]


@pytest.mark.parametrize(
    ("text", "words"), [("y9", "You do not hold that card: yellow 9."), ("+2", "That could be red draw two, yellow")]
)
def test_a_card_that_is_not_held_is_called_that(desk, text, words):
    desk.type(text)
    assert words in desk.text


def test_cards_are_picked_put_back_and_confirmed_while_bots_move(sit):
    desk = sit("hearts")
    hand = desk.hand
    cards = [step.card for step in desk.steps]
    for key in ("enter", "right", "enter", "left", "enter", "end", "enter"):
        desk.press(key)
    assert "Pick more cards first." in desk.text
    desk.wait(20)
    desk.press("5", "enter", "6", "enter")
    assert all(f"✓{number}" in desk.text for number in (2, 5, 6))
    assert [seat for seat, _ in desk.moves].count(0) == 0 < len(desk.moves)
    assert desk.hand == hand
    desk.press("enter")
    assert [move for seat, move in desk.moves if seat == 0] == [f"pass {cards[at]}" for at in (1, 4, 5)]
    desk.press("<")
    assert desk.game.cards("passed", 0) == []


def test_several_cards_are_typed_on_one_line_and_closed_by_the_theme(sit):
    desk = sit("cheat", players=3)
    cards = [step.card for step in desk.steps[:2]]
    desk.type(" ".join(["lay", *cards]))
    assert [move for _, move in desk.moves] == [*(f"lay {card}" for card in cards), "claim"]


def test_a_card_can_be_looked_at_without_playing_it(sit):
    desk = sit("uno-sorting", options={"hand_size": 15})
    desk.wait_until(lambda: desk.controls.chooser)
    faces, made = desk.game.rules.theme.faces, len(desk.moves)
    assert all(faces[card].name in desk.text for card in desk.game.cards("hand", 0))
    desk.press("right")
    card = desk.steps[desk.display.cursor].card
    desk.press("*")
    assert faces[card].name.split()[0] in "".join(line.plain[:26] for line in desk.lines[:9])
    desk.press("escape")
    assert len(desk.moves) == made


def test_the_point_of_a_move_stays_until_the_next_own_move(sit, uno_position):
    others = [f"green-{number} blue-{number} yellow-{number}" for number in range(4, 9)]
    desk = sit(uno_position("red-7 green-5 blue-9", "wild-draw4 blue-1 blue-2", *others))
    desk.press("enter")
    desk.wait_until(lambda: desk.controls.chooser)
    assert "Ben plays wild draw four" in " ".join(desk.text.split())


def test_a_settled_race_holds_its_cards_and_gives_its_verdict(sit):
    desk = sit("egyptian-ratscrew", bots=["never-slap"])
    while suggestion(desk.game, 0) != "slap":
        desk.press("enter")
        desk.wait(0.5)
    before = desk.cards("pile")
    desk.press("space")
    desk.wait_until(lambda: desk.is_paused)
    assert desk.cards("pile") == before != [desk.game.cards("pile")]
    assert desk.scene["news"][-1]["lines"][-1].split()[0] in desk.text


@pytest.mark.parametrize("name", ["uno", "hearts", "yubibu"])
def test_the_terminal_and_a_page_are_told_the_same(sit, name):
    desk = sit(name, seed=3, slowness=1.0)
    party = Party(desk.game.rewound(0), pace=Pace())
    (page,), drawn = party.people, []
    while len(desk.moves) < 60:
        scene = desk.scene
        assert scene == page.scene
        drawn.append(scene["mood"])
        if scene["awaited"]:
            desk.press("enter")
            page.send("ready")
        elif scene["mood"] == "turn" and 0 in desk.game.must_move:
            move = suggestion(desk.game, 0)
            desk.type(move)
            page.choose("", typed=move)
        else:
            desk.wait(0.25)
            party.wait(0.25)
    assert party.game.history == desk.game.history
    assert len(set(drawn)) > 1


def test_a_newcomer_is_told_to_call_and_cannot_move_twice_while_a_call_is_awaited(sit, uno_position):
    desk = sit(uno_position("red-7 blue-9", "red-1 blue-2 blue-3"))
    desk.press("enter")
    assert all(words in desk.text for words in ("Now is your chance", "▶ [u]"))
    desk = sit(uno_position("red-7 blue-9", "red-1 blue-2 blue-3"), humans=2)
    desk.press("enter", "enter", "enter", "enter")
    assert (desk.moves, desk.steps) == ([(0, "play red-7")], [])
    desk.wait(2.1)
    assert desk.moves[1:] == [(1, "play red-1")]
