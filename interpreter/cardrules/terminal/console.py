"""What the terminal can do, and getting it to do that."""

import io
import os
import sys

_STANDARD_OUTPUT, _ESCAPE_CODES = -11, 0x0004  # Windows' numbers for them


def forgive_encodings() -> None:
    """Windows gives a pipe or a file a code page that lacks most letters, so there they get UTF-8."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_narrow = sys.platform == "win32" and not stream.isatty() and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if is_narrow and stream is not sys.stdin else None, errors="replace")


def obeys_escape_codes() -> bool:
    """Windows' classic console does so only when asked, and before Windows 10 not at all."""
    if not (sys.stdout and sys.stdout.isatty()) or os.environ.get("TERM") in ("dumb", "unknown"):
        return False
    if sys.platform == "win32":
        import ctypes

        system, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(system.GetStdHandle(_STANDARD_OUTPUT))
        is_console = system.GetConsoleMode(handle, ctypes.pointer(mode))
        return bool(is_console and system.SetConsoleMode(handle, mode.value | _ESCAPE_CODES))
    return True


def can_draw() -> bool:
    return bool(sys.stdin and sys.stdin.isatty()) and obeys_escape_codes() and "utf" in sys.stdout.encoding.lower()
