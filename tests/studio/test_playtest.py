"""The tab Playtest."""

import json

import pytest

from cardrules.studio import playtesting

MARKET = """\
format: 1
title: Stall
players: 2
cards:
  hen: {copies: 2, has: {stars: 10}}
  goat: {copies: 6, has: {stars: 1}}
  pig: {copies: 6, has: {stars: 2}}
  cow: {copies: 6, has: {stars: 2}}
zones:
  stock: {visible: nobody, starts-with: deck}
  market: {visible: everyone}
  farm: {each: player, visible: everyone}
setup:
  deal: |
    shuffle stock
    move 3 from stock to market
moves:
  buy:
    choose: {card: market}
    do: |
      move card to player's farm
      add card's stars to player's score
      move 1 from stock to market
      end turn
endings:
  sold: {when: after buy, if: count(stock) is 9, winners: players with highest score}
"""


@pytest.mark.slow
def test_a_plain_run_names_a_card_that_is_too_strong(tmp_path, monkeypatch):
    monkeypatch.setattr(playtesting.secrets, "randbelow", lambda _: 1)
    (file := tmp_path / "stall.yaml").write_text(MARKET)
    lines = []
    asked = {"reference": str(file), "games": 200, "players": None, "thorough": False}
    playtesting.playtest(json.dumps(asked), lines.append)
    cards = json.loads(lines[-1])["cards"]
    assert max(cards, key=lambda card: float(cards[card]["text"])) == "hen" and cards["hen"]["standsOut"]
