"""Going through the sets of cards that a choice with a `count` allows, each mix of twins once."""

from collections.abc import Sequence

from .combinations import COUNTLESS
from .lists import backwards, distinct, sort_by
from .luck import below, roll
from .twins import AS_IT_IS, BY_STATE


def lined_up(cards: Sequence[int], manner: int, likeness: Sequence[int]) -> Sequence[int]:
    """In the order that a set has them. Of twins the last comes first, as it is the one that a move takes."""
    cards = [card for card in distinct(cards) if card]
    if manner == AS_IT_IS:
        return cards
    cards = backwards(cards)
    likes = [likeness[card] for card in cards]
    if manner == BY_STATE:  # by id, and then as they lie, so that saved games do not depend on how likeness is kept
        likes = [(like >> 40) * len(cards) + likes.index(like) for like in likes]
    return sort_by(cards, likes)


def sets_by_size(likes: Sequence[int], most: int) -> list[int]:
    """How many sets of each size there are, up to COUNTLESS. `likes` holds the likeness of each lined-up card."""
    counts = [1, *([0] * most)]
    start = 0
    while start < len(likes):
        end = start + 1
        while end < len(likes) and likes[end] == likes[start]:
            end += 1
        for size in range(min(most, end), 0, -1):
            counts[size] = min(COUNTLESS, sum(counts[max(0, size - end + start) : size + 1]))
        start = end
    return counts


def next_set(picks: list[int], likes: Sequence[int], most: int) -> bool:
    """Changes `picks`, which are places among the cards, to those of the next set. False if there is none."""
    size = len(picks)
    for place in range(size - 1, -1, -1):
        at = picks[place] + 1
        while at < len(likes) and likes[at] == likes[picks[place]]:
            at += 1
        if at + size - place <= len(likes):
            for later in range(place, size):
                picks[later] = at + later - place
            return True
    for place in range(size):
        picks[place] = place
    picks.append(size)
    return size < most


def some_set(cards: Sequence[int], counts: Sequence[int], fewest: int, luck: int) -> Sequence[int]:
    """Each size is as likely as it has sets."""
    left, size = below(luck, sum(counts[fewest:])), fewest
    while left >= counts[size]:
        left -= counts[size]
        size += 1
    picked: list[int] = []
    for at, card in enumerate(cards):
        if below(roll(luck, at), len(cards) - at) < size - len(picked):
            picked.append(card)
    return picked
