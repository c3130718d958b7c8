"""Keeps one game safe on disk, and remembers which game was played last."""

import os
import re
import secrets
import shlex
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import printable

from ..engine.game import Game
from ..engine.saves import SaveError, SaveFile
from ..table.storage import data_folder, games_folder


def _pointer() -> Path:
    return data_folder() / "last-game"


def last_game() -> Path | None:
    try:
        return Path(os.fsdecode(_pointer().read_bytes()))
    except OSError:
        return None


def fresh_path(game: Game) -> Path:
    name = re.sub(r"[^\w-]", "", game.rules.name)[:40]
    return games_folder() / f"{name}-{time.strftime('%Y%m%d-%H%M')}-{secrets.token_hex(3)}.cardsave"


def check_unused(path: Path) -> None:
    if os.path.exists(path) and (not os.path.isfile(path) or os.path.getsize(path)):
        advice = f"Choose another name. If it is a saved game, go on with: cardrules resume {quoted(path)}"
        raise usage_error("save-exists", f"{path} already exists, and a new game would overwrite it.", advice)


def quoted(path: Path) -> str:
    return printable(shlex.quote(str(path)) if os.name == "posix" else f'"{path}"')


class Keeper:
    """`trouble` says why the game is not on disk just now. Play goes on, and each move tries again.

    With `may_copy`, a game whose file cannot be written goes on in a new one.
    """

    def __init__(self, path: Path, game: Game, table: Mapping[str, Any], sync: bool, may_copy: bool = False) -> None:
        self.table = table
        self.sync = sync
        self.trouble = ""
        self.is_copy = False
        try:
            self._start(path, game)
        except SaveError:
            if not may_copy:
                raise
            self._start(fresh_path(game), game)
            self.is_copy = True

    def _start(self, path: Path, game: Game) -> None:
        file = SaveFile(os.path.realpath(path))
        file.write(game, self.table)
        self.path, self._file = path, file
        self._left_as = self._stamp()
        with suppress(OSError):  # the game itself is safe, and its path is shown on the way out
            draft = _pointer().with_suffix(f".{os.getpid()}")
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(os.fsencode(file.path))
            draft.replace(_pointer())

    def _stamp(self) -> tuple[int, int] | None:
        try:
            found = self._file.path.stat()
        except OSError:
            return None
        return found.st_ino, found.st_size

    def keep(self, game: Game, newest: tuple[int, str] | None = None) -> None:
        """Adds the newest move, or with none writes the whole game again."""
        try:
            stamp = self._stamp()
            if stamp and stamp != self._left_as:  # another window resumed this save: leave the file to it
                self._start(fresh_path(game), game)
            elif newest and stamp and not self.trouble:
                self._file.append(*newest, sync=self.sync)
            else:
                self._file.write(game, self.table)
            self.trouble = ""
        except SaveError as error:
            self.trouble = str(error)
        self._left_as = self._stamp()
