import pytest

import cardrules

GAME = """\
format: 1
players: 2
include: {list}
zones:
  row: {{visible: everyone, starts-with: deck}}
  gone: {{visible: everyone}}
moves:
  play:
    choose: {{card: row}}
    do: |
      move card to gone
      end round if row is empty
      end turn
endings:
  most: {{winners: players with highest score}}
"""


@pytest.fixture
def game_with(tmp_path):
    """Writes a card list and a game in which its cards are played in turn, and gives the game's path."""

    def write_both(rows, more="", name="cards.csv"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(rows if isinstance(rows, bytes) else rows.encode())
        (tmp_path / "game.yaml").write_text(GAME.format(list=name) + more, encoding="utf-8")
        return tmp_path / "game.yaml"

    return write_both


@pytest.fixture
def listed(game_with):
    return lambda *list_and_more, **how: cardrules.load(game_with(*list_and_more, **how))
