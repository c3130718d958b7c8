"""A seat's view, built only from what it may see."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from cardrules_dsl import limits
from cardrules_dsl.model import Variable, Zone
from cardrules_dsl.tree import NOBODY, PLAYER, Type, value_of

from ..compile.state import ANSWERS, CLOCKWISE, FUEL, PHASE, TURN

if TYPE_CHECKING:
    from .game import Game


def sees_all(place: Zone | Variable, owner: int, seat: int | None) -> bool:
    if place.visible == "others":
        return seat is not None and seat != owner
    return place.visible == "everyone" or (place.visible == "owner" and seat == owner)


def seen_cards(zone: Zone, owner: int, seat: int | None, cards: list[int]) -> list[int]:
    return cards if sees_all(zone, owner, seat) else cards[-1:] if zone.visible == "top" else []


def _variables(game: Game, seat: int | None) -> Iterator[tuple[str, int, Any, Type]]:
    """The checker sees to it that a term on the screen reads nothing that its viewers cannot see."""
    model = game.program.model
    for variable in model.variables.values():
        for slot, owner in game.program.layout.places(variable):
            if variable.name != "score" and sees_all(variable, owner, seat):
                yield variable.name, owner, game.state[slot], variable.type
    game.state[FUEL] = limits.WORK_PER_MOVE
    for term in (model.terms[name] for name in model.looks["variables"] if name in model.terms):
        for owner in range(game.players) if term.params else [NOBODY]:
            if term.name not in model.private_terms or owner == seat:
                given = dict.fromkeys(term.params, owner)
                yield term.name, owner, game.program.evaluate(game.state, term.body, term, given), term.body.type


def view(game: Game, seat: int | None) -> dict[str, Any]:
    s, layout, wording, question = game.state, game.program.layout, game.wording, game.question
    waiting_for = set(game.must_move)
    if question and question.secret:  # even who has answered is secret
        waiting_for |= {answered for answered, _ in s[ANSWERS]}
    return {
        "seat": seat,
        "names": game.names,
        "scores": game.scores,
        "round": game.round,
        "phase": wording.data(s[PHASE], value_of("phase")),
        "turn": wording.data(s[TURN], PLAYER),
        "clockwise": s[CLOCKWISE],
        "question": question.name if question else None,
        "waiting_for": sorted(waiting_for),
        "over": game.over,
        "winners": game.winners,
        "zones": [
            {
                "name": zone.name,
                "owner": wording.data(owner, PLAYER),
                "count": len(s[slot]),
                "cards": [game.program.deck.ids[card] for card in seen_cards(zone, owner, seat, s[slot])],
            }
            for slot, (zone, owner) in layout.zones.items()
        ],
        "variables": [
            {
                "name": name,
                "owner": wording.data(owner, PLAYER),
                "value": wording.data(value, kind),
                "text": wording.value(value, kind),
            }
            for name, owner, value, kind in _variables(game, seat)
        ],
        "moves": [] if seat is None else [str(move) for move in game.moves(seat)],
        "must_move": seat in game.must_move,
    }
