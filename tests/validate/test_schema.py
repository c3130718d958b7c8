import json

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

from cardrules.cli import main
from cardrules.engine.rules import BUNDLED_FOLDERS
from cardrules_dsl.read.bundled import bundled_files

SCHEMA = json.loads(CliRunner().invoke(main, ["schema"]).output)


def fits(text):
    as_an_editor_reads_it = json.loads(json.dumps(yaml.safe_load(text)))
    return jsonschema.Draft7Validator(SCHEMA).is_valid(as_an_editor_reads_it)


def test_it_is_a_schema_that_explains_every_section():
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    for section in SCHEMA["properties"].values():
        assert SCHEMA["definitions"].get(section.get("$ref", "").split("/")[-1], section)["description"]


@pytest.mark.parametrize("path", bundled_files(BUNDLED_FOLDERS).values(), ids=lambda path: path.stem)
def test_bundled_files_fit(path):
    assert fits(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("moves: {}", "movs: {}"),
        ("zones: {a: {visible: top}}", "zones: {a: {visible: some}}"),
        ("zones: {a: {visible: top}}", "zones: {a: {each: player}}"),
        ("players: 3", "players: many"),
        ("replace: {moves.play.optional: true}", "replace: {moves.play.optional: 3}"),
        ("add: {moves.play.require.mine: x > 1}", "add: {moves.play.requires.mine: x > 1}"),
        ("extends: uno\nplayers: {max: 6}", "players: {max: 6}"),
        ("together-with: {a: {remove: b}}", "together-with: {a: {extends: b}}"),
    ],
)
def test_it_tells_right_from_wrong(right, wrong):
    assert fits(f"format: 1\n{right}")
    assert not fits(f"format: 1\n{wrong}")


def offered(schema, text, section):
    """The keys that an editor completes there: those spelt out in the parts of the schema that apply."""
    file = yaml.safe_load(text)
    parts = [
        part.get("then", part)
        for part in schema["allOf"]
        if jsonschema.Draft7Validator(part.get("if", {})).is_valid(file)
    ]
    return {key for part in parts for key in part.get("properties", {}).get(section, {}).get("properties", {})}


def test_dotted_names_are_those_of_the_game_that_a_file_builds_on():
    assert "moves.play.require.matches" in offered(SCHEMA, "extends: uno", "replace")
    assert "moves.draw.require.my-rule" in offered(SCHEMA, "for: uno", "add")
    assert "triggers.skip" not in offered(SCHEMA, "extends: hearts", "replace")
    own = json.loads(CliRunner().invoke(main, ["schema", "uno"]).output)
    assert "triggers.skip.do" in offered(own, "extends: mine.yaml", "replace")


def test_an_editor_has_a_title_to_show_in_place_of_each_internal_name():
    assert all("title" in definition for definition in SCHEMA["definitions"].values())
