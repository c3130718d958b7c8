"""Picture files: which are shown, which only warn, and where they travel."""

import shutil
import struct
from base64 import b64encode

import pytest

import cardrules
from cardrules.engine.saves import SaveFile
from cardrules.studio.export import own_files
from cardrules.table.keeper import Keeper
from cardrules.web.game_art import kit
from cardrules.web.paper import deck_page
from cardrules_dsl import limits


def svg(inside="<circle r='9'/>", first=""):
    return f'{first}<svg xmlns="http://www.w3.org/2000/svg">{inside}</svg>'.encode()


def png(side):
    """This and the next are only headers, which is all that is read."""
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", side, side)


def jpeg(side):
    return b"\xff\xd8\xff\xe0\0\x04ab\xff\xc0\0\x0b\x08" + struct.pack(">HH", side, side) + b"\x01"


def webp(side):
    return b"RIFF\0\0\0\0WEBPVP8X" + bytes(8) + (side - 1).to_bytes(3, "little") * 2


@pytest.fixture
def pictured(listed, tmp_path):
    def load_with(data, name="fox.svg", written=None):
        (tmp_path / "art").mkdir(exist_ok=True)
        (tmp_path / "art" / name).write_bytes(data)
        return listed(f"name,cost,picture\nFox,2,{written or name}\nHen,1,", name="art/cards.csv")

    return load_with


@pytest.mark.parametrize(
    ("name", "data", "kind"),
    [("a.png", png(9), "png"), ("a.JPG", jpeg(9), "jpeg"), ("a.webp", webp(9), "webp"), ("a.svg", svg(), "svg+xml")],
)
def test_a_picture_is_drawn_as_an_image_on_the_page_and_on_paper(pictured, name, data, kind):
    rules = pictured(data, name)
    image = f'href="data:image/{kind};base64,{b64encode(data).decode()}"'
    assert rules.model.warnings == []
    assert image in kit(rules)["cards"][0]["svg"] and image in deck_page(rules)


UNFIT = {
    "script": (svg("<script>1</script>"), "holds a script"),
    "handler": (svg("<g onload='1'/>"), "holds a script"),
    "link": (svg("<a href=' Java\nScript:1'/>"), "holds a script"),
    "entities": (svg("&b;", '<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>'), "declares XML entities"),
    "page": (b"<html></html>", "is not a PNG"),
    "empty": (b"", "is not a PNG"),
    "torn": (jpeg(9)[:9], "is not a PNG"),
    "bytes": (png(9) + bytes(limits.PICTURE_BYTES), "is larger than"),
    "png": (png(6000), "pixels"),
    "jpeg": (jpeg(6000), "pixels"),
    "webp": (webp(6000), "pixels"),
    "shapes": (svg("<g/>" * limits.PICTURE_SHAPES), "shapes"),
}


@pytest.mark.parametrize("fault", UNFIT)
def test_an_unfit_picture_is_left_out_with_a_warning(pictured, fault):
    rules = pictured(UNFIT[fault][0])
    (warning,) = rules.model.warnings
    assert UNFIT[fault][1] in str(warning) and "Row 2, column C (picture)" in str(warning)
    assert "<image" not in deck_page(rules)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("fxo.svg", "Did you mean 'fox.svg'?"),
        ("fox.gif", "is not a .png"),
        ("../outer.svg", "outside the folder"),
        ("link.svg", "outside the folder"),
        ("C:\\art\\fox.svg", "outside the folder"),
        ("https://example.com/fox.svg", "outside the folder"),
    ],
)
def test_a_picture_that_is_missing_or_elsewhere_only_warns(pictured, tmp_path, written, said):
    (tmp_path / "outer.svg").write_bytes(svg())
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "link.svg").symlink_to(tmp_path / "outer.svg")
    rules = pictured(svg(), written=written)
    assert said in str(rules.model.warnings[0]) and rules.theme.faces["fox"].art is None


def test_a_files_name_is_never_drawn_as_text(load_text):
    rules = load_text("format: 1\nextends: uno\ntheme: {cards: {wild: {picture: fox.png}}}")
    assert [warning.code for warning in rules.model.warnings] == ["picture"]
    assert "fox.png" not in deck_page(rules)


def test_a_deck_of_too_many_bytes_keeps_its_first_pictures(listed, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "DECK_PICTURE_BYTES", 2 * len(svg()))
    (tmp_path / "a.svg").write_bytes(svg())
    rules = listed("name,picture\n" + "".join(f"{name},a.svg\n" for name in ("Fox", "Hen", "Pig", "Cow")))
    assert [bool(face.art) for face in rules.theme.faces.values()] == [True, True, False, False]
    assert len(rules.model.warnings) == 1


def test_a_back_may_be_a_picture_or_a_colour(listed, tmp_path):
    (tmp_path / "back.png").write_bytes(png(9))
    assert "data:image/png" in kit(listed("name\nFox", "theme: {back: back.png}"))["back"]
    assert 'fill="#112233"' in kit(listed("name\nFox", "theme: {back: '#123'}"))["back"]


def test_a_save_holds_its_list_and_opens_with_its_pictures_or_without(pictured, tmp_path):
    game, file, album = pictured(svg()).new_game(seed=1), SaveFile(tmp_path / "one.cardsave"), tmp_path / "album"
    game.play(0, "play hen")
    Keeper(file.path, album=album).keep(game)
    shutil.rmtree(tmp_path / "art")
    assert file.read(album=album)[0].rules.theme.faces["fox"].art.data == svg()
    shutil.rmtree(album)
    for opened in (file.read(album=album)[0], cardrules.load_game(file.path)):
        fox = opened.rules.theme.faces["fox"]
        assert (fox.art, fox.picture, fox.numbers) == (None, "", (("cost", 2),))
        assert list(opened.cards("gone")) == ["hen"]


def test_a_game_is_carried_with_its_list_and_pictures(pictured):
    assert sorted(own_files(pictured(svg()))[1]) == ["art/cards.csv", "art/fox.svg", "game.yaml"]
    assert own_files(cardrules.load("market-day"))[1] == {}
