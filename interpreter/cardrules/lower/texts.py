"""How a choice stands in a move's text."""

from hashlib import blake2b

from cardrules_dsl.model import Choice
from cardrules_dsl.tree import CARD, FLAG, NOBODY, ZONE, Type

from ..runtime.twins import UNASKED
from . import ir
from .unit import Unit


def written(unit: Unit, value: int, kind: Type) -> str | int:
    """A zone is its name, then its owner's seat, then its index: `spot/0/3`."""
    if kind == CARD:
        return unit.deck.ids[value] or "nothing"
    if kind.kind == "value":
        return unit.model.values[kind.name][value - 1] if value else "nothing"
    if kind == ZONE:
        if not value:
            return "nothing"
        place, owner, index = unit.layout.zones[value]
        member = [written(unit, index, place.family.type)] if place.family and index is not None else []
        return "/".join(map(str, [place.name, *([] if owner == NOBODY else [owner]), *member]))
    return ("false", "true")[value] if kind == FLAG else value


def values_of(unit: Unit, kind: Type) -> int | None:
    """How many values from 0 a kind has, unless it is a number or a player."""
    if kind.kind == "value":
        return len(unit.model.values[kind.name]) + 1
    return {CARD: len(unit.deck) + 1, FLAG: 2, ZONE: unit.layout.places_end}.get(kind)


def word_number(word: str | int) -> int:
    """A number stands for itself, and any other word for one that is too large to be typed."""
    if str(word).isascii() and str(word).isdecimal() and str(word) == str(int(word)) and int(word) < 1 << 40:
        return int(word)
    return 1 << 56 | int.from_bytes(blake2b(str(word).encode(), digest_size=7).digest())


def word_numbers(unit: Unit, choice: Choice) -> tuple[int, ...] | None:
    """By value, unless each stands for itself."""
    kind = choice.local.type
    numbers = words_of(unit, kind).items
    return (UNASKED, *numbers[1:]) if numbers and choice.asked_if and kind != FLAG else numbers or None


def words_of(unit: Unit, kind: Type) -> ir.Table:
    """The number of each value's word. It is empty for numbers and players."""
    values = unit.layout.real_zones if kind == ZONE else range(values_of(unit, kind) or 0)
    return ir.Table(tuple(word_number(written(unit, value, kind)) for value in values))
