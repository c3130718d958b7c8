"""A fault in a scenario file gets its place and cause, and never a traceback."""

import random
import re

import pytest

from cardrules.author.scenarios.reading import MOST_SCENARIOS, MOST_STEPS

STEP = "\nsteps: [Ana: draw]"
HEAD = "format: 1\nscenarios-for: tiny\nscenarios:\n"
SOUND = """format: 1
scenarios-for: tiny
scenarios:
  a:
    players: [Ana, Ben]
    options: {goal: 2}
    seed: 3
    cards: {Ana's hand: [red-3], pile: red-1}
    given: give turn to Ana
    shuffles: [[red-2]]
    steps:
      - Ben: draw
        refused-by: turn
      - expect: Ben cannot see Ana's hand
      - expect-moves: {Ben: []}
      - Ana: play red-3
      - expect-told: {Ben: Round 2}
      - expect-winners: not yet
"""


@pytest.mark.parametrize(
    ("body", "place", "words"),
    [
        ("card: {pile: red-1}" + STEP, "5:5", "Did you mean 'cards'?"),
        ("cards: {pile: [red-1, red-9]}" + STEP, "5:27", "no card called 'red-9'"),
        ("cards: {pile: [red-1], stock: [red-1]}" + STEP, "5:36", "only 1 of 'red-1'"),
        ("cards: {piles: [red-1]}" + STEP, "5:13", "Did you mean 'pile'?"),
        ("cards: {hand: [red-1]}" + STEP, "5:13", "Ana's hand"),
        ("cards: {Ana's pile: [red-1]}" + STEP, "5:13", "belongs to no player"),
        ("cards: {Anna's hand: [red-1]}" + STEP, "5:13", "Did you mean 'Ana'?"),
        ("cards: {Ana's hand: [], Ana’s hand: []}" + STEP, "5:29", "already given"),
        ("shuffles: [[blue-7]]" + STEP, "5:17", "no card called 'blue-7'"),
        ("other-cards: some" + STEP, "5:18", "not allowed here"),
        ("seed: soon" + STEP, "5:11", "a whole number"),
        ("players: 7" + STEP, "5:14", "2 to 4 players"),
        ("players: [Ana, ana]" + STEP, "5:20", "Two players are called"),
        ("players: [Ana, expect]" + STEP, "5:20", "cannot be a player's name"),
        ("options: {gaol: 2}" + STEP, "5:15", "Did you mean 'goal'?"),
        ("options: {goal: many}" + STEP, "5:21", "must be a whole number"),
        ("options: {gaol: 2}\nrefused-by: modest", "5:15", "Did you mean 'goal'?"),
        ("with: [nothing-like-it]" + STEP, "5:12", "no bundled file"),
        ("with: [/etc/passwd.yaml]" + STEP, "5:12", "relative path"),
        ("given: |\n  give turn to Ben\n  set plam to 1" + STEP, "7:11", "'plam'"),
        ("players: 2", "4:3", "tests nothing"),
        ("refused-by: turn" + STEP, "5:5", "there can be no steps"),
        ("steps: [Ana draws]", "5:13", "not a step"),
        ("steps: [expct: Ana has turn]", "5:13", "Did you mean 'expect'?"),
        ("steps: [Cy: draw]", "5:13", "No player is called 'Cy'"),
        ("steps: [Ana: draw, refused-by: turn]", "5:24", "needs a move just before it"),
        ("steps: [expect: Ana's hnad is empty]", "5:27", "Did you mean 'hand'?"),
        ("steps: [expect: count(pile)]", "5:21", "true or false"),
        ("steps: [expect: Ana cannot see Ben's hnad]", "5:42", "Did you mean 'hand'?"),
        ("steps: [expect: Bob cannot see pile]", "5:21", "No player is called 'Bob'"),
        ("steps: [expect: Ana cannot see 3]", "5:36", "only a zone, a variable or cards"),
        ("steps: [expect: Ana cannot see top(pile)]", "5:36", "nothing to see"),
        ("steps: [expect-moves: {}]", "5:13", "expects nothing"),
        ("steps: [expect-told: {Ana: ''}]", "5:13", "expects nothing"),
        ("steps: [expect-winners: [Bea]]", "5:30", "No player is called 'Bea'"),
    ],
)
def test_a_fault_in_a_scenario_has_its_place(run_scenario, body, place, words):
    result = run_scenario(body)
    assert result.exit_code == 1
    assert f"tiny.scenarios.yaml:{place}: error:" in result.output
    assert words in result.output
    assert result.output.count(": error:") == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "starts with 'format: 1'"),
        ("format: 2", "reads format 1"),
        ("format: 1\nscenarios: {a: {}}", "needs 'scenarios-for:'"),
        (HEAD, "has no scenarios"),
        (HEAD + "  a: [b\n", "tiny.scenarios.yaml:4:"),
        (HEAD + "  a: {}\n  a: {}", "already given"),
        ("format: 1\nscenarios-for: ''\nscenarios: {a: {}}", "[bad-path]"),
        ("format: 1\nscenarios-for: uno\nscenarios: {a: {}}", "Write: scenarios-for: tiny.yaml"),
        (HEAD + "".join(f"  s{number}: {{}}\n" for number in range(MOST_SCENARIOS + 1)), "at most 500 scenarios"),
        (HEAD + f"  a: {{steps: [&s {{Ana: draw}}{', *s' * MOST_STEPS}]}}", "at most 1,000 steps"),
        (HEAD + f"  a: {{steps: [&s {{expect: {'true and ' * 2000} true}}{', *s' * 30}]}}", "[limit]"),
        (HEAD + "#" * 300_000, "[limit]"),
        (HEAD + "  a: " + "[" * 5000, "[limit]"),
    ],
    ids=lambda each: each[-24:],
)
def test_a_bad_file_is_refused(cli, write, text, words):
    write(text, "tiny.scenarios.yaml")
    result = cli("tiny")
    assert result.exit_code == 1
    assert words in result.output


def test_all_faults_of_shape_come_in_one_run(run_scenario):
    output = run_scenario("seed: x\ndeal: perhaps\nsteps: [expct: true, 3]").output
    assert re.findall(r"yaml:(\d+:\d+): error", output) == ["5:11", "6:11", "7:13", "7:26"]


def test_a_file_that_is_not_rules_is_not_quoted(cli, write):
    write("password: [hunter2", "secret.yaml")
    write("format: 1\nscenarios-for: secret.yaml\nscenarios: {a: {}}", "nosy.scenarios.yaml")
    result = cli("nosy.scenarios.yaml")
    assert result.exit_code == 1
    assert "hunter2" not in result.output


def test_escape_codes_never_reach_the_terminal(cli, write):
    write(HEAD + '  "a\\e]0;title\\a":\n    steps: [Ana: "dr\\e[2Jaw"]', "tiny.scenarios.yaml")
    output = cli("tiny").output
    assert "FAIL: a�]0;title�" in output
    assert "\x1b" not in output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_editors_save_them(cli, tmp_path, encoding):
    text = "---\n" + HEAD + "  یک:\n    players: [سارا, no]\n    cards: {سارا’s hand: red-1}\n    steps: [سارا: draw]\n"
    (tmp_path / "tiny.scenarios.yml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert "1 scenario passed" in cli("tiny").output


def test_no_damage_to_a_file_gives_a_traceback(cli, write):
    write(SOUND, "tiny.scenarios.yaml")
    assert cli("tiny").exit_code == 0
    pieces, chance = re.split(r"([\w'-]+)", SOUND), random.Random(1)
    for _ in range(80):
        damaged = pieces.copy()
        damaged[chance.randrange(1, len(pieces), 2)] = chance.choice(["", "[]", "{}", "{a: b}", "-1", "''", *pieces])
        write("".join(damaged), "tiny.scenarios.yaml")
        result = cli("tiny")
        assert result.exit_code == 0 or re.search(r"\.yaml:\d+:\d+", result.output), result.output
