"""Groups of cards, found by trying everything."""

from itertools import combinations, product


def subsets(items, fewest, most):
    return tuple(group for size in range(max(1, fewest), most + 1) for group in combinations(items, size))


def grouped(items, key):
    return tuple(tuple(item for item in items if key(item) == value) for value in sorted(set(map(key, items))))


def sets(items, key, fewest):
    return tuple(some for group in grouped(items, key) for some in subsets(group, fewest, len(group)))


def runs(items, key, fewest, suit=lambda _: 0):
    """By suit, then by their highest value, the longer first."""
    found = []
    for same in grouped(items, suit):
        values = sorted(set(map(key, same)))
        for high in values:
            for low in (low for low in values if high - low + 1 >= max(1, fewest)):
                found += product(*([item for item in same if key(item) == value] for value in range(low, high + 1)))
    return tuple(found)


def best_split(groups, worth):
    """Of splits that are worth the same, the one with the earliest groups."""

    def value(split):
        return sum(worth(card) for group in split for card in group)

    def splits(left):
        yield ()
        for at, group in enumerate(left):
            apart = [other for other in left[at + 1 :] if set(other).isdisjoint(group)]
            yield from ((group, *rest) for rest in splits(apart))

    return max(splits([group for group in groups if value([group]) > 0]), key=value)
