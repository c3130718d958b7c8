"""The order in which the rules of a section run."""

from ..read.nodes import Map, Scalar
from .context import Checker


def in_order(checker: Checker, section: str, what: str) -> list[tuple[str, Scalar, Map]]:
    """A rule with `ahead-of` goes just before the one that it names; the rest keep their order."""
    records = {name: (name, key, record) for name, key, record in checker.root.map(section).records()}
    ahead: dict[str, list[str]] = {}
    for name, _, record in records.values():
        other = record.scalar("ahead-of")
        known = other and checker.is_in(section, what, other.text, other.span)
        ahead.setdefault(other.text if other and known else "", []).append(name)
    order, waiting = [], list(ahead.get("", ()))
    while waiting:
        order.append(records.pop(waiting.pop()))
        waiting += ahead.get(order[-1][0], ())
    for _, key, _ in list(records.values())[:1]:
        checker.error("cycle", key.span, f"The 'ahead-of' of these {what}s goes in a circle.")
    return [*reversed(order), *records.values()]
