"""Earlier versions of the author's files. Each is a plain copy, in a hidden folder that is named like its file."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from pathlib import Path, PurePosixPath
from typing import NamedTuple

FOLDER = ".cardrules-versions"
# Counted apart, so that another editor's saves never push the author's own work out.
OWN_KEPT, OTHERS_KEPT = 100, 20
_TYPING_SPELL = 5 * 60_000  # milliseconds for which typing goes on in one version
_MUCH = 80  # bytes: what is cut from a text at one go starts a new version
_ON_DISK = ("typed", "found", "elsewhere", "deleted")  # the others are texts that only the page had
_NAMED = re.compile(r"(\d+)-([a-z]+)\.\w+")


class Version(NamedTuple):
    time: int  # in milliseconds since 1970
    why: str
    path: Path


class Versions:
    """`store` writes a file, or with None deletes it."""

    def __init__(self, root: Path, store: Callable[[Path, bytes | None], None]) -> None:
        self.home = root / FOLDER
        self.store = store

    def of(self, name: str) -> list[Version]:
        """The newest first."""
        named = ((_NAMED.fullmatch(path.name), path) for path in (self.home / name).glob("*") if _is_plain(path))
        return sorted((Version(int(found[1]), found[2], path) for found, path in named if found), reverse=True)

    def names(self) -> list[str]:
        return sorted({path.parent.relative_to(self.home).as_posix() for path in self.home.rglob("[0-9]*-*.*")})

    def keep(self, name: str, data: bytes, why: str, at: int | None = None) -> None:
        versions = self.of(name)
        at = at or max([time.time_ns() // 1_000_000, *(each.time + 1 for each in versions[:1])])
        path = self.home / name / f"{at}-{why}{PurePosixPath(name).suffix}"
        if path.resolve() != path:  # a link must not lead them out of the folder
            return
        self.store(path, data)
        is_others = why == "elsewhere"
        alike = [each for each in self.of(name) if (each.why == "elsewhere") == is_others]
        for old in alike[OTHERS_KEPT if is_others else OWN_KEPT :]:
            self.store(old.path, None)

    def before_saving(self, name: str, old: bytes) -> None:
        if not self._is_latest(name, old):
            self.keep(name, old, "found")

    def after_saving(self, name: str, old: bytes, new: bytes) -> None:
        """What is typed is kept at once, since another editor may write over it when the studio is closed."""
        latest = next(iter(self._on_disk(name)), None)
        is_typing = latest and latest.why == "typed" and time.time() * 1000 - latest.time < _TYPING_SPELL
        if latest and is_typing and (Counter(old) - Counter(new)).total() < _MUCH:
            self.store(latest.path, new)
        else:
            self.keep(name, new, "typed")

    def notice(self, name: str, data: bytes) -> tuple[bytes, bytes] | None:
        """If `data` has taken the place of something typed here: the text that the typing began from, and that."""
        versions = self._on_disk(name)
        if not versions or self._is_latest(name, data):
            return None
        base = next((each.path.read_bytes() for each in versions if each.why != "typed"), b"")
        found = (base, versions[0].path.read_bytes()) if versions[0].why == "typed" else None
        self.keep(name, data, "elsewhere")
        return found

    def move(self, name: str, to: str) -> None:
        for each in self.of(name):
            self.keep(to, each.path.read_bytes(), each.why, each.time)
            self.store(each.path, None)

    def _on_disk(self, name: str) -> list[Version]:
        return [each for each in self.of(name) if each.why in _ON_DISK]

    def _is_latest(self, name: str, data: bytes) -> bool:
        return any(each.path.read_bytes() == data for each in self._on_disk(name)[:1])


def _is_plain(path: Path) -> bool:
    return path.is_file() and not path.is_symlink() and path.parent.resolve() == path.parent


def lines_undone(base: str, mine: str, theirs: str) -> int:
    """How many of the lines that `mine` changed are not so in `theirs`."""
    before, wanted, now = (Counter(filter(str.strip, text.split("\n"))) for text in (base, mine, theirs))
    return max(((wanted - before) & (wanted - now)).total(), ((before - wanted) & (now - wanted)).total())


def compared(old: str, new: str) -> Iterator[tuple[str, str]]:
    """The lines of both, each after '-', '+' or nothing."""
    before, after = old.split("\n"), new.split("\n")
    for kind, start, end, first, last in SequenceMatcher(None, before, after).get_opcodes():
        yield from (("-" * (kind != "equal"), line) for line in before[start:end])
        yield from (("+", line) for line in after[first:last] if kind != "equal")


def merged(base: str, mine: str, theirs: str) -> str | None:
    """With the changes that each made to `base`. None if both changed the same lines."""
    lines = base.split("\n")
    changes: dict[tuple[int, int, tuple[str, ...]], None] = {}
    for changed in (mine.split("\n"), theirs.split("\n")):
        for kind, start, end, first, last in SequenceMatcher(None, lines, changed).get_opcodes():
            if kind != "equal":
                changes[start, end, tuple(changed[first:last])] = None
    result: list[str] = []
    at = 0
    for start, end, new in sorted(changes, key=lambda change: change[:2]):
        if start < at:
            return None
        result += [*lines[at:start], *new]
        at = end
    return "\n".join([*result, *lines[at:]])
