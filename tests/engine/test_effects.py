import pytest

import cardrules
from engine.small_games import after, news, small_rules, value

CASES = [
    ("move top(pile) to player's hand", "Ana's hand", ["red-1", "blue-1", "red-jack", "red-3"]),
    ("move pile under stock", "stock", ["red-2", "red-3", "joker", "blue-jack"]),
    ("move 2 from stock to pile", "pile", ["red-2", "red-3", "blue-jack", "joker"]),
    ("move 9 from stock to pile", "count(pile)", 4),
    ("move 1 from stock under pile", "pile", ["blue-jack", "red-2", "red-3"]),
    ("move -1 from stock to pile", "count(stock)", 2),
    ("move 5 from pile to pile", "count(pile)", 2),
    (
        "move [top(stock), top(pile)] under next(player)'s hand",
        "Ben's hand",
        ["blue-jack", "red-3", "blue-2", "blue-3"],
    ),
    (
        "move players' hand under stock",
        "stock",
        ["red-1", "blue-1", "red-jack", "blue-2", "blue-3", "joker", "blue-jack"],
    ),
    ("move red from player's hand to stock", "top(stock)", "red-jack"),
    ("move blue from pile to stock", "count(stock)", 2),
    ("move [top(pile), top(pile)] to stock", "count(stock)", 3),
    (
        "move pile to stock\ndeal all from stock to each hand",
        "[count(Ana's hand), count(Ben's hand), count(Cy's hand)]",
        [5, 3, 1],
    ),
    (
        "deal 1 from stock to each hand",
        "[top(Ana's hand), top(Ben's hand), top(Cy's hand)]",
        ["blue-jack", "joker", None],
    ),
    ("swap player's hand with pile", "Ana's hand", ["red-2", "red-3"]),
    ("swap pile with pile", "pile", ["red-2", "red-3"]),
    ("rotate each hand", "Cy's hand", ["blue-2", "blue-3"]),
    ("reverse direction\nrotate each hand", "Ana's hand", ["blue-2", "blue-3"]),
    ("add [1, 2, 3, 2] to trail\nremove 2 from trail", "trail", [1, 3]),
    ("add 5 to player's score\nsubtract 7 from player's score", "players' score", [-2, 0, 0]),
    ("let kept be pile\nmove pile to stock\nset n to count(kept)", "n", 2),
    ("let total be 0\nfor each card in pile: add card's points to total\nset n to total", "n", 5),
    ("for each card in pile: move card to stock", "pile", []),
    ("while n < 10: add 3 to n", "n", 12),
    ("repeat 4 times:\n  add 1 to n\n  add n to trail if n > 2", "trail", [3, 4]),
    ("if n > 0: set n to 1\nelse if n is 0:\n  set n to 2\nelse: set n to 3", "n", 2),
    ("set n to sum([1,\n  2])  # a comment", "n", 3),
    ("end turn\nend turn", "current-player", 1),
    ("end turn\nreverse direction", "current-player", 2),
    ("give turn to previous(player)\nset someone to current-player", "[someone, current-player]", [2, 2]),
    ("give turn to next(player)\nend turn", "current-player", 2),
    ("end turn\ngive turn to player", "current-player", 0),
]


@pytest.mark.parametrize(("effects", "sentence", "expected"), CASES)
def test_effect(effects, sentence, expected):
    assert value(after(effects), sentence) == expected


def test_ending_the_game_stops_the_rest():
    game = after("end game won by [previous(player), player]\nset n to 1")
    assert (game.over, game.winners, game.to_move, value(game, "n")) == (True, [0, 2], [], 0)


def test_words_and_cards_reach_only_their_audience():
    game = after('say "Hello, {player}: {{{pile}}}." to next(player)\nshow top(stock) to player')
    assert news(game, 0)[1:] == ["Shown: blue jack."]
    assert news(game, 1)[1:] == ["Hello, Ana: {red 2 and red 3}."]
    assert news(game, 2)[1:] == news(game, None)[1:] == []


def test_showing_no_cards_says_so():
    assert news(after("show previous(player)'s hand to everyone"), 0)[1:] == ["Shown: nothing."]


def test_a_cut_is_fair_and_puts_the_cards_back():
    rules = small_rules(
        "setup: {cut: 'shuffle stock'}\nadd: {setup.dealer: cut stock for someone by lowest points among plain}"
    )
    games = [rules.new_game(3, seed) for seed in range(600)]
    assert all(len(game.cards("stock")) == 15 for game in games)
    dealers = [value(game, "someone") for game in games]
    assert all(160 < dealers.count(seat) < 240 for seat in range(3))


FAULTS = [
    ("set n to 1\nset n to 5 / (n - 1)", "division-by-zero", 7),
    ("move pile to someone's hand", "nobody", 6),
    ("give turn to someone", "nobody", 6),
    ("add 1 to someone's score", "nobody", 6),
    ("move top(pile) from stock to pile", "card-not-there", 6),
    ("set n to 2\nwhile true: set n to n + n", "limit", 7),
    ("add 1 to trail\nwhile true: add trail to trail", "limit", 7),
    ("while true: set n to 1", "endless", 6),
    ("repeat 1000000000 times: set n to 1", "endless", 6),
    ("set n to count(every a in numbers(1, 4000) where some b in numbers(1, 4000) where a < b - 5000)", "endless", 6),
]


@pytest.mark.parametrize(("effects", "code", "line"), FAULTS)
def test_a_fault_points_at_the_authors_line(effects, code, line):
    with pytest.raises(cardrules.RuleError) as caught:
        after(effects)
    (found,) = caught.value.diagnostics
    assert (found.code, found.path, found.line, found.rule) == (code, "small.yaml", line, "moves.go")
