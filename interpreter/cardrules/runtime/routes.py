"""What follows from the ways that cards have just gone, as the log has them since a `mark`."""

from collections.abc import Sequence
from typing import Any

from .entries import INSIDE, TRANSFER, since
from .sight import seers_of_moved_card
from .state import BLANK, IDS, LOG, RULES, State


def leave_zones(s: State, mark: Any, names: Sequence[int], marks: Sequence[int]) -> Sequence[Sequence[int]]:
    """Wipes these marks from the cards that went to a zone of another name. Gives the cards, sources and targets."""
    cards, sources, targets = [0] * 0, [0] * 0, [0] * 0
    for entry in since(s[LOG], mark):
        if entry[1] == TRANSFER and names[entry[3]] != names[entry[4]]:
            for card in entry[5]:
                cards.append(card)
                sources.append(entry[3])
                targets.append(entry[4])
                for first in marks:
                    s[first + card] = s[RULES][BLANK][first + card]
    return cards, sources, targets


def hide_detours(s: State, mark: Any, seat: int) -> None:
    """After a secret move: how many cards were lifted and put back unseen would tell the number that was chosen."""
    entries, count = since(s[LOG], mark), len(s[RULES][IDS])
    starts, ends, was_seen = [0] * count, [0] * count, [False] * count
    for entry in entries:
        for at, card in enumerate(entry[5] if entry[1] == TRANSFER else ()):
            starts[card], ends[card] = starts[card] or entry[3], entry[4]
            was_seen[card] = was_seen[card] or seers_of_moved_card(entry, at) & ~(1 << seat) > 0
    s[LOG] = mark
    for entry in entries:
        if entry[1] != TRANSFER:
            s[LOG] = (s[LOG], *entry[1:])
        else:
            cards = [card for card in entry[5] if was_seen[card] or starts[card] != ends[card]]
            if cards:
                s[LOG] = (s[LOG], *entry[1:5], cards, entry[6] | INSIDE, *entry[7:])
