"""Plays samples on from each first move. This is portable, so it runs natively and gives the same on both engines."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules_dsl.limits import WORK_PER_MOVE

from ...runtime.bots import choose
from ...runtime.choices import first_with
from ...runtime.flow import advance, copy_state, decimal, make_move
from ...runtime.host import actions_in, heap_keep, heap_mark, heap_release
from ...runtime.lists import compare, sort
from ...runtime.luck import roll
from ...runtime.races import next_move
from ...runtime.state import (
    BREADTH,
    FUEL,
    LEADERS,
    LOG,
    LUCK,
    OPENING,
    OVER,
    ROUND,
    RULES,
    SEED,
    STUB,
    WEIGHED,
    Action,
    Offers,
    State,
)
from ..sampling.dealing import PLACES, Deal, draw, laid
from .outcome import outcome_of, value_of
from .plan import (
    BELIEFS,
    BOTS,
    DEAL,
    FIRST_LUCK,
    IS_SEALED,
    MODELS,
    MUST,
    PLACES_IN_A_ZONE,
    SEAT,
    SHAPES,
    UNSEEN_CARD,
    UNSEEN_CARDS,
    Plan,
)
from .tree import NO_BRANCH, branch_at, key_of, learn, step

HORIZON: Final = 80  # moves
MOVE: Final = 12  # the work of one move
_TO_WEIGH: Final = 4  # the work of weighing a move
_TO_POLL: Final = 3
_TO_START: Final = 8 * MOVE
_FUEL_TO_A_PART: Final = 40  # so that rules with heavy moves or hints get fewer play-outs
_DEAR_HINT: Final = 3 * MOVE  # beyond this, fuel is mostly charged for a worst case
_OVERCHARGE: Final = 6
_DEEPEST: Final = 24

# The entries of the progress, which outlives a fault.
WORK: Final = 0
ALLOWANCE: Final = 1
DRAWN: Final = 2  # samples
DONE: Final = 3  # the trials of this batch
SUMS: Final = 4  # of their outcomes


def run_trials(
    rules: Any, plan: Plan, firsts: Any, scale: Any, tree: list[int], progress: list[int], results: list[int]
) -> int:
    """Fills `results` by trial and first move, unless the allowance runs out before.

    A first move is its number and an action, or its number alone to let the chance go by. All are tried on the same
    sample, with the same luck. A result is the seat's value; until there is a `scale`, it is the seat's win and then
    its lead, and the tree does not grow.
    """
    width, seat = len(firsts) * (1 if scale else 2), plan[SEAT]
    while progress[DONE] * width < len(results) and progress[WORK] < progress[ALLOWANCE]:
        mark = heap_mark()
        progress[DRAWN] += 1
        belief = plan[BELIEFS][progress[DRAWN] % len(plan[BELIEFS])]
        progress[WORK] += _TO_START + len(belief[DEAL][PLACES])
        s = _sample(rules, plan, belief[DEAL], progress[DRAWN])
        offers = advance(s)
        actions = _opening_actions(s, plan, offers, firsts)
        for at, action in enumerate(actions):
            if progress[WORK] >= progress[ALLOWANCE]:
                return 0
            inner = heap_mark()
            root = branch_at(tree, firsts[at][0]) if scale else NO_BRANCH
            outcome = _play_out(s, plan, belief[BOTS], offers, action, root, scale, tree, progress)
            win, lead, row = outcome[2 * seat], outcome[2 * seat + 1], progress[DONE] * width
            if scale:
                results[row + at] = value_of(win, lead, seat, scale)
            else:
                results[row + 2 * at], results[row + 2 * at + 1] = win, lead
            heap_release(inner)
        if actions:
            progress[DONE] += 1
        heap_release(mark)
    return 0


def _sample(rules: Any, plan: Plan, deal: Deal, number: int) -> State:
    luck, model = roll(plan[FIRST_LUCK], number), [*plan[MODELS][number % len(plan[MODELS])]]
    model[RULES] = rules
    s = laid(model, deal[PLACES], draw(deal, luck))
    s[LUCK] = roll(luck, -1)
    s[SEED] = decimal(luck)
    return s


def _opening_actions(s: State, plan: Plan, offers: Offers, firsts: Any) -> list[Any]:
    """The sample's own action for each first move. There are none if it does not fit what the seat sees."""
    if plan[SEAT] not in offers[2] or (plan[MUST] and compare(sort(offers[1]), plan[MUST])):
        return []
    menu, actions = actions_in(offers[0][plan[SEAT]]), []
    for first in firsts:
        action = _same_action(s, plan, menu, first[1]) if len(first) > 1 else 0
        if len(first) > 1 and not action:
            return []
        actions.append(action)
    return actions


def _same_action(s: State, plan: Plan, menu: Sequence[Action], wanted: Action) -> Any:
    rule = wanted[0]
    for action in menu:
        if action[0] == rule and action[1] == STUB:
            s[FUEL] = WORK_PER_MOVE
            given = [_in_sample(s, shape, wanted[2 + at]) for at, shape in enumerate(plan[SHAPES][rule])]
            found = first_with(s, rule, plan[SEAT], given)
            return (rule, 0, *found[0]) if found else 0
        if action[0] == rule and key_of(s, plan, 0, action) == key_of(s, plan, 0, wanted):
            return action
    return 0


def _in_sample(s: State, shape: int, value: Any) -> Any:
    if shape == UNSEEN_CARDS:
        return [_in_sample(s, UNSEEN_CARD, place) for place in value]
    return s[value // PLACES_IN_A_ZONE][value % PLACES_IN_A_ZONE] if shape == UNSEEN_CARD and value else value


def _play_out(
    sample: State,
    plan: Plan,
    bots: Any,
    offers: Offers,
    first: Any,
    branch: int,
    scale: Any,
    tree: list[int],
    progress: list[int],
) -> Sequence[int]:
    """Stops at the end of the round, or after HORIZON moves."""
    path, depth, attempt = [0] * (2 * _DEEPEST), 0, 0
    if branch != NO_BRANCH:
        path[0], path[1], depth = branch, plan[SEAT], 1
    mark = heap_mark()
    s = copy_state(sample)
    this_round, leaders = s[ROUND], s[LEADERS]
    declined = -1 if first else s[OPENING]
    progress[WORK] += _TO_START
    if plan[IS_SEALED]:
        offers = _after_earlier_answers(s, plan, bots, offers)
    if first and plan[SEAT] in offers[2]:
        offers = make_move(s, plan[SEAT], first)
    for _ in range(HORIZON):
        if s[OVER] or s[ROUND] != this_round:
            break
        s[FUEL] = WORK_PER_MOVE
        seat, action = next_move(s, _without(offers, plan[SEAT]) if s[OPENING] == declined else offers, bots, attempt)
        weighed = s[WEIGHED] or s[BREADTH]
        to_weigh = _TO_WEIGH + min(_fuel_used(s), _DEAR_HINT + _fuel_used(s) // _OVERCHARGE)
        progress[WORK] += _TO_POLL * (len(offers[2]) - 1) + (to_weigh * weighed if weighed > 1 else 0)
        if not action:
            attempt += 1
            progress[WORK] += _TO_POLL
            continue
        if branch != NO_BRANCH and depth < _DEEPEST:
            action, child = step(s, plan, tree, branch, seat, offers[0][seat], action)
            if child not in (branch, NO_BRANCH):
                path[2 * depth], path[2 * depth + 1] = child, seat
                depth += 1
            branch = child
        leaders = s[LEADERS]  # the next deal may break up the teams
        offers = make_move(s, seat, action)
        progress[WORK] += MOVE + _fuel_used(s)
        s[LOG] = 0
        s, offers, leaders = heap_keep(mark, (s, offers, leaders))
    outcome = outcome_of(s, leaders if s[ROUND] != this_round else s[LEADERS])
    for at in range(depth):
        seat = path[2 * at + 1]
        learn(tree, path[2 * at], value_of(outcome[2 * seat], outcome[2 * seat + 1], seat, scale))
    for at, number in enumerate(outcome):
        progress[SUMS + at] += number
    return outcome


def _fuel_used(s: State) -> int:
    used: int = WORK_PER_MOVE - s[FUEL]
    return used // _FUEL_TO_A_PART


def _without(offers: Offers, seat: int) -> Offers:
    """For as long as the seat lets its chance go by."""
    if seat in offers[1] or len(offers[2]) == 1:
        return offers
    return offers[0], offers[1], [other for other in offers[2] if other != seat]


def _after_earlier_answers(s: State, plan: Plan, bots: Any, offers: Offers) -> Offers:
    """Some of the others may have answered the secret question already."""
    seats, opening = offers[1], s[OPENING]
    lots = [roll(s[LUCK], seat) for seat in seats]
    for lot in sort(lots):
        seat = seats[lots.index(lot)]
        if seat == plan[SEAT] or s[OPENING] != opening or plan[SEAT] not in seats:
            break
        if seat in offers[1]:
            offers = make_move(s, seat, choose(s, offers[0][seat], seat, True, bots[seat], 0))
    return offers
