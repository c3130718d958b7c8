"""The table in sentences, for the plain game, for replays, and for a window too small to draw it."""

from itertools import groupby

from cardrules_dsl.names import printable

from .news import Item
from .reading import Place, Reading, Spot, View, families, spots

_LONGEST_ROW = 13


def news_line(item: Item) -> str:
    return f"    | {item.text}" if item.kind == "trace" else item.text


def describe(reading: Reading, view: View) -> list[str]:
    word, lines = reading.word, []
    if not view["over"]:
        turn = [] if view["turn"] is None else [word("turn-of", player=view["names"][view["turn"]])]
        way = [reading.way(view)] * (len(view["names"]) > 1)
        lines.append(word("now", facts=reading.joined([*reading.heading(view), *turn, *way])))
    hands = reading.hands(view)
    for seat, name in enumerate(view["names"]):
        score = [word("score", score=view["scores"][seat])] * reading.has_scores(view)
        team = reading.team(view, seat)
        lines += _owner(reading, view, seat, f"{name} ({team})" if team else name, score, hands)
    lines += _owner(reading, view, None, word("table"), [], hands)
    for hand in (hand for hand in hands if hand["count"]):
        name = word("your", zone=reading.name("zones", hand, view))
        lines.append(f"  {name}: {in_words(reading, reading.sorted_spots(hand))}.")
    return [printable(line) for line in lines]


def _owner(
    reading: Reading, view: View, owner: int | None, name: str, last: list[str], hands: list[Place]
) -> list[str]:
    """One line, and one more for each member of a family."""
    zones = reading.zones(view, owner)
    members = [zone for zone in zones if zone.get("index") is not None]
    member_lines = [line for family in families(members) for line in _family(reading, view, family)]
    facts = [
        _zone(reading, view, zone, only_counted=zone in hands)
        for at, zone in enumerate(zones)
        if (zone["count"] or not (at or zone.get("team"))) and zone not in members
    ]
    for variable in reading.variables(view, owner):
        text = reading.named(reading.cards_in(variable) or []) or variable["text"]
        facts.append(f"{reading.name('variables', variable, view)}: {text}")
    nothing = reading.word("no-cards")
    if (owner is None or len(view["names"]) == 1) and not (facts or last or members):
        return []
    first = (
        f"  {name}: {'; '.join(facts + last)}."
        if facts + last
        else f"  {name}:"
        if members
        else f"  {name}: {nothing}."
    )
    return [first, *member_lines]


def _family(reading: Reading, view: View, members: list[Place]) -> list[str]:
    """Numbered neighbours that look alike share a line: "spot 1 to 4: face down"."""
    lines = []

    def look(at: int) -> tuple[object, str]:
        index = members[at]["index"]
        return index - at if isinstance(index, int) else index, _contents(reading, members[at])

    for (_, contents), places in groupby(range(len(members)), look):
        first, *others = (members[at] for at in places)
        name = reading.name("zones", first, view)
        name = reading.word("range", least=name, most=others[-1]["index"]) if others else name
        lines.append(f"    {name}: {contents or reading.word('no-cards')}.")
    return lines


def _zone(reading: Reading, view: View, zone: Place, only_counted: bool) -> str:
    text = f"{reading.name('zones', zone, view)} {reading.number(zone['count'])}"
    is_telling = any(spot.card or reading.marks(spot) for spot in spots(zone))
    return f"{text} ({_contents(reading, zone)})" if is_telling and not only_counted else text


def _contents(reading: Reading, zone: Place) -> str:
    held, layout = spots(zone), reading.layout(zone)
    if layout == "stack" and len(held) > 1 and held[-1].card:
        return reading.word("on-top", card=in_words(reading, held[-1:]))
    if layout == "grid" and zone.get("index") is None:
        return reading.joined(f"{reading.number(spot.position + 1)}: {in_words(reading, [spot])}" for spot in held)
    if layout == "row" and len(held) > _LONGEST_ROW and reading.has_races:
        return reading.word("ending", cards=in_words(reading, held[-_LONGEST_ROW:]))
    return in_words(reading, held)


def in_words(reading: Reading, held: list[Spot]) -> str:
    """Face-down cards that lie together are counted, unless marks tell them apart."""
    said = []
    for is_blank, run in groupby(held, lambda spot: not spot.card and not reading.marks(spot)):
        if is_blank:
            said.append(reading.word("face-down", count=len([*run])))
            continue
        for spot in run:
            name = reading.named([spot.card]) if spot.card else reading.word("face-down", count=1)
            has_numbers = spot.card and reading.theme.faces[spot.card].numbers
            marks = "; ".join([*(reading.details(spot.card)[:1] if has_numbers else []), *reading.marks_in_words(spot)])
            said.append(f"{name} [{marks}]" if marks else name)
    return reading.joined(said)


def rule_book_text(reading: Reading, width: int) -> str:
    from ..author.explain import as_text, players_book

    return as_text(players_book(reading.rules, reading.language), width)
