"""The ways to type a card or a value: by id or name, as it is drawn, or for short (`y7`, `10H`, `Q♥`)."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import product
from weakref import WeakKeyDictionary

from cardrules_dsl.model import Kind
from cardrules_dsl.names import normalise

from .theme import Theme

Words = tuple[str, ...]
CARDS = "id"  # the set of values that names every card

# Joiners and emoji selectors are often left out, and Arabic and Persian keyboards give different codes for two letters.
_KEYBOARD_DIFFERENCES = str.maketrans(
    {",": " ", "’": "'", "ي": "ی", "ك": "ک", "♡": "♥", "♢": "♦", "♤": "♠", "♧": "♣"}
    | dict.fromkeys("\u200c\u200d\ufe0e\ufe0f", "")
)
_MOST_MIXED = 2  # with more attributes than this, all are typed in one style


def loose(text: str) -> Words:
    """People type any case, their own script's digits, and spaces for hyphens. A leading hyphen is a minus."""
    folded = normalise(text).casefold().translate(_KEYBOARD_DIFFERENCES)
    words = "".join(str(unicodedata.decimal(char, char)) for char in folded).split()
    return tuple(part for word in words for part in ([word] if word[0] == "-" else word.replace("_", "-").split("-")))


def spellings(theme: Theme, thing: str, among: str = CARDS) -> list[Words]:
    """All that stands for a card, or for a value of the set `among`, as `loose` reads it. Id and name come first.

    Any other form is left out if it could also be another of the set, whether or not that one could be chosen now.
    """
    return _speller(theme, among).forms.get(thing) or [loose(thing)]


def could_mean(theme: Theme, typed: Sequence[str], among: str = CARDS) -> list[str]:
    """The cards or values that these words fit, to say why they were refused."""
    return list(_speller(theme, among).meanings.get(tuple(typed), ()))


class _Speller:
    def __init__(self, ranked: dict[str, list[list[Words]]]) -> None:
        """Each thing has its exact, its drawn and its short forms. A form belongs to the first rank that holds it."""
        self.meanings: dict[Words, dict[str, None]] = {}
        self.forms: dict[str, list[Words]] = {thing: [] for thing in ranked}
        for rank in range(3):
            found: dict[Words, dict[str, None]] = {}
            for thing, ranks in ranked.items():
                for form in ranks[rank]:
                    if form and form not in self.meanings:
                        found.setdefault(form, {})[thing] = None
            self.meanings |= found
            for form, things in found.items():
                for thing in things if not rank or len(things) == 1 else ():
                    self.forms[thing].append(form)


_spellers: WeakKeyDictionary[Theme, dict[str, _Speller]] = WeakKeyDictionary()


def _speller(theme: Theme, among: str) -> _Speller:
    made = _spellers.setdefault(theme, {})
    if among in made:
        return made[among]
    if among == CARDS:
        values = {value for kind in theme.model.kinds for value in kind.values.values()}
        styles = {value: _styles(theme, value) for value in values}
        ranked = {kind.id: _card_forms(theme, kind, styles) for kind in theme.model.kinds}
    else:
        styles = {value: _styles(theme, value) for value in theme.model.values.get(among, ())}
        ranked = {value: [each[:2], each[2:3], each[3:]] for value, each in styles.items()}
    made[among] = _Speller(ranked)
    return made[among]


def _styles(theme: Theme, value: str) -> list[Words]:
    """Id, name, sign, and the initials of the first two. A number has no initial: 1 is not 10."""
    name = theme.name("values", value)
    initials = [text[0] if text[0].isalpha() else text for text in (value, name)]
    return [loose(text) for text in (value, name, theme.look("values", value).symbol or name, *initials)]


def _card_forms(theme: Theme, kind: Kind, styles: dict[str, list[Words]]) -> list[list[Words]]:
    face = theme.faces[kind.id]
    symbol, badge = loose(face.symbol), loose(face.badge)
    parts = [styles[value] for value in kind.values.values()]
    mixes = product(*map(dict.fromkeys, parts)) if len(parts) <= _MOST_MIXED else zip(*parts, strict=True)
    return [
        [loose(kind.id), loose(face.name)],
        [loose(face.spoken), *_joined([badge, symbol])],
        [symbol, *(form for mix in mixes for form in _joined(mix))],
    ]


def _joined(parts: Sequence[Words]) -> Iterator[Words]:
    """Either way round, apart or run together."""
    for order in (parts, parts[::-1]):
        words = tuple(word for part in order for word in part)
        if words:
            yield words
            yield ("".join(words),)
