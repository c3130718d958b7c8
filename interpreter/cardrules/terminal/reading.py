"""Reads a game the way both terminals show it: in one language, and with its zones and variables in order."""

from collections.abc import Iterable
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from cardrules_dsl.model import Model
from cardrules_dsl.names import printable
from cardrules_dsl.tree import CARD, PLAYER
from cardrules_dsl.visibility import Visibility

from ..engine.rules import Rules

View = dict[str, Any]
Place = dict[str, Any]  # a zone or a variable in a view
Where = tuple[str, int | None, int | str | None]  # a zone's name, owner and index
LAST_FEW = 3


class Spot(NamedTuple):
    """One card in a zone. `card` is empty if the viewer does not see its face."""

    card: str
    position: int
    marks: dict[str, Any] = {}  # noqa: RUF012 - never changed


def where(zone: Place) -> Where:
    return zone["name"], zone["owner"], zone.get("index")


def spots(zone: Place) -> list[Spot]:
    """From the bottom up."""
    if "places" in zone:
        return [Spot(place["card"] or "", at, place.get("marks") or {}) for at, place in enumerate(zone["places"])]
    return [Spot(card, at) for at, card in enumerate([""] * (zone["count"] - len(zone["cards"])) + zone["cards"])]


def families(zones: Iterable[Place]) -> list[list[Place]]:
    """A zone that belongs to none is a family of one."""
    return [list(members) for _, members in groupby(zones, lambda zone: (zone["name"], zone["owner"]))]


class Reading:
    def __init__(self, rules: Rules, language: str | None = None) -> None:
        self.rules = rules
        self.language = language
        self.theme = rules.theme.translated(language)
        self.model: Model = rules.model
        self.has_races = any(question.silence for question in self.model.questions.values())

    def word(self, name: str, /, **gaps: object) -> str:
        """One of the terminal's own."""
        return printable(self.theme.word(f"terminal-{name}", **gaps))

    def number(self, number: int | str) -> str:
        return self.theme.language.number(number)

    def joined(self, items: Iterable[str]) -> str:
        return f"{self.theme.word('comma')} ".join(items)

    def sight(self, zone: Place) -> Visibility:
        return self.model.zones[zone["name"]].visible

    @property
    def has_private_places(self) -> bool:
        places = [*self.model.zones.values(), *self.model.variables.values()]
        return any(place.visible.needs_owner for place in places)

    def layout(self, zone: Place) -> str:
        return self.theme.layout(zone["name"])

    def zones(self, view: View, owner: int | None) -> list[Place]:
        """Those of one seat, or with None those of the table and the teams."""
        return [
            zone
            for zone in view["zones"]
            if _holder(zone) == owner
            and self.layout(zone) != "hidden"
            and (zone["count"] or not self.theme.look("zones", zone["name"]).hide_empty)
        ]

    def hands(self, view: View) -> list[Place]:
        """The rows of cards that the viewer holds up, facing in or out."""
        own = [] if view["seat"] is None else self.zones(view, view["seat"])
        return [
            zone
            for zone in own
            if self.layout(zone) == "row" and self.sight(zone).needs_owner and zone.get("index") is None
        ]

    def sorted_spots(self, hand: Place) -> list[Spot]:
        """In an order that is easy to read, unless the cards are known by their places."""
        held = spots(hand)
        return sorted(held, key=lambda spot: self._order[spot.card]) if all(spot.card for spot in held) else held

    def variables(self, view: View, owner: int | None) -> list[Place]:
        """Those that the theme lists, while they hold something."""
        return [variable for variable in self.listed_variables(view, owner) if self._holds_something(variable)]

    def listed_variables(self, view: View, owner: int | None) -> list[Place]:
        listed = self.model.looks["variables"]
        return [variable for variable in view["variables"] if _holder(variable) == owner and variable["name"] in listed]

    def _holds_something(self, variable: Place) -> bool:
        """A supply that has run out is worth showing; a count that has not begun is not."""
        shows_zero = self.model.shown_type(variable["name"]) == PLAYER or self.model.is_supply(variable["name"])
        return variable["value"] is not None if shows_zero else bool(variable["value"])

    def cards_in(self, variable: Place) -> list[str] | None:
        """The card that it holds, or the last few; None if it is not for cards."""
        kind, value = self.model.shown_type(variable["name"]), variable["value"]
        if CARD not in (kind, kind.item):
            return None
        return [card for card in (value[-LAST_FEW:] if kind.item else [value]) if card]

    def name(self, section: str, place: Place, view: View, indexed: bool = True) -> str:
        """With its index and its team, but not its player."""
        name = self.theme.name(section, place["name"])
        if indexed and place.get("index") is not None:
            name = f"{name} {self.index(place)}"
        team = self.team(view, place["owner"]) if place.get("team") and _holder(place) is None else ""
        return printable(self.theme.word("owned", player=team, zone=name) if team else name)

    def owned(self, zone: Place, view: View) -> str:
        """A zone's whole name, as an event gives the zone."""
        name = self.name("zones", zone, view)
        return (
            name if _holder(zone) is None else self.theme.word("owned", player=view["names"][zone["owner"]], zone=name)
        )

    def index(self, place: Place) -> str:
        return printable(self.theme.name("values", str(place["index"])))

    def team(self, view: View, seat: int) -> str:
        """Empty unless the seat has both partners and rivals."""
        teams = view.get("teams") or []
        found = [at for at, team in enumerate(teams, 1) if seat in team]
        return self.word("team", number=found[0]) if found and 1 < len(teams) < len(view["names"]) else ""

    def has_scores(self, view: View) -> bool:
        return self.model.has_scores or any(view["scores"])

    def named(self, cards: Iterable[str]) -> str:
        return self.joined(self.theme.faces[card].spoken for card in cards)

    def marks(self, spot: Spot) -> dict[str, Any]:
        """Those that hold something."""
        return {
            name: mark
            for name, mark in spot.marks.items()
            if mark["value"] not in (None, []) and mark["value"] is not False
        }

    def without_needless_marks(self, view: View) -> View:
        """What a card could be no longer matters once everyone sees what it is."""
        for zone in view["zones"]:
            for place in zone.get("places", ()):
                if place["card"] and (place["face_up"] or self.sight(zone).onlookers or self.sight(zone).top):
                    marks = place["marks"].items()
                    place["marks"] = {name: mark for name, mark in marks if not self.model.variables[name].narrows}
        return view

    def marks_in_words(self, spot: Spot) -> list[str]:
        named = ((self.theme.name("variables", name), mark) for name, mark in self.marks(spot).items())
        return [name if mark["value"] is True else f"{name}: {mark['text']}" for name, mark in named]

    def details(self, card: str) -> list[str]:
        """The numbers and the text on a card's face."""
        face = self.theme.faces[card]
        numbers = self.joined(f"{name} {self.number(number)}" for name, number in face.numbers)
        return [printable(part) for part in (numbers, face.text) if part]

    def heading(self, view: View) -> list[str]:
        parts = [self.word("round", round=view["round"])] if self.model.scoring or view["round"] > 1 else []
        return parts + ([self.theme.name("values", view["phase"])] if view["phase"] else [])

    def way(self, view: View) -> str:
        return self.word("clockwise" if view["clockwise"] else "counter-clockwise")

    @property
    def title(self) -> str:
        overlays = self.joined(self.theme.text(name) for name in self.rules.overlays)
        return self.word("title-with", title=self.theme.title, overlays=overlays) if overlays else self.theme.title

    @cached_property
    def _order(self) -> dict[str, int]:
        return {kind.id: at for at, kind in enumerate(self.theme.hand_order)}


def _holder(place: Place) -> int | None:
    """What a team of one has lies before its player."""
    owner: int | None = None if len(place.get("team") or ()) > 1 else place["owner"]
    return owner
