"""Picture files: which are shown, which only warn, and where they travel."""

import shutil
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import cardrules
from cardrules.engine.saves import SaveFile
from cardrules.studio.export import own_files
from cardrules.table.keeper import Keeper
from cardrules.web.game_art import kit
from cardrules.web.paper import deck_page
from cardrules_dsl import limits
from cards.making import photo


def svg(inside="<circle r='9'/>", first=""):
    return f'{first}<svg xmlns="http://www.w3.org/2000/svg">{inside}</svg>'.encode()


def png(side):
    return photo(side, side, "png")


@pytest.fixture
def pictured(listed, tmp_path):
    def load_with(data, name="fox.svg", written=None):
        (tmp_path / "art").mkdir(exist_ok=True)
        (tmp_path / "art" / name).write_bytes(data)
        return listed(f"name,cost,picture\nFox,2,{written or name}\nHen,1,", name="art/cards.csv")

    return load_with


@pytest.mark.parametrize(
    ("name", "data", "kind"),
    [
        ("a.png", png(9), "png"),
        ("a.JPG", photo(9, 9), "jpeg"),
        ("a.webp", photo(9, 9, "webp"), "webp"),
        ("a.svg", svg("<g only_selected='1'/>"), "svg+xml"),
    ],
    ids=["png", "jpeg", "webp", "svg"],
)
def test_a_picture_is_drawn_as_an_image_on_the_page_and_on_paper(pictured, name, data, kind):
    rules = pictured(data, name)
    image = f'href="data:image/{kind};base64,{b64encode(data).decode()}"'
    assert rules.model.warnings == []
    assert image in kit(rules)["cards"][0]["svg"] and image in deck_page(rules)


def test_a_photo_from_a_phone_is_made_small_and_upright_and_loses_its_notes(pictured):
    data = photo(3000, 2250, from_phone=True)
    art = pictured(data, "IMG_1.JPG").theme.faces["fox"].art
    wide, high = Image.open(BytesIO(art.data)).size
    assert len(data) > 2_000_000 and len(art.data) <= 200_000
    assert 500 <= high <= 1000 and wide < high and b"At home" in data and b"At home" not in art.data


@pytest.mark.parametrize(
    ("limit", "said"), [("PICTURE_BYTES", "is larger than"), ("PICTURE_PIXELS", "too many pixels")]
)
@pytest.mark.parametrize("kind", ["png", "jpeg"])
def test_a_photo_past_a_limit_is_left_out(pictured, monkeypatch, limit, said, kind):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", Image.MAX_IMAGE_PIXELS)
    data = photo(51, 52, kind)
    monkeypatch.setattr(limits, limit, 500)
    assert said in str(pictured(data, f"a.{kind}").model.warnings[0])


@pytest.mark.parametrize(("stored", "typed"), [("9.41\u202fAM.svg", "9.41 AM.svg"), ("cafe\u0301.svg", "café.svg")])
def test_a_picture_is_found_by_its_name_as_people_type_it(pictured, stored, typed):
    assert pictured(svg(), stored, typed).theme.faces["fox"].art


def test_an_iphones_photo_becomes_one_that_every_browser_shows(pictured):
    pytest.importorskip("pi_heif", reason="it is not made for every machine")
    art = pictured(Path(__file__).with_name("teal.heic").read_bytes(), "IMG_2.HEIC").theme.faces["fox"].art
    assert (art.media_type, Image.open(BytesIO(art.data)).size) == ("image/jpeg", (32, 24))


UNFIT = {
    "script": (svg("<script>1</script>"), "holds a script"),
    "handler": (svg("<g onload='1'/>"), "holds a script"),
    "link": (svg("<a href=' Java\nScript:1'/>"), "holds a script"),
    "entities": (svg("&b;", '<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>'), "declares XML entities"),
    "page": (b"<html></html>", "is not a PNG"),
    "empty": (b"", "is not a PNG"),
    "torn": (photo(90, 90)[:700], "is not a PNG"),
    "drawing": (svg() + b" " * limits.DRAWING_BYTES, "is larger than"),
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
        ("fox.psd", "is not a .png"),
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
