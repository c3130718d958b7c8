"""Portable functions give the same results as WebAssembly as they do in Python."""

from random import Random

import pytest

from cardrules.emit.wasm import memory
from cardrules.engine.machines import machine_for
from cardrules.lower.subset import NotPortable, lowered
from cardrules.runtime import combinations, faults, host, lists
from cardrules.runtime.flow import decimal
from cardrules.runtime.host import drawn_by, heap_keep, heap_mark, heap_release, noise, trap
from engine.small_games import small_rules

pytest.importorskip("wasmtime")
PRIMES = (2, 3, 5, 7)


def arithmetic(rules, a, b):
    signs = [a + b, a - b, a * b, a & b, a | b, a ^ b, -a, ~a, abs(a), min(a, b), max(a, b, 3), a >> 2, a << 3]
    rounded = [a // 7, a % 7, a // 8, a % 8, a // -3, a % -3, a // (b or 1), a % (b or 1), PRIMES[a % 8 - 4]]
    return [*signs, *rounded, a < b <= 5, a and b, a or b, not a, a in PRIMES, a if b else 9]


def listing(rules, a, b):
    items = [number * a % 11 for number in range(b, b + abs(a) % 40, 1 + b % 3)]
    grown = [0] * 0
    for at, item in enumerate(reversed_copy(items), 1):
        if item % 3 == 1:
            continue
        if at > 25:
            break
        grown.append(item * at)
    grown.extend(grown)
    found = [items[a:], items[:b], items[b:a], items or grown, [x for x in items if x > b], [b] * (a % 4 - 1)]
    if items:
        items[-1], items[0] = items[0], items[-1]
        found.append([min(items), max(items), items.index(items[-1]), items.pop(a % len(items)), items.count(0)])
    if b in items:
        items.remove(b)
    return found, items, sum([x for x in grown if x % 2]), len([x for x in grown if x]), [*range(a, b, -7)]


def reversed_copy(items):
    return [item for item in reversed(items)]  # noqa: C416 - the subset has no `list`


def shortcuts(rules, items, keys):
    """Each of these has one form for Python and one for other engines."""
    found = [lists.backwards(items), lists.distinct(items), lists.last_of_each(items), lists.ranking(items)]
    subsets = [0] * 0
    combinations._add_subsets(subsets, items[:7], min(3, len(items)))
    others = [lists.compare(items, keys), lists.compare(items, items), lists.first_best(items, keys)]
    return found, lists.sort(items), subsets, others


def shaken(rules, seed, number, count):
    return noise(decimal(seed), number, count)


def shuffled(rules, count):
    return drawn_by([*range(1, count + 1)], noise(decimal(count), 0, count))


def collected(rules, rounds):
    mark = heap_mark()
    shared = [1, 2]
    kept = ([0] * 0, shared, shared, (0, 0))
    for at in range(rounds):
        kept[0].append(sum([at] * 50))
        kept[1][0] += 1
        kept = heap_keep(mark, (kept[0], kept[1], kept[2], (kept[3], at) if at % 1000 == 0 else kept[3]))
    used = heap_mark() - mark
    return sum(kept[0]), kept[2], kept[3], used < 2_000_000


def faulting(rules, counts, site):
    counts[1][0] += 1
    trap(faults.STUCK, site)


def greedy(rules, counts, lists_made):
    counts[0] += 1
    mark, total = heap_mark(), 0
    for _ in range(lists_made):
        total += len([0] * 100_000)
    heap_release(mark)
    return total


def descend(rules, depth):
    return descend(rules, depth - 1) + 1 if depth else 0


FUNCTIONS = [arithmetic, listing, shortcuts, shaken, shuffled, collected, faulting, greedy, descend]


@pytest.fixture(scope="module")
def machine():
    return machine_for(small_rules().program(3), "native", FUNCTIONS)


def plain(value):
    return [*map(plain, value)] if isinstance(value, list | tuple) else value


def assert_alike(machine, function, *args):
    assert machine.code.call(function, *args) == plain(function((), *args)), args


@pytest.mark.parametrize("function", [arithmetic, listing])
def test_the_subset(machine, function):
    random = Random(1)
    for _ in range(300):
        assert_alike(machine, function, random.randint(-60, 60), random.randint(-9, 9))


def test_pythons_shortcuts_do_what_is_written(machine):
    random = Random(1)
    for length in (*range(40), 200):
        items, keys = ([random.randrange(20) for _ in range(count)] for count in (length, max(20, length)))
        assert_alike(machine, shortcuts, items, keys)


@pytest.mark.parametrize(("seed", "number", "count"), [(0, -1, 1), (-5, 0, 42), (2**60, 123, 43), (7, 10, 2000)])
def test_noise_is_shake_128(machine, seed, number, count):
    assert_alike(machine, shaken, seed, number, count)


def test_a_shuffle_of_any_size(machine):
    for count in (*range(35), 108, 2000):
        assert_alike(machine, shuffled, count)


def test_collecting_keeps_what_is_shared_and_frees_the_rest(machine):
    assert_alike(machine, collected, 20_000)


def test_a_fault_keeps_what_was_counted(machine):
    counts = ([5], [7, 8])
    with pytest.raises(host.Trap) as caught:
        machine.code.call(faulting, counts, 1234)
    assert (caught.value.code, caught.value.site, counts) == (faults.STUCK, 1234, ([5], [8, 8]))


def test_memory_grows_and_the_call_counts_once(machine):
    counts = [0]
    assert (machine.code.call(greedy, counts, 50), counts) == (5_000_000, [1])


def test_python_takes_over_where_there_is_no_room(machine):
    for function, args in [(descend, [10**7]), (arithmetic, [memory.LARGEST, 1]), (shortcuts, [[2**62], [1]])]:
        with pytest.raises(host.BeyondEngine):
            machine.code.call(function, *args)
    assert machine.call(arithmetic, 2**70, 1)[0] == 2**70 + 1
    assert machine.code.call(descend, 100) == 100


def with_a_dict(rules):
    return {1: 2}


def test_what_is_not_portable_is_refused_with_its_line():
    with pytest.raises(NotPortable, match=r"line \d+: \{1: 2\}"):
        lowered(with_a_dict)
