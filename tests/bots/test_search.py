import subprocess
import sys
from collections import Counter

import pytest

import cardrules
from bots.games import VARIED, bundled, play, searcher, seat_at, uno_with, untrained
from cardrules.bots import looks_ahead, make_bot, make_bots
from cardrules.bots.learning import learn
from cardrules.bots.outcome import WHOLE
from cardrules.bots.search import bot as search
from cardrules.bots.search.playout import DONE, HORIZON, MOVE, WORK, outcome_of
from cardrules.engine import machines
from cardrules.engine.position import Position
from cardrules.runtime.state import LEADERS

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


def choice(game, number=0, budget=40, seed=0):
    return searcher(game.rules, budget).choose(seat_at(game, number, seed))


@pytest.fixture
def calls(monkeypatch):
    """Each batch's progress and results. A call that cannot be made natively is an error here."""
    made = []

    def noted(call):
        return lambda self, *args: (call(self, *args), made.append((args[-2][:], args[-1][:])))

    monkeypatch.setattr(machines.PythonMachine, "call", noted(machines.PythonMachine.call))
    monkeypatch.setattr(machines.NativeMachine, "call", noted(lambda self, *args: self.code.call(*args)))
    return made


@pytest.mark.skipif(not machines.has_native(), reason="needs wasmtime")
@pytest.mark.parametrize(("name", "overlays"), VARIED)
def test_both_engines_give_the_same_play_outs_and_moves(name, overlays, calls):
    played = []
    for engine in ("python", "native"):
        game = bundled(name, overlays).new_game(seed=3)
        cardrules.run(game, max_moves=14)
        for learned in (None, untrained(game.program)):
            while name == "cheat" and game.question:  # it does not look ahead at a claim
                cardrules.run(game, max_moves=1)
            budget, moves = (400, 1) if name == "fireworks" else (60, 2)
            cardrules.run(game, searcher(game.rules, budget, engine, learned), max_moves=moves)
        played.append((game.history, calls[:]))
        calls.clear()
    assert played[0] == played[1]
    assert any(progress[DONE] for progress, _ in played[0][1])


def test_the_usual_budget_is_smaller_without_webassembly(monkeypatch):
    for is_there, budget in ((True, search.NATIVE_BUDGET), (False, 600)):
        monkeypatch.setattr(search, "has_native", lambda is_there=is_there: is_there)
        assert {make_bot(kind, bundled("hearts")).budget for kind in ("search", "hard")} == {budget}
    kinds = ("easy", "normal", "hard@0.5", "search:9", "searcher.py:Bot")
    assert [kind for kind in kinds if looks_ahead(kind)] == ["hard@0.5", "search:9"]


@pytest.mark.slow
def test_the_seed_decides_the_game_in_any_process():
    code = "import cardrules as c; g = c.load('go-fish').new_game(seed=1); c.run(g, 'search:9', 12); print(g.history)"
    game = bundled("go-fish").new_game(seed=1)
    cardrules.run(game, "search:9", 12)
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == str(game.history)


def test_it_is_not_imported_until_it_is_wanted():
    code = "import cardrules, sys; print([name for name in sys.modules if 'search' in name or 'sampling' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.skipif(not machines.has_native(), reason="needs wasmtime")
def test_it_plays_out_as_it_has_learnt(load_text):
    """From so far away, play-outs by lot cannot tell the moves apart."""
    rules = load_text(NIM.replace("copies: 10", "copies: 14"))
    for seed in range(3):
        game = rules.new_game(seed=seed)
        cardrules.run(game, make_bots("search:50", rules, 2, learned=learn(rules, 2, 2000)), max_moves=1)
        assert game.history == [(0, "take 2")]


def test_it_overrules_what_it_has_learnt_badly(load_text):
    game = load_text(NIM.replace("copies: 10", "copies: 2")).new_game()
    bot = searcher(game.rules, 500, learned=untrained(game.program))
    assert {bot.usual.choose(seat_at(game, 0, seed)) for seed in range(20)} == {"take 1", "take 2"}
    assert {bot.choose(seat_at(game, 0, seed)) for seed in range(20)} == {"take 2"}


def test_it_overrules_a_bad_hint(load_text):
    game = load_text(
        NIM.replace("copies: 10", "copies: 2") + "    hints: {shy: {move: take, worth: 0 - many}}\n"
    ).new_game()
    assert (make_bot("hinted", game.rules).choose(seat_at(game, 0)), choice(game)) == ("take 1", "take 2")


@pytest.mark.parametrize(("better", "worse", "deals"), [("normal", "easy", 100), ("search:12", "random", 8)])
def test_who_takes_fewer_points_at_hearts(better, worse, deals):
    points = Counter()
    for seed in range(deals):
        game = bundled("hearts", target=0).new_game(seed=seed)
        cardrules.run(game, [make_bot(better, game.rules), worse])
        points.update(dict(enumerate(game.scores)))
    assert points[0] < min(points[1], points[2], points[3])


def test_a_seat_counts_the_result_of_its_side(load_text):
    text = NIM.replace("players: 2", "players: 4\n    teams: 2").replace("won by player", "won by player's team")
    text = text.replace("copies: 10", "copies: 3").replace(
        "  end game", "  add many to player's score\n          end game"
    )
    game = play(load_text(text).new_game(), "take 2", "take 1")
    assert [outcome_of(game.state, seat, game.state[LEADERS]) for seat in range(4)] == [
        (0, WHOLE // 2),
        (WHOLE, -WHOLE // 2),
    ] * 2


def test_it_helps_a_partner(load_text):
    """Its own score would have it take two."""
    text = NIM.replace("players: 2", "players: 2\n    teams: 1").replace("copies: 10", "copies: 2")
    score = "add (if many is 2 then 1 else if heap is empty then 9 else 0) to player's score\n          "
    text = text.replace("end game won by player", f"{score}end game won by players")
    assert choice(load_text(text).new_game()) == "take 1"


def test_it_remembers_where_the_pairs_lie():
    game = bundled("memory").new_game(players=2, seed=1)
    cardrules.run(game, [searcher(game.rules, 400, "native"), "random"])
    assert game.scores[0] >= 3 * game.scores[1]


@pytest.mark.parametrize("budget", [1, 100])
def test_it_calls_uno(budget):
    for seed in range(5):
        game = uno_with("red-1", "blue-2", seed=seed)
        cardrules.run(game, [searcher(game.rules, budget), "hinted"], max_moves=2)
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
        assert {choice(game, budget=200, seed=seed) for seed in range(3)} == {answer}


def test_the_budget_bounds_the_work_in_a_game_without_end(load_text, calls):
    choice(load_text(NIM.replace("move many from heap to gone", "shuffle heap")).new_game(seed=1), budget=30)
    progress = calls[-1][0]
    assert 30 * 100 <= progress[WORK] / MOVE < 30 * 100 + 3 * HORIZON


def test_a_play_out_stops_at_the_end_of_the_round(calls):
    game = uno_with("wild")
    choice(game)
    wins, leads = calls[0][1][::2], calls[0][1][1::2]
    assert set(wins) == {WHOLE // 2}
    assert leads[::4] == leads[1::4] == leads[3::4]  # whichever colour it names
    assert min(leads) > 0


def test_a_fault_that_lies_ahead_does_not_stop_it(load_text):
    game = load_text(NIM.replace("move many from", "move many / (count(heap) / 8) from")).new_game(seed=1)
    assert choice(game) in game.moves(0)


def test_it_does_not_take_every_claim_for_a_bluff():
    game = bundled("cheat").new_game(seed=1)
    play(game, game.moves(0)[0], "claim")
    assert Counter(choice(game, 1, 5000, seed) for seed in range(10))["accept"] >= 7
