"""A game's state is one list: the fixed slots below, then the places of `lower/layout.py`.

Only the zones are ever changed in place, so a copy of a state is a copy of the list and of them.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Final

from .host import Steady

State = list[Any]
# The move's number, what tells it from other moves, then the value of each choice.
Action = Annotated[Sequence[Any], Steady()]
# Each seat's menu or 0, the seats that must move, and those followed by the seats that may.
Offers = Annotated[Sequence[Any], Steady()]
Record = Annotated[Any, Steady()]  # a tuple, such as an entry of the log; or 0 for none
Numbers = Annotated[list[int], Steady()]

NOWHERE: Final = 0  # the zone that is nothing; it stays empty
LOG: Final = 1  # the newest entry, or 0
FUEL: Final = 2  # the work left for this move
RULES: Final = 3  # see below
SEED: Final = 4  # in decimal, as ASCII
SHUFFLES: Final = 5  # how many there have been
RIGGED: Final = 6  # for scenarios: the top cards after each coming shuffle
LUCK: Final = 7  # where the bots' generator starts
TURN: Final = 8
BEGUN: Final = 9  # the seat whose turn last started
PENDING: Final = 10  # 0, GIVEN or ENDED
NEXT: Final = 11  # by seat, in the direction of play
PREVIOUS: Final = 12
CLOCKWISE: Final = 13
ROUND: Final = 14
PHASE: Final = 15
QUESTION: Final = 16  # the open one, from 1
WAITING: Final = 17  # the seats that have yet to answer it
ANSWERS: Final = 18  # (seat, action), in the order given
QUEUE: Final = 19  # (question, seats, the values of its parameters, site)
OPENING: Final = 20  # counts each turn that starts, each question asked or settled, and the end of the game
WINNERS: Final = 21
OVER: Final = 22
STOP: Final = 23  # 0, ROUND_OVER, GAME_OVER or SUSPENDED: every rule that is running returns
STOP_SITE: Final = 24
DOUBT: Final = 25  # see `faults.fail`
DEPTH: Final = 26  # of rules that have set each other off
LEADERS: Final = 27  # by seat, the first seat of its team
SEERS: Final = 28  # by slot; see `sight.py`
FACING: Final = 29  # `s[s[FACING] + card]` is whether it is face up; 0 in a game without facing
BREADTH: Final = 30  # how many legal moves the latest bot had
WEIGHED: Final = 31  # how many of them it looked at, in a game with stubs
FIXED: Final = 32  # for scenarios: the word of each coming roll or random pick
FRAMES: Final = 33  # the effects that wait for an answer, innermost first; see `waiting.py`
UNWOUND: Final = 34  # the frames that are left while STOP is SUSPENDED
CHOSEN: Final = 35  # the action that answered a `choose`, until the effect has read it
WAITED: Final = 36  # how many answers the effect at hand has waited for
MEMORY: Final = 37  # see `memory.py`; a copy starts without it
MOVES_MADE: Final = 38  # one slot for each seat

GIVEN: Final = 1
ENDED: Final = 2
ROUND_OVER: Final = 1
GAME_OVER: Final = 2
SUSPENDED: Final = 3
STUB: Final = -1  # in place of an action's key: it stands for all moves that start with its choices

# The entries of `s[RULES]`, which never change. A function that a game does not need is 0.
PLAYERS: Final = 0  # how many
DECK: Final = 1  # with each face of a card that has two
IDS: Final = 2  # by card
BLANK: Final = 3  # the state before the first round
ROUND_SLOTS: Final = 4  # those that start afresh in each round, zones apart
ROUND_ZONES: Final = 5
MATCH_ZONES: Final = 6
ZONES: Final = 7
TEAM_ZONES: Final = 8  # (slot, owner, the distance to the next seat's)
HOMES: Final = 9  # (zone, the cards that start there)
SIGHTS: Final = 10  # by slot: (owner, who sees it)
MARKS: Final = 11  # the slot of each mark for card 0
MOVES: Final = 12  # see below
PLAYS: Final = 13  # by move: function(s, seat, action)
QUESTIONS: Final = 14  # from 1: (its parameters' slots, whether a seat can answer, settled, a race?, implicit?)
HAS_STUBS: Final = 15
HELD_MOVES: Final = 16  # those with a `hold`
SET_UP: Final = 17  # function(s), as are the next three
SCORE_ROUND: Final = 18
CHANGE_TURN: Final = 19
FIND_OFFERS: Final = 20
STANDING: Final = 21  # function(s, seat)
SCORES: Final = 22  # the first seat's slot
MARK_DEPTHS: Final = 23  # how deep each mark's lists go
OTHER_FACES: Final = 24  # by card; empty if none has two
RESUMES: Final = 25  # by a frame's number: function(s, frame)
READINGS: Final = 26  # the functions of `lower/readings.py`

# The entries of a move.
SITE: Final = 0
WORTH: Final = 1  # function(s, seat, action), as are the next two
CHANCE: Final = 2
RUN: Final = 3  # for a rule that makes it
TESTS: Final = 4  # by the number of choices made: function(s, seat, chosen), giving a verdict
CHOICES: Final = 5
HOLD: Final = 6  # in milliseconds
HOLD_WHILE: Final = 7  # function(s, seat)
IS_SECRET: Final = 8  # the others are not told at once which move it was
