"""Every part of the language has words, and every rule's source can be pasted back."""

import json
import re
import textwrap
from contextlib import suppress
from pathlib import Path

import pytest

import cardrules
from cardrules.author.explain import as_text, rule_book
from cardrules.author.trace import Tracer
from cardrules.author.translate import lacking_texts
from cardrules.engine.rules import BUNDLED_FOLDERS
from cardrules_dsl.diagnostics import RuleError
from cardrules_dsl.operations import Action, Function
from cardrules_dsl.read.bundled import bundled_files
from cardrules_dsl.tree import Call, Do, walk
from engine.generated_designers import designers_rule_file
from thinning import quick_and_slow

BUNDLED = list(bundled_files(BUNDLED_FOLDERS[:2]))
GAME = """
format: 1
players: {min: 2, max: 4}
include: standard-deck
zones:
  stock: {visible: everyone, starts-with: deck}
  hand: {each: player, visible: everyone}
  column: {each: 1..3, visible: everyone}
  row: {each: suit, visible: everyone}
  spot: {each: [player, 1..2], visible: everyone}
  won: {each: team, visible: everyone}
teams: 2
cards: {day: {has: {might: 1}}, night: {}}
faces: {day: night}
phases: {early: Early., late: Late.}
variables:
  total: 0
  dealer: {type: player}
  seen: {type: cards}
  lucky: false
  die: {roll: 1..6, each: 1..2}
  coins: {each: player, start: 2}
  out: {each: player, start: false}
  tired: {each: card, start: false, lasts: turn}
  could-be: {each: card, narrows: suit}
terms: {pips(card): place(card's rank)}
questions: {owe(debt as number): {answers: pay}}
endings: {over: {when: after drop, winners: player}}
moves:
  pay: {do: subtract debt from total}
  drop: {choose: {card: player's hand}, do: move card to stock}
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
    "player can drop(card)": "you can drop with the card",
    "highest([0, total]) + 1 is 3": "((total, but at least 0) plus 1) is 3",
    "first(others(dealer)) is player": "the player after the dealer is you",
    "first(others(dealer) without player) is player": ", going on from the dealer) is you",
    "player's coins < 7": "you have fewer than 7 coins",
    "dealer's out and not card's tired": 'the dealer is marked "out" and the card is not marked "tired"',
    "count(active) is 1": "there is exactly 1 player still in",
    "card is face-up": "the card is face up",
    "column is empty": "there are no cards in the columns",
    "player is in dealer's team": "you are among the dealer's team",
    "sorted(stock's rank) <= [2, 3]": "is no higher than 2 and 3 (item by item)",
}
EFFECTS = {
    "move 1 from stock under next(player)'s hand": "Move 1 card from the stock under the hand of the player after you.",
    "deal all from stock to each hand": "Deal all the cards from the stock to each player's hand.",
    "swap player's hand with dealer's hand": "Swap your hand with the dealer's hand.",
    "rotate each hand": "Pass each player's hand on to the next player.",
    "subtract 2 from total": "Take 2 from total.",
    "remove card from seen": "Strike the card from the seen.",
    "set lucky to true if total is 0": 'If total is 0, switch "lucky" on.',
    "repeat 3 times: shuffle stock": "3 times over, shuffle the stock.",
    "while total < 3: add 1 to total": "As long as total is less than 3, add 1 to total.",
    "show card to dealer": "Show the card to the dealer.",
    "end game won by others(player)": "The game ends and is won by everyone but you.",
    "end round won by player's team": "The round ends and your team wins.",
    "end game": "The game ends and nobody wins.",
    "deal 2 from stock to each column face up": "Deal 2 cards from the stock to each column, face up.",
    "deal 1 from stock to each spot starting with dealer": "to each spot of each player, starting with the dealer.",
    "move [AS, KS] from stock to player's won": "Move the ace of spades and king of spades to your team's won.",
    "turn card face up": "Turn the card face up.",
    "turn column(1) face down": "Turn column 1 face down.",
    "cut stock for dealer by highest rank": "whoever has the highest rank becomes the dealer.",
    "cut stock for dealer by lowest rank among hearts": "until that card is hearts; whoever has the lowest",
    "add 2 to player's team's score": "For each player among your team, add 2 to that player's score.",
    "team up [player, dealer]": "Make a team of you and the dealer.",
    "give turn to dealer": "Give the turn to the dealer.",
    "set card's tired to true": 'Mark the card "tired".',
    "end turn": "End the turn.",
    "reverse direction": "Reverse the direction of play.",
    "begin late": 'Begin the phase "late".',
    "ask dealer to owe(2)": "Ask the dealer to pay (the debt is 2).",
    "make player drop(card)": "You must drop with the card, if that is allowed.",
    "roll die": "Roll the dice.",
    "pick loot at random from stock": "be one of the stock, picked at random.",
    "move card to stock at 3": "Put the card into the stock, under 3 cards.",
    "flip card": "Turn the card over to the other face.",
    "add 2 to card's might until turn ends": "Add 2 to the card's might until the turn ends.",
    "dealer may choose 1..2 gifts from stock secretly": "may choose 1 to 2 cards (the gifts) from the stock, in secret",
    'may "Rest": end turn': 'You may choose "Rest": End the turn.',
    "ask dealer to owe(1) and wait": "Ask the dealer to pay (the debt is 1), and wait for that.",
    'say "Hello"': 'The game says: "Hello"',
}
VALUES = {
    "first(players)'s hand": "the first player's hand",
    "(owner(card)'s hand without card) with ace": "the ace cards in the card's holder's hand other than the card",
    "count(stock with hearts with [7, 8])": "the number of hearts in the stock that are a 7 or an 8",
    "others(player) with active": "the other players who are still in",
    "total + 1 + -4": "(total plus 1) minus 4",
    "printed(card's might)": "printed",
    "count(stock)": "the number of cards in the stock",
    "first(stock)": "the bottom card of the stock",
    "top(stock, 2)": "the top 2 cards of the stock",
    "from-top(stock, 2)": "card number 2 from the top of the stock",
    "distinct(stock's rank)": "the stock's rank, without repeats",
    "sum(players' score)": "the total score of all players",
    "highest(p's score - 1 for p in players)": "the highest of ((that player's score minus 1), for each player)",
    "lowest(numbers(1, total / 2))": "the lowest of the numbers from 1 to (total divided by 2, rounded down)",
    "[next(player, 2), previous(player)]": "the player 2 places after you and the player before you",
    "[next(jack), next(jack, 2), previous(jack)]": "the rank after jack, the rank 2 places after jack and the rank",
    "[number(card's rank), place(card's rank)]": "rank as a number, then the place in order of the card's rank",
    "reversed(sorted(stock's rank))": "(the stock's rank, from low to high), in the opposite order",
    "sorted(stock, rank)": "the stock, from the lowest rank to the highest",
    "subsets(stock) + subsets(stock, 2)": "combinations of the stock and all the combinations of 2 of the stock",
    "grouped(stock, suit)": "the stock, grouped by suit",
    "sets(stock, rank, 3)": "the sets of 3 or more of one rank in the stock",
    "runs(stock, rank, 3)": "the runs of 3 or more by rank in the stock",
    "best-split(runs(stock, rank, 3, suit), pips)": "in the stock that share no card and have the most pips",
    "stock with highest rank": "the cards in the stock with the highest rank",
    "active with lowest score": "the players still in with the lowest score",
    "column(2) with face-down": "the cards in column 2 that are face down",
    "onward(top(column))": "the top card of the columns and the cards on it",
    "row(card's suit) + player's spot(1)": "the row for the card's suit and your spot 1",
    "owner(zone(card))": "the owner of the place where the card lies",
    "place(first(all(column)))": "the number of the first of the columns",
    "player's won + players' won": "your team's won and each team's won",
    "count(teams)": "the number of groups among the teams",
    "card's could-be": "the could be mark on the card",
    "count(deck without [AS, KS]) + round": "other than ace of spades or king of spades plus the number of the round",
    "if phase is early then winner else current-player": "the winner if the phase is early, otherwise the current",
}


def entries_of(book):
    waiting = [entry for section in book.sections for entry in section.entries]
    while waiting:
        waiting += waiting[0].details
        yield waiting.pop(0)


@pytest.fixture(scope="module")
def every_sentence(tmp_path_factory):
    """One game that holds them all, each as a move of its own."""
    choice = "choose: {card: player's hand}"
    rules = [f"require: {{test: {json.dumps(test)}}}" for test in CONDITIONS]
    rules += [f"do: {json.dumps(effect)}" for effect in (*EFFECTS, *(f"let x be {value}" for value in VALUES))]
    path = tmp_path_factory.mktemp("wording") / "game.yaml"
    path.write_text(GAME + "".join(f"  m{n}: {{{choice}, {rule}}}\n" for n, rule in enumerate(rules)), encoding="utf-8")
    return cardrules.load(path)


def test_every_sentence_is_worded(every_sentence):
    entries = {entry.rule: entry for entry in entries_of(rule_book(every_sentence))}
    wrong = {}
    for n, (written, wanted) in enumerate((CONDITIONS | EFFECTS | VALUES).items()):
        text = entries.get(f"moves.m{n}.require.test", entries[f"moves.m{n}"]).text
        if wanted.replace("the total", "total") not in text.replace("the total", "total"):
            wrong[written] = text
    assert wrong == {}


def test_a_mark_is_told_with_how_long_it_lasts(every_sentence):
    assert "off at first, as each turn starts and after a shuffle" in " ".join(
        as_text(rule_book(every_sentence)).split()
    )


def test_the_sentences_hold_every_operation(every_sentence):
    nodes = [node for sentence in every_sentence.model.sentences() for node in walk(sentence)]
    assert set(Function) - {node.function for node in nodes if isinstance(node, Call)} == set()
    assert set(Action) - {node.action for node in nodes if isinstance(node, Do)} == set()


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


@pytest.mark.parametrize("seed", quick_and_slow(range(30), range(6)))
def test_generated_cards_with_rules_of_their_own_are_told_traced_and_translated(seed, load_text):
    rules = load_text(designers_rule_file(seed))
    for sources in (False, True):
        assert not re.search(r"None\b|Local\(", as_text(rule_book(rules, sources=sources)))
    assert lacking_texts(rules, "fa")
    game = rules.start(rules.model.usual_players, seed, traced=True)
    with suppress(RuleError):
        cardrules.run(game, "random", 30)
    assert Tracer(game).new_lines()


def test_a_cards_conditions_say_which_choice_it_must_be(load_text):
    rules = load_text(
        GAME.replace("night: {}", "night: {require: {shy: {move: fight, as: target, rule: lucky}}}")
        + "  fight: {choose: {card: stock, target: stock}, do: end turn}\n"
    )
    told = [entry.text for entry in entries_of(rule_book(rules))]
    assert 'You may fight with this card as the target only if "lucky" is on.' in told


@pytest.mark.parametrize("name", quick_and_slow(BUNDLED, BUNDLED[::4]))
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
