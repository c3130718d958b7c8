"""Says in plain words why a sentence does not parse. The tests replay the example of each known mistake."""

import re
from typing import NamedTuple

from ..names import describe_character, nearest
from .lexer import Word

EFFECT_WORDS = (
    *("move", "deal", "shuffle", "swap", "rotate", "cut", "set", "add", "subtract", "remove", "let", "give", "end"),
    *("reverse", "begin", "ask", "announce", "say", "show", "if", "else", "for", "while", "repeat"),
)
_FROM_OTHER_LANGUAGES = {"=": "is", "==": "is", "!=": "is not", "&": "and", "|": "or", "!": "not", "%": "mod"}
_FROM_OTHER_LANGUAGES |= {"×": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "is not", "–": "-", "—": "-", "−": "-"}
_MOST_WORDS = 30


class Mistake(NamedTuple):
    """`pattern` is searched in the words of the line, one space apart, with `»` before the first that does not fit."""

    start: str
    example: str
    pattern: str
    message: str
    advice: str


_IN_A_CONDITION = [
    ("player.", r"»[.;]$", "A line ends without a full stop or semicolon.", "Leave it out."),
    (
        "card.colour is red",
        r"»\. [^\W\d]",
        "A dot does not name a part of something.",
        "Write it like this: card's colour",
    ),
    ("penalty > 1.5", r"\d »\. \d", "Numbers are whole.", "Use larger whole numbers, such as 15 in place of 1.5."),
    ("the top card", r"\b(the|a|an) »\w", "A name is one word, with no 'the' or 'a'.", "Join words with hyphens."),
    (
        "card isn't red",
        r"»(isn|doesn|hasn|aren) 's t|can 's »t|can »'s t",
        "The language has no n't.",
        "Write 'is not', 'has no' or 'cannot'.",
    ),
    ("card in hand", r"^(?!.*\bfor\b).*»(not )?in\b", "'in' needs an 'is' before it.", "Write 'is in' or 'is not in'."),
    (
        "penalty is greater than 2",
        r"is (greater|more|less|fewer|higher|lower) »than|is at »(least|most)",
        "Comparisons are written with signs.",
        "Write <, <=, > or >=, with no 'is'.",
    ),
    ("penalty is > 2", r"is (not )?»[<>]", "A comparison needs no 'is'.", "Write it like this: penalty > 2"),
    (
        "0 < penalty < 5",
        r"[<>]=? \S+ »[<>]",
        "Only two things can be compared at once.",
        "Write it like this: 0 < x and x < 5",
    ),
    (
        "colour of card",
        r"»of\b",
        "'of' is not part of the language.",
        "Write it like this: card's colour, or count(hand)",
    ),
    ("+2", r"(^|[(,] |\b(to|is|be|add) )»\+", "A number takes no '+' before it.", "Leave the '+' out."),
    (
        'card is "red"',
        r'(^|\b(is|has|with|to|not) )»["“]."?',
        "A name takes no quotes.",
        "Only 'say' takes a text in quotes.",
    ),
    ("{penalty} > 0", r"»\{", "Braces belong only in texts.", "Write the name alone."),
    (
        "if penalty > 0",
        r"^if (?!.* then ).*»$",
        "A condition needs no 'if' of its own.",
        "Leave it out, or write: if a then b else c",
    ),
    (
        "if skipping then 1",
        r"\bthen (?!.*\belse\b).*»$",
        "This 'if ... then' has no 'else'.",
        "Write it like this: if a then b else c",
    ),
    (
        "1 + if a then 1 else 2",
        r"[-+*/<>=] if »|is if »",
        "An 'if' inside a sum or comparison needs brackets.",
        "Write it like this: 1 + (if a then b else c)",
    ),
]
_IN_AN_EFFECT = [
    (
        "shuffle bank; end turn",
        r"»(; |, )(?!.*[)\]])|»and (move|end|set|say|shuffle)\b|(?<!else )end \w+ »and",
        "Each effect needs a line of its own.",
        "Write 'do: |', and put them below it.",
    ),
    (
        "penalty = 2",
        r"^(set )?\S+( 's \S+)? »=( |$)",
        "'=' does not change a variable.",
        "Write it like this: set penalty to 2",
    ),
    (
        "penalty += 2",
        r"^\S+( 's \S+)? »[-+] =",
        "That does not change a variable.",
        "Write it like this: add 2 to penalty",
    ),
    ("let best = 2", r"^let \S+ »", "'let' needs a name and then 'be'.", "Write it like this: let best be top(pile)"),
    (
        "if skipping then end turn",
        r"^(else )?if (?!.* if ).*»then\b",
        "Before effects, 'if' takes a colon and no 'then'.",
        "Write it like this: if skipping: end turn",
    ),
    (
        "if skipping\n  end turn",
        r"^(else )?(if|while|for each .* in) [^:(\[]*[\w)\]](?<! is)(?<! in)(?<! or)(?<! and)(?<! not) »:$",
        "This line needs a colon at its end.",
        "",
    ),
    (
        "elif skipping: end turn",
        r"^(elif|elsif|otherwise) »",
        "That is not part of the language.",
        "Write 'else if ...:' or 'else:'.",
    ),
    ("end turn\nelse: end round", r"^»else|^else »", "This 'else' follows no 'if ...:'.", "Line it up with its 'if'."),
    ("for p in players: end turn", r"^for »", "'for' needs 'each'.", "Write it like this: for each p in players:"),
    (
        "move 2 cards from bank to pile",
        r"^(move|deal) \d+ »cards?\b",
        "The word 'cards' is left out.",
        "Write it like this: move 2 from stock to pile",
    ),
    (
        "deal 7 to each hand",
        r"^deal (?!.* from ).*»to|^deal .* to »|^deal .* each \S+ »'s",
        "'deal' has a fixed form.",
        "Write it like this: deal 7 from stock to each hand",
    ),
    ("say Hello there", r"^say \S+ »(?!to\b)[\w,!]", "A text needs quotes.", 'Write it like this: say "Hello there."'),
    (
        'say "Hello',
        r'»["“”]( |$)',
        "This quote is never closed.",
        "End the text with the same quote, on the same line.",
    ),
    ("say 'Hello'", r"^say »['‘]", "A text takes double quotes.", 'Write it like this: say "Hello."'),
    ("end", r"^end »", "End what?", "Write 'end turn', 'end round' or 'end game'."),
]
MISTAKES = [
    *(Mistake("effects", *row) for row in _IN_AN_EFFECT),
    *(Mistake("expression", *row) for row in _IN_A_CONDITION),
]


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
    if word and word.kind == "NAME" and "'s" not in after[1:2] and (close := nearest(word.text, keywords, 0.74)):
        return f"'{word.text}' does not fit here.", _meant(word.text, close)
    for mistake in MISTAKES:
        if (is_effect or mistake.start == "expression") and re.search(mistake.pattern, line):
            return mistake.message, mistake.advice
    if is_effect and len(before) == 1 and before[0] not in EFFECT_WORDS and after:
        close = nearest(before[0], EFFECT_WORDS)
        advice = _meant(before[0], close) if close else "A step of your own takes brackets, as in: draw(player)"
        return f"No effect starts with '{before[0]}'.", advice
    return _generally(word if after else None, before, expected, keywords)


def _meant(written: str, keyword: str) -> str:
    return f"Did you mean '{keyword}'?" + " Capitals matter." * (written.lower() == keyword)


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
    if not wanted and before and word.kind == "NAME":
        wanted = "A name is one word: join its parts with hyphens."
    return f"'{word.text[:40]}' does not fit here.", wanted
