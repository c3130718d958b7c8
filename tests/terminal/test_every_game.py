"""Each bundled game is played with Enter and the arrows alone, and must fit the screen all the way."""

import json
import re

import pytest

import cardrules
from cardrules.engine.rules import RULESETS
from cardrules_dsl.words import WORDS
from terminal.desk import check_screen, play_on

GAMES = sorted(path.stem for path in RULESETS.glob("*.yaml") if "." not in path.stem)


@pytest.mark.parametrize("game", GAMES)
def test_fewest_and_most_players_alone_and_together(sit, game, request):
    rules = cardrules.load(game)
    for players, humans in ({rules.max_players: 2} | {rules.min_players: 1}).items():
        desk = sit(rules.new_game(players, seed=2), humans=humans)
        play_on(desk, 30, every=1 if request.config.getoption("slow") else 10)
        assert len({seat for seat, _ in desk.moves}) >= min(2, players)


def test_a_game_is_played_to_its_end(sit):
    desk = sit("crazy-eights", size=(140, 45))
    play_on(desk, 1_000, every=8)
    assert desk.controls.finished
    assert desk.game.over
    assert cardrules.load_game(desk.client.keeper.path).history == desk.game.history


@pytest.mark.parametrize(("game", "players", "hand_size"), [("uno-sorting", 3, 30), ("uno", 2, 50), ("uno", 10, 10)])
def test_large_hands_and_tables_fit(sit, game, players, hand_size):
    desk = sit(game, players=players, options={"hand_size": hand_size})
    desk.wait_until(lambda: desk.controls.chooser)
    faces = desk.game.rules.theme.faces
    hand = check_screen(desk).split("Your hand")[1]
    symbols = [faces[card].symbol for card in desk.game.cards("hand", 0)]
    assert all(hand.count(symbol) >= symbols.count(symbol) for symbol in symbols)


@pytest.mark.parametrize("size", [(1, 1), (20, 5), (40, 12), (300, 100)])
def test_any_window_can_be_drawn(sit, size):
    desk = sit("hearts", size=size)
    for key in ("enter", "?", "tab", "down"):
        desk.press(key)
        assert len(desk.lines) == size[1]
        assert max(line.cell_len for line in desk.lines) <= size[0]


def test_a_deck_with_pictures_shows_the_names_of_things(sit):
    desk = sit("uno-sorting", seed=5, players=6)
    desk.wait_until(lambda: desk.controls.chooser)
    faces = [desk.game.rules.theme.faces[card] for card in desk.game.cards("hand", 0)]
    hand = desk.text.split("Your hand")[1]
    assert all(word in hand for face in faces for word in face.name.split())


def test_wide_scripts_line_up_and_markup_stays_text(sit):
    desk = sit("uno", names=["小明", "[red]Bo", "مریم", "\x1b[2JDi"])
    lines = desk.lines
    assert "[red]Bo" in desk.text
    assert "\x1b" not in desk.text
    top = next(at for at, line in enumerate(lines) if "小明" in line.plain)
    assert len({line.cell_len for line in lines[top : top + 3]}) == 1


def test_a_game_with_no_theme_keys_or_hints_plays(sit, write):
    rules = write(
        """
        format: 1
        players: 2
        attributes: {animal: [hippopotamus-major, hippopotamus-minor, ant]}
        cards: {beast: {each: {animal: all}, copies: 4}}
        zones:
          stock: {visible: top, starts-with: deck}
          market: {visible: everyone}
          hand: {each: player, visible: owner}
        setup: {deal: "deal 3 from stock to each hand"}
        questions: {rush: {answers: [grab, leave], silence: leave}}
        moves:
          sell:
            choose: {card: player's hand, price: "numbers(1, 200)"}
            do: |
              move card to market
              ask everyone to rush
          burn: {choose: {card: player's hand}, do: move card to stock}
          grab: {}
          leave: {}
        endings: {grabbed: {when: after grab, winners: player}}
        """
    )
    desk = sit(rules, bots=["never-grab"])
    desk.press("enter")
    assert [step.label for step in desk.steps] == ["sell", "burn"]
    desk.press("enter", "end", "down", "left")
    assert "◀ 189 ▶  (1 to 200)" in check_screen(desk)
    desk.type("201")
    assert "Choose one of these numbers: 1 to 200." in desk.text
    desk.type("42")
    desk.press("space")
    assert desk.moves[0][1].endswith(" 42")
    desk.wait_until(lambda: desk.scene["sheet"])
    assert "You win the game!" in desk.text


def test_a_small_window_keeps_the_top_card_and_says_what_is_missing(sit, uno_position):
    desk = sit(uno_position("red-7 green-5", *["blue-1"] * 2, *["green-1"] * 2, "blue-2", "blue-3"), size=(50, 12))
    assert all(words in desk.text for words in ("Too small a window", "[♥ 5]", "[♥ 7]"))
    desk.press("#")
    assert "Gus: hand 1" in desk.text


@pytest.mark.parametrize(
    "names", [["Alexandria the Great", "Alexandria the Small"], ["Anna-Lena Mayr", "Anna-Sofia Mayr"]]
)
def test_long_names_stay_apart_and_keep_their_you(sit, names):
    text = sit("uno", players=5, names=names).text.split("bank")[0]
    assert "(you)" in text
    assert all(name in text for name in names) or ("at(you)" in text and "Small" in text)


@pytest.mark.parametrize("keys", [[], ["enter", "right"], ["?"], ["#"], ["+"]])
def test_every_word_can_be_replaced(sit, write, keys):
    """A language whose every word is a sign leaves no English of the terminal's own."""
    words = {name: "§" for name in WORDS if name.startswith(("terminal-", "prompt-", "round"))}
    theme = json.dumps({"languages": {"xx": {"words": words}}})
    rules = write(f"format: 1\nextends: hearts\nabout: Ours.\ntheme: {theme}\n")
    desk = sit(rules, language="xx")
    desk.press(*keys)
    own = {"help", "rules", "hint", "you", "Your", "round", "clockwise", "pick", "Pick", "back", "Choose"}
    assert "§" in desk.text
    assert not own & set(re.findall(r"\w+", desk.text))
