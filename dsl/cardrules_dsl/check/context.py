"""What every part of the checker shares: the document, the model so far, and the way to report a fault."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Self, TypedDict

from .. import limits
from ..diagnostics import Report, Span
from ..model import Model
from ..names import did_you_mean
from ..read.nodes import Map, Scalar
from ..syntax import Phrase, parse
from ..tree import (
    CARD,
    CARDS,
    FLAG,
    NOTHING,
    NUMBER,
    PLAYER,
    PLAYERS,
    STATE_OPS,
    UNKNOWN,
    Local,
    Node,
    Type,
    constant,
    list_of,
    value_of,
)

Scope = Mapping[str, Local]

# Each built-in name with its op, type and value.
BUILT_IN_NAMES: dict[str, tuple[str, Type, object]] = {
    "true": ("const", FLAG, True),
    "false": ("const", FLAG, False),
    "nothing": ("const", NOTHING, 0),
    "nobody": ("const", PLAYER, PLAYER.blank),
    "players": ("players", PLAYERS, None),
    "everyone": ("players", PLAYERS, None),
    "current-player": ("turn", PLAYER, None),
    "round": ("round", NUMBER, None),
    "phase": ("phase", value_of("phase"), None),
    "winners": ("winners", PLAYERS, None),
    "winner": ("winners", PLAYERS, None),
    "deck": ("deck", CARDS, None),
}
_BY_SEAT = ("next", "previous", "others", "owner")
_TYPE_NAMES = {"number": NUMBER, "flag": FLAG, "card": CARD, "player": PLAYER}


class Heading(TypedDict):
    name: str
    path: str
    span: Span
    says: str


def heading(section: str, name: str, key: Scalar, record: Map) -> Heading:
    """The fields that every rule has."""
    return {"name": name, "path": f"{section}.{name}".strip("."), "span": key.span, "says": record.text("says")}


def scope_of(params: Iterable[Local]) -> Scope:
    return {local.name: local for local in params}


class Context:
    def __init__(self, model: Model, root: Map, report: Report) -> None:
        self.model = model
        self.root = root
        self.report = report
        self.declared: dict[str, str] = dict.fromkeys([*BUILT_IN_NAMES, "score"], "a built-in name")
        self.value_sets: dict[str, dict[str, int]] = {}  # each value's name, with its number in each set
        self.signatures: dict[str, dict[str, tuple[Local, ...]]] = {}  # by section, then by name
        self.changing_terms: set[str] = set()
        self._parts: dict[Type, dict[str, None]] = {}  # what may follow an 's, worked out on first use
        self.seat_names: dict[str, int] = {}  # for sentences about one known table
        self.answers: dict[str, list[str]] = {}  # each move that is an answer, with its questions
        self._spent: Counter[str] = Counter()

    @contextmanager
    def at_table(self, names: Sequence[str]) -> Iterator[Self]:
        """For checking sentences from outside the rule file, such as a scenario's. Raises their faults."""
        self.report, self.seat_names = Report(), {name: seat for seat, name in enumerate(names)}
        self._spent.clear()
        yield self
        self.report.raise_errors()

    def error(self, code: str, span: Span, message: str, suggestion: str = "") -> Node:
        self.report.error(code, span, message, suggestion)
        return unknown(span)

    def spend(self, amount: int, most: int, span: Span, refusal: str) -> None:
        """Counts towards a limit on the whole game. Checking stops there, since going on is what takes the time."""
        self._spent[refusal] += amount
        if self._spent[refusal] > most:
            self.error("limit", span, refusal.format(f"{most:,}"))
            self.report.raise_errors()

    def count_characters(self, amount: int, span: Span) -> None:
        self.spend(
            amount, limits.SENTENCE_CHARACTERS, span, "Conditions and effects hold at most {} characters in all."
        )

    def parse(self, scalar: Scalar, start: str, within: tuple[int, int] | None = None) -> Phrase:
        self.count_characters(within[1] - within[0] + 2 if within else len(scalar.text), scalar.span)
        return parse(scalar, start, self.report, within)

    def no_such(self, what: str, name: str, span: Span, known: Iterable[str]) -> Node:
        return self.error("unknown-name", span, f"There is no {what} called '{name}'.", did_you_mean(name, known))

    def is_in(self, section: str, what: str, name: str, span: Span) -> bool:
        """Whether a section of the file has this entry; reported if not."""
        entries = self.root.map(section)
        if name not in entries and not self.is_broken(section):
            self.no_such(what, name, span, entries.entries)
        return name in entries

    def is_broken(self, section: str) -> bool:
        """Whether a fault that was reported may have cost the section some of its names."""
        return self.root.map(section).broken or (self.root.broken and section not in self.root)

    def declare(self, name: str, what: str, span: Span) -> None:
        """Options, zones, variables, terms and the values of cards are all written bare, so they must differ."""
        if name in self.declared and self.declared[name] != what:
            self.error("name-taken", span, f"'{name}' is already {self.declared[name]}.", "Choose another name.")
        self.declared.setdefault(name, what)

    def declare_values(self, name: str, values: Iterable[str]) -> Type:
        self.model.values[name] = tuple(dict.fromkeys(values))
        for number, value in enumerate(self.model.values[name], 1):
            self.value_sets.setdefault(value, {})[name] = number
        return value_of(name)

    def adopt_signatures(self, signatures: dict[str, dict[str, tuple[Local, ...]]]) -> None:
        self.signatures = signatures
        self._parts.clear()

    def named_type(self, name: str) -> Type | None:
        if name in self.model.values and name not in _TYPE_NAMES:
            return value_of(name)
        if name in _TYPE_NAMES or not name.endswith("s"):
            return _TYPE_NAMES.get(name)
        item = _TYPE_NAMES.get(name[:-1]) or (value_of(name[:-1]) if name[:-1] in self.model.values else None)
        return list_of(item) if item else None

    def no_such_type(self, name: str, span: Span) -> Type:
        return self.no_such("type", name, span, [*_TYPE_NAMES, "cards", "players", *self.model.values]).type

    def changing_part(self, node: Node) -> Node | None:
        """The first part of an expression that depends on the state of play."""
        changing = (n for n in node.walk() if _reads_state(n) or (n.op == "term" and n.value in self.changing_terms))
        return next(changing, None)


def _reads_state(node: Node) -> bool:
    """Who is next depends on the direction of play."""
    by_seat = node.op == "function" and node.value in _BY_SEAT and PLAYER in (node.type, node.type.item)
    return by_seat or node.op in STATE_OPS


def unknown(span: Span) -> Node:
    return constant(0, UNKNOWN, span)
