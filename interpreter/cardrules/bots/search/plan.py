"""What the portable part of a search is told: a plan that never changes, in a tuple with these entries."""

from collections.abc import Sequence
from typing import Any, Final

Plan = Sequence[Any]

SEAT: Final = 0
MODELS: Final = 1  # made-up states, without their rules; trials take them in turn
BELIEFS: Final = 2  # see below; trials take these in turn too
MUST: Final = 3  # the seats that the game waits for, in order; empty if that is secret or there are none
IS_SEALED: Final = 4  # a secret question is open
SHAPES: Final = 5  # by move and choice
SECRET_MOVES: Final = 6  # by move
FIRST_LUCK: Final = 7
IS_STEADY: Final = 8  # by seat: it has been seen to follow the hints, so the tree tries nothing else for it

# The entries of a belief about the other players.
DEAL: Final = 0  # of fresh cards into a model; it has no places where the models are whole samples
BOTS: Final = 1  # by seat, how it is expected to play

# The shapes of a choice. A first move gives an unseen card as its zone times PLACES_IN_A_ZONE, plus its position.
PLAIN: Final = 0
ONE_CARD: Final = 1
UNSEEN_CARD: Final = 2
UNSEEN_CARDS: Final = 3
PLACES_IN_A_ZONE: Final = 1 << 20
