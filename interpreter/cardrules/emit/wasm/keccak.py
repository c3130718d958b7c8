"""The permutation of SHAKE-128 (FIPS 202), on the 25 lanes at the start of memory."""

from itertools import product

_ROUNDS = 24


def round_constants() -> tuple[int, ...]:
    constants, register = [], 1
    for _ in range(_ROUNDS):
        constant = 0
        for bit in range(7):
            constant |= (register & 1) << (1 << bit) - 1
            register = (register << 1 ^ (0x71 if register & 0x80 else 0)) & 0xFF
        constants.append(constant - (constant >> 63 << 64))
    return tuple(constants)


def _rotations() -> dict[tuple[int, int], int]:
    rotations, x, y = {(0, 0): 0}, 1, 0
    for step in range(24):
        rotations[x, y] = (step + 1) * (step + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return rotations


def permutation(constants: int) -> str:
    """`constants` is the address of the round constants. Each round reads one copy of the lanes and writes the other,
    which keeps few values alive at once."""
    rotations, five, code = _rotations(), range(5), []

    def lane(x: int, y: int) -> str:
        return f"local.get $from i64.load offset={8 * (x + 5 * y)}"

    for x in five:
        code += [lane(x, 0), *(f"{lane(x, y)} i64.xor" for y in range(1, 5)), f"local.set $b{x}"]
    for x in five:
        code.append(f"local.get $b{(x - 1) % 5} local.get $b{(x + 1) % 5} i64.const 1 i64.rotl i64.xor local.set $d{x}")
    for y, step in product(five, ("gather", "mix")):
        for x in five:
            if step == "gather":
                old = (x + 3 * y) % 5
                code.append(f"{lane(old, x)} local.get $d{old} i64.xor i64.const {rotations[old, x]} i64.rotl")
                code.append(f"local.set $b{x}")
                continue
            code.append(f"local.get $to local.get $b{x} local.get $b{(x + 1) % 5} i64.const -1 i64.xor")
            code.append(f"local.get $b{(x + 2) % 5} i64.and i64.xor")
            code += [f"local.get $round i64.load offset={constants} i64.xor"] if x == y == 0 else []
            code.append(f"i64.store offset={8 * (x + 5 * y)}")
    lanes = " ".join(f"(local ${name}{x} i64)" for name, x in product("bd", five))
    return f"""(func $permute (local $round i32) (local $from i32) (local $to i32) {lanes}
      i32.const 256 local.set $to
      loop {" ".join(code)}
        local.get $from local.get $to local.set $from local.set $to
        local.get $round i32.const 8 i32.add local.tee $round i32.const {8 * _ROUNDS} i32.lt_u br_if 0
      end)"""
