"""How soon the studio underlines a fault. Needs Chromium and the `dev` extra.

Give the folder of the npm package of Pyodide. The clock is right only on an idle machine, so the processor time of
Python's thread in the browser is told too, from Chromium's trace.
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from operator import sub
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from cardrules.engine.rules import RULESETS

KEYS = 5
PATIENCE = 300_000  # milliseconds
UNDERLINE_TARGET = 0.5
COMMAND = [sys.executable, "-m", "cardrules"]
QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
# From the key that spoils a name to the first frame drawn with its underline.
UNDERLINE = """async () => {
  const area = [...document.querySelectorAll("textarea")].find((each) => each.offsetParent);
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (wanted) => { while (!document.querySelector(".painted .error") === wanted) await frame(); };
  const at = area.value.indexOf("add 2 to penalty") + "add 2 to pen".length;
  area.focus();
  area.setSelectionRange(at, at);
  const began = performance.now();
  document.execCommand("insertText", false, "x");
  await until(true);
  await frame();
  const seconds = (performance.now() - began) / 1000;
  document.execCommand("delete");
  await until(false);
  return seconds;
}"""

MARK_CALLS = """() => {
  const hear = onmessage;
  onmessage = (event) => {
    const { call } = JSON.parse(event.data);
    performance.mark(call), hear(event), performance.mark(`${call} done`);
  };
}"""


@contextmanager
def thread_times(browser: Browser, page: Page) -> Iterator[dict[str, list[float]]]:
    """Afterwards it holds the worker's processor time at each of its marks, and at `end`."""
    times: dict[str, list[float]] = defaultdict(list)
    browser.start_tracing(page=page, categories=["blink.user_timing"])
    yield times
    page.workers[-1].evaluate("performance.mark('end') && 0")
    events = [each for each in json.loads(browser.stop_tracing())["traceEvents"] if "tts" in each]
    worker = next((each["pid"], each["tid"]) for each in events if each["name"] == "end")
    for each in sorted(events, key=lambda each: each["ts"]):
        if (each["pid"], each["tid"]) == worker:
            times[each["name"]].append(each["tts"] / 1e6)


def tell(what: str, times: list[float], target: float | None = None) -> None:
    median = statistics.median(times)
    verdict = f", target {target} s, {'met' if median <= target else 'MISSED'}" if target else ""
    print(f"{what}: median {median:.2f} s ({min(times):.2f} to {max(times):.2f}){verdict}", flush=True)


def underlines(page: Page, where: str) -> None:
    times = []
    for _ in range(KEYS):
        page.wait_for_timeout(1500)
        times.append(page.evaluate(UNDERLINE))
    tell(f"A fault in the whole text of Uno, {where}", times, UNDERLINE_TARGET)


def opened(browser: Browser, address: str) -> Page:
    (page := browser.new_page()).set_default_timeout(PATIENCE)
    page.goto(address)
    page.wait_for_selector("#studio iframe:not(.coming)")
    return page


def published_underlines(browser: Browser, file: Path) -> None:
    page = opened(browser, f"{file.as_uri()}#studio=own")
    page.workers[-1].evaluate(MARK_CALLS)
    with thread_times(browser, page) as times:
        underlines(page, "in a published page")
    for call in ("folder.write", "editor.check"):
        tell(f"  of which {call}, processor time", [*map(sub, times[f"{call} done"], times[call])])
    page.close()


def main(pyodide: str) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        own = shutil.copy(RULESETS / "uno.yaml", Path(folder, "own.yaml"))
        out = Path(folder, "own.html")
        subprocess.run([*COMMAND, "publish", own, "--runtime", pyodide, "--out", out], check=True)
        published_underlines(browser, out)
        with subprocess.Popen([*COMMAND, "studio", own, "--port", "0"], stdout=subprocess.PIPE, text=True) as studio:
            try:
                assert studio.stdout
                underlines(opened(browser, studio.stdout.readline().split()[1]), "in cardrules studio")
            finally:
                studio.terminate()


if __name__ == "__main__":
    main(sys.argv[1])
