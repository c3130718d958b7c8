"""The cookbook's files are real games, and the tutorial's half-way steps do what it says."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.author.explain import rule_book
from cardrules.cli import main

DOCS = Path(__file__).parents[2] / "docs"
FILE = re.compile(r'^```yaml(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
RECIPES = dict(FILE.findall((DOCS / "cookbook.md").read_text(encoding="utf-8")))


@pytest.mark.parametrize("name", [name for name in RECIPES if not name.endswith(".scenarios.yaml")])
def test_a_recipe_has_no_warnings_and_is_played_to_the_end_and_explained(name, write):
    paths = {each: write(text, each) for each, text in RECIPES.items()}
    rules = cardrules.load(paths[name])
    assert rules.model.warnings == []
    for players, bots in ((rules.min_players, "random"), (rules.max_players, "hinted")):
        game = rules.new_game(players, seed=1)
        cardrules.run(game, bots)
        assert game.over and (game.winners or len(game.teams) == 1)
    assert "The end" in [section.heading for section in rule_book(rules).sections]


def test_the_tutorials_game_is_stuck_until_it_has_a_draw(write):
    blocks = FILE.findall((DOCS / "tutorial.md").read_text(encoding="utf-8"))
    first = next(text for title, text in blocks if title == "eights.yaml")
    matching, drawing = (text for title, text in blocks if not title)
    matched = first.replace("    do: |\n      move card", f"{matching}    do: |\n      move card")
    result = CliRunner().invoke(main, ["validate", str(write(matched))])
    assert result.exit_code == 1
    assert "can move" in result.output
    game = cardrules.load(write(matched.replace("\nendings:", f"{drawing}\nendings:"))).new_game(seed=1)
    cardrules.run(game)
    assert game.over
