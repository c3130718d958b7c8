"""A stranger can learn a game from its book: every feature is told, and so is how to win."""

import pytest

import cardrules
from cardrules.author.explain import as_text, rule_book

GAME = """
format: 1
players: {min: 2, max: 4}
teams: 2
include: standard-deck
cards:
  joker: {copies: 2, has: {cost: 3}, on: {play: ask player to throw-away(2)}}
  jester: {says: Play again., on: {play: give turn to player}}
zones:
  stock: {visible: nobody, starts-with: deck}
  shoe: {visible: nobody, lasts: match}
  hand: {each: player, visible: owner}
  grid: {visible: nobody}
  column: {each: 1..7, visible: nobody}
  row: {each: suit, visible: everyone}
  spot: {each: [player, 1..6], visible: nobody}
  won: {each: team, visible: team}
variables:
  could-be: {each: card, narrows: suit}
  bid: {start: 0, each: [team, suit]}
terms:
  shape(cards): reversed(sorted(count(g) for g in grouped(cards, rank)))
  strength(cards): if shape(cards) is [4, 1] then 3 else if shape(cards) is [3, 2] then 2 else if cards has ace then 1 else 0
  might(player): strength(player's won)
  mood: {says: Only bots feel this., means: count(stock)}
steps:
  settle(player): {says: Count up., do: end game won by player's team if player's score > 9}
questions:
  throw-away(number): {answers: throw, if-able: true}
  unasked: {says: Nobody is asked this., answers: shrug}
moves:
  play: {choose: {card: player's hand}, do: move card to row(card's suit)}
  lay:
    choose:
      cards: {from: player's hand, count: 1..4}
      how: {one-of: [together, alone]}
      target: all(column)
    do: move cards to target face up
  peek:
    says: Turn up any card of the grid.
    choose: {card: {from: grid, unseen: true}}
    do: |
      let spare be count(stock)
      let left be count(grid with face-down)
      turn card face up
      end game won by player if left is 1
      settle(player)
  steal: {choose: {card: {from: next(player)'s hand, unseen: true}}, do: move card to player's hand}
  throw: {choose: {cards: {from: player's hand, count: number}}, do: move cards to shoe}
  shrug: {}
triggers:
  idle: {says: This never does a thing., when: after play, do: shuffle stock if count(deck) > 99}
  done: {says: An empty hand ends the round., when: after lay, do: end round if player's hand is empty}
scoring:
  best: {says: The best hand scores., do: add 1 to (players with highest might)'s score}
hints: {moody: {move: play, worth: mood}}
theme: {cards: {joker: {name: "joker for {cost}"}}}
"""  # noqa: E501


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    path = tmp_path_factory.mktemp("learning") / "game.yaml"
    path.write_text(GAME, encoding="utf-8")
    return cardrules.load(path)


@pytest.fixture(scope="module")
def book(rules):
    return as_text(rule_book(rules), 500)


@pytest.mark.parametrize(
    "told",
    [
        "There are 2 teams, seated alternately.",
        "  - After you play this card: You are asked to throw (the number is 2).",
        "column: Shared, face down. There are 7, numbered 1 to 7.",
        "There is one for each of clubs, diamonds, spades and hearts.",
        "spot: Several for each player, face down. Each has 6, numbered 1 to 6.",
        "won: One for each team, seen only by the owner's team.",
        "Everyone sees a card that is turned face up",
        "Choose 1 to 4 cards from your hand. Choose how: together or alone. Choose the target from the columns.",
        "Choose a card from the hand of the player after you, without seeing it.",
        "Choose as many cards as the number from your hand.",
        "Anyone who has no answer is passed over.",
        "Only these keep their cards: shoe.",
        "could be: A mark on each card: every suit that it may still be.",
    ],
)
def test_each_feature_is_told(book, told):
    assert told in book


def test_an_end_inside_a_rule_with_a_sentence_is_told_with_only_what_leads_to_it(rules):
    end = next(section for section in rule_book(rules).sections if section.heading == "The end")
    assert [entry.text for entry in end.entries[:2]] == [
        "When you peek: Let the left be the number of cards in the grid that are face down. "
        "If the left is 1, the game ends and you win.",
        "As part of \"settle\": If the player's score is more than 9, the game ends and the player's team wins.",
    ]


def test_a_sentence_keeps_the_terms_that_it_does_not_explain(book):
    assert "- strength: The first of these that fits:\n  - If the cards' shape is the same as 4 and 1: 3." in book
    assert "- shape: " in book


@pytest.mark.parametrize("idle", ["Only bots", "Nobody is asked", "never does", "Give the turn"])
def test_what_plays_no_part_is_not_told(book, idle):
    assert idle not in book


def test_a_cards_name_holds_its_numbers(rules):
    assert rules.theme.faces["joker"].name == "joker for 3"
    assert rules.theme.translated("fa").faces["joker"].name == "joker for ۳"


def test_cards_chosen_by_their_places_lie_spread_out(rules):
    assert [rules.theme.layout(zone) for zone in ("grid", "stock")] == ["row", "stack"]


@pytest.mark.parametrize(
    ("says", "told"),
    [("With ten points a team wins.", "With ten points"), ("Whoever wins the trick counts.", "As part of")],
)
def test_a_sentence_stands_for_the_end_only_if_it_speaks_of_it(load_text, says, told):
    book = rule_book(load_text(GAME.replace("Count up.", says)))
    assert next(section for section in book.sections if section.heading == "The end").entries[1].text.startswith(told)
