"""Add a rule, and Show me."""

import random
import re

import pytest

import cardrules
from cardrules.studio.vocabulary import GAP
from studio.rig import DESIGNED, FIVES, Refused

UNO = "format: 1\nextends: uno\ntitle: Mine  # keep me\n"


def row(code, **gaps):
    return {"code": code, "gaps": gaps}


def add(page, text, kind, when, name="my rule", **picks):
    page.check("a.yaml", text)
    picks = {"kind": kind, "when": when, "name": name, "ifs": [], "dos": [], "values": {}, "numbers": {}} | picks
    return page("builder.build", text=text, picks=picks)


def test_a_trigger_is_readable_text_and_show_me_stops_where_the_events_name_it(page):
    ifs, dos = [row("{card} is {value}", card="card", value="5")], [row("give turn to {player}", player="player")]
    built = add(page, UNO, "trigger", "after play", "High five!", ifs=ifs, dos=dos)
    says = "When a player plays a card and the card is 5, the player has the next turn."
    rule = f"    says: {says}\n    when: after play\n    if: card is 5\n    do: give turn to player\n"
    assert built["text"] == f"{UNO}\ntriggers:\n  high-five:\n{rule}" and built["faults"] == []
    page.watch("a.yaml", built["text"])
    assert page.show_me(built["rule"])
    game = page.preview.game
    seat, move = game.history[-1]
    assert str(move).endswith("-5") and game.turn == seat and page.pushed["preview"]["paused"]
    (named,) = [each for each in page.pushed["preview"]["events"] if each["kind"] == "rule"]
    assert (named["text"], page.line(named["at"])) == (says, "high-five:")
    assert page("builder.own_rules") == [{"rule": "triggers.high-five", "says": says, "removable": True}]
    assert page("builder.remove", text=built["text"], rule=built["rule"]) == UNO


def test_show_me_stops_where_a_condition_holds_a_player_back(page):
    built = add(page, UNO, "condition", "play", ifs=[row("{card} is {value}", card="card", value="black")])
    page.watch("a.yaml", built["text"])
    page("preview.sit", seats=[0])
    assert page.show_me("moves.play.require.my-rule")
    game = page.preview.game
    assert page.pushed["preview"]["seats"] == [game.turn] != [0]
    assert any("wild" in card for card in game.cards("hand", game.turn))
    assert not any("wild" in move for move in game.moves(game.turn)) and "play wild" in page.pushed["note"]["text"]


def test_a_new_card_is_dealt_and_acts_and_a_way_to_win_ends_the_game(page):
    gift = row("add {n} to {counter}", n=7, counter="player's score")
    text = add(page, UNO, "card", "after play", "Gift", copies=2, dos=[gift])["text"]
    enough = row("{number} {compared} {n}", number="player's score", compared=">=", n=7)
    text = add(page, text, "ending", "after play", "lucky", ifs=[enough], dos=[row("{player}", player="player")])[
        "text"
    ]
    page.watch("a.yaml", text)
    assert sum(card.endswith("gift") for card in cardrules.load(page.root / "a.yaml").deck.ids) == 8
    assert page.show_me("cards.gift")
    game = page.preview.game
    seat, move = game.history[-1]
    assert str(move).endswith("gift") and game.over and game.winners == [seat] and game.scores[seat] >= 7


def test_a_new_card_goes_into_the_decks_that_are_picked_and_leaves_them_when_it_is_removed(page):
    built = add(page, DESIGNED, "card", "after play", "Troll", copies=1, decks={"sly": 0, "big": 3})
    assert page.check("a.yaml", built["text"])["faults"] == []
    assert [counts.get("troll") for counts in page("tabs.deck")["decks"].values()] == [None, 3]
    assert page("builder.remove", text=built["text"], rule=built["rule"]) == DESIGNED


def test_a_new_card_starts_out_like_the_games_own_and_says_what_it_does(page):
    page.check("a.yaml", text := "format: 1\nextends: duel\n")
    lists = page("builder.lists", kind="card")
    assert (lists["when"], lists["attributes"][0]["choices"][0]["code"]) == ("cast", "creature")
    heal = row("add {n} to {counter}", n=3, counter="player's life")
    built = add(page, text, "card", "cast", "Nurse", copies=1, decks={"attic": 9}, dos=[heal])
    assert "  nurse:\n    says: The player's life goes up by 3.\n    each: {type: creature}\n" in built["text"]
    page.watch("a.yaml", built["text"])
    assert page.show_me("cards.nurse")


@pytest.mark.parametrize("when, is_at_deal", [("turn starts", False), ("round starts", True)])
def test_a_rule_is_shown_at_the_deal_only_if_no_move_sets_it_off(page, when, is_at_deal):
    page.watch("a.yaml", DESIGNED + f"triggers: {{toss: {{when: {when}, do: roll die}}}}\n")
    assert page.show_me("triggers.toss") and (page.preview.game.moves_made == 0) == is_at_deal


def test_a_card_that_is_given_away_is_asked_for_and_told_of(page):
    page.check("a.yaml", UNO)
    (code,) = [each["code"] for each in page("builder.lists", kind="trigger")["dos"] if " gives " in each["says"]]
    gift = row(code, player="player", own="hand", **{"player#2": "next(player)"})
    built = add(page, UNO, "trigger", "after play", dos=[gift])
    page.watch("a.yaml", built["text"])
    assert built["faults"] == [] and page.show_me(built["rule"])
    page.step(1)
    told = [each["text"] for each in page.pushed["preview"]["events"]]
    assert all(told) and any(re.fullmatch(r"\w+ gives \w+ a card.", each) for each in told)
    assert page.pushed["note"]["text"] == ""


def test_a_rule_that_never_happens_is_given_up_on(page):
    page.watch("a.yaml", DESIGNED + "triggers: {never: {when: after play, if: die > 6, do: end turn}}\n")
    assert not page.show_me("triggers.never")


def test_names_and_texts_stay_text_and_never_take_another_rules_place(page):
    said = row('say "{text}"', text='a "b": {c} # d')
    built = add(page, FIVES, "trigger", "after play", "High five", dos=[said])
    assert built["rule"] == "triggers.high-five-2" and page.check("a.yaml", built["text"])["faults"] == []
    with pytest.raises(Refused, match="some letters"):
        add(page, FIVES, "trigger", "after play", "!?", dos=[said])


@pytest.mark.parametrize("game", ["hearts", "market-day", "klondike", "designed"])
def test_whatever_is_picked_is_a_sound_rule(page, game):
    text, chance = DESIGNED if game == "designed" else f"format: 1\nextends: {game}\n", random.Random(game)
    assert page.check("a.yaml", text)["sound"]
    for kind in ["trigger"] * 6 + ["condition", "ending", "card"] * 2:
        when = chance.choice(page("builder.lists", kind=kind)["moments"])["code"]
        lists = page("builder.lists", kind=kind, when=when)
        fillings = lists["gaps"] | {"n": [{"code": 2}], "text": [{"code": "Hi"}], "s": [{"code": ""}]}
        picks = {"kind": kind, "when": when, "name": "mine", "copies": 1, "values": {}, "numbers": {}}
        picks["decks"] = dict.fromkeys(lists["decks"], 1)
        for part in ("ifs", "dos"):
            codes = [each["code"] for each in chance.choices(lists[part], k=1 if kind == "ending" else 2)]
            picks[part] = [
                row(code, **{gap[0][1:-1]: chance.choice(fillings[gap[1]])["code"] for gap in GAP.finditer(code)})
                for code in codes
            ]
        built = page("builder.build", text=text, picks=picks)
        errors = [each["message"] for each in built["faults"] if each["severity"] == "error"]
        assert errors == [] and "{" not in built["says"], built["written"]
