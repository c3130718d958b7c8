"""An author's own file comes before a bundled one of its name."""

import json
import pickle
import shutil
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.cli import main
from cardrules.engine.rules import BUNDLED_FOLDERS, load_sources
from cardrules_dsl.diagnostics import Source
from cardrules_dsl.read.bundled import BundledFiles

GAME = """\
format: 1
title: {title}
players: 2
include: {deck}
zones: {{stock: {{visible: nobody, starts-with: deck}}}}
moves: {{win: {{do: end game won by player}}}}
"""
OWN_GAME = GAME.format(title="Mine", deck="standard-deck")
DECK = "format: 1\npart: A deck.\ncards: {{{}: {{copies: 2}}}}\n"
SCENARIO = "format: 1\nscenarios-for: {}\nscenarios: {{wins: {{steps: [Ana: win]}}}}\n"
BUNDLED = {
    "snap.yaml": GAME.format(title="Bundled", deck="pack"),
    "snap.scenarios.yaml": SCENARIO.format("snap"),
    "big-snap.yaml": "format: 1\nextends: snap\nnot-with: {quiet: Too loud.}\n",
    "overlays/quiet.yaml": "format: 1\noverlay: Bundled.\nfor: snap\n",
    "overlays/loud.yaml": "format: 1\noverlay: Loud.\nfor: snap\ntogether-with: {quiet: {title: Both}}\n",
    "parts/pack.yaml": DECK.format("bundled"),
}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def bundled(tmp_path_factory, monkeypatch):
    """A few made-up files in place of most bundled ones."""
    root = tmp_path_factory.mktemp("bundled")
    folders = (root, root / "overlays", root / "parts")
    for name, text in BUNDLED.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text)
    for name in ("parts/standard-deck.yaml", "hearts.yaml"):
        shutil.copy(BUNDLED_FOLDERS[0] / name, root / name)
    command("--help")
    for module in ("author.new", "author.validate"):
        __import__(f"cardrules.{module}")
    for name, module in list(sys.modules.items()):
        if name.startswith("cardrules.") and hasattr(module, "BUNDLED_FOLDERS"):
            monkeypatch.setattr(module, "BUNDLED_FOLDERS", folders)


def command(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_an_own_game_comes_before_a_bundled_one(bundled, write):
    assert cardrules.load("snap").title == "Bundled"
    for name in ("snap", "hearts"):
        write(OWN_GAME, f"{name}.yml")
        variant = f"format: 1\nextends: {name}"
        uploads = {f"{name}.yaml": Source(f"{name}.yaml", OWN_GAME), "v.yaml": Source("v.yaml", variant)}
        loaded = [cardrules.load(name), cardrules.load(write(variant)), load_sources(uploads, "v.yaml", {}, [])]
        assert [rules.title for rules in loaded] == ["Mine"] * 3
    assert cardrules.load(write("format: 1\nextends: snap", "elsewhere/v.yaml")).title == "Bundled"
    assert load_sources({}, "snap", {}, []).title == "Bundled"
    assert "Mine" not in command("list", "--json").output


@pytest.mark.parametrize("name", ["uno", "rummy", "stacking", "tricks"])
def test_a_bundled_name_gives_way_to_an_own_game_or_part(write, name):
    write(OWN_GAME, f"{name}.yaml")
    assert cardrules.load(name).title == cardrules.load(write(f"format: 1\nextends: {name}")).title == "Mine"
    write(DECK.format("own"), f"{name}.yaml")
    assert list(cardrules.load(write(GAME.format(title="X", deck=name))).model.groups) == ["own"]


def test_a_variant_of_a_bundled_game_keeps_its_parts_beside_own_namesakes(write):
    for name in ("tricks", "turned-trumps", "forty-deck"):
        write(DECK.format("own"), f"{name}.yaml")
    assert list(cardrules.load(write("format: 1\nextends: sueca")).model.groups) == ["standard"]


def test_a_game_that_has_all_its_zones_and_moves_from_parts_can_be_named(write):
    write("format: 1\ntitle: Mine\nplayers: 4\ninclude: tricks", "mine.yaml")
    assert cardrules.load(write("format: 1\nextends: mine")).title == "Mine"


def test_the_server_is_given_an_own_game_by_its_path(bundled, write):
    write(OWN_GAME, "snap.yaml")
    write(OWN_GAME, "hearts.yaml")
    spelt_out = BundledFiles(cardrules.engine.rules.BUNDLED_FOLDERS).spelt_out
    assert [Path(spelt_out(name)).name for name in ("snap", "big-snap", "hearts")] == [
        "snap.yaml",
        "big-snap",
        "hearts.yaml",
    ]


def test_an_own_part_is_for_own_files_and_never_for_bundled_ones(bundled, write):
    write(OWN_GAME, "snap.yaml")
    write(DECK.format("own"), "pack.yaml")
    assert list(cardrules.load(write(GAME.format(title="X", deck="pack"))).model.groups) == ["own"]
    uploads = {name: Source(name, Path(name).read_text()) for name in ("snap.yaml", "pack.yaml")}
    for rules in (cardrules.load("big-snap"), load_sources(uploads, "big-snap", {}, [])):
        assert (rules.title, list(rules.model.groups)) == ("Bundled", ["bundled"])


def test_an_own_file_of_another_kind_is_named_as_the_cause(bundled, write):
    write(OWN_GAME, "pack.yaml")
    with pytest.raises(cardrules.RuleError, match="comes before any bundled 'pack'"):
        cardrules.load(write(GAME.format(title="X", deck="pack")))


def test_a_file_that_extends_its_own_name_gets_the_bundled_game(bundled, write):
    write("format: 1\nextends: snap\nabout: Mine.", "snap.yaml")
    write("format: 1\noverlay: Mine.\nfor: snap", "mine.yaml")
    rules = pickle.loads(pickle.dumps(cardrules.load("snap", overlays=["quiet", "mine"])))
    assert (rules.title, rules.model.about, rules.overlays) == ("Bundled", "Mine.", ["mine", "quiet"])


def test_test_and_validate_take_own_files_and_folders(bundled, write):
    def tested(*arguments):
        return [Path(file["path"]) for file in json.loads(command("test", "--json", *arguments).output)["files"]]

    assert tested("snap")[0].is_absolute()
    write(OWN_GAME.replace("{win:", "{lose: {do: end game}, win:"), "snap/snap.yaml")
    write(SCENARIO.format("snap").replace("Ana: win", "Ana: lose"), "snap/more.scenarios.yaml")
    assert tested("snap") == [Path("snap/more.scenarios.yaml")]
    assert command("test", "snap").exit_code == 0
    assert "snap.yaml: " in command("validate", "--quick", "snap").output


def test_new_names_the_parent_that_was_meant(bundled, write):
    assert "'snap' now means this file" in command("new", "sub/snap", "--from", "snap").output
    assert cardrules.load("sub/snap.yaml").merged.lineage[1].bundled
    refused = command("new", "sub/other", "--from", "snap")
    assert (refused.exit_code, Path("sub/other.yaml").exists()) == (2, False)
    write(OWN_GAME, "snap.yaml")
    assert command("new", "sub/other", "--from", "snap").exit_code == 0
    assert not cardrules.load("sub/other.yaml").merged.lineage[1].bundled


def test_scenarios_are_found_whatever_the_capitals_of_their_ending(write):
    write(OWN_GAME, "V3.YAML")
    write(SCENARIO.format("V3"), "V3.Scenarios.YAML")
    assert "1 scenario passed" in command("test", "V3.YAML").output


def test_a_scenario_file_given_as_rules_says_so():
    with pytest.raises(cardrules.RuleError, match="This is a scenario file"):
        load_sources({"a.yaml": Source("a.yaml", SCENARIO.format("uno"))}, "a.yaml", {}, [])


def test_a_bundled_overlay_fits_a_copy_of_its_game(write):
    write(
        (BUNDLED_FOLDERS[0] / "uno.yaml").read_text(encoding="utf-8").replace("title: Uno", "title: Mine"), "uno.yaml"
    )
    rules = cardrules.load("uno", overlays=["stacking"])
    assert (rules.title, rules.overlays) == ("Mine", ["stacking"])


@pytest.mark.parametrize(
    "variant", ["options: {missed_call_cost: {default: 5, says: Points.}}", "variables: {missed_call_cost: 7}"]
)
def test_a_name_that_the_parent_has_too_is_an_error_that_says_to_rename(write, variant):
    with pytest.raises(cardrules.RuleError) as error:
        cardrules.load(write(f"format: 1\nextends: uno\n{variant}"))
    found = error.value.diagnostics[0]
    assert (Path(found.path).name, found.line) == ("game.yaml", 3) and "name" in found.suggestion


def saved_with(write, variant, change):
    """A game of a variant of Uno, with its save changed to what the last release wrote."""
    game = cardrules.load(write(f"format: 1\nextends: uno\n{variant}")).new_game(2, seed=1)
    cardrules.run(game, max_moves=20)
    game.save("old.cardsave")
    head, *moves = Path("old.cardsave").read_text(encoding="utf-8").splitlines()
    head = json.loads(head)
    change({file["path"]: file for file in head["rules"]["files"]})
    Path("old.cardsave").write_text("\n".join([json.dumps(head), *moves, ""]), encoding="utf-8")
    return game


def test_an_older_save_replays_though_its_variant_replaces_every_option(write):
    def change(files):
        files["uno.yaml"]["added"] = ["options.missed_call_cost"]
        files["game.yaml"]["text"] += "replace: {options: {target: 500, hand_size: 7, must_play: true}}"

    game = saved_with(write, "", change)
    assert cardrules.load_game("old.cardsave").view(0) == game.view(0)


def test_an_older_save_replays_though_its_rules_were_called_csv(write):
    game = saved_with(write, "", lambda files: files["game.yaml"].update(path="game.csv"))
    assert cardrules.load_game("old.cardsave").view(0) == game.view(0)
