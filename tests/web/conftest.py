import os
import shutil
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

import pytest

from cardrules.publish.runtime import VERSION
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


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def window(request):
    """An `engines.Window` in each of the browsers that are not Chromium."""
    from web import engines

    if programs := engines.missing(request.param):
        _missing(f"{' and '.join(programs)} on PATH")
    with engines.window(request.param) as opened:
        yield opened


@pytest.fixture(scope="session")
def pyodide():
    folder = Path(os.environ.get("CARDRULES_PYODIDE") or Path(__file__).parents[2] / "node_modules" / "pyodide")
    if not (folder / "pyodide.mjs").is_file():
        _missing(f"Pyodide: npm install --no-save pyodide@{VERSION}, or its folder in CARDRULES_PYODIDE")
    return folder


@pytest.fixture(scope="module")
def idle_pages(browser):
    """By their settings. Starting a browser's profile takes longer than most tests, so each is used again."""
    return defaultdict(list)


@pytest.fixture
def visit(browser, idle_pages):
    """Opens an address in a browser of its own. A fault in a script, or a request to another host, fails the test."""
    trouble = []

    def put_back(page, settings, listeners):
        for other in page.context.pages:
            if other != page:
                other.close()
        if not page.is_closed():
            page.evaluate(
                "try { localStorage.clear(); indexedDB.deleteDatabase('cardrules uploads') } catch {}"
                "location.replace('about:blank')"
            )
            page.wait_for_url("about:blank")
            for event, listener in listeners.items():
                page.remove_listener(event, listener)
            idle_pages[repr(settings)].append(page)

    def open_page(url, device=SMALL_PHONE, token=None, **how):
        settings, origin = {**device, "reduced_motion": "reduce", **how}, "/".join(url.split("/")[:3])
        idle = idle_pages[repr(settings)]
        page = idle.pop() if idle else browser.new_context(**settings).new_page()
        page.set_viewport_size(device["viewport"])
        page.set_default_timeout(PATIENCE * 1000)
        listeners = {
            "pageerror": lambda error: trouble.append(error.stack),
            "console": lambda line: "Content Security Policy" in line.text and trouble.append(line.text),
            "request": lambda asked: asked.url.startswith((origin, "data:")) or trouble.append(asked.url),
        }
        for event, listener in listeners.items():
            page.on(event, listener)
        opened.callback(put_back, page, settings, listeners)
        if token:
            page.add_init_script(
                f"location.href === '{url}' && localStorage.setItem('cardrules {url.split('/')[-1]}', '{token}')"
            )
        page.goto(url)
        return page

    with ExitStack() as opened:
        yield open_page
    assert trouble == []
