"""What scenes show of reasons, goals, groups, dice, tracks, changed cards, backs and effects that wait."""

import pytest

import cardrules
from cardrules.engine.position import Position
from cardrules.table.learner import taken_back
from table.sitter import Party
from terminal.desk import Desk

DUEL = """
    format: 1
    players: 2
    options: {target: 9}
    goal: "First to {target} wins."
    cards:
      imp: {copies: 4, has: {attack: 1}, back: {colour: red, symbol: ★}}
      chief: {copies: 2, has: {attack: 3}, gives: {attack: 2, to: your field without this}}
      ward: {copies: 2, has: {attack: 0}}
    zones:
      stock: {visible: nobody, starts-with: deck}
      hand: {each: player, visible: owner}
      field: {each: player, visible: everyone, in-play: true}
    variables: {die: {roll: 1..6}, tired: {each: card, start: false}, marked: {each: card, start: false}}
    questions: {respond: {answers: [block, allow]%s}}
    moves:
      cast:
        choose: {card: player's hand}
        do: |
          move card to player's field
          set card's tired to true
          set card's marked to true
      gamble:
        do: |
          roll die
          add die to player's score for "a lucky throw"
      steal:
        do: |
          either:
            choose gift from player's hand
            move gift to stock
          or "Draw a card":
            move 1 from stock to player's hand
      strike: {do: ask next(player) to respond}
      block: {choose: {card: player's hand}, require: {wards: card is ward}, do: move card to stock}
      allow: {}
      resign: {do: 'end game won by next(player) because "{player} gives up"'}
    theme: {variables: {score: {track: target}, tired: tired}}
    """


@pytest.fixture
def duel(write):
    def start(ana="imp imp chief", ben="imp", silence=""):
        hands = tuple(("hand", seat, tuple(cards.split())) for seat, cards in enumerate([ana, ben]))
        return cardrules.load(write(DUEL % silence)).start(2, 1, position=Position(hands, chance=("4",)))

    return start


def test_points_come_with_their_reason_and_move_a_peg(duel):
    (me,) = (party := Party(duel())).people
    assert (me.scene["goal"], me.scene["dice"][0]["text"]) == ("First to 9 wins.", "?")
    me.move("gamble")
    assert (me.scene["mood"], me.scene["dice"][0]["pips"], me.scene["seats"][0]["score"]) == ("pause", 4, 0)
    party.wait(2)
    assert me.news[1:] == ["Die shows 4.", "You score 4 for a lucky throw (4 in all)."]
    assert me.scene["tracks"] == [{"label": "score", "length": 9, "pegs": [[0, 4], [1, 0]]}]
    me.move("resign")
    party.wait(2)
    assert (me.scene["sheet"]["headline"], me.scene["sheet"]["why"]) == ("Ben wins the game!", "You give up.")
    assert me.scene["sheet"]["lines"] == [{"text": "A lucky throw", "cards": [], "points": [[0, 4]]}]


def test_a_card_has_its_numbers_of_now_its_own_back_and_only_the_marks_that_the_theme_lists(duel):
    (me,) = Party(duel()).people
    me.move("cast imp")
    me.move("cast chief")
    imp, chief = me.cards("field/0")
    assert (imp["numbers"], imp["changed"], "numbers" in chief) == ([["attack", 3]], ["attack"], False)
    assert [mark["name"] for mark in imp["marks"]] == ["tired"]
    assert me.cards("hand/1") == [{"id": None, "face": None, "back": "imp"}]


def test_the_terminal_draws_them(duel):
    desk = Desk(duel(), 1, ["hinted"], (100, 40))
    for move in ("cast imp", "cast chief", "gamble"):
        desk.type(move)
    desk.wait(2)
    assert all(words in desk.text for words in ("3*", "(attack)", "⚃ 4", "score B···A····· 9", "░★░", "First to 9"))


def test_an_effect_that_waits_has_one_prompt_for_all_its_branches(duel):
    (me,) = Party(duel()).people
    me.move("steal")
    assert me.scene["prompt"] == "Choose a card or draw a card."
    me.choose(me.scene["offers"][1]["rule"])
    assert me.news == ["You choose “Draw a card”."]


def test_nobody_is_asked_to_allow_with_nothing_to_play_and_it_is_no_move_to_take_back(duel):
    party = Party(duel(ben="imp"), people=2)
    ana, ben = party.people
    ana.move("strike")
    assert ben.scene["offers"] == []
    party.wait(10)
    assert party.game.history[-1] == (1, "allow")
    game = duel(ana="imp")
    game.play(0, "cast imp")
    game.play(0, "strike")
    game.play(1, "allow")
    assert taken_back(game, 1) is None


def test_a_timed_answer_lasts_as_long_whether_or_not_somebody_could_have_played(duel):
    def seen_by_ana(ben):
        party, seen = Party(duel(ben=ben, silence=", silence: allow"), people=2), []
        party.people[0].move("strike")
        if party.people[1].scene["offers"]:
            party.people[1].move("allow")
        for _ in range(30):
            party.wait(0.1)
            seen.append((party.people[0].scene["prompt"], party.people[0].scene["seats"]))
        return seen

    assert seen_by_ana("ward") == seen_by_ana("chief")


def test_whoever_sees_the_back_of_a_card_with_two_faces_sees_the_other_one(write):
    rules = """
        format: 1
        players: 2
        cards: {day: {copies: 2}, night: {copies: 2}}
        faces: {day: night}
        zones: {stock: {visible: nobody, starts-with: deck}, hand: {each: player, visible: owner}}
        setup: {deal: deal 1 from stock to each hand}
        moves: {turn: {do: "flip next(player)'s hand"}}
        endings: {never: {if: round > 1, winners: players}}
        """
    (me,) = Party(cardrules.load(write(rules)).new_game(2, 1)).people
    assert me.cards("hand/0") + me.cards("hand/1") == [{"id": "day", "face": "day"}, {"id": None, "face": "night"}]
    me.move("turn")
    assert me.cards("hand/1") == [{"id": None, "face": "day"}]


@pytest.mark.parametrize(
    ("by", "groups"),
    [
        ("belong", ["3C 3D 3S", "3H 4H 5H", "KS"]),
        ("suit", ["3C", "3D", "3H 4H 5H", "3S KS"]),
        ("peeks", None),
    ],
)
def test_a_hand_is_grouped_so_that_the_fewest_cards_are_left_over(write, by, groups):
    rules = f"""
        format: 1
        extends: gin-rummy
        add:
          terms.belong(cards): count(every group in melds(cards) where count(group) is count(cards)) > 0
          terms.peeks(cards): top(stock)'s suit is first(cards)'s suit
        replace:
          theme: {{zones: {{hand: {{groups: {by}}}}}}}
        """
    hand = ("hand", 0, ("KS", "3H", "3C", "4H", "3D", "5H", "3S"))
    (me,) = Party(cardrules.load(write(rules)).start(2, 1, position=Position((hand,)))).people
    (zone,) = (zone for zone in me.scene["zones"] if zone["key"] == "hand/0")
    found = zone.get("groups") and sorted(" ".join(zone["cards"][at]["id"] for at in each) for each in zone["groups"])
    assert found == groups
