"""A game in play, and the rules that start one. `Game.play` makes every change of state."""

from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, NamedTuple

from cardrules_dsl.diagnostics import RuleError, usage_error

from ..runtime import flow, races
from ..runtime.faults import STUCK
from ..runtime.flow import make_move
from ..runtime.host import Trap, noise
from ..runtime.state import LOG, OVER, RULES, SET_UP, STOP, State
from ..text.names import DEFAULT_NAMES, seat_names
from .loading import LoadedRules
from .moves import Move
from .position import Position, lay_out, resume_mid_turn
from .program import Program
from .save_writing import SaveWriter
from .standing_game import StandingGame, moves_in
from .stuck import stuck_error

_SEED_BITS = 256
_DECK_LOTS = -2  # shuffles draw on the noise from 0 up, and bots on that of -1


class Rules(LoadedRules):
    """Made by `load`."""

    def new_game(
        self,
        players: int | None = None,
        seed: int | None = None,
        names: Sequence[str] | None = None,
        decks: Sequence[str | None] | None = None,
    ) -> Game:
        """With no seed, the game gets 128 random bits. A seat whose deck is not named takes one by lot."""
        return self.start(players, seed, names, decks=decks)

    def start(
        self,
        players: int | None = None,
        seed: int | None = None,
        names: Sequence[str] | None = None,
        position: Position | None = None,
        traced: bool = False,
        decks: Sequence[str | None] | None = None,
    ) -> Game:
        """`traced` logs each rule that runs, which is slower and changes nothing else."""
        if players is None:
            players = len(names or decks or ()) or self.model.usual_players
        if seed is None:
            seed = secrets.randbits(128)
        elif not hasattr(seed, "__index__") or (seed := int(seed)).bit_length() > _SEED_BITS:
            raise usage_error("bad-seed", f"A seed is a whole number of at most {_SEED_BITS} bits.")
        program = self.program(players, traced, self._taken(decks or (), players, seed))
        return Game(
            Origin(self, program, seed, seat_names(names, players) if names else DEFAULT_NAMES[:players], position)
        )

    def _taken(self, named: Sequence[str | None], players: int, seed: int) -> list[str]:
        if not self.decks:
            return [name for name in named if name]
        self.check_players(players)
        lots = noise(b"%d" % seed, _DECK_LOTS, max(players, len(named)))
        return [
            name or self.decks[lot % len(self.decks)]
            for name, lot in zip(named or [None] * players, lots, strict=False)
        ]


class Origin(NamedTuple):
    """What, together with the moves, decides a game. A made-up game starts from a `state`, and has no past."""

    rules: Rules
    program: Program
    seed: int
    names: Sequence[str]
    position: Position | None = None
    state: State | None = None


class Game(StandingGame):
    """Made by `Rules.new_game`. Seats count from 0, clockwise."""

    __slots__ = ("origin",)

    def __init__(self, origin: Origin) -> None:
        self.origin = origin
        self._seat(origin.program, origin.rules.theme, origin.names)
        self._start()

    def _start(self) -> None:
        (rules, program, seed, names, position, state), self._chronicles = self.origin, None
        s = self.state = flow.copy_state(state or program.first_state)
        flow.reseed(s, b"%d" % seed)
        try:
            if state:
                s[LOG] = 0
            elif position:
                lay_out(s, program, position)
                if position.given:
                    program.quiet_effects(rules.check_effects(position.given, names))(s)
            if not (state or s[STOP]):
                (resume_mid_turn if position and not position.deal else s[RULES][SET_UP])(s)
        except Trap as trap:
            raise self._blame(trap) from None
        self.refresh()

    def refresh(self) -> None:
        """Goes on until somebody has to move. Also for one who has changed `state` between moves."""
        s, self._listed, self._picked = self.state, None, None
        try:
            self.menus, self.must_move, self.to_move = ([0] * self.players, [], []) if s[OVER] else flow.advance(s)
        except Trap as trap:
            raise self._blame(trap) from None
        self.over = bool(s[OVER])

    def play(self, seat: int, move: str) -> None:
        """Makes a move, given as a Move or as text. After IllegalMove or RuleError the game is as it was."""
        try:
            action = self.menus[seat][move] if seat >= 0 else None
        except (LookupError, TypeError):
            action = None
        action = action or self.action(seat, move)
        s, self._listed, self._picked = self.state, None, None
        before = s[LOG]
        try:
            self.menus, self.must_move, self.to_move = make_move(s, seat, action)
        except Trap as trap:
            error = self._blame(trap)
            self._start()  # no snapshot is taken before a move, so the way back is to play the game again
            for made in moves_in(before):
                self.play(*made)
            raise error from None
        if not self.to_move:
            self.over = True

    def play_next(self, bots: Sequence[Any], attempt: int) -> tuple[int, Move] | None:
        """Makes the move of whichever of these bots is first, unless all let their chance go by."""
        try:
            seat, action = races.next_move(self.state, (self.menus, self.must_move, self.to_move), bots, attempt)
        except Trap as trap:
            raise self._blame(trap) from None
        if not action:
            return None
        self._picked = (seat, action := self._with_text(seat, action))
        self.play(seat, action[1])
        return seat, action[1]

    def _blame(self, trap: Trap) -> RuleError:
        return stuck_error(self.board()) if trap.code == STUCK else super()._blame(trap)

    def copy(self) -> Game:
        twin = object.__new__(Game)
        twin.origin, twin.state, twin.over = self.origin, flow.copy_state(self.state), self.over
        twin.menus, twin.must_move, twin.to_move = self.menus, self.must_move.copy(), self.to_move.copy()
        twin._seat(self.program, self._theme, self._names)
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        self._check_is_real()
        history = [(seat, str(move)) for seat, move in self.history]
        return _replayed, (self.rules, self.seed, self.names, self.origin.position, self.decks, history)

    def rewound(self, moves: int) -> Game:
        """A new game that stands where this one stood after its first `moves` moves."""
        game = Game(self.origin)
        for seat, move in self.history[:moves]:
            game.play(seat, move)
        return game

    def save(self, path: str | PathLike[str]) -> None:
        SaveWriter(path).write(self)

    def start_of_save(self) -> Mapping[str, Any]:
        self._check_is_real()
        start: dict[str, Any] = {"seed": str(self.seed), "names": self.names}
        if self.decks:
            start["decks"] = self.decks
        if position := self.origin.position:
            start["position"] = vars(position) | {"given": position.given.text if position.given else None}
        return start | {"rules": self.rules.bundle}

    def _check_is_real(self) -> None:
        if self.origin.state:
            raise usage_error("cannot-save", "A sampled game cannot be saved: no seed and moves lead to it.")

    @property
    def rules(self) -> Rules:
        return self.origin.rules

    @property
    def seed(self) -> int:
        return self.origin.seed


def _replayed(
    rules: Rules, seed: int, names: list[str], position: Position | None, decks: list[str], moves: list[Any]
) -> Game:
    game = rules.start(len(names), seed, names, position, decks=decks)
    for seat, move in moves:
        game.play(seat, move)
    return game
