"""What a seat is told of each move, and of a round."""

import re
from collections import Counter

import pytest

import cardrules
from cardrules.table.narrator import Narrator
from cardrules.text.languages import FOLDER
from cardrules.text.second_person import READER, addressed
from table.sitter import Party, start


def told(game, seat, *moves):
    """Read a move at a time, as a screen does. Read all at once, it must come out the same."""
    narrator = Narrator(game, seat)
    for mover, move in moves:
        game.play(mover, move)
        narrator.catch_up()
    at_once = Narrator(game, seat).reporter
    assert (at_once.news(), at_once.sheet) == (narrator.reporter.news(), narrator.reporter.sheet)
    return at_once


def lines(reporter):
    return [news["lines"] for news in reporter.news()]


LIE = [(0, "lay 2C"), (0, "lay 3C"), (0, "claim"), (1, "accept"), (2, "challenge")]
CHEAT = {"hand_0": "2C 3C 4C", "hand_1": "5C 6C", "hand_2": "7C"}


def test_a_call_comes_before_its_verdict_which_outweighs_what_follows():
    claim, verdict, latest = told(start("cheat", 3, **CHEAT), 0, *LIE, (1, "lay 5C"), (1, "claim")).news()
    assert claim["lines"][0].startswith("You ")
    assert verdict["lines"][0] == "Cy calls cheat!"
    assert verdict["lines"][1].startswith("It was a lie! Cy catches you")
    assert [card["id"] for card in verdict["cards"]] == ["2C", "3C"]
    assert [news["rank"] for news in (latest, verdict, claim)] == [0, 1, 2]


def test_news_stays_until_the_seats_own_next_move_and_silence_is_no_move():
    assert len(told(start("cheat", 3, **CHEAT), 1, *LIE, (1, "lay 5C"), (1, "claim")).news()) == 1


def test_whoever_played_a_penalty_is_named_with_it():
    hands = {"hand_0": "wild-draw4 red-1 red-2", "hand_1": "red-3", "hand_2": "blue-1 blue-2 blue-3"}
    game = start("uno", 3, "set colour-in-force to red", discard="red-5", **hands)
    penalty, latest = told(game, 1, (0, "play wild-draw4 blue"), (2, "play blue-1")).news()
    assert penalty["lines"] == ["Ana plays wild draw four.", "The colour is now blue.", "You must draw 4."]
    assert (penalty["mine"], latest["mine"]) == (True, False)


def test_a_race_is_told_by_who_was_first_and_by_the_readers_own_verdict():
    piles = {f"pile_{seat}": ["green-heart", "blue-star", "yellow-star"][seat % 3] for seat in range(8)}
    game = start("yubibu", 8, hand_0="red-circle", **piles)
    ((first, others, *verdicts),) = lines(told(game, 2, (0, "flip"), *((seat, "slap") for seat in reversed(range(8)))))
    assert (first, others) == ("Hal slaps!", f"Then {', '.join(game.names[6:2:-1])}, you, Ben and Ana.")
    assert [verdict.split()[0] for verdict in verdicts] == ["Hal", "You", "Ben"]  # who pays the reader


def test_the_draw_for_the_dealer_is_not_told_after_the_deal():
    (deal,) = Narrator(cardrules.load("uno").new_game(seed=4), 0).reporter.news()
    assert "turns up" not in deal["more"]


def test_a_rounds_sheet_holds_the_cards_that_counted_and_the_points():
    hands = {"hand_0": "AD", "hand_1": "2D", "hand_2": "3H", "hand_3": "4D"}
    game = start("hearts", 4, "begin playing\nset first-trick to false", won_1="QS 5C 9H", **hands)
    sheet = told(game, 3, (0, "play AD"), (1, "play 2D"), (2, "play 3H"), (3, "play 4D")).sheet
    shown = {line["text"]: [card["id"] for card in line["cards"]] for line in sheet["lines"] if line["cards"]}
    assert shown == {"Ana": ["3H"], "Ben": ["QS", "9H"]}
    assert (sheet["gains"], sheet["totals"]) == ([1, 14, 0, 0], [1, 14, 0, 0])
    assert sheet["last"].startswith("You play 4 of diamonds.")


@pytest.mark.parametrize("name", ["cribbage", "gin-rummy", "holdem", "scopa"])
def test_a_sheet_has_each_reason_once_and_adds_up(name):
    game = cardrules.load(name).new_game(seed=3)
    while game.round == 1 and not game.over:
        cardrules.run(game, max_moves=1)
    sheet, added = Narrator(game, 0).reporter.sheet, Counter()
    reasons = [line for line in sheet["lines"] if line["points"]]
    for line in reasons:
        added.update(dict(line["points"]))
    assert len({line["text"] for line in reasons if line["text"]}) == len(reasons) > 0
    assert [added[seat] for seat in range(game.players)] == sheet["gains"] == sheet["totals"] == game.scores
    assert sheet["why"]


SMALL = """
    format: 1
    players: 2
    include: standard-deck
    zones: {stock: {visible: nobody, starts-with: deck}}
    moves: {knock: {tells: "{player} knocks.", do: say "It is loud."}}
    triggers:
      echo: {says: An echo scores 2., when: after knock, do: add 2 to player's score}
      second-echo: {when: after knock, do: add 1 to player's score}
    endings: {enough: {says: Six points end it., when: after knock, if: player's score is 6, winners: player}}
    """


def test_a_rule_without_a_reason_gives_what_it_says_or_its_name(write):
    game = cardrules.load(write(SMALL)).new_game(2, 1)
    assert lines(told(game, 0, (0, "knock"))) == [
        [
            *("You knock.", "It is loud."),
            *("You score 2, for a total of 2.", "An echo scores 2.", "You score 1, for a total of 3.", "(second echo)"),
        ]
    ]
    sheet = told(game, 0, (0, "knock")).sheet
    assert (sheet["headline"], sheet["why"]) == ("You win the game!", "Six points end it.")
    assert [(line["text"], line["points"]) for line in sheet["lines"]] == [
        ("An echo scores 2.", [(0, 4)]),
        ("Second echo", [(0, 2)]),
    ]


def test_someone_who_gives_up_alone_has_lost():
    assert told(cardrules.load("klondike").new_game(1, 1), 0, (0, "give-up")).sheet["headline"] == "The game is lost."


def test_a_long_game_is_taken_up_from_its_latest_moves_with_the_whole_rounds_points(write):
    game = cardrules.load(write(SMALL.replace("is 6", "is 3000"))).new_game(2, 1)
    cardrules.run(game)
    narrator = Narrator(game, 0)
    assert narrator.reporter.sheet["gains"] == [3000, 0]
    assert sum(event["type"] == "move" for event in narrator.opening) <= 100


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("@ passes. @ tries again.", "You pass. You try again."),
        ("@ has no cards, and draws one.", "You have no cards, and draw one."),
        (
            "@ slapped wrongly, but has no pile, and is barred. No pattern.",
            "You slapped wrongly, but have no pile, and are barred. No pattern.",
        ),
        ("@ did not call and draws 2.", "You did not call and draw 2."),
        ("@ does not go alone.", "You do not go alone."),
        ("@ now plays alone.", "You now play alone."),
        ("@ came last, as the fool.", "You came last, as the fool."),
        ("@ gives their highest card to Ben.", "You give your highest card to Ben."),
        ("Ben catches @, who takes the pile.", "Ben catches you, and you take the pile."),
        ("Ben doubted @, and takes the pile.", "Ben doubted you, and takes the pile."),
        ("Deadwood: @ has 3, and Ben has 9.", "Deadwood: you have 3, and Ben has 9."),
        ("Ben and @ win together!", "Ben and you win together!"),
        ("@'s goat eats the hay in @'s barn.", "Your goat eats the hay in your barn."),
        ("@ holds kings and queens.", "Ana holds kings and queens."),
        ("@ spielt eine Karte. Ben fragt @.", "Ana spielt eine Karte. Ben fragt Ana."),
        ("Ben asks @ for their best card.", "Ben asks Ana for their best card."),
    ],
)
def test_a_sentence_speaks_to_its_reader_or_keeps_the_name_when_unsure(text, said):
    assert addressed(text.replace("@", READER), "Ana") == said


def texts_in(thing):
    if isinstance(thing, list):
        return [text for each in thing for text in texts_in(each)]
    if not isinstance(thing, dict):
        return [thing] if isinstance(thing, str) else []
    read = {"heading", "goal", "prompt", "reminder", "lines", "more", "text", "label", "title", "headline", "why"}
    read |= {"last", "so_far", "warning", "reason", "call", "history"}
    inner = (each for key, each in thing.items() if key in read or isinstance(each, list | dict))
    return [text for each in inner if each not in (thing.get("lands"), thing.get("value")) for text in texts_in(each)]


TRANSLATED = sorted({tuple(path.stem.split(".")) for path in FOLDER.glob("*.*.yaml")})


@pytest.mark.parametrize(("name", "code"), TRANSLATED)
def test_a_translated_game_leaves_no_english_in_any_scene(name, code, request):
    rules = cardrules.load(name)
    rules = cardrules.load(name, {"target": 0}) if "target" in rules.options else rules

    def sentences(language):
        party = Party(rules.new_game(3, 2), language=language, pause_scale=0.3)
        (me,) = party.people
        while not party.game.over and party.game.moves_made < (250 if request.config.getoption("slow") else 30):
            me.play_a_hint()
        party.wait(5)
        texts = texts_in([frame for reader in party.everyone for frame in reader.frames if frame["type"] == "scene"])
        nameless = (re.sub("|".join(party.game.names), "", text) for text in set(texts))
        return {text for text in nameless if re.search("[a-z]{2,} [a-z]{2,}" if code != "fa" else "[a-z]{2}", text)}

    assert (sentences(code) if code == "fa" else sentences(code) & sentences("en")) == set()


def test_a_sheet_has_no_value_from_before_the_last_move_and_says_why_once():
    game = start("uno", 2, "set colour-in-force to red", discard="red-5", hand_0="wild", hand_1="blue-9 red-1")
    (me,) = (party := Party(game)).people
    me.move("play wild green")
    party.wait_until(lambda: me.scene["sheet"])
    assert me.scene["variables"] == []
    assert [card["id"] for card in me.scene["sheet"]["lines"][0]["cards"]] == ["red-1", "blue-9"]
    game = start("uno", 2, "set Ana's score to 499", discard="red-5", hand_0="wild", hand_1="blue-9")
    (me,) = (party := Party(game)).people
    me.move("play wild green")
    party.wait_until(lambda: me.scene["over"])
    assert str(me.scene["sheet"]).count("last card") == 1


def test_points_from_long_ago_keep_their_reason():
    game = cardrules.load("memory").new_game(2, 1)
    cardrules.run(game, "random")
    assert game.moves_made > 200
    assert len([line for line in Party(game).people[0].scene["sheet"]["lines"] if line["points"]]) == 1


def test_a_secret_move_is_no_news_once_the_rules_have_said_what_it_was():
    (me,) = (party := Party(cardrules.load("goofspiel").new_game(2, 1))).people
    me.move("bid AC")
    party.wait_until(lambda: party.game.moves_made >= 2 and me.scene["offers"])
    assert "Ben's bid is" in " ".join(me.news)
    assert "Ben bids a card." not in me.news


def test_a_card_that_is_taken_from_the_readers_side_of_the_table_is_news(write):
    text = """
        format: 1
        players: 2
        cards: {apple: {copies: 2}}
        zones:
          stock: {visible: nobody, starts-with: deck}
          hand: {each: player, visible: owner}
          rug: {each: player, visible: everyone, in-play: true}
        setup: {deal: deal 1 from stock to each rug}
        moves: {steal: {do: move 1 from next(player)'s rug to player's rug}}
    """
    game = cardrules.load(write(text)).new_game(2, 1)
    news = told(game, 1, (0, "steal")).news()[-1]
    assert news["mine"]
    assert "apple" in news["more"].lower()
