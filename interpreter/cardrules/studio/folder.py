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
from cardrules_dsl.diagnostics import UsageError, usage_error
from cardrules_dsl.names import printable
from cardrules_dsl.read.bundled import SUFFIXES
from cardrules_dsl.read.pictures import PICTURE_SUFFIXES
from cardrules_dsl.read.text_files import LIST_SUFFIXES, decode_source, is_card_list

from ..engine.rules import RULESETS
from ..files import may_write, replace_file

BUNDLED = "cardrules:"  # starts the name of a bundled file
UPLOAD_BYTES = 10_000_000
ENTRIES_LISTED = 3_000  # the folder may be someone's whole home
_MARKED = ((codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be"))


class Folder:
    """Names are relative, with forward slashes. `on_change` hears of each file written, or with None deleted."""

    def __init__(self, root: Path, on_change: Callable[[str, str | None], None] | None = None) -> None:
        self.root = root.resolve()
        self.on_change = on_change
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
        """A file that is gone has neither text nor version."""
        path = self.readable(name)
        data = _bytes_of(path, name)
        text = None if data is None else decode_source(name, data).text
        return {"text": text, "version": _version(data), "writable": self.is_own(name) and may_write(path)}

    def write(self, name: str, text: str, version: str | None) -> dict[str, Any]:
        """Only over the `version` that the text was made from, or else gives what is there as `theirs`."""
        path = self.own(name)
        old = _bytes_of(path, name)
        if _version(old) != version:
            return {"theirs": self.read(name)}
        data = _encoded_like(text, old or b"", is_card_list(name))
        if len(data) > limits.FILE_BYTES:
            raise usage_error("limit", f"{name} is not saved: a file holds at most {limits.FILE_BYTES:,} bytes.")
        self.put(name, data)
        return {"version": _version(data), "stamp": _stamp(path)}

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
        with _trying("delete", name):
            self.own(name).unlink(missing_ok=True)
        if self.on_change:
            self.on_change(name, None)

    def free_name(self, stem: str, suffix: str = ".yaml") -> str:
        tried = (f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in range(1, ENTRIES_LISTED))
        return next(name for name in tried if not os.path.lexists(self.root / name))

    def put(self, name: str, data: bytes) -> None:
        replace_file(self.own(name), data)
        if self.on_change:
            self.on_change(name, b64encode(data).decode())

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


def _bytes_of(path: Path, name: str, most: int = limits.FILE_BYTES) -> bytes | None:
    with _trying("read", name):
        if not path.exists():
            return None
        if not path.is_file():
            raise usage_error("bad-path", f"{name} is not a file.")
        with path.open("rb") as file:
            return file.read(most + 1)


def _version(data: bytes | None) -> str | None:
    return None if data is None else sha256(data).hexdigest()[:20]


def _encoded_like(text: str, old: bytes, is_list: bool) -> bytes:
    """The other editor gets its own line ends and encoding back."""
    mark, encoding = next((each for each in _MARKED if old.startswith(each[0])), (b"", "utf-8"))
    ends = "\r\n" if "\r\n".encode(encoding) in old else "\n"
    text = text.replace("\n", ends)
    if is_list and not mark and not text.isascii():
        if not _is_utf8(old):  # as Excel's plain 'CSV' is not
            with suppress(UnicodeEncodeError):
                return text.encode("cp1252")
        if old.isascii() or not _is_utf8(old):
            mark = codecs.BOM_UTF8  # or Excel would garble the new letters
    return mark + text.encode(encoding, "replace")


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


@contextmanager
def _trying(verb: str, name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError) as error:  # RuntimeError: a loop of links
        cause = getattr(error, "strerror", None) or "it leads nowhere"
        raise usage_error(f"cannot-{verb}", f"Cannot {verb} {name[: limits.TEXT_LENGTH]}: {cause}.") from None
