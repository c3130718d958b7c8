"""Sets a search up from a seat's samples: its plan, and the first moves that are worth trying."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardrules_dsl.model import Choice
from cardrules_dsl.tree import CARD, CARDS

from ...engine.game import Game
from ...runtime import bots
from ...runtime.state import (
    ANSWERS,
    CHANCE,
    FRAMES,
    LOG,
    MEMORY,
    MOVES,
    PENDING,
    QUEUE,
    RULES,
    SEED,
    WAITED,
    WAITING,
    WINNERS,
    WORTH,
    Action,
    State,
)
from ..sampling.sampler import planned
from ..sampling.stage import new_luck, some_actions
from ..seat import Seat
from ..simple import HintedBot, SimpleBot
from . import plan

_MOST_FIRSTS = 60
_MOST_SAMPLES = 60
_TO_TELL = 6  # samples that must agree on what is hidden apart from cards
_MOST_REHEARSING = 15_000  # in moves; it is done in Python, whatever the engine
_EVEN = 50
_LEAST_TRUST = (1 / 14, 7 / 14, 13 / 14, 3 / 14, 9 / 14, 5 / 14, 11 / 14)  # for a seat to follow the hints in a belief
_STEADY = 0.7
_HINTED = HintedBot().lowered
_CARELESS = SimpleBot(bots.CARELESS, [50]).lowered


class First(NamedTuple):
    """`action` is the sample's, or None to let the chance go by. The hints mostly make one of the `usual` moves."""

    action: Action | None
    is_usual: bool
    has_chance: bool = False


def first_moves(seat: Seat, sample: Game) -> list[First]:
    """The usual ones come first. Of very many, half are those that the hints like best, and half go by lot."""
    s, call, random = sample.state, sample.program.call, seat.random.random
    ranked: list[tuple[tuple[int, int], float, Action | None, bool]] = []
    for action in some_actions(sample, seat.number, random):
        move = s[RULES][MOVES][action[0]]
        chance = call(move[CHANCE], s, seat.number, action) if move[CHANCE] else bots.NO_CHANCE
        worth = call(move[WORTH], s, seat.number, action) if move[WORTH] else 0
        tier = 2 if chance == bots.NO_CHANCE else 3 if chance >= _EVEN else 0
        ranked.append(((tier, worth), random(), action, chance != bots.NO_CHANCE))
    if not seat.must_move:
        ranked.append(((1, 0), 0, None, False))
    ranked.sort(key=lambda each: each[:2], reverse=True)
    kept = _MOST_FIRSTS // 2
    ranked[kept:] = sorted(ranked[kept:], key=lambda each: each[1])[:kept]
    return [First(action, rank == ranked[0][0], has_chance) for rank, _, action, has_chance in ranked]


def portable_first(sample: Game, number: int, action: Action | None) -> tuple[Any, ...]:
    if action is None:
        return (number,)

    def place(card: int) -> int:
        zone, position = sample.board().whereabouts(card)
        return zone * plan.PLACES_IN_A_ZONE + position

    values = (
        place(value) if shape == plan.UNSEEN_CARD else [*map(place, value)] if shape == plan.UNSEEN_CARDS else value
        for value, shape in zip(action[2:], map(_shape, sample.program.folded.moves[action[0]].choices), strict=True)
    )
    return number, _frozen((action[0], 0, *values))


def plan_for(seat: Seat, sample: Game, allowance: int) -> plan.Plan:
    """Making samples by rehearsal gets a third of the `allowance` at most, which is in moves."""
    sampler, samples, program = seat.sampler, [sample], sample.program

    def add_samples(count: int) -> None:
        while sampler.rehearses and len(samples) < count and sampler.work < min(allowance // 3, _MOST_REHEARSING):
            samples.append(seat.sample())

    add_samples(_TO_TELL)
    everyone = range(program.players)
    trusted = [tuple(n for n in everyone if n == seat.number or sampler.trust[n] > least) for least in _LEAST_TRUST]
    slots = (*sampler.now.hidden_variables, QUEUE, PENDING, WAITING, ANSWERS, FRAMES, WAITED, WINNERS)
    models = [_packed(each.state) for each in samples]
    is_alike = all(not each.opening for each in samples) and len({tuple(m[at] for at in slots) for m in models}) == 1
    if is_alike and not sampler.two_faced and (len(samples) == _TO_TELL or not sampler.rehearses):
        model = _packed(sampler.now.state)
        models = [tuple(models[0][at] if at in slots else value for at, value in enumerate(model))]
        deals = {seats: sampler.deal_trusting(seats) for seats in set(trusted)}
    else:
        add_samples(_MOST_SAMPLES)
        models, deals = [_packed(each.state) for each in samples], dict.fromkeys(trusted, planned((), (), 0))
    is_sealed, questions = bool(sample.question and sample.question.secret), program.model.questions
    entries = {
        plan.SEAT: seat.number,
        plan.MODELS: tuple(models),
        plan.BELIEFS: tuple(
            (deals[seats], tuple(_HINTED if n in seats else _CARELESS for n in everyone)) for seats in trusted
        ),
        plan.MUST: () if is_sealed else tuple(sorted(sample.must_move)),
        plan.IS_SEALED: is_sealed,
        plan.SHAPES: tuple(tuple(map(_shape, move.choices)) for move in program.folded.moves),
        plan.SECRET_MOVES: tuple(
            move.secret or any(questions[name].secret for name in move.questions) for move in program.folded.moves
        ),
        plan.FIRST_LUCK: new_luck(seat.random.random),
        plan.IS_STEADY: tuple(trust > _STEADY for trust in sampler.trust),
    }
    return tuple(entries[at] for at in range(len(entries)))


def _shape(choice: Choice) -> int:
    if choice.unseen:
        return plan.UNSEEN_CARDS if choice.local.type == CARDS else plan.UNSEEN_CARD
    return plan.ONE_CARD if choice.local.type == CARD else plan.PLAIN


def _packed(s: State) -> Sequence[Any]:
    """With nothing but numbers and tuples in it."""
    s = s.copy()
    s[RULES] = s[LOG] = s[SEED] = s[MEMORY] = 0
    packed: Sequence[Any] = _frozen(s)
    return packed


def _frozen(value: Any) -> Any:
    """An action's text is dropped."""
    return 0 if isinstance(value, str) else int(value) if isinstance(value, int) else tuple(map(_frozen, value))
