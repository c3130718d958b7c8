"""A whole module: the functions that some entry points lead to, their constant tables, and the runtime."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ...lower import ir
from . import keccak, vectors
from .linking import Linker
from .memory import PAGE
from .statements import FunctionWriter

_FIRST_HEAP = 1 << 24


class Module(NamedTuple):
    """Entry point n is exported as "n", and first takes where free memory starts. `memory` goes at `STATIC`."""

    text: str
    memory: bytes
    rules: int  # as a value


def _export(linker: Linker, entry: Hashable, number: int) -> str:
    count = len(linker.body(entry).function.params)
    args = " ".join(f"local.get {at + 1}" for at in range(count))
    return f"""(func (export "{number}") (param i32 {"i64 " * count}) (result i64)
      local.get 0 global.set $top {args} call {linker.name(entry)})"""


def write_module(
    entries: Sequence[Hashable], rules: ir.Table, define: Callable[[Any], ir.Function], slots: Mapping[int, ir.Expr]
) -> Module:
    """`slots` are those of the state that never change."""
    linker = Linker(define, slots)
    rules_value = linker.table(rules.items)
    exports = [_export(linker, entry, at) for at, entry in enumerate(entries)]
    linker.count_calls()
    functions = [FunctionWriter(linker).function(key) for key in linker.wanted]  # it grows meanwhile
    permutation = keccak.permutation(linker.items(keccak.round_constants()))
    text = f"""(module
      (memory (export "memory") {(linker.image.end + _FIRST_HEAP) // PAGE})
      (table {len(linker.referred) + 1} {len(linker.referred) + 1} funcref)
      (elem (i32.const 1) func {" ".join(map(linker.name, linker.referred))})
      {Path(__file__).with_name("runtime.wat").read_text(encoding="utf-8")}
      {permutation} {vectors.functions()} {" ".join(exports)} {" ".join(functions)})"""
    return Module(text, linker.image.words.tobytes(), rules_value)
