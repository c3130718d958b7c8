"""Sets a search up from a seat's samples: its plan, and the first moves that are worth trying."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardrules_dsl.model import Choice
from cardrules_dsl.tree import CARD, CARDS

from ...engine.game import Game
from ...runtime import bots, policy, state
from ...runtime.network import ONE
from ...runtime.state import CHANCE, MEMORY, MOVES, RULES, WORTH, Action, Record, State
from ..sampling.sampler import planned
from ..sampling.stage import new_luck, some_actions
from ..seat import Seat
from . import playout as p

_MOST_FIRSTS = 60
_MOST_RANKED = 12  # by a brain
_DOUBT = 8  # of a move that the hints do not advise
_DOUBT_OF_REFLEXES = 40  # where the hints give a chance: calls, slaps and challenges
_DOUBT_OF_ODDS = 4  # of a move as likely as the brain's own, and again for each halving of its odds
_MOST_SAMPLES = 60
_TO_TELL = 6  # samples that must agree on what is hidden apart from cards
_MOST_REHEARSING = 15_000  # in moves; it is done in Python, whatever the engine
_EVEN = 50
_FLOW = (state.QUEUE, state.PENDING, state.WAITING, state.ANSWERS, state.FRAMES, state.WAITED, state.WINNERS)


class First(NamedTuple):
    """`action` is the sample's, or None to let the chance go by.

    It must beat the usual moves, whose `doubt` is 0, by so many times the variance of the estimate.
    """

    action: Action | None
    doubt: float


def first_moves(seat: Seat, sample: Game, bot: Record, budget: int) -> list[First]:
    """The usual ones come first."""
    actions = some_actions(sample, seat.number, seat.random.random)
    if not actions:
        return []
    if bot[bots.BRAIN :]:
        return _by_brain(seat, sample, actions, bot[bots.BRAIN], budget)
    return _by_hints(seat, sample, actions)


def _by_brain(seat: Seat, sample: Game, actions: list[Action], brain: Record, budget: int) -> list[First]:
    """The usual one is what it would play by itself. A larger budget reaches less likely moves."""
    s, luck = sample.state.copy(), new_luck(seat.random.random)
    s[MEMORY] = seat.memories()
    options, made = sample.program.call(bots.weighed, s, actions, seat.number, seat.must_move, brain, 0, luck)
    scores, options = made[policy.SCORES], [*options, None]
    usual = policy.drawn(policy.odds_of(scores, policy.SHARP), luck)
    behind = sorted((max(0, scores[usual] - score) / ONE, at) for at, score in enumerate(scores) if at != usual)
    likely = (First(options[at], _DOUBT_OF_ODDS * (1 + bits)) for bits, at in behind if bits < budget.bit_length())
    return [First(options[usual], 0), *likely][:_MOST_RANKED]


def _by_hints(seat: Seat, sample: Game, actions: list[Action]) -> list[First]:
    """Of very many, half are those that the hints like best, and half go by lot."""
    s, call, random, doubt = sample.state, sample.program.call, seat.random.random, _DOUBT
    ranked: list[tuple[tuple[int, int], float, Action | None]] = [] if seat.must_move else [((1, 0), 0, None)]
    for action in actions:
        move = s[RULES][MOVES][action[0]]
        chance = call(move[CHANCE], s, seat.number, action) if move[CHANCE] else bots.NO_CHANCE
        worth = call(move[WORTH], s, seat.number, action) if move[WORTH] else 0
        tier = 2 if chance == bots.NO_CHANCE else 3 if chance >= _EVEN else 0
        doubt = doubt if tier == 2 else _DOUBT_OF_REFLEXES
        ranked.append(((tier, worth), random(), action))
    ranked.sort(key=lambda each: each[:2], reverse=True)
    kept = _MOST_FIRSTS // 2
    ranked[kept:] = sorted(ranked[kept:], key=lambda each: each[1])[:kept]
    return [First(action, 0 if rank == ranked[0][0] else doubt) for rank, _, action in ranked]


def portable_first(sample: Game, action: Action | None) -> Any:
    if action is None:
        return 0

    def place(card: int) -> int:
        zone, position = sample.board().whereabouts(card)
        return zone * p.PLACES_IN_A_ZONE + position

    values = (
        place(value) if shape == p.UNSEEN_CARD else [*map(place, value)] if shape == p.UNSEEN_CARDS else value
        for value, shape in zip(action[2:], map(_shape, sample.program.folded.moves[action[0]].choices), strict=True)
    )
    return _frozen((action[0], 0, *values))


def plan_for(seat: Seat, sample: Game, bot: Record, allowance: int) -> Record:
    """Making samples by rehearsal gets a third of the `allowance` at most, which is in moves."""
    sampler, samples = seat.sampler, [sample]

    def add_samples(count: int) -> None:
        while sampler.rehearses and len(samples) < count and sampler.work < min(allowance // 3, _MOST_REHEARSING):
            samples.append(seat.sample())

    add_samples(_TO_TELL)
    slots, models = (*sampler.now.hidden_variables, *_FLOW), [_packed(each.state) for each in samples]
    is_alike = all(not each.opening for each in samples) and len({tuple(m[at] for at in slots) for m in models}) == 1
    if is_alike and not sampler.two_faced and (len(samples) == _TO_TELL or not sampler.rehearses):
        model, deal = _packed(sampler.now.state), sampler.deal
        models = [tuple(models[0][at] if at in slots else value for at, value in enumerate(model))]
    else:
        add_samples(_MOST_SAMPLES)
        models, deal = [_packed(each.state) for each in samples], planned((), (), 0)
    is_sealed = bool(sample.question and sample.question.secret)
    entries = {
        p.SEAT: seat.number,
        p.MODELS: tuple(models),
        p.DEAL: deal,
        p.BOT: bot,
        p.MEMORIES: _frozen(seat.memories() if bot[bots.BRAIN :] else [0] * sample.players),
        p.MUST: () if is_sealed else tuple(sorted(sample.must_move)),
        p.IS_SEALED: is_sealed,
        p.SHAPES: tuple(tuple(map(_shape, move.choices)) for move in sample.program.folded.moves),
        p.FIRST_LUCK: new_luck(seat.random.random),
    }
    return tuple(entries[at] for at in range(len(entries)))


def _shape(choice: Choice) -> int:
    if choice.unseen:
        return p.UNSEEN_CARDS if choice.local.type == CARDS else p.UNSEEN_CARD
    return p.ONE_CARD if choice.local.type == CARD else p.PLAIN


def _packed(s: State) -> Sequence[Any]:
    """With nothing but numbers and tuples in it."""
    s = s.copy()
    s[RULES] = s[state.LOG] = s[state.SEED] = s[MEMORY] = 0
    packed: Sequence[Any] = _frozen(s)
    return packed


def _frozen(value: Any) -> Any:
    """An action's text is dropped."""
    return 0 if isinstance(value, str) else int(value) if isinstance(value, int) else tuple(map(_frozen, value))
