"""A card list as a table in the studio."""

import time
from base64 import b64encode

import pytest

from cards.making import photo, workbook
from studio.conftest import page, tab  # noqa: F401
from studio.rig import studio_command
from web.conftest import browser  # noqa: F401

# ruff: noqa: F811

LIST = 'My farm\nName; Qty;Cost;on play\n"Pig";2;10;\nHen;3;9;"add 1 to player\'s score"\nTotal;5;;\n'
DROP = """(row, data) => {
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt());
  dataTransfer.items.add(new File([bytes], "me.jpg", { type: "image/jpeg" }));
  row.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def opened(tab, address, name):
    tab.goto(address)
    press(tab, name)
    tab.get_by_role("grid").wait_for()


def press(tab, name):
    tab.get_by_role("button", name=name, exact=True).click()


def cell(tab, row, column):
    return tab.locator(f'[aria-rowindex="{row}"] [role=gridcell]').nth(column)


def saved(tab, path, part):
    """The file's text, once it holds `part`."""
    deadline = time.monotonic() + 90
    while part not in (text := path.read_text(encoding="utf-8")):
        assert time.monotonic() < deadline, text
        tab.wait_for_timeout(50)
    return text


@pytest.mark.slow
def test_a_list_is_edited_as_a_table_and_other_rows_keep_their_text(tab, game_with, tmp_path):
    game, path = game_with(LIST), tmp_path / "cards.csv"
    field = tab.locator(".grid textarea")
    with studio_command(tmp_path, "game.yaml") as address:
        opened(tab, address, "cards.csv")
        tab.get_by_alt_text("The card of row 3").wait_for()
        cell(tab, 4, 2).click()
        tab.keyboard.type("12")
        assert saved(tab, path, ";12;") == LIST.replace(
            ''';9;"add 1 to player's score"''', ";12;add 1 to player's score"
        )
        tab.keyboard.press("Control+z")
        cell(tab, 4, 2).get_by_text("9", exact=True).wait_for()
        assert saved(tab, path, ";9;") == LIST

        press(tab, "Sort")
        assert saved(tab, path, "play\nHen").splitlines()[2:] == [LIST.splitlines()[at] for at in (3, 2, 4)]

        cell(tab, 4, 3).click()
        tab.keyboard.type("add 2 to player's sco")
        saved(tab, path, "player's sco\n")
        tab.locator(".grid aside .error").wait_for()
        assert "error" in cell(tab, 4, 3).get_attribute("class")
        tab.get_by_role("option", name="score").first.wait_for()
        tab.keyboard.press("Enter")
        tab.locator(".grid aside .error").wait_for(state="detached")
        saved(tab, path, "Pig;2;10;add 2 to player's score\n")

        tab.get_by_role("columnheader", name="Cost").click()
        tab.get_by_label("On the card").uncheck()
        tab.locator(".grid aside img:not([src*=Cost])").wait_for()
        saved(tab, game, "columns:\n  Cost: hidden")

        cell(tab, 5, 0).click()
        press(tab, "Delete")
        field.evaluate(PASTE, 'name\tText\tqty\r\nCow\t"Moos;\nloudly"\t4\r\n')
        cell(tab, 5, 0).get_by_text("Cow").wait_for()
        press(tab, "Copy")
        assert saved(tab, path, "Cow 2").endswith('\nCow;4;;;"Moos;\nloudly"\nCow 2;4;;;"Moos;\nloudly"\n')

        cell(tab, 7, 0).click()
        field.evaluate(PASTE, "Text\t1\t2\nGoat\t1\t3")
        cell(tab, 8, 0).get_by_text("Goat").wait_for()
        assert saved(tab, path, "Goat").endswith("\nText;1;2;;\nGoat;1;3;;\n")

        cell(tab, 3, 0).evaluate(DROP, b64encode(photo(60, 40)).decode())
        tab.locator(".grid aside img[src*='image%2Fjpeg']").wait_for()
        assert saved(tab, path, "me.jpg").splitlines()[1:3] == [
            "Name;Qty;Cost;on play;Text;picture",
            "Hen;3;9;add 1 to player's score;;me.jpg",
        ]

        tab.evaluate("""import("./state.js").then(({ studio }) => {
          studio.cardFigures = { hen: { text: "+3.1", title: "It wins more.", standsOut: true } };
          studio.draw();
        })""")
        assert tab.locator('[aria-rowindex="3"] mark').inner_text() == "+3.1"


def test_a_workbook_is_followed_and_neither_it_nor_a_guessed_list_is_rewritten(tab, game_with, tmp_path):
    guessed, book = "name\nВорон\nСова".encode("cp1251"), tmp_path / "cards.xlsx"
    game = game_with(workbook(Birds=[["name"], ["Wren"]]), name=book.name)
    game.write_text(game.read_text().replace("cards.xlsx", "[cards.xlsx, more.csv]"))
    (tmp_path / "more.csv").write_bytes(guessed)
    with studio_command(tmp_path, "game.yaml") as address:
        opened(tab, address, "cards.xlsx")
        (tmp_path / "next").write_bytes(changed := workbook(Birds=[["name"], ["Wren"], ["Emu"]]))
        (tmp_path / "next").replace(book)
        cell(tab, 3, 0).get_by_text("Emu").click()
        tab.keyboard.type("x")
        assert tab.locator(".grid textarea").input_value() == "Emu"
        press(tab, "more.csv")
        tab.get_by_role("button", name="Convert to UTF-8").wait_for()
        cell(tab, 3, 0).get_by_text("Сова").click()
        tab.keyboard.type("x")
        assert tab.locator(".grid textarea").input_value() == "Сова"
    assert (book.read_bytes(), (tmp_path / "more.csv").read_bytes()) == (changed, guessed)


def test_an_unclear_row_is_marked_and_a_column_can_be_said_and_unsaid(page):
    (page.root / "a.csv").write_text("name,qty,cost\nBIRDS,,\nWren,1,2\n")
    page.check("a.yaml", text := "format: 1\nextends: uno\ninclude: a.csv\n")
    (fault,) = page("grid.taken", name="a.csv")["faults"]
    assert fault["at"] == [1, 0] and fault["text"].startswith("This row may be a card")
    said = page("grid.say", text=text, heading="No. #", words=["number", "hidden"])
    assert '"No. #": [number, hidden]' in said and page("grid.say", text=said, heading="No. #", words=[]) == text
    assert page("grid.pasted", text='"Hi" she said\t1\n') == [['"Hi" she said', "1"]]
