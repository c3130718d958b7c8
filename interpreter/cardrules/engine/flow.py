"""What happens when a rule ends the round or the game, which stops everything else at once."""

from typing import Any

from ..compile.program import Program
from ..compile.runtime import Fault, GameOver, RoundOver
from ..compile.state import GAME_END, LOG, OPENING, OVER, QUESTION, QUEUE, ROUND_END, WAITING, WINNERS, State


def after_ending(s: State, program: Program, ending: RoundOver | GameOver) -> Any:
    """Scores the round and deals the next, or closes the game. Gives the offers, as `Program.advance` does."""
    round_only = isinstance(ending, RoundOver)
    while round_only:
        try:
            s[LOG] = (s[LOG], ROUND_END, s[WINNERS])
            _score(s, program)
            program.clear_table(s)
            program.set_up(s)
            return program.advance(s)
        except (RoundOver, GameOver) as another:
            round_only = isinstance(another, RoundOver)
    s[OVER], s[QUESTION], s[WAITING], s[QUEUE] = True, 0, (), ()
    s[OPENING] += 1
    s[LOG] = (s[LOG], GAME_END, s[WINNERS])
    return {}, [], []


def _score(s: State, program: Program) -> None:
    try:
        program.score_round(s)
    except RoundOver as again:
        fault = Fault("round-already-over", "The round cannot end again while it is being scored.")
        raise fault.with_traceback(again.__traceback__) from None
