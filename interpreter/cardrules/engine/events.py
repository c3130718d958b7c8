"""The gate between the log and a seat: each event is built from what that seat saw, and worded only when read."""

from collections import deque
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import takewhile
from typing import Any

from cardrules_dsl.diagnostics import Span
from cardrules_dsl.tree import CARD, CARDS, PLAYERS, ZONE

from ..lower.unit import Site
from ..runtime import entries
from ..runtime.sight import ONLOOKER, seers_of_moved_card
from ..runtime.state import Action
from .board import seat_bit
from .log import log_since, move_of
from .wording import Wording

Event = dict[str, Any]
_MOST_NAMED = 4  # more cards than this are counted in a sentence
_SILENT = (entries.SHUFFLE, entries.TRACE, entries.LAPSE, entries.REASON)
_REASONED = ("score", "change", "round-ends", "game-ends")


def _event(kind: str, text: str, minor: bool = False, **details: Any) -> Event:
    """A minor event is one that a list of news can leave out."""
    return {"type": kind, "text": text, "minor": minor, **details}


def _copied(event: Event) -> Event:
    return {key: deepcopy(value) if isinstance(value, dict) else _fresh(value) for key, value in event.items()}


def _fresh(value: Any) -> Any:
    return value.copy() if isinstance(value, list) else value


class Chronicle:
    """One seat's events, in one language. The list only ever grows."""

    def __init__(self, wording: Wording, seat: int | None) -> None:
        self.program, self.wording, self.word = wording.program, wording, wording.theme.word
        self.zones, self.questions = self.program.layout.zones, [None, *self.program.folded.questions]
        self.seat, self.bit = seat, seat_bit(seat)
        self._events: list[tuple[Event, Site]] = []
        self._read_to: Any = 0
        self._reason: tuple[Span, str] | None = None  # the latest that a line gave
        self._unread: deque[Any] = deque()
        self._just_named: list[object] = []  # since the latest move, so no news when they change place

    def events(self, log: Any, start: int, with_rules: bool = False) -> list[Event]:
        self._events += self.read(log_since(log, self._read_to))
        self._read_to = log
        return [_copied(event) | (self._why(event, site) if with_rules else {}) for event, site in self._events[start:]]

    def read(self, raw: Sequence[Any]) -> Iterator[tuple[Event, Site]]:
        """The events of these entries, which it does not keep."""
        self._unread = deque(raw)
        while self._unread:
            entry = self._unread.popleft()
            site = self.program.sites[entry[2]]
            if entry[1] == entries.REASON and site.text:
                self._reason = site.span, self.wording.text(site.text, entry[3])
            for event in self.seen(entry):
                reason = self._reason_for(entry) if event["type"] in _REASONED else ""
                yield event | {"reason": reason} if reason else event, site

    def _reason_for(self, entry: Sequence[Any]) -> str:
        return self._reason[1] if self._reason and self._reason[0] == self.program.sites[entry[2]].span else ""

    def _why(self, event: Event, site: Site) -> Event:
        rule, span, _ = site
        why = {"why": self.wording.theme.says(rule)} if event["type"] == "score" else {}
        return {"rule": rule.path, "at": {"path": span.source.path, "line": span.line}, **why}

    def seen(self, entry: Sequence[Any]) -> Iterator[Event]:
        word, wording, reason = self.word, self.wording, self._reason_for(entry)
        given = "-for" * bool(reason)
        match (entry[1], *entry[3:]):
            case entries.MOVE, seat, action, number if not self._is_secret(number):
                yield self._move(seat, action, number)
            case entries.MADE, seat, action:
                yield self._move(seat, action) | {"made": True}
            case entries.SETTLE, number, answers if self._is_secret(number):
                yield from (self._move(seat, action, number) for seat, action in answers)
            case entries.ASK, number, seats, values:
                asked = self.program.folded.questions[number - 1]
                yield _event("question", wording.prompt(asked, values), True, question=asked.name, seats=list(seats))
            case entries.TRANSFER, *_:
                yield self._transfer(entry)
            case entries.SHUFFLE, zone, _:
                yield _event(
                    "shuffle", word("shuffled", zone=wording.value(zone, ZONE)), True, zone=wording.zone_data(zone)
                )
            case entries.FLIP, zone, position, card, face_up:
                yield self._turn(zone, position, card, bool(face_up))
            case entries.SAY, audience, values if audience & self.bit and (text := self.program.sites[entry[2]].text):
                yield _event("say", wording.text(text, values), name=text.name or None)
            case entries.SHOW, audience, cards, zone if audience & self.bit:
                yield self._show(cards, zone)
            case entries.CUT, seat, cards:
                said = word("cuts", player=wording.names[seat], cards=wording.value(cards, CARDS))
                yield _event("cut", said, seat=seat, cards=wording.data(cards, CARDS))
            case entries.SCORE, seat, points, total:
                name, player = ("scores" if points > 0 else "loses") + given, wording.names[seat]
                said = word(name, player=player, points=abs(points), score=total, reason=reason)
                yield _event("score", said, seat=seat, points=points, score=total)
            case entries.CHANGE, audience, slot, amount if audience & self.bit:
                label, whose = wording.variable(slot)
                said = word(
                    ("went-up" if amount > 0 else "went-down") + given, name=label, amount=abs(amount), reason=reason
                )
                yield _event("change", said[:1].upper() + said[1:], variable=whose, amount=amount)
            case entries.ROLL, audience, slot, face if audience & self.bit:
                label, die = wording.variable(slot)
                kind = self.program.model.variables[die["name"]].type
                said = word("rolled", name=label, face=wording.value(face, kind))
                yield _event("roll", said[:1].upper() + said[1:], variable=die, value=wording.data(face, kind))
            case entries.TURN_OVER, zone, cards:
                said = word("flipped", cards=wording.counted(len(cards)), zone=wording.value(zone, ZONE))
                yield _event("flip", said, True, zone=wording.zone_data(zone), count=len(cards))
            case (entries.REVERSE,):
                yield _event("reverse", word("reversed"))
            case entries.TEAM_UP, seats:
                said = word("team-formed" if seats[1:] else "team-of-one", players=wording.value(seats, PLAYERS))
                yield _event("teams", said, seats=list(seats))
            case entries.ROUND_START, number:
                yield _event("round-starts", word("round-starts", round=number), round=number)
            case entries.ROUND_END, winners:
                said = word("round-won" if winners else "round-ends", winners=wording.value(winners, PLAYERS))
                yield _event("round-ends", said, winners=list(winners))
            case entries.GAME_END, winners:
                name = ("game-ends", "game-won", "game-shared")[min(len(winners), 2)]
                yield _event("game-ends", word(name, winners=wording.value(winners, PLAYERS)), winners=list(winners))

    def _is_secret(self, number: int) -> bool:
        question = self.questions[number]
        return bool(question and question.secret)

    def _move(self, seat: int, action: Action, question: int = 0) -> Event:
        move, rule, asked = (
            move_of(self.program, action),
            self.program.folded.moves[action[0]],
            self.questions[question],
        )
        hidden = rule.secret and seat != self.seat
        args = None if hidden else list(move.args)
        self._just_named = [*(args or ())]
        text = self.wording.report(seat, action, hidden, self._moved_by(seat) if rule.tells_moved else "")
        return _event("move", text, bool(asked and asked.silence == rule.name), seat=seat, name=move.name, args=args)

    def _moved_by(self, seat: int) -> str:
        """The first cards that go to or from the seat's zones, unless something else is told before."""
        route, count, seen = None, 0, []
        own = [*takewhile(lambda entry: entry[1] not in (entries.MOVE, entries.MADE), self._unread)]
        start = next((at + 1 for at, entry in enumerate(own) if entry[1] == entries.BODY), 0)
        for entry in (entry for entry in own[start:] if entry[1] not in _SILENT):
            if entry[1] != entries.TRANSFER:
                break
            if seat in (self.zones[zone].owner for zone in entry[3:5]):
                if route not in (None, entry[3:5]):
                    break
                route, count = entry[3:5], count + len(entry[5])
                seen += self._faces_seen(entry)
        self._just_named += self.wording.data(seen, CARDS)
        if 0 < len(seen) == count <= _MOST_NAMED:
            return self.wording.value(seen, CARDS)
        return self.wording.counted(count) if count else self.word("something")

    def _faces_seen(self, transfer: Sequence[Any]) -> list[int]:
        return [card for at, card in enumerate(transfer[5]) if seers_of_moved_card(transfer, at) & self.bit]

    def _show(self, cards: Sequence[int], zone: int) -> Event:
        wording = self.wording
        self._just_named += wording.data(cards, CARDS)
        text = self.word(
            "shown-from" if zone else "shown", cards=wording.value(cards, CARDS), zone=wording.value(zone, ZONE)
        )
        whose = {"from": wording.zone_data(zone) if zone else None}
        return _event("show", text, False, cards=wording.data(cards, CARDS), **whose)

    def _turn(self, zone: int, position: int, card: int, face_up: bool) -> Event:
        """Everyone sees the card, either before or after."""
        wording = self.wording
        self._just_named.append(wording.data(card, CARD))
        text = self.word(
            "turned-up" if face_up else "turned-down", card=wording.value(card, CARD), zone=wording.value(zone, ZONE)
        )
        details = {"zone": wording.zone_data(zone), "position": position, "card": wording.data(card, CARD)}
        return _event("turn", text, not face_up, **details, face_up=face_up)

    def _transfer(self, entry: Sequence[Any]) -> Event:
        (source, target, cards, how, seers, were_up), wording = entry[3:], self.wording
        seen = self._faces_seen(entry)
        known = seers[source] & self.bit or len(were_up) == len(cards)
        named = len(seen) == len(cards) <= _MOST_NAMED
        text = self.word(
            "cards-move",
            source=wording.value(source, ZONE),
            target=wording.value(target, ZONE),
            cards=wording.value(seen, CARDS) if named else wording.counted(len(cards)),
        )
        places = {"from": wording.zone_data(source), "to": wording.zone_data(target), "under": how & entries.UNDER > 0}
        ids = wording.data(seen, CARDS)
        is_private = any(self._is_own_secret(zone, seers[zone]) for zone in (source, target))
        is_news = (is_private or (named and not known)) and any(card not in self._just_named for card in ids)
        return _event("cards", text, not is_news, **places, count=len(cards), cards=ids)

    def _is_own_secret(self, zone: int, seers: int) -> bool:
        return bool(seers & self.bit) and not seers & ONLOOKER and not self.zones[zone].place.visible.rivals
