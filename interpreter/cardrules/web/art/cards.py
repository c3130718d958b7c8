"""Draws each face of a theme on a card that is 100 wide. On a screen it is 140 high."""

import textwrap
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, Self

from cardrules_dsl.model import Look

from ...text.theme import Face, Theme
from .classic import classic
from .detailed import Detailed, own_sign
from .signs import BINS, SHAPES, SUITS, WHITE, icon, image, paint, plain, sign, svg, text

HIGH = 140
_TURNED = '<g transform="rotate(180 50 70)">{}</g>'
_EASILY_TURNED = ("6", "9")
_NEUTRAL = ("black", "white", "grey", "")
_NAVY, _GOLD = "#2b3a8c", "#f4cf6b"
_PLAIN_BACK = Look()


def _card(ground: str, body: str, high: float, bleed: float) -> str:
    """A cut is never exact, so with a bleed the card has no edge of its own: its colour runs on past the cut."""
    if bleed:
        box = f'x="{-bleed:g}" y="{-bleed:g}" width="{100 + 2 * bleed:g}" height="{high + 2 * bleed:g}"'
        whole = svg(100, high, f'<rect {box} fill="{ground}"/>{body}')
        return whole.replace("<svg ", '<svg overflow="visible" ', 1)
    blank = f'<rect x=".5" y=".5" width="99" height="{high - 1:g}" rx="9" fill="#fff" stroke="#b9bdc7"/>'
    field = f'<rect x="4" y="4" width="92" height="{high - 8:g}" rx="6" fill="{ground}"/>' * (ground != WHITE)
    return svg(100, high, blank + field + body)


def _centred(body: str, high: float) -> str:
    """What was drawn for the usual height, on a card of another."""
    if high == HIGH:
        return body
    return f'<g transform="translate(50 {high / 2:g})scale({min(1, high / HIGH):g})translate(-50 -70)">{body}</g>'


class Artist:
    """It is given the whole deck, so that its cards share a style. `sides` are those of cards with two faces."""

    def __init__(self, faces: Iterable[Face], back: Look = _PLAIN_BACK, sides: Mapping[str, str] = {}) -> None:
        faces = list(faces)
        badged = [face for face in faces if face.badge]
        suited = [face for face in badged if plain(face.badge) in SUITS and face.colour in ("red", "black", "")]
        self._is_classic = 2 * len(suited) > len(badged)  # a further suit, such as the tarots, is drawn to match
        self._sides = sides
        self._colours = dict.fromkeys((sides.get(face.id), face.colour) for face in faces)
        self._back, self._detailed = back, Detailed(faces)
        self.number_fills = self._detailed.fills

    @classmethod
    def of(cls, theme: Theme) -> Self:
        pairs = theme.model.other_faces
        sides = dict.fromkeys(pairs, "first") | {name: "second" for names in pairs.values() for name in names}
        return cls(theme.faces.values(), theme.back, sides)

    def face(self, face: Face, high: float = HIGH, bleed: float = 0, on_paper: bool = False) -> str:
        ground = paint(face.colour).fill
        if face.is_detailed:
            return _card(ground, self._detailed.body(face, high, may_shrink=not on_paper), high, bleed)
        if face.picture or face.art:
            body = self._pictured(face)
        elif self._is_classic and face.badge:
            ground, body = WHITE, classic(face)
        elif plain(face.symbol) in SHAPES:
            body = self._shaped(face)
        elif not face.has_short_symbol:
            body = self._worded(face)
        else:
            body = self._bold(face, shines=high == HIGH and not bleed)
        return _card(ground, _centred(body, high), high, bleed)

    def plate(self, face: Face) -> dict[str, Any] | None:
        """What a page needs for a tile in a crowded hand. None if a corner says it all."""
        fill, ink, deep = paint(face.colour)
        if not (face.is_detailed or face.picture or face.art) and (
            face.has_short_symbol or (self._is_classic and face.badge)
        ):
            return None
        corner = [] if face.is_detailed else [face.symbol * bool(face.picture or face.art), face.badge]
        picture = "" if face.art else face.picture or own_sign(face) * face.is_detailed
        signs = [icon(each, ink) for each in corner if each]
        return {"fill": fill, "ink": ink, "signs": signs, "picture": picture and icon(picture, deep)}

    def back(self, high: float = HIGH, bleed: float = 0, own: Look | None = None) -> str:
        """A picture file covers it, and is cropped to do so."""
        look = own or self._back
        ground, ink, _ = paint(look.colour) if look.colour else (_NAVY, _GOLD, "")
        if look.art:
            edge = -bleed if bleed else 4
            cover = image(look.art, edge, edge, 100 - 2 * edge, high - 2 * edge, crop=True)
            return _card(ground if look.colour else WHITE, cover, high, bleed)
        lattice = "".join(
            f"M{x} {y - 6}l5 6-5 6-5-6z" for y in range(22, 120, 12) for x in range(20 + y % 24 // 12 * 6, 84, 12)
        )
        pattern = f'<path d="{lattice}" fill="{WHITE}" opacity=".17"/>'
        frame = f'<rect x="10" y="10" width="80" height="120" rx="4" fill="none" stroke="{ink}" stroke-width="1.5"/>'
        medal = f'<circle cx="50" cy="70" r="20" fill="{ground}" stroke="{ink}" stroke-width="2"/>'
        body = pattern + frame + medal + sign(look.picture or look.symbol or "★", 50, 69, 24, ink, room=35)
        return _card(ground, _centred(body, high), high, bleed)

    def _corner(self, face: Face, ink: str) -> str:
        """What shows of a card in a fanned hand."""
        return sign(face.symbol, 18, 18, 17, ink, room=24) + sign(face.badge, 18, 37, 14, ink, room=20)

    def _bold(self, face: Face, shines: bool) -> str:
        _, ink, deep = paint(face.colour)
        middle = self._disc(face) + sign(face.symbol, 50, 70, 38, deep, room=46)
        if face.symbol in _EASILY_TURNED:
            middle += f'<rect x="39" y="90" width="22" height="3.5" rx="1.7" fill="{deep}"/>'
        shine = f'<path d="M96 30V10Q96 4 90 4H70L4 110V130Q4 136 10 136H30Z" fill="{WHITE}" opacity=".14"/>'
        corner = self._corner(face, ink)
        return shine * shines + middle + corner + _TURNED.format(corner)

    def _disc(self, face: Face) -> str:
        """A card with no colour is ringed with all those of its side. White with a badge is a colour."""
        colours = [each for side, each in self._colours if side == self._sides.get(face.id) and each not in _NEUTRAL]
        if face.badge or face.colour not in _NEUTRAL or len(colours) < 2:
            return f'<circle cx="50" cy="70" r="31" fill="{WHITE}"/>'
        count = len(colours)
        arcs = "".join(
            f'<circle cx="50" cy="70" r="32" fill="none" stroke="{paint(colour).fill}" stroke-width="11" '
            f'pathLength="{count}" stroke-dasharray="1 {count}" transform="rotate({360 * at / count:g} 50 70)"/>'
            for at, colour in enumerate(colours)
        )
        return f'{arcs}<circle cx="50" cy="70" r="27" fill="{WHITE}"/>'

    def _shaped(self, face: Face) -> str:
        fill, _, deep = paint(face.colour)
        panel = f'<rect x="8" y="8" width="84" height="124" rx="3.5" fill="{WHITE}"/>'
        corner = sign(face.badge or face.symbol, 20, 21, 16, deep, room=20)
        return panel + sign(face.symbol, 50, 70, 66, fill) + corner + _TURNED.format(corner)

    def _worded(self, face: Face) -> str:
        """The words run down the edge too, as on the spine of a book, to be read in a fanned hand."""
        _, ink, deep = paint(face.colour)
        panel = f'<rect x="28" y="9" width="63" height="122" rx="6" fill="{WHITE}"/>'
        spine = f'<g transform="rotate(90 16 70)">{text(face.symbol, 16, 70, 15, ink, 122)}</g>'
        words = f'<g transform="translate(9.5)">{_lines(face.symbol, 78, 18, deep, 57, most=4, letters=7)}</g>'
        return panel + spine + sign(face.badge, 59.5, 27, 18, deep, room=56) + words

    def _pictured(self, face: Face) -> str:
        fill, ink, _ = paint(face.colour)
        panel = f'<rect x="30" y="9" width="61" height="92" rx="6" fill="{WHITE}"/>'
        picture = image(face.art, 32, 11, 57, 88) if face.art else sign(face.picture, 60.5, 55, 54, fill, room=52)
        if plain(face.picture) in BINS:  # its side has room for the card's symbol
            picture += sign(face.symbol, 60.5, 61, 20, ink)
        first, rest = face.symbol, ""
        if face.badge:
            rest = '<circle cx="17" cy="42" r="11" fill="#4a5366"/>' + sign(face.badge, 17, 42, 15, WHITE)
        elif len(first) > 2 and unicodedata.category(first[0]) == "So":  # a sign and a number, one above the other
            first, rest = first[0], sign(first[1:], 17, 41, 18, ink, room=23)
        corner = sign(first, 17, 19, 18, ink, room=23) + rest
        return panel + picture + corner + _lines(face.name, 118, 13, ink, 84, most=2)


def _lines(words: str, y: float, size: float, fill: str, room: float, most: int, letters: int = 13) -> str:
    lines = textwrap.wrap(words, max(letters, len(words) // most + 4), break_long_words=False, max_lines=most)
    top = y - (len(lines) - 1) * size * 0.52
    return "".join(text(line, 50, top + at * size * 1.04, size, fill, room) for at, line in enumerate(lines))
