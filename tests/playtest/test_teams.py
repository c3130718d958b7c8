import pytest

# Partners sit opposite and share their points. The game is long enough for a lead.
PARTNERS = """replace:
  moves.take.do: |
    move 1 from stock to player's shown
    add top(player's shown)'s points to player's score
    add top(player's shown)'s points to next(next(player))'s score
    end turn
  endings.all-shown.if: count(stock) is 2
"""
TOGETHER = """replace:
  endings.all-shown.winners: every p in players where sum(players' score) >= 20
"""


def texts(found):
    return {finding["code"]: finding["text"] for finding in found["findings"]}


@pytest.mark.parametrize("declared", ["", "teams: 2\n"])
def test_partners_lead_and_win_as_a_team(declared, figures, cli, variant):
    path = variant(declared + PARTNERS + "setup:\n  edge: add 9 to next(next(first(players)))'s score\n")
    flags = [path, "--set", "head-start=9", "--games", 150]
    found = figures("simulate", *flags)
    assert [team["seats"] for team in found["teams"]] == [[0, 2], [1, 3]]
    assert found["teams"][0]["win_rate"] == pytest.approx(found["win_rate"][0] + found["win_rate"][2])
    assert found["lead_changes"]["value"] > 0 and found["halfway_leader_wins"]["value"] > 0.6
    assert texts(found)["uneven-seats"].startswith("The first team wins")
    assert not {"no-lead", "shared-wins"} & texts(found).keys()
    assert "1st and 3rd seats" in cli("simulate", *flags).stdout


def test_an_odd_bot_is_credited_with_its_teams_wins(figures, variant):
    grab = "moves:\n  grab:\n    do: |\n      add 99 to player's score\n      add 99 to next(next(player))'s score\n"
    path = variant(f"teams: 2\n{PARTNERS}{grab}      make player take\nhints:\n  meek: {{move: take, worth: 1}}\n")
    found = figures("simulate", path, "--games", 20, "--stubborn-games", 20)
    assert "wins 100 % of games against the default bots, where an even share is 50 %" in texts(found)["stubborn-wins"]


@pytest.mark.parametrize("declared", ["", "teams: 1\n"])
def test_a_cooperative_game_gets_its_success_and_scores(declared, figures, cli, variant, tmp_path):
    flags = [variant(declared + TOGETHER), "--games", 100, "--seed", 1]
    found = figures("simulate", *flags, "--report", tmp_path / "r.html")
    assert 0.3 < found["success"]["value"] == pytest.approx(sum(found["win_rate"])) and found["no_winner"]["value"] > 0
    assert found["score_quartiles"][0] < found["score"]["value"] < found["score_quartiles"][-1] == 9
    [aimless] = found["skill"]  # there is no choice to make, and the deals are the same
    assert (aimless["bot"], aimless["win_rate"]) == ("random", pytest.approx(found["success"]["value"]))
    assert not {"no-lead", "no-winner", "shared-wins"} & texts(found).keys()
    for text in (cli("simulate", *flags).stdout, (tmp_path / "r.html").read_text()):
        assert "games won" in text.lower() and "seat" not in text.replace("good seat", "")


def test_patience_may_score_below_nothing(figures, variant):
    path = variant("setup:\n  stake: set first(players)'s score to 0 - 20\n")
    found = figures("simulate", path, "--players", 1, "--games", 100)
    low, high = found["score"]["interval"]
    assert (low < -15 < high, found["score_quartiles"][0], found["success"]["value"]) == (True, -19, 1)


def test_minutes_follow_the_stated_assumption(figures):
    """Twenty flips that are forced, a race after each, and one deal."""
    found = figures("simulate", "yubibu-party", "--games", 3, "--stubborn-games", 0)
    pace = found["minutes_assume"]
    assert found["minutes"]["value"] * 60 == pytest.approx(40 * pace["forced_move"] + pace["deal"])
