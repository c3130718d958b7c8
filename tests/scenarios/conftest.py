import textwrap

import pytest
from click.testing import CliRunner

from cardrules.cli import main

# Small enough to load in a moment, with one rule of every kind that a scenario can reach.
TINY = """
format: 1
players: {min: 2, max: 4, usual: 2}
options: {goal: {default: 1, min: 0}}
require: {modest: goal < 5}
cards: {plain: {each: {colour: [red, blue], rank: 1..3}, has: {points: rank}}}
zones:
  stock: {visible: nobody, starts-with: deck}
  pile: {visible: top}
  hand: {each: player, visible: owner}
variables:
  plan: {start: 0, each: player, visible: owner}
  resting: {start: false, each: player}
steps: {take(player): move 1 from stock to player's hand}
setup: {deal: deal 1 from stock to each hand}
turns: {skip: {rests: player's resting}}
moves:
  play:
    choose: {card: player's hand}
    require: {rising: card's points >= top(pile)'s points}
    out-of-turn: {butting-in: top(pile) is blue or top(pile) is red-2}
    do: |
      move card to pile
      end turn
  draw:
    do: |
      take(player)
      end turn
  boast:
    do: say "{player} points at {top(pile)}."
  crash: {do: set player's plan to 1 / player's plan}
triggers: {out: {when: after play, if: player's hand is empty, do: end round won by player}}
scoring: {point: add 1 to winner's score}
endings: {goal-met: {if: winner's score >= goal, winners: winner}}
"""
POSITION = "cards: {Ana's hand: [red-1, red-3], Ben's hand: [blue-3], pile: [blue-1, red-2]}"


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs `cardrules test` in a folder that holds tiny.yaml."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tiny.yaml").write_text(TINY.lstrip())
    return lambda *arguments: CliRunner().invoke(main, ["test", *arguments], catch_exceptions=False)


@pytest.fixture
def run_scenario(cli, write):
    """Runs one scenario of tiny.yaml, whose first key is on line 5."""

    def run(body, *arguments):
        body = textwrap.indent(textwrap.dedent(body).strip(), "    ")
        write(f"format: 1\nscenarios-for: tiny\nscenarios:\n  one:\n{body}\n", "tiny.scenarios.yaml")
        return cli("tiny", *arguments)

    return run


@pytest.fixture
def run_steps(run_scenario):
    """Runs steps from POSITION; the first is on line 7."""

    def run(*steps, flags=()):
        return run_scenario("\n".join([POSITION, "steps:", *(f"  - {step}" for step in steps)]), *flags)

    return run
