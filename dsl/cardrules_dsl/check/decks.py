"""The decks that players choose from, and the cards that have two faces."""

from .. import limits
from ..model import DeckList, Rule
from ..read.nodes import Map, Scalar
from .context import Checker, heading


def declare_decks(checker: Checker) -> None:
    model, root = checker.model, checker.root
    for name, key, record in root.map("decks").records():
        counts: dict[str, int] = {}
        for card, (written, count) in record.entries.items():
            if (copies := record.number(card) or 0) < 0:
                checker.error("out-of-range", count.span, f"There cannot be {copies} copies of {card}.")
            for kind in _kinds_called(checker, written):
                counts[kind] = counts.get(kind, 0) + copies
        if sum(counts.values()) * model.max_players > limits.CARDS:
            checker.error("limit", key.span, f"All the players' decks together hold at most {limits.CARDS:,} cards.")
        model.decks[name] = DeckList(**heading("decks", name, key, Map(key.span)), counts=counts)
    if model.decks and "deck" in model.values:
        message = "A game with 'decks' cannot have an attribute or a 'one-of' called 'deck'."
        checker.error("name-taken", root.entries["decks"].key.span, message, "Give that another name.")
    elif model.decks:
        checker.declare_values("deck", model.decks)


def _kinds_called(checker: Checker, name: Scalar) -> list[str]:
    """A card, or all those of a group."""
    sets = checker.value_sets.get(name.text, {})
    if "id" not in sets and "group" not in sets and not checker.is_broken("cards"):
        checker.no_such("card", name.text, name.span, checker.model.values["id"])
    return [name.text] if "id" in sets else [kind.id for kind in checker.model.kinds if kind.group == name.text]


def declare_faces(checker: Checker) -> None:
    model, faces = checker.model, checker.root.map("faces")
    for name, (key, _) in faces.entries.items():
        others = faces.scalars(name)
        for card in (key, *others):
            if "id" not in checker.value_sets.get(card.text, ()) and not checker.is_broken("cards"):
                checker.no_such("card", card.text, card.span, model.values["id"])
        for card in (card for card in others if card.text in faces):
            message = f"'{card.text}' has another face of its own, so it cannot be the other face of '{name}'."
            checker.error("bad-value", card.span, message, "Name each pair once, with the side that starts up first.")
        if others:
            model.other_faces[name] = tuple(card.text for card in others)
    if model.other_faces:
        model.other_faces_rule = Rule(name="faces", path="faces", span=checker.root.entries["faces"].key.span)


def shared_kinds(checker: Checker) -> list[str]:
    """The cards that start in the zone which the players share."""
    model, cards = checker.model, checker.root.map("cards")
    owned = {kind for deck in model.decks.values() for kind in deck.counts}
    backs = {kind for kinds in model.other_faces.values() for kind in kinds}
    copies = {kind.id: cards.map(kind.group).text("copies") for kind in model.kinds if kind.id not in backs}
    return [kind for kind, written in copies.items() if written != "0" and (written or kind not in owned)]
