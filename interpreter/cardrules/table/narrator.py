"""Tells one game to one reader, as scenes. It has no clock: it only says how long each scene needs to be seen."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardrules_dsl.model import Model, Move

from ..engine.events import Chronicle
from ..engine.game import Game
from ..engine.log import log_since
from ..engine.wording import Wording
from ..runtime import entries
from ..text.second_person import READER, addressed, speaks_english
from ..text.theme import spaced
from .news import Reporter, Told, race_answers
from .offers import Offering, quick_moves
from .prompts import sentence
from .protocol import Event, Scene
from .views import Viewer, card_view, lay_open, moved_cards, zone_key

_RECENT_ENTRIES = 400  # of the log: all that is worded of a game that is joined late
_STORY_ENTRIES = 8_000
_HISTORY_KEPT = 60

_CLEARED_AT_ONCE, _SHOWN, _RACE_HELD, _ROLLED = 1.5, 2.0, 1.5, 1.0
_BEFORE = {"round-ends": 1.2, "round-starts": 5.0, "game-ends": 1.0}


class Pause(NamedTuple):
    """The table in the middle of a move, with the events since the scene before."""

    scene: Scene
    events: list[Event]
    seconds: float


def pauses(events: Sequence[Told], model: Model) -> Iterator[tuple[int, float]]:
    """Before which of one move's events to stop, and for how long. The last may come after them all."""
    just_laid: list[str] = []
    turned_up: list[tuple[object, str]] = []
    owed, is_counting, answers = 0.0, False, race_answers(model)
    holds_race = any(event["type"] == "move" and event["name"] in answers and not event["minor"] for event in events)
    holds_race &= not any(event["type"] == "show" for event in events)  # shown cards get a pause of their own
    for at, event in enumerate(events):
        kind = event["type"]
        seconds = max(owed, _BEFORE.get(kind, 0.0))
        if at and events[at - 1]["type"] == "roll" != kind and any(not later["minor"] for later in events[at:]):
            seconds = max(seconds, _ROLLED)
        if holds_race and kind not in ("move", "say"):
            seconds, holds_race = max(seconds, _RACE_HELD), False
        is_counting |= kind == "round-ends"
        owed = _SHOWN if kind == "show" and not is_counting else 0.0  # the sheet shows the cards that count
        if kind == "round-starts":
            is_counting, just_laid = False, []
        elif kind == "turn" and event["face_up"]:
            turned_up.append((event["zone"], event["card"]))
        elif kind == "turn" and turned_up:
            seconds, turned_up = max(seconds, _SHOWN), []
        elif kind == "cards":
            if any(zone == event["from"] and card in event["cards"] for zone, card in turned_up):
                seconds, turned_up = max(seconds, _CLEARED_AT_ONCE), []
            if event["from"]["name"] in just_laid:  # as when the last card of a trick is played
                seconds, just_laid = max(seconds, _CLEARED_AT_ONCE), []
            elif model.zones[event["to"]["name"]].visible.top:
                just_laid.append(event["to"]["name"])
        if seconds:
            yield at, seconds
    if owed or holds_race:
        yield len(events), owed or _RACE_HELD


class Narrator:
    """The one gate to a screen: all comes from the seat's view, its events and its own moves. None is an onlooker.

    With `is_alone`, nobody else reads this screen, so an English one says "you".
    """

    def __init__(self, game: Game, seat: int | None, language: str = "", is_alone: bool = True) -> None:
        self.game, self.seat = game, seat
        self.viewer = Viewer(game, seat, language)
        self.theme = theme = self.viewer.theme
        self._name = "" if seat is None else game.names[seat]
        self._says_you = is_alone and speaks_english(theme)
        self._wording = Wording(theme, game.program, [READER if at == seat else n for at, n in enumerate(game.names)])
        self._chronicle = Chronicle(self._wording, seat)
        self._calls = {move["word"]: move["label"] for move in quick_moves(theme)}
        self._secret_moves = {move.word for move in theme.model.moves.values() if move.secret}
        self._read_to = game.log_mark
        self.opening = self._read(_recent(log_since(self._read_to)))
        totals = game.scores
        for event in (event for event in self.opening if event["type"] == "score"):
            totals[event["seat"]] -= event["points"]
        self.reporter = Reporter(self.viewer, "you" if self._says_you else self._name, totals)
        self.reporter.read(self.opening)
        self.history = deque(story_of(self.opening), _HISTORY_KEPT)
        self._table: Scene | None = None

    def _read(self, raw: Sequence[Any], chronicle: Chronicle | None = None) -> list[Told]:
        events, public = list[Told](), {event["text"] for event, _ in Chronicle(self._wording, None).read(raw)}
        for event, (rule, *_) in (chronicle or self._chronicle).read(raw):
            is_known = event["text"] in public or (event["type"] == "move" and event["name"] in self._secret_moves)
            event |= self._in_or_out_of_play(event)
            event |= {"rule": rule, "names_reader": READER in event["text"], "secret": not (is_known or event["minor"])}
            event |= {key: self._worded(event[key]) for key in ("text", "reason") if event.get(key)}
            event |= self._explained(event)
            events.append(event | {"note": "" if events and events[-1]["why"] == event["why"] else event["why"]})
        return events

    def _in_or_out_of_play(self, event: Told) -> dict[str, str]:
        zones = self.theme.model.zones
        ends = [end for end in ("from", "to") if event["type"] == "cards" and zones[event[end]["name"]].in_play]
        if len(ends) != 1 or len(event["cards"]) < event["count"]:
            return {}
        word, place = "enters-play" if ends == ["to"] else "leaves-play", event[ends[0]]
        zone = self._wording.zone(zones[place["name"]], place["owner"], place.get("index"))
        cards = self._wording.listed(self.theme.faces[card].name for card in event["cards"])
        return {"play": word, "text": self.theme.word(word, zone=zone, cards=cards)}

    def _explained(self, event: Told) -> dict[str, str]:
        """By the author's own words for it, or else by the first sentence that the rule says, or else by its name."""
        rule, reason, theme = event["rule"], event.get("reason", ""), self.theme
        if event["type"] not in ("score", "round-ends", "game-ends"):
            return {"why": ""}
        says = re.split(r"(?<=[.!?]) ", theme.says(rule))[0]
        if event["type"] != "score":
            return {"why": sentence(reason + "." * reason[-1:].isalnum()) or says}
        if reason or isinstance(rule, Move):
            return {"cause": reason or theme.move_name(rule.name), "why": ""}
        section, name, *_ = f"{rule.path}.".split(".")
        cards = (kind.id for kind in theme.model.kinds if section == "cards" and kind.group == name)
        called = next((theme.faces[card].name for card in cards), theme.text(spaced(rule.name)))
        return {"cause": says or called, "why": says or f"({called})"}

    def _worded(self, text: str) -> str:
        return addressed(text, self._name) if self._says_you else text.replace(READER, self._name)

    def story(self) -> list[str]:
        raw = log_since(self._read_to)[-_STORY_ENTRIES:]
        return story_of(self._read(raw, Chronicle(self._wording, self.seat)))

    def catch_up(self) -> tuple[list[Pause], list[Event]]:
        """The pauses in what has happened since the last call, and the events after the last of them."""
        if self._read_to is self.game.log_mark:
            return [], []
        events, self._read_to = self._read(log_since(self.game.log_mark, self._read_to)), self.game.log_mark
        before, self._table = self._table, None
        self.history += story_of(events)
        found, start = [], 0
        for end, seconds in pauses(events, self.viewer.model) if before else ():
            self.reporter.read(events[start:end])
            if before and end:
                found.append(Pause(self._partway(before, events, end), self._events(events[start:end]), seconds))
            start = end
        self.reporter.read(events[start:])
        if before and self.game.over:
            _lay_open(self.table(), events)
        return found, self._events(events[start:])

    def _partway(self, before: Scene, events: list[Told], end: int) -> Scene:
        """A round that ends before it begins has no table of its own to show."""
        viewer, done, after = self.viewer, events[:end], self.table()
        is_dealt = any(event["type"] == "round-starts" for event in done)
        scene = viewer.partway(after, [], after) if is_dealt else viewer.partway(before, done, after)
        scene["news"], scene["over"], scene["opening"] = self.reporter.news(), False, before["opening"]
        if end < len(events) and events[end]["type"] == "round-starts":
            self.reporter.close_round()
            _lay_open(scene, [] if is_dealt else done)
            scene["variables"] = []  # no event tells what the last move did to them
            scene["sheet"] = self.reporter.sheet
        elif done[-1]["type"] == "show":
            scene["shown"] = [*map(card_view, done[-1]["cards"])]
        return viewer.finished(scene, self.reporter.received)

    def table(self) -> Scene:
        if self._table is None:
            self._table = self.viewer.scene()
        return self._table

    def scene(self, plays: bool = True) -> Scene:
        """As of the last `catch_up`. Unless the reader `plays`, it offers no move."""
        game, scene = self.game, self.viewer.finished(self.table(), self.reporter.received)
        scene["news"] = self.reporter.news()
        if game.over:
            scene["sheet"], scene["prompt"] = self.reporter.sheet, self.theme.word("game-is-over")
        elif plays and self.seat is not None:
            Offering(game, self.seat, self.viewer.language).add_to(scene)
        return scene

    def _events(self, events: Sequence[Told]) -> list[Event]:
        return [*map(self._event, events)]

    def _event(self, told: Told) -> Event:
        """Without the rule behind it, which could give a secret away."""
        event: Event = {"type": told["type"], "text": told["text"], "minor": told["minor"]}
        if told["note"]:
            event["note"] = told["note"]
        if told["secret"]:
            event["secret"] = True
        if "seat" in told:
            event["seat"] = told["seat"]
        if told["type"] == "move" and told["name"] in self._calls:
            event["call"] = self._calls[told["name"]]
        elif told["type"] == "score":
            event["points"], event["reason"] = told["points"], told["cause"]
        elif told["type"] == "cards":
            event["source"], event["target"] = zone_key(told["from"]), zone_key(told["to"])
            event["cards"] = [*map(card_view, moved_cards(told))]
        return event


def _recent(raw: list[Any]) -> list[Any]:
    """The latest entries, after the earlier scores and reasons of the round that they begin in."""
    earlier, recent = raw[:-_RECENT_ENTRIES], raw[-_RECENT_ENTRIES:]
    dealt = next((at for at in reversed(range(len(earlier))) if earlier[at][1] == entries.ROUND_START), 0)
    return [entry for entry in earlier[dealt:] if entry[1] in (entries.REASON, entries.SCORE)] + recent


def story_of(events: Sequence[Told] | Sequence[Event]) -> list[str]:
    return [f"{event['text']} {event.get('note', '')}".strip() for event in events if not event["minor"]]


def _lay_open(scene: Scene, events: Sequence[Told]) -> None:
    """The cards that the rules showed at the end lie face up, if no card has left their zone since."""
    zones = {zone["key"]: zone for zone in scene["zones"]}
    for at, event in enumerate(events):
        zone = zones.get(zone_key(event["from"])) if event["type"] == "show" and event["from"] else None
        if zone and not any(later["type"] == "cards" and later["from"] == event["from"] for later in events[at:]):
            lay_open(zone, event["cards"])
