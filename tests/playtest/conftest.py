import json

import pytest
from click.testing import CliRunner

from cardrules.cli import main

# Each seat in turn takes a card, and the highest wins: as even as a game can be, and very quick.
HIGH_CARD = """
format: 1
title: High Card
players: {min: 1, max: 4}
options:
  head-start: {default: 0, min: 0, max: 9}
attributes: {rank: 1..9}
cards:
  plain: {each: {rank: all}, id: "r{rank}", copies: 2, has: {points: rank}}
zones:
  stock: {visible: nobody, starts-with: deck}
  shown: {each: player, visible: everyone}
setup:
  deal: |
    shuffle stock
    add head-start to first(players)'s score
moves:
  take:
    do: |
      move 1 from stock to player's shown
      add top(player's shown)'s points to player's score
      end turn
endings:
  all-shown:
    when: after take
    if: count(players' shown) is count(players)
    winners: players with highest score
"""


@pytest.fixture
def high_card(write):
    return str(write(HIGH_CARD, "high-card.yaml"))


@pytest.fixture
def variant(write, high_card):
    """Writes a variant of High Card."""
    return lambda text, name="variant.yaml": str(write(f"format: 1\nextends: high-card.yaml\n{text}", name))


@pytest.fixture
def cli():
    def invoke(*arguments, code=0):
        result = CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return invoke


@pytest.fixture
def figures(cli):
    """The JSON of a seeded run in this process, unless the flags say otherwise. Python plays a small run sooner than
    it can be compiled, and then the cards are measured only if asked for."""

    def run(command, *arguments, code=0, is_small=True):
        here = ([] if "--cluster" in arguments else ["--jobs", 1]) + ["--engine", "python"] * is_small
        here += ["--bots", "hinted"] * ("--bots" not in arguments)
        if command == "simulate" and is_small and "--card-games" not in arguments:
            here += ["--card-games", 0]
        return json.loads(cli(command, "--seed", 1, *here, "--json", *arguments, code=code).stdout)

    return run
