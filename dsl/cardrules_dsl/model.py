"""A checked game: everything that its files say, merged, parsed and typed."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .diagnostics import Diagnostic, Span
from .tree import CARDS, Local, Node, Text, Type
from .words import Language

OptionValue = int | bool | str


@dataclass(eq=False, kw_only=True)
class Rule:
    """Anything named. `path` is what a variant calls it: `moves.play.require.matches`."""

    name: str
    path: str
    span: Span
    says: str = ""


@dataclass(eq=False, kw_only=True)
class Option(Rule):
    type: Type
    default: OptionValue
    value: OptionValue
    least: int | None = None
    most: int | None = None
    one_of: tuple[str, ...] = ()


@dataclass(eq=False, kw_only=True)
class Condition(Rule):
    test: Node
    refusal: Text | None = None


@dataclass(eq=False, kw_only=True)
class Group(Rule):
    """Cards made together. `copies` and `has` read the card's attributes through `params`."""

    params: tuple[Local, ...]
    copies: Node
    has: dict[str, Node]


class Kind(NamedTuple):
    """One face, however many copies of it the deck holds."""

    id: str
    group: str
    values: dict[str, str]


@dataclass(eq=False, kw_only=True)
class Zone(Rule):
    each_player: bool
    visible: str
    holds_deck: bool


@dataclass(eq=False, kw_only=True)
class Variable(Rule):
    type: Type
    each_player: bool
    visible: str
    lasts: str
    start: Node | None


@dataclass(eq=False, kw_only=True)
class Definition(Rule):
    """A term, a step, or a part of the set-up."""

    params: tuple[Local, ...]
    body: Node


@dataclass(eq=False, kw_only=True)
class Event(Rule):
    params: tuple[Local, ...]


@dataclass(eq=False, kw_only=True)
class Question(Rule):
    answers: tuple[str, ...]
    silence: str | None
    secret: bool
    seconds: float | None
    prompt: str


@dataclass(eq=False, kw_only=True)
class Choice(Rule):
    local: Local
    source: Node
    asked_if: Node | None


@dataclass(eq=False, kw_only=True)
class Move(Rule):
    word: str
    player: Local
    anyone: bool
    optional: bool
    any_time: bool
    secret: bool
    phases: tuple[str, ...]
    questions: tuple[str, ...]
    out_of_turn: list[Condition]
    choices: list[Choice]
    conditions: list[Condition]
    body: Node
    tells: Text | None
    key: str | None
    hold: float
    hold_while: Node | None

    @property
    def params(self) -> tuple[Local, ...]:
        return (self.player, *(choice.local for choice in self.choices))

    @property
    def tells_moved(self) -> bool:
        return self.tells is not None and any(gap.value is MOVED for gap in self.tells.gaps)


# In a move's `tells`: the cards that it moved to or from its player's zones, as the reader saw them.
MOVED = Local("moved", CARDS)


class Moment(NamedTuple):
    """`kind` is before, after, starts, ends, phase, settled, runs-out, enter or event."""

    kind: str
    name: str


@dataclass(eq=False, kw_only=True)
class Trigger(Rule):
    """A trigger, a scoring rule or an ending. `params` are matched by name to what each moment provides."""

    moments: tuple[Moment, ...]
    params: tuple[Local, ...]
    conditions: list[Condition]
    body: Node


@dataclass(eq=False, kw_only=True)
class Hint(Rule):
    """Advice to bots on one move; it reads that move's `params`."""

    move: str
    applies: Node | None
    worth: Node | None
    chance: Node | None


@dataclass(frozen=True)
class Look:
    """How one thing is shown. Empty fields fall back to a default."""

    name: str = ""
    symbol: str = ""
    picture: str = ""
    colour: str = ""
    layout: str = ""
    columns: int = 0
    hide_empty: bool = False
    pick: tuple[int, int] | None = None  # the fewest and the most
    then: str = ""


class Change(NamedTuple):
    """What a variant or an overlay (`by`) did: add, replace or remove."""

    verb: str
    path: str
    by: str
    span: Span


@dataclass(eq=False)
class Model:
    name: str
    span: Span
    player: Local  # what `skips` and `standing` read
    title: str = ""
    about: str = ""
    lineage: tuple[str, ...] = ()  # the games it extends, nearest first
    overlays: dict[str, str] = field(default_factory=dict)  # each with its description
    changes: list[Change] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)
    min_players: int = 1
    max_players: int = 1
    usual_players: int = 1
    players_rule: Rule | None = None
    options: dict[str, Option] = field(default_factory=dict)
    requirements: list[Condition] = field(default_factory=list)
    values: dict[str, tuple[str, ...]] = field(default_factory=dict)  # every set of named values
    attributes: dict[str, Type] = field(default_factory=dict)  # what a card has, `id` and `group` too
    groups: dict[str, Group] = field(default_factory=dict)
    kinds: list[Kind] = field(default_factory=list)
    zones: dict[str, Zone] = field(default_factory=dict)
    variables: dict[str, Variable] = field(default_factory=dict)
    terms: dict[str, Definition] = field(default_factory=dict)  # each after those that it uses
    private_terms: set[str] = field(default_factory=set)  # a screen shows these only to the player they are about
    steps: dict[str, Definition] = field(default_factory=dict)
    events: dict[str, Event] = field(default_factory=dict)
    setup: list[Definition] = field(default_factory=list)
    turns_rule: Rule | None = None
    clockwise: bool = True
    skips: list[Condition] = field(default_factory=list)
    phases: dict[str, Rule] = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)
    moves: dict[str, Move] = field(default_factory=dict)
    triggers: list[Trigger] = field(default_factory=list)
    scoring: list[Trigger] = field(default_factory=list)
    endings: list[Trigger] = field(default_factory=list)
    standing: Node | None = None
    hints: list[Hint] = field(default_factory=list)
    texts: dict[str, Rule] = field(default_factory=dict)
    looks: dict[str, dict[str, Look]] = field(default_factory=dict)  # by section of the theme
    languages: dict[str, Language] = field(default_factory=dict)  # the rule file's own comes first

    def option_value(self, name: str) -> int:
        """As rules read it: a name from `one-of` is its place among them."""
        option = self.options[name]
        return self.values[name].index(option.value) + 1 if isinstance(option.value, str) else option.value

    def shown_type(self, name: str) -> Type:
        """Of a variable, or of a term that the theme lists with them."""
        return self.variables[name].type if name in self.variables else self.terms[name].body.type
