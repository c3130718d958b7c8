"""The bots that do not look ahead. How they play is in `runtime/bots.py`, which every engine runs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..engine.machines import usable_cores
from ..engine.moves import Move
from ..engine.program import Program
from ..engine.rules import Rules
from ..runtime import bots
from ..runtime.policy import SHARP
from .seat import Seat

if TYPE_CHECKING:
    from .learning import Learned

USUAL_REACTION = 0.8
_SLIPS_IN_100 = 40


class SimpleBot:
    """With a `teacher` that knows the game, it goes by what was learnt wherever it would go by the hints."""

    reaction = USUAL_REACTION
    teacher: "Teacher | None" = None

    def __init__(self, kind: int, moves: Sequence[int] = ()) -> None:
        self._kind, self._moves = kind, tuple(moves)

    def lowered_for(self, program: Program) -> tuple[Any, ...]:
        brain = self.teacher and self.teacher.brain(program)
        return self._kind, round(1000 * self.reaction), self._moves, *((brain, SHARP, 0) if brain else ())

    def choose(self, seat: Seat) -> Move | None:
        return seat.as_simple_bot(self.lowered_for(seat.program))


class Teacher:
    """Finds what was learnt. Given the `players`, it learns with that `effort` if need be.

    Without them it is at a table, where nobody waits: another process learns, and meanwhile it takes what is at hand.
    """

    def __init__(self, rules: Rules, players: int | None, learned: "Learned | None", effort: int = 0) -> None:
        self._rules, self._players, self._learned, self._effort = rules, players, learned, effort

    def brain(self, program: Program) -> Any:
        from .learning import is_preparing, known, learn, prepare  # not before it is wanted, to start quickly

        rules, learned = self._rules, self._learned
        if not learned and self._players and self._effort:
            learned = self._learned = learn(rules, program.players, self._effort, usable_cores())
        elif not learned:
            if not self._players:
                prepare(rules, program.players, ["learned"])
            is_final, learned = not is_preparing(), known(rules, program.players)
            self._learned = learned if is_final else None
        return learned and learned.brain(program)


class RandomBot(SimpleBot):
    def __init__(self) -> None:
        super().__init__(bots.RANDOM)


class HintedBot(SimpleBot):
    def __init__(self) -> None:
        super().__init__(bots.HINTED)


class EasyBot(SimpleBot):
    """Slow in a race. It makes the kind of move that the hints advise, but often with any card."""

    reaction = 1.3

    def __init__(self) -> None:
        super().__init__(bots.CARELESS, [_SLIPS_IN_100])


class StubbornBot(SimpleBot):
    """Makes some moves whenever it can, or only when nothing else is legal. Otherwise it follows the hints."""

    def __init__(self, moves: Sequence[int], always: bool) -> None:
        super().__init__(bots.ALWAYS if always else bots.NEVER, moves)
