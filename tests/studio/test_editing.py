"""Faults, colours, completions and meanings, and the changes that need no typing."""

import random

import pytest

import cardrules
from cardrules.engine.rules import RULESETS
from cardrules_dsl.editing import settings
from cardrules_dsl.editing.phrases import KEYWORDS
from cardrules_dsl.syntax.parser import keywords
from studio.rig import DESIGNED, FIVES, Refused

UNO = (RULESETS / "uno.yaml").read_text(encoding="utf-8")


def at_bar(page, call, marked):
    """The cursor stands at the |, counted as a page counts."""
    before, after = marked.split("|")
    return page(f"editor.{call}", name="a.yaml", text=before + after, offset=len(before.encode("utf-16-le")) // 2)


def test_a_fault_is_placed_as_a_page_counts_and_brings_its_suggestion(page):
    text = FIVES.replace("Fives", "🔥🔥").replace("card is", "crad is")
    (fault,) = page.check("a.yaml", text)["faults"]
    assert text.encode("utf-16-le")[2 * fault["at"]["start"] : 2 * fault["at"]["end"]].decode("utf-16-le") == "crad"
    assert fault["suggestion"] == "Did you mean 'card'?" and fault["fix"] == "card"


def test_one_word_is_coloured_by_what_it_is_where_it_stands(page):
    text = FIVES + "    # move\n  two:\n    says: move it\n    do: move top(bank) to discard\n"
    page.check("a.yaml", FIVES)
    found = {(text[start:end].strip(), kind) for start, end, kind in page("editor.colours", name="a.yaml", text=text)}
    assert found >= {("# move", "comment"), ("move it", "prose"), ("move", "keyword"), ("top", "function")}
    assert found >= {("bank", "name"), ("5", "value"), ("when", "key"), ("high-five", "title")}


def test_completions_fit_their_place_even_in_a_faulty_file(page):
    faulty = FIVES.replace("Fives", "🔥") + "  two: {when: after nothing}\nzones: {kitty: {visible: nobody}}\n"
    faulty += "terms:\n  twice(amount as number): 2 * amount\n"
    assert not page.check("a.yaml", faulty)["sound"]
    for typed, first in [
        ("triggers:\n  x:\n    do: move 1 from ki|", "kitty"),
        ("triggers:\n  x:\n    do: move 1 f|", "from"),
        ("triggers:\n  x:\n    do: shuffle player's h|", "hand"),
        ("triggers:\n  x:\n    when: after pl|", "play"),
        ("triggers:\n  x:\n    wh|", "when"),
        ("replace:\n  triggers.draw-t|", "draw-two"),
        ("with: [catch, stac|]", "stacking"),
        ("zones:\n  x: {visible: nob|}", "nobody"),
        ("zones:\n  x: &shared {visible: nob|}", "nobody"),
        ("terms:\n  twice(amount as number): 2 * am|", "amount"),
    ]:
        assert at_bar(page, "complete", f"format: 1\ntitle: 🔥\n{typed}")["options"][0]["word"] == first, typed
    assert at_bar(page, "complete", "title: pl|")["options"] == []


def test_the_word_at_the_cursor_is_explained_and_leads_to_its_definition(page):
    page.check("a.yaml", FIVES)
    zone = at_bar(page, "explain", "setup:\n  x: shuffle ba|nk")
    assert zone["kind"] == "zone" and page.line(zone["at"]).startswith("bank:")
    assert at_bar(page, "explain", "setup:\n  x: shu|ffle bank")["text"] == "Mixes the cards of a zone."
    assert at_bar(page, "explain", "setup:\n  x: show to|p(bank) to everyone")["example"].startswith("top(")
    assert at_bar(page, "explain", "remove: [triggers.high-f|ive]")["text"] == "After a 5 you play again."


def test_waiting_dice_decks_and_cards_in_play_are_coloured_completed_and_explained(page):
    assert page.check("a.yaml", DESIGNED)["faults"] == []
    marks = page("editor.colours", name="a.yaml", text=DESIGNED)
    found = {(DESIGNED[start:end], kind) for start, end, kind in marks}
    assert found >= {(word, "keyword") for word in ("chooses", "either", "or", "roll", "enters", "your", "until", "a")}
    assert found >= {("die", "name"), ("field", "name"), ("this", "function"), ("sly", "value"), ('"Rest"', "prose")}
    assert not {word for word, kind in found if kind == "keyword"} & {"gift", "player", "next", "attack"}
    effect, card = "triggers:\n  x:\n    do: ", "cards:\n  x:\n    "
    for typed, first in [
        (f"{effect}roll |", "die"),
        (f"{effect}next(player) ch|", "chooses"),
        (f"{effect}choose c from player's hand se|", "secretly"),
        (f"{effect}>\n      pick prize at random from stock\n      move pr|", "prize"),
        (f'{effect}>\n      either: end turn\n      or "Rest": shuffle st|', "stock"),
        (f"{effect}add 1 to your fi|", "field"),
        (f"{effect}end turn if player's deck is s|", "stock"),
        (f"{effect}end turn if player's deck is sl|", "sly"),
        ("triggers:\n  x:\n    when: a card enters f|", "field"),
        (f"{card}works-in: f|", "field"),
        (f"{card}gives: {{at|: 1}}", "attack"),
        ("decks:\n  x: {og|: 1}", "ogre"),
    ]:
        assert at_bar(page, "complete", f"format: 1\n{typed}")["options"][0]["word"] == first, typed
    assert "its owner's" in at_bar(page, "explain", f"{effect}shuffle yo|ur field")["text"]
    assert page.line(at_bar(page, "explain", f"{effect}roll d|ie")["at"]).startswith("die:")
    moves = at_bar(page, "complete", "triggers:\n  x:\n    when: after |")["options"]
    assert [each["word"] for each in moves if each["kind"] == "move"] == ["play"]


def test_every_word_of_the_grammar_has_a_meaning():
    assert {word for word in keywords() if word.isalpha()} <= set(KEYWORDS)


def test_help_never_fails_on_half_written_text(page):
    page.check("a.yaml", UNO)
    chance = random.Random(1)
    for _ in range(60):
        start = chance.randrange(len(UNO))
        text = UNO[max(0, start - 500) : start] + chance.choice(["", "[", "{", '"', ": ", "\n", "'s ", "(", "- "])
        marks = page("editor.colours", name="a.yaml", text=text)
        assert all(0 <= begin < end <= 2 * len(text) for begin, end, _ in marks)
        for call in ("complete", "explain"):
            page(f"editor.{call}", name="a.yaml", text=text, offset=chance.randint(0, len(text)))


@pytest.mark.parametrize(
    "how, source",
    [("variant", "hearts"), ("house-rule", "uno"), ("copy", "duel"), ("copy", "stacking"), ("blank", "")],
)
def test_each_kind_of_start_works_and_takes_a_name_of_its_own(page, how, source):
    names = [page("variants.create", how=how, title="Zoë's: ../game", source=source) for _ in range(2)]
    assert names == ["zoë-s-game.yaml", "zoë-s-game-2.yaml"]
    assert page.check(names[0])["faults"] == []
    page("preview.deal")
    assert page.pushed["preview"]["events"]


def test_the_form_makes_a_variant_without_typing(page):
    page.write("mine.yaml", "format: 1\noverlay: My own.\nfor: uno\n")
    page.check("a.yaml", text := FIVES + "# the end\n")
    assert {"stacking", "mine.yaml"} <= {each["name"] for each in page("variants.form")["house_rules"]}
    for name in ("stacking", "catch", "mine.yaml"):
        text = page("variants.switch", text=text, name=name, on=True)
    text = page("variants.switch", text=text, name="catch", on=False)
    for name, value in [("mixed_stacks", True), ("target", 5), ("target", 0)]:
        text = page("variants.set_option", text=text, name=name, value=value)
    page.check("a.yaml", text)
    rules = cardrules.load(page.root / "a.yaml")
    assert (rules.overlays, rules.options["mixed_stacks"], rules.options["target"]) == (["mine", "stacking"], True, 0)
    assert [each["label"] for each in page("variants.form")["house_rules"] if each["on"]] == ["stacking", "mine"]
    assert text.endswith(FIVES[FIVES.index("triggers") :] + "# the end\n")


def test_a_change_by_the_form_keeps_comments_and_layout():
    text = "format: 1\nwith:\n  - a  # why\n  - b\noptions:\n  n: {default: 1, max: 9}  # small\n"
    assert settings.with_overlay(text, "c", True) == text.replace("- b\n", "- b\n  - c\n")
    assert settings.with_overlay(text, "b", False) == text.replace("  - b\n", "")
    assert settings.with_option(text, "n", 2) == text.replace("default: 1", "default: 2")


def test_any_rule_of_a_parent_can_be_taken_over_unchanged(page):
    text = "format: 1\nextends: uno\n"
    for line in ("do: add 2 to penalty", "move card to discard", "  draw:", "  bank:", "do: add 2 to penalty"):
        text = page("variants.take_over", text=text, name="uno.yaml", theirs=UNO, offset=UNO.index(line) + 1)["text"]
    assert text.count("triggers.draw-two.do: add 2 to penalty") == 1 and "  moves.play.do: |\n    move card" in text
    assert page.check("a.yaml", text)["faults"] == []
    games = [cardrules.load(each).new_game(seed=1) for each in ("uno", page.root / "a.yaml")]
    for game in games:
        cardrules.run(game, max_moves=60)
    assert games[0].history == games[1].history
    with pytest.raises(Refused, match="put the cursor"):
        page("variants.take_over", text=text, name="uno.yaml", theirs=UNO, offset=0)
