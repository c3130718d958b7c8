"""Generated rule files load, really make their moves, and never crash or lose a card."""

import json
from random import Random

import cardrules
from engine.generated import rule_file

FILES = 12


def moves_made(rules, seed):
    game, random, made = rules.start(2 + seed % 3, seed, traced=seed % 2 == 0), Random(seed), set()
    deck = sum(zone["count"] for zone in game.view(None)["zones"])
    while not game.over and len(game.history) < 25:
        seat = random.choice(game.to_move)
        move = random.choice(game.moves(seat))
        try:
            game.play(seat, move.replace(" ", "  "))  # not a listed text, so it is read as a person's
        except cardrules.RuleError:
            break
        assert game.history[-1] == (seat, move)
        json.dumps([game.view(0), game.events(1)])
        assert sum(zone["count"] for zone in game.view(0)["zones"]) == deck
        made.add(move.rule)
    return made


def test_generated_rules_make_their_moves(load_text):
    made = [moves_made(load_text(rule_file(seed)), seed) for seed in range(1000, 1000 + FILES)]
    assert sum(bool(moves - {"rest", "agree"}) for moves in made) > 0.9 * FILES


def test_a_seed_decides_the_file():
    assert rule_file(1) == rule_file(1) != rule_file(2)
