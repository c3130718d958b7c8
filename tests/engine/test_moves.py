import json
import pickle

import pytest

import cardrules
from engine.small_games import news, small_game, value

MOVES = """
    moves:
      play:
        choose: {card: player's hand, named: {from: all(colour), if: card is court}}
        require:
          red-only: {rule: card is red, else: "{card} is not red."}
          not-again: {says: The colour must change., rule: named is not red}
        do: move card to pile
        tells: "{player} plays {card}."
      give: {choose: {other: others(player), amount: {from: "numbers(-1, 1)", if: other is next(player)}}}
      hide: {secret: true, choose: {card: player's hand}, do: move card to stock}
      draw: {do: move 2 from stock to player's hand, tells: "{player} draws {moved}."}
      stop: {typed-as: draw, require: {never: n > 0}}
    theme:
      cards: {red-1: Ace of Fire}
      moves: {play: lay down}
"""


@pytest.fixture
def game():
    return small_game(MOVES)


def test_moves_are_their_text_and_know_their_parts(game):
    moves = game.moves(0)
    assert moves[2:8] == ["play red-1", "play red-jack blue", "give 1 -1", "give 1 0", "give 1 1", "give 2"]
    assert [(move.name, move.args) for move in moves[3:5]] == [("play", ("red-jack", "blue")), ("give", (1, -1))]
    assert json.dumps(moves[2]) == '"play red-1"'
    assert pickle.loads(pickle.dumps(moves[3])).args == ("red-jack", "blue")
    assert game.moves(1) == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  PLAY   Red 1 ", "play red-1"),
        ("lay down ace of fire", "play red-1"),
        ("play red jack, blue", "play red-jack blue"),
        ("give ben -1", "give 1 -1"),
        ("give Cy", "give 2"),
    ],
)
def test_people_may_type_names_in_any_case(game, typed, meant):
    game.play(0, typed)
    assert game.history == [(0, meant)]


@pytest.mark.parametrize(
    ("seat", "typed", "rule", "message"),
    [
        (0, "play blue-1", "red-only", "Blue 1 is not red."),
        (0, "play red-jack red", "not-again", "The colour must change."),
        (0, "play red-jack", "named", "This move also needs a colour: red, blue."),
        (0, "play red-1 blue", "unknown-move", "'blue' is not part of this move."),
        (0, "play blue-2", "card", "You cannot choose 'blue 2' now."),
        (0, "give 0", "other", "You cannot choose 0 now. (Ben, Cy)"),
        (1, "play blue-2", "turn", "It is not your turn."),
        (0, "paly red-1", "unknown-move", "There is no move called 'paly'. Did you mean 'play'?"),
        (0, "\x1b[2J", "unknown-move", "There is no move called '\ufffd[2j'."),
        (0, None, "unknown-move", "A move is a short text"),
        (0, ["play"], "unknown-move", "A move is a short text"),
    ],
)
def test_a_refusal_names_its_rule_and_changes_nothing(game, seat, typed, rule, message):
    before = game.view(0), game.events(0)
    with pytest.raises(cardrules.IllegalMove) as refused:
        game.play(seat, typed)
    assert refused.value.rule == rule
    assert str(refused.value).startswith(message)
    assert (game.view(0), game.events(0)) == before


def test_no_move_after_the_end(game):
    game.play(0, "resign")
    with pytest.raises(cardrules.IllegalMove) as refused:
        game.play(0, "rest")
    assert refused.value.rule == "game-over"


@pytest.mark.parametrize("seat", [-1, 3, "0"])
def test_a_seat_that_does_not_exist(game, seat):
    for call in (game.moves, game.view, game.events, lambda seat: game.play(seat, "rest")):
        with pytest.raises(ValueError, match="The seats are 0 to 2"):
            call(seat)


def test_others_do_not_learn_a_secret_choice(game):
    game.play(0, "hide red-jack")
    assert (news(game, 0), news(game, 1)) == (["Ana: hide red jack."], ["Ana: hide a card."])
    assert "jack" not in json.dumps([game.events(1), game.view(1), game.events(None)])


def test_moved_cards_are_told_as_each_reader_saw_them(game):
    game.play(0, "draw")
    assert (news(game, 0), news(game, 1)) == (["Ana draws blue jack and joker."], ["Ana draws 2 cards."])


def test_cards_that_a_before_trigger_moved_are_not_the_moves_own():
    game = small_game(MOVES + "    triggers: {fine: {when: before draw, do: move 1 from pile to player's hand}}")
    game.play(0, "draw")
    assert news(game, 0)[0] == "Ana draws blue jack and joker."


def test_those_who_must_move_come_first_and_nobody_sees_the_others():
    game = small_game("add: {moves.rest.out-of-turn.blue: player's hand has blue-2}")
    game.play(1, "rest")
    game.play(1, "rest")
    assert (game.to_move, game.must_move) == ([2, 1], [2])
    assert game.view(0)["waiting_for"] == [2]


def test_who_sees_a_zone():
    game = small_game("replace: {zones.hand.visible: others, zones.stock.visible: top}")
    seen = {(zone["name"], zone["owner"]): (zone["count"], zone["cards"]) for zone in game.view(0)["zones"]}
    assert seen["hand", 0] == (3, [])
    assert seen["hand", 1] == (2, ["blue-2", "blue-3"])
    assert seen["stock", None] == (2, ["blue-jack"])


def test_who_sees_a_variable_or_a_term():
    game = small_game("""
        variables: {mine: {start: 4, each: player, visible: owner}, hidden: {start: 5, visible: nobody}}
        terms: {newest: top(pile)}
        theme: {variables: {newest: to beat}}
    """)
    seen = [(each["name"], each["owner"], each["value"]) for each in game.view(1)["variables"]]
    assert seen[3:] == [("mine", 1, 4), ("newest", None, "red-3")]
    assert value(game, "hidden") == 5


def test_a_players_term_is_shown_to_everyone_only_if_it_is_no_secret():
    game = small_game("""
        terms:
          total(player): sum(player's hand's points)
          size(player): count(player's hand)
        theme: {variables: {total: total, size: size}}
    """)
    seen = [(each["name"], each["owner"], each["value"]) for each in game.view(1)["variables"]]
    assert seen[3:] == [("total", 1, 5), ("size", 0, 3), ("size", 1, 2), ("size", 2, 0)]
    with pytest.raises(cardrules.RuleError, match="stock"):
        small_game("terms: {peek(player): top(stock)}\ntheme: {variables: {peek: peek}}")


def test_cards_that_leave_your_hand_unasked_are_news_to_you():
    game = small_game("moves: {steal: {do: move 1 from next(player)'s hand to player's hand}}")
    game.play(0, "steal")
    assert news(game, 1)[1:] == news(game, 0)[1:] == ["From Ben's hand to Ana's hand: blue 3."]
    assert news(game, 2)[1:] == []


def test_a_move_may_be_typed_as_it_is_reported():
    game = small_game("""
        moves:
          ask: {choose: {other: others(player), rank: all(rank)}, tells: "{player} asks {other} for {rank}s."}
    """)
    game.play(0, "ask Ben for jacks")
    game.play(0, "ask cy 2s")
    assert game.history == [(0, "ask 1 jack"), (0, "ask 2 2")]


def test_two_legal_moves_with_one_text_are_offered_once():
    game = small_game("""
        moves:
          plain: {typed-as: go, choose: {named: {from: all(colour), if: n > 0}}}
          other: {typed-as: go, do: set n to 0}
    """)
    assert game.moves(0).count("go") == 1
    assert cardrules.run(game, "never-resign", max_moves=20) == 20


def test_no_event_holds_an_escape_code():
    game = small_game(r"""
        questions: {q: {answers: resign, prompt: "a\e[2J"}}
        moves: {go: {tells: "b\e[2J", do: "say hello\nask player to q"}}
        texts: {hello: "c\e[2J"}
    """)
    game.play(0, "go")
    assert [event["text"] for event in game.events(0)] == ["b\ufffd[2J", "c\ufffd[2J", "a\ufffd[2J"]
