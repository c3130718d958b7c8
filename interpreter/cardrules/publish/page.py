"""Puts the one file together."""

import html
import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any

from ..files import FileKind, check_output, names_a_kind
from ..studio.pages import framed_table
from . import runtime
from .contents import game_contents
from .inlining import as_json, inlined, text_of
from .packing import packed_python

PAGE = FileKind(
    "a published page", (".html", ".htm"), "<!doctype html><!-- Written by cardrules publish -->", makes_folders=True
)
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:; style-src 'unsafe-inline'; "
    f"img-src data:; base-uri 'none'; form-action 'none'; connect-src {runtime.CDN}"
)


def destination(out: Path | None, reference: str | None) -> Path:
    """A name that is no file's is taken for a folder's."""
    path = out or Path(f"{Path(reference).stem}.html" if reference else "cardrules-site")
    if path.is_dir() or not (names_a_kind(path) or path.exists()):
        path /= "index.html"
    check_output(path, PAGE)
    return path


def game_page(reference: str, copied: runtime.Runtime | None = None) -> str:
    return page_with(game_contents(reference), copied)


def page_with(contents: Mapping[str, Any], copied: runtime.Runtime | None) -> str:
    """The large parts come last, so that the rule book shows while they are still on their way."""
    parts: dict[str, object] = {
        "table": inlined(framed_table(), "studio"),
        "worker": text_of("publish/worker.js"),
        "python": packed_python(),
    }
    parts["mark"] = sha256(as_json([parts["worker"], parts["python"], runtime.VERSION]).encode()).hexdigest()
    gaps = {
        "title": html.escape(contents["title"]),
        "policy": _POLICY,
        "pyodide": as_json({"url": runtime.CDN, "sizes": runtime.FILES, "notice": runtime.NOTICE, "files": copied}),
        "contents": as_json(contents),
        "parts": as_json(parts),
    }
    shell = inlined(text_of("publish/page.html"), "publish").removeprefix("<!doctype html>")
    return PAGE.opening + re.sub(r"\{\{(\w+)\}\}", lambda gap: gaps[gap[1]], shell)
