"""Effects that wait for an answer. Ana holds red-1, blue-1 and red-jack, and Ben blue-2 and blue-3."""

import pickle

import pytest

import cardrules
from cardrules_dsl import limits
from cardrules_dsl.review import check_reach
from engine.small_games import after, news, small_rules, value

VOTE = """# These go under `add`.
  moves.yes: {}
  moves.nay: {}
  questions.vote: {answers: [yes, nay]}
"""


def test_the_effect_goes_on_with_the_answer():
    game = after("choose c from pile\nmove c to player's hand\nend turn")
    assert (game.turn, game.moves(0)) == (0, ["choose red-2", "choose red-3"])
    game.play(0, "choose red-2")
    assert (game.turn, game.cards("pile")) == (1, ["red-3"])
    assert news(game, 1)[-1] == "Ana chooses red 2."


def test_loops_keep_their_places_and_names():
    game = after("let total be 0\nfor each p in players:\n  p chooses k from [1, 2]\n  add k to total\nset n to total")
    for seat, number in enumerate([2, 1, 2]):
        assert game.to_move == [seat]
        game.play(seat, f"choose {number}")
    assert value(game, "n") == 5


def test_copies_undo_and_saves_hold_the_place(tmp_path):
    game = after("repeat 2 times:\n  choose k from [1, 2]\n  add k to trail")
    game.play(0, "choose 2")
    game.save(tmp_path / "a.cardsave")
    for twin in (game.copy(), pickle.loads(pickle.dumps(game)), cardrules.load_game(tmp_path / "a.cardsave")):
        twin.play(0, "choose 1")
        assert value(twin, "trail") == [2, 1]
    assert value(game, "trail") == [2] and value(game.rewound(1), "trail") == []


def test_either_is_one_prompt_without_the_branches_that_have_no_options():
    game = after(
        """
        either:
          choose c from pile with blue
          set n to 1
        or:
          choose p from others(player)
          set someone to p
        or "Count to 3!":
          set n to 3
        """
    )
    assert game.moves(0) == ["choose 1", "choose 2", "count-to-3"]
    assert game.label(game.moves(0)[-1]) == "Count to 3!"
    game.play(0, "count-to-3")
    assert (value(game, "n"), value(game, "someone")) == (3, None)


@pytest.mark.parametrize(
    ("line", "chosen"),
    [
        ("choose c from pile with 2", "red-2"),
        ("choose c from pile with blue", None),
        ("may choose c from pile with blue", None),
    ],
)
def test_nobody_is_asked_what_has_one_outcome(line, chosen):
    game = after(f"{line}\nmove c to stock\nend turn")
    assert game.turn == 1 and (chosen in game.cards("stock")) == bool(chosen)


@pytest.mark.parametrize(("colour", "moves"), [("red", ["skip"]), ("2", ["choose blue-2"])])
def test_but_not_asking_must_not_tell_what_a_hand_holds(colour, moves):
    game = after(f"next(player) chooses c from next(player)'s hand with {colour}\nmove c to pile")
    assert game.moves(1) == moves


def test_hidden_options_are_shown_to_the_chooser_alone():
    game = after("choose c from next(player)'s hand\nmove c to player's hand")
    game.play(0, "choose blue-3")
    assert "Shown from Ben's hand: blue 2 and blue 3." in news(game, 0)
    assert "blue" not in str(game.events(2)) + str(game.view(2))


def test_who_owes_more_cards_than_there_are_gives_all():
    assert after("choose 3 cs from pile\nmove cs to stock").cards("pile") == []


def test_a_question_that_is_waited_for_comes_before_the_next_line():
    game = after("ask others(player) to vote and wait\nset n to count(answered(yes))", VOTE)
    game.play(2, "yes")
    game.play(1, "yes")
    assert value(game, "n") == 2 and game.question is None


def test_a_question_that_is_open_is_put_aside():
    asking = VOTE.replace("moves.nay: {}", "moves.nay: {do: 'choose k from [1, 2]'}")
    game = after("ask others(player) to vote and wait\nset n to count(answered(yes, nay))", asking)
    game.play(1, "nay")
    assert game.to_move == [1]
    game.play(1, "choose 2")
    game.play(2, "yes")
    assert value(game, "n") == 2


def test_waiting_without_end_is_stopped_at_its_line():
    game = after("while true:\n  choose k from [1, 2]")
    with pytest.raises(cardrules.RuleError, match=r"small.yaml:7:.*asks on and on"):
        for _ in range(limits.WAITS):
            game.play(0, "choose 1")


@pytest.mark.parametrize(
    ("effects", "message"),
    [
        ("either:\n  set n to 1\nor:\n  set n to 2", "could not tell this branch"),
        ('may "Pay {n}": set n to 0', "A label has no gaps"),
        ("choose c from pile if n > 0", "cannot end in a condition"),
        ("choose 2 ps from players", "a list of cards is needed"),
        ("choose r from stock's rank", "may hold only what those who are asked can see"),
        ('choose k from [1, 2] secretly\nsay "{k}"', "the secret choice 'k'"),
        ('choose c from player\'s hand\nsay "{c}"', "the secret choice 'c'"),
    ],
)
def test_mistakes_are_named(effects, message):
    with pytest.raises(cardrules.RuleError, match=message):
        after(effects)


@pytest.mark.parametrize(("wait", "codes"), [("", ["reads-before-answer"]), (" and wait", [])])
def test_a_line_that_counts_on_an_answer_too_early_is_found(wait, codes):
    rules = small_rules(
        f"""
        add:
          questions.pitch: {{answers: throw}}
          moves.throw: {{choose: {{card: player's hand}}, do: move card to pile}}
          moves.loot:
            do: |
              ask player to pitch{wait}
              add top(pile)'s points to player's score
        """
    )
    assert [found.code for found in check_reach(rules.model)] == codes


def test_steps_may_still_have_the_names_of_newer_effects():
    steps = "".join(f"  steps.{name}: add 1 to n\n" for name in ("choose", "pick", "roll", "flip", "may", "either"))
    assert value(after("choose\npick\nroll if true\nflip\nmay\neither", VOTE + steps), "n") == 6
