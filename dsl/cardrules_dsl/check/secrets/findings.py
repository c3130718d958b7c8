"""Words each leak, with what to do instead."""

from ...diagnostics import Diagnostic, Span
from ...model import Choice, Model, Move
from .keys import EVERYONE
from .knowledge import Secret
from .reading import LOST
from .revealing import Told

_OPEN_ANSWERS = "answers to a secret question, which may still be open"
# Each kind of sentence that a seat relies on.
_ADVICE = {
    "choice": "To take a card unseen, give the choice 'unseen: true', or write 'move 1 from ...' under 'do:'.",
    "choice by place": "Which places are offered would give it away. Offer them all, or those 'with face-down'.",
    "condition": "Being refused would give it away. Test it under 'do:', or keep the fact in a visible variable.",
    "refusal": "Leave it out of the text.",
    "prompt": "Leave it out of the text.",
    "hint": "A bot must not peek. Anyone may count the cards in a zone.",
    "gift": "Everyone sees the numbers that it changes. Anyone may count the cards in a zone.",
    "hold": "Keep the fact in a visible variable.",
    "standing": "Anyone may count the cards in a zone, and read the scores.",
    "term that screens show": "Take it out of 'theme: variables'.",
}
PUBLIC = ("standing", "gift", "term that screens show")


def read_secret(model: Model, found: Secret, kind: str, path: str) -> Diagnostic:
    subject, seer = "'standing'" if kind == "standing" else f"A {kind}", "everyone" if kind in PUBLIC else "the player"
    message = f"{subject} may read only what {seer} can see, but this reads {found.what or _OPEN_ANSWERS}."
    advice = _ADVICE[kind.removeprefix("player's ")]
    if found.what == LOST:
        advice += " To find a card that lies open, look in its zone: some p in players where p's table has card"
    elif model.has_facing and found.what.startswith("the cards") and kind != "choice by place":
        advice += " Cards that lie face up can be read as: top(pile with face-up)"
    return _finding(found.at, found, message, advice, path)


def told_secret(told: Told, path: str) -> Diagnostic:
    what, hearers = told.secret.what or _OPEN_ANSWERS, "everyone" if EVERYONE in told.audience else "its hearer"
    said = f"It is said at {told.said_at}. " if told.said_at.line != told.gap.line else ""
    if told.how == "variable":
        message = f"Everyone sees the variable '{told.name}', but what it is set to here depends on {what}."
        advice = "Give it 'visible: nobody' or 'visible: owner'. If everyone is to know, write 'visible: everyone'."
    elif told.how == "loop":
        message = f"How often this is said depends on {what}, so it tells {hearers} what the loop finds."
        advice = "Say it only 'to' someone who sees that. If it is meant, 'show' the cards, or test them with an 'if'."
    elif told.how == "question":
        hearers = "everyone" if EVERYONE in told.audience else "those who are asked"
        message = f"This question may hold only what {hearers} can see, but this reads {what}."
        advice = "Everyone hears what its prompt names. Keep the value in a hidden variable, or 'show' the cards first."
    else:
        message = f"A text may hold only what {hearers} can see, but this reads {what}."
        advice = f"{said}Say it only 'to' someone who sees that, or 'show' the cards first."
    return _finding(told.gap, told.secret, message, advice, path)


def open_choice(move: Move, choice: Choice) -> Diagnostic:
    message = f"The rules keep '{choice.name}' out of sight, but everyone is told what is chosen in '{move.name}'."
    advice = "Give the move 'secret: true'. If everyone is to know, write 'secret: false', or name it in 'tells'."
    return Diagnostic("secret", message, choice.span, advice, rule=choice.path)


def _finding(span: Span, found: Secret, message: str, advice: str, path: str) -> Diagnostic:
    elsewhere = found.origin.source is not span.source or found.origin.line != span.line
    source = f"It comes from {found.origin}. " if elsewhere else ""
    return Diagnostic("secret", message, span, source + advice, rule=path)
