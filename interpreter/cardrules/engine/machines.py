"""Runs portable functions (see `lower/subset.py`) on a game's rules, by Python or as WebAssembly."""

import os
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from typing import Any, Literal, Protocol

from ..emit.python import LOWERING
from ..runtime.host import BeyondEngine, deep_calls
from .program import Program

Engine = Literal["native", "python"]
Portable = Callable[..., Any]


class Machine(Protocol):
    def prepare(self) -> None:
        """Lowers all the rules, so that `program.sites` is whole."""

    def call(self, function: Portable, *args: Any) -> Any:
        """`function(rules, *args)`, with numbers and lists of them going in and out. A fault raises `host.Trap`.

        What it changes in a `list` of numbers among the arguments stays changed, after a fault too.
        """


class PythonMachine:
    def __init__(self, program: Program) -> None:
        self._program = program

    def prepare(self) -> None:
        self._program.python.compile_all(self._program.lowered_rules(is_whole=False).items)

    def call(self, function: Portable, *args: Any) -> Any:
        try:
            return function(self._program.rules, *args)
        finally:
            deep_calls(False)


class NativeMachine(PythonMachine):
    """A call that WebAssembly has no room for is made by Python, with the same result."""

    def __init__(self, program: Program, functions: Sequence[Portable]) -> None:
        from .native import NativeCode

        super().__init__(program)
        self.code = NativeCode(program, functions)

    def prepare(self) -> None:
        pass

    def call(self, function: Portable, *args: Any) -> Any:
        try:
            return self.code.call(function, *args)
        except BeyondEngine:
            return super().call(function, *args)


@cache
def has_native() -> bool:
    """Wasmtime can be installed where it has no library for this processor."""
    try:
        import_module("wasmtime")
    except (ImportError, OSError, RuntimeError):
        return False
    return True


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def machine_for(program: Program, engine: Engine, functions: Sequence[Portable]) -> Machine:
    """`functions` are all that will be called."""
    if engine == "python" or not has_native():
        return PythonMachine(program)
    with LOWERING:
        if (key := tuple(functions)) not in program.machines:
            program.machines[key] = NativeMachine(program, functions)
    machine: Machine = program.machines[key]
    return machine
