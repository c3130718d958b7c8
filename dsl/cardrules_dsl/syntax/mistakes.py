"""Says in plain words why a sentence does not parse."""

from ..names import nearest
from .lexer import Word

_FROM_OTHER_LANGUAGES = {"=": "is", "==": "is", "!=": "is not", "&": "and", "|": "or", "!": "not", "%": "mod"}


def describe_mistake(sentence: list[Word], index: int, expected: set[str]) -> tuple[str, str]:
    """A message and a suggestion. `expected` holds keywords and signs as written, and other terminals by name."""
    word = sentence[index] if index < len(sentence) else None
    keywords = sorted(text for text in expected if text.islower() or text in (":", ")", "]"))
    if "NAME" in expected:
        wanted = "A name or a value should come next."
    else:
        wanted = f"Next should come {' or '.join(map(repr, keywords))}." if 0 < len(keywords) <= 4 else ""
    if "_INDENT" in expected:
        return "The lines that belong to the ':' above must be indented.", ""
    if word is None or word.kind in ("_NEWLINE", "_DEDENT"):
        return "The sentence stops too soon.", wanted
    if word.kind in ("_INDENT", "MISALIGNED"):
        return "This line does not line up with the lines above it.", ""
    if word.text in _FROM_OTHER_LANGUAGES:
        return f"'{word.text}' is not part of the language.", f"Write '{_FROM_OTHER_LANGUAGES[word.text]}'."
    close = nearest(word.text, keywords) if word.kind == "NAME" else None
    return f"'{word.text}' does not fit here.", f"Did you mean '{close}'?" if close else wanted
