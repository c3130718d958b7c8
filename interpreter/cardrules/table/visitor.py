"""One open page, as its table knows it."""

import json
from collections.abc import Mapping
from typing import Any

from cardrules_dsl.words import Language

from ..engine.refusals import IllegalMove
from ..text.languages import language
from .refusal import told
from .seating import new_secret, person_of


class Visitor:
    """`is_owner`: it is known to belong to whoever runs the server. `code` names the language that it asks for."""

    def __init__(self, token: str | None = None, is_owner: bool = False, code: str = "") -> None:
        self.person = None if token is None else person_of(token)
        self.is_owner = is_owner
        self.code = code
        self.language: Language = language(None)  # until it comes to a game
        self.is_dismissed = False
        self.seat: int | None = None  # whose cards it shows
        self.pass_to: int | None = None  # for whom a shared device is covered
        self.cover_at: float | None = None  # by the table's clock
        self.kept_for: int | None = None  # the opening during which it stays with a seat that has nothing to do
        self.roster: Mapping[str, Any] | None = None
        self.replies: list[Mapping[str, Any]] = []  # they follow the scene, or the page would take up old offers
        self._outbox: list[str] = []

    def send(self, frame: Mapping[str, Any]) -> None:
        self._outbox.append(json.dumps(frame, separators=(",", ":")))

    def take(self) -> list[str]:
        """The frames that wait to go out. Once it `is_dismissed`, there will be no more."""
        frames, self._outbox = self._outbox, []
        return frames

    def refuse(self, reason: Exception) -> None:
        rule = {"rule": reason.rule} if isinstance(reason, IllegalMove) and reason.rule != "unknown-move" else {}
        self.send({"type": "refused", "text": told(reason, self.language), **rule})

    def turn_away(self, reason: Exception) -> None:
        self.send({"type": "closed", "text": told(reason, self.language)})
        self.is_dismissed = True

    def give_token(self) -> str:
        """A seat never rests on a token that a page made up. Gives the new person."""
        token = new_secret()
        self.send({"type": "token", "token": token})
        self.person = person_of(token)
        return self.person
