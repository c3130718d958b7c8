"""Reads a view the way both players show it: which zones and variables, in which order."""

from functools import cached_property
from typing import Any

from cardrules_dsl.model import Model
from cardrules_dsl.tree import CARD, PLAYER

from ..engine.game import Game

View = dict[str, Any]
Place = dict[str, Any]  # a zone or a variable in a view
LAST_FEW = 3


class Reading:
    def __init__(self, game: Game) -> None:
        self.theme = game.rules.theme
        self.model: Model = game.rules.model
        self.has_races = any(question.silence for question in self.model.questions.values())

    def zones(self, view: View, owner: int | None) -> list[Place]:
        """Those of one seat, or with None the shared ones."""
        return [zone for zone in view["zones"] if zone["owner"] == owner and self.layout(zone) != "hidden"]

    def layout(self, zone: Place) -> str:
        return self.theme.layout(zone["name"])

    def hands(self, view: View) -> list[Place]:
        """The rows of cards that the viewer holds, in an order that is easy to read."""
        own = [] if view["seat"] is None else self.zones(view, view["seat"])
        return [
            zone | {"cards": sorted(zone["cards"], key=self._order.__getitem__)}
            for zone in own
            if self.layout(zone) == "row" and self.model.zones[zone["name"]].visible == "owner"
        ]

    def variables(self, view: View, owner: int | None) -> list[Place]:
        """Those that the theme lists, while they hold something."""
        listed = self.model.looks["variables"]
        return [
            variable
            for variable in view["variables"]
            if variable["owner"] == owner and variable["name"] in listed and self._holds_something(variable)
        ]

    def _holds_something(self, variable: Place) -> bool:
        return (
            variable["value"] is not None
            if self.model.shown_type(variable["name"]) == PLAYER
            else bool(variable["value"])
        )

    def cards_in(self, variable: Place) -> list[str] | None:
        """The card that it holds, or the last few; None if it is not for cards."""
        kind, value = self.model.shown_type(variable["name"]), variable["value"]
        if CARD not in (kind, kind.item):
            return None
        return [card for card in (value[-LAST_FEW:] if kind.item else [value]) if card]

    def has_scores(self, view: View) -> bool:
        return bool(self.model.scoring) or any(view["scores"])

    def named(self, cards: list[str]) -> str:
        return ", ".join(self.theme.faces[card].spoken for card in cards)

    def heading(self, view: View) -> list[str]:
        parts = [f"round {view['round']}"] if self.model.scoring or view["round"] > 1 else []
        return parts + ([self.theme.name("values", view["phase"])] if view["phase"] else [])

    @cached_property
    def _order(self) -> dict[str, int]:
        return {kind.id: at for at, kind in enumerate(self.theme.hand_order)}
