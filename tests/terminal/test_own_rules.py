"""Cards that carry their own rules, at the keyboard: numbers, responses, dice and two faces."""

import pytest

import cardrules
from cardrules.engine.position import Position
from cardrules.table.storage import fresh_path, start_keeping
from cardrules.terminal.client import Client
from cardrules.terminal.plain import PlainGame

SKIRMISH = """
    format: 1
    players: 2
    include: responses
    cards:
      imp: {copies: 4, has: {attack: 1, health: 2}}
      bolt: {copies: 2, has: {dmg: 3}, says: "Deal {dmg} damage."}
      ward: {copies: 2}
    zones:
      stock: {visible: nobody, starts-with: deck}
      hand: {each: player, visible: owner}
      field: {each: player, visible: everyone, in-play: true}
    variables: {dice: {roll: 1..6, each: 1..2}}
    replace: {terms.replies: player's hand with ward}
    moves:
      cast: {choose: {card: player's hand with imp}, do: move card to player's field}
      feed: {choose: {card: player's field}, do: add 1 to card's health}
      zap:
        choose: {card: player's hand with bolt}
        do: |
          open-to-responses(player)
          move player's field to stock if stands
      throw: {do: roll dice}
    endings: {never: {if: round > 1, winners: players}}
    """


@pytest.fixture
def skirmish(write):
    def start(ben="imp"):
        hands = ("hand", 0, ("imp", "bolt")), ("hand", 1, (ben,))
        return cardrules.load(write(SKIRMISH)).start(2, 1, position=Position(hands, chance=("4", "2")))

    return start


def test_a_card_that_can_be_chosen_keeps_its_numbers_in_sight_and_its_leaving_is_news(sit, skirmish):
    desk = sit(skirmish(), size=(100, 40))
    desk.type("cast imp")
    desk.type("feed imp")
    assert all(words in desk.text for words in ("1/3*", "(attack/health)", "* changed", "Deal 3 damage."))
    desk.type("zap bolt")
    desk.wait_until(lambda: "Gone from your field: imp." in desk.text)


def test_answers_that_a_game_never_asks_for_have_no_keys(sit, skirmish):
    assert sit(skirmish()).scene["quick"] == []
    assert [move["rule"] for move in sit("bluff").scene["quick"]] == ["challenge", "block"]


def test_dice_that_are_rolled_together_are_told_together(sit, skirmish):
    desk = sit(skirmish())
    desk.type("throw")
    assert "The dice show 4 and 2." in desk.text


def test_a_shared_screen_does_not_show_who_could_respond(sit, skirmish):
    def screens(ben):
        desk, seen = sit(skirmish(ben), humans=2), []
        desk.press("enter")
        desk.type("zap bolt")
        for _ in range(8):
            seen.append(desk.text)
            desk.wait(0.5)
        assert desk.moves[-1] == (1, "allow")
        return seen

    assert screens("ward") == screens("imp")


def test_at_a_shared_screen_a_response_is_made_by_asking_for_the_keyboard(sit, skirmish):
    desk = sit(skirmish("ward"), humans=2)
    desk.press("enter")
    desk.type("zap bolt")
    desk.press("+", "2", "enter", "enter", "enter")
    desk.wait(4)
    assert (1, "respond ward") in desk.moves


@pytest.mark.parametrize(("seats", "is_asked"), [([None, None], True), (["hinted", None], False)])
def test_line_by_line_only_a_shared_keyboard_goes_to_someone_with_no_response(skirmish, monkeypatch, seats, is_asked):
    game, prompts = skirmish(), []
    game.play(0, "zap bolt")
    client = Client(game, seats, None, 1.0, is_timed=False)
    client.sit_down(start_keeping(fresh_path(game), game, {}, sync=False))
    plain = PlainGame(client)
    monkeypatch.setattr(plain, "_line", lambda prompt: prompts.append(prompt) or "")
    for _ in range(20):
        if game.question:
            plain._go_on()
    assert (game.history[-1], "Ben> " in prompts) == ((1, "allow"), is_asked)


def test_a_hand_that_shows_its_other_faces_is_still_counted(sit):
    desk = sit("uno-flip", players=2, options={"hand_size": 5})
    assert all(words in desk.text for words in ("‹…› on its back", f"hand {len(desk.game.cards('hand', 1))}"))


def test_a_row_of_cards_is_whole_in_a_game_that_has_both_hands_and_races(sit):
    desk = sit("bluff")
    assert desk.text.count("╭┄") + desk.text.count("[   ]") == 1


def test_where_the_backs_of_all_hands_find_no_room_they_are_counted_and_the_player_is_told(sit):
    desk = sit("uno-flip", players=10, options={"hand_size": 10})
    assert all(words in desk.text for words in ("Too small a window", "Jo", "hand 10"))
    desk.press("#")
    assert "on its back" in desk.text
