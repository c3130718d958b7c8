"""Each limit at its value and one past it, and hostile files. benchmarks/limits.py times the same files."""

import json
import re
from pathlib import Path

import pytest

import cardrules
from cardrules_dsl import limits
from validate.hostile_files import (
    BASE,
    HOSTILE,
    LIMITS,
    go_does,
    load_and_move,
    many_rules,
    multiplying_choices,
    variant,
    write_files,
)

VALUES = {name: value for name, value in vars(limits).items() if name.isupper()}
TESTED_BELOW = {"WORK_PER_MOVE", "SAVE_BYTES", "SAVED_MOVES"}
TESTED_WITH_CARDS = {"COLUMNS", "PICTURE_BYTES", "PICTURE_PIXELS", "PICTURE_SHAPES", "DECK_PICTURE_BYTES"}
TESTED_WITH_CARDS |= {"LIST_BYTES", "LIST_ROWS", "WORKBOOK_BYTES", "WORKBOOK_TAGS", "DRAWING_BYTES"}
TESTED_WITH_THE_ENGINE = {"CHAIN_DEPTH", "WAITS"}


def test_every_limit_is_tested():
    assert VALUES.keys() == LIMITS.keys() | TESTED_BELOW | TESTED_WITH_CARDS | TESTED_WITH_THE_ENGINE


def test_the_docs_give_every_limit():
    page = (Path(__file__).parents[2] / "docs/limits.md").read_text(encoding="utf-8")
    listed = {name: int(value.replace(",", "")) for value, name in re.findall(r"\| ([\d,]+) \| `(\w+)` \|", page)}
    assert listed == VALUES


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_allows_its_value_and_refuses_more(name, tmp_path):
    make, step, words = LIMITS[name]
    load_and_move(write_files(make(VALUES[name]), tmp_path))
    with pytest.raises(cardrules.RuleError, match=words):
        load_and_move(write_files(make(VALUES[name] + step), tmp_path))


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_file_is_refused(name, tmp_path):
    with pytest.raises(cardrules.RuleError) as refusal:
        load_and_move(write_files(HOSTILE[name](), tmp_path))
    assert len(str(refusal.value)) < 100_000


def test_a_long_loop_runs_and_one_past_the_work_of_a_move_does_not(tmp_path):
    def repeating(times):
        return write_files(variant(go_does(f"repeat {times} times: add 1 to x")), tmp_path)

    load_and_move(repeating(limits.WORK_PER_MOVE // 100))
    with pytest.raises(cardrules.RuleError, match="work allowed for one move"):
        load_and_move(repeating(limits.WORK_PER_MOVE + 1))


def test_choices_that_multiply_can_be_played_but_not_listed(tmp_path):
    game = cardrules.load(write_files(multiplying_choices(), tmp_path)).new_game(seed=1)
    cardrules.run(game, "random", max_moves=1)
    assert game.history[0][1].rule == "m"
    with pytest.raises(cardrules.RuleError, match=r"work allowed|combinations"):
        game.moves(game.to_move[0])


def test_a_game_of_many_rules_plays(tmp_path):
    game = cardrules.load(write_files(many_rules(100), tmp_path)).new_game(seed=1)
    game.play(0, "m99")
    game.play(0, "m99")
    assert game.events(0)[-1]["text"] == "Ana has 2."


@pytest.fixture
def saved(tmp_path):
    cardrules.load(write_files(BASE, tmp_path)).new_game(seed=1).save(tmp_path / "save")
    return tmp_path / "save"


def test_the_size_of_a_save(saved):
    saved.write_bytes(saved.read_bytes().ljust(limits.SAVE_BYTES))
    assert cardrules.load_game(saved).history == []
    saved.write_bytes(saved.read_bytes() + b" ")
    with pytest.raises(cardrules.SaveError, match="bytes"):
        cardrules.load_game(saved)


def test_the_moves_of_a_save(saved, monkeypatch):
    monkeypatch.setattr(limits, "SAVED_MOVES", 1_000)
    saved.write_text(saved.read_text() + '[0,"go"]\n[1,"go"]\n' * 500)
    assert len(cardrules.load_game(saved).history) == 1_000
    saved.write_text(saved.read_text() + '[0,"go"]\n')
    with pytest.raises(cardrules.SaveError, match="moves"):
        cardrules.load_game(saved)


@pytest.mark.parametrize("name", ["aliases that multiply", "open brackets"])
def test_rules_inside_a_save_have_the_same_limits(saved, name):
    head = json.loads(saved.read_text())
    head["rules"]["files"][0]["text"] = HOSTILE[name]()
    saved.write_text(json.dumps(head) + "\n")
    with pytest.raises(cardrules.SaveError, match="more than"):
        cardrules.load_game(saved)
