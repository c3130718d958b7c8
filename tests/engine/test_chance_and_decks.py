"""Dice, picks, places within a pile, reasons, decks, backs and faces."""

from collections import Counter

import pytest

import cardrules
from cardrules.engine.position import Position
from engine.oracle_comparison import loaded
from engine.small_games import after, news, small_rules, value

DICE = """
add:
  variables.die: {roll: 1..6, each: 1..2}
  variables.sky: {roll: [sun, sun, rain], each: player, visible: owner}
  moves.throw: {do: "roll die\\nroll player's sky"}
"""
CARDS = """
format: 1
players: 2
cards:
  imp: {back: red}
  ogre: {back: red}
  crab: {}
  coin: {copies: 3}
  moon: {}
decks: {ember: {imp: 2, ogre: 1}, tide: {crab: 2, coin: 1}}
faces: {crab: moon}
zones:
  box: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner, starts-with: player's deck}
  pile: {visible: everyone}
moves:
  toss: {choose: {card: player's hand}, do: "flip card\\nmove card to pile"}
  again: {do: end round}
"""


def test_dice_are_fair_and_follow_the_seed():
    rules = small_rules(DICE)
    game, twin, rolls = rules.new_game(2, 5), rules.new_game(2, 5), Counter()
    for _ in range(600):
        game.play(0, "throw")
        twin.play(0, "throw")
        rolls.update(value(game, "die"))
    assert value(game, "die") == value(twin, "die")
    assert sorted(rolls) == [1, 2, 3, 4, 5, 6] and all(160 < count < 240 for count in rolls.values())


def test_rolls_can_be_fixed_and_a_hidden_die_is_told_only_to_its_owner():
    game = small_rules(DICE).start(2, 1, position=Position(chance=("6", "2", "rain")))
    game.play(0, "throw")
    assert news(game, 0)[1:] == ["Die 1 shows 6.", "Die 2 shows 2.", "Ana's sky shows rain."]
    assert news(game, 1) == news(game, 0)[:-1]


def test_a_pick_takes_one_of_the_list_or_nothing():
    game = after(
        """
        pick c at random from next(player)'s hand
        move c to pile
        pick p at random from players without players
        set someone to p
        """
    )
    assert game.cards("pile")[-1] in ("blue-2", "blue-3") and value(game, "someone") is None


@pytest.mark.parametrize(("depth", "place"), [(-1, 2), (0, 2), (1, 1), (9, 0)])
def test_a_card_goes_into_a_pile(depth, place):
    assert after(f"move top(pile) to stock at {depth}").cards("stock").index("red-3") == place


@pytest.mark.parametrize(
    "effects",
    [
        "move top(pile) to stock at depth",
        "move depth from stock to aside\\nmove top(pile) to stock\\nmove depth from aside to stock",
        "repeat depth times: move 1 from stock to aside\\nmove top(pile) to stock\\nmove aside to stock",
    ],
)
def test_nobody_else_learns_where_a_secret_move_hid_a_card(effects):
    rules = small_rules(
        f"""
        add:
          zones.aside: {{visible: nobody}}
          moves.hide: {{secret: true, choose: {{depth: "numbers(0, 3)"}}, do: "{effects}"}}
        """
    )
    seen, places = set(), set()
    for depth in range(4):
        game = rules.start(2, 1, position=Position((("pile", None, ("joker",)),)))
        game.play(0, f"hide {depth}")
        seen.add(str((game.events(1), game.view(1))))
        places.add(game.cards("stock").index("joker"))
    assert (len(seen), len(places)) == (1, 4)


def test_points_and_endings_carry_their_reasons():
    game = after(
        """
        add 2 to player's score for "a pair of {top(pile)'s rank}s"
        add 1 to player's score
        add 4 to n for "luck"
        end game because "time is up"
        """
    )
    told = [(event["type"], event.get("reason")) for event in game.events(1)[1:]]
    assert told == [("score", "a pair of 3s"), ("score", None), ("change", "luck"), ("game-ends", "time is up")]


def test_each_player_has_the_deck_that_they_took(tmp_path):
    loaded(CARDS).new_game(decks=["tide", "ember"], seed=1).save(tmp_path / "a.cardsave")
    game = cardrules.load_game(tmp_path / "a.cardsave")
    assert (game.cards("hand", 0), game.cards("hand", 1)) == (["crab", "crab", "coin"], ["imp", "imp", "ogre"])
    assert game.cards("box") == ["coin"] * 3 and value(game, "players' deck") == game.decks == ["tide", "ember"]


def test_decks_that_are_not_named_go_by_lot():
    rules = loaded(CARDS)
    assert len({tuple(rules.new_game(seed=seed).decks) for seed in range(30)}) == 4
    assert {rules.new_game(seed=seed, decks=["tide", None]).decks[0] for seed in range(9)} == {"tide"}
    with pytest.raises(cardrules.RuleError, match="Did you mean 'ember'"):
        rules.new_game(decks=["embre", "tide"])


def test_backs_are_seen_by_those_who_do_not_see_the_face():
    game = loaded(CARDS).new_game(decks=["tide", "ember"], seed=1)
    backs = [
        [[place.get("back") for place in zone["places"]] for zone in game.view(seat)["zones"][1:3]] for seat in (0, 1)
    ]
    assert backs == [[[None] * 3, ["imp"] * 3], [["moon", "moon", None], [None] * 3]]


def test_a_flipped_card_is_the_same_card_until_the_next_round():
    game = loaded(CARDS).new_game(decks=["tide", "tide"], seed=1)
    game.play(0, "toss crab")
    assert (game.cards("pile"), game.cards("hand", 0)) == (["moon"], ["crab", "coin"])
    game.play(0, "again")
    assert game.cards("hand", 0) == ["crab", "crab", "coin"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{imp: 2,", "{imps: 2,", "Did you mean 'imp'"),
        (", starts-with: player's deck", "", "No zone holds the players' decks"),
        (", starts-with: deck", "", "No zone holds coin"),
        ("{crab: moon}", "{crab: moon, moon: imp}", "another face of its own"),
        ("faces: {crab: moon}", "", "No card of this game has two faces"),
        ("do: end round", "do: roll player's score", "This is not a die"),
    ],
)
def test_mistakes_are_named(old, new, message):
    with pytest.raises(cardrules.RuleError, match=message):
        loaded(CARDS.replace(old, new))


def test_a_name_that_is_both_a_card_and_a_role_is_either():
    game = loaded(
        """
format: 1
players: 2
cards: {people: {each: {job: [cook, maid]}, copies: 2}}
zones: {house: {visible: nobody, starts-with: deck}}
variables: {named: {type: job}}
moves:
  name: {choose: {who: "[cook, maid]"}, do: set named to who}
"""
    ).new_game()
    game.play(0, "name maid")
    assert value(game, "named") == "maid"


@pytest.mark.parametrize(("test", "is_secret"), [("count(active) > 1", False), ("count(active) > 2", True)])
def test_a_lone_hand_wins_a_showdown_unread(test, is_secret):
    changes = f"""
        add:
          terms.strength(player): sum(player's hand's points)
          scoring.pot: |
            show active's hand to everyone if {test}
            say "{{active with highest strength}} wins."
        """
    if is_secret:
        with pytest.raises(cardrules.RuleError, match="may hold only"):
            small_rules(changes)
    else:
        assert small_rules(changes).model.warnings == []
