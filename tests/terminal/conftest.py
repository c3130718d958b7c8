import os
import signal
import sys
import time
from functools import cache

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.cli import main
from terminal.desk import Desk


@cache
def _bundled(game, *overlays):
    return cardrules.load(game, overlays=overlays)


@pytest.fixture
def command():
    def run(*arguments, typed=""):
        return CliRunner().invoke(main, list(map(str, arguments)), input=typed, catch_exceptions=False)

    return run


@pytest.fixture
def sit():
    def sit_down(game, humans=1, players=None, seed=1, bots=("hinted",), size=(80, 24), overlays=(), **how):
        if not isinstance(game, cardrules.Game):
            options = how.pop("options", None)
            is_shared = isinstance(game, str) and not options
            rules = _bundled(game, *overlays) if is_shared else cardrules.load(game, options, overlays)
            game = rules.start(players, seed, how.pop("names", None), traced=how.get("traced", False))
        return Desk(game, humans, bots, size, **how)

    return sit_down


@pytest.fixture
def uno_position():
    """Ana is to play on a red 5."""

    def start(*hands, overlays=()):
        from cardrules.engine.position import Position
        from cardrules_dsl.read.nodes import Scalar

        cards = (
            ("discard", None, ("red-5",)),
            ("bank", None, ("yellow-3",)),
            *(("hand", seat, tuple(hand.split())) for seat, hand in enumerate(hands)),
        )
        position = Position(cards=cards, given=Scalar.standalone("set colour-in-force to red", "given"))
        return _bundled("uno", *overlays).start(len(hands), 1, position=position)

    return start


def _heed_signals():
    """A test run in the background, or under nohup, would hand down signals that it ignores."""
    for each in (signal.SIGINT, signal.SIGHUP, signal.SIGTSTP):
        signal.signal(each, signal.SIG_DFL)


class Terminal:
    """The real program on a pseudo-terminal, whose output is drawn on a model of a screen."""

    def __init__(self, pexpect, pyte, arguments, env):
        self.pexpect = pexpect
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        env = os.environ | {"TERM": "xterm-256color", "PYTHONUTF8": "1", "NO_COLOR": ""} | env
        self.child = pexpect.spawn(arguments[0], arguments[1:], env=env, dimensions=(24, 80), preexec_fn=_heed_signals)
        self.child.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def read(self, seconds=0.02):
        try:
            data = self.child.read_nonblocking(65_536, seconds)
        except self.pexpect.TIMEOUT:
            return True
        except self.pexpect.EOF:
            return False
        self.output += data
        self.stream.feed(data)
        return True

    def until(self, condition):
        give_up = time.monotonic() + 60
        while not condition():
            assert (self.read() or condition()) and time.monotonic() < give_up, self.text

    def see(self, words):
        """Name words that the screen did not have before the last key, or this waits for nothing."""
        self.until(lambda: words in self.text)

    def finish(self):
        self.until(lambda: not self.read())
        self.child.wait()
        return self.child.exitstatus

    @property
    def echoes(self):
        import termios

        wanted = termios.ECHO | termios.ICANON | termios.ISIG
        return termios.tcgetattr(self.child.child_fd)[3] & wanted == wanted

    @property
    def is_restored(self):
        modes = [(b"\x1b[?1049h", b"\x1b[?1049l"), (b"\x1b[?25l", b"\x1b[?25h"), (b"\x1b[?7l", b"\x1b[?7h")]
        return self.echoes and all(0 <= self.output.rfind(on) < self.output.rfind(off) for on, off in modes)


@pytest.fixture
def terminal():
    if sys.platform == "win32":
        pytest.skip("Windows has no pseudo-terminals.")
    pexpect, pyte = pytest.importorskip("pexpect"), pytest.importorskip("pyte")
    opened = []

    def start(*arguments, program=(sys.executable, "-m", "cardrules"), **env):
        opened.append(Terminal(pexpect, pyte, [*program, *map(str, arguments)], env))
        return opened[-1]

    yield start
    for each in opened:
        each.child.close(force=True)
