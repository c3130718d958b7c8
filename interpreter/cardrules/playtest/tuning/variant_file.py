"""Writes the best setting as a variant of the game."""

import os
from pathlib import Path

import yaml

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import normalise, printable
from cardrules_dsl.read.bundled import SUFFIXES
from cardrules_dsl.read.library import RuleFile

from ...engine.rules import Rules
from ...files import FileKind, check_output, write_file
from ..study import Study

_TUNED = FileKind("a tuned variant", SUFFIXES, "# Written by cardrules tune.")


def check_out(path: Path, rules: Rules) -> None:
    """Only an earlier result is written over, and not if the game is made of it."""
    if path.suffix.lower() not in SUFFIXES:
        raise usage_error("bad-output", f"--out writes a rule file, so name it like {path.stem or 'tuned'}.yaml.")
    if any(path.resolve() == Path(file.source.path).resolve() for file in rules.merged.files):
        raise usage_error("bad-output", f"'{path}' is a file of the game that is tuned.", "Give --out a new name.")
    check_output(path, _TUNED)


def write_variant(path: Path, study: Study, remarks: list[str]) -> None:
    variant, series = study.variant, study.main.series
    rules = series.rules
    given = {normalise(name) for name in variant.settings}
    sections = {
        "format": 1,
        "extends": _reference(rules.merged.lineage[0], path),
        "with": [_reference(file, path) for file in rules.merged.overlays],
        "players": {"usual": series.players} if variant.players is not None else None,
        "options": {name: value for name, value in rules.options.items() if name in given},
        "replace": rules.numbers,
    }
    text = yaml.safe_dump({key: it for key, it in sections.items() if it}, sort_keys=False, allow_unicode=True)
    write_file(path, "".join([_TUNED.opening, "\n", *(f"# {printable(line)}\n" for line in remarks), text]), _TUNED)


def _reference(file: RuleFile, origin: Path) -> str:
    if file.bundled:
        return file.name
    try:
        return Path(os.path.relpath(Path(file.source.path).resolve(), origin.resolve().parent)).as_posix()
    except ValueError:
        raise usage_error("bad-output", f"'{origin}' must be on the same drive as '{file.source.path}'.") from None
