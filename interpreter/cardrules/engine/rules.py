"""Loads rules from the bundled files and from others."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from os import PathLike, fspath
from pathlib import Path

from cardrules_dsl.diagnostics import Source
from cardrules_dsl.names import printable
from cardrules_dsl.read.library import DiskLibrary

from ..text.names import DEFAULT_NAMES
from .game import Rules

__all__ = ["BUNDLED_FOLDERS", "DEFAULT_NAMES", "RULESETS", "Rules", "load", "load_bundle", "load_sources"]

_INSTALLED = Path(__file__).parent.parent / "rulesets"
RULESETS = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parents[3] / "rulesets"
BUNDLED_FOLDERS = (RULESETS, RULESETS / "overlays", RULESETS / "parts")

_Path = str | PathLike[str]
load_bundle = Rules.from_bundle


def load(rules: _Path, options: Mapping[str, object] | None = None, overlays: Iterable[_Path] = ()) -> Rules:
    """`rules` and each overlay are a bundled name or a path. Raises RuleError with every fault found."""
    named = [overlays] if isinstance(overlays, str | PathLike) else overlays
    loaded = Rules(DiskLibrary(BUNDLED_FOLDERS), fspath(rules), [fspath(overlay) for overlay in named], options or {})
    for note in (each for each in loaded.model.warnings if each.code == "encoding"):
        _say_once(printable(f"{note.path}: {note.message} {note.suggestion}"))
    return loaded


@cache
def _say_once(note: str) -> None:
    import logging

    logging.getLogger("cardrules").warning(note)


def load_sources(
    sources: Mapping[str, Source | bytes], rules: str, options: Mapping[str, object], overlays: Sequence[str]
) -> Rules:
    """Like `load`, but the only files are the bundled ones and `sources`, by file name."""
    return Rules(DiskLibrary(BUNDLED_FOLDERS, sources), rules, overlays, options)
