"""The game beside the rules."""

import re

import pytest

import cardrules
from cardrules.author.scenarios import start_scenario
from cardrules.studio.referees_look import laid_out
from studio.rig import DESIGNED, FIVES, Refused

ASKS_AT_ONCE = """\
questions: {ready: {answers: [nod]}}
moves: {nod: {do: say "Ready."}}
setup: {greet: ask everyone to ready}
"""


def test_stepping_back_and_forward_goes_through_the_same_moves(page):
    page.watch("a.yaml", FIVES, moves=8)
    moves = page.preview.game.history
    page("preview.go_to", moves=5)
    assert (page.preview.game.history, page.pushed["preview"]["ahead"]) == (moves[:5], 3)
    assert page.pushed["preview"]["paused"] and page.session.wait() is None
    page.step(3)
    assert len(moves) == 8 and page.preview.game.history == moves


def test_after_an_edit_the_game_goes_on_as_far_as_it_can_and_undoing_the_edit_brings_the_rest_back(page):
    page.watch("a.yaml", FIVES, moves=25)
    moves = page.preview.game.history
    page.check("a.yaml", FIVES.replace("Fives", "Other"))
    page("preview.follow")
    assert (page.preview.game.rules.title, page.preview.game.history) == ("Other", moves)
    page.check(
        "a.yaml", FIVES + "add:\n  moves.play.require.few: {rule: count(discard) < 4, else: The pile is full.}\n"
    )
    page("preview.follow")
    note, made = page.pushed["note"], page.pushed["preview"]["made"]
    assert 3 <= made < 25 and page.preview.game.history == moves[:made]
    assert note["kind"] == "fine" and f"goes on from move {made}," in note["text"]
    assert page.line(note["at"]).startswith("moves.play.require.few")
    page.check("a.yaml", FIVES)
    page("preview.follow")
    assert page.preview.game.history == moves and page.pushed["note"]["text"] == ""


def test_a_change_of_the_deal_does_not_stop_the_game(page):
    page.watch("a.yaml", FIVES, moves=6)
    page("preview.pause", is_paused=False)
    page.check("a.yaml", FIVES + "options: {hand_size: 3}\n")
    page("preview.follow")
    assert page.pushed["note"]["kind"] == "fine" and "new rules" in page.pushed["note"]["text"]
    assert not page.pushed["preview"]["paused"] and len(page.preview.game.rewound(0).cards("hand", 0)) == 3


def test_a_table_that_was_drawn_for_other_rules_gets_no_more_frames(page):
    page.watch("a.yaml", FIVES)
    for added, goes_on in (("# Only a comment.\n", True), ("moves: {wave: {do: end turn}}\n", False)):
        page.pushed.clear()
        page.check("a.yaml", FIVES + added)
        page("preview.follow")
        assert ("frames" in page.pushed) == goes_on
    edition = page("preview.kit", code="")["edition"]
    for had in (edition - 1, edition):  # the first was still loading
        page("preview.join", number=2, code="", edition=had)
        assert ("frames" in page.pushed) == (had == edition)


def test_faulty_rules_leave_the_game_as_it_was(page):
    page.watch("a.yaml", FIVES, moves=3)
    page.check("a.yaml", FIVES + "oops: [")
    with pytest.raises(Refused, match="Mend the faults"):
        page("preview.follow")
    page.step(1)
    assert page.preview.game.moves_made == 4


def test_each_event_leads_to_its_rule(page):
    page.watch("a.yaml", FIVES + '  hello: {when: after play, do: say "Hello."}\n', moves=4)
    events = page.pushed["preview"]["events"]
    said = next(each for each in events if each["text"] == "Hello.")
    assert said["rule"] == "triggers.hello" and page.line(said["at"]).startswith("hello:")
    assert all(page.line(each["at"]) for each in events)
    assert {each["at"]["file"] for each in events if each["at"]} == {"a.yaml", "cardrules:uno.yaml"}


def test_any_seat_can_be_played_and_a_refusal_leads_to_its_condition(page):
    page.watch("a.yaml", FIVES)
    game = page.preview.game
    seat = game.turn
    page("preview.sit", seats=[seat])
    misfit = next(card for card in game.cards("hand", seat) if not any(card in move for move in game.moves(seat)))
    for call, args in [
        ("send", {"message": {"type": "why", "card": misfit}}),
        ("try_move", {"text": f"play {misfit}"}),
    ]:
        page.pushed.clear()
        page(f"preview.{call}", **args)
        assert page.pushed["note"]["rule"] == "moves.play.require.matches"
        assert page.line(page.pushed["note"]["at"]) == "matches:"
    move = game.moves(seat)[0]
    page("preview.send", message={"type": "move", "move": move, "opening": game.opening})
    assert page.preview.game.history == [(seat, move)]


def test_the_decks_that_are_asked_for_stay_through_a_change_until_one_is_gone(page):
    page.watch("a.yaml", DESIGNED)
    for decks in (["big", "sly"], ["sly", "big"]):
        page("preview.deal", seed=1, decks=decks)
        page.step(3)
        page.check("a.yaml", DESIGNED + "# changed\n")
        page("preview.follow")
        assert (page.pushed["preview"]["decks"]["taken"], page.pushed["preview"]["made"]) == (decks, 3)
    assert page("tabs.deck")["decks"]["big"] == {"imp": 1, "ogre": 5}
    page.check("a.yaml", DESIGNED.replace("big:", "huge:"))
    page("preview.follow")
    assert page.preview.game.decks in (["sly", "huge"], ["sly", "sly"])


def test_all_hands_are_shown_only_when_asked_for(page):
    page.watch("a.yaml", FIVES)
    assert page.pushed["preview"]["zones"] is None
    page("preview.show_hands", is_open=True)
    zones = {each["written"]: each["cards"] for each in page.pushed["preview"]["zones"]}
    assert zones["Cy's hand"] == page.preview.game.cards("hand", 2) and sum(map(len, zones.values())) == 108


@pytest.mark.parametrize("game", ["uno", "egyptian-ratscrew", "sueca", "fireworks", "klondike", "designed"])
def test_a_position_becomes_a_scenario_that_passes_and_leads_back_to_it(page, game):
    page.watch("a.yaml", DESIGNED if game == "designed" else f"format: 1\nextends: {game}\n")
    for count, moves in enumerate((0, 3, 14), 1):
        page.step(moves)
        at = page.keep_scenario()
        assert page.line(at).startswith("after move")
        assert [each["passed"] for each in page("scenarios.own")["outcomes"]] == [True] * count
    made = page.preview.game
    steps = page("folder.read", name=at["file"])["text"].split("steps:")[1].split("after move")[0]
    steps = len(re.findall(r"^ *- (?!expect)", steps, re.MULTILINE))
    start = start_scenario(page.root / at["file"])
    for seat, move in made.history[made.moves_made - steps :]:
        start.play(seat, move)
    assert list(laid_out(start)) == list(laid_out(made)) and start.to_move == made.to_move


def test_a_kept_scenario_fails_when_a_penalty_is_doubled_and_names_the_rule(page):
    page.watch("a.yaml", FIVES)
    assert page.show_me("triggers.draw-two")
    at = page.keep_scenario()
    assert page.keep_scenario() == at and [each["passed"] for each in page("scenarios.own")["outcomes"]] == [True]
    page.check("a.yaml", FIVES + "replace: {triggers.draw-two.do: add 4 to penalty}\n")
    (outcome,) = page("scenarios.own")["outcomes"]
    assert outcome["failure"]["expected"].startswith("count(")
    assert [each["rule"] for each in outcome["rules"] if each["own"]] == ["triggers.draw-two"]


def test_a_position_that_cannot_be_laid_out_is_kept_from_the_deal(page):
    page.watch("a.yaml", FIVES + ASKS_AT_ONCE)
    at = page.keep_scenario()
    assert page.preview.game.question and "deal: true" in page("folder.read", name=at["file"])["text"]
    assert laid_out(start_scenario(page.root / at["file"])) == laid_out(page.preview.game)


def test_the_tabs_show_the_book_the_deck_and_what_a_variant_changed(page):
    page.check(
        "a.yaml",
        "format: 1\nextends: crazy-eights\nreplace: {moves.play.says: Lay one down., moves.play.do: end turn}\n",
    )
    entries = [entry for section in page("tabs.book")["sections"] for entry in section["entries"]]
    changed = next(entry for entry in entries if entry["text"] == "Lay one down.")
    assert page.line(page("editor.find", rule=changed["rule"])) == "play:"
    assert (
        sum(card["copies"] for card in page("tabs.deck")["cards"]) == len(cardrules.load("crazy-eights").deck.ids) - 1
    )
    assert page("scenarios.own")["file"] is None
    found = page("scenarios.parents")
    while len(found["outcomes"]) < found["due"]:
        found = page("scenarios.parents", is_new=False)
    assert not all(each["passed"] for each in found["outcomes"])
