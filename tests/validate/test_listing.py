import json

from click.testing import CliRunner

import cardrules
from cardrules.cli import main
from cardrules.engine.rules import BUNDLED_FOLDERS
from cardrules_dsl.overview import overview


def listed(*arguments):
    return CliRunner().invoke(main, ["list", *arguments], env={"COLUMNS": "80", "LINES": "24"})


def test_the_overview_says_what_checking_each_game_would():
    for game in overview(BUNDLED_FOLDERS)[0]:
        model = cardrules.load(game.name).model
        assert (game.title, game.about, tuple(game.lineage)) == (model.title, model.about, model.lineage)
        assert (game.min_players, game.max_players) == (model.min_players, model.max_players)
        assert game.options == [(option.name, option.default, option.says) for option in model.options.values()]


def test_each_game_has_one_line_under_its_family():
    lines = listed().output.splitlines()
    games, overlays = overview(BUNDLED_FOLDERS)[:2]
    families, options = {game.family for game in games}, sum(len(overlay.options) for overlay in overlays)
    headings = 5  # two headings, a last hint and two blank lines
    assert len(lines) == len(games) + len(families) + len(overlays) + options + headings
    assert max(map(len, lines)) < 80
    for game in json.loads(listed("--json").output)["games"]:
        at = next(at for at, line in enumerate(lines) if line.startswith(f"  {game['name']} "))
        assert next(line for line in reversed(lines[:at]) if not line.startswith(" ")) == game["family"]


def test_a_name_shows_one_game_in_full_with_the_overlays_that_fit():
    output = listed("uno-sorting").output
    assert ("--set target=" in output, "stacking" in output, "hearts" in output) == (True, True, False)
    assert "Did you mean 'hearts'?" in listed("herts").output
