"""Says in plain words why a sentence does not parse."""

import re

from ..names import describe_character, meant, nearest
from .known_mistakes import MISTAKES
from .lexer import Word

EFFECT_WORDS = (
    *("move", "deal", "shuffle", "swap", "rotate", "cut", "set", "add", "subtract", "remove", "let", "give", "end"),
    *("turn", "make", "team", "reverse", "begin", "ask", "announce", "say", "show", "if", "else", "for", "while"),
    *("repeat", "choose", "may", "either", "pick", "roll", "flip"),
)
_FROM_OTHER_LANGUAGES = {"=": "is", "==": "is", "!=": "is not", "&": "and", "|": "or", "!": "not", "%": "mod"}
_FROM_OTHER_LANGUAGES |= {"×": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "is not", "–": "-", "—": "-", "−": "-"}
_MOST_WORDS = 30
_ONLY_IN_MOMENTS = {"starts", "settled", "out", "enter", "enters", "except"}
MOMENTS = (
    "A moment is one of: before MOVE, after MOVE, after any move, turn starts, turn ends, round starts, round ends, "
    "PHASE starts, QUESTION is settled, cards enter ZONE, a card enters ZONE, a card leaves ZONE, ZONE runs out, or an "
    "event. Put the rest under 'if:'."
)
_SOME_EFFECTS = (
    "Effects start with move, deal, set, add, end, give, ask, say and the like, "
    "as in 'move 2 from stock to next(player)'s hand' or 'end turn'. A step of your own takes brackets."
)


def describe_mistake(sentence: list[Word], index: int, expected: set[str]) -> tuple[str, str]:
    """A message and a suggestion. `expected` holds keywords and signs as written, and other terminals by name."""
    word = sentence[index] if index < len(sentence) else None
    if "_INDENT" in expected:
        return "The lines that belong to the ':' above must be indented.", ""
    if word and word.kind in ("_INDENT", "MISALIGNED"):
        return "This line does not line up with the lines above it.", ""
    is_effect = sentence[-1].kind in ("_NEWLINE", "_DEDENT") and len(sentence) > 1
    before, after = _line_around(sentence, index)
    line = " ".join([*before, "»" + " ".join(after or [":"] * (is_effect and ":" in expected))])
    keywords = sorted(text for text in expected if text.islower() or text in (":", ")", "]"))
    alike = [keyword for keyword in keywords if word and keyword[0] == word.text[:1].lower()]
    if word and word.kind == "NAME" and "'s" not in after[1:2] and (close := nearest(word.text, alike, 0.74)):
        return f"'{word.text}' does not fit here.", _meant(word.text, close)
    if expected & _ONLY_IN_MOMENTS or (not is_effect and sentence[0].text in ("before", "after")):
        return "This is not a moment that a rule can wait for.", MOMENTS
    for mistake in MISTAKES:
        if (is_effect or mistake.start == "expression") and re.search(mistake.pattern, line):
            return mistake.message, mistake.advice
    if is_effect and len(before) == 1 and before[0] not in EFFECT_WORDS and after:
        close = nearest(before[0], EFFECT_WORDS, 0.7)
        advice = _meant(before[0], close) if close else _SOME_EFFECTS
        return f"No effect starts with '{before[0]}'.", advice
    return _generally(word if after else None, before, expected, keywords)


def _meant(written: str, keyword: str) -> str:
    return meant(keyword, "Capitals matter." * (written.lower() == keyword))


def _line_around(sentence: list[Word], index: int) -> tuple[list[str], list[str]]:
    """The words of the effect or condition up to the one that does not fit, and from it on."""
    start = end = index
    while start and sentence[start - 1].text not in ("", ":"):
        start -= 1
    while end < len(sentence) and sentence[end].text and end - index < _MOST_WORDS:
        end += 1
    texts = [word.text[:40] for word in sentence[max(start, index - _MOST_WORDS) : end]]
    return texts[: len(texts) - (end - index)], texts[len(texts) - (end - index) :]


def _generally(word: Word | None, before: list[str], expected: set[str], keywords: list[str]) -> tuple[str, str]:
    joining = ("and", "or", "is", "has", "can", "cannot", "with", "without", "mod", "if")
    needed = [keyword for keyword in keywords if keyword not in joining]
    if "NAME" in expected:
        wanted = "A name or a value should come next."
    else:
        wanted = f"Next should come {' or '.join(map(repr, needed))}." if 0 < len(needed) <= 4 else ""
    if word is None:
        unclosed = next((sign for sign in ")]" if sign in expected), None)
        return (
            ("A bracket is still open.", f"Add '{unclosed}'.") if unclosed else ("The sentence stops too soon.", wanted)
        )
    if word.text in _FROM_OTHER_LANGUAGES:
        return f"'{word.text}' is not part of the language.", f"Write '{_FROM_OTHER_LANGUAGES[word.text]}'."
    if word.kind == "SIGN" and not word.text.isascii():
        return (
            f"The character {describe_character(word.text)} does not fit here.",
            "Delete it, or type the line afresh.",
        )
    if not wanted and before and word.kind in ("NAME", "NUMBER"):
        wanted = f"If it is one name, write {before[-1]}-{word.text[:40]}. Otherwise a word such as 'is' is missing."
    return f"'{word.text[:40]}' does not fit here.", wanted
