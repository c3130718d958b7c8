"""How values lie in memory.

A value is a 64-bit word: a number, a function's place in the table from 1, or `LIST` plus the address of a list. That
has four 32-bit fields: its length, its room, the address of its items, and where the collector has moved it. Its items
follow at once until it outgrows its room, so a state's are always there. `runtime.wat` relies on all this.
"""

from array import array
from collections.abc import Sequence
from typing import Any

LIST = 1 << 62
LARGEST = 1 << 61
HEADER = 16
WORD = 8
PAGE = 1 << 16
FAULT = 512  # the site and the code of a trap; below is the state of SHAKE-128
STATIC = 1024


class Image:
    """Words that will lie from `start` on."""

    def __init__(self, start: int) -> None:
        self.start, self.words = start, array("q")

    @property
    def end(self) -> int:
        return self.start + WORD * len(self.words)

    def add(self, words: Sequence[int]) -> int:
        """Gives the address of a new list."""
        address, length = self.end, len(words)
        self.words.extend((length << 32 | length, address + HEADER))
        self.words.extend(words)
        return address


def items_at(words: memoryview, address: int) -> list[int]:
    first = (words[address // WORD + 1] & 0xFFFFFFFF) // WORD
    return words[first : first + (words[address // WORD] & 0xFFFFFFFF)].tolist()


def value_of(words: memoryview, word: int) -> Any:
    """With its lists read out. It does not recurse, since a log is a long chain."""
    result, lists = [word], dict[int, list[Any]]()
    unread: list[list[Any]] = [result]
    for items in unread:
        for at, item in enumerate(items if items and max(items) >= LIST else ()):
            if item >= LIST:
                if item not in lists:
                    lists[item] = items_at(words, item - LIST)
                    unread.append(lists[item])
                items[at] = lists[item]
    return result[0]
