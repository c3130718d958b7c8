"""Saves and published pages hold a list's rows as they were read. The two saves of format 1 are never made anew."""

import json
from pathlib import Path

import pytest

import cardrules
from cardrules.engine.saves import game_from_text, game_to_text
from cardrules_dsl.read.carrying import carried_files
from cards.making import photo, workbook

HERE = Path(__file__).parent
ROWS = [
    ["Draft: unpaid"],
    ["Name", "Qty", "Needs", "# price", "Notes", "Photo", "on play"],
    ["Ferry", "2", "2+ crew", "unpaid", "unpaid", "ferry.jpg", "add 2 to player's score"],
    ["# unpaid", "1", "", "", "", "", ""],
    ["Canoe", "3", "2 crew", "", "", "", ""],
    ["Total", "5", "", "unpaid", "", "", ""],
]


@pytest.fixture(params=["cards.csv", "cards.xlsx"])
def rules(request, listed, tmp_path):
    (tmp_path / "ferry.jpg").write_bytes(photo(40, 30))
    text = "\n".join(map(";".join, ROWS)).encode("utf-16")
    book = workbook({"H5": photo(30, 30)}, Notes=[["unpaid"]], Boats=ROWS)
    return listed(book if request.param.endswith("xlsx") else text, name=request.param)


def test_a_save_holds_the_cards_and_nothing_that_was_left_out(rules):
    game = rules.new_game(seed=1)
    game.play(0, "play ferry")
    text = game_to_text(game)
    again = game_from_text(text)
    assert "unpaid" not in text and json.loads(text.partition("\n")[0])["cardrules-save"] == 2
    assert (again.rules.deck.ids, list(again.scores)) == (rules.deck.ids, [2, 0])
    assert [face.kinds for face in again.rules.theme.faces.values()] == ["2+ crew", "2 crew"]


def test_carried_files_give_the_same_cards_and_nothing_that_was_left_out(rules, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    for path, data in carried_files(rules.merged.files).items():
        assert b"unpaid" not in data and path.suffix != ".xlsx"
        (elsewhere / path.name).write_bytes(data)
    again = cardrules.load(elsewhere / "game.yaml")
    assert (again.deck.ids, again.theme.faces, again.model.warnings) == (rules.deck.ids, rules.theme.faces, [])


@pytest.mark.parametrize(
    "damage",
    [{"rows": 3}, {"rows": [[1]]}, {"top": 99}, {"cards": [[99, "a", "a"]]}, {"cards": [[2, 1, 1]]}, {"columns": []}],
)
def test_a_damaged_list_in_a_save_is_refused(listed, damage):
    head = json.loads(game_to_text(listed("name,cost\nHen,1\nPig,2").new_game(seed=1)))
    head["rules"]["files"][1]["list"] |= damage
    with pytest.raises(cardrules.SaveError, match="damaged"):
        game_from_text(json.dumps(head) + "\n")


def test_an_older_save_replays_as_its_list_was_misread_and_is_saved_so_again():
    """A heading and a dash for 0 were cards, Qty a number, the last card a total, and Cyrillic Western."""
    game = cardrules.load_game(HERE / "format1-misread-list.cardsave")
    for each in (game, game_from_text(game_to_text(game))):
        assert list(each.rules.deck.ids[1:]) == ["ferry", "ferry", "barge", "boats", "owl", "49er", "âîðîí"]
        assert (each.over, list(each.scores)) == (True, [6, 1])
    assert "too cheap" not in game_to_text(game)


def test_an_older_save_of_market_day_goes_on():
    game = cardrules.load_game(HERE / "format1-market-day.cardsave")
    assert (len(game.history), list(game.scores)) == (60, [9, 6, 5])
