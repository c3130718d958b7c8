"""Intervals and tests. Every interval is at 95 %, and every test is two-sided."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import erfc, exp, lgamma, log, sqrt
from typing import NamedTuple

FALSE_ALARMS = 0.05  # the chance that a whole family of tests sees anything in pure noise
_Z = 1.959963984540054


class Share(NamedTuple):
    """So many hits out of so many tries. A shared win is part of a hit, which only makes the intervals safer."""

    hits: float
    tries: int

    @property
    def value(self) -> float:
        return self.hits / self.tries if self.tries else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's."""
        if not self.tries:
            return 0.0, 1.0
        middle = (self.hits + _Z**2 / 2) / (self.tries + _Z**2)
        reach = _Z * sqrt(self.hits * (1 - self.value) + _Z**2 / 4) / (self.tries + _Z**2)
        return max(0.0, middle - reach) if self.hits else 0.0, min(1.0, middle + reach) if self.value < 1 else 1.0

    def p_against(self, chance: float) -> float:
        """The exact binomial test: twice the nearer tail."""
        if not self.tries:
            return 1.0
        misses = self.tries - self.hits
        so_many = _beta(self.hits, misses + 1, chance) if self.hits > 0 else 1.0
        so_few = _beta(misses, self.hits + 1, 1 - chance) if misses > 0 else 1.0
        return min(1.0, 2 * min(so_many, so_few))


class Mean(NamedTuple):
    """`variance` is that of one game."""

    value: float
    variance: float
    tries: int

    @classmethod
    def of_counts(cls, counts: Mapping[int, int]) -> "Mean":
        tries, total, squares = (sum(value**power * times for value, times in counts.items()) for power in range(3))
        variance = (tries * squares - total * total) / (tries * (tries - 1)) if tries > 1 else 0.0
        return cls(total / tries if tries else 0.0, variance, tries)

    @classmethod
    def of_ratio(cls, tries: int, x: int, y: int, xx: int, xy: int, yy: int) -> "Mean":
        """The sum of x over the sum of y. Games, not moves, are the independent tries."""
        if not y:
            return cls(0.0, 0.0, 0)
        residual = (xx * y * y - 2 * x * y * xy + x * x * yy) * tries * tries
        return cls(x / y, residual / (y**4 * (tries - 1)) if tries > 1 else 0.0, tries)

    @property
    def interval(self) -> tuple[float, float]:
        """Student's. It means nothing with fewer than two tries."""
        reach = _student_reach(self.tries - 1) * sqrt(self.variance / self.tries) if self.tries > 1 else 0.0
        return max(0.0, self.value - reach), self.value + reach


def p_of_difference(one: Share | Mean, other: Share | Mean) -> float:
    if min(one.tries, other.tries) < 2 or one.value == other.value:
        return 1.0
    gap = abs(one.value - other.value)
    if isinstance(one, Share) and isinstance(other, Share):  # Yates's test
        pooled, scale = (one.hits + other.hits) / (one.tries + other.tries), 1 / one.tries + 1 / other.tries
        return erfc(max(0.0, gap - scale / 2) / sqrt(2 * pooled * (1 - pooled) * scale))
    assert isinstance(one, Mean) and isinstance(other, Mean)
    # A few games that happen to be alike prove little: no test by shuffling the two sides could say less than this.
    floor = 2 * exp(lgamma(one.tries + 1) + lgamma(other.tries + 1) - lgamma(one.tries + other.tries + 1))
    errors = [(side.variance / side.tries, side.tries - 1) for side in (one, other)]
    if not (error := errors[0][0] + errors[1][0]):
        return floor
    freedom = error**2 / sum(part**2 / degrees for part, degrees in errors)
    return max(floor, _student_tail(gap / sqrt(error), freedom))  # Welch's test


def beyond_noise(p_values: Sequence[float]) -> list[bool]:
    """Holm's correction: which of a family of tests stand, given how many were made."""
    standing = [False] * len(p_values)
    for rank, at in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[at] * (len(p_values) - rank) > FALSE_ALARMS:
            break
        standing[at] = True
    return standing


def quantile(counts: Mapping[int, int], part: float) -> int:
    """The least value that covers this part of the counts."""
    values, wanted = sorted(counts), part * sum(counts.values())
    covered = accumulate(counts[value] for value in values)
    return next((value for value, so_far in zip(values, covered, strict=True) if so_far >= wanted), 0)


def _student_tail(t: float, freedom: float) -> float:
    return _beta(freedom / 2, 0.5, freedom / (freedom + t * t))


def _student_reach(freedom: int) -> float:
    low, high = _Z, 13.0
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (middle, high) if _student_tail(middle, freedom) > FALSE_ALARMS else (low, middle)
    return high


def _beta(a: float, b: float, x: float) -> float:
    """The regularised incomplete beta function, by its continued fraction on whichever side that settles quickly."""
    if not 0 < x < 1:
        return float(x >= 1)
    if flipped := x > (a + 1) / (a + b + 2):
        a, b, x = b, a, 1 - x
    tail = 1.0
    for m in range(100 + int(2 * sqrt(min(a, b))), 0, -1):  # from the deepest term that matters, outwards
        tail = 1 - (a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1)) / tail
        tail = 1 + m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m)) / tail
    tail = 1 - (a + b) * x / (a + 1) / tail
    area = exp(a * log(x) + b * log(1 - x) + lgamma(a + b) - lgamma(a + 1) - lgamma(b)) / tail
    return 1 - area if flipped else area
