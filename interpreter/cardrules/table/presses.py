"""Tells a press that was meant for the state on show from one that was meant for an earlier state."""

from collections import defaultdict

from ..engine.rules import Rules


class Presses:
    """A seat's stamp counts its own presses, so it says nothing of what the others have done."""

    def __init__(self, rules: Rules) -> None:
        self._calls = {move.word for move in rules.model.moves.values() if move.optional and not move.choices}
        self._made: defaultdict[int, list[str | None]] = defaultdict(list)

    def stamp(self, seat: int) -> int:
        return len(self._made[seat])

    def note(self, seat: int, text: str) -> None:
        self._made[seat].append(text if text in self._calls else "")

    def forget(self, players: int) -> None:
        """Makes every stamp so far stale, for the game has been replaced."""
        for seat in range(players):
            self._made[seat].append(None)

    def is_stale(self, seat: int, text: str, stamp: int) -> bool:
        """A call, made hard on another move, may cross that move's frame on the way."""
        if not 0 <= stamp <= self.stamp(seat):
            return True
        since = self._made[seat][stamp:]
        return None in since or (text in since if text in self._calls else "" in since)
