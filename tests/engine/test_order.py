"""The order of triggers, questions, turns and rounds, as docs/language.md gives it."""

import pytest

import cardrules
from engine.small_games import after, small_game, small_rules, value


def test_a_move_runs_between_its_triggers():
    triggers = """
        triggers:
          late: {when: after go, do: add 4 to trail}
          early: {when: before any move except rest, do: add 2 to trail}
          earlier: {when: before go, ahead-of: early, do: add 1 to trail}
          other: {when: after any move, if: move is not go, do: add 9 to trail}
    """
    assert value(after("add 3 to trail", triggers), "trail") == [1, 2, 3, 4]


def test_every_if_is_read_before_any_trigger_runs():
    triggers = """
        triggers:
          first: {when: after go, do: set n to 1}
          was-true: {when: after go, if: n is 0, do: add 1 to trail}
          became-true: {when: after go, if: n is 1, do: add 2 to trail}
          inner: {when: after go, do: add 3 to trail if n is 1}
    """
    assert value(after("set n to 0", triggers), "trail") == [1, 3]


def test_events_and_moving_cards_set_off_triggers_at_once():
    triggers = """
        events: {ping(number): A test.}
        triggers:
          pinged: {when: ping, do: add number to trail}
          got-cards: {when: cards enter hand, do: add count(player's hand) to trail}
          refill: {when: stock runs out, do: move pile to stock}
    """
    game = after("announce ping(7)\nmove 3 from stock to previous(player)'s hand\nadd 0 to trail", triggers)
    assert value(game, "trail") == [7, 3, 0]
    assert game.cards("hand", 2) == ["blue-jack", "joker", "red-3"]


def test_ending_the_turn_cancels_nothing_but_ending_the_round_does():
    triggers = """
        variables: {kept: {start: 0, lasts: match}}
        triggers: {waiting: {when: after go, do: add 1 to kept}}
    """
    assert value(after("end turn", triggers), "kept") == 1
    assert value(after("end round", triggers), "[kept, round]") == [0, 2]


QUESTIONS = """
    questions:
      race: {answers: [grab, wait], silence: wait, secret: true}
      pick: {answers: wait}
    moves: {grab: {}, wait: {}, cheer: {who: anyone, optional: true, any-time: true}}
    triggers:
      raced: {when: race is settled, do: "set someone to first(answered(grab))"}
      picked: {when: pick is settled, do: add 1 to trail}
      turned: {when: [turn ends, turn starts], do: add 2 to trail}
"""


def test_questions_come_in_order_and_before_the_next_turn():
    game = after("end turn\nask others(player) to race\nask player to pick", QUESTIONS)
    assert (game.must_move, game.to_move) == ([1, 2], [1, 2, 0])
    assert game.moves(0) == ["cheer"]
    with pytest.raises(cardrules.IllegalMove) as refused:
        game.play(0, "rest")
    assert refused.value.rule == "question"
    game.play(2, "grab")
    game.play(1, "grab")
    assert (game.must_move, value(game, "[someone, current-player]")) == ([0], [2, 0])
    game.play(0, "wait")
    assert (game.must_move, value(game, "trail")) == ([1], [1, 2, 2])


def test_a_question_for_nobody_is_settled_at_once():
    assert value(after("ask nobody to pick", QUESTIONS), "trail") == [1]


def test_a_secret_answer_shows_nothing_until_all_have_answered():
    game = after("ask everyone to race", QUESTIONS)
    before = game.view(0), game.events(0)
    game.play(1, "grab")
    assert (game.view(0), game.events(0)) == before
    game.play(0, "wait")
    game.play(2, "wait")
    assert [(e["seat"], e["name"]) for e in game.events(0, len(before[1]))] == [(1, "grab"), (0, "wait"), (2, "wait")]


def test_skipped_players_are_passed_over():
    game = small_game("turns: {skip: player's hand is empty}")
    game.play(0, "rest")
    game.play(1, "rest")
    assert game.to_move == [0]


def test_play_can_go_counter_clockwise():
    game = small_game("turns: {direction: counter-clockwise}")
    game.play(0, "rest")
    assert game.to_move == [2]


def test_variables_last_as_long_as_they_say():
    game = small_rules("""
        variables: {a: {start: 1, lasts: turn}, b: 1, c: {start: 1, lasts: match}}
        moves:
          finish: {do: end round}
          bump: {do: "add 1 to a\\nadd 1 to b\\nadd 1 to c"}
    """).new_game()
    seen = []
    for seat, move in [(0, "bump"), (0, "rest"), (1, "finish")]:
        game.play(seat, move)
        seen.append(value(game, "[a, b, c]"))
    assert seen == [[2, 2, 2], [1, 2, 2], [1, 1, 2]]


def test_a_round_is_scored_and_then_the_endings_are_tested():
    game = small_rules("""
        moves: {finish: {do: end round won by player}}
        triggers: {bonus: {when: round ends, do: add 1 to winner's score}}
        scoring: {double: set winner's score to winner's score * 2}
        endings: {enough: {if: winner's score >= 6, winners: winner}}
    """).new_game()
    game.play(0, "finish")
    assert (game.scores, game.over, game.winners) == ([2, 0, 0], False, [])
    game.play(0, "finish")
    assert (game.scores, game.over, game.winners) == ([6, 0, 0], True, [0])


def test_phases_gate_moves_and_set_off_triggers():
    game = small_rules("""
        phases: {early: First., late: Second.}
        moves: {on: {during: early, do: begin late}, back: {during: late, do: begin early}}
        triggers: {a: {when: early starts, do: add 1 to trail}, b: {when: late starts, do: add 2 to trail}}
    """).new_game()
    assert "back" not in game.moves(0)
    game.play(0, "on")
    assert ("back" in game.moves(0), value(game, "trail"), game.view(1)["phase"]) == (True, [1, 2], "late")


ENDLESS = {
    "events: {ping: Again.}\ntriggers: {a: {when: [after go, ping], do: announce ping}}": "triggers.a",
    "triggers: {a: {when: turn starts, do: end turn}}": "triggers.a",
    "questions: {q: {answers: resign}}\n"
    "triggers: {a: {when: [after go, q is settled], do: ask nobody to q}}": "triggers.a",
    "setup: {a: end round}\ntriggers: {b: {when: after go, do: end round}}": "setup.a",
}


@pytest.mark.parametrize(("changes", "rule"), ENDLESS.items())
def test_an_endless_chain_names_its_rule(changes, rule):
    with pytest.raises(cardrules.RuleError) as caught:
        after("end turn", changes)
    assert [(found.code, found.rule) for found in caught.value.diagnostics] == [("endless", rule)]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ('moves: {go: {do: "move pile to stock\\nset n to 1 / n"}}', "division-by-zero"),
        ('moves: {go: {do: "move pile to stock\\nend turn"}}\nturns: {skip: pile is empty}', "stuck"),
        ("moves: {go: {do: end round}}\nscoring: {again: end round}", "round-already-over"),
    ],
)
def test_after_a_fault_the_game_is_as_it_was(changes, code):
    game = small_game(changes)
    game.play(0, "rest")
    before = game.view(1), game.events(1), game.history
    with pytest.raises(cardrules.RuleError) as caught:
        game.play(1, "go")
    assert caught.value.diagnostics[0].code == code
    assert (game.view(1), game.events(1), game.history) == before
    game.play(1, "rest")


def test_being_stuck_points_at_a_move_of_the_phase():
    changes = """
        phases: {early: First., late: Second.}
        add: {moves.rest.during: early, moves.resign.during: early}
        moves: {go: {during: early, do: begin late}, never: {during: late, require: n > 0}}
    """
    with pytest.raises(cardrules.RuleError) as caught:
        small_game(changes).play(0, "go")
    assert caught.value.diagnostics[0].rule == "moves.never"
