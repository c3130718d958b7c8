"""The one gate to the network: a seat's frames, built from its view, its events and its own moves."""

from collections import deque
from dataclasses import asdict
from typing import Any

from . import steps
from .pauses import mark_pauses
from .prompts import offered, prompt
from .referee import Referee
from .telling import Teller, by_weight

_NEWS_KEPT = 60
_DEEDS_SENT = 8
_CLOSERS = ("round-starts", "game-ends")
_FOR_AUTHORS = ("rule", "at")  # they could give a secret away


class Feed:
    """What one seat has been told of one game. None is the onlookers' seat."""

    def __init__(self, referee: Referee, seat: int | None, language: str) -> None:
        self.referee = referee
        self.seat = seat
        self.language = language
        self._events_read = 0
        self._news: deque[str] = deque(maxlen=_NEWS_KEPT)
        self._teller = Teller(referee.game.rules.model, referee.game.names, seat)
        self._state: dict[str, Any] = {}
        self._worked_out_for: object = None

    def change(self) -> dict[str, Any] | None:
        """None if the seat can see no change. Even an empty frame would tell it that somebody did something."""
        game = self.referee.game
        events, state = game.story(self.seat, self._events_read, self.language), self._current()
        if not events and state == self._state:
            return None
        self._events_read += len(events)
        self._state = state
        self._news.extend(event["text"] for event in events if not event["minor"])
        self._teller.names = game.names
        self._teller.read(events)
        events = [{key: value for key, value in event.items() if key not in _FOR_AUTHORS} for event in events]
        mark_pauses(events, game.rules.model, self.referee.pause_scale)
        return self._frame(events, has_sheet=any(event["type"] in _CLOSERS for event in events))

    def whole(self) -> dict[str, Any]:
        """For a page that has just come, as of the last `change`."""
        return self._frame([], has_sheet=False) | {"news": list(self._news)}

    def _frame(self, events: list[dict[str, Any]], has_sheet: bool) -> dict[str, Any]:
        sheet = self._teller.sheet if has_sheet or self._state["view"]["over"] else None
        return {"type": "game", **self._state, "events": events, "told": self._told(), "sheet": sheet and asdict(sheet)}

    def _told(self) -> list[dict[str, Any]]:
        """Oldest first. A page with too little room leaves out those of the highest `rank`."""
        deeds = self._teller.deeds
        kept = by_weight(deeds)[:_DEEDS_SENT]
        return [
            {"lines": deed.point, "cards": deed.cards, "weight": deed.weight, "rank": kept.index(deed)}
            for deed in deeds
            if deed in kept
        ]

    def _current(self) -> dict[str, Any]:
        referee, seat, game = self.referee, self.seat, self.referee.game
        plays = seat is not None and seat not in referee.table.bots and not referee.fault
        if self._worked_out_for != (moment := (game, game.moves_made, plays)):
            self._worked_out_for, self._table = moment, self._on_the_table(plays)
        state: dict[str, Any] = self._table | {
            "opening": game.opening,
            "race": referee.race_seconds,
            "fault": referee.fault and str(referee.fault),
        }
        if seat is None or not plays:
            return state
        # An answer looks the same waiting and made, because when it is made depends on the others' answers.
        answer = referee.answer_of(seat)
        pressed = [move for move in referee.table.pressed(seat) if move != answer] + ([answer] if answer else [])
        if answer and game.question:
            offers = [offer for offer in state["offers"] if offer["rule"] not in game.question.answers]
            state |= {"offers": offers, "must_move": False, "prompt": ""}
        return state | {
            "stamp": referee.presses.stamp(seat),
            "pressed": [{"rule": move.rule, "args": move.args} for move in pressed],
        }

    def _on_the_table(self, plays: bool) -> dict[str, Any]:
        """The part that only a move can change."""
        seat, game, language = self.seat, self.referee.game, self.language
        view = game.table_view(seat, language)
        del view["must_move"]
        # Everyone hears a question's prompt in its event, so the people at a shared device may read it too.
        asked = game.prompt(seat or 0, language) if self.referee.race_seconds else ""
        state = {"view": view, "offers": [], "must_move": False, "prompt": "", "race_prompt": asked, "pressed": []}
        if seat is None or not plays:
            return state
        drafts = (steps.follow(game, seat, rule, (), language)[0] for rule in offered(game, seat))
        return state | {
            "offers": [steps.described(draft, language) for draft in drafts],
            "must_move": seat in game.must_move,
            "prompt": prompt(game, seat, language),
        }
