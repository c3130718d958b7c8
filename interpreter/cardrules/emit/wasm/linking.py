"""Gives functions their names and tables their addresses, and decides which calls are written in line."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from ...lower import ir
from ...runtime import host, network
from .memory import HEADER, LIST, STATIC, Image
from .specialising import CONSTANT, Specialised, specialised

# What the host provides: the code that follows the arguments.
PROVIDED: dict[Hashable, str] = {
    host.trap: "call $trap unreachable",
    host.noise: "call $noise",
    host.drawn_by: "call $drawn_by",
    host.actions_in: "",
    host.heap_mark: "global.get $top i64.extend_i32_u",
    host.heap_release: "i32.wrap_i64 global.set $top i64.const 0",
    host.heap_keep: "call $heap_keep",
    host.deep_calls: "",
    host.ones: "i64.popcnt",
    network.weigh: "call $weigh",
    network.add_gradients: "call $add_gradients",
    network.apply_gradients: "call $apply_gradients",
}
_TINY, _SMALL, _LARGE = 14, 45, 250  # in nodes: in line anywhere, in a loop, and where nothing else calls it


class Linker:
    def __init__(self, define: Callable[[Any], ir.Function], slots: Mapping[int, ir.Expr]) -> None:
        self._define, self._slots = define, slots
        self.image = Image(STATIC)
        self.wanted: list[Hashable] = []
        self.referred: dict[Hashable, int] = {}
        self._names: dict[Hashable, str] = {}
        self._bodies: dict[Hashable, Specialised] = {}
        self._callers = Counter[Hashable]()
        self._tables: dict[tuple[Any, ...], int] = {}
        self._lookups: dict[tuple[Any, ...], int] = {}

    def name(self, key: Hashable) -> str:
        if key not in self._names:
            self._names[key] = f"$f{len(self._names)}_{getattr(key, '__name__', '')}"
            self.wanted.append(key)
        return self._names[key]

    def reference(self, key: Hashable) -> int:
        self.name(key)
        return self.referred.setdefault(key, len(self.referred) + 1)

    def _words(self, items: tuple[Any, ...]) -> list[int]:
        return [
            item
            if isinstance(item, int)
            else self.table(item)
            if isinstance(item, tuple)
            else self.reference(item.function)
            for item in items
        ]

    def table(self, items: tuple[Any, ...]) -> int:
        """As a value."""
        if (address := self._tables.get(items)) is None:
            address = self._tables[items] = self.image.add(self._words(items))
        return LIST | address

    def items(self, items: tuple[Any, ...]) -> int:
        """The address of a table's first item."""
        return self.table(items) - LIST + HEADER

    def lookup(self, items: tuple[Any, ...]) -> int:
        """Likewise, but with the items just before it too, so that a negative index needs no test."""
        if (address := self._lookups.get(items)) is None:
            address = self._lookups[items] = self.image.add(self._words(items) * 2) + HEADER + 8 * len(items)
        return address

    def body(self, key: Hashable) -> Specialised:
        if key not in self._bodies:
            self._bodies[key] = specialised(self._define(key), self._slots)
        return self._bodies[key]

    def count_calls(self) -> None:
        keys = [*self.wanted]
        for key in keys:
            for callee in self.body(key).calls:
                self._callers[callee] += 1
                if self._callers[callee] == 1 and callee not in PROVIDED and callee not in self._names:
                    keys.append(callee)

    def in_line(self, key: Hashable, args: Sequence[ir.Expr], is_in_loop: bool) -> Specialised | None:
        """The body to write in place of this call, if that pays."""
        body = self.body(key)
        is_only_call = self._callers[key] == 1 and key not in self._names
        if body.size > (_LARGE if is_only_call else _SMALL if is_in_loop else _TINY):
            return None
        self._callers[key] += 1  # the caller may itself be written twice
        if any(isinstance(arg, CONSTANT) for arg in args):
            return specialised(body.function, self._slots, args)
        return body
