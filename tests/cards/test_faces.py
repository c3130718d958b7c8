"""A card's name, numbers and text on the page, on paper and in the terminal."""

import re
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.author.explain import as_text, players_book
from cardrules.cli import main
from cardrules.terminal.live.cards import Cards
from cardrules.web.art import Artist, paint
from cardrules.web.paper import deck_page
from cardrules.web.sheets import SIZES, sheet_for
from cardrules_dsl.colours import contrast, rgb
from terminal.desk import Desk

FOX = "name,cost,stars,text,colour\nSly Fox,7,,Take a hen from the <b>richest</b> farm.,#ffee00\nHen,1,0,,#123\n"


def written(rules, card):
    """The pieces of text on a face, each with its size in hundredths of the card's width."""
    drawing = ElementTree.fromstring(Artist.of(rules.theme).face(rules.theme.faces[card], on_paper=True))
    return [(each.text, float(each.get("font-size"))) for each in drawing.iter("{http://www.w3.org/2000/svg}text")]


def test_a_face_has_its_name_numbers_and_text_and_no_number_for_an_empty_cell(listed):
    rules = listed(FOX)
    words = " ".join(text for text, _ in written(rules, "sly-fox"))
    assert words == "Sly Fox 7 cost Take a hen from the <b>richest</b> farm."
    assert rules.theme.faces["hen"].numbers == (("cost", 1), ("stars", 0))


def test_attributes_that_share_values_are_told_apart_and_many_stay_readable(listed):
    rules = listed(
        "name,Kind,Beats,Fears,Home\nFire Imp,Beast,Wood,Fire,Mountain pass\nEel,Fish,Fire,,Lake\nOx,Beast,,,Lake"
    )
    assert [rules.theme.faces[card].kinds for card in ("eel", "ox")] == ["Fish · Beats: Fire · Lake", "Beast · Lake"]
    foot = written(rules, "fire-imp")[-2:]
    assert " ".join(text for text, _ in foot) == "Beast · Beats: Wood · Fears: Fire · Mountain pass"
    assert min(size for _, size in foot) >= 4.9


def test_a_wild_card_is_ringed_with_the_colours_of_its_own_side():
    theme = cardrules.load("uno-flip").theme
    drawings = [Artist.of(theme).face(face) for face in (theme.faces["wild-draw2"], theme.faces["dark-wild"])]
    rings = {frozenset(re.findall(r'stroke="(#\w+)" stroke-width="11"', each)) for each in drawings}
    assert rings == {
        frozenset(paint(colour).fill for colour in side.split())
        for side in ("red yellow green blue", "pink teal orange purple")
    }


def test_emoji_in_a_name_leave_nothing_unseen_in_its_id(listed):
    assert list(listed("name\nCook 👩\u200d🍳\n❤\ufe0f Potion").deck.ids[1:]) == ["cook", "potion"]


def test_a_list_without_names_may_repeat_a_kind_and_takes_no_tick_for_a_name(listed):
    faces = listed("Type,Cost,Haste\nPerson,3,yes\nPerson,5,no\nFood,0,no").theme.faces
    assert [(face.name, face.kinds) for face in faces.values()] == [("Person", "Haste"), ("Person", ""), ("Food", "")]


def test_market_day_is_printed_whole_in_ten_points_or_more():
    rules = cardrules.load("market-day")
    for card, face in rules.theme.faces.items():
        pieces = written(rules, card)
        assert face.art and face.text in " ".join(text for text, _ in pieces)
        assert min(size for _, size in pieces) / 100 * SIZES["plain"][0] * 72 / 25.4 >= 10


def test_a_text_that_cannot_fit_is_cut_with_a_sign(listed):
    assert written(listed(f"name,cost,text,picture\nFox,1,{'WWW ' * 240},🦊"), "fox")[-1][0].endswith("…")


def test_cards_of_a_rule_file_show_their_details_unless_they_go_by_a_sign(listed):
    owl = listed("name\nFox", "cards: {night-owl: {says: Hoots., has: {cost: 2}}}").theme.faces["night-owl"]
    assert (owl.text, owl.numbers) == ("Hoots.", (("cost", 2),))
    assert not any(face.is_detailed for game in ("uno", "hearts") for face in cardrules.load(game).theme.faces.values())


@pytest.mark.parametrize("colour", ["#ffee00", "#123", "#777777", "#fff"])
def test_ink_can_be_read_on_any_colour(colour):
    fill, ink, deep = map(rgb, paint(colour))
    assert contrast(fill, ink) >= 4.5 and contrast(deep, (255, 255, 255)) >= 4.5


def test_the_terminals_and_the_rule_book_show_numbers_and_text(game_with):
    path = game_with(FOX)
    rules, text = cardrules.load(path), "Take a hen from the <b>richest</b> farm."
    desk = Desk(rules.new_game(seed=1), 1, ("hinted",), (80, 24))
    desk.wait(1)
    assert f"Sly Fox · cost 7 · {text}" in desk.text
    assert Cards(desk.client.describer).paint("#ffee00") == "color(16) on #ffee00"
    plain = CliRunner().invoke(main, ["play", str(path), "--plain"], input="").output
    assert "Hen [cost 1, stars 0]" in plain and text in plain
    book = as_text(players_book(rules), 200)
    assert f"Sly Fox: {text} 1 card, cost 7." in book and "new round" not in book


@pytest.mark.parametrize("bleed", [0, 3, 6])
@pytest.mark.parametrize("size", [*SIZES, "30x30", "130 × 250 mm"])
def test_a_sheet_of_any_size_fits_a4_and_letter(size, bleed):
    sheet = sheet_for(size, bleed)
    assert sheet.cards >= 1 and sorted(sheet.cell) == [sheet.wide + 2 * bleed, sheet.high + 2 * bleed]
    assert sheet.across * sheet.cell[0] <= 210 - 12 and sheet.cards / sheet.across * sheet.cell[1] <= 279.4 - 12


def test_print_takes_a_size_and_a_bleed_and_says_how_to_flip(game_with, tmp_path):
    def printed(*flags):
        return CliRunner().invoke(main, ["print", str(game_with(FOX)), "--out", str(tmp_path / "deck.html"), *flags])

    assert printed("--size", "poker", "--bleed", "3").exit_code == 0
    page = (tmp_path / "deck.html").read_text(encoding="utf-8")
    sizes = {
        kind: size for kind, *size in re.findall(r'(tight|roomy)[^>]*><svg width="(\d+)mm" height="(\d+)mm"', page)
    }
    assert sizes == {"tight": ["94", "69"], "roomy": ["69", "94"]}
    assert "flip on the long edge" in page and "<b>richest" not in page
    for flags in (["--size", "pokre"], ["--size", "5x5"], ["--bleed", "-1"], ["--bleed", "nan"]):
        assert printed(*flags).exit_code == 2


def test_a_long_word_stays_whole_on_a_card(listed):
    rules = listed("name,text\nBlacksmith,\nKeeper of the Northernmost Lighthouse,Rindfleischetikettierungsgesetz.")
    lines = re.findall(r">([^<>]+)</text>", deck_page(rules))
    assert set(" ".join(lines).split()) == set(
        re.findall(r"\S+", " ".join(f"{each.name} {each.text}" for each in rules.theme.faces.values()))
    )


def test_print_takes_some_cards_and_a_language(tmp_path):
    def printed(*flags):
        result = CliRunner().invoke(main, ["print", "uno", "--out", str(tmp_path / "deck.html"), *flags])
        page = (tmp_path / "deck.html").read_text(encoding="utf-8")
        return re.findall(r'aria-label="([^"]+)"><use href="#face', page) if result.exit_code == 0 else result.output

    assert printed("--only", "Red 7,blue-1=3") == ["red 7"] * 2 + ["blue 1"] * 3
    assert len(printed("--only", "skip")) == 8
    assert printed("--only", "red-7=1", "--language", "fa") == [
        cardrules.load("uno").theme.translated("fa").faces["red-7"].name
    ]
    assert "Did you mean 'skip'?" in printed("--only", "skpi")
