"""How soon a published game is ready, and how soon the studio underlines a fault. Needs Chromium and the `dev` extra.

Give the folder of the npm package of Pyodide, and perhaps some games.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from cardrules.engine.rules import RULESETS

RUNS = 5
KEYS = 10
READY_TARGET = 1.5
UNDERLINE_TARGET = 0.5
COMMAND = [sys.executable, "-m", "cardrules"]
QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
MARKS = "Object.fromEntries(performance.getEntriesByType('mark').map(({name, startTime}) => [name, startTime / 1000]))"
# From the key that spoils a name to the first frame drawn with its underline.
UNDERLINE = """async () => {
  const area = [...document.querySelectorAll("textarea")].find((each) => each.offsetParent);
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (wanted) => { while (Boolean(document.querySelector(".painted .error")) !== wanted) await frame(); };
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


def tell(what: str, times: list[float], target: float | None = None) -> None:
    median = statistics.median(times)
    verdict = f", target {target} s, {'met' if median <= target else 'MISSED'}" if target else ""
    print(f"{what}: median {median:.2f} s ({min(times):.2f} to {max(times):.2f}){verdict}", flush=True)


def start(page: Page) -> dict[str, float]:
    page.wait_for_function("performance.getEntriesByName('table').length", timeout=120_000, polling=500)
    marks: dict[str, float] = page.evaluate(MARKS)
    return marks


def starts(browser: Browser, file: Path) -> None:
    first, later = [], []
    for _ in range(RUNS):
        with browser.new_context() as fresh:
            (page := fresh.new_page()).goto(file.as_uri())
            first.append(start(page))
            page.wait_for_timeout(1000)
            page.reload()
            later.append(start(page))
    tell(f"{file.stem}, to the rule book", [each["book"] for each in first])
    tell(f"{file.stem}, to Pyodide's own start", [each["pyodide"] for each in first])
    for visit, runs in (("first", first), ("later", later)):
        tell(
            f"{file.stem}, from there to the table, {visit} visit",
            [r["table"] - r["pyodide"] for r in runs],
            READY_TARGET,
        )


def underlines(page: Page, where: str) -> None:
    page.wait_for_selector("#studio iframe:not(.coming)", timeout=120_000)
    times = []
    for _ in range(KEYS):
        page.wait_for_timeout(1500)
        times.append(page.evaluate(UNDERLINE))
    tell(f"A fault in the whole text of Uno, {where}", times, UNDERLINE_TARGET)
    page.close()


def main(pyodide: str, games: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        own = shutil.copy(RULESETS / "uno.yaml", Path(folder, "own.yaml"))
        for rules in (*games, own):
            out = Path(folder, f"{Path(rules).stem}.html")
            subprocess.run([*COMMAND, "publish", rules, "--runtime", pyodide, "--out", out], check=True)
            if rules != own:
                starts(browser, out)
        (page := browser.new_page()).goto(f"{out.as_uri()}#studio=own")
        underlines(page, "in a published page")
        with subprocess.Popen([*COMMAND, "studio", own, "--port", "0"], stdout=subprocess.PIPE, text=True) as studio:
            try:
                assert studio.stdout
                (page := browser.new_page()).goto(studio.stdout.readline().split()[1])
                underlines(page, "in cardrules studio")
            finally:
                studio.terminate()


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:] or ["uno"])
