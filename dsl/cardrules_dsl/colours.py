"""The colours in which things can be drawn: a dozen by name, and any by its hex code."""

import re

from .names import nearest

COLOURS = ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "brown", "grey", "black", "white")
HEX_COLOUR = "#([0-9a-fA-F]{3}){1,2}"

_NEAR_ENOUGH = {"gray": "grey", "violet": "purple", "gold": "#d4a72c", "silver": "#b4bac4", "bronze": "#a9713a"}
_NEAR_ENOUGH |= {"cyan": "#22b8cf", "magenta": "#c2259a", "navy": "#1f2f6b", "lime": "#8ccf2e", "beige": "#e3d3b0"}

Rgb = tuple[int, int, int]


def is_colour(text: str) -> bool:
    return text in COLOURS or rgb(text) is not None


def colour_meant(text: str) -> str:
    """By a spreadsheet's cell: Red, Gray, 3F7D3A, or a code that also says how opaque it is. Empty if none."""
    code = re.fullmatch("#?([0-9a-f]{6})|#([0-9a-f]{6})[0-9a-f]{2}", text := text.lower())
    return f"#{code[1] or code[2]}" if code else text if is_colour(text) else _NEAR_ENOUGH.get(text, "")


def rgb(colour: str) -> Rgb | None:
    """Of a hex code."""
    if not re.fullmatch(HEX_COLOUR, colour):
        return None
    red, green, blue = bytes.fromhex(colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:]))
    return red, green, blue


def contrast(one: Rgb, other: Rgb) -> float:
    """WCAG's ratio, from 1 to 21. Small text needs 4.5."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def needs_dark_ink(paper: Rgb) -> bool:
    return contrast(paper, (0, 0, 0)) > contrast(paper, (255, 255, 255))


def _luminance(colour: Rgb) -> float:
    red, green, blue = (part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def advice_on_colour(text: str) -> str:
    if meant := f"#{text}" if rgb(f"#{text}") else nearest(text, COLOURS):
        return f"Did you mean '{meant}'?"
    return f"Choose from: {', '.join(COLOURS)}, or a code such as '#e8a33d'."
