import click
import pytest

import cardrules
from engine.small_games import GAMES

STUBBORN = [
    (game, f"{how}-{move}")
    for game, move in [
        ("cheat", "challenge"),
        ("egyptian-ratscrew", "slap"),
        ("yubibu", "slap"),
        ("yubibu-party", "slap"),
    ]
    for how in ("always", "never")
]


@pytest.fixture(scope="module")
def endurance(script):
    return script("endurance")


def test_every_bundled_game_is_tried(endurance):
    assert endurance.GAMES == GAMES


@pytest.mark.parametrize(("name", "bots"), [*((name, "hinted") for name in GAMES), *STUBBORN])
def test_games_end_at_every_player_count(endurance, name, bots):
    rules = cardrules.load(name)
    counts = rules.max_players - rules.min_players + 1
    assert len(list(endurance.game_lengths(name, counts, bots))) == counts


def test_a_game_without_a_winner_fails(endurance, write):
    variant = write("format: 1\nextends: crazy-eights\nreplace: {endings.going-out.winners: nobody}\n")
    with pytest.raises(click.ClickException, match="seed 0 has no winner"):
        list(endurance.game_lengths(variant, 1))
