"""One language: its script, its plurals, and what it says in place of English. static/words.js does the same."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .catalogue import WORDS
from .forms import Catalogue, Wording, fill, gaps_in

ENGLISH = "en"
DIRECTIONS = {"left-to-right": "ltr", "right-to-left": "rtl"}


class Plural(NamedTuple):
    """Numbers from `least` to `most` take `form`. With a `modulus`, only their last digits count."""

    form: str
    least: int
    most: int
    modulus: int = 0


@dataclass(frozen=True)
class Language:
    """`words` are by their name in the catalogue, and `texts` by what the rule file says. What is empty is unsaid."""

    code: str = ENGLISH
    name: str = ""
    direction: str = ""
    digits: str = ""
    plurals: tuple[Plural, ...] = ()
    words: Catalogue = field(default_factory=dict)
    texts: Catalogue = field(default_factory=dict)

    def over(self, base: Language) -> Language:
        """This language, with whatever it leaves unsaid taken from `base`."""
        return Language(
            self.code,
            self.name or base.name,
            self.direction or base.direction,
            self.digits or base.digits,
            self.plurals or base.plurals,
            base.words | self.words,
            base.texts | self.texts,
        )

    def word(self, name: str, /, **gaps: object) -> str:
        if name in self.words:
            return self.say(self.words[name], gaps)
        return _ENGLISH.say(WORDS[name], gaps)

    def say(self, wording: Wording, gaps: dict[str, object]) -> str:
        """The plural form follows the gap `count`, or else the first gap that holds a number."""
        if not isinstance(wording, str):
            numbers = (gaps.get(name) for name in ("count", *gaps_in(wording)))
            number = next((number for number in numbers if isinstance(number, int)), None)
            wording = wording.get("other" if number is None else self.form(number), wording["other"])
        return fill(wording, {name: self.number(gap) if isinstance(gap, int) else gap for name, gap in gaps.items()})

    def form(self, number: int) -> str:
        for form, least, most, modulus in self.plurals or _ONE:
            if least <= (abs(number) % modulus if modulus else abs(number)) <= most:
                return form
        return "other"

    def number(self, number: int | str) -> str:
        """In the language's own digits."""
        return str(number).translate(str.maketrans("0123456789", self.digits)) if self.digits else str(number)

    def listed(self, items: Iterable[str], joint: str = "and") -> str:
        *most, last = items
        return f"{(self.word('comma') + ' ').join(most)} {self.word(joint)} {last}" if most else last

    def for_page(self) -> dict[str, Any]:
        """What `setLanguage` in static/words.js takes."""
        return {
            "code": self.code,
            "direction": DIRECTIONS.get(self.direction, "ltr"),
            "digits": self.digits,
            "plurals": [list(plural) for plural in self.plurals or _ONE],
            "words": {name: self.words.get(name, word) for name, word in WORDS.items() if _is_for_page(name)},
        }


def _is_for_page(name: str) -> bool:
    return not name.startswith(("terminal-", "book-"))


_ONE = (Plural("one", 1, 1),)
_ENGLISH = Language()
