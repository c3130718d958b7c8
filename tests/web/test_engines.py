"""A served table and a published page in WebKit and in Firefox. All other browser tests use Chromium."""

import json

import pytest

import cardrules
from cardrules.publish.page import game_page
from cardrules.publish.runtime import read_runtime
from cardrules.web import catalogue
from web.rig import TAP_SOMETHING

pytestmark = pytest.mark.slow

KEPT = "return Object.entries(localStorage).find(([key]) => key.startsWith('cardrules game'))?.[1] ?? ''"
HAND = "return [...document.querySelectorAll('.held .card')].map((card) => card.dataset.card).sort()"
FITS = """return document.documentElement.scrollWidth <= innerWidth &&
    [...document.querySelectorAll('.held .card')].every((card) => {
        const { top, bottom, width } = card.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight && width > 30;
    })"""


def play_until(window, is_done):
    window.until(lambda: is_done() or window.run(TAP_SOMETHING))


def test_a_table_is_opened_from_the_front_page_and_played(window, serve, monkeypatch):
    monkeypatch.setattr(catalogue, "_BUNDLED", ["crazy-eights"])
    monkeypatch.setattr(catalogue, "_shelved", dict)
    server = serve(game="crazy-eights")
    window.open(server.url)
    window.find("form input[autocomplete=nickname]").send_keys("Zoë")
    window.find("form button.primary:enabled")
    window.press("Open the table")
    window.press("Deal the cards")
    window.find(".held")
    (table,) = server.tables.runners
    game = server.game(table)
    window.until(lambda: window.run(HAND) == sorted(game.cards("hand", 0)))
    window.until(lambda: window.run(FITS))
    play_until(window, lambda: sum(seat == 0 for seat, _ in game.history) >= 2)


@pytest.fixture(scope="module")
def published(tmp_path_factory, pyodide):
    path = tmp_path_factory.mktemp("published") / "game.html"
    path.write_text(game_page("crazy-eights", copied=read_runtime(pyodide)), encoding="utf-8")
    return path


def test_a_published_file_starts_and_is_played(window, published):
    window.open(f"{published.as_uri()}#seed=3&players=2")
    window.press("Play")
    window.enter("#cover.playing .table-slot iframe:not(.coming)")
    window.press("Deal the cards")
    window.find(".held")
    window.until(lambda: window.run(FITS))

    def moves():
        return [json.loads(line) for line in window.run(KEPT).splitlines()[1:]]

    play_until(window, lambda: any(seat == 0 for seat, _ in moves()))
    game = cardrules.load("crazy-eights").new_game(2, seed=3)
    for seat, move in moves():
        game.play(seat, move)
