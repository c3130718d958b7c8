import os
from pathlib import Path

import pytest

from cardrules.publish.runtime import VERSION
from studio.rig import Page
from web.conftest import _missing, browser  # noqa: F401


@pytest.fixture
def page(tmp_path, caplog):
    (tmp_path / "work").mkdir()
    yield Page(tmp_path / "work")
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture(scope="session")
def pyodide():
    folder = Path(os.environ.get("CARDRULES_PYODIDE") or Path(__file__).parents[2] / "node_modules" / "pyodide")
    if not (folder / "pyodide.mjs").is_file():
        _missing(f"Pyodide: npm install --no-save pyodide@{VERSION}, or its folder in CARDRULES_PYODIDE")
    return folder


@pytest.fixture
def tab(browser):  # noqa: F811
    """A page that reaches nothing but files and loopback. A fault in a script fails the test."""
    context, trouble = browser.new_context(viewport={"width": 1280, "height": 800}, reduced_motion="reduce"), []
    context.route(lambda url: url.startswith("http") and not url.startswith("http://127.0.0.1:"), lambda r: r.abort())
    opened = context.new_page()
    opened.set_default_timeout(90_000)
    opened.on("pageerror", lambda error: trouble.append(error.stack))
    opened.on("console", lambda line: "Content Security Policy" in line.text and trouble.append(line.text))
    yield opened
    context.close()
    assert not trouble, "\n".join(trouble)
