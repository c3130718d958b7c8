"""What goes out to a seat."""

import json
import re
from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

import cardrules
from cardrules.engine.choosing import open_moves
from cardrules.table.host import House
from cardrules.table.pauses import mark_pauses
from cardrules.table.picking import Picking, moves_of
from cardrules.table.prompts import offered
from cardrules.table.room import Room
from cardrules.table.seating import Seating, person_of
from cardrules.table.steps import described, follow
from cardrules.table.telling import Teller
from cardrules.table.visitor import Visitor
from cardrules.web.game_art import kit
from web.rig import GAMES, UNHURRIED, one_deal

CASES = [(game, []) for game in GAMES] + [("uno", ["challenge", "jump-in", "seven-zero", "catch", "stacking"])]
MOVES = 16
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
    # A variable that holds a card has its own visibility, which the checker holds to the zones'.
    return seen | cards_named(game, game.table_view(seat)["variables"])


@cache
def card_finder(theme):
    by_name = {face.name.casefold(): face.id for face in theme.faces.values()}
    longest_first = sorted(by_name, key=len, reverse=True)
    return by_name, re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, longest_first))})(?![\w-])")


def cards_named(game, frames):
    text, (by_name, names) = json.dumps(frames, ensure_ascii=False), card_finder(game.rules.theme)
    by_id = {*by_name.values()} & {*re.findall(r"[\w-]+", text)}
    return by_id | {by_name[name] for name in names.findall(text.casefold())}


def shown_on_purpose(game, frames):
    """By a `show`, a cut or a turn, or by passing through a face-up zone in the course of one move."""
    face_up = [name for name, zone in game.rules.model.zones.items() if zone.visible.top]
    events = [event for frame in frames for event in frame.get("events", [])]
    passing = [
        event for event in events if event["type"] in ("show", "cut") or event.get("to", {}).get("name") in face_up
    ]
    return {card for event in passing for card in event["cards"]} | {event.get("card") for event in events}


def full_room(rules, seed):
    """A person in each seat and then an onlooker, with no server, at a table whose clock stands still."""
    game = rules.new_game()
    room = Room(
        game,
        Seating.empty(person_of("host"), game.players, ["hinted"], 1.0),
        House(seed=seed, pace=UNHURRIED, pause_scale=0),
    )
    people = [Visitor("host"), *(Visitor() for _ in range(game.players))]
    for seat, visitor in enumerate(people):
        room.arrive(visitor, 0)
        if seat < game.players:
            room.hear(visitor, {"type": "sit", "name": f"Guest {seat}"}, 0)
    room.hear(people[0], {"type": "start"}, 0)
    return room, dict(zip([*range(game.players), None], people, strict=True))


@pytest.mark.parametrize(("name", "overlays"), CASES, ids=[f"{name}{'+' * len(more)}" for name, more in CASES])
def test_no_frame_names_a_hidden_card_or_the_seed(name, overlays):
    seed = 0x5EED_0123_4567_89AB_CDEF_0123_4567_89AB
    room, readers = full_room(cardrules.load(name, one_deal(name), overlays), seed)
    game, random, named = room.referee.game, Random(1), 0
    heard = {seat: shown_on_purpose(game, [{"events": game.events(seat)}]) for seat in readers}
    before = {seat: {*cards} for seat, cards in heard.items()}
    for step in range(MOVES):
        for seat, reader in readers.items():
            frames = [*map(json.loads, reader.take())]
            assert str(seed) not in json.dumps(frames)
            # What is still told of earlier moves was in their events.
            heard[seat] |= cards_named(game, [[frame.get("events"), frame.get("news")] for frame in frames])
            found = cards_named(game, [frame | {"told": None, "sheet": None} for frame in frames])
            found |= cards_named(game, [[frame.get("told"), frame.get("sheet")] for frame in frames]) - heard[seat]
            now = may_see(game, seat)
            assert found <= before[seat] | now | shown_on_purpose(game, frames)
            before[seat], named = now, named + len(found)
        if game.over or game.round > 1:
            break
        made, calls = game.moves_made, [seat for seat in game.to_move if "uno" in open_moves(game, seat)]
        moves = [(seat, "uno") for seat in calls[:1]] or [
            (seat, random.choice(game.moves(seat))) for seat in game.must_move
        ]
        for seat, move in moves if room.referee.race_seconds else moves[:1]:
            room.hear(readers[seat], {"type": "move", "move": move, "opening": game.opening}, 1000 * step)
        room.tick(1000 * step + 999)
        assert game.moves_made > made
    assert named > 0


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


def reached(game, seat, rule, breadth, picks=()):
    """The moves that a page can make by following what it is told, with up to `breadth` options of each choice."""
    draft, taken = follow(game, seat, rule, picks, "")
    assert taken == len(picks)
    if isinstance(draft, Picking):  # its cards are played one by one
        return {draft.one.pick(option).move for option in draft.options}
    if moves := moves_of(draft):
        return set(moves)
    step = described(draft, "")
    numbers = [number for first, last in step.get("numbers", []) for number in range(first, last + 1)]
    args = [*([None] if step.get("can_finish") else []), *numbers, *(option["arg"] for option in step["options"])]
    return {move for arg in args[:breadth] for move in reached(game, seat, rule, breadth, (*picks, arg))}


@pytest.mark.parametrize("name", GAMES)
def test_the_steps_lead_to_every_legal_move_and_no_other(name):
    game, random = cardrules.load(name).new_game(seed=1), Random(1)
    while not game.over and game.moves_made < 20:
        legal = game.moves(seat := game.to_move[0])
        breadth = None if len(legal) <= MOST_FOLLOWED else 2
        found = {move for rule in open_moves(game, seat) for move in reached(game, seat, rule, breadth)}
        assert found and found <= {*legal} if breadth else found == {*legal}
        game.play(seat, random.choice(legal))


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


def test_a_pile_is_the_button_of_a_move_that_takes_its_top_card_by_way_of_a_variable():
    piles = {move["rule"]: move["takes_from"] for move in kit(cardrules.load("gin-rummy"))["moves"]}
    assert (piles["draw"], piles["take"], piles["pass"]) == ("stock", "discard", None)


def test_a_sheet_keeps_apart_the_points_that_rules_gave_during_the_round():
    room, readers = full_room(cardrules.load("cribbage"), seed=3)
    game = room.referee.game
    while game.round == 1:
        seat, now = game.must_move[0], 1000 * game.moves_made
        room.hear(readers[seat], {"type": "move", "move": game.moves(seat)[0], "opening": game.opening}, now)
    (sheet,) = filter(None, (json.loads(frame).get("sheet") for frame in readers[0].take()))
    given, told = Counter(), Counter()
    for event in game.story(0):
        given[event.get("why"), event.get("seat")] += event.get("points", 0)
    for entry in sheet["entries"]:
        told.update({(entry["text"], int(seat)): points for seat, points in entry["points"].items()})
    assert +told == +given and len({why for why, _ in +given}) > 1


def test_only_shown_cards_that_still_lie_in_a_known_zone_are_laid_open():
    hand, other = ({"name": "hand", "owner": seat} for seat in (0, 1))
    shown = [{"type": "show", "cards": ["2C"], "from": zone} for zone in (hand, other, None)]
    moved = {"type": "cards", "from": other, "to": hand}
    teller = Teller(cardrules.load("gin-rummy").model, ["Ana", "Ben"], None)
    teller.read([*shown, moved, {"type": "game-ends", "text": "Over."}])
    assert [entry.lies_there for entry in teller.sheet.entries] == [True, False, False]
