import json
import shlex

import pytest
from click.testing import CliRunner

from cardrules.author.validate import playing
from cardrules.cli import main
from cardrules.engine.rules import RULESETS

VARIANT = "format: 1\nextends: uno\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(playing, "ORDINARY_MOVES", 300)
    monkeypatch.setattr(playing, "STUBBORN_MOVES", 1)


def command(*arguments):
    return CliRunner().invoke(main, arguments, input="", catch_exceptions=False)


def test_a_fault_is_shown_with_its_line_and_a_mark(write):
    write(VARIANT + "standing: count(player's hnad)")
    result = command("validate", "game.yaml")
    assert result.exit_code == 1
    assert result.output.splitlines() == [
        "game.yaml:3:26: error: A player has no 'hnad'. [unknown-name]",
        "    standing: count(player's hnad)",
        "                             ^^^^",
        "    Did you mean 'hand'?",
        "",
        "game.yaml: 1 error.",
    ]


def test_only_strict_fails_on_a_warning(write):
    write(VARIANT + "options: {spare: 1}")
    assert command("validate", "--quick", "game.yaml").exit_code == 0
    result = command("validate", "--quick", "--strict", "--json", "game.yaml")
    assert result.exit_code == 1
    found = {"path": "game.yaml", "line": 3, "column": 11, "severity": "warning", "code": "unused"}
    found |= {"message": "The option 'spare' is never read.", "suggestion": "Read it in a rule, or take it away."}
    found |= {"rule": "options.spare", "sampled": False, "replay": ""}
    file = {"name": "game.yaml", "ok": False, "games": 0, "moves": 0, "lists": [], "diagnostics": [found]}
    assert json.loads(result.output) == {"ok": False, "files": [file]}


def test_a_folder_gives_its_rules_and_scenarios_and_each_fault_once(write):
    write(VARIANT + "standing: nothin", "games/parent.yaml")
    write("format: 1\nextends: ../parent.yaml", "games/more/child.yml")
    write("format: 1\nscenarios-for: uno\nscenarios: {one: {stepz: []}}", "games/uno.scenarios.yaml")
    write("name: some other program's", "games/other.yaml")
    write(VARIANT, "games/.hidden/skipped.yaml")
    result = command("validate", "--quick", "games")
    summaries = [line.replace("\\", "/") for line in result.output.splitlines() if line.endswith("error.")]
    assert summaries == [f"games/{name}: 1 error." for name in ("parent.yaml", "uno.scenarios.yaml", "more/child.yml")]
    assert (result.exit_code, result.output.count("[unknown-name]")) == (1, 1)


@pytest.mark.parametrize(
    "arguments", [["absent.yaml"], ["."], ["uno", "--set", "targt=1"], ["uno", "--with", "no"], []]
)
def test_bad_usage(arguments):
    assert command("validate", *arguments).exit_code == 2


def test_the_replay_command_meets_the_same_fault(write, small_budget):
    rare = "triggers: {t: {when: after draw, if: count(discard) > limit, do: add 1 / (round - round) to penalty}}"
    write(VARIANT + "options: {limit: 1}\n" + rare, "my game.yaml")
    result = command("validate", "--json", "my game.yaml", "--set", "limit=30", "--with", "jump-in")
    [found] = json.loads(result.output)["files"][0]["diagnostics"]
    assert (found["code"], found["rule"], found["sampled"]) == ("division-by-zero", "triggers.t", False)
    replay = command(*shlex.split(found["replay"])[1:])
    assert replay.exit_code == 1
    assert f"my game.yaml:{found['line']}:{found['column']}: error: {found['message']}" in replay.output


def test_a_trigger_that_cannot_fire_is_a_sampled_note_and_every_run_says_the_same(small_budget):
    arguments = ("validate", "--strict", "--json", "yubibu", "--set", "copies=1")
    result = command(*arguments)
    notes = {found["rule"]: found for found in json.loads(result.output)["files"][0]["diagnostics"]}
    assert result.exit_code == 0
    assert (notes["triggers.match-slap"]["code"], notes["triggers.match-slap"]["sampled"]) == ("never-fired", True)
    assert command(*arguments).output == result.output


def test_a_match_that_outlasts_the_first_cut_is_no_fault(small_budget, monkeypatch):
    monkeypatch.setattr(playing, "SHORT_GAME", 100)
    assert command("validate", "--strict", "uno").exit_code == 0


def test_heavy_rules_use_up_the_budget_sooner(write, small_budget, monkeypatch):
    monkeypatch.setattr(playing, "LONG_GAME", playing.SHORT_GAME)
    heavy = "triggers: {t: {when: after any move, do: 'repeat 50000 times: set skipping to skipping'}}"
    write(VARIANT + "players: 2\n" + heavy)
    file = json.loads(command("validate", "--json", "game.yaml").output)["files"][0]
    assert 0 < file["moves"] < 100
    assert [found["severity"] for found in file["diagnostics"] if found["severity"] != "note"] == []


def test_a_wide_choice_uses_up_the_budget_sooner(write, small_budget, monkeypatch):
    monkeypatch.setattr(playing, "LONG_GAME", playing.SHORT_GAME)
    write(VARIANT + "players: 2\nmoves: {guess: {choose: {one: deck, other: deck}, require: one is not other}}")
    assert json.loads(command("validate", "--json", "game.yaml").output)["files"][0]["moves"] < 200


def test_bundled_files_pass_strict(small_budget):
    """Most are only read, to save time; `.ci/run` plays them all."""
    games = [str(RULESETS / f"{name}.yaml") for name in ("yubibu", "whist")]
    for result in (command("validate", "--strict", "--quick", str(RULESETS)), command("validate", "--strict", *games)):
        assert result.exit_code == 0, result.output


ONE_CARD = """
    format: 1
    players: 2
    include: standard-deck
    zones: {stock: {visible: nobody, starts-with: deck}, pile: {visible: everyone}}
    moves:
      turn-up:
        choose: {number: {from: "[1]", asks: "ASKS"}}
        do: |
          move number from stock to pile
          end game won by player if count(pile) is 4
          end turn
"""


@pytest.mark.parametrize("at", [0, 2])
@pytest.mark.parametrize(
    ("asks", "more", "line"),
    [
        ("How many?", "terms: {share: 6 / GAP}\n    theme: {variables: {share: share}}", 12),
        ("How many?", "standing: 6 / GAP", 12),
        ("How many of {6 / GAP}?", "", 7),
    ],
    ids=["term", "standing", "asks"],
)
def test_a_fault_that_only_a_screen_would_meet_is_found(write, small_budget, asks, more, line, at):
    write(f"{ONE_CARD.replace('ASKS', asks)}    {more}".replace("GAP", f"(count(pile) - {at})"))
    for arguments in (["validate"], ["simulate", "--games", "4", "--jobs", "1", "--engine", "python"]):
        result = command(*arguments, "game.yaml")
        assert result.exit_code == 1 and f"game.yaml:{line}:" in result.output, result.output
