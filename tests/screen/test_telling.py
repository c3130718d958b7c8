"""What a seat is told of each move, and of a round."""

import pytest

import cardrules
from cardrules.engine.position import Position
from cardrules.table.telling import Teller, by_weight, race_settled
from cardrules_dsl.read.nodes import Scalar


def start(name, players, given=None, **zones):
    """A zone is named as `pile`, or with its seat as `hand_0`."""
    places = [(*key.partition("_")[::2], tuple(cards.split())) for key, cards in zones.items()]
    cards = tuple((zone, int(seat) if seat else None, ids) for zone, seat, ids in places)
    position = Position(cards, given and Scalar.standalone(given, "test"))
    return cardrules.load(name).start(players, seed=1, names=["Ana", "Ben", "Cy", "Di"][:players], position=position)


def told(game, seat, *moves):
    """Read a move at a time, as a screen does. Read all at once, it must come out the same."""
    teller, read = Teller(game.rules.model, game.names, seat), 0
    for mover, move in moves:
        game.play(mover, move)
        events = game.events(seat, read)
        read += len(events)
        teller.read(events)
    at_once = Teller(game.rules.model, game.names, seat)
    at_once.read(game.events(seat))
    assert (points(at_once), at_once.sheet) == (points(teller), teller.sheet)
    return teller


def points(teller):
    return [deed.point for deed in teller.deeds]


LIE = [(0, "lay 2C"), (0, "lay 3C"), (0, "claim"), (1, "accept"), (2, "challenge")]
CHEAT = {"hand_0": "2C 3C 4C", "hand_1": "5C 6C", "hand_2": "7C"}


def test_a_verdict_comes_first_and_outweighs_what_follows():
    teller = told(start("cheat", 3, **CHEAT), 0, *LIE, (1, "lay 5C"), (1, "claim"))
    assert points(teller) == [
        ["Ana makes a claim.", "Ana says the 2 cards are aces."],
        ["It was a lie! Cy catches Ana, who takes the pile.", "Cy calls cheat!"],
        ["Ben makes a claim.", "Ben says it is one 2."],
    ]
    claim, verdict, latest = teller.deeds
    assert (verdict.cards, by_weight(teller.deeds)) == (["2C", "3C"], [latest, verdict, claim])


def test_news_stays_until_the_seats_own_next_move_and_silence_is_no_move():
    assert told(start("cheat", 3, **CHEAT), 1, *LIE, (1, "lay 5C")).deeds[1].cards == ["2C", "3C"]
    assert len(told(start("cheat", 3, **CHEAT), 1, *LIE, (1, "lay 5C"), (1, "claim")).deeds) == 1


def test_whoever_played_a_penalty_is_named_with_it():
    hands = {"hand_0": "wild-draw4 red-1 red-2", "hand_1": "red-3", "hand_2": "blue-1 blue-2 blue-3"}
    game = start("uno", 3, "set colour-in-force to red", discard="red-5", **hands)
    teller = told(game, 1, (0, "play wild-draw4 blue"), (2, "play blue-1"))
    assert points(teller)[0] == ["Ana plays wild draw four.", "The colour is now blue.", "Ben must draw 4."]
    assert [deed.weight > 0 for deed in teller.deeds] == [True, False]


@pytest.mark.parametrize(
    ("name", "second", "verdict"),
    [
        ("yubibu", "red-star", "Cy slapped wrongly and gives a card to Ana. No match: red circle and red star."),
        ("yubibu", "red-circle", "Ben slaps first and takes the pair: red circle matches red circle."),
        ("yubibu-party", "red-star", "Ben slaps first and scores: red star matches red circle."),
        ("yubibu-party", "blue-star", "Cy slapped wrongly and loses a point. No match: red circle and blue star."),
    ],
)
def test_a_race_says_why_and_the_seats_own_fate_first(name, second, verdict):
    piles = {f"pile_{seat}": "green-heart" for seat in range(3)}
    game = start(name, 3, hand_0="red-circle", hand_1=second, **piles)
    quiet = [(0, "flip"), (0, "wait"), (1, "wait"), (2, "wait"), (1, "flip")]
    teller = told(game, 2, *quiet, (1, "slap"), (0, "wait"), (2, "slap"))
    assert [lines[0] for lines in points(teller)] == [verdict]
    events = game.events(2)
    second_flip = [at for at, event in enumerate(events) if event.get("name") == "flip"][1]
    assert [race_settled(game.rules.model, part) for part in (events[:second_flip], events)] == [False, True]


def test_a_rounds_sheet_holds_the_cards_that_counted_and_the_points():
    hands = {"hand_0": "AD", "hand_1": "2D", "hand_2": "3H", "hand_3": "4D"}
    game = start("hearts", 4, "begin playing\nset first-trick to false", won_1="QS 5C 9H", **hands)
    teller = told(game, 3, (0, "play AD"), (1, "play 2D"), (2, "play 3H"), (3, "play 4D"))
    sheet = teller.sheet
    assert [entry.cards for entry in sheet.entries if entry.cards] == [["3H"], ["QS", "9H"]]
    assert [entry.points for entry in sheet.entries if entry.points] == [{0: 1, 1: 14}]
    assert (sheet.headline, sheet.gains, sheet.totals) == ("The round is over.", [1, 14, 0, 0], [1, 14, 0, 0])
    assert points(teller) == [["Pass three cards to Ana."]]
