"""Small runs of benchmarks/fairness.py. Each margin is about three standard errors at its number of games."""

import pytest

import cardrules


@pytest.fixture(scope="module")
def fairness(script):
    return script("fairness")


@pytest.fixture(scope="module")
def party():
    return cardrules.load("yubibu-party")


def test_the_seats_of_the_party_game_are_even(fairness, party):
    wins, _ = fairness.among_equals(party, "hinted", 300)
    assert wins == pytest.approx([0.25] * 4, abs=0.07)


def test_a_quicker_slapper_wins_the_party_game(fairness, party):
    assert fairness.odd_one_out(party, "hinted@0.5", "hinted", 40) > 0.7


@pytest.mark.parametrize("bot", ["hinted@1.1", "always-slap", "never-slap"])
def test_slow_or_stubborn_slappers_lose_the_party_game(fairness, party, bot):
    assert fairness.odd_one_out(party, bot, "hinted", 40) < 0.1


def test_yubibu_as_written_is_lopsided(fairness):
    wins, without_a_match = fairness.among_equals(cardrules.load("yubibu"), fairness.ExactSlapper(True), 200)
    assert wins[0] == pytest.approx(0.888, abs=0.07)
    assert without_a_match == pytest.approx(0.61, abs=0.1)


def test_slapping_only_wrongly_wins_yubibu(fairness):
    wrong, faultless = fairness.ExactSlapper(False), fairness.ExactSlapper(True)
    assert fairness.odd_one_out(cardrules.load("yubibu"), wrong, faultless, 40) == 1
