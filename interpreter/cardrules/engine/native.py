"""Runs portable functions as WebAssembly. Only `machines.py` imports it, and only when it is used."""

import ctypes
import gc
import sys
import threading
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import wasmtime

from ..emit.wasm.memory import FAULT, LARGEST, LIST, PAGE, STATIC, WORD, Image, items_at, value_of
from ..emit.wasm.module import write_module
from ..lower import ir
from ..lower.game import definition
from ..lower.subset import lowered
from ..runtime.host import BeyondEngine, Lasting, Trap
from ..runtime.state import FACING, RULES
from .program import Program

_MOST_PAGES = (1 << 30) // PAGE
_MOST_KEPT = 1 << 25  # bytes of lasting arguments
_LINE = 64  # of the processor's cache


@cache
def _engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    config.parallel_compilation = False  # workers are forked, which threads do not survive
    if sys.platform == "darwin":
        config.macos_use_mach_ports = False  # nor do these
    return wasmtime.Engine(config)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Compiling makes very many objects and no garbage, so looking for some is a waste."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class NativeCode:
    """One game's rules and some portable functions, compiled."""

    @_without_collecting()
    def __init__(self, program: Program, functions: Sequence[Any]) -> None:
        def define(key: Any) -> ir.Function:
            return lowered(key) if callable(key) else definition(program, key)

        rules, self._functions = program.lowered_rules(is_whole=False), [*functions]
        self._written = write_module(functions, rules, define, {RULES: rules, FACING: ir.Int(program.layout.facing)})
        self._module = wasmtime.Module(_engine(), self._written.text)
        self._threads = threading.local()

    def call(self, function: Any, *args: Any) -> Any:
        if not hasattr(self._threads, "instance"):
            self._threads.instance = _Instance(self._module, self._written.memory)
        return self._threads.instance.call(str(self._functions.index(function)), self._written.rules, args)


class _Instance:
    def __init__(self, module: wasmtime.Module, tables: bytes) -> None:
        self._store = wasmtime.Store(_engine())
        self._exports: Any = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._memory: Any = self._exports["memory"]
        self._heap = self._first_heap = STATIC + len(tables)
        self._kept: dict[int, tuple[Lasting, int]] = {}  # by id, with its word
        self._look()
        self._bytes[STATIC : self._heap] = tables

    def _look(self) -> None:
        start = ctypes.addressof(self._memory.data_ptr(self._store).contents)
        self._bytes = memoryview((ctypes.c_char * self._memory.data_len(self._store)).from_address(start)).cast("B")
        self._words = self._bytes.cast("q")

    def _grow(self) -> None:
        if (pages := self._memory.size(self._store)) > _MOST_PAGES // 2:
            raise BeyondEngine
        try:
            self._memory.grow(self._store, min(3 * pages, _MOST_PAGES - pages))
        except wasmtime.WasmtimeError:
            raise BeyondEngine from None
        self._look()

    def _lay(self, given: "_Arguments") -> None:
        while given.end > len(self._bytes):
            self._grow()
        self._bytes[given.start : given.end] = memoryview(given.words).cast("B")

    def _take_in(self, args: Sequence[Any]) -> tuple["_Arguments", list[int]]:
        while True:
            given = _Arguments(self._heap, self._kept)
            words = [given.word(arg) for arg in args]
            if not given.new:
                return given, words
            for key, lasting in given.new.items():
                image, (word,) = self._take_in([tuple(lasting)])
                self._lay(image)
                self._kept[key], self._heap = (lasting, word), image.end

    def call(self, name: str, rules: int, args: Sequence[Any]) -> Any:
        if self._heap - self._first_heap > _MOST_KEPT:
            self._heap, self._kept = self._first_heap, {}
        given, words = self._take_in(args)
        while True:
            self._lay(given)
            self._words[FAULT // WORD] = 0
            try:
                result = self._exports[name](self._store, given.end, rules, *words)
            except wasmtime.Trap as trap:
                if fault := self._words[FAULT // WORD]:
                    given.write_back(self._words, self._bytes)
                    raise Trap(fault & 0xFF, fault >> 8) from None
                if trap.trap_code is not wasmtime.TrapCode.MEMORY_OUT_OF_BOUNDS:
                    raise BeyondEngine from trap
                self._grow()
            else:
                given.write_back(self._words, self._bytes)
                return value_of(self._words, result)


def _numbers(items: Sequence[Any]) -> "array[int] | None":
    if items.count(0) == len(items):
        return array("q", bytes(WORD * len(items)))
    try:
        return array("q", items) if -LARGEST < min(items) <= max(items) < LARGEST else None
    except TypeError:
        return None


class _Arguments(Image):
    """Bytes are given as an address, and what is changed in a `bytearray` stays changed."""

    def __init__(self, start: int, kept: dict[int, tuple[Lasting, int]]) -> None:
        super().__init__(start)
        self.new: dict[int, Lasting] = {}  # these must be kept before the words hold
        self._kept = kept
        self._changeable: list[tuple[list[int] | bytearray, int]] = []
        self._seen: dict[int, int] = {}

    def word(self, value: Any) -> int:
        if isinstance(value, int) and abs(value) < LARGEST:
            return value
        if isinstance(value, Lasting):
            if id(value) in self._kept:
                return self._kept[id(value)][1]
            self.new[id(value)] = value
            return 0
        if isinstance(value, bytes | bytearray):
            self.words.frombytes(bytes(-self.end % _LINE))
            address = self.end
            self.words.frombytes(value)
            if isinstance(value, bytearray):
                self._changeable.append((value, address))
            return address
        if not isinstance(value, list | tuple | range):
            raise BeyondEngine
        if id(value) not in self._seen:
            numbers = _numbers(value)
            address = self._seen[id(value)] = self.add(
                array("q", map(self.word, value)) if numbers is None else numbers
            )
            if numbers is not None and isinstance(value, list):
                self._changeable.append((value, address))
        return LIST | self._seen[id(value)]

    def write_back(self, words: memoryview, octets: memoryview) -> None:
        for items, address in self._changeable:
            if isinstance(items, list):
                items[:] = items_at(words, address)
            else:
                memoryview(items)[:] = octets[address : address + len(items)]
