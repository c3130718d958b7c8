"""Columns that hold a card's rules, its back, its other face and its decks."""

import re
from collections import Counter

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.cli import main
from cardrules.web.game_art import kit
from cardrules.web.paper import deck_page

GAME = """\
format: 1
players: 2
include: cards.csv
zones:
  row: {visible: everyone, starts-with: deck}
  field: {each: player, visible: everyone, in-play: true}
moves:
  play:
    choose: {card: row}
    do: |
      move card to player's field
      end round if row is empty
      end turn
  count: {do: "set player's score to sum(player's field's attack)"}
endings:
  most: {winners: players with highest score}
"""
DECKS = GAME.replace(
    "row: {visible: everyone, starts-with: deck}", "row: {each: player, visible: everyone, starts-with: player's deck}"
)
DECKS = DECKS.replace("{card: row}", "{card: player's row}").replace("if row is", "if player's row is")


@pytest.fixture
def played(write):
    def play(rows, *moves, game=GAME, **how):
        write("\n".join(rows), "cards.csv")
        game = cardrules.load(write(game, "game.yaml")).new_game(seed=1, **how)
        for move in moves:
            game.play(game.to_move[0], move)
        return game

    return play


OTHERS = ["Imp,1", "Ox,2", "Owl,0"]


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("gives", "attack 2 to your field without this"),
        ("Works in,Gives", "Field,+1 attack to your field without this; attack 1 to your field with imp"),
        ("gives attack", "+2 to your field without this"),
    ],
)
def test_a_row_gives_a_bonus_while_it_lies(played, headings, cells):
    rows = [f"name,attack,{headings}", f"Chief,3,{cells}", *OTHERS]
    game = played([*rows, "Eel,0"], "play chief", "play ox", "play imp", "play owl", "count")
    assert game.scores[0] == 3 + 1 + 2


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("when,if,do", "a card enters field,card is not this,add 1 to your score; add card's attack to your score"),
        ("When a card enters field", "add 1 + card's attack to your score if card is not this"),
        ("triggers", "a card enters field if card is not this: add 1 to your score; add card's attack to your score"),
        (
            "triggers",
            '"turn ends: add 0 to your score\na card enters field:\n'
            "  if card is not this:\n    add 1 + card's attack to your score\"",
        ),
    ],
)
def test_a_row_listens(played, headings, cells):
    game = played([f"name,attack,{headings}", f"Crow,0,{cells}", *OTHERS], "play crow", "play ox")
    assert list(game.scores) == [3, 0]


def test_a_row_has_a_condition_and_a_term(played):
    rows = [
        "name,attack,require,term worth",
        'Giant,5,"count(your field) > 0 else ""Not alone.""",2 * count(your field)',
    ]
    rules = GAME.replace("field's attack", "field's worth")
    with pytest.raises(cardrules.IllegalMove, match="Not alone"):
        played([*rows, *OTHERS], "play giant", game=rules)
    game = played([*rows, *OTHERS, "Eel,0"], "play imp", "play ox", "play giant", "play owl", "count", game=rules)
    assert list(game.scores) == [4, 0]


def test_a_row_refuses_to_be_a_target(game_with):
    rows = 'name,require fight as target\nGhost,"false else ""It is not there."""\nOx,\nImp,'
    fight = "  fight: {choose: {card: row, target: row}, do: move target to gone}\nendings:"
    path = game_with(rows)
    path.write_text(path.read_text().replace("endings:", fight))
    game = cardrules.load(path).new_game(seed=1)
    with pytest.raises(cardrules.IllegalMove, match="It is not there"):
        game.play(0, "fight ox ghost")
    game.play(0, "fight ghost ox")
    assert game.cards("gone") == ["ox"]


@pytest.mark.parametrize(
    ("headings", "cells", "place", "word"),
    [
        ("gives", "atack 1 to your field", "C (gives)", "atack"),
        ("gives", "attack 1 to you; attack 1 to your feild", "C (gives)", "feild"),
        ("works in,gives", '"field, feild",attack 1 to your field', "C (works in)", "feild"),
        ("when,do", "a card enters feild,add 1 to your score", "C (when)", "feild"),
        ("when,if,do", "turn ends,this's atack > 1,add 1 to your score", "D (if)", "atack"),
        ("when,do", "turn ends,add 1 to your score; add 1 to your scroe", "D (do)", "scroe"),
        ("when,do", ",add 1 to your score", "D (do)", "add 1 to your score"),
        ("works in,gives", "feild,attack 1 to your field", "C (works in)", "feild"),
        ("require play", "awake", "C (require play)", "awake"),
        ("require", "not tired", "C (require)", "tired"),
        ("require", "count(your feild) > 1", "C (require)", "feild"),
        ("term worth", "count(your feild)", "C (term worth)", "feild"),
        ("other face", "Imb", "C (other face)", "Imb"),
    ],
)
def test_a_fault_points_into_its_cell(played, headings, cells, place, word):
    with pytest.raises(cardrules.RuleError) as caught:
        played([f"name,attack,{headings}", "Imp,1", f"Crow,0,{cells}"])
    found = caught.value.diagnostics[-1]
    assert found.message.startswith(f"Row 3, column {place}: ") and word in found.span.text


def test_effects_under_an_unknown_moment_are_a_fault_and_no_text(played):
    with pytest.raises(cardrules.RuleError, match=r"Row 1, column C \(when this dies\): This is not a moment"):
        played(["name,attack,when this dies", "Crow,0,add 1 to your score"])


@pytest.mark.parametrize("said", ["", "columns: {Effect: on}\n"])
def test_effects_under_a_heading_that_names_no_move_are_one_fault(played, said):
    rows = ["name,attack,Effect", "Imp,1,move 1 from row to your field", "Ox,2,add 2 to player's score"]
    with pytest.raises(cardrules.RuleError, match="the heading does not say when") as raised:
        played(rows, game=GAME + said)
    assert len(raised.value.diagnostics) == 1
    assert played(rows, "play ox", game=GAME + "columns: {Effect: text}\n").scores[0] == 0


def test_a_heading_can_keep_its_number_off_the_card(played):
    game = played(["name,Attack (hidden),size", "Imp,3,1", "Ox,2,4"], "play imp", "play ox")
    assert game.rules.theme.faces["imp"].figures == (("size", "1"),)
    assert played(["name,Attack (hidden)", "Imp,3", "Ox,2", "Elk,1"], "play imp", "play ox", "count").scores[0] == 3


def test_plain_words_under_such_headings_stay_words(played):
    faces = played(["name,attack,gives,requires,back", "Mill,1,Two loaves each day.,Corn,farm"]).rules.theme.faces
    assert (faces["mill"].text, faces["mill"].kinds) == ("Two loaves each day.", "Corn · farm")


@pytest.mark.parametrize(
    "rows",
    [
        ["name,attack,deck ember,Tide Deck", "Imp,1,3,", "Ox,2,1,1", "Eel,0,-,2", "Spare,0,,"],
        ["name,attack,copies,deck", "Imp,1,3,Ember", 'Ox,2,1,"Ember, Tide"', "Eel,0,2,Tide"],
    ],
)
def test_a_list_makes_the_players_decks_and_each_is_printed(played, rows, tmp_path):
    game = played(rows, game=DECKS, decks=["tide", "ember"])
    assert [Counter(game.cards("row", seat)) for seat in (0, 1)] == [{"ox": 1, "eel": 2}, {"imp": 3, "ox": 1}]

    def printed(*flags):
        arguments = ["print", str(tmp_path / "game.yaml"), "--out", str(tmp_path / "deck.html"), *flags]
        return CliRunner().invoke(main, arguments).output

    assert "cards.csv: 7 cards in" in printed()
    assert "The deck ember has 4 cards.\nThe deck tide has 3 cards.\nWrote 7 cards" in printed()
    assert "Wrote 5 cards" in printed("--only", "Tide,imp=2")


def sides_on_paper(rules):
    page = deck_page(rules)
    drawings = dict(re.findall(r'^<g id="([\w-]+)">(.*)</g>$', page, re.MULTILINE))
    fronts, backs = (
        re.findall(r'label="([^"]+)"><use href="#([\w-]+)', each) for each in page.split('class="sheet ')[1:]
    )
    assert 'id="backs" checked' in page
    return [(front, name, drawings[anchor]) for (front, _), (name, anchor) in zip(fronts, backs, strict=True)]


def test_a_card_with_two_faces_is_one_card_on_paper(played):
    rules = played(["name,attack,copies,other face", "Day,1,2,Night", "Night,5,2,Day", "Imp,1,1,"]).rules
    assert [each[:2] for each in sides_on_paper(rules)] == [("Day", "Night"), ("Day", "Night"), ("Imp", "back")]
    assert "3 cards in 3 rows" in rules.lists_as_taken(rules.merged.files)[0]


def test_a_card_has_its_own_back_on_paper_and_on_the_page(played):
    rules = played(["name,attack,back", "Imp,1,Red", "Ox,2,🐂", "Eel,0,red", "Owl,0,"]).rules
    imp, ox, eel, owl = (drawing for _, _, drawing in sides_on_paper(rules))
    assert imp == eel and "#d92b2b" in imp and "🐂" in ox and owl == kit(rules)["back"]
    assert kit(rules)["backs"] == {"imp": imp, "ox": ox}
