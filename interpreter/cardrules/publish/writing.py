"""Where a page goes. It takes the place of no file but an earlier one of its kind."""

import os
import tempfile
from pathlib import Path

from cardrules_dsl.diagnostics import usage_error
from cardrules_dsl.read.bundled import SUFFIXES

from .page import OPENING

_SITE = "cardrules-site"
_PAGES = (".html", ".htm")


def destination(out: Path | None, reference: str | None) -> Path:
    path = out or Path(f"{Path(reference).stem}.html" if reference else _SITE)
    if path.suffix.lower() in SUFFIXES or (path.is_file() and path.suffix.lower() not in _PAGES):
        raise usage_error("bad-output", f"'{path}' is neither a page nor a folder.", "Give --out a name in .html.")
    if path.is_dir() or path.suffix.lower() not in _PAGES:
        path /= "index.html"
    if os.path.lexists(path) and not _is_ours(path):
        message = f"{path} is not a page that 'publish' wrote, so it is left as it is."
        raise usage_error("already-exists", message, "Give --out another name.")
    return path


def _is_ours(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(OPENING)) in (OPENING.encode(), b"")
    except OSError:
        return False


def write_page(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".saving-") as drafts:
            Path(drafts, "draft").write_bytes(text.encode())
            os.replace(Path(drafts, "draft"), path)
    except OSError as error:
        raise usage_error("cannot-write", f"Cannot write {path}: {error.strerror}.") from None
