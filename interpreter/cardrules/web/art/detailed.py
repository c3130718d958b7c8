"""The face of a card that is known by its name: a picture, its numbers and its text."""

from collections.abc import Sequence
from math import ceil

from ...text.theme import Face
from .signs import DARK, can_break, image, paint, safe, sign, text, width, wrapped

_PAPER = "#fffdf7"
_LEFT, _WIDE, _TOP = 7, 86, 25
_TEXT_SIZES = (10, 9, 8, 7.5, 7, 6.5, 6, 5.5, 5, 4.5, 4, 3.5)
_EASY_TO_READ = 6  # 10 pt on paper. Before a text shrinks further, it takes most of the picture's room.
_LINE = 1.14
_FOOT_EMS = 17  # what one line of attributes may hold and stay readable
_LIGHTER = 0.88  # the width of plain type, to that of bold
_TOKENS_A_ROW, _TOKEN = 4, 22
_TOKEN_FILLS = ("#ffd75e", "#bfe0ff", "#c4ecc0", "#ffc9d6", "#e0ccff", "#ffd0a8", "#b9efe9", "#dcdfe6")
_WHEN_SMALL = "<style>@media (max-width: 69px) { #small { display: inline } }</style>"  # an image's own width


class Detailed:
    """A number has the same colour on every card of the deck, so that it is known where its label is too small."""

    def __init__(self, faces: Sequence[Face]) -> None:
        labels = dict.fromkeys(label for face in faces for label, _ in face.figures)
        self.fills = {label: _TOKEN_FILLS[at % len(_TOKEN_FILLS)] for at, label in enumerate(labels)}

    def body(self, face: Face, high: float, may_shrink: bool) -> str:
        _, ink, _ = paint(face.colour)
        foot = wrapped(face.kinds, _FOOT_EMS)
        step = 7 if len(foot) < 2 else min(5.5, 28 / len(foot))
        bottom = high - 7 - step * len(foot)
        rows = ceil(len(face.figures) / _TOKENS_A_ROW)
        row = min(_TOKEN, (bottom - _TOP) / 2 / rows) if rows else 0
        room = bottom - _TOP - rows * row - 4
        has_middle = bool(face.art or face.picture or own_sign(face) or not (face.text or face.flavour))
        size, lines = _fitted(face, room, has_middle)
        written = len(lines) * size * _LINE
        below = max(written, room * 0.25 if lines else 0) if has_middle else room
        middle = room - below
        first = bottom - 2 - (below + written) / 2 + size * _LINE / 2
        words = "".join(
            text(line, 50, first + at * size * _LINE, size, DARK, _WIDE / _LIGHTER, is_italic)
            for at, (line, is_italic) in enumerate(lines)
        )
        return "".join(
            [
                f'<rect x="{_LEFT}" y="{_TOP}" width="{_WIDE}" height="{bottom - _TOP:g}" rx="4" fill="{_PAPER}"/>',
                _name(face.name, 14.5, 13, ink, 19),
                _middle(face, _TOP + 1.5, middle) if has_middle else "",
                *(
                    self._tokens(face.figures[at * _TOKENS_A_ROW :][:_TOKENS_A_ROW], _TOP + 2 + middle + at * row, row)
                    for at in range(rows)
                ),
                f'<g font-weight="400" font-family="Arial,\'Liberation Sans\',sans-serif">{words}</g>' * bool(lines),
                *(text(line, 50, bottom + 1.3 + (at + 0.5) * step, step, ink, 84) for at, line in enumerate(foot)),
                self._at_a_glance(face, _TOP + 1 + middle, high - 6) if may_shrink else "",
            ]
        )

    def _at_a_glance(self, face: Face, top: float, bottom: float) -> str:
        """Covers the small print with a larger name and numbers, wherever a screen draws the card too small for it."""
        fill, ink, _ = paint(face.colour)
        body = f'<rect x="6" y="5" width="88" height="20" fill="{fill}"/>{_name(face.name, 14.5, 21, ink, 21)}'
        if numbers := face.figures[:3]:
            top = min(top, bottom - 40)
            body += f'<rect x="6" y="{top:.1f}" width="88" height="{bottom - top:.1f}" fill="{fill}"/>'
            body += self._bare_numbers(numbers, _LEFT, top + 2, _WIDE + 2, bottom - top - 3)
        return f'{_WHEN_SMALL}<g id="small" display="none">{body}</g>'

    def _bare_numbers(self, numbers: Sequence[tuple[str, str]], left: float, y: float, wide: float, high: float) -> str:
        step, body = wide / max(1, len(numbers)), ""
        for at, (label, number) in enumerate(numbers):
            box = f'x="{left + at * step:.1f}" y="{y:.1f}" width="{step - 2:.1f}" height="{high:.1f}"'
            body += self._token(
                label, box, text(number, left + (at + 0.5) * step - 1, y + high / 2, 36, DARK, step - 3)
            )
        return body

    def _token(self, label: str, box: str, words: str) -> str:
        """A page finds it by its label, to draw a number that has changed."""
        return f'<g data-number="{safe(label)}"><rect {box} rx="4" fill="{self.fills[label]}"/>{words}</g>'

    def _tokens(self, numbers: Sequence[tuple[str, str]], y: float, high: float) -> str:
        step, scale = min(34, (_WIDE - 2) / len(numbers)), high / _TOKEN
        drawn = []
        for at, (label, number) in enumerate(numbers):
            x = 50 + (at - (len(numbers) - 1) / 2) * step
            box = f'x="{x - step / 2 + 1:.1f}" y="{y:.1f}" width="{step - 2:.1f}" height="{high - 1:.1f}"'
            figure = text(number, x, y + 7.8 * scale, 16 * scale, DARK, step - 4)
            drawn.append(
                self._token(label, box, figure + text(label, x, y + 17.2 * scale, 6.5 * scale, DARK, step - 3))
            )
        return "".join(drawn)


def own_sign(face: Face) -> str:
    is_news = face.symbol.casefold() not in (face.name.casefold(), face.kinds.casefold(), face.colour)
    return face.symbol if face.has_short_symbol and is_news else ""


def _middle(face: Face, y: float, high: float) -> str:
    deep = paint(face.colour).deep
    if face.art:
        return image(face.art, _LEFT + 1.5, y, _WIDE - 3, high - 1)
    if drawn := face.picture or own_sign(face):
        return sign(drawn, 50, y + high / 2, min(56, high * 0.72), deep, room=_WIDE - 8)
    return _name(face.name, y + high / 2, 20, deep, high - 4)


def _name(name: str, y: float, largest: float, fill: str, high: float) -> str:
    """On one line while that is no smaller than two would be."""
    room, size = _WIDE - 2, min(largest, high / 2.05)
    cuts = [at for at, char in enumerate(name) if char == " " or name[at - 1] == "-"]
    halves = [[name[:at].strip(), name[at:].strip()] for at in cuts or range(1, len(name) * can_break(name))]
    lines = min(halves, key=lambda two: max(map(width, two))) if halves and room / width(name) < size else [name]
    size = min(size, *(room / width(line) for line in lines)) if len(lines) > 1 else largest
    top = y - (len(lines) - 1) * size / 2
    return "".join(text(line, 50, top + at * size, size, fill, room) for at, line in enumerate(lines))


def _fitted(face: Face, high: float, has_picture: bool) -> tuple[float, list[tuple[str, bool]]]:
    """The largest type in which the texts fit, and each line, in italics or not. The smallest cuts them short."""
    longest = max(map(width, f"{face.text} {face.flavour}".split()), default=0)
    texts = [*((each, False) for each in face.paragraphs), (face.flavour, True)]
    for size in _TEXT_SIZES:
        ems = (_WIDE - 5) / _LIGHTER / size
        share = 1 if not has_picture else 0.45 if size > _EASY_TO_READ else 0.75
        most = max(1, int(high * share / (size * _LINE)))
        lines = [(line, is_italic) for words, is_italic in texts for line in wrapped(words, ems)]
        if (longest <= ems or size <= _EASY_TO_READ) and len(lines) <= most:
            return size, lines
    return size, [*lines[: most - 1], (f"{lines[most - 1][0]}…", lines[most - 1][1])]
