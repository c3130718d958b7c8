import json

import pytest

import cardrules
from cardrules.bots.learning import Learned
from cardrules.playtest.comparison import compare
from cardrules.playtest.figures import Figures
from cardrules.playtest.findings import findings
from cardrules.playtest.reporting import captions
from cardrules.playtest.running.runner import Runner
from cardrules.playtest.series import Series, quickest_engine
from cardrules.playtest.study import begin_study, try_stubborn_bots
from cardrules.playtest.variants import read_variant

# Grabbing is like taking, but worth {} more.
GRAB = """moves:
  grab:
    do: |
      move 1 from stock to player's shown
      add top(player's shown)'s points + {} to player's score
      end turn
replace:
  endings.all-shown.when: after any move
"""


def texts(found):
    return {code: " ".join(f["text"] for f in found["findings"] if f["code"] == code) for code in codes(found)}


def codes(found):
    return {finding["code"] for finding in found["findings"]}


def study_of(rules, seed, games):
    series = Series(rules, ("hinted",) * 4, seed, games, 100, quickest_engine([]))
    return begin_study(Runner(), read_variant("game", [], {}, 4), series)


def test_an_even_game_seldom_gets_a_finding(variant):
    rules, alarms = cardrules.load(variant(GRAB.format(0))), 0
    for seed in range(60):
        study = study_of(rules, seed, 40)
        try_stubborn_bots(Runner(), study, 20)
        assert [trial.bot for trial in study.stubborn] == ["always-take", "always-grab"]
        alarms += any(finding.code in ("uneven-seats", "stubborn-wins") for finding in findings(study))
    assert alarms <= 3


def test_two_runs_of_one_variant_seldom_differ(variant):
    rules = cardrules.load(variant(GRAB.format(0)))
    pairs = ([study_of(rules, 2 * pair + side, 40) for side in (0, 1)] for pair in range(60))
    assert sum(any(measure.differs for measure in compare(pair)) for pair in pairs) <= 3


def test_an_uneven_seat_is_found(figures, high_card):
    found = figures("simulate", high_card, "--set", "head-start=9", "--games", 40)
    assert texts(found)["uneven-seats"].startswith("The first player wins 100 % of games")
    assert {"no-choices", "no-lead"} <= codes(found)


def test_rotation_keeps_a_good_seat_from_passing_for_a_good_bot(figures, high_card):
    found = figures("simulate", high_card, "--set", "head-start=9", "--games", 80, "--bots", "random,hinted")
    assert [each["win_rate"] for each in found["bots"]] == [0.25, 0.75]
    assert "stronger-bot" not in codes(found)


def test_rotation_keeps_a_good_bot_from_passing_for_a_good_seat(figures, variant):
    found = figures("simulate", variant(GRAB.format(9)), "--games", 80, "--bots", "always-grab,always-take")
    assert found["win_rate"] == [0.25] * 4
    assert "'always-grab' wins 100 %" in texts(found)["stronger-bot"]


def test_a_stubborn_way_to_win_is_found_unless_skipped(figures, variant):
    path = variant(GRAB.format(9))
    assert "makes the move 'grab' whenever" in texts(figures("simulate", path, "--games", 200))["stubborn-wins"]
    assert figures("simulate", path, "--games", 20, "--stubborn-games", 0)["stubborn"] == []


def test_rules_that_seldom_or_never_happen_are_found(figures, variant):
    path = variant("""triggers:
  double-nine: {when: after take, if: count(players' shown with 9) is 2, do: shuffle stock}
  impossible: {when: after take, if: stock is empty, do: shuffle stock}
""")
    found = texts(figures("simulate", path, "--games", 200))
    assert "'double-nine' happens in only" in found["rare-rule"]
    assert "'impossible' never happened in 200 games" in found["unused-rule"]


def test_a_lead_that_never_changes_is_found(figures, variant):
    path = variant(
        "replace:\n  endings.all-shown.if: stock is empty\n  setup.deal: add 500 to first(players)'s score\n"
    )
    assert "never passed in 100 % of games" in texts(figures("simulate", path, "--games", 30))["frozen-lead"]


def test_a_lead_that_only_comes_late_is_not_called_frozen(figures, variant):
    path = variant("""replace:
  endings.all-shown.if: stock is empty
  moves.take.do: |
    move 1 from stock to player's shown
    add 1 to first(players)'s score if count(stock) < 4
    end turn
""")
    found = figures("simulate", path, "--games", 30)
    assert found["lead_changes"]["value"] == 0
    assert not {"frozen-lead", "decided-early", "no-lead"} & codes(found)


def test_yubibu_is_shown_to_be_lopsided_and_the_party_is_not(figures):
    found = figures("compare", "yubibu", "yubibu-party", "--games", 240, "--stubborn-games", 24, is_small=False)
    plain, party = found["variants"]
    assert texts(plain)["uneven-seats"].startswith("The first player wins")
    assert "'match-slap' happens in only" in texts(plain)["rare-rule"]
    assert "'slap' whenever they can" in texts(plain)["stubborn-wins"]
    assert "race-hurts" in codes(plain)
    assert not {"uneven-seats", "stubborn-wins", "race-hurts"} & codes(party)
    differing = {each["measure"] for each in found["measures"] if each["more_than_noise"][1]}
    assert {"win_rate.0", "rules.triggers.match-slap.games"} <= differing


@pytest.mark.parametrize("games", [1, 2, 3])
def test_a_handful_of_games_proves_nothing(games, figures):
    assert figures("simulate", "yubibu", "--games", games)["findings"] == []


# The first player wins at once, or the second after a long time, as a card falls.
SLOW_SECOND = """options: {delay: {default: 0, min: 0}}
variables: {made: {start: 0}}
replace:
  moves.take.do: |
    add 1 to made
    end game won by first(players) if made is 4 and top(stock)'s points <= 4
    end game won by last(players) if made is 4 + delay and top(stock)'s points > 4
    end turn
"""


def test_games_that_were_cut_off_leave_no_figure_that_they_could_have_decided(figures, cli, variant):
    flags = [variant(SLOW_SECOND), "--players", 2, "--games", 60, "--max-moves", 30]
    found = figures("compare", *flags, "--sweep", "delay=9,99")
    slow = found["variants"][1]
    assert (slow["win_rate"], slow["length"], slow["win_interval"][0][1]) == ([None, None], None, 1)
    assert slow["win_interval"][0][0] < 4 / 9 and "uneven-seats" not in codes(slow)
    differing = {each["measure"] for each in found["measures"] if each["more_than_noise"][1]}
    assert "cut_off" in differing and not {"length", "turns", "minutes", "win_rate.0"} & differing
    assert "100.0 %" not in cli("simulate", *flags, "--set", "delay=99", "--bots", "hinted").stdout.split("Wins by")[1]


# The first player wins by taking the highest of nine cards, and otherwise loses.
SHARP = """replace:
  setup.deal: move stock to first(players)'s shown
  moves.take:
    choose: {card: player's shown}
    do: end game won by (if card is r9 then first(players) else last(players))
hints:
  best: {move: take, worth: card's points}
"""


def test_a_figure_that_changes_with_skill_is_not_given_as_a_finding(figures, variant):
    flags = ["--players", 2, "--games", 200, "--stubborn-games", 0]
    found = figures("simulate", variant(SHARP), *flags)
    assert "How uneven the seats are depends" in texts(found)["depends-on-bots"] and "uneven-seats" in codes(found)
    harder = SHARP.replace(
        "card is r9", "card's points is highest(player's shown's points) and top(stock)'s points > 2"
    ).replace(
        "move stock to first(players)'s shown", "|\n    move 9 from stock to first(players)'s shown\n    shuffle stock"
    )
    found = figures("simulate", variant(harder), *flags, "--games", 400)
    assert "Whether the seats are even depends" in texts(found)["depends-on-bots"] and "uneven-seats" not in codes(
        found
    )


def test_bots_that_choose_blindly_are_owned_up_to(figures, variant, high_card):
    assert "choose at random" in texts(figures("simulate", variant(GRAB.format(0)), "--games", 20))["unsure-bots"]
    assert "unsure-bots" not in codes(figures("simulate", high_card, "--games", 20))


def test_the_usual_bots_teach_themselves_and_the_report_says_how_well(cli, variant, monkeypatch):
    path = variant(GRAB.format(9))
    flags = ["simulate", path, "--games", 200, "--seed", 1, "--jobs", 1, "--stubborn-games", 0, "--card-games", 0]
    monkeypatch.setenv("CARDRULES_EFFORT", "3")
    found = json.loads(cli(*flags, "--json").stdout)
    assert (found["bots"][0]["bot"], found["weaker"]["bot"]) == ("learned", "learned-careless")
    assert found["rules"]["moves.grab"]["count"] > 3 * found["rules"]["moves.take"]["count"]
    assert "The bots taught themselves in" in cli(*flags).stdout


@pytest.mark.parametrize("command", [["compare", "--sweep"], ["tune", "--want", "fair-seats", "--vary"]])
def test_comparing_and_tuning_say_how_good_the_players_are(command, cli, variant):
    flags = [*command[1:], "head-start=0,9", "--games", 20, "--seed", 1, "--jobs", 1]
    assert "The bots taught themselves in" in cli(command[0], variant(GRAB.format(9)), *flags).stdout


def test_an_even_share_against_random_play_leaves_out_the_games_that_nobody_wins(variant):
    rules = cardrules.load(variant(GRAB.format(0) + "  endings.all-shown.winners: nobody\n"))
    learned = Learned({}, (), players=4, effort=1, games=1, against_random=0.0, even_share=0.25)
    played = Figures(Runner().play(Series(rules, ("learned",) * 4, 1, 5, 100, learned=learned)))
    assert captions.skill(played).endswith("where an even share is 0 %.")


@pytest.mark.parametrize(("against_random", "is_said"), [(0.24, True), (0.4, False)])
def test_bots_that_do_no_better_than_random_play_are_owned_up_to(against_random, is_said, variant):
    learned = Learned({}, (), players=4, effort=1, games=1, is_settled=True, against_random=against_random)
    series = Series(cardrules.load(variant(GRAB.format(0))), ("learned",) * 4, 1, 20, 100, learned=learned)
    study = begin_study(Runner(), read_variant("game", [], {}, 4), series)
    assert any("no better than random" in finding.text for finding in findings(study)) == is_said


@pytest.mark.parametrize(("is_settled", "code"), [(True, "uneven-seats"), (False, "unsure-bots")])
def test_bots_that_were_still_learning_do_not_judge_the_seats(is_settled, code, variant):
    rules = cardrules.load(variant(GRAB.format(0)), {"head-start": 9})
    learned = Learned({}, (), players=4, effort=1, games=1, is_settled=is_settled)
    series = Series(rules, ("learned",) * 4, 1, 40, 100, learned=learned)
    study = begin_study(Runner(), read_variant("game", [], {}, 4), series)
    assert {"uneven-seats", "unsure-bots"} & {finding.code for finding in findings(study)} == {code}
