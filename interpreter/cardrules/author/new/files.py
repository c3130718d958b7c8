"""Decides where the new files go, and writes them without ever writing over one."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import Source, UsageError, usage_error
from cardrules_dsl.names import printable
from cardrules_dsl.read.bundled import SCENARIOS, SUFFIXES, BundledFiles
from cardrules_dsl.read.json_schema import json_schema, schema_text
from cardrules_dsl.read.library import DiskLibrary
from cardrules_dsl.read.text_files import LIST_SUFFIXES

from ...engine.rules import BUNDLED_FOLDERS, Rules, load, load_sources
from ...files import create_file
from . import texts
from .trial import working_examples


class Started(NamedTuple):
    rules: Path
    scenarios: Path | None  # None if not written
    schema: Path | None
    takes_name: bool  # from a bundled file
    lists: list[Path]  # the card lists that were copied


def start_file(name: str, parent: str | None, overlay: bool = False) -> Started:
    """With no parent, a small whole game. Raises UsageError if the file exists or cannot be made.

    A bundled game with a card list is copied whole: its author will want to edit the list, which a variant cannot.
    """
    path = _path_for(name)
    if os.path.lexists(path):
        raise _exists(path)
    lists: list[Path] = []
    if parent is None:
        schema_name, keys = "cardrules.schema.json", json_schema()
        text = texts.game_text(path.stem, schema_name)
        rules = load_sources({"new.yaml": Source(path.name, text)}, "new.yaml", {}, [])
    elif not overlay and (original := _folder_with_list(parent)):
        schema_name, keys, rules = "cardrules.schema.json", json_schema(), _game(parent)
        folder = path.with_name(re.sub(r"\W+", "-", path.stem).strip("-") or "cards")  # needs no quotes in YAML
        lists = _copy(original, folder)
        text = original.with_suffix(".yaml").read_text(encoding="utf-8").replace(f"{parent}/", f"{folder.name}/")
        text = texts.copy_text(path.stem, text, schema_name)
    else:
        rules = _game(parent)
        if overlay and path.stem in rules.overlays:
            raise usage_error("bad-name", f"{rules.name} already has an overlay called '{path.stem}'.")
        examples = working_examples(parent, rules, None if overlay else path)
        schema_name = f"{re.sub(r'[^a-zA-Z0-9]+', '-', rules.name).strip('-') or 'parent'}.schema.json"  # in a URL
        keys = json_schema(rules.merged.root)
        text = texts.changes_text(path.stem, _seen_from(path, parent, rules), overlay, examples, schema_name)
    if not _create(path, text):
        raise _exists(path)
    scenarios = _create(path.with_name(f"{path.stem}{SCENARIOS}.yaml"), texts.scenarios_text(path.name, rules))
    schema = _create(path.with_name(schema_name), schema_text(keys))
    return Started(path, scenarios, schema, path.stem in BundledFiles(BUNDLED_FOLDERS).files, lists)


def _folder_with_list(reference: str) -> Path | None:
    bundled = BundledFiles(BUNDLED_FOLDERS)
    folder = bundled.files[reference].with_suffix("") if bundled.is_meant_by(reference) else None
    return folder if folder and any(file.suffix in LIST_SUFFIXES for file in folder.glob("*")) else None


def _copy(original: Path, folder: Path) -> list[Path]:
    """Gives the copies of the card lists."""
    copies = {file: folder / file.name for file in sorted(original.iterdir())}
    if taken := next(filter(os.path.lexists, copies.values()), None):
        raise _exists(taken)
    for file, copy in copies.items():
        create_file(copy, file.read_bytes())
    return [copy for copy in copies.values() if copy.suffix in LIST_SUFFIXES]


def _exists(path: Path) -> UsageError:
    return usage_error("already-exists", f"{path} already exists, and was left as it is.", "Choose another name.")


def _path_for(name: str) -> Path:
    path = Path(name if name.lower().endswith(SUFFIXES) else f"{name}.yaml")
    stem = path.stem
    if printable(name) != name or stem != stem.strip() or stem.startswith(".") or stem.lower().endswith(SCENARIOS):
        raise usage_error("bad-name", f"'{name}' cannot be the name of a rule file.", "Try one like my-game.")
    if len(stem) > limits.NAME_LENGTH:
        raise usage_error("bad-name", f"A name has at most {limits.NAME_LENGTH} characters.")
    return path


def _game(reference: str) -> Rules:
    rules = load(reference)
    if DiskLibrary(BUNDLED_FOLDERS).open(reference).kind == "overlay":
        advice = f"Start from its game, {rules.name}, and list the overlay under 'with:'."
        raise usage_error("wrong-kind-of-file", f"'{reference}' is an overlay, not a game.", advice)
    return rules


def _seen_from(path: Path, reference: str, parent: Rules) -> str:
    """How the new file names its parent."""
    if (bundled := BundledFiles(BUNDLED_FOLDERS)).is_meant_by(reference):
        if not bundled.is_meant_by(reference, path.parent):
            message = f"In {path.parent}, '{reference}' means your own file of that name, not the bundled game."
            raise usage_error("bad-name", message, "Start from that file, rename it, or choose another folder.")
        return reference
    file = Path(parent.model.span.source.path)
    if file.suffix.lower() not in SUFFIXES:
        raise usage_error("bad-path", f"Another file can name '{file}' only if its name ends in .yaml.")
    try:
        return Path(os.path.relpath(file.parent.resolve() / file.name, path.parent.resolve())).as_posix()
    except ValueError:  # another drive
        raise usage_error("bad-path", f"No relative path leads from {path} to {file}.") from None


def _create(path: Path, text: str) -> Path | None:
    """None if there is nothing to write, or if the file is there already."""
    return path if text and create_file(path, text) else None
