"""For a seed, every way of playing gives the same games, figures and faults."""

from dataclasses import replace

import pytest

import cardrules
from cardrules.engine.machines import PythonMachine, has_native
from cardrules.engine.rules import BUNDLED_FOLDERS
from cardrules.playtest import series as series_module
from cardrules.playtest.measure import measure
from cardrules.playtest.series import Experiment, Series, lineups_of
from cardrules_dsl.read.bundled import bundled_files
from engine.generated import rule_file
from engine.generated_designers import designers_rule_file
from engine.generated_wider import wider_rule_file
from engine.oracle_comparison import seeds

needs_native = pytest.mark.skipif(not has_native(), reason="needs wasmtime")
GAMES = sorted(bundled_files(BUNDLED_FOLDERS[:1]))


def series_of(rules, games=1, max_moves=600):
    bots = ("random", *["hinted"] * (rules.model.usual_players - 1))
    return Series(rules, bots, 1, games, max_moves, "python", lineups_of(rules.decks, len(bots))[:2])


@pytest.fixture
def on_both(monkeypatch):
    """The native machine may not hand its work to Python, or it would be bound to agree."""

    def play(series):
        python = measure(series, range(series.games), True)
        with monkeypatch.context() as patch:
            patch.delattr(PythonMachine, "call")
            return python, measure(replace(series, engine="native"), range(series.games), True)

    return play


@needs_native
@pytest.mark.parametrize("name", GAMES)
def test_bundled_games(name, on_both):
    python, native = on_both(series_of(cardrules.load(name)))
    assert python[0].moves and python == native


@needs_native
@pytest.mark.parametrize("left_out", ["teams", "low-score"])
def test_overlays(left_out, on_both):
    """All that go together."""
    overlays = [name for name in sorted(bundled_files(BUNDLED_FOLDERS[1:2])) if name != left_out]
    python, native = on_both(series_of(cardrules.load("uno", {"target": 0}, overlays), 4))
    assert len(overlays) >= 7 and python[0].finished and python == native


@needs_native
@pytest.mark.parametrize(
    ("name", "experiment", "column"),
    [
        ("market-day", Experiment(3, 0.33, ("buy",), ("market",)), "picked.tries"),
        ("market-day", Experiment(3, 0.33, swaps=("penny",)), "swapped.tries"),
        ("crazy-eights", Experiment(4, 0.25), "dealt.tries"),
    ],
)
def test_experiments_on_cards(name, experiment, column, on_both):
    python, native = on_both(replace(series_of(cardrules.load(name), 3, 300), experiment=experiment))
    assert column in {column for column, _ in python[0].cards} and python == native


@needs_native
def test_generated_rules_and_their_faults(load_text, on_both):
    texts = [*map(rule_file, seeds([2004, 2011])), *map(wider_rule_file, seeds([1]))]
    texts += map(designers_rule_file, seeds([3]))
    pairs = [on_both(series_of(load_text(text), 6, 40)) for text in texts]
    assert [at for at, (python, native) in enumerate(pairs) if python != native] == []
    assert any(python[0].faults for python, _ in pairs)


@needs_native
@pytest.mark.slow
@pytest.mark.parametrize("generate", [rule_file, wider_rule_file, designers_rule_file])
def test_more_generated_rules(generate, load_text, on_both):
    pairs = {seed: on_both(series_of(load_text(generate(seed)), 4, 40)) for seed in range(100, 110)}
    assert [seed for seed, (python, native) in pairs.items() if python != native] == []
    assert sum(python[0].moves for python, _ in pairs.values()) > 100


@needs_native
def test_games_go_on_after_a_fault(on_both, variant):
    path = variant("triggers:\n  bad: {when: after take, do: add 1 / (player's score - 9) to player's score}\n")
    python, native = on_both(series_of(cardrules.load(path), 30))
    assert 0 < python[0].finished < 30 and python == native


@pytest.mark.parametrize("name", ["uno", "yubibu", "hearts"])
def test_a_game_that_is_followed_move_by_move_is_counted_alike(name, monkeypatch):
    series = series_of(cardrules.load(name), 2, 150)
    whole = measure(series, range(2), True)
    monkeypatch.setattr(Series, "is_quick", False)
    assert whole == measure(series, range(2), True)


@needs_native
def test_native_is_the_default_and_python_says_why_it_plays(figures, cli, high_card, write, monkeypatch):
    flags = ["simulate", high_card, "--games", 2]
    assert [figures(*flags, is_small=it)["engine"] for it in (False, True)] == ["native", "python"]
    bot = write("class Mine:\n    def choose(self, seat):\n        return seat.moves[0]\n", "mine.py")
    assert "in Python, which is slower, because a plug-in" in cli(*flags, "--jobs", 1, "--bots", f"{bot}:Mine").stderr
    monkeypatch.setattr(series_module, "has_native", lambda: False)
    assert figures(*flags, is_small=False)["engine"] == "python" and "wasmtime is not installed" in cli(*flags).stderr
    assert "cannot play" in cli(*flags, "--engine", "native", code=2).stderr
