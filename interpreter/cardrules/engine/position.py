"""A start other than the deal, as a scenario sets one up."""

from dataclasses import dataclass

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import did_you_mean
from cardrules_dsl.read.nodes import Scalar

from ..compile.program import Program
from ..compile.state import BEGUN, GIVEN, LOG, PENDING, PHASE, RIGGED, TURN, State


@dataclass(frozen=True)
class Position:
    """Lists of cards end with the top one.

    Cards that are not placed lie under those of the zone where the deck starts or, without `spare_cards`, are out
    of the game. `given` holds effects, which set off no triggers. With `deal` the set-up then runs; without it
    the position is in the middle of a turn. `shuffles` gives the cards that each coming shuffle leaves on top.
    """

    cards: tuple[tuple[str, int | None, tuple[str, ...]], ...] = ()  # zone, owner, card ids
    given: Scalar | None = None
    shuffles: tuple[tuple[str, ...], ...] = ()
    deal: bool = False
    spare_cards: bool = True


def zone_slot(program: Program, zone: str, owner: int | None) -> int:
    zones = program.model.zones
    if zone not in zones:
        raise usage_error("unknown-name", f"There is no zone called '{zone}'.", did_you_mean(str(zone), zones))
    if not zones[zone].each_player:
        if owner is not None:
            raise usage_error("whose", f"The zone '{zone}' is shared, so it takes no seat.")
        return program.layout.slots[zone]
    if owner not in range(program.players):
        raise usage_error("whose", f"Each player has a '{zone}': give a seat from 0 to {program.players - 1}.")
    return program.layout.slots[zone] + (owner or 0)


def lay_out(s: State, program: Program, position: Position) -> None:
    ids, home = program.model.values["id"], program.layout.home
    spare: dict[str, list[int]] = {kind: [] for kind in ids}
    for card in s[home]:
        spare[program.deck.ids[card]].append(card)

    def known(kind: str) -> str:
        if kind not in spare:
            raise usage_error("unknown-name", f"There is no card called '{kind}'.", did_you_mean(kind, ids))
        return kind

    s[home] = []
    for zone, owner, kinds in position.cards:
        for kind in kinds:
            if not spare[known(kind)]:
                raise usage_error("card-not-there", f"The deck has only {program.deck.ids.count(kind)} of '{kind}'.")
            s[zone_slot(program, zone, owner)].append(spare[kind].pop())
    if position.spare_cards:
        s[home][:0] = [card for cards in spare.values() for card in cards]
    s[RIGGED] = tuple(tuple(ids.index(known(kind)) + 1 for kind in kinds) for kinds in position.shuffles)
    s[PHASE] = int(bool(program.model.phases) and not position.deal)


def resume_mid_turn(s: State) -> None:
    """Nobody saw how the position came about, and its turn has already started."""
    s[LOG] = None
    s[BEGUN] = s[TURN]
    if s[PENDING] == GIVEN:
        s[PENDING] = 0
