"""The lowered form. A value is a whole number below 2**61, a list of values, or a function. 0 and [] are false.

A function is named by a key: a function of the library, or a `Routine` of one game's rules.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple


class Op(Enum):
    """Each means what it does in Python. Comparisons and arithmetic are for numbers only."""

    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()  # past 2**61, only the low 60 bits of the result may be used
    DIVIDE = auto()
    MOD = auto()
    BIT_AND = auto()
    BIT_OR = auto()
    BIT_XOR = auto()
    SHIFT_LEFT = auto()
    SHIFT_RIGHT = auto()
    EQUAL = auto()
    UNEQUAL = auto()
    LESS = auto()
    AT_MOST = auto()
    MORE = auto()
    AT_LEAST = auto()
    IS = auto()  # the very same list
    NOT = auto()
    AND = auto()
    OR = auto()
    MIN = auto()
    MAX = auto()
    ABS = auto()
    LENGTH = auto()
    CONTAINS = auto()  # list, number
    SUM = auto()
    LOWEST = auto()
    HIGHEST = auto()
    INDEX = auto()
    COUNT = auto()
    COPY = auto()
    SLICE = auto()  # list, start, end
    REPEAT = auto()  # item, times
    RANGE = auto()  # start, end, step
    APPEND = auto()
    EXTEND = auto()
    POP = auto()  # list, place
    REMOVE = auto()
    NEW_MENU = auto()  # see `Offer`


@dataclass(frozen=True, slots=True)
class Int:
    value: int


@dataclass(frozen=True, slots=True)
class Ref:
    function: Hashable


@dataclass(frozen=True, slots=True)
class Table:
    """A list that never changes. Its items are numbers, `Ref`s, and tuples of the same."""

    items: tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class Var:
    name: str
    cards: int = field(default=0, compare=False)  # 1 if it holds a card, 2 if a list of them, and so on


@dataclass(frozen=True, slots=True)
class Slot:
    """Of the state, which is the variable `s`."""

    index: Expr


@dataclass(frozen=True, slots=True)
class Item:
    """A negative index counts from the end. If it `is_steady`, there is none, and the list has never grown."""

    items: Expr
    index: Expr
    is_steady: bool = False


@dataclass(frozen=True, slots=True)
class Prim:
    op: Op
    args: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class Either:
    test: Expr
    then: Expr
    otherwise: Expr


@dataclass(frozen=True, slots=True)
class MakeList:
    """The items at the places in `spread` are lists, whose items are taken in their stead."""

    items: tuple[Expr, ...]
    spread: frozenset[int] = frozenset()
    is_fixed: bool = True


@dataclass(frozen=True, slots=True)
class Call:
    function: Expr
    args: tuple[Expr, ...]


@dataclass(frozen=True, slots=True)
class Listing:
    """`body` for each item that passes the test."""

    var: Var
    items: Expr
    body: Expr
    test: Expr | None = None


@dataclass(frozen=True, slots=True)
class AnyOf:
    var: Var
    items: Expr
    test: Expr


@dataclass(frozen=True, slots=True)
class Bind:
    var: Var
    value: Expr
    body: Expr


Expr = Int | Ref | Table | Var | Slot | Item | Prim | Either | MakeList | Call | Listing | AnyOf | Bind


@dataclass(frozen=True, slots=True)
class Assign:
    target: Var | Slot | Item
    value: Expr


@dataclass(frozen=True, slots=True)
class Do:
    value: Expr


@dataclass(frozen=True, slots=True)
class If:
    test: Expr
    then: Sequence[Stmt]
    otherwise: Sequence[Stmt] = ()


@dataclass(frozen=True, slots=True)
class Pause(If):
    """A return on STOP, from where the function may have to go on later. See `resuming.py`."""


@dataclass(frozen=True, slots=True)
class While:
    test: Expr
    body: Sequence[Stmt]


@dataclass(frozen=True, slots=True)
class For:
    """The body does not change the list."""

    var: Var
    items: Expr
    body: Sequence[Stmt]


@dataclass(frozen=True, slots=True)
class Return:
    value: Expr


@dataclass(frozen=True, slots=True)
class Break:
    pass


@dataclass(frozen=True, slots=True)
class Continue:
    pass


@dataclass(frozen=True, slots=True)
class Offer:
    """Puts the action (move, key, values...) in a menu, in place of any that has the same key.

    An engine may instead look the action up by `picks`, the loop items that gave the values. A stub has none.
    """

    menu: Expr
    move: int
    key: Expr
    values: tuple[Expr, ...]
    picks: tuple[Expr, ...] | None
    may_repeat: bool = False


Stmt = Assign | Do | If | While | For | Return | Break | Continue | Offer


class Function(NamedTuple):
    """One that runs to its end gives 0."""

    params: Sequence[Var]
    body: Sequence[Stmt]
    leaves_nothing: bool = False  # it gives a number and stores no list, so those that it makes can be freed at once


S = Var("s")
EMPTY = Table(())
Value = Expr | int


def expr(value: Value) -> Expr:
    return Int(value) if isinstance(value, int) else value


def prim(op: Op, *args: Value) -> Expr:
    return Prim(op, tuple(map(expr, args)))


def slot(index: Value) -> Slot:
    return Slot(expr(index))


def item(items: Expr, index: Value, *, is_steady: bool = False) -> Expr:
    if isinstance(items, Table) and isinstance(at := expr(index), Int):
        found = items.items[at.value]
        return Table(found) if isinstance(found, tuple) else expr(found)
    return Item(items, expr(index), is_steady)


def call(function: Hashable, *args: Value) -> Expr:
    return Call(Ref(function), tuple(map(expr, args)))


def do(function: Hashable, *args: Value) -> Stmt:
    return Do(call(function, *args))


def assign(target: Var | Slot | Item, value: Value) -> Stmt:
    return Assign(target, expr(value))


def fixed(*items: Value) -> Expr:
    parts = tuple(map(expr, items))
    numbers = tuple(part.value for part in parts if isinstance(part, Int))
    return Table(numbers) if len(numbers) == len(parts) else MakeList(parts)


def plus(left: Value, right: Value) -> Expr:
    left, right = expr(left), expr(right)
    if isinstance(left, Int) and isinstance(right, Int):
        return Int(left.value + right.value)
    return right if left == Int(0) else left if right == Int(0) else prim(Op.ADD, left, right)


def scaled(value: Value, factor: int) -> Expr:
    value = expr(value)
    if isinstance(value, Int):
        return Int(value.value * factor)
    return value if factor == 1 else prim(Op.MULTIPLY, value, factor)


def negation(test: Expr) -> Expr:
    return Int(not test.value) if isinstance(test, Int) else prim(Op.NOT, test)


def all_of(tests: Iterable[Expr]) -> Expr:
    parts = [test for test in tests if not (isinstance(test, Int) and test.value)]
    return Int(True) if not parts else prim(Op.AND, *parts) if parts[1:] else parts[0]


def any_of(tests: Iterable[Expr]) -> Expr:
    parts = [test for test in tests if test != Int(0)]
    return Int(False) if not parts else prim(Op.OR, *parts) if parts[1:] else parts[0]


def when(test: Expr, then: Sequence[Stmt], otherwise: Sequence[Stmt] = ()) -> list[Stmt]:
    if isinstance(test, Int):
        return [*(then if test.value else otherwise)]
    return [If(test, then, otherwise)] if then or otherwise else []


def parts(node: Expr) -> tuple[Expr, ...]:
    match node:
        case Int() | Ref() | Table() | Var():
            return ()
        case Slot():
            return (node.index,)
        case Item():
            return node.items, node.index
        case Prim():
            return node.args
        case Either():
            return node.test, node.then, node.otherwise
        case MakeList():
            return node.items
        case Call():
            return node.function, *node.args
        case Listing():
            return (node.items, node.body, node.test) if node.test else (node.items, node.body)
        case AnyOf():
            return node.items, node.test
        case Bind():
            return node.value, node.body
