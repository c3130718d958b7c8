"""One table of all that a sentence can work out (`Function`) or do (`Action`).

The checker, the secrets check, the rule book and the charging of work read everything that they need from an entry,
so no field has a default. The meaning itself is one case in cardrules/lower.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, Flag, auto, unique
from typing import ParamSpec

_Fields = ParamSpec("_Fields")


def _row_of(entry: Callable[_Fields, object]) -> Callable[_Fields, tuple[object, ...]]:
    """An enum takes an entry's fields as a plain tuple. This lets mypy check them all the same."""
    return lambda *fields, **_: fields


class Kind(Enum):
    """What an operation takes or gives. ITEM, SAME and GROUPS follow from the first argument."""

    NUMBER = auto()
    FLAG = auto()
    CARD = auto()
    PLAYER = auto()
    ZONE = auto()
    VALUE = auto()  # a named one, of any set
    NUMBERS = auto()
    CARDS = auto()
    PLAYERS = auto()
    LIST = auto()  # any
    FLAT_LIST = auto()  # any whose items are not lists
    ORDERED_LIST = auto()  # of numbers or named values
    CARD_LISTS = auto()
    KEY = auto()  # the name of something that each item has, as an `Each`
    ITEM = auto()
    SAME = auto()
    GROUPS = auto()  # a list of lists like the first argument


class Part(Flag):
    """The parts of a game's state."""

    NONE = 0
    ZONES = auto()
    FACING = auto()
    VARIABLES = auto()  # marks and scores too
    TURN = auto()
    DIRECTION = auto()
    PROGRESS = auto()  # the round, the phase, the questions and the winners
    TEAMS = auto()
    ALL = ZONES | FACING | VARIABLES | TURN | DIRECTION | PROGRESS | TEAMS


class Size(Enum):
    """The most items that a function's result can have."""

    ONE = auto()  # it is no list
    FIRST = auto()  # as many as its first argument
    EITHER = auto()  # as many as the longer of its last two
    ARGUMENTS = auto()
    SUM = auto()
    PRODUCT = auto()
    RANGE = auto()
    PLAYERS = auto()
    CARDS = auto()
    COMBINATIONS = auto()


class Work(Enum):
    """How the work of an operation grows."""

    STEP = auto()  # not at all
    SWEEP = auto()  # a little for each item of its lists
    OWN = auto()  # its lowering charges for what it does


class Reveals(Enum):
    """What a function's result tells of its arguments."""

    ALL = auto()
    LENGTH = auto()  # of the first
    TOP = auto()  # the last items of the first, and how many are asked for
    PICKED = auto()  # any of the first's items, by their places
    BRANCH = auto()  # the test, and either result
    PARTS = auto()  # each argument stays as it is, side by side
    EQUALITY = auto()
    SEARCH = auto()  # its `Each` for every item, and the items that it keeps
    CONTENTS = auto()  # the cards of a zone
    IDENTITY = auto()  # which zone it is, not its cards
    PLACE = auto()  # what anyone sees of a card whose place they know
    WHEREABOUTS = auto()  # where a card lies
    COMPANY = auto()  # where a card lies, and the cards that lie with it
    NAMED = auto()  # gives cards by their faces, so that where they lie is a secret
    SKIPS = auto()  # whatever the conditions of `turns.skip` read


@dataclass(eq=False, repr=False)
class _Function:
    usage: str  # how it is written; empty if the grammar has a form for it, which the checker types by itself
    params: tuple[Kind, ...]
    result: Kind
    reads: Part
    can_fault: bool
    size: Size
    work: Work
    reveals: Reveals
    wording: str  # with its arguments by number, and {item}, {items} and {end} for the first one's kind


K, P, S, W, R, F = Kind, Part, Size, Work, Reveals, _row_of(_Function)


@unique
class Function(_Function, Enum):
    # fmt: off
    NOT = F("", (K.FLAG,), K.FLAG, P.NONE, False, S.ONE, W.STEP, R.ALL, "it is not so that {0}")
    AND = F("", (K.FLAG, K.FLAG), K.FLAG, P.NONE, False, S.ONE, W.STEP, R.ALL, "{0} and {1}")
    OR = F("", (K.FLAG, K.FLAG), K.FLAG, P.NONE, False, S.ONE, W.STEP, R.ALL, "{0} or {1}")
    IF = F("", (), K.SAME, P.NONE, False, S.EITHER, W.STEP, R.BRANCH, "{1} if {0}, otherwise {2}")
    IS = F("", (), K.FLAG, P.NONE, False, S.ONE, W.SWEEP, R.EQUALITY, "{0} is {1}")
    LESS = F("", (), K.FLAG, P.NONE, False, S.ONE, W.SWEEP, R.ALL, "{0} is less than {1}")
    AT_MOST = F("", (), K.FLAG, P.NONE, False, S.ONE, W.SWEEP, R.ALL, "{0} is at most {1}")
    MORE = F("", (), K.FLAG, P.NONE, False, S.ONE, W.SWEEP, R.ALL, "{0} is more than {1}")
    AT_LEAST = F("", (), K.FLAG, P.NONE, False, S.ONE, W.SWEEP, R.ALL, "{0} is at least {1}")
    PLUS = F("", (K.NUMBER, K.NUMBER), K.NUMBER, P.NONE, False, S.ONE, W.STEP, R.ALL, "{0} plus {1}")
    MINUS = F("", (K.NUMBER, K.NUMBER), K.NUMBER, P.NONE, False, S.ONE, W.STEP, R.ALL, "{0} minus {1}")
    TIMES = F("", (K.NUMBER, K.NUMBER), K.NUMBER, P.NONE, True, S.ONE, W.STEP, R.ALL, "{0} times {1}")
    DIVIDED = F("", (K.NUMBER, K.NUMBER), K.NUMBER, P.NONE, True, S.ONE, W.STEP, R.ALL,
                "{0} divided by {1}, rounded down")
    MOD = F("", (K.NUMBER, K.NUMBER), K.NUMBER, P.NONE, True, S.ONE, W.STEP, R.ALL,
            "the remainder of {0} divided by {1}")

    LIST = F("", (), K.LIST, P.NONE, False, S.ARGUMENTS, W.SWEEP, R.PARTS, "{all}")
    JOIN = F("", (K.LIST, K.LIST), K.SAME, P.NONE, True, S.SUM, W.SWEEP, R.PARTS, "{0} and {1}")
    EMPTY = F("", (K.LIST,), K.FLAG, P.NONE, False, S.ONE, W.STEP, R.LENGTH, "{0} is empty")
    CONTAINS = F("", (K.LIST, K.ITEM), K.FLAG, P.NONE, False, S.ONE, W.SWEEP, R.ALL, "{1} is among {0}")
    SOME = F("", (K.LIST, K.KEY), K.FLAG, P.NONE, False, S.ONE, W.OWN, R.SEARCH, "there is one in {0} where {1}")
    FILTER = F("", (K.LIST, K.KEY), K.SAME, P.NONE, False, S.FIRST, W.OWN, R.SEARCH, "the {items} in {0} where {1}")
    MAP = F("", (K.LIST, K.KEY), K.LIST, P.NONE, False, S.FIRST, W.OWN, R.SEARCH, "{1}, for each {item} in {0}")
    GATHER = F("", (K.LIST, K.KEY), K.LIST, P.NONE, True, S.PRODUCT, W.OWN, R.SEARCH, "{1}, for each {item} in {0}")
    WITH_HIGHEST = F("", (K.LIST, K.KEY), K.SAME, P.NONE, False, S.FIRST, W.OWN, R.SEARCH,
                     "the {items} in {0} with the highest {1}")
    WITH_LOWEST = F("", (K.LIST, K.KEY), K.SAME, P.NONE, False, S.FIRST, W.OWN, R.SEARCH,
                    "the {items} in {0} with the lowest {1}")

    CARDS_IN = F("", (K.ZONE,), K.CARDS, P.ZONES, False, S.CARDS, W.STEP, R.CONTENTS, "{0}")
    # For each id, the next copy of it among the cards; an id with no copy left is passed over.
    NAMED = F("", (K.LIST, K.CARDS), K.CARDS, P.NONE, False, S.FIRST, W.OWN, R.NAMED, "{0}")
    IS_FACE_UP = F("", (K.CARD,), K.FLAG, P.FACING, False, S.ONE, W.STEP, R.PLACE, "{0} is face up")
    TEAM = F("", (K.PLAYER,), K.PLAYERS, P.TEAMS, False, S.PLAYERS, W.STEP, R.ALL, "the team of {0}")
    ONE_OF_EACH_TEAM = F("", (K.PLAYERS,), K.PLAYERS, P.TEAMS, False, S.FIRST, W.SWEEP, R.ALL, "the teams of {0}")

    PLAYERS = F("players", (), K.PLAYERS, P.NONE, False, S.PLAYERS, W.STEP, R.ALL, "everyone")
    DECK = F("deck", (), K.CARDS, P.NONE, False, S.CARDS, W.STEP, R.NAMED, "the deck")
    CURRENT_PLAYER = F("current-player", (), K.PLAYER, P.TURN, False, S.ONE, W.STEP, R.ALL, "the current player")
    ROUND = F("round", (), K.NUMBER, P.PROGRESS, False, S.ONE, W.STEP, R.ALL, "the number of the round")
    PHASE = F("phase", (), K.VALUE, P.PROGRESS, False, S.ONE, W.STEP, R.ALL, "the phase")
    WINNERS = F("winners", (), K.PLAYERS, P.PROGRESS, False, S.PLAYERS, W.STEP, R.ALL, "the winners")
    ACTIVE = F("active", (), K.PLAYERS, P.ALL, True, S.PLAYERS, W.OWN, R.SKIPS, "the players who are still in")

    COUNT = F("count(list)", (K.LIST,), K.NUMBER, P.NONE, False, S.ONE, W.STEP, R.LENGTH,
              "the number of {items} in {0}")
    FIRST = F("first(list)", (K.LIST,), K.ITEM, P.NONE, False, S.ONE, W.STEP, R.PICKED, "the first of {0}")
    TOP = F("top(list)", (K.LIST,), K.ITEM, P.NONE, False, S.ONE, W.STEP, R.TOP, "the {end} {item} of {0}")
    TOP_FEW = F("top(list, number)", (K.LIST, K.NUMBER), K.SAME, P.NONE, False, S.FIRST, W.SWEEP, R.TOP,
                "the {end} {1} {items} of {0}")
    FROM_TOP = F("from-top(list, number)", (K.LIST, K.NUMBER), K.ITEM, P.NONE, False, S.ONE, W.STEP, R.TOP,
                 "{item} number {1} from the {end} of {0}")
    # Only ever the value of a `let`, since working it out moves the game's luck on.
    BY_LOT = F("", (K.FLAT_LIST,), K.ITEM, P.ALL, True, S.ONE, W.SWEEP, R.PICKED, "one of {0}, picked at random")
    DISTINCT = F("distinct(list)", (K.FLAT_LIST,), K.SAME, P.NONE, False, S.FIRST, W.SWEEP, R.ALL,
                 "{0}, without repeats")
    REVERSED = F("reversed(list)", (K.LIST,), K.SAME, P.NONE, False, S.FIRST, W.SWEEP, R.PICKED,
                 "{0}, in the opposite order")
    SORTED = F("sorted(numbers)", (K.ORDERED_LIST,), K.SAME, P.NONE, False, S.FIRST, W.OWN, R.ALL,
               "{0}, from low to high")
    SORTED_BY = F("sorted(list, rank)", (K.LIST, K.KEY), K.SAME, P.NONE, False, S.FIRST, W.OWN, R.ALL,
                  "{0}, from the lowest {1} to the highest")
    SUM = F("sum(numbers)", (K.NUMBERS,), K.NUMBER, P.NONE, False, S.ONE, W.SWEEP, R.ALL, "the total of {0}")
    HIGHEST = F("highest(numbers)", (K.NUMBERS,), K.NUMBER, P.NONE, False, S.ONE, W.SWEEP, R.ALL, "the highest of {0}")
    LOWEST = F("lowest(numbers)", (K.NUMBERS,), K.NUMBER, P.NONE, False, S.ONE, W.SWEEP, R.ALL, "the lowest of {0}")
    NUMBERS = F("numbers(from, to)", (K.NUMBER, K.NUMBER), K.NUMBERS, P.NONE, True, S.RANGE, W.OWN, R.ALL,
                "the numbers from {0} to {1}")

    SUBSETS = F("subsets(cards)", (K.FLAT_LIST,), K.GROUPS, P.NONE, True, S.COMBINATIONS, W.OWN, R.ALL,
                "all the combinations of {0}")
    SUBSETS_OF = F("subsets(cards, number)", (K.FLAT_LIST, K.NUMBER), K.GROUPS, P.NONE, True, S.COMBINATIONS, W.OWN,
                   R.ALL, "all the combinations of {1} of {0}")
    GROUPED = F("grouped(cards, rank)", (K.FLAT_LIST, K.KEY), K.GROUPS, P.NONE, False, S.FIRST, W.OWN, R.ALL,
                "{0}, grouped by {1}")
    SETS = F("sets(cards, rank, fewest)", (K.FLAT_LIST, K.KEY, K.NUMBER), K.GROUPS, P.NONE, True, S.COMBINATIONS,
             W.OWN, R.ALL, "the sets of {2} or more of one {1} in {0}")
    RUNS = F("runs(cards, rank, fewest)", (K.FLAT_LIST, K.KEY, K.NUMBER), K.GROUPS, P.NONE, True, S.COMBINATIONS,
             W.OWN, R.ALL, "the runs of {2} or more by {1} in {0}")
    RUNS_WITHIN = F("runs(cards, rank, fewest, suit)", (K.FLAT_LIST, K.KEY, K.NUMBER, K.KEY), K.GROUPS, P.NONE, True,
                    S.COMBINATIONS, W.OWN, R.ALL, "the runs of {2} or more by {1}, of one {3}, in {0}")
    BEST_SPLIT = F("best-split(groups, points)", (K.CARD_LISTS, K.KEY), K.SAME, P.NONE, False, S.FIRST, W.OWN, R.ALL,
                   "those of {0} that share no card and have the most {1}")

    NEXT_PLAYER = F("next(player)", (K.PLAYER,), K.PLAYER, P.DIRECTION, False, S.ONE, W.STEP, R.ALL,
                    "the player after {0}")
    LATER_PLAYER = F("next(player, number)", (K.PLAYER, K.NUMBER), K.PLAYER, P.DIRECTION, False, S.ONE, W.STEP, R.ALL,
                     "the player {1} places after {0}")
    PREVIOUS_PLAYER = F("previous(player)", (K.PLAYER,), K.PLAYER, P.DIRECTION, False, S.ONE, W.STEP, R.ALL,
                        "the player before {0}")
    NEXT_VALUE = F("next(value)", (K.VALUE,), K.SAME, P.NONE, False, S.ONE, W.STEP, R.ALL, "the {item} after {0}")
    LATER_VALUE = F("next(value, number)", (K.VALUE, K.NUMBER), K.SAME, P.NONE, False, S.ONE, W.STEP, R.ALL,
                    "the {item} {1} places after {0}")
    PREVIOUS_VALUE = F("previous(value)", (K.VALUE,), K.SAME, P.NONE, False, S.ONE, W.STEP, R.ALL,
                       "the {item} before {0}")
    OTHERS = F("others(player)", (K.PLAYER,), K.PLAYERS, P.DIRECTION, False, S.PLAYERS, W.STEP, R.ALL,
               "everyone but {0}")
    NUMBER = F("number(value)", (K.VALUE,), K.NUMBER, P.NONE, False, S.ONE, W.STEP, R.ALL, "{0} as a number")
    PLACE = F("place(value)", (K.VALUE,), K.NUMBER, P.NONE, False, S.ONE, W.STEP, R.ALL, "the place in order of {0}")

    OWNER = F("owner(card)", (K.CARD,), K.PLAYER, P.ZONES, False, S.ONE, W.OWN, R.WHEREABOUTS, "the holder of {0}")
    ZONE = F("zone(card)", (K.CARD,), K.ZONE, P.ZONES, False, S.ONE, W.OWN, R.COMPANY, "the place where {0} lies")
    ONWARD = F("onward(card)", (K.CARD,), K.CARDS, P.ZONES, False, S.CARDS, W.OWN, R.COMPANY,
               "{0} and the cards on it")
    ZONE_OWNER = F("owner(zone)", (K.ZONE,), K.PLAYER, P.NONE, False, S.ONE, W.STEP, R.IDENTITY, "the owner of {0}")
    ZONE_PLACE = F("place(zone)", (K.ZONE,), K.NUMBER, P.NONE, False, S.ONE, W.STEP, R.IDENTITY, "the number of {0}")
    # fmt: on

    @property
    def word(self) -> str:
        return self.usage.partition("(")[0]


class Shows(Enum):
    """What an effect makes known, beyond that it happened."""

    NOTHING = auto()
    MOVED = auto()  # the cards of its first argument, to those who see the zone of its second
    TO_AUDIENCE = auto()  # the cards of its first argument, to the players of its second
    TO_EVERYONE = auto()  # its first argument
    TO_WATCHERS = auto()  # its second argument, to those who see the variable or name of its first


class Causes(Enum):
    """The moments that an effect can bring about."""

    NOTHING = auto()
    CARDS_ENTER = auto()  # and zones run out
    TURN_ENDS = auto()
    PHASE_STARTS = auto()
    ROUND_ENDS = auto()
    GAME_ENDS = auto()


@dataclass(eq=False, repr=False)
class _Action:
    params: tuple[Kind, ...] | None  # None if the checker has a function of its own for it
    writes: Part
    causes: Causes
    work: Work
    shows: Shows
    wording: str


C, V, A = Causes, Shows, _row_of(_Action)
_CARDS = P.ZONES | P.FACING


@unique
class Action(_Action, Enum):
    """Each has a line of the grammar under its name in lower case. Any action can fault.

    `Do.manner` says how the cards are laid, for those that lay cards.
    """

    # fmt: off
    MOVE = A(None, _CARDS, C.CARDS_ENTER, W.OWN, V.MOVED, "move {0} {onto} {1}")  # cards, to[, from]
    INSERT = A(None, _CARDS, C.CARDS_ENTER, W.OWN, V.MOVED, "put {0} into {1}, with {2} cards above")
    TAKE = A(None, _CARDS, C.CARDS_ENTER, W.OWN, V.MOVED, "move {0} from {2} {onto} {1}")  # how many, to, from
    DEAL = A(None, _CARDS, C.CARDS_ENTER, W.OWN, V.NOTHING, "deal {2} from {0} to {1}")  # from, zones, how many
    DEAL_ALL = A(None, _CARDS, C.CARDS_ENTER, W.OWN, V.NOTHING, "deal all the cards from {0} to {1}")
    SHUFFLE = A((K.ZONE,), _CARDS | P.VARIABLES, C.NOTHING, W.OWN, V.NOTHING, "shuffle {0}")
    SWAP = A((K.ZONE, K.ZONE), _CARDS, C.CARDS_ENTER, W.OWN, V.NOTHING, "swap {0} with {1}")
    ROTATE = A(None, _CARDS, C.CARDS_ENTER, W.OWN, V.NOTHING, "pass {0} on to the next player")  # the zones
    # The zone, the variable, what a card is worth and whether it counts.
    CUT_HIGH = A(None, _CARDS | P.VARIABLES, C.NOTHING, W.OWN, V.NOTHING,
                 "everyone turns up a card from {0}; whoever has the highest {2} becomes {1}")
    CUT_LOW = A(None, _CARDS | P.VARIABLES, C.NOTHING, W.OWN, V.NOTHING,
                "everyone turns up a card from {0}; whoever has the lowest {2} becomes {1}")
    TURN_UP = A((K.CARDS,), P.FACING, C.NOTHING, W.OWN, V.TO_EVERYONE, "turn {0} face up")
    TURN_DOWN = A((K.CARDS,), P.FACING, C.NOTHING, W.OWN, V.NOTHING, "turn {0} face down")
    FLIP = A((K.CARDS,), _CARDS, C.NOTHING, W.OWN, V.NOTHING, "turn {0} over to the other face")
    SHOW = A((K.CARDS, K.PLAYERS), P.NONE, C.NOTHING, W.OWN, V.TO_AUDIENCE, "show {0} to {1}")

    SET = A(None, P.VARIABLES, C.NOTHING, W.SWEEP, V.TO_WATCHERS, "set {0} to {1}")
    ADD = A(None, P.VARIABLES, C.NOTHING, W.SWEEP, V.TO_WATCHERS, "add {1} to {0}")
    SUBTRACT = A(None, P.VARIABLES, C.NOTHING, W.STEP, V.TO_WATCHERS, "take {1} from {0}")
    ROLL = A(None, P.VARIABLES, C.NOTHING, W.OWN, V.NOTHING, "roll {0}")
    REMOVE = A(None, P.VARIABLES, C.NOTHING, W.OWN, V.TO_WATCHERS, "strike {1} from {0}")  # the list, an `Each` test

    GIVE_TURN = A((K.PLAYER,), P.TURN, C.TURN_ENDS, W.STEP, V.NOTHING, "give the turn to {0}")
    END_TURN = A((), P.NONE, C.TURN_ENDS, W.STEP, V.NOTHING, "end the turn")
    REVERSE = A((), P.DIRECTION, C.NOTHING, W.STEP, V.NOTHING, "reverse the direction of play")
    TEAM_UP = A((K.PLAYERS,), P.TEAMS, C.NOTHING, W.OWN, V.TO_EVERYONE, "make a team of {0}")
    BEGIN = A(None, P.PROGRESS, C.PHASE_STARTS, W.STEP, V.NOTHING, 'begin the phase "{0}"')
    END_ROUND = A((K.PLAYERS,), P.PROGRESS, C.ROUND_ENDS, W.SWEEP, V.NOTHING, "end the round, won by {0}")
    END_GAME = A((K.PLAYERS,), P.PROGRESS, C.GAME_ENDS, W.SWEEP, V.NOTHING, "end the game, won by {0}")
    # fmt: on
