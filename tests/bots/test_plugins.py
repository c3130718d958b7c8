import sys

import pytest

import cardrules
from bots.games import bundled
from cardrules.bots import is_plug_in, make_bot, make_bots
from cardrules_dsl.diagnostics import UsageError

FIRST = """
    class Mine:
        reaction = 0.3

        def choose(self, seat):
            return str(seat.moves[0])
"""


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])


def test_a_bot_from_a_file_plays_a_game(write):
    write(FIRST, "me@home/mine.py")
    game = bundled("crazy-eights").new_game(seed=1)
    cardrules.run(game, ["me@home/mine.py:Mine", "hinted"])
    assert game.over
    reactions = [make_bot(f"me@home/mine.py:Mine{end}", game.rules, plug_ins=True).reaction for end in ("", "@1.5")]
    assert reactions == [0.3, 1.5]


def test_a_bot_from_a_module_or_beside_its_own_modules(write):
    write(FIRST, "flock/inner.py")
    write("from flock.inner import Mine", "outer.py")
    for kind in ("outer.py:Mine", "flock.inner:Mine"):
        assert type(make_bot(kind, bundled("uno"), plug_ins=True).bot).__name__ == "Mine"


def test_no_code_runs_unless_plug_ins_are_allowed(write, tmp_path):
    write("open('ran', 'w').close()\nclass Mine: choose = print", "mine.py")
    for make in (lambda kind: make_bot(kind, bundled("uno")), lambda kind: make_bots([kind], bundled("uno"), 2)):
        with pytest.raises(UsageError, match="would run Python code"):
            make("mine.py:Mine")
    assert not (tmp_path / "ran").exists()
    make_bot("mine.py:Mine", bundled("uno"), plug_ins=True)
    assert (tmp_path / "ran").exists()
    assert [is_plug_in(kind) for kind in ("search:5@1", "hinted", "search.py:A", "a.b:C")] == [False, False, True, True]


@pytest.mark.parametrize(
    ("kind", "code", "message"),
    [
        ("gone.py:Mine", "", "there is no file gone.py"),
        ("no_such_module:Mine", "", "could not be imported: ModuleNotFoundError"),
        ("mine.py:Mine", "class Mine(:", r"SyntaxError: .*mine.py, line 1"),
        ("mine.py:Mine", "x = 1\nimport no_such_module", r"ModuleNotFoundError: .*mine.py, line 2"),
        ("mine.py:Mine", "raise SystemExit(3)", "SystemExit: 3"),
        ("mine.py:Mien", FIRST, "has no class 'Mien'. Did you mean 'Mine'"),
        ("mine.py:Mine", "class Mine: pass", "has no method choose"),
        ("mine.py:Mine", "class Mine:\n def __init__(self, x): pass", "called with no arguments"),
        ("mine.py:Mine", FIRST.replace("0.3", "'quick'"), "has the reaction 'quick'"),
        ("mine.py:Mine", FIRST.replace("moves[0]", "moves[99]"), r"failed: IndexError: .*mine.py, line 5"),
        (
            "mine.py:Mine",
            FIRST.replace("str(seat.moves[0])", "'dance'"),
            "chose 'dance', which is not legal. Its moves",
        ),
        ("mine.py:Mine", FIRST.replace("str(seat.moves[0])", "seat.moves"), "which is not legal"),
        ("mine.py:Mine", FIRST.replace("str(seat.moves[0])", "None"), "chose nothing, but had to move"),
    ],
)
def test_a_broken_bot_is_reported_by_name(write, kind, code, message):
    write(code, "mine.py")
    game = bundled("hearts").new_game(seed=1)
    with pytest.raises(UsageError, match=f"^The bot {kind} .*{message}"):
        cardrules.run(game, kind)
    assert game.history == []
