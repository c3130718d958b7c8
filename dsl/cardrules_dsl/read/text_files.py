"""Finds the files that people write, and turns their bytes into text."""

import os
import unicodedata
from pathlib import Path, PureWindowsPath

from .. import limits
from ..diagnostics import Diagnostic, RuleError, Source, Span

# What editors and spreadsheets write. Among all that exist, a short list would often be taken for a rare one.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874", "mac-roman"),
    *("cp932", "cp949", "gb18030", "big5"),
)
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")
LIST_SUFFIXES = (".csv", ".tsv", ".xlsx")


def is_card_list(name: str) -> bool:
    return file_and_sheet(name)[0].lower().endswith(LIST_SUFFIXES)


def is_workbook(name: str) -> bool:
    return file_and_sheet(name)[0].lower().endswith(".xlsx")


def file_and_sheet(name: str) -> tuple[str, str]:
    """`cards.xlsx#Birds` names a sheet of a workbook."""
    at = name.lower().find(".xlsx#")
    return (name[: at + 5], name[at + 6 :].strip()) if at >= 0 else (name, "")


def as_typed(name: str) -> str:
    """Of a file's name: without what nobody sees or can type, such as the narrow space in a Mac's screenshots."""
    return unicodedata.normalize("NFKC", name).casefold()


def in_any_case(path: Path) -> Path | None:
    """The file itself or, failing that, one beside it whose name is typed alike."""
    return found if os.path.isfile(found := _alike(path)) else None


def _alike(path: Path) -> Path:
    try:
        names = [] if os.path.exists(path) else sorted(os.listdir(path.parent))
    except (OSError, ValueError):
        return path
    return next((path.with_name(name) for name in names if as_typed(name) == as_typed(path.name)), path)


def in_or_below(folder: Path, name: str) -> Path | None:
    """Where a card list or a picture would lie. None if the name leads out of the folder, by a link too."""
    written, path = PureWindowsPath(name), folder  # which takes either slash
    if written.anchor or ":" in name or ".." in written.parts:
        return None
    try:
        for part in written.parts:
            path = _alike(path / part)
        return path if path.resolve().is_relative_to(folder.resolve()) else None
    except (OSError, RuntimeError, ValueError):  # RuntimeError: a loop of links
        return None


def most_bytes(name: str) -> int:
    return (
        limits.WORKBOOK_BYTES if is_workbook(name) else limits.LIST_BYTES if is_card_list(name) else limits.FILE_BYTES
    )


def read_bytes(path: Path) -> bytes:
    """At most one byte more than such a file may hold."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes(path.name) + 1)
    except OSError as error:
        raise file_fault("unreadable", str(path), f"The file cannot be read: {error.strerror}.") from None


def read_source(path: Path) -> Source:
    return decode_source(str(path), read_bytes(path))


def encoding_of(data: bytes) -> str | None:
    """None if it is no text."""
    import chardet

    return chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False)["encoding"]


def decode_source(path: str, data: bytes, encoding: str | None = None) -> Source:
    """`encoding` is given for our own files."""
    if len(data) > most_bytes(path):
        raise file_fault("limit", path, f"The file is larger than {most_bytes(path):,} bytes.")
    if data.startswith(_DOCUMENTS):
        if is_card_list(path):
            raise file_fault("encoding", path, "This is not CSV text.", "Save it again as .xlsx, or as 'CSV UTF-8'.")
        raise file_fault("encoding", path, "This is a document, not plain text.", "Save it again as plain text.")
    encoding = encoding or encoding_of(data) or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:  # it may be anything, so nothing is quoted
        raise file_fault("encoding", path, "This file is damaged, or is no text.", "Save it again in UTF-8.") from None
    source = Source(path, text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff"))
    source.guessed_encoding = "" if encoding.startswith("utf") or data.isascii() else encoding
    return source


def note_on_encoding(source: Source) -> Diagnostic:
    message = f"This file does not say how its letters are stored. They were guessed to be {source.guessed_encoding}."
    advice = f"If any come out wrong, save it again {'as CSV' if is_card_list(source.path) else 'in'} UTF-8."
    return Diagnostic("encoding", message, Span(Source(source.path, "")), advice, "note")


def file_fault(code: str, path: str, message: str, advice: str = "") -> RuleError:
    return RuleError([Diagnostic(code, message, Span(Source(path, "")), advice)])
