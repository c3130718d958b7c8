import os
import shutil

import pytest

from cardrules.web import limits
from web.rig import Server

# Chromium otherwise calls home as it starts.
QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
QUIET += ["--disable-component-update", "--disable-sync"]


@pytest.fixture
def serve(tmp_path, monkeypatch, caplog):
    """Starts a server on loopback with these settings."""
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 10_000)  # tests play faster than people
    servers = []

    def start(**settings):
        servers.append(Server(tmp_path / "tables", **settings))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
    assert not [record for record in caplog.get_records("call") if record.exc_info]


def _missing(what):
    if os.environ.get("CARDRULES_REQUIRE_BROWSER") == "1":
        pytest.fail(f"CARDRULES_REQUIRE_BROWSER is set, but the browser tests need {what}")
    pytest.skip(f"the browser tests need {what}")


@pytest.fixture(scope="module")
def browser():
    names = (
        [os.environ["CARDRULES_BROWSER"]] if os.environ.get("CARDRULES_BROWSER") else ["chromium", "chromium-browser"]
    )
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        _missing("chromium on PATH, or its path in CARDRULES_BROWSER")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        _missing("Playwright: pip install playwright")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield chromium
        chromium.close()
