"""The little grammar that the rule book needs."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from cardrules_dsl.words import Language

_ENGLISH = Language()


def listed(items: Iterable[str], last_word: str = "and") -> str:
    *most, last = [*items] or ["nothing"]
    return f"{', '.join(most)} {last_word} {last}" if most else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text) + ("" if not text or text.endswith((".", ":", "!", "?", "؟", "。", '."', '!"', '?"')) else ".")


def with_article(noun: str) -> str:
    if noun.startswith("other "):
        return f"an{noun}"
    return f"{'an' if noun[:1].lower() in tuple('aeiou8') else 'a'} {noun}"


def plural(noun: str) -> str:
    if noun.split(" ")[-1] in ("die", "dice"):
        return f"{noun.removesuffix('die').removesuffix('dice')}dice"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("ss", "x", "ch", "sh")) else noun if noun.endswith("s") else f"{noun}s"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def verb(subject: str, plain: str) -> str:
    """The subject with its verb: "you have", "the dealer has"."""
    if subject == "you":
        return f"you {plain.replace('be', 'are', 1) if plain.split()[0] == 'be' else plain}"
    first, space, rest = plain.partition(" ")
    return f"{subject} { ({'be': 'is', 'have': 'has', 'do': 'does'}.get(first, first + 's')) }{space}{rest}"


def owned(owner: str, part: str) -> str:
    if owner == "you":
        return f"your {part}"
    if owner.count(" ") > 2 or " and " in owner:
        return f"the {part} of {owner}"
    return f"{owner}' {part}" if owner.endswith("s") else f"{owner}'s {part}"


def runs(names: Sequence[str], language: Language = _ENGLISH) -> list[str]:
    """The names, with four or more numbers in a row written as "2 to 10"."""
    shortened = []
    for _, run in groupby(enumerate(names), lambda at: int(at[1]) - at[0] if at[1].isdecimal() else at):
        together = [name for _, name in run]
        shortened += [language.word("book-range", first=together[0], last=together[-1])] if together[3:] else together
    return shortened
