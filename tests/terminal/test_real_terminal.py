"""The whole program, through a pseudo-terminal."""

import re
import shlex
import shutil
import signal
import sys
from functools import cache

import pytest

import cardrules
from cardrules.table.storage import last_game

SLAPPING = ("play", "yubibu", "--players", 2, "--seed", 1, "--bots", "never-slap@0.01", "--slow", 20)


@cache
def _loaded(path, size):
    return cardrules.load_game(path)


def saved_game():
    """Tests poll this, so it is read again only when it has grown."""
    return _loaded(last_game(), last_game().stat().st_size)


def saved_moves():
    return [str(move) for seat, move in saved_game().history if seat == 0]


def after_a_flip(terminal, *flags, **env):
    table = terminal(*SLAPPING, *flags, **env)
    table.see("Your turn!")
    assert not table.echoes
    table.child.send("\r")
    table.see("Slap if")
    return table


def test_a_slap_is_one_key_and_control_c_loses_nothing(terminal):
    table = after_a_flip(terminal)
    table.child.send(" ")
    table.see("slapped wrongly")
    table.child.send("\x03")
    assert table.finish() == 0
    assert table.is_restored
    assert b"cardrules resume" in table.output
    assert re.search(rb"48;5;\d+", table.output)
    assert saved_moves() == ["flip", "slap"]


def test_arrows_escape_the_call_key_and_resizing_without_colour(terminal, write):
    scenarios = write(
        """
        format: 1
        scenarios-for: uno
        scenarios:
          two left:
            players: 2
            cards: {discard: [red-5], Ana's hand: [red-7, wild], Ben's hand: [blue-1, blue-2]}
            given: set colour-in-force to red
            steps: [{expect: Ana has turn}]
        """,
        "try.scenarios.yaml",
    )
    table = terminal("play", "--scenario", scenarios, "--slow", 20, NO_COLOR="1")
    table.see("Enter: play red 7")
    for keys, words in [
        ("\x1b[C", "Enter: play wild"),
        ("\r", "Enter: play wild, red"),
        ("\x1b", "Enter: play wild   "),
        ("1\r", "You play red 7"),
        ("u", "You call Uno!"),
    ]:
        table.child.send(keys)
        table.see(words)
    table.screen.resize(30, 100)
    table.child.setwinsize(30, 100)
    table.until(lambda: "Ctrl-C" in table.screen.display[29])
    table.child.send("\x04")
    assert table.finish() == 0
    assert table.is_restored
    codes = {code for found in re.findall(rb"\x1b\[([\d;]*)m", table.output) for code in found.split(b";")}
    assert codes <= {b"0", b"1", b"2", b"3", b"7"}


def test_silence_becomes_an_answer(terminal):
    table = terminal("play", "yubibu", "--players", 2, "--seed", 1, "--bots", "never-slap", "--slow", 0.02)
    table.see("Your turn!")
    table.child.send("flip\r")
    table.until(lambda: saved_moves()[:2] == ["flip", "wait"])


def test_the_clock_runs_by_itself_to_the_end(terminal):
    table = terminal("play", "crazy-eights", "--humans", 0, "--players", 2, "--seed", 1, "--slow", 0.01)
    assert table.finish() == 0
    assert table.is_restored
    assert b"wins the game" in table.output.rpartition(b"\x1b[?1049l")[2]
    assert saved_game().over


def test_people_are_asked_for_their_decks(terminal):
    table = terminal("play", "duel", "--humans", 2, "--seed", 1, "--plain")
    for asked, typed in [("Ana, which deck?", "mud"), ("Choose one of these", "ATTIC"), ("Ben, which deck?", "2")]:
        table.see(asked)
        table.child.send(f"{typed}\r")
    table.see("should look now")
    assert list(saved_game().decks) == ["attic", "cellar"]


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 143), ("SIGHUP", 129), ("SIGINT", 0)])
def test_a_signal_restores_the_terminal(terminal, name, status):
    table = after_a_flip(terminal)
    table.child.kill(getattr(signal, name))
    assert table.finish() == status
    assert table.is_restored
    assert b"Traceback" not in table.output
    assert saved_moves() == ["flip"]


def test_control_c_does_not_wait_for_a_slow_bot(terminal, write, tmp_path):
    bot = write(
        """
        import pathlib, time
        class Sleepy:
            def choose(self, seat):
                pathlib.Path(__file__).with_name("asleep").touch()
                while True:
                    time.sleep(0.05)
        """,
        "bot.py",
    )
    table = terminal("play", "yubibu", "--humans", 0, "--slow", 0.01, "--bots", f"{bot}:Sleepy")
    table.until((tmp_path / "asleep").exists)
    table.child.send("\x03")
    assert table.finish() == 0
    assert table.is_restored


def test_closing_the_window_loses_nothing(terminal):
    table = after_a_flip(terminal)
    table.child.ptyproc.fileobj.close()
    table.child.wait()
    assert saved_moves() == ["flip"]


def test_a_killed_game_resumes(terminal, command):
    table = after_a_flip(terminal)
    table.child.kill(signal.SIGKILL)
    table.finish()
    assert "Slap if" in command("resume").output


def test_a_fault_in_the_rules_restores_the_terminal(terminal, write):
    rules = write("format: 1\nextends: yubibu\nreplace:\n  moves.flip.do: add 1 / player's score to player's score\n")
    table = terminal("play", rules)
    table.see("Your turn!")
    table.child.send("\r")
    assert table.finish() == 1
    assert table.is_restored
    assert b"game.yaml:4" in table.output.rpartition(b"\x1b[?1049l")[2]


@pytest.mark.skipif(not shutil.which("sh"), reason="needs a shell with job control")
def test_control_z_gives_the_terminal_back_until_fg(terminal):
    line = shlex.join([sys.executable, "-m", "cardrules", *map(str, SLAPPING)])
    table = terminal(f"{line}; echo stopped; read _; fg", program=("sh", "-m", "-c"))
    table.see("Your turn!")
    table.child.send("f")
    table.see("> f")  # so the keyboard is open
    table.child.send("\x1a")
    table.until(lambda: b"stopped" in table.output)
    assert table.is_restored
    table.screen.reset()
    table.child.send("\r")
    table.see("> f")
    table.child.send("lip\r")
    table.see("Slap if")
    assert not table.echoes


def test_the_plain_flag_hides_hands_and_draws_nothing_else(terminal):
    table = terminal("play", "hearts", "--plain", "--humans", 2, "--seed", 1)
    table.see("Only Ana should look now")
    assert "Your hand" not in table.text
    table.child.send("ok\r1 2 3\r")
    table.see("Only Ben should look now")
    assert "Your hand" not in table.text
    table.child.send("quit\r")
    assert table.finish() == 0
    assert b"\x1b[?1049h" not in table.output
