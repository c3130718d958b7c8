"""Writes the functions of `runtime/network.py` with vector instructions. A row of weights stays in registers."""

from collections.abc import Callable

from ...runtime.network import LEAK, POINT, ROW_BYTES, UNITS
from .memory import LIST

_NARROW, _WIDE = UNITS // 8, UNITS // 4  # the vectors in a row of weights, and in one of gradients
_ROUNDED = "v128.const i32x4 32 32 32 32 i32x4.add i32.const 6 i32x4.shr_s"  # or the weights would drift down
_MEMORY = 0.95  # of a row's mean square
_ZERO = "v128.const i64x2 0 0"
_LEAKED = f"i32.const {LEAK} i16x8.shr_s"
_ADDRESSES = "(local $at i32) (local $end i32) (local $row i32) (local $move i32) (local $last i32) (local $to i32)"


def _each(count: int, line: Callable[[int], str]) -> str:
    return " ".join(map(line, range(count)))


def _vectors(**counts: int) -> str:
    return " ".join(f"(local ${name}{at} v128)" for name, count in counts.items() for at in range(count))


def _over(items: str, at: str, end: str, body: str, first: int = 0) -> str:
    """Goes through a list, with the address of each item in `at`."""
    start = f"{items} i32.wrap_i64 local.tee {end} i32.load offset=8 local.tee {at}"
    start += f" local.get {end} i32.load i32.const 3 i32.shl i32.add local.set {end}"
    more = f"local.get {at} i32.const {{}} i32.add local.tee {at} local.get {end} i32.lt_u"
    return f"{start} {more.format(8 * first)} if loop {body} {more.format(8)} br_if 0 end end"


def _row(table: str, size: int, number: str = "local.get $at i32.load") -> str:
    return f"{number} i32.const {size} i32.mul local.get {table} i32.wrap_i64 i32.add local.set $row"


def _load(at: int) -> str:
    return f"local.get $row v128.load offset={16 * at}"


def _sum_rows(rows: str, into: str, first: int = 0) -> str:
    adding = _each(_NARROW, lambda n: f"local.get ${into}{n} {_load(n)} i16x8.add local.set ${into}{n}")
    return _over(rows, "$at", "$end", f"{_row('$weights', ROW_BYTES)} {adding}", first)


def _add_to_row(name: str) -> str:
    return _each(
        _WIDE, lambda n: f"local.get $row {_load(n)} local.get ${name}{n} i32x4.add v128.store offset={16 * n}"
    )


def _add_to_rows(rows: str, name: str, first: int = 0) -> str:
    return _over(rows, "$at", "$end", f"{_row('$gradients', 2 * ROW_BYTES)} {_add_to_row(name)}", first)


def _across(shape: str, kind: str) -> str:
    """The sum of the four lanes of the vector on the stack."""
    lanes = _each(4, lambda n: f"local.get $whole0 {shape}.extract_lane {n}")
    return f"local.set $whole0 {lanes} {f'{kind}.add ' * 3}"


_MOVE = "local.get $move i64.load"
_FIRST_ROW = f"{_MOVE} i32.wrap_i64 i32.load offset=8 i32.load"


def _units() -> str:
    """Of the move in hand. Leaves its first row in $row."""
    start = _each(_NARROW, lambda n: f"local.get $shared{n} local.set $unit{n}")
    cut = _each(_NARROW, lambda n: f"local.get $unit{n} local.get $unit{n} {_LEAKED} i16x8.max_s local.set $unit{n}")
    return f"{start} {_sum_rows(_MOVE, 'unit', 1)} {cut} {_row('$weights', ROW_BYTES, _FIRST_ROW)}"


def _weigh() -> str:
    dots = _each(_NARROW, lambda n: f"local.get $unit{n} {_load(n)} i32x4.dot_i16x8_s i32x4.add")
    score = f"""{_units()} local.get $to {_ZERO} {dots} {_across("i32x4", "i32")}
      i32.const {POINT} i32.shr_s i64.extend_i32_s i64.store offset=16
      local.get $to i32.const 8 i32.add local.set $to"""
    return f"""(func $weigh (param $weights i64) (param $position i64) (param $moves i64) (result i64)
      {_ADDRESSES} {_vectors(shared=_NARROW, unit=_NARROW, whole=1)}
      local.get $moves i32.wrap_i64 i32.load local.tee $to local.get $to call $new local.tee $to
      i64.extend_i32_u i64.const {LIST} i64.or
      {_sum_rows("local.get $position", "shared")} {_over("local.get $moves", "$move", "$last", score)})"""


def _add_gradients() -> str:
    def times_error(at: int, vector: str) -> str:
        half = "high" if at % 2 else "low"
        return f"{vector} local.get $error0 i32x4.extmul_{half}_i16x8_s {_ROUNDED}"

    def of_unit(n: int) -> str:
        passed = f"{_load(n // 2)} {_load(n // 2)} {_LEAKED} local.get $unit{n // 2} {_ZERO} i16x8.gt_s v128.bitselect"
        return f"{times_error(n, passed)} local.tee $own{n} local.get $sum{n} i32x4.add local.set $sum{n}"

    of_first_row = _each(_WIDE, lambda n: f"{times_error(n, f'local.get $unit{n // 2}')} local.set $own{n}")
    move = f"""local.get $to i32.load if
        local.get $to v128.load16_splat local.set $error0
        {_units()} {_each(_WIDE, of_unit)} {_add_to_rows(_MOVE, "own", 1)}
        {of_first_row} {_row("$gradients", 2 * ROW_BYTES, _FIRST_ROW)} {_add_to_row("own")}
      end local.get $to i32.const 8 i32.add local.set $to"""
    return f"""(func $add_gradients (param $weights i64) (param $gradients i64) (param $position i64) (param $moves i64)
      (param $errors i64) (result i64) {_ADDRESSES}
      {_vectors(shared=_NARROW, unit=_NARROW, own=_WIDE, sum=_WIDE, error=1)}
      local.get $errors i32.wrap_i64 i32.load offset=8 local.set $to {_sum_rows("local.get $position", "shared")}
      {_over("local.get $moves", "$move", "$last", move)} {_add_to_rows("local.get $position", "sum")} i64.const 0)"""


def _apply_gradients() -> str:
    def step(n: int) -> str:
        return f"local.get $sum{n} local.get $whole0 f32x4.mul f32x4.nearest i32x4.trunc_sat_f32x4_s"

    def changed(n: int) -> str:
        steps = f"{step(2 * n)} {step(2 * n + 1)} i16x8.narrow_i32x4_s"
        return f"local.get $row {_load(n)} {steps} i16x8.add_sat_s v128.store offset={16 * n}"

    square = "f32x4.convert_i32x4_s local.tee $sum{0} local.get $sum{0} f32x4.mul f32x4.add"
    return f"""(func $apply_gradients (param $weights i64) (param $sizes i64) (param $gradients i64) (param $shares i64)
      (param $rows i64) (param $first i64) (param $stop i64) (param $rate i64) (param $floor i64) (result i64)
      {_ADDRESSES} {_vectors(sum=_WIDE, whole=1)} (local $square f32) (local $mean f32)
      local.get $rows i32.wrap_i64 local.set $last local.get $first i32.wrap_i64 local.set $move
      loop
        {_each(_WIDE, lambda n: f"{_ZERO} local.set $sum{n}")}
        local.get $move local.set $at local.get $shares local.get $rows i64.mul i32.wrap_i64 local.set $end
        loop
          {_row("$gradients", 2 * ROW_BYTES, "local.get $at")}
          {_each(_WIDE, lambda n: f"local.get $sum{n} {_load(n)} i32x4.add local.set $sum{n}")}
          local.get $at local.get $last i32.add local.tee $at local.get $end i32.lt_u br_if 0
        end
        {_ZERO} {_each(_WIDE, lambda n: f"local.get $sum{n} v128.or")} v128.any_true if
          {_ZERO} {_each(_WIDE, lambda n: f"local.get $sum{n} {square.format(n)}")} {_across("f32x4", "f32")}
          f32.const {UNITS} f32.div local.set $square {_row("$sizes", 4, "local.get $move")}
          local.get $row
          local.get $row f32.load f32.const {_MEMORY} f32.mul local.get $square f32.const {1 - _MEMORY} f32.mul f32.add
          local.get $square local.get $row i32.load select local.tee $mean f32.store
          local.get $rate f32.convert_i64_s f32.const 16 f32.div
          local.get $mean f32.sqrt local.get $floor f32.convert_i64_s f32.add f32.div f32x4.splat local.set $whole0
          {_row("$weights", ROW_BYTES, "local.get $move")} {_each(_NARROW, changed)}
        end
        local.get $move i32.const 1 i32.add local.tee $move local.get $stop i32.wrap_i64 i32.lt_u br_if 0
      end i64.const 0)"""


def functions() -> str:
    return f"{_weigh()} {_add_gradients()} {_apply_gradients()}"
