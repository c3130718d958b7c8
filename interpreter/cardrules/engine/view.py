"""A seat's view, built only from what it may see."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardrules_dsl.tree import NOBODY, PLAYER, Type

from ..lower.layout import Spot
from ..runtime.state import ANSWERS, BLANK, CLOCKWISE, LEADERS, OVER, ROUND, RULES, TURN, WINNERS
from .board import Board


def table_view(board: Board, seat: int | None, must_move: Sequence[int], sees_all: bool = False) -> dict[str, Any]:
    """`sees_all` is for a referee."""
    (program, s, wording), question = board, board.question
    waiting_for, score = set(must_move), program.layout.first["score"]
    if question and question.secret:  # even who has answered is secret
        waiting_for |= {answered for answered, _ in s[ANSWERS]}
    zones = ((slot, spot) for slot, spot in program.layout.zones.items() if s[slot] or _is_in_use(board, spot))
    return {
        "seat": seat,
        "names": [*wording.names],
        "scores": s[score : score + program.players],
        "round": s[ROUND],
        "phase": board.phase,
        "turn": wording.data(s[TURN], PLAYER),
        "clockwise": bool(s[CLOCKWISE]),
        "question": question.name if question else None,
        "waiting_for": sorted(waiting_for),
        "over": bool(s[OVER]),
        "winners": [*s[WINNERS]] if s[OVER] else [],
        **({"teams": board.teams} if program.model.has_teams else {}),
        "zones": [_whose(board, spot) | _cards(board, seat, slot, sees_all) for slot, spot in zones],
        "variables": [*_variables(board, seat, sees_all)],
        "must_move": seat in must_move,
    }


def _is_in_use(board: Board, spot: Spot) -> bool:
    return spot.place.owner != "team" or board.s[LEADERS][spot.owner] == spot.owner


def _whose(board: Board, spot: Spot) -> dict[str, Any]:
    teams = board.teams if spot.place.owner == "team" else ()
    team = next((team for team in teams if spot.owner in team), None)
    return board.wording.spot_data(*spot) | ({"team": team} if team else {})


def _valued(board: Board, value: Any, kind: Type) -> dict[str, Any]:
    return {"value": board.wording.data(value, kind), "text": board.wording.value(value, kind)}


def _cards(board: Board, seat: int | None, zone: int, sees_all: bool) -> dict[str, Any]:
    cards, ids, layout = board.s[zone], board.program.deck.ids, board.program.layout
    sees_all = sees_all or board.sees(seat, zone)
    seen = [ids[card] if sees_all or board.sees_card(seat, zone, at) else None for at, card in enumerate(cards)]
    found: dict[str, Any] = {"count": len(cards), "cards": [card for card in seen if card]}
    model = board.program.model
    if layout.facing or layout.marks or model.gifts or model.has_backs:
        places = found["places"] = [_place(board, card, shown) for card, shown in zip(cards, seen, strict=True)]
        backs = {"all": len(cards), "top": 1, "none": 0}[model.backs_in_sight(layout.zones[zone].place)]
        for card, place in [*zip(cards, places, strict=True)][len(cards) - backs :]:
            if not place["card"] and (back := board.program.deck.backs[card]):
                place["back"] = back
    return found


def _place(board: Board, card: int, shown: str | None) -> dict[str, Any]:
    """A mark is listed once it differs from its start."""
    s, layout, data = board.s, board.program.layout, board.wording.data
    marks = {
        mark.name: _valued(board, s[first + card], mark.type)
        for mark, first in layout.marks.items()
        if not mark.changes and data(s[first + card], mark.type) != data(s[RULES][BLANK][first + card], mark.type)
    }
    place = {"card": shown, "face_up": bool(layout.facing and s[layout.facing + card]), "marks": marks}
    return place | {"numbers": numbers} if shown and (numbers := board.program.numbers_of(s, card)) else place


def _variables(board: Board, seat: int | None, sees_all: bool) -> Iterator[dict[str, Any]]:
    """The checker sees to it that a term on the screen reads nothing that its viewers cannot see."""
    program, model = board.program, board.program.model
    for slot, spot in program.layout.variables.items():
        if spot.place.name != "score" and _is_in_use(board, spot) and (sees_all or board.sees(seat, slot)):
            yield _whose(board, spot) | _valued(board, board.s[slot], model.variables[spot.place.name].type)
    for term in (model.terms[name] for name in model.looks["variables"] if name in model.terms):
        for owner in range(program.players) if term.params else [NOBODY]:
            if sees_all or term.name not in model.private_terms or owner == seat:
                value = board.evaluate(
                    program.folded.folder.meanings[term.name].body, term, dict.fromkeys(term.params, owner)
                )
                yield {"name": term.name, "owner": board.wording.data(owner, PLAYER)} | _valued(
                    board, value, term.body.type
                )
