"""Colours and symbols. Common symbols are paths, so that they look the same with any fonts."""

import re
import unicodedata
from html import escape
from typing import NamedTuple

from cardrules_dsl.colours import contrast, needs_dark_ink, rgb
from cardrules_dsl.names import printable
from cardrules_dsl.read.pictures import Picture

WHITE, DARK = "#fff", "#20242e"
FONTS = "'Arial Rounded MT Bold',Arial,'Liberation Sans',sans-serif"
_LONGEST_WORD = 32
_WITHOUT_SPACES = re.compile("[\u0e00-\u109f\u1780-\u17ff\u2e80-\u9fff]")  # Thai to Burmese, Khmer, Chinese, Japanese


class Paint(NamedTuple):
    """`ink` can be read on `fill`, and `deep` on white."""

    fill: str
    ink: str
    deep: str


_PAINTS = {
    "red": Paint("#d92b2b", WHITE, "#cf2222"),
    "orange": Paint("#f78c1e", DARK, "#b85c00"),
    "yellow": Paint("#ffc91f", DARK, "#a87400"),
    "green": Paint("#18883f", WHITE, "#157a38"),
    "teal": Paint("#0b8285", WHITE, "#0a7679"),
    "blue": Paint("#1b6bdc", WHITE, "#1860c6"),
    "purple": Paint("#8540cc", WHITE, "#7b36c2"),
    "pink": Paint("#f78fc1", DARK, "#c42d78"),
    "brown": Paint("#8a5a2f", WHITE, "#7d5028"),
    "grey": Paint("#6b7280", WHITE, "#5b6270"),
    "black": Paint(DARK, WHITE, DARK),
    "white": Paint("#eceae2", DARK, DARK),
}
_UNCOLOURED = Paint("#44557a", WHITE, "#44557a")

# Each path fills a square from -50 to 50.
SUITS = {
    "♥": "M0 46C-14 30-48 10-48-18-48-48-10-54 0-24 10-54 48-48 48-18 48 10 14 30 0 46Z",
    "♦": "M0-50Q17-22 39 0 17 22 0 50-17 22-39 0-17-22 0-50Z",
    "♠": "M0-50C14-30 45-14 45 10 45 35 14 38 5 20Q7 40 19 48H-19Q-7 40-5 20C-14 38-45 35-45 10-45-14-14-30 0-50Z",
    "♣": "M-13-8A23 23 0 1 1 13-8A23 23 0 1 1 4 18Q6 40 19 48H-19Q-6 40-4 18A23 23 0 1 1-13-8Z",
}
SHAPES = {
    **SUITS,
    "●": "M-46 0A46 46 0 1 0 46 0A46 46 0 1 0-46 0Z",
    "■": "M-36-42H36Q42-42 42-36V36Q42 42 36 42H-36Q-42 42-42 36V-36Q-42-42-36-42Z",
    "▲": "M0-46 50 42H-50Z",
    "▼": "M0 46 50-42H-50Z",
    "◆": "M0-50 46 0 0 50-46 0Z",
    "★": "M0-48 14-15 50-12 23 12 31 47 0 28-31 47-23 12-50-12-14-15Z",
    "⬟": "M0-47 49-11 30 46H-30L-49-11Z",
    "⬢": "M0-50 43-25V25L0 50-43 25V-25Z",
    "✚": "M-16-46H16V-16H46V16H16V46H-16V16H-46V-16H-16Z",
}
_BIN = "M-12-50H12V-43H34Q40-43 40-37V-30H-40V-37Q-40-43-34-43H-12ZM-34-25H34L28 44Q27 50 21 50H-21Q-27 50-28 44Z"
BINS = {"🚮": _BIN, "🗑": _BIN}
PATHS = {
    **SHAPES,
    "⊘": "M-48 0A48 48 0 1 1 48 0A48 48 0 1 1-48 0ZM-28 17 17-28A33 33 0 0 0-28 17ZM28-17-17 28A33 33 0 0 0 28-17Z",
    "⇄": "M-42-33H14V-50L48-24 14 2V-15H-42ZM42 33H-14V50L-48 24-14-2V15H42Z",
    **BINS,
}


def paint(colour: str) -> Paint:
    if not (own := rgb(colour)):
        return _PAINTS.get(colour, _UNCOLOURED)
    deep = own
    while contrast(deep, (255, 255, 255)) < 4.5:
        deep = (deep[0] * 9 // 10, deep[1] * 9 // 10, deep[2] * 9 // 10)
    return Paint(f"#{bytes(own).hex()}", "#000" if needs_dark_ink(own) else WHITE, f"#{bytes(deep).hex()}")


def plain(symbol: str) -> str:
    """Without the mark that chooses between a symbol's text and emoji forms."""
    return symbol.rstrip("\ufe0e\ufe0f")


def safe(words: str) -> str:
    """Users' words as XML text."""
    return escape(printable(words).replace("\ufffe", "").replace("\uffff", ""))


def width(words: str) -> float:
    """A generous guess, in ems, since the reader's fonts are not known."""
    shown = (char for char in words if unicodedata.category(char) not in ("Mn", "Cf"))
    return sum(_char_width(char) for char in shown) or 1.0


def _char_width(char: str) -> float:
    if unicodedata.east_asian_width(char) in "WF" or unicodedata.category(char) == "So":
        return 1.15
    return 0.95 if char in "WMwm" else 0.75 if char.isupper() else 0.3 if char in " iljt-" else 0.58


def can_break(word: str) -> bool:
    return len(word) > _LONGEST_WORD or bool(_WITHOUT_SPACES.search(word))


def wrapped(words: str, ems: float) -> list[str]:
    """By width rather than by letters. Words stay whole, except in scripts without spaces."""
    lines, used = [""], 0.0
    for word in words.split():
        for at, piece in enumerate(word if width(word) > ems and can_break(word) else [word]):
            gap = " " * (at == 0 and bool(lines[-1]))
            if lines[-1] and used + width(f"{gap}{piece} ") - width(" ") > ems:
                lines.append(gap := "")
                used = 0
            lines[-1] += gap + piece
            used += width(f"{gap}{piece} ") - width(" ")
    return lines if words.strip() else []


def image(picture: Picture, x: float, y: float, wide: float, high: float, crop: bool = False) -> str:
    """Never stretched. As an image, even an SVG file can run and fetch nothing."""
    fit = ' preserveAspectRatio="xMidYMid slice"' * crop
    return f'<image x="{x:.1f}" y="{y:.1f}" width="{wide:.1f}" height="{high:.1f}"{fit} href="{picture.url}"/>'


def text(words: str, x: float, y: float, size: float, fill: str, room: float, is_italic: bool = False) -> str:
    """Centred on x and y, and shrunk to be no wider than `room`."""
    size = min(size, room / width(words))
    way = ' direction="rtl"' * (not words.isascii() and _is_right_to_left(words)) + ' font-style="italic"' * is_italic
    return f'<text x="{x:g}" y="{y + size * 0.35:.1f}" font-size="{size:.1f}" fill="{fill}"{way}>{safe(words)}</text>'


def _is_right_to_left(words: str) -> bool:
    return next((way for way in map(unicodedata.bidirectional, words) if way in ("L", "R", "AL")), "L") != "L"


def sign(symbol: str, x: float, y: float, size: float, fill: str, room: float = 0, turn: int = 0) -> str:
    """A symbol about `size` high: a path if there is one, or else text."""
    if not symbol:
        return ""
    if path := PATHS.get(plain(symbol)):
        place = f"translate({x:g} {y:g})rotate({turn})scale({size / 100:g})"
        return f'<path transform="{place}" fill="{fill}" fill-rule="evenodd" d="{path}"/>'
    return text(symbol, x, y, size * 1.25, fill, room or size * 1.15)


def svg(wide: float, high: float, body: str) -> str:
    style = f'font-family="{FONTS}" font-weight="700" text-anchor="middle"'
    size = f'viewBox="0 0 {wide:g} {high:g}" width="{wide:g}" height="{high:g}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>{body}</svg>'


def icon(symbol: str, fill: str) -> str:
    return svg(100, 100, sign(symbol, 50, 50, 84, fill))
