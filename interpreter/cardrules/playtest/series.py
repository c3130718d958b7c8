"""A numbered series of games. A game depends only on its series and its number, never on where it is played."""

from dataclasses import dataclass
from hashlib import blake2b

from ..engine.rules import Rules


@dataclass(frozen=True)
class Series:
    rules: Rules
    bots: tuple[str, ...]  # by seat, in game 0
    seed: int
    games: int
    max_moves: int

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def rotates(self) -> bool:
        return len(set(self.bots)) > 1

    def game_seed(self, number: int) -> int:
        """48 bits, which a spreadsheet keeps exactly."""
        return int.from_bytes(blake2b(b"%d %d" % (self.seed, number), digest_size=6).digest())

    def seating(self, number: int) -> tuple[str, ...]:
        """The bots move on by one seat each game, so that a good seat cannot pass for a good bot."""
        cut = -number % self.players
        return self.bots[cut:] + self.bots[:cut]
