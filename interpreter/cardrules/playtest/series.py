"""A numbered series of games. A game depends only on its series and its number, never on where it is played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import NamedTuple

from ..bots import Bot, make_bots
from ..bots.kinds import USUAL_EFFORT, effort_of, is_plug_in, looks_ahead
from ..bots.learning import Learned
from ..engine.game import Game
from ..engine.machines import Engine, has_native
from ..engine.program import Program
from ..engine.rules import Rules
from .tally import Lineup

SEEDS = 1_000_000  # those that we pick are short enough to type again
FULL_RUN = 200  # fewer games are a quick look, for which the bots learn less and the cards get no more games


def usual_bots(games: int) -> tuple[str, ...]:
    return ("learned" if games >= FULL_RUN else f"learned:{max(1, 100 * games // FULL_RUN)}",)


def kinds_in(program: Program) -> list[str]:
    """The id of each card. One with two faces goes by its front."""
    ids, fronts = program.deck.ids, set(program.deck.fronts)
    return [ids[card if card in fronts else other] for card, other in enumerate(program.deck.other)]


def why_not_native(bots: Sequence[str]) -> str:
    if any(map(is_plug_in, bots)):
        return "a plug-in bot is written in Python"
    return "" if has_native() else "wasmtime is not installed"


def quickest_engine(bots: Sequence[str]) -> Engine:
    return "python" if why_not_native(bots) else "native"


def lineups_of(decks: Sequence[str], players: int) -> tuple[Lineup, ...]:
    """Each deck follows each other one in every seat. Between two players, that is every pairing both ways round."""
    ring, steps = list(dict.fromkeys(decks)), range(1, max(2, len(set(decks))))
    seats = range(players)
    every = (tuple(ring[(at + seat * step) % len(ring)] for seat in seats) for step in steps for at in range(len(ring)))
    return tuple(dict.fromkeys(every)) or ((),)


class Plan(NamedTuple):
    """What the series of one command share. The last bot fills the remaining seats."""

    bots: tuple[str, ...]
    seed: int
    games: int
    max_moves: int
    engine: Engine | None = None  # the quickest that can play them
    decks: tuple[str, ...] = ()  # all of the game's


class Experiment(NamedTuple):
    """What the games that measure cards need to know of the plain ones."""

    sides: int  # teams, or else seats
    usual_share: float  # of the win, for one side
    buying: tuple[str, ...] = ()  # moves
    markets: tuple[str, ...] = ()  # zones
    swaps: tuple[str, ...] = ()  # cards to swap; with none, lots are drawn


@dataclass(frozen=True)
class Series:
    rules: Rules
    bots: tuple[str, ...]  # by seat, in game 0
    seed: int
    games: int
    max_moves: int
    engine: Engine = "python"
    lineups: tuple[Lineup, ...] = ((),)  # the games go through them in turn
    experiment: Experiment | None = None
    learned: Learned | None = None

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def rotates(self) -> bool:
        return len(set(self.bots)) > 1

    @property
    def is_quick(self) -> bool:
        """Whether no bot looks ahead or is a plug-in."""
        return not any(is_plug_in(kind) or looks_ahead(kind) for kind in self.bots)

    @property
    def effort(self) -> int:
        """How much learning its bots need."""
        return max(effort_of(kind) or USUAL_EFFORT * looks_ahead(kind) for kind in self.bots)

    @property
    def usual_bot(self) -> str:
        """Whom odd bots play against."""
        return next(filter(effort_of, self.bots), "learned" if self.effort else "hinted")

    def afresh(self, turn: int, games: int) -> "Series":
        """Other games of the same kind, and others again for each `turn` from 1."""
        return replace(self, seed=self.seed + turn * SEEDS, games=games)

    def game_seeds(self, numbers: Iterable[int]) -> tuple[int, ...]:
        """Each has 48 bits, which a spreadsheet keeps exactly."""
        fresh, digests = blake2b(b"%d " % self.seed, digest_size=6).copy, []
        for number in numbers:
            (hashed := fresh()).update(b"%d" % number)
            digests.append(hashed.digest())
        return tuple(map(int.from_bytes, digests))

    def game_seed(self, number: int) -> int:
        return self.game_seeds([number])[0]

    @property
    def card_ids(self) -> list[str]:
        """Of every lineup, in the order of the rule file."""
        held = {card for number in range(len(self.lineups)) for card in kinds_in(self.program(number))}
        return [card for card in self.rules.theme.faces if card in held]

    @property
    def decks(self) -> list[str]:
        return list(dict.fromkeys(deck for lineup in self.lineups for deck in lineup))

    def lineup(self, number: int) -> Lineup:
        return self.lineups[number % len(self.lineups)]

    def program(self, number: int) -> Program:
        return self.rules.program(self.players, True, self.lineup(number))

    def start(self, number: int, traced: bool = False) -> Game:
        return self.rules.start(self.players, self.game_seed(number), traced=traced, decks=self.lineup(number))

    def seating(self, number: int) -> tuple[str, ...]:
        """The bots move on by one seat each game, so that a good seat cannot pass for a good bot."""
        cut = -(number // len(self.lineups)) % self.players
        return self.bots[cut:] + self.bots[:cut]

    def seated(self, number: int) -> list[Bot]:
        return make_bots(self.seating(number), self.rules, self.players, plug_ins=True, learned=self.learned)
