"""One game at a live table: its clock, its bots and its save. It knows nothing of connections."""

from dataclasses import replace

from cardrules_dsl.diagnostics import CardRulesError

from ..compile.actions import Move
from ..engine.game import Game
from ..engine.refusals import IllegalMove, find_move
from ..engine.saves import SaveError, SaveFile
from ..table import Table
from .pauses import Clock, mark_pauses
from .seating import Seating
from .settings import Settings

_QUICK_KINDS = ("hinted", "random")


class Referee:
    def __init__(self, game: Game, seating: Seating, save: SaveFile, settings: Settings) -> None:
        self.game = game
        self.seating = seating
        self.save = save
        self.settings = settings
        self.clock = Clock()
        self.pause_scale = settings.pause_scale * seating.slowness**0.5
        self.fault: str | None = None
        self.unsaved: str | None = None
        bots = {seat: settings.bot(kind, game.rules) for seat, kind in enumerate(seating.seats) if kind}
        pace = replace(settings.pace, slowness=settings.pace.slowness * seating.slowness)
        self.table = Table(game, bots, pace, self.clock.now(), self._moved)
        self._answers: dict[int, tuple[int, Move]] = {}
        self._events_read = len(game.events(None))

    @property
    def is_slow(self) -> bool:
        """Whether a bot here may think for long enough to hold up other tables."""
        return any(kind and kind.partition("@")[0] not in _QUICK_KINDS for kind in self.seating.seats)

    @property
    def race_seconds(self) -> float | None:
        ends = self.table.race_ends
        return None if ends is None else round(ends - self.table.opened_at, 2)

    def is_answer(self, move: Move) -> bool:
        return bool(self.game.question and move.rule in self.game.question.answers)

    def answer_of(self, seat: int) -> Move | None:
        """What the seat answered in the race that is open."""
        opening, move = self._answers.get(seat, (None, None))
        return move if opening == self.game.opening else None

    def press(self, seat: int, text: str, opening: int, reaction: float | None, now: float) -> bool:
        """Says whether the press came in time. Raises IllegalMove."""
        answered = self.answer_of(seat)
        try:
            if self.table.press(seat, text, opening, now, reaction) == "late":
                return False
        except IllegalMove:
            if answered:  # a refusal would tell that the first answer has been made, and not just taken
                return True
            raise
        if self.table.race_ends is not None and not answered:
            self._note_answer(seat, *self.table.pressed(seat))
        return True

    def why_not(self, seat: int, card: str) -> str | None:
        """The rule that keeps the seat from using a card."""
        refusals = []
        for rule in self.game.rules.model.moves.values():
            if any(choice.local.type.kind == "card" for choice in rule.choices[:1]):
                try:
                    find_move(self.game, seat, f"{rule.word} {card}")
                except IllegalMove as refusal:
                    refusals.append(refusal)
        return str(max(reversed(refusals), key=lambda refusal: refusal.progress)) if refusals else None

    def wait(self) -> float | None:
        """The real seconds until `step` has work, or None if only a person can move the game on."""
        deadline = None if self.fault else self.table.deadline()
        return None if deadline is None else self.clock.until(deadline)

    def is_due(self, seat: int) -> bool:
        """Whether the seat has pressed a move that waits for no race and no hold."""
        return self.race_seconds is None and bool(self.table.pressed(seat)) and self.wait() == 0

    def step(self) -> None:
        """Makes one move, if one is due."""
        try:
            self.table.advance(self.clock.now())
        except CardRulesError as error:
            self.fault = str(error)

    def hand_over(self, seat: int, kind: str | None) -> None:
        """To a bot of this kind, or with None back to the person."""
        self.seating.seats[seat] = kind
        self.table.seat_bot(seat, self.settings.bot(kind, self.game.rules) if kind else None, self.clock.now())
        self._answers.pop(seat, None)

    def wake(self) -> None:
        """After a time with nobody at the table."""
        self.table.restart(self.clock.now())
        self._answers.clear()

    def write(self) -> None:
        try:
            self.save.write(self.game, self.seating.to_save())
            self.unsaved = None
        except SaveError as error:
            self.unsaved = str(error)

    def _note_answer(self, seat: int, *moves: Move) -> None:
        for move in filter(self.is_answer, moves):
            self._answers[seat] = (self.game.opening, move)

    def _moved(self, seat: int, move: Move) -> None:
        if self.unsaved:  # a gap in the moves would spoil the save
            self.write()
        else:
            try:
                self.save.append(seat, move, sync=False)
            except SaveError:
                self.write()
        events = self.game.events(None, self._events_read)
        self._events_read += len(events)
        self.clock.pause(mark_pauses(events, self.game.rules.model, self.pause_scale))
