"""Draws the viewer's own cards. Those that can be chosen stand up and carry a number."""

from rich.text import Text

from ..reading import Place, Reading
from .blocks import Block, centred, fitted, flowed, flowed_around, in_rows
from .cards import Cards, Size
from .scene import Scene


def places_in_hand(scene: Scene, hands: list[Place]) -> dict[str, int]:
    """Each held card that is an option, with its place in the menu."""
    held = {card for hand in hands for card in hand["cards"]}
    cards = [step.card for step in scene.options]
    return {card: at for at, card in enumerate(cards) if card in held and cards.count(card) == 1}


def draw_hands(scene: Scene, reading: Reading, cards: Cards, width: int, size: Size, most_rows: int) -> Block:
    hands = reading.hands(scene.view)
    if not hands:
        return []
    places = places_in_hand(scene, hands)
    view = scene.view
    name = reading.theme.name("zones", hands[0]["name"])
    owned = reading.theme.word("owned", player=view["names"][view["seat"]], zone=name)
    heading = Text.assemble(("── ", "dim"), (f"Your {name}" if scene.you is not None else owned, "bold"), " ")
    others = []
    for hand in hands[1:]:
        chips = _blocks(scene, hand["cards"], places, cards, Size.CHIP, False)[0]
        others += [[Text(f"{reading.theme.name('zones', hand['name'])}:")], *chips] if chips else []
    extra = flowed(others, width)
    if len(extra) == 1 and heading.cell_len + extra[0].cell_len + 4 <= width:
        heading = Text.assemble(heading, ("── ", "dim"), extra.pop(), " ")
    heading.append("─" * (width - heading.cell_len), "dim")
    count = len(hands[0]["cards"])
    gap = int(size == Size.CHIP or count * (cards.width(size) + 1) <= width + 1)
    blocks, wanted = _blocks(scene, hands[0]["cards"], places, cards, size, size > Size.SMALL)
    if size != Size.CHIP:
        rows = len(in_rows(blocks, width, gap))
        # Rows of even length look better than a full one and a stub.
        room = min(width, -(-count // max(1, rows)) * (cards.width(size) + gap))
        return [heading, *centred(flowed(blocks, room, gap), width), *extra]
    return [heading, *centred(flowed_around(blocks, width, most_rows, wanted), width), *extra]


def _blocks(
    scene: Scene, held: list[str], places: dict[str, int], cards: Cards, size: Size, raised: bool
) -> tuple[list[Block], int]:
    blocks, wanted = [], 0
    for at, card in enumerate(held):
        place = places.get(card)
        is_chosen = (place == scene.cursor or card == scene.picked) and card not in held[:at]
        wanted = at if is_chosen else wanted
        face = cards.face(card, size, is_chosen)
        number = "" if place is None else str(place + 1)
        if size == Size.CHIP:
            tag = Text(f"{'▶' * is_chosen}{number}", "bold reverse" if is_chosen else "bold")
            blocks.append([Text.assemble(tag, face[0])])
            continue
        tag = Text(f"▲{number}" if size < Size.LARGE else f" ▲{number} ", "bold reverse") if is_chosen else Text(number)
        foot = fitted(tag, cards.width(size), "centre")
        stands = place is not None or is_chosen
        blocks.append([Text(), *face] if raised and not stands else [*face, foot])
    return blocks, wanted
