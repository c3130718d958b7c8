"""Places in files as a page counts them: in UTF-16, where an emoji takes two."""

import re
from bisect import bisect_left
from typing import Any

from cardrules_dsl.diagnostics import Diagnostic, Span
from cardrules_dsl.editing import fix_of

from .folder import Folder

_WIDE = re.compile("[\U00010000-\U0010ffff]")


class Offsets:
    def __init__(self, text: str) -> None:
        self._wide = [found.start() for found in _WIDE.finditer(text)]

    def for_page(self, offset: int) -> int:
        return offset + bisect_left(self._wide, offset)

    def from_page(self, offset: int) -> int:
        return offset - bisect_left([at + before for before, at in enumerate(self._wide)], offset)


def place(span: Span | None, folder: Folder) -> dict[str, Any] | None:
    if span is None or not span.source.path:
        return None
    offsets = Offsets(span.source.text)
    ends = {"start": offsets.for_page(span.start), "end": offsets.for_page(span.end)}
    return {"file": folder.name_of(span.source.path), "line": span.line, **ends}


def fault(found: Diagnostic, folder: Folder) -> dict[str, Any]:
    told = {key: getattr(found, key) for key in ("severity", "message", "suggestion")}
    return {**told, "fix": fix_of(found), "at": place(found.span, folder)}
