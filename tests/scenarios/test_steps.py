"""Every kind of step passes when it should, and otherwise shows expected beside actual at its own line."""

import json

import pytest

REFUSED = "Ana: play red-1\n    refused-by: {}"
HOLDING = [
    ["expect: Ana has turn and Ana's hand is [red-1, red-3] and count(stock) is 1"],
    ["Ana: play red 3", "expect: Ben has turn"],
    ["Ana: play red-3\n    expect: Ben has turn"],
    [REFUSED.format("rising"), "expect: Ana has turn"],
    [REFUSED.format("moves.play.require.rising")],
    ["expect-moves: {Ana: [draw, play red-3, boast, crash], Ben: [play blue-3]}"],
    ["Ana: boast", "expect-told: {Ben: points at red 2}"],
    ["expect-winners: not yet", "Ben: play blue-3", "expect-winners: [Ben]"],
    ["expect: Ana can see Ana's hand", "expect: Ben cannot see Ana's hand", "expect: Ana cannot see stock"],
    ["expect: Ana can see Ana's plan", "expect: Ben cannot see Ana's plan", "expect: Ben can see Ana's score"],
    ["expect: Ben can see [red-2, blue-3]", "expect: Ben cannot see [blue-1, red-1]"],
    ["Ana: draw", "expect: Ana can see blue-2", "expect: Ben cannot see top(Ana's hand)"],
]
FAILING = [
    (
        ["expect: Ana has turn and Ana's hand is [red-1]"],
        (7, 34, "Ana's hand is [red-1]", "Ana's hand is [red-1, red-3]"),
    ),
    (["expect: Ben has turn"], (7, 17, "Ben has turn", "Ana has turn")),
    (["expect: top(pile) is blue"], (7, 17, "top(pile) is blue", "top(pile) is red-2")),
    (["expect: pile has no blue"], (7, 17, "pile has no blue", "pile is [blue-1, red-2]")),
    (["expect: count(pile) > 2"], (7, 17, "count(pile) > 2", "count(pile) is 2; pile is [blue-1, red-2]")),
    (["expect: Ben can draw"], (7, 17, "Ben can draw", "Ben's moves are [play blue-3]")),
    (
        ["expect: Ana's resting or goal is 2"],
        (7, 17, "Ana's resting or goal is 2", "Ana's resting is false; goal is 1"),
    ),
    (["Ben: draw"], (7, 14, "Ben can draw", "refused by turn")),
    (["Ana: draw\n    refused-by: turn"], (8, 21, "refused by turn", "Ana can draw")),
    ([REFUSED.format("turn")], (8, 21, "refused by turn", "refused by rising")),
    (["Ana: crash"], (7, 14, "Ana can crash", "the move runs into a fault in the rules")),
    (["expect-moves: {Ben: []}"], (7, 29, "Ben's moves are []", "Ben's moves are [play blue-3]")),
    (["Ana: boast", "expect-told: {Ben: wins}"], (8, 28, "Ben is told: wins", "Ben was last told: Ana")),
    (["expect-winners: [Ana]"], (7, 25, "the game is won by Ana", "the game is not over")),
    (["Ben: play blue-3", "expect-winners: not yet"], (8, 25, "the game is not over", "the game is won by Ben")),
    (["Ben: play blue-3", "expect-winners: nobody"], (8, 25, "the game is won by nobody", "the game is won by Ben")),
    (["expect: Ben can see Ana's hand"], (7, 17, "Ben can see Ana's hand", "Ben sees none of the 2 in Ana's hand")),
    (["expect: Ben can see pile"], (7, 17, "Ben can see pile", "Ben sees [red-2] of the 2 in pile")),
    (["expect: Ben cannot see pile"], (7, 17, "Ben cannot see pile", "Ben sees [red-2] of the 2 in pile")),
    (["expect: Ana cannot see Ana's plan"], (7, 17, "Ana cannot see Ana's plan", "Ana can see Ana's plan")),
    (["expect: Ben can see [red-2, red-1]"], (7, 17, "Ben can see [red-2, red-1]", "Ben has not seen [red-1]")),
    (["expect: Ben cannot see [red-1, red-2]"], (7, 17, "Ben cannot see [red-1, red-2]", "Ben has seen red-2 in pile")),
    (  # a card that is covered by now, but that a message named
        ["Ana: boast", "Ana: play red-3", "expect: Ben cannot see red-2"],
        (9, 17, "Ben cannot see red-2", "Ben has seen red-2 in the event 'Ana points at red 2.'"),
    ),
]


@pytest.mark.parametrize("steps", HOLDING, ids=lambda steps: steps[-1][:40])
def test_what_holds_passes(run_steps, steps):
    result = run_steps(*steps)
    assert result.exit_code == 0, result.output
    assert "tiny: 1 scenario passed." in result.output


@pytest.mark.parametrize(("steps", "wanted"), FAILING, ids=[steps[-1][:40] for steps, _ in FAILING])
def test_what_does_not_hold_fails_at_its_place(run_steps, steps, wanted):
    result = run_steps(*steps, flags=["--json"])
    report = json.loads(result.output)
    assert (result.exit_code, report["passed"], report["failed"]) == (1, 0, 1)
    failure = report["files"][0]["scenarios"][0]["failure"]
    assert (failure["line"], failure["column"], failure["expected"]) == wanted[:3]
    assert failure["actual"].startswith(wanted[3])


def test_a_failure_is_shown_under_its_line(run_steps):
    assert run_steps("expect: Ana has turn and pile is empty").output.splitlines()[:6] == [
        "FAIL: one",
        "tiny.scenarios.yaml:7:34:",
        "          - expect: Ana has turn and pile is empty",
        "                                     ^^^^^^^^^^^^^",
        "    expected: pile is empty",
        "    actual:   pile is [blue-1, red-2]",
    ]


def test_a_fault_in_the_rules_is_shown_in_both_files(run_steps):
    output = run_steps("Ana: crash").output
    assert "tiny.scenarios.yaml:7:14:" in output
    assert "(in moves.crash)" in output


def test_trace_shows_what_led_to_a_failure(run_steps):
    assert "steps.take: with player = Ana" in run_steps("Ana: draw", "Ana: draw", flags=["--trace"]).output


@pytest.mark.parametrize(
    ("body", "actual"),
    [
        ("options: {goal: 9}\nrefused-by: modest", None),
        ("options: {goal: -1}\nrefused-by: out-of-range", None),
        ("players: 5\nrefused-by: player-count", None),
        ("refused-by: modest", "the game starts"),
        ("players: 5\nrefused-by: modest", "refused by player-count"),
    ],
)
def test_a_game_that_must_not_start(run_scenario, body, actual):
    result = run_scenario(body)
    assert result.exit_code == bool(actual)
    assert (f"actual:   {actual}" if actual else "1 scenario passed") in result.output


def test_a_move_with_countless_choices_is_named_and_not_listed(cli, write):
    guess = "moves: {guess: {choose: {a: 'numbers(1, 900)', b: 'numbers(1, 900)', c: 'numbers(1, 900)'}}}"
    write(f"format: 1\nextends: tiny.yaml\n{guess}\n", "wide.yaml")
    one = "{one: {deal: true, steps: [expect-moves: {Ana: [draw]}]}}"
    write(f"format: 1\nscenarios-for: wide\nscenarios: {one}\n", "wide.scenarios.yaml")
    result = cli("wide")
    assert result.exit_code == 1 and "guess ..." in result.output
