"""A checked game: everything that its files say, merged, parsed and typed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from .diagnostics import Diagnostic, Span
from .operations import Action
from .read.pictures import Picture
from .tree import CARD, CARDS, NUMBER, Const, Do, Effect, Expr, Local, Name, Node, Text, Type, VariableAt, walk
from .visibility import Visibility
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
    test: Expr
    refusal: Text | None = None


@dataclass(eq=False, kw_only=True)
class Group(Rule):
    """Cards made together. `copies` and `has` read the card's attributes through `params`."""

    params: tuple[Local, ...]
    copies: Expr
    has: dict[str, Expr]
    says_copies: bool = True  # if not, a card that players' decks hold is in no other
    works_in: tuple[str, ...] = ()  # the zones where its cards give and listen
    back: "Look | None" = None


@dataclass(eq=False, kw_only=True)
class DeckList(Rule):
    """A deck that a player may take."""

    counts: dict[str, int]  # by card id


@dataclass(eq=False, kw_only=True)
class Gift(Rule):
    """What each card of a group adds to a number while it is in play. `name` is a cards' number or a term."""

    group: str
    amount: Expr  # it reads `Model.giver`, as does `to`
    to: Expr | None  # cards or players; None for a term without parameters


class Kind(NamedTuple):
    """One face, however many copies of it the deck holds."""

    id: str
    group: str
    values: dict[str, str]


class Family(NamedTuple):
    """What tells the members of a family apart: a range of numbers, or the values of a set."""

    type: Type
    indexes: range


Owner = Literal["", "player", "team", "card"]


@dataclass(eq=False, kw_only=True)
class Place(Rule):
    """A zone or a variable. A team's is kept under the team's first seat; a card's is a mark."""

    owner: Owner
    family: Family | None
    visible: Visibility
    lasts: str

    @property
    def each_player(self) -> bool:
        """Whether a player says whose it is."""
        return self.owner in ("player", "team")


@dataclass(eq=False, kw_only=True)
class Zone(Place):
    holds_deck: bool
    holds_own_deck: bool = False
    in_play: bool = False


@dataclass(eq=False, kw_only=True)
class Variable(Place):
    type: Type
    start: Expr | None
    narrows: str = ""  # the attribute whose possible values a mark lists
    public_on_purpose: bool = False  # it says `visible: everyone` in so many words
    faces: tuple[int, ...] = ()  # of a die
    changes: str = ""  # the cards' number to which this mark is added


@dataclass(eq=False, kw_only=True)
class Meaning(Rule):
    """A term. If groups of cards have `cases` of their own, its body picks among them."""

    params: tuple[Local, ...]
    body: Expr
    cases: dict[str, Expr] = field(default_factory=dict)


@dataclass(eq=False, kw_only=True)
class Procedure(Rule):
    """A step, or a part of the set-up."""

    params: tuple[Local, ...]
    body: Effect


@dataclass(eq=False, kw_only=True)
class Event(Rule):
    params: tuple[Local, ...]


@dataclass(eq=False, kw_only=True)
class Question(Rule):
    """Its `params` can be read by its answers, their hints, and the triggers that wait for it to be settled."""

    params: tuple[Local, ...]
    if_able: bool
    answers: tuple[str, ...]
    silence: str | None
    secret: bool
    seconds: float | None
    prompt: str
    implicit: bool = False  # a `choose` or an `either` asks it


@dataclass(eq=False, kw_only=True)
class Choice(Rule):
    """With a `count`, its `local` is a list of so many of the cards in `source`."""

    local: Local
    source: Expr
    asked_if: Expr | None
    count: tuple[Expr, Expr] | None
    unseen: bool
    asks: Text | None
    drawn_from: Expr | None = None  # what the author wrote, if `source` only holds its value

    @property
    def reads(self) -> list[Expr]:
        """What decides its options."""
        return [node for node in (self.source, self.asked_if, *(self.count or ())) if node]


@dataclass(eq=False, kw_only=True)
class Move(Rule):
    word: str
    player: Local
    anyone: bool
    optional: bool
    any_time: bool
    secret: bool
    open_on_purpose: bool  # it says `secret: false` in so many words
    asked: tuple[Local, ...]  # the parameters that all its questions have
    phases: tuple[str, ...]
    questions: tuple[str, ...]
    out_of_turn: list[Condition]
    choices: list[Choice]
    conditions: list[Condition]
    body: Effect
    tells: Text | None
    key: str | None
    hold: float
    hold_while: Expr | None
    implicit: bool = False  # it answers a `choose` or an `either`
    label: str = ""  # of that branch

    @property
    def params(self) -> tuple[Local, ...]:
        return (self.player, *(choice.local for choice in self.choices))

    @property
    def tells_moved(self) -> bool:
        return self.tells is not None and any(isinstance(gap, Name) and gap.local is MOVED for gap in self.tells.gaps)


# In a move's `tells`: the cards that it moved to or from its player's zones, as the reader saw them.
MOVED = Local("moved", CARDS)


class Moment(NamedTuple):
    """`kind` is before, after, starts, ends, phase, settled, runs-out, enter or event; or, of one card, arrives or
    leaves. The name of `a card enters field from hand` is "field from hand"."""

    kind: str
    name: str


class Listeners(NamedTuple):
    """A card's trigger runs for each of the `cards`, as `this`. `you` is then its `owner`."""

    cards: Expr
    this: Local
    you: Local
    owner: Expr


@dataclass(eq=False, kw_only=True)
class Trigger(Rule):
    """A trigger, a card's own rule, a scoring rule or an ending.

    `params` are matched by name to what each moment provides.
    """

    moments: tuple[Moment, ...]
    params: tuple[Local, ...]
    conditions: list[Condition]
    body: Effect
    listeners: Listeners | None = None


@dataclass(eq=False, kw_only=True)
class Hint(Rule):
    """Advice to bots on one move; it reads that move's `params`."""

    move: str
    applies: Expr | None
    worth: Expr | None
    chance: Expr | None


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
    art: Picture | None = None  # a `picture` that is a file; `picture` itself is then empty
    details: bool | None = None
    texts: tuple[str, ...] = ()
    flavour: str = ""
    shows: tuple[tuple[str, str], ...] = ()  # each with its label
    track: int = 0  # its length, if a number is drawn as one
    groups: str = ""  # of a hand: an attribute, or a term that is true of cards that belong together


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
    goal: str = ""  # like a `says`, it may name options
    family: str = ""
    age: int | None = None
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
    decks: dict[str, DeckList] = field(default_factory=dict)
    other_faces: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by id: for every copy, or for each
    other_faces_rule: Rule | None = None
    gifts: list[Gift] = field(default_factory=list)
    giver: Local = field(default_factory=lambda: Local("this", CARD))
    changed: dict[str, Variable] = field(default_factory=dict)  # the marks that hold changes to cards' numbers
    zones: dict[str, Zone] = field(default_factory=dict)
    variables: dict[str, Variable] = field(default_factory=dict)
    terms: dict[str, Meaning] = field(default_factory=dict)  # each after those that it uses
    # Terms that tell a seat nothing new: whether each may be given any player, and cards that the seat does not see.
    open_terms: dict[str, tuple[bool, bool]] = field(default_factory=dict)
    private_terms: set[str] = field(default_factory=set)  # a screen shows these only to the player they are about
    steps: dict[str, Procedure] = field(default_factory=dict)
    events: dict[str, Event] = field(default_factory=dict)
    setup: list[Procedure] = field(default_factory=list)
    teams_rule: Rule | None = None
    teams: Expr | None = None  # how many, seated alternately
    turns_rule: Rule | None = None
    clockwise: bool = True
    skips: list[Condition] = field(default_factory=list)
    phases: dict[str, Rule] = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)
    # By move and number of choices given: the question that `make` asks for the rest. Its `params` hold those given.
    compulsions: dict[tuple[str, int], Question] = field(default_factory=dict)
    moves: dict[str, Move] = field(default_factory=dict)
    triggers: list[Trigger] = field(default_factory=list)  # the cards' own rules come first
    scoring: list[Trigger] = field(default_factory=list)
    endings: list[Trigger] = field(default_factory=list)
    standing: Expr | None = None
    hints: list[Hint] = field(default_factory=list)
    texts: dict[str, Rule] = field(default_factory=dict)
    looks: dict[str, dict[str, Look]] = field(default_factory=dict)  # by section of the theme
    back: Look = field(default_factory=Look)
    languages: dict[str, Language] = field(default_factory=dict)  # the rule file's own comes first

    def option_value(self, name: str) -> int:
        """As rules read it: a name from `one-of` is its place among them."""
        option = self.options[name]
        return self.values[name].index(option.value) + 1 if isinstance(option.value, str) else option.value

    def shown_type(self, name: str) -> Type:
        """Of a variable, or of a term that the theme lists with them."""
        return self.variables[name].type if name in self.variables else self.terms[name].body.type

    def is_supply(self, name: str) -> bool:
        """Whether it is a number that does not start at 0, so that its 0 is worth showing. A term is none."""
        start = self.variables[name].start if name in self.variables else None
        return start is not None and start.type == NUMBER and not (isinstance(start, Const) and start.value == 0)

    def sentences(self) -> Iterator[Node]:
        """Every condition, value and effect."""
        conditions = [*self.requirements, *self.skips]
        texts: list[Text | None] = []
        nodes: list[Node | None] = [self.standing, self.teams, *(each.start for each in self.variables.values())]
        nodes += (term.body for term in self.terms.values())
        nodes += (rule.body for rule in (*self.steps.values(), *self.setup))
        nodes += (node for group in self.groups.values() for node in (group.copies, *group.has.values()))
        nodes += (node for hint in self.hints for node in (hint.applies, hint.worth, hint.chance))
        nodes += (node for gift in self.gifts for node in (gift.amount, gift.to))
        for move in self.moves.values():
            conditions += (*move.out_of_turn, *move.conditions)
            texts += (choice.asks for choice in move.choices)
            nodes += (move.body, move.hold_while, *(node for choice in move.choices for node in choice.reads))
        for trigger in (*self.triggers, *self.scoring, *self.endings):
            conditions += trigger.conditions
            nodes += (trigger.body, trigger.listeners and trigger.listeners.cards)
        nodes += (condition.test for condition in conditions)
        texts += (condition.refusal for condition in conditions)
        nodes += (gap for text in texts if text for gap in text.gaps)
        return filter(None, nodes)

    @cached_property
    def actions(self) -> list[Do]:
        """Every plain effect. Read it only once the model is whole."""
        return [node for sentence in self.sentences() for node in walk(sentence) if isinstance(node, Do)]

    @cached_property
    def has_scores(self) -> bool:
        changed = (action.args[0] for action in self.actions if action.args)
        return any(isinstance(place, VariableAt) and place.name == "score" for place in changed)

    @cached_property
    def has_teams(self) -> bool:
        return self.teams is not None or any(each.action is Action.TEAM_UP for each in self.actions)

    @cached_property
    def has_facing(self) -> bool:
        return any(each.action is Action.TURN_UP or each.manner.face_up for each in self.actions)

    @property
    def marks(self) -> list[Variable]:
        return [variable for variable in (*self.variables.values(), *self.changed.values()) if variable.owner == "card"]

    def is_drawn(self, mark: Variable) -> bool:
        listed = self.looks["variables"]
        return not mark.changes and (mark.name in listed or not listed or bool(mark.narrows))

    @property
    def live_numbers(self) -> list[str]:
        """The cards' numbers that rules change, or that other cards give."""
        names = {*(mark.changes for mark in self.changed.values()), *(gift.name for gift in self.gifts)}
        return [name for name in self.attributes if name in names]

    @cached_property
    def card_moments(self) -> list[Moment]:
        """Those about one card that some rule waits for: all `leaves`, then all `arrives`."""
        moments = {moment for rule in (*self.triggers, *self.endings) for moment in rule.moments}
        return [moment for kind in ("leaves", "arrives") for moment in sorted(moments) if moment.kind == kind]

    @cached_property
    def has_backs(self) -> bool:
        """Whether cards can be told apart from behind."""
        return bool(self.other_faces) or any(group.back for group in self.groups.values())

    def backs_in_sight(self, zone: Place) -> Literal["all", "top", "none"]:
        layout = self.looks["zones"].get(zone.name, Look()).layout or ("stack" if zone.visible.is_stacked else "row")
        return "none" if layout == "hidden" else "top" if layout == "stack" and zone.visible.is_stacked else "all"


def change_of(number: str, for_turn: bool) -> str:
    """The name of the mark that holds the changes to a cards' number. No author can write it."""
    return f"{number} {'this turn' if for_turn else 'changed'}"
