"""A numbered series of games. A game depends only on its series and its number, never on where it is played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import NamedTuple

from ..bots.kinds import is_plug_in, looks_ahead
from ..engine.machines import Engine, has_native
from ..engine.rules import Rules

SEEDS = 1_000_000  # those that we pick are short enough to type again


def why_not_native(bots: Sequence[str]) -> str:
    if any(map(is_plug_in, bots)):
        return "a plug-in bot is written in Python"
    return "" if has_native() else "wasmtime is not installed"


def quickest_engine(bots: Sequence[str]) -> Engine:
    return "python" if why_not_native(bots) else "native"


class Plan(NamedTuple):
    """What the series of one command share. The last bot fills the remaining seats."""

    bots: tuple[str, ...]
    seed: int
    games: int
    max_moves: int
    engine: Engine | None = None  # the quickest that can play them


@dataclass(frozen=True)
class Series:
    rules: Rules
    bots: tuple[str, ...]  # by seat, in game 0
    seed: int
    games: int
    max_moves: int
    engine: Engine = "python"
    random_picks: tuple[str, ...] = ()  # moves in which bots are sometimes made to take a card at random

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

    def afresh(self, turn: int, games: int) -> "Series":
        """Other games of the same kind, and others again for each `turn` from 1."""
        return replace(self, seed=self.seed + turn * SEEDS, games=games)

    def game_seed(self, number: int) -> int:
        """48 bits, which a spreadsheet keeps exactly."""
        return int.from_bytes(blake2b(b"%d %d" % (self.seed, number), digest_size=6).digest())

    def seating(self, number: int) -> tuple[str, ...]:
        """The bots move on by one seat each game, so that a good seat cannot pass for a good bot."""
        cut = -number % self.players
        return self.bots[cut:] + self.bots[:cut]
