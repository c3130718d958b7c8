"""What a page may ask about the game itself."""

from collections.abc import Callable
from typing import Any

from ..engine.choosing import open_moves
from . import learner, reasons
from .picking import moves_of
from .referee import Referee
from .refusal import Refusal
from .sheet import Sheet
from .steps import Pick, described, follow
from .visitor import Visitor


class Playing:
    """`tell` sends the pages what has changed so far."""

    def __init__(self, referee: Referee, sheet: Sheet, tell: Callable[[], None]) -> None:
        self.referee = referee
        self.sheet = sheet
        self.tell = tell

    def obey(self, visitor: Visitor, message: Any) -> bool:
        """Says whether the message was one of these."""
        game = self.referee.game
        match message:
            case {"type": "move", "move": str(text), "opening": int()}:
                self._press(visitor, [text], message)
            case {"type": "choose", "rule": str(rule), "picks": list(picks), "opening": int(), "id": int(number)}:
                visitor.reply = {"type": "step", "id": number, **self._choose(visitor, rule, picks, message)}
            case {"type": "why", "card": str(card)}:
                raise reasons.against_card(game, self._seat(visitor), card, visitor.language.code)
            case {"type": "why", "rule": str(rule), "picks": list(picks)}:
                raise reasons.against_pick(game, self._seat(visitor), rule, picks, visitor.language.code)
            case {"type": "ready"}:
                if message.get("round", game.round) == game.round:
                    self.sheet.go_on(visitor.person)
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

    def _choose(self, visitor: Visitor, rule: str, picks: list[Pick], message: Any) -> dict[str, Any]:
        """The next choice, or else the move is made. A `peek` only asks what has become of a half-made move."""
        game, seat, language = self.referee.game, self._seat(visitor), visitor.language.code
        if rule in open_moves(game, seat):
            draft, taken = follow(game, seat, rule, picks, language)
            if not (moves := moves_of(draft)):
                return {"step": described(draft, language), "taken": taken}
            if taken == len(picks) and not message.get("peek"):
                self._press(visitor, list(moves), message)
        elif not message.get("peek"):
            visitor.send({"type": "late"})
        return {"step": None}

    def _press(self, visitor: Visitor, texts: list[str], message: Any) -> None:
        referee, reaction, stamp = self.referee, message.get("reaction"), message.get("stamp")
        measured = float(reaction) if isinstance(reaction, int | float) and 0 <= reaction < 3600 else None
        seat = self._seat(visitor, message.get("seat"))
        is_stale = isinstance(stamp, int) and referee.presses.is_stale(seat, texts[0], stamp)
        if is_stale or not referee.press(seat, texts, message["opening"], measured):
            return visitor.send({"type": "late"})
        self.sheet.go_on(visitor.person)
        # Made before the next message is read, which could be the same person's next move.
        while referee.is_due(seat):
            if referee.step() != seat and referee.is_due(seat):  # another's move came first, and gets its own frame
                self.tell()

    def _learner(self, visitor: Visitor) -> int:
        if sum(person is not None for person in self.referee.seating.people) > 1:
            raise Refusal("lobby-alone-only")
        return self._seat(visitor)

    def _hint(self, visitor: Visitor) -> None:
        game, seat = self.referee.game, self._learner(visitor)
        if seat not in game.to_move:
            raise Refusal("lobby-nothing-to-hint")
        hint = {"type": "hint", "move": None, "stamp": self.referee.presses.stamp(seat)}
        if move := learner.suggestion(game, seat):
            text = game.label(move, visitor.language.code, seat)
            visitor.send({**hint, "move": move, "rule": move.rule, "args": move.args, "text": text})
        else:
            visitor.send(hint)

    def _undo(self, visitor: Visitor) -> None:
        earlier = learner.taken_back(self.referee.game, self._learner(visitor))
        if earlier is None:
            raise Refusal("lobby-nothing-to-undo")
        self.sheet.put_away()
        self.referee.take_up(earlier)
        self.referee.write()
        visitor.send({"type": "taken-back"})
