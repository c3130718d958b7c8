"""Files are written whole or not at all, and over nothing but an earlier file of their kind."""

import ast
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

import cardrules
from cardrules import files
from cardrules.cli import main
from cardrules.table.keeper import Keeper
from cardrules.table.storage import start_keeping

resource = pytest.importorskip("resource")

NOTE = files.FileKind("a note", (".note",), "NOTE")
PLAYTEST = "simulate agram --games 2 --jobs 1 --engine python --stubborn-games 0 --card-games 0 --skill-games 0"
COMMANDS = {
    "games.csv": f"{PLAYTEST} --csv",
    "report.html": f"{PLAYTEST} --report",
    "deck.html": "print agram --out",
    "page.html": "publish agram --out",
}


@contextmanager
def full_disk(room):
    """No file of this process can grow past `room` bytes. Python ignores the signal, so the write itself fails."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)  # an import on a full disk would leave a torn cache
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


def run(command, name):
    return CliRunner().invoke(main, [*command.split(), name])


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(("name", "command"), COMMANDS.items())
def test_a_command_writes_over_its_own_file_only_and_never_half(name, command, folder):
    Path(name).write_text("name,copies\nOwl,3\n")
    refused = run(command, name)
    assert (refused.exit_code, Path(name).read_text()) == (2, "name,copies\nOwl,3\n")
    assert "is left as it is" in refused.output
    Path(name).unlink()
    assert run(command, name).exit_code == 0
    before = contents(folder)
    with full_disk(100):
        failed = run(command, name)
    assert (failed.exit_code, contents(folder)) == (2, before)
    assert f"Cannot write {name}" in failed.output
    assert run(command, name).exit_code == 0


@pytest.mark.parametrize("name", ["out.pdf", "out.PNG", "out.yaml", "out.xlsx"])
@pytest.mark.parametrize("command", [*COMMANDS.values(), "play agram --plain --save"])
def test_nothing_is_written_under_another_kinds_name(command, name, folder):
    result = run(command, name)
    assert (result.exit_code != 0, contents(folder)) == (True, {})
    assert "cannot be called" in result.output


def test_a_report_does_not_take_the_place_of_a_save_or_another_page(folder):
    cardrules.load("agram").new_game().save("game")
    run(COMMANDS["deck.html"], "deck.html")
    before = contents(folder)
    assert [run(COMMANDS["report.html"], name).exit_code for name in before] == [2, 2]
    assert contents(folder) == before


@pytest.mark.parametrize("fatal", ["fsync", "replace"])
@pytest.mark.parametrize("call", ["write_file(path, 'NOTE new', kind)", "replace_file(path, 'NOTE new')"])
def test_a_kill_leaves_the_old_file(call, fatal, folder):
    Path("a.note").write_text("NOTE old")
    script = f"""
import os, pathlib
from cardrules.files import *
path, kind = pathlib.Path("a.note"), FileKind("a note", (".note",), "NOTE")
os.{fatal} = lambda *_: os.kill(os.getpid(), 9)
{call}"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -9
    assert [(path.name, path.read_text()) for path in folder.glob("[!.]*")] == [("a.note", "NOTE old")]


def test_links_modes_and_pipes_stay_what_they_are(folder):
    Path("a.note").write_text("NOTE old")
    Path("a.note").chmod(0o640)
    Path("link.note").symlink_to("a.note")
    files.write_file(Path("link.note"), "NOTE new", NOTE)
    assert (Path("a.note").read_text(), os.stat("a.note").st_mode & 0o777) == ("NOTE new", 0o640)
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
        files.write_file(Path("pipe"), "NOTE piped", NOTE)
        assert pipe.read() == "NOTE piped"


def test_a_file_that_is_saved_there_meanwhile_is_kept(folder):
    with pytest.raises(cardrules.RuleError, match="left as it is"), files.writing(Path("a.note"), NOTE) as write:
        write("NOTE")
        Path("a.note").write_text("mine")
    assert contents(folder) == {"a.note": b"mine"}
    assert not files.create_file(Path("a.note"), "other")


def test_windows_is_given_double_quotes(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "name", "nt")
        quoted = [files.shell_word(word) for word in ("my game.yaml", r"games\uno.yaml", "a&b")]
    assert quoted == ['"my game.yaml"', r"games\uno.yaml", '"a&b"']


def test_no_other_module_writes_a_file():
    def writes(call):
        name = getattr(call.func, "attr", getattr(call.func, "id", ""))
        modes = [each.value for each in call.args if isinstance(each, ast.Constant) and isinstance(each.value, str)]
        return name in ("write_text", "write_bytes") or (name == "open" and {"w", "wb", "x", "xb", "a"} & {*modes})

    sources = Path(cardrules.__file__).parent.rglob("*.py")
    suspects = [path for path in sources if any(word in path.read_text() for word in (".write_", "open("))]
    calls = [(path.name, node) for path in suspects for node in ast.walk(ast.parse(path.read_text()))]
    assert {name for name, node in calls if isinstance(node, ast.Call) and writes(node)} == {"files.py"}


def new_game(seed):
    return cardrules.load("yubibu").new_game(2, seed=seed)


def move_on(game, keeper):
    seat = game.to_move[0]
    game.play(seat, move := game.moves(seat)[0])
    keeper.add(game, seat, move)


def saved(folder):
    return sorted((game.seed, game.history) for game in map(cardrules.load_game, folder.glob("*.cardsave")))


def test_moves_that_a_full_disk_refused_are_made_up_for(folder):
    game = new_game(1)
    keeper = start_keeping(folder / "a.cardsave", game, {}, sync=False)
    with full_disk(keeper.path.stat().st_size + 5):
        move_on(game, keeper)
        move_on(game, keeper)
    assert keeper.trouble and saved(folder) == [(1, [])]
    move_on(game, keeper)
    assert not keeper.trouble and saved(folder) == [(1, game.history)]


def test_a_game_that_ends_on_a_full_disk_is_not_written_over_by_the_next(folder):
    first, second, keeper = new_game(1), new_game(2), Keeper(folder / "table.cardsave")
    keeper.keep(first)
    for _ in range(3):
        move_on(first, keeper)
    with full_disk(keeper.path.stat().st_size - 1):  # which would hold the new game
        keeper.put_aside(first)
        keeper.keep(second)
    assert keeper.trouble and saved(folder) == [(1, first.history)]
    move_on(second, keeper)
    assert not keeper.trouble and saved(folder) == [(1, first.history), (2, second.history)]


@pytest.mark.parametrize("is_served", [False, True])
def test_two_windows_on_one_save_keep_both_games(is_served, folder):
    games, path = [new_game(1), new_game(2)], folder / "a.cardsave"
    keepers = [Keeper(path) if is_served else start_keeping(path, games[0], {}, sync=False)]
    keepers[0].keep(games[0])
    keepers.append(start_keeping(path, games[1], {}, sync=False))
    for at in (1, 0, 1, 0, 1):
        move_on(games[at], keepers[at])
    assert [cardrules.load_game(keeper.path).history for keeper in keepers] == [game.history for game in games]
