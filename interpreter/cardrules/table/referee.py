"""The game at a live table: its clock, its bots and its save. It knows nothing of pages."""

from contextlib import suppress
from dataclasses import replace

from cardrules_dsl.diagnostics import CardRulesError
from cardrules_dsl.model import Question

from ..engine.events import Chronicle
from ..engine.game import Game
from ..engine.log import log_since
from ..engine.moves import Move
from ..engine.refusals import IllegalMove
from .clock import Clock
from .host import House
from .keeper import Keeper
from .learner import winning_run
from .narrator import pauses
from .offers import obvious_answer
from .presses import Presses
from .seating import Seating
from .table import Table

_DEAL_SECONDS = 1.0
_USUAL_ANSWER = 2.5  # seconds
_FINISHING_SECONDS = 0.15  # between the moves of a game that finishes itself


class Referee:
    """`now` is the real time, which the room keeps up to date."""

    def __init__(self, game: Game, seating: Seating, house: House, keeper: Keeper | None) -> None:
        self.seating = seating
        self.house = house
        self.keeper = keeper
        self.now = 0.0
        self.clock = Clock(self.now)
        self.pause_scale = house.pause_scale * seating.slowness**0.5
        self.presses = Presses(game.rules)
        self.spares_the_obvious = True  # not where all can see who is asked
        self.take_up(game)

    def take_up(self, game: Game) -> None:
        """A new deal, or the same game some moves back."""
        self.game = game
        self.fault: Exception | None = None
        self.presses.forget(game.players)
        self.clock.stop(self.now, self.now)
        bots = {seat: self.house.bot(kind, game.rules) for seat, kind in enumerate(self.seating.seats) if kind}
        pace = replace(self.house.pace, slowness=self.house.pace.slowness * self.seating.slowness)
        self.table = Table(game, bots, pace, self.time, self._moved)
        self.moved_at = self.time
        self.has_new_round = False
        self._answers: dict[int, tuple[int, Move]] = {}
        self._to_follow: dict[int, list[str]] = {}
        self._read_to, self._opening = game.log_mark, game.opening
        self._mover: int | None = None
        self._finishing: list[Move] = []
        self._answer_the_obvious()

    @property
    def time(self) -> float:
        return self.clock.at(self.now)

    @property
    def is_live(self) -> bool:
        return self.seating.started and not (self.game.over or self.fault)

    @property
    def is_alone(self) -> bool:
        """Whether one person plays against bots."""
        return sum(person is not None for person in self.seating.people) == 1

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

    def press(self, seat: int, texts: list[str], opening: int, reaction: float | None) -> bool:
        """Says whether the first move came in time; the others follow it. Raises IllegalMove."""
        answered, question = self.answer_of(seat), self.game.question
        if question and opening == self.game.opening and seat in self.game.must_move and self._would_tell(question):
            answered = answered or self.game.legal(seat, texts[0])
            if answered.rule == question.silence:
                self._answers[seat] = (opening, answered)  # it is made when the time is up
                return True
            answered = self.answer_of(seat)
        try:
            if self.table.press(seat, texts[0], opening, self.time, reaction) == "late":
                return False
        except IllegalMove:
            if not answered:  # or a refusal would tell that the first answer has been made, and not just taken
                raise
        self.presses.note(seat, texts[0])
        if texts[1:]:
            self._to_follow[seat] = texts[1:]
        if self.table.race_ends is not None and not answered:
            for move in filter(self.is_answer, self.table.pressed(seat)):
                self._answers[seat] = (self.game.opening, move)
        return True

    def _would_tell(self, question: Question) -> bool:
        """Whether a race that ended early would show other people who had a choice in it."""
        answers = (self.game.rules.model.moves[name] for name in question.answers if name != question.silence)
        return bool(question.silence) and not self.is_alone and all(move.choices for move in answers)

    def _answer_the_obvious(self) -> None:
        """Among people it takes as long as a real answer might, or the pause would show who had one."""
        game, question, pace = self.game, self.game.question, self.table.pace
        for seat in (seat for seat in game.must_move if self.spares_the_obvious and seat not in self.table.bots):
            if question and (move := obvious_answer(game, seat)):
                self._answers[seat] = (game.opening, move)
                if self.is_alone:
                    self.table.plan(seat, move, self.time + pace.think * pace.slowness * question.implicit)
                elif not question.silence:
                    self.table.plan(seat, move, self.time + game.reaction(seat, _USUAL_ANSWER, 0) * pace.slowness)

    def due(self) -> float | None:
        """The real time at which `step` has work, or None if only a person can move the game on."""
        deadline = self.table.deadline() if self.is_live else None
        return None if deadline is None else self.clock.when(deadline)

    def is_due(self, seat: int) -> bool:
        """Whether the seat has pressed a move that waits for no race and no hold."""
        deadline = self.table.deadline() if self.is_live and self.race_seconds is None else None
        return deadline is not None and deadline <= self.time and bool(self.table.pressed(seat))

    def step(self) -> int | None:
        """Makes one move, if one is due, and gives its seat."""
        self._mover = None
        try:
            self.table.advance(self.time + 1e-9)  # a real time, turned into the table's, may fall a hair short
        except CardRulesError as error:
            self.fault = error
        if self._mover is not None and (texts := self._to_follow.pop(self._mover, None)):
            with suppress(IllegalMove):  # the seat's next frame shows how far it came
                self.press(self._mover, texts, self.game.opening, None)
        return self._mover

    def hand_over(self, seat: int, kind: str | None) -> None:
        """To a bot of this kind, or with None back to the person."""
        self.seating.seats[seat] = kind
        self.table.seat_bot(seat, self.house.bot(kind, self.game.rules) if kind else None, self.time)
        self.moved_at = self.time
        self._answers.pop(seat, None)
        self._to_follow.pop(seat, None)
        self._answer_the_obvious()

    def call_by_names(self) -> None:
        """Names are part of a game's start, so the game is played again from there. Its events keep their numbers."""
        old = self.game
        if (names := self.seating.names_with_bots(old.names)) != old.names:
            game = Game(old.origin._replace(names=names))
            for seat, move in old.history:
                game.play(seat, move)
            self.game = self.table.game = game
            self._read_to = game.log_mark
            self.wake()

    def wake(self) -> None:
        """Starts every wait again, as after a time with nobody at the table."""
        self.table.restart(self.time)
        self.moved_at = self.time
        self._answers.clear()
        self._to_follow.clear()
        self._answer_the_obvious()

    def write(self) -> None:
        if self.keeper:
            self.keeper.keep(self.game, self.seating.to_save())

    def _moved(self, seat: int, move: Move) -> None:
        if self.keeper:
            self.keeper.add(self.game, seat, move)
        if self.game.opening != self._opening:
            self._opening = self.game.opening
            self._to_follow = {seat: self._to_follow.get(seat, [])}
        game, self._mover = self.game, seat
        events = [event for event, _ in Chronicle(game.wording, None).read(log_since(game.log_mark, self._read_to))]
        self._read_to, deals = game.log_mark, sum(event["type"] == "round-starts" for event in events)
        self.has_new_round |= bool(deals)
        seconds = sum(seconds for _, seconds in pauses(events, game.rules.model)) + deals * _DEAL_SECONDS
        self.clock.pause(self.now, seconds * self.pause_scale)
        self.moved_at = self.time
        self._answer_the_obvious()
        if game.players == 1 and not self.table.bots:
            self._finishing = self._finishing[1:] if self._finishing[:1] == [move] else winning_run(game)
            for following in self._finishing[:1]:
                self.table.plan(seat, following, self.time + _FINISHING_SECONDS * self.pause_scale)
