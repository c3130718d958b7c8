"""The real terminal: single keys in, changed lines out, and everything put back afterwards."""

from __future__ import annotations

import os
import select
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from ..leaving import Leave

if TYPE_CHECKING:
    from prompt_toolkit.input import Input

# The other screen, no cursor, and no wrapping if the terminal draws a character wider than we reckon.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"
_LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace", " ": "space"}
_ESCAPE_WAIT = 0.03  # for the rest of an arrow key's code
_POLL = 0.005


if sys.platform != "win32":
    import termios
    import tty

    @contextmanager
    def _without_echo() -> Iterator[None]:
        usual = termios.tcgetattr(sys.stdin)
        try:
            tty.setcbreak(sys.stdin, termios.TCSANOW)
            yield
        finally:
            with suppress(termios.error):  # after a hang-up
                termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, usual)  # unread slaps must not reach the shell

    def _let_keys_signal(allowed: bool) -> None:
        with suppress(termios.error):
            mode = termios.tcgetattr(sys.stdin)
            mode[tty.LFLAG] = mode[tty.LFLAG] & ~termios.ISIG | termios.ISIG * allowed
            termios.tcsetattr(sys.stdin, termios.TCSANOW, mode)


class Device:
    def __init__(self) -> None:
        self._console = Console(file=sys.stdout, force_terminal=True, markup=False, emoji=False, highlight=False)
        self._input: Input | None = None
        self._undo = ExitStack()
        self._painted: list[str] = []
        self._painted_size = self.size

    def __enter__(self) -> Device:
        if sys.platform != "win32":
            self._usual_stop = signal.signal(signal.SIGTSTP, lambda *_: self._suspend(os.getpid()))
        try:
            self._take_over()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, self._usual_stop)
        self._undo.close()

    def _take_over(self) -> None:
        if sys.platform != "win32":
            self._undo.enter_context(_without_echo())
        self._undo.callback(self._give_back)
        self._write(_ENTER)
        self._input, self._painted = None, []

    def _keyboard(self) -> Input:
        """Opened only after the first frame, since prompt_toolkit takes a tenth of a second to import."""
        if self._input is None:
            from prompt_toolkit.input import create_input

            keyboard = self._input = create_input()
            self._undo.enter_context(keyboard.raw_mode())
            return keyboard
        return self._input

    def _give_back(self) -> None:
        with suppress(Leave):
            self._write(_LEAVE)

    def _suspend(self, process: int) -> None:
        if sys.platform != "win32":
            self._undo.close()
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(process, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
            self._take_over()

    @contextmanager
    def interruptible(self) -> Iterator[None]:
        """Ctrl-C is otherwise a key like the rest, which would have to wait for a slow bot."""
        if sys.platform != "win32":
            _let_keys_signal(True)
        yield
        if sys.platform != "win32":
            _let_keys_signal(False)

    def _write(self, text: str) -> None:
        """Unbuffered, so that a signal handler may write too, and nothing is left over for a closed terminal."""
        data = text.encode(errors="replace")
        try:
            if sys.platform == "win32":
                print(text, end="", flush=True)
            else:
                while data:
                    data = data[os.write(sys.stdout.fileno(), data) :]
        except OSError:
            raise Leave from None

    @property
    def size(self) -> tuple[int, int]:
        try:
            columns, lines = os.get_terminal_size(sys.stdout.fileno())
        except OSError:
            columns = lines = 0
        return columns or 80, lines or 24

    @property
    def is_blank(self) -> bool:
        return not self._painted

    def paint(self, lines: list[Text]) -> None:
        with self._console.capture() as capture:
            for line in lines:
                self._console.print(line, soft_wrap=True)
        rows = capture.get().split("\n")[:-1]
        old = self._painted if self._painted_size == self.size else []
        self._painted, self._painted_size = rows, self.size
        changed = (f"\x1b[{at + 1};1H\x1b[2K{row}" for at, row in enumerate(rows) if old[at : at + 1] != [row])
        self._write("".join(changed))

    def wait(self, seconds: float) -> tuple[list[str], float]:
        """The keys that came within the time, and how long it took."""
        keyboard = self._keyboard()
        started = time.monotonic()
        presses = keyboard.read_keys() if self._ready(seconds) else None
        waited = min(seconds, time.monotonic() - started)
        if presses is None:
            return [], seconds
        if keyboard.closed:
            raise Leave
        if not self._ready(0 if presses else _ESCAPE_WAIT):
            presses += keyboard.flush_keys()
        keys = [str(getattr(press.key, "value", press.key)) for press in presses]
        if "c-z" in keys:
            self._suspend(0)  # the whole job, as the terminal itself would
        if "c-l" in keys:
            self._painted = []
        return [_NAMES.get(key, key) for key in keys], waited

    def _ready(self, seconds: float) -> bool:
        if sys.platform == "win32":
            import msvcrt

            until = time.monotonic() + seconds
            while not msvcrt.kbhit() and time.monotonic() < until:
                time.sleep(_POLL)
            return msvcrt.kbhit()
        return bool(select.select([sys.stdin], [], [], seconds)[0])
