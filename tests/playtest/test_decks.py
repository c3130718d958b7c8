import csv
import json

import pytest
from click.testing import CliRunner

from cardrules.cli import main
from cardrules.playtest.series import lineups_of

# Each turns up the top of a shuffled deck. Oak's cards are higher, and the second seat has a start that hides it.
DECKS = """
format: 1
players: 2
options:
  start: {default: 2, min: 0}
cards:
  low: {each: {n: 1..6}, id: "low-{n}", has: {points: n}}
  high: {each: {n: 1..6}, id: "high-{n}", has: {points: n + lift}}
decks:
  oak: {high: 1}
  elm: {low: 1}
  ash: {low: 1}
zones:
  pile: {each: player, visible: nobody, starts-with: player's deck}
  shown: {each: player, visible: everyone}
setup:
  deal: |
    for each p in players: shuffle p's pile
    add start to last(players)'s score
moves:
  turn-up:
    do: |
      move 1 from player's pile to player's shown
      add top(player's shown)'s points to player's score
      end turn
endings:
  both: {when: after turn-up, if: count(players' shown) is 2, winners: players with highest score}
""".replace("options:", "options:\n  lift: {default: 2, min: 0}")

TWO_FACED = """
format: 1
players: 2
cards:
  day: {each: {n: 1..4}, id: "day-{n}", has: {points: 1}}
  night: {each: {n: 1..4}, id: "night-{n}", has: {points: if n is 4 then 9 else 1}}
faces: {day-1: night-4, day-2: night-3, day-3: night-2, day-4: night-1}
zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: everyone}
setup:
  deal: |
    shuffle stock
    deal 1 from stock to each hand
moves:
  dusk:
    do: |
      flip players' hand
      for each p in players: add top(p's hand)'s points to p's score
      end game won by players with highest score
"""


@pytest.mark.parametrize(("decks", "players"), [(2, 2), (2, 3), (4, 2), (3, 4), (5, 3)])
def test_each_deck_follows_each_other_in_every_seat(decks, players):
    names = "abcde"[:decks]
    lineups = lineups_of(names, players)
    for seat in range(players - 1):
        assert sorted(each[seat : seat + 2] for each in lineups) == [(a, b) for a in names for b in names if a != b]


def test_a_strong_seat_does_not_hide_a_strong_deck(figures, write, tmp_path):
    flags = ["--games", 600, "--decks", "oak,elm", "--csv", tmp_path / "games.csv"]
    found = figures("simulate", write(DECKS), *flags)
    oak, elm = found["decks"]
    assert (oak["deck"], oak["win_rate"] + elm["win_rate"]) == ("oak", pytest.approx(1))
    assert [seat["win_rate"] for seat in oak["by_seat"]] == pytest.approx([1 / 2, 34 / 36], abs=0.08)
    assert oak["by_rival"] == [{"rival": "elm", "win_rate": oak["win_rate"], "win_interval": oak["win_interval"]}]
    assert {"uneven-decks", "uneven-seats"} <= {finding["code"] for finding in found["findings"]}
    rows = [*csv.DictReader((tmp_path / "games.csv").read_text().splitlines())]
    assert [(row["game"], row["deck_0"]) for row in rows[:3]] == [("0", "oak"), ("1", "elm"), ("2", "oak")]


def test_all_decks_meet_unless_some_are_named(figures, cli, write, tmp_path):
    path = write(DECKS)
    found = figures("simulate", path, "--games", 60, "--card-games", 60, "--report", tmp_path / "r.html")
    assert [[each["rival"] for each in deck["by_rival"]] for deck in found["decks"]][1] == ["oak", "ash"]
    assert "Are the decks even?" in (tmp_path / "r.html").read_text()
    assert "Did you mean 'oak'?" in cli("simulate", path, "--decks", "oka,elm", code=2).stderr


def test_tune_finds_fair_decks(figures, cli, write, high_card):
    flags = ["--want", "fair-decks", "--games", 300]
    found = figures("tune", write(DECKS), "--decks", "oak,elm", "--vary", "lift=0,3", *flags)
    assert (found["best"], found["met"]) == ({"lift": 0}, True)
    assert "needs two decks" in cli("tune", high_card, "--vary", "head-start=0", *flags, code=2).stderr


def test_a_card_with_two_faces_is_one_card(figures, write):
    found = figures("simulate", write(TWO_FACED), "--games", 30, "--card-games", 200)
    assert [*found["cards"]] == ["day-1", "day-2", "day-3", "day-4"]
    assert [it["text"][:36] for it in found["findings"] if "card" in it] == ["The card 'day-1 / night-4' is strong"]


def test_what_a_part_offers_and_the_game_never_asks_for_is_no_rule_of_the_report():
    arguments = ["simulate", "duel", "--games", "4", "--seed", "1", "--bots", "random", "--jobs", "1", "--json"]
    rules = json.loads(CliRunner().invoke(main, arguments).stdout)["rules"]
    assert "moves.respond" in rules
    assert "moves.challenge" not in rules
