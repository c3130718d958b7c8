import json

import pytest

import cardrules
from cardrules.engine.saves import SaveFile
from cardrules_dsl import limits
from engine.small_games import small_game


@pytest.fixture
def saved(tmp_path):
    game = cardrules.load("uno", {"target": 0}, ["stacking"]).new_game(3, seed=5, names=["Zoë"])
    cardrules.run(game, max_moves=12)
    game.save(tmp_path / "game.save")
    return game, tmp_path / "game.save"


def same(one, other):
    return [(one.view(0), one.events(0), one.history)] == [(other.view(0), other.events(0), other.history)]


def test_a_save_opens_as_it_was(saved):
    game, path = saved
    again = cardrules.load_game(path)
    assert same(game, again)
    assert (again.rules.options["target"], again.rules.overlays, again.names[0]) == (0, ["stacking"], "Zoë")


def test_a_save_carries_its_rules(write, tmp_path):
    parent = write("format: 1\nextends: uno\noptions: {hand_size: 3}", "parent.yaml")
    child = write("format: 1\nextends: ../parent.yaml", "below/child.yaml")
    game = cardrules.load(child).new_game(2, seed=1)
    game.save(tmp_path / "game.save")
    parent.write_text("no longer a game")
    child.unlink()
    assert same(game, cardrules.load_game(tmp_path / "game.save"))
    assert str(tmp_path) not in (tmp_path / "game.save").read_text()


def test_a_game_from_a_position_can_be_saved(tmp_path):
    game = small_game()
    game.play(0, "rest")
    game.save(tmp_path / "game.save")
    assert same(game, cardrules.load_game(tmp_path / "game.save"))


def test_a_crash_at_any_byte_of_a_move_loses_only_that_move(saved):
    game, path = saved
    whole = path.read_bytes()
    seat = game.to_move[0]
    SaveFile(path).append(seat, game.moves(seat)[0])
    longer = path.read_bytes()
    for size in range(len(whole), len(longer) - 1, 3):
        path.write_bytes(longer[:size])
        assert cardrules.load_game(path).history == game.history
    path.write_bytes(longer)
    assert len(cardrules.load_game(path).history) == len(game.history) + 1


@pytest.mark.parametrize(
    "resave", [lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"), lambda text: text.encode("utf-16")]
)
def test_a_save_that_an_editor_saved_again(saved, resave):
    game, path = saved
    path.write_bytes(resave(path.read_text()))
    assert same(game, cardrules.load_game(path))


def with_head(**changes):
    return lambda lines: [json.dumps(json.loads(lines[0]) | changes), *lines[1:]]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: [], ":1: this is not a saved game"),
        (lambda lines: ["[" * 100_000], ":1: this is not a saved game"),
        (with_head(**{"cardrules-save": 3}), "A newer save needs a newer cardrules"),
        (with_head(seed="many"), ":1: the first line of this saved game is damaged"),
        (with_head(rules=[]), ":1: the first line of this saved game is damaged"),
        (with_head(names=["Ana"]), ":1: the saved rules cannot be played: Uno is for 2 to 10 players"),
        (lambda lines: [*lines[:3], "{", *lines[3:]], ":4: this line is damaged"),
        (lambda lines: [*lines[:3], '[0,"fly"]'], ":4: this move cannot be made"),
        (lambda lines: [*lines[:3], '[9,"draw"]'], ":4: this move cannot be made"),
        (lambda lines: [lines[0], *['[0,"draw"]'] * 200_001], "at most 200,000 moves"),
        (lambda lines: [" " * 10_000_001], "at most 10,000,000 bytes"),
    ],
)
def test_a_damaged_save_is_refused_with_its_place(saved, damage, message):
    _, path = saved
    path.write_text("".join(line + "\n" for line in damage(path.read_text().splitlines())))
    with pytest.raises(cardrules.SaveError, match=message):
        cardrules.load_game(path)


def test_a_save_that_cannot_be_written_leaves_nothing_behind(saved, tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(cardrules.SaveError, match="cannot be saved"):
        saved[0].save(tmp_path / "folder")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["folder", "game.save"]


def test_a_save_never_grows_past_what_can_be_read(saved, monkeypatch):
    game, path = saved
    monkeypatch.setattr(limits, "SAVED_MOVES", len(game.history))
    file = SaveFile(path)
    file.write(game)
    with pytest.raises(cardrules.SaveError, match="cannot be saved further"):
        file.append(game.to_move[0], game.moves(game.to_move[0])[0])
    assert same(game, cardrules.load_game(path))
