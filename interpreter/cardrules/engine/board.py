"""A game as it stands, for the parts of the engine that read it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardrules_dsl.model import Question, Rule
from cardrules_dsl.tree import Expr, Local, Text, value_of

from ..runtime import choices, sight, twins
from ..runtime.state import CHOICES, LEADERS, MOVES, PHASE, QUESTION, RULES, SEERS, WAITING, State
from .program import Program
from .wording import Wording


def seat_bit(seat: int | None) -> int:
    """Its place in an audience. None is an onlooker."""
    return sight.ONLOOKER if seat is None else 1 << seat


class Board(NamedTuple):
    program: Program
    s: State
    wording: Wording

    @property
    def question(self) -> Question | None:
        return self.program.folded.questions[self.s[QUESTION] - 1] if self.s[QUESTION] else None

    @property
    def asked_about(self) -> tuple[Any, ...]:
        """The values of the open question's parameters."""
        params = self.question.params if self.question else ()
        return tuple(self.s[self.program.layout.parameters[param]] for param in params)

    @property
    def phase(self) -> str | None:
        name: str | None = self.wording.data(self.s[PHASE], value_of("phase"))
        return name

    @property
    def teams(self) -> list[list[int]]:
        leaders = self.s[LEADERS][:-1] if self.program.model.has_teams else ()
        return [[seat for seat, its in enumerate(leaders) if its == leader] for leader in sorted(set(leaders))]

    def compelled(self, seat: int, move: str) -> tuple[Any, ...] | None:
        """If a rule is making this move for the seat and asks for the rest: the choices that it gave."""
        question = self.question
        is_made = question and self.program.model.compulsions.get((move, len(question.params))) is question
        return self.asked_about if is_made and seat in self.s[WAITING] else None

    def evaluate(self, node: Expr, rule: Rule, given: Mapping[Local, Any] | None = None) -> Any:
        return self.program.evaluate(self.s, node, rule, given)

    def say(self, text: Text, rule: Rule, given: Mapping[Local, Any]) -> str:
        return self.wording.text(text, [self.evaluate(gap, rule, given) for gap in text.gaps])

    def sees(self, seat: int | None, slot: int) -> bool:
        """All that a zone or a variable holds."""
        return bool(self.s[SEERS][slot] & seat_bit(seat))

    def sees_card(self, seat: int | None, zone: int, position: int) -> bool:
        return bool(sight.seers_of_card(self.s, zone, position) & seat_bit(seat))

    def whereabouts(self, card: int) -> tuple[int, int]:
        """Its zone and position, or 0 and 0."""
        s = self.s
        return next(((zone, s[zone].index(card)) for zone in self.program.layout.zones if card in s[zone]), (0, 0))

    def choice(self, move: int, at: int) -> Any:
        """The entry of `runtime/choices.py`."""
        return self.s[RULES][MOVES][move][CHOICES][at]

    def is_asked(self, move: int, seat: int, chosen: Sequence[Any]) -> bool:
        return bool(self.program.call(choices.is_asked, self.s, self.choice(move, len(chosen)), seat, chosen))

    def source(self, move: int, seat: int, chosen: Sequence[Any]) -> Sequence[Any]:
        """What the next choice is from."""
        return [*self.program.call(self.choice(move, len(chosen))[choices.SOURCE], self.s, seat, chosen)]

    def set_options(self, move: int, seat: int, chosen: Sequence[Any]) -> Any:
        return self.program.call(choices.set_options, self.s, self.choice(move, len(chosen)), seat, chosen)

    def likeness(self, move: int, at: int) -> Sequence[int]:
        """By card; twins in this choice have the same."""
        return twins.likenesses(self.s, self.choice(move, at)[choices.MANNER])

    def leads_to_a_move(self, move: int, seat: int, chosen: Sequence[Any]) -> bool:
        return bool(self.program.call(choices.completions, self.s, move, seat, chosen, 1))
