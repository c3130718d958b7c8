"""Who sees what. This is the only place where it is decided.

An audience is a mask with a bit for each seat, and one for an onlooker.
"""

from collections.abc import Sequence
from typing import Any, Final

from cardrules_dsl.limits import PLAYERS as MOST_PLAYERS

from .entries import BURIED, FACE_UP, UNDER
from .state import FACING, SEERS, State

ONLOOKER: Final = 1 << MOST_PLAYERS
ALL: Final = 2 * ONLOOKER - 1
SHOWS_TOP: Final = 2 * ONLOOKER  # beside the audience of a zone whose top card everyone sees

# Who sees a place, as its rule says.
BY_OWNER: Final = 1
BY_PARTNERS: Final = 2
BY_RIVALS: Final = 4
BY_ONLOOKERS: Final = 8
BY_TOP: Final = 16


def all_seers(sights: Sequence[Sequence[int]], leaders: Sequence[int]) -> list[int]:
    """By slot, the audience of all that it holds. `leaders` ends with an entry for nobody."""
    table = []
    for owner, sight in sights:
        mask = (ONLOOKER if sight & BY_ONLOOKERS else 0) | (SHOWS_TOP if sight & BY_TOP else 0)
        for seat in range(len(leaders) - 1):
            relation = BY_OWNER if seat == owner else BY_PARTNERS if leaders[seat] == leaders[owner] else BY_RIVALS
            if sight & relation:
                mask |= 1 << seat
        table.append(mask)
    return table


def seers_of_card(s: State, zone: int, position: int) -> int:
    """The audience of the card that lies there."""
    mask: int = s[SEERS][zone]
    if (mask & SHOWS_TOP and position == len(s[zone]) - 1) or (s[FACING] and s[s[FACING] + s[zone][position]]):
        return ALL
    return mask & ALL


def seers_of_moved_card(transfer: Sequence[Any], position: int) -> int:
    """The audience of one of the cards in this entry of the log."""
    source, target, cards, how, seers, were_up = transfer[3:]
    on_top = seers[target] & SHOWS_TOP and position == len(cards) - 1 and not how & (UNDER | BURIED)
    if on_top or how & FACE_UP or cards[position] in were_up:
        return ALL
    mask: int = seers[source] | seers[target]
    return mask & ALL


def audience(seats: Sequence[int], players: int) -> int:
    """What all the players are told, an onlooker hears too."""
    mask = 0
    for seat in seats:
        if seat >= 0:
            mask |= 1 << seat
    return ALL if mask == (1 << players) - 1 else mask
