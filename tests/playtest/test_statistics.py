from collections import Counter
from math import comb
from random import Random
from statistics import mean, variance

import pytest

from cardrules.playtest.statistics import Mean, Ratio, Share, beyond_noise, p_of_difference, quantile
from cardrules.playtest.words import percent


def chance_of(hits, tries, chance):
    return comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits)


@pytest.mark.parametrize(("hits", "tries"), [(1, 10), (30, 100), (888, 1000)])
def test_each_end_of_an_interval_is_where_the_score_test_begins_to_refuse(hits, tries):
    for end in Share(hits, tries).interval:
        assert abs(hits / tries - end) / (end * (1 - end) / tries) ** 0.5 == pytest.approx(1.96, abs=1e-3)


def test_intervals_stay_open_at_the_extremes():
    assert Share(0, 10).interval == (0, pytest.approx(0.2775, abs=1e-4))
    assert Share(10, 10).interval == (pytest.approx(0.7225, abs=1e-4), 1)
    assert Share(0, 0).interval == (0, 1)


@pytest.mark.parametrize(("tries", "chance"), [(1, 0.5), (12, 0.25), (200, 0.1), (900, 0.5)])
def test_the_binomial_test_is_exact(tries, chance):
    chances = [chance_of(hits, tries, chance) for hits in range(tries + 1)]
    for hits in range(0, tries + 1, 1 + tries // 40):
        exact = min(1, 2 * min(sum(chances[: hits + 1]), sum(chances[hits:])))
        assert Share(hits, tries).p_against(chance) == pytest.approx(exact, rel=1e-6, abs=1e-200)


def test_the_tests_hold_for_a_billion_games():
    two_deviations = 2 * (10**9 * 0.25 * 0.75) ** 0.5
    assert Share(250_000_000 + two_deviations, 10**9).p_against(0.25) == pytest.approx(0.0455, abs=1e-3)
    assert Mean(5, 10**9, 10**9).interval[1] == pytest.approx(6.96, abs=1e-3)


@pytest.mark.parametrize(("tries", "reach"), [(2, 12.706), (6, 2.571), (31, 2.042)])
def test_the_interval_of_a_mean_is_students(tries, reach):
    assert Mean(100, tries, tries).interval == pytest.approx((100 - reach, 100 + reach), abs=1e-3)


def test_means_from_whole_number_sums():
    values = [3, 3, 4, 9, 20]
    assert Mean.of_counts(Counter(values)) == pytest.approx((mean(values), variance(values), 5, 0))
    squares = sum(value * value for value in values)
    halves = Mean.of_ratio(5, sum(values), 10, squares, 2 * sum(values), 20)
    assert halves == pytest.approx((mean(values) / 2, variance(values) / 4, 5, 0))
    assert [quantile(Counter(values), part) for part in (0, 0.5, 1)] == [3, 4, 20]


def by_game(values):
    return Ratio(dict(enumerate(values)), dict.fromkeys(range(len(values)), 1))


@pytest.mark.parametrize("tries", [3, 40])
def test_two_samples_of_one_thing_seldom_differ(tries):
    random = Random(tries)

    def skewed():
        return by_game([int(random.expovariate(1)) for _ in range(tries)])

    def coin():
        return by_game([random.random() < 0.3 for _ in range(tries)])

    for sample in (skewed, coin):
        assert sum(p_of_difference(sample(), sample()) < 0.05 for _ in range(600)) <= 40


def test_luck_that_two_sides_share_drops_out():
    lengths = [10 * game for game in range(21)]
    gaps = [2.086 + 21**0.5 * step for step in (*[1, -1] * 10, 0)]  # Student's t is 2.086, with 20 degrees of freedom
    longer = [length + gap for length, gap in zip(lengths, gaps, strict=True)]
    assert p_of_difference(by_game(lengths), by_game(longer)) == pytest.approx(0.05, abs=1e-3)
    assert p_of_difference(by_game(lengths), by_game(longer[::-1])) > 0.9


def test_a_handful_of_games_that_differ_proves_little():
    assert p_of_difference(by_game([10] * 50), by_game([11] * 50)) < 0.001
    assert p_of_difference(by_game([10] * 2), by_game([11] * 2)) == 0.5
    assert p_of_difference(by_game([0] * 200), by_game([1] * 5 + [0] * 195)) == 2 / 2**5


def test_the_correction_asks_more_of_each_test_in_a_larger_family():
    assert beyond_noise([0.04]) == [True]
    assert beyond_noise([0.04, 0.5]) == [False, False]
    assert beyond_noise([0.02, 0.001, 0.9]) == [True, True, False]
    assert beyond_noise([0.03, 0.03, 0.03]) == [False] * 3


def test_rounding_keeps_the_rare_apart_from_the_impossible():
    parts = (0, 0.00001, 0.004, 0.888, 0.99999, 1)
    assert [percent(part) for part in parts] == ["0 %", "<0.1 %", "0.4 %", "89 %", ">99.9 %", "100 %"]
