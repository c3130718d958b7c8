"""What happens between moves: open questions come first, then a change of turn. A round's end stops both."""

from ..compile.program import Program
from ..compile.runtime import Fault, GameOver, RoundOver
from ..compile.state import (
    ANSWERS,
    ASK,
    GAME_END,
    LOG,
    OPENING,
    OVER,
    PENDING,
    QUESTION,
    QUEUE,
    ROUND,
    ROUND_END,
    ROUND_START,
    SETTLE,
    WAITING,
    WINNERS,
    State,
)


def clear_table(s: State, program: Program) -> None:
    for slot, start in program.round_starts.items():
        s[slot] = start
    for slot in program.layout.zones:
        s[slot] = []
    s[program.layout.home] = list(range(1, len(program.deck) + 1))
    s[ROUND] += 1
    s[LOG] = (s[LOG], ROUND_START, s[ROUND])


def carry_on(s: State, program: Program) -> None:
    """Runs until somebody has to move. May raise RoundOver or GameOver."""
    while True:
        if question := s[QUESTION]:
            if s[WAITING]:
                return
            s[QUESTION] = 0
            s[OPENING] += 1
            s[LOG] = (s[LOG], SETTLE, question, s[ANSWERS])
            if settle := program.settle[question]:
                settle(s)
        elif s[QUEUE]:
            (s[QUESTION], s[WAITING]), s[QUEUE], s[ANSWERS] = s[QUEUE][0], s[QUEUE][1:], ()
            s[OPENING] += 1
            s[LOG] = (s[LOG], ASK, s[QUESTION], s[WAITING])
        elif s[PENDING]:
            program.change_turn(s)
        else:
            return


def after_ending(s: State, program: Program, ending: RoundOver | GameOver) -> None:
    """Scores the round and deals the next, or closes the game."""
    while isinstance(ending, RoundOver):
        try:
            s[LOG] = (s[LOG], ROUND_END, s[WINNERS])
            _score(s, program)
            clear_table(s, program)
            program.set_up(s)
            carry_on(s, program)
            return
        except (RoundOver, GameOver) as another:
            ending = another
    s[OVER], s[QUESTION], s[WAITING], s[QUEUE] = True, 0, (), ()
    s[OPENING] += 1
    s[LOG] = (s[LOG], GAME_END, s[WINNERS])


def _score(s: State, program: Program) -> None:
    try:
        program.score_round(s)
    except RoundOver as again:
        fault = Fault("round-already-over", "The round cannot end again while it is being scored.")
        raise fault.with_traceback(again.__traceback__) from None
