"""The referee's log, as typed entries. Cards are their numbers in the deck, and values are as rules hold them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cardrules_dsl import model as rules
from cardrules_dsl.tree import CARD, CARDS

from ..lower.choices import unasked
from ..lower.layout import Spot
from ..lower.texts import written
from ..lower.unit import Site
from ..runtime import entries
from ..runtime.state import Action
from .moves import Move
from .program import Program


def log_since(newest: Any, known: Any = 0) -> list[Any]:
    """The raw entries after `known`, oldest first."""
    return entries.since(newest, known)


def move_of(program: Program, action: Action) -> Move:
    """A move that a rule made has no text of its own. It gets one here, with "?" for a card chosen unseen."""
    if isinstance(action[1], Move):
        return action[1]
    rule, args = program.folded.moves[action[0]], list[str | int]()
    for choice, value in zip(rule.choices, action[2:], strict=True):
        if choice.local.type == CARDS:
            args += ("?" if choice.unseen else written(program, card, CARD) for card in sorted(value))
        elif not (choice.asked_if and value == unasked(choice)):
            args.append("?" if choice.unseen else written(program, value, choice.local.type))
    return Move(rule.word, tuple(args), rule.name)


@dataclass(slots=True)
class Entry:
    site: Site


@dataclass(slots=True)
class Moved(Entry):
    seat: int
    move: Move
    values: Sequence[Any]
    question: rules.Question | None
    made: bool  # by a rule


@dataclass(slots=True)
class Transfer(Entry):
    source: Spot
    target: Spot
    cards: Sequence[int]
    under: bool
    from_top: bool  # by number, not by name


@dataclass(slots=True)
class Lapsed(Entry):
    """Cards were wanted from a zone that had too few."""

    zone: Spot
    wanted: int
    found: int


@dataclass(slots=True)
class Shuffled(Entry):
    zone: Spot


@dataclass(slots=True)
class Turned(Entry):
    zone: Spot
    position: int
    card: int
    face_up: bool


@dataclass(slots=True)
class Said(Entry):
    audience: list[int]
    values: Sequence[Any]  # of the gaps in the site's text


@dataclass(slots=True)
class Shown(Entry):
    audience: list[int]
    cards: Sequence[int]
    zone: Spot | None


@dataclass(slots=True)
class Scored(Entry):
    seat: int
    points: int
    total: int


@dataclass(slots=True)
class Flipped(Entry):
    zone: Spot
    cards: Sequence[int]  # by the faces that were up


@dataclass(slots=True)
class Settled(Entry):
    question: rules.Question
    answers: list[tuple[int, Move]]


@dataclass(slots=True)
class RoundStarted(Entry):
    round: int


@dataclass(slots=True)
class RoundEnded(Entry):
    winners: Sequence[int]


@dataclass(slots=True)
class GameEnded(Entry):
    winners: Sequence[int]


@dataclass(slots=True)
class Traced(Entry):
    """The site's rule ran, with these values for its parameters."""

    values: Sequence[Any]


_AS_THEY_ARE: dict[int, type[Entry]] = {
    entries.SCORE: Scored,
    entries.ROUND_START: RoundStarted,
    entries.ROUND_END: RoundEnded,
    entries.GAME_END: GameEnded,
    entries.TRACE: Traced,
}
_OF_A_ZONE: dict[int, Any] = {entries.TURN_OVER: Flipped, entries.LAPSE: Lapsed, entries.FLIP: Turned}


def typed(program: Program, raw: Any) -> Entry:
    kind, site, details = raw[1], program.sites[raw[2]], raw[3:]
    zones, questions = program.layout.zones, program.folded.questions
    if kind in _AS_THEY_ARE:
        return _AS_THEY_ARE[kind](site, *details)
    if kind == entries.SHUFFLE:
        return Shuffled(site, zones[details[0]])
    if kind in _OF_A_ZONE:
        entry: Entry = _OF_A_ZONE[kind](site, zones[details[0]], *details[1:])
        return entry
    if kind in (entries.MOVE, entries.MADE):
        (seat, action), made = details[:2], kind == entries.MADE
        question = questions[details[2] - 1] if not made and details[2] else None
        return Moved(site, seat, move_of(program, action), action[2:], question, made)
    if kind == entries.TRANSFER:
        source, target, cards, how = details[:4]
        return Transfer(site, zones[source], zones[target], cards, how & entries.UNDER > 0, how & entries.FROM_TOP > 0)
    if kind in (entries.SAY, entries.SHOW):
        seats = [seat for seat in range(program.players) if details[0] >> seat & 1]
        return (
            Said(site, seats, details[1])
            if kind == entries.SAY
            else Shown(site, seats, details[1], zones.get(details[2]))
        )
    if kind == entries.SETTLE:
        answers = [(seat, move_of(program, action)) for seat, action in details[1]]
        return Settled(site, questions[details[0] - 1], answers)
    return Entry(site)  # no reader needs more of the other kinds
