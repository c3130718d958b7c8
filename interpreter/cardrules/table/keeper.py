"""Keeps a table's game saved, move by move: for the terminal, the server and a published page alike."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from cardrules_dsl.diagnostics import UsageError

from ..engine.game import Game
from ..engine.saves import SaveError, SaveFile, game_to_text
from ..files import create_file


class Keeper:
    """`trouble` says why the game is not on disk just now. Play goes on, and each move tries again.

    With `sync` a move outlives a power cut, and not just a kill. The game's pictures are kept in the folder `album`.
    If another window takes the file over, the game goes on at the path that `elsewhere` gives; with none, the other
    window's game is put aside. `on_saved` is called whenever the file has changed.
    """

    def __init__(
        self,
        path: Path,
        sync: bool = False,
        album: Path | None = None,
        elsewhere: Callable[[Game], Path] | None = None,
        on_saved: Callable[[Path], None] = lambda path: None,
    ) -> None:
        self.trouble = ""
        self.is_copy = False
        self._file = SaveFile(path)
        self._sync, self._album, self._elsewhere, self._on_saved = sync, album, elsewhere, on_saved
        self._table: Mapping[str, Any] = {}
        self._left_as: tuple[int, int] | None = None
        self._ended: list[bytes] = []  # games that have yet to be put aside

    @property
    def path(self) -> Path:
        return self._file.path

    def keep(self, game: Game, table: Mapping[str, Any] = {}) -> None:
        """Writes the whole game. `table` is what the table wants back when it resumes, and adds to the last one."""
        self._table = {**self._table, **table}
        try:
            if self._left_as and self._stamp() not in (None, self._left_as):
                self._give_way(game)
            while self._ended:  # first, for the file may be all that is left of such a game
                names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(1))
                next(name for name in names if create_file(name, self._ended[0], is_private=True))
                del self._ended[0]
            self._file.write(game, self._table)
        except (SaveError, UsageError, OSError) as error:
            self.trouble = str(error)
            return
        self.trouble, self._left_as = "", self._stamp()
        self._keep_pictures(game)
        self._on_saved(self.path)

    def add(self, game: Game, seat: int, move: str) -> None:
        """The move that was just made."""
        if self.trouble or not self._left_as or self._stamp() != self._left_as:  # a gap would spoil the save
            return self.keep(game)
        try:
            self._file.append(seat, move, self._sync)
        except SaveError:
            self._left_as = self._stamp()  # part of the line may be there
            return self.keep(game)
        self._left_as = self._stamp()
        self._on_saved(self.path)

    def put_aside(self, game: Game) -> None:
        """Another game is about to take its place, so the next `keep` first saves this one as NAME-1, NAME-2..."""
        self._ended.append(game_to_text(game, self._table).encode())

    def _give_way(self, game: Game) -> None:
        if self._elsewhere:
            self._file = SaveFile(self._elsewhere(game))
        else:
            self._ended.append(self.path.read_bytes())
        self._left_as = None

    def _stamp(self) -> tuple[int, int] | None:
        try:
            found = os.stat(self.path)
        except OSError:
            return None
        return found.st_ino, found.st_size

    def _keep_pictures(self, game: Game) -> None:
        """Each once, however many saves show it."""
        if self._album:
            with suppress(UsageError):  # a save opens without its pictures
                for picture in (each for file in game.rules.merged.files for each in file.pictures.values()):
                    create_file(self._album / picture.digest, picture.data)
