"""What counts as a name, and which known name a wrong one is nearest to."""

import unicodedata
from collections.abc import Iterable
from heapq import nsmallest
from itertools import islice

from . import limits

_JOINERS = "\u200c\u200d"  # Persian and Indic words hold these
_MOST_CONSIDERED = 1_000
_MOST_COMPARED = 20
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def normalise(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def is_letter(char: str) -> bool:
    """Whether a word may hold this character, by Unicode's rules for identifiers."""
    return ("a" + char).isidentifier() or char in _JOINERS


def is_word(text: str) -> bool:
    """Letters and digits, joined by single hyphens: `red-7`, `2C`, `7`."""
    return len(text) <= limits.NAME_LENGTH and all(part and all(map(is_letter, part)) for part in text.split("-"))


def is_name(text: str) -> bool:
    return is_word(text) and not text.isdecimal()


def as_name(text: str) -> str:
    """`Farmer's Wife` gives `farmers-wife`."""
    letters = (char if is_letter(char) else " " for char in normalise(text.lower()) if char not in "'’")
    return "-".join("".join(letters).split())


def whole_number(text: str) -> int | None:
    """The number that the text spells, or None. Past the limit it gives some number past the limit."""
    digits = text[1:] if text[:1] in ("+", "-") else text
    if not digits.isdecimal():
        return None
    return int(text) if len(digits) < 30 else limits.NUMBER + 1


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    from difflib import get_close_matches  # only faults need it, and a published page compiles all that it imports

    by_fold = {candidate.casefold(): candidate for candidate in islice(known, _MOST_CONSIDERED)}
    folded = unicodedata.normalize("NFKC", name[: limits.NAME_LENGTH]).casefold()
    letters = set(folded)
    # Comparing spellings is slow, so only those with much the same letters are compared.
    likely = nsmallest(
        _MOST_COMPARED if len(folded) < 30 else 3,
        by_fold,
        key=lambda other: len(letters.symmetric_difference(other)) + abs(len(other) - len(folded)),
    )
    shuffled = [other for other in likely if sorted(other) == sorted(folded) and other[:1] == folded[:1]]
    close = get_close_matches(folded, shuffled, 1, 0.5) or get_close_matches(folded, likely, 1, likeness)
    return by_fold[close[0]] if close else None


class Meant(str):
    """A suggestion of one `word`, which an editor can write in place of the wrong one."""

    word: str


def meant(word: str, more: str = "") -> Meant:
    suggestion = Meant(f"Did you mean '{word}'? {more}".rstrip())
    suggestion.word = word
    return suggestion


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A suggestion: the nearest name, or all of them when they are few."""
    known = list(islice(known, _MOST_CONSIDERED))
    if close := nearest(name, known):
        differs_in_case = close != name and close.casefold() == name.casefold()
        return meant(close, "Capitals matter." * differs_in_case)
    return f"Choose from: {', '.join(known)}." if 0 < len(known) <= 14 else ""


def describe_character(char: str) -> str:
    name = unicodedata.name(char, "").lower()
    return f"U+{ord(char):04X} ({name})" if name else f"U+{ord(char):04X}"


def odd_character(text: str) -> str:
    """Advice if the text holds a character that cannot be seen, or that only looks like a plain one."""
    odd = (char for char in text if not (char.isascii() and char.isprintable()) and not is_letter(char))
    return next((f"It holds the character {describe_character(char)}." for char in odd), "")


def printable(text: str) -> str:
    """The text on one line, without anything that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(map(_printable_char, text))


def _printable_char(char: str) -> str:
    if char in "\t\n\r\u2028\u2029":
        return " "
    return "\ufffd" if char in _DIRECTION_OVERRIDES or unicodedata.category(char) in ("Cc", "Cs") else char
