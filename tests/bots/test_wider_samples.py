"""Samples in games with families, facing, marks, unseen cards, teams, sets and moves that rules make."""

from collections import Counter

import cardrules
from bots.games import bundled, play, samples, seat_at, variable

HEAD = """
    format: 1
    title: Wider
    players: 4
    include: standard-deck
    zones:
      stock: {visible: nobody, starts-with: deck}
      hand: {each: player, visible: team}
      row: {visible: nobody}
      aside: {each: player, visible: owner}
      table: {visible: everyone}
    variables:
      hidden-count: {start: 0, each: player, visible: owner}
    setup:
      deal: |
        shuffle stock
        deal 4 from stock to each hand
        move 6 from stock to row
    questions:
      decide(card): {answers: agree}
    moves:
      join: {do: "team up [player, next(player)]"}
      part: {do: "team up [player]"}
      flip: {choose: {card: {from: row, unseen: true}}, do: turn card face up}
      hide: {do: turn row face down}
      take: {choose: {card: {from: row, unseen: true}}, do: move card to player's aside}
      stash:
        secret: true
        choose: {cards: {from: player's hand, count: 1..3}}
        do: |
          move cards to player's aside
          set player's hidden-count to count(cards with hearts)
      lay: {choose: {card: player's hand}, do: move card to table}
      force: {do: make next(player) lay}
      offer: {do: "ask player to decide(top(player's hand))"}
      agree: {do: move card to table}
"""


def test_cards_that_were_turned_back_are_remembered_as_their_row_shrinks(load_text):
    game = load_text(HEAD).new_game(seed=1)
    row = game.cards("row")
    play(game, "flip row/2", "flip row/5", "hide", "take row/3", "take row/2")
    drawn = samples(game, 2)
    assert {(each.cards("row")[2], row[1] in each.cards("aside", 0)) for each in drawn} == {(row[4], True)}
    assert len({each.cards("row")[1] for each in drawn}) > 10


def test_a_hand_that_was_seen_in_a_team_is_remembered(load_text):
    game = play(load_text(HEAD).new_game(seed=1), "join")
    assert all(each.teams == game.teams and each.view(1) == game.view(1) for each in samples(game, 1, 3))
    play(game, "part")
    assert all(sorted(each.cards("hand", 0)) == sorted(game.cards("hand", 0)) for each in samples(game, 1))
    assert all(sorted(each.cards("hand", 0)) != sorted(game.cards("hand", 0)) for each in samples(game, 2))


def test_a_secret_set_is_made_up_to_suit_the_cards_that_moved(load_text):
    game = load_text(HEAD).new_game(seed=1)
    game.play(0, " ".join(["stash", *game.cards("hand", 0)[:2]]))
    hearts = Counter()
    for each in samples(game, 1):
        hearts[count := sum(card.endswith("H") for card in each.cards("aside", 0))] += 1
        assert variable(each, "hidden-count") == count
    assert len(hearts) > 1


def test_a_move_that_a_rule_asks_for_is_open_in_a_sample(load_text):
    game = play(load_text(HEAD).new_game(seed=1), "force")
    for number in (1, 2):
        assert all(
            each.view(number) == game.view(number) and each.must_move == [1] for each in samples(game, number, 3)
        )


def test_what_a_question_is_about_is_known_only_to_those_asked(load_text):
    game = play(load_text(HEAD).new_game(seed=1), "offer")
    laid = [{play(each, "agree").cards("table")[0] for each in samples(game, number)} for number in (0, 1)]
    assert laid[0] == {game.cards("hand", 0)[-1]}
    assert len(laid[1]) > 10


def test_marks_narrow_the_cards_that_their_holder_cannot_see():
    game = bundled("fireworks").new_game(players=2, seed=1)
    colour = game.cards("hand", 1)[0].split("-")[0]
    game.play(0, f"tell-colour 1 {colour}")
    told, drawn = [card.startswith(colour) for card in game.cards("hand", 1)], samples(game, 1)
    assert all([card.startswith(colour) for card in each.cards("hand", 1)] == told for each in drawn)
    assert all(each.view(1) == game.view(1) for each in drawn)
    assert len({tuple(each.cards("hand", 1)) for each in drawn}) > 25


def test_a_secret_that_no_move_depends_on_leaves_the_inference_on(load_text):
    mood = "format: 1\nextends: hearts\nadd:\n  variables.mood: {start: 0, each: player, visible: owner}\n"
    games = [rules.new_game(seed=2) for rules in (bundled("hearts"), load_text(mood))]
    for game in games:
        cardrules.run(game, max_moves=44)
    plain, moody = (seat_at(game, 0).sampler.deal for game in games)
    assert plain[1:] == moody[1:]
    assert len({len(cards) for cards in plain[2]}) > 1
