"""`cardrules new`, and the examples in what it writes."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

import cardrules
from cardrules.cli import main
from cardrules.engine.rules import BUNDLED_FOLDERS
from engine.small_games import GAMES
from thinning import quick_and_slow


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def command(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def plays_to_the_end(rules, seed=5):
    game = rules.new_game(seed=seed)
    cardrules.run(game)
    return game.over


def examples_in(text):
    """Each example as the numbers of the lines that a user would uncomment."""
    examples, heading = [], None
    lines = text.splitlines()
    for number, line in enumerate(lines):
        if re.match(r"#\w+: \[", line):
            examples.append({number})
        elif re.match(r"#\w", line):
            heading = number
        elif re.match(r"#  \S", line):
            examples.append({heading, number})
        elif line.startswith("#   "):
            examples[-1].add(number)
    return examples


def uncommented(text, numbers):
    return "\n".join(line[1:] if number in numbers else line for number, line in enumerate(text.splitlines()))


LISTED = [game for game in GAMES if any((BUNDLED_FOLDERS[0] / game).glob("*.csv"))]


@pytest.mark.parametrize("game", quick_and_slow(LISTED, ["market-day"]))
def test_a_game_with_a_list_is_copied_with_it(game):
    assert "cards.csv, a row for each card" in command("new", "games/my fair", "--from", game).output
    rules, parent = cardrules.load("games/my fair.yaml"), cardrules.load(game)
    assert (rules.title, rules.deck.ids, rules.model.warnings) == ("My Fair", parent.deck.ids, [])
    assert command("test", "games/my fair.yaml").exit_code == 0
    cards = Path("games/my-fair/cards.csv")
    rows = cards.read_text(encoding="utf-8").splitlines()
    cards.write_text("\n".join([*rows, f"Zebra,{rows[1].partition(',')[2]}"]), encoding="utf-8")
    assert "zebra" in cardrules.load("games/my fair.yaml").model.groups


def test_a_copy_writes_over_no_list():
    Path("mine").mkdir()
    Path("mine/cards.csv").write_text("name\nOwl")
    assert command("new", "mine", "--from", "market-day").exit_code == 2
    assert [path.as_posix() for path in Path().rglob("*.*")] == ["mine/cards.csv"]
    assert Path("mine/cards.csv").read_text() == "name\nOwl"


@pytest.mark.parametrize("game", quick_and_slow(sorted({*GAMES} - {*LISTED}), ["yubibu", "golf", "leduc"]))
def test_the_variant_works_with_all_its_examples(game, load_text):
    assert command("new", "mine", "--from", game).exit_code == 0
    text, parent = Path("mine.yaml").read_text(encoding="utf-8"), cardrules.load(game)
    inherited = len(parent.model.changes)
    assert [change.path for change in cardrules.load("mine.yaml").model.changes[inherited:]] == ["title"]
    examples = examples_in(text)
    assert len(examples) >= 5 + len(parent.options)
    assert all(f"#  {option}: " in text for option in parent.options)
    with_all = uncommented(text, set().union(*examples))
    assert plays_to_the_end(load_text(with_all)), with_all
    schema = json.loads(Path(f"{game}.schema.json").read_text())
    assert text.startswith(f"# yaml-language-server: $schema={game}.schema.json\n")
    jsonschema.Draft7Validator(schema).validate(yaml.safe_load(with_all))


@pytest.mark.parametrize("game", ["uno", "whist"])
def test_the_variant_passes_its_scenarios_and_each_example_works_alone(game, load_text):
    assert command("new", "mine", "--from", game).exit_code == 0
    assert command("test", "mine.yaml").exit_code == 0
    text, inherited = Path("mine.yaml").read_text(encoding="utf-8"), len(cardrules.load(game).model.changes)
    for numbers in examples_in(text):
        rules = load_text(uncommented(text, numbers))
        assert len(rules.model.changes) > inherited + 1
        assert plays_to_the_end(rules), uncommented(text, numbers)


def test_an_overlay_mixes_with_others(write):
    assert "play uno --with mine.yaml" in command("new", "mine", "--from", "uno", "--overlay").output
    assert command("test", "mine.yaml").exit_code == 0
    text = Path("mine.yaml").read_text(encoding="utf-8")
    write(uncommented(text, set().union(*examples_in(text))), "mine.yaml")
    assert plays_to_the_end(cardrules.load("uno", overlays=["mine.yaml", "stacking"]))


@pytest.mark.parametrize("name", ["tiny", "بازی\u200cمن", "Ga\u0300idhlig", "My: game #1", "no", "deep/er/x.yml"])
def test_a_blank_game_of_any_name_works_and_can_be_a_parent(name):
    assert command("new", name, "--blank").exit_code == 0
    file = name if name.endswith(".yml") else f"{name}.yaml"
    assert command("validate", "--strict", "--quick", file).exit_code == 0
    assert command("test", file).exit_code == 0
    assert command("new", "other/child", "--from", file).exit_code == 0
    assert yaml.safe_load(Path("other/child.yaml").read_text(encoding="utf-8"))["extends"] == f"../{file}"
    assert plays_to_the_end(cardrules.load("other/child.yaml"))


def test_a_parent_named_by_its_full_path_is_extended_by_a_relative_one(tmp_path):
    command("new", "uno", "--blank")
    command("new", "child", "--from", str(tmp_path / "uno.yaml"))
    assert "\nextends: uno.yaml\n" in Path("child.yaml").read_text(encoding="utf-8")
    assert cardrules.load("child.yaml").max_players == cardrules.load("uno.yaml").max_players


def test_nothing_is_overwritten(tmp_path):
    for name in ("a.yaml", "b.scenarios.yaml", "cardrules.schema.json"):
        Path(name).write_text("mine")
    Path("c.yaml").symlink_to("nowhere")
    assert [command("new", name, "--blank").exit_code for name in "abc"] == [2, 0, 2]
    assert sorted(path.name for path in tmp_path.glob("*.*") if path.exists() and path.read_bytes() != b"mine") == [
        "b.yaml"
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        ["x"],
        ["x", "--blank", "--from", "uno"],
        ["x", "--blank", "--overlay"],
        ["x", "--from", "unoo"],
        ["x", "--from", "stacking"],
        ["", "--blank"],
        ["folder/", "--blank"],
        ["x\x1b[31m", "--blank"],
        ["x.scenarios", "--blank"],
        ["x" * 300, "--blank"],
        ["plain-file/x", "--blank"],
    ],
    ids=lambda arguments: ascii(arguments)[:40],
)
def test_bad_usage_writes_nothing(arguments, tmp_path):
    Path("plain-file").touch()
    result = command("new", *arguments)
    assert (result.exit_code, "Error:" in result.output, "\x1b" in result.output) == (2, True, False)
    assert [path.name for path in tmp_path.iterdir()] == ["plain-file"]
