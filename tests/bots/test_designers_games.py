"""Samples and the learned bot, in games whose effects wait and which have decks, dice, backs and two faces."""

from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random

import pytest

import cardrules
from bots.games import hidden_cards_swapped, rows_seen, samples, searcher, seat_at, untrained, variable
from cardrules.bots.sampling.sight import Sight
from cardrules.runtime.state import FRAMES
from engine.generated_designers import designers_rule_file
from engine.oracle_comparison import loaded, seeds

USUAL = range(6)


def positions(seed, moves=25):
    rules, random = loaded(designers_rule_file(seed)), Random(seed)
    with suppress(cardrules.RuleError):
        game = rules.new_game(2 + seed % 2, seed)
        while not game.over and game.moves_made < moves:
            yield game.copy()
            seat = random.choice(game.to_move)
            game.play(seat, random.choice(game.moves(seat)))


@cache
def fits(seed):
    count = Counter()
    for game in positions(seed):
        number, deck = game.to_move[0], game.program.deck
        for sample in samples(game, number, 2):
            whole = [
                min(card, deck.other[card] or card) for zone in game.program.layout.zones for card in sample.state[zone]
            ]
            assert len(set(whole)) == len(whole)
            assert sample.view(number)["zones"] == game.view(number)["zones"]
            count["positions"] += 1
            count["waiting"] += bool(game.state[FRAMES])
            count["other moves"] += sorted(sample.moves(number)) != sorted(game.moves(number))
            count["other frames"] += [each[:2] for each in sample.state[FRAMES]] != [
                each[:2] for each in game.state[FRAMES]
            ]
    return count


@pytest.mark.parametrize("seed", seeds(USUAL))
def test_a_sample_looks_like_the_game_and_holds_each_card_once(seed):
    assert fits(seed)["other moves"] <= fits(seed)["positions"] / 5


def test_effects_wait_in_a_sample_where_they_wait_in_the_game():
    count = sum(map(fits, USUAL), Counter())
    assert count["waiting"] > 50
    assert count["other frames"] < count["waiting"] / 5


@pytest.mark.parametrize("seed", seeds(USUAL))
def test_other_hidden_cards_change_nothing_that_a_bot_is_given(seed):
    for game in positions(seed):
        number = game.to_move[0]
        twin, sight = hidden_cards_swapped(game, number, Random(seed)), Sight(game.program, number)
        assert sight.glimpse(twin.state) == sight.glimpse(game.state)
        assert rows_seen(twin, number) == rows_seen(game, number)


@pytest.mark.parametrize("seed", seeds(range(3)))
def test_search_makes_legal_moves(seed):
    for game in positions(seed, moves=10):
        seat = seat_at(game, game.to_move[0])
        for learned in (None, untrained(game.program)):
            assert searcher(game.rules, 3, learned=learned).choose(seat) in seat.moves


def test_a_card_that_is_put_inside_a_pile_may_be_anywhere_in_it(load_text):
    rules = load_text("""
        format: 1
        players: 2
        cards: {bomb: {}, plain: {copies: 5}}
        zones: {stock: {visible: nobody, starts-with: deck}, table: {visible: everyone}}
        setup: {deal: move stock with bomb to table}
        moves:
          hide:
            do: |
              choose depth from numbers(0, 5) secretly
              move table to stock at depth
              end turn
    """)
    game = rules.new_game(seed=1)
    game.play(0, "hide")
    game.play(0, "choose 2")
    assert {sample.cards("stock").index("bomb") for sample in samples(game, 1, 60)} == set(range(6))


def test_own_decks_stay_apart_and_backs_are_heeded(load_text):
    rules = load_text("""
        format: 1
        players: 2
        cards: {imp: {back: {colour: red}}, ogre: {}, elf: {}, owl: {}}
        decks: {dark: {imp: 3, ogre: 3}, light: {elf: 3, owl: 3}}
        zones:
          pile: {each: player, visible: nobody, starts-with: player's deck}
          hand: {each: player, visible: owner}
        setup:
          deal: |
            for each p in players:
              shuffle p's pile
              move 3 from p's pile to p's hand
        moves: {rest: {do: end turn}}
    """)
    game = rules.new_game(seed=1, decks=["light", "dark"])
    for sample in samples(game, 0):
        assert sample.cards("hand", 1) == game.cards("hand", 1)
        assert sorted(sample.cards("pile", 0)) == sorted(game.cards("pile", 0))


def test_search_remembers_what_it_was_shown_in_the_set_up(load_text):
    rules = load_text("""
        format: 1
        players: 1
        cards: {plain: {each: {colour: [red, blue]}, copies: 10}}
        zones: {stock: {visible: nobody, starts-with: deck}}
        setup:
          deal: |
            shuffle stock
            show top(stock, 3) to current-player
        moves: {guess: {choose: {colour: all(colour)}}}
        endings:
          right: {when: after guess, if: top(stock) is colour, winners: player}
          wrong: {when: after guess, winners: nobody}
    """)
    for seed in range(12):
        game = rules.new_game(seed=seed)
        game.play(0, searcher(rules, 10).choose(seat_at(game, 0)))
        assert game.winners == [0]


@pytest.mark.parametrize("seed", range(3))
def test_a_secret_of_the_set_up_suits_the_sampled_cards_of_each_deck(seed, load_text):
    rules = load_text("""
        format: 1
        players: 2
        cards: {imp: {}, ogre: {}, elf: {}, owl: {}}
        decks: {dark: {imp: 3, ogre: 3}, light: {elf: 3, owl: 3}}
        zones:
          pile: {each: player, visible: nobody, starts-with: player's deck}
          hand: {each: player, visible: owner}
        variables: {imps: {start: 0, each: player, visible: nobody}}
        setup:
          deal: |
            for each p in players:
              shuffle p's pile
              move 3 from p's pile to p's hand
              set p's imps to count(p's hand with imp)
        moves: {rest: {do: end turn}}
    """)
    drawn = samples(rules.new_game(seed=seed, decks=["light", "dark"]), 0)
    assert all(variable(each, "imps", 1) == each.cards("hand", 1).count("imp") for each in drawn)
    assert len({variable(each, "imps", 1) for each in drawn}) > 1
