"""What a page may ask about the game itself."""

from collections.abc import Callable
from typing import Any

from ..engine.refusals import IllegalMove
from . import learner, reasons
from .feed import Feeds
from .offers import Offering
from .protocol import OfferFrame, Pick
from .referee import Referee
from .refusal import Refusal
from .sheet import Sheet
from .visitor import Visitor


class Playing:
    """`tell` sends the pages what has changed so far."""

    def __init__(self, referee: Referee, sheet: Sheet, feeds: Feeds, tell: Callable[[], None]) -> None:
        self.referee = referee
        self.sheet = sheet
        self.feeds = feeds
        self.tell = tell

    def obey(self, visitor: Visitor, message: Any) -> bool:
        """Says whether the message was one of these."""
        game, feed = self.referee.game, self.feeds.of(visitor)
        match message:
            case {"type": "move", "move": str(text), "opening": int()}:
                self._press(visitor, [text], message)
            case {"type": "choose", "rule": str(rule), "picks": list(picks), "opening": int(), "id": int(number)}:
                visitor.replies.append({**self._choose(visitor, rule, picks, message), "id": number})
            case {"type": "why", "card": str(card)}:
                raise reasons.against_card(game, self._seat(visitor), card, visitor.language.code)
            case {"type": "why", "rule": str(rule), "picks": list(picks)}:
                raise reasons.against_pick(game, self._seat(visitor), rule, picks, visitor.language.code)
            case {"type": "ready"}:
                if not (feed and feed.skip()):
                    self.sheet.go_on(visitor.person)
                elif self.referee.is_alone and not self.sheet.readers and self.referee.seating.seats_of(visitor.person):
                    self.referee.clock.stop(self.referee.now, self.referee.now)
            case {"type": "story"}:
                visitor.send({"type": "story", "lines": feed.narrator.story() if feed else []})
            case {"type": "hint"}:
                self._hint(visitor)
            case {"type": "undo"}:
                self._undo(visitor)
            case _:
                return False
        return True

    def _seat(self, visitor: Visitor, named: object = None) -> int:
        """A shared device names the seat of whoever pressed. Any other seat that a page names is ignored."""
        seating = self.referee.seating
        seat = next((seat for seat in seating.seats_of(visitor.person) if seat == named), visitor.seat)
        if seat is None or not seating.started or seating.seats[seat] or self.referee.fault:
            raise Refusal("lobby-not-playing")
        return seat

    def _choose(self, visitor: Visitor, rule: str, picks: list[Pick], message: Any) -> OfferFrame:
        """The next choice, or else the move is made."""
        offering = Offering(self.referee.game, self._seat(visitor), visitor.language.code)
        reply, moves = offering.answer(rule, picks, str(message.get("typed") or ""))
        if not message.get("peek"):
            if moves:
                reply["offer"] = None
                self._press(visitor, list(moves), message)
            elif not reply["offer"]:
                _notify(visitor, "late", "too-late")
        return reply

    def _press(self, visitor: Visitor, texts: list[str], message: Any) -> None:
        referee, reaction, stamp = self.referee, message.get("reaction"), message.get("stamp")
        measured = float(reaction) if isinstance(reaction, int | float) and 0 <= reaction < 3600 else None
        seat = self._seat(visitor, message.get("seat"))
        is_stale = isinstance(stamp, int) and referee.presses.is_stale(seat, texts[0], stamp)
        try:
            if is_stale or not referee.press(seat, texts, message["opening"], measured):
                return _notify(visitor, "late", "too-late")
        except IllegalMove:
            if seat != visitor.seat:  # the rule's reason may speak of a hand that this screen does not show
                raise Refusal("not-now", move=texts[0][:40]) from None
            referee.game.legal(seat, texts[0], visitor.language.code)  # for the reason in the reader's language
            raise
        self.sheet.go_on(visitor.person)
        # Made before the next message is read, which could be the same person's next move.
        while referee.is_due(seat):
            if referee.step() != seat and referee.is_due(seat):  # another's move came first, and gets its own frame
                self.tell()

    def _learner(self, visitor: Visitor) -> int:
        if not self.referee.is_alone:
            raise Refusal("lobby-alone-only")
        return self._seat(visitor)

    def _hint(self, visitor: Visitor) -> None:
        game, seat = self.referee.game, self._learner(visitor)
        if seat not in game.to_move:
            raise Refusal("lobby-nothing-to-hint")
        visitor.send(learner.hint(game, seat, visitor.language.code) | {"stamp": self.referee.presses.stamp(seat)})

    def _undo(self, visitor: Visitor) -> None:
        earlier = learner.taken_back(self.referee.game, self._learner(visitor))
        if earlier is None:
            raise Refusal("lobby-nothing-to-undo")
        self.sheet.put_away()
        self.referee.take_up(earlier)
        self.referee.write()
        _notify(visitor, "taken-back", "taken-back")


def _notify(visitor: Visitor, kind: str, word: str) -> None:
    visitor.send({"type": kind, "text": visitor.language.word(word)})
