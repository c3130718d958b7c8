import pytest

import cardrules
from cardrules.text.spellings import CARDS, could_mean, loose, spellings


def readings(rules, text, among=CARDS):
    things = rules.theme.faces if among == CARDS else rules.model.values[among]
    return [thing for thing in things if loose(text) in spellings(rules.theme, thing, among)]


@pytest.mark.parametrize(
    ("game", "card", "texts"),
    [
        ("uno", "yellow-draw2", ["yellow +2", "★ +2", "Y+2", "yellow draw two"]),
        ("uno", "yellow-7", ["y7", "7 yellow", "★7", "yellow ۷"]),
        ("uno", "wild-draw4", ["+4"]),
        ("uno", "wild", ["W"]),
        ("hearts", "TH", ["10H", "th", "10♥", "♥ 10", "10 hearts"]),
        ("hearts", "QH", ["Q♥", "q♥\ufe0f", "Q♡", "queen of hearts"]),
        ("uno-sorting", "blue-3", ["comic", "paper 3", "b3"]),
    ],
)
def test_a_card_is_typed_as_it_is_drawn_or_for_short(game, card, texts):
    rules = cardrules.load(game)
    assert [readings(rules, text) for text in texts] == [[card]] * len(texts)


@pytest.mark.parametrize(
    ("game", "text", "fits"), [("uno", "+2", 4), ("yubibu", "rs", 2), ("uno-sorting", "p7", 2), ("hearts", "1h", 0)]
)
def test_a_short_form_that_fits_several_cards_spells_none(game, text, fits):
    rules = cardrules.load(game)
    assert readings(rules, text) == []
    assert len(could_mean(rules.theme, loose(text))) == fits


def test_values_have_signs_and_initials():
    rules = cardrules.load("yubibu")
    assert [readings(rules, text, "shape") for text in ("c", "s", "star")] == [["circle"], [], ["star"]]
    assert readings(cardrules.load("hearts"), "♠", "suit") == ["spades"]


def test_an_id_or_a_name_wins_over_a_short_form(write):
    rules = write("format: 1\nextends: uno\nadd:\n  theme.cards.blue-1: {name: y7}\n")
    assert readings(cardrules.load(rules), "y7") == ["blue-1"]


def test_a_moves_choices_may_be_typed_afresh_halfway_through(sit, uno_position):
    desk = sit(uno_position("wild-draw4 blue-9 blue-8", "blue-1 blue-2"))
    desk.type("+4")
    desk.type("+4 red")
    assert desk.moves == [(0, "play wild-draw4 red")]
