"""How a game's things are named and drawn, with every default filled in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from cardrules_dsl.model import Kind, Look, Model
from cardrules_dsl.words import WORDS

_GAP = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
_PLAIN = Look()


def fill(template: str, gaps: Mapping[str, object]) -> str:
    return _GAP.sub(lambda found: found[0][0] if found[1] is None else str(gaps.get(found[1].strip(), "")), template)


def spaced(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")


@dataclass(frozen=True)
class Face:
    """`symbol` is the card's main sign. `badge` says what `colour` says, for those who cannot see the colour.
    `spoken` is the name, with any values that a name of the card's own leaves out."""

    id: str
    name: str
    symbol: str
    badge: str
    picture: str
    colour: str
    spoken: str


class Theme:
    def __init__(self, model: Model) -> None:
        self.model = model

    def look(self, section: str, name: str) -> Look:
        return self.model.looks[section].get(name, _PLAIN)

    def name(self, section: str, name: str) -> str:
        """What a value, zone, variable or move is called."""
        return self.look(section, name).name or spaced(name)

    def word(self, name: str, **gaps: object) -> str:
        return fill(self.model.words.get(name, WORDS[name]), gaps)

    def layout(self, zone: str) -> str:
        """row, stack or hidden."""
        return self.look("zones", zone).layout or (
            "stack" if self.model.zones[zone].visible in ("nobody", "top") else "row"
        )

    def move_name(self, rule: str) -> str:
        word = self.model.moves[rule].word
        return self.look("moves", rule).name or self.name("moves", word)

    @cached_property
    def faces(self) -> dict[str, Face]:
        return {kind.id: self._face(kind) for kind in self.model.kinds}

    @cached_property
    def hand_order(self) -> list[Kind]:
        """Every face in the order of a sorted hand: first by an attribute that players name or the game remembers."""
        model = self.model
        named = {choice.local.type.name for move in model.moves.values() for choice in move.choices}
        named |= {variable.type.name for variable in model.variables.values()}
        attributes = dict.fromkeys(name for kind in model.kinds for name in kind.values)
        places = {
            name: {value: at for at, value in enumerate(model.values[name])}
            for name in sorted(attributes, key=lambda name: name not in named)
        }
        return sorted(
            model.kinds,
            key=lambda kind: [order.get(kind.values.get(name, ""), len(order)) for name, order in places.items()],
        )

    def _face(self, kind: Kind) -> Face:
        own, group = self.look("cards", kind.id), self.look("groups", kind.group)
        names = {attribute: self.name("values", value) for attribute, value in kind.values.items()}
        coloured = next((value for value in kind.values.values() if self.look("values", value).colour), None)
        others = [value for value in kind.values.values() if value != coloured]
        symbol = " ".join(self._sign(value) for value in others or kind.values.values()) or spaced(kind.id)
        template = own.name or group.name
        plain = " ".join(names.values()) or spaced(kind.id)
        name = fill(template, {"id": kind.id, **names}) if template else plain
        return Face(
            id=kind.id,
            name=name,
            spoken=name if all(each in name for each in names.values()) else f"{name} ({plain})",
            symbol=own.symbol or group.symbol or symbol,
            badge=self._sign(coloured) if coloured and others else "",
            picture=own.picture or group.picture,
            colour=own.colour or group.colour or (self.look("values", coloured).colour if coloured else ""),
        )

    def _sign(self, value: str) -> str:
        return self.look("values", value).symbol or self.name("values", value)
