"""For a seed, every way of playing gives the same games, figures and faults."""

from dataclasses import replace

import pytest

import cardrules
from cardrules.engine.machines import has_native
from cardrules.engine.rules import BUNDLED_FOLDERS
from cardrules.playtest import series as series_module
from cardrules.playtest.measure import measure
from cardrules.playtest.series import Series
from cardrules_dsl.read.bundled import bundled_files
from engine.generated import rule_file

needs_native = pytest.mark.skipif(not has_native(), reason="needs wasmtime")
GAMES = sorted(bundled_files(BUNDLED_FOLDERS[:1]))


def series_of(rules, max_moves=150):
    bots = ("random", *["hinted"] * (rules.model.usual_players - 1))
    return Series(rules, bots, 1, 3, max_moves, "python", random_picks=tuple(rules.model.moves)[:1])


def on_both(series):
    return [measure(replace(series, engine=engine), range(series.games), True) for engine in ("python", "native")]


@needs_native
@pytest.mark.parametrize("name", GAMES)
def test_bundled_games(name):
    python, native = on_both(series_of(cardrules.load(name)))
    assert python[0].moves and python == native


@needs_native
@pytest.mark.parametrize("overlays", [["stacking", "jump-in", "seven-zero"], ["draw-to-match"]])
def test_overlays(overlays):
    python, native = on_both(series_of(cardrules.load("uno", {"target": 0}, overlays)))
    assert python[0].finished and python == native


@needs_native
def test_generated_rules_and_their_faults(load_text):
    pairs = [on_both(replace(series_of(load_text(rule_file(seed)), 40), games=6)) for seed in range(2000, 2006)]
    assert [seed for seed, (python, native) in enumerate(pairs) if python != native] == []
    assert any(python[0].faults for python, _ in pairs)


@pytest.mark.parametrize("name", ["uno", "yubibu", "hearts"])
def test_a_game_that_is_followed_move_by_move_is_counted_alike(name, monkeypatch):
    series = replace(series_of(cardrules.load(name)), random_picks=())
    whole = measure(series, range(2), True)
    monkeypatch.setattr(Series, "is_quick", False)
    assert whole == measure(series, range(2), True)


@needs_native
def test_native_is_the_default_and_python_says_why_it_plays(figures, cli, high_card, write, monkeypatch):
    flags = ["simulate", high_card, "--games", 2]
    assert [figures(*flags, *more)["engine"] for more in ([], ["--engine", "python"])] == ["native", "python"]
    bot = write("class Mine:\n    def choose(self, seat):\n        return seat.moves[0]\n", "mine.py")
    assert "in Python, which is slower, because a plug-in" in cli(*flags, "--jobs", 1, "--bots", f"{bot}:Mine").stderr
    monkeypatch.setattr(series_module, "has_native", lambda: False)
    assert (figures(*flags)["engine"], "wasmtime is not installed" in cli(*flags).stderr) == ("python", True)
    assert "cannot play" in cli(*flags, "--engine", "native", code=2).stderr
