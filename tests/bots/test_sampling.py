import pickle
from collections import Counter
from random import Random

import pytest

import cardrules
from bots.games import VARIANTS, VARIED, bundled, play, samples, searcher, seat_at, truth_is_possible, variable
from cardrules.bots.sampling.dealing import PLACES, draw
from cardrules.bots.sampling.sampler import planned
from cardrules.engine.position import Position

TABLE = """
    format: 1
    title: Table
    players: 2
    include: standard-deck
    zones:
      stock: {visible: nobody, starts-with: deck}
      heap: {visible: top}
      hand: {each: player, visible: owner}
      stake: {each: player, visible: owner}
    variables:
      bid: {start: 0, each: player, visible: owner}
      trump: {type: card, visible: nobody}
    setup:
      deal: |
        shuffle stock
        deal 2 from stock to each hand
        set trump to first(stock)
    questions:
      both: {answers: stake, secret: true}
    moves:
      peek: {do: "show top(stock, 2) to player"}
      bury: {choose: {card: player's hand}, do: move card under stock}
      turn-up: {do: move 1 from stock to heap}
      bid: {secret: true, choose: {amount: "numbers(1, 3)"}, do: set player's bid to amount}
      all-in: {do: ask everyone to both}
      stake: {choose: {card: player's hand}, do: move card to player's stake}
      blunder: {do: set player's bid to 1 / (count(player's hand) - 2)}
"""


def dealt(rules, top_first, players):
    """An Uno game with the deal rigged, at the first turn of the seat that was dealt the first seven cards."""
    rigged = ((), tuple(reversed(top_first)))  # the cut shuffles a second time
    games = (rules.start(players, seed, position=Position(deal=True, shuffles=rigged)) for seed in range(50))
    return next(game for game in games if game.must_move == [0])


@pytest.mark.parametrize(("name", "overlays"), VARIANTS)
def test_a_sample_looks_the_same_and_never_rules_out_the_truth(name, overlays):
    game = bundled(name, overlays).new_game(seed=1)
    number = 1 % game.players

    def check(_seat, _move):
        sample = seat_at(game, number).sample()
        assert sample.table_view(number) == game.table_view(number)
        assert sample.chances(number) == game.chances(number)
        deck, held = game.program.deck, [card for slot in game.program.layout.zones for card in sample.state[slot]]
        assert sorted(card if card in deck.fronts else deck.other[card] for card in held) == deck.fronts
        assert truth_is_possible(game, number)

    cardrules.run(
        game, ["hinted", "random"][: game.players], max_moves=80 if (name, overlays) in VARIED else 20, on_move=check
    )


def test_unseen_cards_are_spread_evenly():
    game = bundled("hearts").new_game(seed=1)
    card = game.cards("hand", 1)[0]
    holders = Counter(seat for each in samples(game, 0, 450) for seat in range(4) if card in each.cards("hand", seat))
    assert holders.keys() == {1, 2, 3}
    assert all(115 < count < 185 for count in holders.values())


def test_crossing_masks_are_dealt_evenly():
    deal, random = planned([(9, at, at + 1) for at in range(3)], [0b0110, 0b1100, 0b1110], 4), Random(1)
    assert [at for _, at, _ in deal[PLACES]] == [0, 1, 2]
    deals = Counter(tuple(draw(deal, random.getrandbits(32))) for _ in range(900))
    assert deals.keys() == {(1, 2, 3), (1, 3, 2), (2, 3, 1)}
    assert all(240 < count < 360 for count in deals.values())


def test_passed_cards_and_void_suits_are_remembered():
    game = bundled("hearts").new_game(seed=2)
    cardrules.run(game, max_moves=12)
    passed = {move.args[0] for seat, move in game.history if seat == 0}
    assert all(passed <= set(sample.cards("hand", 1)) for sample in samples(game, 0))
    cardrules.run(game, max_moves=32)
    plays = [(seat, move.args[0][1]) for seat, move in game.history[12:]]
    voids = {(seat, plays[at - at % 4][1]) for at, (seat, suit) in enumerate(plays) if suit != plays[at - at % 4][1]}
    unseen = {card[1] for seat in (1, 2, 3) for card in game.cards("hand", seat)}
    assert any(seat and suit in unseen for seat, suit in voids)
    for sample in samples(game, 0):
        assert not any(card[1] == suit for seat, suit in voids for card in sample.cards("hand", seat))


def test_a_reshuffled_discard_is_the_bank():
    game = bundled("uno", hand_size=30, must_play=False, target=0).new_game(players=3, seed=1)
    while not any(event["type"] == "cards" and event["from"]["name"] == "discard" for event in game.events(0)):
        cardrules.run(game, "random", max_moves=1)
    shuffled = Counter(
        next(e["cards"] for e in game.events(0) if e["type"] == "cards" and e["from"]["name"] == "discard")
    )
    assert len(game.cards("bank")) > 3
    assert all(Counter(sample.cards("bank")) <= shuffled for sample in samples(game, 0))


def test_a_hand_given_away_is_remembered():
    rules = bundled("uno", ("seven-zero",))
    game = dealt(
        rules, ["red-7", *(f"blue-{n}" for n in range(1, 7)), *(f"green-{n}" for n in range(1, 8)), "red-1"], 2
    )
    play(game, "play red-7", "swap 1")
    assert all(sorted(each.cards("hand", 1)) == sorted(game.cards("hand", 1)) for each in samples(game, 0))


def test_a_draw_shows_that_nothing_fitted():
    hands = [*(f"blue-{n}" for n in range(2, 9)), *(f"green-{n}" for n in range(2, 9))]
    game = play(dealt(bundled("uno"), [*hands, "red-1", "red-9"], 2), "draw")
    for sample in samples(game, 1):
        *kept, drawn = sample.cards("hand", 0)
        assert not any(card.startswith(("red", "wild")) or card.endswith("-1") for card in kept)
        assert any(move.args[:1] == (drawn,) for move in sample.moves(0))


def test_the_evidence_is_made_up_to_suit_the_hand_until_it_is_shown():
    hands = ["wild-draw4", *(f"{colour}-{n}" for colour in ("blue", "green", "yellow") for n in range(1, 8))]
    game = play(dealt(bundled("uno", ("challenge",)), [*hands[:21], "red-1"], 3), "play wild-draw4 blue")
    drawn = samples(game, 1)
    assert all(sorted(variable(each, "evidence")) == sorted(each.cards("hand", 0)) for each in drawn)
    assert len({tuple(each.cards("hand", 0)) for each in drawn}) > 20
    play(game, "challenge")
    assert all(sorted(each.cards("hand", 0)) == sorted(game.cards("hand", 0)) for each in samples(game, 1))
    assert all(sorted(each.cards("hand", 0)) != sorted(game.cards("hand", 0)) for each in samples(game, 2))


def test_asking_shows_a_rank_and_cards_handed_over_are_followed():
    game = bundled("go-fish").new_game(players=3, seed=1)
    move = next(
        m for m in game.moves(0) if m.args[0] == 1 and any(c[0] == rank_of(game, m) for c in game.cards("hand", 1))
    )
    handed = {card for card in game.cards("hand", 1) if card[0] == rank_of(game, move)}
    game.play(0, move)
    for sample in samples(game, 2):
        assert handed < {card for card in sample.cards("hand", 0) if card[0] == rank_of(game, move)}


def rank_of(game, move):
    return next(kind.id[0] for kind in game.rules.model.kinds if kind.values["rank"] == move.args[1])


def test_places_in_a_stack_are_remembered(load_text):
    game = load_text(TABLE).new_game(seed=1)
    buried = game.cards("hand", 0)[0]
    play(game, "turn-up", "turn-up", f"bury {buried}", "peek")
    for sample in samples(game, 0):
        assert sample.cards("heap") == game.cards("heap")
        assert (sample.cards("stock")[0], sample.cards("stock")[-2:]) == (buried, game.cards("stock")[-2:])
    assert len({sample.cards("stock")[-1] for sample in samples(game, 1)}) > 10


def test_hidden_variables_are_made_up_by_the_rules(load_text):
    game = play(load_text(TABLE).new_game(seed=1), "bid 2")
    drawn = samples(game, 1)
    assert {variable(sample, "bid") for sample in drawn} == {1, 2, 3}
    assert all(variable(sample, "trump") == sample.cards("stock")[0] for sample in drawn)
    assert {variable(sample, "bid") for sample in samples(game, 0)} == {2}


def test_a_secret_answer_that_moved_a_card_is_not_asked_again(load_text):
    game = play(load_text(TABLE).new_game(seed=1), "all-in")
    game.play(0, game.moves(0)[0])
    for sample in samples(game, 1, 5):
        assert (sample.must_move, sample.view(1)) == ([1], game.view(1))


def test_a_sample_comes_back_from_a_fault(load_text):
    sample = play(samples(load_text(TABLE).new_game(seed=1), 0, 1)[0], "turn-up")
    for game in (sample, sample.copy()):
        before = game.cards("stock"), game.view(0), game.history
        with pytest.raises(cardrules.RuleError, match="divides by 0"):
            game.play(0, "blunder")
        assert (game.cards("stock"), game.view(0), game.history) == before


def test_a_sample_can_be_sampled_and_played_out_but_not_saved(tmp_path):
    game = bundled("hearts", target=0).new_game(seed=1)
    cardrules.run(game, max_moves=20)
    before, sample = game.view(0), samples(game, 0, 1)[0]
    cardrules.run(sample, [searcher(game.rules, 3), "hinted"])
    assert sum(sample.scores) in (26, 78)
    assert game.view(0) == before
    for keep in (lambda: sample.save(tmp_path / "save"), lambda: pickle.dumps(sample)):
        with pytest.raises(cardrules.CardRulesError, match="cannot be saved"):
            keep()


def test_a_state_changed_by_hand_is_sampled_from_the_view():
    game = bundled("crazy-eights").new_game(players=2, seed=1)
    hand = game.program.layout.first["hand"]
    game.state[hand], game.state[hand + 1] = game.state[hand + 1], game.state[hand]
    game.refresh()
    cardrules.run(game, max_moves=6)
    assert samples(game, 0, 1)[0].view(0) == game.view(0)
