"""Where shown cards lie. A seat is told only their faces, so the move is tried in samples to find their zone."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from cardrules_dsl.diagnostics import RuleError

from ...compile.state import LOG, SHOW, SHUFFLE, TRANSFER, State, log_since
from .rehearsal import Step
from .sampler import Sampler
from .sight import Sight, Sighting

_TRIES = 80
_ENOUGH = 6


class Source(NamedTuple):
    slot: int
    moves_on: bool  # the next cards to leave the zone are the shown ones
    places: tuple[int, ...]  # in the zone; empty unless they are always the same


def find_source(sight: Sight, sampler: Sampler, step: Step, sightings: Sequence[Sighting]) -> Source | None:
    """`sampler` stands before the step, and the show is the last of its `sightings` so far."""
    random, outline = Random(0).random, _outline(sightings)
    found: list[Source | None] = []
    for _ in range(_TRIES):
        try:
            game = sampler.sample(random, tries=1)
            moves = [] if step.seat is None else game.moves(step.seat)
            moves = [move for move in moves if move.rule == step.rule and step.move in (None, move)]
            if not moves:
                continue
            game.play(step.seat or 0, moves[int(random() * len(moves))])
        except RuleError:
            continue
        entries = log_since(game.state[LOG])
        seen = [(at, each) for at, entry in enumerate(entries) for each in sight.sightings([entry])][: len(outline)]
        if _outline([each for _, each in seen]) == outline and seen[-1][1].faces:
            found.append(_source(sight, game.state, entries[seen[-1][0] :]))
            if len(found) == _ENOUGH:
                break
    first = found[0] if found else None
    if first is None or any(each is None or each[:2] != first[:2] for each in found):
        return None
    return first if len(found) > 1 and len(set(found)) == 1 else first._replace(places=())


def _outline(sightings: Sequence[Sighting]) -> list[object]:
    return [(each.kind, each.source, each.target, each.text) for each in sightings]


def _source(sight: Sight, after: State, entries: Sequence[Any]) -> Source | None:
    assert entries[0][1] == SHOW
    cards = [card for card in entries[0][2] if card]
    later = [entry for entry in entries if entry[1] == TRANSFER]
    trail = [(entry[2], entry[4]) for entry in later] + [(slot, after[slot]) for slot in sight.program.layout.zones]
    slots = {next((slot for slot, held in trail if card in held), 0) for card in cards}
    if len(slots) > 1 or 0 in slots:
        return None
    slot = slots.pop()
    leaving = next((entry[4] for entry in later if entry[2] == slot), ())
    disturbed = any(slot in entry[2:4] for entry in entries if entry[1] in (TRANSFER, SHUFFLE))
    places = () if disturbed else tuple(after[slot].index(card) for card in cards if card in after[slot])
    return Source(slot, set(leaving) == set(cards), places)
