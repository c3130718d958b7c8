"""The words that people type for something other than a move."""

from ..text.spellings import could_mean, loose
from .reading import Reading

NAMES = ("help", "rules", "story", "look", "table", "back", "hint", "undo", "quit")


def command_words(reading: Reading) -> dict[str, str]:
    """Each command under its English word and the reader's. A game's own moves keep their words."""
    moves = reading.model.moves.values()
    taken = {word.casefold() for move in moves for word in (move.word, reading.theme.move_name(move.name))}
    said = {word.casefold(): name for name in NAMES for word in (name, reading.word(f"type-{name}"))}
    return {word: name for word, name in said.items() if word not in taken}


def command_in(reading: Reading, text: str) -> tuple[str, str]:
    """The command's name, or nothing, and the card that `look` may have after it."""
    typed = loose(text)
    for word, name in command_words(reading).items():
        start = loose(word)
        if typed == start or (name == "look" and typed[: len(start)] == start):
            return name, " ".join(typed[len(start) :])
    return "", ""


def cards_called(reading: Reading, text: str) -> list[str]:
    return could_mean(reading.theme, loose(text))
