"""The one gate to the network: a seat's frames, built from its view, its events and its own moves."""

from collections import deque
from typing import Any

from cardrules_dsl.tree import CARD, PLAYER

from ..compile.actions import Move
from ..engine.game import Game
from .pauses import mark_pauses
from .referee import Referee

_NEWS_KEPT = 60
_KINDS = {CARD: "card", PLAYER: "player"}


class Feed:
    """What one seat has been told of one game. None is the onlookers' seat."""

    def __init__(self, referee: Referee, seat: int | None, language: str) -> None:
        self.referee = referee
        self.seat = seat
        self.language = language
        self._events_read = 0
        self._news: deque[str] = deque(maxlen=_NEWS_KEPT)
        self._state: dict[str, Any] = {}

    def change(self) -> dict[str, Any] | None:
        """None if the seat can see no change. Even an empty frame would tell it that somebody did something."""
        game = self.referee.game
        events, state = game.events(self.seat, self._events_read), self._current()
        if not events and state == self._state:
            return None
        self._events_read += len(events)
        self._state = state
        self._news.extend(event["text"] for event in events if not event["minor"])
        mark_pauses(events, game.rules.model, self.referee.pause_scale)
        return {"type": "game", **state, "events": events}

    def whole(self) -> dict[str, Any]:
        """For a page that has just come, as of the last `change`."""
        return {"type": "game", **self._state, "events": [], "news": list(self._news)}

    def _current(self) -> dict[str, Any]:
        referee, seat, game = self.referee, self.seat, self.referee.game
        view, race_seconds = game.view(seat), referee.race_seconds
        del view["moves"], view["must_move"]
        state = {"view": view, "opening": game.opening, "race": race_seconds, "fault": referee.fault}
        if seat is None or seat in referee.table.bots or referee.fault:
            return state | {"moves": [], "must_move": False, "pressed": []}
        # An answer looks the same waiting and made, because when it is made depends on the others' answers.
        answer = referee.answer_of(seat)
        pressed = [move for move in referee.table.pressed(seat) if move != answer] + ([answer] if answer else [])
        moves = [move for move in game.moves(seat) if not (answer and referee.is_answer(move))]
        return state | {
            "moves": [_described(game, seat, move) for move in moves],
            "must_move": seat in game.must_move and not answer,
            "stamp": referee.presses.stamp(seat),
            "pressed": [{"rule": move.rule, "args": move.args} for move in pressed],
        }


def _described(game: Game, seat: int, move: Move) -> dict[str, Any]:
    labels = game.wording.choices(game.offers[seat][move])
    asked = [pair for pair in zip(game.rules.model.moves[move.rule].choices, labels, strict=True) if pair[1]]
    choices = [
        {"kind": _KINDS.get(choice.local.type, "value"), "value": value, "label": label}
        for (choice, label), value in zip(asked, move.args, strict=True)
    ]
    return {"text": move, "rule": move.rule, "choices": choices}
