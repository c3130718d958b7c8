"""What a bot is given: one seat's share of a game."""

from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from ..engine.game import Game
from ..engine.moves import Move
from ..engine.program import Program
from ..engine.refusals import IllegalMove
from ..runtime.memory import memories_at

if TYPE_CHECKING:
    from .sampling import Sampler


class Hint(NamedTuple):
    """What the rule file advises about a move. `chance` runs from 0 to 1, and is None if no hint gives one."""

    worth: int
    chance: float | None


class Seat:
    """`random` is seeded from the game and the position, so a bot that uses only it plays the same way every time.

    `attempt` counts the times that everyone has let this position go by.
    """

    __slots__ = ("_attempt", "_game", "_moves", "_random", "_sampler", "must_move", "number")

    def __init__(self, game: Game, number: int, random: Random | None = None, attempt: int = 0) -> None:
        self._game, self._random, self._attempt = game, random, attempt
        self._sampler: Sampler | None = None
        self._moves: list[Move] | None = None
        self.number = number
        self.must_move = number in game.must_move

    @property
    def moves(self) -> list[Move]:
        if self._moves is None:
            self._moves = self._game.moves(self.number)
        return self._moves

    @moves.setter
    def moves(self, moves: list[Move]) -> None:
        self._moves = moves

    @property
    def program(self) -> Program:
        return self._game.program

    @property
    def is_forced(self) -> bool:
        """Whether it is plain, without listing them, that the seat has just one move and must make it."""
        chances = self._game.chances(self.number)
        return self.must_move and len(chances) == 1 and isinstance(chances[0], Move)

    def may(self, move: str) -> bool:
        try:
            return bool(self._game.legal(self.number, move))
        except IllegalMove:
            return False

    @property
    def random(self) -> Random:
        if self._random is None:
            self._random = Random(self._game.luck(self.number, self._attempt))
        return self._random

    def as_simple_bot(self, bot: tuple[Any, ...]) -> Move | None:
        """With a `random` that was given or has been used, each call draws afresh."""
        attempt = self._random.getrandbits(30) if self._random else self._attempt
        return self._game.bot_move(self.number, bot, self.must_move, attempt)

    def memories(self) -> list[Any]:
        return memories_at(self._game.state, self.number)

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
            from .sampling import sampler_for  # not before it is wanted, to start quickly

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
