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
        ("together-with: {a: {remove: b}}", "together-with: {a: {extends: b}}"),
    ],
)
def test_it_tells_right_from_wrong(right, wrong):
    assert fits(f"format: 1\n{right}")
    assert not fits(f"format: 1\n{wrong}")
