import gc
import os
import re
import signal
import tempfile
import textwrap

import pytest

import cardrules

gc.set_threshold(50_000, 20, 100)  # a worker holds many objects, and going through them is a tenth of its time
re._MAXCACHE = 4096  # jsonschema keeps no compiled patterns, and our schema has more than `re` keeps

# Set here, so that the programs that tests start have them too: bots learn afresh, and with 1 % of the usual effort.
_CACHE = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
os.environ.update(CARDRULES_CACHE=_CACHE.name, CARDRULES_EFFORT="1")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the slow tests, as CI does")


def pytest_collection_modifyitems(config, items):
    for item in items:  # a real browser can drop a tap; the summary lists every second try
        if {"browser", "window"} & {*getattr(item, "fixturenames", ())}:
            item.add_marker(pytest.mark.flaky(reruns=1))
    if not config.getoption("slow"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_configure():
    """A run in the background or under nohup ignores some signals, and so would the programs that the tests start."""
    for name in ("SIGINT", "SIGHUP", "SIGTERM", "SIGTSTP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.default_int_handler if name == "SIGINT" else signal.SIG_DFL)


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test touches the user's own saved games."""
    monkeypatch.setenv("CARDRULES_HOME", str(tmp_path / "cardrules-home"))


@pytest.fixture
def write(tmp_path):
    """Writes an indented text as a file, and gives its path."""

    def write_file(text, name="game.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write_file


@pytest.fixture
def load_text(write):
    return lambda text, **how: cardrules.load(write(text), **how)
