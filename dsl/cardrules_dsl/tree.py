"""The checked tree: typed conditions and effects, with every name resolved.

Values are whole numbers, or lists of them. A card is its number in the deck and a named value its place in its set,
both from 1, with 0 for nothing. A player is a seat, with -1 for nobody. `Expr` and `Effect` are closed: match on them
to the end, with `assert_never`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, NamedTuple, assert_never

from .diagnostics import Span
from .operations import Action, Function


class Type(NamedTuple):
    kind: str
    name: str = ""  # of a set of named values
    item: Type | None = None  # of a list

    def __str__(self) -> str:
        if self.item:
            return "an empty list" if self.item == NOTHING else f"a list of {self.item.plural}"
        if self.kind == "value":
            return "a card's name" if self.name == "id" else f"{'an' if self.name[0] in 'aeiou' else 'a'} {self.name}"
        return {"flag": "true or false", "nothing": "nothing"}.get(self.kind, f"a {self.kind}")

    @property
    def plural(self) -> str:
        if self.item:
            return f"lists of {self.item.plural}"
        return "card names" if self.name == "id" else f"{self.name or self.kind}s"

    @property
    def blank(self) -> Any:
        """The value that stands for nothing."""
        return () if self.item else {"player": NOBODY, "flag": False}.get(self.kind, 0)

    @property
    def depth(self) -> int:
        return 1 + self.item.depth if self.item else 0


def list_of(item: Type) -> Type:
    return Type("list", item=item)


def value_of(name: str) -> Type:
    return Type("value", name)


NOBODY = -1
NUMBER, FLAG, CARD, PLAYER, ZONE = Type("number"), Type("flag"), Type("card"), Type("player"), Type("zone")
NOTHING = Type("nothing")
FACING = Type("facing")  # of `face-up` and `face-down`, which only a card can be
UNKNOWN = Type("unknown")  # after an error: fits everywhere, so that one fault gives one message
CARDS, PLAYERS, NUMBERS, ZONES = list_of(CARD), list_of(PLAYER), list_of(NUMBER), list_of(ZONE)
CARD_LISTS = list_of(CARDS)


@dataclass(eq=False, slots=True)
class Local:
    """A name that lives inside one rule: a parameter, a choice, a `let` or a loop's item."""

    name: str
    type: Type
    settable: bool = False


class Written(Enum):
    """The short form that a `Call` spells out."""

    PLAINLY = auto()
    MATCH = auto()  # a search that asks what each item is: `has`, `with`; `has only` and `without` negate the test
    OWN = auto()  # `players' hand`
    WINNER = auto()
    HOLDER = auto()  # the card in `owner(2C)`
    ONE_ITEM = auto()  # one thing where a list was wanted
    FLATTENED = auto()  # groups where their cards were wanted
    FAMILY = auto()  # a family's name, for all its cards or values


@dataclass(eq=False, slots=True)
class _Expr:
    type: Type
    span: Span


@dataclass(eq=False, slots=True)
class Const(_Expr):
    value: int | tuple[int, ...]


@dataclass(eq=False, slots=True)
class Name(_Expr):
    local: Local


@dataclass(eq=False, slots=True)
class Setting(_Expr):
    """An option's value."""

    name: str


@dataclass(eq=False, slots=True)
class VariableAt(_Expr):
    """`owner` is a player, or for a mark the card. `index` picks one of a family."""

    name: str
    owner: Expr | None = None
    index: Expr | None = None


@dataclass(eq=False, slots=True)
class ZoneAt(_Expr):
    """The zone itself. `Function.CARDS_IN` gives its cards."""

    name: str
    owner: Expr | None = None
    index: Expr | None = None


@dataclass(eq=False, slots=True)
class Attribute(_Expr):
    """A number is the one of now, with all that has changed it, unless it is `printed`."""

    name: str
    card: Expr
    printed: bool = False


@dataclass(eq=False, slots=True)
class Term(_Expr):
    name: str
    args: tuple[Expr, ...]


@dataclass(eq=False, slots=True)
class Can(_Expr):
    move: str
    args: tuple[Expr, ...]  # the player, then the first of the choices


@dataclass(eq=False, slots=True)
class Answered(_Expr):
    moves: tuple[str, ...]


@dataclass(eq=False, slots=True)
class Each(_Expr):
    """An argument that is worked out for each item. Its type is its body's."""

    local: Local
    body: Expr


@dataclass(eq=False, slots=True)
class Call(_Expr):
    function: Function
    args: tuple[Expr, ...] = ()
    written: Written = Written.PLAINLY


Expr = Const | Name | Setting | VariableAt | ZoneAt | Attribute | Term | Can | Answered | Each | Call


class Text(NamedTuple):
    """A message with gaps: `words` has one more entry than `gaps`, and they alternate."""

    words: tuple[str, ...]
    gaps: tuple[Expr, ...]
    span: Span
    name: str = ""


class Manner(NamedTuple):
    under: bool = False
    face_up: bool = False


_PLAINLY = Manner()


@dataclass(eq=False, slots=True)
class _Effect:
    span: Span


@dataclass(eq=False, slots=True)
class Block(_Effect):
    effects: tuple[Effect, ...] = ()


@dataclass(eq=False, slots=True)
class Broken(_Effect):
    """A line whose fault has been reported."""


@dataclass(eq=False, slots=True)
class If(_Effect):
    test: Expr
    then: Effect
    otherwise: Effect


@dataclass(eq=False, slots=True)
class While(_Effect):
    test: Expr
    body: Effect


@dataclass(eq=False, slots=True)
class Repeat(_Effect):
    times: Expr
    body: Effect


@dataclass(eq=False, slots=True)
class ForEach(_Effect):
    local: Local
    items: Expr
    body: Effect


@dataclass(eq=False, slots=True)
class Let(_Effect):
    local: Local
    value: Expr


@dataclass(eq=False, slots=True)
class Do(_Effect):
    action: Action
    args: tuple[Expr, ...] = ()
    manner: Manner = _PLAINLY
    reason: Text | None = None
    for_turn: bool = False  # a card's number changes only until the turn ends


@dataclass(eq=False, slots=True)
class Say(_Effect):
    text: Text
    audience: Expr


@dataclass(eq=False, slots=True)
class Step(_Effect):
    name: str
    args: tuple[Expr, ...]


@dataclass(eq=False, slots=True)
class Announce(_Effect):
    name: str
    args: tuple[Expr, ...]


@dataclass(eq=False, slots=True)
class Ask(_Effect):
    name: str
    args: tuple[Expr, ...]  # those asked, then the question's parameters
    waits: bool = False


@dataclass(eq=False, slots=True)
class Make(_Effect):
    name: str
    args: tuple[Expr, ...]  # the player, then the first of the choices


class Selection(NamedTuple):
    """With `bounds`, the fewest and the most, its `local` is a list of so many of the cards in `source`."""

    local: Local
    source: Expr
    bounds: tuple[Expr, Expr] | None = None

    @property
    def reads(self) -> tuple[Expr, ...]:
        return (self.source, *(self.bounds or ()))


@dataclass(eq=False, slots=True)
class Branch:
    """One way to answer a `Choose`. It is on offer unless its selection has no options."""

    span: Span
    label: str
    selection: Selection | None
    body: Effect
    secret: bool = False
    move: str = ""  # the implicit one that takes it


@dataclass(eq=False, slots=True)
class Choose(_Effect):
    """Waits until the chooser has taken a branch. A plain `choose` has one, whose name stays in scope after it."""

    chooser: Expr
    branches: tuple[Branch, ...]
    optional: bool = False
    asks: Text | None = None
    always_asks: bool = False  # since not asking would give away how many options there are
    name: str = ""  # of its implicit question


Effect = Block | Broken | If | While | Repeat | ForEach | Let | Do | Say | Step | Announce | Ask | Make | Choose
Node = Expr | Effect


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Const() | Name() | Setting() | Answered() | Broken():
            return ()
        case Call() | Term() | Can() | Step() | Announce() | Ask() | Make():
            return node.args
        case Do():
            return (*node.args, *node.reason.gaps) if node.reason else node.args
        case Choose():
            offered = (part for branch in node.branches if branch.selection for part in branch.selection.reads)
            gaps = node.asks.gaps if node.asks else ()
            return node.chooser, *gaps, *offered, *(branch.body for branch in node.branches)
        case VariableAt() | ZoneAt():
            return tuple(key for key in (node.owner, node.index) if key)
        case Attribute():
            return (node.card,)
        case Each():
            return (node.body,)
        case Block():
            return node.effects
        case If():
            return node.test, node.then, node.otherwise
        case While():
            return node.test, node.body
        case Repeat():
            return node.times, node.body
        case ForEach():
            return node.items, node.body
        case Let():
            return (node.value,)
        case Say():
            return node.audience, *node.text.gaps
    assert_never(node)


def with_parts(node: Expr, change: Callable[[Expr], Expr]) -> Expr:
    """The expression with each of its children changed."""
    match node:
        case Const() | Name() | Setting() | Answered():
            return node
        case Call():
            return Call(node.type, node.span, node.function, tuple(map(change, node.args)), node.written)
        case Term() | Can():
            return replace(node, args=tuple(map(change, node.args)))
        case VariableAt() | ZoneAt():
            return replace(node, owner=node.owner and change(node.owner), index=node.index and change(node.index))
        case Attribute():
            return Attribute(node.type, node.span, node.name, change(node.card), node.printed)
        case Each():
            return Each(node.type, node.span, node.local, change(node.body))
    assert_never(node)


def with_lines(node: Effect, value: Callable[[Expr], Expr], effect: Callable[[Effect], Effect]) -> Effect:
    """The effect with each of its children changed."""
    match node:
        case Broken():
            return node
        case Block():
            return Block(node.span, tuple(map(effect, node.effects)))
        case If():
            return If(node.span, value(node.test), effect(node.then), effect(node.otherwise))
        case While():
            return While(node.span, value(node.test), effect(node.body))
        case Repeat():
            return Repeat(node.span, value(node.times), effect(node.body))
        case ForEach():
            return ForEach(node.span, node.local, value(node.items), effect(node.body))
        case Let():
            return Let(node.span, node.local, value(node.value))
        case Say():
            return Say(node.span, _with_gaps(node.text, value), value(node.audience))
        case Do():
            return replace(
                node, args=tuple(map(value, node.args)), reason=node.reason and _with_gaps(node.reason, value)
            )
        case Step() | Announce() | Ask() | Make():
            return replace(node, args=tuple(map(value, node.args)))
        case Choose():
            branches = (
                replace(each, selection=each.selection and _with_options(each.selection, value), body=effect(each.body))
                for each in node.branches
            )
            asks = node.asks and _with_gaps(node.asks, value)
            return replace(node, chooser=value(node.chooser), branches=tuple(branches), asks=asks)
    assert_never(node)


def _with_gaps(text: Text, change: Callable[[Expr], Expr]) -> Text:
    """Each keeps its span, since a translation stands under the gaps as they were written."""
    return text._replace(gaps=tuple(replace(change(gap), span=gap.span) for gap in text.gaps))


def _with_options(selection: Selection, change: Callable[[Expr], Expr]) -> Selection:
    local, source, count = selection
    return Selection(local, change(source), count and (change(count[0]), change(count[1])))


def walk(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        node = waiting.pop()
        yield node
        waiting.extend(reversed(children(node)))


def free_locals(node: Node) -> set[Local]:
    read, bound = set[Local](), set[Local]()
    for part in walk(node):
        if isinstance(part, Name):
            read.add(part.local)
        elif isinstance(part, Each | ForEach | Let):
            bound.add(part.local)
        elif isinstance(part, Choose):
            bound.update(branch.selection.local for branch in part.branches if branch.selection)
    return read - bound


def call(function: Function, kind: Type, span: Span, *args: Expr, written: Written = Written.PLAINLY) -> Call:
    return Call(kind, span, function, args, written)


def name_of(local: Local, span: Span) -> Name:
    return Name(local.type, span, local)


def each(local: Local, body: Expr) -> Each:
    return Each(body.type, body.span, local, body)


def negation(node: Expr) -> Call:
    return call(Function.NOT, FLAG, node.span, node)


def is_call(node: Node | None, *functions: Function) -> Call | None:
    return node if isinstance(node, Call) and node.function in functions else None


def zone_in(node: Expr) -> Expr | None:
    """The zone whose cards these are, if they are just that."""
    return node.args[0] if isinstance(node, Call) and node.function is Function.CARDS_IN else None


def search_of(node: Call) -> tuple[Expr, Each]:
    """The list and the `Each` of a function that has them as its first arguments."""
    items, key = node.args[:2]
    assert isinstance(key, Each)
    return items, key


def reads_state(node: Node) -> bool:
    """Whether the node itself, whatever its children or a term's meaning may do, depends on the state of play."""
    return isinstance(node, VariableAt | ZoneAt | Can | Answered) or (
        isinstance(node, Call) and bool(node.function.reads)
    )
