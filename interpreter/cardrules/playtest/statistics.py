"""Intervals and tests. Every interval is at 95 %, and every test is two-sided."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from math import erfc, exp, lgamma, log, sqrt
from statistics import NormalDist
from typing import NamedTuple

FALSE_ALARMS = 0.05  # the chance that a whole family of tests sees anything in pure noise
MOST_UNKNOWN = 0.05  # of the games; if more did not end, those that did are no fair sample
_Z = 1.959963984540054


def _is_known(tries: int, unknown: int) -> bool:
    return tries > 0 and unknown <= MOST_UNKNOWN * (tries + unknown)


class Share(NamedTuple):
    """So many hits out of so many tries. A shared win is part of a hit, which only makes the intervals safer.

    `unknown` more tries did not end. The interval and the test hold whichever way those would have gone.
    """

    hits: float
    tries: int
    unknown: int = 0

    @property
    def is_known(self) -> bool:
        return _is_known(self.tries, self.unknown)

    @property
    def extremes(self) -> tuple["Share", "Share"]:
        return Share(self.hits, self.tries + self.unknown), Share(self.hits + self.unknown, self.tries + self.unknown)

    @property
    def value(self) -> float:
        return self.hits / self.tries if self.tries else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's."""
        if not self.tries:
            return 0.0, 1.0
        if self.unknown:
            return self.extremes[0].interval[0], self.extremes[1].interval[1]
        middle = (self.hits + _Z**2 / 2) / (self.tries + _Z**2)
        reach = _Z * sqrt(self.hits * (1 - self.value) + _Z**2 / 4) / (self.tries + _Z**2)
        return max(0.0, middle - reach) if self.hits else 0.0, min(1.0, middle + reach) if self.value < 1 else 1.0

    @property
    def error(self) -> float:
        """The standard error, which no short run of luck can bring down to 0."""
        return sqrt((self.hits + 1) * (self.tries - self.hits + 1) / (self.tries + 2) ** 3)

    def p_against(self, chance: float) -> float:
        """The exact binomial test: twice the nearer tail."""
        if not self.tries:
            return 1.0
        if self.unknown:
            least, most = self.extremes
            return 1.0 if least.value <= chance <= most.value else max(least.p_against(chance), most.p_against(chance))
        misses = self.tries - self.hits
        so_many = _beta(self.hits, misses + 1, chance) if self.hits > 0 else 1.0
        so_few = _beta(misses, self.hits + 1, 1 - chance) if misses > 0 else 1.0
        return min(1.0, 2 * min(so_many, so_few))


class Mean(NamedTuple):
    """`variance` is that of one game. `unknown` more games did not end."""

    value: float
    variance: float
    tries: int
    unknown: int = 0

    @property
    def is_known(self) -> bool:
        return _is_known(self.tries, self.unknown)

    @classmethod
    def of_counts(cls, counts: Mapping[int, int], unknown: int = 0) -> "Mean":
        sums = (sum(value**power * times for value, times in counts.items()) for power in range(3))
        return cls.of_sums(*sums)._replace(unknown=unknown)

    @classmethod
    def of_sums(cls, tries: int, total: int, squares: int) -> "Mean":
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
        return max(0.0, self.value - self.reach), self.value + self.reach

    @property
    def reach(self) -> float:
        """Student's. It means nothing with fewer than two tries."""
        return _student_reach(self.tries - 1) * self.error if self.tries > 1 else 0.0

    @property
    def error(self) -> float:
        return sqrt(self.variance / self.tries) if self.tries else 0.0


class SignedMean(Mean):
    """Of something that can be negative."""

    @property
    def interval(self) -> tuple[float, float]:
        return self.value - self.reach, self.value + self.reach


class Change(NamedTuple):
    """A difference in a chance, with its standard error, from enough tries for a bell curve."""

    value: float
    error: float

    @property
    def interval(self) -> tuple[float, float]:
        return max(-1.0, self.value - _Z * self.error), min(1.0, self.value + _Z * self.error)

    @property
    def p(self) -> float:
        return erfc(abs(self.value) / self.error / sqrt(2)) if self.error else float(not self.value)


def difference(one: Share | Mean, other: Share | Mean) -> Change:
    return Change(one.value - other.value, sqrt(one.error**2 + other.error**2))


class Ratio(NamedTuple):
    """One sum over another, each in parts by the block of games."""

    above: Mapping[int, float]
    below: Mapping[int, int]

    @property
    def value(self) -> float:
        return sum(self.above.values()) / max(1, sum(self.below.values()))

    def pulls(self) -> dict[int, float]:
        """How far each block moves the ratio. They add up to 0."""
        value, total = self.value, max(1, sum(self.below.values()))
        return {block: (above - value * self.below[block]) / total for block, above in self.above.items()}


def p_of_difference(one: Ratio, other: Ratio) -> float:
    """Student's paired test. A block holds the games of the same seeds on both sides, so the luck that they share
    drops out."""
    blocks = one.below.keys() | other.below.keys()
    pairs = [[(side.above.get(block, 0), side.below.get(block, 0)) for side in (one, other)] for block in blocks]
    # A few games prove little: no test by swapping the sides of the blocks that differ could say less than this.
    floor = min(1.0, 2.0 ** (1 - sum(first != second for first, second in pairs)))
    gap, counted = abs(one.value - other.value), min(sum(map(bool, side.below.values())) for side in (one, other))
    if counted < 2 or not gap:
        return 1.0
    ones, others = one.pulls(), other.pulls()
    variance = sum((ones.get(block, 0) - others.get(block, 0)) ** 2 for block in blocks) * counted / (counted - 1)
    return max(floor, _student_tail(gap / sqrt(variance), counted - 1)) if variance else floor


def beyond_noise(p_values: Sequence[float], false_alarms: float = FALSE_ALARMS) -> list[bool]:
    """Holm's correction: which of a family of tests stand, given how many were made."""
    standing = [False] * len(p_values)
    for rank, at in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[at] * (len(p_values) - rank) > false_alarms:
            break
        standing[at] = True
    return standing


def errors_for(estimates: int) -> float:
    """How many standard errors cover so many estimates at once."""
    return NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / estimates)


def quantile(counts: Mapping[int, int], part: float) -> int:
    """The least value that covers this part of the counts."""
    values, wanted = sorted(counts), part * sum(counts.values())
    covered = accumulate(counts[value] for value in values)
    return next((value for value, so_far in zip(values, covered, strict=True) if so_far >= wanted), 0)


def _student_tail(t: float, freedom: float) -> float:
    return _beta(freedom / 2, 0.5, freedom / (freedom + t * t))


@lru_cache(maxsize=64)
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
