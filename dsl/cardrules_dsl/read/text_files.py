"""Reads a text file in whichever encoding an editor saved it."""

import codecs
import os
from pathlib import Path, PureWindowsPath

from .. import limits
from ..diagnostics import Diagnostic, RuleError, Source, Span

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")
LIST_SUFFIXES = (".csv", ".tsv")


class WindowsText(Source):
    """A card list that is not UTF-8, as Excel's plain 'CSV' is not."""


def is_card_list(name: str) -> bool:
    return name.lower().endswith(LIST_SUFFIXES)


def in_any_case(path: Path) -> Path | None:
    """The file itself or, failing that, one beside it whose name differs only in capitals."""
    if os.path.isfile(path):
        return path
    try:
        names = sorted(name for name in os.listdir(path.parent) if name.casefold() == path.name.casefold())
    except (OSError, ValueError):
        return None
    return next(filter(os.path.isfile, map(path.with_name, names)), None)


def in_or_below(folder: Path, name: str) -> Path | None:
    """Where a card list or a picture would lie. None if the name leads out of the folder, by a link too."""
    written = PureWindowsPath(name)  # which takes either slash
    try:
        path = folder.joinpath(*written.parts)
        if written.anchor or ":" in name or ".." in written.parts or not _stays_in(folder, path):
            return None
        path = in_any_case(path) or path
        return path if _stays_in(folder, path) else None
    except (OSError, RuntimeError, ValueError):  # RuntimeError: a loop of links
        return None


def _stays_in(folder: Path, path: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())


def read_source(path: Path) -> Source:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise _fault("unreadable", str(path), f"The file cannot be read: {error.strerror}.") from None
    return decode_source(str(path), data)


def decode_source(path: str, data: bytes) -> Source:
    if len(data) > limits.FILE_BYTES:
        raise _fault("limit", path, f"The file is larger than {limits.FILE_BYTES:,} bytes.")
    if data.startswith(_DOCUMENTS) and is_card_list(path):
        raise _fault("encoding", path, "This is a spreadsheet's own format. Save it again as 'CSV UTF-8'.")
    if data.startswith(_DOCUMENTS):
        raise _fault("encoding", path, "This is a word processor's document. Save it again as plain text, in UTF-8.")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), _unmarked_encoding(data))
    try:
        return Source(path, _plain_lines(data.decode(encoding)))
    except UnicodeDecodeError as error:
        if is_card_list(path) and encoding == "utf-8-sig" and not data.startswith(codecs.BOM_UTF8):
            return WindowsText(path, _plain_lines(data.decode("cp1252", "replace")))
        # It may be anything, so the message gives the place but quotes nothing.
        lines = _plain_lines(error.object[: error.start].decode(encoding, "replace")).split("\n")
        blank = "\n" * (len(lines) - 1) + " " * len(lines[-1])
        advice = "Save the file again as plain text, with the encoding UTF-8."
        span = Span(Source(path, blank), len(blank), len(blank))
        raise RuleError([Diagnostic("encoding", "The file is not UTF-8 text from here on.", span, advice)]) from None


def _unmarked_encoding(data: bytes) -> str:
    """UTF-16 shows by the zero beside a first character that is plain."""
    return {0: "utf-16-be", 1: "utf-16-le"}.get(data.find(0, 0, 2), "utf-8-sig")


def _plain_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")


def _fault(code: str, path: str, message: str) -> RuleError:
    return RuleError([Diagnostic(code, message, Span(Source(path, "")))])
