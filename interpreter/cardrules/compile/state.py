"""A game's state is one list: the fixed slots below, then the variables, then the zones.

Only the zones are mutable, so copying a state copies the list and them. What each player has takes one slot
per seat, after a slot for nobody (seat -1), so that reading `nobody's hand` needs no test.
"""

from typing import Any, Final

from cardrules_dsl.model import Model, Variable, Zone
from cardrules_dsl.tree import NOBODY

State = list[Any]

LOG: Final = 0  # the newest entry; see below
FUEL: Final = 1  # the work left for this move
SEED: Final = 2
SHUFFLES: Final = 3  # how many there have been
RIGGED: Final = 4  # for scenarios: the top cards after each coming shuffle
TURN: Final = 5
BEGUN: Final = 6  # the seat whose turn last started
PENDING: Final = 7  # 0, GIVEN or ENDED
NEXT: Final = 8  # by seat, in the direction of play
PREVIOUS: Final = 9
CLOCKWISE: Final = 10
ROUND: Final = 11
PHASE: Final = 12
QUESTION: Final = 13  # the open one, from 1
WAITING: Final = 14  # the seats that have yet to answer it
ANSWERS: Final = 15  # (seat, action), in the order given
QUEUE: Final = 16  # (question, seats)
OPENING: Final = 17  # counts each turn that starts, each ASK and SETTLE, and the GAME_END
WINNERS: Final = 18
OVER: Final = 19
FIRST_ZONE: Final = 20
FIXED_SLOTS: Final = 21

GIVEN: Final = 1
ENDED: Final = 2

# A log entry is (the entry before, kind, ...), so that a copy of a game shares its past.
MOVE: Final = 0  # seat, action
ANSWER: Final = 1  # seat, action, question
TRANSFER: Final = 2  # source slot, target slot, cards, under?
SHUFFLE: Final = 3  # slot
SAY: Final = 4  # Text, audience, values
SHOW: Final = 5  # cards, audience
CUT: Final = 6  # seat, cards
SCORE: Final = 7  # seat, points, total
REVERSE: Final = 8
ASK: Final = 9  # question, seats
SETTLE: Final = 10  # question, answers
ROUND_START: Final = 11  # round
ROUND_END: Final = 12  # winners
GAME_END: Final = 13  # winners
TRACE: Final = 14  # Rule, the values of its params; only when tracing
BODY: Final = 15  # where a move's own effects start; only if `before` triggers logged something and `tells` needs it


def log_since(newest: Any, known: Any = None) -> list[Any]:
    """The entries after `known`, oldest first."""
    entries = []
    while newest is not known:
        entries.append(newest)
        newest = newest[0]
    return entries[::-1]


class Layout:
    """Which slot holds what, for one number of players."""

    def __init__(self, model: Model, players: int) -> None:
        self.players = players
        self.size = FIXED_SLOTS
        self.slots = {name: self._reserve(variable) for name, variable in model.variables.items()}
        self.first_zone = self.size
        self.slots |= {name: self._reserve(zone) for name, zone in model.zones.items()}
        self.zones = {slot: (zone, owner) for zone in model.zones.values() for slot, owner in self.places(zone)}
        self.home = next(self.slots[zone.name] for zone in model.zones.values() if zone.holds_deck)

    def _reserve(self, place: Zone | Variable) -> int:
        slot = self.size + place.each_player
        self.size = slot + (self.players if place.each_player else 1)
        return slot

    def places(self, place: Zone | Variable) -> list[tuple[int, int]]:
        """Each slot of a zone or variable, with its owner."""
        slot = self.slots[place.name]
        return [(slot + seat, seat) for seat in range(self.players)] if place.each_player else [(slot, NOBODY)]
