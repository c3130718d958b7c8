"""Opens saved games."""

import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import RuleError
from cardrules_dsl.read.nodes import Scalar

from .game import Game
from .position import Position
from .refusals import IllegalMove
from .rules import Rules, load_bundle
from .save_writing import FORMAT, MARK, SaveError, SaveWriter, game_to_text

__all__ = ["FORMAT", "Progress", "SaveError", "SaveFile", "game_from_text", "game_to_text", "load_game", "read_save"]

Progress = Callable[[int, int], None]  # the moves made so far, and how many there are


def game_from_text(text: str) -> Game:
    return read_save(text, "saved game")[0]


def load_game(path: str | os.PathLike[str]) -> Game:
    """The saved game, with all its moves made. Raises SaveError."""
    return SaveFile(path).read()[0]


class SaveFile(SaveWriter):
    def read(
        self, traced: bool = False, progress: Progress | None = None, album: Path | None = None
    ) -> tuple[Game, dict[str, Any]]:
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
        return read_save(data.decode(json.detect_encoding(data), "replace"), str(self.path), traced, progress, album)


def read_save(
    text: str,
    name: str,
    traced: bool = False,
    progress: Progress | None = None,
    album: Path | None = None,
    rules: Rules | None = None,
) -> tuple[Game, dict[str, Any]]:
    """`rules`: those that the save holds, if the caller has them loaded."""
    first, *lines = text.split("\n", limits.SAVED_MOVES + 1)
    if len(lines) > limits.SAVED_MOVES and lines[-1]:
        raise SaveError(f"{name}: a saved game holds at most {limits.SAVED_MOVES:,} moves.")
    head = _parsed(first)
    if not isinstance(head, dict) or MARK not in head:
        raise SaveError(f"{name}:1: this is not a saved game, or its first line is damaged.")
    if head[MARK] not in range(1, FORMAT + 1):
        raise SaveError(
            f"{name}:1: this cardrules reads saves up to format {FORMAT}. A newer save needs a newer cardrules."
        )
    try:
        game, table = _started(head, traced, rules or load_bundle(head["rules"], album)), dict(head["table"])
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


def _started(head: Mapping[str, Any], traced: bool, rules: Rules) -> Game:
    position = None
    if saved := head.get("position"):
        position = Position(
            cards=tuple((zone, owner, tuple(cards)) for zone, owner, cards in saved["cards"]),
            given=Scalar.standalone(saved["given"][: limits.FILE_BYTES], "given") if saved["given"] else None,
            shuffles=tuple(map(tuple, saved["shuffles"])),
            deal=bool(saved["deal"]),
            spare_cards=bool(saved["spare_cards"]),
            chance=tuple(map(str, saved.get("chance", ()))),
        )
    return rules.start(len(head["names"]), int(head["seed"]), head["names"], position, traced, head.get("decks"))
