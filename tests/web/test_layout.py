"""Every bundled game fits a small phone and a laptop. inspector.js holds what is asked at each step."""

import re
from itertools import combinations
from urllib.parse import unquote

import pytest

from web.pages import DESKTOP, boxes, cards_in, deal, dealt, hand, held, host_page, tap, tours
from web.rig import GAMES, UNHURRIED, encoded, one_deal

STEPS, OTHER_STEPS = 30, 6  # benchmarks/pages.py plays whole games on every screen
ALWAYS = {"uno-sorting", "yubibu", "duel", "klondike"}  # one of each kind of table


@pytest.mark.parametrize(
    "game", [pytest.param(game, marks=[] if game in ALWAYS else pytest.mark.slow) for game in GAMES]
)
def test_nothing_is_covered_cut_off_or_out_of_reach(serve, visit, game):
    server = serve()
    table, page = host_page(server, visit, game)
    for width, players, tour in tours(page, game, STEPS, OTHER_STEPS):
        assert tour["faults"] == [], f"{width} wide, {players} players, step {tour['steps']}"
        assert tour["steps"] == tour["most"] or server.game(table).over


def test_the_inspector_finds_each_kind_of_fault(serve, visit):
    _, page = host_page(serve(), visit, "hearts")
    deal(page)
    damages = {
        "the hand has moved": "find('.hand').style.height = '130px'",
        "out of sight": "find('.legal').style.top = '900px'; find('.legal ~ .legal').classList.remove('legal')",
        "cannot be hit": "find('.legal').style.pointerEvents = 'none'",
        "nothing leads to": "find('.legal').remove()",
        "cut at the side": "find('.cloth').style.width = '900px'",
        "covers": "find('.talk').style.translate = '0 60px'",
    }
    inspect = "() => { const find = (selector) => document.querySelector(selector); %s; return inspector.faults() }"
    assert page.evaluate(inspect % "") == []
    for fault, damage in damages.items():
        assert fault in " ".join(page.evaluate(inspect % damage))


def test_fifteen_named_cards_can_all_be_read_on_a_phone_and_looked_at_without_a_move(serve, visit):
    server = serve(pace=UNHURRIED)
    table, page = host_page(server, visit, "uno-sorting", players=2, options={"hand_size": 15})
    deal(page)
    game, cards = server.game(table), boxes(page, ".held")
    assert len(cards) >= 15 and max(card["bottom"] for card in cards) <= 640
    for a, b in combinations(cards, 2):
        assert a["right"] <= b["left"] or b["right"] <= a["left"] or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]
    names = page.eval_on_selector_all(
        ".nameplate .name",
        "all => all.map(n => [n.innerText, parseFloat(getComputedStyle(n).fontSize), n.scrollHeight - n.clientHeight])",
    )
    faces = game.rules.theme.faces
    assert sorted(name for name, _, _ in names) == sorted(faces[card].name for card in game.cards("hand", 0))
    assert min(size for _, size, _ in names) >= 10 and max(cut for _, _, cut in names) <= 2

    card, moves = hand(page)[0], list(game.history)
    for how in ({"delay": 600}, {"button": "right"}):
        tap(held(page, card), **how)
        assert page.get_attribute(".large .card", "data-card") == card and boxes(page, ".large .card")[0]["width"] > 200
        page.keyboard.press("Escape")
    tap(page.get_by_label("Look at the cards"))
    tap(page.locator(f".thumb:has([data-card={card}])"))
    assert page.get_attribute(".large .card", "data-card") == card and game.history == moves


def test_a_classrooms_screen_is_filled(serve, visit):
    _, page = host_page(serve(pace=UNHURRIED), visit, "uno", DESKTOP, name=None)
    page.set_viewport_size({"width": 1920, "height": 1080})
    deal(page)
    assert page.locator(".hand").count() == 0 and boxes(page, ".middle .card")[-1]["width"] > 200
    assert page.eval_on_selector(".news", "news => parseFloat(getComputedStyle(news).fontSize)") > 30


def test_the_page_runs_right_to_left_in_persian(serve, visit):
    _, page = host_page(serve(language="fa"), visit, "uno-sorting", options=one_deal("uno-sorting"))
    deal(page)
    assert page.evaluate("inspector.play(8)")["faults"] == []
    assert boxes(page, ".tools")[0]["right"] <= boxes(page, ".prompt")[0]["left"]
    assert not any("a" <= letter <= "z" for letter in page.inner_text(".prompt") + page.inner_text(".hand"))


SEVERAL_ZONES = """
format: 1
title: Builder
players: 4
cards: {coin: {each: {metal: [tin, gold]}, copies: 30}}
zones:
  supply: {visible: nobody, starts-with: deck}
  own-deck: {each: player, visible: nobody}
  hand: {each: player, visible: owner}
  in-play: {each: player, visible: everyone}
  spent: {each: player, visible: top}
setup:
  deal: |
    deal 8 from supply to each own-deck
    deal 5 from supply to each hand
moves:
  play: {choose: {card: player's hand}, do: move card to player's in-play}
  done:
    do: |
      move player's in-play to player's spent
      move 1 from player's own-deck to player's hand
      end turn
"""


def test_four_zones_each_fit_and_a_deck_is_no_button_for_a_move_that_does_more_than_draw(serve, visit):
    _, page = host_page(serve(), visit, "b.yaml", DESKTOP, players=4, files={"b.yaml": encoded(SEVERAL_ZONES)})
    page.set_viewport_size({"width": 1000, "height": 700})
    deal(page)
    assert page.locator(".action").inner_text() == "Done" and page.locator(".table [data-tap]").count() == 0
    assert page.evaluate("inspector.play(12)") == {"steps": 12, "faults": []}


def test_a_hint_gives_way_to_another_move_and_a_showdown_can_be_read_whole(serve, visit):
    game, page = dealt(serve(pause_scale=0.001), visit, "holdem")
    tap(page.get_by_label("Hint"))
    page.wait_for_selector("[data-hinted]")
    tap(page.locator("[data-opens]:not([data-hinted])"))
    assert page.inner_text(".prompt") == "How much?" and not page.get_by_label("Sort my hand").count()
    tap(page.get_by_label("Cancel"))
    while not page.is_visible(".notice"):
        tap(page.locator(".action", has_text=re.compile("Call|Check")))
        page.evaluate("inspector.settled()")
    board, *hands = (event for event in game.events(0) if event["type"] == "show")
    assert len(board["cards"]) == 5 and len(hands) > 1
    assert sorted(cards_in(page, ".counted")) == sorted(card for shown in (board, *hands) for card in shown["cards"])
    assert page.evaluate("inspector.faults()") == []
    page.evaluate("document.querySelector('.notice').style.whiteSpace = 'nowrap'")
    assert "runs off the sheet" in " ".join(page.evaluate("inspector.faults()"))
    tap(page.get_by_role("button", name="See the table"))
    for shown in hands:
        assert sorted(cards_in(page, f"[data-place='hand/{shown['from']['owner']}']")) == sorted(shown["cards"])
    assert "Pot" not in page.inner_text(".table")


DESIGNED = """
format: 1
title: Designed
players: 2
goal: First to 12 points wins.
cards:
  squire: {has: {attack: 1}, copies: 4, back: {colour: red}}
  knight: {has: {attack: 3}, copies: 4, back: {colour: green}}
  day: {copies: 2}
  night: {copies: 2}
faces: {day: night}
zones:
  stock: {visible: nobody, starts-with: deck}
  field: {visible: everyone, in-play: true}
  hand: {each: player, visible: owner}
variables:
  die: {roll: 1..6}
  weather: {roll: [sun, rain]}
setup:
  deal: |
    move top(stock with knight, 1) + top(stock with squire, 1) to field
    for each p in players:
      move top(stock with squire, 1) + top(stock with knight, 1) + top(stock with day, 1) to p's hand
moves:
  train:
    do: |
      roll die
      roll weather
      add die to player's score for "a throw"
      end game won by player if player's score >= 12
      choose c from field asking "Who trains?"
      add 2 to c's attack
      either "Rest":
        end turn
      or "Turn the sky":
        flip player's hand
theme:
  variables: {score: {track: 12}, die: {}, weather: {}}
"""


def test_dice_tracks_changed_numbers_backs_other_faces_and_waiting_choices_are_drawn(serve, visit):
    game, page = dealt(serve(), visit, "d.yaml", files={"d.yaml": encoded(DESIGNED)})

    def drawings(selector):
        sources = page.eval_on_selector_all(f"{selector} .card", "all => all.map(card => card.src)")
        return [unquote(source.partition(",")[2]) for source in sources]

    faces = page.evaluate("Object.fromEntries(inspector.state.kit.cards.map(({id, svg}) => [id, svg]))")
    assert "First to 12 points wins." in page.inner_text(".goal")
    assert len(set(drawings(".seat"))) == 3 and faces["night"] in drawings(".seat")
    tap(page.get_by_role("button", name="Train"))
    page.locator(".prompt").get_by_text("Who trains?").wait_for()
    thrown = game.scores[0]
    assert page.locator(".pips i").count() == thrown and page.inner_text(".die.worded") in ("sun", "rain")
    assert page.locator(".peg").all_inner_texts() == [f"H {thrown}", "B 0"]
    tap(page.locator(".middle .legal:has([data-card=knight]) .cover"))
    page.get_by_role("button", name="Turn the sky").wait_for()
    assert re.search(r'data-number="attack".*?fill="#0d6b2c".*?>5<', "".join(drawings("[data-place=field]")))
    assert "attack now 5" in page.get_attribute("[data-place=field]", "aria-label")
    tap(page.get_by_role("button", name="Turn the sky"))
    held(page, "night").wait_for()
    assert page.evaluate("inspector.faults()") == []


def test_the_numbers_on_small_cards_are_named(serve, visit):
    _, page = dealt(serve(), visit, "market-day")
    assert page.locator(".legend bdi").all_inner_texts() == ["cost", "stars"]
    while not page.locator(".middle .legal").count():
        page.evaluate("inspector.play(1).then(inspector.settled)")
    tap(page.locator(".middle .legal .cover"))
    assert re.match(r"\w+ \(cost \d, stars \d\): ", page.inner_text(".prompt"))


def test_a_bubble_takes_no_room_from_the_table(serve, visit):
    _, page = dealt(serve(), visit, "klondike")
    before = boxes(page, ".card")
    page.evaluate("inspector.state.bubbles.set(0, { text: '+1 the cards on the foundations' }), inspector.state.draw()")
    assert page.locator(".bubble").count() == 1 and page.evaluate("inspector.faults()") == []
    assert boxes(page, ".card") == before
