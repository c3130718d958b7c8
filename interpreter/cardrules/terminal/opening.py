"""Finds a saved game and opens it. One whose rules work hard can take a while."""

import os
import sys
import time
from pathlib import Path
from typing import Any

import click

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.words import Language

from ..engine.game import Game
from ..engine.saves import SaveError, SaveFile
from ..table.storage import games_folder, last_game, tables_folder
from ..text.languages import language, languages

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


class _Progress:
    def __init__(self, words: Language) -> None:
        self.words = words
        self._due = time.monotonic() + _QUIET_SECONDS
        self._on_screen = ""

    def report(self, done: int, count: int) -> None:
        if time.monotonic() < self._due:
            return
        line = self.words.word("terminal-opening", done=done, count=count)
        if sys.stderr.isatty():
            self._on_screen = line
            click.echo(f"\r{line}", nl=False, err=True)
        else:
            click.echo(line, err=True)
        self._due = time.monotonic() + (_ON_A_SCREEN if self._on_screen else _IN_A_LOG)

    def clear(self) -> None:
        if self._on_screen:
            click.echo(f"\r{' ' * (len(self._on_screen) + len('^C'))}\r", nl=False, err=True)
            self._on_screen = ""
