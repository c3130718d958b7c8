"""How a card is told by where it lies: `hand/1/3` is the third card from the bottom of seat 1's hand."""

from cardrules_dsl.tree import NOBODY, ZONE

from ..lower.texts import written
from .board import Board

AT = "@"  # between a twin's id and its place


def place_of(board: Board, card: int) -> tuple[int, int]:
    """Its zone and position. The position is -1 for the only card in a member of a family, which needs none."""
    zone, position = board.whereabouts(card)
    is_alone = zone and board.program.layout.zones[zone].place.family and len(board.s[zone]) == 1
    return zone, -1 if is_alone else position


def place_text(board: Board, card: int) -> str:
    zone, position = place_of(board, card)
    return f"{written(board.program, zone, ZONE)}{'' if position < 0 else f'/{position + 1}'}"


def zone_spellings(board: Board, zone: int, seat: int) -> list[str]:
    """One's own zone needs no seat, and spaces will do for slashes."""
    texts = [str(written(board.program, zone, ZONE))]
    if zone and (owner := board.program.layout.zones[zone].owner) != NOBODY:
        name, _, *member = texts[0].split("/")
        texts.append("/".join([name, board.wording.names[owner], *member]))
        texts += ["/".join([name, *member])] if owner == seat else []
    return [*texts, *(text.replace("/", " ") for text in texts), board.wording.value(zone, ZONE)]


def place_spellings(board: Board, card: int, seat: int) -> list[str]:
    zone, position = place_of(board, card)
    zones, number = zone_spellings(board, zone, seat), max(0, position) + 1
    numbered = [f"{text}{mark}{number}" for text in (zones[:1] if position < 0 else zones) for mark in "/ "]
    return [place_text(board, card), *(zones if position < 0 else []), *numbered, board.wording.place(zone, position)]
