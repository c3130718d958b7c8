"""Subsets, sets, runs and the best split. `keys` and `worths` hold a number for each item."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any, Final

from cardrules_dsl.limits import COMBINATIONS

from .faults import TOO_MANY_COMBINATIONS, charge, fail
from .host import in_python
from .lists import ranking
from .state import State

Groups = list[Any]
COUNTLESS: Final = 1 << 40


def ways(count: int, size: int) -> int:
    """To pick `size` of `count`, or COUNTLESS."""
    if not 0 <= size <= count:
        return 0
    total = 1
    for step in range(min(size, count - size)):
        total = total * (count - step) // (step + 1)
        if total >= COUNTLESS:
            return COUNTLESS
    return total


@in_python(lambda found, items, size: found.extend(combinations(items, size)))
def _add_subsets(found: Groups, items: Sequence[int], size: int) -> None:
    picks = [*range(size)]
    while True:
        found.append([items[at] for at in picks])
        place = size - 1
        while place >= 0 and picks[place] == len(items) - size + place:
            place -= 1
        if place < 0:
            return
        picks[place] += 1
        for later in range(place + 1, size):
            picks[later] = picks[later - 1] + 1


def _add_sizes(s: State, found: Groups, items: Sequence[int], fewest: int, most: int, site: int) -> bool:
    """False if there would be too many."""
    fewest, most = max(1, fewest), min(most, len(items))
    total, work = len(found), 0
    for size in range(fewest, most + 1):
        count = ways(len(items), size)
        total += count
        work += count * (1 + size // 2)
        if total > COMBINATIONS:
            fail(s, TOO_MANY_COMBINATIONS, site)
            return False
    charge(s, work, site)
    for size in range(fewest, most + 1):
        _add_subsets(found, items, size)
    return True


def subsets(s: State, items: Sequence[int], site: int) -> Groups:
    found: Groups = []
    _add_sizes(s, found, items, 1, len(items), site)
    return found


def subsets_of(s: State, items: Sequence[int], size: int, site: int) -> Groups:
    found: Groups = []
    _add_sizes(s, found, items, size, size, site)
    return found


def grouped(items: Sequence[int], keys: Sequence[int]) -> Groups:
    """From the lowest key to the highest."""
    groups: Groups = []
    key = 0
    for at in ranking(keys):
        if groups and keys[at] == key:
            groups[-1].append(items[at])
        else:
            key = keys[at]
            groups.append([items[at]])
    return groups


def sets(s: State, items: Sequence[int], keys: Sequence[int], fewest: int, site: int) -> Groups:
    found: Groups = []
    for group in grouped(items, keys):
        if len(group) >= fewest and not _add_sizes(s, found, group, fewest, len(group), site):
            return []
    return found


def runs(s: State, items: Sequence[int], keys: Sequence[int], fewest: int, suits: Sequence[int], site: int) -> Groups:
    """By suit, then by their highest item, the longer first. Each runs from low to high."""
    found: Groups = []
    for suit in grouped([*range(len(items))], suits):
        if len(suit) < fewest:
            continue
        growing: Groups = []
        last = 0
        for step in grouped(suit, [keys[at] for at in suit]):
            if keys[step[0]] != last + 1:
                growing = []
            last = keys[step[0]]
            growing.append(())
            if len(found) + len(growing) * len(step) > COMBINATIONS:
                fail(s, TOO_MANY_COMBINATIONS, site)
                return []
            charge(s, len(growing) * len(step) * (2 + len(growing[0]) // 2), site)
            longer = []
            for run in growing:
                for at in step:
                    longer.append((*run, items[at]))
                    if len(run) + 1 >= fewest:
                        found.append(longer[-1])
            growing = longer
    return found


def best_split(s: State, groups: Sequence[Sequence[int]], worths: Sequence[int], cards: int, site: int) -> Groups:
    """Of splits that are worth the same, the one with the earliest groups."""
    count = len(groups)
    if not count:
        return []
    hopes = [0] * (count + 1)  # the most that the groups from here on could add
    for at in range(count - 1, -1, -1):
        hopes[at] = hopes[at + 1] + max(0, worths[at])
    charge(s, cards // 12, site)
    used, taken, found = [0] * (cards + 1), [0] * 0, [0] * 0
    at = total = most = 0
    while True:
        if at < count and total + hopes[at] > most:
            charge(s, 2 + len(groups[at]) // 2, site)
            if worths[at] > 0 and _are_free(groups[at], used):
                _use(groups[at], used, 1)
                taken.append(at)
                total += worths[at]
                if total > most:
                    most, found = total, taken.copy()
        elif taken:
            at = taken.pop()
            _use(groups[at], used, 0)
            total -= worths[at]
        else:
            return [groups[at] for at in found]
        at += 1


def _are_free(cards: Sequence[int], used: Sequence[int]) -> bool:
    for card in cards:  # noqa: SIM110 - a generator is slower, and not portable
        if used[card]:
            return False
    return True


def _use(cards: Sequence[int], used: list[int], flag: int) -> None:
    for card in cards:
        used[card] = flag
