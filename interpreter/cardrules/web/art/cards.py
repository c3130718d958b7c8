"""Draws each face of a theme on a card of 100 by 140."""

import textwrap
import unicodedata
from collections.abc import Iterable

from ...engine.theme import Face
from .classic import classic
from .signs import BINS, SHAPES, SUITS, WHITE, paint, plain, sign, svg, text

_BLANK = '<rect x=".5" y=".5" width="99" height="139" rx="9" fill="#fff" stroke="#b9bdc7"/>'
_TURNED = '<g transform="rotate(180 50 70)">{}</g>'
_EASILY_TURNED = ("6", "9")
_LONGEST_SIGN = 3
_NEUTRAL = ("black", "white", "grey", "")


def _field(fill: str) -> str:
    return f'<rect x="4" y="4" width="92" height="132" rx="6" fill="{fill}"/>'


class Artist:
    """It is given the whole deck, so that the cards of one deck share a style."""

    def __init__(self, faces: Iterable[Face]) -> None:
        faces = list(faces)
        badged = [face for face in faces if face.badge]
        self._is_classic = all(plain(face.badge) in SUITS and face.colour in ("red", "black", "") for face in badged)
        self._colours = list(dict.fromkeys(face.colour for face in faces if face.colour not in _NEUTRAL))

    def face(self, face: Face) -> str:
        if face.picture:
            body = self._pictured(face)
        elif self._is_classic and face.badge:
            body = classic(face)
        elif plain(face.symbol) in SHAPES:
            body = self._shaped(face)
        elif len(face.symbol) > _LONGEST_SIGN:
            body = self._worded(face)
        else:
            body = self._bold(face)
        return svg(100, 140, _BLANK + body)

    def tile(self, face: Face) -> str:
        """100 by 54, for a crowded hand, where the page writes the name below. Empty if a corner says it all."""
        if not face.picture and (len(face.symbol) <= _LONGEST_SIGN or (self._is_classic and face.badge)):
            return ""
        fill, ink, _ = paint(face.colour)
        body = f'<rect width="100" height="54" rx="7" fill="{fill}"/>'
        if not face.picture:
            return svg(100, 54, body + sign(face.badge, 50, 27, 34, ink, room=90))
        body += f'<rect x="46" y="3" width="51" height="48" rx="5" fill="{WHITE}"/>'
        signs = sign(face.symbol, 23, 15 if face.badge else 27, 27, ink, room=42)
        if face.badge:
            signs += '<circle cx="23" cy="40" r="12" fill="#4a5366"/>' + sign(face.badge, 23, 40, 17, WHITE)
        return svg(100, 54, body + signs + sign(face.picture, 71.5, 27, 42, fill, room=46))

    def back(self) -> str:
        lattice = "".join(
            f"M{x} {y - 6}l5 6-5 6-5-6z" for y in range(22, 120, 12) for x in range(20 + y % 24 // 12 * 6, 84, 12)
        )
        frame = '<rect x="10" y="10" width="80" height="120" rx="4" fill="none" stroke="#f4cf6b" stroke-width="1.5"/>'
        medal = '<circle cx="50" cy="70" r="20" fill="#2b3a8c" stroke="#f4cf6b" stroke-width="2"/>'
        pattern = f'<path d="{lattice}" fill="#4a5cbd"/>'
        return svg(100, 140, _BLANK + _field("#2b3a8c") + pattern + frame + medal + sign("★", 50, 69, 24, "#f4cf6b"))

    def _corner(self, face: Face, ink: str) -> str:
        """What shows of a card in a fanned hand."""
        return sign(face.symbol, 18, 18, 17, ink, room=24) + sign(face.badge, 18, 37, 14, ink, room=20)

    def _bold(self, face: Face) -> str:
        fill, ink, deep = paint(face.colour)
        middle = self._disc(face) + sign(face.symbol, 50, 70, 38, deep, room=46)
        if face.symbol in _EASILY_TURNED:
            middle += f'<rect x="39" y="90" width="22" height="3.5" rx="1.7" fill="{deep}"/>'
        shine = f'<path d="M96 30V10Q96 4 90 4H70L4 110V130Q4 136 10 136H30Z" fill="{WHITE}" opacity=".14"/>'
        corner = self._corner(face, ink)
        return _field(fill) + shine + middle + corner + _TURNED.format(corner)

    def _disc(self, face: Face) -> str:
        """A card with none of the deck's colours is ringed with all of them."""
        if face.colour not in _NEUTRAL or len(self._colours) < 2:
            return f'<circle cx="50" cy="70" r="31" fill="{WHITE}"/>'
        count = len(self._colours)
        arcs = "".join(
            f'<circle cx="50" cy="70" r="32" fill="none" stroke="{paint(colour).fill}" stroke-width="11" '
            f'pathLength="{count}" stroke-dasharray="1 {count}" transform="rotate({360 * at / count:g} 50 70)"/>'
            for at, colour in enumerate(self._colours)
        )
        return f'{arcs}<circle cx="50" cy="70" r="27" fill="{WHITE}"/>'

    def _shaped(self, face: Face) -> str:
        fill, _, deep = paint(face.colour)
        panel = f'<rect x="8" y="8" width="84" height="124" rx="3.5" fill="{WHITE}"/>'
        corner = sign(face.badge or face.symbol, 20, 21, 16, deep, room=20)
        return _field(fill) + panel + sign(face.symbol, 50, 70, 66, fill) + corner + _TURNED.format(corner)

    def _worded(self, face: Face) -> str:
        """The words run down the edge too, as on the spine of a book, to be read in a fanned hand."""
        fill, ink, deep = paint(face.colour)
        panel = f'<rect x="28" y="9" width="63" height="122" rx="6" fill="{WHITE}"/>'
        spine = f'<g transform="rotate(90 16 70)">{text(face.symbol, 16, 70, 15, ink, 122)}</g>'
        words = f'<g transform="translate(9.5)">{_lines(face.symbol, 78, 18, deep, 57, most=4, letters=7)}</g>'
        return _field(fill) + panel + spine + sign(face.badge, 59.5, 27, 18, deep, room=56) + words

    def _pictured(self, face: Face) -> str:
        fill, ink, _ = paint(face.colour)
        panel = f'<rect x="30" y="9" width="61" height="92" rx="6" fill="{WHITE}"/>'
        picture = sign(face.picture, 60.5, 55, 54, fill, room=52)
        if plain(face.picture) in BINS:  # its side has room for the card's symbol
            picture += sign(face.symbol, 60.5, 61, 20, ink)
        first, rest = face.symbol, ""
        if face.badge:
            rest = '<circle cx="17" cy="42" r="11" fill="#4a5366"/>' + sign(face.badge, 17, 42, 15, WHITE)
        elif len(first) > 2 and unicodedata.category(first[0]) == "So":  # a sign and a number, one above the other
            first, rest = first[0], sign(first[1:], 17, 41, 18, ink, room=23)
        corner = sign(first, 17, 19, 18, ink, room=23) + rest
        return _field(fill) + panel + picture + corner + _lines(face.name, 118, 13, ink, 84, most=2)


def _lines(words: str, y: float, size: float, fill: str, room: float, most: int, letters: int = 13) -> str:
    lines = textwrap.wrap(words, max(letters, len(words) // most + 4), break_long_words=False, max_lines=most)
    top = y - (len(lines) - 1) * size * 0.52
    return "".join(text(line, 50, top + at * size * 1.04, size, fill, room) for at, line in enumerate(lines))
