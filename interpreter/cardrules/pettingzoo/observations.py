"""Turns a seat's view into a vector of fixed length. It is given the view, and never the game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from cardrules_dsl.model import Place
from cardrules_dsl.tree import CARD, CARDS, FLAG, NOBODY, NUMBER, PLAYER, PLAYERS, ZONE, Type, value_of
from cardrules_dsl.visibility import Visibility

from ..engine.program import Program
from ..lower.layout import Spot
from ..lower.texts import written
from .actions import most_of_each

_IN_ORDER = 3  # so many of a list's last items are given by place
_PLACES = 160  # in games where cards differ by where they lie; all the zones of one name share them
_OF_THE_VIEW = (("seat", PLAYER), ("turn", PLAYER), ("round", NUMBER), ("clockwise", FLAG), ("must_move", FLAG))


class Encoder:
    """`features` names each entry of the vector. `steps` are the actions that can be part of an unfinished move."""

    def __init__(self, program: Program, steps: Sequence[str] = (), sees_all: bool = False) -> None:
        self._program, model, layout = program, program.model, program.layout
        self._places: dict[tuple[object, ...], int] = {}
        self._kinds: dict[str, Type] = {}
        for name, kind in _OF_THE_VIEW:
            self._declare(name, kind)
        self._declare("waiting_for", PLAYERS, in_order=0)
        self._declare("phase", value_of("phase"))
        self._reserve(("question", name) for name in model.questions)
        self._reserve(("score", seat) for seat in range(program.players))
        members = Counter(spot.place for spot in layout.zones.values())
        for spot in layout.zones.values():
            label = self._label("zone", spot)
            self._reserve([(label, "count")])
            if may_be_seen := sees_all or bool(layout.facing) or spot.place.visible is not Visibility.NOBODY:
                self._declare(label, CARDS)
            if layout.facing or layout.marks or model.gifts or model.has_backs:
                for position in range(
                    min(len(program.deck) * most_of_each(program), max(1, _PLACES // members[spot.place]))
                ):
                    self._declare_place(f"{label} place {position + 1}", spot.place, may_be_seen)
        for spot in layout.variables.values():
            if spot.place.visible is not Visibility.NOBODY and spot.place.name != "score":
                self._declare(self._label("variable", spot), model.variables[spot.place.name].type)
        for seat in range(program.players if model.has_teams else 0):
            self._declare(f"team {seat}", PLAYERS, in_order=0)
        self._reserve(("step", text) for text in steps)
        self.features = [" ".join(map(str, place)) for place in self._places]
        del self._program  # compiled rules cannot be pickled

    def encode(self, view: Mapping[str, Any], steps: Sequence[str] = ()) -> dict[int, int]:
        """The entries that are not 0, by place."""
        entries: dict[int, int] = {}

        def add(*place: object, amount: int = 1) -> None:
            if (at := self._places.get(place)) is not None:
                entries[at] = entries.get(at, 0) + amount

        values = {name: view[name] for name in view.keys() & self._kinds.keys()}
        add("question", view["question"])
        for seat, score in enumerate(view["scores"]):
            add("score", seat, amount=score)
        for zone in view["zones"]:
            values[label := _label("zone", zone["name"], zone["owner"], zone.get("index"))] = zone["cards"]
            add(label, "count", amount=zone["count"])
            for number, place in enumerate(zone.get("places", ()), 1):
                values[name := f"{label} place {number}"] = place["card"]
                values[f"{name} face_up"] = place["face_up"]
                add(name, "back", place.get("back"))
                for attribute, now in place.get("numbers", {}).items():
                    values |= {f"{name} {attribute}": now, f"{name} {attribute} changed": True}
                for mark, shown in place["marks"].items():
                    values |= {f"{name} {mark}": shown["value"], f"{name} {mark} changed": True}
        for each in view["variables"]:
            values[_label("variable", each["name"], each["owner"], each.get("index"))] = each["value"]
        values |= {f"team {seat}": team for team in view.get("teams", ()) for seat in team}
        for text in steps:
            add("step", text)
        for name in values.keys() & self._kinds.keys():
            kind = self._kinds[name]
            for depth, item in enumerate(reversed([*_items(values[name])]), 1):
                for way in [(name, "has"), (name, f"top-{depth}")] if kind.item else [(name,)]:
                    add(*way, amount=item) if _item_kind(kind) in (NUMBER, FLAG) else add(*way, item)
        return entries

    def _label(self, section: str, spot: Spot) -> str:
        family = spot.place.family
        index = written(self._program, spot.member, family.type) if family and spot.member is not None else None
        return _label(section, spot.place.name, None if spot.owner == NOBODY else spot.owner, index)

    def _declare_place(self, name: str, zone: Place, may_be_seen: bool) -> None:
        if may_be_seen:
            self._declare(name, CARD)
        if self._program.layout.facing and zone.visible is not Visibility.EVERYONE:
            self._declare(f"{name} face_up", FLAG)
        if zone.visible is not Visibility.EVERYONE:
            self._reserve((name, "back", back) for back in sorted({*self._program.deck.backs} - {""}))
        changing = dict.fromkeys(self._program.model.live_numbers if may_be_seen else (), NUMBER)
        changing |= {mark.name: mark.type for mark in self._program.layout.marks if not mark.changes}
        for key, kind in changing.items():
            self._declare(f"{name} {key} changed", FLAG)
            self._declare(f"{name} {key}", kind, in_order=0)

    def _declare(self, name: str, kind: Type, in_order: int = _IN_ORDER) -> None:
        self._kinds[name], item, program = kind, _item_kind(kind), self._program
        ways = [(name, "has"), *((name, f"top-{depth + 1}") for depth in range(in_order))] if kind.item else [(name,)]
        if item in (NUMBER, FLAG):
            return self._reserve(ways)
        named: Sequence[object] = program.model.values.get("id" if item == CARD else item.name, ())
        if item in (PLAYER, ZONE):
            zones = [written(program, zone, ZONE) for zone in program.layout.zones]
            named = zones if item == ZONE else range(program.players)
        self._reserve((*way, value) for way in ways for value in named)

    def _reserve(self, places: Iterable[tuple[object, ...]]) -> None:
        for place in places:
            self._places[place] = len(self._places)


def _label(section: str, name: str, owner: int | None, index: object) -> str:
    return " ".join(str(part) for part in (section, name, owner, index) if part is not None)


def _item_kind(kind: Type) -> Type:
    return _item_kind(kind.item) if kind.item else kind


def _items(value: Any) -> Iterator[Any]:
    """Lists of lists count as one list, and a zone is written as in a move."""
    if isinstance(value, list):
        for item in value:
            yield from _items(item)
    elif isinstance(value, dict):
        yield "/".join(str(part) for key in ("name", "owner", "index") if (part := value.get(key)) is not None)
    else:
        yield value
