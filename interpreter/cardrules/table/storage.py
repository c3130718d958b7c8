"""Where saved games lie on this machine, and which was played last."""

import os
import re
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import click

from cardrules_dsl.diagnostics import UsageError, usage_error

from ..engine.game import Game
from ..engine.saves import SaveError
from ..files import replace_file, shell_word
from .keeper import Keeper


def data_folder() -> Path:
    return Path(os.environ.get("CARDRULES_HOME") or click.get_app_dir("cardrules"))


def games_folder() -> Path:
    """For the terminal's games."""
    return data_folder() / "games"


def tables_folder() -> Path:
    """For the browser's games."""
    return data_folder() / "tables"


def fresh_path(game: Game) -> Path:
    name = re.sub(r"[^\w-]", "", game.rules.name)[:40]
    return games_folder() / f"{name}-{time.strftime('%Y%m%d-%H%M')}-{secrets.token_hex(3)}.cardsave"


def check_unused(path: Path) -> None:
    if os.path.exists(path) and (not os.path.isfile(path) or os.path.getsize(path)):
        advice = f"Choose another name. If it is a saved game, go on with: cardrules resume {shell_word(path)}"
        raise usage_error("save-exists", f"{path} already exists, and a new game would overwrite it.", advice)


def start_keeping(path: Path, game: Game, table: Mapping[str, Any], sync: bool, may_copy: bool = False) -> Keeper:
    """For the terminal. With `may_copy`, a game whose file cannot be written goes on in a new one."""
    keeper = Keeper(path, sync, elsewhere=fresh_path, on_saved=lru_cache(maxsize=1)(_note_as_last))  # not at each move
    keeper.keep(game, table)
    if keeper.trouble and not may_copy:
        raise SaveError(keeper.trouble)
    if keeper.trouble:
        keeper = start_keeping(fresh_path(game), game, table, sync)
        keeper.is_copy = True
    return keeper


def last_game() -> Path | None:
    try:
        return Path(os.fsdecode((data_folder() / "last-game").read_bytes()))
    except OSError:
        return None


def _note_as_last(path: Path) -> None:
    with suppress(UsageError):  # the game itself is safe, and its path is shown on the way out
        replace_file(data_folder() / "last-game", os.fsencode(os.path.realpath(path)))
