"""The kinds of file that a playtest writes."""

from ...files import FileKind

GAME_ROWS = FileKind("a table of games", (".csv", ".txt"), "variant,game,seed,outcome,")
REPORT = FileKind(
    "a playtest's report",
    (".html", ".htm"),
    '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
)
