import csv
import io
import json
import shlex
from collections import Counter

import pytest

import cardrules
from cardrules.playtest import measure
from cardrules.playtest.running import batch

ENDLESS = "replace:\n  moves.take.do: end turn\n"
FAULTY = """triggers:
  halve:
    when: after take
    do: add 1 / (top(player's shown)'s points - 9) to player's score
"""


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.mark.parametrize("game", ["uno,target=60", "yubibu"])
def test_figures_agree_with_playing_the_same_games_by_hand(game, figures, tmp_path):
    flags = ["--games", 9, "--players", 3, "--bots", "hinted,random", "--csv", tmp_path / "games.csv"]
    found = figures("simulate", game, *flags)
    rows = rows_of((tmp_path / "games.csv").read_text())
    rules = cardrules.load(found["game"], found["options"])
    wins, bot_wins, made, choices = Counter(), Counter(), Counter(), []
    for row in rows:
        bots = [row[f"bot_{seat}"] for seat in range(3)]
        game = rules.new_game(3, int(row["seed"]))
        again = game.copy()
        assert cardrules.run(game, bots) == int(row["moves"])
        assert game.scores == [int(row[f"score_{seat}"]) for seat in range(3)]
        for seat in game.winners:
            wins[seat] += 1 / len(game.winners)
            bot_wins[bots[seat]] += 1 / len(game.winners)
        for seat, move in game.history:
            made[f"moves.{move.rule}"] += 1
            choices.append(len(again.moves(seat)) + (seat not in again.must_move))
            again.play(seat, move)
    assert (found["games"], found["finished"], found["moves"]) == (9, 9, made.total())
    assert found["seconds"] > 0
    assert found["win_rate"] == pytest.approx([wins[seat] / 9 for seat in range(3)])
    assert {each["bot"]: each["win_rate"] * 9 for each in found["bots"]} == pytest.approx(
        {kind: bot_wins[kind] for kind in ("hinted", "random")}
    )
    assert {path: found["rules"][path]["count"] for path in made} == made
    assert found["choices"]["value"] == pytest.approx(sum(choices) / len(choices))
    assert found["forced_moves"] == pytest.approx(choices.count(1) / len(choices))
    assert [row["bot_0"] for row in rows] == ["hinted", "random", "random"] * 3


def test_a_shared_win_is_split_and_no_win_is_nobodys(figures, variant):
    shared = figures("simulate", variant("replace:\n  endings.all-shown.winners: players\n"), "--games", 30)
    assert (shared["win_rate"], shared["shared_wins"]["value"]) == ([0.25] * 4, 1)
    lost = figures("simulate", variant("replace:\n  endings.all-shown.winners: nobody\n"), "--games", 30)
    assert (lost["win_rate"], lost["no_winner"]["value"], lost["finished"]) == ([0] * 4, 1, 30)
    assert "uneven-seats" not in [finding["code"] for finding in lost["findings"]]


def test_changes_of_lead_are_counted(figures, variant):
    # After each time round the table the other player is ahead: seats 0, 1, 0, and at the end 1.
    seesaw = variant("""variables:
  made: {start: 0}
replace:
  moves.take.do: |
    add 1 to made
    add made to first(players)'s score if made mod 4 is 2
    add made to top(players)'s score if made mod 4 is 0
    end turn
  endings.all-shown.if: made is 8
""")
    found = figures("simulate", seesaw, "--players", 2, "--games", 3)
    assert (found["lead_changes"]["value"], found["halfway_leader_wins"]["value"]) == (3, 1)


def test_games_that_are_cut_off_are_counted(figures, cli, variant, tmp_path):
    found = figures("simulate", variant(ENDLESS), "--games", 5, "--max-moves", 40, "--report", tmp_path / "r.html")
    assert (found["games"], found["finished"], found["cut_off"], found["moves"]) == (5, 0, 5, 200)
    assert (found["findings"][0]["code"], found["length"]) == ("cut-off", None)
    assert "did not end within 40 moves" in (tmp_path / "r.html").read_text()
    assert "cardrules play" in cli("simulate", variant(ENDLESS), "--games", 2, "--max-moves", 40).stdout


def test_a_fault_is_reported_with_its_place_and_a_command_that_replays_it(figures, cli, variant):
    path = variant(FAULTY)
    found = figures("simulate", path, "--games", 40, "--bots", "random,hinted", "--set", "head-start=1", code=1)
    (error,) = found["errors"]
    assert (error["path"], error["line"], error["rule"]) == (path, 6, "triggers.halve")
    assert 0 < error["games"] == found["faults"] == 40 - found["finished"] < 40
    assert f"{path}:6:" in cli(*shlex.split(error["replay"])[1:], code=1).output


def test_a_fault_in_the_set_up_is_reported_too(cli, variant):
    path = variant("setup:\n  spin: |\n    while true: shuffle stock\n")
    result = cli("simulate", path, "--games", 1, "--bots", "hinted", code=1)
    assert "1 with a fault" in result.stdout
    assert "setup.spin" in result.stderr


def test_the_seed_decides_everything_and_is_told(cli, high_card, tmp_path):
    def games(*flags):
        return cli("simulate", high_card, "--games", 20, *flags, "--csv").stdout

    assert games("--seed", 1) == games("--seed", 1) != games("--seed", 2)
    csv_file = tmp_path / "games.csv"
    unseeded = json.loads(cli("simulate", high_card, "--games", 20, "--json", "--csv", csv_file).stdout)
    assert games("--seed", unseeded["seed"]) == csv_file.read_text()


def test_an_error_of_our_own_keeps_the_games_so_far(cli, high_card, monkeypatch):
    def fail_later(series, numbers, wants_rows):
        return measure.measure(series, numbers, wants_rows) if numbers.start < 2 else {}["oops"]

    monkeypatch.setattr(batch, "measure", fail_later)
    result = cli("simulate", high_card, "--games", 9, "--jobs", 1, code=1)
    assert "2 of 9 games" in result.stdout
    assert "KeyError: 'oops'" in result.stderr


def test_names_stay_text_in_the_terminal_and_the_csv(cli, variant, tmp_path, monkeypatch):
    variant('title: "[bold]Big[/] \\e[2J"\n', "=sum(1).yaml")
    monkeypatch.chdir(tmp_path)
    shown = cli("simulate", "=sum(1).yaml", "--games", 2, "--csv", "games.csv").stdout
    assert "[bold]Big[/] \ufffd[2J" in shown
    assert rows_of((tmp_path / "games.csv").read_text())[0]["variant"] == "'=sum(1).yaml"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--games 0", "--games"),
        ("--players 9", "for 1 to 4 players"),
        ("--bots randon", "Did you mean 'random'?"),
        ("--players 2 --bots random,random,hinted", "3 bots were named"),
        ("--set headstart=1", "Did you mean 'head-start'?"),
        ("--report nowhere/report.html", "Cannot write"),
        ("--csv .", "Cannot write"),
        ("--report high-card.yaml", "cannot be called"),
        ("--report same --csv same", "a file of its own"),
        ("--json --csv", "cannot both be printed"),
        ("--jobs 2 --cluster tcp://127.0.0.1:1", "does not go with"),
    ],
)
def test_bad_usage_is_refused_and_spoils_no_file(flags, message, cli, high_card, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.csv").write_text("variant,game,seed,outcome,kept")
    assert message in cli("simulate", high_card, "--csv", "old.csv", *flags.split(), code=2).stderr
    assert (tmp_path / "old.csv").read_text() == "variant,game,seed,outcome,kept"


@pytest.mark.parametrize(("flag", "name"), [("--csv", "cards.csv"), ("--report", "index.html")])
def test_somebody_elses_file_is_never_written_over(flag, name, cli, high_card, write):
    theirs = write("name,copies\nHen,4\n", name)
    assert "is left as it is" in cli("simulate", high_card, "--games", 2, flag, theirs, code=2).stderr
    assert theirs.read_text() == "name,copies\nHen,4\n"
