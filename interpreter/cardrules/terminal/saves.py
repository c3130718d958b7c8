"""Finds a saved game, opens it, and reads who sat where. One whose rules work hard can take a while."""

import os
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.words import Language

from ..bots.kinds import DEFAULT_KIND, is_plug_in
from ..engine.game import Game
from ..engine.saves import SaveError, SaveFile
from ..table.storage import games_folder, last_game, tables_folder
from ..text.languages import language, languages

SLOWNESS = (0.01, 20.0)
_QUIET_SECONDS = 1.0
_ON_A_SCREEN, _IN_A_LOG = 0.1, 5.0  # seconds between reports


def saved_game(named: Path | None, browsers_too: bool = False) -> Path:
    """The one that was named, or else the last."""
    if named and not os.path.exists(named):
        advice = f"With no file, the last game is taken. Others are in {games_folder()} and {tables_folder()}"
        raise SaveError(f"{named}: there is no such saved game. {advice}")
    found = (
        [named]
        if named
        else [*filter(None, [last_game()]), *(tables_folder().glob("*.cardsave") if browsers_too else ())]
    )
    if not found:
        raise usage_error("no-save", "No game has been played yet.", "Start one with: cardrules play RULES")
    return max(found, key=lambda path: path.stat().st_mtime if os.path.exists(path) else 0)


def open_save(path: Path, traced: bool, code: str | None) -> tuple[Game, dict[str, Any]]:
    words = language(code if code in languages() else None)
    progress = _Progress(words)
    try:
        return SaveFile(path).read(traced, progress.report)
    except KeyboardInterrupt:
        progress.clear()
        click.echo(words.word("terminal-not-opened"), err=True)
        sys.exit(0)
    finally:
        progress.clear()


def saved_seats(game: Game, table: Mapping[str, Any], path: Path) -> list[str | None]:
    """A game that was saved from Python has no seats, and gets one person."""
    seats = table.get("seats", [None, *[DEFAULT_KIND] * (game.players - 1)])
    fits = isinstance(seats, list) and len(seats) == game.players
    if not fits or not all(kind is None or (isinstance(kind, str) and kind) for kind in seats):
        raise SaveError(f"{path}:1: the list of seats in this saved game is damaged.")
    return list(seats)


def check_built_in(seats: list[str | None]) -> None:
    """A save may come from anyone, so it cannot name code to run."""
    for kind in filter(is_plug_in, filter(None, seats)):
        message = f"This game was played with the bot '{kind[:80]}', and a saved game may not start Python code."
        raise usage_error("unknown-bot", message, "To go on, name the bots again with --bots.")


def saved_slowness(table: Mapping[str, Any]) -> float:
    slowness = table.get("slowness")
    return slowness if isinstance(slowness, int | float) and SLOWNESS[0] <= slowness <= SLOWNESS[1] else 1.0


def saved_language(game: Game, table: Mapping[str, Any]) -> str | None:
    code = table.get("language")
    return code if isinstance(code, str) and code in game.rules.theme.languages else None


class _Progress:
    """It goes by the work spent on moves, so that a short game says nothing, however busy the machine is."""

    def __init__(self, words: Language) -> None:
        self.words = words
        self._due: float | None = None
        self._on_screen = ""

    def report(self, done: int, count: int) -> None:
        if self._due is None:
            self._due = time.process_time() + _QUIET_SECONDS
        if time.process_time() < self._due:
            return
        line = self.words.word("terminal-opening", done=done, count=count)
        if sys.stderr.isatty():
            self._on_screen = line
            click.echo(f"\r{line}", nl=False, err=True)
        else:
            click.echo(line, err=True)
        self._due = time.process_time() + (_ON_A_SCREEN if self._on_screen else _IN_A_LOG)

    def clear(self) -> None:
        if self._on_screen:
            click.echo(f"\r{' ' * (len(self._on_screen) + len('^C'))}\r", nl=False, err=True)
            self._on_screen = ""
