"""What was counted in some games. It holds whole numbers only, so the order of adding up cannot change a figure."""

from collections import Counter
from dataclasses import dataclass, field
from math import lcm
from operator import add
from typing import Literal, NamedTuple, get_args

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import Diagnostic

WIN = lcm(*range(1, limits.PLAYERS + 1))  # one win, which any number of winners can split exactly
STAGES = 10  # the lead is noted after each tenth of a game
BLOCKS = 200  # games are summed apart by the remainder of their number, so that two series can be paired
UNIT = 1 << 12  # one card of luck

# How long people are taken to need.
FORCED_SECONDS = 2  # for a move with no choice, or a whole race
CHOICE_SECONDS = 5  # for any other; the answers to one question are given together
DEAL_SECONDS = 30

Outcome = Literal["finished", "cut-off", "fault"]
Way = Literal["dealt", "drawn", "turned", "picked", "taken", "swapped"]  # in which an experiment gives a player a card
WAYS: tuple[Way, ...] = get_args(Way)
Lineup = tuple[str, ...]  # the deck of each seat; empty in a game without decks


class GameRow(NamedTuple):
    number: int
    outcome: Outcome
    moves: int
    rounds: int
    lead_changes: int
    winners: list[int]
    scores: list[int]


class Fault(NamedTuple):
    """The earliest game that hit a fault, and how many did."""

    first_game: int
    diagnostic: Diagnostic
    games: int = 1


@dataclass
class Tally:
    """Moves, choices and rules are counted in every game; wins, lengths, leads and races in the finished ones."""

    outcomes: Counter[Outcome] = field(default_factory=Counter)
    teams: int = 0  # how many the rules seat alternately
    first_cut_off: int | None = None
    faults: dict[tuple[str, str, int], Fault] = field(default_factory=dict)

    columns: dict[str, int] = field(default_factory=dict)  # where each sum stands in a block; wins are in units of WIN
    blocks: dict[int, list[int]] = field(default_factory=dict)

    winners: Counter[int] = field(default_factory=Counter)  # games by their winners, a bit for each seat
    lineups: Counter[tuple[Lineup, str]] = field(default_factory=Counter)  # some of the columns, apart for each

    # How many games had each number of...
    seconds: Counter[int] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)  # the highest
    lengths: Counter[int] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    lead_changes: Counter[int] = field(default_factory=Counter)

    choices: Counter[int] = field(default_factory=Counter)  # how many moves were picked from each number of choices
    choice_products: Counter[str] = field(default_factory=Counter)  # of each game's choices (c) and moves (m)
    dilemmas: set[tuple[str, str]] = field(default_factory=set)  # moves that were open together; "" is doing nothing

    rule_squares: Counter[str] = field(default_factory=Counter)  # of the times that a rule ran in each game

    cards: Counter[tuple[str, str]] = field(default_factory=Counter)  # by column and id; see `counting/sheet.py`
    purchases: Counter[str] = field(default_factory=Counter)  # how often each move took one card that was on offer
    sales: Counter[str] = field(default_factory=Counter)  # how many cards were taken from each zone in that way

    stage_leaders: Counter[int] = field(default_factory=Counter)  # games in which one player led at each stage
    stage_wins: Counter[int] = field(default_factory=Counter)  # that player's wins
    led: int = 0  # games in which anybody led before the end
    lead_held: int = 0  # those in which one player led in the first half, and was never passed

    races: Counter[tuple[str, str]] = field(default_factory=Counter)  # by column and question

    @property
    def games(self) -> int:
        return self.outcomes.total()

    @property
    def finished(self) -> int:
        return self.outcomes["finished"]

    @property
    def unfinished(self) -> int:
        return self.games - self.finished

    @property
    def moves(self) -> int:
        return self.total("moves")

    def by_block(self, column: str) -> dict[int, int]:
        return {number: block[self.columns[column]] for number, block in self.blocks.items()}

    def total(self, column: str) -> int:
        return sum(self.by_block(column).values())

    def add(self, other: "Tally") -> None:
        for name, theirs in vars(other).items():
            if isinstance(theirs, Counter | set):
                getattr(self, name).update(theirs)
        self.columns, self.teams = self.columns or other.columns, self.teams or other.teams
        for number, block in other.blocks.items():
            self.add_block(number, block)
        self.led += other.led
        self.lead_held += other.lead_held
        if other.first_cut_off is not None:
            self.note_cut_off(other.first_cut_off)
        for fault in other.faults.values():
            self.note_fault(fault)

    def add_block(self, number: int, block: list[int]) -> None:
        self.blocks[number] = list(map(add, self.blocks[number], block)) if number in self.blocks else block

    def note_cut_off(self, number: int) -> None:
        self.first_cut_off = number if self.first_cut_off is None else min(number, self.first_cut_off)

    def note_fault(self, fault: Fault) -> None:
        found = fault.diagnostic
        place = found.code, found.rule, found.span.start
        if known := self.faults.get(place):
            earlier = known if known.first_game < fault.first_game else fault
            fault = earlier._replace(games=known.games + fault.games)
        self.faults[place] = fault
