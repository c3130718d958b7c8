import pytest

import cardrules
from cardrules.playtest.running.runner import Runner

UNTIL_EMPTY = "replace:\n  endings.all-shown.if: stock is empty\n"
HANDICAP = """variables:
  handicap: {start: 0}
setup:
  lead: add 4 - handicap to top(players)'s score
"""


def test_the_fair_setting_is_found_and_written_as_a_variant(figures, variant, tmp_path):
    out = tmp_path / "tuned" / "fair.yaml"
    out.parent.mkdir()
    flags = ["--vary", "variables.handicap=0..6", "--want", "fair-seats", "--games", 300, "--out", out]
    found = figures("tune", variant(HANDICAP), *flags, "--players", 2, "--set", "head-start=1")
    assert (found["best"], found["met"]) == ({"variables.handicap": 3}, True)
    games = {each["values"]["variables.handicap"]: each["games"] for each in found["tried"]}
    assert games[3] > games[0]
    assert found["figures"]["seed"] != found["seed"]
    again = figures(
        "simulate", out, "--seed", found["figures"]["seed"], "--games", found["figures"]["games"], "--card-games", 0
    )
    assert again["win_rate"] == found["figures"]["win_rate"]


def test_a_large_grid_is_searched_without_playing_all_of_it(figures, variant):
    varied = ["--vary", "cards.plain.copies=1..60", "players=1..4"]
    found = figures("tune", variant(UNTIL_EMPTY), *varied, "--want", "moves=330..335", "--games", 1)
    assert (found["best"]["cards.plain.copies"], found["met"], found["possible"]) == (37, True, 240)
    assert len(found["tried"]) < 70


def test_it_says_plainly_when_nothing_meets_the_goals(figures, cli, high_card, tmp_path):
    flags = [high_card, "--vary", "players=2..5", "--want", "turns=20..30", "--games", 20]
    found = figures("tune", *flags, "--report", tmp_path / "r.html", "--out", tmp_path / "closest.yaml")
    assert (found["best"], found["met"], len(found["refused"])) == ({"players": 4}, False, 1)
    for text in (cli("tune", *flags).stdout, *(tmp_path.joinpath(it).read_text() for it in ("r.html", "closest.yaml"))):
        assert "No setting meets the goals. The closest is players=4" in text


def test_the_noise_in_one_goal_does_not_hide_the_setting_that_meets_another(figures, variant):
    flags = ["--vary", "cards.plain.copies=1..12", "--want", "fair-seats", "moves=72", "--games", 40, "--players", 2]
    assert figures("tune", variant(UNTIL_EMPTY), *flags)["best"] == {"cards.plain.copies": 8}


def test_a_setting_whose_games_hit_a_fault_is_not_chosen(figures, variant):
    path = variant("triggers:\n  bad: {when: after take, do: add 1 / (player's score - 18) to player's score}\n")
    found = figures("tune", path, "--vary", "head-start=9,0", "--want", "turns=4", "--games", 200)
    assert (found["best"], found["met"], found["tried"][1]["met"]) == ({"head-start": 0}, True, False)


def test_the_variant_keeps_overlays_and_only_an_earlier_result_is_written_over(cli, tmp_path):
    out = tmp_path / "short.yaml"
    flags = ["--set", "target=0", "--vary", "must_play=false", "--want", "minutes=0..99", "--games", 2, "--out", out]
    for _ in range(2):
        cli("tune", "uno+stacking", *flags)
    rules = cardrules.load(out)
    assert (rules.overlays, rules.options["target"], rules.options["must_play"]) == (["stacking"], 0, False)
    assert "is a file of the game" in cli("tune", out, *flags, code=2).stderr


def test_a_stopped_search_confirms_nothing_and_writes_no_variant(figures, high_card, tmp_path, monkeypatch):
    def play(runner, series, title, *rest, play=Runner.play, **named):
        runner.interrupted = title.startswith("Confirming")
        return play(runner, series, title, *rest, **named)

    monkeypatch.setattr(Runner, "play", play)
    flags = ["--vary", "players", "--want", "turns=3", "--games", 5, "--out", tmp_path / "out.yaml"]
    found = figures("tune", high_card, *flags, code=130)
    assert (found["best"], found["met"], (tmp_path / "out.yaml").exists()) == ({"players": 3}, False, False)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--vary head-start --want fair-seat", "Did you mean 'fair-seats'?"),
        ("--vary head-start --want fun", "A goal is fair-seats"),
        ("--vary head-start --want turns=9..2", "rising range"),
        ("--vary headstart=1,2 --want fair-seats", "Did you mean 'head-start'?"),
        ("--vary head-start=20..22 --want fair-seats", "from 0 to 9"),
        ("--vary head-start=0..999999999 --want fair-seats", "At most 10,000 values"),
        ("--vary head-start --want fair-seats --out out.txt", "name it like out.yaml"),
        ("--vary head-start --want fair-seats --out mine.yaml", "is left as it is"),
    ],
)
def test_bad_usage_is_refused(flags, message, cli, high_card, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mine = write("kept", "mine.yaml")
    assert message in cli("tune", high_card, *flags.split(), code=2).stderr
    assert mine.read_text() == "kept"


def test_no_setting_is_named_on_a_figure_that_could_not_be_measured(figures, variant, tmp_path):
    unreached = variant("cards:\n  joker: {has: {points: 0}}\nsetup:\n  hide: move joker under stock\n")
    flags = ["--vary", "cards.joker.has.points=0,9", "--want", "fair-card=joker", "--games", 40]
    found = figures("tune", unreached, *flags, "--out", tmp_path / "out.yaml")
    assert (found["best"], found["met"], (tmp_path / "out.yaml").exists()) == (None, False, False)
    assert "could not be measured" in found["verdict"] and "closest" not in found["verdict"]


def test_seats_are_not_called_fair_where_each_has_cards_of_its_own(cli, variant):
    path = variant(
        "setup:\n  own: |\n    move r1 to first(players)'s shown\n    move r2 to last(players)'s shown\n" + UNTIL_EMPTY
    )
    flags = ["--vary", "head-start=0,1", "--want", "fair-seats", "--players", 2, "--games", 20, "--bots", "hinted"]
    assert "List them under 'decks'" in cli("tune", path, *flags, code=2).stderr
