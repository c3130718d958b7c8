"""What another player's move says about their hand, found by asking the rules about made-up hands.

A card is ruled out if holding it would have made the move illegal, as a club does for someone who did not follow
clubs. A kind of card is required if the move is legal only with it, as when asking for a rank that one must hold.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from cardrules_dsl.diagnostics import RuleError
from cardrules_dsl.model import Model, Move
from cardrules_dsl.tree import CARD, CARDS, Can, Expr, Term, VariableAt, ZoneAt, walk

from ...engine.board import seat_bit
from ...runtime.choices import first_with
from ...runtime.state import SEERS
from .card_constraints import Whereabouts, union
from .observation import Glimpse

_MOST_FACES = 200  # each costs a test of the move


@lru_cache(maxsize=256)
def _places_read(model: Model, move: Move) -> frozenset[str]:
    """The zones and variables that decide whether the move is legal."""

    def deciding(move: Move) -> list[Expr]:
        tests = [condition.test for condition in (*move.conditions, *move.out_of_turn)]
        return tests + [node for choice in move.choices for node in choice.reads]

    nodes, names = deciding(move), set[str]()
    for node in nodes:
        for part in walk(node):
            if isinstance(part, VariableAt | ZoneAt):
                names.add(part.name)
            elif isinstance(part, Term | Can):
                more = [model.terms[part.name].body] if isinstance(part, Term) else deciding(model.moves[part.move])
                nodes += (each for each in more if each not in nodes)
    return frozenset(names)


def _telling_zone(known: Whereabouts, before: Glimpse, mover: int, move: Move) -> int:
    """The one secret of the mover's that the move depends on, if that is a zone. Otherwise 0."""
    program, seers = known.sight.program, before.state[SEERS]
    read, variables = _places_read(program.model, move), program.layout.variables
    if any(slot not in variables or variables[slot].place.name in read for slot in before.hidden_variables):
        return 0
    zones = (zone for zone, seen in before.seen.items() if 0 in seen and seers[zone] & seat_bit(mover))
    private = [zone for zone in zones if program.layout.zones[zone].place.name in read]
    return private[0] if len(private) == 1 and private[0] not in known.sight.ordered else 0


def infer(known: Whereabouts, before: Glimpse, mover: int, move: Move, chosen: Sequence[Any]) -> None:
    sight, program = known.sight, known.sight.program
    hand = _telling_zone(known, before, mover, move)
    if not hand:
        return
    possible, probe = known.possible(hand), before.state.copy()
    faces = [face for face, copies in sight.copies.items() if copies & possible]
    unseen = {card for _, _, card in before.unseen}
    held = [card for card, face in zip(probe[hand], before.seen[hand], strict=True) if face]
    for choice, value in zip(move.choices, chosen, strict=True):
        cards = [value] if choice.local.type == CARD else value if choice.local.type == CARDS else ()
        held += (card for card in cards if card in unseen and sight.faces[card] in faces)
    spare = len(probe[hand]) - len(held)
    if spare < 1 or len(faces) > _MOST_FACES:
        return

    def allows(*others: int) -> bool:
        probe[hand] = [*others, *held]
        try:
            return bool(program.call(first_with, probe, program.folded.numbers[move.name], mover, chosen))
        except RuleError:
            return False

    alone = allows()
    deciding = [face for face in faces if allows(face) != alone]
    neutral = next((face for face in faces if face not in deciding), None)
    if not deciding or neutral is None:
        return
    # The same must hold in a hand of the true size, or it was the count of cards that mattered.
    filler = [neutral] * (spare - 1)
    if allows(neutral, *filler) != alone or any(allows(face, *filler) == alone for face in deciding):
        return
    decisive = union(sight.copies[face] for face in deciding)
    if not alone:
        known.require(hand, decisive, range(len(before.state[hand])))
    elif not any(sight.faces[card] in deciding for card in held):
        known.exclude(hand, decisive)
