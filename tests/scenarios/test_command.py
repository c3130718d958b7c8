"""Finding scenarios, the rules that they miss, and a parent's scenarios."""

import json

import pytest

HEAD = "format: 1\nscenarios-for: {}\nscenarios:\n"
FALLING = """  falling:
    cards: {Ana's hand: [red-1, red-3], pile: [red-2]}
    steps: [{Ana: play red-1, refused-by: rising}]
"""
DRAWING = "  drawing: {steps: [Ana: draw]}\n"
ALL_RULES = {
    *("require.modest", "steps.take", "setup.deal", "turns.skip.rests", "moves.play", "moves.play.require.rising"),
    *("moves.play.out-of-turn.butting-in", "moves.draw", "moves.boast", "moves.crash", "triggers.out"),
    *("scoring.point", "endings.goal-met"),
}


def unreached(result):
    (file,) = json.loads(result.output)["files"]
    assert all(scenario["passed"] for scenario in file["scenarios"]), file
    return {rule["rule"] for rule in file["unreached"]}


@pytest.mark.parametrize(
    ("body", "reached"),
    [
        ("steps: [expect: Ana has turn]", []),
        ("deal: true\nsteps: [expect: Ana has turn]", ["setup.deal"]),
        ("given: take(Ana)\nsteps: [expect: Ana has turn]", []),
        ("options: {goal: 7}\nrefused-by: modest", ["require.modest"]),
        ("steps: [Ana: draw]", ["moves.draw", "steps.take"]),
        ("given: set Ben's resting to true\nsteps: [Ana: draw]", ["moves.draw", "steps.take", "turns.skip.rests"]),
        ("cards: {Ana's hand: [red-1, red-2], pile: blue-1}\nsteps: [Ana: play red-1]", ["moves.play"]),
        (
            "cards: {Ana's hand: red-1, pile: red-2}\nsteps: [{Ana: play red-1, refused-by: rising}]",
            ["moves.play.require.rising"],
        ),
        (
            "cards: {Ben's hand: red-1, pile: blue-1}\nsteps: [Ben: play red-1]",
            ["moves.play", "moves.play.out-of-turn.butting-in", "triggers.out", "scoring.point", "endings.goal-met"],
        ),
    ],
)
def test_only_what_a_scenario_does_counts_as_reached(run_scenario, body, reached):
    assert unreached(run_scenario(body, "--json")) == ALL_RULES - set(reached)


def test_unreached_rules_are_listed_with_their_places_and_fail_nothing(run_steps):
    result = run_steps("Ana: draw")
    assert result.exit_code == 0
    assert "No scenario reached these rules:\n  tiny.yaml:4:11: require.modest\n" in result.output


def test_unreached_rules_do_not_bury_a_failure(run_steps):
    assert run_steps("Ben: draw").output.endswith("1 failed. Unreached: 13 rules, listed once all pass.\n")


@pytest.mark.parametrize("head", ["extends: tiny", "overlay: Mine.\nfor: tiny"])
def test_a_variant_or_overlay_answers_only_for_what_it_changes(cli, write, head):
    changes = "moves: {rest: {do: end turn}}\nadd: {moves.draw.require.some: stock is not empty}\n"
    changes += "replace: {scoring.point.do: add 2 to winner's score, moves.play.says: Play.}\nremove: moves.crash"
    write(f"format: 1\n{head}\n{changes}", "mine.yaml")
    write(HEAD.format("mine") + DRAWING, "mine.scenarios.yaml")
    assert unreached(cli("mine.yaml", "--json")) == {"moves.rest", "moves.draw.require.some", "scoring.point"}


def test_a_rule_that_an_overlay_replaced_is_not_reached_by_its_replacement(run_scenario, write):
    write("format: 1\noverlay: Mine.\nfor: tiny\nreplace: {steps.take: shuffle stock}", "mine.yaml")
    assert "steps.take" in unreached(run_scenario("with: mine\nsteps: [Ana: draw]", "--json"))


@pytest.mark.parametrize("reference", ["tiny", "tiny.yaml", "tiny.scenarios.yaml", "."])
def test_each_way_of_naming_scenarios_runs_them_once(cli, write, reference):
    write(HEAD.format("tiny") + DRAWING, "tiny.scenarios.yaml")
    write("not: yaml: at all", ".hidden/old.scenarios.yaml")
    result = cli(reference, "tiny")
    assert result.exit_code == 0
    assert result.output.count("1 scenario passed") == 1


def test_one_broken_file_does_not_stop_the_others(cli, write):
    write("format: 1\nscenarios: [", "a.scenarios.yaml")
    write(HEAD.format("../tiny.yaml") + DRAWING + FALLING, "deeper/b.scenarios.yaml")
    result = cli(".")
    assert result.exit_code == 1
    assert result.output.endswith("In all: 2 scenarios passed. 1 file could not be run.\n")


def test_rules_beside_the_scenarios_come_before_bundled_ones_of_that_name(cli, write, tmp_path):
    (tmp_path / "tiny.yaml").rename(tmp_path / "uno.yaml")
    write(HEAD.format("uno") + FALLING, "uno.scenarios.yaml")
    assert "1 scenario passed" in cli("uno.yaml").output


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["tiny.yaml"], 1, "Write some in tiny.scenarios.yaml"),
        (["."], 1, "This folder has no scenarios"),
        (["unno"], 2, "Did you mean 'uno'?"),
        (["gone.scenarios.yaml"], 2, "no scenario file"),
        (["tiny", "--parent"], 2, "has no parent"),
        ([".", "--parent"], 2, "needs a variant or an overlay"),
        (["teams", "--set", "targt=1"], 2, "Did you mean 'target'?"),
        ([], 2, "RULES"),
    ],
)
def test_nothing_to_run_is_never_a_pass(cli, arguments, code, words):
    result = cli(*arguments)
    assert (result.exit_code, words in result.output) == (code, True), result.output


@pytest.mark.parametrize("head", ["extends: tiny", "overlay: Mine.\nfor: tiny"])
def test_the_parents_scenarios_show_what_changed(cli, write, head):
    write(HEAD.format("tiny") + DRAWING + FALLING, "tiny.scenarios.yaml")
    write(f"format: 1\n{head}\nremove: moves.play.require.rising", "mine.yaml")
    assert "--parent" in cli("mine.yaml").output
    result = cli("mine.yaml", "--parent")
    assert result.exit_code == 0
    assert result.output.startswith("CHANGED: falling\n")
    assert result.output.endswith("mine changes 1 of the 2 scenarios in tiny.scenarios.yaml.\n")


def test_overlays_and_options_can_be_given_to_every_scenario(cli, write):
    write(HEAD.format("tiny") + FALLING + "  goal: {steps: [expect: goal is 1]}", "tiny.scenarios.yaml")
    write("format: 1\noverlay: Mine.\nfor: tiny\nremove: moves.play.require.rising", "mine.yaml")
    assert "FAIL: falling" in cli("tiny", "--with", "mine.yaml").output
    assert "actual:   goal is 3" in cli("tiny", "--set", "goal=3").output
