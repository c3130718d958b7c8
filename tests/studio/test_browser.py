"""The studio and published pages in a real browser. Each start of Pyodide takes seconds, so the tests are long."""

import json
import time
from pathlib import Path

from click.testing import CliRunner

import cardrules
from cardrules.cli import main
from cardrules.engine.rules import BUNDLED_FOLDERS, RULESETS
from cardrules.publish import runtime
from cardrules_dsl.overview import overview
from studio.rig import FIVES, studio_command

CORNER = {"x": 8, "y": 20}  # the next card of a hand may cover the rest
KEPT = "Object.entries(localStorage).find(([key]) => key.startsWith('cardrules game'))?.[1]"


def run(*arguments):
    result = CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def until(test):
    give_up = time.monotonic() + 90
    while not (found := test()):
        assert time.monotonic() < give_up
        time.sleep(0.05)
    return found


def press(tab, name, role="button"):
    tab.get_by_role(role, name=name, exact=True).click()


def table(tab):
    return tab.frame_locator(".table-slot iframe:not(.coming)")


def text(tab):
    return tab.locator("textarea:visible")


def type_at_end(tab, typed):
    text(tab).focus()
    tab.keyboard.press("Control+End")
    tab.keyboard.type(typed)


def kept_moves(tab):
    return [tuple(json.loads(line)) for line in (tab.evaluate(KEPT) or "").splitlines()[1:]]


def test_a_variant_is_made_mended_played_and_tested_in_the_studio(tab, tmp_path):
    file = tmp_path / "my-uno.yaml"
    with studio_command(tmp_path) as address:
        tab.goto(address)
        press(tab, "Start")
        press(tab, "House rules", "tab")
        tab.get_by_label("Stacking").check()
        until(lambda: "with: [stacking]" in file.read_text())
        press(tab, "Rules", "tab")
        type_at_end(
            tab, 'triggers:\nhello:\nwhen: after play\nif: crad is not nothing\ndo: say "<b>Hello</b>" to everyo'
        )
        tab.locator(".offers li", has_text="everyone").wait_for()
        tab.keyboard.press("Tab")
        tab.locator(".painted .error", has_text="crad").wait_for()
        press(tab, "Write card")
        tab.locator(".faults").wait_for(state="detached")
        assert file.read_text().endswith('    if: card is not nothing\n    do: say "<b>Hello</b>" to everyone')

        press(tab, "Deal…")
        tab.get_by_label("Seed").fill("1")
        press(tab, "Deal")
        tab.get_by_label("Seat", exact=True).select_option(label="Watch the bots")
        tab.locator(".events li button", has_text="<b>Hello</b>").first.click()
        assert 'say "<b>Hello' in tab.locator(".has-sought").inner_text()
        press(tab, "Back to the deal")
        tab.get_by_text("After 0 moves").wait_for()
        tab.get_by_label("Seat", exact=True).select_option(label="Play every seat")
        tab.get_by_label("All hands").check()
        until(lambda: tab.locator(".hands img").count() == 108)
        table(tab).locator(".held:not(.legal)").first.click(position=CORNER)
        press(tab, "moves.play.require.matches")
        press(tab, "Change this rule in my file")
        until(lambda: "replace:\n  moves.play.require.matches:\n    says:" in file.read_text())

        press(tab, "Keep as a scenario")
        press(tab, "Scenarios", "tab")
        tab.get_by_text("1 scenario passed.").wait_for()
        press(tab, "Rule book", "tab")
        tab.locator(".book mark", has_text="stacking").first.wait_for()
        press(tab, "Deck", "tab")
        until(lambda: tab.locator(".deck img").count() == 54)

        press(tab, "my-uno.yaml")
        text(tab).fill("format: 1\nextends: uno\ntheme: {back: art/back.svg}\n")
        tab.locator(".faults li", has_text="is missing").wait_for()
        press(tab, "Files")
        tab.locator("input[type=file]").set_input_files(RULESETS / "market-day" / "back.svg")
        tab.locator(".faults").wait_for(state="detached")
        assert (tmp_path / "art" / "back.svg").is_file()


def test_the_studio_follows_another_editor_and_loses_nothing_when_both_have_typed(tab, tmp_path):
    (file := tmp_path / "fives.yaml").write_text(FIVES)
    with studio_command(tmp_path, "fives.yaml") as address:
        tab.goto(address)
        table(tab).get_by_text("Fives").wait_for()
        file.write_text(FIVES.replace("Fives", "Renamed"))
        table(tab).get_by_text("Renamed").wait_for()
        assert text(tab).input_value() == file.read_text()
    tab.get_by_text("is not running").wait_for()
    type_at_end(tab, "# mine")
    file.write_text(FIVES + "# theirs")
    with studio_command(tmp_path, "fives.yaml", "--port", address.split(":")[2].strip("/")):
        tab.on("dialog", lambda asked: asked.accept())
        tab.reload()
        tab.get_by_text("was changed elsewhere").wait_for()
        assert file.read_text().endswith("# theirs")
        press(tab, "Keep mine")
        until(lambda: file.read_text().endswith("# mine"))
        press(tab, "Files")
        tab.locator("li", has_text="from the other editor").get_by_role("button").click()
        until(lambda: file.read_text() == FIVES + "# theirs")


def test_a_published_file_plays_from_disk_keeps_its_game_and_opens_in_its_studio(tab, tmp_path, write, pyodide):
    rules = write(FIVES, "fives.yaml")
    run("publish", rules, "--out", tmp_path / "fives.html", "--runtime", pyodide)
    game, asked = cardrules.load(rules).new_game(2, seed=3), []
    rules.unlink()
    tab.on("request", lambda request: request.url.startswith("http") and asked.append(request.url))
    tab.goto(f"{(tmp_path / 'fives.html').as_uri()}#seed=3&players=2")
    tab.locator(".book li", has_text="After a 5 you play again.").wait_for()
    assert tab.evaluate("performance.getEntriesByName('ready')") == []
    press(tab, "Play")
    tab.get_by_label("Bots").select_option("easy")
    press(table(tab), "Add a player on this device")
    table(tab).locator(".naming input").fill("Zoë")
    press(table(tab), "OK")
    press(table(tab), "Deal the cards")
    table(tab).locator(".passing button.primary").click(delay=600)
    table(tab).locator(".held.legal").first.wait_for()
    assert table(tab).locator(".held").count() == len(game.cards("hand", game.turn))
    until(lambda: kept_moves(tab) or table(tab).locator(".held.legal").first.click(position=CORNER) or time.sleep(0.6))
    game.play(*kept_moves(tab)[0])

    tab.reload()
    tab.locator("#cover.playing").wait_for()
    assert kept_moves(tab) == game.history and table(tab).get_by_text("Zoë").count()
    assert tab.get_by_label("Bots").input_value() == "easy" and '"bots": ["easy"]' in tab.evaluate(KEPT)

    press(tab, "Open in the studio", "link")
    assert text(tab).input_value() == FIVES
    type_at_end(tab, "about: Made in the page.")
    tab.locator(".painted .error").first.wait_for(state="detached")
    press(tab, "Share")
    with tab.expect_download() as download:
        press(tab, "Download the game")
    download.value.save_as(tmp_path / "again.html")
    tab.goto((tmp_path / "again.html").as_uri())
    tab.locator(".cover p", has_text="Made in the page.").wait_for()
    assert asked == []


def test_the_site_fetches_pyodide_plays_a_seed_as_the_terminal_does_and_shares_work(tab, tmp_path, pyodide):
    run("publish", "--out", tmp_path / "site")
    site = (tmp_path / "site" / "index.html").as_uri()
    tab.goto(site)
    tab.get_by_text("could not be fetched from cdn.jsdelivr.net").wait_for()
    assert tab.locator(".gallery h3").count() == len(overview(BUNDLED_FOLDERS)[0])

    def from_the_package(route):
        route.fulfill(path=pyodide / Path(route.request.url).name, headers={"access-control-allow-origin": "*"})

    tab.route(f"{runtime.CDN}*", from_the_package)
    press(tab, "Try again")
    tab.goto(f"{site}#play=crazy-eights&seed=11&watch=quick")
    press(tab, "Play")
    press(table(tab), "Deal the cards")
    run("play", "crazy-eights", "--seed", 11, "--humans", 0, "--plain", "--save", tmp_path / "terminal.cardsave")
    terminal = cardrules.load_game(tmp_path / "terminal.cardsave")
    until(lambda: len(kept_moves(tab)) >= terminal.moves_made)
    assert terminal.over and kept_moves(tab) == terminal.history

    tab.goto(f"{site}#studio")
    tab.get_by_label("A blank").check()
    press(tab, "Start")
    type_at_end(tab, "# shared 🔥")
    press(tab, "Playtest", "tab")
    tab.get_by_label("Games").fill("20")
    press(tab, "Run")
    tab.frame_locator(".report").get_by_text("Does the seat matter?").wait_for()
    press(tab, "Share")
    press(tab, "Copy a link")
    link, mine = tab.get_by_label("The link").input_value(), text(tab).input_value()
    press(tab, "Close")
    type_at_end(tab, " and changed")
    tab.goto(link)
    until(lambda: text(tab).input_value() == mine)
    stored = """() => new Promise((done) => indexedDB.open("cardrules files").onsuccess = ({target}) =>
        target.result.transaction("kept").objectStore("kept").getAllKeys().onsuccess =
        ({target}) => done(target.result))"""
    assert tab.evaluate(stored) == ["my-game.yaml", "my-game/my-game.yaml"]
