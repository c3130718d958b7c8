"""Plays whole games through the page in Chromium, and looks for faults in the layout at every step.

    python benchmarks/pages.py [GAME ...] [--steps 3000]

Each game is played at 360x640 and at 1280x720, with its usual players and with its most, by random taps against bots.
A game with a target score is played for one deal. tests/web/inspector.js says what counts as a fault.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from cardrules.web import limits

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from web.conftest import QUIET
from web.pages import INSPECTOR, PHONE, tours
from web.rig import GAMES, Server, one_deal


def play(server, browser, game, steps):
    table, token = server.open(game, options=one_deal(game))
    with browser.new_context(**PHONE, reduced_motion="reduce") as context:
        context.add_init_script(f"localStorage.setItem('cardrules {table}', '{token}')")
        page = context.new_page()
        page.goto(f"{server.url}/t/{table}")
        page.evaluate(INSPECTOR)
        for width, players, tour in tours(page, game, steps, steps):
            outcome = "; ".join(tour["faults"][:3]) or ("ended" if server.game(table).over else "not ended")
            counts = f"{tour['steps']:5} steps {tour['scrolled']:4} scrolled"
            print(f"{game:20} {width:5} wide {players:3} players {counts}  {outcome}", flush=True)
            yield tour["steps"], tour["scrolled"], outcome


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", default=GAMES)
    parser.add_argument("--steps", type=int, default=3000, help="the most for one game")
    asked = parser.parse_args()
    limits.MESSAGES_A_SECOND = 10_000
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder), pause_scale=0.001)  # without pauses no round ends on a sheet
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        try:
            results = [result for game in asked.games for result in play(server, browser, game, asked.steps)]
        finally:
            browser.close()
            server.stop()
    steps, scrolled, outcomes = zip(*results, strict=True)
    faulty = len(outcomes) - outcomes.count("ended") - outcomes.count("not ended")
    print(f"{len(outcomes)} games, {sum(steps):,} steps: {outcomes.count('ended')} ended, {faulty} with a fault")
    print(f"At {sum(scrolled):,} steps the table or the hand was higher than its box, and scrolled.")
    sys.exit(1 if faulty else 0)


if __name__ == "__main__":
    main()
