"""The page in real Chromium."""

import re

import pytest

import cardrules
from cardrules.engine.choosing import open_moves
from cardrules.web.paper import deck_page
from web.pages import CORNER, DESKTOP, deal, hand, held, host_page, join, tap
from web.rig import UNHURRIED

SHORT_UNO = {"target": "0", "hand_size": "3"}
FOCUSED = "document.activeElement.querySelector('[data-card]')?.dataset.card ?? document.activeElement.textContent"
ON_SHOW = "(({scene, draft}) => [scene.opening, scene.offers.map(({rule}) => rule), draft])(inspector.state)"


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


def is_to_be_confirmed(page):
    return page.evaluate("inspector.heard().then(() => Boolean(inspector.state.lifted))")


def by_touch(page, move):
    if move.name == "uno":
        return tap(page.locator(".big.live"))
    target = page.get_by_role("button", name="Bank") if move.name == "draw" else held(page, move.args[0])
    tap(target, position=CORNER)
    if is_to_be_confirmed(page):
        tap(page.locator(".board [aria-pressed=true][data-tap]"), position=CORNER)
    for colour in move.args[1:]:
        tap(page.locator(".options").get_by_role("button", name=colour))


def by_keyboard(page, move):
    page.evaluate("inspector.later()")
    if move.name == "uno":
        return page.keyboard.press("u")
    for wanted in move.args or ["Draw"]:
        for _ in range(20):
            page.keyboard.press("ArrowRight")
            if page.evaluate(FOCUSED) == wanted:
                break
        page.keyboard.press("Enter")
        if is_to_be_confirmed(page):
            page.evaluate("inspector.later()")
            page.keyboard.press("Enter")


def test_two_browsers_play_uno_to_the_end_one_by_touch_and_one_by_keyboard(serve, visit):
    seed, moves = short_game_of_uno()
    server = serve(seed=seed, pace=UNHURRIED)
    table, phone = host_page(server, visit, "uno", players=2, options=SHORT_UNO)
    desktop = join(visit(phone.url, DESKTOP), "Omid")
    deal(phone, desktop)
    game = server.game(table)
    assert (hand(phone), hand(desktop)) == (sorted(game.cards("hand", 0)), sorted(game.cards("hand", 1)))
    for made, (seat, move) in enumerate(moves):
        page, offered = (phone, desktop)[seat], [game.opening, open_moves(game, seat), None]
        server.wait_for(lambda page=page, offered=offered: page.evaluate(ON_SHOW) == offered)
        (by_touch, by_keyboard)[seat](page, move)
        server.wait_for(lambda made=made: len(game.history) > made)
    assert game.history == moves
    winner, loser = (phone, desktop)[game.winners[0]], (desktop, phone)[game.winners[0]]
    assert winner.inner_text(".result h2") == "You win the game!"
    assert loser.inner_text(".result h2") == f"{game.names[game.winners[0]]} wins the game!"
    tap(phone.get_by_role("button", name="Play again"))
    desktop.wait_for_selector(".board", state="detached")
    deal(phone, desktop)
    assert hand(desktop) == sorted(server.game(table).cards("hand", 1))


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
        tap(page.locator(".action", has_text="Flip"))
        for each in (near, far):
            each.wait_for_selector(".big.live")
        return [near.inner_html(".prompt"), near.inner_html("footer"), near.locator(".big").bounding_box()]

    no_match = flip(near)
    for page in (near, far):
        tap(page.get_by_role("button", name="Wait"))
    assert flip(far) == no_match and no_match[2] == idle_place
    far.evaluate("""() => {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (text) {
        if (text.includes("slap")) window.deliver = () => send.call(this, text);
        else send.call(this, text);
      };
    }""")
    far.keyboard.press("Space")
    near.evaluate("inspector.later(60_000)")
    tap(near.locator(".big"))
    near.wait_for_selector(".big.down")
    far.evaluate("deliver()")
    near.locator(".news").get_by_text("Far slaps first").wait_for()
    assert game.history[-2:] == [(1, "slap"), (0, "slap")]


def test_the_last_card_of_a_trick_is_seen_and_heard_before_the_trick_is_taken(serve, visit):
    server = serve(pause_scale=0.3)
    _, page = host_page(server, visit, "hearts", motion="no-preference")
    deal(page)
    page.evaluate("""() => new MutationObserver(() => {
      window.most = Math.max(window.most ?? 0, document.querySelectorAll(".central .card").length);
      window.flew ||= Boolean(document.querySelector(".ghost"));
    }).observe(document.body, { subtree: true, childList: true })""")
    page.evaluate("inspector.play(5)")  # three cards are picked and passed, then one is played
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
