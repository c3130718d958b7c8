from collections import Counter

import pytest

import cardrules
from cardrules.bots import make_bot
from cardrules.table.table import Pace, Table
from engine.small_games import small_game, small_rules, value

RACE = """
    questions: {race: {answers: [grab, wait], silence: wait, seconds: 2, secret: true}}
    moves:
      flip: {do: ask everyone to race}
      grab: {}
      wait: {}
    triggers: {raced: {when: race is settled, do: "set someone to first(answered(grab))"}}
"""
HOLD = """
    moves:
      owe: {do: "set someone to player\\nend turn"}
      call: {who: anyone, optional: true, require: player is someone, do: set someone to nobody, live: {hold: 2}}
      catch: {who: anyone, optional: true, require: someone is in others(player), live: {hold: 4}}
"""


def racing(pace=Pace(), bots=()):  # noqa: B008
    game = small_game(RACE)
    game.play(0, "flip")
    return game, Table(game, {seat: make_bot(kind, game.rules) for seat, kind in bots}, pace, now=10.0)


def run_until(table, now):
    while table.advance(now):
        pass
    return table.game.history[1:]


def test_silence_answers_when_the_time_is_up():
    game, table = racing()
    table.press(2, "grab", game.opening, 10.4)
    assert run_until(table, 11.9) == [(2, "grab")]
    assert table.deadline() == 12.0
    assert sorted(run_until(table, 12.0)) == [(0, "wait"), (1, "wait"), (2, "grab")]


def test_a_late_press_is_not_judged_against_a_newer_race():
    game, table = racing()
    old = game.opening
    run_until(table, 12.0)
    table.press(0, "flip", game.opening, 12.1)
    run_until(table, 12.1)
    assert table.press(1, "grab", old, 12.2) == "late"
    assert (1, "grab") not in run_until(table, 20.0)


def test_the_quickest_reaction_wins_within_the_allowance():
    game, table = racing(Pace(allowance=0.3))
    table.press(0, "grab", game.opening, 10.5, reaction=0.5)
    assert run_until(table, 10.6) == []
    table.press(1, "grab", game.opening, 10.7, reaction=0.45)
    table.press(2, "grab", game.opening, 10.79, reaction=0.6)
    assert [seat for seat, _ in run_until(table, 10.8)] == [1, 0, 2]


def test_a_claimed_reaction_gains_no_more_than_the_allowance():
    game, table = racing(Pace(allowance=0.3))
    table.press(0, "grab", game.opening, 10.4, reaction=0.4)
    table.press(1, "grab", game.opening, 10.75, reaction=0.0)
    run_until(table, 13.0)
    assert value(game, "someone") == 0


def test_the_first_answer_stands():
    game, table = racing(Pace(allowance=0.3))
    table.press(0, "grab", game.opening, 10.1)
    table.press(0, "wait", game.opening, 10.2)
    assert run_until(table, 13.0)[0] == (0, "grab")


def test_a_person_can_beat_a_bot_or_lose_to_it():
    for pressed, winner in [(10.1, 0), (11.9, 1)]:
        game, table = racing(bots=[(1, "always-grab")])
        table.press(0, "grab", game.opening, pressed)
        run_until(table, 12.0)
        assert value(game, "someone") == winner


def test_slowness_stretches_races_and_bots():
    _, usual = racing(bots=[(1, "always-grab")])
    _, slow = racing(Pace(slowness=3), [(1, "always-grab")])
    assert slow.race_ends == 16.0
    assert slow.deadline() - 10 == pytest.approx(3 * (usual.deadline() - 10))


def test_a_bot_can_take_over_in_mid_race():
    game, table = racing()
    table.seat_bot(2, make_bot("always-grab@0.2", game.rules), 10.1)
    assert run_until(table, 11.0) == [(2, "grab")]


def test_an_illegal_press_is_refused_with_its_rule():
    game, table = racing()
    with pytest.raises(cardrules.IllegalMove) as refused:
        table.press(0, "rest", game.opening, 10.1)
    assert refused.value.rule == "question"


def owing():
    game = small_game(HOLD)
    game.play(0, "owe")
    return game, Table(game, {}, now=0.0)


def test_a_hold_keeps_other_moves_waiting_until_the_call():
    game, table = owing()
    table.press(1, "rest", game.opening, 0.1)
    assert (run_until(table, 1.0), table.pressed(1)) == ([], ["rest"])
    table.press(0, "call", game.opening, 1.5)
    assert run_until(table, 1.5) == [(0, "call"), (1, "rest")]


def test_a_move_with_a_hold_waits_only_for_shorter_ones():
    game, table = owing()
    table.press(1, "rest", game.opening, 0.1)
    table.press(2, "catch", game.opening, 0.2)
    assert run_until(table, 1.9) == []
    assert run_until(table, 3.9) == [(2, "catch")]
    assert run_until(table, 4.0) == [(2, "catch"), (1, "rest")]


def test_an_optional_move_that_is_still_legal_is_never_late():
    game, table = owing()
    assert table.press(0, "call", game.opening - 1, 0.1) == "taken"


def test_one_seats_move_leaves_anothers_choice_standing():
    game = small_game("moves: {pick: {who: anyone, choose: {card: player's hand}, do: move card to pile}}")
    table, opening = Table(game, {}), game.opening
    table.press(0, "pick red-1", opening, 1.0)
    run_until(table, 1.0)
    assert table.press(1, "pick blue-2", opening, 2.0) == "taken"
    assert run_until(table, 2.0) == [(1, "pick blue-2")]


def test_run_gives_races_to_no_seat_in_particular():
    rules = small_rules(RACE + "    setup: {go: ask everyone to race}")
    winners = Counter()
    for seed in range(900):
        game = rules.new_game(3, seed)
        assert cardrules.run(game, "always-grab", max_moves=3) == 3
        winners[game.history[0][0]] += 1
    assert all(250 < winners[seat] < 350 for seat in range(3))


def test_run_stops_when_every_bot_lets_its_chance_go_by():
    game = small_game("add: {moves.rest.optional: true, moves.resign.optional: true}")

    class Idle:
        def choose(self, seat):
            return None

    assert cardrules.run(game, Idle(), max_moves=50) == 0
