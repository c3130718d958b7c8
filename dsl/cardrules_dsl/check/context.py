"""What every part of the checker shares: the document, the model so far, and the way to report a fault."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Self, TypedDict

from .. import limits
from ..diagnostics import Report, Span
from ..model import Choice, Model
from ..names import did_you_mean
from ..operations import Function
from ..read.nodes import Map, Scalar
from ..syntax import Phrase, parse
from ..tree import (
    CARD,
    CARD_LISTS,
    CARDS,
    FLAG,
    NOTHING,
    NUMBER,
    PLAYER,
    PLAYERS,
    UNKNOWN,
    ZONE,
    ZONES,
    Const,
    Expr,
    Local,
    Node,
    Term,
    Type,
    list_of,
    reads_state,
    value_of,
    walk,
)

Scope = Mapping[str, Local]

BUILT_IN_CONSTANTS = {"true": (FLAG, True), "false": (FLAG, False), "nothing": (NOTHING, 0), "nobody": (PLAYER, -1)}
BUILT_IN_FUNCTIONS = {
    "players": (Function.PLAYERS, PLAYERS),
    "everyone": (Function.PLAYERS, PLAYERS),
    "current-player": (Function.CURRENT_PLAYER, PLAYER),
    "round": (Function.ROUND, NUMBER),
    "phase": (Function.PHASE, value_of("phase")),
    "winners": (Function.WINNERS, PLAYERS),
    "winner": (Function.WINNERS, PLAYERS),
    "deck": (Function.DECK, CARDS),
}
THIS = "the card whose rule it is"  # in a scope
_TYPE_NAMES = {"number": NUMBER, "flag": FLAG, "card": CARD, "player": PLAYER}
_YIELDING_TYPE_NAMES = {"zone": ZONE, "zones": ZONES, "card-lists": CARD_LISTS}  # an author's own sets win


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


class Checker:
    def __init__(self, model: Model, root: Map, report: Report) -> None:
        self.model = model
        self.root = root
        self.report = report
        self.declared: dict[str, str] = dict.fromkeys(
            [*BUILT_IN_CONSTANTS, *BUILT_IN_FUNCTIONS, "score"], "a built-in name"
        )
        self.value_sets: dict[str, dict[str, int]] = {}  # each value's name, with its number in each set
        self.signatures: dict[str, dict[str, tuple[Local, ...]]] = {}  # by section, then by name
        self.changing_terms: set[str] = set()
        self.parts: dict[Type, dict[str, None]] = {}  # what may follow an 's, worked out on first use
        self.seat_names: dict[str, int] = {}  # for sentences about one known table
        self.answers: dict[str, list[str]] = {}  # each move that is an answer, with its questions
        self.choices: dict[str, list[Choice]] = {}  # by move
        self.movers: dict[str, Local] = {}  # each move's `player`
        self.waiting_for_choices: list[Callable[[], None]] | None = []
        self.sentences = Scalar("", model.span)  # the effects that are being checked, as are the next two about them
        self.depth = 0
        self.lets = 0
        self._spent: Counter[str] = Counter()

    @contextmanager
    def at_table(self, names: Sequence[str]) -> Iterator[Self]:
        """For checking sentences from outside the rule file, such as a scenario's. Raises their faults."""
        self.report, self.seat_names = Report(), {name: seat for seat, name in enumerate(names)}
        self._spent.clear()
        yield self
        self.report.raise_errors()

    def error(self, code: str, span: Span, message: str, suggestion: str = "") -> Expr:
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

    def no_such(self, what: str, name: str, span: Span, known: Iterable[str]) -> Expr:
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

    def own_names(self, this: Local, you: Local | None = None) -> Scope:
        """What a card's rules call the card and its owner, unless the author has other uses for those words."""
        names = {"this": this, **({"you": you} if you else {})}
        return {THIS: this} | {name: local for name, local in names.items() if self.is_free(name)}

    def is_free(self, name: str) -> bool:
        return name not in self.declared and name not in self.value_sets

    def declare_values(self, name: str, values: Iterable[str]) -> Type:
        self.model.values[name] = tuple(dict.fromkeys(values))
        for number, value in enumerate(self.model.values[name], 1):
            self.value_sets.setdefault(value, {})[name] = number
        return value_of(name)

    def adopt_signatures(self, signatures: dict[str, dict[str, tuple[Local, ...]]]) -> None:
        self.signatures = signatures
        self.parts.clear()

    def named_type(self, name: str) -> Type | None:
        if name in self.model.values and name not in _TYPE_NAMES:
            return value_of(name)
        if name in _TYPE_NAMES or not name.endswith("s"):
            return _TYPE_NAMES.get(name) or _YIELDING_TYPE_NAMES.get(name)
        item = _TYPE_NAMES.get(name[:-1]) or (value_of(name[:-1]) if name[:-1] in self.model.values else None)
        return list_of(item) if item else _YIELDING_TYPE_NAMES.get(name)

    def no_such_type(self, name: str, span: Span) -> Type:
        return self.no_such("type", name, span, [*_TYPE_NAMES, "cards", "players", "zone", *self.model.values]).type

    def changing_part(self, node: Expr) -> Node | None:
        """The first part of an expression that depends on the state of play."""
        changing = (n for n in walk(node) if reads_state(n) or (isinstance(n, Term) and n.name in self.changing_terms))
        return next(changing, None)


def unknown(span: Span) -> Expr:
    return Const(UNKNOWN, span, 0)
