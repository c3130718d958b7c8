"""The tree below the first moves. A branch is a series of moves as the searching seat sees them, whatever the sample.

It is portable: the branches lie in one flat list, and are found by a key made from their moves.
"""

from collections.abc import Sequence
from typing import Any, Final

from ...runtime.host import actions_in
from ...runtime.luck import folded
from ...runtime.state import IDS, RULES, STUB, Action, State
from .outcome import WHOLE
from .plan import IS_STEADY, ONE_CARD, SEAT, SECRET_MOVES, SHAPES, Plan

# The entries of a branch.
_KEY: Final = 0
_VISITS: Final = 1
_TOTAL: Final = 2  # of the values, for whoever made the move
_OFFERED: Final = 3  # the visits in which it was legal
BRANCH: Final = 4

NO_BRANCH: Final = -1
_PROBES: Final = 8
_SPROUTS: Final = 10  # visits before a branch gets any of its own
_RIPE: Final = 40  # visits before a branch tries anything but the hints
_EXPLORATION: Final = 1229  # in parts of WHOLE, as is the next
_FAITH_IN_HINTS: Final = 8192
_FINE: Final = 16  # the parts in which roots are taken


def branch_at(tree: list[int], key: int) -> int:
    """Where it starts in the list. It is added if there is room."""
    for probe in range(_PROBES):
        at = (key + probe) % (len(tree) // BRANCH) * BRANCH
        if tree[at + _KEY] == key + 1 or not tree[at + _KEY]:
            tree[at + _KEY] = key + 1
            return at
    return NO_BRANCH


def key_of(s: State, plan: Plan, key: int, action: Action) -> int:
    """For a listed move. Copies of a card give the same."""
    key = folded(key, action[0])
    for at, shape in enumerate(plan[SHAPES][action[0]]):
        key = folded(key, s[RULES][IDS][action[2 + at]] if shape == ONE_CARD else action[2 + at])
    return key


def step(s: State, plan: Plan, tree: list[int], branch: int, seat: int, menu: Any, hinted: Action) -> Sequence[Any]:
    """The action to take instead of the hinted one, and the branch that it leads to."""
    actions, visits = actions_in(menu), tree[branch + _VISITS]
    for action in actions:
        if seat != plan[SEAT] and plan[SECRET_MOVES][action[0]]:
            return hinted, branch  # the searcher's later choices must not depend on it
        if action[1] == STUB:
            return hinted, NO_BRANCH
    if visits < _SPROUTS:
        return hinted, NO_BRANCH
    stem = folded(tree[branch + _KEY], seat)
    usual = branch_at(tree, key_of(s, plan, stem, hinted))
    if visits < _RIPE or plan[IS_STEADY][seat] or len(actions) == 1 or usual == NO_BRANCH:
        return hinted, usual
    best, best_branch, most = hinted, usual, -(1 << 50)
    for action in actions:
        child = branch_at(tree, key_of(s, plan, stem, action))
        if child != NO_BRANCH:
            tree[child + _OFFERED] += 1
            curiosity = _EXPLORATION * _root(tree[child + _OFFERED]) // (_FINE * len(actions))
            promise = (tree[child + _TOTAL] + curiosity) // (tree[child + _VISITS] + 1)
            if child == usual:
                promise += _FAITH_IN_HINTS * _FINE // _root(visits)
            if promise > most:
                best, best_branch, most = action, child, promise
    return best, best_branch


def _root(count: int) -> int:
    """The square root, in _FINE parts."""
    square, root = count * _FINE * _FINE, WHOLE * _FINE
    while root * root > square:
        root = (root + square // root) // 2
    return root


def learn(tree: list[int], branch: int, value: int) -> None:
    tree[branch + _VISITS] += 1
    tree[branch + _TOTAL] += value
