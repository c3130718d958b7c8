"""The table in sentences, for the plain game and for replays."""

from cardrules_dsl.names import printable

from ..engine.game import Game
from .news import Item
from .reading import Place, Reading, View

_LONGEST_ROW = 13


def title(game: Game) -> str:
    overlays = f" with {', '.join(game.rules.overlays)}" if game.rules.overlays else ""
    return printable(f"{game.rules.title}{overlays}")


def news_line(item: Item) -> str:
    return f"    | {item.text}" if item.kind == "trace" else item.text


def describe(reading: Reading, view: View) -> list[str]:
    lines = []
    if not view["over"]:
        turn = [] if view["turn"] is None else [f"{view['names'][view['turn']]}'s turn"]
        way = "clockwise" if view["clockwise"] else "counter-clockwise"
        lines.append(f"Now: {', '.join([*reading.heading(view), *turn, way])}.")
    hands = reading.hands(view)
    for seat, name in enumerate(view["names"]):
        score = [f"score {view['scores'][seat]}"] if reading.has_scores(view) else []
        facts = _facts(reading, view, seat, [hand["name"] for hand in hands] if seat == view["seat"] else [])
        lines.append(f"  {name}: {'; '.join(facts + score) or 'no cards'}.")
    if shared := _facts(reading, view, None, []):
        lines.append(f"  Table: {'; '.join(shared)}.")
    lines += [
        f"  Your {reading.theme.name('zones', hand['name'])}: {reading.named(hand['cards'])}."
        for hand in hands
        if hand["cards"]
    ]
    return [printable(line) for line in lines]


def _facts(reading: Reading, view: View, owner: int | None, only_counted: list[str]) -> list[str]:
    facts = [
        _zone(reading, zone, zone["name"] in only_counted)
        for at, zone in enumerate(reading.zones(view, owner))
        if zone["count"] or not at
    ]
    for variable in reading.variables(view, owner):
        text = reading.named(reading.cards_in(variable) or []) or variable["text"]
        facts.append(f"{reading.theme.name('variables', variable['name'])}: {text}")
    return facts


def _zone(reading: Reading, zone: Place, only_counted: bool) -> str:
    text = f"{reading.theme.name('zones', zone['name'])} {zone['count']}"
    if only_counted or not zone["cards"]:
        return text
    if reading.layout(zone) == "stack":
        return f"{text} ({reading.named(zone['cards'][-1:])} on top)"
    return f"{text} ({'ending ' if zone['count'] > _LONGEST_ROW else ''}{reading.named(zone['cards'][-_LONGEST_ROW:])})"


def rule_book_text(game: Game, width: int) -> str:
    from ..author.explain import as_text, players_book

    return as_text(players_book(game.rules), width)
