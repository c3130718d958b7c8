"""One game in play. `play` makes every change of state."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, Any

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import RuleError, usage_error
from cardrules_dsl.model import Question, Rule
from cardrules_dsl.tree import Local, Node

from ..compile.actions import Action, Move
from ..compile.program import Program
from ..compile.runtime import Fault, GameOver, RoundOver, Stuck
from ..compile.state import (
    ANSWER,
    FUEL,
    LOG,
    MOVE,
    OPENING,
    OVER,
    QUESTION,
    ROUND,
    WINNERS,
    State,
    log_since,
)
from .events import Chronicle
from .flow import after_ending
from .position import Position, lay_out, resume_mid_turn, zone_slot
from .refusals import find_move
from .stuck import stuck_error
from .view import view
from .wording import Wording

if TYPE_CHECKING:
    from .rules import Rules

_WORK = limits.WORK_PER_MOVE


class Game:
    """Made by `Rules.new_game`. Seats count from 0, clockwise."""

    __slots__ = ("_chronicles", "_origin", "_program", "must_move", "offers", "over", "state", "to_move")

    over: bool
    to_move: list[int]
    must_move: list[int]
    offers: Mapping[int, Mapping[Move, Action]]
    state: State

    def __init__(self, origin: Origin) -> None:
        self._origin = origin
        self._program = origin.program
        self._start()

    def _start(self) -> None:
        origin, program = self._origin, self._program
        position = origin.position
        self._chronicles: dict[int | None, Chronicle] | None = None
        s = self.state = program.new_state(origin.seed)
        self.over = False
        program.clear_table(s)
        try:
            try:
                if position:
                    lay_out(s, program, position)
                if position and position.given:
                    program.quiet_effects(origin.rules.check_effects(position.given, origin.names))(s)
                if position and not position.deal:
                    resume_mid_turn(s)
                else:
                    program.set_up(s)
                self.offers, self.must_move, self.to_move = program.advance(s)
            except (RoundOver, GameOver) as ending:
                self._end(ending)
        except (Fault, Stuck, RecursionError) as fault:
            raise self._blame(fault) from None

    def _end(self, ending: RoundOver | GameOver) -> None:
        self.offers, self.must_move, self.to_move = after_ending(self.state, self._program, ending)
        self.over = self.state[OVER]

    def refresh(self) -> None:
        """Works out the legal moves again, for one who has changed `state` between moves."""
        self.over = self.state[OVER]
        self.state[FUEL] = _WORK
        try:
            self.offers, self.must_move, self.to_move = ({}, [], []) if self.over else self._program.advance(self.state)
        except (Fault, Stuck) as fault:
            raise self._blame(fault) from None

    def moves(self, seat: int) -> list[Move]:
        """The seat's legal moves; none if it may not move now."""
        try:
            return [*self.offers[seat]]
        except KeyError:
            self.check_seat(seat)
            return []

    def play(self, seat: int, move: str) -> None:
        """Makes a move, given as a Move or as text. After IllegalMove or RuleError the game is as it was."""
        try:
            action = self.offers[seat][move]  # type: ignore[index]
        except (KeyError, TypeError):
            action = self._action(seat, move)
        s = self.state
        before = s[LOG]
        s[LOG] = (before, MOVE, seat, action)
        s[FUEL] = _WORK
        try:
            try:
                action[0](s, seat, action)
                self.offers, self.must_move, self.to_move = self._program.advance(s)
            except (RoundOver, GameOver) as ending:
                self._end(ending)
        except (Fault, Stuck, RecursionError) as fault:
            error = self._blame(fault)
            self._replay(before)
            raise error from None

    def _action(self, seat: int, text: str) -> Action:
        self.check_seat(seat)
        move = find_move(self, seat, text)
        return self.offers[seat][move]

    def _replay(self, log: Any) -> None:
        """No snapshot is taken before a move, so the way back from a fault is to play the game again."""
        self._start()
        for seat, move in _moves_in(log):
            self.play(seat, move)

    def _blame(self, fault: Fault | Stuck | RecursionError) -> RuleError:
        return stuck_error(self) if isinstance(fault, Stuck) else self._program.blame(fault)

    def copy(self) -> Game:
        twin = _blank(Game)
        twin._origin = self._origin
        twin._program = self._program
        twin._chronicles = None
        twin.state = self._program.copy_state(self.state)
        twin.offers = self.offers
        twin.over = self.over
        twin.to_move = self.to_move.copy()
        twin.must_move = self.must_move.copy()
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        from .saves import game_from_text, game_to_text

        return game_from_text, (game_to_text(self),)

    def rewound(self, moves: int) -> Game:
        """A new game that stands where this one stood after its first `moves` moves."""
        game = Game(self._origin)
        for seat, move in self.history[:moves]:
            game.play(seat, move)
        return game

    def save(self, path: str | PathLike[str]) -> None:
        from .saves import SaveFile

        SaveFile(path).write(self)

    def check_seat(self, seat: object) -> None:
        if seat not in range(self.players):
            raise usage_error("no-such-seat", f"The seats are 0 to {self.players - 1}, not {seat!r}.")

    def view(self, seat: int | None) -> dict[str, Any]:
        """What the seat sees now. None is an onlooker."""
        if seat is not None:
            self.check_seat(seat)
        return view(self, seat)

    def events(self, seat: int | None, start: int = 0) -> list[dict[str, Any]]:
        """What the seat has seen happen, from its event number `start` on."""
        if seat is not None:
            self.check_seat(seat)
        self._chronicles = self._chronicles or {}
        if seat not in self._chronicles:
            self._chronicles[seat] = Chronicle(self._program, self.wording, seat)
        return self._chronicles[seat].events(self.state[LOG], start)

    def cards(self, zone: str, seat: int | None = None) -> list[str]:
        """The referee's look at a zone, top card last."""
        return [self._program.deck.ids[card] for card in self.state[zone_slot(self._program, zone, seat)]]

    def advice(self, seat: int, move: Move) -> tuple[int, int | None]:
        """A legal move's worth by the rule file's hints, and its chance in 100 if they give one."""
        self.state[FUEL] = _WORK
        action = self.offers[seat][move]
        try:
            return self._program.advisers[action[1].rule](self.state, seat, action)
        except Fault as fault:
            raise self._blame(fault) from None

    def standing(self, seat: int) -> int:
        """How well the seat is doing: by the rules' `standing`, or else its score."""
        model = self._program.model
        if model.standing is None:
            return self.scores[seat]
        standing: int = self.evaluate(model.standing, self._program.standing_rule, {model.player: seat})
        return standing

    def evaluate(self, node: Node, rule: Rule, given: Mapping[Local, Any] = {}) -> Any:
        self.state[FUEL] = _WORK
        return self._program.evaluate(self.state, node, rule, given)

    @property
    def scores(self) -> list[int]:
        first = self._program.layout.slots["score"]
        return self.state[first : first + self.players]

    @property
    def winners(self) -> list[int]:
        return list(self.state[WINNERS]) if self.over else []

    @property
    def history(self) -> list[tuple[int, Move]]:
        """Every move so far, with its seat."""
        return _moves_in(self.state[LOG])

    @property
    def origin(self) -> Origin:
        return self._origin

    @property
    def program(self) -> Program:
        return self._program

    @property
    def rules(self) -> Rules:
        return self._origin.rules

    @property
    def players(self) -> int:
        return self._program.players

    @property
    def names(self) -> list[str]:
        return list(self._origin.names)

    @property
    def seed(self) -> int:
        return self._origin.seed

    @property
    def wording(self) -> Wording:
        return Wording(self.rules.theme, self._program.deck, self._origin.names)

    @property
    def round(self) -> int:
        number: int = self.state[ROUND]
        return number

    @property
    def opening(self) -> int:
        """Grows with each new turn or question, so that a table can tell which one a key press answers."""
        number: int = self.state[OPENING]
        return number

    @property
    def question(self) -> Question | None:
        number = self.state[QUESTION]
        return list(self._program.model.questions.values())[number - 1] if number else None


_blank = object.__new__


@dataclass(eq=False, slots=True)
class Origin:
    """What, together with the moves, decides a game."""

    rules: Rules
    program: Program
    seed: int
    names: Sequence[str]
    position: Position | None


def _moves_in(log: Any) -> list[tuple[int, Move]]:
    return [(entry[2], entry[3][1]) for entry in log_since(log) if entry[1] in (MOVE, ANSWER)]
