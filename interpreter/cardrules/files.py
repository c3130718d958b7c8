"""The one way to write a file: whole or not at all, and never over a file that was not written for that purpose.

A draft is written beside the file and then takes its name, so a full disk or a kill leaves the old file as it was.
"""

import mimetypes
import os
import secrets
import shlex
import stat
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.names import printable

# Endings that say what a file is, beside those that Python knows.
_ENDINGS = {".yaml", ".yml", ".cardsave", ".md", ".webp", ".xlsx", ".ods", ".numbers", ".docx", ".odt", ".pptx", ".rtf"}
_EVERYONE, _OWNER = 0o666, 0o600


@dataclass(frozen=True)
class FileKind:
    """What a command writes. Each such file starts with `opening`, by which an earlier one is known."""

    name: str  # with its article
    suffixes: tuple[str, ...]  # the usual one first
    opening: str
    makes_folders: bool = False
    is_private: bool = False  # from the machine's other users


def check_output(path: Path, kind: FileKind) -> None:
    """Raises what writing would. Call it before long work, which would otherwise be wasted."""
    _check_kind(path, kind)
    with _explained(path):
        if not _is_stream(path) and (path.parent.exists() or not kind.makes_folders):
            _check_access(path)
            with _draft(Path(os.path.realpath(path)), _OWNER):
                pass


def write_file(path: Path, data: str | bytes, kind: FileKind) -> None:
    with writing(path, kind) as write:
        write(data)


@contextmanager
def writing(path: Path, kind: FileKind) -> Iterator[Callable[[str | bytes], None]]:
    """For a file that is written piece by piece. After an error, or with no piece at all, the old file stays."""
    _check_kind(path, kind)
    target, is_stream = Path(os.path.realpath(path)), _is_stream(path)
    with ExitStack() as stack:
        with _explained(path):
            if kind.makes_folders:
                target.parent.mkdir(parents=True, exist_ok=True)
            _check_access(path)
            mode = _OWNER if kind.is_private else _EVERYONE
            file = stack.enter_context(path.open("wb", buffering=0) if is_stream else _draft(target, mode))

        def write(data: str | bytes) -> None:
            with _explained(path):
                file.write(_bytes(data))

        yield write
        if not is_stream and file.tell():
            _check_kind(path, kind)  # something may have been saved there meanwhile
            with _explained(path):
                _replace(file, target)


def create_file(path: Path, data: str | bytes, is_private: bool = False) -> bool:
    """Never over anything: says False if the name is taken. Makes missing folders."""
    if os.path.lexists(path):
        return False
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with _draft(path, _OWNER if is_private else _EVERYONE) as file:
            file.write(_bytes(data))
            _finish(file)
            try:
                path.touch(exist_ok=False)  # claims the name; a memory stick has no hard links to do so with
            except FileExistsError:
                return False
            os.replace(file.name, path)
    return True


def replace_file(path: Path, data: str | bytes) -> None:
    """Over whatever is there: for our own folders, and for a file that its owner is editing. Makes missing folders."""
    target = Path(os.path.realpath(path))
    with _explained(path):
        target.parent.mkdir(parents=True, exist_ok=True)
        _check_access(path)
        with _draft(target, _EVERYONE) as file:
            file.write(_bytes(data))
            _replace(file, target)


def may_write(path: Path) -> bool:
    """A file that is marked read-only is respected, though a rename could replace it."""
    return not path.exists() or bool(path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


def names_a_kind(path: Path) -> bool:
    return path.suffix.lower() in _ENDINGS or path.suffix.lower() in mimetypes.types_map


def shell_word(word: str | os.PathLike[str]) -> str:
    """As it must be typed in this machine's shell. Windows' cmd.exe would keep single quotes."""
    text = printable(os.fspath(word))
    if os.name == "posix":
        return shlex.quote(text)
    return text if text and all(char.isalnum() or char in "-_.:=/\\" for char in text) else f'"{text}"'


def _check_kind(path: Path, kind: FileKind) -> None:
    if path.suffix.lower() not in kind.suffixes and names_a_kind(path):
        message = f"This writes {kind.name}, which cannot be called '{path.name}'."
        raise usage_error("bad-output", message, f"Name it {path.with_suffix(kind.suffixes[0])}.")
    with _explained(path):
        if not path.exists() or _is_stream(path):
            return
        with path.open("rb") as file:
            if file.read(len(opening := kind.opening.encode())) in (opening, b""):
                return
    message = f"{path} already exists and is not {kind.name} that cardrules wrote, so it is left as it is."
    raise usage_error("already-exists", message, "Choose another name.")


def _check_access(path: Path) -> None:
    if not may_write(path):
        raise usage_error("cannot-write", f"Cannot write {path}: it is marked as read-only.")


def _is_stream(path: Path) -> bool:
    """A pipe or a device holds nothing to lose, and must not be replaced."""
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def _bytes(data: str | bytes) -> bytes:
    return data.encode(errors="replace") if isinstance(data, str) else data


@contextmanager
def _draft(target: Path, mode: int) -> Iterator[BinaryIO]:
    """Made in the file's own folder, so that on Windows it gets that folder's permissions."""
    name = target.with_name(f".cardrules-{secrets.token_hex(6)}.draft")
    file = open(name, "xb", opener=lambda path, flags: os.open(path, flags, mode))  # noqa: SIM115
    try:
        yield file
    finally:
        with suppress(OSError):  # closing tries again to write what a full disk refused
            file.close()
        with suppress(OSError):
            name.unlink()


def _finish(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())
    file.close()


def _replace(file: BinaryIO, target: Path) -> None:
    _finish(file)
    with suppress(OSError):  # there may be no old file, or no modes on this disk
        os.chmod(file.name, stat.S_IMODE(target.stat().st_mode))
    os.replace(file.name, target)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise usage_error("cannot-write", f"Cannot write {path}: {error.strerror or error}.") from None
