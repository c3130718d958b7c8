"""A start other than the deal, as a scenario sets one up."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import did_you_mean
from cardrules_dsl.read.nodes import Scalar

from ..lower.deck import Deck
from ..lower.texts import word_number, written
from ..runtime.state import BEGUN, FIXED, GIVEN, LEADERS, LOG, PENDING, PHASE, RIGGED, TURN, State
from .program import Program

FACE_UP = " face up"


@dataclass(frozen=True)
class Position:
    """Lists of cards end with the top one. A member of a family is `column/3`, and a card's id may end in " face up".

    Cards that are not placed lie under those of the zone where the deck starts or, without `spare_cards`, are out
    of the game. `given` holds effects, which set off no triggers. With `deal` the set-up then runs; without it
    the position is in the middle of a turn. `shuffles` gives the cards that each coming shuffle leaves on top, and
    `chance` what the coming rolls and random picks give, each as it would stand in a move's text.
    """

    cards: tuple[tuple[str, int | None, tuple[str, ...]], ...] = ()  # zone, owner, card ids
    given: Scalar | None = None
    shuffles: tuple[tuple[str, ...], ...] = ()
    deal: bool = False
    spare_cards: bool = True
    chance: tuple[str, ...] = ()


def zone_slot(program: Program, s: State, name: str, owner: int | None) -> int:
    """A team's zone is found by any of its seats."""
    zones, (name, _, member) = program.model.zones, str(name).partition("/")
    if name not in zones:
        raise usage_error("unknown-name", f"There is no zone called '{name}'.", did_you_mean(name, zones))
    zone = zones[name]
    if not zone.each_player and owner is not None:
        raise usage_error("whose", f"The zone '{name}' is shared, so it takes no seat.")
    if zone.each_player and owner not in range(program.players):
        raise usage_error("whose", f"Each {zone.owner} has a '{name}': give a seat from 0 to {program.players - 1}.")
    family = zone.family
    members = {str(written(program, index, family.type)): index for index in family.indexes} if family else {"": None}
    if member not in members:
        message = f"Say which '{name}', as in {name}/{next(iter(members))}." if family else f"'{name}' is not a family."
        raise usage_error("unknown-name", message)
    return program.layout.slot(zone, s[LEADERS][owner] if zone.owner == "team" else owner or 0, members[member])


def copies_for(deck: Deck, wanted: Sequence[tuple[str, int | None]]) -> list[int]:
    """A card for each id and seat, from that seat's own deck if it can be, or 0 if none is left.

    Other faces choose first, since taking a card by its front could leave none with the face that is wanted.
    """
    spare: dict[str, list[int]] = {}
    for card, kind in enumerate(deck.ids):
        spare.setdefault(kind, []).append(card)
    cards, fronts = [0] * len(wanted), {deck.ids[card] for card in deck.fronts}
    for at, (kind, seat) in sorted(enumerate(wanted), key=lambda each: each[1][0] in fronts):
        cards[at] = max(spare.get(kind, ()), key=lambda card: (deck.owners[card] == seat, card), default=0)
        for face in filter(None, (cards[at], deck.other[cards[at]])):
            spare[deck.ids[face]].remove(face)
    return cards


def lay_out(s: State, program: Program, position: Position) -> None:
    deck, ids, homes, facing = program.deck, program.model.values["id"], program.layout.homes, program.layout.facing

    def known(kind: str) -> str:
        if kind not in ids:
            raise usage_error("unknown-name", f"There is no card called '{kind}'.", did_you_mean(kind, ids))
        return kind

    for home in homes.values():
        s[home] = []
    entries = [(zone, owner, entry) for zone, owner, listed in position.cards for entry in listed]
    cards = copies_for(deck, [(known(entry.removesuffix(FACE_UP)), owner) for _, owner, entry in entries])
    for (zone, owner, entry), card in zip(entries, cards, strict=True):
        kind = entry.removesuffix(FACE_UP)
        if not card:
            raise usage_error("card-not-there", f"The deck has only {deck.ids.count(kind)} of '{kind}'.")
        s[zone_slot(program, s, zone, owner)].append(card)
        if kind != entry and not facing:
            raise usage_error("bad-value", f"No rule of this game turns a card, so '{kind}' cannot lie face up.")
        if kind != entry:
            s[facing + card] = True
    gone = {*cards, *(deck.other[card] for card in cards)}
    for owner, home in homes.items() if position.spare_cards else ():
        s[home][:0] = [card for card in deck.fronts if deck.owners[card] == owner and card not in gone]
    s[FIXED] = tuple(map(word_number, position.chance))
    s[RIGGED] = tuple(tuple(ids.index(known(kind)) + 1 for kind in kinds) for kinds in position.shuffles)
    s[PHASE] = int(bool(program.model.phases) and not position.deal)


def resume_mid_turn(s: State) -> None:
    """Nobody saw how the position came about, and its turn has already started."""
    s[LOG] = 0
    s[BEGUN] = s[TURN]
    if s[PENDING] == GIVEN:
        s[PENDING] = 0
