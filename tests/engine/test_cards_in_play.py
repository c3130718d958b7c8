"""What cards give, listen for and require; their own terms; and numbers that change."""

import pytest

import cardrules
from cardrules.engine.position import Position
from engine.oracle_comparison import loaded
from engine.small_games import news, value

ARENA = """
format: 1
players: 2
cards:
  imp: {copies: 4, has: {attack: 1, health: 2}}
  chief:
    copies: 2
    has: {attack: 3}
    gives: attack 1 to your field without this
    terms: {worth: 2 * count(your field)}
  library: {gives: {limit: 2, to: you}, require: {alone: your field is empty}}
  crow:
    copies: 2
    triggers:
      feast: {when: a card enters grave from field, do: add card's health to your score}
  ghost:
    triggers:
      haunt: {when: this leaves field, do: add 10 to your score}
zones:
  stock: {visible: nobody, starts-with: deck}
  grave: {visible: everyone}
  hand: {each: player, visible: owner}
  field: {each: player, visible: everyone, in-play: true}
variables: {tired: {each: card, start: false, lasts: zone}}
terms: {limit(player): 5}
moves:
  play: {choose: {card: player's hand}, do: move card to player's field}
  train:
    choose: {card: player's field}
    do: |
      add 2 to card's attack
      add 10 to card's attack until turn ends
      set card's tired to true
  recall: {choose: {card: player's field}, do: move card to player's hand}
  plague: {do: move players' field without crow to grave}
  rest: {do: end turn}
"""


def arena(mine, theirs=(), hand=(), text=ARENA):
    cards = ("field", 0, mine), ("field", 1, theirs), ("hand", 0, hand)
    return loaded(text).start(2, 1, position=Position(cards))


def test_a_card_gives_only_while_it_lies_in_play():
    game = arena(("imp", "chief"), ("imp",), ("chief",))
    assert value(game, "players' field's attack") == [2, 3, 1]
    game.play(0, "play chief")
    assert value(game, "players' field's attack") == [3, 4, 4, 1]


def test_a_card_gives_to_a_players_term():
    assert value(arena(("library",)), "players' limit") == [7, 5]


def test_a_change_lasts_the_turn_or_until_the_card_leaves():
    game = arena(("imp",))
    game.play(0, "train imp")
    assert news(game, 1)[-1] == "Imp's attack goes up by 10."
    field = next(zone for zone in game.view(1)["zones"] if zone["name"] == "field")
    assert field["places"][0]["numbers"] == {"attack": 13}
    game.play(0, "rest")
    game.play(1, "rest")
    assert (value(game, "Ana's field's attack"), value(game, "Ana's field's tired")) == ([3], [True])
    game.play(0, "recall imp")
    assert (value(game, "Ana's hand's attack"), value(game, "Ana's hand's tired")) == ([1], [False])


def test_each_listener_acts_for_its_owner():
    game = arena(("crow", "imp"), ("crow", "ghost", "imp"))
    game.play(0, "plague")
    assert game.scores == [4, 14]


@pytest.mark.parametrize(("order", "score"), [("", 5), (", ahead-of: cards", 6)])
def test_the_games_trigger_can_come_ahead_of_the_cards(order, score):
    text = ARENA.replace("this leaves field, do: add 10", "turn starts, do: add 1")
    text += "triggers:\n  late: {when: turn starts, do: add 0 to player's score}\n"
    game = arena((), ("ghost",), text=text + f"  reset: {{when: turn starts, do: set player's score to 5{order}}}\n")
    game.play(0, "rest")
    assert game.scores[1] == score


def test_a_cards_condition_holds_back_only_that_card():
    plays = [move for move in arena(("imp",), hand=("library", "chief")).moves(0) if move.name == "play"]
    assert plays == ["play chief"]


def test_a_cards_condition_can_hold_where_it_is_chosen_second():
    text = ARENA.replace("  ghost:\n", "  ghost:\n    require: {unseen: {rule: false, move: hit, as: target}}\n")
    text += "  hit: {choose: {card: player's field, target: next(player)'s field}, do: move target to grave}\n"
    game = arena(("ghost", "imp"), ("crow",), text=text)
    assert [str(move) for move in game.moves(0) if move.name == "hit"] == ["hit ghost crow", "hit imp crow"]
    game.play(0, "rest")
    assert [str(move) for move in game.moves(1) if move.name == "hit"] == ["hit crow imp"]


def test_the_printed_number_leaves_out_changes_and_gifts():
    game = arena(("imp", "chief"))
    game.play(0, "train imp")
    assert value(game, "[first(Ana's field)'s attack, printed(first(Ana's field)'s attack)]") == [14, 1]


def test_a_card_gives_to_cards_in_a_hand_and_only_their_holder_can_tell():
    text = ARENA.replace("your field without this", "your hand with imp")
    game = arena(("chief",), hand=("imp", "chief"), text=text)
    assert value(game, "Ana's hand's attack") == [2, 3]
    hands = [next(zone for zone in game.view(seat)["zones"] if zone["name"] == "hand") for seat in (0, 1)]
    assert [hand["places"][0].get("numbers") for hand in hands] == [{"attack": 2}, None]
    telling = "  peek:\n    do: |\n      say \"{first(deck)'s attack + last's attack}\"\n"
    with pytest.raises(cardrules.RuleError, match="where it lies"):
        loaded(text.replace("variables: {", "variables: {last: {type: card}, ") + telling)


def test_cards_without_a_term_have_nothing():
    assert value(arena(("imp", "chief")), "Ana's field's worth") == [0, 4]


def test_listening_without_end_is_stopped_at_its_line():
    text = ARENA.replace("add 10 to your score", '"move this to your field\\nmove this to grave"')
    with pytest.raises(cardrules.RuleError, match=r"without end \(in cards.ghost.triggers.haunt\)"):
        arena(("ghost",), text=text).play(0, "plague")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("attack 1 to", "attack this's attack to", "may not depend on 'attack'"),
        ("attack 1 to", "attack count(your hand with imp) to", "may read only what everyone can see"),
        ("your field without this", "every c in your field where your hand has c's id", "only what everyone can see"),
        ("your field without this", "top(your hand, 2)", "only what everyone can see"),
        ("add 2 to card's attack", "add 2 to printed(card's attack)", "cannot be changed"),
        ("add 2 to card's attack", "add printed(card) to card's attack", "takes a card's number"),
        ("attack 1 to", "atack 1 to", "Did you mean 'attack'"),
        ("{limit: 2, to: you}", "{limit: 2}", "Whose 'limit' is it"),
        ("{limit: 2, to: you}", "{score: 2, to: you}", "cannot be given"),
        (", in-play: true", "", "Where does 'chief' have to lie"),
        ("library: {", "library: {works-in: hand, ", "not everyone sees it"),
        ("do: end turn", "do: add 1 to your score", "Only a card's own rules have"),
        ("do: end turn", "do: add 1 to player's score until turn ends", "Only a card's number"),
        (
            "enters grave from field, do: add card's health to your score",
            'enters hand, do: say "{card}"'.replace('say "{card}"', "'say \"{card}\"'"),
            "may hold only",
        ),
    ],
)
def test_mistakes_are_named(old, new, message):
    with pytest.raises(cardrules.RuleError, match=message):
        loaded(ARENA.replace(old, new))


@pytest.mark.slow
def test_hundreds_of_cards_may_each_have_rules_of_every_kind():
    cards = "".join(
        f"  c{n}: {{require: count(your field) < {n + 1}, gives: attack {n} to your field, terms: {{worth: {n}}},"
        f" triggers: {{t: {{when: this enters field, do: choose k from players}}}}}}\n"
        for n in range(400)
    )
    game = arena(("imp",), hand=("c0", "c399"), text=ARENA.replace("cards:\n", f"cards:\n{cards}"))
    assert "play c0" not in game.moves(0)
    game.play(0, "play c399")
    game.play(0, "choose 1")
    assert (value(game, "Ana's field's attack"), value(game, "Ana's field's worth")) == ([400, 399], [0, 399])
