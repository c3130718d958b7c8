"""What another player's move says about their hand, found by asking the rules about made-up hands.

A card is ruled out if holding it would have made the move illegal, as a club does for someone who did not follow
clubs. A kind of card is required if the move is legal only with it, as when asking for a rank that one must hold.
"""

from cardrules_dsl.diagnostics import RuleError
from cardrules_dsl.tree import CARD

from ...compile.state import State
from ...engine.moves import Move
from ..view import sees_all
from .made_up import Stage
from .whereabouts import Whereabouts

_MOST_FACES = 200  # each costs a search for the legal moves


def infer(known: Whereabouts, stage: Stage, before: State, mover: int, move: Move) -> None:
    sight = known.sight
    zones, ids = sight.program.layout.zones, sight.program.deck.ids
    private = [slot for slot in sight.hidden_zones if before[slot] and sees_all(*zones[slot], mover)]
    if len(private) != 1 or any(sees_all(*sight.variables[slot], mover) for slot in sight.hidden_variables):
        return  # there would be no telling which secret allowed the move
    hand = private[0]
    possible = known.possible(hand)
    faces = [face for face, copies in sight.copies.items() if copies & possible]
    names_cards = any(choice.local.type == CARD for choice in sight.program.model.moves[move.rule].choices)
    named = [face for face in faces if names_cards and ids[face] in move.args]
    spare = len(before[hand]) - len(named)
    if spare < 1 or len(faces) > _MOST_FACES:
        return
    probe = stage.blank(sight.fill(before, {slot: [1] * len(before[slot]) for slot in sight.hidden_zones}))

    def allows(*others: int) -> bool:
        probe.state[hand] = [*others, *named]
        try:
            probe.refresh()
        except RuleError:
            return False
        return move in probe.moves(mover)

    alone = allows()
    deciding = [face for face in faces if allows(face) != alone]
    neutral = next((face for face in faces if face not in deciding), None)
    if not deciding or neutral is None:
        return
    # The same must hold in a hand of the true size, or it was the count of cards that mattered.
    filler = [neutral] * (spare - 1)
    if allows(neutral, *filler) != alone or any(allows(face, *filler) == alone for face in deciding):
        return
    cards = sum(sight.copies[face] for face in deciding)
    if not alone:
        known.require(hand, cards, range(len(before[hand])))
    elif not any(face in deciding for face in named):
        known.exclude(hand, cards)
