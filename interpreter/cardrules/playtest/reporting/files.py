"""The files that a playtest writes."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.read.bundled import SUFFIXES


def check_writable(path: Path) -> None:
    """Before the games, so that no long run is wasted. The file is left as it was."""
    if path.suffix.lower() in SUFFIXES:
        raise usage_error("bad-output", f"'{path}' is named like a rule file, so it will not be written over.")
    check_access(path)


def check_access(path: Path) -> None:
    with _writing(path):
        existed = os.path.lexists(path)
        if not existed or path.is_file() or path.is_dir():  # opening a pipe would use it up
            path.open("a").close()
        if not existed:
            path.unlink()


def write_text(path: Path, text: str) -> None:
    with _writing(path):
        path.write_text(text, encoding="utf-8")


class CsvFile:
    """It is opened at the first line, so a run that cannot start leaves an older file whole."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: TextIO | None = None

    def write(self, line: str) -> None:
        with _writing(self._path):
            self._file = self._file or self._path.open("w", encoding="utf-8", newline="")
            self._file.write(line)

    def close(self) -> None:
        if self._file:
            with _writing(self._path):
                self._file.close()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise usage_error("bad-output", f"Cannot write '{path}': {error.strerror or error}.") from None
