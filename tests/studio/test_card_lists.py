"""A game whose cards lie in a spreadsheet, with pictures."""

import cardrules
from cardrules.publish.contents import game_contents

LIST = "cardrules:market-day/cards.csv"


def test_each_copy_has_a_card_list_and_pictures_of_its_own_and_they_are_published(page):
    first, second = (page("variants.create", how="copy", title="Fair", source="market-day") for _ in range(2))
    page.write("fair/cards.csv", page("folder.read", name="fair/cards.csv")["text"].replace("Goose,", "Gander,"))
    assert page.check(second)["faults"] == []
    assert "gander" in cardrules.load(page.root / first).deck.ids
    assert "gander" not in cardrules.load(page.root / second).deck.ids
    (game,) = game_contents(str(page.root / second))["games"]
    assert {*game["files"]} == {second, *(f"fair-2/{each.name}" for each in (page.root / "fair-2").iterdir())}


def test_the_page_is_told_where_a_missing_picture_or_list_belongs(page):
    name = page("variants.create", how="copy", title="Fair", source="market-day")
    (page.root / "fair/hen.svg").unlink()
    assert (page.check(name)["sound"], page.check(name)["missing"]) == (True, ["fair/hen.svg"])
    (page.root / "fair/cards.csv").unlink()
    assert page.check(name)["missing"] == ["fair/cards.csv"]


def test_a_card_leads_to_its_row_and_a_cell_of_it_can_be_changed_in_a_variant(page):
    page.check("a.yaml", text := "format: 1\nextends: market-day\n")
    goose = next(card for card in page("tabs.deck")["cards"] if card["id"] == "goose")
    at = page("editor.find", rule=goose["rule"])
    assert at["file"] == LIST and page.line(at).startswith("Goose,")
    theirs = page("folder.read", name=LIST)["text"]
    for cell in ("animal,", "add 2", "Get 2"):
        offset = theirs.index(cell, at["start"]) + len(cell)
        text = page("variants.take_over", text=text, name=LIST, theirs=theirs, offset=offset)["text"]
    assert all(f"  cards.goose.{name}: " in text for name in ("has.cost", "on.play.do", "says"))
    assert page.check("a.yaml", text)["faults"] == []


def test_cells_are_coloured_completed_and_explained_by_their_column(page):
    page.check("a.yaml", "format: 1\nextends: market-day\n")
    text = "name;#mine;On play\nAdd;add;\"shuffle stall; add 1 to player's co"
    asked = {"name": "a.csv", "text": text + '"'}
    found = [(text[start:end], kind) for start, end, kind in page("editor.colours", **asked)]
    assert {("Add", "prose"), ("add", "comment"), ("add", "keyword"), ("stall", "name"), ("name", "key")} <= {*found}
    assert page("editor.complete", **asked, offset=len(text))["options"][0]["word"] == "coins"
    assert "this move" in page("editor.explain", **asked, offset=text.index("play"))["text"]
    assert page("editor.colours", name="a.csv", text=text) == []
