"""Sends one reader's scenes in time: each pause of a move, and then the table as it stands, with what can be done."""

from collections import deque
from contextlib import suppress

from cardrules_dsl.diagnostics import RuleError

from .narrator import Narrator, Pause
from .offers import quick_moves
from .protocol import Event, Scene, SceneFrame
from .referee import Referee
from .sheet import Sheet
from .visitor import Visitor

_MOST_BEHIND = 12  # pauses


class Feed:
    """For all the screens that show one seat in one language. None is the onlookers' seat."""

    def __init__(self, referee: Referee, sheet: Sheet, seat: int | None, language: str, is_alone: bool) -> None:
        self.referee, self.sheet, self.seat = referee, sheet, seat
        self.narrator = Narrator(referee.game, seat, language, is_alone)
        self.pause_ends: float | None = None  # by the real time
        self._pauses: deque[Pause] = deque()  # the first is on show, unless `pause_ends` is None
        self._events: list[Event] = []  # those that follow the pauses
        self._sent: Scene | None = None
        self._worked_out: tuple[object, Scene] | None = None

    def changes(self) -> list[SceneFrame]:
        """None if the seat can see no change. Even an empty frame would tell it that somebody did something."""
        referee = self.referee
        try:
            self._take_up(*self.narrator.catch_up())
            events = self._go_on()
            scene = self._paused(self._pauses[0].scene) if self._pauses else self._live()
        except RuleError as error:  # in a term or a prompt that is only worked out for a screen
            referee.fault, events = referee.fault or error, []
            self._pauses.clear()
            scene = {**self._sent, "offers": [], "quick": []} if self._sent else self.narrator.viewer.bare()
        if referee.fault:
            scene["fault"], scene["prompt"] = str(referee.fault), self.narrator.theme.word("stopped")
        if not events and scene == self._sent:
            return []
        self._sent = scene
        return [{"type": "scene", "scene": scene, "events": events}]

    def whole(self) -> SceneFrame:
        """For a screen that has just come, as of the last `changes`."""
        assert self._sent
        return {"type": "scene", "scene": self._sent, "events": [], "history": [*self.narrator.history]}

    def catch_up(self) -> None:
        """After a time in which no screen showed this seat. Only a sheet that is still being read is kept."""
        with suppress(RuleError):  # `changes` meets it again
            if any(self.narrator.catch_up()):
                self._pauses, self._events, self.pause_ends = deque(), [], None
            if self._is_held() and not self._pauses and (sheet := self.narrator.reporter.sheet):
                self._pauses.append(Pause({**self.narrator.scene(plays=False), "sheet": sheet, "mood": "pause"}, [], 0))

    def skip(self) -> bool:
        """Ends the pause on show, and says whether there was one. A sheet that is awaited is not the feed's to end."""
        if not self._pauses or (self._pauses[0].scene["sheet"] and self._is_held()):
            return False
        self.pause_ends = self.referee.now
        return True

    def _take_up(self, pauses: list[Pause], events: list[Event]) -> None:
        for pause in pauses:
            self._pauses.append(pause._replace(events=self._events + pause.events))
            self._events = []
        self._events += events

    def _go_on(self) -> list[Event]:
        """Past the pauses that are over. Gives the events that lead to what is then on show."""
        referee, events = self.referee, []
        is_late = referee.race_seconds and referee.clock.is_running(referee.now)
        while self._pauses:
            pause = self._pauses[0]
            if self.pause_ends is None:
                events += pause.events
                self.pause_ends = referee.now + pause.seconds * referee.pause_scale
            if pause.scene["sheet"] and self._is_held():
                self.pause_ends = referee.now
                return events
            if self.pause_ends > referee.now and not is_late and len(self._pauses) <= _MOST_BEHIND:
                return events
            self._pauses.popleft()
            self.pause_ends = None
        events, self._events = events + self._events, []
        return events

    def _is_held(self) -> bool:
        """A player reads for as long as the table waits for them, and an onlooker while it waits for anyone."""
        person = None if self.seat is None else self.referee.seating.people[self.seat]
        return person in self.sheet.readers if person and self._plays else bool(self.sheet.readers)

    @property
    def _plays(self) -> bool:
        return self.seat is not None and self.seat not in self.referee.table.bots and not self.referee.fault

    def _paused(self, scene: Scene) -> Scene:
        scene = self._with_the_rest(scene)
        scene["awaited"] = bool(scene["sheet"]) and self._is_held()
        return scene

    def _with_the_rest(self, scene: Scene) -> Scene:
        referee, seat = self.referee, self.seat
        stamp = 0 if seat is None else referee.presses.stamp(seat)
        quick = [] if scene["over"] else quick_moves(self.narrator.theme)
        return {**scene, "quick": quick, "stamp": stamp, "can_undo": self._plays and referee.is_alone}

    def _live(self) -> Scene:
        referee, seat, game, word = self.referee, self.seat, self.referee.game, self.narrator.theme.word
        if not self._worked_out or self._worked_out[0] != (game.moves_made, self._plays):
            self._worked_out = (game.moves_made, self._plays), self.narrator.scene(self._plays)
        scene, answers = self._with_the_rest(self._worked_out[1]), game.question.answers if game.question else ()
        scene["race"] = referee.race_seconds
        # An answer looks the same waiting and made, because when it is made depends on the others' answers.
        answer = None if seat is None else referee.answer_of(seat)
        pressed = [move.rule for move in (*(() if seat is None else referee.table.pressed(seat)), answer) if move]
        if answer:
            scene["offers"] = [offer for offer in scene["offers"] if offer["rule"] not in answers]
        if pressed and not scene["race"]:  # it waits for a call
            scene["offers"] = [offer for offer in scene["offers"] if offer.get("quick")]
        if pressed:
            scene["prompt"], scene["reminder"], scene["mood"] = word("one-moment"), "", "calm"
        elif scene["race"] and (seat is None or scene["mood"] == "turn"):
            # Everyone hears a question's prompt in its event, so the people at a shared device may read it too.
            scene["prompt"], scene["mood"] = game.prompt(0, self.narrator.viewer.language) or word("quick"), "race"
        if not scene["prompt"]:
            scene["prompt"] = self._waiting(scene)
        open_now = answers if seat is None and scene["race"] else [offer["rule"] for offer in scene["offers"]]
        for move in scene["quick"]:
            move["live"], move["down"] = move["rule"] in open_now, move["rule"] in pressed
        is_free = len(scene["offers"]) > 1 or any(offer["kind"] != "none" for offer in scene["offers"])
        if not scene["can_undo"] and not scene["race"] and seat in game.must_move and is_free:
            scene["offers"] = [offer if offer.get("quick") else {**offer, "confirm": True} for offer in scene["offers"]]
        return scene

    def _waiting(self, scene: Scene) -> str:
        theme, people = self.narrator.theme, self.referee.seating.people
        reading = [seat for seat, person in enumerate(people) if person in self.sheet.readers]
        seats = reading or [seat for seat, each in enumerate(scene["seats"]) if each["active"]]
        names = [scene["seats"][seat]["name"] for seat in seats if seat != self.seat]
        return theme.word("waiting", players=theme.language.listed(names)) if names else ""


class Feeds:
    """Those of one table. Each is worked out once, however many screens show it."""

    def __init__(self, referee: Referee, sheet: Sheet) -> None:
        self.referee, self.sheet = referee, sheet
        self._game = referee.game
        self._feeds: dict[tuple[int | None, str, bool], Feed] = {}
        self._of: dict[Visitor, Feed] = {}

    def of(self, visitor: Visitor) -> Feed | None:
        return self._of.get(visitor)

    @property
    def pause_ends(self) -> list[float]:
        return [feed.pause_ends for feed in self._of.values() if feed.pause_ends is not None]

    def send(self, visitors: list[Visitor]) -> None:
        referee, before, self._of = self.referee, self._of, {}
        if self._game is not referee.game:  # another deal, the same one some moves back, or other names
            self._game, self._feeds = referee.game, {}
        changes: dict[Feed, list[SceneFrame]] = {}
        for visitor in visitors if referee.seating.started else ():
            reader = visitor.seat, visitor.language.code, len(referee.seating.seats_of(visitor.person)) < 2
            feed = self._feeds.get(reader) or self._feeds.setdefault(reader, Feed(referee, self.sheet, *reader))
            if feed not in changes:
                if feed not in before.values():
                    feed.catch_up()
                changes[feed] = feed.changes()
            self._of[visitor] = feed
            for frame in changes[feed] if before.get(visitor) is feed else [feed.whole()]:
                visitor.send(frame)
