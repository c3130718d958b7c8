"""Words, plurals and translations."""

import re
from collections import Counter

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.author.explain import as_text, rule_book
from cardrules.author.translate import lacking_texts, lacking_words
from cardrules.cli import main
from cardrules.engine.rules import BUNDLED_FOLDERS
from cardrules.text.languages import FOLDER, language
from cardrules_dsl.diagnostics import RuleError, UsageError
from cardrules_dsl.overview import by_family, overview
from cardrules_dsl.words import WORDS, gaps_in
from cardrules_dsl.words.catalogue import PARTS


def uno_with(tmp_path, theme):
    path = tmp_path / "mine.yaml"
    path.write_text(f"format: 1\nextends: uno\ntheme: {theme}\n", encoding="utf-8")
    return cardrules.load(path)


def test_no_word_has_two_homes():
    assert [name for name, homes in Counter(name for part in PARTS for name in part).items() if homes > 1] == []


def test_gaelic_has_four_forms_and_persian_its_digits():
    said = [language("gd").word("some-cards", count=count) for count in (2, 3, 11, 19, 20)]
    assert said == ["2 chairt", "3 cairtean", "11 chairt", "19 cairtean", "20 cairt"]
    assert language("fa").word("some-cards", count=12) == "۱۲ کارت"
    assert language("fa").for_page()["direction"] == "rtl"


def test_a_rule_file_brings_a_language_with_plurals_by_last_digits(tmp_path):
    plurals = "{many: [ends in 11..14], one: [ends in 1], few: [ends in 2..4]}"
    words = "{some-cards: {one: '{count} kartka', few: '{count} kartky', other: '{count} kartok'}}"
    theme = uno_with(tmp_path, f"{{languages: {{uk: {{plurals: {plurals}, words: {words}}}}}}}").theme
    said = [theme.translated("uk").word("some-cards", count=count) for count in (21, 22, 111, 5)]
    assert said == ["21 kartka", "22 kartky", "111 kartok", "5 kartok"]
    assert theme.word("some-cards", count=21) == "21 cards"


def test_a_translation_may_turn_the_gaps_round(tmp_path):
    rules = uno_with(tmp_path, "{languages: {de: {texts: {'{player} plays {card}.': '{card} von {player}.'}}}}")
    tells = rules.model.moves["play"].tells
    assert rules.theme.translated("de").tell(tells, ["Ana", "X"]) == "X von Ana."
    assert rules.theme.tell(tells, ["Ana", "X"]) == "Ana plays X."


@pytest.mark.parametrize(
    ("theme", "cause"),
    [
        ("{languages: {de: {texts: {'{player} passes.': '{card}'}}}}", "no gap called 'card'"),
        ("{languages: {de: {plurals: {one: odd}}}}", "ends in"),
        ("{languages: {de: {digits: '012'}}}", "ten digits"),
        ("{languages: {German: {}}}", "by its code"),
        ("{words: {some-cards: {one: a card}}}", "needs 'other:'"),
    ],
)
def test_a_faulty_translation_names_its_cause(tmp_path, theme, cause):
    with pytest.raises(RuleError, match=cause):
        uno_with(tmp_path, theme)


def test_an_unknown_language_lists_those_on_offer():
    with pytest.raises(UsageError, match="en, fa, gd"):
        cardrules.load("uno").theme.translated("xx")


def test_a_sentence_may_hold_an_option(tmp_path):
    rules = uno_with(tmp_path, "{}\nreplace: {setup.deal.says: 'Deal {hand_size} {each}.'}")
    assert rules.theme.says(next(rule for rule in rules.model.setup if rule.name == "deal")) == "Deal 7 {each}."


def translate(*arguments):
    return CliRunner().invoke(main, ["translate", *map(str, arguments)], catch_exceptions=False)


def test_a_printed_file_once_filled_in_leaves_nothing_to_translate(write):
    write(translate("yubibu", "--language", "de").stdout.replace(': "Keep your hand still."', ": Warte."), "de.yaml")
    game = write("format: 1\nextends: yubibu\ninclude: de.yaml", "mine.yaml")
    left = translate(game, "--language", "de")
    assert (left.stdout, left.stderr) == ("", "Nothing is left to translate.\n")
    assert "wait: Warte." in as_text(rule_book(cardrules.load(game), language="de"))


@pytest.mark.parametrize("code", ["en", "German"])
def test_translating_needs_another_languages_code(code):
    assert translate("uno", "--language", code).exit_code == 2


HOUSE_RULES = ["catch", "challenge", "draw-to-match", "jump-in", "seven-zero", "stacking"]
TRANSLATED = [("yubibu", []), ("yubibu-party", []), ("uno", []), ("uno", [*HOUSE_RULES, "teams"])]
TRANSLATED += [("uno-sorting", []), ("uno-sorting", ["stacking", "low-score"])]


@pytest.mark.parametrize(("game", "overlays"), TRANSLATED)
def test_the_bundled_translations_are_whole(game, overlays):
    rules = cardrules.load(game, overlays=overlays)
    assert [*lacking_texts(rules, "fa"), *lacking_texts(rules, "gd")] == []
    book = as_text(rule_book(rules, language="fa"))
    assert re.findall("[a-z0-9{}]+", book) == []


@pytest.mark.parametrize("code", ["fa", "gd"])
def test_every_shared_word_is_translated_with_all_its_gaps(code):
    assert lacking_words(cardrules.load("yubibu"), code) == {}
    words = language(code).words
    assert [name for name in WORDS if set(gaps_in(words[name])) != set(gaps_in(WORDS[name]))] == []


@pytest.mark.parametrize("code", ["fa", "gd"])
def test_every_family_on_the_front_page_is_translated(code):
    theme = cardrules.load("yubibu").theme.translated(code)
    assert [family for family in by_family(overview(BUNDLED_FOLDERS)[0]) if theme.text(family) == family] == []


def test_each_translation_says_who_made_it():
    marked = ["Model-translated" in path.read_text(encoding="utf-8") for path in FOLDER.glob("*.yaml")]
    assert marked and all(marked)


@pytest.mark.parametrize("options", [{}, {"must_play": False, "mixed_stacks": True}])
def test_a_childrens_book_speaks_of_no_option_by_its_name(options):
    book = as_text(rule_book(cardrules.load("uno-sorting", options, ["stacking", "draw-to-match"])))
    assert not re.search("_|Key:|Here (must|hand|mixed|target)| is on", book)
