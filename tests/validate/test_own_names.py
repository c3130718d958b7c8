"""Whatever is bundled later, authors' files keep their meaning."""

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
from cardrules_dsl.read.bundled import Shelf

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
def shelf(tmp_path_factory, monkeypatch):
    """A few made-up files in place of most bundled ones."""
    root = tmp_path_factory.mktemp("shelf")
    folders = (root, root / "overlays", root / "parts")
    for name, text in BUNDLED.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text)
    for name in ("names.toml", "parts/standard-deck.yaml", "hearts.yaml"):
        shutil.copy(BUNDLED_FOLDERS[0] / name, root / name)
    command("--help")
    for module in ("author.new", "author.validate"):
        __import__(f"cardrules.{module}")
    for name, module in list(sys.modules.items()):
        if name.startswith("cardrules.") and hasattr(module, "BUNDLED_FOLDERS"):
            monkeypatch.setattr(module, "BUNDLED_FOLDERS", folders)


def command(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_an_own_game_comes_before_a_later_name_but_not_a_reserved_one(shelf, write):
    assert cardrules.load("snap").title == "Bundled"
    for name, title in [("snap", "Mine"), ("hearts", "Hearts")]:
        write(OWN_GAME, f"{name}.yml")
        variant = f"format: 1\nextends: {name}"
        uploads = {f"{name}.yaml": Source(f"{name}.yaml", OWN_GAME), "v.yaml": Source("v.yaml", variant)}
        loaded = [cardrules.load(name), cardrules.load(write(variant)), load_sources(uploads, "v.yaml", {}, [])]
        assert [rules.title for rules in loaded] == [title] * 3
    assert cardrules.load(write("format: 1\nextends: snap", "elsewhere/v.yaml")).title == "Bundled"
    assert load_sources({}, "snap", {}, []).title == "Bundled"
    assert "Mine" not in command("list", "--json").output


SHELF = Shelf(BUNDLED_FOLDERS)
FIRST_RELEASE = """cheat crazy-eights egyptian-ratscrew go-fish hearts uno uno-sorting yubibu yubibu-party
    catch challenge draw-to-match jump-in low-score seven-zero stacking teams standard-deck"""


def test_only_the_names_of_the_first_release_are_reserved():
    assert sorted(SHELF.reserved) == sorted(FIRST_RELEASE.split())


@pytest.mark.parametrize("name", sorted(set(SHELF.files) - set(FIRST_RELEASE.split())))
def test_every_later_name_gives_way_to_an_own_game_or_part(write, name):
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


def test_the_server_is_given_an_own_game_by_its_path(shelf, write):
    write(OWN_GAME, "snap.yaml")
    write(OWN_GAME, "hearts.yaml")
    spelt_out = Shelf(cardrules.engine.rules.BUNDLED_FOLDERS).spelt_out
    assert [Path(spelt_out(name)).name for name in ("snap", "big-snap", "hearts")] == [
        "snap.yaml",
        "big-snap",
        "hearts",
    ]


def test_an_own_part_is_for_own_files_and_never_for_bundled_ones(shelf, write):
    write(OWN_GAME, "snap.yaml")
    write(DECK.format("own"), "pack.yaml")
    assert list(cardrules.load(write(GAME.format(title="X", deck="pack"))).model.groups) == ["own"]
    uploads = {name: Source(name, Path(name).read_text()) for name in ("snap.yaml", "pack.yaml")}
    for rules in (cardrules.load("big-snap"), load_sources(uploads, "big-snap", {}, [])):
        assert (rules.title, list(rules.model.groups)) == ("Bundled", ["bundled"])


def test_an_own_file_of_another_kind_is_named_as_the_cause(shelf, write):
    write(OWN_GAME, "pack.yaml")
    with pytest.raises(cardrules.RuleError, match="comes before the bundled 'pack'"):
        cardrules.load(write(GAME.format(title="X", deck="pack")))


def test_a_file_that_extends_its_own_name_gets_the_bundled_game(shelf, write):
    write("format: 1\nextends: snap\nabout: Mine.", "snap.yaml")
    write("format: 1\noverlay: Mine.\nfor: snap", "mine.yaml")
    rules = pickle.loads(pickle.dumps(cardrules.load("snap", overlays=["quiet", "mine"])))
    assert (rules.title, rules.model.about, rules.overlays) == ("Bundled", "Mine.", ["mine", "quiet"])


def test_an_overlay_tells_a_namesake_from_the_bundled_game(shelf, write):
    write(OWN_GAME, "snap.yaml")
    write("format: 1\noverlay: Mine.\nfor: snap", "mine.yaml")
    assert cardrules.load("snap", overlays=["mine"]).title == "Mine"
    with pytest.raises(cardrules.RuleError, match=r"is for the bundled snap, not for your own snap\.yaml"):
        cardrules.load("snap", overlays=["quiet"])
    with pytest.raises(cardrules.RuleError, match=r"is for your own snap\.yaml, not for big-snap"):
        cardrules.load("big-snap", overlays=["mine"])


def test_bundled_files_do_not_speak_of_an_own_overlay_even_in_a_save(shelf, write):
    assert cardrules.load("snap", overlays=["quiet", "loud"]).title == "Both"
    write("format: 1\noverlay: Mine.\nfor: snap", "quiet.yaml")
    rules = pickle.loads(pickle.dumps(cardrules.load("big-snap", overlays=["quiet", "loud"])))
    assert (rules.title, rules.model.overlays["quiet"]) == ("Bundled", "Mine.")


def test_test_and_validate_take_own_files_and_folders(shelf, write):
    def tested(*arguments):
        return [Path(file["path"]) for file in json.loads(command("test", "--json", *arguments).output)["files"]]

    assert tested("snap")[0].is_absolute()
    write(OWN_GAME.replace("{win:", "{lose: {do: end game}, win:"), "snap/snap.yaml")
    write(SCENARIO.format("snap").replace("Ana: win", "Ana: lose"), "snap/more.scenarios.yaml")
    assert tested("snap") == [Path("snap/more.scenarios.yaml")]
    assert command("test", "snap").exit_code == 0
    assert "snap.yaml: " in command("validate", "--quick", "snap").output


def test_new_names_the_parent_that_was_meant(shelf, write):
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


MISSED_CALL = """
    format: 1
    scenarios-for: game.yaml
    scenarios:
      missed:
        players: 2
        cards: {{Ana's hand: [red-1, blue-2], Ben's hand: [red-2, red-3, red-4], discard: [red-9]}}
        given: set colour-in-force to red
        steps:
          - Ana: play red-1
          - Ben: play red-2
          - expect: count(Ana's hand) is 1 + {cost} and {fact}
          - expect-told: {{Ana: draws {cost}.}}
"""
RELEASED_OPTIONS = "{target: 9, hand_size: 7, must_play: true}"


@pytest.mark.parametrize(
    ("variant", "cost", "fact"),
    [
        ("options: {missed_call_cost: 3}", 3, "true"),
        ("replace: {options.missed_call_cost.default: 4}\nstanding: missed_call_cost", 4, "true"),
        ("options: {missed_call_cost: 10}\nstanding: missed_call_cost", 2, "missed_call_cost is 10"),
        ("options: {missed_call_cost: true}", 2, "missed_call_cost"),
        ("options: {missed_call_cost: {default: 5, says: Points.}}", 2, "missed_call_cost is 5"),
        ("variables: {missed_call_cost: 7, uno_missed_call_cost: 8, loser: 1}", 2, "missed_call_cost is 7"),
        ("add: {'terms.missed_call_cost(player)': 6}", 2, "missed_call_cost(Ana) is 6"),
        ("attributes: {mood: [calm, missed_call_cost]}", 2, "true"),
        (f"replace: {{options: {RELEASED_OPTIONS}}}", 2, "target is 9"),
    ],
)
def test_an_option_that_uno_gained_breaks_no_variant(write, variant, cost, fact):
    path = write(f"format: 1\nextends: uno\n{variant}")
    write(MISSED_CALL.format(cost=cost, fact=fact), "game.scenarios.yaml")
    result = command("test", "game.yaml")
    assert result.exit_code == 0, result.output
    rules = cardrules.load(path, overlays=["catch"])
    assert pickle.loads(pickle.dumps(rules)).options == rules.options


def test_the_sentence_follows_the_cost_and_a_doubt_is_warned_of(write):
    assert "For a missed call you draw 5." in command("explain", "uno", "--set", "missed_call_cost=5").output
    write("format: 1\nextends: uno\noptions: {missed_call_cost: 10}\nstanding: missed_call_cost")
    assert "game.yaml:3:11: warning: The bundled game has an option" in command("validate", "--quick", "game").output
