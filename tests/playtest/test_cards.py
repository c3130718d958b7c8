from pathlib import Path

import pytest

from cardrules.playtest.cards import Card
from cardrules.playtest.findings import _uneven_cards
from cardrules.playtest.statistics import Change, Share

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


OWN_DECKS = """
format: 1
players: 2
cards:
  pebble: {copies: 7, has: {weight: 1}}
  meteor: {has: {weight: 50}}
  stone: {copies: 8, has: {weight: 2}}
zones:
  box: {visible: nobody, starts-with: deck}
  bag: {each: player, visible: nobody}
  pan: {each: player, visible: everyone}
setup:
  deal: |
    move box with stone to last(players)'s bag
    move box to first(players)'s bag
    for each p in players: shuffle p's bag
moves:
  weigh:
    do: |
      move 1 from player's bag to player's pan
      add top(player's pan)'s weight to player's score
      end turn
endings:
  full: {when: after weigh, if: count(players' pan) is 8, winners: players with highest score}
"""

# Only card 3 scores, and the bots always take card 1.
DRAFT = """
format: 1
players: 3
cards:
  dish: {each: {number: 1..12}, id: "c{number}"}
zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  plate: {each: player, visible: everyone}
setup:
  deal: |
    shuffle stock
    deal 4 from stock to each hand
moves:
  keep:
    choose: {card: player's hand}
    do: |
      move card to player's plate
      add 1 to player's score if card is c3
      rotate each hand if player is last(players)
      end turn
endings:
  full: {when: after keep, if: count(players' plate) is 9, winners: players with highest score}
hints:
  favourite: {move: keep, if: card is c1, worth: 1}
"""

# No card does anything. The first player always wins, and draws the top card only if it is red.
FAVOURED = """
format: 1
players: 2
cards:
  plain: {each: {colour: [red, green, blue]}, copies: 4}
zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
setup:
  deal: |
    shuffle stock
    deal 1 from stock to each hand
    move 1 from stock to first(players)'s hand if top(stock) is red
moves:
  stop: {do: end game won by first(players)}
"""


def card_findings(found):
    return [(each["code"], each["card"]) for each in found["findings"] if "card" in each]


def covers(change, value):
    low, high = change["interval"]
    return low - (high - low) / 4 < value < high + (high - low) / 4 < value + 0.25  # three standard errors


def test_a_card_that_harms_its_holder_is_not_called_strong():
    changes = {"giant": 0.49, "fair": -0.01, **dict.fromkeys("abcde", -0.04)}
    cards = [Card(name, name, 1, 1, Share(0, 0), Change(it, 0.002), "dealt", 1, False) for name, it in changes.items()]
    assert [finding.card for finding in _uneven_cards(cards, "the")] == ["giant"]


def test_the_change_is_what_holding_the_card_adds(figures, write):
    """Without the ace, the first player wins two games in three and the second none."""
    cards = figures("simulate", write(DUEL), "--games", 30, "--card-games", 2000, is_small=False)["cards"]
    assert covers(cards["ace"]["win_change"], (1 / 3 + 1) / 2)
    assert (cards["ace"]["measured_by"], cards["ace"]["drawn"]) == ("dealt", cards["ace"]["played"])
    assert sum(card["drawn"] for card in cards.values()) == pytest.approx(2)


def test_a_card_that_comes_by_no_chance_is_swapped_in_paired_games(figures, write):
    flags = ["--set", "peeking=true", "--games", 30, "--card-games", 900]
    ace = figures("simulate", write(DUEL), *flags, is_small=False)["cards"]["ace"]
    assert ace["measured_by"] == "swapped" and ace["win_change"]["value"] == 1


def test_a_card_in_a_players_own_deck_is_measured(figures, write):
    found = figures("simulate", write(OWN_DECKS), "--games", 30, "--card-games", 600, is_small=False)
    assert (card_findings(found)[0], found["cards"]["meteor"]["measured_by"]) == (("strong-card", "meteor"), "drawn")
    low, high = found["cards"]["meteor"]["win_change"]["interval"]
    assert 0.8 < low < high == 1
    assert "fixed-decks" in [finding["code"] for finding in found["findings"]]


def test_a_drafted_card_is_measured_beside_how_often_it_is_chosen(figures, write):
    found = figures("simulate", write(DRAFT), "--games", 30, "--card-games", 1500, is_small=False)
    assert (card_findings(found)[0], found["cards"]["c3"]["measured_by"]) == (("strong-card", "c3"), "picked")
    assert (found["cards"]["c1"]["chosen"], found["cards"]["c2"]["chosen"] < 0.7) == (1, True)


def test_a_draw_that_depends_on_the_hidden_card_gives_it_no_credit(figures, write):
    found = figures("simulate", write(FAVOURED), "--games", 30, "--card-games", 3000, is_small=False)
    assert card_findings(found) == [] and covers(found["cards"]["red"]["win_change"], 0)


@pytest.mark.parametrize(("bought", "how"), [(False, "dealt"), (True, "picked")])
def test_a_planted_card_is_named_and_what_winners_merely_hold_is_not(bought, how, figures, tmp_path):
    flags = [PLANTED, "--set", f"bought={bought}", "--players", 2]
    flags += ["--games", 300, "--card-games", 1500, "--stubborn-games", 0]
    report = ["--skill-games", 0, "--report", tmp_path / "r.html"]
    found = figures("simulate", *flags, "--set", "bonus=90", *report, is_small=False)
    assert (card_findings(found), found["cards"]["c7"]["measured_by"]) == ([("strong-card", "c7")], how)
    assert found["cards"]["d6"]["measured_by"] == "turned"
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
  setup.deal: move stock with 9 under stock
hints:
  seldom: {move: buy, chance: 2}
""")
    found = figures("simulate", path, "--games", 300, "--stubborn-games", 0, "--card-games", 600)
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
    found = figures("simulate", path, "--games", 30, "--card-games", 400)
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
