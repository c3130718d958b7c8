"""What each engine provides in its own way. These are Python's."""

import struct
import sys
import threading
from collections.abc import Callable, Sequence
from hashlib import shake_128
from operator import mod
from typing import Any, NamedTuple, NoReturn, TypeVar

from cardrules_dsl import limits

_Function = TypeVar("_Function", bound=Callable[..., Any])
_FRAMES = 6 * limits.CHAIN_DEPTH
_stack = threading.local()
_STACK_LOCK = threading.Lock()


class Trap(Exception):
    """A rule did something impossible. `code` is one of `faults.py`, and `site` numbers the place in the rules."""

    def __init__(self, code: int, site: int) -> None:
        super().__init__(code, site)
        self.code = code
        self.site = site


class BeyondEngine(Exception):
    """A call needs more memory or stack, or larger numbers, than an engine has. Nothing was changed."""


class Steady(NamedTuple):
    """In an annotation, a promise that lets other engines read a list more quickly: it never grows, and only a plain
    number such as -1 indexes it from its end. `depth` is 2 if that holds of the lists in it too, and so on."""

    depth: int = 1


def in_python(shortcut: Callable[..., Any]) -> Callable[[_Function], _Function]:
    """Python runs the shortcut, and other engines the function as it is written."""

    def choose(function: _Function) -> _Function:
        vars(shortcut)["portable"] = function
        return shortcut  # type: ignore[return-value]

    return choose


def trap(code: int, site: int) -> NoReturn:
    raise Trap(code, site)


def noise(seed: Sequence[int], number: int, count: int) -> Sequence[int]:
    """So many 32-bit numbers from SHAKE-128 of "seed/number". Saved games depend on every detail."""
    return struct.unpack(f"<{count}I", shake_128(b"%s/%d" % (bytes(seed), number)).digest(4 * count))


def drawn_by(cards: list[int], numbers: Sequence[int]) -> list[int]:
    """Each of the numbers from `noise` picks one of the cards that are left. `cards` is used up."""
    return [*map(cards.pop, map(mod, numbers, range(len(cards), 0, -1)))]


ones = int.bit_count


class Lasting(tuple[Any, ...]):
    """An argument that is large and never changes, so that an engine need take it in only once."""


def actions_in(menu: Any) -> list[Any]:
    """Not to be changed."""
    return [*menu.values()]


def heap_mark() -> int:
    """Where memory stands. A list made before a mark may get only numbers after it, and may not grow."""
    return 0


def heap_release(mark: int) -> None:
    """Frees every list that was made since the mark."""


def heap_keep(mark: int, root: Any) -> Any:
    """May free what was made since the mark, but for what `root` leads to. Use only what it gives back."""
    return root


def deep_calls(are_coming: bool) -> None:
    """Makes room on the stack for the longest chain of rules, or gives it back."""
    if getattr(_stack, "is_wide", False) != are_coming:
        _stack.is_wide = are_coming
        with _STACK_LOCK:
            sys.setrecursionlimit(sys.getrecursionlimit() + (_FRAMES if are_coming else -_FRAMES))
