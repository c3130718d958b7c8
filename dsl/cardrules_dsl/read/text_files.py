"""Reads a text file in whichever encoding an editor saved it."""

import codecs
from pathlib import Path

from .. import limits
from ..diagnostics import Diagnostic, RuleError, Source, Span

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise _fault("encoding", path, "The file is not UTF-8 text. Save it again as UTF-8.") from None
    return Source(path, text.replace("\r\n", "\n").replace("\r", "\n"))


def _fault(code: str, path: str, message: str) -> RuleError:
    return RuleError([Diagnostic(code, message, Span(Source(path, "")))])
