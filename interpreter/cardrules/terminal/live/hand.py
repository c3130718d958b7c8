"""Draws the viewer's own cards. Those that can be chosen stand up and carry a number, and none ever moves aside."""

from rich.text import Text

from ..reading import Place, Spot
from .blocks import Block, centred, fitted, flowed, flowed_around, in_rows
from .cards import Size
from .scene import Scene
from .spread import GUTTER, Spread
from .tags import Tag, tags_on


def draw_hands(scene: Scene, spread: Spread, width: int, size: Size, most_rows: int) -> Block:
    reading, cards, view = spread.reading, spread.cards, scene.view
    hands = reading.hands(view)
    if not hands:
        return []
    name = reading.name("zones", hands[0], view)
    title = reading.word("your", zone=name) if scene.you is not None else reading.owned(hands[0], view)
    heading = Text.assemble(("── ", "dim"), (title, "bold"), " ")
    others = []
    for hand in (hand for hand in hands[1:] if hand["count"]):
        others.append([Text(f"{reading.name('zones', hand, view)}:")])
        others += [spread.cell(*cell, Size.CHIP) for cell in _cells(scene, spread, hand)]
    extra = flowed(others, width)
    if len(extra) == 1 and heading.cell_len + extra[0].cell_len + 4 <= width:
        heading = Text.assemble(heading, ("── ", "dim"), extra.pop(), " ")
    heading.append("─" * (width - heading.cell_len), "dim")
    cells = _cells(scene, spread, hands[0])
    if size == Size.CHIP:
        chips = [spread.cell(*cell, size, GUTTER) for cell in cells]
        wanted = next((at for at, (_, tag) in enumerate(cells) if tag and tag.is_cursor), 0)
        return [*extra, heading, *centred(flowed_around(chips, width, most_rows, wanted, 0), width)]
    gap = int(len(cells) * (cards.width(size) + 1) <= width + 1)
    blocks = [_framed(spread, *cell, size) for cell in cells]
    # Rows of even length look better than a full one and a stub.
    room = min(width, -(-len(cells) // max(1, len(in_rows(blocks, width, gap)))) * (cards.width(size) + gap))
    return [*extra, heading, *centred(flowed(blocks, room, gap), width)]


def _cells(scene: Scene, spread: Spread, hand: Place) -> list[tuple[Spot, Tag | None]]:
    held = spread.reading.sorted_spots(hand)
    tags = tags_on(scene, hand, held, is_hand=True)
    return [(spot, tags.get(spot.position)) for spot in held]


def _framed(spread: Spread, spot: Spot, tag: Tag | None, size: Size) -> Block:
    cards = spread.cards
    is_lit = bool(tag and (tag.is_cursor or tag.is_picked))
    face = cards.face(spot.card, size, is_lit) if spot.card else cards.back(size)
    marks = [fitted(Text(mark, "italic"), cards.width(size), "centre") for mark in cards.marks(spot)]
    if not tag and size > Size.SMALL:
        return [Text(), *face, *marks]
    return [*face, fitted(tag.text("▲") if tag else "", cards.width(size), "centre"), *marks]
