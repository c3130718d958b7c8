"""Keeps the tables' games on disk."""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..engine.game import Game
from ..engine.saves import SaveFile


class TableFile:
    def __init__(self, folder: Path, table: str) -> None:
        self.save = SaveFile(folder / f"{table}.cardsave")
        self.album = folder / "pictures"

    def read(self) -> tuple[Game, dict[str, Any]]:
        return self.save.read(album=self.album)

    def write(self, game: Game, table: Mapping[str, Any]) -> None:
        self.save.write(game, table)
        with suppress(OSError):  # a save opens without its pictures
            self._keep_pictures(game)

    def _keep_pictures(self, game: Game) -> None:
        """Each once, however many saves show it."""
        for picture in (each for file in game.rules.merged.files for each in file.pictures.values()):
            path = self.album / picture.digest
            if not path.is_file() or path.stat().st_size != len(picture.data):
                self.album.mkdir(exist_ok=True)
                path.write_bytes(picture.data)

    def append(self, seat: int, move: str) -> None:
        self.save.append(seat, move, sync=False)

    def shelve(self, number: int) -> None:
        path = self.save.path
        with suppress(OSError):  # the pages are told when saving fails
            shutil.copy(path, path.with_stem(f"{path.stem}-{number}"))
