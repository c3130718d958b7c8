"""The scenarios that are installed with the games."""

import pytest

from cardrules.author.scenarios import run_suites
from cardrules.author.scenarios.reports import suite_lines
from cardrules.author.validate import validate
from cardrules.engine.rules import RULESETS

FILES = sorted(RULESETS.rglob("*.scenarios.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_they_pass_and_reach_every_rule(path):
    (suite,) = run_suites([str(path)])
    assert suite.passed and suite.unreached == [], "\n".join(suite_lines(suite, parents=False, trace=True))


def test_every_game_and_overlay_has_some():
    rule_files = {*RULESETS.glob("*.yaml"), *RULESETS.glob("overlays/*.yaml")} - set(FILES)
    assert {path.with_suffix(".scenarios.yaml") for path in rule_files} == set(FILES)


@pytest.mark.parametrize("path", sorted(RULESETS.glob("*/*.csv")), ids=lambda path: path.parent.name)
def test_a_card_list_by_itself_may_use_its_games_names(path):
    assert [str(finding) for finding in validate(str(path)).findings] == []
