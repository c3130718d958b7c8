"""The files that come with cardrules, and when a bare name means one of them."""

import os
from collections.abc import Sequence
from pathlib import Path

SUFFIXES = (".yaml", ".yml")
SCENARIOS = ".scenarios"


def bundled_files(folders: Sequence[Path]) -> dict[str, Path]:
    found = (path for folder in folders for path in sorted(folder.glob("*.yaml")))
    return {path.stem: path for path in found if not path.stem.endswith(SCENARIOS)}


def spellings(name: str, bare_too: bool) -> list[str]:
    """The file names that a reference may stand for, in the order in which they are tried."""
    if name.lower().endswith(SUFFIXES):
        return [name]
    return [name + suffix for suffix in (*SUFFIXES, *[""] * bare_too)]


class BundledFiles:
    """An author's own file comes before a bundled one of its name."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.files = bundled_files(folders)
        self._folders = {folder.resolve() for folder in folders}

    def holds(self, path: Path) -> bool:
        return path.resolve().parent in self._folders

    def is_meant_by(self, name: str, folder: Path | None = None) -> bool:
        """Whether the name leads to a bundled file: on the command line, or else in a file that lies in `folder`."""
        own = (Path(folder or "", each) for each in spellings(name, bare_too=folder is None))
        return name in self.files and not any(map(os.path.isfile, own))

    def spelt_out(self, reference: str) -> str:
        """Something on the command line, as a path if it is an author's file that has taken a bundled name."""
        own = filter(os.path.isfile, spellings(reference, bare_too=True)) if reference in self.files else ()
        return next((os.path.join(os.curdir, path) for path in own), reference)
