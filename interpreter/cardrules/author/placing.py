"""Turns what a scenario or a program says of the cards into a position, with each fault at its own place."""

import re
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256

from cardrules_dsl.diagnostics import Report
from cardrules_dsl.names import did_you_mean, normalise
from cardrules_dsl.read.nodes import Scalar

from ..engine.position import Position
from ..engine.rules import Rules

_Place = tuple[str, int | None]  # a zone and its owner
_OWNED = re.compile(r"(.+?)['’]s?\s+(\S+)")


def position_of(
    rules: Rules,
    names: Sequence[str],
    placed: Sequence[tuple[Scalar, list[Scalar]]],
    shuffles: Sequence[list[Scalar]],
    seed: int | None,
) -> Position:
    """`seed` mixes the cards that are not placed. Without one they are out of the game."""
    report = Report()
    deck = Counter(kind for kind in rules.deck.ids if kind)
    spare = deck.copy()
    zones: dict[_Place, list[str]] = {}
    for key, listed in placed:
        written, cards = normalise(key.text), _known(listed, rules, report)
        for card in cards:
            spare[card.text] -= 1
            if spare[card.text] == -1:
                report.error("card-not-there", card.span, f"The deck has only {deck[card.text]} of '{card.text}'.")
        if place := _place(written, key, rules, names, report):
            if place in zones:
                report.error("repeated-key", key.span, f"'{written}' is already given above.")
            zones[place] = [card.text for card in cards]
    on_top = tuple(tuple(card.text for card in _known(listed, rules, report)) for listed in shuffles)
    report.raise_errors()
    if seed is not None:
        home = next(zone.name for zone in rules.model.zones.values() if zone.holds_deck)
        zones.setdefault((home, None), [])[:0] = _mixed(spare, seed)
    laid = tuple((zone, owner, tuple(cards)) for (zone, owner), cards in zones.items())
    return Position(cards=laid, shuffles=on_top, spare_cards=False)


def _mixed(cards: Counter[str], seed: int) -> list[str]:
    """Each card's place depends only on itself and the seed, so naming one more card leaves the rest in order."""
    copies = [(kind, copy) for kind, count in cards.items() for copy in range(count)]
    return [kind for kind, _ in sorted(copies, key=lambda c: sha256(f"{seed} {c[0]} {c[1]}".encode()).digest())]


def _known(cards: list[Scalar], rules: Rules, report: Report) -> list[Scalar]:
    ids = dict.fromkeys(rules.model.values["id"])
    for card in (card for card in cards if card.text not in ids):
        report.error("unknown-name", card.span, f"There is no card called '{card.text}'.", did_you_mean(card.text, ids))
    return [card for card in cards if card.text in ids]


def _place(written: str, key: Scalar, rules: Rules, names: Sequence[str], report: Report) -> _Place | None:
    owned, zones = _OWNED.fullmatch(written), rules.model.zones
    owner, zone = (owned[1], owned[2]) if owned else (None, written)
    if zone not in zones:
        shown = {name: f"{names[0]}'s {name}" if each.each_player else name for name, each in zones.items()}
        advice = did_you_mean(zone, zones if owned else shown.values())
        report.error("unknown-name", key.span, f"There is no zone called '{zone[:80]}'.", advice)
    elif owner is None and zones[zone].each_player:
        advice = f"Say whose, as in: {names[0]}'s {zone}"
        report.error("whose", key.span, f"Each player has their own '{zone}'.", advice)
    elif owner is None:
        return zone, None
    elif not zones[zone].each_player:
        report.error("whose", key.span, f"'{zone}' belongs to no player.", f"Write just '{zone}'.")
    elif owner not in names:
        report.error("unknown-name", key.span, f"No player is called '{owner[:80]}'.", did_you_mean(owner, names))
    else:
        return zone, names.index(owner)
    return None
