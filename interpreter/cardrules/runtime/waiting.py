"""Effects that wait for an answer.

One that has to wait opens its question at once and sets STOP. Every rule that is running then leaves a frame as it
returns, with its place and its names, and `s[FRAMES]` keeps those behind a gate. Once the question is settled, they
go on one after another, from the innermost. `lower/resuming.py` makes the functions for that.

    a gate    (GATE, the question waited for, what its parameters held, then the question that was open,
               the seats that it waited for, its answers, and the answers that rules read)
    a frame   (its number among RESUMES, the point at which it stopped, its values, how deep each holds cards)
"""

from collections.abc import Sequence
from typing import Any, Final

from cardrules_dsl.limits import WAITS

from .choices import COUNT, as_actions, completions
from .combinations import COUNTLESS
from .faults import BULK, WAITS_WITHOUT_END, charge
from .host import trap
from .questions import open_question, parameters_of, set_parameters
from .seats import seated
from .state import (
    ANSWERS,
    CHOICES,
    CHOSEN,
    FRAMES,
    MOVES,
    QUESTION,
    QUESTIONS,
    RESUMES,
    RULES,
    STOP,
    SUSPENDED,
    UNWOUND,
    WAITED,
    WAITING,
    State,
)

GATE: Final = 0
NEW_ROUND: Final = -1  # all that the last frame holds while a round is being scored
NOTHING_CHOSEN: Final = (-1,)

# When a `choose` is asked although it has fewer than two outcomes.
ONLY_IF_SEVERAL: Final = 0
IF_ANY: Final = 1
ALWAYS: Final = 2


def wait(s: State, question: int, players: Sequence[int], values: Sequence[Any], site: int) -> None:
    s[WAITED] += 1
    if s[WAITED] > WAITS:
        trap(WAITS_WITHOUT_END, site)
    charge(s, len(s[FRAMES]) // BULK, site)
    s[UNWOUND] = ((GATE, question, parameters_of(s, question), s[QUESTION], s[WAITING], s[ANSWERS], s[ANSWERS]),)
    open_question(s, question, seated(players), values, site)
    s[STOP] = SUSPENDED


def choose(
    s: State, question: int, seat: int, values: Sequence[Any], moves: Sequence[int], asking: int, site: int
) -> None:
    """Waits, or else sets CHOSEN at once. The last of the values says whether the chooser may skip."""
    before, ways = parameters_of(s, question), [0] * 0
    set_parameters(s, question, values)
    for rule in moves if seat >= 0 else ():
        choices = s[RULES][MOVES][rule][CHOICES]
        found: Any = as_actions(
            s, rule, completions(s, rule, seat, (), 2 if choices and choices[0][COUNT] else COUNTLESS)
        )
        ways.extend(found)
    set_parameters(s, question, before)
    if seat >= 0 and len(ways) + asking > 1:
        wait(s, question, (seat,), (*values[:-1], values[-1] or not ways), site)
    else:
        s[CHOSEN] = ways[0] if ways else NOTHING_CHOSEN


def leave_frame(s: State, frame: Sequence[Any]) -> None:
    if s[STOP] == SUSPENDED:
        s[UNWOUND] = (*s[UNWOUND], frame)


def keep_frames(s: State) -> None:
    """Once every rule has returned."""
    s[FRAMES], s[UNWOUND], s[STOP] = (*s[UNWOUND], *s[FRAMES]), (), 0


def go_on(s: State) -> None:
    """The question at the first gate is settled. The one that it interrupted is open again."""
    _, question, before, outer, waiting, own_answers, answers = s[FRAMES][0]
    s[FRAMES], s[QUESTION], s[WAITING] = s[FRAMES][1:], outer, waiting
    set_parameters(s, question, before)
    if s[RULES][QUESTIONS][question][4]:  # a `choose` leaves what `answered` gives as it was
        s[CHOSEN], s[ANSWERS] = s[ANSWERS][0][1], answers
    while s[FRAMES] and s[FRAMES][0][0] > GATE and not s[STOP]:
        frame, s[FRAMES] = s[FRAMES][0], s[FRAMES][1:]
        s[RULES][RESUMES][frame[0]](s, frame)
    if s[STOP] == SUSPENDED:
        gate = s[UNWOUND][0]
        s[UNWOUND] = ((*gate[:5], own_answers, gate[6]), *s[UNWOUND][1:])
    elif outer and not s[STOP]:
        s[ANSWERS] = own_answers
    if not (s[FRAMES] or s[STOP]):
        s[WAITED] = 0
