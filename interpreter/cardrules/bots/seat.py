"""What a bot is given: one seat's share of a game."""

from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from ..compile.actions import Move
from ..engine.game import Game

if TYPE_CHECKING:
    from ..engine.sampling import Sampler


class Hint(NamedTuple):
    """What the rule file advises about a move. `chance` runs from 0 to 1, and is None if no hint gives one."""

    worth: int
    chance: float | None


class Seat:
    """`random` is seeded from the game, so a bot that uses only it plays the same way every time."""

    __slots__ = ("_game", "_sampler", "moves", "must_move", "number", "random")

    def __init__(self, game: Game, number: int, random: Random) -> None:
        self._game = game
        self._sampler: Sampler | None = None
        self.number = number
        self.random = random
        self.moves = game.moves(number)
        self.must_move = number in game.must_move

    def view(self) -> dict[str, Any]:
        return self._game.view(self.number)

    def events(self, start: int = 0) -> list[dict[str, Any]]:
        return self._game.events(self.number, start)

    def sample(self) -> Game:
        """A new game that fits all that this seat has seen. What it has not seen is drawn with `random`."""
        return self.sampler.sample(self.random.random)

    @property
    def sampler(self) -> "Sampler":
        if self._sampler is None:
            from ..engine.sampling import sampler_for  # not before it is wanted, to start quickly

            self._sampler = sampler_for(self._game, self.number)
        return self._sampler

    def hint(self, move: Move) -> Hint:
        """The checker sees to it that a hint reads only what its seat may see."""
        worth, chance = self._game.advice(self.number, move)
        return Hint(worth, None if chance is None else min(1.0, max(0.0, chance / 100)))


class Bot(Protocol):
    """A bot may also have `reaction`: its usual time in a race, in seconds."""

    def choose(self, seat: Seat, /) -> str | None:
        """One of `seat.moves`. Unless `seat.must_move`, None lets the chance go by."""
