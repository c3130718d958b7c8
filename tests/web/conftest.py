import os
import shutil

import pytest

from cardrules.web import limits
from web.rig import PATIENCE, Server

# Chromium otherwise calls home as it starts.
QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
QUIET += ["--disable-component-update", "--disable-sync"]
SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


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


@pytest.fixture
def visit(browser):
    """Opens an address in a browser of its own. A fault in a script, or a request to another host, fails the test."""
    contexts, trouble = [], []

    def open_page(url, device=SMALL_PHONE, token=None, **how):
        contexts.append(browser.new_context(**device, **{"reduced_motion": "reduce", **how}))
        page, origin = contexts[-1].new_page(), "/".join(url.split("/")[:3])
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: trouble.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and trouble.append(line.text))
        page.on("request", lambda asked: asked.url.startswith((origin, "data:")) or trouble.append(asked.url))
        if token:
            page.add_init_script(f"localStorage.setItem('cardrules {url.split('/')[-1]}', '{token}')")
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []
