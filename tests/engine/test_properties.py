"""What must hold in every position of every bundled game, and of one with each kind of zone."""

import copy
import json
import pickle
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import islice
from random import Random

import pytest

import cardrules
from cardrules.runtime.sight import seers_of_card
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
NAMES = [*GAMES, "+".join(["uno", *HOUSE_RULES])]
each_game = pytest.mark.parametrize(
    ("name", "seed"), [*((name, 2**64 + at) for at, name in enumerate(NAMES)), *(("every-sight", n) for n in range(4))]
)


@cache
def rules_of(name):
    game, *overlays = name.split("+")
    return small_rules(EVERY_SIGHT) if name == "every-sight" else cardrules.load(game, overlays=overlays)


def sees_all(visible, owner, seat):
    return {"everyone": True, "owner": owner == seat, "others": owner != seat}.get(visible, False)


def positions(name, seed, most):
    """One game, after each of its random moves."""
    rules = rules_of(name)
    game = rules.new_game(rules.min_players + seed % (rules.max_players - rules.min_players + 1), seed)
    yield game
    for _ in range(most):
        if not game.over:
            cardrules.run(game, "random", max_moves=1)
            yield game


def cards_by_zone(game):
    return [[*game.state[slot]] for slot in game.program.layout.zones]


def everything(game):
    return cards_by_zone(game), game.to_move, [(game.table_view(seat), game.events(seat)) for seat in (0, None)]


@each_game
def test_cards_are_conserved(name, seed):
    for game in positions(name, seed, 60):
        deck = game.program.deck
        lying = [card for zone in cards_by_zone(game) for card in zone]
        assert sorted(card if card in deck.fronts else deck.other[card] for card in lying) == sorted(deck.fronts)


@each_game
def test_a_view_is_the_same_whatever_the_hidden_cards_are(name, seed):
    random, compared = Random(seed), 0
    for game in islice(positions(name, seed, 24), 0, None, 4):
        seat, twin, layout = random.randrange(game.players), game.copy(), game.program.layout
        s, backs = twin.state, game.program.deck.backs
        hidden = [(slot, at) for slot in layout.zones for at in range(len(s[slot]))]
        hidden = [(slot, at) for slot, at in hidden if not seers_of_card(s, slot, at) >> seat & 1]
        hidden.sort(key=lambda place: str(backs[s[place[0]][place[1]]]))  # backs may be in sight, so they stay
        cards = [s[slot][at] for slot, at in hidden]
        mixed = sorted(random.sample(cards, len(cards)), key=lambda card: str(backs[card]))
        for (slot, at), old, new in zip(hidden, cards, mixed, strict=True):
            s[slot][at] = new
            for first in layout.marks.values():  # everyone sees them, so they stay in their places
                s[first + new] = game.state[first + old]
        with suppress(cardrules.RuleError):  # a position that cannot arise, such as a leader without the card to lead
            twin.refresh()
            assert json.dumps(twin.view(seat)) == json.dumps(game.view(seat))
            compared += 1
    assert compared


@pytest.mark.parametrize(("name", "seed"), [("uno", 1), ("cheat", 1), *(("every-sight", seed) for seed in range(4))])
def test_events_name_only_cards_that_the_seat_could_see(name, seed):
    *_, game = positions(name, seed, 120)
    visible = {zone.name: zone.visible.word for zone in game.rules.model.zones.values()}
    for seat in range(game.players):
        for event in (event for event in game.events(seat) if event["type"] == "cards"):
            ends = [(visible[end["name"]], end["owner"]) for end in (event["from"], event["to"])]
            on_top = ends[1][0] == "top" and not event["under"]
            seen = event["count"] if any(sees_all(*end, seat) for end in ends) else int(on_top)
            assert len(event["cards"]) == seen
            assert seen or not any(face.name in event["text"] for face in game.rules.theme.faces.values())


@each_game
def test_a_copy_is_independent_and_its_moves_replay_exactly(name, seed):
    *_, game = positions(name, seed, 8)
    before, twin = everything(game), copy.deepcopy(game)
    cardrules.run(twin, "random", max_moves=25)
    assert everything(game) == before
    for seat, move in twin.history[len(game.history) :]:
        game.play(seat, str(move))
    assert everything(game) == everything(twin)


@pytest.mark.parametrize("name", ["uno", "yubibu", "golf", "every-sight"])
def test_a_game_is_the_same_traced_or_pickled(name):
    *_, game = positions(name, 1, 40)
    again = game.rules.start(game.players, 1, traced=True)
    for seat, move in game.history:
        again.play(seat, str(move))
    assert everything(again) == everything(game) == everything(pickle.loads(pickle.dumps(game)))


@each_game
def test_the_quick_search_for_moves_agrees_with_the_referee(name, seed):
    """`moves` is optimised. A text with a space too many is read, and tested against each condition as written."""
    known, random = set(), Random(1)
    for game in islice(positions(name, seed, 24), 0, None, 3):
        for seat in {game.to_move[0] if game.to_move else 0, random.randrange(game.players)}:
            moves = game.moves(seat)
            assert len(set(moves)) == len(moves)
            known |= {*random.sample(moves, min(4, len(moves)))}
            for text in random.sample(sorted(known), min(8, len(known))):
                try:
                    assert game.legal(seat, f" {text}") in moves
                except cardrules.IllegalMove:
                    assert text not in moves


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
