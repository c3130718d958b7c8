"""Follows a game from one seat. The log holds no variables, so the round is replayed to see each position again."""

from threading import Lock
from typing import Any

from cardrules_dsl.diagnostics import CardRulesError

from ...engine.game import Game
from ...engine.log import Moved, log_since, typed
from ...engine.moves import Move
from ...runtime.entries import FLIP, MOVE, ROUND_START, SETTLE, SHOW, SHUFFLE, TRANSFER, TURN_OVER
from ...runtime.flow import copy_state
from ...runtime.state import LOG, MATCH_ZONES, QUESTION, ROUND, RULES, WAITING, State
from .card_constraints import Whereabouts
from .hidden_state import Step
from .inference import infer
from .observation import Glimpse
from .sampler import Sampler
from .shown import Source, after_set_up, after_step, find_source
from .sight import Sight, Sighting
from .stage import Stage


class Memory:
    """What it holds depends only on the round so far, however often it was asked on the way."""

    def __init__(self, game: Game, seat: int) -> None:
        self._origin = game.origin
        self._sight, self._stage = Sight(game.program, seat), Stage(game.rules, game.program, tuple(game.names))
        self._replay: Game | None = None
        self._read_to: Any = 0

    def sampler(self, game: Game) -> Sampler:
        now, seat = self._sight.glimpse(game.state), self._sight.seat
        try:
            self._catch_up(game)
        except CardRulesError:  # its state was changed by hand, so its moves do not lead to it
            self._replay = None
            self._start_from(now)
        self.known.look(now)
        steps = self._steps_seen()
        return Sampler(self.known, self._stage, self._set_up, steps, now, game.chances(seat), game.must_move)

    def _catch_up(self, game: Game) -> None:
        entries = log_since(game.state[LOG], self._read_to)
        if self._replay is None or (entries[0][0] if entries else game.state[LOG]) is not self._read_to:
            entries = log_since(game.state[LOG])
            self._replay = Game(self._origin)
            self._begin(self._replay)
        moves = [at for at, entry in enumerate(entries) if entry[1] == MOVE]
        deal = max((at for at, entry in enumerate(entries) if entry[1] == ROUND_START), default=0)
        dealing_move = max((at for at in moves if at < deal), default=-1)
        for at in moves:
            seat, move = entries[at][3], entries[at][4][1]
            if at < dealing_move:
                self._replay.play(seat, move)
            else:
                self._follow(self._replay, seat, move)
        self._read_to = game.state[LOG]

    def _begin(self, game: Game) -> None:
        if game.origin.position or game.origin.state:
            self._start_from(self._sight.glimpse(game.state))
        else:
            self._new_round(game.state, list(self._sight.sightings(log_since(game.state[LOG]))))

    def _start_from(self, glimpse: Glimpse, dealing: list[Sighting] | None = None) -> None:
        sizes = {zone: len(seen) for zone, seen in glimpse.seen.items()}
        for each in dealing or ():
            if each.kind == TRANSFER:
                sizes[each.source] += len(each.faces)
                sizes[each.target] -= len(each.faces)
        self.known, self._set_up = Whereabouts(self._sight, sizes), Step(glimpse)
        self._steps: list[Step] = []
        self._sealed: dict[int, Step] = {}  # by place among the steps, what is seen so far of a secret answer
        if dealing:
            if glimpse.state[ROUND] == 1 or not glimpse.state[RULES][MATCH_ZONES]:
                self.known.gather()
            shows = [at for at, each in enumerate(dealing) if each.kind == SHOW and each.faces]
            sources = {at: find_source(self._sight, after_set_up(self._sight), dealing[: at + 1]) for at in shows}
            self._take_in(self._set_up, dealing, sources)
        self.known.look(glimpse)

    def _new_round(self, s: State, sightings: list[Sighting]) -> None:
        start = max(at for at, each in enumerate(sightings) if each.kind == ROUND_START)
        self._start_from(self._sight.glimpse(s), sightings[start:])

    def _follow(self, game: Game, seat: int, move: Move) -> None:
        sight, before = self._sight, copy_state(game.state)
        game.play(seat, move)
        entries = log_since(game.state[LOG], before[LOG])
        sightings, made = list(sight.sightings(entries)), typed(game.program, entries[0])
        if any(each.kind == ROUND_START for each in sightings):
            return self._new_round(game.state, sightings)
        assert isinstance(made, Moved)
        rule, is_own = game.program.model.moves[move.rule], seat == sight.seat
        settles = bool(before[QUESTION]) and any(each.kind == SETTLE for each in sightings)
        is_sealed = bool(made.question and made.question.secret) and not (is_own or settles)
        is_telling = not (is_own or is_sealed or rule.secret or any(choice.unseen for choice in rule.choices))
        glimpse, chosen = sight.glimpse_with(before, settles, made if is_telling else None)
        step = Step(glimpse, seat, move.rule, move if is_own or not rule.secret else None)
        if settles:
            self._sealed = {}
        if is_telling:
            infer(self.known, glimpse, seat, rule, chosen)
        if step.move and not is_sealed:
            sightings = _with_places(sightings, made.move, glimpse)
        shows = [] if is_sealed else [at for at, each in enumerate(sightings) if each.kind == SHOW and each.faces]
        self._take_in(step, sightings, {at: self._source(step, sightings[: at + 1]) for at in shows})
        self.known.look(sight.glimpse(game.state))
        if is_sealed:
            self._sealed[len(self._steps)] = self._outside_of(step)
        self._steps.append(step)

    def _outside_of(self, answer: Step) -> Step:
        """A secret answer is known to have been given only if cards left a zone of one of those asked."""
        zones, asked = self._sight.program.layout.zones, set(answer.before.state[WAITING]) - {self._sight.seat}
        owners = (zones[each.source].owner for together in answer.transfers for each in together)
        return Step(
            answer.before, next((owner for owner in owners if owner in asked), None), transfers=answer.transfers
        )

    def _steps_seen(self) -> list[Step]:
        steps = (self._sealed.get(at, step) for at, step in enumerate(self._steps))
        return [step for step in steps if step.rule or step.transfers]

    def _source(self, step: Step, sightings: list[Sighting]) -> Source | None:
        if not any(self._sight.copies[face] & ~self.known.in_view for face in sightings[-1].faces):
            return None
        sampler = Sampler(self.known, self._stage, self._set_up, self._steps_seen(), step.before)
        return find_source(self._sight, after_step(sampler, step), sightings)

    def _take_in(self, step: Step, sightings: list[Sighting], sources: dict[int, Source | None]) -> None:
        known, at = self.known, 0
        leaving: dict[int, tuple[int, ...]] = {}  # shown cards that are about to leave each zone
        while at < len(sightings):
            each = sightings[at]
            if each.kind == TRANSFER:
                together = list(known.at_once(sightings[at : at + len(known.masks)]))
                if len(shown := leaving.pop(each.source, ())) == len(each.faces) and not any(each.faces):
                    known.reveal_all(each.source, shown, _taken_from(known, each))
                    together[0] = each if each.from_top else each._replace(faces=shown)
                known.move(together)
                step.transfers.append(together)
                at += len(together) - 1
            elif each.kind == SHUFFLE:
                known.shuffle(each.source)
                step.shuffles.append((len(step.transfers), each.source))
            elif each.kind == TURN_OVER:
                known.turn_over(each.source, len(each.faces))
            elif each.kind == FLIP:
                known.turn(each)
            elif each.kind == SHOW and (source := sources.get(at) or Source(each.source)).zone:
                if source.moves_on:
                    leaving[source.zone] = each.faces
                else:
                    self._pin(source, each.faces)
            at += 1

    def _pin(self, source: Source, faces: tuple[int, ...]) -> None:
        known, places = self.known, range(len(self.known.masks[source.zone]))
        is_ordered = source.zone in self._sight.ordered
        if is_ordered and len(source.places) == len(faces) and max(source.places) in places:
            for place, face in zip(source.places, faces, strict=True):
                known.reveal(source.zone, face, [place])
        elif all(known.possible(source.zone) & self._sight.copies[face] for face in faces):
            before = known.masks[source.zone].copy()
            known.reveal_all(source.zone, faces, places)
            if is_ordered and known.masks[source.zone] != before:
                known.shuffle(source.zone)


def _taken_from(known: Whereabouts, transfer: Sighting) -> range:
    places = range(len(known.masks[transfer.source]))
    return places[-len(transfer.faces) :] if transfer.from_top and transfer.source in known.sight.ordered else places


def _with_places(sightings: list[Sighting], move: Move, before: Glimpse) -> list[Sighting]:
    """Cards that were chosen by their places are taken to be the first to leave their zone, if as many do."""
    chosen: dict[int, list[int]] = {}
    for zone, position in move.places:
        chosen.setdefault(zone, []).append(max(0, position))
    sizes, found = {zone: len(before.state[zone]) for zone in chosen}, []
    for each in sightings:
        places = chosen.pop(each.source, []) if each.kind in (TRANSFER, SHUFFLE) else []
        fits = each.kind == TRANSFER and len(set(places)) == len(each.faces) <= sizes.get(each.source, 0)
        found.append(each._replace(places=tuple(places)) if fits and not each.from_top else each)
        if each.under:
            chosen.pop(each.target, None)
    return found


# Recent memories are kept only to save replaying. One that is in use is out of here, so threads cannot share it.
_recent: dict[tuple[int, int], Memory] = {}
_lock = Lock()
_MOST_KEPT = 40


def sampler_for(game: Game, seat: int) -> Sampler:
    key = id(game.origin), seat  # the memory keeps its origin alive, so no other gets that id
    with _lock:
        memory = _recent.pop(key, None)
    memory = memory or Memory(game, seat)
    sampler = memory.sampler(game)
    with _lock:
        _recent[key] = memory
        if len(_recent) > _MOST_KEPT:
            del _recent[next(iter(_recent))]
    return sampler
