"""Where shown cards lie. A seat is told at most their zone, so the move is tried in samples to find out more."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from cardrules_dsl.diagnostics import RuleError

from ...engine.log import log_since
from ...runtime.entries import SHUFFLE, TRANSFER
from ...runtime.flow import new_state
from ...runtime.state import LOG, State
from .hidden_state import Step, run_set_up
from .sampler import Sampler
from .sight import Sight, Sighting

_TRIES = 80
_ENOUGH = 6


class Source(NamedTuple):
    zone: int
    moves_on: bool = False  # the next cards to leave the zone are the shown ones
    places: tuple[int, ...] = ()  # in the zone; empty unless they are always the same


def after_step(sampler: Sampler, step: Step) -> Iterator[State]:
    """`sampler` stands before it."""
    random = Random(0).random
    for _ in range(_TRIES):
        with suppress(RuleError):
            if step.take(game := sampler.sample(random, tries=1), (), random):
                yield game.state


def after_set_up(sight: Sight) -> Iterator[State]:
    for seed in range(_TRIES // 4):
        run_set_up(s := new_state(sight.program.rules, b"%d" % seed))
        yield s


def find_source(sight: Sight, trials: Iterable[State], sightings: Sequence[Sighting]) -> Source | None:
    """The show is the last of the `sightings`. Each trial's log starts where they do."""
    outline, found = _outline(sightings), list[Source | None]()
    for s in trials:
        entries = log_since(s[LOG])
        seen = [(at, each) for at, entry in enumerate(entries) for each in sight.sightings([entry])][: len(outline)]
        if _outline([each for _, each in seen]) == outline and seen[-1][1].faces:
            found.append(_source(sight, s, entries[seen[-1][0] :]))
            if len(found) == _ENOUGH:
                break
    first = found[0] if found else None
    if first is None or any(each is None or each[:2] != first[:2] for each in found):
        return None
    return first if len(found) > 1 and len(set(found)) == 1 else first._replace(places=())


def _outline(sightings: Sequence[Sighting]) -> list[object]:
    return [(each.kind, each.source, each.target, each.text) for each in sightings]


def _source(sight: Sight, after: State, entries: Sequence[Any]) -> Source | None:
    """The entries are those of a sample, from the show on."""
    cards, later = entries[0][4], [(entry[3], entry[5]) for entry in entries if entry[1] == TRANSFER]
    trail = later + [(zone, after[zone]) for zone in sight.program.layout.zones]
    zones = {next((zone for zone, held in trail if card in held), 0) for card in cards}
    if len(zones) > 1 or 0 in zones:
        return None
    zone = zones.pop()
    leaving = next((held for source, held in later if source == zone), ())
    disturbed = any(zone in entry[3:5] for entry in entries if entry[1] in (TRANSFER, SHUFFLE))
    places = () if disturbed else tuple(after[zone].index(card) for card in cards if card in after[zone])
    return Source(zone, set(leaving) == set(cards), places)
