"""The cards, variables and seats of a scene, from what one seat sees. Also the table in the middle of a move."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cardrules_dsl.operations import Action
from cardrules_dsl.tree import CARD, CARDS, PLAYER, Type

from ..engine.game import Game
from .grouping import groups_of
from .protocol import CardView, DieView, Scene, SeatView, TrackView, ValueView, VariableView, ZoneView
from .zone_roles import chosen_from, roles

LAST_FEW = 3  # of the cards in a variable
Place = Mapping[str, Any]  # a zone or a variable, as the engine's views and events give it


def zone_key(zone: Place) -> str:
    return "/".join(str(zone[part]) for part in ("name", "owner", "index") if zone.get(part) is not None)


def card_view(card: str | None) -> CardView:
    """As it is printed."""
    return {"id": card, "face": card}


def own_hand(scene: Scene) -> ZoneView | None:
    return next((zone for zone in scene["zones"] if zone["role"] == "hand" and zone["owner"] == scene["seat"]), None)


class Viewer:
    """Its scenes hold every zone that has a role. `finished` leaves out those that are not drawn just now."""

    def __init__(self, game: Game, seat: int | None, language: str) -> None:
        self.game, self.seat, self.language = game, seat, language
        self.wording = game.wording_in(language)
        self.theme, self.model = self.wording.theme, game.rules.model
        self.roles = roles(self.theme)
        self._chosen = chosen_from(self.model)
        self._dice = {name for name, variable in self.model.variables.items() if variable.faces}
        self._reverses = game.players > 2 and any(action.action is Action.REVERSE for action in self.model.actions)

    def bare(self) -> Scene:
        """With nothing on the table, and so nothing that a faulty rule could spoil."""
        game, theme, moves = self.game, self.theme, self.model.moves.values()
        heading = [theme.word("round", round=game.round)] if self.model.scoring or game.round > 1 else []
        return {
            "seat": self.seat,
            "seats": self._seats(game.winners),
            "heading": heading + ([theme.name("values", game.phase)] if game.phase else []),
            "goal": self._goal(),
            "clockwise": None,
            "zones": [],
            "variables": [],
            "dice": [],
            "tracks": [],
            "shown": [],
            "news": [],
            "prompt": "",
            "reminder": "",
            "mood": "over" if game.over else "calm",
            "offers": [],
            "quick": [],
            "out_of_turn": any(move.out_of_turn or (move.optional and move.choices) for move in moves),
            "race": None,
            "sheet": None,
            "awaited": False,
            "can_undo": False,
            "over": game.over,
            "fault": None,
            "opening": game.opening,
            "stamp": 0,
        }

    def scene(self) -> Scene:
        view, scene = self.game.table_view(self.seat, self.language), self.bare()
        scene["seats"] = self._seats(view["winners"] or view["waiting_for"])
        scene["clockwise"] = view["clockwise"] if self._reverses or not view["clockwise"] else None
        scene["zones"] = [self._zone(zone) for zone in view["zones"] if zone["name"] in self.roles]
        listed = {*self.model.looks["variables"], *["deck"] * bool(self.model.decks)} - self._dice
        scene["variables"] = [self._variable(each) for each in view["variables"] if each["name"] in listed]
        scene["dice"] = [self._die(each, each["value"]) for each in view["variables"] if each["name"] in self._dice]
        hand = own_hand(scene)
        is_grouped = hand and self.theme.look("zones", hand["name"]).groups and all(c["id"] for c in hand["cards"])
        if is_grouped and hand and (groups := groups_of(self.game, hand["owner"] or 0, hand["name"])):
            hand["groups"] = groups
        return scene

    def _die(self, die: Place, face: int | str | None) -> DieView:
        return {
            "key": zone_key(die),
            "label": self.theme.name("variables", die["name"]),
            "owner": die["owner"],
            "pips": face if isinstance(face, int) and face else None,
            "text": self.theme.name("values", str(face)) if face else "?",
        }

    def _tracks(self, scene: Scene) -> list[TrackView]:
        held: list[tuple[str, int | None, int]]
        held = [("score", seat, each["score"] or 0) for seat, each in enumerate(scene["seats"])]
        held += [(v["name"], v["owner"], v["value"]) for v in scene["variables"] if isinstance(v["value"], int)]
        return [
            {"label": self.theme.name("variables", name), "length": look.track, "pegs": pegs}
            for name, look in self.model.looks["variables"].items()
            if look.track and (pegs := [(seat, at) for each, seat, at in held if each == name])
        ]

    def _goal(self) -> str:
        """Unless the rules state one, what they say of their first ending."""
        return self.theme.with_options(self.model.goal) or next(
            (says for ending in self.model.endings if (says := self.theme.says(ending))), ""
        )

    def _seats(self, active: Sequence[int]) -> list[SeatView]:
        game, teams = self.game, self.game.teams
        numbers = {seat: at for at, team in enumerate(teams, 1) for seat in team if 1 < len(teams) < game.players}
        has_scores = self.model.has_scores or any(game.scores)
        return [
            {"name": name, "score": score if has_scores else None, "team": numbers.get(seat), "active": seat in active}
            for seat, (name, score) in enumerate(zip(game.names, game.scores, strict=True))
        ]

    def title(self, zone: Place) -> str:
        return self.wording.zone(self.model.zones[zone["name"]], zone["owner"], zone.get("index"))

    def _zone(self, zone: Place) -> ZoneView:
        name, team = zone["name"], zone.get("team", [])
        unseen = [None] * (zone["count"] - len(zone["cards"]))
        visible, is_own = self.model.zones[name].visible, self.seat is not None and self.seat in (zone["owner"], *team)
        view: ZoneView = {
            "key": zone_key(zone),
            "name": name,
            "owner": zone["owner"],
            "seat": self.seat if self.seat in team else zone["owner"],
            "index": zone.get("index"),
            "team": team,
            "label": self.theme.name("zones", name),
            "title": self.title(zone),
            "role": self.roles[name],
            "layout": self.theme.layout(name),
            "cards": [self._card(place, visible.top) for place in zone.get("places", ())]
            or [*map(card_view, unseen + zone["cards"])],
            "chosen": name in self._chosen,
            "open": visible.top or (visible.owner if is_own else visible.rivals and self.seat is not None),
        }
        if columns := self.theme.look("zones", name).columns:
            view["columns"] = columns
        return view

    def _card(self, place: Place, is_open: bool) -> CardView:
        """What a card could be no longer matters once everyone sees what it is."""
        card, is_known = card_view(place["card"]), place["card"] and (is_open or place["face_up"])
        marks = [
            self._value(name, self.model.variables[name].type, mark)
            for name, mark in place["marks"].items()
            if mark["value"] not in (None, []) and mark["value"] is not False
            if self.model.is_drawn(self.model.variables[name]) and not (is_known and self.model.variables[name].narrows)
        ]
        if marks:
            card["marks"] = marks
        if back := place.get("back"):
            card["back" if back in self.model.groups and self.model.groups[back].back else "face"] = back
        if now := {self.theme.label(name): number for name, number in place.get("numbers", {}).items()}:
            card["numbers"], card["changed"] = [*(dict(self.theme.faces[place["card"]].numbers) | now).items()], [*now]
        return card

    def _value(self, name: str, kind: Type, held: Place) -> ValueView:
        return {
            "name": name,
            "label": self.theme.name("variables", name),
            "kind": "cards" if kind == CARDS else "values" if kind.item else kind.kind,
            "value": held["value"],
            "text": held["text"],
        }

    def _variable(self, held: Place) -> VariableView:
        """A supply that has run out is worth showing; a count that has not begun is not."""
        name, value, kind = held["name"], held["value"], self.model.shown_type(held["name"])
        shows_zero = kind == PLAYER or self.model.is_supply(name)
        variable: VariableView = {
            **self._value(name, kind, held),  # type: ignore[typeddict-item]
            "owner": held["owner"],
            "team": held.get("team", []),
            "blank": value is None if shows_zero else not value,
        }
        if held.get("index") is not None:
            index = self.theme.name("values", str(held["index"]))
            variable["label"] = self.theme.word("member", zone=variable["label"], index=index)
        if kind in (CARD, CARDS):
            variable["cards"] = [card_view(card) for card in (value[-LAST_FEW:] if kind.item else [value]) if card]
        return variable

    def finished(self, scene: Scene, received: Iterable[str] = ()) -> Scene:
        """`received` are the cards to mark in the reader's hand."""
        hand, look = own_hand(scene), self.theme.look
        drawn = (zone for zone in scene["zones"] if zone["cards"] or not look("zones", zone["name"]).hide_empty)
        zones = [_with_fresh(zone, Counter(received)) if zone is hand else zone for zone in drawn]
        return {**scene, "zones": zones, "tracks": self._tracks(scene)}

    def partway(self, before: Scene, events: Iterable[Mapping[str, Any]], after: Scene) -> Scene:
        """With only these events done. It is worked out from what the reader was told, so it can tell no more."""
        zones: dict[str, ZoneView] = {zone["key"]: {**zone, "cards": zone["cards"].copy()} for zone in before["zones"]}
        seats: list[SeatView] = [{**seat, "active": False} for seat in before["seats"]]
        dice = {die["key"]: die for die in before["dice"]}
        stay_seen = {(zone["key"], card["id"]) for zone in after["zones"] for card in zone["cards"]}
        for event in events:
            if event["type"] == "score":
                seats[event["seat"]]["score"] = event["score"]
            elif event["type"] == "roll":
                dice[zone_key(event["variable"])] = self._die(event["variable"], event["value"])
            elif event["type"] == "flip" and (zone := zones.get(zone_key(event["zone"]))):
                zone["cards"] = next((new["cards"].copy() for new in after["zones"] if new["key"] == zone["key"]), [])
            elif event["type"] == "turn" and (zone := zones.get(zone_key(event["zone"]))):
                is_seen = event["face_up"] or zone["open"]
                zone["cards"][event["position"] : event["position"] + 1] = [
                    card_view(event["card"] if is_seen else None)
                ]
            elif event["type"] == "cards":
                source = zones.get(zone_key(event["from"]))
                moved = [_taken(source["cards"] if source else [], card) for card in moved_cards(event)]
                if zone := zones.get(zone_key(event["to"])):
                    if not zone["open"] and zone["layout"] != "grid":
                        moved = [card if (zone["key"], card["id"]) in stay_seen else card_view(None) for card in moved]
                    zone["cards"] = moved + zone["cards"] if event["under"] else zone["cards"] + moved
        for zone in (zone for zone, old in zip(zones.values(), before["zones"], strict=True) if zone != old):
            zone.pop("groups", None)
        return {**before, "zones": [*zones.values()], "seats": seats, "dice": [*dice.values()], "mood": "pause"}


def _with_fresh(hand: ZoneView, fresh: Counter[str]) -> ZoneView:
    cards = hand["cards"].copy()
    for at in reversed(range(len(cards))):
        if fresh[card := cards[at]["id"] or ""] > 0:
            fresh[card] -= 1
            cards[at] = {**cards[at], "fresh": True}
    return {**hand, "cards": cards}


def moved_cards(event: Mapping[str, Any]) -> list[str | None]:
    return [None] * (event["count"] - len(event["cards"])) + list(event["cards"])


def _taken(cards: list[CardView], card: str | None) -> CardView:
    """Removes the topmost that it can have been."""
    for wanted in (card, None):
        for at in reversed(range(len(cards))):
            if cards[at]["id"] == wanted:
                found = cards.pop(at)
                return found if wanted == card else card_view(card)
    del cards[-1:]
    return card_view(card)


def lay_open(zone: ZoneView, shown: Sequence[str]) -> None:
    """Where a shown card lies is not told, so only a row or a whole stack can be turned over."""
    if zone["layout"] == "row" or (zone["layout"] == "stack" and len(shown) == len(zone["cards"])):
        unseen = (Counter(shown) - Counter(card["id"] for card in zone["cards"] if card["id"])).elements()
        zone["cards"] = [card if card["id"] else card_view(next(unseen, None)) for card in zone["cards"]]
