"""Keeps what was learnt, in a folder for each game and number of players. Whatever cannot be read is a miss."""

import json
import os
import sys
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from cardrules_dsl.diagnostics import UsageError

from ...engine.rules import Rules
from ...files import replace_file
from .learned import OPENING, Learned

FULL = 100  # the usual effort. Only a bot with at least this stands in for another.
_MOST_KEPT = 40  # in one folder
carried: dict[int, Learned] = {}  # by a published game, for each number of players


def digest(*parts: object) -> str:
    return sha256(json.dumps([OPENING, *parts], sort_keys=True).encode()).hexdigest()[:20]


def _folder(rules: Rules, players: int) -> Path:
    if not (root := os.environ.get("CARDRULES_CACHE")):
        from platformdirs import user_cache_dir

        root = user_cache_dir("cardrules", appauthor=False)
    return Path(root, "bots", digest(rules.name, rules.title, players))


def _files(rules: Rules, players: int, stem: str = "*") -> list[Path]:
    """The newest first."""
    with suppress(OSError):
        if sys.platform != "emscripten":
            return sorted(_folder(rules, players).glob(f"{stem}-*.bot"), key=lambda path: -path.stat().st_mtime_ns)
    return []


@lru_cache(8)
def _parsed(path: Path, _changed: int) -> Learned | None:
    return Learned.from_bytes(path.read_bytes())


def _read(path: Path) -> Learned | None:
    with suppress(OSError):
        return _parsed(path, path.stat().st_mtime_ns)
    return None


def find(rules: Rules, players: int, effort: int, seed: int) -> Learned | None:
    """For just these rules: with that effort, or the most that anyone has spent."""
    found = filter(None, map(_read, _files(rules, players, digest(rules.bundle, seed))))
    fitting = (each for each in found if each.effort == effort or each.effort >= max(effort, FULL))
    return max(fitting, key=lambda each: each.effort, default=None)


def nearest(rules: Rules, players: int) -> Learned | None:
    """The latest for any version of the game."""
    found = filter(None, map(_read, _files(rules, players)))
    return next(
        (each for each in found if each.effort >= FULL), carried.get(players) or next(iter(carried.values()), None)
    )


def keep(rules: Rules, learned: Learned, seed: int) -> None:
    with suppress(OSError, UsageError):  # it will be learnt again
        name = f"{digest(rules.bundle, seed)}-{learned.effort}.bot"
        replace_file(_folder(rules, learned.players) / name, learned.to_bytes())
        for old in _files(rules, learned.players)[_MOST_KEPT:]:
            old.unlink()
