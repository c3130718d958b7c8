import ctypes
import os
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

import cardrules
from cardrules.table.storage import last_game
from cardrules.terminal import console, plain

SCENARIOS = """
    format: 1
    scenarios-for: uno
    scenarios:
      first:
        players: 2
        cards: {discard: [red-5], Ana's hand: [red-7, wild, blue-9], Ben's hand: [blue-1, blue-2, blue-3]}
        given: set colour-in-force to red
        steps: [{expect: Ana has turn}]
      two left:
        players: 3
        cards: {discard: [red-5], Ana's hand: [red-7, blue-9], Ben's hand: [blue-1, blue-2], Cy's hand: [red-7, wild]}
        given: set colour-in-force to red
        steps: [{expect: Ana has turn}]
    """


def saved_moves():
    return [(seat, str(move)) for seat, move in cardrules.load_game(last_game()).history]


@pytest.fixture
def play(command, write):
    path = write(SCENARIOS, "try.scenarios.yaml")
    return lambda name, typed, *flags: command("play", "--scenario", f"{path}#{name}", *flags, typed=typed)


@pytest.mark.parametrize(
    ("game", "bots"), [("crazy-eights", "random,hinted"), ("yubibu-party", "hinted@0.3,always-slap")]
)
def test_watching_plays_the_game_that_run_plays(command, game, bots):
    result = command("play", game, "--humans", 0, "--plain", "--players", 3, "--seed", 5, "--bots", bots)
    expected = cardrules.load(game).new_game(3, 5)
    cardrules.run(expected, bots.split(","))
    assert result.exit_code == 0
    assert saved_moves() == expected.history


@pytest.mark.parametrize("game", ["uno --set target=0", "yubibu", "hearts --set target=0 --humans 2", "go-fish"])
def test_a_person_plays_to_the_end_by_numbers(command, game):
    ranks = "".join(f"{number}\n" for number in range(2, 12)) * (game == "go-fish")  # they keep their own numbers
    result = command("play", *game.split(), "--seed", 1, typed=f"1 2 3\n1\n{ranks}" * 2_000)
    assert result.exit_code == 0
    assert cardrules.load_game(last_game()).over
    assert "\x1b" not in result.output


def test_steps_refusals_hints_and_undo(play):
    result = play("first", "blue 9\ndance\n0\nhint\nwild\nback\nplay wild\n4\nundo\nplay red 7\nrules\nhelp\nquit\n")
    for words in ("(rule: matches)", "no move called 'dance'", "from 1 to 2", "Try: play red 7", "4. play wild, blue"):
        assert words in result.output
    assert "taken back" in result.output
    assert saved_moves()[0] == (0, "play red-7")


@pytest.mark.parametrize(("answer", "missed"), [("uno", False), ("", True)])
def test_the_call_is_asked_for(play, answer, missed):
    assert ("did not call Uno" in play("two", f"red 7\n{answer}\n").output) == missed


def test_each_slap_is_asked_for(command):
    result = command("play", "yubibu", "--players", 2, "--seed", 1, typed="flip\nslap\n\n")
    assert result.output.count("1. slap") == 2
    assert [move for seat, move in saved_moves() if seat == 0] == ["flip", "slap", "wait"]


def test_everyone_is_offered_the_chance_to_jump_in(play):
    result = play("two", "\nred 7\nuno\nana\n\ncy\n1\n", "--with", "jump-in", "--humans", 3)
    before_anyone_asks = result.output.split("> ana")[0]
    assert "Cy, you may" not in before_anyone_asks
    assert "Ana, you have no move now" in result.output
    assert saved_moves() == [(0, "play red-7"), (0, "uno"), (2, "play red-7")]


def test_a_trace_gives_file_and_line(play):
    assert "| uno.yaml:" in play("first", "1\n", "--trace").output


def test_odd_input_is_only_refused(command):
    result = command("play", "uno", "--seed", 1, typed=b"\xff\xfe\n\x1b[2J\n" + b"9" * 50_000 + "\n²\n".encode())
    assert result.exit_code == 0
    assert result.output.count("Refused") == 4
    assert "\x1b" not in result.output


LOOP = """
    format: 1
    players: 2
    include: standard-deck
    zones: {stock: {visible: nobody, starts-with: deck}}
    variables: {left: 3}
    moves:
      tick:
        tells: "{player} ticks."
        do: |
          subtract 1 from left
          add %s to player's score
          end turn
    endings: {never: {when: after tick, if: left > 5, winners: player}}
    """


def test_a_fault_comes_after_the_events_so_far(command, write):
    result = command("play", write(LOOP % "6 / left"), "--humans", 0)
    assert result.exit_code == 1
    assert result.output.index("Ben ticks.") < result.output.index("game.yaml:")
    assert len(saved_moves()) == 2


def test_an_endless_game_is_cut_off(command, write, monkeypatch):
    monkeypatch.setattr(plain, "MAX_MOVES", 20)
    assert "cut off: it had not ended after 20 moves" in command("play", write(LOOP % "1"), "--humans", 0).output


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "unoo",
        "uno --players 11",
        "uno --players 2 --humans 3",
        "uno --humans -1",
        "uno --bots clever",
        "uno --players 2 --bots random,random",
        "uno --names A,a",
        "uno --language tlh",
        "uno --slow 0",
        "uno --slow nan",
        "uno --scenario missing.yaml",
        "--scenario uno#nothing-like-it",
    ],
)
def test_bad_usage_is_refused_and_leaves_no_save(command, tmp_path, flags):
    result = command("play", *flags.split())
    assert result.exit_code == 2
    assert "Error" in result.output
    assert not (tmp_path / "cardrules-home").exists()


def test_names_and_people_set_the_number_of_players(command):
    assert "You are Zoë." in command("play", "uno", "--names", "Zoë").output
    assert cardrules.load_game(last_game()).players == 4
    command("play", "uno", "--humans", 6)
    assert cardrules.load_game(last_game()).players == 6


def test_cards_are_picked_by_numbers_or_typed_for_short(command):
    hand = cardrules.load("hearts").new_game(4, 1).cards("hand", 0)
    absent = next(card for card in ("9H", "8H", "7H", "6H") if card not in hand)
    result = command("play", "hearts", "--seed", 1, typed=f"{absent}\n1\n2\n1\ndone\n3 4\n")
    for words in ("You do not hold that card", "2. 6 of clubs (picked)", "Pick more cards first."):
        assert words in result.output
    assert [move for seat, move in saved_moves() if seat == 0] == ["pass 6C", "pass 9C", "pass 4D"]
    command("play", "hearts", "--seed", 1, typed="3♣ 4d king of hearts\n")
    assert [move for seat, move in saved_moves() if seat == 0] == ["pass 3C", "pass 4D", "pass KH"]


def test_the_language_is_saved_with_the_game(command, write):
    theme = "{languages: {de: {words: {terminal-type-quit: schluss, terminal-saved: 'Weiter mit {command}'}}}}"
    rules = write(f"format: 1\nextends: yubibu\ntheme: {theme}\n")
    assert "Weiter mit" in command("play", rules, "--language", "de", typed="schluss\nflip\n").output
    assert saved_moves() == []
    assert "Weiter mit" in command("resume").output
    assert "To go on" in command("resume", "--language", "en").output


def test_redirected_output_survives_a_narrow_encoding():
    arguments = [sys.executable, "-m", "cardrules", "play", "yubibu", "--names", "مریم"]
    result = subprocess.run(arguments, input=b"", capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"You are ????." in result.stdout


@pytest.mark.parametrize("is_willing", [True, False])
def test_the_classic_windows_console_is_asked_to_obey_escape_codes(monkeypatch, is_willing):
    system = Mock(**{"GetStdHandle.return_value": 7, "SetConsoleMode.return_value": is_willing})
    monkeypatch.setattr(ctypes, "windll", Mock(kernel32=system), raising=False)
    monkeypatch.setattr(console, "sys", Mock(platform="win32"))
    monkeypatch.delenv("TERM", raising=False)
    assert console.obeys_escape_codes() == is_willing
    assert system.SetConsoleMode.call_args.args[1] == 4


def test_an_enter_that_comes_before_anyone_could_have_read_the_question_is_ignored(sit, monkeypatch):
    game, lines, times = plain.PlainGame(sit("uno").client), iter(["", "", "never read"]), iter([0, 0.1, 1, 2])
    game.typed_live = True
    monkeypatch.setattr(plain, "_read_line", lines.__next__)
    monkeypatch.setattr(plain, "time", SimpleNamespace(monotonic=times.__next__))
    assert (game._line("> "), [*lines]) == ("", ["never read"])


def test_decks_are_named_by_seat_and_the_rest_go_by_lot(command):
    assert "deck: cellar" in command("play", "duel", "--decks", "cellar,cellar").output
    assert command("play", "duel", "--decks", "cellar").exit_code == 0
    assert command("play", "duel", "--decks", "celar").exit_code == 2
