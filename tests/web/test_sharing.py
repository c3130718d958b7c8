"""Published pages, and what leaves the studio, in Chromium. Each start of Pyodide takes seconds, so tests are long."""

import json
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.cli import main
from cardrules.engine.rules import BUNDLED_FOLDERS
from cardrules.publish import runtime
from cardrules_dsl.overview import overview
from studio.rig import FIVES, studio_command
from studio.screen import press, text
from web.conftest import SMALL_PHONE
from web.rig import TAP_SOMETHING

pytestmark = pytest.mark.slow

PATIENCE = 300_000
SITE = "https://games.example/cards/"  # each request for it is answered by the test
KEPT = "Object.entries(localStorage).find(([key]) => key.startsWith('cardrules game'))?.[1] ?? ''"
LAPTOP = {"viewport": {"width": 1280, "height": 800}}


@pytest.fixture
def device(browser):
    """Opens a browser that reaches nothing but files and loopback. A fault in a script fails the test."""
    contexts, trouble = [], []

    def opened(settings=LAPTOP):
        contexts.append(context := browser.new_context(**settings, reduced_motion="reduce"))
        context.route(
            lambda url: url.startswith("http") and not url.startswith("http://127.0.0.1:"), lambda r: r.abort()
        )
        tab = context.new_page()
        tab.set_default_timeout(PATIENCE)
        tab.on("pageerror", lambda error: trouble.append(error.stack))
        tab.on("console", lambda line: "Content Security Policy" in line.text and trouble.append(line.text))
        return tab

    yield opened
    for context in contexts:
        context.close()
    assert trouble == []


def go_online(tab, pyodide, site=None):
    def from_the_package(route):
        route.fulfill(path=pyodide / Path(route.request.url).name, headers={"access-control-allow-origin": "*"})

    tab.route(f"{runtime.CDN}*", from_the_package)
    tab.route(SITE, lambda route: route.fulfill(path=site))


def run(*arguments):
    result = CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output


def until(tab, test):
    give_up = time.monotonic() + PATIENCE / 1000
    while not test():
        assert time.monotonic() < give_up, table(tab).locator("body").inner_text()
        tab.wait_for_timeout(250)


def table(tab):
    return tab.frame_locator("#cover .table-slot iframe:not(.coming)")


def type_at_end(tab, typed):
    text(tab).focus()
    tab.keyboard.press("Control+End")
    tab.keyboard.insert_text(typed)


def kept_moves(tab):
    return [tuple(json.loads(line)) for line in tab.evaluate(KEPT).splitlines()[1:]]


def download(tab, label, path):
    with tab.expect_download() as coming:
        press(tab, label)
    coming.value.save_as(path)
    return path


def test_a_file_plays_from_disk_keeps_its_game_and_plays_what_its_studio_changes(device, tmp_path, write, pyodide):
    rules, tab = write(FIVES, "fives.yaml"), device()
    run("publish", rules, "--out", tmp_path / "fives.html", "--runtime", pyodide)
    game, asked = cardrules.load(rules).new_game(2, seed=3), []
    rules.unlink()
    tab.on("request", lambda request: request.url.startswith("http") and asked.append(request.url))
    tab.goto(f"{(tmp_path / 'fives.html').as_uri()}#seed=3&players=2")
    tab.locator(".book li", has_text="After a 5 you play again.").first.wait_for()
    press(tab, "Play")
    tab.get_by_label("Bots").select_option("easy")
    press(table(tab), "Add a player on this device")
    table(tab).locator(".naming input").fill("Zoë")
    press(table(tab), "OK")
    press(table(tab), "Deal the cards")
    table(tab).locator(".passing button.primary").click(delay=600)  # a sooner tap is taken for the last player's
    table(tab).locator(".held").first.wait_for()
    assert table(tab).locator(".held").count() == len(game.cards("hand", game.turn))
    until(tab, lambda: kept_moves(tab) or table(tab).locator("body").evaluate(f"() => {TAP_SOMETHING}"))

    tab.reload()
    tab.locator("#cover.playing").wait_for()
    for seat, move in kept_moves(tab):
        game.play(seat, move)
    table(tab).get_by_text("Zoë").first.wait_for()
    assert game.history and tab.get_by_label("Bots").input_value() == "easy"

    press(tab, "Open in the studio", "link")
    assert text(tab).input_value() == FIVES
    type_at_end(tab, "about: Made in the page.")
    press(tab, "Share")
    assert not tab.get_by_role("button", name="Copy a link").count()  # it would hold a path of this computer
    whole = download(tab, "Download the game", tmp_path / "whole.html")
    small = download(tab, "Download a small file", tmp_path / "small.html")
    assert small.stat().st_size < whole.stat().st_size / 2 and str(tmp_path) not in whole.read_text(encoding="utf-8")
    press(tab, "Close")
    press(tab, "Play this game", "link")
    tab.locator(".cover p", has_text="Made in the page.").wait_for()
    tab.goto(whole.as_uri())
    tab.locator(".cover p", has_text="Made in the page.").wait_for()
    assert asked == []


def test_the_site_plays_a_seed_as_the_terminal_does_and_a_link_lands_in_the_changed_game(device, tmp_path, pyodide):
    run("publish", "--out", tmp_path / "site")
    tab, site = device(), tmp_path / "site" / "index.html"
    tab.route(SITE, lambda route: route.fulfill(path=site))
    tab.goto(SITE)
    tab.get_by_text("could not be fetched from cdn.jsdelivr.net").wait_for()
    assert tab.locator(".gallery h3").count() == len(overview(BUNDLED_FOLDERS)[0])
    go_online(tab, pyodide, site)
    press(tab, "Try again")
    tab.goto(f"{SITE}#play=crazy-eights&seed=11&watch=quick")
    press(tab, "Play")
    press(table(tab), "Deal the cards")
    run("play", "crazy-eights", "--seed", 11, "--humans", 0, "--plain", "--save", tmp_path / "terminal.cardsave")
    terminal = cardrules.load_game(tmp_path / "terminal.cardsave")
    until(tab, lambda: len(kept_moves(tab)) >= terminal.moves_made)
    assert terminal.over and kept_moves(tab) == terminal.history

    tab.goto(f"{SITE}#studio")
    tab.get_by_label("A blank").check()
    press(tab, "Start")
    type_at_end(tab, "goal: Burn them all 🔥\n")
    press(tab, "Playtest", "tab")
    tab.get_by_label("Games").fill("20")
    press(tab, "Run")
    tab.frame_locator(".report").get_by_text("Does the seat matter?").wait_for()
    press(tab, "Share")
    press(tab, "Copy a link")
    link, mine = tab.get_by_label("The link").input_value(), text(tab).input_value()

    phone = device(SMALL_PHONE)
    go_online(phone, pyodide, site)
    phone.goto(link)
    press(phone, "Play")
    press(table(phone), "Deal the cards")
    table(phone).locator(".held").first.wait_for()
    table(phone).get_by_text("Burn them all").first.wait_for()
    press(phone, "Open in the studio", "link")
    assert text(phone).input_value() == mine


def test_the_studio_makes_a_file_that_needs_no_network(device, tmp_path, write, pyodide):
    write(FIVES, "fives.yaml")
    tab = device()
    with studio_command(tmp_path, "fives.yaml") as address:
        tab.goto(address)
        press(tab, "Share")
        press(tab, "Download the game")
        tab.get_by_text("Go online and try again").wait_for()
        go_online(tab, pyodide)
        whole = download(tab, "Download the game", tmp_path / "whole.html")
    friend = device(SMALL_PHONE)
    friend.goto(whole.as_uri())
    press(friend, "Play")
    press(table(friend), "Deal the cards")
    table(friend).locator(".held").first.wait_for()
