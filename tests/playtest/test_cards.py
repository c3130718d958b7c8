from pathlib import Path

import pytest

PLANTED = Path(__file__).parents[2] / "benchmarks" / "planted-card.yaml"

# Of four cards, two are dealt. The ace wins, and without it the first player does.
DUEL = """
format: 1
players: 2
options: {peeking: false}
cards:
  plain: {each: {rank: [ace, two, three, four]}}
zones:
  stock: {visible: nobody, starts-with: deck}
  pile: {visible: everyone}
  hand: {each: player, visible: owner}
setup:
  deal: |
    shuffle stock
    show stock to everyone if peeking
    deal 1 from stock to each hand
moves:
  play:
    choose: {card: player's hand}
    do: |
      move card to pile
      end turn
endings:
  shown:
    when: after play
    if: count(pile) is 2
    winners: if top(pile) is ace then top(players) else first(players)
"""


def card_findings(found):
    return [(each["code"], each["card"]) for each in found["findings"] if "card" in each]


def covers(change, value):
    low, high = change["interval"]
    return low - (high - low) / 4 < value < high + (high - low) / 4 < value + 0.25  # three standard errors


def test_the_change_is_what_holding_the_card_adds(figures, write):
    """The ace is worth all to the second player and a third to the first, whose luck weighs an eighth more:
    3/16 against 3/4 of 2/9."""
    cards = figures("simulate", write(DUEL), "--games", 900)["cards"]
    assert covers(cards["ace"]["win_change"], (1.125 * 1 / 3 + 1) / 2.125)
    assert (cards["ace"]["measured_by"], cards["ace"]["drawn"]) == ("dealt", cards["ace"]["played"])
    assert sum(card["drawn"] for card in cards.values()) == pytest.approx(2)


def test_a_card_that_was_seen_before_it_was_drawn_is_no_luck(figures, write):
    cards = figures("simulate", write(DUEL), "--set", "peeking=true", "--games", 200)["cards"]
    assert [card["win_change"] for card in cards.values()] == [None] * 4


@pytest.mark.parametrize(("bought", "how"), [(False, "dealt"), (True, "picked")])
def test_a_planted_card_is_named_and_what_winners_merely_hold_is_not(bought, how, figures, tmp_path):
    flags = [PLANTED, "--set", f"bought={bought}", "--players", 2]
    flags += ["--games", 300, "--card-games", 1500, "--stubborn-games", 0]
    report = ["--skill-games", 0, "--report", tmp_path / "r.html"]
    found = figures("simulate", *flags, "--set", "bonus=90", *report, is_small=False)
    assert (card_findings(found), found["cards"]["c7"]["measured_by"]) == ([("strong-card", "c7")], how)
    assert found["cards"]["d6"]["win_change"] is None
    assert "Is a card too strong?" in (tmp_path / "r.html").read_text()
    assert card_findings(figures("simulate", *flags, is_small=False)) == []


def test_a_card_that_bots_never_want_is_tried_against_leaving_it(figures, variant):
    path = variant("""zones:
  offer: {visible: everyone}
setup:
  offer: move first(stock with 9) to offer
moves:
  buy:
    require: offer is not empty
    do: |
      move offer to player's shown
      add 50 to player's score
      end turn
replace:
  endings.all-shown.when: after any move
  setup.deal: move first(stock with 1) under stock
hints:
  seldom: {move: buy, chance: 2}
""")
    found = figures("simulate", path, "--games", 300, "--stubborn-games", 0)
    assert (card_findings(found), found["cards"]["r9"]["measured_by"]) == ([("strong-card", "r9")], "taken")


def test_a_card_that_is_spent_as_it_is_bought_is_measured(figures, write):
    path = write("""format: 1
players: 2
cards:
  ware: {each: {number: 1..8}, id: "c{number}"}
zones:
  stock: {visible: nobody, starts-with: deck}
  market: {visible: everyone}
  spent: {visible: everyone}
setup:
  lay-out: |
    shuffle stock
    move 3 from stock to market
moves:
  buy:
    choose: {card: market}
    do: |
      add 1 to player's score if card is c7
      move card to spent
      move 1 from stock to market
      end turn
endings:
  sold-out: {when: after buy, if: count(spent) is 4, winners: players with highest score}
""")
    found = figures("simulate", path, "--games", 200)
    assert (card_findings(found)[0], found["cards"]["c7"]["measured_by"]) == (("strong-card", "c7"), "picked")


def test_clearing_the_table_after_a_purchase_does_not_hide_it(figures):
    found = figures("simulate", "market-day", "--games", 30, "--card-games", 200, "--stubborn-games", 0, is_small=False)
    assert found["cards"]["hen"]["measured_by"] == "picked"
    plays = found["rules"]["moves.play"]["count"] + found["rules"]["moves.eat"]["count"]
    assert sum(card["played"] for card in found["cards"].values()) == pytest.approx(plays / 30)


def test_tune_aims_at_one_card(figures, cli):
    flags = ["--vary", "bonus=90,0", "--players", 2, "--games", 300]
    assert figures("tune", PLANTED, *flags, "--want", "fair-card=c7", is_small=False)["best"] == {"bonus": 0}
    assert "There is no card called 'c77'" in cli("tune", PLANTED, *flags, "--want", "fair-card=c77", code=2).output


def test_tune_evens_the_cards(figures):
    flags = ["--vary", "bonus=90,0", "--want", "even-cards", "--players", 2, "--games", 300]
    found = figures("tune", PLANTED, *flags, is_small=False)
    assert found["best"] == {"bonus": 0}
    assert found["tried"][1]["goals"][0]["found"].startswith("'c7' +")
