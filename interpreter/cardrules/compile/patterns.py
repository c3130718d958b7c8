"""Shapes of expression that have a quicker translation."""

from cardrules_dsl.tree import CARD, STATE_OPS, Local, Node

_PLAIN_OPS = frozenset({"const", "local", "attribute", "compare", "not", "and", "or", "choice", "contains"})
_TOTAL_OPS = _PLAIN_OPS | (STATE_OPS - {"can"}) | {"empty", "list", "some", "filter", "map", "function"}
_SIMPLE_EFFECTS = frozenset({"block", "if", "set", "let", "say", "show", "reverse"})


def is_total(node: Node) -> bool:
    """Whether it has a value in every position, so that it may be worked out early."""
    return all(part.op in _TOTAL_OPS and part.value != "numbers" for part in node.walk())


def sets_nothing_off(effects: Node) -> bool:
    return all(part.op in _SIMPLE_EFFECTS for part in effects.walk() if part.type.kind == "effect")


def only_card(node: Node) -> Local | None:
    """The one card that a plain expression depends on, if it depends on nothing else."""
    card = None
    for part in node.walk():
        if part.op not in _PLAIN_OPS or (part.op == "local" and (part.type != CARD or card not in (None, part.value))):
            return None
        card = part.value if part.op == "local" else card
    return card


def compared_with(test: Node, item: Local | None) -> tuple[Node, Node] | None:
    """For `a is b` where just one side reads the item: that side, and the other."""
    if test.op == "compare" and test.value == "is":
        for side, other in (test.args, test.args[::-1]):
            if item in side.free_locals() and item not in other.free_locals() and is_total(other):
                return side, other
    return None


def is_lookup(search: Node) -> bool:
    """Whether a `some` is a lookup in a list or in a set of cards, with no loop of its own."""
    item, test = search.binds, search.args[1]
    sides = compared_with(test, item)
    if sides and (sides[0].op == "local" or (sides[0].type.kind == "value" and only_card(sides[0]) is item)):
        return True
    return only_card(test) is item


def picked_from(cards: Node) -> Node:
    """The list that these cards, or this card, are picked from."""
    while cards.op in ("filter", "highest", "lowest") or (cards.op == "function" and cards.value in ("top", "first")):
        cards = cards.args[0]
    return cards
