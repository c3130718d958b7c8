"""What goes out to a seat."""

import json
import re
from functools import cache
from random import Random

import pytest

import cardrules
from cardrules.engine.position import Position, zone_slot
from cardrules.engine.rules import RULESETS
from cardrules.table.offers import Offering
from cardrules.table.picking import Picking
from cardrules.table.table import Pace
from table.sitter import Party, start

GAMES = sorted(path.stem for path in RULESETS.glob("*.yaml") if "." not in path.stem)
CASES = [(game, []) for game in GAMES] + [("uno", ["challenge", "jump-in", "seven-zero", "catch", "stacking"])]
UNHURRIED = Pace(think=0.0, slowness=100.0)
MOST_FOLLOWED = 60  # each order of picking a set is a way of its own, so larger choices are only sampled


def may_see(game, seat):
    """From the zones' declarations and the referee's look, not from the view under test."""
    seen, table = set(), game.table_view(None, sees_all=True)
    for zone in table["zones"]:
        visible, owners = game.rules.model.zones[zone["name"]].visible, zone.get("team", [zone["owner"]])
        is_partner = any(seat in team and owners[0] in team for team in game.teams)
        who = "onlookers" if seat is None else "owner" if seat in owners else "partners" if is_partner else "rivals"
        seen.update(zone["cards"] if getattr(visible, who) else zone["cards"][-1:] if visible.top else [])
        seen.update(place["card"] for place in zone.get("places", []) if place["face_up"])
        if not getattr(visible, who) and game.rules.model.other_faces:
            seen.update(backs_on_show(game, zone))
    # A variable that holds a card has its own visibility, which the checker holds to the zones'.
    return seen | cards_named(game, game.table_view(seat)["variables"])


def backs_on_show(game, zone):
    """The other faces of a player's cards, or of the top one of a pile."""
    cards = game.state[zone_slot(game.program, game.state, zone["name"], zone["owner"])]
    return [game.program.deck.backs[card] for card in (cards[-1:] if zone["owner"] is None else cards)]


@cache
def card_finder(theme):
    by_name = {face.name.casefold(): face.id for face in theme.faces.values()}
    longest_first = sorted(by_name, key=len, reverse=True)
    return by_name, re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, longest_first))})(?![\w-])")


def cards_named(game, frames):
    text, (by_name, names) = json.dumps(frames, ensure_ascii=False), card_finder(game.rules.theme)
    if any(choice.local.type.name == "id" for move in game.rules.model.moves.values() for choice in move.choices):
        return {*re.findall(r'"(?:id|face)": "([\w-]+)"', text)}  # anyone may claim any card by its name
    by_id = {*by_name.values()} & {*re.findall(r"[\w-]+", re.sub(names.pattern, "", text, flags=re.I))}
    return by_id | {by_name[name] for name in names.findall(text.casefold())}


def shown_on_purpose(game, events):
    """By a `show`, a cut or a turn, or by passing through a face-up zone in the course of one move."""
    face_up = [name for name, zone in game.rules.model.zones.items() if zone.visible.top]
    passing = [
        event for event in events if event["type"] in ("show", "cut") or event.get("to", {}).get("name") in face_up
    ]
    return {card for event in passing for card in event["cards"]} | {event.get("card") for event in events}


@pytest.mark.parametrize(("name", "overlays"), CASES, ids=[f"{name}{'+' * len(more)}" for name, more in CASES])
def test_no_frame_names_a_hidden_card_or_the_seed(name, overlays, request):
    seed = 0x5EED_0123_4567_89AB_CDEF_0123_4567_89AB
    game = cardrules.load(name, overlays=overlays).new_game(seed=seed)
    party, random = Party(game, game.players, pace=UNHURRIED), Random(1)
    readers = dict(zip([*range(game.players), None], party.everyone, strict=True))
    heard, before = ({seat: set() for seat in readers} for _ in range(2))
    told, sent, named = dict.fromkeys(readers, 0), dict.fromkeys(readers, 0), 0
    for _ in range(25 if request.config.getoption("slow") else 10):
        for seat, reader in readers.items():
            frames = [frame for frame in reader.frames[sent[seat] :] if frame["type"] == "scene"]
            events, sent[seat] = game.events(seat, told[seat]), len(reader.frames)
            assert str(seed) not in json.dumps(frames)
            # What is still told of earlier moves was in their events.
            heard[seat] |= cards_named(game, [[frame["events"], frame.get("history")] for frame in frames])
            heard[seat] |= cards_named(game, events) if not told[seat] else set()
            heard[seat] |= {card for event in events if event["type"] == "show" for card in event["cards"]}
            scenes, now = [frame["scene"] for frame in frames], may_see(game, seat)
            found = cards_named(game, [frame | {"scene": frame["scene"] | {"news": 0, "sheet": 0}} for frame in frames])
            found |= cards_named(game, [[scene["news"], scene["sheet"]] for scene in scenes]) - heard[seat]
            found -= cards_named(game, [[scene["goal"], scene["reminder"]] for scene in scenes])
            assert found <= before[seat] | now | shown_on_purpose(game, events)
            before[seat], told[seat], named = now, told[seat] + len(events), named + len(found)
        if game.over or game.round > 1:
            break
        made, calls = game.moves_made, [seat for seat in game.to_move if "uno" in game.open_moves(seat)]
        moves = [(seat, "uno") for seat in calls[:1]] or [
            (seat, random.choice(game.moves(seat))) for seat in game.must_move
        ]
        for seat, move in moves if party.room.referee.race_seconds else moves[:1]:
            readers[seat].move(move)
        party.wait(30)
        party.wait(0 if game.moves_made > made else 2_000)
        assert game.moves_made > made
    assert named > 0


def test_the_search_for_named_cards_finds_them_by_id_and_by_name():
    game = cardrules.load("hearts").new_game()
    assert cards_named(game, [{"cards": ["QS"], "text": "Ana plays 10 of hearts."}]) == {"QS", "TH"}


def test_nobody_hears_that_another_has_answered_a_secret_race():
    party = Party(cardrules.load("yubibu").new_game(3, 1), 3, pace=UNHURRIED)
    first, second, third = party.people
    first.move("flip")
    second.move("slap")
    assert [move["down"] for move in second.scene["quick"]] == [True]
    sent = [len(reader.frames) for reader in (first, second, party.onlooker)]
    third.move("wait")
    assert [len(reader.frames) for reader in (first, second, party.onlooker)] == sent
    first.move("wait")
    party.wait(0)
    (settled,) = (frame for frame in second.frames[sent[1] :] if frame["type"] == "scene")
    assert [event["seat"] for event in settled["events"] if event["type"] == "move"] == [1, 2, 0]


def test_a_finished_trick_stays_for_a_moment_and_a_sheet_until_it_is_read():
    party = Party(cardrules.load("hearts").new_game(4, 1))
    (me,) = party.people
    while not me.scene["sheet"]:
        me.play_a_hint()
    paused = [scene for scene in me.scenes if scene["mood"] == "pause"]
    tricks = [[len(zone["cards"]) for zone in scene["zones"] if zone["role"] == "centre"] for scene in paused]
    assert tricks.count([1, 1, 1, 1]) == 13
    assert not any(scene["offers"] for scene in paused)
    made = party.game.moves_made
    party.wait(600)
    assert (me.scene["awaited"], party.onlooker.scene["sheet"] is None, party.game.moves_made) == (True, False, made)
    me.send("ready")
    assert (me.scene["sheet"], party.onlooker.scene["sheet"], me.scene["heading"][0]) == (None, None, "round 2")


@pytest.mark.parametrize("people", [1, 2])
def test_a_reload_gets_its_sheet_again(people):
    party = Party(
        start("uno", 2, "set colour-in-force to red", discard="red-5", hand_0="red-7", hand_1="blue-1"), people
    )
    me = party.people[0]
    me.move("play red-7")
    party.wait(5)
    for other in party.people[1:]:
        other.send("ready")
        assert other.scene["prompt"] == "Waiting for Ana…"
    sheet = me.scene["sheet"]
    me.leave()
    party.wait(5)
    me.arrive()
    assert "history" in me.frames[-1] or "history" in me.frames[-2]
    assert (me.scene["sheet"], me.scene["awaited"], len(party.game.history)) == (sheet, True, 1)


def reached(offering, rule, breadth, picks=()):
    """The moves that a screen can make by following what it is told, with up to `breadth` options of each choice."""
    if isinstance(draft := offering.follow(rule, picks)[0], Picking):  # its cards are played one by one
        return {draft.one.pick(option).move for option in draft.options}
    reply, moves = offering.answer(rule, picks)
    assert reply["picks"] == [*picks]
    if moves:
        return set(moves)
    offer = reply["offer"]
    numbers = [number for first, last in offer.get("numbers", []) for number in range(first, last + 1)]
    args = [*([None] if offer.get("can_finish") else []), *numbers, *(option["arg"] for option in offer["options"])]
    return {move for arg in args[:breadth] for move in reached(offering, rule, breadth, (*picks, arg))}


@pytest.mark.parametrize("name", GAMES)
def test_the_offers_lead_to_every_legal_move_and_no_other(name):
    game, random = cardrules.load(name).new_game(seed=1), Random(1)
    while not game.over and game.moves_made < 20:
        legal = game.moves(seat := game.to_move[0])
        breadth = None if len(legal) <= MOST_FOLLOWED else 2
        found = {move for rule in game.open_moves(seat) for move in reached(Offering(game, seat, ""), rule, breadth)}
        assert found and found <= {*legal} if breadth else found == {*legal}
        game.play(seat, random.choice(legal))


@pytest.mark.parametrize("picks", [["nothing"], [None], [[1]], [{"a": 1}], [True] * 200])
def test_a_pick_that_is_not_on_offer_makes_no_move(picks):
    party = Party(cardrules.load("hearts").new_game(4, 1))
    assert (party.people[0].choose("pass", *picks)["picks"], party.game.history) == ([], [])


def test_a_settled_race_holds_its_cards_and_its_verdict_outlasts_the_next_flip():
    party = Party(cardrules.load("egyptian-ratscrew").new_game(2, 1), 2, pace=UNHURRIED)
    first, second = party.people
    first.move("flip")
    before = first.scene["zones"]
    first.move("slap")
    second.move("wait")
    party.wait(0)
    assert (first.scene["mood"], first.scene["zones"]) == ("pause", before)
    party.wait(2)
    assert first.scene["zones"] != before
    second.move("flip")
    assert [news["mine"] for news in first.scene["news"]] == [True, False]


def test_a_challenge_shows_its_colour_and_a_stack_is_taken_by_one_button():
    rules = cardrules.load("uno", overlays=["challenge", "stacking"])
    games = (rules.new_game(2, seed) for seed in range(1000))
    party = Party(next(game for game in games if "play wild-draw4 red" in game.moves(0)), 2)
    first, second = party.people
    before = {each["name"]: each["value"] for each in second.scene["variables"]}
    first.move("play wild-draw4 red")
    after = {each["name"]: each["value"] for each in second.scene["variables"]}
    assert (before["colour-at-issue"], after["colour-at-issue"]) == (None, before["colour-in-force"])
    assert len({"accept", "take-stack"} & {offer["rule"] for offer in second.scene["offers"]}) == 1


def test_a_pile_is_the_button_of_a_move_that_takes_its_top_card_by_way_of_a_variable():
    party = Party(cardrules.load("gin-rummy").new_game(2, 1), 2)
    piles = {}
    for _ in range(3):
        mover = party.people[party.game.must_move[0]]
        piles |= {offer["rule"]: offer.get("pile") for offer in mover.scene["offers"]}
        mover.move("pass")
    assert (piles["draw"], piles["take"], piles["pass"]) == ("stock", "discard", None)


def test_cards_that_the_rules_show_at_the_end_lie_open_behind_the_sheet():
    party = Party(start("uno", 2, "set colour-in-force to red", discard="red-5", hand_0="red-7", hand_1="blue-1"))
    (me,) = party.people
    assert me.cards("hand/1") == [{"id": None, "face": None}]
    me.move("play red-7")
    party.wait(5)
    assert [card["id"] for card in me.cards("hand/1")] == ["blue-1"]


def test_cards_that_were_passed_to_a_player_are_marked_until_they_move():
    party = Party(cardrules.load("hearts").new_game(4, 1))
    (me,) = party.people
    dealt = [card["id"] for card in me.cards("hand/0")]
    assert not any(card.get("fresh") for card in me.cards("hand/0"))
    me.choose("pass", *dealt[:3], None)
    party.wait_until(lambda: party.game.phase != "passing" and me.scene["offers"])
    hand = me.cards("hand/0")
    assert [card["id"] for card in hand if card.get("fresh")] == [
        card["id"] for card in hand if card["id"] not in dealt
    ]
    assert sum(card.get("fresh", False) for card in hand) == 3
    me.play_a_hint()
    assert not any(card.get("fresh") for card in me.cards("hand/0"))


def test_what_cannot_be_taken_back_is_to_be_confirmed():
    def doubts(name, people):
        offers = Party(cardrules.load(name).new_game(seed=3), people).people[0].scene["offers"]
        return {offer["rule"]: "warning" in offer for offer in offers if offer.get("confirm")}

    assert doubts("klondike", 1) == {"give-up": True}
    assert doubts("fireworks", 1) == {"play": False}
    assert (doubts("go-fish", 1), doubts("go-fish", 2), doubts("yubibu", 2)) == ({}, {"ask": False}, {})


@pytest.mark.parametrize("hidden", ["", "KS"])
def test_a_won_patience_finishes_itself_once_every_card_is_in_sight(hidden):
    suits = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
    zones = {f"foundation/{name}": [rank + suit for rank in "A23456789T"] for suit, name in suits.items()}
    zones |= {f"column/{at}": [f"{rank}{suit} face up" for rank in "KQJ"] for at, suit in enumerate(suits, 1)}
    zones["column/4"][0] = hidden or "KS face up"
    position = Position(tuple((zone, None, tuple(cards)) for zone, cards in zones.items()))
    party = Party(cardrules.load("klondike").start(1, 1, position=position))
    party.people[0].move("build JC")
    party.wait(10)
    assert (party.game.winners, party.game.moves_made) == (([], 1) if hidden else ([0], 12))


FAULTY = """
    format: 1
    players: 2
    include: standard-deck
    zones: {stock: {visible: nobody, starts-with: deck}, hand: {each: player, visible: owner}, pile: {visible: top}}
    setup: {deal: deal 2 from stock to each hand}
    moves:
      play:
        choose: {card: player's hand, n: {from: "numbers(1, 2)", asks: "%s"}}
        do: move card to pile
    endings: {done: {when: after play, winners: player}}
    terms: {share: 4 / %s}
    theme: {variables: {share: share}}
    """


@pytest.mark.parametrize(("asks", "parts", "line"), [("How?", "count(pile)", 11), ("{1 / count(pile)}?", "2", 8)])
def test_a_fault_in_a_shown_term_or_a_prompt_stops_the_table_at_its_line(write, caplog, asks, parts, line):
    party = Party(cardrules.load(write(FAULTY % (asks, parts))).new_game(2, 1))
    (me,) = party.people
    me.choose("play", party.game.cards("hand", 0)[0])
    assert f"game.yaml:{line}" in me.scene["fault"] == party.onlooker.scene["fault"]
    assert (me.scene["offers"], caplog.records) == ([], [])
