import subprocess
import sys
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

import cardrules
from bots.games import VARIANTS, bundled, play, seat_at, uno_with
from cardrules.bots import make_bot
from cardrules.bots.search.playout import HORIZON, PlayOut
from cardrules.engine.position import Position

# No hints and no standing. Whoever leaves a multiple of three wins.
NIM = """
    format: 1
    title: Nim
    players: 2
    cards:
      stick: {copies: 10}
    zones:
      heap: {visible: everyone, starts-with: deck}
      gone: {visible: everyone}
    moves:
      take:
        choose: {many: "numbers(1, 2)"}
        do: |
          move many from heap to gone
          end game won by player if heap is empty
          end turn
"""


def choice(game, number=0, kind="search:40", seed=0):
    return make_bot(kind, game.rules).choose(seat_at(game, number, seed))


@pytest.mark.parametrize(("name", "overlays"), VARIANTS)
def test_it_plays_every_bundled_game_the_same_way_twice(name, overlays):
    games = [bundled(name, overlays).new_game(seed=3) for _ in range(2)]
    for game in games:
        assert cardrules.run(game, "search:6", max_moves=20) == 20 or game.over
    assert games[0].history == games[1].history


def test_the_seed_decides_the_game_in_any_process():
    code = "import cardrules as c; g = c.load('go-fish').new_game(seed=1); c.run(g, 'search:9', 12); print(g.history)"
    game = bundled("go-fish").new_game(seed=1)
    cardrules.run(game, "search:9", 12)
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == str(game.history)


def test_it_is_not_imported_until_it_is_wanted():
    code = "import cardrules, sys; print([name for name in sys.modules if 'search' in name or 'sampling' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_tree_finds_what_play_outs_alone_cannot(load_text):
    game = load_text(NIM.replace("copies: 10", "copies: 8")).new_game(seed=1)
    assert [choice(game, kind="search:150", seed=seed) for seed in range(3)] == ["take 2"] * 3


def test_it_overrules_a_bad_hint(load_text):
    game = load_text(
        NIM.replace("copies: 10", "copies: 2") + "    hints: {shy: {move: take, worth: 0 - many}}\n"
    ).new_game()
    assert (choice(game, kind="hinted"), choice(game)) == ("take 1", "take 2")


def test_it_beats_random_at_hearts():
    points = Counter()
    for seed in range(8):
        game = bundled("hearts", target=0).new_game(seed=seed)
        cardrules.run(game, ["search:12", "random"])
        points.update(dict(enumerate(game.scores)))
    assert points[0] < min(points[1], points[2], points[3])


@pytest.mark.parametrize("kind", ["search:1", "search:100"])
def test_it_calls_uno(kind):
    for seed in range(5):
        game = uno_with("red-1", "blue-2", seed=seed)
        cardrules.run(game, [kind, "hinted"], max_moves=2)
        assert (0, "uno") in game.history


@pytest.mark.parametrize(
    ("name", "stack", "cards"),
    [
        ("egyptian-ratscrew", "stack", ("5C", "5D", "9H")),
        ("yubibu-party", "hand", ("red-star", "red-heart", "blue-circle")),
    ],
)
def test_it_slaps_a_match_and_nothing_else(name, stack, cards):
    first, match, miss = cards
    spare = [card for card in bundled(name).deck.ids[20:] if card not in cards][:8]
    for second, answer in ((match, "slap"), (miss, "wait")):
        position = Position(((stack, 0, (*spare[:4], first)), (stack, 1, (*spare[4:], second))))
        game = play(bundled(name).start(2, 1, position=position), "flip", "wait", "wait", "flip")
        assert {choice(game, kind="search:200", seed=seed) for seed in range(3)} == {answer}


def test_a_play_out_orders_a_race_by_lot_and_stops_at_its_horizon():
    game, first = bundled("egyptian-ratscrew").new_game(players=3, seed=1), Counter()
    for seed in range(12):
        sample = seat_at(game, 0, seed).sample()
        PlayOut(sample, 0, Random(seed).random).run(game.moves(0)[0])
        history = sample.history
        first.update(after[0] for (_, move), after in pairwise(history) if move == "flip")
        assert len(history) == 1 + HORIZON
    assert max(first.values()) < 1.5 * min(first[seat] for seat in range(3))


def test_a_play_out_stops_at_the_end_of_the_round():
    sample = seat_at(uno_with("red-1"), 0).sample()
    outcome = PlayOut(sample, 0, Random(1).random).run(sample.moves(0)[0])
    assert (len(sample.history), sample.round) == (1, 2)
    assert outcome.leads[0] == -outcome.leads[1] > 0


def test_a_fault_that_lies_ahead_does_not_stop_it(load_text):
    game = load_text(NIM.replace("move many from", "move many / (count(heap) / 8) from")).new_game(seed=1)
    assert choice(game) in game.moves(0)


def test_it_does_not_take_every_claim_for_a_bluff():
    game = bundled("cheat").new_game(seed=1)
    play(game, game.moves(0)[0], "claim")
    assert Counter(choice(game, 1, "search:5000", seed) for seed in range(10))["accept"] >= 7
