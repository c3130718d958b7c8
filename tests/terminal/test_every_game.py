"""Each bundled game is played with Enter and the arrows alone, and must fit the screen all the way."""

from random import Random

import pytest

import cardrules
from cardrules.engine.rules import RULESETS

GAMES = sorted(path.stem for path in RULESETS.glob("*.yaml") if "." not in path.stem)


def check_screen(desk):
    width, height = desk.live.size
    lines = desk.lines
    text = "\n".join(line.plain for line in lines)
    assert len(lines) == height
    assert max(line.cell_len for line in lines) <= width
    assert all(name in text for name in desk.game.names), text
    assert not desk.scene.options or "▲" in text.split("\n", 1)[1] or f"▶{desk.scene.cursor + 1}" in text, text
    return text


def play_on(desk, moves):
    random, looked_at = Random(1), -1
    while not desk.live.finished and len(desk.moves) < moves:
        if len(desk.moves) // 8 > looked_at or desk.live.pause:
            check_screen(desk)
            looked_at = len(desk.moves) // 8
        if desk.live.chooser or desk.live.is_covered or desk.live.pause:
            desk.press(*["left"] * random.randrange(2), "enter")
        desk.wait(1)


@pytest.mark.parametrize("game", GAMES)
def test_fewest_and_most_players_alone_and_together(sit, game):
    rules = cardrules.load(game)
    for players, humans in ((rules.min_players, 1), (rules.max_players, rules.max_players)):
        desk = sit(rules.new_game(players, seed=2), humans=humans)
        play_on(desk, 24)
        assert len({seat for seat, _ in desk.moves}) > 1
        assert cardrules.load_game(desk.sitting.keeper.path).history == desk.game.history


def test_a_game_is_played_to_its_end(sit):
    desk = sit("crazy-eights", size=(140, 45))
    play_on(desk, 1_000)
    assert desk.live.finished
    assert desk.game.over


@pytest.mark.parametrize(("game", "players", "hand_size"), [("uno-sorting", 3, 30), ("uno", 2, 50), ("uno", 10, 10)])
def test_large_hands_and_tables_fit(sit, game, players, hand_size):
    desk = sit(game, players=players, options={"hand_size": hand_size})
    desk.wait_until(lambda: desk.live.chooser)
    faces = desk.game.rules.theme.faces
    hand = check_screen(desk).split("Your hand")[1].split("Your turn")[0]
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
    desk.wait_until(lambda: desk.live.chooser)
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
    assert [step.label for step in desk.scene.options] == ["sell", "burn"]
    desk.press("enter", "left")
    assert "▶200" in check_screen(desk)
    desk.press("enter", "space")
    assert desk.moves[0][1].endswith(" 200")
    assert "Ana wins" in desk.text
