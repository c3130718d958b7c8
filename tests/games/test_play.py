"""What must hold in any game of the bundled rules, beyond the positions that their scenarios set up."""

from collections import Counter

import pytest

import cardrules
from cardrules.author.validate import validate
from engine.small_games import HOUSE_RULES


def variable(game, name):
    return [each["value"] for each in game.view(None)["variables"] if each["name"] == name]


def by_seat(game, zone):
    return [game.cards(zone, seat) for seat in range(game.players)]


def go_fish_holds(game):
    for hand, books, score in zip(by_seat(game, "hand"), by_seat(game, "books"), game.scores, strict=True):
        assert hand or not game.cards("stock")
        assert 4 not in Counter(card[0] for card in hand).values()
        assert len(books) == 4 * score
    for hand, known in zip(by_seat(game, "hand"), variable(game, "known"), strict=True):
        assert {"T" if rank == "10" else rank[0].upper() for rank in map(str, known)} <= {card[0] for card in hand}


def ratscrew_holds(game):
    for stack, barred in zip(by_seat(game, "stack"), variable(game, "barred"), strict=True):
        assert not (stack and barred)
    if not (game.over or game.question):
        flipper = game.to_move[0]
        assert game.cards("stack", flipper)
        assert variable(game, "creditor") != [flipper]


def yubibu_holds(game):
    assert sorted(*variable(game, "flipped")) == sorted(card for table in by_seat(game, "table") for card in table)
    if not (game.over or game.question):
        assert game.cards("hand", game.to_move[0])


@pytest.mark.parametrize(
    ("name", "options", "holds"),
    [
        ("go-fish", {}, go_fish_holds),
        ("egyptian-ratscrew", {}, ratscrew_holds),
        ("yubibu", {}, yubibu_holds),
        ("yubibu", {"match": "any"}, yubibu_holds),
        ("yubibu-party", {"match": "any"}, yubibu_holds),
    ],
)
def test_the_books_balance_after_every_random_move(name, options, holds):
    rules = cardrules.load(name, options)
    for players in range(rules.min_players, rules.max_players + 1):
        game = rules.new_game(players, seed=players)
        assert cardrules.run(game, "random", 500, lambda *_, game=game: holds(game))


@pytest.mark.parametrize("overlays", [["challenge", "draw-to-match", "low-score"], [*HOUSE_RULES, "teams"]])
def test_uno_flip_keeps_every_card_on_the_side_in_play_under_unos_house_rules(overlays):
    game, sides = cardrules.load("uno-flip", overlays=overlays).new_game(4, seed=1), set()
    light = {"red", "yellow", "green", "blue", "wild", "wild-draw2"}

    def holds(*_):
        cards = [
            *game.cards("bank"),
            *game.cards("discard"),
            *(card for hand in by_seat(game, "hand") for card in hand),
        ]
        (side,) = variable(game, "side")
        assert len(cards) == 112
        assert {(card if "wild" in card else card.split("-")[0]) in light for card in cards} == {side == "light"}
        sides.add(side)

    cardrules.run(game, "random", 300, holds)
    assert sides == {"light", "dark"}


@pytest.mark.parametrize(
    ("name", "options", "games", "least"),
    [
        ("hearts", {"target": 0}, 80, 0.4),
        ("go-fish", {}, 80, 0.4),
        ("cheat", {}, 12, 0.6),
        ("egyptian-ratscrew", {}, 12, 0.6),
    ],
)
def test_a_hinted_bot_beats_three_random_ones(script, name, options, games, least):
    assert script("fairness").odd_one_out(cardrules.load(name, options), "hinted", "random", games) > least


def test_a_hinted_bot_keeps_its_eight_and_then_names_its_longest_suit():
    rules = cardrules.load("crazy-eights")
    eights = 0
    for seed in range(20):
        game = rules.new_game(4, seed)
        while not game.over:
            seat = game.to_move[0]
            legal = game.moves(seat)
            suits = Counter(card[1] for card in game.cards("hand", seat) if card[0] != "8")
            cardrules.run(game, max_moves=1)
            if str(made := game.history[-1][1]).startswith("play 8"):
                eights += 1
                assert all(str(move).startswith("play 8") for move in legal)
                assert suits[made.args[1][0].upper()] == max(suits.values(), default=0)
    assert eights


@pytest.mark.parametrize(
    "name", ["cheat", "crazy-eights", "egyptian-ratscrew", "go-fish", "hearts", "yubibu", "yubibu-party"]
)
def test_every_rule_has_a_sentence_for_the_rule_book(name):
    model = cardrules.load(name).model
    rules = [*model.requirements, *model.setup, *model.steps.values(), *model.skips, *model.questions.values()]
    rules += [rule for move in model.moves.values() for rule in (move, *move.conditions)]
    rules += [*model.triggers, *model.scoring, *model.endings, *model.hints]
    assert [rule.path for rule in rules if not rule.says] == []


@pytest.mark.parametrize(
    ("hand", "score", "answer"),
    [("JH JD AH AS 9C", 0, "alone"), ("JH JD AH AS 9C", 9, "together"), ("JH 9H TH KS 9C", 0, "together")],
)
def test_euchres_bot_goes_alone_on_a_great_hand_unless_it_has_no_need(hand, score, answer):
    given = f"begin naming\nset dealer to Di\nset Ana's team's score to {score}"
    cards = {"Ana's hand": hand.split(), "upcard": ["9S"]}
    game = cardrules.arrange(cardrules.load("euchre"), cards, 4, 1, ["Ana", "Ben", "Cy", "Di"], given=given)
    game.play(0, "name hearts")
    cardrules.run(game, max_moves=1)
    assert str(game.history[-1][1]) == answer


@pytest.mark.parametrize(("sandwiches", "end"), [(True, "in a row, or with one card between!"), (False, "in a row!")])
def test_ratscrews_prompt_names_just_the_patterns_that_count(sandwiches, end):
    game = cardrules.load("egyptian-ratscrew", {"sandwiches": sandwiches}).new_game(2, 1)
    game.play(0, "flip")
    assert game.prompt(0).endswith(end)


def test_added_uno_cards_with_no_rank_do_not_match_and_those_with_no_colour_are_wild(write):
    write("name,colour,copies,cost\nHomework,red,2,1\nPlaytime,green,1,2\nHoliday,,1,3\n", "extra.csv")
    path = write("format: 1\nextends: uno\ninclude: extra.csv")
    cards = {"Ana's hand": ["playtime", "homework", "holiday"], "discard": ["homework"]}
    game = cardrules.arrange(cardrules.load(path), cards, 2, 1, ["Ana", "Ben"], given="set colour-in-force to red")
    wild = {f"play holiday {colour}" for colour in ("red", "yellow", "green", "blue")}
    assert set(map(str, game.moves(0))) == {"play homework", *wild}
    assert validate(str(path), quick=True).findings == []
