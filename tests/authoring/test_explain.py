"""What the rule book says of a variant. The game here is the tests' own, so its sentences stay as they are."""

import json
import re

import pytest
from click.testing import CliRunner
from rich.cells import cell_len

import cardrules
from cardrules.author.explain import Mark, as_markdown, as_text, rule_book
from cardrules.cli import main

BASE = """
    format: 1
    title: Base
    about: Shed your cards.
    players: {min: 2, max: 5}
    options:
      strict: {default: true, says: Colours must match.}
      deal-size: {default: 3, min: 1}
    attributes: {colour: [red, blue]}
    cards:
      plain: {each: {colour: all, rank: 1..6}, copies: if rank is 1 then 1 else 2, has: {points: rank}}
      bomb: {copies: 2, has: {points: 9}}
    zones:
      stock: {visible: nobody, starts-with: deck}
      pile: {visible: everyone}
      hand: {each: player, visible: owner}
    terms:
      fits(card): pile is empty or card's colour is top(pile)'s colour
    setup:
      deal: deal deal-size from stock to each hand
    moves:
      play:
        says: Put a card on the pile.
        choose: {card: player's hand}
        require:
          matches: {says: It must fit., rule: not strict or fits(card)}
        do: |
          move card to pile
          end turn
      pass: {says: Keep your hand still., do: end turn}
    triggers:
      boom: {says: A bomb costs 2 from the stock., when: after play, if: card is bomb, do: move 2 from stock to player's hand}
      duel: {says: Two players go again., when: after pass, if: count(players) is 2, do: give turn to player}
      tally: {says: A bomb is worth 9., when: after play, do: add card's points to player's score}
    endings:
      out: {when: after play, if: player's hand is empty, winners: player}
"""  # noqa: E501


def walk(entries):
    for entry in entries:
        yield entry
        yield from walk(entry.details)


def by_rule(book):
    return {entry.rule: entry for section in book.sections for entry in walk(section.entries)}


@pytest.fixture
def variant(write):
    write(BASE, "base.yaml")

    def explain(changes="", players=None, sources=False, **how):
        path = write(f"format: 1\nextends: base.yaml\n{changes}\n", "mine.yaml")
        return rule_book(cardrules.load(path, **how), players, sources)

    return explain


def test_a_rule_with_no_sentence_is_worded_with_the_options_filled_in(variant):
    rules = by_rule(variant(options={"deal-size": 4}))
    assert rules["setup.deal"].text == "Deal 4 cards from the stock to each player's hand."
    assert rules["endings.out"].text == "After you play, if your hand is empty, the game ends and you win."
    assert rules["options.deal-size"].label == "deal-size = 4"
    assert rules["options.deal-size"].marks == [Mark("changed", "--set")]


def test_the_deck_is_told_as_it_was_built(variant):
    text = by_rule(variant())["cards.plain"].text
    assert text.startswith("22 cards")
    assert "1 of each 1; 2 of each 2 to 6." in text


def test_what_the_options_and_players_settle_is_left_out(variant):
    assert by_rule(variant())["moves.play.require.matches"].text == "It must fit. (Here strict is on.)"
    assert "moves.play.require.matches" not in by_rule(variant(options={"strict": False}))
    assert "triggers.duel" in by_rule(variant(players=2))
    assert "triggers.duel" not in by_rule(variant(players=3))
    assert "moves.play.require.matches" in by_rule(variant(options={"strict": False}, sources=True))


def test_only_the_numbers_of_players_that_can_start_are_named(variant):
    assert by_rule(variant("require: {even: count(players) mod 2 is 0}"))["players"].text == "For 2 or 4 players."


def test_an_empty_variant_has_no_marks(variant):
    assert [entry for entry in by_rule(variant()).values() if entry.marks] == []


@pytest.mark.parametrize(
    ("change", "rule", "worded"),
    [
        ("replace: {triggers.boom.do: move 5 from stock to pile}", "triggers.boom", "Move 5 cards"),
        ("replace: {triggers.boom.if: card is red}", "triggers.boom", "if the card is"),
        ("replace: {triggers.boom.when: before play}", "triggers.boom", "Before you play"),
        ("remove: triggers.boom.if", "triggers.boom", "After you play: Move 2"),
        ("replace: {moves.play.require.matches.rule: card is 3}", "moves.play.require.matches", "the card is a 3"),
        ("replace: {terms.fits: card is not bomb}", "moves.play.require.matches", "the card is not a bomb"),
        ("replace: {moves.play.choose.card: pile}", "moves.play", "Choose a card from the pile"),
    ],
)
def test_a_stale_sentence_gives_way_to_the_rule_itself(variant, change, rule, worded):
    entry = by_rule(variant(change))[rule]
    assert worded in entry.text
    assert entry.marks == [Mark("changed", "mine")]


def test_a_sentence_about_points_goes_stale_with_them(variant):
    assert "worth 9" not in by_rule(variant("replace: {cards.bomb.has.points: 1}"))["triggers.tally"].text
    assert "worth 9" in by_rule(variant("cards: {dud: {copies: 1}}"))["triggers.tally"].text


@pytest.mark.parametrize(
    "lines", [("says: Five now.", "do: shuffle stock"), ("do: shuffle stock", "says: Five now.")], ids=str
)
def test_a_sentence_written_with_the_change_is_kept(variant, lines):
    entry = by_rule(variant("replace:\n" + "".join(f"  triggers.boom.{line}\n" for line in lines)))["triggers.boom"]
    assert (entry.text, entry.marks) == ("Five now.", [Mark("changed", "mine")])


def test_an_added_condition_stands_under_the_sentence_that_it_narrows(variant):
    entry = by_rule(variant("add: {triggers.boom.if.late: round > 1}"))["triggers.boom"]
    assert (entry.text, entry.marks) == ("A bomb costs 2 from the stock.", [])
    assert [(each.text, each.marks) for each in entry.details] == [
        ("Only if the number of the round is more than 1.", [Mark("added", "mine")])
    ]


def test_what_was_removed_is_told_apart_in_the_parents_words(variant):
    book = variant("remove: [moves.play.require.matches, cards.bomb]")
    assert book.sections[-1].heading == "No longer in the game"
    assert [(entry.rule, entry.marks) for entry in book.sections[-1].entries] == [
        ("cards.bomb", [Mark("removed", "mine")]),
        ("moves.play.require.matches", [Mark("removed", "mine")]),
    ]
    assert "triggers.boom" not in by_rule(book)  # no card can set it off


def test_marks_name_the_file_and_count_from_the_direct_parent(variant, write):
    variant("replace: {triggers.boom.do: shuffle stock}")
    write("format: 1\noverlay: No duels.\nfor: base.yaml\nremove: triggers.duel", "calm.yaml")
    child = write("format: 1\nextends: mine.yaml\nwith: calm.yaml\nreplace: {moves.pass.says: Rest.}", "child.yaml")
    rules = by_rule(rule_book(cardrules.load(child)))
    assert {name: entry.marks for name, entry in rules.items() if entry.marks} == {
        "moves.pass": [Mark("reworded", "child")],
        "triggers.duel": [Mark("removed", "calm")],
    }
    assert "Shuffle the stock" in rules["triggers.boom"].text


def test_a_parent_that_cannot_be_played_alone_still_has_a_book(write):
    write(BASE.replace("deal-size from", "missing from"), "base.yaml")
    book = rule_book(cardrules.load(write("format: 1\nextends: base.yaml\noptions: {missing: 2}", "mine.yaml")))
    assert by_rule(book)["setup.deal"].text.startswith("Deal 2 cards")


def test_a_theme_reaches_the_parents_sentences_but_not_everyday_words(variant):
    rules = by_rule(variant("theme: {zones: {stock: well, hand: basket}, cards: {bomb: egg}, moves: {play: toss}}"))
    assert rules["triggers.boom"].text == "An egg costs 2 from the well."
    assert rules["moves.pass"].text == "Keep your hand still."
    assert rules["moves.play"].label == "toss"
    assert rules["zones.stock"].marks == [Mark("changed", "mine")]
    assert rules["zones.pile"].marks == []


def test_sources_give_each_file_that_wrote_a_rule(variant):
    entry = by_rule(variant("replace: {triggers.boom.do: shuffle stock}", sources=True))["triggers.boom"]
    assert re.fullmatch(r"base\.yaml:\d+, mine\.yaml:3", entry.place)
    assert entry.source.splitlines()[-1] == "  do: shuffle stock"


def test_a_files_text_stays_text(variant):
    nasty = r"\e[31m <script> [a](b) *c* `d`"
    changes = (
        f'title: "# {nasty}"\nabout: "1. {nasty}"\ntheme: {{zones: {{stock: "{nasty}"}}}}\n'
        f'replace: {{moves.pass.says: "{nasty}", moves.pass.do: "say \\"{nasty} ```\\""}}'
    )
    for book in (variant(changes), variant(changes, sources=True)):
        assert "\x1b" not in as_text(book) + as_markdown(book)
    markdown = as_markdown(variant(changes))
    assert r"\<script\> \[a\](b) \*c\* \`d\`" in markdown
    assert not re.search(r"(?<!\\)[<`\[]|^1\.", markdown, re.MULTILINE)


def test_text_fits_its_width_in_wide_characters_too(variant):
    lines = as_text(variant(f"replace: {{moves.pass.says: {'カード' * 30}}}"), 40).splitlines()
    assert max(map(cell_len, lines)) == 40


def test_terms_that_double_at_each_step_do_not_swell_the_book(variant):
    terms = "".join(f"  t{n}: t{n - 1} and (t{n - 1} or round > {n})\n" for n in range(1, 13))
    book = variant(f"terms:\n  t0: round > 1\n{terms}add: {{moves.pass.require.deep: t12}}")
    assert len(as_text(book)) < 10_000


def explain(*arguments):
    return CliRunner().invoke(main, ["explain", *arguments], catch_exceptions=False)


def test_the_command_applies_overlays_and_options():
    found = json.loads(explain("uno", "--with", "stacking", "--set", "target=77", "--json").output)
    entries = [entry for section in found["sections"] for entry in section["entries"]]
    assert set(entries[0]) == {"text", "label", "details", "marks", "rule", "place", "source"}
    assert {"verb": "added", "by": "stacking"} in [mark for entry in entries for mark in entry["marks"]]
    assert "target = 77" in [entry["label"] for entry in entries]
    assert explain("uno", "--markdown").output.startswith("# Uno\n")


@pytest.mark.parametrize("arguments", ["uno --players 99", "uno --json --markdown", "unoo", "uno --set x=1"])
def test_bad_usage_is_refused(arguments):
    result = explain(*arguments.split())
    assert (result.exit_code, "Error:" in result.output) == (2, True)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ("triggers.draw-two.do: add 3 to penalty", "A draw two is a penalty of 3."),
        ("triggers.draw-four.do: add 1 to penalty", "A wild draw four is a penalty of 1."),
    ],
)
def test_one_changed_number_goes_into_the_sentence(load_text, change, told):
    entry = by_rule(rule_book(load_text(f"format: 1\nextends: uno\nreplace:\n  {change}")))[change.split(".do")[0]]
    assert (entry.text, entry.marks) == (told, [Mark("changed", "game")])


def test_a_number_that_the_sentence_does_not_give_makes_it_stale(variant, write):
    variant("replace: {triggers.boom.says: A bomb hurts.}")
    child = "format: 1\nextends: mine.yaml\nreplace: {triggers.boom.do: move 3 from stock to player's hand}"
    assert "Move 3 cards" in by_rule(rule_book(cardrules.load(write(child, "child.yaml"))))["triggers.boom"].text


def test_a_sentence_follows_the_options_that_it_names(variant):
    changes = "replace: {moves.play.require.matches.says: 'It must fit{if strict:, all {deal-size}}{unless strict:?}.'}"
    assert by_rule(variant(changes))["moves.play.require.matches"].text == "It must fit, all 3."


SHORT_DECK = """
    format: 1
    players: 2
    include: standard-deck
    replace: {cards.standard.each.rank: [7, 8, 9, 10]}
    zones: {stock: {visible: nobody, starts-with: deck}, heap: {visible: everyone}}
    moves:
      lift: {says: Lift a card., who: anyone, do: move 1 from stock to heap, live: {key: l}}
      rest: {says: Rest., who: anyone}
    endings: {done: {when: after lift, if: stock is empty, winners: player}}
"""


def test_a_parts_sentence_goes_when_the_game_changes_its_rule(load_text):
    assert by_rule(rule_book(load_text(SHORT_DECK)))["cards.standard"].text.startswith("16 cards")


def test_alternatives_are_one_duty_and_no_turns_or_keys_are_told(load_text):
    text = as_text(rule_book(load_text(SHORT_DECK)), 200)
    assert "Everyone who can must make one of these moves: lift or rest." in text
    assert not re.search("must do this|clockwise|A turn|Key", text)


def test_a_number_that_is_set_by_its_dotted_name_reaches_the_sentences_that_give_it():
    rules = by_rule(rule_book(cardrules.load("uno", {"cards.action.has.points": 5})))
    assert "coloured action cards 5 and" in rules["scoring.other-hands"].text
    assert rules["cards.action"].marks == [Mark("changed", "--set")]


def test_a_listed_card_is_told_with_its_numbers_and_all_its_texts(write):
    write("name,damage,text,description\nBolt,3,Deal {damage} damage.,It cannot be dodged.", "bolts.csv")
    rules = cardrules.load(write("format: 1\nextends: crazy-eights\ninclude: bolts.csv"))
    assert "Bolt: Deal 3 damage. It cannot be dodged. 1 card, damage 3." in as_text(rule_book(rules), 200)
