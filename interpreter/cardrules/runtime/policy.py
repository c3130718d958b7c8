"""How the learned bot picks a move. A brain is a plan of `features.py` and the weights of `network.py`."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules_dsl.limits import WORK_PER_MOVE

from .features import ADVISED, PASSING, ROWS, SPENT, describe_moves, look
from .luck import below, roll
from .network import ONE, POINT, weigh
from .state import FUEL, Action, Numbers, Record, State

PLAN: Final = 0
WEIGHTS: Final = 1

# The entries of a decision. Its options are the actions, then letting the chance go by if the seat may.
POSITION: Final = 0  # rows
OPTIONS: Final = 1  # the rows of each
SCORES: Final = 2  # likewise. One more of ONE makes an option twice as likely.
READING: Final = 3  # the work of each reading
HINTING: Final = 4  # about the work of the hints

SHARP: Final = 3  # the sharpness of the odds in play
_HEAD_START: Final = 4 * ONE  # of what the hints advise
_TO_DECIDE: Final = 1500
_TO_ADD: Final = 14  # a row
_FINE: Final = 6  # bits
_ODDS: Final = tuple(round(2 ** (16 - step / (1 << _FINE))) for step in range(16 << _FINE))


def decision(s: State, brain: Record, seat: int, actions: Sequence[Action], must: bool, advised: Any) -> Record:
    """`advised` are the places of the options that the hints like best."""
    plan: Record = brain[PLAN]
    hinting = (WORK_PER_MOVE - s[FUEL]) * len(actions) if advised else 0
    view = look(s, plan, seat)
    options = describe_moves(s, view, seat, actions)
    if not must:
        options.append([*plan[PASSING]])
    for at in advised:
        options[at].append(plan[ADVISED])
    scores = weigh(brain[WEIGHTS], view[ROWS], options)
    for at in advised:
        scores[at] += _HEAD_START
    return view[ROWS], options, scores, view[SPENT], hinting


def work_of(made: Record) -> int:
    """In steps of fuel, with learning from it."""
    rows = len(made[POSITION]) + sum([len(option) + 8 for option in made[OPTIONS]])
    work: int = _TO_DECIDE + rows * _TO_ADD + made[HINTING] + sum(made[READING])
    return work


def odds_of(scores: Sequence[int], sharpness: int) -> Numbers:
    """Of each option. A `sharpness` of 1 gives the odds with which the bot practises."""
    best = max(scores)
    steps = [(best - score) * sharpness >> POINT - _FINE for score in scores]
    return [_ODDS[step] if step < len(_ODDS) else 0 for step in steps]


def drawn(odds: Numbers, luck: int) -> int:
    left, at = luck * sum(odds) >> 32, 0
    while left >= odds[at]:
        left -= odds[at]
        at += 1
    return at


def some_of(actions: Sequence[Action], most: int, luck: int) -> Sequence[Action]:
    """About so many by lot, with one of each kind of move."""
    if len(actions) <= most:
        return actions
    return [
        action
        for at, action in enumerate(actions)
        if at == 0 or action[0] != actions[at - 1][0] or below(roll(luck, at), len(actions)) < most
    ]
