"""Turns what a scenario or a program says of the cards into a position, with each fault at its own place."""

import re
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256

from cardrules_dsl.diagnostics import Report
from cardrules_dsl.model import Model, Zone
from cardrules_dsl.names import did_you_mean, normalise
from cardrules_dsl.read.nodes import Scalar
from cardrules_dsl.tree import NOBODY

from ..engine.position import FACE_UP, Position, copies_for
from ..lower.deck import Deck
from .values import members

_Place = tuple[str, int | None]  # a zone as a move names it, such as column/3, and its owner
_OWNED = re.compile(r"(.+?)['’]s?\s+(\S+)")
_MEMBER = re.compile(r"([^(/]+)(?:\(([^()]*)\)|/(.*))")
_FACING = re.compile(r"\sface[ -](up|down)$")


def position_of(
    deck: Deck,
    names: Sequence[str],
    placed: Sequence[tuple[Scalar, list[Scalar]]],
    shuffles: Sequence[list[Scalar]],
    seed: int | None,
) -> Position:
    """`seed` mixes the cards that are not placed. Without one they are out of the game."""
    report, model = Report(), deck.model
    zones: dict[_Place, list[str]] = {}
    wanted: list[tuple[Scalar, int | None]] = []
    for key, listed in placed:
        written, cards = normalise(key.text), [_laid(each, model, report) for each in listed]
        place = _place(written, key, model, names, report)
        wanted += ((card, place and place[1]) for card, _ in cards if _is_known(card, model, report))
        if place in zones:
            report.error("repeated-key", key.span, f"'{written}' is already given above.")
        if place:
            zones[place] = [card.text + FACE_UP * is_face_up for card, is_face_up in cards]
    taken = copies_for(deck, [(card.text, owner) for card, owner in wanted])
    for kind, card in {card.text: card for (card, _), copy in zip(wanted, taken, strict=True) if not copy}.items():
        advice = "Say under 'decks:' which deck each player has." if deck.taken else ""
        report.error("card-not-there", card.span, f"The deck has only {deck.ids.count(kind)} of '{kind}'.", advice)
    on_top = tuple(tuple(card.text for card in listed if _is_known(card, model, report)) for listed in shuffles)
    report.raise_errors()
    gone = {*taken, *(deck.other[card] for card in taken)}
    for owner in sorted({deck.owners[card] for card in deck.fronts}) if seed is not None else ():
        spare = Counter(deck.ids[card] for card in deck.fronts if deck.owners[card] == owner and card not in gone)
        is_own = owner != NOBODY
        zone = next(zone.name for zone in model.zones.values() if (zone.holds_own_deck if is_own else zone.holds_deck))
        home = zone, owner if is_own else None
        named = zones.pop(home, []) if model.other_faces else zones.get(home, [])  # so others get the same copies
        zones[home] = _mixed(spare, seed or 0) + named
    laid = tuple((zone, owner, tuple(cards)) for (zone, owner), cards in zones.items())
    return Position(cards=laid, shuffles=on_top, spare_cards=False)


def outcomes_of(chance: Sequence[str], names: Sequence[str]) -> tuple[str, ...]:
    """A player who is picked may be given by name."""
    return tuple(str(names.index(word)) if word in names else word for word in map(normalise, chance))


def _mixed(cards: Counter[str], seed: int) -> list[str]:
    """Each card's place depends only on itself and the seed, so naming one more card leaves the rest in order."""
    copies = [(kind, copy) for kind, count in cards.items() for copy in range(count)]
    return [kind for kind, _ in sorted(copies, key=lambda c: sha256(f"{seed} {c[0]} {c[1]}".encode()).digest())]


def _laid(written: Scalar, model: Model, report: Report) -> tuple[Scalar, bool]:
    """The card, and whether it lies face up."""
    text, facing = normalise(written.text).strip(), _FACING.search(written.text)
    if not facing:
        return Scalar(text, written.span), False
    if facing[1] == "up" and not model.has_facing:
        advice = "Who sees a card is decided by its zone alone. Leave out 'face up'."
        report.error("bad-value", written.span, "No rule of this game turns a card face up.", advice)
    return Scalar(_FACING.sub("", text).strip(), written.span), facing[1] == "up"


def _is_known(card: Scalar, model: Model, report: Report) -> bool:
    ids = model.values["id"]
    if card.text not in ids:
        report.error(
            "unknown-name", card.span, f"There is no card called '{card.text[:80]}'.", did_you_mean(card.text, ids)
        )
    return card.text in ids


def _place(written: str, key: Scalar, model: Model, names: Sequence[str], report: Report) -> _Place | None:
    owned, zones = _OWNED.fullmatch(written), model.zones
    owner, which = (owned[1].removesuffix("'s team"), owned[2]) if owned else (None, written)
    member = _MEMBER.fullmatch(which)
    name, index = (member[1], member[2] or member[3] or "") if member else (which, None)
    if name not in zones:
        shown = {name: f"{names[0]}'s {name}" if each.each_player else name for name, each in zones.items()}
        advice = did_you_mean(name, zones if owned else shown.values())
        report.error("unknown-name", key.span, f"There is no zone called '{name[:80]}'.", advice)
    elif not (zone := _member(zones[name], index, key, model, report)):
        return None
    elif owner is None and zones[name].each_player:
        advice = f"Say whose, as in: {names[0]}'s {which}"
        report.error("whose", key.span, f"Each {zones[name].owner} has their own '{name}'.", advice)
    elif owner is None:
        return zone, None
    elif not zones[name].each_player:
        report.error("whose", key.span, f"'{name}' belongs to no player.", f"Write just '{which}'.")
    elif owner not in names:
        report.error("unknown-name", key.span, f"No player is called '{owner[:80]}'.", did_you_mean(owner, names))
    else:
        return zone, names.index(owner)
    return None


def _member(zone: Zone, index: str | None, key: Scalar, model: Model, report: Report) -> str | None:
    known = members(model, zone)
    if (index is None and not known) or index in known:
        return f"{zone.name}/{index}" if known else zone.name
    if not known:
        report.error("wrong-shape", key.span, f"There is only one '{zone.name}'.", f"Write just '{zone.name}'.")
    else:
        message = f"There is no '{zone.name}({index[:80]})'." if index else f"'{zone.name}' is several zones."
        advice = f"Name one, from {zone.name}({known[0]}) to {zone.name}({known[-1]})."
        report.error("unknown-name", key.span, message, advice)
    return None
