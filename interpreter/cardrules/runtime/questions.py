"""Questions wait in a queue, and one is open at a time."""

from collections.abc import Sequence
from typing import Any

from .entries import ASK, SETTLE
from .faults import BULK, charge, short
from .seats import seated
from .state import ANSWERS, LOG, OPENING, QUESTION, QUESTIONS, QUEUE, RULES, WAITING, Action, State


def ask(s: State, question: int, players: Sequence[int], values: Sequence[Any], site: int) -> None:
    charge(s, len(s[QUEUE]) // (8 * BULK), site)
    s[QUEUE] = short(s, (*s[QUEUE], (question, seated(players), values, site)), site)


def answer(s: State, seat: int, action: Action) -> None:
    s[ANSWERS] = (*s[ANSWERS], (seat, action))
    s[WAITING] = [other for other in s[WAITING] if other != seat]


def answered(s: State, moves: Sequence[int]) -> Sequence[int]:
    return [given[0] for given in s[ANSWERS] if given[1][0] in moves]


def turn_to_questions(s: State) -> bool:
    """Settles the open question or opens the next, unless the game must wait for an answer: then gives True."""
    question = s[QUESTION]
    if not question:
        _open_next(s)
        return False
    _pass_over_the_unable(s)
    if s[WAITING]:
        return True
    s[OPENING] += 1
    s[QUESTION] = 0
    s[LOG] = (s[LOG], SETTLE, 0, question, s[ANSWERS])
    triggers = s[RULES][QUESTIONS][question][2]
    if triggers:
        triggers(s)
    return False


def _open_next(s: State) -> None:
    question, seats, values, site = s[QUEUE][0]
    s[QUEUE] = s[QUEUE][1:]
    open_question(s, question, seats, values, site)


def open_question(s: State, question: int, seats: Sequence[int], values: Sequence[Any], site: int) -> None:
    s[QUESTION], s[WAITING], s[ANSWERS] = question, seats, ()
    s[OPENING] += 1
    set_parameters(s, question, values)
    _pass_over_the_unable(s)
    s[LOG] = (s[LOG], ASK, site, question, s[WAITING], values)


def parameters_of(s: State, question: int) -> Sequence[Any]:
    return [s[slot] for slot in s[RULES][QUESTIONS][question][0]]


def set_parameters(s: State, question: int, values: Sequence[Any]) -> None:
    for at, slot in enumerate(s[RULES][QUESTIONS][question][0]):
        s[slot] = values[at]


def _pass_over_the_unable(s: State) -> None:
    is_able = s[RULES][QUESTIONS][s[QUESTION]][1]
    if is_able:
        s[WAITING] = [seat for seat in s[WAITING] if is_able(s, seat)]
