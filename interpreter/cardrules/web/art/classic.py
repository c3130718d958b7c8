"""The faces of a deck whose cards are marked with the four suits: pips for numbers, and court figures."""

from ...text.theme import Face
from .signs import DARK, WHITE, paint, sign

_GOLD, _SKIN = "#f2b824", "#ffe0bd"
_LEFT, _MIDDLE, _RIGHT = 39.5, 50, 60.5


def _sides(*rows: int) -> list[tuple[float, int]]:
    return [(x, y) for y in rows for x in (_LEFT, _RIGHT)]


_PIPS: dict[str, list[tuple[float, int]]] = {
    "2": [(_MIDDLE, 28), (_MIDDLE, 112)],
    "3": [(_MIDDLE, 28), (_MIDDLE, 70), (_MIDDLE, 112)],
    "4": _sides(28, 112),
    "5": [*_sides(28, 112), (_MIDDLE, 70)],
    "6": _sides(28, 70, 112),
    "7": [*_sides(28, 70, 112), (_MIDDLE, 49)],
    "8": [*_sides(28, 70, 112), (_MIDDLE, 49), (_MIDDLE, 91)],
    "9": [*_sides(28, 56, 84, 112), (_MIDDLE, 70)],
    "10": [*_sides(28, 56, 84, 112), (_MIDDLE, 42), (_MIDDLE, 98)],
}
# For each figure, what lies behind the face and what lies over it.
_COURT = {
    "K": (
        '<path d="M38 42H62V54H38Z" fill="#d5d8de"/>',
        '<path d="M40 49Q50 55 60 49Q60 62 50 66 40 62 40 49Z" fill="#d5d8de"/>'
        f'<path d="M38 39 35 22 44 30 50 19 56 30 65 22 62 39Z" fill="{_GOLD}"/>',
    ),
    "Q": (
        '<path d="M38 38H62Q69 56 64 61H36Q31 56 38 38Z" fill="#9a5426"/>',
        f'<path d="M39 39 38 27 45 32 50 24 55 32 62 27 61 39Q50 35 39 39Z" fill="{_GOLD}"/>'
        f'<circle cx="50" cy="22" r="2.5" fill="{_GOLD}"/>',
    ),
    "J": (
        f'<path d="M38 38H62L64 53H36Z" fill="{_GOLD}"/>',
        f'<path d="M53 31Q55 19 67 19Q66 30 53 33Z" fill="{_GOLD}"/>'
        '<path d="M36 40Q35 28 50 28T64 40Q50 36 36 40Z" fill="#1b6bdc"/>',
    ),
}


def classic(face: Face) -> str:
    ink = paint(face.colour).deep
    corner = sign(face.symbol, 15.5, 17, 20, ink, room=23) + sign(face.badge, 15.5, 37, 14, ink)
    return f'{_middle(face, ink)}{corner}<g transform="rotate(180 50 70)">{corner}</g>'


def _middle(face: Face, ink: str) -> str:
    # The frame keeps the corner's suit from being counted among the pips.
    frame = f'<rect x="29" y="14" width="42" height="112" rx="4" fill="#fdf5df" stroke="{ink}"/>'
    if pips := _PIPS.get(face.symbol):
        size = 24 if len(pips) < 4 else 17 if len(pips) < 9 else 15.5
        return frame + "".join(sign(face.badge, x, y, size, ink, turn=180 * (y > 70)) for x, y in pips)
    if face.symbol not in _COURT:
        return sign(face.badge, 50, 70, 50, ink)
    behind, over = _COURT[face.symbol]
    half = (
        f'{behind}<path d="M30 70.3Q31 57 44 56H56Q69 57 70 70.3Z" fill="{ink}"/>'
        f'<ellipse cx="50" cy="46" rx="10" ry="11.5" fill="{_SKIN}"/>{over}'
        f'<path d="M46 44v1M54 44v1M47 51Q50 53.5 53 51" fill="none" stroke="{DARK}" stroke-width="1.6" '
        'stroke-linecap="round"/>'
    )
    return f'{frame}{half}<g transform="rotate(180 50 70)">{half}</g>{sign(face.badge, 50, 70, 11, WHITE)}'
