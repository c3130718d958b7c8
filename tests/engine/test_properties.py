"""What must hold in every position of every bundled game, and of one with each kind of zone."""

import copy
import json
import pickle
from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules
from cardrules.engine.refusals import find_move
from engine.small_games import GAMES, HOUSE_RULES, small_rules

EVERY_SIGHT = """
zones:
  heap: {visible: top}
  stack: {each: player, visible: top}
  brow: {each: player, visible: others}
setup:
  deal: |
    shuffle stock
    deal 1 from stock to each hand
    deal 1 from stock to each brow
remove: moves.resign
moves:
  lay: {choose: {card: player's hand}, do: move card to player's stack}
  bury: {do: move player's brow under heap}
  heap-up: {do: move 2 from stock to heap}
  take: {do: move 1 from heap to player's hand}
  wear: {choose: {other: players}, do: move 2 from heap to other's brow}
  pass-on: {do: rotate each brow}
  turn-in: {do: move player's stack to stock}
  show-off: {do: move player's brow to pile}
  tidy: {do: move pile to heap}
"""
each_game = pytest.mark.parametrize("name", [*GAMES, "every-sight", "+".join(["uno", *HOUSE_RULES])])
some_games = settings(max_examples=5, deadline=None, derandomize=True, database=None)
seeds = st.integers(0, 2**64)


@cache
def rules_of(name):
    game, *overlays = name.split("+")
    return small_rules(EVERY_SIGHT) if name == "every-sight" else cardrules.load(game, overlays=overlays)


def sees_all(visible, owner, seat):
    return {"everyone": True, "owner": owner == seat, "others": owner != seat}.get(visible, False)


def positions(name, seed, most=120):
    """One game, after each of its random moves."""
    rules, random = rules_of(name), Random(seed)
    game = rules.new_game(random.randint(rules.min_players, rules.max_players), seed)
    yield game
    for _ in range(most):
        if not game.over:
            seat = random.choice(game.to_move)
            game.play(seat, random.choice(game.moves(seat)))
            yield game


def zones(game):
    return [(zone["name"], zone["owner"]) for zone in game.view(None)["zones"]]


def everything(game):
    seats = range(game.players)
    return [game.cards(*zone) for zone in zones(game)], [(game.view(s), game.events(s)) for s in seats], game.to_move


@each_game
@some_games
@given(seed=seeds)
def test_cards_are_conserved(name, seed):
    deck = Counter(rules_of(name).deck.ids[1:])
    for game in positions(name, seed):
        assert Counter(card for zone in zones(game) for card in game.cards(*zone)) == deck


@each_game
@some_games
@given(seed=seeds)
def test_a_view_is_the_same_whatever_the_hidden_cards_are(name, seed):
    random = Random(seed)
    for game in positions(name, seed, 60):
        seat, twin = random.randrange(game.players), game.copy()
        hidden = [
            (twin.state[slot], at)
            for slot, (zone, owner) in game.program.layout.zones.items()
            if not sees_all(zone.visible, owner, seat)
            for at in range(len(twin.state[slot]) - (zone.visible == "top"))
        ]
        cards = [zone[at] for zone, at in hidden]
        random.shuffle(cards)
        for zone, at in hidden:
            zone[at] = cards.pop()
        try:
            twin.refresh()
        except cardrules.RuleError:  # a position that cannot arise, such as a leader without the card that leads
            continue
        assert json.dumps(twin.view(seat)) == json.dumps(game.view(seat))


@each_game
@some_games
@given(seed=seeds)
def test_events_name_only_cards_that_the_seat_could_see(name, seed):
    *_, game = positions(name, seed)
    visible = {zone.name: zone.visible for zone in game.rules.model.zones.values()}
    for seat in range(game.players):
        for event in (event for event in game.events(seat) if event["type"] == "cards"):
            ends = [(visible[end["name"]], end["owner"]) for end in (event["from"], event["to"])]
            on_top = ends[1][0] == "top" and not event["under"]
            seen = event["count"] if any(sees_all(*end, seat) for end in ends) else int(on_top)
            assert len(event["cards"]) == seen
            assert seen or not any(face.name in event["text"] for face in game.rules.theme.faces.values())


@each_game
@some_games
@given(seed=seeds)
def test_a_copy_is_independent(name, seed):
    *_, game = positions(name, seed, 20)
    before, twin = everything(game), copy.deepcopy(game)
    assert everything(twin) == before
    cardrules.run(twin, "random", max_moves=80)
    assert everything(game) == before
    for seat, move in twin.history[len(game.history) :]:
        game.play(seat, move)
    assert everything(game) == everything(twin)


@each_game
@some_games
@given(seed=seeds)
def test_seed_and_moves_replay_exactly_traced_or_not(name, seed):
    *_, game = positions(name, seed)
    again = game.rules.start(game.players, seed, traced=True)
    for seat, move in game.history:
        again.play(seat, str(move))
    assert everything(again) == everything(game)


@each_game
def test_a_game_survives_pickling(name):
    *_, game = positions(name, 1, 30)
    assert everything(pickle.loads(pickle.dumps(game))) == everything(game)


@each_game
def test_the_quick_search_for_moves_agrees_with_the_referee(name):
    """`moves` is optimised; `find_move` tests one move against each condition as written."""
    known, random = set(), Random(1)
    for game in positions(name, 2, 80):
        known |= {move for seat in game.to_move for move in game.moves(seat)}
        for seat in {*game.to_move, random.randrange(game.players)}:
            moves = game.moves(seat)
            assert len(set(moves)) == len(moves)
            for text in {*moves, *random.sample(sorted(known), min(12, len(known)))}:
                if text in moves:
                    assert find_move(game, seat, str(text)) == text
                else:
                    with pytest.raises(cardrules.IllegalMove):
                        find_move(game, seat, str(text))


def test_every_order_of_a_shuffle_is_as_likely(load_text):
    rules = load_text("""
        format: 1
        players: 1
        cards: {some: {each: {letter: [a, b, c, d]}}}
        zones: {stock: {visible: everyone, starts-with: deck}}
        setup: {mix: shuffle stock}
        moves: {stop: {do: end game}}
    """)
    orders = Counter(tuple(rules.new_game(seed=seed).cards("stock")) for seed in range(4800))
    assert len(orders) == 24
    assert sum((count - 200) ** 2 / 200 for count in orders.values()) < 49.7  # chi-squared, p = 0.001
