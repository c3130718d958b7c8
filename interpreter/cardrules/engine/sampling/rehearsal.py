"""Makes up what is hidden apart from cards: variables, secret choices, and what waits behind an open question.

The sampled cards are taken back through the moves that the seat saw. Then each move is made again, and the rules
themselves set the hidden values to suit those cards.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import RuleError

from ...compile.runtime import Fault, GameOver, RoundOver, Stuck
from ...compile.state import ANSWERS, FUEL, PENDING, QUESTION, QUEUE, RIGGED, ROUND, WAITING, State
from ...engine.moves import Move
from .made_up import Stage
from .sight import Sight, Sighting, with_cards

Hidden = dict[int, list[int]]  # the faces in each hidden zone
Random = Callable[[], float]
_MOST_STEPS = 300
_SET_UP_TRIES = 20


@dataclass
class Step:
    """A move, or the set-up. `move` is None where the choices were secret, and `rule` where even the kind was."""

    before: State  # a glimpse; for the set-up, of the table after it
    seat: int | None = None
    rule: str | None = None
    move: Move | None = None
    transfers: list[Sequence[Sighting]] = field(default_factory=list)
    first_shuffles: int = 0  # before any card moved


class Rehearsal:
    def __init__(self, sight: Sight, stage: Stage, set_up: Step, steps: Sequence[Step], now: State) -> None:
        self._sight, self._stage, self._now = sight, stage, now
        first = max(0, len(steps) - _MOST_STEPS)
        from_set_up = bool(sight.hidden_variables)
        if not from_set_up:  # only the moves since no question was open matter
            calm = (at for at in reversed(range(first, len(steps))) if not steps[at].before[QUESTION])
            latest = next(calm, None) if now[QUESTION] else len(steps)
            first, from_set_up = (first, True) if latest is None else (latest, False)
        self._steps = steps[first:]
        self._set_up = set_up if from_set_up else None
        self._from_the_deal = first == 0
        self.moves = len(self._steps) + from_set_up * 10  # a measure of the work in one `complete`

    def complete(self, s: State, hidden: Hidden, random: Random) -> bool:
        """Sets the unseen slots of `s`, and says whether the rehearsal came to the same question."""
        if not self.moves:
            return True
        hidden, past = {slot: faces[:] for slot, faces in hidden.items()}, []
        for step in reversed(self._steps):
            moved = self._undo(step, hidden)
            past.append((step, self._sight.fill(step.before, hidden), moved))
        latest = self._deal(self._set_up, hidden, random) if self._set_up else s
        question = latest[QUESTION] if self._set_up else 0
        for step, before, moved in reversed(past):
            self._carry(latest, before)
            if after := self._play(step, before, moved, random):
                latest, question = after, after[QUESTION]
                if step.rule is None and len(s[WAITING]) > 1 and step.seat in s[WAITING]:
                    s[WAITING] = tuple(seat for seat in s[WAITING] if seat != step.seat)
                    s[ANSWERS] += after[ANSWERS][-1:]
        self._carry(latest, s)
        return s[QUESTION] in (0, question)

    def _carry(self, source: State, target: State) -> None:
        sight = self._sight

        def same_card(card: int) -> int:
            """Copies are numbered afresh in each state, so a card is known by its face and its zone."""
            face = sight.faces[card]
            for slot in sight.program.layout.zones:
                if card in source[slot]:
                    here, there = ([each for each in s[slot] if sight.faces[each] == face] for s in (source, target))
                    return int(there[here.index(card) % len(there)]) if there else card
            return card

        for slot in sight.hidden_variables:
            target[slot] = with_cards(source[slot], sight.variables[slot][0].type, same_card)
        if target[QUESTION]:
            target[QUEUE], target[PENDING] = source[QUEUE], source[PENDING]

    def _play(self, step: Step, before: State, moved: set[str], random: Random) -> State | None:
        if step.seat is None:
            return None
        with suppress(RuleError):
            game = self._stage.game(before, new_seed(random))
            moves = [move for move in game.moves(step.seat) if step.rule in (None, move.rule)]
            if step.move:
                moves = [move for move in moves if move == step.move]
            moves = [move for move in moves if not moved.isdisjoint(move.args)] or moves
            if moves:
                game.play(step.seat, moves[int(random() * len(moves))])
                return game.state if game.round == before[ROUND] else None
        return None

    def _undo(self, step: Step, hidden: Hidden) -> set[str]:
        """Takes the cards back to where they lay before the step, and gives the ids of those that moved."""
        moved = set[str]()
        for together in reversed(step.transfers):
            for transfer, faces in [(each, _take_back(each, hidden)) for each in together]:
                moved.update(self._sight.program.deck.ids[face] for face in faces)
                if transfer.source in hidden:
                    hidden[transfer.source] += reversed(faces) if self._sight.is_stacked(transfer.source) else faces
        return moved

    def _deal(self, set_up: Step, hidden: Hidden, random: Random) -> State:
        """Runs a set-up, shuffled so as to give the sampled cards, until it agrees with the seat's own secrets."""
        sight, seen = self._sight, set_up.before
        program, rigged = sight.program, ()
        if self._from_the_deal and program.layout.home in hidden:
            self._undo(set_up, hidden)
            order = tuple(program.deck.tables["id"][face] for face in hidden[program.layout.home])
            if sorted(hidden[program.layout.home]) == sight.faces[1:]:
                rigged = (order,) * set_up.first_shuffles  # type: ignore[assignment]
        secrets = {sight.variables[slot][0] for slot in sight.hidden_variables}
        own = [
            slot
            for slot, (variable, _) in sight.variables.items()
            if variable in secrets and slot not in sight.hidden_variables
        ]
        for _ in range(_SET_UP_TRIES):
            s = program.new_state(new_seed(random))
            if seen[ROUND] > 1 and any(variable.lasts == "match" for variable in secrets):
                self._run_set_up(s)  # what the first round chose may still stand
            for slot in sight.variables if seen[ROUND] > 1 else ():
                s[slot] = s[slot] if slot in sight.hidden_variables else seen[slot]
            s[ROUND], s[RIGGED] = seen[ROUND] - 1, rigged
            self._run_set_up(s)
            if s[QUESTION] == seen[QUESTION] and all(self._alike(slot, s[slot], seen[slot]) for slot in own):
                break
        return s

    def _run_set_up(self, s: State) -> None:
        program = self._sight.program
        s[FUEL] = limits.WORK_PER_MOVE
        program.clear_table(s)
        with suppress(Fault, Stuck, RecursionError, RoundOver, GameOver):
            program.set_up(s)
            program.advance(s)

    def _alike(self, slot: int, one: object, other: object) -> bool:
        kind, data = self._sight.variables[slot][0].type, self._stage.wording.data
        return bool(data(one, kind) == data(other, kind))


def new_seed(random: Random) -> int:
    return int(random() * 2**53)


def _take_back(transfer: Sighting, hidden: Hidden) -> list[int]:
    if transfer.target not in hidden:
        return list(transfer.faces)
    zone = hidden[transfer.target]
    if not transfer.faces:
        where = slice(transfer.size) if transfer.under else slice(-transfer.size, None)
        faces = zone[where]
        del zone[where]
        return faces
    for face in transfer.faces:
        if face in zone:
            zone.remove(face)
        elif zone:
            zone.pop()
    return list(transfer.faces)
