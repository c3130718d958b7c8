"""Turns a seat's view into a vector of fixed length. It is given the view, and never the game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cardrules_dsl.model import Model
from cardrules_dsl.tree import CARD, CARDS, FLAG, NUMBER, PLAYER, PLAYERS, Type, value_of

_IN_ORDER = 3  # so many of a list's last items are given by place


class Encoder:
    """`features` names each entry of the vector."""

    def __init__(self, model: Model, players: int, sees_all_cards: bool = False) -> None:
        self._model, self._players = model, players
        self._places: dict[tuple[object, ...], int] = {}
        self._kinds: dict[str, Type] = {}
        for name, kind in (
            ("seat", PLAYER),
            ("turn", PLAYER),
            ("round", NUMBER),
            ("clockwise", FLAG),
            ("must_move", FLAG),
        ):
            self._declare(name, kind)
        self._declare("waiting_for", PLAYERS, in_order=0)
        self._declare("phase", value_of("phase"))
        self._reserve(("question", name) for name in model.questions)
        self._reserve(("score", seat) for seat in range(players))
        for zone in model.zones.values():
            for owner in self._owners(zone.each_player):
                self._reserve([(_label("zone", zone.name, owner), "count")])
                if sees_all_cards or zone.visible != "nobody":
                    self._declare(_label("zone", zone.name, owner), CARDS)
        for variable in model.variables.values():
            if variable.visible != "nobody" and variable.name != "score":
                for owner in self._owners(variable.each_player):
                    self._declare(_label("variable", variable.name, owner), variable.type)
        self.features = [" ".join(map(str, place)) for place in self._places]

    def encode(self, view: Mapping[str, Any]) -> dict[int, int]:
        """The entries that are not 0, by place."""
        entries: dict[int, int] = {}

        def add(*place: object, amount: int = 1) -> None:
            if (at := self._places.get(place)) is not None:
                entries[at] = entries.get(at, 0) + amount

        values = {name: view[name] for name in self._kinds if name in view}
        add("question", view["question"])
        for seat, score in enumerate(view["scores"]):
            add("score", seat, amount=score)
        for zone in view["zones"]:
            values[label := _label("zone", zone["name"], zone["owner"])] = zone["cards"]
            add(label, "count", amount=zone["count"])
        values |= {_label("variable", each["name"], each["owner"]): each["value"] for each in view["variables"]}
        for name in values.keys() & self._kinds.keys():
            kind, value = self._kinds[name], values[name]
            if kind.item:
                for depth, item in enumerate(reversed(value), 1):
                    is_amount = kind.item in (NUMBER, FLAG)
                    for how in ("has", f"top-{depth}"):
                        add(name, how, amount=item) if is_amount else add(name, how, item)
            else:
                add(name, amount=value) if kind in (NUMBER, FLAG) else add(name, value)
        return entries

    def _owners(self, each_player: bool) -> Sequence[int | None]:
        return range(self._players) if each_player else [None]

    def _declare(self, name: str, kind: Type, in_order: int = _IN_ORDER) -> None:
        self._kinds[name] = kind
        ways = [(name, "has"), *((name, f"top-{depth + 1}") for depth in range(in_order))] if kind.item else [(name,)]
        item = kind.item or kind
        if item in (NUMBER, FLAG):
            return self._reserve(ways)
        named = self._model.values.get("id" if item == CARD else item.name, ())
        self._reserve((*way, value) for way in ways for value in (range(self._players) if item == PLAYER else named))

    def _reserve(self, places: Iterable[tuple[object, ...]]) -> None:
        for place in places:
            self._places[place] = len(self._places)


def _label(section: str, name: str, owner: int | None) -> str:
    return f"{section} {name}" if owner is None else f"{section} {name} {owner}"
