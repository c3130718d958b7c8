import json
import os

import pytest

import cardrules
from cardrules.engine.saves import SaveFile
from cardrules.table.storage import last_game, tables_folder
from cardrules.terminal import saves


def test_end_of_input_leaves_a_save_that_resumes_and_replays(command):
    stopped = command("play", "uno", "--seed", 3, typed="1\n1\n")
    path = last_game()
    before = cardrules.load_game(path).history
    assert stopped.exit_code == 0
    assert f"cardrules resume {path}" in stopped.output
    assert command("resume", typed="1\n1\n").exit_code == 0
    after = cardrules.load_game(path)
    assert after.history[: len(before)] == before != after.history
    told = [event["text"] for event in after.events(0) if not event["minor"]]
    assert command("replay").output.splitlines()[1 : len(told) + 1] == told


def test_a_new_game_never_destroys_an_earlier_one(command):
    paths = set()
    for _ in range(2):
        command("play", "uno", "--seed", 3)
        paths.add(last_game())
    assert len(paths) == 2
    assert all(path.exists() for path in paths)


def test_save_overwrites_nothing(command, write, tmp_path):
    essay = write("my essay", "essay.txt")
    for path in (essay, tmp_path):
        assert command("play", "uno", "--save", path).exit_code == 2
    assert command("resume", essay).exit_code == 1
    assert essay.read_text() == "my essay"


def test_a_save_opens_after_its_rule_file_is_gone(command, write, tmp_path):
    rules = write("format: 1\nextends: uno\ntitle: Ours\n")
    command("play", rules, "--save", tmp_path / "ours.save", typed="1\n")
    rules.unlink()
    assert command("resume").output.startswith("Ours")
    assert last_game() == tmp_path / "ours.save"


def test_a_torn_last_line_is_mended(command):
    command("play", "uno", "--seed", 3, typed="1\n")
    with last_game().open("a") as file:
        file.write('[0,"pl')
    before = len(cardrules.load_game(last_game()).history)
    command("resume", typed="1\n1\n")
    assert len(cardrules.load_game(last_game()).history) > before


def test_there_may_be_nothing_to_resume(command, tmp_path):
    assert command("resume").exit_code == 2
    assert "no such saved game" in command("replay", tmp_path / "missing").output


def test_a_finished_game_resumes_to_its_result(command):
    command("play", "crazy-eights", "--humans", 0, "--seed", 1)
    assert "the game" in command("resume").output


@pytest.mark.parametrize("seats", [3, [None], [None, 5], [None, "nonsense"]])
def test_damaged_seats_are_refused(command, tmp_path, seats):
    SaveFile(tmp_path / "save").write(cardrules.load("yubibu").new_game(2), {"seats": seats})
    assert command("resume", tmp_path / "save").exit_code in (1, 2)


def test_a_save_cannot_start_python_code(command, write, tmp_path):
    bot = write(
        f"""
        open({json.dumps(str(tmp_path / "ran"))}, "w").close()
        class First:
            def choose(self, seat):
                return seat.moves[0]
        """,
        "bot.py",
    )
    SaveFile(tmp_path / "save").write(cardrules.load("yubibu").new_game(2), {"seats": [None, f"{bot}:First"]})
    assert command("resume", tmp_path / "save").exit_code == 2
    assert not (tmp_path / "ran").exists()
    assert command("resume", tmp_path / "save", "--bots", f"{bot}:First").exit_code == 0
    assert (tmp_path / "ran").exists()


def test_a_read_only_save_goes_on_in_a_copy(command, tmp_path):
    path = tmp_path / "disc" / "save"
    command("play", "yubibu", "--save", path)
    before = path.read_bytes()
    path.chmod(0o444)
    result = command("resume", path, typed="flip\n")
    assert (result.exit_code, path.read_bytes()) == (0, before)
    assert "goes on in a copy" in result.output
    assert cardrules.load_game(last_game()).history


def test_a_slow_save_shows_its_progress_and_can_be_stopped(command, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    command("play", "yubibu", typed="flip\n")
    before = last_game().read_bytes()
    monkeypatch.setattr(saves, "_QUIET_SECONDS", 0)
    assert f"move 0 of {len(before.splitlines()) - 1}. Ctrl-C stops." in command("replay").output
    monkeypatch.setattr(cardrules.Game, "play", interrupted)
    assert "Stopped. The saved game is as it was." in command("resume").output
    assert last_game().read_bytes() == before


def test_replay_finds_a_newer_game_from_the_browser(command):
    command("play", "yubibu")
    os.utime(last_game(), (0, 0))
    SaveFile(tables_folder() / "abc.cardsave").write(cardrules.load("hearts").new_game(4))
    assert command("replay").output.startswith("Hearts")
    assert command("resume").output.startswith("Yubibu")
