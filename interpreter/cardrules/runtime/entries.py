"""The kinds of entry in the log. Each is (the entry before, kind, site, ...), so copies of a game share their past."""

from typing import Any, Final

MOVE: Final = 0  # seat, action, the question that it answers
MADE: Final = 1  # seat, action: a move that a rule made
TRANSFER: Final = 2  # source, target, cards, how, s[SEERS], those of the cards that lay face up
SHUFFLE: Final = 3  # zone, its cards in their new order, which no seat sees
SAY: Final = 4  # audience, the values of the gaps in the site's text
SHOW: Final = 5  # audience, cards, the zone that holds them or 0
CUT: Final = 6  # seat, cards
SCORE: Final = 7  # seat, points, total
REVERSE: Final = 8
ASK: Final = 9  # question, seats, the values of its parameters
SETTLE: Final = 10  # question, answers
ROUND_START: Final = 11  # round
ROUND_END: Final = 12  # winners
GAME_END: Final = 13  # winners
TRACE: Final = 14  # the values of the rule's parameters; only in a traced game
BODY: Final = 15  # where a move's own effects start, if `before` triggers logged something and `tells` needs to know
LAPSE: Final = 16  # zone, cards wanted, cards found
FLIP: Final = 17  # zone, position, card, face up?
TEAM_UP: Final = 18  # seats
REASON: Final = 19  # the values of the gaps in the site's text, which is the reason for what that line does
ROLL: Final = 20  # audience, the die's slot, its face
CHANGE: Final = 21  # audience, the slot of a variable or of a change to a card's number, by how much
TURN_OVER: Final = 22  # zone, the faces that were up in it and now are not

# How cards were laid.
UNDER: Final = 1
FACE_UP: Final = 2
BURIED: Final = 4  # the same effect laid more on them
FROM_TOP: Final = 8  # they were taken by number, not by name
INSIDE: Final = 16  # where in the zone they now lie is not told


def since(newest: Any, known: Any) -> list[Any]:
    """The entries after `known`, oldest first."""
    found = []
    while newest is not known and newest:
        found.append(newest)
        newest = newest[0]
    return [found[-1 - at] for at in range(len(found))]
