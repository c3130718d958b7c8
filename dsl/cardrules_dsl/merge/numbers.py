"""Sets a number by its dotted name, such as `cards.goose.has.cost`, as a variant's `replace:` would."""

from collections.abc import Iterator, Mapping

from .. import limits
from ..diagnostics import usage_error
from ..names import nearest, normalise, whole_number
from ..read.nodes import Entry, Map, Scalar
from ..read.rule_file import GAME
from ..read.shapes import Leaf, Named, Record, Shape

_MOST_EXAMPLES = 4


def set_numbers(root: Map, numbers: Mapping[str, object]) -> dict[str, int]:
    """Gives the numbers under their full names: `variables.coins` is short for `variables.coins.start`."""
    places = {path: (parent, key) for path, parent, key in _places(root, GAME, "")} if numbers else {}
    done = {}
    for name, given in numbers.items():
        path = _full_name(normalise(name), places)
        value = given if type(given) is int else whole_number(str(given).strip())
        if value is None or abs(value) > limits.NUMBER:
            allowed = f"a whole number from {-limits.NUMBER:,} to {limits.NUMBER:,}"
            raise usage_error("out-of-range", f"'{name}' must be {allowed}.")
        parent, key = places[path]
        span = parent.entries[key].value.span if key in parent else parent.span
        parent.entries[key] = Entry(
            parent.entries[key].key if key in parent else Scalar(key, span), Scalar(str(value), span)
        )
        done[path] = value
    return done


def _places(node: Map, shape: Shape, within: str) -> Iterator[tuple[str, Map, str]]:
    """Each number that is written as one, and every card's copies and numbers, however they are written."""
    of_a_card = within.startswith("cards.")
    if of_a_card and isinstance(shape, Record) and "copies" in shape.fields and "copies" not in node:
        yield f"{within}copies", node, "copies"
    for key, (_, value) in node.entries.items():
        inner = shape.item if isinstance(shape, Named) else shape.fields.get(key) if isinstance(shape, Record) else None
        if isinstance(value, Map) and inner and key != "theme":
            yield from _places(value, inner, f"{within}{key}.")
        elif isinstance(value, Scalar) and isinstance(inner, Leaf):
            is_number = inner.kind in ("number", "value", "expression") and whole_number(value.text.strip()) is not None
            if is_number or (of_a_card and inner.kind == "expression"):
                yield within + key, node, key


def _full_name(name: str, places: Mapping[str, object]) -> str:
    for path in (name, f"{name}.start", f"{name}.means", f"{name}.default"):
        if path in places:
            return path
    inside = [path for path in places if path.startswith(f"{name}.")]
    if close := inside[0] if len(inside) == 1 else nearest(name, places) if not inside else None:
        advice = f"Did you mean '{close}'?"
    else:
        examples = inside or [path for path in places if not path.startswith(("players.", "options."))]
        advice = f"There are, for example: {', '.join(examples[:_MOST_EXAMPLES])}."
        advice += " A number inside a sentence has no name until you make it an option."
    raise usage_error("unknown-number", f"There is no number called '{name}'.", advice)
