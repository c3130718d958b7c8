"""The words that people type for something other than a move."""

from ..text.spellings import could_mean, loose
from ..text.theme import Theme

_NAMES = ("help", "rules", "story", "look", "table", "back", "hint", "undo", "quit")


def move_words(theme: Theme) -> set[str]:
    return {word.casefold() for move in theme.model.moves.values() for word in (move.word, theme.move_name(move.name))}


def command_words(theme: Theme) -> dict[str, str]:
    """Each command under its English word and the reader's. A game's own moves keep their words."""
    said = {word.casefold(): name for name in _NAMES for word in (name, theme.word(f"terminal-type-{name}"))}
    taken = move_words(theme)
    return {word: name for word, name in said.items() if word not in taken}


def command_in(theme: Theme, text: str) -> tuple[str, list[str] | None]:
    """The command's name, or nothing. If words follow `look`, also the cards that they could mean."""
    typed = loose(text)
    for word, name in command_words(theme).items():
        start = loose(word)
        if typed == start or (name == "look" and typed[: len(start)] == start):
            return name, None if typed == start else could_mean(theme, typed[len(start) :])
    return "", None
