import json

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.cli import main
from engine.small_games import GAMES


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cardrules.load("onu"), "no bundled game, overlay or file 'onu'"),
        (lambda: cardrules.load("uno", {"targte": 1}), "Did you mean 'target'"),
        (lambda: cardrules.load("uno", {"target": -1}), "must be a whole number from 0"),
        (lambda: cardrules.load("uno", {"target": 10**5000}), "must be a whole number from 0"),
        (lambda: cardrules.load("uno", {"must_play": 3}), "must be true or false"),
        (lambda: cardrules.load("yubibu", {"match": "all"}), "one of last-two, any"),
        (lambda: cardrules.load("uno").new_game(11), "for 2 to 10 players, not 11"),
        (lambda: cardrules.load("uno", {"hand_size": 11}).new_game(10), "leave five"),
        (lambda: cardrules.load("uno").new_game(seed="seven"), "A seed is a whole number"),
        (lambda: cardrules.load("uno").new_game(2, names=["Ana", "ana"]), "all different"),
        (lambda: cardrules.load("uno").new_game().cards("hand"), "give a seat from 0 to 3"),
        (lambda: cardrules.load("uno").new_game().cards("dscard"), "Did you mean 'discard'"),
        (lambda: cardrules.run(cardrules.load("uno").new_game(), "randon"), "Did you mean 'random'"),
    ],
)
def test_bad_usage_is_explained(call, message):
    with pytest.raises(cardrules.RuleError, match=message):
        call()


def test_options_may_be_given_as_text():
    rules = cardrules.load("uno", {"target": "0", "must_play": "No"})
    assert rules.options == {"target": 0, "hand_size": 7, "must_play": False, "missed_call_cost": 2}


def test_one_name_is_enough_and_is_never_obeyed_by_a_terminal():
    assert cardrules.load("uno").new_game(3, names=["Ben\x1b[2J", "Cy"]).names == ["Ben\ufffd[2J", "Cy", "Di"]


def test_list_shows_every_game_overlay_and_option():
    listed = json.loads(CliRunner().invoke(main, ["list", "--json"]).output)
    assert [game["name"] for game in listed["games"]] == GAMES
    assert {"name": "stacking", "for": "uno"}.items() <= next(o for o in listed["overlays"] if o["options"]).items()
    assert "--set mixed_stacks=false" in CliRunner().invoke(main, ["list"]).output


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("help play", 0, "--humans"),
        ("play hearts --with stacking", 2, "Error: The overlay 'stacking' is for uno, not for hearts."),
        ("play uno --with teams --players 3", 2, "Uno with teams is for 4 to 10 players"),
        ("play uno --set mixed_stacks=true", 2, "An overlay's option needs that overlay too."),
        ("resume uno", 1, "With no file, the last game is taken."),
    ],
)
def test_slips_on_the_command_line(command, status, words):
    result = CliRunner().invoke(main, command.split())
    assert (result.exit_code, words in result.output) == (status, True), result.output


def test_a_themed_card_is_spoken_with_its_values():
    faces = cardrules.load("uno-sorting").theme.faces
    assert (faces["green-1"].spoken, faces["red-skip"].spoken) == ("juice bottle (glass 1)", "full food bin")
