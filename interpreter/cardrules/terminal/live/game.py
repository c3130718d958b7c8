"""The state of a live game: its clock, its pauses, and whose cards are on show. It reads no clock and draws nothing."""

import math

from ...engine.game import Game
from ...engine.moves import Move
from ...table.prompts import offered
from ...table.table import Pace, Table
from ..chooser import Chooser
from ..reading import View
from ..sitting import Sitting
from ..unprompted import has_unprompted_moves, is_call
from .hotkeys import assign
from .pages import Page
from .pauses import Pause, pauses_for, shown_in


class LiveGame:
    """`now` is the game's own time, which stands still during a pause or while a page is being read."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.reading = sitting.reading
        self.hotkeys = assign(self.reading.theme, sitting.people)
        several = len(sitting.people) > 1
        self.takes_guests = several and has_unprompted_moves(self.reading.model)
        self.may_ask_to_look = self.takes_guests or (sitting.hides_hands and self.reading.has_races)
        self.size = (80, 24)
        self.now = 0.0
        self.finished = False
        self.page: Page | None = None
        self.asking_who = False
        self._start()

    def _start(self) -> None:
        sitting = self.sitting
        self.table = Table(self.game, sitting.bots, Pace(slowness=sitting.slowness), self.now, self._moved)
        self._pauses: list[Pause] = []
        self._views: dict[int | None, View] = {}
        self._open: dict[int, list[str]] = {}
        self.paused_for = 0.0
        self.guest: int | None = None  # a person who asked for the keyboard out of turn
        self.focus: int | None = None  # the person whom the menu is for
        self.uncovered: int | None = None
        self.chooser: Chooser | None = None
        self._is_outdated = False  # the chooser, by a move
        self.who = 0  # the cursor among the people's names
        self.answered: dict[int, Move] = {}  # people's answers to the open race
        self.shown_opening = -1
        self._opening = self.game.opening
        self._was_race = self.is_race
        self._before = self._view(sitting.alone)
        self._secrets_read = {seat: len(sitting.news.items[seat]) for seat in sitting.people}
        self.refocus()

    @property
    def game(self) -> Game:
        return self.sitting.game

    @property
    def pause(self) -> Pause | None:
        return self._pauses[0] if self._pauses else None

    @property
    def asks(self) -> tuple[object, ...]:
        """Changes whenever Enter comes to mean something else."""
        steps = self.chooser.steps if self.chooser and not self.pause else None
        return self.pause or self.game.opening, self.focus, self.is_covered, self.asking_who, steps

    def _view(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.sitting.view(seat)
        return self._views[seat]

    def open_moves(self, seat: int) -> list[str]:
        if seat not in self._open:
            self._open[seat] = offered(self.game, seat)
        return self._open[seat]

    @property
    def is_race(self) -> bool:
        return bool(self.game.question and self.game.question.silence)

    @property
    def is_covered(self) -> bool:
        """Someone's turn has come, but their cards wait until the others look away."""
        return self.sitting.hides_hands and self.focus is not None and self.uncovered != self.focus

    @property
    def view(self) -> View:
        if self.pause:
            return self.pause.view
        return self._view(self.uncovered if self.sitting.alone is None else self.sitting.alone)

    @property
    def is_stopped(self) -> bool:
        passing_the_keyboard = self.sitting.alone is None and self.is_race and self.focus is not None
        return bool(self.pause or self.page or self.asking_who or self.guest is not None or passing_the_keyboard)

    @property
    def is_current(self) -> bool:
        """Whether the screen shows the turn or question that is open."""
        return self.shown_opening == self.game.opening

    def mark_shown(self) -> None:
        self.shown_opening = -1 if self.pause else self.game.opening

    def time_to_wait(self) -> float:
        if self.page:
            return math.inf
        if self.pause:
            return self._pause_left(self.pause)
        deadline = None if self.is_stopped else self.table.deadline()
        return math.inf if deadline is None else max(0.0, deadline - self.now)

    def _pause_left(self, pause: Pause) -> float:
        if pause.kind != "glance" and self.sitting.people:
            return math.inf
        return max(0.0, pause.seconds * self.sitting.slowness - self.paused_for)

    def pass_time(self, seconds: float) -> None:
        if not self.is_stopped:
            self.now += seconds
        elif self.pause and not self.page:
            self.paused_for += seconds

    def advance(self) -> bool:
        """Ends a pause or makes a move, if it is time, and says whether it did."""
        if self.pause and not self._pause_left(self.pause):
            self.end_pause()
            return True
        return not self.is_stopped and self.table.advance(self.now)

    def end_pause(self) -> None:
        self.finished = self._pauses.pop(0).kind == "end"
        self.paused_for = 0.0
        self.refocus()

    def carry_on(self) -> None:
        """After a page or a look at a hand. A race that nobody here has answered starts again."""
        self.page, self.guest, self.asking_who = None, None, False
        if not any(map(self.table.pressed, self.sitting.people)) and not self.answered:
            self.table.restart(self.now)
        self.refocus()

    def press(self, seat: int, move: Move, *later: Move) -> bool:
        """Says whether it was in time. Each of the `later` moves is made as soon as the one before it is."""
        if self.table.press(seat, move, self.shown_opening, self.now) == "late":
            return False
        if later:
            self.sitting.in_line[seat] = list(later)
        if self.is_race and self.game.rules.model.moves[move.rule].questions:
            self.answered.setdefault(seat, move)
        if seat == self.guest:
            self.guest = None
        self.refocus()
        return True

    def take_back(self, seat: int) -> bool:
        if taken := self.sitting.take_back(seat):
            self._start()
        return taken

    def _moved(self, seat: int, move: Move) -> None:
        sitting, game, news = self.sitting, self.game, self.sitting.news
        sitting.record(seat, move)
        self._views, self._open, self._is_outdated = {}, {}, True
        is_new = game.opening != self._opening
        after = self._view(sitting.alone)
        self._pauses = pauses_for(self.reading, news, self._before, after, self._was_race and is_new)
        self._before, self._was_race, self._opening = after, self.is_race, game.opening
        is_call = self.reading.model.moves[move.rule].optional
        if is_new:
            self.answered = {}
        if is_new or (self.chooser and self.chooser.seat == seat and (move.args or not is_call)):
            self.chooser = None
        if not is_call and (next_move := sitting.next_in_line(seat)):
            self.table.press(seat, next_move, game.opening, self.now)
        looker = self.uncovered
        if looker is not None and not self.pause and not game.over:
            shown = shown_in(news.latest[looker])
            is_leaving = self._next_focus() != looker
            if shown or (is_leaving and news.secrets(looker, self._secrets_read[looker])):
                self._pauses = [Pause("secret", self._view(looker), news.tellers[looker].deeds, shown)]
        self._secrets_read = {each: len(news.items[each]) for each in sitting.people}
        self.refocus()

    def _menu_moves(self, seat: int) -> list[str]:
        """All but the calls and slaps, which have keys. Silence is no choice while there is a clock."""
        game, rules = self.game, self.reading.model.moves
        keyed = {hotkey.rule for hotkey in self.hotkeys}
        silence = game.question.silence if game.question else None
        names = [
            name
            for name in self.open_moves(seat)
            if name not in keyed
            or rules[name].choices
            or not (silence or (is_call(rules[name]) and not rules[name].out_of_turn))
        ]
        is_done = seat in self.answered or all(name == silence for name in names)
        return [] if is_done else names

    def _next_focus(self) -> int | None:
        if self.guest is not None:
            return self.guest
        if self.sitting.alone is not None:
            return self.sitting.alone
        game = self.game
        due = [seat for seat in game.must_move if seat in self.sitting.people and self._menu_moves(seat)]
        if self.focus in due or (self.focus is not None and self.table.pressed(self.focus) and not self.is_race):
            return self.focus
        return due[0] if due else None

    def refocus(self) -> None:
        sitting = self.sitting
        if self.game.over and not self.pause:
            teller = sitting.news.tellers[sitting.alone]
            self._pauses = [Pause("end", self._view(sitting.alone), teller.deeds, sheet=teller.sheet)]
        self.focus = seat = self._next_focus()
        if self.uncovered != seat or (self.pause and self.pause.kind == "round"):
            self.uncovered = None
        rules = [] if seat is None or self.is_covered else self._menu_moves(seat)
        old = self.chooser
        if seat is None or not rules:
            self.chooser = None
        elif not old or old.seat != seat or self._is_outdated:
            self.chooser = Chooser(self.reading, self.game, seat, rules)
            if old and old.seat == seat:
                self.chooser.follow(old)
        self._is_outdated = False

    def uncover(self) -> None:
        self.uncovered = self.focus
        self.refocus()

    def admit(self, seat: int) -> None:
        self.asking_who, self.guest = False, seat
        self.refocus()
