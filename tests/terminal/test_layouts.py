"""Columns, grids, melds, teams and marks, each in a small game of its own."""

from pathlib import Path

import pytest

import cardrules
from cardrules.engine.position import Position
from cardrules.table.storage import last_game
from terminal.desk import check_screen, play_on

GAMES = Path(__file__).with_name("games")


def laid_out(game, players, *cards):
    position = Position(cards=tuple((zone, owner, tuple(held.split(","))) for zone, owner, held in cards))
    return cardrules.load(GAMES / f"{game}.yaml").start(players, 1, position=position)


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [("columns", 1, {}), ("pairs", 4, {"spots": True}), ("melds", 4, {}), ("signals", 5, {})],
)
def test_each_layout_fits(sit, game, players, options):
    desk = sit(GAMES / f"{game}.yaml", players=players, options=options, bots=["random"])
    play_on(desk, 16)
    assert len(desk.moves) >= 16


def test_the_longest_column_fits_and_a_card_goes_to_a_place_by_its_number(sit):
    run = ",".join(f"{rank}S face up" for rank in "KQJT98765432")
    desk = sit(laid_out("columns", 1, ("column/7", None, f"2H,3H,4H,5H,6H,7H,{run}"), ("waste", None, "AS")))
    text = check_screen(desk)
    assert all(words in text for words in ("[░░░]×6", "[♠ K]", "[♠ 2]", "[   ]"))
    desk.type("AS")
    desk.type("7")
    assert desk.moves == [(0, "place AS column/7")]
    assert "[♠ A]" in check_screen(desk)


def test_places_in_a_grid_keep_their_numbers_and_both_cards_are_seen_before_they_turn_back(sit):
    desk = sit(GAMES / "pairs.yaml", players=2, bots=["random"])
    grid = desk.game.cards("grid")
    desk.type("17")
    desk.type("17")
    assert "1 to 16, 18 to 52" in desk.text
    desk.type("18")
    assert desk.moves == [(0, "flip grid/17"), (0, "flip grid/18")]
    assert [*filter(None, desk.cards("grid")[0])] == grid[16:18]
    assert desk.game.view(0)["zones"][0]["cards"] == []


def test_a_set_offers_only_cards_that_go_together(sit):
    desk = sit(laid_out("melds", 4, ("hand", 0, "2C,5C,9C,4H,KH"), ("hand", 1, "3D")), bots=["random"])
    desk.type("meld 5C")
    assert desk.display.menu.barred == [3, 4, 5]
    desk.type("4H")
    assert "4 of hearts" in desk.display.notice and desk.display.is_refusal
    desk.press("1", "enter", "end", "enter")
    assert desk.moves == [(0, "meld 2C 5C")]
    assert all(words in check_screen(desk) for words in ("#1", "team 1", "team 2's won"))


def test_twins_are_picked_one_by_one(sit, write):
    desk = sit(
        write(
            """
            format: 1
            players: 1
            cards: {gem: {copies: 3}}
            zones: {hand: {each: player, visible: owner}, stock: {visible: everyone, starts-with: deck}}
            setup: {deal: deal 3 from stock to each hand}
            moves: {sell: {choose: {cards: {from: player's hand, count: 1..2}}, do: move cards to stock}}
            endings: {sold: {when: after sell, winners: player}}
            """
        )
    )
    desk.press("3", "enter", "1", "enter")
    assert ("✓" in desk.text, desk.display.menu.barred) == (True, [1])
    desk.press("enter")
    assert desk.moves == [(0, "sell gem gem")]


def test_marks_are_drawn_on_the_backs_of_a_hand_that_faces_out(sit):
    game = laid_out("signals", 2, ("hand", 0, "red-1,blue-2"), ("hand", 1, "green-3"))
    game.play(0, "tell 1 green")
    game.play(1, "tell 0 red")
    desk = sit(game, bots=["random"])
    assert check_screen(desk).split("Your hand")[1].count("░") >= 6
    assert "ygbw" in desk.text
    desk.press("#")
    assert "face down [may be: red]" in desk.text


def test_the_sheet_says_whose_cards_counted_and_what_the_points_are_for(sit):
    desk = sit(laid_out("melds", 4, ("hand", 0, "2C"), ("hand", 1, "KH,4H")), bots=["random"])
    desk.type("bank 2C 12")
    desk.wait_until(lambda: desk.scene["sheet"])
    assert all(words in desk.text for words in ("Ben: [♥ 4] [♥ K]", "Ana +12", "Cy +12"))
    assert desk.text.count("A team scores its stakes.") == 1


def test_an_amount_is_asked_in_one_line(command):
    result = command("play", GAMES / "melds.yaml", "--seed", 1, typed="1\nbank\n4\n60\n")
    assert "Name your stake. Type one of these numbers: 5 to 60." in result.output
    assert "Refused: Choose one of these numbers: 5 to 60." in result.output
    assert cardrules.load_game(last_game()).history[0][1].endswith(" 60")
