"""What a seat remembers of the round: the cards that it saw go out of sight, and each player's latest move.

It follows from the log as that seat saw it, and from nothing else, so it can be dropped and worked out again. A zone
that the seat cannot look through has a *shadow*: the id of each card that it takes to lie there, or else 0.
"""

from collections.abc import Sequence
from typing import Any, Final

from .entries import FLIP, FROM_TOP, INSIDE, MOVE, ROUND_START, SHOW, SHUFFLE, TRANSFER, TURN_OVER, UNDER
from .flow import copy_state
from .lists import backwards
from .sight import ONLOOKER, seers_of_moved_card
from .state import IDS, IS_SECRET, LOG, MEMORY, MOVES, PLAYERS, RULES, SEERS, ZONES, Record, State

# The entries of one seat's memory. `s[MEMORY]` has one for each seat and then one for an onlooker, or 0 for none yet.
SHADOWS: Final = 0  # by slot
LATEST: Final = 1  # by seat: the number of its latest open move, from 1
_READ_TO: Final = 2  # the entry of the log
_SHOWN_IN: Final = 3  # the zone of the cards that this move has just shown
_SHOWN: Final = 4  # how many


def recall(s: State, seat: int) -> Record:
    """The seat's memory, brought up to date."""
    players = s[RULES][PLAYERS]
    if not s[MEMORY]:
        s[MEMORY] = [0] * (players + 1)
    memory: Record = s[MEMORY][seat]
    entry: Record = s[LOG]
    unread = []
    while entry and not (memory and entry is memory[_READ_TO]) and entry[1] != ROUND_START:
        unread.append(entry)
        entry = entry[0]
    if not (memory and entry is memory[_READ_TO]):
        memory = s[MEMORY][seat] = _before(s, unread)
    bit = ONLOOKER if seat == players else 1 << seat
    for each in reversed(unread):
        _take_in(s, memory, bit, each)
    memory[_READ_TO] = s[LOG]
    return memory


def _before(s: State, entries: Sequence[Any]) -> list[Any]:
    """Knowing only how many cards each zone held."""
    sizes = [0] * len(s[SEERS])
    for zone in s[RULES][ZONES]:
        sizes[zone] = len(s[zone])
    for entry in entries:
        if entry[1] == TRANSFER:
            sizes[entry[3]] += len(entry[5])
            sizes[entry[4]] -= len(entry[5])
    return [[[0] * size for size in sizes], [0] * s[RULES][PLAYERS], 0, 0, 0]


def _take_in(s: State, memory: Record, bit: int, entry: Record) -> None:
    kind, ids, shadows = entry[1], s[RULES][IDS], memory[SHADOWS]
    if kind == TRANSFER:
        if entry[7][entry[3]] & entry[7][entry[4]] & bit == 0:
            _follow(s, memory, bit, entry)
    elif kind == MOVE:
        memory[_SHOWN_IN] = 0
        if not s[RULES][MOVES][entry[4][0]][IS_SECRET]:
            memory[LATEST][entry[3]] = entry[4][0] + 1
    elif kind in (SHUFFLE, TURN_OVER):
        shadows[entry[3]] = [0] * len(shadows[entry[3]])
    elif kind == FLIP and entry[4] < len(shadows[entry[3]]):
        shadows[entry[3]][entry[4]] = ids[entry[5]]
    elif kind == SHOW and entry[3] & bit and entry[5] and len(entry[4]) <= len(shadows[entry[5]]):
        # Nobody is told where in the zone they lie. The top is right for a look at a pile or at a whole zone.
        shown = [ids[card] for card in entry[4]]
        for face in reversed(shown):
            _take_out(shadows[entry[5]], face)
        shadows[entry[5]].extend(shown)
        memory[_SHOWN_IN], memory[_SHOWN] = entry[5], len(shown)


def _follow(s: State, memory: Record, bit: int, transfer: Record) -> None:
    source, target, cards, how, seers = transfer[3], transfer[4], transfer[5], transfer[6], transfer[7]
    ids, shadows = s[RULES][IDS], memory[SHADOWS]
    faces = [ids[card] if seers_of_moved_card(transfer, at) & bit else 0 for at, card in enumerate(cards)]
    if seers[source] & bit == 0:
        shadow = shadows[source]
        left = max(0, len(shadow) - len(cards))
        if how & FROM_TOP or left == 0 or (memory[_SHOWN_IN] == source and memory[_SHOWN] == len(cards)):
            for at, face in enumerate(backwards(shadow[left:]) if how & FROM_TOP else shadow[left:]):
                faces[at] = faces[at] or face
            while len(shadow) > left:
                shadow.pop()
            memory[_SHOWN_IN] = 0
        elif 0 in faces:
            shadows[source] = [0] * left
        else:
            for face in faces:
                _take_out(shadow, face)
    if seers[target] & bit == 0:
        if how & INSIDE:
            shadows[target] = [0] * (len(shadows[target]) + len(faces))
        elif how & UNDER:
            shadows[target] = [*faces, *shadows[target]]
        else:
            shadows[target].extend(faces)


def _take_out(shadow: list[int], face: int) -> None:
    """That card if it was thought to be there, or else an unknown one."""
    for wanted in (face, 0):
        for at in range(len(shadow) - 1, -1, -1):
            if shadow[at] == wanted:
                shadow.pop(at)
                return
    if shadow:
        shadow.pop()


def keep_in_mind(s: State, seat: int) -> None:
    """Before the log is emptied."""
    recall(s, seat)
    s[MEMORY][seat][_READ_TO] = 0


def memories_at(s: State, seat: int) -> list[Any]:
    """For a sample, which has no log: the seat's own, and an onlooker's for each of the others."""
    players = s[RULES][PLAYERS]
    memories = [copied(recall(s, other if other == seat else players)) for other in range(players)]
    for memory in memories:
        memory[_READ_TO] = 0
    return memories


def copied(memory: Record) -> Any:
    if not memory:
        return 0
    return [[[*shadow] for shadow in memory[SHADOWS]], [*memory[LATEST]], *memory[_READ_TO:]]


def copy_with_memory(s: State) -> State:
    twin = copy_state(s)
    if s[MEMORY]:
        twin[MEMORY] = [copied(memory) for memory in s[MEMORY]]
    return twin
