"""Games that differ only in cards hidden from a seat give that seat the same views, events, moves and refusals.

The rule files are generated with careless sentences, and keep those that the secrets check lets through. Whether two
games look alike is the oracle's word, by the cards that the seat has seen and by whom the game waits for.
"""

from functools import cache
from random import Random

import pytest

import cardrules
from cardrules.engine.position import Position
from cardrules_dsl import check
from engine.generated_designers import designers_rule_file
from engine.generated_secrets import discreet_rule_file
from engine.oracle import Fault, Oracle
from engine.oracle_comparison import Disagreement, loaded, next_move, outcome, same, seeds

MOVES = 12
USUAL = range(4)


def findings_in(text):
    try:
        found = loaded(text).model.warnings
    except cardrules.RuleError as error:
        found = error.diagnostics
    assert all(each.code == "secret" for each in found), found
    return found


class Twin:
    """A game and its oracle, from an order of the cards before the first shuffle."""

    def __init__(self, rules, players, seed, order):
        self.oracle = Oracle(rules.model, players, seed, order)
        stock = (self.oracle.homes[1].name, None, tuple(map(self.oracle.id_of, order)))
        self.game = rules.start(players, seed, position=Position((stock,), deal=True))

    def play(self, seat, text):
        move = self.game.legal(seat, text)
        self.oracle.play(self.oracle.play_for(seat, move.rule, move))
        self.game.play(seat, move)

    def sight(self, seat):
        """What the rules let the seat see of the cards and the moves. What is said is not part of it."""
        oracle = self.oracle
        faces = [[oracle.sees(seat, card, at) and card for card in cards] for at, cards in oracle.zones.items()]
        news = [each for each in oracle.news[seat] if each[0] in ("move", "question")]
        return faces, news, oracle.must_move - {seat}

    def all_that_it_gets(self, seat):
        game = self.game
        given = {"view": outcome(game.view, seat), **dict(enumerate(game.story(seat)))}
        if seat is None:
            return given
        given |= {f"advice on {move}": outcome(game.advice, seat, move) for move in game.moves(seat)[:20]}
        for rule in game.rules.model.moves.values():
            for text in (rule.word, *(f"{rule.word} {card}" for card in game.rules.deck.ids[1::9] if rule.choices)):
                given[text] = answer(game, seat, text)
        return given | {"prompt": game.prompt(seat), "standing": outcome(game.standing, seat)}


def answer(game, seat, text):
    try:
        return game.legal(seat, text)
    except cardrules.IllegalMove as refusal:
        return refusal.rule, str(refusal)


def compare_look_alikes(rules, seed):
    """Gives how many positions looked alike. Every card that the seat never sees is another in the second game."""
    random, players, deck = Random(seed), min(2 + seed % 3, rules.max_players), range(1, len(rules.deck) + 1)
    seat = random.choice([*range(players), None])
    first, history, seen = Twin(rules, players, seed, deck), [], set()
    while first.oracle.round == 1 and not first.game.over and len(history) < MOVES:
        seen = set(first.oracle.seen[seat])
        history.append((first.sight(seat), first.all_that_it_gets(seat), next_move(first.game, random)))
        try:
            first.play(*history[-1][2])
        except Fault:
            break
    unseen = [card for card in deck if card not in seen]
    swapped = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
    ids = {first.oracle.id_of(card): first.oracle.id_of(other) for card, other in swapped.items()}
    second = Twin(rules, players, seed, [swapped.get(card, card) for card in deck])
    for alike, (sight, given, (mover, move)) in enumerate(history):
        if second.sight(seat) != sight:
            return alike
        same(f"What {seat} gets after {[each[2] for each in history[:alike]]}", second.all_that_it_gets(seat), given)
        is_hidden = mover != seat and rules.model.moves[move.rule].secret
        try:
            second.play(mover, " ".join(ids.get(word, word) if is_hidden else word for word in move.split()))
        except (cardrules.IllegalMove, Fault):  # the mover's own hidden cards no longer allow it
            return alike + 1
    return len(history)


@cache
def positions_alike(seed):
    rules = loaded(discreet_rule_file(seed, findings_in))
    return sum(compare_look_alikes(rules, seed + 3 * game) for game in range(2))


@pytest.mark.parametrize("seed", seeds(USUAL))
def test_a_seat_cannot_tell_look_alikes_apart(seed):
    positions_alike(seed)


@pytest.mark.parametrize("seed", seeds([0, 1, 2]))
def test_nor_while_effects_wait(seed):
    compare_look_alikes(loaded(designers_rule_file(seed, is_plain=True)), seed)


def test_the_games_do_look_alike_for_a_while():
    assert sum(map(positions_alike, USUAL)) > MOVES * len(USUAL)


def test_without_the_secrets_check_they_are_told_apart(monkeypatch):
    monkeypatch.setattr(check, "check_secrets", lambda *_: None)
    with pytest.raises(Disagreement):
        compare_look_alikes(loaded(discreet_rule_file(0, findings_in)), 0)


def test_cards_that_are_buried_as_they_arrive_are_not_told(load_text):
    rules = load_text("""
        format: 1
        players: 3
        include: standard-deck
        zones:
          stock: {visible: nobody, starts-with: deck}
          hand: {each: player, visible: owner}
          discard: {visible: top}
        setup: {deal: deal 5 from stock to each hand}
        moves:
          go: {do: move players' hand to discard}
    """)
    game = rules.new_game(seed=1)
    game.play(0, "go")
    assert [card for event in game.events(None) for card in event.get("cards", ())] == game.cards("discard")[-1:]
