"""The gate between the log and a seat: each event is built from what that seat saw, and worded only when read."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from cardrules_dsl.tree import CARDS, PLAYER, PLAYERS, Text

from ..compile import state
from ..compile.actions import Action
from ..compile.program import Program
from .view import seen_cards, sees_all
from .wording import Wording

Event = dict[str, Any]
_MOST_NAMED = 4  # more cards than this are counted in a sentence


def _event(kind: str, text: str, minor: bool = False, **details: Any) -> Event:
    """A minor event is one that a list of news can leave out."""
    return {"type": kind, "text": text, "minor": minor, **details}


def _copied(event: Event) -> Event:
    return {key: value.copy() if isinstance(value, list | dict) else value for key, value in event.items()}


class Chronicle:
    """One seat's events. The list only ever grows."""

    def __init__(self, program: Program, wording: Wording, seat: int | None) -> None:
        self.zones = program.layout.zones
        self.model = program.model
        self.questions = [None, *program.model.questions.values()]
        self.wording = wording
        self.word = wording.theme.word
        self.seat = seat
        self._events: list[Event] = []
        self._read_to: Any = None
        self._unread: deque[Any] = deque()
        self._just_named: list[object] = []  # since the latest move, so no news when they change place

    def events(self, log: Any, start: int) -> list[Event]:
        self._unread = deque(state.log_since(log, self._read_to))
        while self._unread:
            self._events += self.seen(self._unread.popleft())
        self._read_to = log
        return [_copied(event) for event in self._events[start:]]

    def seen(self, entry: tuple[Any, ...]) -> Iterator[Event]:
        word, wording = self.word, self.wording
        match entry[1:]:
            case state.MOVE, seat, action:
                yield self._move(seat, action)
            case state.ANSWER, seat, action, number if not self._is_secret(number):
                yield self._move(seat, action, number)
            case state.SETTLE, number, answers if self._is_secret(number):
                yield from (self._move(seat, action, number) for seat, action in answers)
            case state.ASK, number, seats:
                asked = list(self.model.questions.values())[number - 1]
                yield _event("question", asked.prompt, True, question=asked.name, seats=list(seats))
            case state.TRANSFER, source, target, cards, under:
                yield self._transfer(source, target, cards, under)
            case state.SHUFFLE, slot:
                yield _event(
                    "shuffle", word("shuffled", zone=wording.zone(*self.zones[slot])), True, zone=self._zone(slot)
                )
            case state.SAY, text, audience, values if self._hears(audience):
                yield self._say(text, values)
            case state.SHOW, cards, audience if self._hears(audience):
                cards = [card for card in cards if card]
                self._just_named += wording.data(cards, CARDS)
                yield _event("show", word("shown", cards=wording.value(cards, CARDS)), cards=wording.data(cards, CARDS))
            case state.CUT, seat, cards:
                text = word("cuts", player=wording.names[seat], cards=wording.value(cards, CARDS))
                yield _event("cut", text, seat=seat, cards=wording.data(cards, CARDS))
            case state.SCORE, seat, points, total:
                text = word(
                    "scores" if points > 0 else "loses", player=wording.names[seat], points=abs(points), score=total
                )
                yield _event("score", text, seat=seat, points=points, score=total)
            case (state.REVERSE,):
                yield _event("reverse", word("reversed"))
            case state.ROUND_START, number:
                yield _event("round-starts", word("round-starts", round=number), round=number)
            case state.ROUND_END, winners:
                text = word("round-won" if winners else "round-ends", winners=wording.value(winners, PLAYERS))
                yield _event("round-ends", text, winners=list(winners))
            case state.GAME_END, winners:
                name = ("game-ends", "game-won", "game-shared")[min(len(winners), 2)]
                yield _event("game-ends", word(name, winners=wording.value(winners, PLAYERS)), winners=list(winners))

    def _is_secret(self, number: int) -> bool:
        question = self.questions[number]
        return bool(question and question.secret)

    def _hears(self, audience: Sequence[int]) -> bool:
        return self.seat in audience or (self.seat is None and set(audience) >= set(range(len(self.wording.names))))

    def _move(self, seat: int, action: Action, question: int = 0) -> Event:
        move, asked = action[1], self.questions[question]
        hidden = self.model.moves[move.rule].secret and seat != self.seat
        is_silence = bool(asked and asked.silence == move.rule)
        args = None if hidden else list(move.args)
        self._just_named = [*(args or ())]
        moved = self._moved_by(seat) if self.model.moves[move.rule].tells_moved else ""
        text = self.wording.report(seat, action, hidden, moved)
        return _event("move", text, is_silence, seat=seat, name=move.name, args=args)

    def _moved_by(self, seat: int) -> str:
        """The first cards that go to or from the seat's zones, unless something else is told before."""
        route, count, seen = None, 0, []
        entries = [*takewhile(lambda entry: entry[1] not in (state.MOVE, state.ANSWER), self._unread)]
        start = next((at + 1 for at, entry in enumerate(entries) if entry[1] == state.BODY), 0)
        for _, kind, *details in entries[start:]:
            if kind not in (state.TRANSFER, state.SHUFFLE, state.TRACE):
                break
            if kind == state.TRANSFER and seat in (self.zones[slot][1] for slot in details[:2]):
                if route not in (None, details[:2]):
                    break
                route, count = details[:2], count + len(details[2])
                seen += self._faces_seen(*details)
        self._just_named += self.wording.data(seen, CARDS)
        if 0 < len(seen) == count <= _MOST_NAMED:
            return self.wording.value(seen, CARDS)
        return self.wording.counted(count) if count else self.word("something")

    def _faces_seen(self, source: int, target: int, cards: Sequence[int], under: bool) -> list[int]:
        if sees_all(*self.zones[source], self.seat) or sees_all(*self.zones[target], self.seat):
            return list(cards)
        return [] if under else seen_cards(*self.zones[target], self.seat, list(cards))

    def _say(self, text: Text, values: Sequence[Any]) -> Event:
        return _event("say", self.wording.text(text, values), name=text.name or None)

    def _zone(self, slot: int) -> dict[str, Any]:
        zone, owner = self.zones[slot]
        return {"name": zone.name, "owner": self.wording.data(owner, PLAYER)}

    def _transfer(self, source: int, target: int, cards: Sequence[int], under: bool) -> Event:
        known = sees_all(*self.zones[source], self.seat)
        seen = self._faces_seen(source, target, cards, under)
        named = len(seen) == len(cards) <= _MOST_NAMED
        text = self.word(
            "cards-move",
            source=self.wording.zone(*self.zones[source]),
            target=self.wording.zone(*self.zones[target]),
            cards=self.wording.value(seen, CARDS) if named else self.wording.counted(len(cards)),
        )
        places = {"from": self._zone(source), "to": self._zone(target), "under": under}
        ids = self.wording.data(seen, CARDS)
        is_private = any(
            zone.visible == "owner" and owner == self.seat for zone, owner in (self.zones[source], self.zones[target])
        )
        is_news = (is_private or (named and not known)) and any(card not in self._just_named for card in ids)
        return _event("cards", text, not is_news, **places, count=len(cards), cards=ids)
