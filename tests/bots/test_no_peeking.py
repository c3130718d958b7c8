"""Two games that look the same to a seat give it the same samples, and give its bots the same to go by."""

import json
from collections import defaultdict
from random import Random

import pytest

import cardrules
from bots.games import VARIED, bundled, rows_seen, searcher, seat_at, untrained
from cardrules.engine.position import Position
from cardrules.runtime.state import LOG, RIGGED, SHUFFLES

# So small that different seeds often look alike, with every kind of secret that the language has.
SECRETS = """
    format: 1
    title: Secrets
    players: 3
    cards:
      gem: {each: {colour: [red, blue]}, copies: 3}
    zones:
      bag: {visible: nobody, starts-with: deck}
      hand: {each: player, visible: owner}
      stake: {each: player, visible: owner}
    variables:
      omen: {type: card, visible: nobody}
      bid: {start: 0, each: player, visible: owner}
      vote: {start: 0, each: player, visible: nobody}
    setup:
      deal: |
        shuffle bag
        deal 1 from bag to each hand
        set omen to top(bag)
    questions:
      ballot: {answers: [yes, no], secret: true}
      encore: {answers: bow}
    moves:
      bid:
        secret: true
        choose: {amount: "numbers(1, 2)", card: player's hand}
        do: |
          set player's bid to amount
          move card to player's stake
          ask everyone to ballot
          ask player to encore if omen is red
          end turn if amount is 1 or player's hand is empty
      yes: {do: set player's vote to 1}
      no: {do: set player's vote to 2}
      bow: {}
    endings:
      done: {when: ballot is settled, if: players' hand is empty, winners: players with highest bid}
"""


def looks(game, seat):
    own_moves = [move for mover, move in game.history if mover == seat]  # a secret answer is not yet an event
    return json.dumps([game.view(seat), game.events(seat), own_moves])


def all_that_it_gets(game, number, search=True):
    seat = seat_at(game, number)
    drawn = [seat.sample() for _ in range(3)]
    for sample in drawn:
        assert (sample.state[LOG], sample.state[RIGGED], sample.state[SHUFFLES]) == (0, (), 0)
        assert sample.origin.position is None
    # A bot that does not look ahead rolls with the game's own luck, and twins have different seeds.
    is_blind, seat.sampler.answers_a_secret_choice = seat.sampler.answers_a_secret_choice, False
    move = search and seat.moves and searcher(game.rules, 8).choose(seat)
    learned = seat.moves and (rows_seen(game, number), seat.memories(), is_blind)
    taught = search and seat.moves and searcher(game.rules, 8, learned=untrained(game.program)).choose(seat)
    return (
        [(sample.state, sample.seed, sample.to_move) for sample in drawn],
        move,
        learned,
        taught,
        seat.random.random(),
    )


@pytest.mark.parametrize(("name", "overlays"), VARIED)
def test_twins_of_a_bundled_game(name, overlays):
    rules, random = bundled(name, overlays), Random(name)

    shuffles = min(rules.new_game(seed=seed).state[SHUFFLES] for seed in range(5))

    def dealt(order, seed):
        return rules.start(seed=seed, position=Position(deal=True, shuffles=(tuple(order),) * shuffles))

    for length in (5, 18):
        orders = (random.sample(rules.deck.ids[1:], len(rules.deck)) for _ in range(20))
        order = next(each for each in orders if dealt(each, 1).state[SHUFFLES] == shuffles)  # no starter put back
        game = dealt(order, seed=1)
        cardrules.run(game, "hinted", max_moves=length)
        number = (game.to_move or [0])[0]
        seen, twin = looks(game, number), None
        for one in range(1, min(53, len(order))):  # every swap of two cards that the seat cannot notice is kept
            swapped, two = order[:], random.randrange(len(order))
            swapped[-one], swapped[two] = swapped[two], swapped[-one]
            other = dealt(swapped, seed=2)
            for seat, move in game.history:
                if move in other.moves(seat):
                    other.play(seat, move)
            if swapped != order and other.history == game.history and looks(other, number) == seen:
                order, twin = swapped, other
        assert twin
        assert all_that_it_gets(twin, number) == all_that_it_gets(game, number)


def test_twins_with_every_kind_of_secret(load_text):
    rules, alike = load_text(SECRETS), defaultdict(list)
    for seed in range(120):
        game, random = rules.new_game(seed=seed), Random(seed)
        while not game.over and len(game.history) < 7:
            alike[looks(game, 2)].append(game.copy())
            seat = random.choice(game.to_move)
            game.play(seat, random.choice(game.moves(seat)))
    groups = [games[:4] for games in alike.values() if len(games) > 1]
    assert len(groups) > 30
    assert any(len({len(game.history) for game in games}) > 1 for games in groups)  # some had answered in secret
    for games in groups:
        first = all_that_it_gets(games[0], 2)
        assert all(all_that_it_gets(game, 2) == first for game in games[1:])


def test_asking_along_the_way_changes_nothing():
    rules = bundled("uno", ("challenge", "seven-zero"), hand_size=3)
    game = rules.new_game(players=3, seed=5)
    cardrules.run(game, max_moves=90, on_move=lambda *_: seat_at(game, 0).sampler)
    fresh = rules.new_game(players=3, seed=5)
    for seat, move in game.history:
        fresh.play(seat, move)
    assert game.round > 1
    assert all_that_it_gets(game, 0, search=False) == all_that_it_gets(fresh, 0, search=False)
