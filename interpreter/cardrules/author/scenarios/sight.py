"""`expect: Ben cannot see ...`, judged from the view and the events that Ben's screen is given."""

import re
from collections.abc import Iterator
from typing import Any

from cardrules_dsl.read.nodes import Scalar
from cardrules_dsl.tree import CARD, Node

from ...engine.events import Event
from ...engine.game import Game
from ...engine.view import sees_all
from ..values import as_written, listed
from .facts import value_of
from .outcomes import Failure, fault

SEEING = re.compile(r"\s*(\S+)\s+(can|cannot)\s+see\s+(?!(?:and|or)\b)(?=\S)")


def expect_sight(game: Game, seat: int, events: list[Event], sentence: Scalar, seeing: re.Match[str]) -> None:
    start, should_see = seeing.end(), seeing[2] == "can"
    text = sentence.text[start:].rstrip()
    thing = game.rules.check_expression(Scalar(text, sentence.place(start, start + len(text))), game.names)
    kind = thing.type.item or thing.type
    if thing.op in ("zone", "variable"):
        sees_any, sees_whole, actual = _place(game, seat, thing)
    elif kind == CARD or kind.name == "id":
        sees_any, sees_whole, actual = _cards(game, seat, events, thing, should_see)
    else:
        advice = "Give each thing, and any other fact, an 'expect:' of its own."
        raise fault("wrong-type", thing.span, "A player can see only a zone, a variable or cards.", advice)
    if not sees_whole if should_see else sees_any:
        raise Failure(sentence.place(0, start + len(text)), " ".join(sentence.text.split()), actual)


def _place(game: Game, seat: int, place: Node) -> tuple[bool, bool, str]:
    owner = value_of(game, place.args[0]) if place.args else None
    if owner is not None and owner < 0:
        raise fault("whose", place.args[0].span, "This is nobody just now.")
    name, written = game.names[seat], as_written(place.span)
    entries = game.view(seat)[f"{place.op}s"]
    found = next((each for each in entries if (each["name"], each["owner"]) == (place.value, owner)), None)
    if found and place.op == "zone" and found["count"]:
        seen = found["cards"]
        actual = f"{name} sees {listed(seen) if seen else 'none'} of the {found['count']} in {written}"
        return bool(seen), len(seen) == found["count"], actual
    if place.op == "zone":
        sees = sees_all(game.rules.model.zones[place.value], -1 if owner is None else owner, seat)
    else:
        sees = found is not None or place.value == "score"
    return sees, sees, f"{name} {'can' if sees else 'cannot'} see {written}"


def _cards(game: Game, seat: int, events: list[Event], thing: Node, should_see: bool) -> tuple[bool, bool, str]:
    data = game.wording.data(value_of(game, thing), thing.type)
    cards = [card for card in (data if thing.type.item else [data]) if card]
    if not cards:
        raise fault("card-not-there", thing.span, "This is no card just now, so there is nothing to see.")
    sightings = dict(_sightings(game, seat, events))
    seen, unseen = [card for card in cards if card in sightings], [card for card in cards if card not in sightings]
    if should_see or not seen:
        return bool(seen), not unseen, f"{game.names[seat]} has not seen {listed(unseen)}"
    return True, not unseen, f"{game.names[seat]} has seen {seen[0]} in {sightings[seen[0]]}"


def _sightings(game: Game, seat: int, events: list[Event]) -> Iterator[tuple[Any, str]]:
    """Each card's id that the seat is given, and where. A message names a card as the theme does."""
    ids_by_name: dict[str, list[str]] = {}
    for card, face in game.rules.theme.faces.items():
        ids_by_name.setdefault(face.name.casefold(), []).append(card)
    longest_first = "|".join(map(re.escape, sorted(ids_by_name, key=len, reverse=True)))
    a_name = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)")
    for event in events:
        cards = [*(event.get("cards") or ()), *(event.get("args") or ())]
        if event["type"] == "say":
            cards += [card for name in a_name.findall(event["text"].casefold()) for card in ids_by_name[name]]
        yield from ((card, f"the event '{event['text']}'") for card in cards)
    for move in game.moves(seat):
        yield from ((arg, f"the move '{move}'") for arg in move.args)
    view = game.view(seat)
    for place in (*view["variables"], *view["zones"]):
        held = place["cards"] if "cards" in place else place["value"]
        where = place["name"] if place["owner"] is None else f"{game.names[place['owner']]}'s {place['name']}"
        yield from ((card, where) for card in (held if isinstance(held, list) else [held]))
