"""The bot that teaches itself. Each game here has one thing to find out, and no hints."""

import struct
import sys
import textwrap
from functools import cache

import pytest
from click.testing import CliRunner

import cardrules
from bots.games import seat_at
from cardrules.bots import learning, make_bot, make_bots
from cardrules.bots.learning import FULL, Learned, known, learn, training
from cardrules.cli import main
from cardrules.engine import machines
from cardrules.engine.rules import load_sources
from cardrules.runtime.network import UNITS, Weights, weigh

pytestmark = pytest.mark.skipif(not machines.has_native(), reason="needs wasmtime")

# One player, who needs a run of right choices: one of each kind. Luck alone wins under 1 game in 1,000.
CHOICES = """
    format: 1
    title: Choices
    players: 1
    options: {lucky: {default: 3}}
    cards: {gem: {each: {colour: [red, blue, green]}, copies: 2}}
    zones:
      bag: {visible: nobody, starts-with: deck}
      hand: {each: player, visible: owner}
      box: {each: 1..3, visible: everyone}
    setup:
      deal: |
        shuffle bag
        move bag to current-player's hand
    variables: {step: {start: 0}}
    moves:
      put:
        require: {due: step is 0}
        choose: {card: player's hand, place: all(box)}
        do: |
          move card to place
          add 1 to player's score if card is red
          add 1 to player's score if card is in box(2)
          set step to 1
      show-off:
        require: {due: step is 1}
        choose: {pair: {from: player's hand, count: 2}}
        do: |
          add 1 to player's score if count(pair with blue) is 2
          choose many from numbers(1, 4)
          add 1 to player's score if many is lucky
          choose tint from all(colour)
          add 1 to player's score if tint is green
          choose gift from player's hand
          add 1 to player's score if gift is blue
          end game won by player if player's score is 6
          end game won by nobody
"""
# Each gives a point to a rival or to the partner, and its own side needs them.
GIFTS = """
    format: 1
    title: Gifts
    players: 4
    teams: 2
    cards: {chip: {}}
    zones: {table: {visible: everyone, starts-with: deck}}
    variables: {turns: {start: 0}}
    moves:
      give:
        choose: {friend: "[next(player), next(next(player))]"}
        do: |
          add 1 to friend's score
          add 1 to turns
          end turn
    endings:
      done: {when: after give, if: turns is 4, winners: players with highest score}
"""
# All win or lose together. The second seat cannot see the card, so the first must make a sign where it can.
SIGNS = """
    format: 1
    title: Signs
    players: 2
    cards: {gem: {each: {colour: [red, blue]}}}
    zones:
      bag: {visible: nobody, starts-with: deck}
      hand: {each: player, visible: owner}
    variables: {sign: {start: 0}}
    setup:
      deal: |
        shuffle bag
        move 1 from bag to current-player's hand
    moves:
      wave:
        require: {due: sign is 0}
        choose: {times: "numbers(1, 2)"}
        do: |
          end game won by nobody if times is 2 and top(player's hand) is red
          set sign to times
          end turn
      guess:
        require: {due: sign > 0}
        choose: {tint: all(colour)}
        do: |
          end game won by nobody if top(bag) is tint
          end game won by players
"""
# What wins depends on the deck.
DECKS = """
    format: 1
    title: Decks
    players: 1
    cards: {imp: {}, elf: {}}
    decks: {dark: {imp: 2}, light: {elf: 2}}
    zones: {hand: {each: player, visible: owner, starts-with: player's deck}}
    moves:
      hide: {}
      shine: {}
    endings:
      hidden: {when: after hide, if: top(player's hand) is imp, winners: player}
      shone: {when: after shine, if: top(player's hand) is elf, winners: player}
      caught: {when: after hide, winners: nobody}
      dull: {when: after shine, winners: nobody}
"""
EFFORT = 2


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDRULES_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("CARDRULES_EFFORT")


@pytest.fixture
def brief(monkeypatch):
    """The usual effort is then over at once."""
    monkeypatch.setattr(training, "_WORK", training._WORK * EFFORT // FULL)


@cache
def loaded(text, **options):
    return load_sources({"game.yaml": textwrap.dedent(text).encode()}, "game.yaml", options, [])


def wins(rules, kinds, learned, games=40):
    """The first seat's."""
    won = 0
    for seed in range(games):
        game = rules.new_game(seed=seed)
        cardrules.run(game, make_bots(kinds, rules, game.players, learned=learned))
        won += 0 in game.winners
    return won / games


@pytest.mark.parametrize(
    ("text", "effort"), [(CHOICES, 8), (SIGNS, 40), (DECKS, 8)], ids=["choices", "together", "decks"]
)
def test_it_finds_out_how_to_win(text, effort):
    rules = loaded(text)
    learned = learn(rules, rules.min_players, effort)
    assert wins(rules, "learned", learned) >= 0.9
    assert wins(rules, "random", None) <= 0.7
    assert learned.against_random is None


def test_it_plays_for_its_team():
    rules = loaded(GIFTS)
    learned, game = learn(rules, 4, EFFORT), rules.new_game(seed=1)
    cardrules.run(game, make_bots("learned", rules, 4, learned=learned))
    assert [(move.args[0] - seat) % 2 for seat, move in game.history] == [0] * 4
    assert (learned.against_random > 0.55, learned.even_share) == (True, 0.5)


def test_a_bad_hint_is_only_a_start():
    rules = loaded(DECKS + "    hints: {shy: {move: hide, worth: 1}}\n")
    assert wins(rules, "learned", learn(rules, 1, 4 * EFFORT)) >= 0.9


def test_a_seed_gives_one_bot_with_any_number_of_jobs():
    def taught(jobs, seed):
        return training.Training(loaded(GIFTS), 4, 1, jobs, seed, None).run(lambda _: None)

    assert taught(1, 0) == taught(3, 0) != taught(1, 1)


def test_it_tells_its_progress_and_stops_when_it_no_longer_gains():
    told = []
    learned = learn(loaded(DECKS), 1, 4 * EFFORT, on_progress=told.append)
    assert told == sorted(told)
    assert 0 < told[0] < 0.1 < told[-1] < 0.9
    assert learned.is_settled


def test_it_does_not_practise_a_game_that_always_stops_at_a_fault(load_text):
    rules = load_text("format: 1\nextends: leduc\nsetup: {endless: 'while true: end turn'}\n")
    assert training.Training(rules, 2, 3, 1, 0, None).run(lambda _: None).games == 0


def test_what_was_learnt_is_kept_and_damage_is_a_miss(tmp_path):
    rules, told = loaded(GIFTS), []
    first = learn(rules, 4, 1)
    assert (learn(rules, 4, 1, on_progress=told.append), told) == (first, [])
    (path,) = tmp_path.glob("cache/**/*.bot")
    whole = path.read_bytes()
    flipped = whole[:99] + bytes([whole[99] ^ 1]) + whole[100:]
    assert [Learned.from_bytes(each) for each in (b"", whole[:-1], flipped, b"cardrules bot 1" + whole[15:])] == [
        None
    ] * 4
    path.write_bytes(whole[: len(whole) // 2])
    assert learn(rules, 4, 1, on_progress=told.append) == first
    assert told
    assert path.read_bytes() == whole


def test_a_cache_that_cannot_be_written_does_no_harm(tmp_path):
    (tmp_path / "cache").write_text("a file")
    assert learn(loaded(GIFTS), 4, 1).games


def test_after_a_small_change_it_goes_on_from_what_it_knew(brief):
    before, after = loaded(CHOICES), loaded(CHOICES, lucky=1)
    first, told = learn(before, 1, 4 * FULL), []
    assert known(after, 1) == first
    assert wins(after, "learned", first) <= 0.1
    second = learn(after, 1, 4 * FULL, on_progress=told.append)
    assert second.games > first.games
    assert wins(after, "learned", second) >= 0.9


def test_with_no_native_engine_it_plays_what_was_learnt_elsewhere(brief, monkeypatch, tmp_path, write):
    path, out = str(write(DECKS)), str(tmp_path / "decks.bot")
    taught = CliRunner().invoke(main, ["learn", path, "--effort", "400", "--out", out])
    assert (taught.exit_code, taught.output.splitlines()[-1]) == (0, f"Wrote {out}.")
    monkeypatch.setenv("CARDRULES_CACHE", str(tmp_path / "elsewhere"))
    monkeypatch.setattr(learning, "has_native", lambda: False)
    rules = cardrules.load(path)
    assert learn(rules, 1) is None
    assert wins(rules, "learned", None) <= 0.7
    assert CliRunner().invoke(main, ["learn", path]).exit_code == 2
    assert "another game" in CliRunner().invoke(main, ["learn", "hearts", "--from", out]).output
    assert "damaged" in CliRunner().invoke(main, ["learn", path, "--from", path]).output
    assert CliRunner().invoke(main, ["learn", path, "--from", out]).exit_code == 0
    assert wins(rules, "learned", None) >= 0.9


@pytest.mark.parametrize("error", [ImportError, OSError, RuntimeError])
def test_an_engine_that_cannot_load_counts_as_none(error, monkeypatch, tmp_path):
    (tmp_path / "wasmtime.py").write_text(f"raise {error.__name__}('no library for this processor')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "wasmtime")
    assert not machines.has_native.__wrapped__()


@pytest.mark.slow
def test_nobody_waits_at_a_table(monkeypatch):
    """The bot moves at once, and has learnt by the time that the other process ends."""
    monkeypatch.setattr(learning, "_learners", {})
    monkeypatch.setattr(learning, "learn", None)
    rules = loaded(DECKS)
    bot, game = make_bot("normal", rules), rules.new_game(decks=["dark"])
    assert bot.choose(seat_at(game, 0)) in game.moves(0)
    (learner,) = learning._learners.values()
    assert learner.wait() == 0
    assert {bot.choose(seat_at(game, 0, seed)) for seed in range(20)} == {"hide"}


def weighing(rules, weights, position, moves):
    return weigh(weights, position, moves)


def test_both_engines_weigh_alike_up_to_the_largest_weights():
    numbers = [(at * 7919) % 65536 - 32768 >> at // UNITS for at in range(8 * UNITS)]
    weights, rows = (
        Weights(struct.pack(f"<{len(numbers)}h", *numbers)),
        ((0, 1, 7), ((0, 1), (5, 6, 6), (7,), (6, 0, 0))),
    )
    native = machines.machine_for(loaded(DECKS).program(1), "native", [weighing]).code
    assert [*native.call(weighing, weights, *rows)] == weigh(weights, *rows)
