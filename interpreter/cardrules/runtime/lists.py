"""The functions of lists. None changes a list that it is given."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules_dsl.limits import LIST_LENGTH

from .faults import BULK, LIST_TOO_LONG, charge, fail, short
from .host import in_python
from .state import State

_FEW: Final = 16  # up to here the simplest way is the quickest


def join(s: State, left: Sequence[Any], right: Sequence[Any], site: int) -> Sequence[Any]:
    return short(s, (*left, *right), site)


def gather(s: State, lists: Sequence[Sequence[Any]], site: int) -> Sequence[Any]:
    items: list[Any] = []
    for more in lists:
        items.extend(more)
        if len(items) > LIST_LENGTH:
            break
    charge(s, len(items) // BULK, site)
    return short(s, items, site)


def from_top(items: Sequence[Any], place: int, blank: Any) -> Any:
    return items[-place] if 0 < place <= len(items) else blank


def top_few(items: Sequence[Any], count: int) -> Sequence[Any]:
    return items[-count:] if count > 0 else ()


@in_python(lambda items: items[::-1])
def backwards(items: Sequence[Any]) -> Sequence[Any]:
    return [items[-place] for place in range(1, len(items) + 1)]


def numbers(s: State, first: int, last: int, site: int) -> Sequence[int]:
    if last - first >= LIST_LENGTH:
        fail(s, LIST_TOO_LONG, site)
        return ()
    charge(s, max(0, last - first) // 2, site)
    return [*range(first, last + 1)]


@in_python(lambda items: [*dict.fromkeys(items)])
def distinct(items: Sequence[int]) -> Sequence[int]:
    if len(items) > _FEW:
        return [items[at] for at in last_of_each(items)]
    found: list[int] = []
    for item in items:
        if item not in found:
            found.append(item)
    return found


@in_python(lambda keys: [*{key: at for at, key in enumerate(keys)}.values()])
def last_of_each(keys: Sequence[int]) -> Sequence[int]:
    """Where each key stands last, in the order in which they first come."""
    size = 2 * len(keys) + 1
    table, found = [-1] * size, [0] * 0
    for at, key in enumerate(keys):
        cell = key % size
        while table[cell] >= 0 and keys[found[table[cell]]] != key:
            cell = cell + 1 if cell + 1 < size else 0
        if table[cell] < 0:
            table[cell] = len(found)
            found.append(at)
        found[table[cell]] = at
    return found


@in_python(lambda left, right: ((one := tuple(left)) > (other := tuple(right))) - (one < other))
def compare(left: Sequence[int], right: Sequence[int]) -> int:
    """-1, 0 or 1, by the first item that differs. A list that runs out first is less."""
    for at in range(min(len(left), len(right))):
        if left[at] != right[at]:
            return 1 if left[at] > right[at] else -1
    return (len(left) > len(right)) - (len(left) < len(right))


@in_python(lambda keys: sorted(range(len(keys)), key=keys.__getitem__))
def ranking(keys: Sequence[int]) -> Sequence[int]:
    """The places of the keys from low to high. Equal ones keep their order."""
    return _ranked(keys, 0, len(keys))


def _ranked(keys: Sequence[int], start: int, end: int) -> list[int]:
    order = [*range(start, end)]
    if end - start <= _FEW:
        for place in range(start + 1, end):
            at = place - start
            while at and keys[order[at - 1]] > keys[place]:
                order[at] = order[at - 1]
                at -= 1
            order[at] = place
        return order
    left, right = _ranked(keys, start, (start + end) // 2), _ranked(keys, (start + end) // 2, end)
    taken = 0
    for at in range(end - start):
        if at - taken == len(right) or (taken < len(left) and keys[left[taken]] <= keys[right[at - taken]]):
            order[at] = left[taken]
            taken += 1
        else:
            order[at] = right[at - taken]
    return order


def sort_by(items: Sequence[Any], keys: Sequence[int]) -> list[Any]:
    return [items[at] for at in ranking(keys)]


@in_python(lambda items: sorted(items))
def sort(items: Sequence[int]) -> Sequence[int]:
    return sort_by(items, items)


def best(items: Sequence[Any], worths: Sequence[int]) -> Sequence[Any]:
    """There is at least one item."""
    most = max(worths)
    if worths.count(most) == 1:
        return (items[worths.index(most)],)
    return [items[at] for at in range(len(items)) if worths[at] == most]


@in_python(lambda cards, worths: max(cards or (0,), key=worths.__getitem__))
def first_best(cards: Sequence[int], worths: Sequence[int]) -> int:
    """`worths` is by card."""
    found = cards[0] if cards else 0
    for card in cards:
        if worths[card] > worths[found]:
            found = card
    return found


def best_by_lists(items: Sequence[Any], worths: Sequence[Sequence[int]], sign: int) -> Sequence[Any]:
    most = worths[0]
    found: list[Any] = []
    for at, worth in enumerate(worths):
        order = compare(worth, most) * sign
        if order > 0:
            most, found = worth, []
        if order >= 0:
            found.append(items[at])
    return found


def named(s: State, wanted: Sequence[int], cards: Sequence[int], ids: Sequence[int], site: int) -> Sequence[int]:
    """For each id, the next copy of it among the cards."""
    charge(s, len(wanted) * (2 + len(cards) // BULK) + len(cards) // 2, site)
    left = [ids[card] for card in cards]
    found = []
    for kind in wanted:
        if kind in left:
            at = left.index(kind)
            left[at] = -1
            found.append(cards[at])
    return found


def next_value(value: int, steps: int, count: int) -> int:
    """After nothing comes the first value, and before it the last."""
    return (value - (value > 0 or steps > 0) + steps) % count + 1 if steps and count else value


def member(index: int, first: int, last: int) -> int:
    """The place of a family's member, from 1; 0 if there is none."""
    return index - first + 1 if first <= index <= last else 0
