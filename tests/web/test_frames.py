"""What goes out to a seat."""

import json
import re
from itertools import pairwise
from random import Random

import pytest

import cardrules
from cardrules.engine.choosing import open_moves
from cardrules.room.pauses import mark_pauses
from cardrules.room.steps import described, follow
from cardrules.screen.picking import Picking, moves_of
from cardrules.screen.prompts import offered
from web.rig import GAMES, UNHURRIED, one_deal

CASES = [(game, []) for game in GAMES] + [("uno", ["challenge", "jump-in", "seven-zero", "catch", "stacking"])]
MOVES = 40


def may_see(game, seat):
    """From the zones' declarations and the referee's look, not from the view under test."""
    seen = set()
    for zone in game.rules.model.zones.values():
        for owner in range(game.players) if zone.each_player else [None]:
            if zone.visible == "everyone" or (zone.visible == "owner" and seat is not None and owner == seat):
                seen.update(game.cards(zone.name, owner))
    return seen


def cards_named(game, frames):
    text = json.dumps(frames, ensure_ascii=False)
    words = set(re.findall(r"[\w-]+", text))
    faces = sorted(game.rules.theme.faces.values(), key=lambda face: -len(face.name))
    by_name = {face.name.casefold(): face.id for face in faces}
    names = re.findall(rf"(?<![\w-])({'|'.join(map(re.escape, by_name))})(?![\w-])", text.casefold())
    return {face.id for face in faces if face.id in words} | {by_name[name] for name in names}


def shown_on_purpose(game, frames):
    """By a `show`, or by passing through a face-up zone in the course of one move."""
    face_up = [name for name, zone in game.rules.model.zones.items() if zone.visible == "everyone"]
    events = [event for frame in frames for event in frame.get("events", [])]
    events = [event for event in events if event["type"] == "show" or event.get("to", {}).get("name") in face_up]
    return {card for event in events for card in event["cards"]}


@pytest.mark.parametrize(("name", "overlays"), CASES, ids=[f"{name}{'+' * len(more)}" for name, more in CASES])
def test_no_frame_names_a_hidden_card_or_the_seed(serve, name, overlays):
    seed = 0x5EED_0123_4567_89AB_CDEF_0123_4567_89AB
    server = serve(pace=UNHURRIED, seed=seed)
    table, people = server.seated(name, 4, players=4, overlays=overlays, options=one_deal(name))
    onlooker = server.visit(table)
    onlooker.until("game")
    game, random, named = server.game(table), Random(1), 0
    readers = {**dict(enumerate(people)), None: onlooker}
    cut = {card for event in game.events(None) if event["type"] == "cut" for card in event["cards"]}
    for seat, reader in readers.items():
        assert cards_named(game, reader.frames) <= may_see(game, seat) | cut
    for _ in range(MOVES):
        if game.over:
            break
        before = {seat: may_see(game, seat) for seat in readers}
        played = len(game.history)
        calls = [(seat, move) for seat in game.to_move for move in game.moves(seat) if move == "uno"]
        for seat, move in calls[:1] or [(seat, random.choice(game.moves(seat))) for seat in game.must_move]:
            people[seat].move(move)
        server.wait_for(lambda played=played: len(game.history) > played)
        early = {seat: reader.catch_up() for seat, reader in readers.items()}
        for seat, reader in readers.items():
            frames = early[seat] + reader.catch_up()  # by now every press has been read
            # What is still told of earlier moves was in their events.
            heard = cards_named(game, [[frame.get("events"), frame.get("news")] for frame in reader.frames])
            found = cards_named(game, [frame | {"told": None} for frame in frames])
            found |= cards_named(game, [frame.get("told") for frame in frames]) - heard - cut
            assert found <= before[seat] | may_see(game, seat) | shown_on_purpose(game, frames)
            named += len(found)
    assert named > 0
    assert not [reader for reader in readers.values() if str(seed) in json.dumps(reader.frames)]


def test_the_search_for_named_cards_finds_them_by_id_and_by_name(serve):
    server = serve()
    table, _ = server.seated("hearts", 4)
    assert cards_named(server.game(table), [{"cards": ["QS"], "text": "Ana plays 10 of hearts."}]) == {"QS", "TH"}


def test_nobody_hears_that_another_has_answered_a_secret_race(serve):
    server = serve(pace=UNHURRIED)
    table, (first, second, third) = server.seated("yubibu", 3, players=3)
    onlooker = server.visit(table)
    first.move("flip")
    for reader in (first, second, third, onlooker):
        reader.until("game", lambda frame: frame["race"])
        reader.catch_up()
    second.move("slap")
    assert second.until("game")["pressed"] == [{"rule": "slap", "args": []}]
    third.move("wait")
    third.until("game")
    assert [reader.catch_up() for reader in (first, second, onlooker)] == [[], [], []]
    first.move("wait")
    settled = second.until("game")  # with no frame as each answer is made
    assert [event["name"] for event in settled["events"] if event["type"] == "move"] == ["slap", "wait", "wait"]


def test_a_finished_trick_and_a_rounds_scores_get_a_pause(serve):
    server = serve(pause_scale=0.001)
    table, (host,) = server.seated("hearts", 1)
    while host.game["view"]["round"] == 1:
        if host.game["offers"]:
            host.move(server.game(table).moves(0)[0])
            host.catch_up()
        else:
            host.until("game")
    paused = [event for frame in host.frames for event in frame.get("events", []) if event.get("pause")]
    assert [event["type"] for event in paused] == ["cards"] * 13 + ["round-ends", "round-starts"]
    events = [event for frame in host.frames for event in frame.get("events", []) if event["type"] == "cards"]
    before_pause = [event["to"]["name"] for event, after in pairwise(events) if after.get("pause")]
    assert before_pause == ["played"] * 13


def reached(game, seat, rule, picks=()):
    """Every move that a page can make by following what it is told."""
    draft, taken = follow(game, seat, rule, picks, "")
    assert taken == len(picks)
    if isinstance(draft, Picking):  # its cards are played one by one
        return {draft.one.pick(option).move for option in draft.options}
    if moves := moves_of(draft):
        return set(moves)
    step = described(draft, "")
    numbers = [number for first, last in step.get("numbers", []) for number in range(first, last + 1)]
    args = [*numbers, *(option["arg"] for option in step["options"]), *([None] if step.get("can_finish") else [])]
    return {move for arg in args for move in reached(game, seat, rule, (*picks, arg))}


@pytest.mark.parametrize("name", GAMES)
def test_the_steps_lead_to_every_legal_move_and_no_other(name):
    game, random = cardrules.load(name).new_game(seed=1), Random(1)
    while not game.over and len(game.history) < 20:
        seat = game.to_move[0]
        assert {move for rule in open_moves(game, seat) for move in reached(game, seat, rule)} == {*game.moves(seat)}
        game.play(seat, random.choice(game.moves(seat)))


@pytest.mark.parametrize("picks", [["nothing"], [None], [[1]], [{"a": 1}], [True] * 200])
def test_a_pick_that_is_not_on_offer_makes_no_move(serve, picks):
    server = serve(pace=UNHURRIED)
    table, (host,) = server.seated("hearts", 1)
    host.send("choose", rule="pass", picks=picks, opening=host.game["opening"], id=7)
    reply = host.until("step")
    assert (reply["id"], reply["taken"], server.game(table).history) == (7, 0, [])


def test_a_settled_race_holds_its_cards_and_its_verdict_outlasts_the_next_flip(serve):
    server = serve(pace=UNHURRIED)
    table, (first, second) = server.seated("yubibu", 2, players=2)
    game = server.game(table)
    for person, move in [(first, "flip"), (first, "slap"), (second, "wait"), (second, "flip")]:
        person.catch_up()
        person.move(move)
        person.catch_up()
    first.catch_up()
    assert [deed["weight"] > 0 for deed in first.game["told"]] == [True, False]
    events = next(
        frame["events"] for frame in first.frames if "slap" in [e.get("name") for e in frame.get("events", [])]
    )
    mark_pauses(events, game.rules.model, 1.0)
    held = next(at for at, event in enumerate(events) if event.get("pause"))
    assert {event["type"] for event in events[:held]} == {"move"}


def test_a_challenge_shows_its_colour_and_a_stack_is_taken_by_one_button():
    rules = cardrules.load("uno", overlays=["challenge", "stacking"])
    games = (rules.new_game(2, seed) for seed in range(1000))
    game = next(game for game in games if "play wild-draw4 red" in game.moves(0))
    before = {each["name"]: each["value"] for each in game.view(1)["variables"]}
    game.play(0, "play wild-draw4 red")
    after = {each["name"]: each["value"] for each in game.view(1)["variables"]}
    assert (before["colour-at-issue"], after["colour-at-issue"]) == (None, before["colour-in-force"])
    assert {"accept", "draw"} <= {*game.moves(1)} and len({"accept", "take-stack"} & {*offered(game, 1)}) == 1
