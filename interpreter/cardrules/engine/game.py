"""A game in play. `Game.play` makes every change of state."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import RuleError, usage_error
from cardrules_dsl.model import Question, Rule
from cardrules_dsl.tree import Expr, Local

from ..runtime import bots, entries, flow, luck, races, state
from ..runtime.faults import STUCK
from ..runtime.flow import make_move
from ..runtime.host import Trap
from ..runtime.state import LOG, OVER, RULES, SET_UP, STOP, Action, State
from .board import Board
from .events import Chronicle, Event
from .log import Entry, log_since, typed
from .moves import Move
from .naming import all_moves, named
from .position import Position, lay_out, resume_mid_turn, zone_slot
from .program import Program
from .save_writing import SaveWriter
from .stuck import stuck_error
from .typed_moves import read_move
from .view import table_view
from .wording import Wording

if TYPE_CHECKING:
    from .rules import Rules


def moves_in(log: Any) -> list[tuple[int, Move]]:
    return [(entry[3], entry[4][1]) for entry in log_since(log) if entry[1] == entries.MOVE]


class Origin(NamedTuple):
    """What, together with the moves, decides a game. A made-up game starts from a `state`, and has no past."""

    rules: Rules
    program: Program
    seed: int
    names: Sequence[str]
    position: Position | None = None
    state: State | None = None


class Game:
    """Made by `Rules.new_game`. Seats count from 0, clockwise. `state`, `menus` and `program` are the engine's."""

    __slots__ = (
        "_chronicles",
        "_listed",
        "_picked",
        "menus",
        "must_move",
        "origin",
        "over",
        "program",
        "searches_for_moves",
        "state",
        "to_move",
    )

    over: bool
    to_move: list[int]
    must_move: list[int]
    menus: list[Any]
    searches_for_moves: bool  # some have too many or too intricate choices to be listed at each step
    state: State

    def __init__(self, origin: Origin) -> None:
        self._seat(origin)
        self._start()

    def _seat(self, origin: Origin) -> None:
        self.origin, self.program = origin, origin.program
        self.searches_for_moves = bool(self.program.rules[state.HAS_STUBS])
        self._chronicles: dict[tuple[int | None, str | None], Chronicle] | None = None
        self._listed: dict[int, dict[Move, Action]] | None = None
        self._picked: tuple[int, Action] | None = None  # a bot's choice here, whose text need not be read back

    def _start(self) -> None:
        (rules, program, seed, names, position, given), self._chronicles = self.origin, None
        s = self.state = flow.copy_state(given or program.first_state)
        flow.reseed(s, b"%d" % seed)
        try:
            if given:
                s[LOG] = 0
            elif position:
                lay_out(s, program, position)
                if position.given:
                    program.quiet_effects(rules.check_effects(position.given, names))(s)
            if not (given or s[STOP]):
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
        self.state[state.DOUBT] = 0
        return stuck_error(self.board()) if trap.code == STUCK else self.program.error(trap)

    def copy(self) -> Game:
        twin = object.__new__(Game)
        twin.state, twin.over = flow.copy_state(self.state), self.over
        twin.menus, twin.must_move, twin.to_move = self.menus, self.must_move.copy(), self.to_move.copy()
        twin._seat(self.origin)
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

    def board(self, language: str | None = None) -> Board:
        return Board(self.program, self.state, self.wording_in(language))

    def check_seat(self, seat: object) -> None:
        if seat not in range(self.players):
            raise usage_error("no-such-seat", f"The seats are 0 to {self.players - 1}, not {seat!r}.")

    def _menu(self, seat: int) -> dict[Any, Action]:
        if seat not in self.to_move:
            self.check_seat(seat)
            return {}
        menu: dict[Any, Action] = self.menus[int(seat)]
        return menu

    def moves(self, seat: int) -> list[Move]:
        """The seat's legal moves; none if it may not move now. With sets of cards there can be very many."""
        if not self.searches_for_moves:
            return [*(self.menus[seat] if seat in self.to_move else self._menu(seat))]
        self._listed = self._listed or {}
        if seat not in self._listed:
            self._listed[seat] = all_moves(self.board(), seat, self._menu(seat))
        return [*self._listed[seat]]

    def open_moves(self, seat: int) -> list[str]:
        """The names of the rules under which the seat has a legal move."""
        return [*dict.fromkeys(self.program.folded.moves[action[0]].name for action in self._menu(seat).values())]

    def chances(self, seat: int) -> list[Any]:
        """Something cheap that is equal in two positions if the seat has the same kinds of move and listed choices."""
        return [*self._menu(seat)]

    def action(self, seat: int, text: str, language: str | None = None) -> Action:
        for listed in (self._menu(seat), (self._listed or {}).get(seat, {})):
            if isinstance(text, str) and text in listed:
                return listed[text]  # type: ignore[index]
        if self._picked and (seat, text) == (self._picked[0], self._picked[1][1]):
            return self._picked[1]
        return self._with_choices(seat, *read_move(self.board(language), seat, text))

    def _with_choices(self, seat: int, number: int, chosen: Sequence[Any]) -> Action:
        action = named(self.board(), seat, number, chosen)
        return self._menu(seat).get(action[1], action)

    def _with_text(self, seat: int, action: Action) -> Action:
        return action if isinstance(action[1], Move) else named(self.board(), seat, action[0], action[2:])

    def legal(self, seat: int, text: str, language: str | None = None) -> Move:
        """The legal move that the text spells. Raises IllegalMove."""
        move: Move = self.action(seat, text, language)[1]
        return move

    def move_from(self, seat: int, number: int, chosen: Sequence[Any]) -> Move:
        move: Move = self._with_choices(seat, number, chosen)[1]
        return move

    def label(self, move: Move, language: str | None = None, seat: int | None = None) -> str:
        """In words, a move that is legal now."""
        if seat is None:
            holders = [each for each in self.to_move if move in self.menus[each]]
            seat = (holders or [each for each in self.to_move if move.rule in self.open_moves(each)] or [0])[0]
        return self.wording_in(language).move(self.action(seat, move))

    def advice(self, seat: int, move: Move) -> tuple[int, int | None]:
        """A legal move's worth by the rule file's hints, and its chance in 100 if they give one."""
        action = self.action(seat, move)
        entry, call = self.state[state.RULES][state.MOVES][action[0]], self.program.call
        worth = call(entry[state.WORTH], self.state, seat, action) if entry[state.WORTH] else 0
        chance = call(entry[state.CHANCE], self.state, seat, action) if entry[state.CHANCE] else bots.NO_CHANCE
        return worth, None if chance == bots.NO_CHANCE else chance

    def bot_move(self, seat: int, bot: Sequence[Any], must: bool, attempt: int) -> Move | None:
        """For a bot of `runtime/bots.py`."""
        action = self.program.call(bots.choose, self.state, self._menu(seat), seat, must, bot, attempt)
        self._picked = (seat, self._with_text(seat, action)) if action else None
        return self._picked[1][1] if self._picked else None

    def luck(self, seat: int, attempt: int) -> int:
        return luck.luck_of(self.state, seat, attempt)

    def reaction(self, seat: int, usual: float, attempt: int) -> float:
        """The seat's time in a race that opens now, in seconds."""
        return races.reaction(self.state, seat, round(1000 * usual), attempt) / (1000 * races.FINE)

    def holds(self) -> list[tuple[str, int]]:
        """Each move, with a seat that can make it, for which other moves wait."""
        held = self.program.call(races.holds, self.state, (self.menus, self.must_move, self.to_move))
        return [(self.program.folded.moves[number].name, seat) for number, seat in held]

    def view(self, seat: int | None) -> dict[str, Any]:
        """What the seat sees now. None is an onlooker."""
        return self.table_view(seat) | {"moves": [] if seat is None else [str(move) for move in self.moves(seat)]}

    def table_view(self, seat: int | None, language: str | None = None, sees_all: bool = False) -> dict[str, Any]:
        """Without the list of moves. `sees_all` is for a referee."""
        if seat is not None:
            self.check_seat(seat)
        return table_view(self.board(language), seat, self.must_move, sees_all)

    def events(self, seat: int | None, start: int = 0) -> list[Event]:
        """What the seat has seen happen, from its event number `start` on."""
        return self._chronicle(seat, None).events(self.state[LOG], start)

    def story(self, seat: int | None, start: int = 0, language: str | None = None) -> list[Event]:
        """The events, each with the `rule` behind it and where that stands (`at`). A score also has `why`."""
        return self._chronicle(seat, language).events(self.state[LOG], start, with_rules=True)

    def _chronicle(self, seat: int | None, language: str | None) -> Chronicle:
        if seat is not None:
            self.check_seat(seat)
        self._chronicles = self._chronicles or {}
        if (seat, language) not in self._chronicles:
            self._chronicles[seat, language] = Chronicle(self.wording_in(language), seat)
        return self._chronicles[seat, language]

    @property
    def log_mark(self) -> Any:
        """Where the log stands, for `log(since=...)`."""
        return self.state[LOG]

    def log(self, start: int = 0, since: Any = 0) -> list[Entry]:
        """The referee's entries, from number `start` on. With `since`, it takes no longer than they are many."""
        return [typed(self.program, entry) for entry in log_since(self.state[LOG], since)[start:]]

    def cards(self, zone: str, seat: int | None = None) -> list[str]:
        """The referee's look at a zone, top card last. A member of a family is `column/3`."""
        return [self.program.deck.ids[card] for card in self.state[zone_slot(self.program, self.state, zone, seat)]]

    def standing(self, seat: int) -> int:
        """How well the seat is doing: by the rules' `standing`, or else its score."""
        return int(self.program.call(flow.standing, self.state, seat))

    def evaluate(self, node: Expr, rule: Rule, given: Mapping[Local, Any] | None = None) -> Any:
        return self.program.evaluate(self.state, node, rule, given)

    def prompt(self, seat: int, language: str | None = None) -> str:
        """What the open question tells those who are asked."""
        board = self.board(language)
        return board.wording.prompt(board.question, board.asked_about) if board.question else ""

    def wording_in(self, language: str | None) -> Wording:
        return Wording(self.rules.theme.translated(language), self.program, self.origin.names)

    @property
    def wording(self) -> Wording:
        return self.wording_in(None)

    @property
    def scores(self) -> list[int]:
        first = self.program.layout.first["score"]
        return self.state[first : first + self.players]

    @property
    def winners(self) -> list[int]:
        return list(self.state[state.WINNERS]) if self.over else []

    @property
    def teams(self) -> list[list[int]]:
        return self.board().teams

    @property
    def history(self) -> list[tuple[int, Move]]:
        """Every move so far, with its seat."""
        return moves_in(self.state[LOG])

    @property
    def moves_made(self) -> int:
        return sum(self.state[state.MOVES_MADE : state.MOVES_MADE + self.players])

    @property
    def work(self) -> int:
        """The steps charged for the latest move, hint or value."""
        return int(limits.WORK_PER_MOVE - self.state[state.FUEL])

    @property
    def weighed(self) -> int:
        """How many moves the latest simple bot chose among."""
        return int(self.state[state.WEIGHED] or self.state[state.BREADTH])

    @property
    def players(self) -> int:
        return self.program.players

    @property
    def names(self) -> list[str]:
        return list(self.origin.names)

    @property
    def decks(self) -> list[str]:
        """The one that each seat took, in a game that has decks to choose from."""
        return list(self.program.deck.taken)

    @property
    def round(self) -> int:
        return int(self.state[state.ROUND])

    @property
    def turn(self) -> int | None:
        return self.state[state.TURN] if self.state[state.TURN] >= 0 else None

    @property
    def phase(self) -> str | None:
        return self.board().phase

    @property
    def opening(self) -> int:
        """Grows with each new turn or question, so that a table can tell which one a key press answers."""
        return int(self.state[state.OPENING])

    @property
    def question(self) -> Question | None:
        number = self.state[state.QUESTION]
        return self.program.folded.questions[number - 1] if number else None


def _replayed(
    rules: Rules, seed: int, names: list[str], position: Position | None, decks: list[str], moves: list[Any]
) -> Game:
    game = rules.start(len(names), seed, names, position, decks=decks)
    for seat, move in moves:
        game.play(seat, move)
    return game
