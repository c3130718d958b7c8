"""Makes up what is hidden apart from cards: variables, secret choices, and the questions and effects that wait.

The sampled cards are taken back through the moves that the seat saw. Then each move is made again, and the rules
themselves set the hidden values to suit those cards.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import CardRulesError
from cardrules_dsl.model import Model, Variable
from cardrules_dsl.operations import Function
from cardrules_dsl.tree import is_call, walk

from ...engine.game import Game
from ...engine.moves import Move
from ...runtime import flow
from ...runtime.host import Trap, deep_calls
from ...runtime.state import (
    ANSWERS,
    FRAMES,
    FUEL,
    PENDING,
    QUESTION,
    QUEUE,
    RIGGED,
    ROUND,
    RULES,
    WAITED,
    WAITING,
    WINNERS,
    State,
)
from ...runtime.waiting import GATE
from .observation import Glimpse, with_cards
from .sight import Sight, Sighting
from .stage import Random, Stage, new_seed, some_move

Zones = dict[int, list[int]]  # the faces in each
_MOST_STEPS = 300
_SET_UP_TRIES = 20
_CHANCE_TRIES = 30  # for dice and picks to fall as they were seen to


@dataclass
class Step:
    """A move, or the set-up. `move` is None where the choices were secret, and `rule` where even the kind was."""

    before: Glimpse  # for the set-up, of the table after it
    seat: int | None = None
    rule: str | None = None
    move: Move | None = None
    transfers: list[Sequence[Sighting]] = field(default_factory=list)
    shuffles: list[tuple[int, int]] = field(default_factory=list)  # (the transfers before it, its zone)

    def take(self, game: Game, moved: Collection[str], random: Random) -> bool:
        """Makes the move, or one like it, in a made-up game. Says whether that could be done."""
        with suppress(CardRulesError):
            if self.seat is not None and (move := self.move or some_move(game, self.seat, self.rule, moved, random)):
                game.play(self.seat, move)
                return True
        return False


class Rehearsal:
    def __init__(self, sight: Sight, stage: Stage, set_up: Step, steps: Sequence[Step], now: Glimpse) -> None:
        self._sight, self._stage = sight, stage
        variables = sight.program.layout.variables
        self._secrets = {variables[slot].place for slot in now.hidden_variables if slot in variables}
        first, from_set_up = max(0, len(steps) - _MOST_STEPS), bool(self._secrets)
        if not from_set_up:  # only the moves since no question was open matter
            calm = (at for at in reversed(range(first, len(steps))) if not steps[at].before.state[QUESTION])
            latest = next(calm, None) if now.state[QUESTION] else len(steps)
            first, from_set_up = (first, True) if latest is None else (latest, False)
        self._now, self._steps = now, steps[first:]
        self._set_up = set_up if from_set_up else None
        self._from_the_deal = first == 0
        self.retries = 0  # in the latest `complete`
        self._by_chance = _has_chance(sight.program.model)
        self.moves = len(self._steps) + from_set_up * 10  # a measure of the work in one `complete`

    def complete(self, s: State, random: Random) -> bool:
        """Sets the unseen slots of `s`, and says whether the rehearsal came to the same question."""
        if not self.moves:
            return True
        faces, past = self._sight.faces, []
        zones = {zone: [faces[card] for card in s[zone]] for zone in self._now.seen}
        for step in reversed(self._steps):
            moved = self._undo(step.transfers, zones)
            past.append((step, step.before.filled(zones, faces), moved))
        latest = self._deal(self._set_up, zones, random) if self._set_up else s
        question = latest[QUESTION] if self._set_up else 0
        self.retries, ends = 0, [*(step.before for step in self._steps[1:]), self._now]
        for (step, before, moved), end in zip(reversed(past), ends, strict=False):
            self._carry(latest, before, step.before)
            if after := self._play(step, before, moved, end, random):
                latest, question = after, after[QUESTION]
                if step.rule is None and len(s[WAITING]) > 1 and step.seat in s[WAITING]:
                    s[WAITING] = tuple(seat for seat in s[WAITING] if seat != step.seat)
                    s[ANSWERS] = (*s[ANSWERS], *after[ANSWERS][-1:])
        self._carry(latest, s, self._now)
        return s[QUESTION] in (0, question)

    def _carry(self, source: State, target: State, seen: Glimpse) -> None:
        faces, program = self._sight.faces, self._sight.program

        def same_card(card: int) -> int:
            """Copies are numbered afresh in each state, so a card is known by its face and its zone."""
            for zone in program.layout.zones:
                if card in source[zone]:
                    here, there = ([each for each in s[zone] if faces[each] == faces[card]] for s in (source, target))
                    return int(there[here.index(card) % len(there)]) if there else card
            return card

        def asked(number: int, values: Sequence[Any]) -> tuple[Any, ...]:
            pairs = zip(values, program.folded.questions[number - 1].params, strict=True)
            return tuple(with_cards(value, param.type, same_card) for value, param in pairs)

        def nested(value: Any, depth: int) -> Any:
            if isinstance(value, int):
                return same_card(value) if depth == 1 else value
            return tuple(nested(item, depth - 1) for item in value) if depth else value

        def frame(each: Sequence[Any]) -> Sequence[Any]:
            if each[0] == GATE:
                return *each[:2], asked(each[1], each[2]), *each[3:]
            return (*each[:2], tuple(map(nested, each[2], each[3])), each[3]) if each[0] > GATE else each

        for slot in seen.hidden_variables:
            target[slot] = with_cards(source[slot], self._sight.kinds[slot], same_card)
        if target[QUESTION]:
            target[QUEUE] = tuple((each[0], each[1], asked(each[0], each[2]), each[3]) for each in source[QUEUE])
            target[PENDING] = source[PENDING]
        if source[FRAMES] and source[QUESTION] == target[QUESTION]:
            target[FRAMES] = tuple(map(frame, source[FRAMES]))
            target[WAITED], target[WINNERS] = source[WAITED], source[WINNERS]

    def _play(self, step: Step, before: State, moved: set[str], end: Glimpse, random: Random) -> State | None:
        """What an effect waits with may depend on chance, so it is tried until it ends as it was seen to."""
        nearest = None
        for _ in range(_CHANCE_TRIES if end.state[QUESTION] and self._by_chance else 1):
            with suppress(CardRulesError):
                game = self._stage.game(before, random)
                if step.take(game, moved, random) and game.round == before[ROUND]:
                    nearest = game.state if not nearest or game.state[QUESTION] == end.state[QUESTION] else nearest
                    if not self._by_chance or self._looks_like(game.state, end):
                        return game.state
            self.retries += 1
        return nearest

    def _looks_like(self, s: State, seen: Glimpse) -> bool:
        faces, slots = self._sight.faces, self._sight.program.layout.variables
        pairs = (pair for zone, shown in seen.seen.items() for pair in zip_longest(s[zone], shown, fillvalue=-1))
        return (
            s[QUESTION] == seen.state[QUESTION]
            and all(self._alike(slot, s, seen.state) for slot in slots if slot not in seen.hidden_variables)
            and all(card > 0 and face in (0, faces[card]) for card, face in pairs)
        )

    def _undo(self, transfers: Sequence[Sequence[Sighting]], zones: Zones) -> set[str]:
        """Takes the cards back to where they lay before, and gives the ids of those that moved."""
        moved = set[str]()
        for together in reversed(transfers):
            for transfer, faces in [(each, _take_back(each, zones[each.target])) for each in together]:
                moved.update(self._sight.program.deck.ids[face] for face in faces)
                if transfer.places:
                    for at, face in sorted(zip(transfer.places, faces, strict=False)):
                        zones[transfer.source].insert(at, face)
                else:
                    zones[transfer.source] += reversed(faces) if transfer.from_top else faces
        return moved

    def _deal(self, set_up: Step, zones: Zones, random: Random) -> State:
        """Runs a set-up, shuffled so as to give the sampled cards, until it agrees with the seat's own secrets."""
        layout, seen, hidden = self._sight.program.layout, set_up.before.state, set_up.before.hidden_variables
        rigged = self._shuffled(set_up, zones) if self._from_the_deal else ()
        open_slots = [slot for slot in layout.variables if slot not in hidden]
        own = [slot for slot in open_slots if layout.variables[slot].place in self._secrets]
        for _ in range(_SET_UP_TRIES):
            s = flow.new_state(seen[RULES], b"%d" % new_seed(random))
            if seen[ROUND] > 1:
                if any(isinstance(each, Variable) and each.lasts == "match" for each in self._secrets):
                    run_set_up(s)  # what the first round chose may still stand
                for slot in open_slots:
                    s[slot] = seen[slot]
                s[ROUND] = seen[ROUND] - 1
                flow.clear_table(s)
            s[RIGGED] = rigged
            if not run_set_up(s):  # the sampled cards cannot have been dealt just so
                rigged = rigged[:-1]
            elif s[QUESTION] == seen[QUESTION] and all(self._alike(slot, s, seen) for slot in own):
                break
        return s

    def _shuffled(self, set_up: Step, zones: Zones) -> tuple[tuple[int, ...], ...]:
        """The ids in the order that each shuffle must leave, for the set-up to end with these cards."""
        ids, orders, end = self._sight.program.deck.tables["id"], [], len(set_up.transfers)
        for start, zone in reversed(set_up.shuffles):
            self._undo(set_up.transfers[start:end], zones)
            orders.append(tuple(ids[face] for face in zones[zone]))
            end = start
        return tuple(reversed(orders))

    def _alike(self, slot: int, one: State, other: State) -> bool:
        mine, theirs = (
            with_cards(s[slot], self._sight.kinds[slot], self._sight.faces.__getitem__) for s in (one, other)
        )
        return bool(mine == theirs)


@lru_cache(16)
def _has_chance(model: Model) -> bool:
    picks = (is_call(node, Function.BY_LOT) for sentence in model.sentences() for node in walk(sentence))
    return any(variable.faces for variable in model.variables.values()) or any(picks)


def run_set_up(s: State) -> bool:
    """Says whether that went without a fault."""
    s[FUEL] = limits.WORK_PER_MOVE
    try:
        flow.start_game(s)
    except Trap:
        deep_calls(False)
        return False
    return True


def _take_back(transfer: Sighting, zone: list[int]) -> list[int]:
    end = 0 if transfer.under else -1
    faces = []
    for face in transfer.faces if transfer.under else reversed(transfer.faces):
        if zone:
            is_elsewhere = face and zone[end] != face and face in zone
            found = zone.pop(zone.index(face) if is_elsewhere else end)
            faces.append(face or found)
    return faces if transfer.under else faces[::-1]
