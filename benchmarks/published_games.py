"""Whether each bundled game makes the same moves for a seed in a published page as in the terminal. Needs Chromium.

Give the folder of the npm package of Pyodide, and perhaps some games.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from click.testing import CliRunner
from playwright.sync_api import Page, sync_playwright

import cardrules
from cardrules.cli import main as command
from cardrules.studio.catalogue import bundled

SEED = 7
MOST_MOVES = 100
KEPT = """(least) => {
  const key = Object.keys(localStorage).find((each) => each.startsWith("cardrules game"));
  const moves = key ? localStorage.getItem(key).trim().split("\\n").slice(1) : [];
  return moves.length >= least && moves;
}"""


def run(*arguments: object) -> None:
    result = CliRunner().invoke(command, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output


def in_page(page: Page, site: str, game: str, moves: int) -> list[tuple[int, str]]:
    page.goto(f"{site}#play={game}&seed={SEED}&watch=quick")
    page.get_by_role("button", name="Play", exact=True).click()
    page.frame_locator("iframe:not(.coming)").get_by_role("button", name="Deal the cards").click()
    kept = page.wait_for_function(KEPT, arg=moves, polling=200).json_value()
    page.goto(f"{site}#")
    page.wait_for_function("!document.querySelector('iframe')", polling=200)
    page.wait_for_timeout(500)
    page.evaluate("localStorage.clear()")
    return [(seat, move) for seat, move in map(json.loads, kept[:moves])]


def main(pyodide: str, games: list[str]) -> None:
    differing = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        run("publish", "--out", site := Path(folder, "site.html"), "--runtime", pyodide)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        (page := browser.new_page(viewport={"width": 400, "height": 700}, reduced_motion="reduce")).set_default_timeout(
            180_000
        )
        for game in games:
            run("play", game, "--seed", SEED, "--humans", 0, "--plain", "--save", save := Path(folder, f"{game}.save"))
            wanted = cardrules.load_game(save).history[:MOST_MOVES]
            is_same = in_page(page, site.as_uri(), game, len(wanted)) == wanted
            differing += [] if is_same else [game]
            print(f"{game}: {len(wanted)} moves, {'the same' if is_same else 'DIFFERENT'}", flush=True)
    print(f"{len(games) - len(differing)} of {len(games)} games are the same.")
    sys.exit(bool(differing))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:] or [game.name for game in bundled()[0]])
