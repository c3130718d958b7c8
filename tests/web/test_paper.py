"""The drawings, and the deck on paper."""

import re
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.cli import main
from cardrules.text.theme import Face
from cardrules.web.art import Artist
from cardrules.web.game_art import kit
from cardrules.web.paper import deck_page
from web.rig import GAMES, encoded


@pytest.mark.parametrize("game", GAMES)
def test_every_face_differs_even_without_colour(game):
    drawings = [card["svg"] for card in kit(cardrules.load(game))["cards"]]
    assert all(ElementTree.fromstring(drawing).tag.endswith("svg") for drawing in drawings)
    assert len({re.sub(r"#[0-9a-f]{3,6}", "", drawing) for drawing in drawings}) == len(drawings) > 0


@pytest.mark.parametrize("picture", ["", "<b>"])
@pytest.mark.parametrize("words", ['"><script>&', "\x1b\uffff", "", "ورق", "♥\ufe0f", "long " * 50])
def test_any_words_stay_text_in_a_drawing(words, picture):
    face = Face("id", words, words, words, picture, "red", words)
    tags = {element.tag.split("}")[1] for element in ElementTree.fromstring(Artist([face]).face(face)).iter()}
    assert tags <= {"svg", "g", "rect", "circle", "path", "text"}


def test_the_paper_has_every_copy_with_the_pages_drawings_and_needs_nothing_else():
    rules = cardrules.load("uno-sorting")
    page = deck_page(rules)
    labels = Counter(re.findall(r'aria-label="([^"]+)"><use href="#face', page))
    assert labels == Counter(rules.theme.faces[card].name for card in rules.deck.ids[1:])
    assert all(card["svg"] in page for card in kit(rules)["cards"])
    assert not re.search(r'src=|href="(?!#|data:)|url\(|<script', page)


def test_a_title_stays_text_on_paper(load_text):
    assert "<img" not in deck_page(load_text("format: 1\nextends: uno\ntitle: <img src=x>\nabout: <img src=y>"))


def test_print_needs_no_extra(tmp_path):
    blocked = "import sys; sys.modules.update(dict.fromkeys(['starlette', 'uvicorn', 'segno', 'ifaddr', 'websockets']))"
    script = f"{blocked}; from cardrules.cli import main; main()"
    command = [sys.executable, "-c", script, "print", "yubibu", "--set", "copies=2"]
    assert "50 cards" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert (tmp_path / "yubibu-deck.html").is_file()


def test_print_replaces_only_its_own_pages(write, tmp_path):
    def attempt(path):
        return CliRunner().invoke(main, ["print", "hearts", "--out", str(path)]).exit_code

    precious = write("my rules", "mine.yaml")
    assert [attempt(tmp_path / "deck.html"), attempt(tmp_path / "deck.html")] == [0, 0]
    assert [attempt(precious), attempt(tmp_path), attempt(tmp_path / "no" / "deck.html")] == [2, 2, 2]
    assert precious.read_text() == "my rules"


def test_a_browser_draws_larger_numbers_only_on_a_small_card(browser):
    theme, page = cardrules.load("market-day").theme, browser.new_page()

    def shot(width, on_paper):
        drawing = Artist.of(theme).face(theme.faces["cow"], on_paper=on_paper)
        page.set_content(f'<img width="{width}" src="data:image/svg+xml;base64,{encoded(drawing)}">')
        return page.locator("img").screenshot()

    assert shot(50, False) != shot(50, True) and shot(100, False) == shot(100, True)
    page.close()
