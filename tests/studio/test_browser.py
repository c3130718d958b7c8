"""The studio in a real browser."""

from cardrules.engine.rules import RULESETS
from studio.rig import FIVES, studio_command
from studio.screen import press, table, text, type_at_end, until

CORNER = {"x": 8, "y": 20}  # the next card of a hand may cover the rest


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
        until(lambda: tab.locator(".offers code").all_inner_texts() == ["everyone"])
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
        refused = table(tab).locator(".held:not(.legal)").first
        rule = tab.get_by_role("button", name="moves.play.require.matches", exact=True)
        until(lambda: rule.count() or refused.click(position=CORNER))  # a tap is dropped while seats change
        rule.click()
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
    tab.locator("#studio > .warning", has_text="is not running").wait_for()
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
        press(tab, "Earlier: fives.yaml")
        version = tab.locator("option", has_text="as the studio found it").first
        tab.get_by_label("Version", exact=True).select_option(version.get_attribute("value"))
        tab.locator(".comparison ins", has_text="# theirs").wait_for()
        assert tab.locator(".comparison del").all_inner_texts() == ["title: Renamed", "# mine"]
        press(tab, "Go back to it")
        until(lambda: file.read_text() == FIVES + "# theirs")
