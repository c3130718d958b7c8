"""The face of a card that is known by its name: a picture, its numbers and its text."""

from collections.abc import Callable, Sequence
from math import ceil

from ...text.theme import Face
from .signs import DARK, WHITE, image, paint, sign, text, width, wrapped

_PAPER = "#fffdf7"
_LEFT, _WIDE, _TOP = 7, 86, 25
_TEXT_SIZES = (10, 9, 8, 7.5, 7, 6.5, 6, 5.5, 5, 4.5, 4, 3.5)
_EASY_TO_READ = 6  # 10 pt on paper. Before a text shrinks further, it takes most of the picture's room.
_LINE = 1.14
_LIGHTER = 0.88  # the width of plain type, to that of bold
_TOKENS_A_ROW, _TOKEN = 4, 22
_TOKEN_FILLS = ("#ffd75e", "#bfe0ff", "#c4ecc0", "#ffc9d6", "#e0ccff", "#ffd0a8", "#b9efe9", "#dcdfe6")
_WHEN_SMALL = "<style>@media (max-width: 69px) { #small { display: inline } }</style>"  # an image's own width
_LARGEST_IN_A_TILE = 20_000  # bytes; a page would hold the picture twice


class Detailed:
    """A number has the same colour on every card of the deck, so that it is known where its label is too small."""

    def __init__(self, faces: Sequence[Face], digits: Callable[[int], str]) -> None:
        labels = dict.fromkeys(label for face in faces for label, _ in face.numbers)
        self.fills = {label: _TOKEN_FILLS[at % len(_TOKEN_FILLS)] for at, label in enumerate(labels)}
        self._digits = digits

    def body(self, face: Face, high: float, may_shrink: bool) -> str:
        _, ink, _ = paint(face.colour)
        bottom = high - (14 if face.kinds else 7)
        rows = ceil(len(face.numbers) / _TOKENS_A_ROW)
        row = min(_TOKEN, (bottom - _TOP) / 2 / rows) if rows else 0
        room = bottom - _TOP - rows * row - 4
        has_middle = bool(face.art or face.picture or _own_sign(face) or not face.text)
        size, lines = _fitted(face.text, room, has_middle)
        written = len(lines) * size * _LINE
        below = max(written, room * 0.25 if lines else 0) if has_middle else room
        middle = room - below
        first = bottom - 2 - (below + written) / 2 + size * _LINE / 2
        words = "".join(text(line, 50, first + at * size * _LINE, size, DARK, 999) for at, line in enumerate(lines))
        return "".join(
            [
                f'<rect x="{_LEFT}" y="{_TOP}" width="{_WIDE}" height="{bottom - _TOP:g}" rx="4" fill="{_PAPER}"/>',
                _name(face.name, 14.5, 13, ink, 19),
                _middle(face, _TOP + 1.5, middle) if has_middle else "",
                *(
                    self._tokens(face.numbers[at * _TOKENS_A_ROW :][:_TOKENS_A_ROW], _TOP + 2 + middle + at * row, row)
                    for at in range(rows)
                ),
                f'<g font-weight="400" font-family="Arial,\'Liberation Sans\',sans-serif">{words}</g>' * bool(lines),
                text(face.kinds, 50, high - 9.2, 7, ink, 84) if face.kinds else "",
                self._at_a_glance(face, _TOP + 1 + middle, high - 6) if may_shrink else "",
            ]
        )

    def _at_a_glance(self, face: Face, top: float, bottom: float) -> str:
        """Covers the small print with a larger name and numbers, wherever a screen draws the card too small for it."""
        fill, ink, _ = paint(face.colour)
        body = f'<rect x="6" y="5" width="88" height="20" fill="{fill}"/>{_name(face.name, 14.5, 21, ink, 21)}'
        if numbers := face.numbers[:3]:
            top = min(top, bottom - 40)
            body += f'<rect x="6" y="{top:.1f}" width="88" height="{bottom - top:.1f}" fill="{fill}"/>'
            body += self._bare_numbers(numbers, _LEFT, top + 2, _WIDE + 2, bottom - top - 3)
        return f'{_WHEN_SMALL}<g id="small" display="none">{body}</g>'

    def _bare_numbers(self, numbers: Sequence[tuple[str, int]], left: float, y: float, wide: float, high: float) -> str:
        step, body = wide / max(1, len(numbers)), ""
        for at, (label, number) in enumerate(numbers):
            box = f'x="{left + at * step:.1f}" y="{y:.1f}" width="{step - 2:.1f}" height="{high:.1f}"'
            body += f'<rect {box} rx="6" fill="{self.fills[label]}"/>'
            body += text(self._digits(number), left + (at + 0.5) * step - 1, y + high / 2, 36, DARK, step - 3)
        return body

    def tile(self, face: Face) -> str:
        """The picture beside the first two numbers, or else the first three alone."""
        is_shown = len(face.art.data) <= _LARGEST_IN_A_TILE if face.art else bool(face.picture or _own_sign(face))
        numbers = face.numbers[: 2 if is_shown else 3]
        body = self._bare_numbers(numbers, 3, 3, 48 if is_shown else 94, 48)
        if is_shown:
            x = 51 if numbers else 27
            body += f'<rect x="{x}" y="3" width="46" height="48" rx="5" fill="{WHITE}"/>'
            drawn = sign(face.picture or _own_sign(face), x + 23, 27, 38, paint(face.colour).deep, room=42)
            body += image(face.art, x + 1, 4, 44, 46) if face.art else drawn
        return body

    def _tokens(self, numbers: Sequence[tuple[str, int]], y: float, high: float) -> str:
        step, scale = min(34, (_WIDE - 2) / len(numbers)), high / _TOKEN
        drawn = []
        for at, (label, number) in enumerate(numbers):
            x = 50 + (at - (len(numbers) - 1) / 2) * step
            box = f'x="{x - step / 2 + 1:.1f}" y="{y:.1f}" width="{step - 2:.1f}" height="{high - 1:.1f}"'
            drawn += [
                f'<rect {box} rx="4" fill="{self.fills[label]}"/>',
                text(self._digits(number), x, y + 7.8 * scale, 16 * scale, DARK, step - 4),
                text(label, x, y + 17.2 * scale, 6.5 * scale, DARK, step - 3),
            ]
        return "".join(drawn)


def _own_sign(face: Face) -> str:
    is_news = face.symbol.casefold() not in (face.name.casefold(), face.kinds.casefold(), face.colour)
    return face.symbol if face.has_short_symbol and is_news else ""


def _middle(face: Face, y: float, high: float) -> str:
    deep = paint(face.colour).deep
    if face.art:
        return image(face.art, _LEFT + 1.5, y, _WIDE - 3, high - 1)
    if drawn := face.picture or _own_sign(face):
        return sign(drawn, 50, y + high / 2, min(56, high * 0.72), deep, room=_WIDE - 8)
    return _name(face.name, y + high / 2, 20, deep, high - 4)


def _name(name: str, y: float, largest: float, fill: str, high: float) -> str:
    """On one line while that is no smaller than two would be."""
    room = _WIDE - 2
    size = min(largest, high / 2.05)
    lines = [name] if room / width(name) >= size else wrapped(name, max(room / size, width(name) * 0.62), most=2)
    size = size if len(lines) > 1 else largest
    top = y - (len(lines) - 1) * size / 2
    return "".join(text(line, 50, top + at * size, size, fill, room) for at, line in enumerate(lines))


def _fitted(words: str, high: float, has_picture: bool) -> tuple[float, list[str]]:
    """The largest type in which the text fits. In the smallest, it is cut short."""
    longest = max(map(width, words.split()), default=0)
    for size in _TEXT_SIZES:
        ems = (_WIDE - 5) / _LIGHTER / size
        share = 1 if not has_picture else 0.45 if size > _EASY_TO_READ else 0.75
        most = max(1, int(high * share / (size * _LINE)))
        if (longest <= ems or size <= 8) and len(lines := wrapped(words, ems)) <= most:
            return size, lines
    return size, wrapped(words, ems, most)
