"""The studio's own files for a browser."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
TABLE_STATIC = Path(__file__).parent.parent / "web" / "static"


def framed_table() -> str:
    """The table's page, with a script before its own that links it to the page around it."""
    page = (TABLE_STATIC / "table.html").read_text(encoding="utf-8")
    return page.replace("<script", '<script type="module" src="../studio/bridge.js"></script><script', 1)
