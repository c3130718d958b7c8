"""Plays samples on from each first move. This is portable, so it runs natively and gives the same on both engines."""

from collections.abc import Sequence
from typing import Any, Final

from cardrules_dsl.limits import WORK_PER_MOVE

from ...runtime.bots import BRAIN, TRAIL, choose
from ...runtime.choices import first_with
from ...runtime.flow import advance, copy_state, decimal, make_move
from ...runtime.host import actions_in, heap_keep, heap_mark, heap_release
from ...runtime.lists import compare, sort
from ...runtime.luck import roll
from ...runtime.memory import copied
from ...runtime.policy import work_of
from ...runtime.races import next_move
from ...runtime.state import (
    BREADTH,
    FUEL,
    IDS,
    LEADERS,
    LUCK,
    MEMORY,
    OPENING,
    OVER,
    ROUND,
    RULES,
    SEED,
    STUB,
    WEIGHED,
    Action,
    Offers,
    Record,
    State,
)
from ..outcome import WHOLE, leads, shares_of_win, standings
from ..sampling.dealing import PLACES, draw, laid

# The entries of a plan.
SEAT: Final = 0
MODELS: Final = 1  # made-up states, without their rules; trials take them in turn
DEAL: Final = 2  # of fresh cards into a model; it has no places where the models are whole samples
BOT: Final = 3  # that plays on for everyone
MEMORIES: Final = 4  # by seat, as in `runtime/memory.py`
MUST: Final = 5  # the seats that the game waits for, in order; empty if that is secret or there are none
IS_SEALED: Final = 6  # a secret question is open
SHAPES: Final = 7  # by move and choice
FIRST_LUCK: Final = 8

# The shapes of a choice. A first move gives an unseen card as its zone times PLACES_IN_A_ZONE, plus its position.
PLAIN: Final = 0
ONE_CARD: Final = 1
UNSEEN_CARD: Final = 2
UNSEEN_CARDS: Final = 3
PLACES_IN_A_ZONE: Final = 1 << 20

# The entries of the progress, which outlives a fault.
WORK: Final = 0
ALLOWANCE: Final = 1
DRAWN: Final = 2  # samples
DONE: Final = 3  # the trials of this batch

HORIZON: Final = 80  # moves
MOVE: Final = 12  # the work of one move
_TO_WEIGH: Final = 4  # the work of weighing a move by the hints
_TO_POLL: Final = 3
_TO_START: Final = 8 * MOVE
_FUEL_TO_A_PART: Final = 40  # so that rules with heavy moves or hints get fewer play-outs
_DEAR_HINT: Final = 3 * MOVE  # beyond this, fuel is mostly charged for a worst case
_OVERCHARGE: Final = 6


def run_trials(rules: Any, plan: Record, firsts: Any, progress: list[int], results: list[int]) -> int:
    """Fills `results` by trial and first move, with the seat's win and its lead, unless the allowance runs out before.

    A first move is an action, or 0 to let the chance go by. All are tried on the same sample, with the same luck.
    """
    width = 2 * len(firsts)
    while progress[DONE] * width < len(results) and progress[WORK] < progress[ALLOWANCE]:
        mark = heap_mark()
        progress[DRAWN] += 1
        progress[WORK] += _TO_START + len(plan[DEAL][PLACES])
        s = _sample(rules, plan, progress[DRAWN])
        offers = advance(s)
        actions = _opening_actions(s, plan, offers, firsts)
        for at, action in enumerate(actions):
            if progress[WORK] >= progress[ALLOWANCE]:
                return 0
            inner, place = heap_mark(), progress[DONE] * width + 2 * at
            results[place], results[place + 1] = _play_out(s, plan, offers, action, progress)
            heap_release(inner)
        if actions:
            progress[DONE] += 1
        heap_release(mark)
    return 0


def _sample(rules: Any, plan: Record, number: int) -> State:
    luck, model = roll(plan[FIRST_LUCK], number), [*plan[MODELS][number % len(plan[MODELS])]]
    model[RULES] = rules
    s = laid(model, plan[DEAL][PLACES], draw(plan[DEAL], luck))
    s[LUCK] = roll(luck, -1)
    s[SEED] = decimal(luck)
    return s


def _opening_actions(s: State, plan: Record, offers: Offers, firsts: Any) -> list[Any]:
    """The sample's own action for each first move. There are none if it does not fit what the seat sees."""
    if plan[SEAT] not in offers[2] or (plan[MUST] and compare(sort(offers[1]), plan[MUST])):
        return []
    menu, actions = actions_in(offers[0][plan[SEAT]]), []
    for first in firsts:
        action = _same_action(s, plan, menu, first) if first else 0
        if first and not action:
            return []
        actions.append(action)
    return actions


def _same_action(s: State, plan: Record, menu: Sequence[Action], wanted: Action) -> Any:
    rule = wanted[0]
    for action in menu:
        if action[0] == rule and action[1] == STUB:
            s[FUEL] = WORK_PER_MOVE
            given = [_in_sample(s, shape, wanted[2 + at]) for at, shape in enumerate(plan[SHAPES][rule])]
            found = first_with(s, rule, plan[SEAT], given)
            return (rule, 0, *found[0]) if found else 0
        if action[0] == rule and not compare(_choices(s, plan, action), _choices(s, plan, wanted)):
            return action
    return 0


def _choices(s: State, plan: Record, action: Action) -> list[int]:
    """Of a listed move. Copies of a card give the same."""
    ids, shapes = s[RULES][IDS], plan[SHAPES][action[0]]
    return [ids[action[2 + at]] if shape == ONE_CARD else action[2 + at] for at, shape in enumerate(shapes)]


def _in_sample(s: State, shape: int, value: Any) -> Any:
    if shape == UNSEEN_CARDS:
        return [_in_sample(s, UNSEEN_CARD, place) for place in value]
    return s[value // PLACES_IN_A_ZONE][value % PLACES_IN_A_ZONE] if shape == UNSEEN_CARD and value else value


def _play_out(sample: State, plan: Record, offers: Offers, first: Any, progress: list[int]) -> Sequence[int]:
    """Stops at the end of the round, or after HORIZON moves."""
    mark, attempt = heap_mark(), 0
    s, trail = copy_state(sample), [0]
    s[MEMORY] = [copied(memory) for memory in plan[MEMORIES]]
    bots = [(*plan[BOT][:TRAIL], trail) if len(plan[BOT]) > BRAIN else plan[BOT]] * len(plan[MEMORIES])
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
        progress[WORK] += _TO_POLL * len(offers[2]) + _work_of_choosing(s, trail)
        if not action:
            attempt += 1
            continue
        leaders = s[LEADERS]  # the next deal may break up the teams
        offers = make_move(s, seat, action)
        progress[WORK] += MOVE + _fuel_used(s)
        s, offers, leaders, bots, trail = heap_keep(mark, (s, offers, leaders, bots, trail))
    return outcome_of(s, plan[SEAT], leaders if s[ROUND] != this_round else s[LEADERS])


def outcome_of(s: State, seat: int, leaders: Sequence[int]) -> Sequence[int]:
    """Its side's share of the win, which is even until the game is over; and how far its side stands ahead."""
    sides = len([other for other, leader in enumerate(leaders) if other == leader])
    win = shares_of_win(s, leaders)[seat] if s[OVER] else WHOLE // max(2, sides)
    return win, leads(standings(s), leaders)[seat]


def _work_of_choosing(s: State, trail: list[Any]) -> int:
    """Takes the brain's decisions from the trail."""
    work, weighed = 0, s[WEIGHED] or s[BREADTH]
    while len(trail) > 1:
        work += work_of(trail.pop()[0]) // _FUEL_TO_A_PART
    to_weigh = _TO_WEIGH + min(_fuel_used(s), _DEAR_HINT + _fuel_used(s) // _OVERCHARGE)
    return work or (to_weigh * weighed if weighed > 1 else 0)


def _fuel_used(s: State) -> int:
    used: int = WORK_PER_MOVE - s[FUEL]
    return used // _FUEL_TO_A_PART


def _without(offers: Offers, seat: int) -> Offers:
    """For as long as the seat lets its chance go by."""
    if seat in offers[1] or len(offers[2]) == 1:
        return offers
    return offers[0], offers[1], [other for other in offers[2] if other != seat]


def _after_earlier_answers(s: State, plan: Record, bots: Any, offers: Offers) -> Offers:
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
