"""Which choices are the same move. Cards with the same likeness are twins: it does not matter which is chosen."""

from collections.abc import Sequence
from typing import Any, Final

from .luck import folded
from .state import DECK, FACING, IDS, MARK_DEPTHS, MARKS, RULES, ZONES, State

AS_IT_IS: Final = 0  # not a card; or an unseen one, which is known by its place
BY_ID: Final = 1
BY_STATE: Final = 2  # its id, zone, facing and marks
UNASKED: Final = -(1 << 40)  # stands for a number or a flag that is not asked, since 0 can be an answer


def likenesses(s: State, manner: int) -> Sequence[int]:
    """By card. Unless they are AS_IT_IS, they rise in the order of the deck."""
    rules = s[RULES]
    if manner == AS_IT_IS:
        return (0, *rules[DECK])
    ids: Sequence[int] = rules[IDS]
    if manner == BY_ID:
        return ids
    table = [kind << 40 for kind in ids]
    for zone in rules[ZONES]:
        for card in s[zone]:
            key = folded(2 * zone, s[s[FACING] + card] if s[FACING] else 0)
            for at, first in enumerate(rules[MARKS]):
                key = _with_value(key, s[first + card], rules[MARK_DEPTHS][at])
            table[card] |= key >> 20
    return table


def _with_value(key: int, value: Any, depth: int) -> int:
    if not depth:
        return folded(key, value)
    for item in value:
        key = _with_value(key, item, depth - 1)
    return folded(key, UNASKED)


def with_cards(key: int, cards: Sequence[int], likeness: Sequence[int]) -> int:
    """Their order does not count."""
    total = 0
    for card in cards:
        total += folded(0, likeness[card]) >> 12
    return folded(key, total)


def with_word(key: int, word: int) -> int:
    """For a move's key, given the number of each word of its text."""
    return key if word == UNASKED else folded(key, word)
