"""The game that runs beside the rules. It can stand still, step back, and go on under changed rules."""

import secrets
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from cardrules_dsl.diagnostics import RuleError, UsageError, usage_error

from ..bots.kinds import DEFAULT_KIND
from ..engine.game import Game
from ..engine.refusals import IllegalMove
from ..engine.rules import Rules
from ..table.host import House
from ..table.room import Room
from ..table.seating import Seating
from .editor import Editor
from .events import Events
from .one_screen import PERSON, OneScreen, page_kit
from .places import fault
from .referees_look import laid_out
from .session import Push
from .show_me import MOST_DEALS, Example, Search

_SEEDS = 1_000_000  # short enough to type again
_SEARCH_SECONDS = 0.3  # at one go, so that typing is saved meanwhile


class Preview(OneScreen):
    """`seats` are those that the author plays. `ahead` are moves that were taken back."""

    def __init__(self, push: Push, editor: Editor) -> None:
        super().__init__(push)
        self.editor = editor
        self.seed = secrets.randbelow(_SEEDS)
        self.players: int | None = None
        self.decks: list[str | None] = []  # by seat; None is by lot
        self.seats = [0]
        self.ahead: list[tuple[int, str]] = []
        self.is_open = False
        self._before_change: list[tuple[int, str]] = []  # moves that no longer fit, and return if they do again
        self._search: Search | None = None
        self._paused_at: float | None = None
        self._lost = 0.0  # the time that has gone by in pauses
        self._told: object = None
        self._made = 0
        self._is_example = False  # the note is about this very position
        self._kit_of = lru_cache(1)(page_kit)
        self._drawn: object = None
        self._edition = 0  # of the kit
        self._events: Events | None = None

    @property
    def game(self) -> Game:
        if not self.room:
            raise usage_error("no-game", "No game is running.")
        return self.room.referee.game

    def kit(self, code: str) -> dict[str, Any]:
        return super().kit(code) if code else self._kit_of(self.game.rules) | {"edition": self._edition}

    def join(self, number: int, code: str, edition: int | None = None) -> None:
        """A page that was still loading when the rules changed has an older kit, and is about to be replaced."""
        if edition in (None, self._edition):
            super().join(number, code)

    def deal(self, players: int | None = None, seed: int | None = None, decks: list[str | None] | None = None) -> None:
        rules, self.decks = self.editor.rules, self.decks if decks is None else decks
        self.players, self.seed = players or self.players, secrets.randbelow(_SEEDS) if seed is None else seed
        self._before_change = []
        self._replay(rules, [])
        self.pause(False)

    def follow(self, afresh: bool = False) -> None:
        """The same deal and moves under the rules as they are now, as far as they are legal."""
        if afresh or not self.room:
            self.players, self.seats, self.decks = None, [0], []
            return self.deal(seed=self.seed)
        rules, ahead = self.editor.rules, self.ahead
        moves: list[tuple[int, str]] = [*self.game.history]
        if self._before_change and not self._played(rules, self._before_change)[1]:
            moves, ahead, self._before_change = self._before_change, [], []
        if self._replay(rules, moves):
            self.ahead = ahead
        else:
            self._before_change = self._before_change or moves
        self.settle()

    def show_me(self, rule: str, is_new: bool = True) -> dict[str, Any]:
        """Deals for a moment. Unless the rule was `found` or all the deals are tried, call it again to go on."""
        rules, until = self.editor.rules, time.monotonic() + _SEARCH_SECONDS
        if is_new or not self._search or (self._search.rules, self._search.rule) != (rules, rule):
            self._search = Search(rules, rule, self._players_for(rules))
        search = self._search
        while not (example := search.try_deal((self.seed + search.deals + 1) % _SEEDS)):
            if search.deals >= MOST_DEALS or time.monotonic() > until:
                break
        if example:
            self._show(example, rule)
        return {"found": bool(example), "deals": search.deals, "most": MOST_DEALS}

    def sit(self, seats: list[int]) -> None:
        self.seats = seats
        self._take_up(self.game)

    def show_hands(self, is_open: bool) -> None:
        self.is_open = is_open
        self.settle()

    def pause(self, is_paused: bool) -> None:
        now = self.now()
        self._lost, self._paused_at = time.monotonic() - now, now if is_paused else None
        self.settle()

    def go_to(self, moves: int) -> None:
        """To where the game stood, or will stand, after so many moves."""
        all_moves = [*self.game.history, *self.ahead]
        self._before_change = []
        if self._replay(self.game.rules, all_moves[: max(0, moves)]):
            self.ahead = all_moves[max(0, moves) :]
        self.pause(True)

    def step(self) -> None:
        """The next move that was taken back, or else a bot's."""
        if self.ahead:
            return self.go_to(self.game.moves_made + 1)
        made = self.game.moves_made
        assert self.room
        if self.page:
            self.room.hear(self.page, {"type": "ready"}, self.now())
        for _ in range(10 * self.game.players):  # a bot may let its chance go by
            if self.game.moves_made == made and (due := self.room.due()) is not None:
                self._paused_at = max(due, self.now())
                self.room.tick(self._paused_at)
        self.pause(True)

    def try_move(self, text: str) -> None:
        """Says why the move is refused, or that it is not, and does not make it."""
        game = self.game
        seat = self.page.seat if self.page and self.page.seat is not None else next(iter(game.to_move), 0)
        try:
            self._note(f"{game.names[seat]} may: {game.label(game.legal(seat, text))}.", "fine")
        except IllegalMove as refusal:
            self.refused(refusal)

    def send(self, message: Any) -> None:
        kind = message.get("type") if isinstance(message, dict) else None
        if kind == "again":
            return self.deal()
        if kind in ("move", "choose"):
            self._before_change = []
            self._note("")
            if self._paused_at is not None:
                self.pause(False)
        super().send(message)

    def now(self) -> float:
        return time.monotonic() - self._lost if self._paused_at is None else self._paused_at

    def due(self) -> float | None:
        due = super().due() if self._paused_at is None else None
        return None if due is None else due + self._lost

    def refused(self, reason: Exception) -> None:
        if isinstance(reason, IllegalMove):
            self._note(str(reason), "refused", reason.path)

    def settle(self) -> None:
        if self.room and self.page and self.page.pass_to is not None:  # an author has no secrets from themselves
            self.room.hear(self.page, {"type": "show", "seat": self.page.pass_to}, self.now())
        super().settle()
        if self.room:
            self._tell(self.room)

    def _players_for(self, rules: Rules) -> int:
        fits = self.players and rules.min_players <= self.players <= rules.max_players
        return self.players if self.players and fits else rules.model.usual_players

    def _played(self, rules: Rules, moves: Sequence[tuple[int, str]]) -> tuple[Game, IllegalMove | RuleError | None]:
        """As far as the moves go, with what stopped them."""
        players = self._players_for(rules)
        decks = [deck if deck in rules.decks else None for deck in [*self.decks, *[None] * players][:players]]
        game = rules.start(players, self.seed, traced=True, decks=decks if any(decks) else None)
        try:
            for seat, move in moves:
                if seat >= game.players:
                    return game, usage_error("no-such-seat", "There are fewer players now.")
                game.play(seat, str(move))
        except (IllegalMove, RuleError) as reason:
            return game, reason
        return game, None

    def _replay(self, rules: Rules, moves: Sequence[tuple[int, str]]) -> bool:
        """Says whether all the moves fit."""
        game, reason = self._played(rules, moves)
        self.ahead = []
        self._take_up(game)
        if isinstance(reason, RuleError) and not isinstance(reason, UsageError):
            self._note_fault(reason)
            self.pause(True)
        elif reason and game.moves_made:
            text = f"Under your new rules the game goes on from move {game.moves_made}, the last that still fits."
            self._note(text, "fine", reason.path if isinstance(reason, IllegalMove) else "")
        else:
            self._note("The cards are dealt again, for your new rules." if reason else "", "fine")
        return reason is None

    def _show(self, example: Example, rule: str) -> None:
        game, seat, refused = example
        self.seed, self.decks, self.ahead, self._before_change = game.seed, [], [], []
        self._paused_at = self.now()
        if seat is not None and len(self.seats) == 1:
            self.seats = [seat]
        self._take_up(game)
        if seat is not None and refused:
            self._note(f"Here the rule holds {game.names[seat]} back from '{refused}'.", "fine", rule)
        elif game.moves_made:
            self._note("The rule has just come into play. Step back to see the move before.", "fine", rule)
        else:
            self._note("The rule has come into play at the deal.", "fine", rule)
        self._is_example = True

    def _take_up(self, game: Game) -> None:
        seating = Seating.empty(PERSON, game.players, [DEFAULT_KIND])
        self.seats = [seat for seat in self.seats if seat in range(game.players)] or [0] * bool(self.seats)
        for seat in self.seats:
            seating.sit(PERSON, game.names[seat], seat)
        seating.begin()
        self._made, self._told = game.moves_made, None
        if (kit := self._kit_of(game.rules)) != self._drawn:  # the page could not draw this game, and loads again
            self.leave()
            self._edition += 1
        self._drawn = kit
        self.take_up(Room(game, seating, House(seed=self.seed)))
        self.settle()

    def _note_fault(self, error: RuleError) -> None:
        found = fault(error.diagnostics[0], self.editor.folder)
        self.push({"push": "note", "kind": "cut", "text": found["message"], "at": found["at"]})

    def _note(self, text: str, kind: str = "", rule: str = "") -> None:
        self._is_example = False
        self.push({"push": "note", "kind": kind, "text": text, "rule": rule, "at": self.editor.find(rule)})

    def _tell(self, room: Room) -> None:
        game, seat, stopped = room.referee.game, self.page.seat if self.page else None, room.referee.fault
        if game.moves_made != self._made:
            self._made, self.ahead = game.moves_made, []
            if self._is_example:
                self._note("")
        self.seed, self.players = game.seed, game.players if self.players else None
        self.seats, is_paused = room.seating.seats_of(PERSON), self._paused_at is not None
        stands = (game, self._made, seat, self.seats, len(self.ahead), is_paused, self.is_open, stopped)
        if stands == self._told:
            return
        self._told = stands
        if isinstance(stopped, RuleError):
            self._note_fault(stopped)
        example = next((move.word for move in game.rules.model.moves.values() if not move.questions), "")
        self.push(
            {"push": "preview", "seed": game.seed, "names": game.names, "seats": self.seats}
            | {"made": self._made, "ahead": len(self.ahead), "over": game.over}
            | {"paused": is_paused, "players": [game.rules.min_players, game.rules.max_players]}
            | {"decks": {"all": game.rules.decks, "asked": self.decks, "taken": game.decks}}
            | {"zones": [each._asdict() for each in laid_out(game)] if self.is_open else None}
            | {"events": self._latest_events(game, seat), "example": f"{example} …"}
        )

    def _latest_events(self, game: Game, seat: int | None) -> list[dict[str, Any]]:
        if not self._events or (self._events.game, self._events.seat) != (game, seat):
            self._events = Events(game, seat, self.editor, self._search.rule if self._search else "")
        return self._events.latest()
