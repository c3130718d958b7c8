"""The order in which the rules of a section run."""

from ..read.nodes import Map, Scalar
from .context import Checker

_CARDS = "cards"  # what a trigger calls the cards' own, unless another trigger has that name


def in_order(checker: Checker, section: str, what: str) -> list[tuple[str, Scalar, Map]]:
    """A rule with `ahead-of` goes just before the one that it names; the rest keep their order."""
    records = {name: (name, key, record) for name, key, record in checker.root.map(section).records()}
    ahead: dict[str, list[str]] = {}
    for name, _, record in sorted(records.values(), key=lambda each: not is_ahead_of_cards(checker, section, each[0])):
        other = None if is_ahead_of_cards(checker, section, name) else record.scalar("ahead-of")
        known = other and checker.is_in(section, what, other.text, other.span)
        ahead.setdefault(other.text if other and known else "", []).append(name)
    order, waiting = [], list(ahead.get("", ()))
    while waiting:
        order.append(records.pop(waiting.pop()))
        waiting += ahead.get(order[-1][0], ())
    for _, key, _ in list(records.values())[:1]:
        checker.error("cycle", key.span, f"The 'ahead-of' of these {what}s goes in a circle.")
    return [*reversed(order), *records.values()]


def is_ahead_of_cards(checker: Checker, section: str, name: str) -> bool:
    rules = checker.root.map(section)
    return section == "triggers" and _CARDS not in rules and rules.map(name).text("ahead-of") == _CARDS
