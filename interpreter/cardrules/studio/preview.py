"""The game that runs beside the rules. It can stand still, step back, and go on under changed rules."""

import re
import secrets
import time
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from cardrules_dsl.diagnostics import RuleError, usage_error

from ..bots.kinds import DEFAULT_KIND
from ..engine.game import Game
from ..engine.refusals import IllegalMove
from ..engine.rules import Rules
from ..table.host import House
from ..table.room import Room
from ..table.seating import Seating
from .editor import Editor
from .one_screen import PERSON, OneScreen, page_kit
from .places import fault
from .referees_look import laid_out
from .session import Push

_SEEDS = 1_000_000  # short enough to type again
_EVENTS_SHOWN = 150
_FAULT = re.compile(r"^(.+):(\d+):\d+: error: (.*?)(?: \[[\w-]+\])?$", re.MULTILINE)


class Preview(OneScreen):
    """`seats` are those that the author plays. `ahead` are moves that were taken back, or that an edit cut off."""

    def __init__(self, push: Push, editor: Editor) -> None:
        super().__init__(push)
        self.editor = editor
        self.seed = secrets.randbelow(_SEEDS)
        self.players: int | None = None
        self.seats = [0]
        self.ahead: list[tuple[int, str]] = []
        self.is_open = False
        self._is_cut = False
        self._paused_at: float | None = None
        self._lost = 0.0  # the time that has gone by in pauses
        self._told: object = None
        self._made = 0
        self._kit_of = lru_cache(1)(page_kit)
        self._drawn: object = None
        self._story_of: object = None
        self._story: list[dict[str, Any]] = []

    @property
    def game(self) -> Game:
        if not self.room:
            raise usage_error("no-game", "No game is running.")
        return self.room.referee.game

    def kit(self, code: str) -> dict[str, Any]:
        return super().kit(code) if code else self._kit_of(self.game.rules)

    def deal(self, players: int | None = None, seed: int | None = None) -> None:
        rules = self.editor.rules
        self.players, self.seed = players or self.players, secrets.randbelow(_SEEDS) if seed is None else seed
        self._replay(rules, [])
        self.pause(False)

    def follow(self, afresh: bool = False) -> None:
        """The same deal and moves under the rules as they are now, as far as they are legal."""
        if afresh or not self.room:
            self.players, self.seats = None, [0]
            return self.deal(seed=self.seed)
        was_cut, cut_off = self._is_cut, self.ahead if self._is_cut else []
        later = [] if was_cut else self.ahead
        self._replay(self.editor.rules, [*self.game.history, *cut_off])
        self.ahead += later
        if self._is_cut or was_cut:
            self.pause(self._is_cut)
        self.settle()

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
        self._replay(self.game.rules, all_moves[: max(0, moves)])
        self.ahead += all_moves[max(0, moves) :]
        self.pause(True)

    def step(self) -> None:
        """The next move that was taken back, or else a bot's."""
        if self.ahead and not self._is_cut:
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
        if kind in ("move", "choose") and self._paused_at is not None:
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

    def _replay(self, rules: Rules, moves: Sequence[tuple[int, str]]) -> None:
        allowed = range(rules.min_players, rules.max_players + 1)
        game = rules.new_game(self.players if self.players in allowed else None, self.seed)
        self.ahead, self._is_cut = [], False
        self._note("")
        for made, (seat, move) in enumerate(moves):
            try:
                game.play(seat, move)
            except (IllegalMove, RuleError) as reason:
                self.ahead, self._is_cut = list(moves[made:]), True
                self._note_cut(game, move, reason)
                break
        self._take_up(game)

    def _take_up(self, game: Game) -> None:
        seating = Seating.empty(PERSON, game.players, [DEFAULT_KIND])
        self.seats = [seat for seat in self.seats if seat in range(game.players)] or [0] * bool(self.seats)
        for seat in self.seats:
            seating.sit(PERSON, game.names[seat], seat)
        seating.begin()
        self._made, self._told = game.moves_made, None
        if (kit := self._kit_of(game.rules)) != self._drawn:  # the page could not draw this game, and loads again
            self.leave()
        self._drawn = kit
        self.take_up(Room(game, seating, House(seed=self.seed)))
        self.settle()

    def _note_cut(self, game: Game, move: str, reason: IllegalMove | RuleError) -> None:
        lead = f"The game stops before move {game.moves_made + 1}, '{move}':"
        if isinstance(reason, IllegalMove):
            return self._note(f"{lead} {reason}", "cut", reason.path)
        found = fault(reason.diagnostics[0], self.editor.folder)
        self.push({"push": "note", "kind": "cut", "text": f"{lead} {found['message']}", "at": found["at"]})

    def _note(self, text: str, kind: str = "", rule: str = "") -> None:
        self.push({"push": "note", "kind": kind, "text": text, "rule": rule, "at": self.editor.find(rule)})

    def _tell(self, room: Room) -> None:
        game, seat, stopped = room.referee.game, self.page.seat if self.page else None, room.referee.fault
        if game.moves_made != self._made:
            self._made, self.ahead, self._is_cut = game.moves_made, [], False
        self.seed, self.players = game.seed, game.players if self.players else None
        self.seats, is_paused = room.seating.seats_of(PERSON), self._paused_at is not None
        stands = (game, self._made, seat, self.seats, len(self.ahead), is_paused, self.is_open, stopped)
        if stands == self._told:
            return
        self._told = stands
        if found := _FAULT.search(str(stopped or "")):
            at = {"file": self.editor.folder.name_of(found[1]), "line": int(found[2])}
            self.push({"push": "note", "kind": "cut", "text": found[3], "at": at})
        self.push(
            {"push": "preview", "seed": game.seed, "names": game.names, "seats": self.seats}
            | {"made": self._made, "ahead": 0 if self._is_cut else len(self.ahead), "over": game.over}
            | {"paused": is_paused, "players": [game.rules.min_players, game.rules.max_players]}
            | {"zones": [each._asdict() for each in laid_out(game)] if self.is_open else None}
            | {"events": self._events(game, seat)}
        )

    def _events(self, game: Game, seat: int | None) -> list[dict[str, Any]]:
        if self._story_of != (game, seat):
            self._story_of, self._story = (game, seat), []
        name_of = cache(self.editor.folder.name_of)
        for each in game.story(seat, len(self._story)):
            if rule := each["rule"]:
                at: dict[str, Any] | None = {"file": name_of(each["at"]["path"]), "line": each["at"]["line"]}
            else:  # the referee tells these itself
                rule = {"round-starts": "setup", "move": f"moves.{each.get('name')}"}.get(each["type"], "")
                at = self.editor.find(rule)
            told = {"text": each["text"], "minor": each["minor"], "number": len(self._story)}
            self._story.append(told | {"rule": rule, "at": at})
        return self._story[-_EVENTS_SHOWN:]
