"""The page in real Chromium."""

import re
import time
from itertools import combinations

import pytest

import cardrules
from cardrules.web.paper import deck_page
from web.rig import GAMES, PATIENCE, UNHURRIED, encoded, one_deal

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 760}}
CARD_CORNER = {"x": 14, "y": 20}  # the rest may lie under the next card
SHORT_UNO = {"target": "0", "hand_size": "3"}
MOST_TAPS = 3000
FOCUSED = "document.activeElement.querySelector('[data-card]')?.dataset.card ?? document.activeElement.textContent"
ON_SHOW = (
    """import("/static/state.js").then(({ state: { frame } }) => [frame.opening, frame.moves.map((m) => m.text)])"""
)
# Taps whatever the page offers, without a round trip to the test for each tap.
AUTOPILOT = """async (most) => {
  let taps = 0;
  while (taps < most && !document.querySelector(".result")) {
    const offered = [".option", ".big.live:not(.my-move:has(.timer) *)", ".action", ".held.legal"];
    const next = offered.map((selector) => document.querySelector(selector)).find(Boolean);
    if (next) [taps++, next.click()];
    await new Promise((changed) => {
      const watch = new MutationObserver(() => changed(watch.disconnect()));
      watch.observe(document.getElementById("page"), { subtree: true, childList: true, attributes: true });
      setTimeout(changed, 500);
    });
  }
}"""


@pytest.fixture
def visit(browser):
    """Opens an address in a browser of its own. A fault in a script, or a request to another host, fails the test."""
    contexts, trouble = [], []

    def open_page(url, device=PHONE, token=None, **how):
        contexts.append(browser.new_context(**device, **{"reduced_motion": "reduce", **how}))
        page, origin = contexts[-1].new_page(), "/".join(url.split("/")[:3])
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: trouble.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and trouble.append(line.text))
        page.on("request", lambda asked: asked.url.startswith((origin, "data:")) or trouble.append(asked.url))
        if token:
            page.add_init_script(f"localStorage.setItem('cardrules {url.split('/')[-1]}', '{token}')")
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []


def join(page, name):
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    page.get_by_text("(you)").wait_for()
    return page


def deal(*pages):
    pages[0].get_by_role("button", name="Deal the cards").click()
    for page in pages:
        page.wait_for_selector(".board")


def host_page(server, visit, game, device=PHONE, motion="reduce", **more):
    table, token = server.open(game, **more)
    return table, visit(f"{server.url}/t/{table}", device, token, reduced_motion=motion)


def hand(page):
    return sorted(page.eval_on_selector_all(".held img", "images => images.map(image => image.dataset.card)"))


def short_game_of_uno():
    """A seed and its moves, in which both players name a colour, and somebody draws and calls."""
    rules = cardrules.load("uno", SHORT_UNO)
    for seed in range(10_000):
        game = rules.new_game(2, seed)
        while not game.over and len(game.history) < 12:
            seat = game.must_move[0]
            game.play(seat, "uno" if "uno" in game.moves(seat) else game.moves(seat)[0])
        naming = {seat for seat, move in game.history if len(move.args) == 2}
        if game.over and len(naming) == 2 and {move.name for _, move in game.history} == {"play", "draw", "uno"}:
            return seed, game.history


def by_touch(page, move):
    if move.name == "uno":
        page.locator(".big.live").tap()
    elif move.name == "draw":
        page.get_by_role("button", name="Bank").tap()
    else:
        page.locator(f".held.legal:has([data-card={move.args[0]}])").first.tap(position=CARD_CORNER)
        for colour in move.args[1:]:
            page.locator(".chooser").get_by_role("button", name=colour).tap()


def by_keyboard(page, move):
    if move.name == "uno":
        return page.keyboard.press("u")
    for wanted in move.args or ["Draw"]:
        for _ in range(20):
            if page.evaluate(FOCUSED) == wanted:
                break
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")


def test_two_browsers_play_uno_to_the_end_one_by_touch_and_one_by_keyboard(serve, visit):
    seed, moves = short_game_of_uno()
    server = serve(game="uno", options=SHORT_UNO, players=2, seed=seed, pace=UNHURRIED)
    phone = visit(server.url)
    phone.get_by_label("Your name").fill("Maya")
    phone.get_by_role("button", name="Open the table").tap()
    link = phone.inner_text(".link")
    desktop = join(visit(link, DESKTOP), "Omid")
    deal(phone, desktop)
    game = server.game(link.split("/")[-1])
    assert (hand(phone), hand(desktop)) == (sorted(game.cards("hand", 0)), sorted(game.cards("hand", 1)))
    for seat, move in moves:
        page, offered = (phone, desktop)[seat], [game.opening, game.moves(seat)]
        server.wait_for(lambda page=page, offered=offered: page.evaluate(ON_SHOW) == offered)
        (by_touch, by_keyboard)[seat](page, move)
        server.wait_for(lambda page=page, offered=offered: page.evaluate(ON_SHOW) != offered)
    assert game.history == moves
    winner, loser = (phone, desktop)[game.winners[0]], (desktop, phone)[game.winners[0]]
    assert winner.inner_text(".result h2") == "You win!"
    assert loser.inner_text(".result h2") == f"{game.names[game.winners[0]]} wins the game!"
    phone.get_by_role("button", name="Play again").tap()
    deal(phone, desktop)
    assert hand(desktop) == sorted(server.game(link.split("/")[-1]).cards("hand", 1))


def seed_that_opens_with_a_match():
    rules = cardrules.load("yubibu")
    games = (rules.new_game(2, seed) for seed in range(1000))
    return next(game.seed for game in games if game.cards("hand", 0)[-1] == game.cards("hand", 1)[-1])


def test_two_browsers_race_a_slap_and_the_quicker_wins_over_a_slower_link(serve, visit):
    server = serve(pace=UNHURRIED, seed=seed_that_opens_with_a_match())
    table, near = host_page(server, visit, "yubibu", players=2)
    far = join(visit(near.url, DESKTOP), "Far")
    deal(near, far)
    game, idle_place = server.game(table), near.locator(".big").bounding_box()

    def flip(page):
        page.get_by_role("button", name="Flip", exact=True).click()
        for each in (near, far):
            each.wait_for_selector(".big.live")
        return [near.inner_html(".status .prompt"), near.inner_html("footer"), near.locator(".big").bounding_box()]

    no_match = flip(near)
    for page in (near, far):
        page.get_by_role("button", name="Wait").click()
    assert flip(far) == no_match and no_match[2] == idle_place
    far.evaluate("""() => {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (text) {
        if (text.includes("slap")) window.deliver = () => send.call(this, text);
        else send.call(this, text);
      };
    }""")
    far.keyboard.press("Space")
    time.sleep(1)
    near.locator(".big").tap()
    near.wait_for_selector(".big.down")
    far.evaluate("deliver()")
    near.locator(".news").get_by_text("Far slaps first").wait_for()
    assert game.history[-2:] == [(1, "slap"), (0, "slap")]


@pytest.mark.parametrize("game", GAMES)
def test_every_bundled_game_can_be_played_to_its_end_through_the_page(serve, visit, game):
    server = serve()
    table, page = host_page(server, visit, game, options=one_deal(game))
    deal(page)
    page.evaluate(AUTOPILOT, MOST_TAPS)
    played = server.game(table)
    assert played.over and page.is_visible(".result")
    assert [move for seat, move in played.history if seat == 0 and move not in ("wait", "accept")]
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    names = page.eval_on_selector_all("button", "all => all.map(each => each.ariaLabel || each.textContent)")
    assert all(names)


def test_a_reload_and_a_dropped_link_return_to_the_seat_and_the_host_can_hand_it_over(serve, visit):
    server = serve()
    table, host = host_page(server, visit, "hearts")
    guest = join(visit(host.url), "Guest")
    deal(host, guest)
    guest.locator(".held").first.tap(position=CARD_CORNER)
    guest.wait_for_function("() => document.querySelectorAll('.held').length === 12")
    cards = hand(guest)
    guest.reload()
    guest.wait_for_selector(".held")
    assert hand(guest) == cards
    server.stop()
    guest.get_by_text("The link is down").wait_for()
    again = serve(port=int(server.url.split(":")[-1]))
    guest.wait_for_selector(".warning", state="detached")
    guest.locator(".held").first.tap(position=CARD_CORNER)
    again.wait_for(lambda: len(again.game(table).cards("passed", 1)) == 2)
    guest.close()
    host.get_by_role("button", name="Let a bot play for Guest").tap()
    again.wait_for(lambda: len(again.game(table).cards("passed", 1)) == 3)


def test_an_uploaded_file_shows_its_faults_then_plays_and_all_its_words_stay_text(serve, visit):
    markup = "<img src=/x id=planted>"
    text = f"format: 1\nextends: uno\ntitle: {markup}\nabout: {markup}\nreplace:\n  moves.play.says: {markup}\n"
    page = visit(serve().url, DESKTOP)
    for content, awaited in ((f"{text}titel: {markup}", ".problem:has-text('mine.yaml:7:1')"), (text, "form")):
        page.set_input_files("[type=file]", {"name": "mine.yaml", "mimeType": "text/yaml", "buffer": content.encode()})
        assert markup in page.inner_text(awaited)
    page.get_by_label("Your name").fill(markup)
    page.get_by_text("House rules").click()
    page.get_by_label("Stacking").check()
    page.get_by_role("button", name="Open the table").click()
    deal(page)
    page.get_by_role("button", name="Rules").click()
    assert markup in page.inner_text("dialog") and "stacking" in page.inner_text("dialog")
    assert page.locator("#planted").count() == 0


def test_the_last_card_of_a_trick_is_seen_and_heard_before_the_trick_is_taken(serve, visit):
    server = serve(pause_scale=0.3)
    _, page = host_page(server, visit, "hearts", motion="no-preference")
    deal(page)
    page.evaluate("""() => new MutationObserver(() => {
      window.most = Math.max(window.most ?? 0, document.querySelectorAll(".ring .card").length);
      window.flew ||= Boolean(document.querySelector(".ghost"));
    }).observe(document.body, { subtree: true, childList: true })""")
    for held in (13, 12, 11, 13):  # three cards are passed and three received, then one is played
        page.locator(f".hand:has(.held:nth-child({held}):last-child) .legal").first.tap(position=CARD_CORNER)
    page.get_by_role("log").get_by_text("takes the trick").first.wait_for(state="attached")
    assert page.evaluate("[most, flew]") == [4, True]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_nine_cards_fit_each_printed_sheet(visit, tmp_path, paper):
    (tmp_path / "deck.html").write_text(deck_page(cardrules.load("hearts")), encoding="utf-8")
    page = visit((tmp_path / "deck.html").as_uri(), DESKTOP)

    def sheets():
        return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))

    page.get_by_label("With the rules").uncheck()
    assert sheets() == 6
    page.get_by_label("With backs").check()
    assert sheets() == 12


def test_the_deck_prints_from_the_page(serve, visit):
    _, page = host_page(serve(), visit, "yubibu", DESKTOP)
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Print the deck").click()
    opened.value.wait_for_load_state()
    assert opened.value.locator(".sheet:not(.backs) svg").count() == 100
    assert round(opened.value.locator(".sheet svg").first.bounding_box()["width"] / 96 * 25.4) == 60


MARKET = """
format: 1
title: Market
players: 1
cards: {goods: {each: {ware: [salt, pepper]}, copies: 3}}
zones:
  stock: {visible: nobody, starts-with: deck}
  market: {visible: everyone}
  hand: {each: player, visible: owner}
setup:
  deal: |
    move salt from stock to first(players)'s hand
    move stock to market
moves:
  take:
    choose: {card: market, paid: "numbers(0, 2)"}
    do: end game won by player
"""


def test_cards_in_the_middle_and_numbers_are_chosen_in_place(serve, visit):
    server = serve()
    table, page = host_page(server, visit, "market.yaml", files={"market.yaml": encoded(MARKET)})
    deal(page)
    assert (hand(page), page.locator(".legal").count()) == (["salt"], 0)
    for option in ("salt", "2"):
        page.locator(".chooser").get_by_role("button", name=option).tap()
    page.wait_for_selector(".result")
    assert server.game(table).history == [(0, "take salt 2")]


TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 780}}
BIDDING = """format: 1
extends: crazy-eights
moves: {bid: {choose: {amount: "numbers(1, 40)"}, do: end turn}}
add: {moves.play.require.never: false, moves.draw.require.never: false}
"""


def boxes(page, selector):
    return page.eval_on_selector_all(selector, "all => all.map(each => each.getBoundingClientRect().toJSON())")


def test_a_long_list_of_options_leaves_the_hand_in_sight(serve, visit):
    _, page = host_page(serve(), visit, "bid.yaml", TALL_PHONE, files={"bid.yaml": encoded(BIDDING)})
    deal(page)
    page.wait_for_selector(".option")
    assert max(box["bottom"] for box in boxes(page, ".held")) <= 780


def test_pictured_cards_do_not_cover_each_other_on_a_phone(serve, visit):
    _, page = host_page(serve(pace=UNHURRIED), visit, "uno-sorting", TALL_PHONE, players=2)
    deal(page)
    cards = boxes(page, ".held")
    overlapping = [
        (a, b)
        for a, b in combinations(cards, 2)
        if a["left"] < b["right"] and b["left"] < a["right"] and a["top"] < b["bottom"] and b["top"] < a["bottom"]
    ]
    assert (len(cards) >= 7, overlapping) == (True, [])
