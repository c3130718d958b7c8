"""`expect: Ben cannot see ...`, judged from the view and the events that Ben's screen is given."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any

from cardrules_dsl.model import Zone
from cardrules_dsl.read.nodes import Scalar
from cardrules_dsl.tree import CARD, Expr, VariableAt, ZoneAt, zone_in

from ...engine.choosing import Choosing, open_moves
from ...engine.events import Event
from ...engine.game import Game
from ..values import as_written, listed, place_as_written
from .facts import value_of
from .outcomes import Failure, fault

SEEING = re.compile(r"\s*(\S+)\s+(can|cannot)\s+see\s+(?!(?:and|or)\b)(?=\S)")
_MOST_OPTIONS = 2_000  # of one move, that are looked through


def expect_sight(game: Game, seat: int, events: list[Event], sentence: Scalar, seeing: re.Match[str]) -> None:
    start, should_see = seeing.end(), seeing[2] == "can"
    text = sentence.text[start:].rstrip()
    thing = game.rules.check_expression(Scalar(text, sentence.place(start, start + len(text))), game.names)
    kind = thing.type.item or thing.type
    if isinstance(place := zone_in(thing) or thing, ZoneAt | VariableAt) and not _is_mark(place):
        sees_any, sees_whole, actual = _place(game, seat, place)
    elif _is_mark(place):
        raise fault("wrong-type", thing.span, "Everyone sees a card's marks.", "Expect its value instead.")
    elif kind == CARD or kind.name in ("id", "group"):
        sees_any, sees_whole, actual = _cards(game, seat, events, thing, should_see)
    else:
        advice = "Give each thing, and any other fact, an 'expect:' of its own."
        raise fault("wrong-type", thing.span, "A player can see only a zone, a variable or cards.", advice)
    if not sees_whole if should_see else sees_any:
        raise Failure(sentence.place(0, start + len(text)), " ".join(sentence.text.split()), actual)


def _is_mark(place: Expr) -> bool:
    return isinstance(place, VariableAt) and place.owner is not None and place.owner.type == CARD


def _place(game: Game, seat: int, place: ZoneAt | VariableAt) -> tuple[bool, bool, str]:
    owner = value_of(game, place.owner) if place.owner else None
    if place.owner and owner is not None and owner < 0:
        raise fault("whose", place.owner.span, "This is nobody just now.")
    index = game.wording.data(value_of(game, place.index), place.index.type) if place.index else None
    name, written, is_zone = game.names[seat], as_written(place.span), isinstance(place, ZoneAt)
    entries = (
        each for each in game.table_view(seat)["zones" if is_zone else "variables"] if each["name"] == place.name
    )
    own = (each for each in entries if owner in each.get("team", [each["owner"]]))
    found = next((each for each in own if each.get("index") == index), None)
    if is_zone and not found:
        raise fault("unknown-name", place.span, "There is no such zone.")
    if found and is_zone and found["count"]:
        seen = found["cards"]
        actual = f"{name} sees {listed(seen) if seen else 'none'} of the {found['count']} in {written}"
        return bool(seen), len(seen) == found["count"], actual
    if is_zone:
        sees = _would_see(game, seat, game.rules.model.zones[place.name], owner)
    else:
        sees = found is not None or place.name == "score"
    return sees, sees, f"{name} {'can' if sees else 'cannot'} see {written}"


def _would_see(game: Game, seat: int, empty: Zone, owner: int | None) -> bool:
    """An empty zone looks the same to all, so its declaration decides."""
    are_partners = any(seat in team and owner in team for team in game.teams)
    if seat == owner or (are_partners and empty.owner == "team"):
        return empty.visible.owner
    return empty.visible.partners if are_partners else empty.visible.rivals


def _cards(game: Game, seat: int, events: list[Event], thing: Expr, should_see: bool) -> tuple[bool, bool, str]:
    data = game.wording.data(value_of(game, thing), thing.type)
    cards = [card for card in (data if thing.type.item else [data]) if card]
    if (thing.type.item or thing.type).name == "group":  # as the cards of a list are named
        cards = [kind.id for kind in game.rules.model.kinds if kind.group in cards]
    if not cards:
        raise fault("card-not-there", thing.span, "This is no card just now, so there is nothing to see.")
    sightings = dict(_sightings(game, seat, events))
    seen, unseen = [card for card in cards if card in sightings], [card for card in cards if card not in sightings]
    if should_see or not seen:
        return bool(seen), not unseen, f"{game.names[seat]} has not seen {listed(unseen)}"
    return True, not unseen, f"{game.names[seat]} has seen {seen[0]} in {sightings[seen[0]]}"


def _sightings(game: Game, seat: int, events: list[Event]) -> Iterator[tuple[str, str]]:
    """Each card's id that the seat is given, and where. A message names a card as the theme does."""
    ids_by_name: dict[str, list[str]] = {}
    for card, face in game.rules.theme.faces.items():
        ids_by_name.setdefault(face.name.casefold(), []).append(card)
    longest_first = "|".join(map(re.escape, sorted(ids_by_name, key=len, reverse=True)))
    a_name = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)")
    for event in events:
        cards = [*_ids(event.get("cards")), *_ids(event.get("args")), *_ids(event.get("card"))]
        if event["type"] == "say":
            cards += [card for name in a_name.findall(event["text"].casefold()) for card in ids_by_name[name]]
        yield from ((card, f"the event '{event['text']}'") for card in cards)
    for rule in open_moves(game, seat):
        for choosing in islice(_ways(Choosing(game, seat, rule)), _MOST_OPTIONS):
            typed = " ".join([game.rules.model.moves[rule].word, *(str(option.arg) for option in choosing.picked)])
            last = choosing.picked[-1]
            yield from ((card, f"the move '{typed}'") for card in _ids([last.card, last.arg]))
    view = game.table_view(seat)
    for place in (*view["variables"], *view["zones"]):
        held = place["cards"] if "cards" in place else place["value"]
        backs = [each.get("back") for each in place.get("places", ())] if game.rules.model.other_faces else []
        yield from ((card, place_as_written(game, place)) for card in _ids([held, backs]))


def _ids(data: Any) -> Iterator[str]:
    """Every word in it that could be a card's id. A move names a twin with its place, after an @."""
    if isinstance(data, str):
        yield from (word.partition("@")[0] for word in data.split())
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _ids(item)


def _ways(start: Choosing) -> Iterator[Choosing]:
    """Each step towards a move, the first choices first."""
    waiting = deque([start])
    while waiting:
        choosing = waiting.popleft()
        if choosing.several and choosing.can_finish:
            waiting.append(choosing.finish())
        for option in choosing.options:
            yield (further := choosing.pick(option))
            waiting += [] if further.move else [further]
