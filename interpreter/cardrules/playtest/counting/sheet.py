"""Where everything stands: in the plan, which never changes, in the counts, and in the notes of one game."""

from collections.abc import Sequence
from typing import Annotated, Any, Final

from ...runtime.host import Steady

Plan = Annotated[Sequence[Any], Steady(4)]
Counts = Annotated[Sequence[list[int]], Steady(2)]  # flat lists, which outlive a game's memory and a fault
Notes = Annotated[Sequence[list[Any]], Steady()]

# The plan.
FIRST_GAME: Final = 0  # its place among the games of its lineup
MAX_MOVES: Final = 1
TEAMS: Final = 2  # how many the rules seat alternately, or 0
BOT_KINDS: Final = 3  # by seat in game 0: its place among the different kinds
RULE_OF_SITE: Final = 4  # its place among the rules that are counted, or -1
OWNERS: Final = 5  # by slot: a seat, SHARED or STOCK
TURNING: Final = 6  # the way in which a card counts for whoever turns it up: DEALT if no zone is a player's
KINDS: Final = 7  # by card: its id's place, from 0
CARD_CHOICES: Final = 8  # by move: (where in an action, whether a list) for each choice of cards
SILENCES: Final = 9  # by question: the move of someone who does nothing in a race, or -1
IS_AFTERMATH: Final = 10  # by counted rule: it runs when a turn, round or question is over, and is no move's doing
BUYS_BY_CHOICE: Final = 11  # rivals have no zones, so a card is bought by choosing it, wherever it then goes
# Only for `experiments.py`.
SIDES: Final = 12  # how many teams there are, or else seats
EXPECTED: Final = 13  # a side's usual share of the win, in units of UNIT
BUYING: Final = 14  # by move: whether it buys cards
SWAPS: Final = 15  # the kinds to swap, in turn; if there are none, lots are drawn
MARKETS: Final = 16  # by slot, as are the next two: whether cards are bought from it
UNSEEN: Final = 17  # whether nobody sees its cards
PLACES: Final = 18  # a number for its name
HANDS: Final = 19  # by seat, as is the next: the zones that it plays from
DRAFTED: Final = 20  # those that it passes on

SHARED: Final = -1
STOCK: Final = -2  # shared, and nobody sees its cards

# The counts.
NOW: Final = 0  # see below
USES: Final = 1  # by rule, in this game
ROWS: Final = 2  # for each game, the columns below and then the scores
BLOCKS: Final = 3  # for each block, the columns below; then wins by seat and by bot; then each rule's uses and games
SQUARES: Final = 4  # by rule
BREADTHS: Final = 5  # moves by their number of choices
RIVALS: Final = 6  # by move: a bit for each that was open beside it
CARDS: Final = 7  # for each kind, the columns below
PURCHASES: Final = 8  # by move
LEADS: Final = 9  # for each stage: games with a leader, and the leader's wins
RACES: Final = 10  # for each question, the columns below
SALES: Final = 11  # by slot: cards that a player took from it knowingly

# Of NOW, and of a row too.
OUTCOME: Final = 0
MOVES: Final = 1
CHOICES: Final = 2
ROUNDS: Final = 3
TURNS: Final = 4
SECONDS: Final = 5
LEAD_CHANGES: Final = 6
WINNING_SEATS: Final = 7
BEST_SCORE: Final = 8
ROW: Final = 9
# Of NOW alone.
UNTIL_LOOK: Final = 9
PLAYED_SO_FAR: Final = 10  # games of this batch
LED: Final = 11
LEAD_HELD: Final = 12
NOW_SIZE: Final = 13

FINISHED: Final = 0
CUT_OFF: Final = 1
FAULT: Final = 2
OUTCOMES: Final = FINISHED, CUT_OFF, FAULT

# Of a block, after a column for each outcome.
ALL_GAMES: Final = 3
ALL_MOVES: Final = 4
ALL_CHOICES: Final = 5
SUM_LENGTH: Final = 6  # this and the rest are of finished games
SUM_ROUNDS: Final = 7
SUM_TURNS: Final = 8
SUM_SECONDS: Final = 9
SUM_LEAD_CHANGES: Final = 10
SUM_SCORE: Final = 11
HALFWAY_LEADS: Final = 12
HALFWAY_WINS: Final = 13
SHARED_WINS: Final = 14
NO_WINNER: Final = 15
SEAT_WINS: Final = 16

# Of a card.
DRAWN: Final = 0
PLAYED: Final = 1
BOUGHT: Final = 2
FROM_STOCK: Final = 3  # drawn too, but from a shared zone
CARD: Final = 4

# The ways in which an experiment gives a card to a player, as in `tally.WAYS`.
DEALT: Final = 0
OWN_PILE: Final = 1
TURNED: Final = 2
PICKED: Final = 3
TAKEN: Final = 4
WAYS: Final = 5  # by lot
SWAPPED: Final = 5

# Of a card in experiments: these columns for each way...
TRIES: Final = 0
LIFT: Final = 1  # luck times winning
LIFT_SQUARES: Final = 2
GOT: Final = 3  # luck times getting the card at that lot
KEPT: Final = 4  # luck times getting it at any time in the game
EFFECT: Final = 5
# ...and then these.
FOR_SALE: Final = 30  # times that a bot could buy or draft it
GAINED: Final = 31  # and did
PLAYABLE: Final = 32  # times that a bot could play it from its hand
SPENT: Final = 33  # and did
EFFECTS: Final = 34

# Of a race: the first in a game that has two runners or more.
RUNS: Final = 0
QUICKEST_WINS: Final = 1
SECOND_WINS: Final = 2
QUICKEST_AHEAD: Final = 3
SECOND_AHEAD: Final = 4
RACE: Final = 5

# The notes.
LEADERS: Final = 0  # at each look, a bit for each seat in front
RUNNERS: Final = 1  # (question, quickest, second)

MOST_RIVALS: Final = 59  # later moves share the bit before this one, which is for doing nothing
