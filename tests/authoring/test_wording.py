"""Every part of the language has words, and every rule's source can be pasted back."""

import re
import textwrap
from pathlib import Path

import pytest

import cardrules
from cardrules.author.explain import as_text, rule_book
from cardrules.engine.rules import BUNDLED_FOLDERS
from cardrules_dsl.check.functions import FUNCTIONS
from cardrules_dsl.read.bundled import bundled_files

BUNDLED = list(bundled_files(BUNDLED_FOLDERS[:2]))
GAME = """
format: 1
players: {{min: 2, max: 4}}
include: standard-deck
zones:
  stock: {{visible: everyone, starts-with: deck}}
  hand: {{each: player, visible: everyone}}
variables: {{total: 0, dealer: {{type: player}}, seen: {{type: cards}}, lucky: false}}
moves:
  play:
    choose: {{card: player's hand}}
    require:
      test: {test}
    do: {effect}
endings: {{over: {{when: after play, winners: player}}}}
"""
CONDITIONS = {
    "not (card is hearts or total >= 3)": "the card is not hearts and total is less than 3",
    "not (lucky and not (total > 1 and total is 5))": '"lucky" is off or (total is more than 1 and total is 5)',
    "card's rank < jack": "the card's rank is lower than jack",
    "card is in [8, ace]": "the card is an 8 or an ace",
    "player's hand has no spades": "no card in your hand is spades",
    "player's hand has only spades": "every card in your hand is spades",
    "not player's hand has only spades": "some card in your hand is not spades",
    "count(player's hand) is not 1": "your hand does not hold exactly 1 card",
    "not count(stock) > 2": "the stock holds at most 2 cards",
    "dealer is not nobody": "there is a dealer",
    "not dealer has turn": "it is not the dealer's turn",
    "some a in stock where no b in stock where b's rank > a's rank": "card B's rank is higher than that card's rank",
    "(total + 1) * 2 is total mod 3": "((total plus 1) times 2) is (the remainder of total divided by 3)",
    "owner(2C) is player": "the holder of a 2 of clubs is you",
}
EFFECTS = {
    "move 1 from stock under next(player)'s hand": "Move 1 card from the stock under the hand of the player after you.",
    "deal all from stock to each hand": "Deal all the cards from the stock to each player's hand.",
    "swap player's hand with dealer's hand": "Swap your hand with the dealer's hand.",
    "rotate each hand": "Pass each player's hand on to the next player.",
    "subtract 2 from total": "Take 2 from total.",
    "remove card from seen": "Strike the card from the seen.",
    "set lucky to true if total is 0": 'If total is 0, switch "lucky" on.',
    "'repeat 3 times: shuffle stock'": "3 times over, shuffle the stock.",
    "'while total < 3: add 1 to total'": "As long as total is less than 3, add 1 to total.",
    "show card to dealer": "Show the card to the dealer.",
    "end game won by others(player)": "End the game, won by everyone but you.",
    'say "Hello"': 'The game says: "Hello"',
}
CALLS = {
    "count": "count(stock)",
    "first": "first(stock)",
    "top": "top(stock, 2)",
    "from-top": "from-top(stock, 2)",
    "distinct": "distinct(stock)",
    "sum": "sum(players' score)",
    "highest": "highest(p's score + 1 for p in players)",
    "lowest": "lowest(players' score)",
    "numbers": "numbers(1, total)",
    "next": "next(player, 2)",
    "previous": "previous(player)",
    "others": "others(player)",
    "owner": "owner(card)",
    "last": "last(stock)",
    "number": "number(card's rank)",
    "place": "place(card's rank)",
}


def entries_of(book):
    waiting = [entry for section in book.sections for entry in section.entries]
    while waiting:
        waiting += waiting[0].details
        yield waiting.pop(0)


def worded(load_text, rule, test="total is 0", effect="end turn"):
    book = rule_book(load_text(GAME.format(test=test, effect=effect)))
    return next(entry.text for entry in entries_of(book) if entry.rule == rule).replace("the total", "total")


@pytest.mark.parametrize("test", CONDITIONS)
def test_conditions(load_text, test):
    assert CONDITIONS[test] in worded(load_text, "moves.play.require.test", test=test)


@pytest.mark.parametrize("effect", EFFECTS)
def test_effects(load_text, effect):
    assert worded(load_text, "moves.play", effect=effect).endswith(EFFECTS[effect])


@pytest.mark.parametrize("function", FUNCTIONS)
def test_functions(load_text, function):
    text = worded(load_text, "moves.play", effect=f"let x be {CALLS[function]}")
    assert "Let the x " in text
    assert f"{function}(" not in text


@pytest.mark.parametrize("name", BUNDLED)
def test_bundled_rules_can_be_told_with_none_of_their_sentences(name):
    rules = cardrules.load(name)
    model = rules.model
    moves = model.moves.values()
    conditions = [condition for move in moves for condition in move.conditions]
    for rule in (*model.setup, *moves, *conditions, *model.triggers, *model.scoring, *model.endings):
        rule.says = ""
    for rule in (*model.terms.values(), *model.steps.values()):
        rule.says = ""
    book = rule_book(rules)
    assert not re.search(r"[{}]|None\b(?! are)|\w\(", as_text(book))
    assert all(entry.text for entry in entries_of(book))


@pytest.mark.parametrize("name", BUNDLED)
def test_every_source_pasted_under_replace_gives_the_same_game(name, load_text):
    rules = cardrules.load(name)
    sources = dict.fromkeys(entry.source for entry in entries_of(rule_book(rules, sources=True)) if entry.source)
    pasted = textwrap.indent("\n".join(sources), "  ")
    copy = load_text(f"format: 1\nextends: {rules.name}\nwith: [{', '.join(rules.overlays)}]\nreplace:\n{pasted}\n")
    assert {Path(rule.body.span.source.path).name for rule in copy.model.triggers + copy.model.setup} == {"game.yaml"}
    games = [each.new_game(seed=3) for each in (rules, copy)]
    for game in games:
        cardrules.run(game, max_moves=60)
    assert games[0].events(0) == games[1].events(0)
