from collections import Counter

import pytest

import cardrules
from bots.games import bundled, play, seat_at, uno_with
from cardrules.bots import make_bot


def choices(kind, game, number=0, count=600):
    bot, random = make_bot(kind, game.rules), seat_at(game, number).random
    return Counter(bot.choose(cardrules.Seat(game, number, random)) for _ in range(count))


def test_random_is_uniform_over_distinct_moves():
    game = uno_with("red-1", "red-1", "blue-5", "wild", "green-2")
    made = choices("random", game, count=1200)
    assert made.keys() == set(game.moves(0))
    assert len(made) == 6
    assert sum((count - 200) ** 2 / 200 for count in made.values()) < 20.5  # chi-squared, p = 0.001


def test_random_lets_a_chance_go_by_as_one_more_move():
    made = choices("random", play(uno_with("red-1", "blue-2"), "play red-1"))
    assert made.keys() == {"uno", None}
    assert 250 < made[None] < 350


def test_hinted_keeps_wilds():
    assert choices("hinted", uno_with("wild", "wild-draw4", "red-1", "blue-2")).keys() == {"play red-1"}


def test_hinted_names_its_best_colour():
    assert choices("hinted", uno_with("wild", "green-1", "green-2", "blue-2")).keys() == {"play wild green"}


def test_hinted_usually_calls_uno_but_not_always():
    calls = 0
    for seed in range(150):
        game = uno_with("red-1", "blue-2", seed=seed)
        cardrules.run(game, max_moves=2)
        calls += (0, "uno") in game.history
    assert 120 < calls < 150


def test_always_and_never():
    game = play(bundled("yubibu").new_game(seed=1), "flip")
    assert choices("always-slap", game).keys() == {"slap"}
    assert choices("never-slap", game).keys() == {"wait"}
    assert choices("never-flip", bundled("yubibu").new_game(seed=1)).keys() == {"flip"}


def test_a_quicker_reaction_wins_more_races():
    first = Counter()
    for seed in range(60):
        game = bundled("yubibu").new_game(players=2, seed=seed)
        cardrules.run(game, ["always-slap@0.9", "always-slap@0.5"], max_moves=2)
        first[game.history[1][0]] += 1
    assert first[1] > 50


@pytest.mark.parametrize(
    ("kind", "message"),
    [
        ("serch", "Did you mean 'search'"),
        ("always-dance", "no bot called"),
        ("mybot.py", "as in mybot.py:MyBot"),
        *((f"search:{budget}", "budget from 1 to") for budget in ("", "0", "-1", "many", "100001", "9" * 5000, "²")),
        *((f"hinted@{time}", "reaction time") for time in ("", "0", "10", "nan", "-1")),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_kind_is_refused(kind, message):
    with pytest.raises(cardrules.CardRulesError, match=message):
        make_bot(kind, bundled("uno"))


def test_the_browser_offers_each_bot_once_and_by_its_level():
    catalogue = pytest.importorskip("cardrules.web.catalogue")
    assert catalogue.bot_kinds() == ["easy", "normal", "hard", "random"]
    kinds = ("hinted", "search", "search:9", "random")
    assert [*map(catalogue.as_level, kinds)] == ["normal", "hard", "search:9", "random"]
