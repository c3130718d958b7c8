"""Saved games. The first line holds the rules and the start; each further line is one move.

The first line is written by an atomic rename and moves are appended, so a crash can tear only the last line.
"""

import json
import os
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import CardRulesError, RuleError
from cardrules_dsl.names import printable
from cardrules_dsl.read.nodes import Scalar

from .game import Game
from .position import Position
from .refusals import IllegalMove
from .rules import load_bundle

FORMAT = 1
_MARK = "cardrules-save"

Progress = Callable[[int, int], None]  # the moves made so far, and how many there are


class SaveError(CardRulesError):
    """A saved game cannot be read or written."""

    def __str__(self) -> str:
        return printable(super().__str__())


def _line(data: object) -> str:
    return json.dumps(data, separators=(",", ":")) + "\n"


def game_to_text(game: Game, table: Mapping[str, Any] = {}) -> str:
    """`table` is whatever a table wants back when it resumes, such as who sits where."""
    head = {_MARK: FORMAT, "seed": str(game.seed), "names": game.names, "table": table}
    if position := game.origin.position:
        head["position"] = vars(position) | {"given": position.given.text if position.given else None}
    return _line(head | {"rules": game.rules.bundle}) + "".join(map(_line, game.history))


def game_from_text(text: str) -> Game:
    return _read(text, "saved game")[0]


def load_game(path: str | os.PathLike[str]) -> Game:
    """The saved game, with all its moves made. Raises SaveError."""
    return SaveFile(path).read()[0]


class SaveFile:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self._moves = self._bytes = 0  # written so far

    def read(self, traced: bool = False, progress: Progress | None = None) -> tuple[Game, dict[str, Any]]:
        """The game, and what its table stored. Call `write` before `append`, which mends a torn last line."""
        try:
            if self.path.exists() and not self.path.is_file():
                raise SaveError(f"{self.path}: this is not a file.")
            with self.path.open("rb") as file:
                data = file.read(limits.SAVE_BYTES + 1)
        except OSError as error:
            raise SaveError(f"{self.path}: the saved game cannot be read: {error.strerror}.") from None
        if len(data) > limits.SAVE_BYTES:
            raise SaveError(f"{self.path}: a saved game holds at most {limits.SAVE_BYTES:,} bytes.")
        return _read(data.decode(json.detect_encoding(data), "replace"), str(self.path), traced, progress)

    def write(self, game: Game, table: Mapping[str, Any] = {}) -> None:
        data, draft = game_to_text(game, table).encode(), None
        self._grow_to(data.count(b"\n") - 1, len(data))
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            handle, draft = tempfile.mkstemp(dir=self.path.parent, prefix=".saving-")
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(handle)
            os.replace(draft, self.path)
        except OSError as error:
            if draft:
                Path(draft).unlink(missing_ok=True)
            raise self._unwritable(error) from None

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
            raise self._unwritable(error) from None

    def _grow_to(self, moves: int, size: int) -> None:
        """Never writes what could not be read back."""
        if moves > limits.SAVED_MOVES or size > limits.SAVE_BYTES:
            most = f"{limits.SAVED_MOVES:,} moves and {limits.SAVE_BYTES:,} bytes"
            raise SaveError(f"{self.path}: the game cannot be saved further: a save holds at most {most}.")
        self._moves, self._bytes = moves, size

    def _unwritable(self, error: OSError) -> SaveError:
        return SaveError(f"{self.path}: the game cannot be saved: {error.strerror}.")


def _read(text: str, name: str, traced: bool = False, progress: Progress | None = None) -> tuple[Game, dict[str, Any]]:
    first, *lines = text.split("\n", limits.SAVED_MOVES + 1)
    if len(lines) > limits.SAVED_MOVES and lines[-1]:
        raise SaveError(f"{name}: a saved game holds at most {limits.SAVED_MOVES:,} moves.")
    head = _parsed(first)
    if not isinstance(head, dict) or _MARK not in head:
        raise SaveError(f"{name}:1: this is not a saved game, or its first line is damaged.")
    if head[_MARK] != FORMAT:
        raise SaveError(
            f"{name}:1: this cardrules reads saves of format {FORMAT}. A newer save needs a newer cardrules."
        )
    try:
        game, table = _started(head, traced), dict(head["table"])
    except RuleError as error:
        raise SaveError(f"{name}:1: the saved rules cannot be played: {error.diagnostics[0].message}") from None
    except (LookupError, TypeError, ValueError, AttributeError):
        raise SaveError(f"{name}:1: the first line of this saved game is damaged.") from None
    for number, line in enumerate(lines, 2):
        if progress:
            progress(number - 2, len(lines) - 1)
        match _parsed(line):
            case [int(seat), str(move)]:
                try:
                    game.play(seat, move)
                except (IllegalMove, RuleError) as error:
                    raise SaveError(f"{name}:{number}: this move cannot be made: {error}") from None
            case _ if line.strip() and number <= len(lines):  # only the very last line can be torn
                raise SaveError(f"{name}:{number}: this line is damaged. Cut the file here to keep the moves above.")
    return game, table


def _parsed(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _started(head: Mapping[str, Any], traced: bool) -> Game:
    position = None
    if saved := head.get("position"):
        position = Position(
            cards=tuple((zone, owner, tuple(cards)) for zone, owner, cards in saved["cards"]),
            given=Scalar.standalone(saved["given"][: limits.FILE_BYTES], "given") if saved["given"] else None,
            shuffles=tuple(map(tuple, saved["shuffles"])),
            deal=bool(saved["deal"]),
            spare_cards=bool(saved["spare_cards"]),
        )
    return load_bundle(head["rules"]).start(len(head["names"]), int(head["seed"]), head["names"], position, traced)
