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

    def write(self, game: Game, table: Mapping[str, Any]) -> None:
        self.save.write(game, table)

    def append(self, seat: int, move: str) -> None:
        self.save.append(seat, move, sync=False)

    def shelve(self, number: int) -> None:
        path = self.save.path
        with suppress(OSError):  # the pages are told when saving fails
            shutil.copy(path, path.with_stem(f"{path.stem}-{number}"))
