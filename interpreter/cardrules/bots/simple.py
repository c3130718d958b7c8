"""The bots that do not look ahead."""

from ..compile.actions import Move
from .seat import Seat

USUAL_REACTION = 0.8
_UNHINTED_CHANCE = 0.5


class RandomBot:
    """Uniform over the legal moves. Letting a chance go by counts as one more."""

    reaction = USUAL_REACTION

    def choose(self, seat: Seat) -> Move | None:
        pick = int(seat.random.random() * (len(seat.moves) + (not seat.must_move)))
        return seat.moves[pick] if pick < len(seat.moves) else None


class HintedBot:
    """Follows the rule file's hints: first the moves that have a chance, then whichever is worth most."""

    reaction = USUAL_REACTION

    def choose(self, seat: Seat) -> Move | None:
        if seat.must_move and len(seat.moves) == 1:
            return seat.moves[0]
        hints = {move: seat.hint(move) for move in seat.moves}
        # One roll for each kind of move, or holding many cards would make a chance a certainty.
        rolls = {rule: seat.random.random() for rule in dict.fromkeys(move.rule for move in seat.moves)}
        pool = [move for move, hint in hints.items() if hint.chance is not None and rolls[move.rule] < hint.chance]
        plain = [move for move, hint in hints.items() if hint.chance is None]
        if seat.must_move:
            pool = pool or plain or seat.moves
        else:
            pool = pool or [move for move in plain if rolls[move.rule] < _UNHINTED_CHANCE]
        if not pool:
            return None
        most = max(hints[move].worth for move in pool)
        best = [move for move in pool if hints[move].worth == most]
        return best[int(seat.random.random() * len(best))]


class StubbornBot(HintedBot):
    """Makes one move whenever it can, or only when nothing else is legal. Otherwise it follows the hints."""

    def __init__(self, move: str, always: bool) -> None:
        self.move = move
        self.always = always

    def choose(self, seat: Seat) -> Move | None:
        wanted = [move for move in seat.moves if (self.move in (move.name, move.rule)) == self.always]
        if not wanted:
            return super().choose(seat) if seat.must_move or self.always else None
        seat.moves, seat.must_move = wanted, seat.must_move or self.always
        return super().choose(seat)
