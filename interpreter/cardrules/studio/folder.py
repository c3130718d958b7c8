"""The only way from the studio to the disk: the files of one folder, and the bundled ones to read."""

import codecs
import os
import stat
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import RuleError, UsageError, usage_error
from cardrules_dsl.names import printable
from cardrules_dsl.read.bundled import SUFFIXES
from cardrules_dsl.read.pictures import PICTURE_SUFFIXES
from cardrules_dsl.read.text_files import (
    LIST_SUFFIXES,
    decode_source,
    is_card_list,
    is_workbook,
    most_bytes,
)

from ..engine.rules import RULESETS
from ..files import may_write, replace_file
from .versions import Versions, compared, lines_undone

BUNDLED = "cardrules:"  # starts the name of a bundled file
UPLOAD_BYTES = 10_000_000
ENTRIES_LISTED = 3_000  # the folder may be someone's whole home
_MARKED = [("\ufeff".encode(each), each) for each in ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")]


class Folder:
    """Names are relative, with forward slashes. `on_change` hears of each file written, or with None deleted."""

    def __init__(self, root: Path, on_change: Callable[[str, str | None], None] | None = None) -> None:
        self.root = root.resolve()
        self.on_change = on_change
        self.versions = Versions(self.root, self._store)
        self.named: set[Path] = set()  # the files that the open rules are made of, wherever they lie

    def name_of(self, path: str | Path) -> str:
        whole = Path(path).resolve()
        if whole.is_relative_to(RULESETS.resolve()) and not whole.is_relative_to(self.root):
            return BUNDLED + whole.relative_to(RULESETS.resolve()).as_posix()
        if whole.anchor != self.root.anchor:  # another drive
            return whole.as_posix()
        return Path(os.path.relpath(whole, self.root)).as_posix()

    def own(self, name: str) -> Path:
        """Refuses whatever leads out of the folder, by a link too, and hidden files and those of other programs."""
        return _within(self.root, name)

    def readable(self, name: str) -> Path:
        if name.startswith(BUNDLED):
            return _within(RULESETS.resolve(), name.removeprefix(BUNDLED))
        return next((path for path in self.named if self.name_of(path) == name), None) or self.own(name)

    def is_own(self, name: str) -> bool:
        try:
            return bool(self.own(name))
        except UsageError:
            return False

    def look(self) -> dict[str, str]:
        """Each file, with a stamp that changes when it does."""
        listed = [path for path in islice(self._entries(), ENTRIES_LISTED) if _is_ours(path.name)]
        return {self.name_of(path): stamp for path in (*listed, *self.named) if (stamp := _stamp(path))}

    def read(self, name: str) -> dict[str, Any]:
        """A file that is gone has neither text nor version. `undone` tells, once, of typing that was written over."""
        path = self.readable(name)
        if is_workbook(name):  # it is followed, and never written
            return {"text": (stamp := _stamp(path)) and "", "version": stamp, "writable": False, "undone": None}
        data = _bytes_of(path, name)
        source = None if data is None else decode_source(name, data)
        is_own, guessed = self.is_own(name) and may_write(path), source and source.guessed_encoding
        undone = self._undone(name, data) if is_own and data is not None else None
        found = {"text": source and source.text, "version": _version(data), "undone": undone}
        return found | {"writable": is_own and not guessed, "guessed": is_own and guessed}

    def write(self, name: str, text: str, version: str | None) -> dict[str, Any]:
        """Only over the `version` that the text was made from, or else gives what is there as `theirs`."""
        path = self.own(name)
        old = _bytes_of(path, name)
        if is_workbook(name):
            raise usage_error("bad-path", f"{name} is a workbook, which is changed in its own program.")
        if _version(old) != version:
            return {"theirs": self.read(name)}
        if old and decode_source(name, old).guessed_encoding:  # a wrong guess would lose letters for good
            raise usage_error("encoding", f"{name} is not saved: it is in an old encoding. Convert it first.")
        data = _encoded_like(name, text, old or b"")
        if len(data) > most_bytes(name):
            raise usage_error("limit", f"{name} is not saved: a file holds at most {most_bytes(name):,} bytes.")
        self.put(name, data)
        return {"version": _version(data), "stamp": _stamp(path)}

    def convert(self, name: str) -> None:
        """To UTF-8, once the author has seen that its letters were guessed rightly."""
        if old := _bytes_of(self.own(name), name):
            self.put(name, _encoded_like(name, decode_source(name, old).text, old))

    def upload(self, name: str, data: str, replace: bool = False) -> bool:
        """Says whether the file is now there as given."""
        path, decoded = self.own(name), b64decode(data)
        if len(decoded) > UPLOAD_BYTES:
            raise usage_error("limit", f"{name} is larger than {UPLOAD_BYTES:,} bytes.")
        if os.path.lexists(path) and not replace:
            return _bytes_of(path, name, UPLOAD_BYTES) == decoded
        self.put(name, decoded)
        return True

    def delete(self, name: str) -> None:
        """It stays among the earlier versions."""
        with _trying("delete", name):
            self.versions.keep(name, self.own(name).read_bytes(), "deleted")
            self._store(self.own(name), None)

    def rename(self, name: str, to: str) -> None:
        path, target = self.own(name), self.own(to)
        if os.path.lexists(target):
            raise usage_error("already-exists", f"There is another {to} already.")
        with _trying("rename", name):
            self._store(target, path.read_bytes())
            self._store(path, None)
            self.versions.move(name, to)

    def earlier(self, name: str) -> list[dict[str, Any]]:
        self.own(name)
        return [{"time": each.time, "why": each.why} for each in self.versions.of(name)]

    def compared(self, name: str, time: int, now: str) -> dict[str, Any]:
        """An earlier text, and what going back to it from `now` would do to each line."""
        text = decode_source(name, self._earlier(name, time)).text
        return {"text": text, "lines": [*compared(now, text)]}

    def keep(self, name: str, text: str, why: str, time: int | None = None) -> bool:
        """A text that only the page has. Says False if it is among the earlier versions already."""
        data = _encoded_like(name, text, _bytes_of(self.own(name), name) or b"")
        if why not in ("undone", "unsaved", "earlier") or not isinstance(time, int | None):
            raise usage_error("bad-call", "That was not understood.")
        is_new = all(each.path.read_bytes() != data for each in self.versions.of(name))
        if is_new:
            self.versions.keep(name, data, why, time)
        return is_new

    def deleted(self) -> list[str]:
        return [name for name in self.versions.names() if self.is_own(name) and not self.own(name).exists()]

    def bring_back(self, name: str) -> None:
        if name in self.deleted():
            self.put(name, self._earlier(name, self.versions.of(name)[0].time))

    def free_name(self, stem: str, suffix: str = ".yaml") -> str:
        tried = (f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in range(1, ENTRIES_LISTED))
        return next(name for name in tried if not os.path.lexists(self.root / name))

    def put(self, name: str, data: bytes) -> None:
        path = self.own(name)
        with _trying("write", name):
            old = path.read_bytes() if path.is_file() else None
            if old is not None and may_write(path):
                self.versions.before_saving(name, old)
            self._store(path, data)
            if self.versions.of(name):
                with suppress(UsageError):  # the file itself is saved
                    self.versions.after_saving(name, old or b"", data)

    def _store(self, path: Path, data: bytes | None) -> None:
        if data is None:
            path.unlink(missing_ok=True)
        else:
            replace_file(path, data)
        if self.on_change:
            self.on_change(path.relative_to(self.root).as_posix(), None if data is None else b64encode(data).decode())

    def _earlier(self, name: str, time: int) -> bytes:
        self.own(name)
        for each in self.versions.of(name):
            if each.time == time:
                return each.path.read_bytes()
        raise usage_error("no-version", f"That version of {name} is no longer kept.")

    def _undone(self, name: str, data: bytes) -> dict[str, Any] | None:
        with suppress(RuleError):  # a file is shown even if its versions cannot be read or written
            if found := self.versions.notice(name, data):
                base, mine, theirs = (decode_source(name, each).text for each in (*found, data))
                if lines := lines_undone(base, mine, theirs):
                    return {"base": base, "mine": mine, "lines": lines}
        return None

    def _entries(self) -> Iterator[Path]:
        """The nearest first. Links are not followed."""
        folders = [self.root]
        for folder in folders:
            try:
                entries = sorted(islice(os.scandir(folder), ENTRIES_LISTED), key=lambda entry: entry.name)
            except OSError:
                continue
            for entry in (each for each in entries if not (each.name.startswith(".") or each.is_symlink())):
                folders += [Path(entry)] * entry.is_dir()
                yield Path(entry)


def _is_ours(name: str) -> bool:
    return name.lower().endswith((*SUFFIXES, *LIST_SUFFIXES, *PICTURE_SUFFIXES))


def _within(root: Path, name: str) -> Path:
    parts = PurePosixPath(name).parts
    is_plain = printable(name) == name and not any(part.startswith(".") or {*part} & {*"\\:/"} for part in parts)
    with _trying("open", name):
        if is_plain and (path := (root / name).resolve()).is_relative_to(root) and _is_ours(path.name):
            return path
    raise usage_error(
        "bad-path", f"'{name[: limits.TEXT_LENGTH]}' is no rule file, card list or picture of this folder."
    )


def _stamp(path: Path) -> str | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return f"{status.st_mtime_ns} {status.st_size}" if stat.S_ISREG(status.st_mode) else None


def _bytes_of(path: Path, name: str, most: int = 0) -> bytes | None:
    with _trying("read", name):
        if not path.exists():
            return None
        if not path.is_file():
            raise usage_error("bad-path", f"{name} is not a file.")
        with path.open("rb") as file:
            return file.read((most or most_bytes(name)) + 1)


def _version(data: bytes | None) -> str | None:
    return None if data is None else sha256(data).hexdigest()[:20]


def _encoded_like(name: str, text: str, old: bytes) -> bytes:
    """The other editor gets its own line ends and its own kind of Unicode back."""
    mark, encoding = next((each for each in _MARKED if old.startswith(each[0])), (b"", "utf-8"))
    is_utf8 = not old.isascii() and old.decode(errors="ignore").encode() == old
    if is_card_list(name) and not (mark or is_utf8 or text.isascii()):
        mark = codecs.BOM_UTF8  # or Excel would garble the letters
    return mark + text.replace("\n", "\r\n" if "\r\n".encode(encoding) in old else "\n").encode(encoding, "replace")


@contextmanager
def _trying(verb: str, name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError) as error:  # RuntimeError: a loop of links
        cause = getattr(error, "strerror", None) or "it leads nowhere"
        raise usage_error(f"cannot-{verb}", f"Cannot {verb} {name[: limits.TEXT_LENGTH]}: {cause}.") from None
