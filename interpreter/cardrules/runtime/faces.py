"""Cards with two faces. Each face is a card by its number, and just one of the two lies in a zone."""

from collections.abc import Sequence

from .entries import TURN_OVER
from .faults import charge
from .state import FACING, LOG, MARKS, OTHER_FACES, RULES, ZONES, State
from .zones import locate


def face_up(s: State, card: int, site: int) -> int:
    """A name may still hold the face of a card that has since been flipped."""
    other: int = s[RULES][OTHER_FACES][card]
    return other if other and not locate(s, card, s[RULES][ZONES], site) else card


def flip(s: State, cards: Sequence[int], site: int) -> None:
    """They keep their places and their marks."""
    rules = s[RULES]
    other = rules[OTHER_FACES]
    charge(s, len(other) + len(cards) + len(rules[ZONES]), site)
    turns = [False] * len(other)
    for card in cards:
        if other[card]:
            turns[card], turns[other[card]] = True, True
    for zone in rules[ZONES]:
        turned = [card for card in s[zone] if turns[card]]
        if turned:
            s[zone] = [other[card] if turns[card] else card for card in s[zone]]
            s[LOG] = (s[LOG], TURN_OVER, site, zone, turned)
        for first in (s[FACING], *rules[MARKS]):
            for card in turned if first else ():
                s[first + card], s[first + other[card]] = s[first + other[card]], s[first + card]
