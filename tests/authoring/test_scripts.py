"""Variants whose rules, cards, moves and texts are named in Persian and in Gaelic."""

import unicodedata

import pytest

import cardrules
from cardrules.author.explain import as_markdown, as_text, rule_book

VARIANT = """
format: 1
extends: uno
options: {{target: 0}}
cards:
  {card}: {{copies: 40}}
terms:
  {term}(player): player's hand has {card}
moves:
  {move}:
    says: {says}
    choose: {{card: player's hand}}
    require:
      {condition}: {{rule: card is {card} and player's {term}, else: {refusal}}}
    do: |
      move card under discard
      say {text}
      end round won by player if player's hand is empty
      end turn
replace:
  setup.turn-up-starter: |
    while top(bank) is not number: shuffle bank
    move 1 from bank to discard
    set colour-in-force to top-card's colour
texts:
  {text}: "{{player}} {told}"
theme:
  values: {{red: {red}}}
  moves: {{play: {play}}}
"""
PERSIAN = {
    "card": "هدیه\u200cها",
    "term": "هدیه\u200cدار",
    "move": "می\u200cبخشم",
    "condition": "فقط\u200cهدیه",
    "text": "پیام\u200cها",
    "says": "یک هدیه می\u200cدهید.",
    "refusal": "این کارت را نمی\u200cتوان بخشید.",
    "told": "هدیه می\u200cدهد.",
    "red": "آتش\u200cرنگ",
    "play": "می\u200cزنم",
}
GAELIC = {
    "card": "prèasant",
    "term": "fialaidh-mòr",
    "move": "tòisich",
    "condition": "dìreach-prèasant",
    "text": "fàilte",
    "says": "Thoir seachad prèasant às do làimh.",
    "refusal": "Chan e prèasant a th’ ann.",
    "told": "a’ toirt prèasant.",
    "red": "sgàrlaid",
    "play": "cuir-sìos",
}


def composed(text):
    return unicodedata.normalize("NFC", text)


@pytest.fixture(
    params=[(PERSIAN, "NFC"), (PERSIAN, "NFD"), (GAELIC, "NFC"), (GAELIC, "NFD")], ids=["fa", "fa-", "gd", "gd-"]
)
def variant(request, write):
    words, form = request.param
    path = write(unicodedata.normalize(form, VARIANT.format(**words)), f"{words['card']}.yaml")
    return words, cardrules.load(path)


def game_offering(rules, start):
    games = (rules.new_game(2, seed) for seed in range(200))
    return next((g, g.to_move[0], m) for g in games for m in g.moves(g.to_move[0]) if str(m).startswith(start))


def test_it_plays_to_the_end(variant):
    game = variant[1].new_game(3, seed=1)
    cardrules.run(game)
    assert game.over


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_its_own_moves_and_the_themes_names_can_be_typed(variant, form):
    words, rules = variant
    game, seat, _ = game_offering(rules, words["move"])
    other = next(card for card in game.cards("hand", seat) if card != words["card"])
    with pytest.raises(cardrules.IllegalMove) as refused:
        game.play(seat, f"{words['move']} {other}")
    assert words["condition"] in refused.value.rule
    assert words["refusal"] in composed(str(refused.value))
    game.play(seat, unicodedata.normalize(form, f"{words['move']} {words['card']}"))
    assert game.cards("discard")[0] == words["card"]
    assert any(words["told"] in composed(event["text"]) for event in game.events(seat))

    game, seat, _ = game_offering(rules, "play red-7")
    game.play(seat, unicodedata.normalize(form, f"{words['play']} {words['red']} 7"))
    assert game.cards("discard")[-1] == "red-7"


def test_a_number_can_be_typed_in_persian_digits(write):
    game, seat, _ = game_offering(cardrules.load(write(VARIANT.format(**PERSIAN))), "play red-7")
    game.play(seat, f"{PERSIAN['play']} {PERSIAN['red']} ۷")
    assert game.cards("discard")[-1] == "red-7"


def test_it_is_explained(variant):
    words, rules = variant
    book = rule_book(rules)
    for text in map(composed, (as_text(book, 500), as_markdown(book))):
        assert all(words[key] in text for key in ("move", "says", "card", "red"))
        assert f"added by {words['card']}" in text
    assert f"moves.{words['move']}.require.{words['condition']}" in as_text(rule_book(rules, sources=True), 500)


def test_uno_sorting_tells_the_house_rules_in_its_own_words():
    overlays = ("challenge", "stacking", "jump-in", "seven-zero", "catch", "draw-to-match", "teams")
    rules = cardrules.load("uno-sorting", overlays=overlays)
    model, theme = rules.model, rules.theme
    tests = [test for rule in (*model.moves.values(), *model.triggers) for test in rule.conditions]
    tests += [way for move in model.moves.values() for way in move.out_of_turn]
    told = [theme.says(rule) for rule in (*model.options.values(), *model.moves.values(), *model.triggers, *tests)]
    told += [theme.with_options(about) for about in model.overlays.values()]
    told += [theme.tell(test.refusal, ["" for _ in test.refusal.gaps]) for test in tests if test.refusal]
    assert "Challenge or accept the recycling lorry first." in told
    assert [text for text in told if any(word in text for word in ("wild", "draw two", "colour"))] == []
