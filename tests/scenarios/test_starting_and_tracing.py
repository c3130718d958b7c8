import re

import pytest

import cardrules
from cardrules.author.scenarios import start_scenario
from cardrules.author.trace import Tracer
from cardrules.engine.rules import RULESETS
from cardrules_dsl.diagnostics import UsageError

SKIP = "an uncalled skip and then the last card does not win"


def test_a_scenario_starts_before_its_steps_and_can_be_saved_and_played_out(tmp_path):
    game = start_scenario(RULESETS / "uno.scenarios.yaml", SKIP)
    assert (game.names, game.cards("hand", 0), game.history) == (["Ana", "Ben"], ["red-skip", "red-7"], [])
    game.save(tmp_path / "game.json")
    assert cardrules.load_game(tmp_path / "game.json").cards("bank") == game.cards("bank")
    cardrules.run(game)
    assert game.over


def test_cards_that_are_not_named_lie_underneath_in_an_order_that_the_seed_decides():
    banks = [start_scenario("uno", SKIP, seed=seed).cards("bank") for seed in (1, 1, 2)]
    assert banks[0] == banks[1] != banks[2]
    assert sorted(banks[0]) == sorted(banks[2])
    assert (len(banks[2]), banks[2][-2:]) == (104, ["green-4", "green-5"])


def test_other_rules_take_the_games_place_but_not_the_overlays():
    rules = start_scenario("stacking", rules="uno-sorting", overlays=["catch"], options={"target": 7}).rules
    assert (rules.name, rules.overlays, rules.options["target"]) == ("uno-sorting", ["catch", "stacking"], 7)


@pytest.mark.parametrize(("name", "words"), [("starter", "scenarios have 'starter'"), (SKIP + "s", "Did you mean")])
def test_a_name_must_pick_one_scenario(name, words):
    with pytest.raises(UsageError, match=words):
        start_scenario("uno", name)


def test_the_trace_says_which_rule_ran_and_why():
    game = start_scenario("uno", SKIP, traced=True)
    tracer = Tracer(game)
    assert tracer.new_lines() == []
    game.play(0, "play red-skip")
    first = tracer.new_lines()
    game.play(0, "play red-7")
    lines = first + tracer.new_lines()
    assert [line.split(": ", 1)[1] for line in (*lines[:2], lines[len(first) + 1])] == [
        "moves.play: with player = Ana, card = red-skip",
        "triggers.skip: when card-acts; as card is skip or (card is reverse and count(players) is 2); "
        "with card = red-skip",
        "triggers.uno-call: when before play; as players' call has owed; with player = Ana",
    ]
    source = (RULESETS / "uno.yaml").read_text(encoding="utf-8").splitlines()
    for line in lines:
        number, name = re.match(r"uno\.yaml:(\d+): \w+\.([\w-]+)", line).groups()
        assert source[int(number) - 1].strip().startswith(name)
    assert tracer.new_lines() == []


def test_the_trace_names_an_overlays_own_file():
    game = start_scenario("seven-zero", "a 0 passes", traced=True)
    game.play(0, "play red-0")
    assert any(re.match(r"seven-zero\.yaml:\d+: triggers\.zero: when after play", x) for x in Tracer(game).new_lines())


def test_a_fault_repeats_no_line_of_the_trace(cli):
    game = cardrules.load("tiny.yaml").start(2, 1, traced=True)
    tracer = Tracer(game)
    game.play(0, "draw")
    assert len(tracer.new_lines()) == 3
    with pytest.raises(cardrules.RuleError):
        game.play(1, "crash")
    game.play(1, "boast")
    assert [line.split(": ", 1)[1] for line in tracer.new_lines()] == ["moves.boast: with player = Ben"]
