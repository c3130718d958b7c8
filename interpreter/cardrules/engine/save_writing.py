"""Writes saved games. The first line holds the rules and the start; each further line is one move.

The first line is written by an atomic rename and moves are appended, so a crash can tear only the last line.
"""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import CardRulesError, UsageError
from cardrules_dsl.names import printable

from ..files import FileKind, write_file

FORMAT = 2  # 1 held a card list as its file's text; 2 holds its rows as they were read
MARK = "cardrules-save"
SAVE = FileKind(
    "a saved game", (".cardsave", ".json", ".jsonl", ".txt", ".bin"), f'{{"{MARK}"', makes_folders=True, is_private=True
)


class SaveError(CardRulesError):
    """A saved game cannot be read or written."""

    def __str__(self) -> str:
        return printable(super().__str__())


def _line(data: object) -> str:
    return json.dumps(data, separators=(",", ":")) + "\n"


class Saved(Protocol):
    def start_of_save(self) -> Mapping[str, Any]: ...

    @property
    def history(self) -> Sequence[tuple[int, str]]: ...


def game_to_text(game: Saved, table: Mapping[str, Any] = {}) -> str:
    """`table` is whatever a table wants back when it resumes, such as who sits where."""
    return _line({MARK: FORMAT, "table": table, **game.start_of_save()}) + "".join(map(_line, game.history))


class SaveWriter:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self._moves = self._bytes = 0  # written so far

    def write(self, game: Saved, table: Mapping[str, Any] = {}) -> None:
        data = game_to_text(game, table).encode()
        self._grow_to(data.count(b"\n") - 1, len(data))
        try:
            write_file(self.path, data, SAVE)
        except UsageError as error:
            raise SaveError(f"The game cannot be saved. {error}") from None

    def append(self, seat: int, move: str, sync: bool = True) -> None:
        """Without `sync` the move outlives a killed process, but perhaps not a power cut."""
        data = _line([seat, move]).encode()
        self._grow_to(self._moves + 1, self._bytes + len(data))
        try:
            with self.path.open("r+b") as file:
                file.seek(0, os.SEEK_END)
                file.write(data)
                file.flush()
                if sync:
                    os.fsync(file.fileno())
        except OSError as error:
            raise SaveError(f"The game cannot be saved. Cannot write {self.path}: {error.strerror}.") from None

    def _grow_to(self, moves: int, size: int) -> None:
        """Never writes what could not be read back."""
        if moves > limits.SAVED_MOVES or size > limits.SAVE_BYTES:
            most = f"{limits.SAVED_MOVES:,} moves and {limits.SAVE_BYTES:,} bytes"
            raise SaveError(f"{self.path}: the game cannot be saved further: a save holds at most {most}.")
        self._moves, self._bytes = moves, size
