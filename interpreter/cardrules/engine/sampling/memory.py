"""Follows a game from one seat. The log holds no variables, so the round is replayed to see each position again."""

from threading import Lock
from typing import Any

from cardrules_dsl.diagnostics import CardRulesError

from ...compile.state import (
    ANSWER,
    LOG,
    MOVE,
    QUESTION,
    ROUND_START,
    SETTLE,
    SHOW,
    SHUFFLE,
    TRANSFER,
    WAITING,
    State,
    log_since,
)
from ...engine.moves import Move
from ..game import Game, Origin
from .inference import infer
from .made_up import Stage
from .rehearsal import Step
from .sampler import Sampler
from .shown import Source, find_source
from .sight import Sight, Sighting
from .whereabouts import Whereabouts


class Memory:
    """What it holds depends only on the round so far, however often it was asked on the way."""

    def __init__(self, game: Game, seat: int) -> None:
        self._sight, self._stage = Sight(game.program, seat), Stage(game)
        self._replay: Game | None = None
        self._read_to: Any = None

    def sampler(self, game: Game) -> Sampler:
        now, seat = self._sight.glimpse(game.state), self._sight.seat
        try:
            self._catch_up(game)
        except CardRulesError:  # its state was changed by hand, so its moves do not lead to it
            self._replay = None
            self._start_from(now)
        self._known.look(now)
        steps = self._steps_seen()
        return Sampler(self._known, self._stage, self._set_up, steps, now, game.moves(seat), game.must_move)

    def _catch_up(self, game: Game) -> None:
        entries, entry = [], game.state[LOG]
        while entry is not None and entry is not self._read_to:
            entries.append(entry)
            entry = entry[0]
        if self._replay is None or entry is not self._read_to:
            entries = log_since(game.state[LOG])[::-1]
            self._replay = game.rewound(0)
            self._begin(self._replay)
        entries.reverse()
        moves = [at for at, entry in enumerate(entries) if entry[1] in (MOVE, ANSWER)]
        deal = max((at for at, entry in enumerate(entries) if entry[1] == ROUND_START), default=0)
        dealing_move = max((at for at in moves if at < deal), default=-1)
        for at in moves:
            seat, move = entries[at][2], entries[at][3][1]
            if at < dealing_move:
                self._replay.play(seat, move)
            else:
                self._follow(self._replay, seat, move)
        self._read_to = game.state[LOG]

    def _begin(self, game: Game) -> None:
        self._start_from(self._sight.glimpse(game.state))
        if game.origin.position is None and game.state[LOG]:
            self._new_round(game.state, list(self._sight.sightings(log_since(game.state[LOG]))))

    def _start_from(self, glimpse: State) -> None:
        self._known = Whereabouts(self._sight)
        self._known.forget(glimpse)
        self._known.look(glimpse)
        self._set_up = Step(glimpse)
        self._steps: list[Step] = []
        self._sealed: dict[int, Step] = {}  # by place among the steps, what is seen so far of a secret answer

    def _new_round(self, state: State, sightings: list[Sighting]) -> None:
        self._start_from(self._sight.glimpse(state))
        self._known.gather()
        start = max(at for at, each in enumerate(sightings) if each.kind == ROUND_START)
        self._take_in(self._set_up, sightings[start:], {})
        self._known.look(self._set_up.before)

    def _follow(self, game: Game, seat: int, move: Move) -> None:
        sight, before = self._sight, game.program.copy_state(game.state)
        game.play(seat, move)
        sightings = list(sight.sightings(log_since(game.state[LOG], before[LOG])))
        if any(each.kind == ROUND_START for each in sightings):
            return self._new_round(game.state, sightings)
        rule, is_own = game.program.model.moves[move.rule], seat == sight.seat
        settles = bool(before[QUESTION]) and any(each.kind == SETTLE for each in sightings)
        step = Step(sight.glimpse(before, settles), seat, move.rule, move if is_own or not rule.secret else None)
        is_sealed = bool(rule.questions) and sight.is_secret(before[QUESTION]) and not (is_own or settles)
        if settles:
            self._sealed = {}
        if step.move and not (is_own or is_sealed):
            infer(self._known, self._stage, step.before, seat, move)
        shows = [] if is_sealed else [at for at, each in enumerate(sightings) if each.kind == SHOW and each.faces]
        self._take_in(step, sightings, {at: self._source(step, sightings[: at + 1]) for at in shows})
        self._known.look(sight.glimpse(game.state))
        if is_sealed:
            self._sealed[len(self._steps)] = self._outside_of(step)
        self._steps.append(step)

    def _outside_of(self, answer: Step) -> Step:
        """A secret answer is known to have been given only if cards left a zone of one of those asked."""
        zones, asked = self._sight.program.layout.zones, set(answer.before[WAITING]) - {self._sight.seat}
        owners = (zones[each.source][1] for together in answer.transfers for each in together)
        return Step(
            answer.before, next((owner for owner in owners if owner in asked), None), transfers=answer.transfers
        )

    def _steps_seen(self) -> list[Step]:
        steps = (self._sealed.get(at, step) for at, step in enumerate(self._steps))
        return [step for step in steps if step.rule or step.transfers]

    def _source(self, step: Step, sightings: list[Sighting]) -> Source | None:
        if not any(self._sight.copies[face] & ~self._known.in_view for face in sightings[-1].faces):
            return None
        sampler = Sampler(self._known, self._stage, self._set_up, self._steps_seen(), step.before)
        return find_source(self._sight, sampler, step, sightings)

    def _take_in(self, step: Step, sightings: list[Sighting], sources: dict[int, Source | None]) -> None:
        known, at = self._known, 0
        leaving: dict[int, tuple[int, ...]] = {}  # shown cards that are about to leave each zone
        while at < len(sightings):
            each, source = sightings[at], sources.get(at)
            if each.kind == TRANSFER:
                together = list(known.at_once(sightings[at : at + len(known.sizes)]))
                if len(shown := leaving.pop(each.source, ())) == each.size and not each.faces:
                    together[0] = each._replace(faces=shown)
                known.move(together)
                step.transfers.append(together)
                at += len(together) - 1
            elif each.kind == SHUFFLE:
                known.shuffle(each.source)
                step.first_shuffles += not step.transfers
            elif source and source.moves_on:
                leaving[source.slot] = each.faces
            elif source and source.slot in known.masks:
                self._pin(source, each.faces)
            at += 1

    def _pin(self, source: Source, faces: tuple[int, ...]) -> None:
        known, places = self._known, range(self._known.sizes[source.slot])
        if len(source.places) == len(faces) and max(source.places) in places:
            for place, face in zip(source.places, faces, strict=True):
                known.reveal(source.slot, face, [place])
        elif all(known.possible(source.slot) & self._sight.copies[face] for face in faces):
            known.reveal_all(source.slot, faces, places)
            if self._sight.is_stacked(source.slot):
                known.shuffle(source.slot)


# Recent memories are kept only to save replaying. One that is in use is out of here, so threads cannot share it.
_recent: dict[tuple[Origin, int], Memory] = {}
_lock = Lock()
_MOST_KEPT = 40


def sampler_for(game: Game, seat: int) -> Sampler:
    with _lock:
        memory = _recent.pop((game.origin, seat), None)
    memory = memory or Memory(game, seat)
    sampler = memory.sampler(game)
    with _lock:
        _recent[game.origin, seat] = memory
        if len(_recent) > _MOST_KEPT:
            del _recent[next(iter(_recent))]
    return sampler
