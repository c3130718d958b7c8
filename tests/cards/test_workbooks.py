"""Cards from an .xlsx file."""

from collections import Counter
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.cli import main
from cardrules.engine.rules import load_sources
from cardrules_dsl import limits
from cards.making import photo, workbook

BIRDS = [["My birds"], [], ["Name", "Qty", "Size", "Flies"], ["Wren", 6, 1.0, True], ["Emu", 2, 9, False]]
FISH = [["name"], ["Cod"]]


def test_the_one_sheet_of_cards_is_found_and_read_as_it_is_shown(listed):
    rules = listed(workbook(About=[["Made in May"]], Birds=BIRDS), name="cards.xlsx")
    assert Counter(rules.deck.ids[1:]) == {"wren": 6, "emu": 2}
    assert [(face.figures, face.kinds) for face in rules.theme.faces.values()] == [
        ((("Size", "1"),), "Flies"),
        ((("Size", "9"),), ""),
    ]


def test_of_several_sheets_the_rules_name_theirs(game_with):
    path = game_with(workbook(Birds=BIRDS, Fish=FISH), name="cards.xlsx")

    def including(what):
        other = path.with_name("other.yaml")
        other.write_text(path.read_text().replace("cards.xlsx", what))
        return list(cardrules.load(other).theme.faces)

    with pytest.raises(cardrules.RuleError, match=r"(?s)Several sheets .*: Birds, Fish.*cards\.xlsx#Birds"):
        cardrules.load(path)
    assert including("cards.xlsx#fish") == ["cod"]
    assert including("[cards.xlsx#Fish, cards.xlsx#Birds]") == ["cod", "wren", "emu"]
    with pytest.raises(cardrules.RuleError, match="Did you mean 'Birds'"):
        including("cards.xlsx#Brids")


def test_validate_takes_a_workbook_alone_and_names_the_sheet_and_cell(tmp_path):
    (path := tmp_path / "cards.xlsx").write_bytes(workbook(Birds=BIRDS, Fish=[["name", "qty"], ["Cod", "=1+1"]]))
    assert (
        "cards.xlsx, sheet Birds: 8 cards in 2 rows." in CliRunner().invoke(main, ["validate", f"{path}#Birds"]).output
    )
    output = CliRunner().invoke(main, ["validate", f"{path}#Fish"]).output
    assert "Sheet Fish, row 2, column B (qty): The formula in this cell was saved without its value." in output


def test_a_picture_that_lies_on_a_row_is_that_cards(listed):
    faces = listed(workbook({"E5": photo(40, 30)}, Birds=BIRDS), name="cards.xlsx").theme.faces
    assert (faces["wren"].art, faces["emu"].art.media_type) == (None, "image/jpeg")


def test_a_workbook_and_a_photo_can_be_given_as_uploads(game_with):
    book = workbook(Birds=[["name", "photo"], ["Wren", "art/Wren.jpg"]])
    files = {"game.yaml": game_with(book, name="b.xlsx").read_bytes(), "b.xlsx": book, "wren.JPG": photo(40, 30)}
    assert load_sources(files, "game.yaml", {}, []).theme.faces["wren"].art


def repacked(change):
    with ZipFile(BytesIO(workbook(Fish=FISH))) as old, ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return file.getvalue()


UNREAD = {
    "swollen": (lambda xml: xml + b" " * 41 * limits.WORKBOOK_TAGS, "holds more than"),
    "many tags": (
        lambda xml: xml.replace(b"<sheetData>", b"<sheetData>" + b"<row/>" * limits.WORKBOOK_TAGS),
        "more than",
    ),
    "entities": (lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "holds more than"),
    "far down": (lambda xml: xml.replace(b'r="2"', b'r="20000"').replace(b"A2", b"A20000"), "more than 10,000 rows"),
    "torn": (lambda xml: xml[:-30], "is damaged"),
}


@pytest.mark.parametrize("how", UNREAD)
def test_a_workbook_past_a_limit_is_refused_however_small_it_is_packed(listed, how):
    data = repacked(UNREAD[how][0])
    assert len(data) < 50_000
    with pytest.raises(cardrules.RuleError, match=UNREAD[how][1]):
        listed(data, name="cards.xlsx")


def test_a_workbook_of_too_many_bytes_is_refused(listed, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 1_000)
    with pytest.raises(cardrules.RuleError, match="larger than 1,000 bytes"):
        listed(workbook(Fish=FISH), name="cards.xlsx")
