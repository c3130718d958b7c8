"""A table in this process, at which the terminal is a visitor: once for each person, and once as an onlooker."""

import json
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardrules_dsl.diagnostics import CardRulesError, usage_error

from ..bots import Bot, make_bot
from ..engine.game import Game
from ..engine.rules import Rules
from ..table.host import House
from ..table.keeper import Keeper
from ..table.narrator import story_of
from ..table.protocol import Scene, SceneFrame
from ..table.room import Room
from ..table.seating import Seating, person_of
from ..table.table import UNTIMED, Pace
from ..table.visitor import Visitor
from .describe import Describer

Seats = list[str | None]  # each seat's kind of bot, or None for a person


class Refused(Exception):
    """What was asked for is not done, for this reason."""


class Reader:
    """All that one visitor has been sent. `told` are its events, and `secrets` those that no onlooker has."""

    scene: Scene

    def __init__(self, seat: int | None, language: str) -> None:
        self.visitor = Visitor(str(seat), code=language)
        self.told: list[str] = []
        self.secrets: list[str] = []

    def read(self, frame: SceneFrame) -> None:
        self.scene, self.told = frame["scene"], frame.get("history", self.told)
        self.told += story_of(frame["events"])
        self.secrets += (event["text"] for event in frame["events"] if event.get("secret"))


class _KeyboardSeating(Seating):
    def to_save(self) -> dict[str, Any]:
        """Who sat where in a browser stays in the save as it is."""
        return {"seats": self.seats}


class _ExactHouse(House):
    """With nobody at the table, a game is the one that a playtest played: a hinted bot uses nothing that was learnt."""

    def bot(self, kind: str, rules: Rules) -> Bot:
        return make_bot(kind, rules, plug_ins=True)


class Client:
    """The table's time is `now`, which only goes on when the terminal says so. Unless `is_timed`, races go by lot."""

    keeper: Keeper

    def __init__(
        self, game: Game, seats: Seats, language: str | None, slowness: float, is_timed: bool, traced: bool = False
    ) -> None:
        self.describer = Describer(game.rules, language)
        self.people = [seat for seat, kind in enumerate(seats) if kind is None]
        self.alone = self.people[0] if len(self.people) == 1 else None
        places = [*game.rules.model.zones.values(), *game.rules.model.variables.values()]
        self.hides_hands = len(self.people) > 1 and any(place.visible.needs_owner for place in places)
        self.names, self.slowness, self.traced, self.now = game.names, slowness, traced, 0.0
        people = [None if kind else person_of(str(seat)) for seat, kind in enumerate(seats)]
        kinds = [*filter(None, seats)]
        seating = _KeyboardSeating(person_of("None"), people, [*game.names], seats, kinds, started=True)
        pace = replace(Pace() if is_timed else UNTIMED, slowness=slowness, is_by_lot=not is_timed)
        house = House if self.people or is_timed else _ExactHouse
        self.room = Room(game, seating, house(bots=kinds, pace=pace, pause_scale=slowness))
        self.room.referee.spares_the_obvious = not self.hides_hands
        readers = self.people if self.alone is not None else [*self.people, None]
        self.readers = {seat: Reader(seat, self.describer.theme.language.code) for seat in readers}
        self._tracer: Any = None

    def sit_down(self, keeper: Keeper) -> None:
        self.keeper = self.room.referee.keeper = keeper
        for reader in self.readers.values():
            self.room.arrive(reader.visitor, self.now)
        self._take()

    @property
    def game(self) -> Game:
        """For its save and its trace. Nothing is drawn from it."""
        return self.room.referee.game

    @property
    def public(self) -> Reader:
        """What may be on show while nobody has asked for their cards."""
        return self.readers[self.alone]

    def listed(self, seats: Sequence[int]) -> str:
        return self.describer.theme.language.listed(self.names[seat] for seat in seats)

    def send(self, seat: int | None, kind: str, **fields: Any) -> Any:
        """Gives the frame that answers it, if any does. Raises Refused."""
        self.room.hear(self.readers[seat].visitor, {"type": kind, **fields}, self.now)
        answers = self._take()
        for answer in (answer for answer in answers if answer["type"] in ("refused", "late")):
            text, rule = answer["text"], answer.get("rule")
            raise Refused(self.describer.word("refusal", reason=text, rule=rule) if rule else text)
        return answers[-1] if answers else None

    def go_on(self) -> None:
        """From a pause or a sheet."""
        for seat in [seat for seat, reader in self.readers.items() if reader.scene["mood"] == "pause"]:
            self.send(seat, "ready")

    def time_to_wait(self) -> float:
        due = self.room.due()
        return math.inf if due is None else max(0.0, due - self.now)

    def tick(self) -> None:
        """Goes on to the time of the table's next work, and does it."""
        self.now = max(self.now, self.room.due() or 0.0)
        self.room.tick(self.now)
        self._take()

    def _take(self) -> list[Any]:
        answers, trace = [], self._trace() if self.traced else []
        for reader in self.readers.values():
            for frame in map(json.loads, reader.visitor.take()):
                if frame["type"] == "scene":
                    reader.read(frame)
                elif frame["type"] != "table":
                    answers.append(frame)
            reader.told += trace
        self.public.secrets.clear()
        if fault := self.room.referee.fault:
            raise fault if isinstance(fault, CardRulesError) else usage_error("table-stopped", str(fault))
        return answers

    def _trace(self) -> list[str]:
        from ..author.trace import Tracer

        if not self._tracer or self._tracer.game is not self.game:
            self._tracer = Tracer(self.game)
            if self.game.moves_made:  # the trace of a past that is read in one go cannot be put in its place
                self._tracer.new_lines()
        return [f"    | {line}" for line in self._tracer.new_lines()]
