"""Saves of each released format must replay for good. Add to `golden/`; never make its files again."""

import hashlib
import json
from pathlib import Path

import pytest

import cardrules

GOLDEN = Path(__file__).with_name("golden")
EXPECTED = json.loads((GOLDEN / "expected.json").read_text())


def outcome(path):
    """The end of the saved game, and a digest of where every card lay after every move."""
    saved = cardrules.load_game(path)
    game, digest = saved.rules.new_game(saved.players, saved.seed), hashlib.sha256()
    zones = [(zone["name"], zone["owner"]) for zone in game.view(None)["zones"]]
    for seat, move in saved.history:
        game.play(seat, move)
        digest.update(json.dumps([game.to_move, [game.cards(*zone) for zone in zones]]).encode())
    return {"moves": len(saved.history), "scores": saved.scores, "winners": saved.winners, "cards": digest.hexdigest()}


@pytest.mark.parametrize("name", sorted(path.name for path in GOLDEN.glob("*.cardsave")))
def test_a_released_save_replays_exactly(name):
    assert outcome(GOLDEN / name) == EXPECTED[name]


def test_no_released_save_is_missing():
    assert [name for name in EXPECTED if not (GOLDEN / name).exists()] == []
