"""Sentences that people are likely to get wrong. The tests replay the example of each."""

from typing import NamedTuple


class Mistake(NamedTuple):
    """`pattern` is searched in the words of the line, one space apart, with `»` before the first that does not fit."""

    start: str
    example: str
    pattern: str
    message: str
    advice: str


_IN_A_CONDITION = [
    (
        "everyone else",
        r"(everyone|everybody) »(else|but|except)|other »players",
        "That is not how to name the others.",
        "Write: others(player)",
    ),
    (
        "players hand",
        r"(?<!next )\b(player|winner)s? »(?!(to|be|from)\b)[^\W\d]\S*( (is|has|with|[)<>])|$)",
        "An apostrophe is missing before this.",
        "Write it like this: player's hand, or players' hand for everyone's.",
    ),
    (
        "player has 3 cards",
        r"has (no|\d+) »cards?\b|has no cards »",
        "Cards are counted with count(...).",
        "Write it like this: count(player's hand) is 3",
    ),
    ("1..40", r"\d »(\.\.|to) \d", "That is not how to list numbers here.", "Write it like this: numbers(1, 40)"),
    ("player.", r"»[.;]$", "A line ends without a full stop or semicolon.", "Leave it out."),
    (
        "card.colour is red",
        r"»\. [^\W\d]",
        "A dot does not name a part of something.",
        "Write it like this: card's colour",
    ),
    ("penalty > 1.5", r"\d »\. \d", "Numbers are whole.", "Use larger whole numbers, such as 15 in place of 1.5."),
    ("the top card", r"\b(the|a|an) »\w", "The language has no 'the', 'a' or 'an'.", "Leave it out."),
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
        "deal 2 from stock to pile",
        r"^deal .* from .* to »(?!every|all\b)",
        "'deal' gives cards to every player.",
        "Write 'to each hand', or for one zone: move 2 from stock to pile",
    ),
    (
        "shuffle bank; end turn",
        r"»(; |, )(?!.*[)\]])|»and (move|end|set|say|shuffle)\b|(?<!else )end \w+ »and",
        "Each effect needs a line of its own.",
        "Write 'do: |', and put them below it. In a spreadsheet, start a new line in the cell.",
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
        "Leave out the word 'cards'.",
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
